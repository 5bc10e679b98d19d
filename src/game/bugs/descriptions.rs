//! What each bug is, why it fails, and its line of code beside the right one.

use crate::scene::Bug;

pub struct Description {
    pub title: &'static str,
    pub why: &'static str,
    /// The faulty line, and the right one.
    pub code: [&'static str; 2],
    /// A built-in scene that it fails on.
    pub example: &'static str,
}

pub fn description(bug: Bug) -> Description {
    match bug {
        Bug::EndOnly => Description {
            title: "Testing only where the step ends",
            why: "The ball is clear of the wall before the step and after it, so the test sees nothing and it tunnels through.",
            code: ["hit = overlaps(wall, p + v, r)", "hit = sweep(wall, p, v, r)"],
            example: "tunnelling",
        },
        Bug::FlipOnOverlap => Description {
            title: "Flipping v on every overlap",
            why: "The ball sinks in before it turns. If it still overlaps a step later, it is turned back into the wall, and sticks.",
            code: [
                "if overlaps { v = bounce(v, n) }",
                "if overlaps && dot(v, n) < 0 {\n    v = bounce(v, n) }",
            ],
            example: "stuck-ball",
        },
        Bug::OneWallAStep => Description {
            title: "One wall a step",
            why: "What is left of the step after the first bounce is never tested, so near a corner it leads through the second wall.",
            code: ["if hit = earliest(walls) { … }", "while hit = earliest(walls) { … }"],
            example: "pong-corner",
        },
        Bug::SkipZero => Description {
            title: "Skipping k = 0",
            why: "A resting ball meets the floor at k = 0 in every step. With that hit thrown away, gravity takes it through.",
            code: ["if k > 0 && k <= 1", "if k >= 0 && k <= 1 && dot(v, n) < 0"],
            example: "sinking-ball",
        },
        Bug::SlideOnOneWall => Description {
            title: "Sliding on one wall at a time",
            why: "The way out of one wall leads into the other, so in a crease they take turns and the ball jitters.",
            code: ["v = v - project(v, n1)", "v = project(v, cross(n1, n2))"],
            example: "crease",
        },
        Bug::NoRestSpeed => Description {
            title: "No rest speed",
            why: "Each step's gravity is bounced back as a little hop, so the ball never settles.",
            code: [
                "e = restitution",
                "e = if -dot(v, n) > rest_speed\n    { restitution } else { 0 }",
            ],
            example: "grenade",
        },
        Bug::NoRadius => Description {
            title: "Sweeping only the centre",
            why: "The ball touches when its centre is still r away. Without that it sinks half in, and misses edges that it should clip.",
            code: ["k = s / -dot(v, n)", "k = (s - r) / -dot(v, n)"],
            example: "brick-edge",
        },
        Bug::UnscaledRadius => Description {
            title: "Offsetting by r·n with a non-unit n",
            why: "r·n is r‖n‖ long, so the ball turns at that distance from the wall and not at r.",
            code: ["p = wall.point + r * n", "p = wall.point + r * normalize(n)"],
            example: "brick-edge",
        },
        Bug::GravityLast => Description {
            title: "Adding gravity after the move",
            why: "Each step moves by the v of the step before, so the ball falls a step late and gains height at every bounce.",
            code: ["p += v; v += g", "v += g; p += v"],
            example: "room",
        },
        Bug::DropTheRest => Description {
            title: "Dropping the rest of the step",
            why: "The ball waits at the wall until the step is over. One that rolls touches at k = 0, and so never moves.",
            code: [
                "p += k * v; v = bounce(v, n)",
                "p += k * v; v = bounce(v, n);\nmove (1 - k) * v",
            ],
            example: "room",
        },
        Bug::ScaleAllOfV => Description {
            title: "Restitution on all of v",
            why: "Only the part of v along n is scaled by e. Scaling all of it brakes the ball along the wall too.",
            code: ["v = e * reflect(v, n)", "v = v - (1 + e) * project(v, n)"],
            example: "room",
        },
        Bug::NoRestitution => Description {
            title: "Ignoring restitution",
            why: "The bounce is a perfect reflection, so the ball keeps all its speed.",
            code: ["v = v - 2 * project(v, n)", "v = v - (1 + e) * project(v, n)"],
            example: "room",
        },
        Bug::FirstCorner => Description {
            title: "A normal from the first corner",
            why: "A straight first corner gives zero, and a concave one points backwards.",
            code: ["n = cross(b - a, c - b)", "n = sum of cross(p[i], p[i + 1])"],
            example: "concave-first-corner",
        },
        Bug::PlainF32 => Description {
            title: "Plain f32",
            why: "f32 keeps about 7 digits, and sizes from 1e-38 to 3e38. A point that should be on a wall rounds to either side of it.",
            code: [
                "behind = dot(p - wall.point, n) < 0",
                "behind = dot(p - wall.point, n) < -slack",
            ],
            example: "hits-again",
        },
    }
}

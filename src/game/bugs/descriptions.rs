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
            why: "The ball sinks in before it turns, and nothing moves it out. If it still overlaps a step later, it is turned back into the wall, and sticks.",
            code: [
                "if depth > 0 { v = bounce(v, n) }",
                "if depth > 0 && dot(v, n) < 0 {\n    p += (1 + e) * depth * n;\n    v = bounce(v, n) }",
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
            code: [
                "p += way_out(wall1);\nv -= project(v, n1)",
                "p += way_out(wall1, wall2);\nv = project(v, cross(n1, n2))",
            ],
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
            code: [
                "k = s / -dot(v, n)",
                "k = min((s - r) / -dot(v, n),\n    first_within(r, edges, corners))",
            ],
            example: "brick-edge",
        },
        Bug::UnscaledRadius => Description {
            title: "Offsetting by r·n with a non-unit n",
            why: "r·n is r‖n‖ long, so the ball turns at that distance from the wall and not at r.",
            code: ["p = wall.point + r * n", "p = wall.point + r * normalize(n)"],
            example: "long-normal",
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
                "p += k * v; v = bounce(v, n);\nsweep again with (1 - k) * v",
            ],
            example: "room",
        },
        Bug::ScaleAllOfV => Description {
            title: "Restitution on all of v",
            why: "Only the part of v along n is scaled by e. Scaling all of it brakes the ball along the wall too.",
            code: ["v = e * (along - across)", "v = (1 - mu) * along - e * across"],
            example: "room",
        },
        Bug::NoRestitution => Description {
            title: "Ignoring restitution",
            why: "The bounce is a perfect reflection, so the ball keeps all its speed.",
            code: ["v = (1 - mu) * along - across", "v = (1 - mu) * along - e * across"],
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
        Bug::LastHit => Description {
            title: "The last hit, and not the earliest",
            why: "Each wall that the move reaches replaces the one before. The ball goes to whichever is listed last, through any that comes sooner.",
            code: ["if hit { first = hit }", "if hit && hit.k < first.k {\n    first = hit }"],
            example: "pong-corner",
        },
        Bug::LeftFromOne => Description {
            title: "Counting the rest from 1",
            why: "After a second bounce, 1 − t forgets the time that the first one took, so the ball moves for more than a step.",
            code: ["left = 1 - t", "left -= t"],
            example: "pong-corner",
        },
        Bug::GravityWithoutDt => Description {
            title: "Gravity without dt",
            why: "Gravity is per second. Adding all of it in every step makes it many times too strong.",
            code: ["v += g", "v += g * dt"],
            example: "sixty-frames",
        },
        Bug::VelocityWithoutDt => Description {
            title: "Velocity without dt",
            why: "The velocity is per second. Moving by all of it in every step covers a second's way each time.",
            code: ["p += v", "p += v * dt"],
            example: "sixty-frames",
        },
        Bug::InnerEdge => Description {
            title: "An inner edge's normal",
            why: "A ball that is a little sunk meets the next tile's edge before its face. That edge's normal leans back, so the ball hops on a flat floor.",
            code: [
                "hit = sweep(tile, p, v, r)",
                "hit = sweep(tile, p, v, r);\nif on_inner_edge(hit) { skip it }",
            ],
            example: "seam",
        },
        Bug::PushThenReflect => Description {
            title: "Pushing out, and then reflecting",
            why: "The ball is lifted out of the floor for nothing, and then leaves with a further step's gravity in its speed. With e = 1 it climbs.",
            code: [
                "v += g; p += depth * n;\nv = bounce(v, n); p += v",
                "v += g; p += v;\np += (1 + e) * depth * n;\nv = bounce(v, n)",
            ],
            example: "climbing-ball",
        },
        Bug::WallAddsNoSpeed => Description {
            title: "A moving wall that adds no speed",
            why: "A bounce turns the velocity as the wall sees it. Without its w, the ball leaves too slowly, and the wall may catch it again.",
            code: ["v = bounce(v, n)", "v = w + bounce(v - w, n)"],
            example: "pong-paddle",
        },
        Bug::WallNotSwept => Description {
            title: "Leaving a wall's motion out of the sweep",
            why: "The ball is swept against the wall where it was, and then the wall jumps ahead, perhaps right past the ball.",
            code: ["hit = sweep(wall, p, v, r)", "hit = sweep(wall, p, v - w, r)"],
            example: "fast-bat",
        },
        Bug::FlipOneAxis => Description {
            title: "Flipping one axis at a corner",
            why: "At a corner the normal runs from the corner to the centre. Flipping x or y alone is right only for a flat side.",
            code: [
                "if abs(n.x) > abs(n.y)\n    { v.x = -v.x } else { v.y = -v.y }",
                "n = normalize(p - corner);\nv = bounce(v, n)",
            ],
            example: "breakout-brick",
        },
    }
}

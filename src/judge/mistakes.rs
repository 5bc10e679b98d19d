//! Wrong formulas that people really use, worked out for any scene.
//!
//! Practice diagnoses with this list, and the lab draws it.

use glam::DVec3;

use crate::{
    judge::{Question, agree},
    math::{Plane, Rational, Ray, Scalar, Vector, corner_normal},
    notation::print,
    scene::Subject,
    solution::{Quantity, Solution, Value},
};

/// An answer that someone or something gave.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Numbers(Vec<f64>),
    /// "The ray does not hit."
    NoHit,
    /// A side, a status, or true or false.
    Word(&'static str),
}

impl Claim {
    /// The right answer. The point where a ray's line crosses behind it is not a hit.
    pub fn truth(quantity: Quantity, solution: &Solution) -> Option<Self> {
        if quantity == Quantity::HitPoint && solution.ray.as_ref()?.intersection.hit().is_none() {
            return Some(Self::NoHit);
        }
        solution.value(quantity).map(|value| Self::Numbers(value.floats()))
    }

    pub fn numbers(&self) -> Option<&[f64]> {
        if let Self::Numbers(numbers) = self { Some(numbers) } else { None }
    }

    pub fn text(&self) -> String {
        let numbers = match self {
            Self::Numbers(numbers) => numbers,
            Self::NoHit => return "no hit".into(),
            Self::Word(word) => return (*word).into(),
        };
        let text = numbers
            .iter()
            .map(|number| print::significant_float(*number, 5))
            .collect::<Vec<_>>()
            .join(", ");
        if numbers.len() == 1 { text } else { format!("({text})") }
    }
}

pub struct Mistake {
    /// The result that it spoils.
    pub quantity: Quantity,
    pub name: &'static str,
    /// Completes "That is …".
    pub diagnosis: &'static str,
    pub why: &'static str,
    /// The faulty line, and the right one.
    pub code: [&'static str; 2],
    formula: fn(&Subject, &Solution) -> Option<Claim>,
}

impl Mistake {
    /// What the wrong formula gives; `None` where the scene has nothing for it to work on.
    pub fn claim(&self, subject: &Subject, solution: &Solution) -> Option<Claim> {
        (self.formula)(subject, solution)
    }

    /// Whether it happens to give the right answer here.
    pub fn is_hidden(&self, subject: &Subject, solution: &Solution) -> bool {
        match (self.claim(subject, solution), Claim::truth(self.quantity, solution)) {
            (Some(wrong), Some(right)) => agree(Question::Value(self.quantity), &wrong, &right),
            (wrong, right) => wrong == right,
        }
    }
}

fn claim(value: Value<impl Scalar>) -> Option<Claim> {
    Some(Claim::Numbers(value.floats()))
}

fn vector(vector: Vector<Rational>) -> Option<Claim> {
    claim(Value::Vector(vector))
}

/// A wrong numerator over the right ‖n‖.
fn over_length(numerator: Rational, solution: &Solution) -> Option<Claim> {
    claim(Value::<Rational>::Length(numerator.over_root(solution.plane.normal().length_squared())))
}

fn q(solution: &Solution) -> Option<&Vector<Rational>> {
    solution.query.as_ref().map(|query| &query.point)
}

/// Q − multiple·n.
fn step_from_q(multiple: &Rational, solution: &Solution) -> Option<Claim> {
    vector(q(solution)? - &solution.plane.normal().scaled(multiple))
}

/// v − times·v⊥.
fn subtract_projection(times: Rational, solution: &Solution) -> Option<Vector<Rational>> {
    let v = &solution.ray.as_ref()?.ray.vector;
    Some(v - &solution.plane.normal_part(v).scaled(&times))
}

fn normalised_before_parallel_test(_: &Subject, solution: &Solution) -> Option<Claim> {
    let ray = &solution.ray.as_ref()?.ray;
    let [origin, v, point, n] =
        [&ray.origin, &ray.vector, solution.plane.point(), solution.plane.normal()]
            .map(|v| DVec3::from(v.to_f64()));
    let unit = n / n.length();
    let k = (point - origin).dot(unit) / v.dot(unit);
    Some(if k.is_finite() && k >= 0.0 {
        Claim::Numbers((origin + k * v).to_array().into())
    } else {
        Claim::NoHit
    })
}

/// In f32, the rounded I may lie just behind the plane, and the bounce then hits it again.
fn bounces_twice(subject: &Subject, exact: &Solution) -> Option<Claim> {
    let Solution { plane, ray, .. } = Solution::<f32>::rounded(subject);
    let answer = ray?;
    let again = answer.intersection.hit().filter(|hit| hit.bounces()).and_then(|hit| {
        let rest = Ray::new(hit.point, answer.bounced.scaled(&(1.0 - hit.k)));
        plane
            .intersect(&rest)
            .hit()
            .is_some_and(|second| second.bounces())
            .then(|| plane.end_point(&rest, &answer.surface))
    });
    again.map_or_else(|| Claim::truth(Quantity::EndPoint, exact), |end| claim(Value::Vector(end)))
}

/// The true hit, unless a test on k and v·n throws it away.
fn hit_unless(
    solution: &Solution,
    is_rejected: impl Fn(&Rational, Rational) -> bool,
) -> Option<Claim> {
    let answer = solution.ray.as_ref()?;
    let approach = answer.ray.vector.dot(solution.plane.normal());
    let hit = answer.intersection.hit().filter(|hit| !is_rejected(&hit.k, approach));
    hit.map_or(Some(Claim::NoHit), |hit| vector(hit.point.clone()))
}

fn with_opposite_d(solution: &Solution) -> Option<Plane<Rational>> {
    Plane::from_coefficients(solution.plane.normal(), -solution.plane.constant()).ok()
}

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        quantity: Quantity::Distance,
        name: "Dividing by n·n",
        diagnosis: "divided by n·n",
        why: "That counts how many n's away Q is (t). A distance divides by ‖n‖.",
        code: ["s = (dot(n, q) - d) / dot(n, n)", "s = (dot(n, q) - d) / length(n)"],
        formula: |_, s| claim(s.value(Quantity::NormalsAway)?),
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "Not dividing by ‖n‖",
        diagnosis: "n·Q − d, not yet divided by ‖n‖",
        why: "n·Q − d is the distance only when n has length 1.",
        code: ["s = dot(n, q) - d", "s = (dot(n, q) - d) / length(n)"],
        formula: |_, s| claim(Value::Number(s.plane.evaluate(q(s)?))),
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "The wrong sign of d",
        diagnosis: "n·Q + d in place of n·Q − d",
        why: "With d = n·P the plane is n·X − d = 0. In Ax + By + Cz + D = 0, the last term is −d.",
        code: ["s = (dot(n, q) + d) / length(n)", "s = (dot(n, q) - d) / length(n)"],
        formula: |_, s| over_length(s.plane.normal().dot(q(s)?) + s.plane.constant(), s),
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "Leaving out d",
        diagnosis: "n·Q alone over ‖n‖, with d left out",
        why: "That is the distance from the parallel plane through the origin.",
        code: ["s = dot(n, q) / length(n)", "s = (dot(n, q) - d) / length(n)"],
        formula: |_, s| over_length(s.plane.normal().dot(q(s)?), s),
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "P in place of Q",
        diagnosis: "the distance of P, not of Q",
        why: "P is on the plane, so n·P − d is always 0.",
        code: ["s = (dot(n, p) - d) / length(n)", "s = (dot(n, q) - d) / length(n)"],
        formula: |_, s| q(s).and_then(|_| over_length(s.plane.evaluate(s.plane.point()), s)),
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "Normalising n but not d",
        diagnosis: "n normalised while d was not",
        why: "Dividing n by ‖n‖ and leaving d alone describes a different plane.",
        code: ["s = dot(normalize(n), q) - d", "s = (dot(n, q) - d) / length(n)"],
        formula: |_, s| {
            let along = s.plane.normal().dot(q(s)?).over_root(s.plane.normal().length_squared());
            claim(Value::Number(along.approximation() - s.plane.constant()))
        },
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "Swapping front and back",
        diagnosis: "the right size with the wrong sign",
        why: "s is positive on the side that n points to, and negative behind.",
        code: ["s = dot(n, p - q) / length(n)", "s = dot(n, q - p) / length(n)"],
        formula: |_, s| over_length(-s.plane.evaluate(q(s)?), s),
    },
    Mistake {
        quantity: Quantity::Distance,
        name: "f32 far from the origin",
        diagnosis: "what f32 gives after its digits cancel",
        why: "f32 keeps about 7 digits, and large coordinates use them up before the subtraction.",
        code: ["s = dot(f32(q), n) - f32(d)", "s = dot(f32(q - p), n)"],
        formula: |subject, _| claim(Solution::<f32>::rounded(subject).value(Quantity::Distance)?),
    },
    Mistake {
        quantity: Quantity::ClosestPoint,
        name: "The unit formula on a non-unit n",
        diagnosis: "Q − (n·Q − d)n, with no division by n·n",
        why: "That shortcut holds only when ‖n‖ = 1; otherwise the step is n·n times too long.",
        code: ["r = q - (dot(n, q) - d) * n", "r = q - (dot(n, q) - d) / dot(n, n) * n"],
        formula: |_, s| step_from_q(&s.plane.evaluate(q(s)?), s),
    },
    Mistake {
        quantity: Quantity::ClosestPoint,
        name: "Stepping by s, not t",
        diagnosis: "Q − s·n, divided by ‖n‖ only once",
        why: "n is itself ‖n‖ long, so the number of n's to step is s/‖n‖.",
        code: ["r = q - s * n", "r = q - s * normalize(n)"],
        formula: |_, s| step_from_q(&s.query.as_ref()?.signed_distance.approximation(), s),
    },
    Mistake {
        quantity: Quantity::ClosestPoint,
        name: "Stepping by the plane constant",
        diagnosis: "Q − d·n",
        why: "d places the plane relative to the origin. It does not say how far Q is.",
        code: ["r = q - d * n", "r = q - t * n"],
        formula: |_, s| step_from_q(s.plane.constant(), s),
    },
    Mistake {
        quantity: Quantity::ClosestPoint,
        name: "The wrong sign of d in R",
        diagnosis: "the closest point of the plane n·X = −d",
        why: "With d = n·P, Q is (n·Q − d)/(n·n) copies of n from the plane.",
        code: [
            "r = q - (dot(n, q) + d) / dot(n, n) * n",
            "r = q - (dot(n, q) - d) / dot(n, n) * n",
        ],
        formula: |_, s| vector(with_opposite_d(s)?.closest_point(q(s)?)),
    },
    Mistake {
        quantity: Quantity::ClosestPoint,
        name: "Stepping away from the plane",
        diagnosis: "Q + t·n, a step the wrong way",
        why: "t·n leads from the plane to Q, so it is subtracted to get back.",
        code: ["r = q + t * n", "r = q - t * n"],
        formula: |_, s| step_from_q(&-&s.query.as_ref()?.normals_away, s),
    },
    Mistake {
        quantity: Quantity::ClosestPoint,
        name: "The mirror image for the foot",
        diagnosis: "Q − 2t·n, the mirror image of Q",
        why: "The closest point is halfway to the image.",
        code: ["r = q - 2 * t * n", "r = q - t * n"],
        formula: |_, s| step_from_q(&(&s.query.as_ref()?.normals_away * Rational::from(2)), s),
    },
    Mistake {
        quantity: Quantity::Normal,
        name: "The middle sign of a cross product",
        diagnosis: "a cross product with the wrong sign in the middle",
        why: "The y component is a₃b₁ − a₁b₃. In a determinant, that is the minus before j.",
        code: ["n.y = a.x * b.z - a.z * b.x", "n.y = a.z * b.x - a.x * b.z"],
        formula: |_, s| {
            let [x, y, z] = s.polygon.as_ref()?.plane().normal().0.clone();
            vector(Vector([x, -y, z]))
        },
    },
    Mistake {
        quantity: Quantity::Normal,
        name: "Reversed winding",
        diagnosis: "the normal of the reversed winding",
        why: "Swapping the order of a cross product flips it, and front becomes back. Godot's Plane(a, b, c) winds this way.",
        code: ["n = cross(c - a, b - a)", "n = cross(b - a, c - a)"],
        formula: |_, s| vector(-s.polygon.as_ref()?.plane().normal()),
    },
    Mistake {
        quantity: Quantity::Normal,
        name: "Trusting the first corner",
        diagnosis: "the first corner's AB × BC alone",
        why: "A straight first corner gives zero, and a concave one points backwards. Sum round the polygon.",
        code: ["n = cross(b - a, c - b)", "n = sum of cross(p[i], p[i + 1])"],
        formula: |_, s| {
            vector(corner_normal(s.polygon.as_ref()?.vertices().first_chunk()?.each_ref()))
        },
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "Taking k < 0 for a hit",
        diagnosis: "where the line crosses, at a negative k",
        why: "That point is behind V₀, and the ray never gets there. Test k ≥ 0.",
        code: ["return v0 + k * v", "if k >= 0 { return v0 + k * v }"],
        formula: |_, s| {
            s.ray
                .as_ref()
                .and_then(|_| s.value(Quantity::HitPoint).map_or(Some(Claim::NoHit), claim))
        },
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "w the wrong way round",
        diagnosis: "V₀ − k·v, from w = V₀ − P",
        why: "w leads from the ray's origin to the plane: w = P − V₀.",
        code: ["k = dot(v0 - p, n) / dot(v, n)", "k = dot(p - v0, n) / dot(v, n)"],
        formula: |_, s| vector(s.ray.as_ref()?.ray.at(&-&s.ray.as_ref()?.intersection.hit()?.k)),
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "The wrong sign of d in k",
        diagnosis: "the hit on the plane n·X = −d",
        why: "With d = n·P, k is (d − n·V₀)/(v·n). The usual −(n·V₀ + D)/(v·n) needs D = −d.",
        code: ["k = -(dot(n, v0) + d) / dot(v, n)", "k = (d - dot(n, v0)) / dot(v, n)"],
        formula: |_, s| {
            let crossing = with_opposite_d(s)?.intersect(&s.ray.as_ref()?.ray);
            crossing.hit().map_or(Some(Claim::NoHit), |hit| vector(hit.point.clone()))
        },
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "Normalising n before the parallel test",
        diagnosis: "a false hit, from rounding in the unit normal",
        why: "The rounded unit normal makes v·n about 1e-16 rather than 0, so a parallel ray hits far away.",
        code: ["if dot(v, normalize(n)) == 0", "if dot(v, n) == 0"],
        formula: normalised_before_parallel_test,
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "Too large an epsilon (1e-4)",
        diagnosis: "a real hit thrown away by an epsilon",
        why: "A grazing ray has a small v·n and still hits. The guard calls it parallel.",
        code: [
            "if abs(dot(v, n)) < 1e-4",
            "if abs(dot(v, n))\n    <= 4 * EPS * length(v) * length(n)",
        ],
        formula: |_, s| hit_unless(s, |_, _| crate::game::precision::guard_rejects(s, 1e-4)),
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "Missing a hit from behind",
        diagnosis: "a hit on the back of the plane, thrown away",
        why: "v·n is positive for a ray that comes from behind. Only a one-sided wall ignores it.",
        code: ["if dot(v, n) >= 0 { no hit }", "if dot(v, n) == 0 { no hit }"],
        formula: |_, s| hit_unless(s, |_, approach| !approach.is_negative()),
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "Skipping k = 0",
        diagnosis: "a ray that starts on the plane, thrown away",
        why: "V₀ is part of the ray, so a ray that starts on the plane hits it there.",
        code: ["if k > 0", "if k >= 0"],
        formula: |_, s| hit_unless(s, |k, _| k.is_zero()),
    },
    Mistake {
        quantity: Quantity::HitPoint,
        name: "Stopping at k = 1",
        diagnosis: "a hit beyond this step, thrown away",
        why: "A ray goes on past V₀ + v. Only one step's bounce needs k ≤ 1.",
        code: ["if k >= 0 && k <= 1", "if k >= 0"],
        formula: |_, s| hit_unless(s, |k, _| *k > 1.into()),
    },
    Mistake {
        quantity: Quantity::Reflected,
        name: "Subtracting V₀ from vᵣ",
        diagnosis: "vᵣ with the position V₀ subtracted",
        why: "vᵣ is already a direction. Where the ray starts plays no part in it.",
        code: ["vr = reflect(v, n) - v0", "vr = reflect(v, n)"],
        formula: |_, s| {
            s.ray.as_ref().and_then(|answer| vector(&answer.reflected - &answer.ray.origin))
        },
    },
    Mistake {
        quantity: Quantity::Reflected,
        name: "Reflecting with a non-unit n",
        diagnosis: "v − 2(v·n)n, with no division by n·n",
        why: "Engines' reflect functions expect a unit normal; any other length changes the speed.",
        code: ["vr = v - 2 * dot(v, n) * n", "vr = v - 2 * dot(v, n) / dot(n, n) * n"],
        formula: |_, s| {
            vector(subtract_projection(s.plane.normal().length_squared() * Rational::from(2), s)?)
        },
    },
    Mistake {
        quantity: Quantity::Reflected,
        name: "Mirroring about the normal's line",
        diagnosis: "v mirrored about the normal's line, which is −vᵣ",
        why: "That formula is for lighting, where the vector points away from the surface. Godot's reflect gives it too: its bounce gives vᵣ.",
        code: ["vr = 2 * project(v, n) - v", "vr = v - 2 * project(v, n)"],
        formula: |_, s| vector(-&s.ray.as_ref()?.reflected),
    },
    Mistake {
        quantity: Quantity::Reflected,
        name: "Giving −v for the reflection",
        diagnosis: "−v, straight back the way it came",
        why: "Only the part along n turns round. The part along the plane is kept.",
        code: ["vr = -v", "vr = v - 2 * project(v, n)"],
        formula: |_, s| vector(-&s.ray.as_ref()?.ray.vector),
    },
    Mistake {
        quantity: Quantity::Reflected,
        name: "Subtracting the projection once",
        diagnosis: "a slide: the projection subtracted only once",
        why: "Once removes the motion into the plane. Twice turns it round.",
        code: ["vr = v - project(v, n)", "vr = v - 2 * project(v, n)"],
        formula: |_, s| vector(subtract_projection(1.into(), s)?),
    },
    Mistake {
        quantity: Quantity::EndPoint,
        name: "Ending the step at I + vᵣ",
        diagnosis: "I + vᵣ, a whole step after the hit",
        why: "A share k of the step was spent reaching I. Only 1 − k is left.",
        code: ["end = hit + vr", "end = hit + (1 - k) * vr"],
        formula: |_, s| {
            let answer = s.ray.as_ref()?;
            let hit = answer.intersection.hit().filter(|hit| hit.bounces());
            vector(hit.map_or_else(|| answer.end_point.clone(), |hit| &hit.point + &answer.bounced))
        },
    },
    Mistake {
        quantity: Quantity::EndPoint,
        name: "The bounce hits its own plane (f32)",
        diagnosis: "a second bounce, off the same plane",
        why: "The rounded I lies just behind the plane, so the bounce hits it again and goes through.",
        code: ["if k > 0 { bounce }", "if k > 0 && wall != last_wall { bounce }"],
        formula: bounces_twice,
    },
    Mistake {
        quantity: Quantity::Angle,
        name: "The angle to the plane",
        diagnosis: "the angle to the plane, which is 90° − θ",
        why: "θ is measured from the normal. Books that use a sine measure from the plane.",
        code: ["angle = asin(abs(dot(v, n)) / lengths)", "angle = acos(abs(dot(v, n)) / lengths)"],
        formula: |_, s| Some(Claim::Numbers(vec![90.0 - s.ray.as_ref()?.incidence_degrees?])),
    },
    Mistake {
        quantity: Quantity::Angle,
        name: "The obtuse angle",
        diagnosis: "the obtuse angle, 180° − θ",
        why: "A ray that comes in has a negative v·n. Take its absolute value.",
        code: ["angle = acos(dot(v, n) / lengths)", "angle = acos(abs(dot(v, n)) / lengths)"],
        formula: |_, s| Some(Claim::Numbers(vec![180.0 - s.ray.as_ref()?.incidence_degrees?])),
    },
    Mistake {
        quantity: Quantity::Angle,
        name: "Radians for degrees",
        diagnosis: "θ in radians",
        why: "acos gives radians. Multiply by 180/π for degrees.",
        code: ["angle = acos(c)", "angle = acos(c) * 180 / pi"],
        formula: |_, s| Some(Claim::Numbers(vec![s.ray.as_ref()?.incidence_degrees?.to_radians()])),
    },
];

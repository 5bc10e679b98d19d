//! The other answers that are right where the inputs' rounding hides which case a scene is in.

use glam::DVec3;

use super::{Question, rounding::Rounding};
use crate::{
    judge::mistakes::Claim,
    math::{Rational, Vector},
    scene::Subject,
    solution::{Quantity, Solution},
};

/// Whether a word, or "no hit", is right for some unrounded inputs.
pub fn allows(rounding: &Rounding, question: Question, given: &Claim) -> bool {
    let is_parallel = || rounding.may_be_zero(approach);
    let starts_on_it = || rounding.may_be_zero(|_, solution| height(solution, &0.into()));
    match (question, given) {
        (Question::Side, _) => rounding.may_be_zero(|_, solution| distance(solution)),
        (Question::WithinReach, _) => rounding.may_be_zero(|subject, solution| {
            let reach = subject.query.as_ref()?.reach.as_ref()?;
            Some(distance(solution)?.abs() - reach.value().to_f64())
        }),
        (Question::InsidePolygon, _) => rounding.may_be_zero(depth_in_polygon),
        (_, Claim::Word("parallel")) | (Question::Value(Quantity::Steps), _) => is_parallel(),
        (_, Claim::Word("in_plane")) => is_parallel() && starts_on_it(),
        (_, Claim::Word("zero_vector")) => false,
        _ => is_parallel() || starts_on_it(),
    }
}

/// Whether the numbers for k, I or E are right in a case next to the scene's own. `fits` says
/// whether a formula gives them.
pub fn explains(
    rounding: &Rounding,
    (question, given): (Question, DVec3),
    solution: &Solution,
    fits: impl Fn(super::rounding::Formula) -> bool,
) -> bool {
    let Some(answer) = &solution.ray else { return false };
    let point = |point: Vector<Rational>| Claim::Numbers(point.to_f64().into());
    // Near parallel, k has no bound and no useful slope, so the answer is put back into the plane.
    let lands_at = |k: f64| {
        Rational::from_f64(k).filter(|k| {
            rounding.may_be_zero(approach) && rounding.may_be_zero(|_, near| height(near, k))
        })
    };
    match question {
        Question::Value(Quantity::Steps) => lands_at(given.x).is_some(),
        Question::Value(Quantity::HitPoint) => {
            let [origin, v] =
                [&answer.ray.origin, &answer.ray.vector].map(|v| DVec3::from(v.to_f64()));
            lands_at((given - origin).dot(v) / v.length_squared()).is_some_and(|k| {
                !k.is_negative() && fits(&|_, near| Some(point(near.ray.as_ref()?.ray.at(&k))))
            })
        }
        // A step from just in front bounces at once, and one from just behind does not bounce.
        Question::Value(Quantity::EndPoint) => {
            rounding.may_be_zero(|_, near| height(near, &0.into()))
                && (fits(&|_, near| Some(point(near.ray.as_ref()?.ray.at(&1.into()))))
                    || fits(&|_, near| {
                        let hit = near.crossing()?;
                        let rest = near.ray.as_ref()?.bounced.scaled(&(Rational::from(1) - &hit.k));
                        Some(point(&hit.point + &rest))
                    }))
        }
        _ => false,
    }
}

fn distance(solution: &Solution) -> Option<f64> {
    Some(solution.query.as_ref()?.signed_distance.to_f64())
}

fn approach(_: &Subject, solution: &Solution) -> Option<f64> {
    Some(solution.ray.as_ref()?.ray.vector.dot(solution.plane.normal()).to_f64())
}

/// n·X − d, at k steps along the ray.
fn height(solution: &Solution, k: &Rational) -> Option<f64> {
    Some(solution.plane.evaluate(solution.ray.as_ref()?.ray.at(k)).to_f64())
}

/// How far I is from the nearest edge: positive inside.
fn depth_in_polygon(_: &Subject, solution: &Solution) -> Option<f64> {
    let (hit, vertices) = (&solution.crossing()?.point, solution.polygon.as_ref()?.vertices());
    let seen: Vec<_> = vertices.iter().map(|vertex| DVec3::from((vertex - hit).to_f64())).collect();
    let from_edge = |(a, b): (&DVec3, &DVec3)| {
        a.lerp(*b, (a.dot(a - b) / a.distance_squared(*b)).clamp(0.0, 1.0)).length()
    };
    let nearest = seen.iter().zip(seen.iter().cycle().skip(1)).map(from_edge).reduce(f64::min)?;
    Some(if solution.ray.as_ref()?.inside_polygon? { nearest } else { -nearest })
}

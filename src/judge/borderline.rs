//! Whether an answer is right for some unrounded inputs, even where rounding hides which case a scene is in.

use glam::DVec3;

use super::{given::Given, rounding::Rounding, spread::padded};
use crate::{
    math::{Ray, Real, Vector},
    questions::{Asked, Claim, Question},
    scene::{Subject, floats::position},
    solution::Solution,
};

pub fn is_possible(rounding: &Rounding, given: &Given) -> bool {
    let asked = rounding.asked;
    if rounding.is_exact() {
        return false;
    }
    if matches!(given.claim, Claim::Word(_) | Claim::Nothing) {
        return allows(rounding, &given.claim);
    }
    let is_negative = asked.question == Question::Distance
        && given.claim.numbers().is_some_and(|numbers| numbers[0] < 0.0);
    let may_exist = asked.truth() != Claim::Nothing || allows(rounding, &Claim::Word("hit"));
    // The value goes on smoothly where a hit becomes a miss.
    let fits = || rounding.fits(&|near| Some(near.adapted(Claim::of(&near.value))), given);
    !is_negative && may_exist && (fits() || next_case_fits(rounding, given) == Some(true))
}

/// Whether a word, or "there is none", is right for some unrounded inputs.
fn allows(rounding: &Rounding, given: &Claim) -> bool {
    let of_plane = |number: &dyn Fn(&Subject, &Solution) -> Option<f64>| {
        rounding.may_be_zero(|near| {
            near.subject().and_then(|(subject, solution)| number(subject, solution))
        })
    };
    let of_pair =
        |question| rounding.may_be_zero(|near| near.as_question(question)?.value.floats().pop());
    let is_parallel = || of_plane(&|_, solution| approach(solution));
    let starts_on_it = || of_plane(&|_, solution| height(solution, &0.into()));
    let first = rounding.asked.operands.first().map(|first| first.kind());
    match (rounding.asked.question, given) {
        (Question::Side, _) => of_plane(&|_, solution| distance(solution)),
        (Question::WithinReach, _) => of_plane(&|subject, solution| {
            Some(
                distance(solution)?.abs()
                    - subject.query.as_ref()?.reach.as_ref()?.value().to_f64(),
            )
        }),
        (Question::InsidePolygon, _) => of_plane(&depth_in_polygon),
        // Lines that were meant to meet, or things meant to be parallel, miss that once they are rounded.
        (Question::Relation, Claim::Word("parallel")) => of_pair(Question::Angle),
        (Question::Relation, Claim::Word("crossing")) | (Question::Meet, Claim::Word("hit")) => {
            first == Some("line") && of_pair(Question::Distance)
        }
        (Question::Relation, Claim::Word("on")) => {
            first == Some("point") && of_pair(Question::Distance)
        }
        (Question::Status, Claim::Word("parallel")) | (Question::Steps, _) => is_parallel(),
        (Question::Status, Claim::Word("in_plane")) => is_parallel() && starts_on_it(),
        (Question::Status | Question::HitPoint, Claim::Word("hit" | "behind") | Claim::Nothing) => {
            is_parallel() || starts_on_it()
        }
        _ => false,
    }
}

/// Whether some numbers are right in a case next to the scene's own.
fn next_case_fits(rounding: &Rounding, given: &Given) -> Option<bool> {
    let (asked, numbers) = (rounding.asked, padded(given.claim.numbers()?));
    let fits = |point: &dyn Fn(&Asked) -> Option<Vector<Real>>| {
        rounding.fits(&|near| point(near).map(Claim::from), given)
    };
    let may_be_at = |k: &Real| rounding.may_be_zero(|near| height(near.solution()?, k));
    let ray = |near: &Asked| near.solution()?.ray.clone();
    // Near parallel, k has no bound and no useful slope, so the answer is put back into the plane.
    let lands_at = |k: f64| {
        Real::from_f64(k)
            .filter(|k| rounding.may_be_zero(|near| approach(near.solution()?)) && may_be_at(k))
    };
    Some(match asked.question {
        Question::Meet => fits(&|near| near.pair()?.closest_points.map(|[point, _]| point)),
        Question::Steps => lands_at(numbers.x).is_some(),
        Question::HitPoint => {
            let Ray { origin, vector, .. } = ray(asked)?.ray;
            let k = lands_at(
                (numbers - position(&origin)).dot(position(&vector))
                    / position(&vector).length_squared(),
            )?;
            !k.is_negative() && fits(&|near| Some(ray(near)?.ray.at(&k)))
        }
        // A step from just in front bounces at once, and one from just behind does not bounce.
        Question::EndPoint => {
            may_be_at(&0.into())
                && (fits(&|near| Some(ray(near)?.ray.at(&1.into())))
                    || fits(&|near| {
                        let hit = near.solution()?.crossing()?;
                        Some(&hit.point + ray(near)?.bounced.scaled(&(Real::from(1) - &hit.k)))
                    }))
        }
        _ => false,
    })
}

fn distance(solution: &Solution) -> Option<f64> {
    Some(solution.query.as_ref()?.signed_distance.to_f64())
}

fn approach(solution: &Solution) -> Option<f64> {
    Some(solution.ray.as_ref()?.ray.vector.dot(solution.plane.normal()).to_f64())
}

/// n·X − d, at k steps along the ray.
fn height(solution: &Solution, k: &Real) -> Option<f64> {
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

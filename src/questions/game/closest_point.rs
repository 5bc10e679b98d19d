//! A plane's closest point, by stepping back along n.

use super::terms::{Terms, on, q, query, vector, with_opposite_d};
use crate::{
    math::Real,
    questions::{About, Asked, Claim, Form, Mistake, Question, Rules},
    scene::Layer,
    solution::Solution,
    value::Value,
    working::{Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "closest_point",
    fields: &["query.closest_point"],
    is_on_pages: true,
    about: About::Point,
    name: "closest point",
    symbol: ["{R}", "R"],
    form: Form::Point,
    value: |asked| Some(Value::Point(query(asked)?.closest_point.clone())),
    work,
    mistakes,
    layers: &[Layer::Perpendicular],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let t = terms.number(Question::NormalsAway, &query(asked)?.normals_away);
    let steps = both([&terms.q()?, &t, &terms.n], |[q, t, n]| q - t * n);
    terms.answer(steps)
}

/// Q − multiple·n.
fn step_from_q(multiple: &Real, solution: &Solution) -> Option<Claim> {
    vector(q(solution)? - &solution.plane.normal().scaled(multiple))
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let t = query(asked)?.normals_away.to_f64();
    Some(vec![
        Mistake {
            name: "The unit formula on a non-unit n",
            diagnosis: "That is {Q} − (n·{Q} − d)n, with no division by n·n.".into(),
            why: "That shortcut holds only when ‖n‖ = 1; otherwise the step is n·n times too long.",
            code: ["r = q - (dot(n, q) - d) * n", "r = q - (dot(n, q) - d) / dot(n, n) * n"],
            claim: on(asked, |_, s| step_from_q(&s.plane.evaluate(q(s)?), s)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Stepping by s, not t",
            diagnosis: "That is {Q} − s·n, divided by ‖n‖ only once.".into(),
            why: "n is itself ‖n‖ long, so the number of n's to step is s/‖n‖.",
            code: ["r = q - s * n", "r = q - s * normalize(n)"],
            claim: on(asked, |_, s| step_from_q(&s.query.as_ref()?.signed_distance, s)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Stepping by the plane constant",
            diagnosis: "That is {Q} − d·n.".into(),
            why: "d places the plane relative to the origin. It does not say how far {Q} is.",
            code: ["r = q - d * n", "r = q - t * n"],
            claim: on(asked, |_, s| step_from_q(s.plane.constant(), s)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "The wrong sign of d in {R}",
            diagnosis: "That is the closest point of the plane n·X = −d.".into(),
            why: "With d = n·{P}, {Q} is (n·{Q} − d)/(n·n) copies of n from the plane.",
            code: [
                "r = q - (dot(n, q) + d) / dot(n, n) * n",
                "r = q - (dot(n, q) - d) / dot(n, n) * n",
            ],
            claim: on(asked, |_, s| vector(with_opposite_d(s)?.closest_point(q(s)?))),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Stepping away from the plane",
            diagnosis: "That steps from {Q} the wrong way, away from the plane.".into(),
            why: "t·n leads from the plane to {Q}, so it is subtracted to get back.",
            code: ["r = q + t * n", "r = q - t * n"],
            claim: on(asked, |_, s| step_from_q(&-&s.query.as_ref()?.normals_away, s)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "The mirror image for the foot",
            diagnosis: "That goes twice as far, to the mirror image of {Q}.".into(),
            why: "The closest point is halfway to the image.",
            code: ["r = q - 2 * t * n", "r = q - t * n"],
            claim: on(asked, |_, s| {
                step_from_q(&(&s.query.as_ref()?.normals_away * Real::from(2)), s)
            }),
            ..Mistake::PLAIN
        },
        Mistake::parameter(t),
        // Books step by λ = −t.
        Mistake::parameter(-t),
    ])
}

//! Where one step ends, after its bounce if it has one.

use super::terms::{Terms, on, ray, vector};
use crate::{
    math::Ray,
    questions::{About, Asked, Claim, Form, Mistake, Question, Rules},
    scene::{Layer, Subject},
    solution::Solution,
    style::palette::Role,
    value::Value,
    working::{Expr, Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "end_point",
    fields: &["ray.end_point"],
    is_on_pages: true,
    about: About::Bounce,
    name: "end of the step",
    symbol: ["{E}", "E"],
    role: Role::Reflected,
    form: Form::Point,
    value: |asked| Some(Value::Point(ray(asked)?.end_point.clone())),
    work,
    mistakes,
    layers: &[Layer::End],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let (answer, ray) = terms.ray()?;
    let Some(hit) = answer.intersection.crossing().filter(|crossing| crossing.bounces()) else {
        let steps = both(ray.each_ref(), |[origin, v]| origin + v);
        return terms
            .remarked("The step bounces only if 0 < k ≤ 1, so this one runs straight.", steps);
    };
    let leaving = terms.vector(
        if answer.is_imperfect() { Question::Bounced } else { Question::Reflected },
        &answer.bounced,
    );
    let (i, k) =
        (terms.vector(Question::HitPoint, &hit.point), terms.number(Question::Steps, &hit.k));
    terms.answer(both([&i, &k, &leaving], |[i, k, leaving]| i + (Expr::whole(1) - k) * leaving))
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
    Some(Claim::Numbers(
        again.map_or(exact.ray.as_ref()?.end_point.to_f64(), |end| end.to_f64()).into(),
    ))
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    Some(vec![
        Mistake {
            name: "Ending the step at {I} + vᵣ",
            diagnosis: "That is {I} + vᵣ, a whole step after the hit.".into(),
            why: "A share k of the step was spent reaching {I}. Only 1 − k is left.",
            code: ["end = hit + vr", "end = hit + (1 - k) * vr"],
            claim: on(asked, |_, s| {
                let answer = s.ray.as_ref()?;
                let hit = answer.intersection.hit().filter(|hit| hit.bounces());
                vector(
                    hit.map_or_else(
                        || answer.end_point.clone(),
                        |hit| &hit.point + &answer.bounced,
                    ),
                )
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "The bounce hits its own plane (f32)",
            diagnosis: "That is a second bounce, off the same plane.".into(),
            why: "The rounded {I} lies just behind the plane, so the bounce hits it again and goes through.",
            code: ["if k > 0 { bounce }", "if k > 0 && wall != last_wall { bounce }"],
            claim: on(asked, bounces_twice),
            ..Mistake::PLAIN
        },
    ])
}

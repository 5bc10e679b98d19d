//! How far a point is in front of a plane.

use super::terms::{Terms, on, q, query};
use crate::{
    math::{Real, Scalar},
    questions::{About, Asked, Claim, Form, Mistake, Question, Rules},
    scene::Layer,
    solution::Solution,
    style::palette::Role,
    working::{Expr, Function, Sheet},
};

pub const RULES: Rules = Rules {
    key: "signed_distance",
    spellings: "signed_distance",
    takes: "a point and a plane",
    fields: &["query.signed_distance"],
    is_on_pages: true,
    about: About::Point,
    name: "signed distance",
    symbol: ["s", "s"],
    form: Form::Number,
    value: |asked| Some(query(asked)?.signed_distance.clone().into()),
    work,
    mistakes,
    layers: &[Layer::Perpendicular],
    marks: crate::questions::measures::distance::marks,
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let normal = terms.solution.plane.normal();
    let [x, y, z] =
        normal.map(|part| Expr::number(part).tinted(Role::Normal).apply(Function::Power(2))).0;
    let roots = [x + y + z, Expr::number(&normal.length_squared())]
        .map(|square| square.apply(Function::Root));
    let steps =
        terms.gap_over([terms.n.symbol.clone().apply(Function::Norm)].into_iter().chain(roots))?;
    terms.answer(steps)
}

/// A wrong numerator over the right ‖n‖.
fn over_length(numerator: Real, solution: &Solution) -> Option<Claim> {
    Some(numerator.over_root(solution.plane.normal().length_squared()).to_f64().into())
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    const UNSIGNED: &str = "That is the distance |s|: the right size with the wrong sign. {Q} is behind the plane, so s is negative.";
    let distance = query(asked)?.signed_distance.to_f64();
    Some(vec![
        Mistake {
            name: "Dividing by n·n",
            diagnosis: "That is divided by n·n.".into(),
            why: "That counts how many n's away {Q} is (t). A distance divides by ‖n‖.",
            code: ["s = (dot(n, q) - d) / dot(n, n)", "s = (dot(n, q) - d) / length(n)"],
            claim: on(asked, |_, s| Some(s.query.as_ref()?.normals_away.to_f64().into())),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Not dividing by ‖n‖",
            diagnosis: "That is n·{Q} − d, not yet divided by ‖n‖.".into(),
            why: "n·{Q} − d is the distance only when n has length 1.",
            code: ["s = dot(n, q) - d", "s = (dot(n, q) - d) / length(n)"],
            claim: on(asked, |_, s| Some(s.plane.evaluate(q(s)?).to_f64().into())),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "The wrong sign of d",
            diagnosis: "That is n·{Q} + d in place of n·{Q} − d.".into(),
            why: "With d = n·{P} the plane is n·X − d = 0. In Ax + By + Cz + D = 0, the last term is −d.",
            code: ["s = (dot(n, q) + d) / length(n)", "s = (dot(n, q) - d) / length(n)"],
            claim: on(asked, |_, s| {
                over_length(s.plane.normal().dot(q(s)?) + s.plane.constant(), s)
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Leaving out d",
            diagnosis: "That is n·{Q} alone over ‖n‖, with d left out.".into(),
            why: "That is the distance from the parallel plane through the origin.",
            code: ["s = dot(n, q) / length(n)", "s = (dot(n, q) - d) / length(n)"],
            claim: on(asked, |_, s| over_length(s.plane.normal().dot(q(s)?), s)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "{P} in place of {Q}",
            diagnosis: "That is the distance of {P}, not of {Q}.".into(),
            why: "{P} is on the plane, so n·{P} − d is always 0.",
            code: ["s = (dot(n, p) - d) / length(n)", "s = (dot(n, q) - d) / length(n)"],
            claim: on(asked, |_, s| {
                q(s).and_then(|_| over_length(s.plane.evaluate(s.plane.point()), s))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Normalising n but not d",
            diagnosis: "That is n normalised while d was not.".into(),
            why: "Dividing n by ‖n‖ and leaving d alone describes a different plane.",
            code: ["s = dot(normalize(n), q) - d", "s = (dot(n, q) - d) / length(n)"],
            claim: on(asked, |_, s| {
                let along =
                    s.plane.normal().dot(q(s)?).over_root(s.plane.normal().length_squared());
                Some((along - s.plane.constant()).to_f64().into())
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Swapping front and back",
            diagnosis: "That is the right size with the wrong sign.".into(),
            why: "s is positive on the side that n points to, and negative behind.",
            code: ["s = dot(n, p - q) / length(n)", "s = dot(n, q - p) / length(n)"],
            claim: on(asked, |_, s| over_length(-s.plane.evaluate(q(s)?), s)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "f32 far from the origin",
            diagnosis: "That is what f32 gives after its digits cancel.".into(),
            why: "f32 keeps about 7 digits, and large coordinates use them up before the subtraction.",
            code: ["s = dot(f32(q), n) - f32(d)", "s = dot(f32(q - p), n)"],
            claim: on(asked, |subject, _| {
                Solution::<f32>::rounded(subject)
                    .floats(Question::SignedDistance)
                    .map(Claim::Numbers)
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            claim: Some((-distance).into()).filter(|_| distance < 0.0),
            ..Mistake::convention(UNSIGNED, 0.0)
        },
    ])
}

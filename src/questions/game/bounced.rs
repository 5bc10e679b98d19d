//! A ray's vector after a bounce with restitution and friction.

use super::terms::{Terms, ray};
use crate::{
    questions::{About, Asked, Form, Rules},
    scene::Layer,
    style::palette::Role,
    value::Value,
    working::{Expr, Letter, Sheet, Term, both},
};

pub const RULES: Rules = Rules {
    key: "bounced",
    fields: &["ray.bounced"],
    is_on_pages: true,
    about: About::Bounce,
    name: "imperfect bounce",
    symbol: ["v′", r"\mathbf{v}'"],
    role: Role::Reflected,
    form: Form::Vector,
    value: |asked| Some(Value::Vector(ray(asked)?.bounced.clone())),
    work,
    mistakes: |asked| {
        super::reflected::mistakes(asked)
            .filter(|_| ray(asked).is_some_and(|ray| !ray.is_imperfect()))
    },
    layers: &[Layer::Reflected],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let (answer, [_, v]) = terms.ray()?;
    let steps = both([&v, &terms.n], |[v, n]| v.dot(n.clone()) / n.clone().dot(n.clone()) * n);
    let across = terms.sheet.vector(
        &Letter::named("v⊥", r"\mathbf{v}_{\perp}", Role::Normal),
        steps,
        terms.solution.plane.normal_part(&answer.ray.vector),
    );
    let steps = both([&v, &across.term], |[v, across]| v - across);
    let along = terms.sheet.vector(
        &Letter::named("v∥", r"\mathbf{v}_{\parallel}", Role::Closest),
        steps,
        &answer.ray.vector - &across.value,
    );
    let e = Term::number("e", "e", Role::Ink, &answer.surface.restitution);
    let mu = Term::number("μ", r"\mu", Role::Ink, &answer.surface.friction);
    terms.answer(both([&mu, &along.term, &e, &across.term], |[mu, along, e, across]| {
        (Expr::whole(1) - mu) * along - e * across
    }))
}

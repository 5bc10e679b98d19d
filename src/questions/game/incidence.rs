//! The angle between a ray and a plane's normal.

use super::terms::{Terms, on, ray};
use crate::{
    math::{Real, Vector},
    questions::{About, Asked, Claim, Form, Mistake, Question, Rules},
    scene::Layer,
    style::palette::Role,
    value::{Angle, Value},
    working::{Expr, Function, Sheet},
};

pub const RULES: Rules = Rules {
    key: "incidence",
    fields: &["ray.incidence_degrees"],
    is_on_pages: true,
    about: About::Ray,
    name: "angle to the normal",
    symbol: ["θ", r"\theta"],
    role: Role::Angle,
    form: Form::Angle,
    value,
    work,
    mistakes,
    layers: &[Layer::Angles],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    Some(match &ray(asked)?.ray.vector {
        v if v.is_zero() => Value::nothing("Its v is zero."),
        v => Value::Angle(Angle::between(v, asked.solution()?.plane.normal()).acute()),
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let Value::Angle(Angle { cosine: Some(cosine), .. }) = &asked.value else {
        return terms.remarked("A zero vector has no direction, so it makes no angle.", Vec::new());
    };
    let ((answer, [_, v]), n, normal) =
        (terms.ray()?, terms.n.symbol.clone(), terms.solution.plane.normal());
    let root = |vector: &Vector<Real>, role| {
        Expr::number(&vector.length_squared()).apply(Function::Root).tinted(role)
    };
    let steps = vec![
        v.symbol.clone().dot(n.clone()).apply(Function::Abs)
            / (v.symbol.apply(Function::Norm) * n.apply(Function::Norm)),
        Expr::number(&answer.ray.vector.dot(normal).abs())
            / (root(&answer.ray.vector, Role::Ray) * root(normal, Role::Normal)),
    ];
    terms.sheet.line(
        terms.symbol(Question::Incidence).apply(Function::Cosine),
        steps,
        &cosine.clone().into(),
        Role::Ink,
    );
    terms.remarked(
        "θ is measured from the normal. The angle to the plane itself is 90° − θ.",
        Vec::new(),
    )
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    Some(vec![
        Mistake {
            name: "The angle to the plane",
            diagnosis: "That is the angle to the plane, which is 90° − θ.".into(),
            why: "θ is measured from the normal. Books that use a sine measure from the plane.",
            code: [
                "angle = asin(abs(dot(v, n)) / lengths)",
                "angle = acos(abs(dot(v, n)) / lengths)",
            ],
            claim: on(asked, |_, s| Some(Claim::from(90.0 - s.ray.as_ref()?.incidence_degrees?))),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "The obtuse angle",
            diagnosis: "That is the obtuse angle, 180° − θ.".into(),
            why: "A ray that comes in has a negative v·n. Take its absolute value.",
            code: ["angle = acos(dot(v, n) / lengths)", "angle = acos(abs(dot(v, n)) / lengths)"],
            claim: on(asked, |_, s| Some(Claim::from(180.0 - s.ray.as_ref()?.incidence_degrees?))),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Radians for degrees",
            diagnosis: "That is θ in radians.".into(),
            why: "acos gives radians. Multiply by 180/π for degrees.",
            code: ["angle = acos(c)", "angle = acos(c) * 180 / pi"],
            claim: on(asked, |_, s| {
                Some(Claim::from(s.ray.as_ref()?.incidence_degrees?.to_radians()))
            }),
            ..Mistake::PLAIN
        },
    ])
}

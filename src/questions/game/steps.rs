//! The k at which a ray's line crosses a plane.

use super::terms::{Terms, ray};
use crate::{
    questions::{About, Asked, Form, Rules},
    scene::{Layer, PlaneInput},
    style::palette::Role,
    value::Value,
    working::{Expr, Letter, Sheet, both, prose},
};

pub const RULES: Rules = Rules {
    key: "steps",
    fields: &["ray.k"],
    is_on_pages: true,
    about: About::Ray,
    name: "steps to the plane",
    heading: |asked| asked.letters.is_school.then(|| "Parameter of the hit point".into()),
    symbol: ["k", "k"],
    role: Role::Hit,
    form: Form::Number,
    value,
    work,
    layers: &[Layer::Hit],
    ..Rules::PLAIN
};

pub const NO_CROSSING: &str = "The ray does not cross the plane.";

fn value(asked: &Asked) -> Option<Value> {
    Some(
        ray(asked)?
            .intersection
            .crossing()
            .map_or(Value::nothing(NO_CROSSING), |crossing| crossing.k.clone().into()),
    )
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let ((answer, [origin, v]), plane) = (terms.ray()?, &terms.solution.plane);
    if answer.intersection.crossing().is_none() {
        return terms.without_k();
    }
    let offset = plane.point() - &answer.ray.origin;
    let [height, approach] =
        [&offset, &answer.ray.vector].map(|along| Expr::number(&along.dot(plane.normal())));
    let mut steps = if let PlaneInput::Equation(_) = terms.subject.plane {
        let ray = prose::math("V₀ + k·v", r"V_0+k\,\mathbf{v}");
        let plane = prose::math("n·X = d", r"\mathbf{n}\cdot X=d");
        terms.sheet.say(format!("Put {ray} into {plane}, and solve for k."));
        both([&terms.d(), &origin, &v, &terms.n], |[d, origin, v, n]| {
            (d - n.clone().dot(origin)) / v.dot(n)
        })
    } else {
        let towards = both([&terms.p(), &origin], |[p, origin]| p - origin);
        let w = terms.sheet.vector(&Letter::bold("w", Role::Hit), towards, offset).term;
        both([&w, &v, &terms.n], |[w, v, n]| w.dot(n.clone()) / v.dot(n))
    };
    steps.push(height / approach);
    terms.answer(steps)
}

//! The centre of mass of a triangle.

use crate::{
    math::Real,
    questions::{Asked, Mistake, Rules},
    scene::floats::position,
    value::Value,
    working::{Expr, Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "centroid",
    spellings: "centroid",
    takes: "three points",
    name: "centroid",
    letter: "G",
    value,
    work,
    mistakes,
    offers: &[["PPP", "Centroid of the triangle {0}{1}{2}", "centroid({0}, {1}, {2})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [a, b, c] = asked.points()?[..] else { return None };
    Some(Value::Point((a + b + c) / Real::from(3)))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let stated = sheet.state(asked);
    let terms = [0, 1, 2].map(|corner| &stated[corner].axis().term);
    let steps = both(terms, |[a, b, c]| (a + b + c) / Expr::whole(3));
    sheet.vector(&asked.result(), steps, asked.value.point()?.clone());
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let sum = position(asked.value.point()?) * 3.0;
    Some(vec![Mistake::slip("That is the sum of the points. Divide it by 3.", sum)])
}

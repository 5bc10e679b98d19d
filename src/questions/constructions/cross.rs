//! The cross product of two vectors.

use crate::{
    questions::{Asked, Claim, Mistake, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "cross",
    spellings: "cross crossproduct",
    takes: "two vectors",
    is_sorted: false,
    name: "cross product",
    role: Role::Normal,
    value,
    work,
    mistakes,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [a, b] = asked.values()[..] else { return None };
    Some(Value::Vector(a.vector()?.cross(b.vector()?)))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b] = &sheet.state(asked)[..] else { return None };
    let product = sheet.cross(&asked.result(), a.axis(), b.axis());
    sheet.vector(&asked.result(), Vec::new(), product.value);
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let product = position(asked.value.vector()?);
    Some(vec![
        Mistake::middle_sign(product, Claim::from),
        Mistake::slip(
            "That is the product in the other order, which points the other way.",
            -product,
        ),
    ])
}

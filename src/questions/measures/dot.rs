//! The scalar product of two vectors.

use crate::{
    questions::{Asked, Form, Rules},
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "dot",
    spellings: "dot dotproduct scalarproduct",
    takes: "two vectors",
    is_sorted: false,
    name: "scalar product",
    form: Form::Number,
    value,
    work,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [a, b] = asked.values()[..] else { return None };
    Some(a.vector()?.dot(b.vector()?).into())
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b] = &sheet.state(asked)[..] else { return None };
    sheet.dot(a.axis(), b.axis());
    Some(())
}

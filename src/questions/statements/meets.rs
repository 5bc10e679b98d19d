//! Whether two objects share a point.

use crate::{
    questions::{Asked, Form, Rules, measures::relation, segments},
    style::palette::Role,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "meets",
    spellings: "meets",
    takes: "two points, lines, segments or planes",
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work: super::is_on::work,
    marks: relation::marks,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [near, far] = segments::of(asked)?;
    Some(asked.close_call().unwrap_or(Value::Truth(near == far)))
}

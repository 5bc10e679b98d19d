//! Which side of a plane a point is on.

use super::terms::query;
use crate::{
    questions::{About, Form, Rules},
    solution::side_name,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "side",
    fields: &["query.side"],
    about: About::Point,
    name: "side",
    form: Form::Words(&["front", "back", "on"]),
    value: |asked| Some(Value::Word(side_name(query(asked)?.side))),
    ..Rules::PLAIN
};

//! Whether a ray crosses a plane inside its polygon.

use super::terms::ray;
use crate::{
    questions::{About, Asked, Form, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "inside_polygon",
    fields: &["ray.inside_polygon"],
    about: About::Ray,
    name: "polygon test",
    form: Form::Words(&["true", "false"]),
    value,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let lack = if asked.solution()?.polygon.is_none() {
        "Its plane has no vertices."
    } else {
        "Its ray does not cross the plane."
    };
    Some(ray(asked)?.inside_polygon.map_or(Value::nothing(lack), Value::Truth))
}

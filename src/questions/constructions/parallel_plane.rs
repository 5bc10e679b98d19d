//! The plane that words such as "through A, parallel to g and h" mean. A line only lends its direction.

use super::plane;
use crate::{
    questions::{Asked, Rules},
    style::palette::Role,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "parallel_plane",
    spellings: "parallel_plane",
    takes: "a point and a plane, a point and two directions, or a line and a direction",
    name: "plane",
    role: Role::Plane,
    value,
    work: plane::work,
    mistakes: plane::mistakes,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    match asked.values()[..] {
        [Value::Point(_), Value::Plane(_)] => plane::value(asked),
        [Value::Point(_), _] => None,
        _ => plane::value(asked),
    }
}

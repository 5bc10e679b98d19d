//! Where the ball is after its first step, among all the walls.

use super::path;
use crate::{
    questions::{About, Form, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "first_end",
    about: About::Path,
    name: "position after step 1",
    form: Form::Point,
    value: |asked| Some(Value::Point(path::trajectory(asked)?.path.positions.get(1)?.clone())),
    mistakes: path::mistakes,
    ..Rules::PLAIN
};

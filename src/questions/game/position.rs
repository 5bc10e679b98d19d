//! Where the ball ends.

use super::path;
use crate::{
    questions::{About, Form, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "position",
    about: About::Path,
    fields: &["path.position"],
    name: "last position",
    form: Form::Point,
    value: |asked| Some(Value::Point(path::trajectory(asked)?.path.position().clone())),
    mistakes: path::mistakes,
    ..Rules::PLAIN
};

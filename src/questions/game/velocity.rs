//! The ball's last velocity.

use super::path;
use crate::{
    questions::{About, Form, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "velocity",
    about: About::Path,
    fields: &["path.velocity"],
    name: "last velocity",
    form: Form::Point,
    value: |asked| Some(Value::Vector(path::trajectory(asked)?.path.velocity().clone())),
    ..Rules::PLAIN
};

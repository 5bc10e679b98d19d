//! Whether a ray hits a plane, and if not, why.

use super::terms::ray;
use crate::{
    questions::{About, Form, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "status",
    fields: &["ray.status"],
    about: About::Ray,
    name: "ray's status",
    form: Form::Words(&["hit", "behind", "parallel", "in_plane", "zero_vector"]),
    value: |asked| Some(Value::Word(ray(asked)?.intersection.status())),
    ..Rules::PLAIN
};

//! Whether a point can touch a plane in one step.

use super::terms::query;
use crate::{
    questions::{About, Form, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "within_reach",
    fields: &["query.within_reach"],
    about: About::Point,
    name: "test of reach",
    form: Form::Words(&["true", "false"]),
    value: |asked| {
        Some(
            query(asked)?
                .within_reach
                .map_or(Value::nothing("Its point has no reach."), Value::Truth),
        )
    },
    ..Rules::PLAIN
};

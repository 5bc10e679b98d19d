//! A plane's normal at length 1.

use crate::{
    questions::{About, Claim, Form, Rules},
    scene::Layer,
    style::palette::Role,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "unit_normal",
    fields: &["plane.unit_normal"],
    about: About::Plane,
    name: "unit normal",
    role: Role::Normal,
    form: Form::Vector,
    value: |asked| Some(Value::Vector(asked.solution()?.plane.unit_normal())),
    mistakes: |asked| {
        Some(
            super::normal::mistakes(asked)?
                .into_iter()
                .map(|mistake| mistake.carried(Claim::normalised))
                .collect(),
        )
    },
    layers: &[Layer::Normal],
    ..Rules::PLAIN
};

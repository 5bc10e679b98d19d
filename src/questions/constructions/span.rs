//! The one plane that holds both of the pair.

use super::plane;
use crate::{
    questions::{About, Rules},
    scene::Layer,
    style::palette::Role,
    value::Value,
};

pub const RULES: Rules =
    Rules {
        key: "span",
        fields: &["pairs.span"],
        is_on_pages: true,
        about: About::Pair,
        name: "plane of both",
        heading: |_| Some("Plane that holds both".into()),
        role: Role::Normal,
        value: |asked| {
            Some(asked.pair()?.span.map_or_else(
                || asked.nothing("No single plane holds both {0} and {1}."),
                Value::Plane,
            ))
        },
        work: plane::work,
        mistakes: plane::mistakes,
        layers: &[Layer::Span],
        ..Rules::PLAIN
    };

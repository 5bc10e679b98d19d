//! The ball's velocity after one contact.

use super::path;
use crate::{
    questions::{About, Rules},
    scene::Layer,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "contact_bounce",
    about: About::Path,
    is_on_pages: true,
    name: "how the ball bounces",
    value: |asked| {
        Some(path::contact(asked)?.map_or(Value::nothing("The ball touches nothing."), |contact| {
            Value::Vector(contact.velocity.clone())
        }))
    },
    is_news: |_| true,
    work: |sheet, asked| path::work_contact(sheet, asked, 1),
    layers: &[Layer::End],
    ..Rules::PLAIN
};

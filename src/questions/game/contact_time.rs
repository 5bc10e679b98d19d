//! When in its step the ball makes one contact.

use super::path;
use crate::{
    questions::{About, Rules},
    scene::Layer,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "contact_time",
    about: About::Path,
    is_on_pages: true,
    name: "when the ball touches",
    value: |asked| {
        Some(path::contact(asked)?.map_or(Value::nothing("The ball touches nothing."), |contact| {
            contact.k.clone().into()
        }))
    },
    is_news: |_| true,
    work: |sheet, asked| path::work_contact(sheet, asked, 0),
    layers: &[Layer::End],
    ..Rules::PLAIN
};

//! The message that floats over the picture.

use bevy::prelude::*;
use bevy_egui::egui::Event;

use super::{
    command::Command,
    frame::{Input, Respond, Responding, SceneReplaced},
};
use crate::{scene::Refusal, solution::describe::sentence};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Respond, drop_good_news.before(Responding::Keys))
        .add_observer(dismiss)
        .add_observer(forget);
}

#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<String>,
    /// A warning stays until it is dismissed. Good news goes with the next thing that the user does.
    is_warning: bool,
}

impl Notice {
    pub fn tell(&mut self, text: impl Into<String>) {
        *self = Self { text: Some(text.into()), is_warning: false };
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        *self = Self { text: Some(text.into()), is_warning: true };
    }

    pub fn is_warning(&self) -> bool {
        self.is_warning && self.text.is_some()
    }

    /// Good news, under whatever is being said already.
    pub fn add(&mut self, news: &str) {
        match &mut self.text {
            Some(text) => *text += &format!("\n{news}"),
            None => self.tell(news),
        }
    }

    /// Says why an edit was refused, or else takes the old message away.
    pub fn report(&mut self, edit: Result<(), Refusal>) {
        match edit {
            Ok(()) => self.text = None,
            Err(refusal) => self.warn(sentence(&format!("not changed: {refusal}"))),
        }
    }
}

fn drop_good_news(input: Res<Input>, mut notice: ResMut<Notice>) {
    let carries_on = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { pressed: true, .. } | Event::Text(_) | Event::Paste(_)
        ) || matches!(event, Event::Key { pressed: true, modifiers, .. } if modifiers.command)
    };
    if !notice.is_warning && input.events.iter().any(carries_on) {
        notice.text = None;
    }
}

fn dismiss(command: On<Command>, mut notice: ResMut<Notice>) {
    if let Command::DismissNotice = *command {
        notice.text = None;
    }
}

fn forget(_: On<SceneReplaced>, mut notice: ResMut<Notice>) {
    notice.text = None;
}

//! A word that is typed into nothing starts with letters that are shortcuts. This takes them back.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::{
    app::{activity::Tab, command::Command, frame::SceneReplaced, objects::Snapshot, view::Viewer},
    scene::{Scene, edit::Action},
};

/// The longest gap between the keys of one word, in seconds.
const IN_A_WORD: f64 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Word>()
        .add_observer(take_back)
        .add_observer(|_: On<SceneReplaced>, mut word: ResMut<Word>| word.end());
}

/// The shortcuts that have just come one after another.
#[derive(Resource, Default)]
pub struct Word(Option<Letters>);

struct Letters {
    last: Key,
    until: f64,
    before: (Viewer, Tab, Scene),
}

/// A character has come at this time that is no shortcut.
#[derive(Event)]
pub struct ItWasTyping(pub f64);

impl Word {
    pub fn end(&mut self) {
        self.0 = None;
    }

    /// Whether the command may run. What could not be taken back is no command inside a word: a
    /// reveal, or a field that would take the word's other letters.
    pub fn admits(
        &mut self,
        (command, key, time): (&Command, Key, f64),
        now: impl FnOnce() -> (Viewer, Tab, Scene),
    ) -> bool {
        self.0.take_if(|letters| letters.until < time);
        let letters =
            self.0.get_or_insert_with(|| Letters { last: key, until: time, before: now() });
        let follows_another = std::mem::replace(&mut letters.last, key) != key;
        letters.until = time + IN_A_WORD;
        !(follows_another
            && matches!(
                command,
                Command::ToggleAnswers | Command::Type | Command::Apply(Action::Flip)
            ))
    }
}

fn take_back(
    typed: On<ItWasTyping>,
    now: Res<Snapshot>,
    (mut word, mut viewer, mut tab): (ResMut<Word>, ResMut<Viewer>, ResMut<Tab>),
    mut send: MessageWriter<Command>,
) {
    let Some(letters) = word.0.take().filter(|letters| typed.0 <= letters.until) else { return };
    let scene;
    (*viewer, *tab, scene) = letters.before;
    if scene != now.scene {
        send.write(Command::Undo);
    }
}

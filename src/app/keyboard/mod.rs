//! Turns keys into commands, unless they are typing.

mod owner;
mod stray;

use bevy::prelude::*;
use bevy_egui::egui::{Event, FocusDirection, Key, Modifiers};

pub use owner::settle;
use stray::{ItWasTyping, Word};

use super::{
    activity::Tab,
    availability::Situation,
    command::{self, Command},
    dialog::Dialog,
    frame::{Input, Respond, Responding},
    inputs::EntryLine,
    notice::Notice,
    objects::Snapshot,
    pointer::Pointer,
    view::Viewer,
    widgets::{Focus, Owner},
};
use crate::scene::{Attachment, link};

/// After a character that is no shortcut, so long a pause ends the typing. In seconds.
const PAUSE: f64 = 2.0;
const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

pub fn plugin(app: &mut App) {
    app.add_plugins((owner::plugin, stray::plugin))
        .add_systems(Respond, respond.in_set(Responding::Keys));
}

/// Each key's command is carried out before the next key is looked at.
fn respond(world: &mut World) {
    let (mut was_command, mut has_clicked) = (false, false);
    for event in world.resource::<Input>().events.clone() {
        let follows_command = std::mem::take(&mut was_command);
        match event {
            // Whether that click was on a field is not known until the panels are drawn.
            Event::PointerButton { pressed: true, .. } => {
                has_clicked = true;
                world.resource_mut::<Word>().end();
            }
            Event::Key { key, pressed: true, modifiers, .. }
                if !has_clicked || modifiers.command =>
            {
                if let Ok(Some(command)) = world.run_system_cached_with(choose, (key, modifiers)) {
                    world.write_message(command);
                    command::dispatch(world);
                    was_command = true;
                }
            }
            Event::Text(text) if !follows_command && !has_clicked => {
                drop(world.run_system_cached_with(type_text, text))
            }
            Event::Paste(text) => drop(world.run_system_cached_with(paste, text)),
            Event::Cut | Event::Ime(_) => world.resource_mut::<Focus>().note_edit(),
            _ => {}
        }
    }
}

fn choose(
    In((key, modifiers)): In<(Key, Modifiers)>,
    (input, line): (Res<Input>, Res<EntryLine>),
    situation: Situation,
    (viewer, pointer, dialog): (Res<Viewer>, Res<Pointer>, Res<Dialog>),
    (tab, snapshot): (Res<Tab>, Res<Snapshot>),
    (mut focus, mut word): (ResMut<Focus>, ResMut<Word>),
) -> Option<Command> {
    if [Key::Backspace, Key::Delete].contains(&key) {
        focus.note_edit();
    }
    let is_heard = |command: &Command| match focus.owner {
        _ if matches!(command, Command::Help) && *dialog == Dialog::Help => true,
        // During a drag, keys are locks and snaps.
        _ if input.blocked || pointer.is_busy() => false,
        Owner::Field(_) if modifiers.command => !(focus.is_mid_edit && command.edits_scene()),
        Owner::Field(_) => !is_for_text(key) && !ARROWS.contains(&key),
        _ if modifiers.command || !is_for_text(key) => true,
        Owner::Nobody { until, .. } if input.time <= until => false,
        _ => !line.is_opening(&input.ctx),
    };
    let mut commands = Command::keyed().into_iter().flat_map(|(_, commands)| commands);
    let command = commands.find(|command| {
        command.answers_to(key, modifiers)
            && is_heard(command)
            && situation.allows_key(command, &viewer, &focus)
    })?;
    let is_character = is_for_text(key) && ![Key::Escape, Key::Delete].contains(&key);
    // A presenter's clicker has stray keys, which must take nothing back.
    if modifiers.command || !is_character || viewer.presenting {
        word.end();
    } else {
        let now = || (viewer.clone(), *tab, snapshot.scene.clone());
        word.admits((&command, key, input.time), now).then_some(())?;
    }
    // egui would also move the focus with the arrows.
    input.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(command)
}

/// Whether someone who is typing would press it. Escape is how they stop.
fn is_for_text(key: Key) -> bool {
    use Key::*;
    !ARROWS.contains(&key) && ![PageUp, PageDown, F1, F2, F5, F11].contains(&key)
}

/// A character that was no shortcut. With no field to take it, those after it are no shortcuts either.
fn type_text(
    In(text): In<String>,
    (input, pointer, viewer): (Res<Input>, Res<Pointer>, Res<Viewer>),
    (mut focus, mut line, mut notice): (ResMut<Focus>, ResMut<EntryLine>, ResMut<Notice>),
    mut commands: Commands,
) {
    let (field, until) = match focus.owner {
        _ if pointer.is_busy() => {
            let is_text = |event: &Event| matches!(event, Event::Text(_));
            return input.ctx.input_mut(|input| input.events.retain(|event| !is_text(event)));
        }
        Owner::Field(_) => return focus.note_edit(),
        _ if line.is_opening(&input.ctx) => return line.type_ahead(&text),
        _ if input.blocked || text == " " && focus.on_widget => return,
        Owner::Nobody { field, until } => (field, until),
        Owner::Picture => (None, 0.0),
    };
    focus.owner = Owner::Nobody { field, until: until.max(input.time + PAUSE) };
    commands.trigger(ItWasTyping(input.time));
    // A presenter's clicker has stray keys, and the class need not hear of the first.
    if !notice.is_warning() && (!viewer.presenting || until > input.time) {
        notice
            .tell("No field has the keyboard. Click one to type, or press Esc for the shortcuts.");
    }
}

/// Text that is pasted outside every field goes to the entry line, unless it is a link, a log or a mesh.
fn paste(
    In(text): In<String>,
    (input, viewer): (Res<Input>, Res<Viewer>),
    situation: Situation,
    (mut focus, mut line): (ResMut<Focus>, ResMut<EntryLine>),
    mut send: MessageWriter<Command>,
) {
    if focus.has_field() || input.blocked {
        return focus.note_edit();
    }
    let command = match link::is_link(&text) {
        true => Command::OpenLink(text.clone()),
        false => Attachment::pasted(&text).map_or(Command::Type, Command::Attach),
    };
    if situation.allows_key(&command, &viewer, &focus) {
        if matches!(command, Command::Type) {
            line.paste(&text);
        }
        send.write(command);
    }
}

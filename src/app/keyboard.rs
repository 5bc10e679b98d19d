//! Turns keys into commands.

use bevy::prelude::*;
use bevy_egui::egui::{Event, FocusDirection, Key, Modifiers};

use super::{
    availability::Situation,
    command::{self, Command},
    dialog::Dialog,
    frame::{Input, Respond, Responding},
    inputs::EntryLine,
    pointer::Pointer,
    view::Viewer,
    widgets::Focus,
};

use crate::scene::link;

pub fn plugin(app: &mut App) {
    app.add_systems(Respond, respond.in_set(Responding::Keys));
}

/// Each key's command is carried out before the next key is looked at.
fn respond(world: &mut World) {
    for event in world.resource::<Input>().events.clone() {
        match event {
            Event::Key { key, pressed: true, modifiers, .. } => {
                if let Ok(Some(command)) = world.run_system_cached_with(choose, (key, modifiers)) {
                    world.write_message(command);
                    command::dispatch(world);
                }
            }
            Event::Paste(text) => drop(world.run_system_cached_with(paste, text)),
            _ => {}
        }
    }
}

fn choose(
    In((key, modifiers)): In<(Key, Modifiers)>,
    input: Res<Input>,
    situation: Situation,
    line: Res<EntryLine>,
    (viewer, focus, pointer, dialog): (Res<Viewer>, Res<Focus>, Res<Pointer>, Res<Dialog>),
) -> Option<Command> {
    let is_typing = focus.was_typing || input.is_typing();
    let is_heard = |command: &Command| match command {
        Command::Help if *dialog == Dialog::Help => true,
        // During a drag, keys are locks and snaps.
        _ if input.blocked || pointer.is_busy() => false,
        Command::Undo | Command::Redo if line.passes_undo(&input.ctx) => true,
        _ => !is_typing || command.works_while_typing(),
    };
    let mut commands = Command::keyed().into_iter().flat_map(|(_, commands)| commands);
    let command = commands.find(|command| {
        command.answers_to(key, modifiers)
            && is_heard(command)
            && situation.allows_key(command, &viewer, &focus)
    })?;
    // egui would also move the focus with the arrows.
    input.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(command)
}

/// Text that is pasted outside every field goes to the entry line, unless it is a link.
fn paste(
    In(text): In<String>,
    input: Res<Input>,
    situation: Situation,
    viewer: Res<Viewer>,
    focus: Res<Focus>,
    mut line: ResMut<EntryLine>,
    mut send: MessageWriter<Command>,
) {
    if !input.blocked && !input.is_typing() && link::is_link(&text) {
        send.write(Command::OpenLink(text));
    } else if !input.blocked
        && !input.is_typing()
        && situation.allows_key(&Command::Type, &viewer, &focus)
    {
        line.paste(&text);
    }
}

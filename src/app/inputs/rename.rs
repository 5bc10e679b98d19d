//! The field in which an object gets a new name.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use crate::{
    app::{
        command::Command,
        frame::SceneReplaced,
        objects::{Active, Restore, Snapshot},
        widgets::{self, LeaveField, field::show_error},
    },
    notation::{MAX_CHARACTERS, Name},
    scene::{Id, Object, Refusal},
    solution::describe,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Renaming>()
        .add_observer(start)
        .add_observer(|_: On<SceneReplaced>, mut renaming: ResMut<Renaming>| renaming.0 = None);
}

#[derive(Resource, Default)]
pub struct Renaming(Option<Draft>);

/// The name that is being typed for an object.
struct Draft {
    id: Id,
    text: String,
    has_appeared: bool,
    /// Trying a name reads every line that uses it, which is too slow to do in each frame.
    refusal: Option<Refusal>,
}

fn start(
    command: On<Command>,
    (active, snapshot): (Res<Active>, Res<Snapshot>),
    mut renaming: ResMut<Renaming>,
) {
    if let Command::Rename(wanted) = *command {
        // After a removal nothing has been chosen, but the new name must still find a field.
        let [first, last] = snapshot.selection.pair;
        let any = || snapshot.scene.names().next().map(|(id, _)| id);
        let object = wanted
            .or(active.0)
            .or(last)
            .or(first)
            .or_else(any)
            .and_then(|id| snapshot.scene.object(id));
        renaming.0 = object.map(|object| Draft {
            id: object.id,
            text: object.own_name().map(Name::to_string).unwrap_or_default(),
            has_appeared: false,
            refusal: None,
        });
    }
}

impl Renaming {
    pub fn is_of(&self, object: &Object) -> bool {
        self.0.as_ref().is_some_and(|draft| draft.id == object.id)
    }

    /// Enter, or leaving the field, keeps a good name. Escape keeps the old one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        object: &Object,
        snapshot: &Snapshot,
        commands: &mut Commands,
    ) {
        let Some(Draft { text, has_appeared, refusal, .. }) = &mut self.0 else { return };
        let edit = widgets::one_line(ui, text)
            .desired_width(f32::INFINITY)
            .char_limit(MAX_CHARACTERS)
            .hint_text("A name");
        let field = widgets::text_field(ui, "New name", edit);
        let [entered, escaped] =
            [Key::Enter, Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
        let is_left = *has_appeared && (entered || field.clicked_elsewhere() || !field.has_focus());
        let tried =
            (field.changed() || is_left && !escaped).then(|| renamed(snapshot, object, text));
        if let Some(tried) = &tried {
            *refusal = tried.as_ref().err().cloned();
        }
        if let Some(refusal) =
            refusal.as_ref().filter(|_| !text.is_empty() || object.own_name().is_some())
        {
            show_error(ui, describe::sentence(&refusal.to_string()));
        }
        if !std::mem::replace(has_appeared, true) || entered && refusal.is_some() {
            widgets::select(ui.ctx(), field.id, [0, text.chars().count()]);
            field.request_focus();
            field.scroll_to_me(None);
        } else if is_left {
            if field.has_focus() {
                commands.trigger(LeaveField);
            }
            if let (Some(Ok(renamed)), false) = (tried, escaped) {
                commands.trigger(Restore(renamed));
            }
            self.0 = None;
            ui.ctx().request_repaint();
        }
    }
}

fn renamed(snapshot: &Snapshot, object: &Object, text: &str) -> Result<Snapshot, Refusal> {
    let name: Name = text.parse()?;
    if name != object.name && snapshot.scene.has_name(&name) {
        return Err(Refusal::Impossible("another object has that name"));
    }
    let mut renamed = snapshot.clone();
    renamed.scene.rename(object.id, name).map(|()| renamed)
}

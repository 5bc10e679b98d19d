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

/// The object whose name is being typed, the text so far, and whether its field has appeared.
#[derive(Resource, Default)]
pub struct Renaming(Option<(Id, String, bool)>);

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
        renaming.0 = object.map(|object| {
            (object.id, object.own_name().map(Name::to_string).unwrap_or_default(), false)
        });
    }
}

impl Renaming {
    pub fn is_of(&self, object: &Object) -> bool {
        self.0.as_ref().is_some_and(|(id, ..)| *id == object.id)
    }

    /// Enter, or leaving the field, keeps a good name. Escape keeps the old one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        object: &Object,
        snapshot: &Snapshot,
        commands: &mut Commands,
    ) {
        let Some((id, text, has_appeared)) = &mut self.0 else { return };
        let edit = widgets::one_line(ui, text)
            .desired_width(f32::INFINITY)
            .char_limit(MAX_CHARACTERS)
            .hint_text("A name");
        let field = widgets::text_field(ui, "New name", edit);
        let renamed = text.parse().map_err(Refusal::from).and_then(|name: Name| {
            if name != object.name && snapshot.scene.has_name(&name) {
                return Err(Refusal::Impossible("another object has that name"));
            }
            let mut renamed = snapshot.clone();
            renamed.scene.rename(*id, name).map(|()| renamed)
        });
        if let Some(refusal) =
            renamed.as_ref().err().filter(|_| !text.is_empty() || object.own_name().is_some())
        {
            show_error(ui, describe::sentence(&refusal.to_string()));
        }
        let [entered, escaped] =
            [Key::Enter, Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
        if !std::mem::replace(has_appeared, true) || entered && renamed.is_err() {
            widgets::select(ui.ctx(), field.id, [0, text.chars().count()]);
            field.request_focus();
            field.scroll_to_me(None);
        } else if entered || field.clicked_elsewhere() || !field.has_focus() {
            if field.has_focus() {
                commands.trigger(LeaveField);
            }
            if let (Ok(renamed), false) = (renamed, escaped) {
                commands.trigger(Restore(renamed));
            }
            self.0 = None;
            ui.ctx().request_repaint();
        }
    }
}

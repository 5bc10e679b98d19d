//! Who has the keyboard. `keyboard/owner.rs` decides that, and the panels read it.

use std::collections::HashMap;

use bevy::prelude::{Event, Resource};
use bevy_egui::egui::{
    self, Id, Key, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{field::Draft, named, style};

/// As of the end of the last frame.
#[derive(Resource, Default)]
pub struct Focus {
    pub owner: Owner,
    /// Whether a spell of typing is under way. Enter, a click or a command ends one.
    pub is_mid_edit: bool,
    /// Whether any field or control has egui's focus.
    pub on_widget: bool,
    /// A slider needs the arrow keys for itself.
    pub on_slider: bool,
    /// Whether a slider is being played, all of which is one edit.
    pub is_playing: bool,
    /// Whether a spell of typing has just left a new value in a field.
    pub finished_typing: bool,
    pub(super) drafts: HashMap<Id, Draft>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Owner {
    /// Letters are shortcuts.
    #[default]
    Picture,
    Field(Id),
    /// The user may be typing into nothing, until this time. A field that has gone gets the
    /// keyboard back if it returns.
    Nobody {
        field: Option<Id>,
        until: f64,
    },
}

/// The user has turned to something else, and the letters are shortcuts again.
#[derive(Event)]
pub struct LeaveField;

/// A field is waiting for an answer but has not been given the keyboard.
#[derive(Event)]
pub struct ExpectTyping;

impl Focus {
    pub fn has_field(&self) -> bool {
        matches!(self.owner, Owner::Field(_))
    }

    pub fn note_edit(&mut self) {
        self.is_mid_edit |= self.has_field();
    }
}

/// The space inside a text field, which makes it as tall as a button where fingers must hit it.
pub fn field_margin(ui: &Ui) -> egui::Margin {
    egui::Margin::symmetric(5, if style::is_for_fingers(ui.style()) { 9 } else { 2 })
}

/// It keeps the keyboard through Enter.
pub fn one_line<'t>(ui: &Ui, text: &'t mut String) -> TextEdit<'t> {
    TextEdit::singleline(text).margin(field_margin(ui)).return_key(None)
}

/// Shows a field that is known by its name, and so keeps the keyboard when the panels are rearranged.
pub fn text_field(ui: &mut Ui, name: &str, edit: TextEdit) -> Response {
    named(ui.add(edit.id(Id::new(name))), name)
}

pub fn entered(field: &Response) -> bool {
    field.ctx.memory(|memory| memory.has_focus(field.id))
        && field.ctx.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift)
}

/// Selects these characters of a field. With none between them, it puts the cursor there.
pub fn select(ctx: &egui::Context, field: Id, [start, end]: [usize; 2]) {
    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(start), CCursor::new(end))));
    state.store(ctx, field);
}

/// A widget of this pass. Unlike `read_response`, asking does not take its focus away after a click.
pub fn drawn(ctx: &egui::Context, id: Id) -> Option<egui::WidgetRect> {
    ctx.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())
}

/// Scrolls to the focus when it arrives, when it is typed in, and when a phone's keyboard takes its room.
pub(super) fn reveal(ui: &Ui, height: f32) {
    let (key, pass) = (ui.id().with("height"), ui.ctx().cumulative_pass_nr());
    let before = ui.data(|data| data.get_temp::<(f32, u64)>(key));
    ui.data_mut(|data| data.insert_temp(key, (height, pass)));
    // Turning a phone puts the field in another panel, which was not there a pass ago.
    let has_less_room = before.is_none_or(|(was, then)| height < was || then + 1 < pass);
    let is_typed =
        ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Text(_))));
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| drawn(ui.ctx(), id));
    // What has been scrolled away lies under other controls, which are in sight and are not ours.
    let is_ours = |own: &egui::WidgetRect| {
        ui.min_rect().contains(own.rect.center())
            && (!own.interact_rect.is_positive()
                || ui.clip_rect().contains(own.interact_rect.center()))
    };
    let Some(focused) = focused.filter(is_ours) else { return };
    let is_new = !ui.memory(|memory| memory.had_focus_last_frame(focused.id));
    let is_hidden = !ui.clip_rect().intersects(focused.rect.shrink(4.0));
    if focused.layer_id == ui.layer_id() && (is_new || has_less_room || is_typed && is_hidden) {
        ui.scroll_to_rect(focused.rect.expand(4.0), None);
    }
}

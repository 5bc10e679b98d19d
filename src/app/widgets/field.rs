//! Text fields for inputs. While the text is invalid, the scene keeps its last good value.

use bevy_egui::egui::{
    self, Align, Id, Key, RichText, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{Focus, formula, named, tint};
use crate::{
    notation::{Entry, Fault, MAX_CHARACTERS, NotationError, VectorEntry},
    scene::{Refusal, Scene},
    style::palette::Role,
};

/// The width of the column that holds an input's symbol.
pub const SYMBOL_WIDTH: f32 = 24.0;

/// Text that is being typed, or that was left invalid.
pub struct Draft {
    text: String,
    error: Option<String>,
    /// The field's true text when this was last typed in. If that moves on, the draft is stale.
    basis: String,
}

/// The fields of one frame: each shows a text, and edits the scene when it is typed in.
pub struct Fields<'a> {
    pub focus: &'a mut Focus,
    pub scene: &'a mut Scene,
}

impl Fields<'_> {
    /// One field. Gives its error, for the caller to show under the row.
    pub fn text(
        &mut self,
        ui: &mut Ui,
        name: &str,
        current: &str,
        width: f32,
        apply: impl FnOnce(&mut Scene, &str) -> Result<(), Refusal>,
    ) -> Option<String> {
        let id = Id::new(("field", name));
        let was_focused = ui.memory(|memory| memory.has_focus(id));
        let escaped = ui.input(|input| input.key_pressed(Key::Escape));
        let draft = self.focus.drafts.remove(&id).filter(|draft| {
            !escaped && (was_focused || draft.error.is_some() && draft.basis == current)
        });
        let mut draft = draft.unwrap_or_else(|| Draft {
            text: current.into(),
            error: None,
            basis: current.into(),
        });

        let edit = TextEdit::singleline(&mut draft.text)
            .id(id)
            .desired_width(width)
            .char_limit(MAX_CHARACTERS + 1);
        let edit = edit.vertical_align(Align::Center).margin(egui::Margin::symmetric(5, 2));
        let mut output =
            edit.text_color_opt(draft.error.as_ref().map(|_| tint(ui, Role::Wrong))).show(ui);
        let response = named(output.response.response.clone(), name);
        if response.gained_focus() {
            output.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(draft.text.chars().count()),
            )));
            output.state.store(ui.ctx(), id);
        }
        if response.changed() {
            draft.error = self
                .scene
                .try_edit(|scene| apply(scene, &draft.text))
                .err()
                .map(|refusal| format!("{name}: {refusal}"));
        }
        if output.galley.size().x > width - 10.0 {
            response.clone().on_hover_text(&draft.text);
        }
        let error = draft.error.clone();
        if response.has_focus() || error.is_some() {
            self.focus.drafts.insert(id, Draft { basis: current.into(), ..draft });
        }
        error
    }

    /// A symbol and three fields. A whole vector may be typed or pasted into any of them.
    pub fn vector(
        &mut self,
        ui: &mut Ui,
        (name, tex, role): (&str, &str, Role),
        place: impl Fn(&mut Scene) -> Option<&mut VectorEntry>,
    ) {
        let Some(vector) = place(self.scene).cloned() else { return };
        let mut errors = Vec::new();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            formula::symbol(ui, tex, role, SYMBOL_WIDTH);
            // Dragged numbers fit equal columns. Only a longer text takes room from its neighbours.
            let lengths = vector.map(|entry| entry.text().chars().count().min(16) as f32).0;
            let least = if lengths.iter().any(|length| *length > 7.0) { 3.5 } else { 7.0 };
            let shares = lengths.map(|length| length.max(least));
            let widths = shares.map(|share| {
                ((ui.available_width() - 8.0) * share / shares.iter().sum::<f32>()).max(20.0)
            });
            for (axis, letter) in ["x", "y", "z"].into_iter().enumerate() {
                errors.extend(self.text(
                    ui,
                    &format!("{name} {letter}"),
                    vector[axis].text(),
                    widths[axis],
                    |scene, text| {
                        place(scene)
                            .map_or(Ok(()), |vector| Ok(read_component(vector, axis, text)?))
                    },
                ));
            }
        });
        show_errors(ui, errors);
    }
}

pub fn show_errors(ui: &mut Ui, errors: impl IntoIterator<Item = String>) {
    for error in errors {
        ui.label(RichText::new(error).small().color(tint(ui, Role::Wrong)));
    }
}

fn read_component(vector: &mut VectorEntry, axis: usize, text: &str) -> Result<(), NotationError> {
    match (text.parse::<Entry>(), VectorEntry::parse(text)) {
        (Ok(entry), _) => vector.0[axis] = entry,
        (_, Ok(whole)) => *vector = whole,
        // `1,5` is more likely a decimal comma than most of a vector.
        (Err(as_number), Err(as_vector)) => {
            let is_one_number = matches!(as_vector.fault, Fault::ComponentCount(..2))
                || matches!(
                    (&as_number.fault, &as_vector.fault),
                    (Fault::Ambiguous(_), Fault::ComponentCount(2))
                );
            return Err(if is_one_number { as_number } else { as_vector });
        }
    }
    Ok(())
}

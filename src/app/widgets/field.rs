//! Text fields for an object's numbers. While the text is invalid, the object is as it was before
//! the typing began.

use bevy_egui::egui::{self, Align, FontId, Id, Key, RichText, TextStyle, Ui};

use super::{Focus, aside, formula, named, tint};
use crate::{
    notation::{AXES, Entry, Fault, MAX_CHARACTERS, Name, NotationError, VectorEntry, binding},
    scene::{Input, Refusal},
    style::palette::Role,
};

/// The width of the column that holds an input's symbol.
const SYMBOL_WIDTH: f32 = 24.0;
const MARGIN: f32 = 5.0;

/// What a field has to say about its text: how it was read, or why it was refused.
pub type Feedback = Result<Vec<String>, String>;

/// Text that is being typed, or that was left invalid.
pub struct Draft {
    text: String,
    feedback: Feedback,
    /// The object when the typing began. Each keystroke starts again from here.
    before: Input,
    /// The object as this field left it. If it has moved on, the draft is stale.
    after: Input,
}

/// The fields of one object in one frame.
pub struct Fields<'a> {
    pub focus: &'a mut Focus,
    pub input: &'a mut Input,
    /// The names that their numbers may use.
    pub names: &'a [&'a Name],
    /// Tells these fields from another object's.
    pub salt: Id,
}

impl Fields<'_> {
    /// One field. `apply` gives its remarks on the text. The caller shows the feedback under the row.
    pub fn text(
        &mut self,
        ui: &mut Ui,
        name: &str,
        current: &str,
        width: f32,
        apply: impl Fn(&mut Input, &str) -> Result<Vec<String>, Refusal>,
    ) -> Feedback {
        let id = self.salt.with(name);
        let was_focused = ui.memory(|memory| memory.has_focus(id));
        let mut draft = self.focus.drafts.remove(&id).filter(|draft| draft.after == *self.input);
        if let Some(cancelled) = draft.take_if(|_| ui.input(|input| input.key_pressed(Key::Escape)))
        {
            *self.input = cancelled.before;
        }
        // A polygon has many fields and is slow to copy, so only typing takes a copy.
        let (mut text, mut feedback, mut before) = match draft {
            Some(draft) => (draft.text, draft.feedback, Some(draft.before)),
            None => (binding::unmarked(current).into(), Ok(Vec::new()), None),
        };

        let edit = super::one_line(ui, &mut text)
            .id(id)
            .desired_width(width)
            .char_limit(MAX_CHARACTERS + 1);
        let edit = edit
            .vertical_align(Align::Center)
            .margin(egui::Margin::symmetric(MARGIN as i8, super::field_margin(ui).top));
        let output = edit.text_color_opt(feedback.is_err().then(|| tint(ui, Role::Wrong))).show(ui);
        let response = named(output.response.response.clone(), name);
        if response.gained_focus() || super::entered(&response) && feedback.is_ok() {
            super::select(ui.ctx(), id, [0, text.chars().count()]);
        }
        if response.changed() {
            let before = before.get_or_insert_with(|| self.input.clone());
            let read = |text: &str| {
                let mut edited = before.clone();
                let remarks = apply(&mut edited, text)?;
                edited.validate().map(|()| (edited, remarks))
            };
            // In x = 1 + t, the letter is the line's own even if a slider has it too.
            let applied = read(&binding::marked(&text, self.names))
                .or_else(|refusal| read(&binding::without_marks(&text)).map_err(|_| refusal));
            (*self.input, feedback) = match applied {
                Ok((edited, remarks)) => {
                    (edited, Ok(remarks.iter().map(|own| binding::unmarked(own).into()).collect()))
                }
                Err(refusal) => {
                    (before.clone(), Err(binding::unmarked(&format!("{name}: {refusal}")).into()))
                }
            };
        }
        if output.galley.size().x > width - 2.0 * MARGIN + 1.0 {
            mark_as_cut_short(ui, &response.clone().on_hover_text(&text));
        }
        if response.has_focus() && (self.focus.is_mid_edit || response.changed())
            || feedback.is_err()
        {
            let (before, after) =
                (before.unwrap_or_else(|| self.input.clone()), self.input.clone());
            self.focus.drafts.insert(id, Draft { text, feedback: feedback.clone(), before, after });
        } else {
            self.focus.finished_typing |= (was_focused || response.lost_focus())
                && before.is_some_and(|before| before != *self.input);
        }
        feedback
    }

    /// A symbol and three fields. A whole vector may be typed or pasted into any of them.
    pub fn vector(
        &mut self,
        ui: &mut Ui,
        (name, tex, role): (&str, &str, Role),
        place: impl Fn(&mut Input) -> Option<&mut VectorEntry>,
    ) {
        let Some(vector) = place(self.input).cloned() else { return };
        let mut feedback = Vec::new();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
            formula::symbol(ui, tex, role, SYMBOL_WIDTH);
            let room = ui.available_width();
            let columns = columns(ui, &vector, room - 8.0);
            let mut row = |ui: &mut Ui| {
                for (axis, letter) in AXES.into_iter().enumerate() {
                    let width = columns.map_or(room, |widths| widths[axis]);
                    feedback.push(self.text(
                        ui,
                        &format!("{name} {letter}"),
                        vector[axis].text(),
                        width,
                        |input, text| {
                            place(input)
                                .map_or(Ok(Vec::new()), |vector| read_component(vector, axis, text))
                        },
                    ));
                }
            };
            // Numbers too long to stand side by side are set as a column vector.
            if columns.is_some() { row(ui) } else { drop(ui.vertical(row)) }
        });
        feedback.into_iter().for_each(|feedback| show_feedback(ui, feedback));
    }
}

/// The widths of three fields that show their whole texts, in smaller type if need be.
fn columns(ui: &mut Ui, vector: &VectorEntry, room: f32) -> Option<[f32; 3]> {
    let usual = TextStyle::Body.resolve(ui.style()).size;
    [usual, 0.82 * usual].into_iter().find_map(|size| {
        let font = FontId::proportional(size);
        let measure = |entry: &Entry| {
            ui.painter()
                .layout_no_wrap(
                    binding::unmarked(entry.text()).into(),
                    font.clone(),
                    egui::Color32::PLACEHOLDER,
                )
                .size()
                .x
        };
        let needs = vector.map(|entry| measure(entry) + 2.0 * MARGIN).0;
        // Dragged numbers fit equal columns. Only a longer text takes room from its neighbours.
        let spare = (room - needs.iter().sum::<f32>()) / 3.0;
        let widths = if needs.iter().all(|need| *need <= room / 3.0) {
            [room / 3.0; 3]
        } else {
            needs.map(|need| need + spare)
        };
        (spare >= 0.0).then(|| {
            ui.style_mut().override_font_id = Some(font);
            widths
        })
    })
}

/// Without this, a number that is cut off would pass for a shorter one.
fn mark_as_cut_short(ui: &Ui, field: &egui::Response) {
    if !field.has_focus() {
        let end = field.rect.with_min_x(field.rect.right() - 18.0);
        ui.painter().rect_filled(end, 4, ui.visuals().text_edit_bg_color());
        ui.painter().text(
            end.center(),
            egui::Align2::CENTER_CENTER,
            "…",
            TextStyle::Body.resolve(ui.style()),
            tint(ui, Role::Ink),
        );
    }
}

pub fn show_feedback(ui: &mut Ui, feedback: Feedback) {
    match feedback {
        Ok(remarks) => remarks.into_iter().for_each(|remark| drop(aside(ui, remark))),
        Err(error) => show_error(ui, error),
    }
}

pub fn show_error(ui: &mut Ui, error: impl Into<String>) {
    ui.label(RichText::new(super::with_quotes(&error.into())).small().color(tint(ui, Role::Wrong)));
}

fn read_component(
    vector: &mut VectorEntry,
    axis: usize,
    text: &str,
) -> Result<Vec<String>, Refusal> {
    if VectorEntry::may_be_one_number(text) {
        return Err(Refusal::Impossible(
            "write a number without thousands separators, or a whole vector in brackets",
        ));
    }
    match (Entry::read_unlabelled(text), VectorEntry::read(text)) {
        (Ok(number), _) => {
            vector.0[axis] = number.value;
            Ok(number.remarks)
        }
        (_, Ok(whole)) => {
            *vector = whole.value;
            Ok(whole.remarks)
        }
        (Err(as_number), Err(NotationError { fault: Fault::ComponentCount(..2), .. })) => {
            Err(as_number.into())
        }
        (_, Err(as_vector)) => Err(as_vector.into()),
    }
}

//! The scene's title and notes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, RichText, TextEdit, TextStyle, Ui, text::LayoutJob};

use crate::{
    app::{notice::Notice, objects::Caption, widgets},
    style::palette::Role,
};

/// The most characters that the window edits or shows.
const LONGEST: usize = 20_000;

fn start(text: &str, most: usize) -> String {
    let start: String = text.trim().chars().take(most).collect();
    if start.len() < text.trim().len() { start + "…" } else { start }
}

/// The list's own height would not do, since the entry line's preview takes from it.
fn panel_height(ui: &Ui) -> f32 {
    let panel = ui.stack().iter().find(|parent| parent.is_panel_ui());
    panel.map_or(ui.clip_rect(), |panel| panel.max_rect).height()
}

/// Long notes are folded, so that they do not push the objects off the panel.
pub fn show(InMut(ui): InMut<Ui>, caption: Res<Caption>, mut is_unfolded: Local<bool>) {
    let (title, notes) = (start(&caption.title, 200), start(&caption.notes, LONGEST));
    if !title.is_empty() {
        widgets::heading(ui, &title);
    }
    if !notes.is_empty() {
        let font = TextStyle::Body.resolve(ui.style());
        let mut job =
            LayoutJob::simple(notes, font, widgets::tint(ui, Role::Ink), ui.available_width());
        let most_rows = ((panel_height(ui) - 440.0) / 19.0).clamp(3.0, 14.0) as usize;
        job.wrap.max_rows = if *is_unfolded { usize::MAX } else { most_rows };
        let galley = ui.painter().layout_job(job);
        let can_fold = galley.elided || galley.rows.len() > most_rows;
        ui.add(Label::new(galley).show_tooltip_when_elided(false));
        let verb =
            RichText::new(if *is_unfolded { "Show less" } else { "Show all the notes" }).small();
        *is_unfolded ^= can_fold
            && ui.add(egui::Link::new(verb.color(widgets::tint(ui, Role::Plane)))).clicked();
    }
    if !(title.is_empty() && caption.notes.trim().is_empty()) {
        ui.separator();
    }
}

pub fn edit(InMut(ui): InMut<Ui>, mut caption: ResMut<Caption>, mut notice: ResMut<Notice>) {
    let mut edited = caption.clone();
    for (name, text, rows) in [("Title", &mut edited.title, 1), ("Notes", &mut edited.notes, 4)] {
        if text.chars().nth(LONGEST).is_some() {
            widgets::aside(ui, format!("{name}: too long to edit here. Use a text editor."));
            continue;
        }
        let mut draft = text.to_string();
        let edit = if rows == 1 {
            widgets::one_line(ui, &mut draft)
        } else {
            TextEdit::multiline(&mut draft).desired_rows(rows)
        };
        let edit = edit.hint_text(name).char_limit(LONGEST + 1).desired_width(f32::INFINITY);
        match widgets::text_field(ui, name, edit).changed() {
            true if draft.chars().nth(LONGEST).is_some() => {
                notice.warn(format!("Not changed: the window edits up to {LONGEST} characters. A text editor takes more."))
            }
            true => *text = draft.into(),
            false => {}
        }
    }
    caption.set_if_neq(edited);
}

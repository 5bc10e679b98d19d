//! Each selected line and plane in all its usual forms, with its intercepts.

use bevy::prelude::*;
use bevy_egui::egui::{self, CollapsingHeader, Label, Sense, Ui};

use crate::{
    app::{
        answers::Answers,
        notice::Notice,
        widgets::{self, readable},
    },
    notation::forms,
    solution::pair::Member,
    value::{Notation, Value},
};

/// The width of the column of the forms' names.
const NAME_WIDTH: f32 = 104.0;

pub fn show(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut notice: ResMut<Notice>) {
    let members = &answers.pairing.members;
    for member in members.iter().filter(|member| member.axis().is_some()) {
        let is_alone = members.len() == 1;
        let header =
            CollapsingHeader::new(widgets::strong(format!("{} in every form", member.name)));
        header
            .id_salt((member.id, is_alone))
            .default_open(is_alone)
            .show_unindented(ui, |ui| list(ui, member, &mut notice));
    }
    if let [alone] = &members[..] {
        widgets::aside(
            ui,
            format!("Type another point, line or plane to set against {}.", alone.name),
        );
    }
}

fn list(ui: &mut Ui, member: &Member, notice: &mut Notice) {
    if member.is_rounded() {
        ui.label(readable(
            &Value::from(member.flat.clone())
                .printed(Notation { is_rounded: true, has_decimals: false })
                .text(),
        ));
        widgets::aside(ui, "It has a rounded input, and so no exact forms.");
        return;
    }
    for (title, rows) in [
        (None, forms::of(&member.flat)),
        (Some("Where it meets the"), forms::intercepts(&member.flat)),
    ] {
        title.into_iter().for_each(|title| drop(ui.label(title)));
        for (name, text) in rows {
            ui.horizontal_top(|ui| {
                let left = ui.cursor().left();
                widgets::aside(ui, name);
                ui.add_space((left + NAME_WIDTH - ui.cursor().left()).max(0.0));
                let shown: String = readable(&text).chars().take(400).collect();
                let label = Label::new(shown.replace('\u{a0}', " "))
                    .wrap()
                    .selectable(false)
                    .sense(Sense::click());
                if ui
                    .add(label)
                    .on_hover_text("Click to copy")
                    .on_hover_cursor(egui::CursorIcon::Copy)
                    .clicked()
                {
                    ui.ctx().copy_text(text);
                    notice.tell("Copied.");
                }
            });
        }
    }
}

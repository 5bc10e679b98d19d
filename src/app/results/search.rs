//! What `solve` or `cases` has found. A click on a value puts the figure there.

use bevy_egui::egui::{Button, RichText, Ui};

use super::{Working, row::breakable};
use crate::{
    app::{
        command::Command,
        widgets::{self, readable},
    },
    scene::Id,
    style::palette::Role,
    value::{Extent, Setting, Solved},
};

pub fn show(ui: &mut Ui, working: &mut Working, line: Id, solved: &Solved) {
    let colour = widgets::tint(ui, Role::Closest);
    if solved.extent != Extent::Cases && (solved.extent != Extent::Only || solved.at.is_empty()) {
        ui.label(
            RichText::new(breakable(&solved.text(Setting::briefly_stated)))
                .size(16.0)
                .color(colour),
        );
    }
    for (place, case) in solved.at.iter().enumerate() {
        ui.horizontal_wrapped(|ui| {
            let (text, is_here) = (
                solved.equalities(case, Setting::stated),
                working.answers.scene.is_at_case(solved, case),
            );
            let button = Button::new(RichText::new(breakable(&text)).size(15.0).color(colour))
                .selected(is_here)
                .frame_when_inactive(true);
            let button = widgets::named(ui.add(button.wrap()), &format!("Set {text}"))
                .on_hover_text("Put the figure there");
            working.send.write_batch(button.clicked().then_some(Command::SetToCase(line, place)));
            if solved.extent == Extent::Cases {
                ui.label(readable(&case.nature.phrase));
            }
        });
    }
    for (values, nature) in
        solved.stretches().into_iter().filter(|_| solved.extent == Extent::Cases)
    {
        ui.label(readable(&format!("For {values}: {}", nature.phrase)));
    }
    ui.add_space(4.0);
}

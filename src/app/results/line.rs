//! The line of the list that is shown: its value, and its own working.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

use super::{Working, row};
use crate::{
    app::{
        answers::Answers,
        command::Command,
        widgets::{self, readable},
    },
    style::palette::Role,
};

/// Gives whether its answer is kept back.
pub fn show(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut working: Working) -> bool {
    let Some(object) = answers.shown() else { return false };
    let (scene, is_hidden) = (&answers.scene, object.hides_answer() || !working.viewer.answers);
    let steps = if is_hidden { &[] } else { &answers.steps[..] };
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let close = widgets::named(ui.add(widgets::small_button(ui, "×")), "Close this line");
            working.send.write_batch(
                close
                    .on_hover_text("Work two objects against each other instead")
                    .clicked()
                    .then_some(Command::CloseLine),
            );
            if let Some(own) = steps.last() {
                row::copy_icon(ui, "this line", |ui| {
                    row::copy_value(ui, own);
                    row::copy_steps(ui, "its steps", || scene.answered_working_of(object));
                    ui.separator();
                    row::copy_steps(ui, "the whole solution", || scene.whole_working());
                });
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.add(
                    egui::Label::new(
                        widgets::strong(readable(&object.line()).replace('\u{a0}', " ")).size(16.0),
                    )
                    .wrap(),
                )
            });
        });
    });
    if is_hidden {
        ui.horizontal_wrapped(|ui| {
            ui.label("The answer is hidden.");
            let command = if working.viewer.answers {
                Command::ToggleAnswerOf(object.id)
            } else {
                Command::ToggleAnswers
            };
            working.send.write_batch(ui.button("Show it").clicked().then_some(command));
        });
        return true;
    }
    let Some(own) = steps.last() else {
        widgets::callout(ui, Role::Muted, &widgets::prose(&object.answer()));
        return false;
    };
    match object.value().reason() {
        Some(reason) => widgets::callout(ui, Role::Muted, &widgets::prose(reason)),
        None => {
            let printed = own.printed();
            let value = RichText::new(row::breakable(&printed.text()))
                .size(16.0)
                .color(widgets::tint(ui, own.result_role()));
            let label = ui.add(egui::Label::new(value).wrap());
            ui.ctx().accesskit_node_builder(label.id, |node| {
                node.set_live(egui::accesskit::Live::Polite)
            });
            if printed.exact.is_none() {
                row::long_exact_form(ui, own);
            }
        }
    }
    let derivations: Vec<_> = steps
        .iter()
        .filter_map(|step| step.working())
        .filter(|working| !working.lines.is_empty() || object.value().reason().is_none())
        .collect();
    for derivation in &derivations {
        ui.add_space(2.0);
        if derivations.len() > 1 {
            ui.label(widgets::strong(readable(&derivation.heading)));
        }
        working.show(ui, derivation, usize::MAX);
    }
    false
}

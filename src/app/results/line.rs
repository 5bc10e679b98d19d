//! The line of the list that is shown: its value, and its own working.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

use super::{Working, make, row, search};
use crate::{
    app::{
        answers::Answers,
        command::Command,
        pointer::Pointer,
        widgets::{self, readable},
    },
    scene::{General, Id, Object, Scene},
    solution::describe::listed,
    style::palette::Role,
    value::Value,
};

/// Gives whether its answer is kept back.
pub fn show(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    pointer: Res<Pointer>,
    mut working: Working,
    mut general: Local<General>,
) -> bool {
    let Some(object) = answers.shown() else { return false };
    let (scene, is_hidden) =
        (&answers.scene, answers.scene.keeps_back(object, working.viewer.answers));
    let steps = if is_hidden { &[] } else { &answers.steps[..] };
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            // The pair's answers would give a hidden one away.
            if !object.hides_answer() {
                let close =
                    widgets::named(ui.add(widgets::small_button(ui, "×")), "Close this line");
                working.send.write_batch(
                    close
                        .on_hover_text("Work two objects against each other instead")
                        .clicked()
                        .then_some(Command::CloseLine),
                );
            }
            if let Some(own) = steps.last() {
                row::copy_icon(ui, "this line", |ui| {
                    row::copy_value(ui, own);
                    row::copy_steps(ui, "its steps", working.has_columns(), || {
                        scene.answered_working_of(object)
                    });
                    ui.separator();
                    row::copy_steps(ui, "the whole solution", working.has_columns(), || {
                        scene.whole_working()
                    });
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
            let (label, command) = if working.viewer.answers {
                ("Show it", Command::ToggleAnswerOf(object.id))
            } else {
                ("Show all answers", Command::ToggleAnswers)
            };
            working.send.write_batch(ui.button(label).clicked().then_some(command));
        });
        return true;
    }
    let Some(own) = steps.last() else {
        widgets::callout(ui, Role::Muted, &widgets::prose(&object.answer()));
        return false;
    };
    if object.shape.searched.is_none() {
        sliders_behind(ui, scene, &[object.id]);
    }
    match object.value().reason() {
        Some(reason) => {
            let lacking = scene
                .with_ancestors(&[object.id])
                .into_iter()
                .filter(|other| other.id != object.id && !other.hides_answer());
            let cause = lacking.filter_map(|other| other.value().reason()).take(1);
            let words: Vec<_> = [reason].into_iter().chain(cause).collect();
            widgets::callout(ui, Role::Muted, &widgets::prose(&words.join(" ")));
        }
        None if let Value::Solved(solved) = object.value() => {
            search::show(ui, &mut working, object.id, solved)
        }
        None => {
            let printed = own.printed();
            let value = RichText::new(row::breakable(&own.answer()))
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
    *general = std::mem::take(&mut *general).renewed(scene, object);
    if let Some((letters, formula)) = general.text(scene, object) {
        ui.label(readable(&format!("In terms of {letters}:  {formula}")));
    }
    if object.value().is_body()
        || matches!(object.value(), Value::Points(_))
        || answers.cut().is_some()
    {
        make::of_body(ui, &answers, pointer.facet, &mut working.send);
    }
    let mut derivations = scene.worked(object, steps);
    derivations.retain(|working| !working.lines.is_empty() || object.value().reason().is_none());
    for derivation in &derivations {
        ui.add_space(2.0);
        if derivations.len() > 1 {
            ui.label(widgets::strong(readable(&derivation.heading)));
        }
        working.show(ui, derivation, usize::MAX);
    }
    false
}

/// `With k = 1`, above answers that hang on that.
pub fn sliders_behind(ui: &mut Ui, scene: &Scene, ids: &[Id]) {
    let stated = |slider: &Object| {
        Some(
            format!("{} = {}", slider.name, slider.slider()?.text)
                .replace("= ≈", "≈ ")
                .replace("= -≈", "≈ -"),
        )
    };
    let values: Vec<_> = scene.sliders_behind(ids).into_iter().take(6).filter_map(stated).collect();
    if !values.is_empty() {
        widgets::aside(ui, readable(&format!("With {}", listed(&values))));
    }
}

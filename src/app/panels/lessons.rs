//! Choosing a lesson, and walking through it.

use bevy_egui::egui::{Align, Button, Layout, RichText, TextStyle, Ui, accesskit::Live};

use super::{Desk, controls};
use crate::{
    app::{
        lab::Activity,
        widgets::{self, formula},
    },
    style::palette::Role,
    teach::lessons::{LESSONS, Step},
};

pub fn menu(ui: &mut Ui, desk: &mut Desk) {
    widgets::aside(
        ui,
        "Each builds one idea in 3D, a step at a time. Your own scene waits for you meanwhile.",
    );
    for (index, lesson) in LESSONS.iter().enumerate() {
        ui.add_space(3.0);
        let button = Button::new(widgets::strong(format!("{}   {}", index + 1, lesson.title)))
            .right_text("›");
        let response = ui.add(button.min_size([ui.available_width(), 26.0].into()));
        if widgets::named(response, &lesson.title).clicked() {
            desk.lab.start_lesson(desk.scene, index);
        }
        widgets::aside(ui, &lesson.summary);
    }
}

pub fn step(ui: &mut Ui, desk: &mut Desk) {
    let Activity::Lesson(place) = &desk.lab.activity else { return };
    let (lesson, number, index, step) =
        (place.lesson(), place.lesson_index + 1, place.step_index, place.step());
    widgets::aside(ui, format!("Lesson {number}, step {} of {}", index + 1, lesson.steps.len()));
    widgets::heading(ui, &lesson.title);
    ui.horizontal(|ui| {
        if ui.add_enabled(index > 0, Button::new("Back")).clicked() {
            desk.lab.turn_page(false);
        }
        let (is_last, has_sequel) = (index + 1 == lesson.steps.len(), number < LESSONS.len());
        let onwards =
            widgets::primary_button(ui, if is_last && has_sequel { "Next lesson" } else { "Next" });
        match ui.add_enabled(!is_last || has_sequel, onwards).clicked() {
            true if is_last => desk.lab.start_lesson(desk.scene, number),
            true => desk.lab.turn_page(true),
            false => {}
        }
        if ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Leave"))
            .inner
            .clicked()
        {
            desk.lab.leave_activity(desk.scene);
        }
    });
    ui.separator();
    let applies = words(ui, desk, step, 1.18);
    ui.add_space(6.0);
    step.controls.iter().for_each(|control| controls::lesson_control(ui, desk, *control));
    ui.add_space(4.0);
    if applies {
        ui.scope(|ui| {
            widgets::style::size_text(ui.style_mut(), 1.15);
            formulas(ui, desk, step);
        });
    }
    ui.add_space(4.0);
    ui.separator();
    widgets::aside(
        ui,
        "Drag anything: the words and numbers follow. The arrow keys turn the page.",
    );
    if ui.button("Use a copy of my scene").clicked() {
        desk.lab.teach_own_scene(desk.scene);
    }
}

/// The step's sentences, `emphasis` times the size of body text. Gives whether the step applies.
pub fn words(ui: &mut Ui, desk: &mut Desk, step: &Step, emphasis: f32) -> bool {
    if desk.outcome.is_ok() && desk.solution(ui).is_none() {
        return false;
    }
    match step.words(desk.scene, desk.outcome) {
        Ok(words) => {
            let size = emphasis * TextStyle::Body.resolve(ui.style()).size;
            let label = ui.label(RichText::new(widgets::prose(&words)).size(size));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
            true
        }
        Err(reason) => {
            widgets::callout(ui, Role::Muted, &reason);
            false
        }
    }
}

pub fn formulas(ui: &mut Ui, desk: &mut Desk, step: &Step) {
    if let Some(tex) = step.formula() {
        formula::fixed(
            ui,
            tex,
            &mut formula::Lighting { lit: desk.lit, hovered: &mut desk.lab.hovered_term },
        );
    }
    if let Some(quantity) = step.derive {
        desk.derivation(ui, quantity, usize::MAX);
    }
}

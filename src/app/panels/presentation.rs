//! Presentation mode: the picture, and beside it one step's words and formula, all large.

use bevy_egui::egui::{self, Frame, Margin, Panel, Ui};

use super::{Desk, SMALLEST_SIDE, controls, lessons, practice, scrolled};
use crate::{
    app::{
        lab::{Activity, Tab},
        widgets::{self, style},
    },
    solution::{Quantity, describe},
    teach::lessons::LESSONS,
};

/// How much larger than usual everything is, in a window of this size.
pub fn scale(window: egui::Vec2) -> f32 {
    (window.y / 420.0).min(window.x / 740.0).clamp(1.0, 4.0)
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let window = ui.max_rect().size();
    if !desk.lab.viewer.panels || window.min_elem() < SMALLEST_SIDE {
        return;
    }
    let frame = Frame::new().inner_margin(Margin { left: 22, right: 8, top: 10, bottom: 0 });
    Panel::right("presentation").exact_size(0.38 * window.x).resizable(false).frame(frame).show(
        ui,
        |ui| {
            style::size_text(ui.style_mut(), scale(window));
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 8.0) * scale(window);
            Panel::bottom("keys")
                .frame(Frame::new().inner_margin(Margin::symmetric(0, 6)))
                .show_separator_line(false)
                .show(ui, |ui| {
                    style::size_text(ui.style_mut(), 0.7 * scale(window));
                    widgets::aside(
                        ui,
                        "← → steps   ·   L lessons   ·   H move a point   ·   Esc ends",
                    );
                });
            scrolled(ui, "slide", |ui| slide(ui, desk));
        },
    );
}

fn slide(ui: &mut Ui, desk: &mut Desk) {
    match &desk.lab.activity {
        Activity::Lesson(place) => {
            let step = place.step();
            widgets::aside(
                ui,
                format!(
                    "{}   {}/{}",
                    place.lesson().title,
                    place.step_index + 1,
                    place.lesson().steps.len()
                ),
            );
            let applies = lessons::words(ui, desk, step, 1.1);
            step.controls.iter().for_each(|control| controls::lesson_control(ui, desk, *control));
            if applies {
                lessons::formulas(ui, desk, step);
            }
        }
        Activity::Practice(_) => practice::problem(ui, desk),
        Activity::Exploring if desk.lab.tools.tab == Tab::Lessons => {
            widgets::heading(ui, "Press a number");
            for (index, lesson) in LESSONS.iter().enumerate() {
                if ui
                    .add(
                        egui::Button::new(format!("{}   {}", index + 1, lesson.title))
                            .frame_when_inactive(false)
                            .wrap(),
                    )
                    .clicked()
                {
                    desk.lab.start_lesson(desk.scene, index);
                }
            }
        }
        Activity::Exploring => {
            widgets::heading(ui, &desk.scene.title.chars().take(120).collect::<String>());
            let Some(solution) = desk.solution(ui) else { return };
            let show = desk.lab.viewer.show;
            ui.label(describe::scene(desk.outcome, show));
            desk.derivation(
                ui,
                if show.distance() && solution.query.is_some() {
                    Quantity::Distance
                } else {
                    Quantity::Reflected
                },
                usize::MAX,
            );
        }
    }
}

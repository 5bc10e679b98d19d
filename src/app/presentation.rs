//! Presentation mode: the picture, and beside it one step's words and formula, all large.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Margin, Panel, Ui};

use super::{
    activity::{Activity, Tab},
    command::Command,
    frame::panel,
    lessons::{self, Page},
    objects::Caption,
    practice,
    results::Working,
    widgets::{self, scrolled, style},
};
use crate::{
    solution::{Quantity, describe, pair::Aspect},
    teach::{derivation::derive_pair, lessons::LESSONS},
};

/// How much larger than usual everything is, in a window of this size.
pub fn scale(window: egui::Vec2) -> f32 {
    (window.y / 420.0).min(window.x / 740.0).clamp(1.0, 4.0)
}

pub fn show(ui: &mut Ui, world: &mut World) {
    let window = ui.max_rect().size();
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
            scrolled(ui, "slide", |ui| slide(ui, world));
        },
    );
}

fn slide(ui: &mut Ui, world: &mut World) {
    match world.resource::<State<Activity>>().get() {
        Activity::Lesson => {
            let page = world.resource::<Page>();
            widgets::aside(
                ui,
                format!(
                    "{}   {}/{}",
                    page.lesson().title,
                    page.step_index + 1,
                    page.lesson().steps.len()
                ),
            );
            lessons::step(ui, world, 1.1, 1.0);
        }
        Activity::Practice => practice::show(ui, world),
        Activity::Exploring if *world.resource::<Tab>() == Tab::Lessons => {
            panel(world, ui, lesson_list)
        }
        Activity::Exploring => panel(world, ui, own_scene),
    }
}

fn lesson_list(InMut(ui): InMut<Ui>, mut send: MessageWriter<Command>) {
    widgets::heading(ui, "Press a number");
    for (index, lesson) in LESSONS.iter().enumerate() {
        let button = egui::Button::new(format!("{}   {}", index + 1, lesson.title));
        if ui.add(button.frame_when_inactive(false).wrap()).clicked() {
            send.write(Command::StartLesson(index));
        }
    }
}

fn own_scene(InMut(ui): InMut<Ui>, caption: Res<Caption>, mut working: Working) {
    widgets::heading(ui, &caption.title.chars().take(120).collect::<String>());
    if working.is_open(ui) {
        let show = working.viewer.show;
        ui.label(widgets::readable(&describe::scene(&working.answers, show)));
        if let Some(paired) = working.answers.bookwork() {
            let main = paired.aspects().find(|aspect| *aspect != Aspect::Relation);
            let derivation =
                main.map(|aspect| derive_pair(paired, aspect, &working.answers.letters));
            if let Some(derivation) = derivation {
                working.show(ui, &derivation, usize::MAX);
            }
            return;
        }
        let has_point = working.answers.solution().is_some_and(|solution| solution.query.is_some());
        working.derivation(
            ui,
            if show.distance() && has_point { Quantity::Distance } else { Quantity::Reflected },
            usize::MAX,
        );
    }
}

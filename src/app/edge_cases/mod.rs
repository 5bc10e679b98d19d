//! The Edge cases tab: ways to reach them, floats, wrong formulas and engines.

mod engines;
mod mistakes;
mod pole_plot;
pub mod precision;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    frame::{Present, Presenting, panel},
    menus::Items,
    results::Working,
    settings::Settings,
    view::Viewer,
    widgets,
};
use crate::scene::{Object, Style};

pub fn plugin(app: &mut App) {
    app.add_plugins((mistakes::plugin, precision::plugin)).add_systems(
        Present,
        (mistakes::stage, precision::stage).chain().in_set(Presenting::Ghosts).run_if(is_shown),
    );
}

fn is_shown(
    tab: Res<Tab>,
    activity: Res<State<Activity>>,
    viewer: Res<Viewer>,
    answers: Res<Answers>,
) -> bool {
    *tab == Tab::EdgeCases
        && *activity == Activity::Exploring
        && answers.scene.style == Style::Games
        && viewer.answers
        && !hides_answer(&answers)
}

/// Whether the pair's numbers could give away the answer of the shown line.
fn hides_answer(answers: &Answers) -> bool {
    answers.shown().is_some_and(Object::hides_answer)
}

pub fn show(ui: &mut Ui, world: &mut World) {
    panel(world, ui, ways_in);
    let answers = world.resource::<Answers>();
    if answers.scene.style == Style::School
        || answers.worked.is_none()
        || hides_answer(answers)
        || !panel(world, ui, |InMut(ui): InMut<Ui>, mut working: Working| working.is_open(ui))
    {
        return;
    }
    if !widgets::section(ui, "Precision lens", |ui| panel(world, ui, precision::show)) {
        world.resource_mut::<precision::Precision>().close();
    }
    widgets::section(ui, "Bug beside fix", |ui| panel(world, ui, super::bugs::show));
    let answers = world.resource::<Answers>();
    if !answers.has_ball || answers.subject().is_some_and(|subject| subject.query.is_some()) {
        widgets::section(ui, "Common mistakes", |ui| panel(world, ui, mistakes::show));
    }
    widgets::section(ui, "Take it to an engine", |ui| panel(world, ui, engines::show));
}

fn ways_in(
    InMut(ui): InMut<Ui>,
    mut items: Items,
    mut settings: ResMut<Settings>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
) {
    widgets::heading(ui, "Get there exactly");
    ui.columns(2, |columns| {
        for (index, (command, label)) in items.edge_cases().into_iter().enumerate() {
            items.button(&mut columns[index % 2], command, &label);
        }
    });
    answers
        .bookwork()
        .into_iter()
        .filter(|_| viewer.answers && !hides_answer(&answers))
        .for_each(|paired| drop(ui.label(widgets::strong(widgets::readable(&paired.sentence())))));
    if answers.scene.has_followers() {
        widgets::aside(
            ui,
            "What follows others cannot be moved by itself. Drag what it follows, and it snaps to each case.",
        );
    }
    ui.checkbox(&mut settings.magnet, "Snap to these cases while dragging");
    ui.separator();
}

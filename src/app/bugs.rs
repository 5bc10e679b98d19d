//! The bug beside the fix: a faulty program's path, where it parts, and its line of code.

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Ui};

use super::{
    answers::Answers,
    command::Command,
    frame::{Present, Presenting, Solve, Solving},
    objects::Snapshot,
    stage::Stage,
    view::{Aim, Viewer},
    widgets,
};
use crate::{
    game::bugs::{Trial, description},
    scene::{Bug, gallery},
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tried>()
        .add_observer(obey)
        .add_systems(Solve, run.in_set(Solving::Judge))
        .add_systems(Present, stage.in_set(Presenting::Ghosts));
}

#[derive(Resource, Default)]
pub struct Tried(Option<Trial>);

fn obey(command: On<Command>, mut viewer: ResMut<Viewer>) {
    if let Command::RunWith(bug) = *command {
        viewer.bug = bug;
        viewer.aim(Aim::Reveal);
    }
}

fn run(
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    mut tried: ResMut<Tried>,
) {
    let bug = viewer.bug.filter(|_| answers.verdict.is_none());
    if snapshot.is_changed() || bug != tried.0.as_ref().map(|trial| trial.bug) {
        tried.0 = bug.map(|bug| Trial::of(bug, &snapshot.scene, &answers));
    }
}

fn stage(tried: Res<Tried>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    tried.0.iter().filter(|_| viewer.answers).for_each(|trial| trial.stage(&mut stage.now));
}

/// The choice of a bug, and what it does here.
pub fn show(
    InMut(ui): InMut<Ui>,
    tried: Res<Tried>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    mut send: MessageWriter<Command>,
) {
    let title = |bug: Option<Bug>| bug.map_or("No bug", |bug| description(bug).title);
    let shown = viewer
        .bug
        .map_or("Run it with a bug…".into(), |bug| format!("Bug: {}", description(bug).title));
    let choice =
        ComboBox::from_id_salt("bug").selected_text(shown).width(ui.available_width()).truncate();
    let choice = choice.height(400.0).show_ui(ui, |ui| {
        for bug in [None].into_iter().chain(Bug::all().map(Some)) {
            if ui.selectable_label(bug == viewer.bug, title(bug)).clicked() {
                send.write(Command::RunWith(bug));
            }
        }
    });
    widgets::named(choice.response, "Run it with a bug");
    let Some(trial) = &tried.0 else { return };
    outcome(ui, trial);
    let step = trial
        .stray
        .as_ref()
        .map(|stray| stray.step)
        .filter(|_| answers.ball().is_some_and(|trajectory| trajectory.steps() > 1));
    if let Some(step) = step.filter(|step| ui.button(format!("Go to step {step}")).clicked()) {
        send.write(Command::ScrubTo(step as f64));
    }
    let example = gallery::find(trial.description.example).ok().filter(|_| trial.failure.is_none());
    if let Some(example) = example.filter(|_| ui.button("Open a scene that shows it").clicked()) {
        send.write_batch([Command::OpenExample(example), Command::RunWith(Some(trial.bug))]);
    }
}

/// For a lesson, which chooses the bug itself.
pub fn explain(InMut(ui): InMut<Ui>, tried: Res<Tried>) {
    tried.0.iter().for_each(|trial| outcome(ui, trial));
}

fn outcome(ui: &mut Ui, trial: &Trial) {
    let role = if trial.failure.is_some() { Role::Wrong } else { Role::Muted };
    widgets::callout(ui, role, &widgets::prose(&trial.explanation()));
    widgets::wrong_and_right(ui, trial.description.code);
}

//! The ball's path on the right: its player, its plots and its contacts.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use glam::DVec3;

use super::{
    activity::Activity,
    answers::Answers,
    ball::{self, Ball},
    bugs,
    command::Command,
    frame::{Present, Presenting, panel},
    objects::Select,
    plot::{self, INSTANT},
    results::Working,
    stage::Stage,
    view::{Aim, Viewer},
    widgets::{self, with_minus_signs},
};
use crate::{
    math::{Real, Vector},
    notation::print,
    solution::trajectory::{Trajectory, time_of},
    style::palette::Role,
};

/// The note that has a button.
const PER_SECOND: &str = "looks_per_second";

pub fn plugin(app: &mut App) {
    app.add_systems(
        Present,
        stage.in_set(Presenting::Layers).run_if(in_state(Activity::Exploring)),
    );
}

/// The ball shows its vectors while it is stopped at a contact.
fn stage(answers: Res<Answers>, ball: Res<Ball>, mut stage: ResMut<Stage>) {
    let Some(trajectory) = answers.ball().filter(|_| ball.shown && !ball.playing) else { return };
    let now = ball.time * trajectory.steps() as f64;
    stage.now.contact = trajectory
        .path
        .contacts
        .iter()
        .rposition(|contact| (time_of(contact) - now).abs() < INSTANT);
}

pub fn show(ui: &mut Ui, world: &mut World) {
    let (answers, viewer) = (world.resource::<Answers>(), world.resource::<Viewer>());
    let trajectory = answers.ball().filter(|_| viewer.show.reflection());
    if !viewer.answers || answers.verdict.is_some() || trajectory.is_none() && viewer.bug.is_none()
    {
        return;
    }
    let has_path =
        trajectory.map(|trajectory| ui.label(widgets::strong(trajectory.sentence()))).is_some();
    let astray = trajectory.and_then(Trajectory::step_astray);
    let notes =
        trajectory.filter(|own| own.looks_per_second).map(Trajectory::notes).unwrap_or_default();
    if let Some(hint) = notes.into_iter().find(|note| note.code == PER_SECOND) {
        widgets::callout(ui, Role::Muted, &hint.message);
        if ui.add(widgets::primary_button(ui, "Use dt = 1/60")).clicked() {
            world.write_message(Command::Make("dt = 1/60".into()));
        }
    }
    if let Some(step) = astray.filter(|step| ui.button(format!("See it in step {step}")).clicked())
    {
        world.write_message(Command::ScrubTo(step as f64));
    }
    if has_path {
        panel(world, ui, ball::player);
        panel(world, ui, follow);
    }
    panel(world, ui, bugs::show);
    if has_path {
        panel(world, ui, present_place);
    }
    ui.separator();
}

fn follow(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    stage: Res<Stage>,
    mut ball: ResMut<Ball>,
) {
    let Some(trajectory) = answers.ball() else { return };
    let now = ball.now(&answers);
    let up = viewer.camera.convention.axes()[1];
    let heights =
        trajectory.timeline().into_iter().map(|(time, at)| (time, DVec3::from(at).dot(up)));
    let speeds = trajectory.path.velocities.iter().enumerate();
    let speeds = speeds.map(|(step, v)| (step as f64, DVec3::from(v.to_f64()).length()));
    let strayed = stage.settled.stray.iter().flat_map(|stray| &stray.timeline);
    let strayed: Vec<_> = strayed.map(|(time, at)| (*time, at.dot(up))).collect();
    let contacts: Vec<_> = trajectory.fresh_contacts().into_iter().map(time_of).collect();
    let jump =
        plot::jumps(ui, &mut ball, now, ("step", trajectory.steps()), ("contact", &contacts));
    let (heights, speeds) = (Vec::from_iter(heights), Vec::from_iter(speeds));
    if let Some(time) =
        plot::both(ui, ball.has_large_plots, now, [&heights, &strayed], &speeds).or(jump)
    {
        ball.pause_at(time, &answers);
        ui.ctx().request_repaint();
    }
}

fn present_place(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut ball: ResMut<Ball>,
    mut working: Working,
    mut commands: Commands,
) {
    let Some(trajectory) = answers.ball() else { return };
    let (now, path) = (ball.now(&answers), &trajectory.path);
    let passed = path.contacts.partition_point(|contact| time_of(contact) <= now + INSTANT);
    let stretches = trajectory.stretches();
    let number = stretches.partition_point(|stretch| time_of(&stretch[0]) <= now + INSTANT);
    if let Some((contact, stretch)) = path.contacts[..passed].last().zip(stretches[..number].last())
    {
        ui.horizontal_wrapped(|ui| {
            widgets::heading(
                ui,
                &format!("Contact {number}: {}", trajectory.names(contact).join(" and ")),
            );
            if ui.add(widgets::small_button(ui, "View edge-on")).clicked() {
                ball.pause_at(time_of(contact), &answers);
                commands.trigger(Select::of(trajectory.level.owner(contact.walls[0]).0));
                commands
                    .queue(|world: &mut World| world.resource_mut::<Viewer>().aim(Aim::Contact));
            }
        });
        let k = stated(std::slice::from_ref(&contact.k), trajectory.is_exact_at(contact.step));
        ui.label(format!("in step {}, at k {} {}", contact.step, k.0, k.1));
        let [first, last] = [stretch[0].step, stretch[stretch.len() - 1].step];
        if last > first {
            widgets::aside(ui, format!("It stays on it from step {first} to step {last}."));
        }
        // Working that changed at every bounce could not be read, so it waits for a pause.
        if ball.shown && !ball.playing {
            for derivation in working.of_contact(passed - 1) {
                ui.label(widgets::strong(&derivation.heading));
                working.show(ui, &derivation, usize::MAX);
            }
        } else {
            vector(ui, "v′", &contact.velocity, trajectory.is_exact_at(contact.step));
        }
    }
    let step = (now + INSTANT) as usize;
    ui.horizontal_wrapped(|ui| {
        widgets::heading(
            ui,
            &if step == 0 { "At the start".into() } else { format!("After step {step}") },
        );
        if ui.add(widgets::small_button(ui, "Copy all steps")).clicked() {
            ui.ctx().copy_text(table(trajectory));
        }
    });
    vector(ui, "centre", &path.positions[step], trajectory.is_exact_at(step));
    vector(ui, "v", &path.velocities[step], trajectory.is_exact_at(step));
    trajectory
        .notes()
        .into_iter()
        .filter(|note| note.code != PER_SECOND)
        .for_each(|note| drop(widgets::aside(ui, note.message)));
}

/// `=` and the numbers if these are all their digits, and otherwise `≈`. A log prints decimals, so these are too.
fn stated(numbers: &[Real], is_exact: bool) -> (&'static str, String) {
    let (texts, are_whole): (Vec<_>, Vec<_>) =
        numbers.iter().map(|number| print::significant_and_exact(number, 7)).unzip();
    (
        if is_exact && !are_whole.contains(&false) { "=" } else { "≈" },
        with_minus_signs(&texts.join(", ")),
    )
}

fn vector(ui: &mut Ui, name: &str, vector: &Vector<Real>, is_exact: bool) {
    let (relation, numbers) = stated(&vector.0, is_exact);
    ui.label(format!("{name} {relation} ({numbers})"));
}

/// Every step, as a table that a spreadsheet or the lab itself can read.
fn table(trajectory: &Trajectory) -> String {
    let steps = trajectory.path.positions.iter().zip(&trajectory.path.velocities).enumerate();
    let rows = steps.map(|(step, (at, v))| {
        let numbers = at.0.iter().chain(&v.0).map(|own| print::significant(own, 9));
        format!("{step}\t{}\n", numbers.collect::<Vec<_>>().join("\t"))
    });
    ["frame\tx\ty\tz\tvx\tvy\tvz\n".to_owned()].into_iter().chain(rows).collect()
}

//! The ball's path on the right: its player, its plots and its contacts.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Shape, Stroke, TextStyle, Ui, pos2, vec2};
use glam::DVec3;

use super::{
    activity::Activity,
    answers::Answers,
    ball::{self, Ball},
    bugs,
    command::Command,
    frame::{Present, Presenting, panel},
    objects::Select,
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

/// Two times this close, in steps, are the same moment.
const INSTANT: f64 = 1e-9;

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
    if !viewer.answers || trajectory.is_none() && viewer.bug.is_none() {
        return;
    }
    let has_path =
        trajectory.map(|trajectory| ui.label(widgets::strong(trajectory.sentence()))).is_some();
    let astray = trajectory.and_then(Trajectory::step_astray);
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

/// The time that is shown, in steps. Until it is played, a path is drawn to its end.
fn now(trajectory: &Trajectory, ball: &Ball) -> f64 {
    trajectory.steps() as f64 * if ball.shown { ball.time } else { 1.0 }
}

fn follow(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    stage: Res<Stage>,
    mut ball: ResMut<Ball>,
) {
    let Some(trajectory) = answers.ball() else { return };
    let (steps, now) = (trajectory.steps() as f64, now(trajectory, &ball));
    let up = viewer.camera.convention.axes()[1];
    let heights =
        trajectory.timeline().into_iter().map(|(time, at)| (time, DVec3::from(at).dot(up)));
    let speeds = trajectory.path.velocities.iter().enumerate();
    let speeds = speeds.map(|(step, v)| (step as f64, DVec3::from(v.to_f64()).length()));
    let strayed = stage.settled.stray.iter().flat_map(|stray| &stray.timeline);
    let strayed: Vec<_> = strayed.map(|(time, at)| (*time, at.dot(up))).collect();
    let jump = jumps(ui, trajectory, now);
    ui.add_space(4.0);
    let wanted = ui.columns(2, |columns| {
        [
            jump,
            plot(
                &mut columns[0],
                ("height", Role::Reflected),
                [&heights.collect::<Vec<_>>(), &strayed],
                now,
            ),
            plot(&mut columns[1], ("speed", Role::Ray), [&speeds.collect::<Vec<_>>(), &[]], now),
        ]
    });
    if let Some(time) = wanted.into_iter().flatten().next() {
        (ball.shown, ball.playing, ball.time) = (true, false, time / steps);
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
    let (now, path) = (now(trajectory, &ball), &trajectory.path);
    let passed = path.contacts.partition_point(|contact| time_of(contact) <= now + INSTANT);
    if let Some(contact) = path.contacts[..passed].last() {
        ui.horizontal_wrapped(|ui| {
            widgets::heading(
                ui,
                &format!("Contact {passed}: {}", trajectory.names(contact).join(" and ")),
            );
            if ui.add(widgets::small_button(ui, "View edge-on")).clicked() {
                (ball.shown, ball.playing, ball.time) =
                    (true, false, time_of(contact) / trajectory.steps() as f64);
                commands.trigger(Select::of(trajectory.level.barriers[contact.walls[0]].id));
                commands
                    .queue(|world: &mut World| world.resource_mut::<Viewer>().aim(Aim::Contact));
            }
        });
        let k = stated(std::slice::from_ref(&contact.k), trajectory.is_exact_at(contact.step));
        ui.label(format!("in step {}, at k {} {}", contact.step, k.0, k.1));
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
    widgets::heading(
        ui,
        &if step == 0 { "At the start".into() } else { format!("After step {step}") },
    );
    vector(ui, "centre", &path.positions[step], trajectory.is_exact_at(step));
    vector(ui, "v", &path.velocities[step], trajectory.is_exact_at(step));
    trajectory.notes().into_iter().for_each(|note| drop(widgets::aside(ui, note.message)));
}

/// `=` and the numbers if they are exact and short, and otherwise `≈` and their decimals.
fn stated(numbers: &[Real], is_exact: bool) -> (&'static str, String) {
    let listed = |print: &dyn Fn(&Real) -> String| {
        with_minus_signs(&numbers.iter().map(print).collect::<Vec<_>>().join(", "))
    };
    let is_small = numbers.iter().all(|number| number.small_parts().is_some());
    match (is_exact && is_small).then(|| listed(&print::plain)) {
        Some(exact) if exact.chars().count() <= 10 * numbers.len() => ("=", exact),
        _ => ("≈", listed(&|number| print::significant(number, 5))),
    }
}

fn vector(ui: &mut Ui, name: &str, vector: &Vector<Real>, is_exact: bool) {
    let (relation, numbers) = stated(&vector.0, is_exact);
    ui.label(format!("{name} {relation} ({numbers})"));
}

/// Buttons that go to a neighbouring step or contact, and the time that one of them asks for.
fn jumps(ui: &mut Ui, trajectory: &Trajectory, now: f64) -> Option<f64> {
    let steps: Vec<_> = (0..=trajectory.steps()).map(|step| step as f64).collect();
    let contacts: Vec<_> = trajectory.fresh_contacts().into_iter().map(time_of).collect();
    let mut wanted = None;
    ui.horizontal_wrapped(|ui| {
        for (noun, times) in [("step", steps), ("contact", contacts)] {
            let before = times.iter().copied().rfind(|time| *time < now - INSTANT);
            let after = times.iter().copied().find(|time| *time > now + INSTANT);
            for (label, way, time) in
                [(format!("‹ {noun}"), "Previous", before), (format!("{noun} ›"), "Next", after)]
            {
                let button = ui.add_enabled(time.is_some(), widgets::small_button(ui, label));
                if widgets::named(button, &format!("{way} {noun}")).clicked() {
                    wanted = time;
                }
            }
        }
    });
    wanted
}

/// A value against the step, and under it what a bug makes of it. Pressing on it gives the time there.
fn plot(
    ui: &mut Ui,
    (name, role): (&str, Role),
    [points, wrong]: [&[(f64, f64)]; 2],
    now: f64,
) -> Option<f64> {
    let end = points.last()?.0;
    let values = || points.iter().map(|(_, value)| *value);
    let (low, high) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
    // A finger taps it, and scrolls the panel by a swipe.
    let is_touched = widgets::style::is_for_fingers(ui.style());
    let sense = if is_touched { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 58.0), sense);
    let response = widgets::named(response, &format!("Plot of {name} against the step"));
    let frame = area.with_min_y(area.top() + 18.0).shrink(2.0);
    let place = |(time, value): (f64, f64)| {
        let share = if high > low { (value - low) / (high - low) } else { 0.0 };
        pos2(
            frame.left() + frame.width() * (time / end) as f32,
            frame.bottom() - frame.height() * share as f32,
        )
    };
    let (painter, muted) = (ui.painter(), widgets::tint(ui, Role::Muted));
    let [from, to] = [low, high].map(|value| with_minus_signs(&print::significant_float(value, 3)));
    let font = TextStyle::Small.resolve(ui.style());
    painter.text(area.left_top(), Align2::LEFT_TOP, format!("{name}, {from} to {to}"), font, muted);
    painter.hline(
        frame.x_range(),
        place((0.0, 0.0)).y,
        Stroke::new(1.0_f32, muted.gamma_multiply(0.5)),
    );
    for (points, role) in [(wrong, Role::Wrong), (points, role)] {
        let mut line: Vec<_> =
            points.iter().copied().map(place).take_while(|at| at.y.abs() < 1e6).collect();
        line.dedup_by(|next, last| next.distance(*last) < 0.5);
        let stroke =
            Stroke::new(if role == Role::Wrong { 1.0_f32 } else { 1.5 }, widgets::tint(ui, role));
        // egui trims the ends of a level segment, and a very short one would vanish.
        let segments = line.windows(2).map(|pair| Shape::line(pair.to_vec(), stroke));
        painter.with_clip_rect(frame.expand(2.0).intersect(ui.clip_rect())).extend(segments);
    }
    painter.vline(place((now, 0.0)).x, frame.y_range(), Stroke::new(1.0_f32, muted));
    let pressed = response.interact_pointer_pos().filter(|_| !is_touched || response.clicked())?;
    Some(f64::from((pressed.x - frame.left()) / frame.width()).clamp(0.0, 1.0) * end)
}

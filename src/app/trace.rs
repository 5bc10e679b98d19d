//! The verdict on a game's log: its first wrong frame, the cause, and the frames round it.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};

use super::{
    answers::Answers,
    ball::{self, Ball},
    command::Command,
    frame::panel,
    host::Place,
    plot,
    view::{Aim, Viewer},
    widgets::{self, with_minus_signs},
};
use crate::{
    game::trace::{Fault, Verdict},
    solution::describe::counted,
    style::palette::Role,
};

/// The plots show so many frames at a time.
const PAGE: usize = 1000;
const MOST_LISTED: usize = 50;

pub fn show(ui: &mut Ui, world: &mut World) {
    panel(world, ui, missing);
    if world.resource::<Answers>().verdict.is_some() && world.resource::<Viewer>().answers {
        panel(world, ui, verdict);
        ui.separator();
        panel(world, ui, ball::player);
        panel(world, ui, frames);
        panel(world, ui, rest);
        ui.separator();
    }
}

fn missing(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut send: MessageWriter<Command>) {
    for lack in answers.scene.attachments().filter_map(|own| own.lack()) {
        widgets::callout(ui, Role::Wrong, &lack);
        if ui.button("Find it…").clicked() {
            send.write(Command::OpenLogOrMesh);
        }
    }
    if answers.scene.log().is_some() && answers.scene.ray().is_none() {
        widgets::callout(
            ui,
            Role::Muted,
            "A log is judged with a ray's radius, gravity and dt. Add a ray.",
        );
    }
}

/// The fault that the shown frame is in, or else the first.
fn shown(verdict: &Verdict, now: f64, is_playing: bool) -> Option<&Fault> {
    verdict.fault_at(now.round() as usize).filter(|_| !is_playing).or(verdict.faults.first())
}

fn verdict(
    InMut(ui): InMut<Ui>,
    (answers, place): (Res<Answers>, Res<Place>),
    (mut ball, mut viewer): (ResMut<Ball>, ResMut<Viewer>),
    mut send: MessageWriter<Command>,
) {
    let Some(verdict) = &answers.verdict else { return };
    if verdict.lacks_walls() {
        ui.label(widgets::strong(verdict.sentence()));
        ui.label("Type the ball's radius, such as radius = 0.25, and then the game's walls, such as floor: y = 0. A box or an OBJ mesh will do for them too.");
        if ui.add(widgets::primary_button(ui, Command::AddBox.label())).clicked() {
            send.write(Command::AddBox);
        }
        return;
    }
    let fault = shown(verdict, ball.now(&answers), ball.playing);
    match fault {
        None => widgets::callout(ui, Role::Ray, &verdict.sentence()),
        Some(fault) => {
            ui.label(widgets::strong(verdict.sentence()));
            let role = if verdict.lacks_dt() { Role::Muted } else { Role::Wrong };
            widgets::callout(ui, role, &widgets::prose(&verdict.message(fault)));
        }
    }
    if let Some((why, code)) = fault.and_then(|fault| verdict.advice(fault)) {
        ui.label(widgets::prose(why));
        widgets::wrong_and_right(ui, code);
    }
    verdict.doubt_about_radius().into_iter().for_each(|doubt| drop(ui.label(doubt)));
    ui.horizontal_wrapped(|ui| {
        if let Some((radius, _)) =
            verdict.radius.filter(|(radius, _)| ui.button(format!("Use radius {radius}")).clicked())
        {
            send.write(Command::Make(format!("radius = {radius}")));
            ball.rewind();
        }
        if let Some(settings) = &verdict.settings {
            if ui.add(widgets::primary_button(ui, "Use the log's numbers")).clicked() {
                send.write(Command::Make(format!(
                    "dt = {}\ngravity = {}",
                    settings.dt.as_deref().unwrap_or("1"),
                    settings.gravity
                )));
                ball.rewind();
            }
        } else if let Some(fault) =
            fault.filter(|_| ui.add(widgets::primary_button(ui, "View it edge-on")).clicked())
        {
            ball.pause_at(fault.frames[0] as f64, &answers);
            viewer.aim(Aim::Contact);
        }
        let file =
            answers.scene.attachments().find(|own| own.log().is_some()).and_then(|own| own.path());
        let file = file.filter(|path| path.is_absolute() && !place.is_browser);
        if let Some(path) = file.filter(|_| ui.button("Read the log again").clicked()) {
            send.write(Command::OpenPath(path.into()));
        }
    });
}

fn frames(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    mut ball: ResMut<Ball>,
) {
    let Some(verdict) = &answers.verdict else { return };
    let (all, now, up) =
        (&verdict.log.frames, ball.now(&answers), viewer.camera.convention.axes()[1]);
    let (frame, faults) = (
        now.round() as usize,
        Vec::from_iter(verdict.faults.iter().map(|own| own.frames[0] as f64)),
    );
    let jump = plot::jumps(ui, &mut ball, now, ("frame", all.len() - 1), ("fault", &faults));
    let start = (frame / PAGE * PAGE).min(all.len().saturating_sub(PAGE));
    let heights: Vec<_> =
        verdict.places(start..start + PAGE).map(|(time, at)| (time, at.dot(up))).collect();
    let speed = |place: usize| {
        let pace =
            || (all[place].position - all[place.max(1) - 1].position) / verdict.level.ball.dt;
        Some((place as f64, all[place].velocity.unwrap_or_else(pace).length()))
            .filter(|own| own.1 < 1e30)
    };
    let speeds: Vec<_> = (start..all.len().min(start + PAGE)).filter_map(speed).collect();
    let pressed = plot::both(ui, ball.has_large_plots, now, [&heights, &[]], &speeds);
    if let Some(time) = pressed.map(f64::round).or(jump) {
        ball.pause_at(time, &answers);
        ui.ctx().request_repaint();
    }
    for own in &all[frame.saturating_sub(1)..=frame] {
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::strong(format!("Frame {}", own.number)));
            widgets::aside(ui, format!("on line {}", own.line));
        });
        for (name, numbers) in ["centre", "v"].into_iter().zip(own.vectors()) {
            numbers.into_iter().for_each(|numbers| {
                drop(ui.label(format!("{name} = {}", with_minus_signs(&numbers))))
            });
        }
    }
}

/// The later faults, the notes, and the lines that are no frames.
fn rest(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut ball: ResMut<Ball>) {
    let Some(verdict) = &answers.verdict else { return };
    if let [_, later @ ..] = &verdict.faults[..]
        && !later.is_empty()
    {
        widgets::section(ui, &counted(later.len(), "later fault"), |ui| {
            for fault in later.iter().take(MOST_LISTED) {
                let message = RichText::new(widgets::prose(&verdict.message(fault))).small();
                if ui
                    .add(bevy_egui::egui::Button::new(message).frame_when_inactive(false).wrap())
                    .clicked()
                {
                    ball.pause_at(fault.frames[0] as f64, &answers);
                }
            }
            if later.len() > MOST_LISTED {
                widgets::aside(
                    ui,
                    format!("“fault ›” goes on to the other {}.", later.len() - MOST_LISTED),
                );
            }
        });
    }
    verdict.remarks.iter().for_each(|remark| drop(widgets::aside(ui, remark)));
    let unread = &verdict.log.unread;
    if let Some(sentence) = unread.sentence() {
        widgets::section(ui, &sentence, |ui| {
            for (line, text) in &unread.first {
                ui.add(
                    Label::new(RichText::new(format!("{line}: {text}")).monospace().small())
                        .truncate(),
                );
            }
            if unread.count > unread.first.len() {
                widgets::aside(ui, format!("and {} more", unread.count - unread.first.len()));
            }
        });
    }
}

//! The ball that runs through one step or its whole path, and the point that slides along the ray.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Label, Slider, Ui};

use super::{
    activity::Activity,
    answers::Answers,
    command::Command,
    frame::{Clock, Present, Presenting, Respond, Responding, SceneReplaced},
    stage::Stage,
    view::Viewer,
    widgets::{self, Focus},
};
use crate::figure::Layer;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ball>()
        .add_systems(Respond, roll.in_set(Responding::Animation))
        .add_systems(Present, stage.in_set(Presenting::Layers))
        .add_observer(obey)
        .add_observer(|_: On<SceneReplaced>, mut ball: ResMut<Ball>| *ball = default());
}

#[derive(Resource)]
pub struct Ball {
    /// Whether it is drawn outside a lesson.
    pub shown: bool,
    pub playing: bool,
    /// The share of the step, or of the whole path, that it has travelled.
    pub time: f64,
    /// k for the point that runs along the ray.
    pub runner: f64,
}

impl Default for Ball {
    fn default() -> Self {
        Self { shown: false, playing: false, time: 0.0, runner: 1.5 }
    }
}

fn obey(
    command: On<Command>,
    stage: Res<Stage>,
    answers: Res<Answers>,
    activity: Res<State<Activity>>,
    mut ball: ResMut<Ball>,
) {
    let way = match *command {
        Command::ScrubBack => -1.0,
        Command::ScrubOn => 1.0,
        Command::ScrubTo(time) => {
            (ball.shown, ball.playing, ball.time) =
                (true, false, (time / steps(&answers)).clamp(0.0, 1.0));
            return;
        }
        Command::PlayOrPause => {
            ball.shown |= *activity == Activity::Exploring;
            ball.playing ^= true;
            if ball.playing && ball.time >= 1.0 {
                ball.time = 0.0;
            }
            return;
        }
        _ => return,
    };
    if stage.settled.layers.has(Layer::Runner) {
        ball.runner = (ball.runner + 0.1 * way).clamp(-10.0, 10.0);
    } else {
        let stride = (1.0 / steps(&answers)).min(0.05);
        (ball.playing, ball.time) = (false, (ball.time + stride * way).clamp(0.0, 1.0));
        ball.shown |= answers.has_ball;
    }
}

fn steps(answers: &Answers) -> f64 {
    answers.ball().map_or(1.0, |trajectory| trajectory.steps() as f64)
}

fn roll(clock: Res<Clock>, answers: Res<Answers>, mut ball: ResMut<Ball>) {
    // One step is slow enough to talk over, and many run at a game's pace.
    let seconds = 2.5 + (steps(&answers) - 1.0) / 40.0;
    if ball.playing {
        ball.time = (ball.time + clock.seconds / seconds).min(1.0);
        ball.playing = ball.time < 1.0;
    }
}

fn stage(
    ball: Res<Ball>,
    viewer: Res<Viewer>,
    activity: Res<State<Activity>>,
    mut stage: ResMut<Stage>,
    mut clock: ResMut<Clock>,
) {
    let staging = &mut stage.now;
    if *activity != Activity::Lesson {
        staging.layers = staging.layers.with(Layer::Ball, ball.shown && viewer.show.reflection());
    }
    (staging.runner, staging.ball) = (ball.runner, ball.time);
    clock.is_running |= ball.playing;
}

pub fn player(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut ball: ResMut<Ball>,
    mut focus: ResMut<Focus>,
    mut send: MessageWriter<Command>,
) {
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        if ui
            .add_sized([3.0 * unit, unit], Button::new(if ball.playing { "Pause" } else { "Play" }))
            .clicked()
        {
            send.write(Command::PlayOrPause);
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0).clamp(20.0, 11.0 * unit);
        // Until it is played, a path is drawn whole, with the ball at its end.
        let mut time = if answers.has_ball && !ball.shown { 1.0 } else { ball.time };
        let name = if answers.has_ball { "Time along the path" } else { "Time within the step" };
        if widgets::slider(ui, &mut focus, name, Slider::new(&mut time, 0.0..=1.0)) {
            (ball.playing, ball.time) = (false, time);
            ball.shown |= answers.has_ball;
        }
    });
}

pub fn runner(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    mut ball: ResMut<Ball>,
    mut focus: ResMut<Focus>,
) {
    let crossing = answers.solution().and_then(|solution| solution.crossing());
    let k = crossing.map_or(1.0, |crossing| crossing.k.to_f64().clamp(-9.0, 9.0));
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        let shown = format!(
            "{} = {:.2}",
            if answers.bookwork().is_some() { "t" } else { "k" },
            (100.0 * ball.runner).round() / 100.0 + 0.0
        );
        ui.add_sized([3.2 * unit, unit], Label::new(widgets::with_minus_signs(&shown)));
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0).clamp(20.0, 11.0 * unit);
        let range = if answers.bookwork().is_some() {
            -4.0..=4.0
        } else {
            (k.min(0.0) - 1.0).floor()..=(k.max(1.0) + 1.0).ceil()
        };
        widgets::slider(ui, &mut focus, "k", Slider::new(&mut ball.runner, range).step_by(0.05));
    });
}

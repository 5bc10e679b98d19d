//! The ball that runs through one step or its whole path, and the point that slides along the ray.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Label, Slider, Ui};

use super::{
    activity::Activity,
    answers::Answers,
    command::Command,
    frame::{Clock, Present, Presenting, Respond, Responding, SceneReplaced},
    pointer::Pointer,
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
        .add_observer(|_: On<SceneReplaced>, mut ball: ResMut<Ball>| {
            *ball = Ball { has_large_plots: ball.has_large_plots, ..default() }
        });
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
    /// How many times slower than usual it plays.
    pub slowness: u32,
    pub has_large_plots: bool,
}

impl Default for Ball {
    fn default() -> Self {
        Self {
            shown: false,
            playing: false,
            time: 0.0,
            runner: 1.5,
            slowness: 1,
            has_large_plots: false,
        }
    }
}

impl Ball {
    /// Back to the whole path, or to a log's first wrong frame.
    pub fn rewind(&mut self) {
        (self.shown, self.playing, self.time) = (false, false, 0.0);
    }

    /// The time that is shown, in steps.
    pub fn now(&self, answers: &Answers) -> f64 {
        match &answers.verdict {
            _ if self.shown => self.time * steps(answers),
            Some(verdict) => verdict.usual_frame() as f64,
            None => steps(answers),
        }
    }

    pub fn pause_at(&mut self, time: f64, answers: &Answers) {
        (self.shown, self.playing, self.time) =
            (true, false, (time / steps(answers)).clamp(0.0, 1.0));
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
        Command::ScrubTo(time) => return ball.pause_at(time, &answers),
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
        if answers.verdict.is_some() {
            let next = ball.now(&answers).round() + way;
            return ball.pause_at(next, &answers);
        }
        let stride = (1.0 / steps(&answers)).min(0.05);
        (ball.playing, ball.time) = (false, (ball.time + stride * way).clamp(0.0, 1.0));
        ball.shown |= answers.has_ball;
    }
}

fn steps(answers: &Answers) -> f64 {
    answers.steps_to_play().unwrap_or(1) as f64
}

fn roll(clock: Res<Clock>, answers: Res<Answers>, pointer: Res<Pointer>, mut ball: ResMut<Ball>) {
    if pointer.carries_ball() {
        ball.pause_at(0.0, &answers);
    }
    // With a dt it runs in real time. One step is slow enough to talk over, and many run at a game's pace.
    let dt = answers.scene.ray().and_then(|ray| Some(ray.input.ball.dt.as_ref()?.value().to_f64()));
    let usual = dt.map_or(2.5 + (steps(&answers) - 1.0) / 40.0, |dt| {
        (dt.min(1.0) * steps(&answers)).max(1.0)
    });
    let seconds = usual * f64::from(ball.slowness);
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
        if answers.has_ball {
            let pace =
                if ball.slowness == 1 { "1×".into() } else { format!("1/{}×", ball.slowness) };
            let button =
                ui.add_sized([2.2 * unit, unit], Button::new(pace)).on_hover_text("Play it slower");
            if widgets::named(button, "Playback speed").clicked() {
                ball.slowness = if ball.slowness < 64 { 4 * ball.slowness } else { 1 };
            }
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0).clamp(20.0, 11.0 * unit);
        let mut time =
            if answers.has_ball { ball.now(&answers) / steps(&answers) } else { ball.time };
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

//! The schedules of one frame, and what the user did in it.
//!
//! ```text
//! Respond → commands → Solve → panels → Present
//! ```

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::egui::{self, Event, Key, Modifiers, Ui};

use super::widgets::Focus;

pub fn plugin(app: &mut App) {
    for mut schedule in [Schedule::new(Respond), Schedule::new(Solve), Schedule::new(Present)] {
        schedule.set_executor(SingleThreadedExecutor::new());
        app.add_schedule(schedule);
    }
    use {Presenting::*, Responding::*, Solving::*};
    app.init_resource::<Focus>()
        .init_resource::<Clock>()
        .configure_sets(Respond, (Keys, Pointer, Animation).chain())
        .configure_sets(Solve, (Shapes, Snapshot, Answers, Judge).chain())
        .configure_sets(
            Present,
            (Keep, Begin, Layers, Conceal, Ghosts, Aim, Feedback, Draw).chain(),
        )
        .add_systems(Respond, tick.before(Keys));
}

/// Keys, the pointer and animation edit the entities and move the camera.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Respond;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Responding {
    Keys,
    Pointer,
    Animation,
}

/// The answers are worked out. It runs again after each command, and after a panel's edit.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solve;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Solving {
    Shapes,
    Snapshot,
    Answers,
    Judge,
}

/// Work is kept, and the figure is staged and drawn.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Present;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Presenting {
    Keep,
    Begin,
    Layers,
    Conceal,
    Ghosts,
    /// The staging is now what an export would show, and the camera frames that.
    Aim,
    Feedback,
    Draw,
}

/// What the user did since the last frame.
#[derive(Resource)]
pub struct Input {
    pub ctx: egui::Context,
    pub events: Vec<Event>,
    pub modifiers: Modifiers,
    pub pointer_down: bool,
    /// Whether a menu or a dialog has the keyboard and the pointer.
    pub blocked: bool,
    pub time: f64,
}

impl Input {
    pub fn gather(ctx: &egui::Context, blocked: bool) -> Self {
        ctx.input(|input| Self {
            ctx: ctx.clone(),
            events: input.raw.events.clone(),
            modifiers: input.modifiers,
            time: input.time,
            pointer_down: input.pointer.any_down(),
            blocked,
        })
    }

    /// Whether this key was pressed.
    pub fn has(&self, wanted: Key) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::Key { key, pressed: true, .. } if *key == wanted))
    }
}

/// Time, for animation. The first frame after a sleep takes none at all.
#[derive(Resource, Default)]
pub struct Clock {
    pub seconds: f64,
    /// Whether something is moving and wants another frame. Whatever moves says so each frame.
    pub is_running: bool,
    last: f64,
}

fn tick(input: Res<Input>, mut clock: ResMut<Clock>) {
    let seconds = if clock.is_running { (input.time - clock.last).clamp(0.0, 0.25) } else { 0.0 };
    *clock = Clock { seconds, is_running: false, last: input.time };
}

/// Whatever was being edited is now one undo step.
#[derive(Event)]
pub struct EditEnded;

/// Another scene has taken the window, so whatever referred to the old one is dropped.
#[derive(Event)]
pub struct SceneReplaced;

/// Runs a panel: a system whose input is the `Ui` that it draws in.
pub fn panel<M, O: 'static>(
    world: &mut World,
    ui: &mut Ui,
    system: impl IntoSystem<InMut<'static, Ui>, O, M> + 'static,
) -> O {
    world
        .run_system_cached_with(system, ui)
        .expect("a panel's resources live as long as the program")
}

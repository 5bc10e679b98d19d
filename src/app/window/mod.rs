//! The real window: Bevy's plugins, set up to sleep when idle and to answer in the same frame.

mod blending;
mod bridge;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
mod fills;
mod paint;
mod shell;
mod startup;
mod strokes;

use std::{sync::Mutex, time::Duration};

use bevy::{
    a11y::AccessibilityRequested,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::RenderApp,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiPlugin, egui};

use super::{frame::Clock, host::Host};
#[cfg(target_family = "wasm")]
use browser as platform;
#[cfg(not(target_family = "wasm"))]
use desktop as platform;

const IDLE: Duration = Duration::from_secs(3600);

/// Opens the window, has `install` fill it, and runs `frame` whenever something has happened.
pub fn run(
    frame: fn(&mut World, &mut egui::Ui),
    install: impl FnOnce(&mut App, Host),
) -> Result<(), String> {
    let mut app = platform::app()?;
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(asleep_for(IDLE))
        .insert_resource(bridge::Frame(frame))
        .add_systems(Last, pace)
        .add_plugins((bridge::plugin, shell::plugin, startup::plugin, paint::plugin))
        .add_plugins((blending::plugin, fills::plugin, strokes::plugin));
    let proxy = Mutex::new((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let wake = move || drop(proxy.lock().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
    install(&mut app, platform::host(wake));
    run_on_one_thread(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        run_on_one_thread(renderer.world_mut());
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window stopped because of a graphics error".into()),
    }
}

/// Frames are drawn only for input, for animation, and after this long without either.
fn asleep_for(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: true,
        react_to_window_events: true,
    };
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

/// Animation runs at no more than 60 frames a second. A screen reader's requests do not wake the
/// window, so while one is attached it sleeps lightly.
fn pace(
    clock: Res<Clock>,
    screen_reader: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    *settings = asleep_for(match (clock.is_running, screen_reader.get()) {
        (true, _) => Duration::from_secs(1) / 60,
        (false, true) => Duration::from_millis(250),
        (false, false) => IDLE,
    });
}

/// Our systems are too small to repay being handed to other threads.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        // Extraction's commands are applied later, by the renderer.
        let applies_commands = schedule.label() != ExtractSchedule.intern();
        schedule
            .set_executor(SingleThreadedExecutor::new())
            .set_apply_final_deferred(applies_commands);
    }
}

//! The real window: Bevy's plugins, set up to sleep when idle and to answer in the same frame.

mod bridge;
mod desktop;
mod startup;

use std::{path::PathBuf, time::Duration};

use bevy::{
    a11y::AccessibilityRequested,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{Backends, WgpuSettings},
    },
    window::PresentMode,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::EguiPlugin;

use super::{frame, lab::Lab, paint, storage::Storage};
use crate::scene::file::SceneFile;

pub fn run(file: SceneFile, path: Option<PathBuf>) -> Result<(), String> {
    startup::check_display()?;
    startup::explain_failures();
    let scene = file.scene.clone();
    let lab = Lab::new(file, path, Storage::for_user());
    let window = Window {
        title: lab.title(&scene),
        name: Some("planelab".into()),
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    // Blending in sRGB needs view formats, which OpenGL lacks.
    let backends = Some(Backends::from_env().unwrap_or(Backends::PRIMARY));
    let graphics = WgpuSettings { backends, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: graphics.into(),
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        // It would catch Ctrl+C and leave a sleeping window to notice.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    #[cfg(feature = "baseline")]
    let plugins = plugins.disable::<bevy::pbr::PbrPlugin>().disable::<bevy::light::LightPlugin>();

    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }))
        .insert_resource(asleep_for(Duration::from_secs(3600)))
        .add_systems(Last, listen_for_screen_reader)
        .add_plugins((bridge::plugin, desktop::plugin, startup::plugin, paint::plugin));
    frame::install(app.world_mut(), lab, scene);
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

/// A screen reader's requests do not wake the window, so while one is attached it sleeps lightly.
fn listen_for_screen_reader(
    requested: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    if requested.get() {
        *settings = asleep_for(Duration::from_millis(250));
    }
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

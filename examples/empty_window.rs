//! The floor for responsiveness: a Bevy window that sleeps until the pointer moves, and then only
//! clears itself to a shade that follows it.

use bevy::{
    light::LightPlugin, pbr::PbrPlugin, prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin, window::PresentMode,
    winit::WinitSettings,
};

fn main() {
    let window = Window { present_mode: PresentMode::AutoNoVsync, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PbrPlugin>()
        .disable::<LightPlugin>();
    App::new()
        .add_plugins(plugins)
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, follow_pointer)
        .run();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn follow_pointer(window: Single<&Window>, mut colour: ResMut<ClearColor>) {
    let shade = window.cursor_position().map_or(0.5, |at| at.x / window.width());
    colour.0 = Color::srgb(shade, shade, shade);
}

//! The parts of Bevy that the lab uses. Every other part would cost time in each frame, and bytes in the download.

use std::path::{Path, PathBuf};

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::io::embedded::EmbeddedAssetRegistry,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    gizmos::GizmoPlugin,
    gizmos_render::GizmoRenderPlugin,
    input::InputPlugin,
    log::{Level, LogPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{Backends, RenderCreation, WgpuSettings},
    },
    sprite_render::{Mesh2dRenderPlugin, SpriteRenderPlugin},
    time::TimePlugin,
    window::PresentMode,
    winit::WinitPlugin,
};

/// It complains at each touch that its own text field is missing, where we use the page's.
const QUIET: &str = "bevy_egui::text_agent=off";

/// In the order that `DefaultPlugins` has them.
pub fn plugins(window: Window, backends: Backends) -> PluginGroupBuilder {
    let window = Window {
        title: "planelab".into(),
        name: Some("planelab".into()),
        present_mode: PresentMode::AutoNoVsync,
        ..window
    };
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(LogPlugin { level: Level::ERROR, filter: QUIET.into(), ..default() })
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(renderer(WgpuSettings { backends: Some(backends), ..default() }.into()))
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(CorePipelinePlugin)
        .add(FlatMeshes)
        .add(GizmoPlugin)
        .add(GizmoRenderPlugin)
}

pub fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    RenderPlugin { synchronous_pipeline_compilation: true, render_creation, ..default() }
}

/// Puts our own shader in the place of one that Bevy has embedded.
pub fn replace_shader(app: &App, path: &str, shader: &'static [u8]) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(path), shader);
}

/// Bevy's 2D renderer, without its sprites, tile maps and materials.
struct FlatMeshes;

impl Plugin for FlatMeshes {
    fn build(&self, app: &mut App) {
        app.add_plugins(Mesh2dRenderPlugin);
    }

    /// Gizmos are drawn in 2D only if a plugin has this name.
    fn name(&self) -> &str {
        std::any::type_name::<SpriteRenderPlugin>()
    }
}

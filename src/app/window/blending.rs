//! Blends in sRGB, as egui and SVG expect.
//!
//! In Bevy's usual linear light, text comes out thin, smooth edges get dark fringes, and a
//! translucent plane has another shade than in an export.

use bevy::{
    camera::{CompositingSpace, Hdr},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{
            DownlevelFlags, PipelineCache, SpecializedRenderPipelines, TextureFormat,
        },
        renderer::RenderAdapter,
    },
};
use bevy_egui::render::{
    EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey,
    systems::{EguiPipelines, queue_pipelines_system},
};

pub fn plugin(app: &mut App) {
    let shader = include_bytes!("../../../assets/shaders/blit.wgsl");
    super::engine::replace_shader(app, "bevy_core_pipeline/blit/blit.wgsl", shader);
    app.register_required_components_with::<Camera2d, _>(|| CompositingSpace::Srgb)
        .add_systems(Startup, (replace_egui_shader, choose_target));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(
            Render,
            retarget_egui.in_set(RenderSystems::Queue).after(queue_pipelines_system),
        );
    }
}

/// Bevy's 8-bit target asks for view formats, which OpenGL and WebGL lack. Its 16-bit one does not.
fn needs_floats(adapter: &RenderAdapter) -> bool {
    !adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::VIEW_FORMATS)
}

fn choose_target(
    adapter: Res<RenderAdapter>,
    camera: Single<Entity, With<Camera2d>>,
    mut commands: Commands,
) {
    commands.entity(*camera).insert_if(Hdr, || needs_floats(&adapter));
}

fn replace_egui_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    Ok(shaders.insert(
        &EGUI_SHADER_HANDLE,
        Shader::from_wgsl(include_str!("../../../assets/shaders/egui.wgsl"), "egui.wgsl"),
    )?)
}

/// `bevy_egui` assumes a target that converts to linear light, and ours does not.
fn retarget_egui(
    mut chosen: ResMut<EguiPipelines>,
    mut variants: ResMut<SpecializedRenderPipelines<EguiPipeline>>,
    cache: Res<PipelineCache>,
    pipeline: Res<EguiPipeline>,
    adapter: Res<RenderAdapter>,
) {
    let target_format =
        if needs_floats(&adapter) { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8Unorm };
    for id in chosen.0.values_mut() {
        *id = variants.specialize(&cache, &pipeline, EguiPipelineKey { target_format });
    }
}

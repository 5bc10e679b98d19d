//! Blends in sRGB, as egui and SVG expect.
//!
//! In Bevy's usual linear light, text comes out thin, smooth edges get dark fringes, and a
//! translucent plane has another shade than in an export.

use bevy::{
    camera::CompositingSpace,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, SpecializedRenderPipelines, TextureFormat},
    },
};
use bevy_egui::render::{
    EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey,
    systems::{EguiPipelines, queue_pipelines_system},
};

pub fn plugin(app: &mut App) {
    app.register_required_components_with::<Camera2d, _>(|| CompositingSpace::Srgb)
        .add_systems(Startup, replace_egui_shader);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(
            Render,
            retarget_egui.in_set(RenderSystems::Queue).after(queue_pipelines_system),
        );
    }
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
) {
    for id in chosen.0.values_mut() {
        *id = variants.specialize(
            &cache,
            &pipeline,
            EguiPipelineKey { target_format: TextureFormat::Rgba8Unorm },
        );
    }
}

//! Getting to the first whole picture.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{
    diagnostic::FrameCount,
    material::descriptor::PipelineDescriptor,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache},
    },
    window::RequestRedraw,
};

static PIPELINES_READY: AtomicBool = AtomicBool::new(false);
static FIRST_PICTURE_SHOWN: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, redraw_until_whole);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// We draw with no compute pipeline, and on WebGL one of Bevy's waits for ever.
fn watch_pipelines(cache: Res<PipelineCache>) {
    let mut drawing = cache.pipelines().filter(|pipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    });
    let are_ready = drawing.all(|pipeline| matches!(pipeline.state, CachedPipelineState::Ok(_)));
    PIPELINES_READY.store(are_ready, Ordering::Relaxed);
}

/// Shaders load in the background, and a sleeping window would not notice them arrive.
pub fn redraw_until_whole(frames: Res<FrameCount>, mut redraw: MessageWriter<RequestRedraw>) {
    const FRAMES_TO_LAY_OUT: u32 = 4;
    if frames.0 > FRAMES_TO_LAY_OUT && PIPELINES_READY.load(Ordering::Relaxed) {
        FIRST_PICTURE_SHOWN.store(true, Ordering::Relaxed);
    } else if !FIRST_PICTURE_SHOWN.load(Ordering::Relaxed) {
        redraw.write(RequestRedraw);
    }
}

pub fn has_shown_picture() -> bool {
    FIRST_PICTURE_SHOWN.load(Ordering::Relaxed)
}

//! Starts the renderer on OpenGL. Left to itself, Bevy names no display, and EGL then cannot draw in a window.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{Backends, RenderCreation},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};

use super::failures::NO_ADAPTER;
use crate::app::window::engine::renderer;

/// It stands in for `RenderPlugin`, which comes after the display is opened.
pub struct OpenGl;

impl Plugin for OpenGl {
    fn build(&self, app: &mut App) {
        let creation = start(app.world().resource()).expect(NO_ADAPTER);
        app.add_plugins(renderer(creation));
    }
}

fn start(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: Backends::GL,
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

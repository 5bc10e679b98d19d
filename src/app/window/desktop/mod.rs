//! What only a desktop's window needs.

mod failures;
mod keys;
mod opengl;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{RenderPlugin, settings::Backends},
    tasks::block_on,
    winit::WINIT_WINDOWS,
};
use resvg::tiny_skia::Pixmap;
use wgpu::DeviceType;

use super::{bridge::Typing, engine::plugins};
use crate::{
    app::{
        host::{Desktop, Host},
        settings::SystemTheme,
    },
    style::palette::Theme,
};

pub fn app() -> Result<App, String> {
    failures::check_display()?;
    failures::explain_failures();
    // OpenGL is started only if it is needed, since that takes time and memory. The probe lives
    // until Bevy has its own, so that the drivers are loaded once.
    let probe = instance(Backends::PRIMARY);
    let backends = Backends::from_env().unwrap_or_else(|| {
        let opengl = || match Desktop::may_have_gpu() {
            true => kinds(&instance(Backends::GL), Backends::GL),
            false => Vec::new(),
        };
        best_backends(&kinds(&probe, Backends::PRIMARY), opengl)
    });
    let plugins = plugins(Window::default(), backends);
    let plugins = match backends {
        Backends::GL => plugins.disable::<RenderPlugin>().add_after::<RenderPlugin>(opengl::OpenGl),
        _ => plugins,
    };

    let mut app = App::new();
    app.add_plugins(plugins)
        .add_systems(PreUpdate, greet_desktop)
        .add_systems(Update, keys::hear.in_set(Typing));
    Ok(app)
}

fn instance(backends: Backends) -> wgpu::Instance {
    let (flags, usual) =
        (wgpu::InstanceFlags::empty(), wgpu::InstanceDescriptor::new_without_display_handle());
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..usual })
}

fn kinds(instance: &wgpu::Instance, backends: Backends) -> Vec<DeviceType> {
    let adapters = block_on(instance.enumerate_adapters(backends));
    adapters.iter().map(|adapter| adapter.get_info().device_type).collect()
}

/// Any graphics card comes before any software renderer.
fn best_backends(primary: &[DeviceType], opengl: impl FnOnce() -> Vec<DeviceType>) -> Backends {
    let has_card = |kinds: &[DeviceType]| kinds.iter().any(|kind| *kind != DeviceType::Cpu);
    match primary.is_empty() || !has_card(primary) && has_card(&opengl()) {
        true => Backends::GL,
        false => Backends::PRIMARY,
    }
}

pub fn host(wake: impl Fn() + Send + Sync + 'static) -> Host {
    Host(Box::new(Desktop::for_user(wake)))
}

/// Sets the icon and the size, and learns the system's theme, as soon as the window exists.
fn greet_desktop(
    window: Single<Entity, With<Window>>,
    mut theme: ResMut<SystemTheme>,
    mut done: Local<bool>,
    _main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(*window).filter(|_| !*done) else { return };
        *done = true;
        window.set_window_icon(icon());
        fit_on_screen(window);
        let dark = window
            .theme()
            .map_or_else(Desktop::prefers_dark, |theme| theme == winit::window::Theme::Dark);
        theme.0 = if dark { Theme::Dark } else { Theme::Light };
    });
}

/// On a screen too small for the window, leaves room for a title bar and a task bar.
fn fit_on_screen(window: &winit::window::Window) {
    let Some(screen) = window.current_monitor().map(|monitor| monitor.size()) else { return };
    let size = window.inner_size();
    // At 150%, the usual size is just that of the commonest screen.
    let is_filled = window.scale_factor() > 1.0 && size.height > screen.height * 9 / 10;
    if screen.height > 0 && (is_filled || size.width > screen.width || size.height > screen.height)
    {
        let (width, height) =
            (size.width.min(screen.width * 19 / 20), size.height.min(screen.height * 17 / 20));
        let _ = window.request_inner_size(winit::dpi::PhysicalSize::new(width, height));
    }
}

fn icon() -> Option<winit::window::Icon> {
    let image = Pixmap::decode_png(include_bytes!("../../../../assets/icon.png")).ok()?;
    let straight = image.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes =
        straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
    winit::window::Icon::from_rgba(bytes.collect(), image.width(), image.height()).ok()
}

#[test]
fn a_card_that_has_only_opengl_is_preferred_to_a_software_vulkan() {
    use DeviceType::{Cpu, IntegratedGpu, Other};
    assert_eq!(best_backends(&[Cpu], || vec![Other]), Backends::GL);
    assert_eq!(best_backends(&[], Vec::new), Backends::GL);
    assert_eq!(best_backends(&[Cpu], || vec![Cpu]), Backends::PRIMARY);
    assert_eq!(
        best_backends(&[Cpu, IntegratedGpu], || panic!("OpenGL was started")),
        Backends::PRIMARY
    );
}

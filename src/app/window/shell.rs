//! The window as the desktop sees it: title, icon, full screen, theme and closing.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{
        MonitorSelection, RequestRedraw, WindowCloseRequested, WindowMode, WindowResized,
        WindowTheme, WindowThemeChanged,
    },
    winit::WINIT_WINDOWS,
};
use resvg::tiny_skia::Pixmap;

use super::paint::Painting;
use crate::{
    app::{
        command::Command,
        document::{Own, Quitting},
        host::{Host, Request},
        settings::SystemTheme,
        view::Viewer,
    },
    style::palette::Theme,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (greet_desktop, hear_desktop, redraw_when_resized))
        .add_systems(Update, update_window.in_set(Painting));
}

/// Sets the icon and the size, and learns the system's theme, as soon as the window exists.
fn greet_desktop(
    window: Single<Entity, With<Window>>,
    host: Res<Host>,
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
            .map_or_else(|| host.prefers_dark(), |theme| theme == winit::window::Theme::Dark);
        theme.0 = if dark { Theme::Dark } else { Theme::Light };
    });
}

/// On a screen too small for the window, leaves room for a title bar and a task bar.
fn fit_on_screen(window: &winit::window::Window) {
    let Some(screen) = window.current_monitor().map(|monitor| monitor.size()) else { return };
    let size = window.inner_size();
    if screen.height > 0 && (size.width > screen.width || size.height > screen.height) {
        let (width, height) =
            (size.width.min(screen.width), size.height.min(screen.height * 9 / 10));
        let _ = window.request_inner_size(winit::dpi::PhysicalSize::new(width, height));
    }
}

fn icon() -> Option<winit::window::Icon> {
    let image = Pixmap::decode_png(include_bytes!("../../../assets/icon.png")).ok()?;
    let straight = image.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes =
        straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
    winit::window::Icon::from_rgba(bytes.collect(), image.width(), image.height()).ok()
}

fn hear_desktop(
    mut closes: MessageReader<WindowCloseRequested>,
    mut themes: MessageReader<WindowThemeChanged>,
    mut theme: ResMut<SystemTheme>,
    mut send: MessageWriter<Command>,
) {
    if closes.read().last().is_some() {
        send.write(Command::Quit);
    }
    if let Some(change) = themes.read().last() {
        theme.0 = if change.theme == WindowTheme::Dark { Theme::Dark } else { Theme::Light };
    }
}

/// The panels learn a new size a frame after the window does, and no event need follow.
fn redraw_when_resized(
    mut resizes: MessageReader<WindowResized>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if resizes.read().last().is_some() {
        redraw.write(RequestRedraw);
    }
}

fn update_window(
    mut window: Single<&mut Window>,
    own: Own,
    viewer: Res<Viewer>,
    quitting: Res<Quitting>,
    mut host: ResMut<Host>,
    mut exit: MessageWriter<AppExit>,
) {
    let title = own.title();
    let mode = if viewer.presenting {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if (&window.title, window.mode) != (&title, mode) {
        (window.title, window.mode) = (title, mode);
    }
    if *quitting == Quitting::Now {
        host.request(Request::Close);
        exit.write(AppExit::Success);
    }
}

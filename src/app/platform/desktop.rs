//! The window as the desktop sees it: title, icon, full screen, theme and closing.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, WindowCloseRequested, WindowMode, WindowTheme, WindowThemeChanged},
    winit::WINIT_WINDOWS,
};
use resvg::tiny_skia::Pixmap;

use crate::{
    app::{entities::SceneEntities, lab::Lab, paint::Painting},
    style::palette::Theme,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (greet_desktop, hear_desktop))
        .add_systems(Update, update_window.in_set(Painting));
}

/// Sets the icon and learns the system's theme, as soon as the window exists.
fn greet_desktop(
    window: Single<Entity, With<Window>>,
    mut lab: ResMut<Lab>,
    mut done: Local<bool>,
    _main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(*window).filter(|_| !*done) else { return };
        *done = true;
        window.set_window_icon(icon());
        let dark = window
            .theme()
            .map_or_else(desktop_prefers_dark, |theme| theme == winit::window::Theme::Dark);
        lab.system_theme = if dark { Theme::Dark } else { Theme::Light };
    });
}

fn icon() -> Option<winit::window::Icon> {
    let image = Pixmap::decode_png(include_bytes!("../../../assets/icon.png")).ok()?;
    let straight = image.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes =
        straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
    winit::window::Icon::from_rgba(bytes.collect(), image.width(), image.height()).ok()
}

/// X11 and Wayland do not tell a window the theme, but the common desktops publish it here.
fn desktop_prefers_dark() -> bool {
    let published = || {
        let answer = std::process::Command::new("gsettings")
            .args(["get", "org.gnome.desktop.interface", "color-scheme"])
            .output();
        answer.ok().map(|answer| String::from_utf8_lossy(&answer.stdout).into_owned())
    };
    std::env::var("GTK_THEME")
        .ok()
        .or_else(published)
        .is_some_and(|name| name.to_lowercase().contains("dark"))
}

fn hear_desktop(
    mut closes: MessageReader<WindowCloseRequested>,
    mut themes: MessageReader<WindowThemeChanged>,
    entities: SceneEntities,
    mut lab: ResMut<Lab>,
) {
    if closes.read().last().is_some() {
        lab.request_quit(&entities.scene());
    }
    if let Some(change) = themes.read().last() {
        lab.system_theme =
            if change.theme == WindowTheme::Dark { Theme::Dark } else { Theme::Light };
    }
}

fn update_window(
    mut window: Single<&mut Window>,
    entities: SceneEntities,
    mut lab: ResMut<Lab>,
    mut exit: MessageWriter<AppExit>,
) {
    let title = lab.title(&entities.scene());
    let mode = if lab.presenting {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if (&window.title, window.mode) != (&title, mode) {
        (window.title, window.mode) = (title, mode);
    }
    if lab.quitting {
        lab.storage.close();
        exit.write(AppExit::Success);
    }
}

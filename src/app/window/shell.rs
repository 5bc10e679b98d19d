//! The window as its surroundings see it: title, full screen, theme and closing.

use bevy::{
    prelude::*,
    window::{
        MonitorSelection, RequestRedraw, WindowCloseRequested, WindowMode, WindowResized,
        WindowTheme, WindowThemeChanged,
    },
};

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
    app.add_systems(PreUpdate, (hear_desktop, redraw_when_resized))
        .add_systems(Update, update_window.in_set(Painting));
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
    // In a browser, the page asks for that itself.
    let mode = if viewer.presenting && !cfg!(target_family = "wasm") {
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

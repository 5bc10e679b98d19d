//! Saying in plain words why the window cannot open.

use std::{env, panic, process};

use crate::app::window::startup::has_shown_picture;

/// How Bevy's own panic begins.
pub const NO_ADAPTER: &str = "Unable to find a GPU";
const WITHOUT_WINDOW: &str = "`planelab solve` and `planelab export` work without a window.";

pub fn check_display() -> Result<(), String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Ok(());
    }
    Err(format!(
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set). Run it from a desktop, or use ssh -X. {WITHOUT_WINDOW}"
    ))
}

/// Bevy and winit panic when the machine lacks something. Until the first picture, such a panic
/// becomes one line of advice and exit status 1.
pub fn explain_failures() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        match info.payload_as_str().and_then(advice).filter(|_| !has_shown_picture()) {
            Some(advice) => {
                eprintln!("planelab: {advice} {WITHOUT_WINDOW}");
                process::exit(1);
            }
            None => usual(info),
        }
    }));
}

fn advice(failure: &str) -> Option<String> {
    const LIBRARIES: [(&str, &str); 7] = [
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        ("libXcursor", "libxcursor1"),
        ("libXi.", "libxi6"),
        ("libX11-xcb", "libx11-xcb1"),
        ("libX11", "libx11-6"),
        ("NoWaylandLib", "libwayland-client0"),
    ];
    if let Some((_, package)) = LIBRARIES.iter().find(|(library, _)| failure.contains(library)) {
        return Some(format!(
            "a system library is missing. Install {package} (its name on Debian and Ubuntu)."
        ));
    }
    if failure.contains(NO_ADAPTER) || failure.contains("Failed to create wgpu surface") {
        return Some(
            "no graphics adapter was found. Install or update your graphics driver; on Debian and Ubuntu, \
             install libvulkan1 and mesa-vulkan-drivers, or for OpenGL libegl1. Both work without a GPU."
                .into(),
        );
    }
    failure.contains("Failed to build event loop").then(|| {
        "the display cannot be opened. Check that DISPLAY or WAYLAND_DISPLAY names a running desktop.".into()
    })
}

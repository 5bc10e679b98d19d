//! The shell's way to the window, in a build that has one.

use super::Source;

std::cfg_select! {
    all(feature = "window", not(target_family = "wasm")) => {
        pub use crate::app::site;

        pub fn open(source: &Source) -> Result<(), String> {
            let style = || source.style().unwrap_or_else(crate::app::style);
            let file = source.load_or(|| crate::scene::gallery::starting_scene(style()))?;
            crate::app::run(file, source.path(), source.link())
        }
    }
    _ => {
        pub fn site() -> Option<String> {
            None
        }

        pub fn open(_: &Source) -> Result<(), String> {
            Err("this build has no window: use `planelab solve`, or build with the default features".into())
        }
    }
}

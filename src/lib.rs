//! Points, lines and planes in 3D: distances, intersections, mirror images and bounces.
//!
//! [`math`] is the library. It needs no window: depend on it with `default-features = false`.
//! Everything else belongs to the `planelab` program, which [`run`] starts.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Lessons, practice and editing are only reached from the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

pub mod math;

#[cfg(feature = "window")]
mod app;
mod atomic;
#[cfg(any(test, feature = "internals"))]
mod checks;
mod cli;
mod course;
mod dice;
mod figure;
mod game;
mod judge;
mod notation;
mod questions;
mod scene;
mod solution;
mod style;
mod value;
mod working;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub use checks::internals;
pub use cli::run;

/// The licences that must travel with every copy. `scripts/notices` writes them.
const NOTICES: &str = include_str!("../assets/NOTICES.txt");

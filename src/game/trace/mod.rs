//! A game's own run.

mod log;

pub use log::Log;

//! The window: the only part of the program that knows Bevy and egui.

mod entities;
mod frame;
mod input;
mod lab;
mod paint;
mod panels;
mod platform;
mod staging;
mod storage;
mod widgets;

pub use platform::run;

#[cfg(test)]
mod tests;

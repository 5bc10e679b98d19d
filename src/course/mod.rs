//! What a class is given: lessons, practice problems and worksheets.

pub mod lessons;
pub mod live_values;
pub mod paper;
pub mod practice;

pub mod tasks;
#[cfg(test)]
mod tests;

//! What a class is given: lessons, practice problems and worksheets.

pub mod lessons;
pub mod live_values;
pub mod paper;
pub mod practice;

#[cfg(test)]
mod tests;

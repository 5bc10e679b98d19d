//! The questions that are asked for every value of an unknown.

pub mod cases;
pub mod solve;

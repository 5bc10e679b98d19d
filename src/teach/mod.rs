//! What explains the answers: derivations, lessons, practice, mistakes, floats and engines.

pub mod code;
pub mod derivation;
pub mod engines;
pub mod judge;
pub mod lessons;
pub mod mistakes;
pub mod practice;
pub mod precision;

#[cfg(test)]
mod tests;

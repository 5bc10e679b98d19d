//! What explains the answers: derivations, lessons, practice, mistakes, floats and engines.

mod asks;
pub mod bugs;
pub mod cases;
pub mod code;
pub mod derivation;
mod dice;
pub mod engines;
pub mod judge;
pub mod lessons;
pub mod live;
pub mod mistakes;
pub mod practice;
pub mod precision;

#[cfg(test)]
mod tests;

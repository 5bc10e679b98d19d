//! Numbers, vectors and equations as people type them: one reader for fields, flags and files.

mod constant;
mod entry;
mod equation;
mod error;
mod expression;
mod linear;
mod literal;
mod measured;
pub mod print;
mod vector;

pub use entry::{Entry, VectorEntry};
pub use equation::Equation;
pub use error::{Fault, NotationError, excerpt};
pub use measured::Measured;

/// The longest expression, in characters.
pub const MAX_CHARACTERS: usize = 1000;
/// The deepest nesting of brackets.
pub const MAX_DEPTH: usize = 32;
/// The most digits in a numerator or a denominator.
pub const MAX_DIGITS: usize = 100;

#[cfg(test)]
mod tests;

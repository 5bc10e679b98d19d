//! Numbers, vectors and equations as people type them: one reader for fields, flags and files.
//!
//! ```text
//! text ─clean, label→ plain notation, and its name ─list, expression→ values
//! ```
//!
//! The reader never guesses. Each character is understood, is part of a label of a known kind, or
//! is refused. An [`Entry`] keeps the cleaned text, which every release can read.

mod ambiguity;
pub mod binding;
mod brackets;
pub mod call;
mod clean;
mod code;
mod constant;
pub mod engine_plane;
mod entry;
mod equation;
mod error;
mod expression;
pub mod forms;
mod formula;
pub mod label;
mod line;
mod linear;
mod list;
mod literal;
mod measured;
mod name;
mod number;
mod parametric;
pub mod print;
pub mod released;
pub mod solution_set;
pub mod statements;
mod system;
mod tree;
mod vector;
mod vector_plane;

pub use clean::clean;
pub use entry::{Entry, VectorEntry};
pub use equation::Equation;
pub use error::{Fault, NotationError, excerpt};
pub use formula::{Formula, Vocabulary};
pub use line::LineEquation;
pub use measured::Measured;
pub use name::{Name, NameError};
pub use number::Number;
pub use tree::{Literal, Node, Operator, Tree, Unary};

/// The names of the three axes.
pub const AXES: [&str; 3] = ["x", "y", "z"];
/// The longest expression, in characters.
pub const MAX_CHARACTERS: usize = 1000;
/// The deepest nesting of brackets.
pub const MAX_DEPTH: usize = 32;
/// The most digits in a numerator or a denominator.
pub const MAX_DIGITS: usize = 100;

/// A value, with what else its text said.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T> {
    pub value: T,
    pub name: Option<Name>,
    /// Sentences on how the text was read, where it could have been meant another way.
    pub remarks: Vec<String>,
}

#[cfg(test)]
mod tests;

//! Worksheets and their keys, laid out as pictures of whole pages, in points.

mod item;
mod layout;
mod rows;
mod words;

pub use item::{Item, MAX_ITEMS, problem_numbers};
pub use layout::{Paper, Worksheet};

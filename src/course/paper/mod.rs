//! Worksheets and their keys, laid out as pictures of whole pages, in points.

mod item;
mod key;
mod layout;
mod rows;
mod words;

pub use item::{Item, MAX_ITEMS, asking, pages_of, problem_numbers};
pub use layout::{Paper, Worksheet};

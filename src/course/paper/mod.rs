//! Worksheets and their keys, laid out as pictures of whole pages, in points.

mod item;
mod rows;
mod sheet;
mod words;

pub use item::{Item, MAX_ITEMS, problem_numbers};
pub use sheet::{Paper, Worksheet};

//! One corner, edge or face, by its number. They are counted from 1.

use super::arithmetic::scalar;
use crate::{
    questions::{Asked, Rules},
    style::palette::Role,
    value::Value,
};

macro_rules! part {
    ($key:ident, $spellings:literal, $takes:literal, $value:expr) => {
        pub mod $key {
            use super::*;

            pub const RULES: Rules = Rules {
                key: stringify!($key),
                spellings: $spellings,
                takes: $takes,
                is_sorted: false,
                minds_edges: true,
                name: stringify!($key),
                role: Role::Reflected,
                value: |asked| {
                    let [whole, place] = asked.values()[..] else { return None };
                    $value(asked, whole, place)
                },
                ..Rules::PLAIN
            };
        }
    };
}

part!(
    corner,
    "corner vertex",
    "a solid, a polygon, a segment or two points, and then a number",
    nth_corner
);
part!(edge, "edge", "a solid or a polygon, and then a number", |asked, whole: &Value, place| {
    nth(asked, whole, place, whole.edges().into_iter().map(Vec::from).collect())
});
part!(face, "face", "a solid, and then a number", |asked, whole: &Value, place| nth(
    asked,
    whole,
    place,
    whole.faces()
));

pub fn nth_corner(asked: &Asked, whole: &Value, place: &Value) -> Option<Value> {
    nth(asked, whole, place, (0..whole.corners().len()).map(|place| vec![place]).collect())
}

fn nth(asked: &Asked, whole: &Value, place: &Value, parts: Vec<Vec<usize>>) -> Option<Value> {
    let place = scalar(asked, place).filter(|_| !parts.is_empty())?;
    match (1..).zip(&parts).find(|(number, _)| place == (*number).into()) {
        Some((_, part)) => whole.part(part),
        None if parts.len() == 1 => Some(asked.nothing("There is only one just now.")),
        None => {
            Some(Value::nothing(format!("They are numbered from 1 to {} just now.", parts.len())))
        }
    }
}

//! A parameter with a range of its own: `k = 1 from -5 to 5`.

use crate::{
    questions::{Asked, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "slider",
    spellings: "slider",
    takes: "a number, and then a lower and a higher one for its ends",
    is_sorted: false,
    name: "value",
    value,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [value, from, to] = asked.values()[..] else { return None };
    let [_, low, high] = [value, from, to].map(|own| own.size());
    let is_rising = value.size().and(low)? < high?;
    Some(if is_rising {
        value.clone()
    } else {
        asked.nothing("A slider's first end must be the lower.")
    })
}

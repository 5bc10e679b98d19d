//! Which of two measures is the larger, and whether two things differ.

use std::cmp::Ordering;

use super::equals;
use crate::{
    questions::{Asked, Rules},
    value::{Angle, Value},
};

macro_rules! comparison {
    ($key:ident, $takes:expr, $value:expr) => {
        pub mod $key {
            use super::*;

            pub const RULES: Rules = Rules {
                key: stringify!($key),
                spellings: stringify!($key),
                takes: $takes,
                value: $value,
                work: |sheet, asked| equals::work(sheet, asked, "The two sides are equal where"),
                ..equals::RULES
            };
        }
    };
}

const MEASURES: &str = "two numbers or angles";

comparison!(is_less, MEASURES, |asked| compare(asked, Ordering::is_lt));
comparison!(is_at_most, MEASURES, |asked| compare(asked, Ordering::is_le));
comparison!(is_greater, MEASURES, |asked| compare(asked, Ordering::is_gt));
comparison!(is_at_least, MEASURES, |asked| compare(asked, Ordering::is_ge));
comparison!(differs, equals::RULES.takes, |asked| {
    Some(match (equals::RULES.value)(asked)? {
        Value::Truth(are_equal) => Value::Truth(!are_equal),
        undecided => undecided,
    })
});

fn compare(asked: &Asked, holds: fn(Ordering) -> bool) -> Option<Value> {
    let [first, second] = asked.values()[..] else { return None };
    let [a, b] = match (first, second) {
        (Value::Number(a), Value::Number(b)) => match a.half_turns().zip(b.half_turns()) {
            Some((a, b)) => [a.into(), b.into()],
            None => [a.clone(), b.clone()],
        },
        _ => match (equals::angle(first)?, equals::angle(second)?) {
            // The larger angle has the smaller cosine.
            (Angle { cosine: Some(a), .. }, Angle { cosine: Some(b), .. }) => [b.into(), a.into()],
            (a, b) => [a.degrees(), b.degrees()],
        },
    };
    Some(match equals::numbers(asked, &a, &b) {
        // In letters only its working is wanted, and no sign may be asked for.
        Value::Truth(_) if a.value().is_letter() || b.value().is_letter() => Value::Truth(false),
        Value::Truth(_) => Value::Truth(holds(a.value().cmp(b.value()))),
        undecided => undecided,
    })
}

//! Whether two lines neither meet nor are parallel.

use super::is_on;
use crate::{
    math::Relation,
    questions::{Asked, Rules},
    value::Value,
};

pub const RULES: Rules =
    Rules { key: "is_skew", spellings: "is_skew", takes: "two lines", value, ..is_on::RULES };

fn value(asked: &Asked) -> Option<Value> {
    let [Value::Line(_), Value::Line(_)] = asked.values()[..] else { return None };
    Some(asked.close_call().unwrap_or(Value::Truth(asked.pair()?.relation == Relation::Skew)))
}

//! The opposite of a statement.

use super::and;
use crate::{questions::Rules, value::Value};

pub const RULES: Rules = Rules {
    key: "is_false",
    spellings: "is_false",
    takes: "one statement",
    value: |asked| {
        if let [is_true] = and::truths(asked)?[..] { Some(Value::Truth(!is_true)) } else { None }
    },
    work: |sheet, asked| {
        sheet.say("The question is the opposite of that.");
        sheet.conclude_truth(&asked.value);
        Some(())
    },
    ..and::RULES
};

//! Whether at least one of several statements holds.

use super::and;
use crate::{questions::Rules, value::Value};

pub const RULES: Rules = Rules {
    key: "any",
    spellings: "any",
    value: |asked| Some(Value::Truth(and::truths(asked)?.contains(&true))),
    work: |sheet, asked| {
        sheet.say("It holds if any part does.");
        sheet.conclude_truth(&asked.value);
        Some(())
    },
    ..and::RULES
};

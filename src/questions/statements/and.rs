//! Whether several statements all hold.

use crate::{
    questions::{Asked, Form, Rules},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "all",
    spellings: "all",
    takes: "statements",
    is_sorted: false,
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work,
    ..Rules::PLAIN
};

/// `None` unless every operand is a statement.
pub(super) fn truths(asked: &Asked) -> Option<Vec<bool>> {
    let truth =
        |value: &Value| if let Value::Truth(is_true) = value { Some(*is_true) } else { None };
    asked.values().into_iter().map(truth).collect()
}

fn value(asked: &Asked) -> Option<Value> {
    Some(Value::Truth(!truths(asked)?.contains(&false)))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    sheet.say("It holds only if every part does.");
    sheet.conclude_truth(&asked.value);
    Some(())
}

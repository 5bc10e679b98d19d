//! Whether two vectors, lines or planes run alike. A line in a plane counts, and so do two that are one.

use crate::{
    questions::{Asked, Form, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "is_parallel",
    spellings: "is_parallel parallel areparallel",
    takes: "two vectors, lines or planes",
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value: |asked| value(asked, true),
    work: |sheet, asked| work(sheet, asked, true),
    ..Rules::PLAIN
};

/// Whether the test is a cross product. A plane's normal turns the question round.
fn is_crossed(asked: &Asked, is_parallel: bool) -> bool {
    asked.operands.iter().filter(|operand| matches!(***operand, Value::Plane(_))).count() % 2
        != usize::from(is_parallel)
}

/// The answer to this question, or to whether they are perpendicular.
pub fn value(asked: &Asked, is_parallel: bool) -> Option<Value> {
    let [first, second] = asked.values()[..] else { return None };
    let (a, b) = (first.axis()?, second.axis()?);
    if a.is_zero() || b.is_zero() {
        return Some(asked.nothing("A zero vector has no direction."));
    }
    let test = if is_crossed(asked, is_parallel) { a.cross(&b).0.into() } else { vec![a.dot(&b)] };
    Some(asked.truth_of_zero(&test, position(&a).length() * position(&b).length()))
}

pub fn work(sheet: &mut Sheet, asked: &Asked, is_parallel: bool) -> Option<()> {
    let [first, second] = &sheet.state(asked)[..] else { return None };
    let (a, b) = (first.axis(), second.axis());
    if is_crossed(asked, is_parallel) {
        sheet.say(format!(
            "That is so if {} is a multiple of {}, which makes their cross product zero.",
            a.name(),
            b.name()
        ));
        sheet.cross(&sheet.bold("c", Role::Ink), a, b);
    } else {
        sheet.say(format!(
            "That is so if the scalar product of {} and {} is zero.",
            a.name(),
            b.name()
        ));
        sheet.dot(a, b);
    }
    sheet.conclude_truth(&asked.value);
    Some(())
}

//! The direction of a line or a segment.

use crate::{
    questions::{Asked, Form, Rules},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "direction",
    spellings: "direction",
    takes: "a line or a segment",
    name: "direction",
    role: Role::Ray,
    form: Form::Direction,
    value,
    work,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [line] = asked.values()[..] else { return None };
    line.direction().map(Value::Vector)
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    sheet.say(asked.say("It is the direction that {0} was given or made with. Any multiple of it runs the same way."));
    sheet.vector(&asked.result(), Vec::new(), asked.value.vector()?.clone());
    Some(())
}

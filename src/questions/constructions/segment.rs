//! The part of a line between two points.

use crate::{
    questions::{Asked, Rules},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "segment",
    spellings: "segment",
    takes: "two points",
    name: "segment",
    role: Role::Hit,
    value,
    work,
    offers: &[["PP", "Segment from {0} to {1}", "segment({0}, {1})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [a, b] = asked.points()?[..] else { return None };
    Some(match a == b {
        true => {
            asked.nothing("{0} and {1} are the same point, so there is no segment between them.")
        }
        false => Value::Segment([a.clone(), b.clone()]),
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b] = sheet.state_ends(asked)?;
    let along = sheet.joining(&a, &b);
    sheet.say(format!("Its points are {} + t{}, for t from 0 to 1.", a.name(), along.name()));
    sheet.length(&along);
    Some(())
}

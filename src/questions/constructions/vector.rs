//! A vector: by its components, from one point to another, or as a point's position.

use crate::{
    questions::{Asked, Mistake, Rules},
    style::palette::Role,
    value::Value,
    working::{Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "vector",
    spellings: "vector vec",
    takes: "three numbers, two points or one point",
    name: "vector",
    role: Role::Ray,
    value,
    work,
    mistakes,
    offers: &[["PP", "Vector from {0} to {1}", "vector({0}, {1})"]],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    Some(Value::Vector(match asked.values()[..] {
        [Value::Point(from), Value::Point(to)] => to - from,
        [Value::Segment([from, to])] => to - from,
        [only] => only.vector()?.clone(),
        _ => super::arithmetic::coordinates(asked, &asked.values())?,
    }))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [Stated::Point(from), Stated::Point(to)] = &sheet.state(asked)[..] else { return None };
    sheet.difference(&asked.result(), to, from);
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let [from, to] = asked.points()?[..] else { return None };
    Some(vec![
        Mistake::slip("That runs the other way. Take the start away from the end.", from - to),
        Mistake::slip(
            "That is the sum of the points. Take the start away from the end.",
            from + to,
        ),
    ])
}

//! The point halfway between two points.

use crate::{
    math::{Real, Vector},
    questions::{Asked, Mark, Mistake, Rules},
    scene::floats::position,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "midpoint",
    spellings: "midpoint mid",
    takes: "two points or a segment",
    name: "midpoint",
    letter: "M",
    value,
    work,
    mistakes,
    marks: |asked| Some(vec![Mark::guide(ends(asked)?)]),
    offers: &[["PP", "Midpoint of {0} and {1}", "midpoint({0}, {1})"]],
    ..Rules::PLAIN
};

pub fn ends(asked: &Asked) -> Option<[&Vector<Real>; 2]> {
    match asked.values()[..] {
        [Value::Point(a), Value::Point(b)] | [Value::Segment([a, b])] => Some([a, b]),
        _ => None,
    }
}

fn value(asked: &Asked) -> Option<Value> {
    let [a, b] = ends(asked)?;
    Some(Value::Point((a + b) / Real::from(2)))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let [a, b] = sheet.state_ends(asked)?;
    sheet.midpoint(&asked.result(), &a, &b);
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    const HALF_THE_WAY: &str = "That is half the way from one point to the other. Add it to the point that it starts from.";
    let [a, b] = ends(asked)?.map(position);
    Some(vec![
        Mistake::slip("That is the sum of the points. Halve it.", a + b),
        Mistake::slip(HALF_THE_WAY, (b - a) / 2.0),
        Mistake::slip(HALF_THE_WAY, (a - b) / 2.0),
    ])
}

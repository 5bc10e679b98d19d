//! Whether all of one object lies on another.

use crate::{
    math::Relation,
    questions::{Asked, Form, Question, Rules, measures::relation, segments, shared},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "is_on",
    spellings: "is_on",
    takes: "a point, a line, a plane, a polygon or a circle, and what it may lie on",
    minds_edges: true,
    is_sorted: false,
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work,
    marks: relation::marks,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    if let (&[part, whole], true) = (&asked.values()[..], asked.has_body()) {
        let is_on = match (part, whole) {
            // It may be concave, and all of it is where its corners are.
            (Value::Polygon(_), Value::Plane(plane)) => {
                part.corners().iter().all(|corner| plane.evaluate(corner).is_zero())
            }
            _ => shared::of(part, whole)?.is_same_body(part),
        };
        return Some(asked.close_call().unwrap_or(Value::Truth(is_on)));
    }
    let (relation, [part, whole]) =
        (asked.pair()?.relation, <[_; 2]>::try_from(asked.values()).ok()?);
    let fits = match part {
        Value::Point(point) => segments::holds(whole, point),
        Value::Segment(ends) => {
            whole.point().is_none() && ends.iter().all(|end| segments::holds(whole, end))
        }
        _ => matches!(whole, Value::Plane(_)) || part.kind() == whole.kind(),
    };
    Some(
        asked
            .close_call()
            .unwrap_or(Value::Truth(fits && matches!(relation, Relation::On | Relation::Same))),
    )
}

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let sorted =
        Asked::new(Question::Relation, asked.operands.clone()).with_letters(asked.letters.clone());
    relation::work(sheet, &sorted);
    sheet.conclude_truth(&asked.value);
    Some(())
}

//! Whether two objects share a point.

use crate::{
    math::SphereRelation,
    questions::{Asked, Form, Rules, bodies::Against, measures::relation, segments, shared},
    style::palette::Role,
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "meets",
    spellings: "meets",
    takes: "two points, lines, segments, planes, polygons or spheres, or one of those and a solid",
    minds_edges: true,
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work: super::is_on::work,
    marks: relation::marks,
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [first, second] = asked.values()[..] else { return None };
    let meets = match Against::of(asked) {
        Some(against) => {
            !matches!(against.relation(), SphereRelation::Apart | SphereRelation::Inside)
        }
        None if first.round().or(second.round()).is_some() => {
            shared::of(first, second)?.reason().is_none()
        }
        None => segments::of(asked).map(|[near, far]| near == far)?,
    };
    Some(asked.close_call().unwrap_or(Value::Truth(meets)))
}

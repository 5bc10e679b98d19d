//! The equation of the selected plane, from three of its vertices.

use super::equation;
use crate::{
    questions::{About, Asked, Rules},
    scene::Layer,
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "plane_through",
    is_on_pages: true,
    about: About::Plane,
    name: "equation of the plane",
    role: Role::Plane,
    value: |asked| Some(Value::Plane(asked.solution()?.plane.clone())),
    is_news: |asked| asked.solution().is_some_and(|solution| solution.polygon.is_some()),
    work,
    mistakes: equation::mistakes,
    layers: &[Layer::Spanning],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let mut alone = asked.clone();
    alone.operands.retain(|operand| operand.shape.plane.is_some());
    equation::work(sheet, &alone)
}

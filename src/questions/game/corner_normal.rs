//! AB × BC, from the first corner of a polygon alone.

use crate::{
    math::corner_normal,
    questions::{About, Asked, Form, Operand, Question, Rules},
    scene::{Input, Layer, PlaneInput, Shape},
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "corner_normal",
    is_on_pages: true,
    about: About::Plane,
    name: "normal from one corner",
    role: Role::Normal,
    form: Form::Direction,
    value,
    work,
    layers: &[Layer::CornerNormal],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    Some(Value::Vector(corner_normal(
        asked.solution()?.polygon.as_ref()?.vertices().first_chunk()?.each_ref(),
    )))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let corner = PlaneInput::Vertices(asked.subject()?.0.plane.vertices().get(..3)?.into());
    let plane = Operand {
        shape: Shape::given(Input::Plane(corner), false).into(),
        ..asked.operands.last()?.clone()
    };
    let asked = Asked::new(Question::Normal, vec![plane])
        .with_letters(asked.letters.clone())
        .answered()
        .ok()?;
    super::normal::work(sheet, &asked)
}

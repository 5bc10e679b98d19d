//! The length of the way round a polygon or a circle.

use super::area::total;
use crate::{
    math::Real,
    notation::Number,
    questions::{Asked, Form, Mark, Rules, bodies, constructions::polygon},
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Sheet},
};

pub const RULES: Rules = Rules {
    key: "perimeter",
    spellings: "perimeter circumference",
    takes: "a polygon or its corners, or a circle",
    minds_edges: true,
    name: "perimeter",
    form: Form::Number,
    value,
    work: |sheet, asked| bodies::work_shrunken(sheet, asked).or_else(|| work(sheet, asked)),
    marks: |asked| Some(Vec::from_iter(Mark::caption(&shape(asked)?))),
    offers: &[["F C", "Its perimeter", "perimeter({0})"]],
    ..Rules::PLAIN
};

fn shape(asked: &Asked) -> Option<Value> {
    match asked.values()[..] {
        [only] => only.carrier().map(|_| only.clone()),
        _ => polygon::value(asked),
    }
}

fn lengths(polygon: &Value) -> Vec<Real> {
    polygon
        .edges()
        .into_iter()
        .map(|[a, b]| (&polygon.corners()[a] - &polygon.corners()[b]).length())
        .collect()
}

fn value(asked: &Asked) -> Option<Value> {
    if let Some(shrunken) = bodies::shrunken(asked) {
        return Some((shrunken.direction().unwrap_or_default().length() * Real::from(2)).into());
    }
    Some(match shape(asked)? {
        Value::Circle(circle) => Value::Number(Number::pi_times(circle.radius() * Real::from(2))),
        polygon @ Value::Polygon(_) => total(lengths(&polygon)),
        nothing => nothing,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let Some(polygon @ Value::Polygon(_)) = shape(asked) else {
        return bodies::round::work_measure(sheet, asked, "Perimeter", |radius| {
            Expr::whole(2) * Expr::pi() * radius
        });
    };
    let corners = bodies::state_corners(sheet, asked, &polygon);
    let sides = polygon
        .edges()
        .into_iter()
        .map(|[a, b]| sheet.joining(&corners[a], &corners[b]).term.symbol.apply(Function::Norm))
        .collect();
    let steps = [sides, lengths(&polygon).iter().map(Expr::number).collect()]
        .map(|terms: Vec<_>| terms.into_iter().reduce(|a, b| a + b));
    sheet.line(
        asked.measure("Perimeter"),
        steps.into_iter().flatten().collect(),
        &asked.value,
        Role::Closest,
    );
    Some(())
}

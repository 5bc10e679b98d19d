//! How many copies of n lead from a plane to a point.

use super::terms::{Terms, query};
use crate::{
    questions::{About, Asked, Form, Rules},
    scene::Layer,
    working::{Expr, Sheet, both},
};

pub const RULES: Rules = Rules {
    key: "normals_away",
    is_on_pages: true,
    about: About::Point,
    name: "normals from the plane",
    symbol: ["t", "t"],
    form: Form::Number,
    value: |asked| Some(query(asked)?.normals_away.clone().into()),
    work,
    layers: &[Layer::Perpendicular],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let square = Expr::number(&terms.solution.plane.normal().length_squared());
    let steps = terms
        .gap_over(both([&terms.n, &terms.n], |[a, b]| a.dot(b)).into_iter().chain([square]))?;
    terms.answer(steps)
}

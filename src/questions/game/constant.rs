//! The d of n·X = d.

use super::terms::Terms;
use crate::{
    questions::{About, Asked, Form, Mistake, Rules},
    scene::{Layer, PlaneInput},
    style::palette::Role,
    working::{Sheet, Term, both},
};

pub const RULES: Rules = Rules {
    key: "constant",
    fields: &["plane.d"],
    is_on_pages: true,
    about: About::Plane,
    name: "plane constant",
    symbol: ["d", "d"],
    role: Role::Plane,
    form: Form::Number,
    value: |asked| Some(asked.solution()?.plane.constant().clone().into()),
    work,
    mistakes,
    layers: &[Layer::Normal],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let terms = Terms::new(sheet, asked)?;
    let steps = |point: &Term| both([&terms.n, point], |[n, point]| n.dot(point));
    let (of_p, letters) = (steps(&terms.p()), &asked.letters);
    match &terms.subject.plane {
        PlaneInput::Equation(equation) => match equation.spanning() {
            Some([point, ..]) => {
                let steps = steps(&Term::vector("a", r"\mathbf{a}", Role::Plane, &point.value()));
                terms.remarked("a is the point that the equation starts from.", steps)
            }
            None => terms.remarked(
                "It is the right side, once the variable terms stand on the left.",
                Vec::new(),
            ),
        },
        PlaneInput::Vertices(_) => terms.remarked(
            &format!("{} is the first vertex, {}.", letters.get("P"), letters.vertex(0)),
            of_p,
        ),
        PlaneInput::PointNormal { .. } => terms.answer(of_p),
    }
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let diagnosis = "That is D in Ax + By + Cz + D = 0. Here the plane is n·X = d, so d is −D.";
    Some(vec![Mistake::convention(diagnosis, -asked.solution()?.plane.constant().to_f64())])
}

//! The plane whose points are equally far from two points, or from two planes.

use super::{midpoint::ends, plane};
use crate::{
    math::{Plane, Real, Vector},
    questions::{Asked, Mark, Rules},
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Letter, Sheet, Stated, Term, both, unknown},
};

pub const RULES: Rules = Rules {
    key: "bisector",
    spellings: "bisector planebisector perpendicularbisector",
    takes: "two points, a segment or two planes",
    name: "plane",
    role: Role::Plane,
    value,
    work,
    mistakes: plane::mistakes,
    marks: |asked| Some(vec![Mark::guide(ends(asked)?)]),
    offers: &[
        ["PP", "Plane that bisects {0}{1} at right angles", "bisector({0}, {1})"],
        ["EE", "Plane midway between them, in their acute angle", "bisector({0}, {1})"],
    ],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let Some([a, b]) = ends(asked) else { return of_planes(asked, true) };
    let middle = (a + b) / Real::from(2);
    Some(plane::across(
        asked,
        &middle,
        b - a,
        "{0} and {1} are the same point, so every point is equally far from both.",
    ))
}

/// What the second equation is scaled by before the two are added.
fn factor([first, second]: [&Vector<Real>; 2], is_acute: bool) -> Real {
    let ratio = (first.length_squared() / second.length_squared()).square_root();
    if first.dot(second).is_negative() == is_acute { -ratio } else { ratio }
}

/// The plane in two planes' acute angle, or in their other one.
pub fn of_planes(asked: &Asked, is_acute: bool) -> Option<Value> {
    let [Value::Plane(first), Value::Plane(second)] = asked.values()[..] else { return None };
    let factor = factor([first.normal(), second.normal()], is_acute);
    let plane = Plane::from_coefficients(
        first.normal() + second.normal().scaled(&factor),
        first.constant() + factor * second.constant(),
    );
    Some(plane.map_or_else(
        |_| asked.nothing("{0} and {1} are parallel, so they make no angle."),
        Value::Plane,
    ))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let Some([a, b]) = sheet.state_ends(asked) else { return work_planes(sheet, asked, true) };
    let middle = sheet.midpoint(&Letter::point(&asked.letters.get("M"), Role::Closest), &a, &b);
    let normal = sheet.difference(&sheet.across(), &b, &a);
    asked.value.flat()?;
    sheet.state_plane(&middle, &normal);
    Some(())
}

pub fn work_planes(sheet: &mut Sheet, asked: &Asked, is_acute: bool) -> Option<()> {
    let [Stated::Plane(first), Stated::Plane(second)] = &sheet.state(asked)[..] else {
        return None;
    };
    let factor = factor([&first.normal.value, &second.normal.value], is_acute);
    sheet.say("Its points are equally far from both. So scale the second equation by c until the normals are equally long, and add.");
    let [above, below] = [first, second].map(|plane| plane.normal.term.norm(&plane.normal.value));
    let sign = |expr: Expr| if factor.is_negative() { expr.apply(Function::Negate) } else { expr };
    sheet.line(
        unknown("c"),
        both([&above, &below], |[a, b]| sign(a / b)),
        &factor.clone().into(),
        Role::Ink,
    );
    let c = Term { symbol: unknown("c"), numbers: Expr::number(&factor) };
    let steps = both([&first.normal.term, &c, &second.normal.term], |[a, c, b]| a + c * b);
    sheet.vector(&sheet.across(), steps, &first.normal.value + second.normal.value.scaled(&factor));
    let sum = Expr::number(&first.constant) + c.numbers * Expr::number(&second.constant);
    sheet.work(
        unknown("d"),
        vec![sum],
        &(&first.constant + &factor * &second.constant).into(),
        Role::Plane,
    );
    asked.value.flat()?;
    sheet.conclude_plane(&asked.value);
    Some(())
}

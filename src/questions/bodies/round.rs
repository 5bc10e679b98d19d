//! The centre and the radius of one sphere or circle: their letters, their marks and their slips.

use super::name_at;
use crate::{
    math::{Real, Sphere},
    notation::Name,
    questions::{Asked, Claim, Mark, Mistake, Operand},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Expr, Known, Letter, Sheet, Term, both},
};

/// What a centre is called: its own name, or else this letter.
pub fn centre_name(asked: &Asked, sphere: &Sphere<Real>, letter: &str) -> Name {
    name_at(asked, sphere.centre()).unwrap_or_else(|| asked.letters.get(letter))
}

/// A circle's centre is a foot, and has a foot's letter.
pub(super) fn centre_letter(round: &Value) -> &'static str {
    if let Value::Circle(_) = round { "R" } else { "M" }
}

pub fn term(name: &Name, value: &Real) -> Term {
    Term::number(name.as_str(), &name.tex(), Role::Closest, value)
}

/// The letter of a sphere's or a circle's radius.
pub fn radius_name(asked: &Asked, round: &Value) -> Name {
    asked.letters.get(if let Value::Circle(_) = round { "ρ" } else { "r" })
}

/// The centre of a sphere or a circle, and its radius.
pub fn marks(asked: &Asked, round: &Value) -> Option<Vec<Mark>> {
    let (sphere, name) = (round.round()?, radius_name(asked, round));
    let centre = position(sphere.centre());
    Some(vec![
        Mark::Named(centre, centre_name(asked, sphere, centre_letter(round))),
        Mark::Spoke(centre, round.clone().into(), name, sphere.radius()),
    ])
}

/// Says what a sphere's centre and radius are, and gives them. `index` tells two spheres apart.
pub fn state(
    sheet: &mut Sheet,
    asked: &Asked,
    round: &Operand,
    index: &str,
) -> Option<(Known, Term)> {
    let (sphere, radius) =
        (round.round()?, asked.letters.get(&format!("{}{index}", radius_name(asked, round))));
    let centre = centre_name(asked, sphere, &format!("{}{index}", centre_letter(round)));
    let [at, size] = [Value::Point(sphere.centre().clone()), sphere.radius().into()].map(|value| {
        let printed = value.printed(sheet.notation());
        printed.exact.as_ref().map_or_else(|| printed.stated(), |exact| format!("= {exact}"))
    });
    sheet.running = "X";
    sheet.say(format!(
        "{} has the centre {centre} {at}, and the radius {radius} {size}.",
        round.name
    ));
    Some((
        Letter::point(&centre, Role::Query).is(sphere.centre().clone()),
        term(&radius, &sphere.radius()),
    ))
}

/// A measure of the one operand, by a formula in its radius.
pub fn work_measure(
    sheet: &mut Sheet,
    asked: &Asked,
    letter: &str,
    formula: impl Fn(Expr) -> Expr,
) -> Option<()> {
    let (_, radius) = state(sheet, asked, &asked.operands[0], "")?;
    sheet.line(
        asked.measure(letter),
        both([&radius], |[radius]| formula(radius)),
        &asked.value,
        Role::Closest,
    );
    Some(())
}

/// The slips in reading a centre and a radius, and in writing them as an equation.
pub fn mistakes(round: &Value) -> Option<Vec<Mistake>> {
    let Claim::Round(centre, radius) = Claim::of(round) else { return None };
    Some(vec![
        Mistake::slip(
            "That takes r² for r. The number on the right of the equation is the square of the radius.",
            Claim::Round(centre, radius * radius),
        ),
        Mistake::slip(
            "That takes r for r². The right side of the equation is the square of the radius.",
            Claim::Round(centre, radius.sqrt()),
        ),
        Mistake::slip(SIGNS, Claim::Round(-centre, radius)),
    ])
}

pub const SIGNS: &str = "The centre's signs are turned round. In (x − 2)² the centre has x = 2, and in (x + 2)² it has x = −2.";

/// The slips in a circle that is cut from a sphere.
pub fn circle_mistakes(circle: &Value, sphere: &Sphere<Real>) -> Option<Vec<Mistake>> {
    let Claim::Round(foot, size) = Claim::of(circle) else { return None };
    let (centre, radius) = (position(sphere.centre()), sphere.radius().to_f64());
    let distance = centre.distance(foot);
    Some(vec![
        Mistake::slip(
            "That is the square of the circle's radius. Take the root.",
            Claim::Round(foot, size * size),
        ),
        Mistake::slip(
            "The sphere's radius is the longest side of the right triangle, so take D² away from r².",
            Claim::Round(foot, radius.hypot(distance)),
        ),
        Mistake::slip(
            "That is r − D. It is their squares that are taken from each other.",
            Claim::Round(foot, radius - distance),
        ),
        Mistake::slip(
            "That is the sphere's centre. The circle's is the foot of the perpendicular from it.",
            Claim::Round(centre, size),
        ),
        Mistake::slip(
            "That centre goes the wrong way along the normal.",
            Claim::Round(2.0 * centre - foot, size),
        ),
    ])
}

//! A sphere from its centre and its radius, through points, or touching a line or a plane.

use super::arithmetic::scalar;
use crate::{
    math::{Real, Sphere},
    notation::AXES,
    questions::{Asked, Mark, Rules, bodies::round, segments},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Expr, Function, Known, Letter, Sheet, Stated, unknown},
};

pub const RULES: Rules = Rules {
    key: "sphere",
    spellings: "sphere",
    takes: "a centre and then a radius, a point, a line or a plane; or four points; or a segment for its diameter",
    name: "sphere",
    value,
    work,
    mistakes: |asked| round::mistakes(&asked.value),
    marks,
    offers: &[
        ["PP", "Sphere round {0}, through {1}", "sphere({0}, {1})"],
        ["PL PE", "Sphere round {0}, touching {1}", "sphere({0}, {1})"],
    ],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let (sphere, reason) = match asked.values()[..] {
        [Value::Point(a), Value::Point(b), Value::Point(c), Value::Point(d)] => (
            Sphere::through([a, b, c, d]).ok(),
            "{0}, {1}, {2} and {3} lie in one plane, so no single sphere passes through them.",
        ),
        [Value::Segment([a, b])] => {
            let half = (b - a) / Real::from(2);
            (Some(Sphere::around(a + &half, half.length_squared())), "")
        }
        [Value::Point(centre), radius @ Value::Number(_)] => {
            let radius = Some(scalar(asked, radius)?).filter(Real::may_be_positive);
            (
                radius.map(|radius| Sphere::around(centre.clone(), radius.squared())),
                "A radius must be more than 0.",
            )
        }
        [point @ Value::Point(centre), other] if other.flat().is_some() => {
            let [_, near] = segments::nearest(point, other)?;
            let way = Some(near - centre).filter(|way| !way.is_zero());
            (
                way.map(|way| Sphere::around(centre.clone(), way.length_squared())),
                "{0} is on {1}, so the radius would be 0.",
            )
        }
        _ => return None,
    };
    Some(sphere.map_or_else(|| asked.nothing(reason), Value::Sphere))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let Value::Sphere(sphere) = &asked.value else { return None };
    let radius = round::term(&round::radius_name(asked, &asked.value), &sphere.radius()).symbol;
    let letter = Letter::point(&round::centre_name(asked, sphere, "M"), Role::Query);
    let ends = if let Some([a, b]) = sheet.state_ends(asked).filter(|_| asked.operands.len() == 1) {
        sheet.say("Its centre is the midpoint of the diameter.");
        Some([sheet.midpoint(&letter, &a, &b), a])
    } else {
        match &sheet.state(asked)[..] {
            [Stated::Point(centre), Stated::Plane(plane)] => {
                sheet.say("It touches, so its radius is the distance from the centre.");
                sheet.distance_to_plane(radius.clone(), centre, plane);
                None
            }
            [Stated::Point(_), _] if matches!(*asked.operands[1], Value::Segment(_)) => None,
            [Stated::Point(centre), other] => Some([
                centre.clone(),
                sheet.foot(centre, other, &Letter::point(&asked.letters.get("R"), Role::Closest)),
            ]),
            [first, others @ ..] if others.len() == 3 => {
                bisect(sheet, first.axis(), others);
                Some([
                    sheet.vector(&letter, Vec::new(), sphere.centre().clone()),
                    first.axis().clone(),
                ])
            }
            _ => None,
        }
    };
    if let Some([centre, end]) = ends {
        let way = sheet.joining(&centre, &end);
        let steps = vec![way.term.symbol.clone().apply(Function::Norm), way.root_of_squares()];
        sheet.line(radius, steps, &sphere.radius().into(), Role::Closest);
    }
    sheet.say("The squared distance from the centre is r², which is its equation.");
    sheet.state_sphere(sphere);
    Some(())
}

/// The centre is on the plane that bisects each edge from the first point.
fn bisect(sheet: &mut Sheet, first: &Known, others: &[Stated]) {
    sheet.say(format!("The centre (x, y, z) is as far from {} as from each other point. In each of those equations the squares cancel.", first.name()));
    for other in others.iter().map(|other| &other.axis().value) {
        let normal = (other - &first.value).scaled(&2.into());
        let left = Expr::sum((0..3).map(|axis| (&normal[axis], Some(unknown(AXES[axis])))));
        sheet
            .equation(left, Expr::number(&(other.length_squared() - first.value.length_squared())));
    }
    sheet.say("Solve these together.");
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let (sphere, name) = (asked.value.round()?, round::radius_name(asked, &asked.value));
    let mut marks = round::marks(asked, &asked.value)?;
    if let Some(to) = asked
        .values()
        .into_iter()
        .rfind(|value| value.flat().is_some() && value.point() != Some(sphere.centre()))
        && asked.operands.len() > 1
        && let Some(height) = Mark::height(sphere.centre(), to, name)
    {
        marks.splice(1.., height);
        let [_, foot] = segments::nearest(&Value::Point(sphere.centre().clone()), to)?;
        marks.extend(to.point().is_none().then(|| Mark::Spot(position(&foot))));
    }
    Some(marks)
}

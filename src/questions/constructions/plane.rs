//! The plane through points, along directions, or parallel to another plane.

use crate::{
    math::{Plane, Real, Relation, Vector, spanning_triple},
    questions::{Asked, Mark, Mistake, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Known, Sheet, Stated, Track},
};

pub const RULES: Rules = Rules {
    key: "plane",
    spellings: "plane",
    takes: "three points, a point and two vectors, a point and a line or a plane, or a line and a line or a vector (perpendicular_plane takes a point and a normal)",
    name: "plane",
    role: Role::Plane,
    value,
    work,
    mistakes,
    marks,
    offers: &[
        ["PPP", "Plane through {0}, {1} and {2}", "plane({0}, {1}, {2})"],
        ["F C", "Its plane", "plane({0})"],
        ["PL", "Plane that holds {0} and {1}", "plane({0}, {1})"],
        ["PE", "Plane through {0}, parallel to {1}", "plane({0}, {1})"],
        ["LL", "Plane that holds {0}, along {1}", "plane({0}, {1})"],
        ["LL", "Plane that holds {1}, along {0}", "plane({1}, {0})"],
        [
            "LLP",
            "Plane through {2}, parallel to {0} and {1}",
            "plane({2}, direction({0}), direction({1}))",
        ],
        [
            "LEP",
            "Plane through {2}, parallel to {0} and perpendicular to {1}",
            "plane({2}, direction({0}), normal({1}))",
        ],
        [
            "EEP",
            "Plane through {2}, perpendicular to {0} and {1}",
            "plane({2}, normal({0}), normal({1}))",
        ],
    ],
    ..Rules::PLAIN
};

/// The plane with this normal, or else nothing for this reason.
pub fn across(asked: &Asked, point: &Vector<Real>, normal: Vector<Real>, reason: &str) -> Value {
    Plane::from_point_normal(point, normal).map_or_else(|_| asked.nothing(reason), Value::Plane)
}

pub fn value(asked: &Asked) -> Option<Value> {
    Some(match asked.values()[..] {
        [body] => Value::Plane(body.carrier()?),
        [Value::Point(a), Value::Point(b), Value::Point(c)] => across(
            asked,
            a,
            (b - a).cross(&(c - a)),
            "{0}, {1} and {2} are collinear, so no single plane passes through them.",
        ),
        [Value::Point(a), Value::Point(b), way] => across(
            asked,
            a,
            (b - a).cross(&way.direction()?),
            "The way from {0} to {1} is parallel to {2}, so they span no plane.",
        ),
        [Value::Point(point), first, second] => across(
            asked,
            point,
            first.direction()?.cross(&second.direction()?),
            "{1} and {2} are parallel, so they span no plane.",
        ),
        [Value::Point(point), Value::Plane(plane)] => {
            Value::Plane(Plane::through(point.clone(), plane.normal().clone()))
        }
        [Value::Point(point), line] => {
            let normal = line.direction()?.cross(&(point - line.anchor()?));
            across(asked, line.anchor()?, normal, "{0} lies on {1}, so many planes hold them both.")
        }
        [line, other] => {
            let (point, along) = (line.anchor()?, line.direction()?);
            match (along.cross(&other.direction()?), other.anchor()) {
                (normal, Some(beside)) if normal.is_zero() => across(
                    asked,
                    point,
                    along.cross(&(beside - point)),
                    "{0} and {1} are the same line, so many planes hold them.",
                ),
                (normal, _) => {
                    across(asked, point, normal, "{1} is parallel to {0}, so they span no plane.")
                }
            }
        }
        _ => of_many(asked, &asked.points().filter(|points| points.len() > 3)?),
    })
}

/// The plane of a face such as ABCD.
fn of_many(asked: &Asked, points: &[&Vector<Real>]) -> Value {
    let points: Vec<_> = points.iter().copied().cloned().collect();
    let Some([a, b, c]) = spanning_triple(&points).map(|triple| triple.map(|index| &points[index]))
    else {
        return asked.nothing("The points are collinear, so no single plane passes through them.");
    };
    let plane = Plane::through(a.clone(), (b - a).cross(&(c - a)));
    match points.iter().all(|point| plane.evaluate(point).is_zero()) {
        true => Value::Plane(plane),
        false => asked.nothing("The points do not lie in one plane."),
    }
}

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let (point, first, second) = match &sheet.state(asked)[..] {
        [Stated::Point(point), Stated::Plane(plane)] => {
            sheet.state_plane(point, &plane.normal);
            return Some(());
        }
        [Stated::Point(a), Stated::Point(b), Stated::Point(c), rest @ ..] => {
            let is_spanning =
                |c: &&Known| !(&b.value - &a.value).cross(&(&c.value - &a.value)).is_zero();
            let c =
                [c].into_iter().chain(rest.iter().map(Stated::axis)).find(is_spanning).unwrap_or(c);
            sheet.say("Two directions in the plane are");
            (a.clone(), sheet.joining(a, b), sheet.joining(a, c))
        }
        [Stated::Point(a), Stated::Point(b), way] => {
            (a.clone(), sheet.joining(a, b), way.axis().clone())
        }
        [Stated::Point(point), first, second] => {
            (point.clone(), first.axis().clone(), second.axis().clone())
        }
        [Stated::Line(line), other]
            if !line.along.value.cross(&other.axis().value).is_zero()
                || matches!(other, Stated::Vector(_)) =>
        {
            (line.point.clone(), line.along.clone(), other.axis().clone())
        }
        [Stated::Line(line), Stated::Line(Track { point, .. })]
        | [Stated::Point(point), Stated::Line(line)] => (
            line.point.clone(),
            line.along.clone(),
            sheet.difference(&sheet.way(), point, &line.point),
        ),
        _ => return None,
    };
    sheet.say("Its normal is perpendicular to two directions in it.");
    let normal = sheet.cross(&sheet.across(), &first, &second);
    asked.value.flat()?;
    if asked.pair().is_some_and(|pair| pair.relation == Relation::Skew) {
        sheet.say(asked.say("{0} and {1} are skew, so it holds {0} and is only parallel to {1}."));
    }
    sheet.state_plane(&point, &normal);
    Some(())
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    Some(Mistake::of_plane(
        &asked.value,
        asked.operands.iter().filter_map(|operand| operand.anchor()).map(position),
    ))
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    Some(vec![Mark::Face(asked.points()?.into_iter().map(position).collect())])
}

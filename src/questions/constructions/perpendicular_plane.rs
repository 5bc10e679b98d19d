//! The plane through a point at right angles to a direction, or through a line at right angles to a plane.

use super::plane::{self, across};
use crate::{
    questions::{Asked, Rules},
    style::palette::Role,
    value::Value,
    working::{Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "perpendicular_plane",
    spellings: "perpendicular_plane orthogonalplane",
    takes: "a point and a line or a vector, a line and a plane, or a point and two planes",
    name: "plane",
    role: Role::Plane,
    value,
    work,
    mistakes: plane::mistakes,
    offers: &[
        ["PL", "Plane through {0}, perpendicular to {1}", "perpendicular_plane({0}, {1})"],
        ["LE", "Plane that holds {0}, perpendicular to {1}", "perpendicular_plane({0}, {1})"],
    ],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    Some(match asked.values()[..] {
        [Value::Point(point), way] => {
            across(asked, point, way.direction()?, "{1} is zero, so it gives no direction.")
        }
        [line, Value::Plane(plane)] => {
            let normal = line.direction()?.cross(plane.normal());
            across(
                asked,
                line.anchor()?,
                normal,
                "{0} is perpendicular to {1}, so every plane that holds it is too.",
            )
        }
        [Value::Point(a), Value::Point(b), Value::Plane(plane)] => across(
            asked,
            a,
            (b - a).cross(plane.normal()),
            "The way from {0} to {1} is along the normal of {2}, so many planes fit.",
        ),
        [Value::Point(point), Value::Plane(a), Value::Plane(b)] => across(
            asked,
            point,
            a.normal().cross(b.normal()),
            "{1} and {2} are parallel, so many planes are perpendicular to both.",
        ),
        _ => return None,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let (point, first, second) = match &sheet.state(asked)[..] {
        [Stated::Point(point), way] => {
            asked.value.flat()?;
            sheet.say(format!("Its normal is {}.", way.axis().name()));
            sheet.state_plane(point, way.axis());
            return Some(());
        }
        [Stated::Line(line), plane] => {
            (line.point.clone(), line.along.clone(), plane.axis().clone())
        }
        [Stated::Point(a), Stated::Point(b), plane] => {
            (a.clone(), sheet.joining(a, b), plane.axis().clone())
        }
        [Stated::Point(point), first, second] => {
            (point.clone(), first.axis().clone(), second.axis().clone())
        }
        _ => return None,
    };
    sheet.say(format!("Its normal is perpendicular to {} and to {}.", first.name(), second.name()));
    let normal = sheet.cross(&sheet.bold("m", Role::Normal), &first, &second);
    asked.value.flat()?;
    sheet.state_plane(&point, &normal);
    Some(())
}

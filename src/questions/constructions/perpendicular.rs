//! The line through a point at right angles to a line or a plane, and two lines' common perpendicular.

use super::line::along;
use crate::{
    math::{Flat, Line},
    questions::{Asked, Mark, Rules},
    style::palette::Role,
    value::Value,
    working::{Letter, Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "perpendicular",
    spellings: "perpendicular perpendicularline orthogonalline commonperpendicular",
    takes: "a point and a line or a plane, or two lines",
    name: "perpendicular",
    role: Role::Hit,
    value,
    work,
    marks,
    offers: &[
        ["PL PE", "Line through {0}, perpendicular to {1}", "perpendicular({0}, {1})"],
        ["LL", "Common perpendicular", "perpendicular({0}, {1})"],
    ],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    if let [Value::Point(point), first, second] = asked.values()[..] {
        let across = first.direction()?.cross(&second.direction()?);
        return Some(along(
            asked,
            point,
            across,
            "{1} and {2} are parallel, so many lines are perpendicular to both.",
        ));
    }
    Some(match asked.flats()? {
        [Flat::Point(point), Flat::Plane(plane)] => {
            Value::Line(Line::along(point, plane.normal().clone()))
        }
        [Flat::Point(point), Flat::Line(line)] => along(
            asked,
            &point,
            line.closest_point(&point) - &point,
            "{0} lies on {1}, so many perpendiculars pass through it.",
        ),
        [Flat::Line(a), Flat::Line(b)] => match a.direction().cross(b.direction()) {
            across if across.is_zero() => {
                asked.nothing("{0} and {1} are parallel, so they have many common perpendiculars.")
            }
            across => Value::Line(Line::along(a.at(&a.nearest_parameters(&b)[0]), across)),
        },
        _ => return None,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let point = |letter| Letter::point(&asked.letters.get(letter), Role::Closest);
    let (from, along) = match &sheet.state(asked)[..] {
        [Stated::Point(from), Stated::Plane(plane)] => (from.clone(), plane.normal.clone()),
        [Stated::Point(from), onto] => {
            let foot = sheet.foot(from, onto, &point("R"));
            (from.clone(), sheet.difference(&sheet.way(), &foot, from))
        }
        [Stated::Point(from), first, second] => {
            (from.clone(), sheet.cross(&sheet.across(), first.axis(), second.axis()))
        }
        [Stated::Line(first), Stated::Line(second)] => {
            let across = sheet.cross(&sheet.across(), &first.along, &second.along);
            asked.value.flat()?;
            let [from, _] = sheet.nearest_points(first, second, &["R₁", "R₂"].map(point));
            (from, across)
        }
        _ => return None,
    };
    sheet.state_line(&from, &along);
    Some(())
}

fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let (own, along) = (asked.value.flat()?, asked.value.direction()?);
    let upright = |other: &Value| {
        let Flat::Point(foot) = own.pair(&other.flat()?).meet? else { return None };
        let is_behind = (asked.operands[0].anchor()? - &foot).dot(&along).is_negative();
        Mark::upright(&foot, &if is_behind { &foot - &along } else { &foot + &along }, other)
    };
    Some(asked.values().into_iter().filter_map(upright).collect())
}

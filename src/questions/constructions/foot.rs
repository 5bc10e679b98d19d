//! The foot of the perpendicular from a point, and a line's projection on a plane.

use crate::{
    math::{Flat, Line},
    questions::{Asked, Mark, Mistake, Question, Rules},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Letter, Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "foot",
    spellings: "foot project projection",
    takes: "a point and a line or a plane, or a line and a plane",
    name: "foot",
    letter: "F",
    value,
    work,
    mistakes,
    marks,
    offers: &[
        ["PL PE", "Foot of the perpendicular from {0}", "foot({0}, {1})"],
        ["LE", "Projection of {0} onto {1}", "foot({0}, {1})"],
    ],
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    Some(match (asked.values()[0], asked.flats()?) {
        (_, [Flat::Point(point), Flat::Line(line)]) => Value::Point(line.closest_point(point)),
        (_, [Flat::Point(point), Flat::Plane(plane)]) => Value::Point(plane.closest_point(point)),
        (original, [Flat::Line(line), Flat::Plane(plane)]) => {
            let (point, along) = (
                plane.closest_point(line.point()),
                line.direction() - plane.normal_part(line.direction()),
            );
            match original {
                _ if along.is_zero() => Value::Point(point),
                Value::Segment(_) => Value::Segment([point.clone(), point + along]),
                _ => Value::Line(Line::along(point, along)),
            }
        }
        _ => return None,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    match &sheet.state(asked)[..] {
        [Stated::Point(point), onto] => drop(sheet.foot(point, onto, &asked.result())),
        [Stated::Line(line), onto @ Stated::Plane(plane)] => {
            let point = sheet.foot(
                &line.point,
                onto,
                &Letter::point(&asked.letters.get("R"), Role::Closest),
            );
            sheet.say(format!("The direction loses its part along {}.", plane.normal.name()));
            let along = sheet.less_normal_part(
                &sheet.bold("u′", Role::Closest),
                &line.along,
                &plane.normal,
                1,
            );
            match asked.value {
                Value::Point(_) => sheet.conclude(asked.say(
                    "That is zero: {0} is perpendicular to {1}, so it all falls on one point.",
                )),
                _ => sheet.state_line(&point, &along),
            }
        }
        _ => return None,
    }
    Some(())
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let [Value::Point(point), onto] = asked.values()[..] else { return None };
    let [point, foot, axis] = [point, asked.value.point()?, &onto.axis()?].map(position);
    let from = if let Value::Plane(_) = onto { point } else { position(onto.anchor()?) };
    let mut all = vec![Mistake::parameter((foot - from).dot(axis) / axis.length_squared())];
    match asked.as_question(Question::ClosestPoint) {
        Some(of_plane) => {
            all.extend(of_plane.mistakes().into_iter().filter(|mistake| !mistake.name.is_empty()))
        }
        None => all.extend([
            Mistake::slip(
                "That is the mirror image. The foot is halfway to it.",
                2.0 * foot - point,
            ),
            Mistake::slip("The parameter has the wrong sign.", 2.0 * from - foot),
        ]),
    }
    Some(all)
}

pub fn marks(asked: &Asked) -> Option<Vec<Mark>> {
    let [original, onto] = asked.values()[..] else { return None };
    let (from, foot) = (original.anchor()?, asked.value.anchor()?);
    Some(
        [Some(Mark::guide([from, foot])), Mark::upright(foot, from, onto)]
            .into_iter()
            .flatten()
            .collect(),
    )
}

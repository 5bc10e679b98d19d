//! The solids, each on its corners: the base in order, and then the apex or the top.

use crate::{
    math::{Real, Solid, SolidError, Vector},
    questions::{Asked, Rules, bodies},
    scene::floats::position,
    solution::describe::listed,
    value::Value,
};

/// The most corners of a polygon, or of a solid's base. Checking them takes the square of their number.
pub const MOST_CORNERS: usize = 64;

macro_rules! solid {
    ($module:ident, $key:literal, $spellings:literal, $takes:literal, $value:expr) => {
        pub mod $module {
            use super::*;

            pub const RULES: Rules = Rules {
                key: $key,
                spellings: $spellings,
                takes: $takes,
                is_sorted: false,
                takes_corners: true,
                name: $key,
                value: $value,
                ..Rules::PLAIN
            };
        }
    };
}

solid!(solid, "solid", "solid", "the corners of a pyramid or of a prism", of_any);
solid!(tetrahedron, "tetrahedron", "tetrahedron", "four points", |asked| {
    as_pyramid(asked, corners(asked).filter(|corners| corners.len() == 4)?)
});
solid!(
    pyramid,
    "pyramid",
    "pyramid",
    "the corners of its base in order, and then its apex",
    |asked| { as_pyramid(asked, corners(asked)?) }
);
solid!(
    prism,
    "prism",
    "prism",
    "the corners of its base in order, and then those of its top in the same order, or a vector",
    of_prism
);
solid!(cuboid, "box", "box cuboid", "two opposite corners, or all eight", of_box);
solid!(cube, "cube", "cube", "eight corners, as in cube ABCDEFGH", |asked| of_eight(asked, true));

type Point = Vector<Real>;

fn corners_of(values: &[&Value]) -> Option<Vec<Point>> {
    let are_corners =
        values.iter().all(|value| matches!(value, Value::Point(_) | Value::Polygon(_)));
    are_corners.then(|| values.iter().flat_map(|value| value.corners()).cloned().collect())
}

fn corners(asked: &Asked) -> Option<Vec<Point>> {
    corners_of(&asked.values())
}

/// The solid whose base is the first so many corners, or else why there is none.
fn made(asked: &Asked, corners: &[Point], sides: usize) -> Value {
    if sides > MOST_CORNERS {
        return Value::nothing(format!("A base is limited to {MOST_CORNERS} corners."));
    }
    let name = |place: &usize| {
        let corner = &corners[*place];
        bodies::name_at(asked, corner).map_or_else(
            || Value::Point(corner.clone()).printed(asked.notation).short(),
            |name| name.to_string(),
        )
    };
    match Solid::with_top(corners[..sides].into(), corners[sides..].into()) {
        Ok(solid) => Value::Solid(solid),
        Err(SolidError::Bent { mut face }) => {
            face.sort_unstable();
            let names = listed(&face.iter().map(name).collect::<Vec<_>>());
            let rounding =
                if asked.notation.is_rounded { " Rounded numbers may be the cause." } else { "" };
            Value::nothing(format!(
                "It is bent: {names} should be a face, and do not lie in one plane.{rounding}"
            ))
        }
        Err(SolidError::NotConvex) => Value::nothing(
            "It is not convex. Its corners must go round in order, with no dent, and with no three on one line.",
        ),
        Err(_) => Value::nothing("It is flat, so it has no inside."),
    }
}

/// Some books name the apex first, as in SABCD. Only one of the two readings can have a flat base.
fn as_pyramid(asked: &Asked, mut corners: Vec<Point>) -> Option<Value> {
    let sides = corners.len().checked_sub(1).filter(|sides| *sides > 2)?;
    let apex_last = made(asked, &corners, sides);
    corners.rotate_left(1);
    Some(either(apex_last, || Some(made(asked, &corners, sides))))
}

/// The first if it exists. Otherwise the second if that does, or else the first one's reason.
fn either(first: Value, second: impl FnOnce() -> Option<Value>) -> Value {
    (!first.is_body()).then(second).flatten().filter(Value::is_body).unwrap_or(first)
}

fn as_prism(asked: &Asked, corners: &[Point]) -> Option<Value> {
    (corners.len() > 5 && corners.len().is_multiple_of(2))
        .then(|| made(asked, corners, corners.len() / 2))
}

fn of_prism(asked: &Asked) -> Option<Value> {
    let (base, way) = match &asked.values()[..] {
        [base @ .., Value::Vector(way)] => (corners_of(base)?, way.clone()),
        [Value::Polygon(base), Value::Point(top)] => {
            (base.vertices().into(), top - &base.vertices()[0])
        }
        _ => return as_prism(asked, &corners(asked)?),
    };
    as_prism(asked, &[base.clone(), base.iter().map(|corner| corner + &way).collect()].concat())
}

pub fn of_any(asked: &Asked) -> Option<Value> {
    let corners = corners(asked)?;
    match as_prism(asked, &corners) {
        Some(prism) => Some(either(prism, || as_pyramid(asked, corners))),
        None => as_pyramid(asked, corners),
    }
}

/// The three edges from its first corner, if it is a box.
pub fn box_edges(solid: &Solid<Real>) -> Option<[Point; 3]> {
    let ([a, b, c, d], w) =
        (solid.base().first_chunk().filter(|_| solid.base().len() == 4)?, solid.way()?);
    let [u, v] = [b - a, d - a];
    let is_box = (b + &v - c).is_zero() && Real::are_zero(&[u.dot(&v), u.dot(&w), v.dot(&w)]);
    is_box.then_some([u, v, w])
}

fn of_box(asked: &Asked) -> Option<Value> {
    let [corner, opposite] = asked.points()?[..] else { return of_eight(asked, false) };
    // A flat game's brick.
    if [corner, opposite].iter().all(|own| own[2].is_zero())
        && (0..2).all(|axis| corner[axis] != opposite[axis])
    {
        let mixed = |x: &Point, y: &Point| Vector([x[0].clone(), y[1].clone(), 0.into()]);
        return Value::of_corners(vec![
            corner.clone(),
            mixed(opposite, corner),
            opposite.clone(),
            mixed(corner, opposite),
        ]);
    }
    let flat = || asked.nothing("{0} and {1} have a coordinate in common, so the box is flat.");
    Some(Solid::cuboid(corner, opposite).map_or_else(|_| flat(), Value::Solid))
}

fn of_eight(asked: &Asked, is_cube: bool) -> Option<Value> {
    let value = as_prism(asked, &corners(asked).filter(|corners| corners.len() == 8)?)?;
    let Value::Solid(solid) = &value else { return Some(value) };
    let [a, b, _, d, e] = solid.vertices().first_chunk()?;
    let [u, v, w] = [b, d, e].map(|end| end - a);
    let skew = [u.dot(&v), u.dot(&w), v.dot(&w)];
    let unequal = [&v, &w].map(|edge| edge.length_squared() - u.length_squared());
    let is_zero = |numbers: &[Real]| {
        !matches!(asked.truth_of_zero(numbers, position(&u).length_squared()), Value::Truth(false))
    };
    let is_slanted_box = solid.way().is_some() && (b + &v - &solid.vertices()[2]).is_zero();
    Some(match (is_slanted_box && is_zero(&skew), is_cube && !is_zero(&unequal)) {
        (false, _) => {
            asked.nothing("Its faces are not all rectangles. To have it as it is, call it a prism.")
        }
        (_, true) => {
            asked.nothing("Its edges are not all equal. To have it as it is, call it a box.")
        }
        _ => value,
    })
}

//! A flat polygon on its corners.

use super::solids::MOST_CORNERS;
use crate::{
    math::{PlaneError, Polygon, Real, Vector, polygon_normal, spanning_triple},
    questions::{Asked, Rules},
    value::Value,
};

pub const RULES: Rules = Rules {
    key: "polygon",
    spellings: "polygon triangle quadrilateral pentagon hexagon",
    takes: "three or more points, in order round the edge",
    is_sorted: false,
    takes_corners: true,
    name: "polygon",
    value,
    offers: &[["PPP", "Triangle {0}{1}{2}", "polygon({0}, {1}, {2})"]],
    ..Rules::PLAIN
};

/// It is nothing if the corners are on one line, too.
pub fn value(asked: &Asked) -> Option<Value> {
    let corners: Vec<_> =
        asked.points().filter(|points| points.len() > 2)?.into_iter().cloned().collect();
    if corners.len() > MOST_CORNERS {
        return Some(Value::nothing(format!("A polygon is limited to {MOST_CORNERS} corners.")));
    }
    let Some([a, b, c]) =
        spanning_triple(&corners).map(|triple| triple.map(|place| &corners[place]))
    else {
        return Some(asked.nothing("Its corners are on one line."));
    };
    let across = (b - a).cross(&(c - a));
    let is_flat =
        Real::are_zero(&corners.iter().map(|corner| across.dot(&(corner - a))).collect::<Vec<_>>());
    let is_nearly_flat =
        || !matches!(Polygon::<Real>::new(&corners), Err(PlaneError::NonPlanar { .. }));
    Some(if !(is_flat || asked.notation.is_rounded && is_nearly_flat()) {
        asked.nothing("Its corners do not lie in one plane.")
    } else if edges_cross(&corners, &across) || polygon_normal(&corners).is_zero() {
        asked.nothing("Its edges cross. List the corners in order round the edge.")
    } else if corners.iter().enumerate().any(|(place, corner)| corners[..place].contains(corner)) {
        asked.nothing("Two of its corners are the same point.")
    } else {
        Value::Polygon(Polygon::unchecked(corners))
    })
}

fn edges_cross(corners: &[Vector<Real>], normal: &Vector<Real>) -> bool {
    let edges: Vec<_> = corners.iter().zip(corners.iter().cycle().skip(1)).collect();
    let parts = |(from, to): (&Vector<Real>, &Vector<Real>),
                 (a, b): (&Vector<Real>, &Vector<Real>)| {
        let side = |point| (to - from).cross(&(point - from)).dot(normal);
        (side(a) * side(b)).is_negative()
    };
    edges.iter().any(|one| edges.iter().any(|other| parts(*one, *other) && parts(*other, *one)))
}

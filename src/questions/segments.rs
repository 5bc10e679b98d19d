//! The nearest points of two things, where the ends of a segment and the edges of a polygon or a solid count.

use super::{Asked, shared};
use crate::{
    math::{Flat, Real, Vector},
    value::Value,
};

type Point = Vector<Real>;

/// Whether a point of its whole line is within it. Anything else has no ends.
pub fn holds(value: &Value, point: &Point) -> bool {
    let Value::Segment([from, to]) = value else { return true };
    (point - from).dot(&(point - to)) <= 0.into()
}

/// A point of each, which no two others are nearer than.
pub fn nearest(first: &Value, second: &Value) -> Option<[Point; 2]> {
    if first.is_body() || second.is_body() {
        let ends = nearest_on_body(first, second);
        return ends.or_else(|| nearest_on_body(second, first).map(|[near, far]| [far, near]));
    }
    let (a, b) = (first.flat()?, second.flat()?);
    let pair = a.pair(&b);
    let shared = pair
        .meet
        .map(Value::from)
        .and_then(|meet| Some([meet.anchor()?.clone(), meet.anchor()?.clone()]));
    let beside = || match (&a, &b) {
        (Flat::Line(_), Flat::Line(_)) | (Flat::Plane(_), Flat::Line(_)) => {
            a.pair(&Flat::Point(second.anchor()?.clone())).closest_points
        }
        _ => Flat::Point(first.anchor()?.clone()).pair(&b).closest_points,
    };
    let whole = pair.closest_points.or(shared).or_else(beside)?;
    if holds(first, &whole[0]) && holds(second, &whole[1]) {
        return Some(whole);
    }
    let ends = |value: &Value| {
        if let Value::Segment(ends) = value {
            ends.clone().map(Value::Point).into()
        } else {
            Vec::new()
        }
    };
    let from_first = ends(first).into_iter().filter_map(|end| nearest(&end, second));
    let from_second = ends(second).into_iter().filter_map(|end| nearest(first, &end));
    from_first.chain(from_second).min_by_key(|[a, b]| (a - b).length_squared())
}

/// Outside a solid the nearest point is on a face, and beside a polygon it is on an edge.
fn nearest_on_body(other: &Value, body: &Value) -> Option<[Point; 2]> {
    let twice = |point: &Point| Some([point.clone(), point.clone()]);
    let of_corner = |corner: &Point| nearest(&Value::Point(corner.clone()), body);
    let candidates: Vec<_> = match (other, body) {
        (Value::Solid(_), _) => return None,
        (Value::Point(point), Value::Polygon(polygon)) => {
            return Some([point.clone(), polygon.closest_point(point)]);
        }
        (_, Value::Solid(solid)) => {
            match other.corners().iter().find(|corner| solid.contains(*corner)) {
                Some(inside) => return twice(inside),
                None => body.faces().iter().map(|face| nearest(other, &body.part(face)?)).collect(),
            }
        }
        (_, Value::Polygon(_)) if other.round().is_none() => {
            if let Some(pierced) = shared::of(other, body).as_ref().and_then(Value::point) {
                return twice(pierced);
            }
            let own = body.edges().into_iter().map(|edge| nearest(other, &body.part(&edge)?));
            let others = other.edges().into_iter().map(|edge| nearest(&other.part(&edge)?, body));
            own.chain(others).chain(other.corners().iter().map(of_corner)).collect()
        }
        _ => return None,
    };
    candidates.into_iter().flatten().min_by_key(|[a, b]| (a - b).length_squared())
}

/// The same for a question's two operands, where a bounded plane ends at its polygon for a point.
pub fn of(asked: &Asked) -> Option<[Point; 2]> {
    let [first, second] = &asked.operands[..] else { return None };
    match (first.point(), second.shape.polygon()) {
        (Some(point), Some(polygon)) => Some([point.clone(), polygon.closest_point(point)]),
        _ => nearest(first, second),
    }
}

/// Whether an end or an edge makes the nearest points other than those of the whole lines and planes.
pub fn is_cut_short(asked: &Asked) -> Option<bool> {
    let [a, b] = of(asked)?;
    Some((a - b).length_squared() != asked.pair()?.distance.squared())
}

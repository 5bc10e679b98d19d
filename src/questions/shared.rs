//! What two things have in common, where their ends, edges and surfaces count.
//!
//! A solid and a polygon are filled. A sphere is only its surface, and a circle its rim.

use super::segments;
use crate::{
    math::{self, Circle, Plane, Real, Relation, Sphere, Vector},
    value::Value,
};

type Point = Vector<Real>;

/// It is nothing, with no reason, where they share no point. `None` where it would be no kind of
/// value, as for an arc, or may be in several pieces.
pub fn of(first: &Value, second: &Value) -> Option<Value> {
    let [a, b] = if first.rank() > second.rank() { [second, first] } else { [first, second] };
    let shared = match (a, b) {
        (Value::Nothing(_), _) | (_, Value::Nothing(_)) => None,
        (Value::Points(points), other) | (other, Value::Points(points)) => {
            let [first, second] = points.clone().map(|point| of(&Value::Point(point), other));
            two_points([first?, second?].iter().filter_map(Value::point).cloned().collect())
        }
        (Value::Circle(circle), Value::Sphere(_)) => {
            return of(
                &of(&Value::Sphere(circle.sphere().clone()), b)?,
                &Value::Plane(circle.plane()),
            );
        }
        (_, Value::Circle(circle)) => {
            return of(
                &of(a, &Value::Plane(circle.plane()))?,
                &Value::Sphere(circle.sphere().clone()),
            );
        }
        (_, Value::Sphere(sphere)) => on_sphere(a, sphere)?,
        (Value::Plane(plane), Value::Solid(solid)) => Value::of_corners(solid.section(plane)),
        (_, Value::Solid(solid)) => clipped(a, &solid.walls())?,
        (_, Value::Polygon(polygon)) => {
            let in_its_plane = match a {
                Value::Polygon(_) => of(&Value::Plane(polygon.plane().clone()), a)?,
                _ => of(a, &Value::Plane(polygon.plane().clone()))?,
            };
            match in_its_plane {
                Value::Nothing(_) => None,
                Value::Plane(_) => Some(b.clone()),
                Value::Point(point) => polygon.contains(&point).then_some(Value::Point(point)),
                part => clipped(&part, &fences(b)?)?,
            }
        }
        _ => of_flats(a, b)?,
    };
    Some(shared.unwrap_or_else(|| Value::nothing("")))
}

fn two_points(points: Vec<Point>) -> Option<Value> {
    Value::of_corners(points)
        .map(|value| if let Value::Segment(ends) = value { Value::Points(ends) } else { value })
}

fn of_flats(first: &Value, second: &Value) -> Option<Option<Value>> {
    let pair = first.flat()?.pair(&second.flat()?);
    let is_in_both =
        |point: &Point| segments::holds(first, point) && segments::holds(second, point);
    let size = |value: &&Value| {
        ["point", "segment", "line", "plane"].iter().position(|kind| *kind == value.kind())
    };
    let shared = match (pair.relation, first, second) {
        (Relation::Same, Value::Segment(a), Value::Segment(b)) => {
            let mut ends: Vec<_> = a.iter().chain(b).filter(|end| is_in_both(end)).collect();
            ends.sort_by_key(|end| end.dot(&(&a[1] - &a[0])));
            Value::of_corners(
                ends.first().into_iter().chain(ends.last()).map(|end| (*end).clone()).collect(),
            )
        }
        (Relation::Same | Relation::On, ..) => {
            Some(std::cmp::min_by_key(first, second, size).clone())
        }
        _ => pair.meet.map(Value::from),
    };
    Some(shared.filter(|shared| shared.point().is_none_or(is_in_both)))
}

fn on_sphere(other: &Value, sphere: &Sphere<Real>) -> Option<Option<Value>> {
    let of_circle = |circle: Circle<Real>| match circle.radius_squared().is_zero() {
        true => Value::Point(circle.centre().clone()),
        false => Value::Circle(circle),
    };
    Some(match other {
        Value::Point(point) => sphere.power(point).is_zero().then(|| other.clone()),
        Value::Plane(plane) => sphere.section(plane).map(of_circle),
        Value::Sphere(own) if own == sphere => Some(other.clone()),
        Value::Sphere(own) => own.meet(sphere).map(of_circle),
        _ => {
            let math::Flat::Line(line) = other.flat()? else { return None };
            two_points(
                sphere
                    .chord(&line)
                    .into_iter()
                    .flatten()
                    .filter(|end| segments::holds(other, end))
                    .collect(),
            )
        }
    })
}

/// The planes that stand on a convex polygon's edges, facing out.
fn fences(polygon: &Value) -> Option<Vec<Plane<Real>>> {
    let (corners, plane) = (polygon.corners(), polygon.carrier()?);
    let fence = |[from, to]: [usize; 2]| {
        Plane::through(corners[from].clone(), (&corners[to] - &corners[from]).cross(plane.normal()))
    };
    math::is_convex(corners).then(|| polygon.edges().into_iter().map(fence).collect())
}

/// The part of a point, a line, a segment or a convex polygon that is behind all of these planes.
fn clipped(value: &Value, walls: &[Plane<Real>]) -> Option<Option<Value>> {
    match value {
        Value::Line(line) => {
            return Some(math::chord(line, walls).and_then(|ends| Value::of_corners(ends.into())));
        }
        Value::Polygon(polygon) => math::is_convex(polygon.vertices()).then_some(())?,
        Value::Point(_) | Value::Segment(_) => {}
        _ => return None,
    }
    let clip = |corners: Vec<Point>, wall: &Plane<Real>| {
        let mut kept = Vec::new();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [start, end] = [from, to].map(|corner| wall.evaluate(corner));
            kept.extend(start.sign().is_le().then(|| from.clone()));
            let crossing = (&start * &end)
                .is_negative()
                .then(|| from + (to - from).scaled(&(&start / (&start - &end))));
            kept.extend(crossing.filter(|crossing| !kept.contains(crossing)));
        }
        kept
    };
    Some(Value::of_corners(walls.iter().fold(value.corners().into(), clip)))
}

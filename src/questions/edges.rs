//! The edge cases of any question's operands, as numbers that are zero just there.

use crate::{
    math::{Real, Vector},
    value::Value,
};

/// The name of a case, and numbers that are all zero in it.
pub struct Edge(pub &'static str, pub Vec<Real>);

/// The narrower cases come first. Each number is linear in each point and each vector, or at a sphere quadratic.
pub fn edges(values: &[&Value]) -> Vec<Edge> {
    let vector = |cue, vector: Vector<Real>| Edge(cue, vector.0.into());
    let number = |cue, number: Real| Edge(cue, vec![number]);
    match values {
        [Value::Point(a), Value::Point(b), Value::Point(c)] => {
            vec![vector("collinear", (b - a).cross(&(c - a)))]
        }
        [Value::Point(a), Value::Point(b), Value::Point(c), Value::Point(d)] => {
            vec![number("coplanar", (b - a).cross(&(c - a)).dot(&(d - a)))]
        }
        [Value::Point(point), Value::Plane(plane)] => {
            vec![number("on the plane", plane.evaluate(point))]
        }
        [Value::Point(point), line @ (Value::Line(_) | Value::Segment(_))] => {
            let across = line
                .anchor()
                .zip(line.direction())
                .map(|(from, along)| (point - from).cross(&along));
            across.map(|across| vector("on the line", across)).into_iter().collect()
        }
        [Value::Plane(a), Value::Plane(b), Value::Plane(c)] => {
            vec![number("no single point", a.normal().cross(b.normal()).dot(c.normal()))]
        }
        [Value::Plane(plane), solid @ Value::Solid(_)] => {
            let heights: Vec<_> =
                solid.corners().iter().map(|corner| plane.evaluate(corner)).collect();
            let case = |cue, places: &[usize]| {
                Edge(cue, places.iter().map(|place| heights[*place].clone()).collect())
            };
            let faces = solid.faces().into_iter().map(|face| case("on a face", &face[..3]));
            let edges = solid.edges().into_iter().map(|edge| case("along an edge", &edge));
            faces
                .chain(edges)
                .chain((0..heights.len()).map(|place| case("through a corner", &[place])))
                .collect()
        }
        [Value::Sphere(first), Value::Sphere(second)] => {
            let (square, [a, b]) = (
                (first.centre() - second.centre()).length_squared(),
                [first.radius(), second.radius()],
            );
            [&a + &b, a - b].map(|reach| number("touching", &square - reach.squared())).into()
        }
        [other, .., Value::Sphere(sphere)] => {
            let (Some(from), square) = (other.anchor(), sphere.radius_squared()) else {
                return Vec::new();
            };
            let way = sphere.centre() - from;
            match (other, other.axis()) {
                (Value::Plane(_), Some(normal)) => vec![
                    number(
                        "touching",
                        way.dot(&normal).squared() - square * normal.length_squared(),
                    ),
                    number("through the centre", way.dot(&normal)),
                ],
                (_, Some(along)) => vec![number(
                    "touching",
                    way.cross(&along).length_squared() - square * along.length_squared(),
                )],
                _ => vec![number("on the sphere", sphere.power(from))],
            }
        }
        [.., first, second] => {
            let Some((u, v)) = first.axis().zip(second.axis()) else { return Vec::new() };
            let planes = [first, second]
                .into_iter()
                .filter(|value| matches!(value, Value::Plane(_)))
                .count();
            let [along, across] = if planes == 1 {
                ["perpendicular", "parallel"]
            } else {
                ["parallel", "perpendicular"]
            };
            let gap =
                first.anchor().zip(second.anchor()).filter(|_| planes == 0).map(|(a, b)| b - a);
            let meeting = gap.map(|gap| number("meeting", gap.dot(&u.cross(&v))));
            [vector(along, u.cross(&v))]
                .into_iter()
                .chain(meeting)
                .chain([number(across, u.dot(&v))])
                .collect()
        }
        _ => Vec::new(),
    }
}

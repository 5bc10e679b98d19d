//! A point that slides on a line, a segment, a plane, a polygon, a circle or a sphere. Its place there is the formula's last operand.

use crate::{
    math::{Real, Sphere, Vector},
    questions::{Asked, Rules, bodies},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "point_on",
    spellings: "point_on point pointin",
    takes: "a line, a segment, a plane, a polygon, a circle or a sphere, and perhaps its place there",
    minds_edges: true,
    is_sorted: false,
    name: "point",
    role: Role::Query,
    value,
    work,
    offers: &[["K C F", "A point that slides on it", "point on {0}"]],
    ..Rules::PLAIN
};

/// On a line, a place is the parameter. On a plane or a polygon, it is the way from that one's own point.
/// On a sphere or a circle, it is a direction from the centre.
fn value(asked: &Asked) -> Option<Value> {
    let half = Real::new(1, 2);
    let (host, place) = match asked.values()[..] {
        [host] => (host, None),
        [host, place] => (host, Some(place)),
        _ => return None,
    };
    Some(Value::Point(match (host, place) {
        (Value::Plane(plane), None) => plane.closest_point(plane.point() + Vector::real([1, 2, 1])),
        (Value::Plane(plane), Some(place)) => plane.closest_point(plane.point() + place.vector()?),
        (Value::Polygon(polygon), None) => polygon.closest_point(bodies::mean(polygon.vertices())),
        (Value::Polygon(polygon), Some(place)) => {
            polygon.closest_point(&polygon.vertices()[0] + place.vector()?)
        }
        (Value::Sphere(_) | Value::Circle(_), _) => {
            let (round, plane) = (host.round()?, host.carrier());
            let within = |way: Vector<Real>| {
                plane.as_ref().map_or(way.clone(), |plane| &way - plane.normal_part(&way))
            };
            let ways = place
                .map_or(Some(vec![Vector::real([2, 1, 2]), Vector::real([1, 0, 0])]), |place| {
                    Some(vec![place.vector()?.clone()])
                })?;
            let Some(way) = ways.into_iter().map(within).find(|way| !way.is_zero()) else {
                return Some(asked.nothing("Its place gives no direction from the centre of {0}."));
            };
            round.centre()
                + way.scaled(&(round.radius_squared() / way.length_squared()).square_root())
        }
        (_, None | Some(Value::Number(_))) => {
            let parameter =
                place.map_or(Some(half), |place| super::arithmetic::scalar(asked, place))?;
            let parameter = if let Value::Segment(_) = host {
                parameter.clamp(0.into(), 1.into())
            } else {
                parameter
            };
            host.anchor()? + host.direction()?.scaled(&parameter)
        }
        _ => return None,
    }))
}

/// The place on a host that is nearest to a point, in short numbers. On a line, only the first is used.
pub fn place(host: &Value, point: &Vector<Real>, step: &Real) -> Option<Vector<Real>> {
    let offset =
        point - host.anchor().or(host.corners().first()).or(host.round().map(Sphere::centre))?;
    let Some(along) = host.direction() else { return Some(offset.map(|part| part.round_to(step))) };
    let finer =
        Real::power_of_ten(-(position(&along).length().log10().clamp(-40.0, 40.0).ceil() as i32));
    let parameter = (offset.dot(&along) / along.length_squared()).round_to(&(step * finer));
    let parameter =
        if let Value::Segment(_) = host { parameter.clamp(0.into(), 1.into()) } else { parameter };
    Some(Vector([parameter, 0.into(), 0.into()]))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let is_anywhere =
        asked.operands.get(1).and_then(|place| place.size()).is_some_and(|own| own.varies());
    sheet.say(asked.say(if is_anywhere {
        "Any point of {0} is"
    } else {
        "It slides on {0}, and keeps its place there when that moves."
    }));
    sheet.vector(&asked.result(), Vec::new(), asked.value.point()?.clone());
    Some(())
}

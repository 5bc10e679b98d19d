//! The line through a point and another point, or along a direction.

use crate::{
    math::{Line, Real, Vector},
    questions::{Asked, Claim, Mistake, Rules},
    scene::floats::{direction, position},
    style::palette::Role,
    value::Value,
    working::{Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "line",
    spellings: "line parallelline",
    takes: "a point, and then a point, a vector or a line",
    name: "line",
    role: Role::Hit,
    value,
    work,
    mistakes,
    offers: &[
        ["PP", "Line through {0} and {1}", "line({0}, {1})"],
        ["PL", "Line through {0}, parallel to {1}", "line({0}, {1})"],
        [
            "LLP",
            "Line through {2}, perpendicular to {0} and {1}",
            "line({2}, direction({0}) × direction({1}))",
        ],
        [
            "EEP",
            "Line through {2}, parallel to {0} and {1}",
            "line({2}, normal({0}) × normal({1}))",
        ],
    ],
    ..Rules::PLAIN
};

/// The line, or else nothing for this reason.
pub fn along(asked: &Asked, point: &Vector<Real>, way: Vector<Real>, reason: &str) -> Value {
    Line::from_point_direction(point, way).map_or_else(|_| asked.nothing(reason), Value::Line)
}

fn value(asked: &Asked) -> Option<Value> {
    Some(match asked.values()[..] {
        [Value::Point(a), Value::Point(b)] => along(
            asked,
            a,
            b - a,
            "{0} and {1} are the same point, so no single line passes through them.",
        ),
        [Value::Point(point), other] => {
            along(asked, point, other.direction()?, "{1} is zero, so it gives no direction.")
        }
        [only @ (Value::Segment(_) | Value::Line(_))] => only.flat()?.into(),
        _ => return None,
    })
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let (point, along) = match &sheet.state(asked)[..] {
        [Stated::Point(a), Stated::Point(b)] => (a.clone(), sheet.joining(a, b)),
        [Stated::Point(point), other] => (point.clone(), other.axis().clone()),
        _ => return None,
    };
    sheet.state_line(&point, &along);
    Some(())
}

fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let [a, b] = asked.points()?[..] else { return None };
    const POSITION: &str = "Your direction is a point's position. The direction is the way from one point to the other.";
    Some(
        [[a, b], [b, a]]
            .map(|[from, along]| {
                Mistake::slip(POSITION, Claim::Line(position(from), direction(along)))
            })
            .into(),
    )
}

//! The point of an object that is nearest to a point, and the ends of two skew lines' shortest way.

use crate::{
    notation::Name,
    questions::{About, Asked, Mark, Rules, bodies::Against, constructions::foot, segments},
    scene::{Layer, floats::position},
    style::palette::Role,
    value::Value,
    working::{Letter, Sheet, Stated},
};

pub const RULES: Rules = Rules {
    key: "closest_points",
    spellings: "closest_points closestpoint nearest",
    takes: "a point or a sphere and another object, or two skew lines",
    minds_edges: true,
    fields: &["pairs.closest_points"],
    is_on_pages: true,
    about: About::Pair,
    name: "closest points",
    heading,
    letter: "R",
    value,
    is_news,
    work,
    mistakes: foot::mistakes,
    layers: &[Layer::Gap],
    marks: |asked| {
        foot::marks(asked).or_else(|| {
            Some(vec![Mark::Guide(
                segments::of(asked)
                    .or_else(|| Against::of(asked)?.ends())?
                    .each_ref()
                    .map(position),
            )])
        })
    },
    ..Rules::PLAIN
};

/// What the nearest points are called. A point is its own.
pub fn names(asked: &Asked) -> [Name; 2] {
    asked.letters.nearest(
        asked.operands.first().filter(|first| first.point().is_some()).map(|point| &point.name),
    )
}

fn heading(asked: &Asked) -> Option<String> {
    let [first, second] = names(asked);
    Some(match (asked.operands[0].point(), asked.operands[1].shape.polygon()) {
        (Some(_), Some(_)) => format!("Closest point {second} of the polygon"),
        (Some(_), _) => format!("Foot of the perpendicular {second}"),
        _ => format!("Closest points {first} and {second}"),
    })
}

fn value(asked: &Asked) -> Option<Value> {
    if let Some(against) = Against::of(asked).filter(|_| asked.operands.len() == 2) {
        return Some(match (against.ends(), asked.values()[0]) {
            (Some([_, far]), Value::Point(_)) => Value::Point(far),
            (Some(ends), _) => Value::Points(ends),
            _ => asked.nothing(
                "{0} and {1} meet, or have one centre, so no single pair of points is the closest.",
            ),
        });
    }
    let [near, far] = segments::of(asked)?;
    Some(match asked.values()[0] {
        Value::Point(_) => Value::Point(far),
        _ if asked.pair()?.closest_points.is_some() => Value::Points([near, far]),
        _ => asked
            .nothing("{0} and {1} are not skew lines, so no single pair of points is the closest."),
    })
}

fn is_news(asked: &Asked) -> bool {
    let is_apart = segments::of(asked).is_some_and(|[near, far]| near != far);
    is_apart && asked.value.reason().is_none() && asked.points().is_none()
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    if let Some(against) = Against::of(asked) {
        against.compare(sheet);
        sheet.go_on();
        sheet.say("The closest points are on the line from the centre to what is nearest to it.");
        for (point, name) in asked.value.corners().iter().rev().zip(names(asked).iter().rev()).rev()
        {
            let name =
                if asked.value.point().is_some() { asked.result_name() } else { name.clone() };
            sheet.vector(&Letter::point(&name, Role::Closest), Vec::new(), point.clone());
        }
        return Some(());
    }
    let (stated, letters) =
        (sheet.state(asked), names(asked).map(|name| Letter::point(&name, Role::Closest)));
    if asked.has_body() || segments::is_cut_short(asked)? {
        sheet.say("It is the foot if that is within the ends or the edges, and otherwise the nearest point of those.");
        sheet.vector(&asked.result(), Vec::new(), asked.value.point()?.clone());
        return Some(());
    }
    match (&stated[..], &asked.value) {
        ([Stated::Point(point), onto], _) => drop(sheet.foot(point, onto, &asked.result())),
        ([Stated::Line(first), Stated::Line(second)], Value::Points(_)) => {
            drop(sheet.nearest_points(first, second, &letters))
        }
        _ => return None,
    }
    Some(())
}

//! The centre of a sphere or a circle, or of a polygon or a solid that is symmetric about a point.

use crate::{
    math::{Real, Vector},
    questions::{
        Asked, Mark, Mistake, Rules,
        bodies::{self, round},
    },
    scene::floats::position,
    value::Value,
    working::Sheet,
};

pub const RULES: Rules = Rules {
    key: "centre",
    spellings: "centre center",
    takes: "a sphere or a circle, or a polygon or a solid that is symmetric about a point",
    minds_edges: true,
    name: "centre",
    letter: "M",
    value,
    work,
    mistakes: |asked| {
        Some(vec![Mistake::slip(round::SIGNS, -position(asked.operands[0].round()?.centre()))])
    },
    marks: |asked| {
        Some(opposites(asked)?.iter().take(2).map(|ends| Mark::guide(ends.each_ref())).collect())
    },
    offers: &[["K C S F", "Its centre", "centre({0})"]],
    ..Rules::PLAIN
};

fn corners(asked: &Asked) -> Option<Vec<Vector<Real>>> {
    match asked.values()[..] {
        [only] if only.corners().len() > 1 => Some(only.corners().into()),
        _ => Some(asked.points().filter(|points| points.len() > 1)?.into_iter().cloned().collect()),
    }
}

/// Each corner with the one across the centre from it, if each has one.
fn opposites(asked: &Asked) -> Option<Vec<[Vector<Real>; 2]>> {
    let corners = corners(asked)?;
    let twice = bodies::mean(&corners).scaled(&2.into());
    corners
        .iter()
        .map(|corner| {
            Some([corner.clone(), &twice - corner]).filter(|[_, far]| corners.contains(far))
        })
        .collect()
}

fn value(asked: &Asked) -> Option<Value> {
    let point = bodies::shrunken(asked).and_then(Value::point);
    if let ([_], Some(centre)) =
        (&asked.operands[..], asked.operands.first()?.round().map(|round| round.centre()).or(point))
    {
        return Some(Value::Point(centre.clone()));
    }
    let centre = bodies::mean(&corners(asked)?);
    let lacking =
        || asked.nothing("It is not symmetric about any point. A triangle has a centroid.");
    Some(opposites(asked).map_or_else(lacking, |_| Value::Point(centre)))
}

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    sheet.say(match asked.operands[0].round() {
        Some(_) => asked.say("It is the centre of {0}."),
        None => "It is halfway between any two opposite corners.".into(),
    });
    sheet.vector(&asked.result(), Vec::new(), asked.value.point()?.clone());
    Some(())
}

//! What the questions about polygons, solids and spheres have in common.

mod against;
pub mod round;
pub mod section;

use super::{Asked, Mark, Operand, Question, segments, shared};
use crate::{
    math::{Real, Relation, Vector},
    notation::Name,
    scene::{Shape, floats::position},
    solution::describe::listed,
    style::palette::Role,
    value::Value,
    working::{Known, Letter, Sheet},
};
pub use against::Against;

/// The name of a point of the figure that is here.
pub fn name_at(asked: &Asked, point: &Vector<Real>) -> Option<Name> {
    let is_here = |value: &Value| value.point() == Some(point);
    let own = asked
        .operands
        .iter()
        .find(|operand| is_here(operand) && operand.name.in_formula() == operand.name.as_str());
    own.map(|operand| operand.name.clone())
        .or_else(|| asked.operands.iter().find_map(|operand| operand.shape.parent_where(is_here)))
        .or_else(|| asked.letters.at(point))
}

/// What a value's corners are called. One that is no point of the figure gets a free letter.
pub fn names(asked: &Asked, value: &Value) -> Vec<Name> {
    let mut free = asked.letters.free(match value {
        Value::Solid(_) => "A B C D E F G H",
        _ => "I J K L M N P Q R T U W",
    });
    let name = |corner| name_at(asked, corner).or_else(|| free.next());
    value.corners().iter().filter_map(name).collect()
}

/// Its corners by those names, with a sentence on any that are no points of the figure.
pub fn state_corners(sheet: &mut Sheet, asked: &Asked, value: &Value) -> Vec<Known> {
    let named: Vec<_> = names(asked, value).into_iter().zip(value.corners()).collect();
    let stated = |(name, corner): &(Name, &Vector<Real>)| {
        let text = Value::Point((*corner).clone()).printed(sheet.notation()).short();
        name_at(asked, corner).is_none().then(|| format!("{name}{text}"))
    };
    let new: Vec<_> = named.iter().filter_map(stated).collect();
    if !new.is_empty() {
        let list = listed(&new);
        sheet.say(if new.len() == named.len() {
            format!("Its corners are {list}.")
        } else {
            format!("Its corners include {list}.")
        });
    }
    named
        .into_iter()
        .map(|(name, corner)| Letter::point(&name, Role::Query).is(corner.clone()))
        .collect()
}

pub fn corner_marks(asked: &Asked, value: &Value) -> Vec<Mark> {
    let named = value.corners().iter().zip(names(asked, value));
    named.map(|(corner, name)| Mark::Named(position(corner), name)).collect()
}

/// `ABCD`, from these of some corners.
pub fn joined(corners: &[Known], places: &[usize]) -> String {
    places.iter().map(|place| corners[*place].name()).collect()
}

pub fn mean(points: &[Vector<Real>]) -> Vector<Real> {
    points.iter().fold(Vector::default(), |sum, point| sum + point)
        / Real::from(points.len() as i64)
}

/// The one operand, if it is a section or a circle that has shrunk to a point or a segment.
pub fn shrunken(asked: &Asked) -> Option<&Value> {
    let [only] = &asked.operands[..] else { return None };
    Some(&**only).filter(|value| {
        only.shape.is_unusual && matches!(value, Value::Point(_) | Value::Segment(_))
    })
}

/// All the working that a measure of such an operand needs. `None` for any other.
pub fn work_shrunken(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let noun = shrunken(asked)?.noun();
    sheet.conclude(format!("Here {} has shrunk to {noun}.", asked.operands[0].name));
    Some(())
}

/// How two operands lie, where one is a body.
pub fn relation(asked: &Asked) -> Option<&'static str> {
    if let Some(against) = Against::of(asked) {
        return Some(against.relation().name());
    }
    let mut values = <[_; 2]>::try_from(asked.values()).ok()?;
    values.sort_by_key(|value| value.rank());
    let [other, body] = values;
    let common = shared::of(other, body);
    if let Value::Solid(solid) = body {
        let (common, walls) = (common?, solid.walls());
        let is_within =
            |point: &Vector<Real>| walls.iter().all(|wall| wall.evaluate(point).is_negative());
        return Some(match other.corners() {
            _ if common.reason().is_some() => "apart",
            corners if !corners.is_empty() && corners.iter().all(is_within) => "inside",
            _ if is_within(&mean(common.corners())) => "crossing",
            _ => "touching",
        });
    }
    let [first, second] =
        values.map(|value| value.carrier().map(Value::Plane).as_ref().unwrap_or(value).flat());
    let is_missed = || {
        common
            .map(|common| common.reason().is_some())
            .or_else(|| segments::nearest(other, body).map(|[a, b]| a != b))
    };
    Some(match first?.pair(&second?).relation {
        Relation::Parallel => Relation::Parallel.name(),
        _ if is_missed()? => Relation::Apart.name(),
        relation => relation.name(),
    })
}

/// Whether rounding hides how two operands lie, where one is a body.
pub fn is_close_call(asked: &Asked) -> bool {
    if let Some(against) = Against::of(asked) {
        return against.is_close_call();
    }
    let [other, body] = &asked.operands[..] else { return false };
    let planes = match &**body {
        // A section is worth seeing, though its number of corners is in doubt.
        Value::Solid(_) if asked.question == Question::Meet => Vec::new(),
        Value::Solid(solid) => solid.walls(),
        _ => Vec::from_iter(body.carrier()),
    };
    let with = |value: Value, like: &Operand| Operand {
        shape: Shape::of(value, asked.notation).into(),
        ..like.clone()
    };
    let against_planes =
        planes.into_iter().map(|plane| vec![other.clone(), with(Value::Plane(plane), body)]);
    let corners = body.corners().iter().filter(|_| asked.question != Question::Meet);
    let against_corners =
        corners.map(|corner| vec![with(Value::Point(corner.clone()), body), other.clone()]);
    against_planes.chain(against_corners).any(|pair| {
        Asked::new(Question::Relation, pair)
            .paired()
            .is_some_and(|paired| paired.is_too_close_to_call())
    })
}

/// The working of how two operands lie, where one is a body.
pub fn work_relation(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    match Against::of(asked) {
        Some(against) => against.compare(sheet).map(drop),
        None => section::work_relation(sheet, asked),
    }
}

#[cfg(test)]
mod tests;

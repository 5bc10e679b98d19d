//! A line or a plane from a list of points and directions.

use crate::{
    notation::{
        Equation, VectorEntry,
        label::{self, Purpose},
        statements::Labelled,
    },
    scene::{LineInput, PlaneInput, Refusal},
};

/// Whether each is a direction and not a point. Only words that tell it from the first count, since
/// programs call their points vectors too.
fn directions(list: &[Labelled]) -> Vec<bool> {
    let is_direction = |vector: &Labelled| {
        let name = vector.reading.name.as_ref().map_or("", |name| name.as_str());
        label::purpose(&vector.label) == Some(Purpose::Direction)
            && !vector.label.contains("through")
            || list.len() <= 3
                && ["d", "u", "w"].contains(&name.trim_end_matches(['1', '2', '₁', '₂']))
            || vector.is_called_vector && !list[0].is_called_vector
    };
    let mut all: Vec<_> = list.iter().map(is_direction).collect();
    // In "with directions … and …", the word holds for both.
    if let ([false, true, last], Some(third)) = (&mut all[..], list.get(2)) {
        *last |= label::purpose(&third.label).is_none();
    }
    all
}

pub fn has_normal(list: &[Labelled]) -> bool {
    list.iter().any(|vector| label::purpose(&vector.label) == Some(Purpose::Normal))
}

/// Two points, or a point and a direction.
pub fn line(list: &[Labelled]) -> Option<LineInput> {
    let [first, second] = list else { return None };
    let [a, b] = [first, second].map(|vector| vector.reading.value.clone());
    match directions(list)[..] {
        _ if has_normal(list) => None,
        [false, false] => Some(LineInput::Through([a, b])),
        [false, true] => Some(LineInput::PointDirection { point: a, direction: b }),
        [true, false] => Some(LineInput::PointDirection { point: b, direction: a }),
        _ => None,
    }
}

/// Its vertices, or three points and directions in all.
pub fn plane(list: &[Labelled]) -> Result<PlaneInput, Refusal> {
    let directions = directions(list);
    let of = |wanted: bool| {
        let found =
            list.iter().zip(&directions).filter(move |(_, is_direction)| **is_direction == wanted);
        found.map(|(vector, _)| vector.reading.value.clone()).collect::<Vec<_>>()
    };
    let spanned = |point: &VectorEntry, u: &VectorEntry, v: &VectorEntry| {
        let text = format!("r = {} + s{} + t{}", point.text(), u.text(), v.text());
        Ok(PlaneInput::Equation(Equation::read(&text)?.value))
    };
    match (&of(false)[..], &of(true)[..]) {
        _ if has_normal(list) => Err(WANTED),
        // An OBJ file starts each vertex with a v.
        (points @ [_, _, _, ..], []) | ([], points @ [_, _, _, ..]) => {
            Ok(PlaneInput::Vertices(points.into()))
        }
        ([point], [u, v]) => spanned(point, u, v),
        ([a, b], [v]) => spanned(a, &VectorEntry::spell(&(b.measured() - a.measured()))?, v),
        _ => Err(WANTED),
    }
}

const WANTED: Refusal = Refusal::Impossible(
    "a plane takes three points, a point and two directions, or a point and a normal",
);

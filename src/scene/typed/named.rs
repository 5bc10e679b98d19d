//! Lines and planes through points that the scene has already.

use super::{LINE, PLANE, name_before};
use crate::{
    notation::{Name, label},
    scene::{Input, LineInput, ObjectOf, PlaneInput, PointInput, Scene},
};

/// The points of `A, B and C` or `ABC`, unless it holds anything else.
fn points<'a>(listed: &str, scene: &'a Scene) -> Option<Vec<ObjectOf<'a, PointInput>>> {
    let listed = listed.replace(" and ", " ").replace([',', '(', ')', '.'], " ");
    let (mut rest, mut points) = (listed.trim_start(), Vec::new());
    while !rest.is_empty() {
        let named = scene.points().filter(|point| rest.starts_with(point.name.as_str()));
        let point = named.max_by_key(|point| point.name.as_str().len())?;
        rest = rest[point.name.as_str().len()..].trim_start();
        points.push(point);
    }
    Some(points)
}

/// `line AB`, or `plane E through A, B and C`.
pub fn through(text: &str, scene: &Scene) -> Option<(Option<Name>, Input)> {
    let is_line = label::mentions(text, LINE);
    let listed = text
        .split_once("through")
        .or(text.trim().rsplit_once(' '))
        .filter(|_| is_line || label::mentions(text, "plane"))?
        .1;
    let points = points(listed, scene)?;
    let name = name_before(text, if is_line { LINE } else { PLANE }).or_else(|| {
        points.iter().map(|point| point.name.as_str()).collect::<String>().parse().ok()
    });
    let places: Vec<_> = points.iter().map(|point| point.input.point.clone()).collect();
    Some(match is_line {
        true => (name, Input::Line(LineInput::Through(places.try_into().ok()?))),
        false => (
            name,
            Input::Plane(PlaneInput::Vertices(Some(places).filter(|places| places.len() > 2)?)),
        ),
    })
}

/// What to type in place of `E: A, B, C` or `AB`, which do not say what is to be made.
pub fn advice(text: &str, scene: &Scene) -> Option<String> {
    let tails = [Some(("", text)), text.rsplit_once([':', '=']), text.trim().split_once(' ')];
    let mut lists = tails.into_iter().flatten().filter_map(|(_, tail)| points(tail, scene));
    // A longer list would not fit in a message.
    let Some(points) = lists.find(|points| (2..=4).contains(&points.len())) else {
        return in_a_sum(text, scene);
    };
    let names: Vec<_> = points.iter().map(|point| point.name.as_str()).collect();
    let kind = if names.len() == 2 { "line" } else { "plane" };
    Some(format!("for the {kind} through these points, type `{kind} through {}`", names.join(", ")))
}

/// What is wrong with `M = (A + B)/2`.
fn in_a_sum(text: &str, scene: &Scene) -> Option<String> {
    let (_, value) = text.rsplit_once('=').unwrap_or(("", text));
    let mut words = value
        .split(|c: char| !c.is_alphanumeric())
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()));
    let name = words.find(|word| scene.points().any(|point| point.name.as_str() == *word))?;
    let is_sum = value.contains(['+', '-', '−', '*', '/']) && !value.contains([',', ';', '|']);
    is_sum.then(|| {
        format!("a point's name cannot stand in a sum: type the coordinates of {name} in its place")
    })
}

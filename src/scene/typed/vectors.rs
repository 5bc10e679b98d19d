//! Labelled vectors, which make a point by themselves, or a plane, a line or the ray by twos.

use super::{Made, PLANE, Typed, name_before};
use crate::{
    notation::{
        Name, VectorEntry, Vocabulary,
        label::{self, Purpose},
        statements::Labelled,
    },
    scene::{Input, LineInput, PlaneInput, PointInput, RayInput, Refusal, Scene},
};

/// Vectors that may yet be joined by the next, each with its line.
#[derive(Default)]
pub struct Waiting(pub Vec<(String, Labelled)>);

fn is_named_in(vector: &Labelled, text: &str) -> bool {
    // In a question, what stands before the = is no name.
    let named = text.split_once(['=', ':']).filter(|_| !text.trim_end().ends_with('?'));
    let body = named.map_or(text, |(_, body)| body);
    vector.reading.name.as_ref().is_some_and(|name| {
        Vocabulary { names: vec![name], points: Vec::new(), functions: &[] }.may_be_named_in(body)
    })
}

/// A line of numbers may hold a name by chance, and must not part two vectors of one object.
fn is_used_in(vector: &Labelled, line: &str) -> bool {
    // These pass for the unit vectors, unless points have those names.
    let is_unit =
        vector.reading.name.as_ref().is_some_and(|name| ["I", "J", "K"].contains(&name.as_str()));
    is_named_in(vector, line) && (is_unit || VectorEntry::read(line).is_err())
}

impl Waiting {
    pub fn are_named_in(&self, line: &str) -> bool {
        self.0.iter().any(|(_, vector)| {
            is_used_in(vector, line)
                || is_named_in(vector, line) && label::mentions(line, "line plane through")
        })
    }
}

/// `Floor` in `hit Floor point=…`: what is left of a name without the words that give a purpose.
fn owner(vector: &Labelled) -> Option<Name> {
    let words = vector.reading.name.as_ref()?.as_str().split(' ');
    let own = words.filter(|word| label::purpose(word).is_none() && word.chars().count() > 2);
    own.collect::<Vec<_>>().join(" ").parse().ok()
}

/// Two vectors in a row that make one object: a point with a normal, or a start with a direction.
pub fn pair(first: &Labelled, second: &Labelled) -> Option<Made> {
    use Purpose::*;
    let [a, b] = [first, second].map(|vector| vector.reading.value.clone());
    let is_anchor = |vector: &Labelled| {
        let is_p = vector
            .reading
            .name
            .as_ref()
            .is_none_or(|name| ["P", "P₀", "P0"].contains(&name.as_str()));
        label::purpose(&vector.label).map_or(is_p, |purpose| matches!(purpose, Position | Start))
    };
    let plane = |point, normal| {
        let name = name_before(&first.label, PLANE).or_else(|| owner(first));
        (name, Ok(Input::Plane(PlaneInput::PointNormal { point, normal })))
    };
    let ray = |origin, vector| Input::Ray(RayInput::new(origin, vector));
    Some(match (label::purpose(&first.label), label::purpose(&second.label)) {
        (None | Some(Position), None)
            if second.reading.name.as_ref().is_some_and(|name| name.as_str() == "u") =>
        {
            (None, Ok(Input::Line(LineInput::PointDirection { point: a, direction: b })))
        }
        (_, Some(Normal)) if is_anchor(first) => plane(a, b),
        (Some(Normal), _) if is_anchor(second) => plane(b, a),
        (_, Some(Direction)) if is_anchor(first) => (None, Ok(ray(a, b))),
        (Some(Direction), Some(Position | Start)) => (None, Ok(ray(b, a))),
        (Some(Start), Some(End)) => {
            let vector = VectorEntry::spell(&(b.measured() - a.measured()));
            (None, vector.map(|vector| ray(a, vector)).map_err(Refusal::from))
        }
        _ => return None,
    })
}

/// A vector by itself is a point, unless its label makes it part of the ray.
fn single(vector: &Labelled, scene: &Scene) -> Made {
    let (value, name) = (vector.reading.value.clone(), vector.reading.name.clone());
    let is_origin = name.as_ref().is_some_and(|name| ["V₀", "V0", "V_0"].contains(&name.as_str()));
    let input = match (
        label::purpose(&vector.label),
        scene.typed_ray().map(|ray| ray.input.clone()),
    ) {
        _ if vector.label.contains(':')
            && name.as_ref().is_some_and(|name| name.as_str() == "r") =>
        {
            Err(Refusal::Impossible("a line needs a parameter, as in r = (1, 0, 2) + t(1, 1, 0)"))
        }
        (Some(Purpose::Normal), _) => Err(Refusal::Impossible(
            "a normal needs a point, as in P(0, 1, 0), n = (0, 1, 0); a vector by itself is n = vector(0, 1, 0)",
        )),
        (Some(Purpose::Direction), None) => {
            Err(Refusal::Impossible("a ray needs a start, as in from (0, 1, 0) along (1, -1, 0)"))
        }
        (Some(Purpose::Direction), Some(ray)) => Ok(Input::Ray(RayInput { vector: value, ..ray })),
        (_, Some(ray)) if is_origin => Ok(Input::Ray(RayInput { origin: value, ..ray })),
        _ => return (name, Ok(Input::Point(PointInput::at(value)))),
    };
    (None, input)
}

impl Typed {
    /// Two in a row may make one object, even from different lines, unless a `later` line names one.
    pub(super) fn place_vectors(&mut self, vectors: &mut Waiting, later: &[String]) {
        let vectors = std::mem::take(&mut vectors.0);
        let mut rest = &vectors[..];
        while let [(line, first), after @ ..] = rest {
            let is_wanted = |vector| later.iter().any(|line| is_used_in(vector, line));
            let second = after.first().filter(|(own, second)| own == line || !is_wanted(second));
            let paired = second.and_then(|(own, second)| Some((own, pair(first, second)?)));
            rest = if paired.is_some() { &after[1..] } else { after };
            let (last, (name, input)) =
                paired.unwrap_or_else(|| (line, single(first, &self.scene)));
            if let (Some(name), Ok(Input::Point(_))) =
                (name.as_ref().filter(|name| ["u", "w"].contains(&name.as_str())), &input)
            {
                self.remarks.push(format!(
                    "Three numbers in brackets are a point. For a vector, type {name} = vector(…)."
                ));
            }
            self.place(
                &if last == line { line.clone() } else { format!("{line}\n{last}") },
                name,
                input,
            );
        }
    }
}

//! The entry line: typed or pasted text, as objects in a scene.

mod named;

use super::{
    Id, Input, Kind, LineInput, Object, PlaneInput, PointInput, RayInput, Refusal, Scene, setting,
};
use crate::notation::{
    Equation, LineEquation, Name, Reading, VectorEntry,
    label::{self, Purpose},
    statements::{self, Labelled, Statement},
};

/// More lines than a scene could have objects for.
pub const MAX_LINES: usize = 300;

/// What some text makes of a scene.
#[derive(Clone, Debug)]
pub struct Typed {
    pub scene: Scene,
    /// Each object that the text speaks of, and whether it is new.
    pub objects: Vec<(Id, bool)>,
    pub remarks: Vec<String>,
    /// Each line that cannot be used, and why.
    pub refused: Vec<(String, String)>,
}

/// A name that is in the scene already gives that object new numbers. Any other makes an object.
pub fn read(text: &str, scene: &Scene) -> Typed {
    let mut typed = Typed {
        scene: scene.clone(),
        objects: Vec::new(),
        remarks: Vec::new(),
        refused: Vec::new(),
    };
    let mut lines = statements::lines(text);
    if lines.len() > MAX_LINES {
        let cause = format!("only {MAX_LINES} lines are read at a time");
        typed.refused.push((lines.split_off(MAX_LINES).join("\n"), cause));
    }
    let lines: Vec<_> = lines.iter().flat_map(|line| setting::split_off(line)).collect();
    let mut vectors: Vec<(&String, Labelled)> = Vec::new();
    for line in &lines {
        if setting::read(line, &typed.scene).is_some() {
            typed.place_vectors(&std::mem::take(&mut vectors));
            typed.set_ray(line);
            continue;
        }
        // It may speak of points from the lines above it.
        if label::mentions(line, "line plane")
            && !line.contains('=')
            && statements::read(line).is_err()
        {
            typed.place_vectors(&std::mem::take(&mut vectors));
        }
        if let Some((name, input)) = named::through(line, &typed.scene) {
            typed
                .remarks
                .push("It takes the points as they are now, and will not follow them.".into());
            typed.place(line, name, Ok(input));
            continue;
        }
        match statements::read(&worded_plainly(line)) {
            Ok(Statement::Plane(reading)) => {
                typed.remarks.extend(reading.remarks);
                typed.place(
                    line,
                    reading.name,
                    Ok(Input::Plane(PlaneInput::Equation(reading.value))),
                );
            }
            Ok(Statement::Line(reading)) => {
                typed.remarks.extend(reading.remarks);
                typed.place(
                    line,
                    reading.name,
                    Ok(Input::Line(LineInput::Equation(reading.value))),
                );
            }
            Ok(Statement::Vectors(list)) => {
                typed.remarks.extend(list.iter().flat_map(|vector| vector.reading.remarks.clone()));
                match two_vectors(&list)
                    .filter(|_| label::mentions(&list[0].label, LINE))
                    .map(|line| (name_before(&list[0].label, LINE), Input::Line(line)))
                    .or_else(|| polygon(&list))
                {
                    Some((name, plane)) => typed.place(line, name, Ok(plane)),
                    None => vectors.extend(list.into_iter().map(|vector| (line, vector))),
                }
            }
            Err(error) => {
                let cause = named::advice(line, &typed.scene).unwrap_or_else(|| error.to_string());
                typed.refused.push((line.clone(), cause));
            }
        }
    }
    typed.place_vectors(&vectors);
    typed.remarks.dedup();
    typed.refused.dedup_by(|a, b| a.0 == b.0);
    typed
}

type Made = (Option<Name>, Result<Input, Refusal>);

const LINE: &str = "line gerade droite recta";
const PLANE: &str = "plane triangle polygon through";

/// A plane by its equation, or in the entry line's words, for a flag.
pub fn plane(text: &str) -> Result<Reading<PlaneInput>, String> {
    let as_equation = Equation::read(text).map(|Reading { value, name, remarks }| Reading {
        value: PlaneInput::Equation(value),
        name,
        remarks,
    });
    as_equation.or_else(|error| {
        let Typed { mut scene, objects, remarks, refused } = read(text, &Scene::default());
        let plane = scene
            .planes
            .pop()
            .filter(|_| objects.len() == 1 && refused.is_empty() && label::mentions(text, PLANE))
            .ok_or(error.to_string())?;
        Ok(Reading {
            value: plane.input,
            name: Some(plane.name).filter(|name| *name != Kind::Plane.letter()),
            remarks,
        })
    })
}

/// A line by any of its forms, for a flag or a file.
pub fn line(text: &str) -> Result<Reading<LineInput>, String> {
    let refusal = match LineEquation::read(text) {
        Ok(Reading { value, name, remarks }) => {
            return Ok(Reading { value: LineInput::Equation(value), name, remarks });
        }
        Err(error) => error.to_string(),
    };
    let Ok(Statement::Vectors(list)) = statements::read(&worded_plainly(text)) else {
        return Err(refusal);
    };
    let remarks = list.iter().flat_map(|vector| vector.reading.remarks.clone()).collect();
    Ok(Reading {
        value: two_vectors(&list).ok_or(refusal)?,
        name: name_before(&list[0].label, LINE),
        remarks,
    })
}

/// After a point, a book's "parallel to" gives a line's direction, and "perpendicular to" a plane's normal.
fn worded_plainly(text: &str) -> String {
    let swaps = match (label::mentions(text, LINE), label::mentions(text, "plane")) {
        (true, false) => {
            ["parallel to", "in the direction of", "in the direction"].map(|words| (words, "along"))
        }
        (false, true) => {
            ["perpendicular to", "normal to", "normal vector"].map(|words| (words, "normal"))
        }
        _ => return text.into(),
    };
    let text =
        swaps.iter().fold(text.to_owned(), |text, (words, plain)| text.replace(words, plain));
    // A last vector in i, j and k has no brackets to say where it starts.
    let tail = text
        .rsplit_once(swaps[0].1)
        .filter(|(_, tail)| !tail.contains(['(', '=']) && tail.contains(['i', 'j', 'k']));
    let vector = tail.and_then(|(head, tail)| Some((head, VectorEntry::read(tail).ok()?.value)));
    vector.map_or(text.clone(), |(head, vector)| format!("{head}{} {}", swaps[0].1, vector.text()))
}

/// Two points, or a point and a direction.
fn two_vectors(list: &[Labelled]) -> Option<LineInput> {
    let [first, second] = list else { return None };
    let [a, b] = [first, second].map(|vector| vector.reading.value.clone());
    let is_direction = |vector: &Labelled| {
        label::purpose(&vector.label) == Some(Purpose::Direction)
            || vector.reading.name.as_ref().is_some_and(|name| ["d", "u"].contains(&name.as_str()))
    };
    match (is_direction(first) && !first.label.contains("through"), is_direction(second)) {
        _ if list.iter().any(|vector| label::purpose(&vector.label) == Some(Purpose::Normal)) => {
            None
        }
        (false, false) => Some(LineInput::Through([a, b])),
        (false, true) => Some(LineInput::PointDirection { point: a, direction: b }),
        (true, false) => Some(LineInput::PointDirection { point: b, direction: a }),
        (true, true) => None,
    }
}

/// The name in `plane wall through …`, or in `wall: through …`.
fn name_before(label: &str, kinds: &str) -> Option<Name> {
    let (before, _) = label.split_once("through").or(label.split_once(':'))?;
    let is_filler = |word: &str| {
        label::mentions(word, kinds) || label::mentions(word, "the a passing passes") && word != "A"
    };
    let mut words = before.split([' ', ':']).filter(|word| !word.is_empty() && !is_filler(word));
    words
        .next_back()
        .filter(|_| label::mentions(label, kinds) || label.contains("through"))?
        .parse()
        .ok()
}

/// `Floor` in `hit Floor point=…`: what is left of a name without the words that give a purpose.
fn owner(vector: &Labelled) -> Option<Name> {
    let words = vector.reading.name.as_ref()?.as_str().split(' ');
    let own = words.filter(|word| label::purpose(word).is_none() && word.chars().count() > 2);
    own.collect::<Vec<_>>().join(" ").parse().ok()
}

/// `plane through (1, 0, 0), (0, 1, 0), (0, 0, 1)`.
fn polygon(list: &[Labelled]) -> Option<(Option<Name>, Input)> {
    let label = &list.first()?.label;
    let vertices = list.iter().map(|vector| vector.reading.value.clone()).collect();
    (list.len() >= 3 && label::mentions(label, PLANE))
        .then_some((name_before(label, PLANE), Input::Plane(PlaneInput::Vertices(vertices))))
}

/// Two vectors in a row that make one object: a point with a normal, or a start with a direction.
fn pair(first: &Labelled, second: &Labelled) -> Option<Made> {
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
    let input =
        match (label::purpose(&vector.label), scene.ray.as_ref().map(|ray| ray.input.clone())) {
            _ if vector.label.contains(':')
                && name.as_ref().is_some_and(|name| name.as_str() == "r") =>
            {
                Err(Refusal::Impossible(
                    "a line needs a parameter, as in r = (1, 0, 2) + t(1, 1, 0)",
                ))
            }
            (Some(Purpose::Normal), _) => {
                Err(Refusal::Impossible("a normal needs a point, as in P(0, 1, 0), n = (0, 1, 0)"))
            }
            (Some(Purpose::Direction), None) => Err(Refusal::Impossible(
                "a ray needs a start, as in from (0, 1, 0) along (1, -1, 0)",
            )),
            (Some(Purpose::Direction), Some(ray)) => {
                Ok(Input::Ray(RayInput { vector: value, ..ray }))
            }
            (_, Some(ray)) if is_origin => Ok(Input::Ray(RayInput { origin: value, ..ray })),
            _ => return (name, Ok(Input::Point(PointInput::at(value)))),
        };
    (None, input)
}

impl Typed {
    /// Two in a row may make one object, even from different lines.
    fn place_vectors(&mut self, vectors: &[(&String, Labelled)]) {
        let mut rest = vectors;
        while let [(line, first), after @ ..] = rest {
            let paired = after.first().and_then(|(_, second)| pair(first, second));
            rest = if paired.is_some() { &after[1..] } else { after };
            let (name, input) = paired.unwrap_or_else(|| single(first, &self.scene));
            let used = &vectors[..vectors.len() - rest.len()];
            let last_line = used.last().map(|(last, _)| *last).filter(|last| last != line);
            self.place(
                &last_line.map_or(line.to_string(), |last| format!("{line}\n{last}")),
                name,
                input,
            );
        }
    }

    fn set_ray(&mut self, line: &str) {
        let Some(input) = setting::read(line, &self.scene) else { return };
        let old = self.scene.ray.as_ref().map(|ray| ray.map(Input::Ray));
        let changed = input.and_then(|input| {
            old.map(|old| self.scene.put(Object { input, ..old.clone() }).map(|()| old.id))
                .transpose()
        });
        match changed {
            Ok(id) => {
                self.objects.extend(
                    id.filter(|id| self.objects.iter().all(|(placed, _)| placed != id))
                        .map(|id| (id, false)),
                );
                self.remarks.push(format!("The ball gets {}.", line.trim()));
            }
            Err(refusal) => self.refused.push((line.into(), refusal.to_string())),
        }
    }

    fn place(&mut self, line: &str, name: Option<Name>, input: Result<Input, Refusal>) {
        match input.and_then(|input| self.put(name, input)) {
            Ok(placed) => self.objects.push(placed),
            Err(refusal) => self.refused.push((line.into(), refusal.to_string())),
        }
    }

    fn put(&mut self, name: Option<Name>, input: Input) -> Result<(Id, bool), Refusal> {
        let kind = input.kind();
        let is_from_this_text = |id| self.objects.iter().any(|(placed, _)| *placed == id);
        let namesake = match kind {
            Kind::Ray => self.scene.ray.as_ref().map(|ray| ray.id),
            _ => self
                .scene
                .names()
                .find(|(_, taken)| Some(*taken) == name.as_ref())
                .map(|(id, _)| id),
        };
        let Some(old) =
            namesake.and_then(|id| self.scene.object(id)).filter(|old| old.input.kind() == kind)
        else {
            let name = name.map(|name| {
                if self.scene.has_name(&name) { self.scene.free_name(&name) } else { name }
            });
            return self.scene.add(name, input).map(|id| (id, true));
        };
        if is_from_this_text(old.id) {
            // A log repeats its labels, frame after frame.
            return self
                .scene
                .add(Some(self.scene.free_name(&old.name)), input)
                .map(|id| (id, true));
        }
        let input = match (old.input, input) {
            (Input::Point(old), Input::Point(new)) => {
                Input::Point(PointInput { reach: old.reach, ..new })
            }
            (Input::Ray(old), Input::Ray(new)) => {
                Input::Ray(RayInput { origin: new.origin, vector: new.vector, ..old })
            }
            (_, new) => new,
        };
        self.scene
            .put(Object { id: old.id, name: old.name, hidden: false, wall: old.wall, input })
            .map(|()| (old.id, false))
    }
}

#[cfg(test)]
mod tests;

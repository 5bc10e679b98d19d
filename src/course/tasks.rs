//! A figure's line as a task, in the words of an exam.

use crate::{
    questions::{Asked, Question},
    scene::{Hand, Id, Kind, Object, Scene},
    solution::describe::listed,
    value::Value,
};

/// The decimal places that an angle is asked for in.
const ANGLE_PLACES: u32 = 1;

/// `(a)`, and after `(z)` a number.
pub fn label(place: usize) -> String {
    let letter = ('a'..='z').nth(place);
    format!("({})", letter.map_or_else(|| (place + 1).to_string(), String::from))
}

/// The lines that a figure asks for: those whose answers are hidden, or else all that are worked out.
pub fn asked_lines(scene: &Scene) -> Vec<&Object> {
    let has_hidden = scene.constructions().any(Object::hides_answer);
    let only_names = |line: &Object| {
        ["point_on", "segment", "polygon"].iter().any(|key| line.definition.is_call(key))
    };
    let is_asked = |line: &&Object| match has_hidden {
        true => line.hides_answer(),
        false => !(scene.is_stated(line) || scene.is_setting(line) || only_names(line)),
    };
    scene.constructions().filter(is_asked).collect()
}

/// What a question starts from, but for what its text states.
pub fn givens(scene: &Scene, text: &str, parts: &[Id]) -> Option<String> {
    let searches = scene.objects.iter().filter_map(|object| object.shape.searched.as_ref());
    let is_sought =
        |object: &Object| searches.clone().any(|own| own.family.unknowns.contains(&object.name));
    let needed = scene.with_ancestors(parts);
    let is_given = |object: &&Object| {
        let is_a_start =
            object.follower().is_none() || object.is_slider() || scene.is_setting(object);
        let is_a_step = !parts.contains(&object.id) && needed.iter().any(|own| own.id == object.id);
        (is_a_start && !object.hidden || is_a_step)
            && !(is_sought(object) && object.is_slider())
            && !text.contains(&format!("{{{}}}", object.name))
    };
    let stated = |object: &Object| match (object.slider(), object.follower()) {
        (Some(slider), _) => format!("{} = {}", object.name, slider.text),
        (_, Some(_)) => scene.as_given(object),
        _ if object.kind() == Some(Kind::Point) => format!("{}{}", object.name, object.summary()),
        _ => format!("{}:\u{a0}{}", object.name, object.summary()),
    };
    let givens: Vec<_> = scene.objects.iter().filter(is_given).map(stated).collect();
    let sentence = || format!("Given: {}.", Hand::of(scene).respell(&givens.join(";\u{a0} ")));
    (!givens.is_empty()).then(sentence)
}

pub fn task(scene: &Scene, line: &Object) -> String {
    let text = line.line();
    let own = scene.asked_by(line.id).pop();
    match (own, text.split_once(':').filter(|_| line.shape.searched.is_some())) {
        (_, Some((start, question))) => {
            let unknowns = start.split_once(' ').map_or(start, |(_, unknowns)| unknowns);
            match start.starts_with("cases") {
                true => format!("For each value of {unknowns}, work out{question}."),
                false => format!("Find every {unknowns} for which this holds:{question}."),
            }
        }
        (Some(asked), _) if let Some(words) = words(&asked) => {
            let name = line.own_name().map_or_else(String::new, |name| format!(" {name}"));
            let all = listed(&Vec::from_iter(asked.operands.iter().map(|own| &own.name)));
            asked.letters.fill_with(words, |hole| match hole {
                " name" => Some(name.clone()),
                "all" => Some(all.clone()),
                _ => Some(asked.operands.get(hole.parse::<usize>().ok()?)?.name.to_string()),
            })
        }
        _ if text.ends_with('?') => format!("Is this true: {text}"),
        _ => format!("Work out {text}."),
    }
}

/// It goes by the kinds of the operands, and so gives no answer away.
#[rustfmt::skip]
fn words(asked: &Asked) -> Option<&'static str> {
    use {Kind::{Line as L, Plane as E, Point as P}, Question::*};
    let kinds: Vec<_> = asked.values().into_iter().map(kind_of).collect();
    let are_points = kinds.iter().all(|kind| *kind == Some(P));
    Some(match (asked.question, &kinds[..]) {
        (Vector, [Some(P), Some(P)]) => "Find the vector{ name} from {0} to {1}.",
        (Midpoint, [_, _]) => "Find the midpoint{ name} of {0} and {1}.",
        (Centroid, _) => "Find the centroid{ name} of the triangle {0}{1}{2}.",
        (Foot, [Some(P), _]) => "Find the foot{ name} of the perpendicular from {0} to {1}.",
        (Foot, [Some(L), Some(E)]) => "Find the projection{ name} of {0} onto {1}.",
        (Line, [Some(P), Some(P)]) => "Find an equation of the line{ name} through {0} and {1}.",
        (Line, [Some(P), _]) => "Find an equation of the line{ name} through {0} that is parallel to {1}.",
        (Perpendicular, [Some(P), _]) => "Find an equation of the line{ name} through {0} that is perpendicular to {1}.",
        (Perpendicular, [_, _]) => "Find an equation of the common perpendicular{ name} of {0} and {1}.",
        (Plane, [_, _, _, ..]) if are_points => "Find an equation of the plane{ name} through {all}.",
        (Plane, [Some(P), Some(L)]) => "Find an equation of the plane{ name} that holds {0} and {1}.",
        (Plane, [Some(L), _]) => "Find an equation of the plane{ name} that holds {0} and runs along {1}.",
        (Plane | ParallelPlane, [Some(P), Some(E)]) => "Find an equation of the plane{ name} through {0} that is parallel to {1}.",
        (PerpendicularPlane, [_, _]) => "Find an equation of the plane{ name} that holds {0} and is perpendicular to {1}.",
        (Bisector, [Some(P), Some(P)]) => "Find an equation of the plane{ name} that bisects {0}{1} at right angles.",
        (Sphere, [Some(P), Some(P)]) => "Find an equation of the sphere{ name} round {0} that passes through {1}.",
        (Sphere, [Some(P), Some(_)]) => "Find an equation of the sphere{ name} round {0} that touches {1}.",
        (Tangent, [Some(P), _]) => "Find an equation of the plane{ name} that touches {1} at {0}.",
        (Centre, [_]) => "Find the centre{ name} of {0}.",
        (Meet, [Some(L), Some(E)]) => "Find the point{ name} where {0} meets {1}.",
        (Meet, [Some(E), Some(E)]) => "Find an equation of the line{ name} in which {0} meets {1}.",
        (Meet, [_, _, ..]) => "Find the intersection{ name} of {all}.",
        (Mirror, [_, _]) => "Find the mirror image{ name} of {0} in {1}.",
        (Distance, [_, _]) => "Find the distance{ name} between {0} and {1}.",
        (Distance, [_]) => "Find the length{ name} of {0}.",
        (Angle, [_, _]) => "Find the angle{ name} between {0} and {1}, to a tenth of a degree.",
        (Angle, [_, _, _]) => "Find the angle {0}{1}{2}, to a tenth of a degree.",
        (Relation, [_, _, ..]) => "Decide how {all} lie to each other.",
        (Radius, [_]) => "Find the radius{ name} of {0}.",
        (Perimeter, [_]) => "Find the perimeter{ name} of {0}.",
        (Area, [_]) => "Find the area{ name} of {0}.",
        (Area, [_, _, _]) if are_points => "Find the area{ name} of the triangle {0}{1}{2}.",
        (Volume, [_]) => "Find the volume{ name} of {0}.",
        (Volume, [_, _, _, _]) if are_points => "Find the volume{ name} of the pyramid {0}{1}{2}{3}.",
        (IsOn, [_, _]) => "Does {0} lie on {1}?",
        (IsParallel, [_, _]) => "Is {0} parallel to {1}?",
        (IsPerpendicular, [_, _]) => "Is {0} perpendicular to {1}?",
        (Meets, [_, _]) => "Does {0} meet {1}?",
        (Collinear, _) => "Are {all} on one line?",
        (Coplanar, _) => "Are {all} in one plane?",
        _ => return None,
    })
}

fn kind_of(value: &Value) -> Option<Kind> {
    match value {
        Value::Point(_) => Some(Kind::Point),
        Value::Line(_) => Some(Kind::Line),
        Value::Plane(_) => Some(Kind::Plane),
        _ => None,
    }
}

impl Asked {
    /// Its answer as a task asks for it. Any number but an angle has so many decimal places, if that is given.
    pub fn answer_to(&self, places: Option<u32>) -> String {
        let places = if let Value::Angle(_) = self.value { Some(ANGLE_PLACES) } else { places };
        self.letters.hand.respell(&self.printed().in_places(&self.value, places).text())
    }
}

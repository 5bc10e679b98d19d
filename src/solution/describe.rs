//! Answers as plain sentences. Each is whole, with holes for names and numbers.

use std::cmp::Ordering;

use super::{
    Answers, QueryAnswer, RayAnswer, Solution,
    close_calls::{CloseCall, close_calls},
};
use crate::{
    math::{Flat, Intersection, Plane, PlaneError, Real, Side},
    notation::{forms, print},
    scene::{Letters, Object, Show, Subject},
    value::{Notation, Value},
};

/// A number for use in a sentence.
pub fn short(value: &Real) -> String {
    print::significant(value, 4)
}

/// `2x - y + 2z = 4`, with numbers that are too long to read rounded.
pub fn equation(subject: &Subject, solution: &Solution) -> String {
    let (plane, rounded) = (&solution.plane, subject.plane.is_rounded());
    let has_decimals = subject.has_decimals();
    let is_long = |number: &Real| rounded || print::plain(number).len() > 14;
    let print = |number: &Real| match is_long(number) {
        true => print::significant(number, 5),
        false if has_decimals => print::plain(number),
        false => number.to_string(),
    };
    let approximate = plane.normal().0.iter().chain([plane.constant()]).any(is_long);
    let relation = if approximate { "≈" } else { "=" };
    format!(
        "{} {relation} {}",
        print::linear_sum(&plane.normal().map(print)),
        print(plane.constant())
    )
}

/// The same, and its simplest form too where that is shorter: a polygon's n is as long as its area.
pub fn equation_and_simplest(subject: &Subject, solution: &Solution) -> String {
    let (equation, plane) = (equation(subject, solution), &solution.plane);
    let is_scaled = solution.polygon.is_some()
        && !subject.plane.is_rounded()
        && forms::tidy_plane(plane).normal() != plane.normal();
    let simplest = || {
        if subject.has_decimals() {
            forms::with_whole_normal(plane)
        } else {
            forms::usual(&Flat::Plane(plane.clone()))
        }
    };
    let simplest = is_scaled.then(simplest).filter(|simplest| simplest.len() < equation.len());
    simplest.map_or(equation.clone(), |simplest| format!("{equation}, or {simplest}"))
}

/// Why there is no plane, and how to get one back.
pub fn no_plane(error: PlaneError, letters: &Letters) -> String {
    let remedy = match error {
        PlaneError::ZeroNormal => {
            letters.fill("Drag the tip of n away from {P}, or type another normal.")
        }
        PlaneError::NonPlanar { .. } => "Drag a vertex to flatten them, or type it again.".into(),
        PlaneError::EdgesCross => "Drag a vertex, or list them in order round the edge.".into(),
        _ => "Drag a vertex off the line.".into(),
    };
    match letters.plane_name() {
        Some(name) => format!("{name} does not exist: {error}. {remedy}"),
        None => format!("{} {remedy}", sentence(&error.to_string())),
    }
}

/// `A, B and C`, with a long list cut short. `None` for no objects.
pub fn names(objects: &[&Object]) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let mut names: Vec<_> = objects.iter().map(|object| object.name.to_string()).collect();
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED - 1);
        names.push(format!("{} more", objects.len() - names.len()));
    }
    Some(listed(&names)).filter(|_| !names.is_empty())
}

/// `k, l and m`.
pub fn listed(items: &[impl ToString]) -> String {
    let mut items: Vec<_> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

pub fn capitalised(words: &str) -> String {
    let mut characters = words.chars();
    characters.next().map_or_else(String::new, |first| {
        format!("{}{}", first.to_uppercase(), characters.as_str())
    })
}

/// Starts with a capital and ends with a full stop.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + if clause.is_empty() { "" } else { "." }
}

/// `None` without a point.
pub fn query(subject: &Subject, solution: &Solution) -> Option<String> {
    let (answer, close_calls, letters) =
        (solution.query.as_ref()?, close_calls(subject), &subject.letters);
    let place = match close_calls.contains(&CloseCall::PointOnPlane) {
        true => CloseCall::PointOnPlane.sentence(letters),
        false => place(answer, subject, letters.get("Q").as_str(), letters.plane()),
    };
    let reach = match answer.within_reach {
        Some(_) if close_calls.contains(&CloseCall::WithinReach) => {
            CloseCall::WithinReach.sentence(letters)
        }
        Some(true) => "It is within reach, so it may touch this step.".into(),
        Some(false) => "It cannot touch this step.".into(),
        None => return Some(place),
    };
    Some(format!("{place} {reach}"))
}

fn place(answer: &QueryAnswer, subject: &Subject, point: &str, plane: &str) -> String {
    let notation =
        Notation { is_rounded: subject.query_is_rounded(), has_decimals: subject.has_decimals() };
    let distance = Value::from(answer.signed_distance.abs()).printed(notation).in_units();
    match answer.side {
        Side::Front => format!("{point} is {distance} in front of {plane}."),
        Side::Back => format!("{point} is {distance} behind {plane}."),
        Side::On => format!("{point} is on {plane}, so it is its own closest point."),
    }
}

/// `None` without a ray.
pub fn ray(subject: &Subject, solution: &Solution) -> Option<String> {
    let (answer, close_calls, letters) =
        (solution.ray.as_ref()?, close_calls(subject), &subject.letters);
    let first = |wanted: &[CloseCall]| {
        wanted.iter().find(|doubt| close_calls.contains(doubt)).map(|doubt| doubt.sentence(letters))
    };
    if let Some(headline) = first(&[CloseCall::Parallel, CloseCall::OriginOnPlane]) {
        return Some(headline);
    }
    let status = match answer.intersection.hit().filter(|_| letters.is_school) {
        Some(hit) if hit.k.is_zero() => format!("The ray starts on {}.", letters.plane()),
        Some(_) => {
            format!("The ray meets {} at {}, and is reflected.", letters.plane(), letters.get("I"))
        }
        None => first(&[CloseCall::EndsOnPlane])
            .unwrap_or_else(|| status(&solution.plane, answer, letters.plane())),
    };
    let hit = letters.get("I");
    Some(match (first(&[CloseCall::InsidePolygon]), answer.inside_polygon) {
        (Some(doubt), _) => format!("{status} {doubt}"),
        (_, Some(true)) => format!("{status} {hit} is inside the polygon."),
        (_, Some(false)) => format!("{status} {hit} is outside the polygon."),
        (_, None) => status,
    })
}

fn status(plane: &Plane<Real>, answer: &RayAnswer, name: &str) -> String {
    match &answer.intersection {
        Intersection::Hit(hit) if hit.k.is_zero() => {
            format!("The ray starts on {name} (k = 0) and leaves it, so it does not bounce.")
        }
        Intersection::Hit(hit) => {
            let angle = match answer.incidence_degrees.unwrap_or_default() {
                0.0 => "head-on".into(),
                degrees if degrees > 89.95 => "at a grazing angle".into(),
                degrees => format!("at {}° to the normal", print::significant_float(degrees, 3)),
            };
            let how = if plane.side(&answer.ray.origin) == Side::Back {
                format!("from behind {angle}")
            } else {
                angle
            };
            match hit.k.cmp(&1.into()) {
                Ordering::Less => {
                    format!("The ray hits {name} {how}, and bounces within this step.")
                }
                Ordering::Equal => format!("The ray hits {name} {how}, exactly as this step ends."),
                Ordering::Greater => format!(
                    "The ray hits {name} {how} after {} steps; this step falls short.",
                    short(&hit.k)
                ),
            }
        }
        Intersection::Behind(_) => {
            format!("The ray points away from {name}. Only its line crosses, behind V₀ (k < 0).")
        }
        Intersection::Parallel => {
            format!("The ray is parallel to {name} (v·n = 0) and never meets it.")
        }
        Intersection::InPlane => {
            format!("The ray lies in {name}: all of it touches, so there is no single hit.")
        }
        Intersection::ZeroVector => "v is zero: the ray has no direction and stays at V₀.".into(),
    }
}

/// What is selected, in a sentence or two, as a screen reader says it.
pub fn scene(answers: &Answers, show: Show) -> String {
    if let Some(shown) = answers.shown() {
        let value = || format!("It is {}.", shown.value().printed(shown.shape.notation).text());
        let value = if shown.hides_answer() {
            "Its answer is hidden.".into()
        } else {
            shown.value().reason().map_or_else(value, String::from)
        };
        return format!("{}. {value}", shown.line().trim_end_matches('?'));
    }
    if let Some(paired) = answers.bookwork() {
        return paired.sentence();
    }
    let (subject, solution) = match answers.solved() {
        Ok(solved) => solved,
        Err(obstacle) => {
            return answers
                .run_sentence()
                .filter(|_| answers.planes.is_empty())
                .unwrap_or(obstacle);
        }
    };
    let about_query = query(subject, solution).filter(|_| show.distance());
    let about_ray = answers.run_sentence().or(ray(subject, solution));
    let sentences: Vec<_> =
        about_query.into_iter().chain(about_ray.filter(|_| show.reflection())).collect();
    if sentences.is_empty() {
        format!("There is no point or ray to set against {}.", subject.letters.plane())
    } else {
        sentences.join(" ")
    }
}

/// `1 step` or `3 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

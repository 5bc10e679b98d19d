//! Answers as plain sentences.

use super::{Outcome, QueryAnswer, RayAnswer, Solution};
use crate::{
    math::{Intersection, Plane, PlaneError, Rational, Side},
    notation::print,
    scene::Show,
};

/// A number for use in a sentence.
pub fn short(value: &Rational) -> String {
    print::significant(value, 4)
}

/// `2x - y + 2z = 4`, with numbers that are too long to read rounded.
pub fn equation(plane: &Plane<Rational>, rounded: bool) -> String {
    let is_long = |number: &Rational| rounded || print::plain(number).len() > 14;
    let print = |number: &Rational| {
        if is_long(number) { print::significant(number, 5) } else { print::plain(number) }
    };
    let approximate = plane.normal().0.iter().chain([plane.constant()]).any(is_long);
    let relation = if approximate { "≈" } else { "=" };
    format!(
        "{} {relation} {}",
        print::linear_sum(&plane.normal().map(print)),
        print(plane.constant())
    )
}

/// Why there is no plane, and how to get one back.
pub fn no_plane(error: PlaneError) -> String {
    let remedy = match error {
        PlaneError::ZeroNormal => "Drag the tip of n away from P, or type another normal.",
        PlaneError::NonPlanar { .. } => "Drag a vertex to flatten them, or type it again.",
        PlaneError::EdgesCross => "Drag a vertex, or list them in order round the edge.",
        _ => "Drag a vertex off the line.",
    };
    format!("{} {remedy}", sentence(&error.to_string()))
}

/// Starts with a capital and ends with a full stop.
pub fn sentence(clause: &str) -> String {
    let mut characters = clause.chars();
    characters.next().map_or_else(String::new, |first| {
        format!("{}{}.", first.to_uppercase(), characters.as_str())
    })
}

pub fn query(query: &QueryAnswer) -> String {
    let distance = short(&query.signed_distance.abs().approximation());
    let units = if distance == "1" { "unit" } else { "units" };
    let place = match query.side {
        Side::Front => format!("Q is {distance} {units} in front of the plane."),
        Side::Back => format!("Q is {distance} {units} behind the plane."),
        Side::On => "Q is on the plane, so it is its own closest point.".into(),
    };
    match query.within_reach {
        Some(true) => place + " It is within reach, so it may touch this step.",
        Some(false) => place + " It cannot touch this step.",
        None => place,
    }
}

pub fn ray(plane: &Plane<Rational>, ray: &RayAnswer) -> String {
    let status = match &ray.intersection {
        Intersection::Hit(hit) if hit.k.is_zero() => {
            "The ray starts on the plane (k = 0) and leaves it, so it does not bounce.".into()
        }
        Intersection::Hit(hit) => {
            let side = if plane.side(&ray.ray.origin) == Side::Back { " from behind" } else { "" };
            let angle = match ray.incidence_degrees.unwrap_or_default() {
                0.0 => "head-on".into(),
                degrees if degrees > 89.95 => "at a grazing angle".into(),
                degrees => format!("at {}°", print::significant_float(degrees, 3)),
            };
            let when = match hit.k.cmp(&1.into()) {
                std::cmp::Ordering::Less => " and bounces within this step.".into(),
                std::cmp::Ordering::Equal => ", exactly as this step ends.".into(),
                std::cmp::Ordering::Greater => {
                    format!(" after {} steps; this step falls short.", short(&hit.k))
                }
            };
            format!("The ray hits the plane{side} {angle}{when}")
        }
        Intersection::Behind(_) => {
            "The ray points away from the plane. Only its line crosses, behind V₀ (k < 0).".into()
        }
        Intersection::Parallel => {
            "The ray is parallel to the plane (v·n = 0) and never meets it.".into()
        }
        Intersection::InPlane => {
            "The ray lies in the plane: all of it touches, so there is no single hit.".into()
        }
        Intersection::ZeroVector => "v is zero: the ray has no direction and stays at V₀.".into(),
    };
    match ray.inside_polygon {
        Some(true) => status + " I is inside the polygon.",
        Some(false) => status + " I is outside the polygon.",
        None => status,
    }
}

/// The whole scene in a sentence or two, as a screen reader says it.
pub fn scene(outcome: &Outcome, show: Show) -> String {
    let Solution { plane, query: point, ray: line, .. } = match outcome {
        Ok(solution) => solution,
        Err(error) => return no_plane(*error),
    };
    let about_query = point.iter().filter(|_| show.distance()).map(query);
    let about_ray = line.iter().filter(|_| show.reflection()).map(|line| ray(plane, line));
    let sentences: Vec<_> = about_query.chain(about_ray).collect();
    if sentences.is_empty() {
        "The scene holds only the plane.".into()
    } else {
        sentences.join(" ")
    }
}

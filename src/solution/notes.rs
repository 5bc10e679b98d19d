//! Remarks beside the answers: what was rounded, and how near an edge case is.

use serde::Serialize;

use super::{Solution, close_calls::close_calls, describe::short};
use crate::{
    math::{Real, Scalar, Side, Vector},
    notation::print,
    questions::Question,
    scene::Subject,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Note {
    pub code: &'static str,
    pub message: String,
}

pub fn note(code: &'static str, message: impl Into<String>) -> Note {
    Note { code, message: message.into() }
}

pub fn notes(subject: &Subject, solution: &Solution) -> Vec<Note> {
    non_unit_normal(subject, solution).into_iter().chain(cautions(subject, solution)).collect()
}

/// The notes that only unusual scenes have.
pub fn cautions(subject: &Subject, solution: &Solution) -> Vec<Note> {
    let mut notes = Vec::new();
    about_polygon(subject, solution, &mut notes);
    about_rounding(subject, &mut notes);
    // Whatever is in doubt is not known to be only near its case.
    if notes.iter().all(|note| note.code != "too_close_to_call") {
        about_near_cases(subject, solution, &mut notes);
    }
    notes
}

fn root(square: Real) -> String {
    short(&square.square_root())
}

pub fn non_unit_normal(subject: &Subject, solution: &Solution) -> Option<Note> {
    let square = solution.plane.normal().length_squared();
    let is_unit =
        square == 1.into() || subject.plane.is_rounded() && (square.to_f64() - 1.0).abs() < 1e-14;
    if is_unit {
        return None;
    }
    // As many digits as it takes to differ from 1.
    let length = square.square_root();
    let length = [4, 7, 10, 16, 28]
        .into_iter()
        .map(|digits| print::significant(&length, digits))
        .find(|shown| shown != "1");
    let length = length.unwrap_or_else(|| "only just off 1".into());
    let message = match solution.query.as_ref().is_some_and(|query| query.side != Side::On) {
        true => format!("n is not a unit vector (its length is {length}), so t differs from s."),
        false => format!("n is not a unit vector (its length is {length})."),
    };
    Some(note("non_unit_normal", message))
}

fn about_polygon(subject: &Subject, solution: &Solution, notes: &mut Vec<Note>) {
    let Some(polygon) = &solution.polygon else { return };
    if !polygon.is_flat() {
        let message = format!(
            "The vertices are slightly non-planar (within 1/1000 of the polygon's width); the plane passes through {}.",
            subject.letters.vertex(0)
        );
        notes.push(note("vertices_off_plane", message));
    }
    let vertices = polygon.vertices();
    let offsets = vertices.iter().map(|vertex| vertex - &vertices[0]);
    let length = |offset: &Vector<Real>| offset.to_f64().into_iter().fold(0.0, f64::hypot);
    let measured = offsets.map(|offset| (length(&offset), offset));
    let Some((_, longest)) = measured.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
    let spread = longest.length_squared();
    let thinness = solution.plane.normal().length_squared() / (&spread * &spread);
    if thinness < Real::new(1, 2500) {
        let message = format!(
            "The vertices are nearly collinear: the polygon is about {} as tall as it is long, so a small move swings n a long way.",
            root(thinness)
        );
        notes.push(note("nearly_collinear", message));
    }
}

fn about_rounding(subject: &Subject, notes: &mut Vec<Note>) {
    if !subject.entries().any(|entry| entry.measured().is_rounded()) {
        return;
    }
    notes.push(note(
        "rounded_input",
        "An irrational input was rounded to about 16 digits, so what depends on it is approximate.",
    ));
    notes.extend(
        close_calls(subject)
            .into_iter()
            .map(|doubt| note("too_close_to_call", doubt.sentence(&subject.letters))),
    );
}

fn about_near_cases(subject: &Subject, solution: &Solution, notes: &mut Vec<Note>) {
    let plane = &solution.plane;
    let (letters, point) = (&subject.letters, subject.letters.get("Q"));
    let query = solution.query.iter().map(|query| (point.as_str(), &query.point));
    for (name, point) in query.chain(solution.ray.iter().map(|ray| ("V₀", &ray.ray.origin))) {
        let square = plane.signed_distance(point).squared();
        if !square.is_zero() && square < Real::new(1, 400) {
            notes.push(note(
                "nearly_on_plane",
                format!("{name} is only {} from {}, but not on it.", root(square), letters.plane()),
            ));
        }
    }
    let Some(ray) = &solution.ray else { return };
    let (Some(degrees), v) = (ray.incidence_degrees, &ray.ray.vector) else { return };
    if degrees > 88.0 && solution.crossing().is_some() {
        // 90° − θ would cancel; the angle to the vector's own shadow does not.
        let square = plane.normal_part(v).length_squared();
        let grazing = Real::acute_angle(
            v.length_squared() - &square,
            [v.length_squared(), v.length_squared() - square],
        );
        let grazing = short(&Real::from_f64(grazing).unwrap_or_default());
        notes.push(note(
            "nearly_parallel",
            format!(
                "v is only {grazing}° from parallel, so a tiny turn moves {} a long way.",
                letters.get("I")
            ),
        ));
    } else if degrees > 0.0 && degrees < 2.0 {
        let degrees = short(&Real::from_f64(degrees).unwrap_or_default());
        notes.push(note("nearly_head_on", format!("v is only {degrees}° from the normal's line.")));
    }
}

/// Names the results that are not finite as `f64`s, and so cannot be given as numbers.
pub fn not_finite<T: Scalar>(solution: &Solution<T>, cause: &str) -> Option<Note> {
    let is_broken = |question: &Question| {
        solution.floats(*question).is_some_and(|floats| floats.iter().any(|x| !x.is_finite()))
    };
    let mut broken: Vec<_> = Question::of_subject()
        .filter(is_broken)
        .map(|question| question.symbol(&Default::default()))
        .collect();
    if solution
        .plane
        .unit_normal()
        .0
        .iter()
        .any(|component| !T::length_to_f64(component).is_finite())
    {
        broken.push("the unit normal".into());
    }
    (!broken.is_empty()).then(|| note("not_finite", format!("{cause}: {}.", broken.join(", "))))
}

/// Whether the rounded hit point has passed through the plane, by the float's own test or in truth.
fn hit_is_behind<T: Scalar>(exact: &Solution, float: &Solution<T>) -> bool {
    let Some((answer, hit)) = float.ray.as_ref().zip(float.crossing().filter(|hit| hit.bounces()))
    else {
        return false;
    };
    let start = float.plane.side(&answer.ray.origin);
    let point = glam::DVec3::from(hit.point.to_f64());
    let sides =
        [float.plane.side(&hit.point), exact.plane.side(crate::scene::floats::exactly(point))];
    point.is_finite() && sides.iter().any(|side| ![start, Side::On].contains(side))
}

/// Where a float run reaches another verdict than the exact one.
pub fn float_disagreements<T: Scalar>(
    exact: &Solution,
    float: &Solution<T>,
    name: &str,
) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some((truth, got)) =
        exact.query.as_ref().zip(float.query.as_ref()).filter(|(truth, got)| truth.side != got.side)
    {
        let (truth, got) = (super::side_name(truth.side), super::side_name(got.side));
        notes.push(note(
            "float_wrong_side",
            format!("{name} gets the side wrong: it says {got}, and the truth is {truth}."),
        ));
    }
    if let Some((truth, got)) = exact.ray.as_ref().zip(float.ray.as_ref()) {
        let (truth, got) = (truth.intersection.status(), got.intersection.status());
        if truth != got {
            notes.push(note(
                "float_wrong_status",
                format!("{name} gets the status wrong: it says {got}, and the truth is {truth}."),
            ));
        }
    }
    if hit_is_behind(exact, float) {
        let message = format!(
            "In {name} the hit point rounds to the far side of the plane, so the bounce can hit it again."
        );
        notes.push(note("float_hit_behind", message));
    }
    notes
}

/// The notes for a run in the float type called `name`.
pub fn for_float<T: Scalar>(
    subject: &Subject,
    exact: &Solution,
    float: &Solution<T>,
    name: &str,
) -> Vec<Note> {
    let mut all = notes(subject, exact);
    all.extend(float_disagreements(exact, float, name));
    all.extend(not_finite(float, &format!("These overflow or are undefined in {name}")));
    all
}

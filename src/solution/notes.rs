//! Remarks beside the answers: what was rounded, and how near an edge case is.

use serde::Serialize;

use super::{Quantity, Solution, describe::short};
use crate::{
    math::{Rational, Scalar, Surd, Vector},
    notation::Measured,
    scene::Scene,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Note {
    pub code: &'static str,
    pub message: String,
}

fn note(code: &'static str, message: impl Into<String>) -> Note {
    Note { code, message: message.into() }
}

pub fn notes(scene: &Scene, solution: &Solution) -> Vec<Note> {
    non_unit_normal(scene, solution).into_iter().chain(cautions(scene, solution)).collect()
}

/// The notes that only unusual scenes have.
pub fn cautions(scene: &Scene, solution: &Solution) -> Vec<Note> {
    let mut notes = Vec::new();
    about_polygon(solution, &mut notes);
    about_rounding(scene, &mut notes);
    about_near_cases(solution, &mut notes);
    notes
}

fn root(square: Rational) -> String {
    short(&Surd::scaled_root(1.into(), square).approximation())
}

pub fn non_unit_normal(scene: &Scene, solution: &Solution) -> Option<Note> {
    let square = solution.plane.normal().length_squared();
    let is_unit =
        square == 1.into() || scene.plane.is_rounded() && (square.to_f64() - 1.0).abs() < 1e-14;
    let message =
        format!("n is not a unit vector (its length is {}), so t differs from s.", root(square));
    (!is_unit).then(|| note("non_unit_normal", message))
}

fn about_polygon(solution: &Solution, notes: &mut Vec<Note>) {
    let Some(polygon) = &solution.polygon else { return };
    if !polygon.is_flat() {
        let message = "The vertices are slightly non-planar (within 1/1000 of the polygon's width); the plane passes through A.";
        notes.push(note("vertices_off_plane", message));
    }
    let vertices = polygon.vertices();
    let spread = vertices
        .iter()
        .map(|vertex| (vertex - &vertices[0]).length_squared())
        .max()
        .unwrap_or_default();
    let thinness = solution.plane.normal().length_squared() / (&spread * &spread);
    if thinness < Rational::new(1, 2500) {
        let message = format!(
            "The vertices are nearly collinear: the polygon is about {} as tall as it is long, so a small move swings n a long way.",
            root(thinness)
        );
        notes.push(note("nearly_collinear", message));
    }
}

fn about_rounding(scene: &Scene, notes: &mut Vec<Note>) {
    let rounded_reach = scene
        .query
        .iter()
        .flat_map(|query| &query.reach)
        .any(|reach| reach.measured().is_rounded());
    if !(scene.query_is_rounded() || scene.bounce_is_rounded() || rounded_reach) {
        return;
    }
    notes.push(note(
        "rounded_input",
        "An irrational input was rounded to f64, so what depends on it is approximate.",
    ));
    let (normal, constant) = scene.plane.measured();
    let gap = |point: &Vector<Measured>| normal.dot(point) - constant.clone();
    let mut doubts = Vec::new();
    if normal.0.iter().all(|component| component.value.is_zero() || component.sign_is_in_doubt()) {
        doubts.push("the plane exists");
    }
    if let Some(query) = &scene.query {
        let gap = gap(&query.point.measured());
        doubts.extend(gap.sign_is_in_doubt().then_some("Q is on the plane"));
        let spare = |reach: Measured| {
            reach.clone() * reach * normal.length_squared() - gap.clone() * gap.clone()
        };
        let at_limit = query
            .reach
            .as_ref()
            .is_some_and(|reach| spare(reach.measured().clone()).sign_is_in_doubt());
        doubts.extend(at_limit.then_some("Q is within reach"));
    }
    if let Some(ray) = &scene.ray {
        doubts.extend(
            ray.vector
                .measured()
                .dot(&normal)
                .sign_is_in_doubt()
                .then_some("v is parallel to the plane"),
        );
        doubts
            .extend(gap(&ray.origin.measured()).sign_is_in_doubt().then_some("V₀ is on the plane"));
    }
    for doubt in doubts {
        notes.push(note(
            "too_close_to_call",
            format!("Too close to call: the inputs' rounding hides whether {doubt}."),
        ));
    }
}

fn about_near_cases(solution: &Solution, notes: &mut Vec<Note>) {
    let plane = &solution.plane;
    let query = solution.query.iter().map(|query| ("Q", &query.point));
    for (name, point) in query.chain(solution.ray.iter().map(|ray| ("V₀", &ray.ray.origin))) {
        let square = plane.signed_distance(point).squared();
        if !square.is_zero() && square < Rational::new(1, 400) {
            notes.push(note(
                "nearly_on_plane",
                format!("{name} is only {} from the plane, but not on it.", root(square)),
            ));
        }
    }
    let Some(ray) = &solution.ray else { return };
    let (Some(degrees), v) = (ray.incidence_degrees, &ray.ray.vector) else { return };
    if degrees > 88.0 && solution.crossing().is_some() {
        // 90° − θ would cancel; the angle to the vector's own shadow does not.
        let square = plane.normal_part(v).length_squared();
        let grazing = Rational::acute_angle(
            v.length_squared() - &square,
            [v.length_squared(), v.length_squared() - square],
        );
        let grazing = short(&Rational::from_f64(grazing).unwrap_or_default());
        notes.push(note(
            "nearly_parallel",
            format!("v is only {grazing}° from parallel, so a tiny turn moves I a long way."),
        ));
    } else if degrees > 0.0 && degrees < 2.0 {
        let degrees = short(&Rational::from_f64(degrees).unwrap_or_default());
        notes.push(note("nearly_head_on", format!("v is only {degrees}° from the normal's line.")));
    }
}

/// Names the results that are not finite as `f64`s, and so cannot be given as numbers.
pub fn not_finite<T: Scalar>(solution: &Solution<T>, cause: &str) -> Option<Note> {
    let is_broken = |quantity: &Quantity| {
        solution.value(*quantity).is_some_and(|value| value.floats().iter().any(|x| !x.is_finite()))
    };
    let mut broken: Vec<_> = Quantity::all().filter(is_broken).map(Quantity::symbol).collect();
    if solution
        .plane
        .unit_normal()
        .0
        .iter()
        .any(|component| !T::length_to_f64(component).is_finite())
    {
        broken.push("the unit normal");
    }
    (!broken.is_empty()).then(|| note("not_finite", format!("{cause}: {}.", broken.join(", "))))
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
    notes
}

/// The notes for a run in the float type called `name`.
pub fn for_float<T: Scalar>(
    scene: &Scene,
    exact: &Solution,
    float: &Solution<T>,
    name: &str,
) -> Vec<Note> {
    let mut all = notes(scene, exact);
    all.extend(float_disagreements(exact, float, name));
    all.extend(not_finite(float, &format!("These overflow or are undefined in {name}")));
    all
}

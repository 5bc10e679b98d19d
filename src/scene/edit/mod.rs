//! Edits that land exactly, whether a button, a key or a drag makes them.

mod action;
mod alignment;
mod magnet;
mod motion;
mod moved;
mod part;
mod through;
mod turn;

pub use action::Action;
pub use alignment::Alignment;
pub use motion::{Motion, Move, confinement};
pub use part::Part;

use super::{Input, PlaneInput, Refusal, Scene};
use crate::{
    math::{Plane, Real, Vector},
    notation::{Entry, Equation, VectorEntry},
};

fn length(vector: &Vector<Real>) -> f64 {
    let [x, y, z] = vector.to_f64();
    x.hypot(y).hypot(z)
}

/// The point of the plane that differs from `point` only along an axis that n has a part in.
fn solve_along(plane: &Plane<Real>, point: &Vector<Real>, axis: usize) -> Vector<Real> {
    let mut solved = point.clone();
    solved.0[axis] = &point[axis] - plane.evaluate(point) / &plane.normal()[axis];
    solved
}

/// A point exactly on the plane, next to the closest one. Two coordinates are rounded and the
/// third is solved for, so that digits do not pile up.
fn near_foot(plane: &Plane<Real>, point: &Vector<Real>) -> Vector<Real> {
    let foot = plane.closest_point(point);
    let step = Real::new(1, 100);
    let tidy = Vector([0, 1, 2].map(|axis| {
        if foot[axis] == point[axis] { foot[axis].clone() } else { foot[axis].round_to(&step) }
    }));
    solve_along(plane, &tidy, plane.normal().dominant_axis())
}

/// The plane's directions, as a plane through the origin.
fn directions(plane: &Plane<Real>) -> Plane<Real> {
    Plane::through(Vector::default(), plane.normal().clone())
}

/// A short multiple of n whose signed length is about `size`.
fn along_normal(normal: &Vector<Real>, size: f64) -> Vector<Real> {
    let multiple = size / length(normal);
    let step = Real::power_of_ten(multiple.abs().log10().clamp(-400.0, 400.0).floor() as i32 - 2);
    normal.scaled(&Real::from_f64(multiple).unwrap_or_default().round_to(&step))
}

/// A non-zero vector exactly parallel to the plane, as near to `vector` as may be.
fn parallel_vector(plane: &Plane<Real>, vector: &Vector<Real>) -> Vector<Real> {
    let directions = directions(plane);
    let slid = near_foot(&directions, vector);
    if !slid.is_zero() {
        return slid;
    }
    let main = plane.normal().dominant_axis();
    let mut sideways = Vector::<Real>::default();
    sideways.0[(main + 1) % 3] = 3.into();
    solve_along(&directions, &sideways, main)
}

/// A whole multiple of a vector whose signed length is near `size`, as a book would choose.
fn short_multiple(vector: &Vector<Real>, size: f64) -> Option<Vector<Real>> {
    let times = size / length(vector);
    (0.3..10.0)
        .contains(&times.abs())
        .then(|| vector.scaled(&((times.abs().round().max(1.0) * times.signum()) as i64).into()))
}

/// The plane moved by an offset; n is kept exactly.
fn shifted_plane(plane: &PlaneInput, offset: &Vector<Real>) -> Result<PlaneInput, Refusal> {
    Ok(match plane {
        _ if offset.is_zero() => plane.clone(),
        PlaneInput::PointNormal { point, normal } => {
            PlaneInput::PointNormal { point: point.shifted(offset)?, normal: normal.clone() }
        }
        PlaneInput::Equation(equation) => {
            let change = equation.normal().measured().dot(&offset.map(|c| c.clone().into()));
            let constant = Entry::spell(equation.constant().measured().clone() + change)?;
            PlaneInput::Equation(Equation::spell(equation.normal(), &constant)?)
        }
        PlaneInput::Vertices(vertices) => PlaneInput::Vertices(
            vertices.iter().map(|vertex| vertex.shifted(offset)).collect::<Result<_, _>>()?,
        ),
    })
}

/// The whole scene, moved by an offset.
pub fn shifted(scene: &Scene, offset: &Vector<Real>) -> Result<Scene, Refusal> {
    let mut moved = scene.clone();
    for given in scene.givens() {
        let mut input = given.input.clone();
        shift(&mut input, offset)?;
        moved.set(given.id, input)?;
    }
    Ok(moved)
}

/// Moves an object by an offset.
pub fn shift(input: &mut Input, offset: &Vector<Real>) -> Result<(), Refusal> {
    match input {
        Input::Plane(plane) => *plane = shifted_plane(plane, offset)?,
        Input::Line(line) => {
            let [point, direction] = line.point_and_direction()?;
            *line = line.moved_to([point.shifted(offset)?, direction])?
        }
        Input::Point(point) => point.point = point.point.shifted(offset)?,
        Input::Ray(ray) => ray.origin = ray.origin.shifted(offset)?,
        Input::Attached(_) => return Err(Refusal::Impossible("it stays where its file has it")),
    }
    input.validate()
}

/// Adds a vertex in the plane: a triangle becomes a parallelogram, or the last edge is halved.
pub fn with_another_vertex(vertices: &[VectorEntry]) -> Result<PlaneInput, Refusal> {
    let mut vertices = vertices.to_vec();
    let [first, .., before_last, last] = &vertices[..] else {
        return Err(Refusal::Impossible("the plane is not in vertex form"));
    };
    let (first, before_last, last) = (first.measured(), before_last.measured(), last.measured());
    let fourth_corner = &first + &(&last - &before_last);
    let midpoint = (&first + &last).scaled(&Real::new(1, 2).into());
    vertices.push(VectorEntry::spell(if vertices.len() == 3 {
        &fourth_corner
    } else {
        &midpoint
    })?);
    Ok(PlaneInput::Vertices(vertices))
}

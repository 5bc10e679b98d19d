//! The one-click ways into an edge case.

use super::{along_normal, length, near_foot, parallel_vector};
use crate::{
    math::{Plane, Ray, Real, Vector},
    notation::{Equation, VectorEntry},
    scene::{Input, Kind, Letters, PlaneInput, RayInput, Refusal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PointOnPlane,
    OriginOnPlane,
    TipOnPlane,
    Parallel,
    HeadOn,
    /// Flips n, which in vertex form reverses the winding.
    Flip,
}

impl Action {
    pub const ALL: [Self; 6] = [
        Self::PointOnPlane,
        Self::OriginOnPlane,
        Self::TipOnPlane,
        Self::Parallel,
        Self::HeadOn,
        Self::Flip,
    ];

    /// The kind of object that it edits.
    pub fn kind(self) -> Kind {
        match self {
            Self::PointOnPlane => Kind::Point,
            Self::OriginOnPlane | Self::TipOnPlane | Self::Parallel | Self::HeadOn => Kind::Ray,
            Self::Flip => Kind::Plane,
        }
    }

    pub fn label(self, letters: &Letters, has_vertices: bool) -> String {
        let plane = letters.plane();
        match self {
            Self::PointOnPlane => format!("Put {} on {plane}", letters.get("Q")),
            Self::OriginOnPlane => format!("Put V₀ on {plane}"),
            Self::TipOnPlane => format!("End v on {plane}"),
            Self::Parallel => "Make v parallel".into(),
            Self::HeadOn if letters.is_school => "Make v perpendicular".into(),
            Self::HeadOn => "Make v head-on".into(),
            Self::Flip if has_vertices && !letters.is_school => "Reverse the winding".into(),
            Self::Flip => "Flip n".into(),
        }
    }

    /// Edits an object of its kind, against the selected plane.
    pub fn apply(self, input: &mut Input, plane: Option<&Plane<Real>>) -> Result<(), Refusal> {
        let plane = plane.ok_or(Refusal::Impossible("there is no plane yet"));
        let dropped =
            |point: &VectorEntry, plane| point.moved_to(&near_foot(plane, &point.value()));
        match (self, input) {
            (Self::Flip, Input::Plane(input)) => *input = flipped(input)?,
            (Self::PointOnPlane, Input::Point(input)) => {
                input.point = dropped(&input.point, plane?)?
            }
            (Self::OriginOnPlane, Input::Ray(ray)) => ray.origin = dropped(&ray.origin, plane?)?,
            (Self::TipOnPlane, Input::Ray(ray)) => ray.vector = ending_on(plane?, ray)?,
            (Self::Parallel, Input::Ray(ray)) => {
                ray.vector = ray.vector.moved_to(&parallel_vector(plane?, &ray.vector.value()))?
            }
            (Self::HeadOn, Input::Ray(ray)) => {
                ray.vector = ray.vector.moved_to(&head_on(plane?, &ray.exact()))?
            }
            _ => return Err(Refusal::Impossible("that object is of another kind")),
        }
        Ok(())
    }
}

/// v scaled by k, so that its line stays where it is.
fn ending_on(plane: &Plane<Real>, ray: &RayInput) -> Result<VectorEntry, Refusal> {
    match plane.intersect(&ray.exact()).crossing().map(|crossing| crossing.k.clone()) {
        Some(k) if k.is_zero() => {
            Err(Refusal::Impossible("V₀ is on the plane, so only a zero v would end there"))
        }
        Some(k) => Ok(VectorEntry::spell(&ray.vector.measured().scaled(&k.into()))?),
        None => Err(Refusal::Impossible("v does not cross the plane, whatever its length")),
    }
}

fn head_on(plane: &Plane<Real>, ray: &Ray<Real>) -> Vector<Real> {
    let size = if ray.vector.is_zero() { 1.0 } else { length(&ray.vector) };
    along_normal(
        plane.normal(),
        if plane.evaluate(&ray.origin).is_negative() { size } else { -size },
    )
}

fn flipped(plane: &PlaneInput) -> Result<PlaneInput, Refusal> {
    Ok(match plane {
        PlaneInput::PointNormal { point, normal } => {
            PlaneInput::PointNormal { point: point.clone(), normal: normal.negated()? }
        }
        PlaneInput::Equation(equation) => PlaneInput::Equation(Equation::spell(
            &equation.normal().negated()?,
            &equation.constant().negated()?,
        )?),
        PlaneInput::Vertices(vertices) => {
            let mut vertices = vertices.clone();
            vertices[1..].reverse();
            PlaneInput::Vertices(vertices)
        }
    })
}

//! Edits that land exactly: on the plane, parallel to it, or head-on.

use super::{PlaneInput, Refusal, Scene};
use crate::{
    math::{Plane, Rational, Vector},
    notation::{Entry, Equation, VectorEntry},
};

/// A one-click way into an edge case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    QueryOnPlane,
    OriginOnPlane,
    TipOnPlane,
    Parallel,
    HeadOn,
    /// Flips n, which in vertex form reverses the winding.
    Flip,
}

impl Action {
    pub const ALL: [Self; 6] = [
        Self::QueryOnPlane,
        Self::OriginOnPlane,
        Self::TipOnPlane,
        Self::Parallel,
        Self::HeadOn,
        Self::Flip,
    ];

    pub fn label(self, scene: &Scene) -> &'static str {
        match self {
            Self::QueryOnPlane => "Put Q on the plane",
            Self::OriginOnPlane => "Put V₀ on the plane",
            Self::TipOnPlane => "End v on the plane",
            Self::Parallel => "Make v parallel",
            Self::HeadOn => "Make v head-on",
            Self::Flip if scene.plane.vertices().is_empty() => "Flip n",
            Self::Flip => "Reverse the winding",
        }
    }

    pub fn apply(self, scene: &mut Scene) -> Result<(), Refusal> {
        if self == Self::Flip {
            scene.plane = flipped(&scene.plane)?;
            return Ok(());
        }
        let plane =
            scene.plane.exact().map_err(|_| Refusal::Impossible("there is no plane yet"))?;
        if self == Self::QueryOnPlane {
            let query = scene.query.as_mut().ok_or(Refusal::Impossible("the scene has no Q"))?;
            query.point = query.point.moved_to(&near_foot(&plane, &query.point.value()))?;
            return Ok(());
        }
        let ray = scene.ray.as_mut().ok_or(Refusal::Impossible("the scene has no ray"))?;
        let (origin, vector) = (ray.origin.value(), ray.vector.value());
        match self {
            Self::OriginOnPlane => ray.origin = ray.origin.moved_to(&near_foot(&plane, &origin))?,
            Self::TipOnPlane => {
                ray.vector =
                    ray.vector.moved_to(&(&near_foot(&plane, &(&origin + &vector)) - &origin))?
            }
            Self::Parallel => {
                ray.vector = ray.vector.moved_to(&parallel_vector(&plane, &vector))?
            }
            _ => {
                let size = if vector.is_zero() { 1.0 } else { length(&vector) };
                let towards = if plane.evaluate(&origin).is_negative() { size } else { -size };
                ray.vector = ray.vector.moved_to(&along_normal(plane.normal(), towards))?;
            }
        }
        Ok(())
    }
}

fn length(vector: &Vector<Rational>) -> f64 {
    let [x, y, z] = vector.to_f64();
    x.hypot(y).hypot(z)
}

/// The point of the plane that differs from `point` only along an axis that n has a part in.
pub fn solve_along(
    plane: &Plane<Rational>,
    point: &Vector<Rational>,
    axis: usize,
) -> Vector<Rational> {
    let mut solved = point.clone();
    solved.0[axis] = &point[axis] - plane.evaluate(point) / &plane.normal()[axis];
    solved
}

/// A point exactly on the plane, next to the closest one. Two coordinates are rounded and the
/// third is solved for, so that digits do not pile up.
pub fn near_foot(plane: &Plane<Rational>, point: &Vector<Rational>) -> Vector<Rational> {
    let foot = plane.closest_point(point);
    let step = Rational::new(1, 100);
    let tidy = Vector([0, 1, 2].map(|axis| {
        if foot[axis] == point[axis] { foot[axis].clone() } else { foot[axis].round_to(&step) }
    }));
    solve_along(plane, &tidy, plane.normal().dominant_axis())
}

/// The plane's directions, as a plane through the origin.
pub fn directions(plane: &Plane<Rational>) -> Plane<Rational> {
    Plane::through(Vector::default(), plane.normal().clone())
}

/// A non-zero vector exactly parallel to the plane, as near to `vector` as may be.
fn parallel_vector(plane: &Plane<Rational>, vector: &Vector<Rational>) -> Vector<Rational> {
    let directions = directions(plane);
    let slid = near_foot(&directions, vector);
    if !slid.is_zero() {
        return slid;
    }
    let main = plane.normal().dominant_axis();
    let mut sideways = Vector::<Rational>::default();
    sideways.0[(main + 1) % 3] = 3.into();
    solve_along(&directions, &sideways, main)
}

/// A short multiple of n whose signed length is about `size`.
pub fn along_normal(normal: &Vector<Rational>, size: f64) -> Vector<Rational> {
    let multiple = size / length(normal);
    let step =
        Rational::power_of_ten(multiple.abs().log10().clamp(-400.0, 400.0).floor() as i32 - 2);
    normal.scaled(&Rational::from_f64(multiple).unwrap_or_default().round_to(&step))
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

/// The plane moved by an offset; n is kept exactly.
pub fn shifted_plane(plane: &PlaneInput, offset: &Vector<Rational>) -> Result<PlaneInput, Refusal> {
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

/// Moves the whole scene by an offset.
pub fn shift(scene: &mut Scene, offset: &Vector<Rational>) -> Result<(), Refusal> {
    scene.plane = shifted_plane(&scene.plane, offset)?;
    let points = scene.query.iter_mut().map(|query| &mut query.point);
    for point in points.chain(scene.ray.iter_mut().map(|ray| &mut ray.origin)) {
        *point = point.shifted(offset)?;
    }
    Ok(())
}

/// Adds a vertex in the plane: a triangle becomes a parallelogram, or the last edge is halved.
pub fn add_vertex(scene: &mut Scene) -> Result<(), Refusal> {
    let mut vertices = scene.plane.vertices().to_vec();
    let [first, .., before_last, last] = &vertices[..] else {
        return Err(Refusal::Impossible("the plane is not in vertex form"));
    };
    let (first, before_last, last) = (first.measured(), before_last.measured(), last.measured());
    let fourth_corner = &first + &(&last - &before_last);
    let midpoint = (&first + &last).scaled(&Rational::new(1, 2).into());
    vertices.push(VectorEntry::spell(if vertices.len() == 3 {
        &fourth_corner
    } else {
        &midpoint
    })?);
    scene.plane = PlaneInput::Vertices(vertices);
    Ok(())
}

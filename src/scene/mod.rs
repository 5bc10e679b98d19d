//! What the user set up: a plane, a query point and a ray, with their file and their history.

pub mod edit;
pub mod file;
pub mod gallery;
pub mod history;
mod plane_input;
mod view;

use std::sync::Arc;

pub use plane_input::{MAX_VERTICES, PlaneForm, PlaneInput, vertex_name};
pub use view::{Pose, Show, UpAxis, View};

use crate::{
    math::{self, Rational},
    notation::{Entry, MAX_DIGITS, NotationError, VectorEntry},
};

/// Everything that an edit can change. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub title: Arc<str>,
    pub notes: Arc<str>,
    pub plane: PlaneInput,
    pub query: Option<QueryInput>,
    pub ray: Option<RayInput>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QueryInput {
    pub point: VectorEntry,
    pub reach: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RayInput {
    pub origin: VectorEntry,
    pub vector: VectorEntry,
    pub restitution: Entry,
    pub friction: Entry,
}

/// Why a scene or an edit cannot be kept.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("plane.vertices: a plane takes 3 to {MAX_VERTICES} vertices, and this has {0}")]
    VertexCount(usize),
    #[error("plane.vertices: their common denominator passes the limit of {MAX_DIGITS} digits")]
    CommonDenominator,
    #[error("query.reach cannot be negative")]
    NegativeReach,
    #[error("ray.{0} must be from 0 to 1")]
    OutsideUnitRange(&'static str),
    #[error("{0}")]
    Impossible(&'static str),
}

impl Scene {
    pub fn of_plane(plane: PlaneInput) -> Self {
        Self { title: "".into(), notes: "".into(), plane, query: None, ray: None }
    }

    /// Checks the limits that no single entry can check for itself.
    pub fn validate(&self) -> Result<(), Refusal> {
        self.plane.validate()?;
        if self.query.iter().flat_map(|query| &query.reach).any(|reach| reach.value().is_negative())
        {
            return Err(Refusal::NegativeReach);
        }
        if let Some(ray) = &self.ray {
            for (name, entry) in [("restitution", &ray.restitution), ("friction", &ray.friction)] {
                if !(Rational::from(0)..=1.into()).contains(entry.value()) {
                    return Err(Refusal::OutsideUnitRange(name));
                }
            }
        }
        Ok(())
    }

    /// Applies an edit whole, or not at all.
    pub fn try_edit(
        &mut self,
        edit: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut edited = self.clone();
        edit(&mut edited)?;
        edited.validate()?;
        *self = edited;
        Ok(())
    }

    /// Whether a rounded input enters the answers about Q.
    pub fn query_is_rounded(&self) -> bool {
        self.plane.is_rounded() || self.query.as_ref().is_some_and(|query| query.point.is_rounded())
    }

    /// Whether a rounded input enters k, I, vᵣ or θ.
    pub fn ray_is_rounded(&self) -> bool {
        self.plane.is_rounded()
            || self
                .ray
                .as_ref()
                .is_some_and(|ray| ray.origin.is_rounded() || ray.vector.is_rounded())
    }

    /// Whether a rounded input enters v′ or E.
    pub fn bounce_is_rounded(&self) -> bool {
        let surface = self.ray.iter().flat_map(|ray| [&ray.restitution, &ray.friction]);
        self.ray_is_rounded() || surface.into_iter().any(|entry| entry.measured().is_rounded())
    }
}

impl QueryInput {
    pub fn at(point: VectorEntry) -> Self {
        Self { point, reach: None }
    }
}

impl RayInput {
    /// A ray that bounces perfectly.
    pub fn new(origin: VectorEntry, vector: VectorEntry) -> Self {
        Self { origin, vector, restitution: Entry::whole(1), friction: Entry::whole(0) }
    }

    pub fn exact(&self) -> math::Ray<Rational> {
        math::Ray::new(self.origin.value(), self.vector.value())
    }
}

#[cfg(test)]
mod tests;

//! Every answer for a scene. The window, the command line, lessons and practice all read this.

mod answers;
mod close_calls;
pub mod describe;
mod floats;
pub mod level;
pub mod notes;
pub mod pair;
mod pair_words;
pub mod plane_system;
pub mod trajectory;
mod whole;

pub use answers::{Answers, PlaneOutcome};
pub use floats::float_text;

use std::sync::{Arc, OnceLock};

use crate::{
    math::{
        Crossing, Intersection, Plane, PlaneError, Polygon, Ray, Real, Scalar, Side, Surface,
        Vector, Wall,
    },
    notation::{Entry, VectorEntry},
    questions::Question,
    scene::{PlaneInput, PointInput, RayInput, Subject},
};

/// A plane that exists, with its polygon if vertices gave it.
#[derive(Clone, Debug)]
pub struct SolvedPlane<T: Scalar = Real> {
    pub plane: Plane<T>,
    pub polygon: Option<Polygon<T>>,
    /// Made when a ball first needs it, since pressing a bent polygon flat can take milliseconds.
    bounded: Arc<OnceLock<Option<Wall<T>>>>,
}

/// The answers for one subject.
#[derive(Clone, Debug)]
pub struct Solution<T: Scalar = Real> {
    pub plane: Plane<T>,
    pub polygon: Option<Polygon<T>>,
    pub query: Option<QueryAnswer<T>>,
    pub ray: Option<RayAnswer<T>>,
}

#[derive(Clone, Debug)]
pub struct QueryAnswer<T: Scalar = Real> {
    pub point: Vector<T>,
    pub side: Side,
    pub signed_distance: T::Length,
    pub normals_away: T,
    pub closest_point: Vector<T>,
    pub within_reach: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct RayAnswer<T: Scalar = Real> {
    pub ray: Ray<T>,
    pub surface: Surface<T>,
    pub intersection: Intersection<T>,
    pub reflected: Vector<T>,
    pub bounced: Vector<T>,
    pub end_point: Vector<T>,
    pub incidence_degrees: Option<f64>,
    pub inside_polygon: Option<bool>,
}

/// The true answers, or why there is no plane.
pub type Outcome = Result<Solution, PlaneError>;

impl SolvedPlane {
    pub fn exact(input: &PlaneInput) -> Result<Self, PlaneError> {
        Ok(match input {
            PlaneInput::Vertices(vertices) => {
                Self::of_polygon(Polygon::new(vertices.iter().map(VectorEntry::value))?)
            }
            other => Self::of(other.exact()?, None),
        })
    }

    /// Like `exact`, but vertices may stray from their plane by any amount.
    pub fn however_bent(input: &PlaneInput) -> Option<Self> {
        match input {
            PlaneInput::Vertices(_) => {
                Some(Self::rounded(input)).filter(|solved| !solved.plane.normal().is_zero())
            }
            other => Self::exact(other).ok(),
        }
    }
}

impl<T: Scalar> SolvedPlane<T> {
    /// A plane that is known to exist, with every input and operation rounded to `T`.
    pub fn rounded(input: &PlaneInput) -> Self {
        let plane = match input {
            PlaneInput::PointNormal { point, normal } => {
                Plane::through(vector(point), vector(normal))
            }
            PlaneInput::Equation(equation) => {
                Plane::with_constant(vector(equation.normal()), number(equation.constant()))
            }
            PlaneInput::Vertices(vertices) => {
                return Self::of_polygon(Polygon::unchecked(vertices.iter().map(vector).collect()));
            }
        };
        Self::of(plane, None)
    }

    fn of_polygon(polygon: Polygon<T>) -> Self {
        Self::of(polygon.plane().clone(), Some(polygon))
    }

    pub fn of(plane: Plane<T>, polygon: Option<Polygon<T>>) -> Self {
        Self { plane, polygon, bounded: Arc::default() }
    }

    fn bounded_wall(&self) -> Option<Wall<T>> {
        self.bounded.get_or_init(|| self.polygon.clone().map(Wall::polygon)).clone()
    }

    /// Of a bounded plane, reach is measured to the polygon.
    pub fn query(&self, input: &PointInput, is_bounded: bool) -> QueryAnswer<T> {
        let (plane, point) = (&self.plane, vector(&input.point));
        let is_within = |reach: T| match self.polygon.as_ref().filter(|_| is_bounded) {
            Some(polygon) => {
                (polygon.closest_point(&point) - &point).length_squared() <= reach.clone() * reach
            }
            None => plane.within_reach(&point, reach),
        };
        QueryAnswer {
            side: plane.side(&point),
            signed_distance: plane.signed_distance(&point),
            normals_away: plane.normals_away(&point),
            closest_point: plane.closest_point(&point),
            within_reach: input.reach.as_ref().map(|reach| is_within(number(reach))),
            point,
        }
    }

    pub fn ray(&self, input: &RayInput) -> RayAnswer<T> {
        let (plane, ray) = (&self.plane, Ray::new(vector(&input.origin), vector(&input.vector)));
        let surface = Surface::new(number(&input.restitution), number(&input.friction));
        let intersection = plane.intersect(&ray);
        RayAnswer {
            reflected: plane.reflect(&ray.vector),
            bounced: plane.bounce(&ray.vector, &surface),
            end_point: plane.end_point(&ray, &surface),
            incidence_degrees: plane.incidence_degrees(&ray.vector),
            inside_polygon: self
                .polygon
                .as_ref()
                .zip(intersection.crossing())
                .map(|(polygon, at)| polygon.contains(&at.point)),
            ray,
            surface,
            intersection,
        }
    }

    /// This plane with answers that were worked out against it.
    pub fn with(&self, query: Option<QueryAnswer<T>>, ray: Option<RayAnswer<T>>) -> Solution<T> {
        Solution { plane: self.plane.clone(), polygon: self.polygon.clone(), query, ray }
    }

    /// The answers for a subject whose plane this is.
    pub fn solve(&self, subject: &Subject) -> Solution<T> {
        self.with(
            subject.query.as_ref().map(|input| self.query(input, subject.is_bounded)),
            subject.ray.as_ref().map(|input| self.ray(input)),
        )
    }
}

impl Solution {
    pub fn exact(subject: &Subject) -> Outcome {
        SolvedPlane::exact(&subject.plane).map(|plane| plane.solve(subject))
    }
}

impl<T: Scalar> Solution<T> {
    /// What the same formulas give with every input and operation rounded to `T`, for a subject
    /// whose plane exists.
    pub fn rounded(subject: &Subject) -> Self {
        SolvedPlane::rounded(&subject.plane).solve(subject)
    }

    /// k and I of the ray's line, ahead or behind.
    pub fn crossing(&self) -> Option<&Crossing<T>> {
        self.ray.as_ref()?.intersection.crossing()
    }
}

impl Solution {
    /// The results worth listing: v′ is left out while it equals vᵣ by construction.
    pub fn lists(&self, question: Question) -> bool {
        question != Question::Bounced || self.ray.as_ref().is_some_and(RayAnswer::is_imperfect)
    }
}

impl RayAnswer {
    pub fn is_imperfect(&self) -> bool {
        self.surface != Surface::perfect()
    }
}

fn number<T: Scalar>(entry: &Entry) -> T {
    T::from_real(entry.value())
}

fn vector<T: Scalar>(entries: &VectorEntry) -> Vector<T> {
    entries.map(number)
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Front => "front",
        Side::Back => "back",
        Side::On => "on",
    }
}

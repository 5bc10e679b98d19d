//! Every answer for a scene. The window, the command line, lessons and practice all read this.

pub mod describe;
pub mod notes;
mod quantity;

pub use quantity::{Quantity, Value};

use crate::{
    math::{
        Crossing, Intersection, Plane, PlaneError, Polygon, Rational, Ray, Scalar, Side, Surface,
        Vector,
    },
    notation::{Entry, VectorEntry},
    scene::{PlaneInput, Scene},
};

#[derive(Clone, Debug)]
pub struct Solution<T: Scalar = Rational> {
    pub plane: Plane<T>,
    pub polygon: Option<Polygon<T>>,
    pub query: Option<QueryAnswer<T>>,
    pub ray: Option<RayAnswer<T>>,
}

#[derive(Clone, Debug)]
pub struct QueryAnswer<T: Scalar = Rational> {
    pub point: Vector<T>,
    pub side: Side,
    pub signed_distance: T::Length,
    pub normals_away: T,
    pub closest_point: Vector<T>,
    pub within_reach: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct RayAnswer<T: Scalar = Rational> {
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

impl Solution {
    pub fn exact(scene: &Scene) -> Outcome {
        Ok(match &scene.plane {
            PlaneInput::Vertices(vertices) => {
                let polygon = Polygon::new(vertices.iter().map(VectorEntry::value))?;
                Self::on(polygon.plane().clone(), Some(polygon), scene)
            }
            other => Self::on(other.exact()?, None, scene),
        })
    }
}

impl<T: Scalar> Solution<T> {
    /// What the same formulas give with every input and operation rounded to `T`, for a scene
    /// whose plane exists.
    pub fn rounded(scene: &Scene) -> Self {
        match &scene.plane {
            PlaneInput::PointNormal { point, normal } => {
                Self::on(Plane::through(vector(point), vector(normal)), None, scene)
            }
            PlaneInput::Equation(equation) => Self::on(
                Plane::with_constant(vector(equation.normal()), number(equation.constant())),
                None,
                scene,
            ),
            PlaneInput::Vertices(vertices) => {
                let polygon = Polygon::unchecked(vertices.iter().map(vector).collect());
                Self::on(polygon.plane().clone(), Some(polygon), scene)
            }
        }
    }

    fn on(plane: Plane<T>, polygon: Option<Polygon<T>>, scene: &Scene) -> Self {
        let query = scene.query.as_ref().map(|query| {
            let point = vector(&query.point);
            QueryAnswer {
                side: plane.side(&point),
                signed_distance: plane.signed_distance(&point),
                normals_away: plane.normals_away(&point),
                closest_point: plane.closest_point(&point),
                within_reach: query
                    .reach
                    .as_ref()
                    .map(|reach| plane.within_reach(&point, number(reach))),
                point,
            }
        });
        let ray = scene.ray.as_ref().map(|input| {
            let ray = Ray::new(vector(&input.origin), vector(&input.vector));
            let surface = Surface::new(number(&input.restitution), number(&input.friction));
            let intersection = plane.intersect(&ray);
            RayAnswer {
                reflected: plane.reflect(&ray.vector),
                bounced: plane.bounce(&ray.vector, &surface),
                end_point: plane.end_point(&ray, &surface),
                incidence_degrees: plane.incidence_degrees(&ray.vector),
                inside_polygon: polygon
                    .as_ref()
                    .zip(intersection.crossing())
                    .map(|(polygon, at)| polygon.contains(&at.point)),
                ray,
                surface,
                intersection,
            }
        });
        Self { plane, polygon, query, ray }
    }

    /// k and I of the ray's line, ahead or behind.
    pub fn crossing(&self) -> Option<&Crossing<T>> {
        self.ray.as_ref()?.intersection.crossing()
    }
}

impl RayAnswer {
    pub fn is_imperfect(&self) -> bool {
        self.surface != Surface::perfect()
    }
}

fn number<T: Scalar>(entry: &Entry) -> T {
    T::from_exact(entry.value())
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

//! A scene as a ball among walls, in any type of number. Hidden planes are walls too.

use std::borrow::Cow;

use super::{SolvedPlane, number, vector};
use crate::{
    math::{Ball, Plane, Polygon, Scalar, Surface, Vector, Wall},
    notation::Name,
    scene::{Id, ObjectOf, PlaneInput, RayInput, Scene},
};

#[derive(Clone, Debug)]
pub struct Level<T> {
    pub ball: Ball<T>,
    pub barriers: Vec<Barrier<T>>,
    pub steps: usize,
}

/// A [`Wall`], and what it is made from.
#[derive(Clone, Debug)]
pub struct Barrier<T> {
    pub id: Id,
    pub name: Name,
    pub plane: Plane<T>,
    /// Only if it ends there.
    pub polygon: Option<Polygon<T>>,
    pub is_one_sided: bool,
    pub surface: Surface<T>,
    bounded: Option<Wall<T>>,
}

impl<T: Scalar> Level<T> {
    /// `solved` gives each plane that exists. `None` without a ray.
    pub fn of(
        scene: &Scene,
        solved: impl Fn(ObjectOf<PlaneInput>) -> Option<SolvedPlane<T>>,
    ) -> Option<Self> {
        let RayInput { origin, vector: v, restitution, friction, ball: typed } =
            &scene.ray()?.input;
        let barrier = |object: ObjectOf<PlaneInput>| {
            let (solved, own) = (solved(object)?, &object.wall);
            Some(Barrier {
                id: object.id,
                name: object.name.clone(),
                bounded: own.bounded.then(|| solved.bounded_wall()).flatten(),
                plane: solved.plane,
                polygon: solved.polygon.filter(|_| own.bounded),
                is_one_sided: own.one_sided,
                surface: Surface::new(
                    number(own.restitution.as_ref().unwrap_or(restitution)),
                    number(own.friction.as_ref().unwrap_or(friction)),
                ),
            })
        };
        let mut ball = Ball::new(vector(origin), vector(v));
        (ball.radius, ball.rest_speed) = (number(&typed.radius), number(&typed.rest_speed));
        ball.gravity = vector(&typed.gravity);
        let barriers = scene.planes().filter_map(barrier).collect();
        Some(Self { ball, barriers, steps: typed.steps() })
    }

    pub fn walls(&self) -> Vec<Wall<T>> {
        self.barriers.iter().map(Barrier::wall).collect()
    }
}

impl<T: Scalar> Barrier<T> {
    pub fn wall(&self) -> Wall<T> {
        let wall = self.bounded.clone().unwrap_or_else(|| Wall::plane(self.plane.clone()));
        let wall = wall.with_surface(self.surface.clone());
        if self.is_one_sided { wall.one_sided() } else { wall }
    }

    /// Itself, or the triangle of it that a small ball meets here if it is bent.
    pub fn part_at(&self, point: &Vector<T>, radius: &T) -> Cow<'_, Self> {
        let facets = self.polygon.iter().filter_map(|polygon| polygon.facets(radius)).flatten();
        let measured =
            facets.map(|facet| ((facet.closest_point(point) - point).length_squared(), facet));
        let nearest = measured.reduce(|best, next| if next.0 < best.0 { next } else { best });
        nearest.map_or(Cow::Borrowed(self), |(_, facet)| {
            Cow::Owned(Self { plane: facet.plane().clone(), polygon: Some(facet), ..self.clone() })
        })
    }

    /// Whether a point lies over its face, and not beyond its rim.
    pub fn faces(&self, point: &Vector<T>) -> bool {
        self.polygon.as_ref().is_none_or(|polygon| polygon.contains(point))
    }

    pub fn closest_point(&self, point: &Vector<T>) -> Vector<T> {
        match &self.polygon {
            Some(polygon) => polygon.closest_point(point),
            None => self.plane.closest_point(point),
        }
    }
}

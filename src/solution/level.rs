//! A scene as a ball among walls, in any type of number. Hidden walls stop it too.

use std::borrow::Cow;

use super::{SolvedPlane, number, vector};
use crate::{
    math::{Ball, MeshWall, Path, Plane, Polygon, Real, Scalar, Surface, Vector, Wall, Walls},
    notation::Name,
    scene::{Id, Object, ObjectOf, PlaneInput, RayInput, Scene},
    value::Value,
};

/// Its walls are numbered: first the barriers, and then each mesh's triangles.
#[derive(Clone, Debug)]
pub struct Level<T> {
    pub ball: Ball<T>,
    pub barriers: Vec<Barrier<T>>,
    pub meshes: Vec<MeshWall<T>>,
    /// The object that each mesh is.
    owners: Vec<(Id, Name)>,
    pub steps: usize,
}

/// A [`Wall`], and what it is made from: a plane, or one face of a body or a mesh.
#[derive(Clone, Debug)]
pub struct Barrier<T> {
    pub id: Id,
    pub name: Name,
    pub plane: Plane<T>,
    /// Only if it ends there.
    pub polygon: Option<Polygon<T>>,
    pub is_one_sided: bool,
    pub surface: Surface<T>,
    pub velocity: Vector<T>,
    bounded: Option<Wall<T>>,
}

impl<T: Scalar> Level<T> {
    /// With every input rounded to `T`, and without the planes that do not exist.
    pub fn rounded(scene: &Scene) -> Option<Self> {
        Self::of(scene, |plane| {
            plane.shape.solved_plane().map(|_| SolvedPlane::rounded(plane.input))
        })
    }

    /// `solved` gives each plane that exists. `None` without a ray.
    pub fn of(
        scene: &Scene,
        solved: impl Fn(ObjectOf<PlaneInput>) -> Option<SolvedPlane<T>>,
    ) -> Option<Self> {
        let ray = scene.ray()?.input;
        let RayInput { origin, vector: v, ball: typed, .. } = ray;
        let mut ball = Ball::new(vector(origin), vector(v));
        (ball.radius, ball.rest_speed) = (number(&typed.radius), number(&typed.rest_speed));
        ball.gravity = vector(&typed.gravity);
        ball.dt = typed.dt.as_ref().map_or(T::from_whole(1), number);
        let of_plane = |object: ObjectOf<PlaneInput>| {
            let solved = solved(object)?;
            let bounded = object.wall.bounded.then(|| solved.bounded_wall()).flatten();
            let polygon = solved.polygon.filter(|_| object.wall.bounded);
            Some(Barrier { bounded, polygon, ..Barrier::of(&object, ray, solved.plane) })
        };
        let mut barriers: Vec<_> = scene.planes().filter_map(of_plane).collect();
        let (mut meshes, mut owners) = (Vec::new(), Vec::new());
        for object in scene.obstacles() {
            barriers.extend(faces(object.value(), ray).into_iter().map(|corners| {
                let face =
                    Polygon::unchecked(corners.iter().map(|at| at.map(T::from_real)).collect());
                Barrier::of(object, ray, face.plane().clone()).ending_at(face)
            }));
            if let Some(mesh) = object.attachment().and_then(|own| own.mesh()).cloned() {
                let (surface, velocity) = Barrier::traits(object, ray);
                meshes.push(MeshWall {
                    mesh,
                    is_one_sided: object.wall.one_sided,
                    surface,
                    velocity,
                });
                owners.push((object.id, object.name.clone()));
            }
        }
        Some(Self { ball, barriers, meshes, owners, steps: typed.steps() })
    }

    pub fn path(&self) -> Path<T> {
        self.ball.path_among(
            self.barriers.iter().map(Barrier::wall).collect(),
            self.meshes.clone(),
            self.steps,
        )
    }

    /// All of them, to be searched by place.
    pub fn walls(&self) -> Walls<T> {
        Walls::new(self.barriers.iter().map(Barrier::wall).collect(), self.meshes.clone())
    }

    pub fn wall_count(&self) -> usize {
        self.barriers.len()
            + self.meshes.iter().map(|own| own.mesh.triangles().len()).sum::<usize>()
    }

    pub fn is_empty(&self) -> bool {
        self.wall_count() == 0
    }

    pub fn moves(&self) -> bool {
        let velocities = self.barriers.iter().map(|own| &own.velocity);
        velocities.chain(self.meshes.iter().map(|own| &own.velocity)).any(|own| !own.is_zero())
    }

    /// The mesh that a wall is in, and its place there.
    fn triangle(&self, wall: usize) -> Option<(usize, usize)> {
        Some(MeshWall::holding(&self.meshes, wall.checked_sub(self.barriers.len())?))
    }

    /// The object that a wall belongs to.
    pub fn owner(&self, wall: usize) -> (Id, &Name) {
        match self.triangle(wall) {
            Some((mesh, _)) => (self.owners[mesh].0, &self.owners[mesh].1),
            None => (self.barriers[wall].id, &self.barriers[wall].name),
        }
    }

    /// A wall where it starts.
    pub fn barrier(&self, wall: usize) -> Cow<'_, Barrier<T>> {
        let Some((place, triangle)) = self.triangle(wall) else {
            return Cow::Borrowed(&self.barriers[wall]);
        };
        let MeshWall { mesh, is_one_sided, surface, velocity } = self.meshes[place].clone();
        let ((id, name), face) = (self.owners[place].clone(), mesh.polygon::<T>(triangle));
        let plane = face.plane().clone();
        let whole = Barrier {
            id,
            name,
            plane,
            polygon: None,
            is_one_sided,
            surface,
            velocity,
            bounded: None,
        };
        Cow::Owned(whole.ending_at(face))
    }

    /// A wall where it is after so many steps.
    pub fn barrier_at(&self, wall: usize, steps: &T) -> Cow<'_, Barrier<T>> {
        let barrier = self.barrier(wall);
        if barrier.velocity.is_zero() {
            return barrier;
        }
        let way = barrier.velocity.scaled(&(steps.clone() * self.ball.dt.clone()));
        let plane = Plane::through(barrier.plane.point() + &way, barrier.plane.normal().clone());
        let corners = barrier.polygon.iter().map(|own| own.vertices().iter().map(|at| at + &way));
        let face = corners.map(|corners| Polygon::unchecked(corners.collect())).next();
        let moved = Barrier { plane, ..barrier.as_ref().clone() };
        Cow::Owned(face.into_iter().fold(moved, Barrier::ending_at))
    }
}

/// The corners of each wall that a body is. In a flat game an edge is a wall, which stands upright on it.
fn faces(body: &Value, ray: &RayInput) -> Vec<Vec<Vector<Real>>> {
    let upright = |[from, to]: [usize; 2]| {
        let (up, [from, to]) =
            (Vector([0, 0, 1].map(Real::from)), [from, to].map(|at| &body.corners()[at]));
        vec![from - &up, to - &up, to + &up, from + &up]
    };
    match body {
        Value::Solid(solid) => solid.faces().iter().map(|face| solid.corners(face)).collect(),
        Value::Segment(_) => vec![upright([0, 1])],
        Value::Polygon(_) if ray.is_flat() && body.is_in_z_0() => {
            body.edges().into_iter().map(upright).collect()
        }
        Value::Polygon(polygon) => vec![polygon.vertices().into()],
        _ => Vec::new(),
    }
}

impl<T: Scalar> Barrier<T> {
    fn of(object: &Object, ray: &RayInput, plane: Plane<T>) -> Self {
        let ((surface, velocity), is_one_sided) =
            (Self::traits(object, ray), object.wall.one_sided);
        let (id, name) = (object.id, object.name.clone());
        Self { id, name, plane, polygon: None, is_one_sided, surface, velocity, bounded: None }
    }

    /// An object's surface and velocity.
    fn traits(Object { wall, .. }: &Object, ray: &RayInput) -> (Surface<T>, Vector<T>) {
        let surface = Surface::new(
            number(wall.restitution.as_ref().unwrap_or(&ray.restitution)),
            number(wall.friction.as_ref().unwrap_or(&ray.friction)),
        );
        (surface, wall.velocity.as_ref().map_or_else(|| Vector([0; 3].map(T::from_whole)), vector))
    }

    fn ending_at(self, face: Polygon<T>) -> Self {
        Self { bounded: Some(Wall::polygon(face.clone())), polygon: Some(face), ..self }
    }

    pub fn wall(&self) -> Wall<T> {
        let wall = self.bounded.clone().unwrap_or_else(|| Wall::plane(self.plane.clone()));
        let wall = wall.with_surface(self.surface.clone()).moving(self.velocity.clone());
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

//! All that a ball may meet, and the few of those walls that one move comes near.

use std::{cell::OnceCell, sync::Arc};

use glam::DVec3;

use super::{Wall, slack};
use crate::math::{Bounds, Mesh, Scalar, Surface, Vector};

/// A mesh, and what each of its triangles is like as a wall.
#[derive(Clone, Debug)]
pub(crate) struct MeshWall<T> {
    pub mesh: Arc<Mesh>,
    pub is_one_sided: bool,
    pub surface: Surface<T>,
    pub velocity: Vector<T>,
}

/// The single walls are numbered first, and then each mesh's triangles.
pub(crate) struct Walls<T> {
    pub(super) single: Vec<Wall<T>>,
    pub(super) meshes: Vec<MeshWall<T>>,
    /// A triangle becomes a wall only when the ball comes near it.
    triangles: Vec<OnceCell<Box<Wall<T>>>>,
    /// The greatest blur of any polygon.
    pub(super) blur: f64,
    /// The greatest component of any wall's velocity.
    pub(super) speed: f64,
}

impl<T: Scalar> MeshWall<T> {
    fn wall(&self, triangle: usize) -> Wall<T> {
        let wall = Wall::polygon(self.mesh.polygon(triangle));
        let wall = wall.with_surface(self.surface.clone()).moving(self.velocity.clone());
        if self.is_one_sided { wall.one_sided() } else { wall }
    }

    fn in_f64(&self) -> MeshWall<f64> {
        MeshWall {
            mesh: self.mesh.clone(),
            is_one_sided: self.is_one_sided,
            surface: self.surface.in_f64(),
            velocity: Vector(self.velocity.to_f64()),
        }
    }
}

impl<T: Scalar> Walls<T> {
    pub fn new(single: Vec<Wall<T>>, meshes: Vec<MeshWall<T>>) -> Self {
        let count = meshes.iter().map(|own| own.mesh.triangles().len()).sum();
        let corners = meshes.iter().flat_map(|own| own.mesh.bounds());
        let blurs = corners.map(|at| slack::blur(&Vector(at.to_array().map(T::near))));
        let polygons = single.iter().filter(|wall| wall.polygon.is_some());
        let velocities = single.iter().map(|wall| &wall.velocity);
        let velocities = velocities.chain(meshes.iter().map(|own| &own.velocity));
        Self {
            blur: blurs.chain(polygons.map(|wall| wall.blur)).fold(0.0, f64::max),
            speed: velocities.flat_map(Vector::to_f64).map(f64::abs).fold(0.0, f64::max),
            triangles: std::iter::repeat_with(OnceCell::new).take(count).collect(),
            single,
            meshes,
        }
    }

    pub fn get(&self, index: usize) -> &Wall<T> {
        let Some(place) = index.checked_sub(self.single.len()) else { return &self.single[index] };
        self.triangles[place].get_or_init(|| {
            let (own, triangle) = MeshWall::holding(&self.meshes, place);
            self.meshes[own].wall(triangle).into()
        })
    }

    /// In order, the walls that may be in a box at some moment between two times. A whole plane always is.
    pub fn near(&self, [low, high]: Bounds, [from, until]: [f64; 2]) -> Vec<usize> {
        let seen_at = |velocity: &Vector<T>| match self.speed {
            0.0 => [low, high],
            _ => {
                let [a, b] = [from, until].map(|time| DVec3::from(velocity.to_f64()) * time);
                [low - a.max(b), high - a.min(b)]
            }
        };
        let single = self.single.iter().enumerate();
        let single = single.filter(|(_, wall)| wall.may_reach(seen_at(&wall.velocity)));
        let (mut near, mut first) = (Vec::from_iter(single.map(|own| own.0)), self.single.len());
        for own in &self.meshes {
            near.extend(own.mesh.near(seen_at(&own.velocity)).map(|triangle| first + triangle));
            first += own.mesh.triangles().len();
        }
        near.sort_unstable();
        near
    }

    pub(super) fn in_f64(&self) -> Walls<f64> {
        let meshes = self.meshes.iter().map(MeshWall::in_f64).collect();
        Walls::new(self.single.iter().map(Wall::in_f64).collect(), meshes)
    }
}

impl<T> MeshWall<T> {
    /// The mesh that has this one among all their triangles, and its place in that mesh.
    pub fn holding(meshes: &[Self], mut place: usize) -> (usize, usize) {
        let mut own = 0;
        while let Some(rest) = place.checked_sub(meshes[own].mesh.triangles().len()) {
            (own, place) = (own + 1, rest);
        }
        (own, place)
    }
}

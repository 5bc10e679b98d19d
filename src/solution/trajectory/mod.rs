//! The ball's path among all of a scene's walls, hidden ones too.

mod notes;

use std::borrow::Cow;

use glam::DVec3;

use super::{
    SolvedPlane,
    describe::short,
    level::{Barrier, Level},
};
use crate::{
    math::{Ball, Contact, Path, Real, Scalar, Vector, in_lowest_terms},
    notation::Name,
    scene::{ObjectOf, PlaneInput, RayInput, Scene},
};

#[derive(Clone, Debug)]
pub struct Trajectory<T = Real> {
    pub path: Path<T>,
    /// The path's contacts count its barriers.
    pub level: Level<T>,
    /// Whether an irrational input enters it.
    has_rounded_input: bool,
    /// The first step in which it comes through a one-sided wall from behind, and that wall.
    from_behind: Option<(usize, usize)>,
    /// The step in which it leaves its bounded walls for good.
    gets_out: Option<usize>,
    /// How deep it starts in a wall, and that wall.
    sunk: Option<(f64, usize)>,
    pub looks_per_second: bool,
    /// Whether any wall is a face of a body, and so perhaps a brick and not a fence.
    has_bodies: bool,
}

impl<T: Scalar> Trajectory<T> {
    /// `solved` gives each plane that exists. `None` without a ray.
    pub fn of(
        scene: &Scene,
        solved: impl Fn(ObjectOf<PlaneInput>) -> Option<SolvedPlane<T>>,
    ) -> Option<Self> {
        let level = Level::of(scene, solved)?;
        let RayInput { origin, vector: v, restitution, friction, ball } = &scene.ray()?.input;
        let of_planes = scene.planes().flat_map(|plane| plane.input.entries());
        let of_walls = of_planes.chain(scene.objects.iter().flat_map(|own| own.wall.entries()));
        let of_ball =
            origin.0.iter().chain(&v.0).chain([restitution, friction]).chain(ball.entries());
        let has_rounded_input = of_walls.chain(of_ball).any(|entry| entry.measured().is_rounded())
            || scene.obstacles().any(|own| own.shape.notation.is_rounded);
        let (path, looks_per_second) =
            (level.path(), scene.ray()?.input.looks_per_second() && scene.has_ball());
        let trajectory = Self {
            path,
            level,
            has_rounded_input,
            looks_per_second,
            has_bodies: scene.obstacles().next().is_some(),
            from_behind: None,
            gets_out: None,
            sunk: None,
        };
        Some(Self {
            from_behind: trajectory.passage_from_behind(),
            gets_out: trajectory.escape(),
            sunk: trajectory.depth_at_start(),
            ..trajectory
        })
    }

    /// The centre's corners as floats, each with its time in steps.
    pub fn timeline(&self) -> Vec<(f64, [f64; 3])> {
        let mut contacts = self.path.contacts.iter().peekable();
        let mut timeline = Vec::new();
        for (step, position) in self.path.positions.iter().enumerate() {
            while let Some(contact) = contacts.next_if(|contact| contact.step == step) {
                timeline.push((time_of(contact), contact.point.to_f64()));
            }
            timeline.push((step as f64, position.to_f64()));
        }
        timeline
    }

    /// Of the objects that push, once each.
    pub fn names(&self, contact: &Contact<T>) -> Vec<&str> {
        let mut owners: Vec<_> = contact.walls.iter().map(|wall| self.level.owner(*wall)).collect();
        owners.dedup();
        owners.into_iter().map(|(_, name)| name.as_str()).collect()
    }

    /// Its contacts, with those together in which it rolls: it touches the same objects in step
    /// after step, and no faster than gravity makes it.
    pub fn stretches(&self) -> Vec<&[Contact<T>]> {
        let Ball { gravity, dt, .. } = &self.level.ball;
        let fall = DVec3::from(gravity.to_f64()).length() * dt.to_f64();
        let rolls_on = |last: &Contact<T>, next: &Contact<T>| {
            let push = DVec3::from(next.velocity.to_f64()).distance(next.incoming.to_f64().into());
            let owners = |own: &Contact<T>| {
                [own.walls.first(), own.walls.last()]
                    .map(|wall| wall.map(|wall| self.level.owner(*wall).0))
            };
            let normal = |own: &Contact<T>| {
                own.walls.first().map(|wall| {
                    DVec3::from(self.level.barrier(*wall).plane.normal().to_f64())
                        .normalize_or_zero()
                })
            };
            let is_same_surface = || {
                owners(last) == owners(next)
                    || normal(last)
                        .zip(normal(next))
                        .is_some_and(|(a, b)| a.cross(b).length() < 1e-9)
            };
            next.step <= last.step + 1
                && (next.k == T::from_whole(0) || push <= 2.0 * fall)
                && is_same_surface()
        };
        self.path.contacts.chunk_by(rolls_on).collect()
    }

    /// The first contact of each stretch.
    pub fn fresh_contacts(&self) -> Vec<&Contact<T>> {
        self.stretches().into_iter().map(|stretch| &stretch[0]).collect()
    }

    /// The walls that push in a contact, each where it is then.
    pub fn pushing(&self, contact: &Contact<T>) -> Vec<Cow<'_, Barrier<T>>> {
        let time = T::near((contact.step - 1) as f64) + contact.k.clone();
        contact.walls.iter().map(|wall| self.level.barrier_at(*wall, &time)).collect()
    }

    /// Whether the path is exact to the end of this step.
    pub fn is_exact_at(&self, step: usize) -> bool {
        !self.has_rounded_input && self.path.rounded_from.is_none_or(|first| step < first)
    }

    pub fn steps(&self) -> usize {
        self.path.positions.len() - 1
    }
}

impl Trajectory {
    /// `None` without a ray.
    pub fn exact(scene: &Scene) -> Option<Self> {
        Self::of(scene, |plane| plane.shape.solved_plane().cloned())
    }

    /// For a ray that is worked against one plane: says so if its step meets another.
    pub fn meets_another(&self, selected: &Name) -> Option<String> {
        let mut contacts = self.path.contacts.iter().enumerate();
        let (order, other) =
            contacts.find(|(_, contact)| self.names(contact) != [selected.as_str()])?;
        let names = self.names(other);
        let when = if order == 0 && !names.contains(&selected.as_str()) { " first" } else { "" };
        Some(format!(
            "The ray meets {}{when}, at k ≈ {}. The answers here are for {selected} alone.",
            names.join(" and "),
            short(&other.k)
        ))
    }

    /// One for each way in which the ball is pushed. Two tiles that it touches on their seam push as one.
    pub fn touches(&self, contact: &Contact<Real>) -> Vec<Touched> {
        let touch = |wall: Cow<Barrier<Real>>| {
            let barrier = wall.part_at(&contact.point, &self.level.ball.radius);
            let (closest, normal) = (barrier.closest_point(&contact.point), barrier.plane.normal());
            let offset = &contact.point - &closest;
            if !barrier.faces(&contact.point) && !self.level.ball.radius.is_zero() {
                return Touched {
                    closest,
                    normal: offset,
                    is_on_face: false,
                    barrier: barrier.into_owned(),
                };
            }
            let side = if self.level.ball.radius.is_zero() {
                &contact.velocity - &contact.incoming
            } else {
                offset
            };
            let is_behind = !barrier.is_one_sided && side.dot(normal).is_negative();
            let normal = in_lowest_terms(&if is_behind { -normal } else { normal.clone() });
            Touched { closest, normal, is_on_face: true, barrier: barrier.into_owned() }
        };
        let mut touches = Vec::<Touched>::new();
        let direction = |own: &Touched| crate::scene::floats::direction(&own.normal);
        for own in self.pushing(contact).into_iter().map(touch) {
            if touches.iter().all(|other| direction(other).distance(direction(&own)) > 1e-7) {
                touches.push(own);
            }
        }
        touches
    }
}

/// Where a wall touches the ball.
pub struct Touched {
    pub closest: Vector<Real>,
    pub normal: Vector<Real>,
    pub is_on_face: bool,
    pub barrier: Barrier<Real>,
}

/// What the first, second or a later one of so many normals is called, in text and in LaTeX.
pub fn normal_name(order: usize, count: usize) -> (String, String) {
    match count {
        1 => ("n".into(), r"\mathbf{n}".into()),
        _ => (
            Name::known("n").numbered(order + 1).to_string(),
            format!(r"\mathbf{{n}}_{{{}}}", order + 1),
        ),
    }
}

/// In steps from the start.
pub fn time_of<T: Scalar>(contact: &Contact<T>) -> f64 {
    (contact.step - 1) as f64 + contact.k.to_f64()
}

//! A ball among walls, step by step.

mod budget;
mod corner;
mod distant;
mod fence;
mod moving;
mod seam;
mod slack;
mod stepper;
mod sweep;
mod wall;
mod walls;

pub(crate) use budget::MOST_CONTACTS;
pub(crate) use moving::way_clear;
pub use wall::{Touch, Wall};
pub(crate) use walls::{MeshWall, Walls};

use super::{Scalar, Vector};
use corner::Touched;
use slack::Slack;
use stepper::Stepper;

/// A ball about to move. It starts as a point, with no gravity.
///
/// ```
/// use planelab::math::{Ball, Plane, Wall};
///
/// let floor = Wall::plane(Plane::from_coefficients([0.0, 1.0, 0.0], 0.0)?);
/// let side = Wall::plane(Plane::from_coefficients([1.0, 0.0, 0.0], 0.0)?);
/// let mut ball = Ball::new([2.0, 2.0, 0.0], [-1.0, -1.0, 0.0]);
/// ball.radius = 0.5;
///
/// // A right-angled corner sends it straight back.
/// let path = ball.path(&[floor, side], 3);
/// assert_eq!((path.contacts[0].step, &path.contacts[0].walls[..]), (2, &[0, 1][..]));
/// assert_eq!(*path.position(), [2.0, 2.0, 0.0]);
/// # Ok::<(), planelab::math::PlaneError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ball<T> {
    /// Its centre.
    pub position: Vector<T>,
    /// Its motion in one unit of time.
    pub velocity: Vector<T>,
    /// Zero for a point.
    pub radius: T,
    /// Times `dt`, it is added to the velocity at the start of each step.
    pub gravity: Vector<T>,
    /// A ball that meets a wall no faster than this does not bounce.
    pub rest_speed: T,
    /// The time that one step takes, which must be positive. It starts as 1.
    pub dt: T,
}

/// Where a ball went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path<T> {
    /// Whether every step was taken.
    pub status: PathStatus,
    /// The start, then the end of each step.
    pub positions: Vec<Vector<T>>,
    /// The velocity at each of those positions.
    pub velocities: Vec<Vector<T>>,
    /// In order of time.
    pub contacts: Vec<Contact<T>>,
    /// The first step that [`Rational`](super::Rational) could not hold, because it needed an
    /// irrational root or more than 100 digits, or because the path had tested a face or an edge
    /// 100,000 times. From there on the path is worked in f64.
    pub rounded_from: Option<usize>,
}

/// How a path ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathStatus {
    /// Every step was taken.
    Complete,
    /// The path stops at its last contact. Its last step had 256 of them, or it has touched a wall
    /// 10,000 times and 10 more for each step that was asked for.
    TooManyContacts,
    /// Walls that move have left the ball no room, and the path stops there.
    Crushed,
}

/// One bounce.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<T> {
    /// Counted from 1.
    pub step: usize,
    /// How far through that step, from 0 to 1.
    pub k: T,
    /// The indices of the walls that pushed, in order.
    pub walls: Vec<usize>,
    /// The ball's centre.
    pub point: Vector<T>,
    /// v, before the bounce.
    pub incoming: Vector<T>,
    /// v′, after it.
    pub velocity: Vector<T>,
}

impl PathStatus {
    /// `complete`, `too_many_contacts` or `crushed`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::TooManyContacts => "too_many_contacts",
            Self::Crushed => "crushed",
        }
    }
}

impl<T> Path<T> {
    /// Where the ball ends.
    pub fn position(&self) -> &Vector<T> {
        &self.positions[self.positions.len() - 1]
    }

    /// Its velocity there.
    pub fn velocity(&self) -> &Vector<T> {
        &self.velocities[self.velocities.len() - 1]
    }
}

impl<T: Scalar> Ball<T> {
    /// A point at `position`, which moves by `velocity` in each step.
    pub fn new(position: impl Into<Vector<T>>, velocity: impl Into<Vector<T>>) -> Self {
        let zero = || T::from_whole(0);
        let gravity = Vector([zero(), zero(), zero()]);
        let (position, velocity) = (position.into(), velocity.into());
        Self {
            position,
            velocity,
            radius: zero(),
            gravity,
            rest_speed: zero(),
            dt: T::from_whole(1),
        }
    }

    /// Each step adds gravity, moves to the earliest contact, bounces off all that the ball touches
    /// there, and spends what is left of the step on the new velocity.
    ///
    /// Floats allow for their own rounding here, so that it never puts the ball through a wall. A
    /// centre that starts exactly on a two-sided wall takes the side that it first moves to, so a
    /// game that calls this once a frame needs one-sided walls, or a radius.
    ///
    /// Walls that join are one surface, whose inner edges do not push.
    pub fn path(&self, walls: &[Wall<T>], steps: usize) -> Path<T> {
        self.path_among(walls.into(), Vec::new(), steps)
    }

    /// The same with meshes, whose triangles are numbered after the walls.
    pub(crate) fn path_among(
        &self,
        walls: Vec<Wall<T>>,
        mut meshes: Vec<MeshWall<T>>,
        steps: usize,
    ) -> Path<T> {
        let count = walls.len();
        let own = |(index, wall): (usize, Wall<T>)| {
            let facets = wall.facets(&self.radius).unwrap_or_else(|| vec![wall]);
            facets.into_iter().map(move |facet| (index, facet))
        };
        let (owners, mut facets): (Vec<_>, Vec<_>) =
            walls.into_iter().enumerate().flat_map(own).unzip();
        let velocities = facets.iter_mut().map(|wall| &mut wall.velocity);
        for velocity in velocities.chain(meshes.iter_mut().map(|own| &mut own.velocity)) {
            *velocity = velocity.scaled(&self.dt);
        }
        let mut path = self.per_step().path_in_steps(&Walls::new(facets, meshes), steps);
        for contact in &mut path.contacts {
            for wall in &mut contact.walls {
                *wall = owners.get(*wall).copied().unwrap_or_else(|| *wall - owners.len() + count);
            }
            contact.walls.dedup();
        }
        if self.dt != T::from_whole(1) {
            let of_contacts =
                path.contacts.iter_mut().flat_map(|own| [&mut own.incoming, &mut own.velocity]);
            for velocity in of_contacts.chain(&mut path.velocities) {
                *velocity = &*velocity / self.dt.clone();
            }
        }
        path
    }

    /// The search that starts each step, by itself.
    #[cfg(feature = "internals")]
    pub(crate) fn first_touch(self, walls: &Walls<T>) -> Option<T> {
        Stepper::of(self, 1).first_touch(walls)
    }

    /// The same ball, with one step as the unit of time.
    pub(crate) fn per_step(&self) -> Self {
        Self {
            velocity: self.velocity.scaled(&self.dt),
            gravity: self.gravity.scaled(&self.dt).scaled(&self.dt),
            rest_speed: self.rest_speed.clone() * self.dt.clone(),
            dt: T::from_whole(1),
            ..self.clone()
        }
    }

    fn path_in_steps(&self, walls: &Walls<T>, steps: usize) -> Path<T> {
        let mut path = Path {
            status: PathStatus::Complete,
            positions: vec![self.position.clone()],
            velocities: vec![self.velocity.clone()],
            contacts: Vec::new(),
            rounded_from: None,
        };
        let mut stepper = Stepper::of(self.clone(), steps);
        path.rounded_from = stepper.run(walls, 1..=steps, &mut path, T::clone);
        if let Some(step) = path.rounded_from {
            let convert = |number: &f64| T::near(*number);
            stepper.in_f64().run(&walls.in_f64(), step..=steps, &mut path, convert);
        }
        path
    }

    fn in_f64(&self) -> Ball<f64> {
        Ball {
            position: Vector(self.position.to_f64()),
            velocity: Vector(self.velocity.to_f64()),
            radius: self.radius.to_f64(),
            gravity: Vector(self.gravity.to_f64()),
            rest_speed: self.rest_speed.to_f64(),
            dt: self.dt.to_f64(),
        }
    }
}

/// v′ after one bounce off these walls with these normals, for a loop that finds its own contacts.
pub(crate) fn bounce_off<T: Scalar>(
    ball: &Ball<T>,
    walls: Vec<(Vector<T>, &Wall<T>)>,
) -> Vector<T> {
    let touched = walls.into_iter().enumerate().map(|(wall, (normal, own))| Touched {
        wall,
        normal,
        surface: &own.surface,
        velocity: &own.velocity,
    });
    let slack = Slack::around(&ball.position, &ball.velocity);
    let bounced = moving::bounce(&ball.velocity, touched.collect(), &ball.rest_speed, slack);
    bounced.map_or_else(|| ball.velocity.clone(), |(velocity, _)| velocity)
}

//! A ball among walls, step by step.

mod corner;
mod distant;
mod slack;
mod wall;

pub use wall::{Touch, Wall};

use super::{Scalar, Side, Surface, Vector};
use corner::Touched;
use distant::{RoughMove, RoughPlane};
use slack::Slack;
use wall::Approach;

/// A step with this many contacts ends the path.
const MOST_CONTACTS: usize = 256;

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
    /// Its motion in one step.
    pub velocity: Vector<T>,
    /// Zero for a point.
    pub radius: T,
    /// Added to the velocity at the start of each step.
    pub gravity: Vector<T>,
    /// A ball that meets a wall no faster than this does not bounce.
    pub rest_speed: T,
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
    /// irrational root or more than 100 digits. From there on the path is worked in f64.
    pub rounded_from: Option<usize>,
}

/// How a path ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathStatus {
    /// Every step was taken.
    Complete,
    /// The last step had 256 contacts, and the path stops at the last of them.
    TooManyContacts,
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
    /// `complete` or `too_many_contacts`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::TooManyContacts => "too_many_contacts",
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
        Self { position, velocity, radius: zero(), gravity, rest_speed: zero() }
    }

    /// Each step adds gravity, moves to the earliest contact, bounces off all that the ball touches
    /// there, and spends what is left of the step on the new velocity.
    ///
    /// Floats allow for their own rounding here, so that it never puts the ball through a wall. A
    /// centre that starts exactly on a two-sided wall takes the side that it first moves to, so a
    /// game that calls this once a frame needs one-sided walls, or a radius.
    pub fn path(&self, walls: &[Wall<T>], steps: usize) -> Path<T> {
        let mut path = Path {
            status: PathStatus::Complete,
            positions: vec![self.position.clone()],
            velocities: vec![self.velocity.clone()],
            contacts: Vec::new(),
            rounded_from: None,
        };
        let mut flight = Flight { ball: self.clone(), sides: vec![Side::On; walls.len()] };
        path.rounded_from = flight.run(walls, 1..=steps, &mut path, T::clone);
        if let Some(step) = path.rounded_from {
            let walls: Vec<_> = walls.iter().map(Wall::in_f64).collect();
            let mut flight = Flight { ball: flight.ball.in_f64(), sides: flight.sides };
            flight.run(&walls, step..=steps, &mut path, |number| T::near(*number));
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
        }
    }
}

/// v′ after one bounce off all of these normals, for a loop that finds its own contacts.
pub(crate) fn bounce_off<T: Scalar>(
    ball: &Ball<T>,
    walls: Vec<(Vector<T>, &Surface<T>)>,
) -> Vector<T> {
    let touched = walls.into_iter().enumerate().map(|(wall, (normal, surface))| Touched {
        wall,
        normal,
        surface,
    });
    let slack = Slack::around(&ball.position, &ball.velocity);
    corner::bounce(ball.velocity.clone(), &touched.collect::<Vec<_>>(), &ball.rest_speed, slack).0
}

/// A wall, and its place among all of them.
type Near<'a, T> = (usize, &'a Wall<T>);

#[derive(Clone)]
struct Flight<T> {
    ball: Ball<T>,
    /// For each wall, the side that the centre is on or came from.
    sides: Vec<Side>,
}

impl<T: Scalar> Flight<T> {
    /// Adds steps to a path. It stops before a step that `T` cannot hold, and gives its number.
    fn run<U>(
        &mut self,
        walls: &[Wall<T>],
        steps: std::ops::RangeInclusive<usize>,
        path: &mut Path<U>,
        convert: impl Fn(&T) -> U + Copy,
    ) -> Option<usize> {
        let rough: Vec<_> = walls.iter().map(Wall::rough).collect();
        for step in steps {
            let mut next = self.clone();
            let Some((contacts, status)) = next.step(walls, &rough, step) else {
                return Some(step);
            };
            *self = next;
            path.positions.push(self.ball.position.map(convert));
            path.velocities.push(self.ball.velocity.map(convert));
            path.contacts.extend(contacts.into_iter().map(|contact| Contact {
                step,
                k: convert(&contact.k),
                walls: contact.walls,
                point: contact.point.map(convert),
                incoming: contact.incoming.map(convert),
                velocity: contact.velocity.map(convert),
            }));
            path.status = status;
            if status != PathStatus::Complete {
                break;
            }
        }
        None
    }

    fn step(
        &mut self,
        all: &[Wall<T>],
        rough: &[Option<RoughPlane>],
        step: usize,
    ) -> Option<(Vec<Contact<T>>, PathStatus)> {
        self.ball.velocity = &self.ball.velocity + &self.ball.gravity;
        let slack = Slack::around(&self.ball.position, &self.ball.velocity);
        let (mut contacts, mut left) = (Vec::new(), T::from_whole(1));
        while left > T::from_whole(0) {
            let walls = &self.nearby(all, rough);
            if contacts.is_empty() {
                self.find_sides(walls, slack);
            }
            let moments = walls.iter().filter_map(|&(index, wall)| {
                Some((index, wall.first_contact(self.against(index, slack), &left)?))
            });
            let Some((first, (time, is_exact))) =
                moments.reduce(|best, next| if next.1.0 < best.1.0 { next } else { best })
            else {
                self.advance(&left, walls, slack);
                break;
            };
            if contacts.len() == MOST_CONTACTS {
                return Some((contacts, PathStatus::TooManyContacts));
            }
            if !is_exact {
                return None;
            }
            self.advance(&time, walls, slack);
            left = left - time;
            let (incoming, pushed) = (self.ball.velocity.clone(), self.bounce(walls, first, slack));
            contacts.push(Contact {
                step,
                k: T::from_whole(1) - left.clone(),
                walls: pushed,
                point: self.ball.position.clone(),
                incoming,
                velocity: self.ball.velocity.clone(),
            });
            if !self.fits() {
                return None;
            }
        }
        self.fits().then_some((contacts, PathStatus::Complete))
    }

    /// The walls that the ball may touch or cross before it next turns.
    fn nearby<'a>(&self, walls: &'a [Wall<T>], rough: &[Option<RoughPlane>]) -> Vec<Near<'a, T>> {
        let ball = RoughMove::of(&self.ball);
        let may_matter = |&(index, _): &Near<T>| {
            rough[index].as_ref().is_none_or(|plane| !plane.is_distant(&ball, self.sides[index]))
        };
        walls.iter().enumerate().filter(may_matter).collect()
    }

    fn fits(&self) -> bool {
        self.ball.position.0.iter().chain(&self.ball.velocity.0).all(T::is_short)
    }

    fn against(&self, wall: usize, slack: Slack) -> Approach<'_, T> {
        let Ball { position, velocity, radius, .. } = &self.ball;
        Approach { position, velocity, radius, side: self.sides[wall], slack }
    }

    fn advance(&mut self, time: &T, walls: &[Near<T>], slack: Slack) {
        let ball = &mut self.ball;
        ball.position = &ball.position + ball.velocity.scaled(time);
        // Leaving one wall may enter its neighbour, so this goes round a few times.
        for _ in (0..8).filter(|_| T::EPSILON > 0.0) {
            let before = ball.position.clone();
            for &(index, wall) in walls {
                if let Some(way) = wall.way_out(&ball.position, self.sides[index], slack) {
                    ball.position += way;
                }
            }
            if ball.position == before {
                break;
            }
        }
        self.find_sides(walls, slack);
    }

    fn find_sides(&mut self, walls: &[Near<T>], slack: Slack) {
        for &(index, wall) in walls {
            self.sides[index] = wall.side_of(&self.ball.position, self.sides[index], slack);
        }
    }

    /// Gives the walls that pushed.
    fn bounce(&mut self, walls: &[Near<T>], first: usize, slack: Slack) -> Vec<usize> {
        let touched = walls.iter().flat_map(|&(index, wall)| {
            let normals = wall.normals(self.against(index, slack), index == first);
            normals.into_iter().map(move |normal| Touched {
                wall: index,
                normal,
                surface: &wall.surface,
            })
        });
        let (touched, ball): (Vec<_>, _) = (touched.collect(), &mut self.ball);
        let (velocity, pushed) =
            corner::bounce(ball.velocity.clone(), &touched, &ball.rest_speed, slack);
        ball.velocity = velocity;
        pushed
    }
}

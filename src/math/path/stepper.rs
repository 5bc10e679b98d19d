//! The loop that moves a ball from contact to contact.

use std::ops::RangeInclusive;

use super::{
    Ball, Contact, Path, PathStatus, Wall,
    budget::{Budget, MOST_CONTACTS},
    corner::{self, Touched},
    distant::{RoughMove, RoughPlane},
    fence,
    slack::Slack,
    wall::{Approach, squared, zero},
};
use crate::math::{Scalar, Side};

/// A wall, and its place among all of them.
type Near<'a, T> = (usize, &'a Wall<T>);

/// A step's contacts, and whether the path may go on.
type Step<T> = (Vec<Contact<T>>, PathStatus);

#[derive(Clone)]
pub(super) struct Stepper<T> {
    ball: Ball<T>,
    /// For each wall, the side that the centre is on or came from.
    sides: Vec<Side>,
    budget: Budget,
}

impl<T: Scalar> Stepper<T> {
    pub fn of(ball: Ball<T>, walls: usize, steps: usize) -> Self {
        Self { ball, sides: vec![Side::On; walls], budget: Budget::of(steps) }
    }

    pub fn in_f64(self) -> Stepper<f64> {
        Stepper { ball: self.ball.in_f64(), sides: self.sides, budget: self.budget }
    }

    /// Adds steps to a path. It stops before a step that `T` cannot hold, and gives its number.
    pub fn run<U>(
        &mut self,
        walls: &[Wall<T>],
        steps: RangeInclusive<usize>,
        path: &mut Path<U>,
        convert: impl Fn(&T) -> U + Copy,
    ) -> Option<usize> {
        let rough: Vec<_> = walls.iter().map(Wall::rough).collect();
        // A step that leaves the ball as it was is the same from then on.
        let mut at_rest: Option<Step<T>> = None;
        for step in steps {
            let (contacts, status) = match at_rest.clone() {
                Some(same) => same,
                None => {
                    let mut next = self.clone();
                    let Some(taken) = next.step(walls, &rough) else { return Some(step) };
                    let is_same = (&next.ball, &next.sides) == (&self.ball, &self.sides);
                    at_rest = (is_same && taken.0.len() <= 1).then(|| taken.clone());
                    *self = next;
                    taken
                }
            };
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

    /// `None` if `T` cannot hold it. Its contacts are not yet numbered by their step.
    fn step(&mut self, all: &[Wall<T>], rough: &[Option<RoughPlane>]) -> Option<Step<T>> {
        self.ball.velocity = &self.ball.velocity + &self.ball.gravity;
        let blurs = all.iter().filter(|wall| wall.polygon.is_some()).map(|wall| wall.blur);
        let slack = Slack::around(&self.ball.position, &self.ball.velocity)
            .among(blurs.fold(0.0, f64::max));
        let (mut contacts, mut left) = (Vec::new(), T::from_whole(1));
        while left > zero() {
            let walls = &self.nearby(all, rough);
            self.spend_tests(walls.iter().map(|(_, wall)| wall.parts()).sum())?;
            if contacts.is_empty() {
                self.settle(walls, slack);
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
            let touched = self.touched(walls, first, slack);
            self.spend_tests(touched.len().pow(2))?;
            if touched.len() > MOST_CONTACTS || !self.budget.spend_touches(touched.len().max(1)) {
                return Some((contacts, PathStatus::TooManyContacts));
            }
            let Ball { position, velocity: incoming, rest_speed, .. } = self.ball.clone();
            let (velocity, walls) = corner::bounce(incoming.clone(), &touched, &rest_speed, slack);
            self.ball.velocity = velocity.clone();
            let k = T::from_whole(1) - left.clone();
            contacts.push(Contact { step: 0, k, walls, point: position, incoming, velocity });
            if !self.fits() {
                return None;
            }
        }
        self.fits().then_some((contacts, PathStatus::Complete))
    }

    /// `None` once fractions have taken too long.
    fn spend_tests(&mut self, count: usize) -> Option<()> {
        if T::EPSILON == 0.0 { self.budget.spend_tests(count) } else { Some(()) }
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
        let before = (T::EPSILON > 0.0).then(|| self.clone());
        self.ball.position += self.ball.velocity.scaled(time);
        // Where rounding leaves no room at the end of a move, the ball stays where it was.
        if let (false, Some(before)) = (self.settle(walls, slack), before) {
            *self = before;
        }
    }

    /// Finds its sides, and moves it clear of any wall that rounding has left it in. Gives whether
    /// there was room.
    fn settle(&mut self, walls: &[Near<T>], slack: Slack) -> bool {
        self.find_sides(walls, slack);
        if T::EPSILON == 0.0 {
            return true;
        }
        let gaps = walls.iter().map(|(_, wall)| wall.gap(slack));
        let widest = gaps.fold(slack.skin(), |widest, gap| if gap > widest { gap } else { widest });
        // The way out is rounded too, and may bring other walls near.
        for _ in 0..4 {
            let fence = |&(index, wall): &Near<T>| {
                wall.fence(&self.ball.position, self.sides[index], slack)
            };
            let fences: Vec<_> = walls.iter().filter_map(fence).collect();
            if !fences.iter().any(|fence| fence.is_crossed) {
                return true;
            }
            // No wall is swept along it, so it must be short.
            let way = Some(fence::way_out(&fences));
            let Some(way) = way
                .filter(|way| way.length_squared() <= squared(widest.clone() * T::from_whole(64)))
            else {
                break;
            };
            self.ball.position += way;
            self.find_sides(walls, slack);
        }
        false
    }

    fn find_sides(&mut self, walls: &[Near<T>], slack: Slack) {
        for &(index, wall) in walls {
            self.sides[index] = wall.side_of(&self.ball.position, self.sides[index], slack);
        }
    }

    /// Every normal where the ball touches, given the wall that it is known to.
    fn touched<'a>(
        &self,
        walls: &[Near<'a, T>],
        first: usize,
        slack: Slack,
    ) -> Vec<Touched<'a, T>> {
        let of_wall = |&(index, wall): &Near<'a, T>| {
            let normals = wall.normals(self.against(index, slack), index == first).into_iter();
            normals.map(move |normal| Touched { wall: index, normal, surface: &wall.surface })
        };
        walls.iter().flat_map(of_wall).collect()
    }
}

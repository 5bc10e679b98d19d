//! The loop that moves a ball from contact to contact.

use std::{borrow::Cow, collections::BTreeMap, ops::RangeInclusive};

use super::{
    Ball, Contact, Path, PathStatus, Wall, Walls,
    budget::{Budget, MOST_CONTACTS},
    corner::Touched,
    distant::RoughMove,
    fence, moving,
    slack::Slack,
    sweep::Moment,
    wall::{Approach, Near, squared, zero},
};
use crate::math::{Scalar, Side, Vector};

/// A step's contacts, and whether the path may go on.
type Step<T> = (Vec<Contact<T>>, PathStatus);

/// So many of the last touches tell whether the walls are closing in.
const RECALLED: usize = 8;

/// Its ball's numbers are for one step, whatever the caller's dt.
#[derive(Clone)]
pub(super) struct Stepper<T> {
    ball: Ball<T>,
    /// For each wall that is near, the side that the centre is on or came from.
    sides: BTreeMap<usize, Side>,
    /// The last bounce's change of velocity, which points to the ball's side of what it rests on.
    push: Option<Vector<T>>,
    /// In steps from the start. Among still walls, it leaves out the share of this step.
    time: T,
    steps: usize,
    budget: Budget,
}

impl<T: Scalar> Stepper<T> {
    pub fn of(ball: Ball<T>, steps: usize) -> Self {
        let (sides, budget) = (BTreeMap::new(), Budget::of(steps));
        Self { ball, sides, push: None, time: zero(), steps, budget }
    }

    pub fn in_f64(self) -> Stepper<f64> {
        let Self { ball, sides, push, time, steps, budget } = self;
        let push = push.map(|push| Vector(push.to_f64()));
        Stepper { ball: ball.in_f64(), sides, push, time: time.to_f64(), steps, budget }
    }

    /// Adds steps to a path. It stops before a step that `T` cannot hold, and gives its number.
    pub fn run<U>(
        &mut self,
        walls: &Walls<T>,
        steps: RangeInclusive<usize>,
        path: &mut Path<U>,
        convert: impl Fn(&T) -> U + Copy,
    ) -> Option<usize> {
        // Among still walls, a step that leaves the ball as it was is the same from then on.
        let mut at_rest: Option<Step<T>> = None;
        for step in steps {
            let (contacts, status) = match at_rest.clone() {
                Some(same) => same,
                None => {
                    let mut next = self.clone();
                    next.time = T::near((step - 1) as f64);
                    let Some(taken) = next.step(walls) else { return Some(step) };
                    let is_same = (&next.ball, &next.sides) == (&self.ball, &self.sides);
                    let is_still = is_same && taken.0.len() <= 1 && walls.speed == 0.0;
                    at_rest = is_still.then(|| taken.clone());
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
    fn step(&mut self, all: &Walls<T>) -> Option<Step<T>> {
        self.ball.velocity = &self.ball.velocity + &self.ball.gravity;
        let (is_moving, start) = (all.speed > 0.0, self.time.clone());
        let (mut contacts, mut left) = (Vec::new(), T::from_whole(1));
        let (mut slack, mut limits) = (self.slack(all, &start), Vec::new());
        while left > zero() {
            let walls = &self.nearby(all, slack);
            self.spend_tests(walls.iter().map(|(_, wall)| wall.parts()).sum())?;
            if contacts.is_empty() {
                self.settle(walls, slack);
            }
            let found = self.first_contact(walls, &left, slack);
            let (time, is_exact) = found.clone().map_or((left.clone(), true), |found| found.1);
            if found.is_some() && contacts.len() == MOST_CONTACTS {
                return Some((contacts, self.cause_of_crowding(&limits)));
            }
            is_exact.then_some(())?;
            left = left - time.clone();
            let k = T::from_whole(1) - left.clone();
            let now = if is_moving { start.clone() + k.clone() } else { start.clone() };
            if !self.advance([&time, &now], walls, slack) && is_moving {
                return Some((contacts, PathStatus::Crushed));
            }
            let Some((first, _)) = found else { break };
            let touched = self.touched(walls, first, slack);
            self.spend_tests(touched.len().pow(2))?;
            limits.extend(touched.iter().filter(|_| is_moving).map(|own| self.last_limit(own)));
            if touched.len() > MOST_CONTACTS || !self.budget.spend_touches(touched.len().max(1)) {
                return Some((contacts, self.cause_of_crowding(&limits)));
            }
            let Ball { position, velocity: incoming, rest_speed, .. } = self.ball.clone();
            let touching = Vec::from_iter(touched.iter().map(|own| own.wall));
            let bounced = moving::bounce(&incoming, touched, &rest_speed, slack);
            let is_crushed = bounced.is_none();
            let (velocity, walls) = bounced.unwrap_or((incoming.clone(), touching));
            (self.ball.velocity, self.push) = (velocity.clone(), Some(&velocity - &incoming));
            contacts.push(Contact { step: 0, k, walls, point: position, incoming, velocity });
            self.fits().then_some(())?;
            if is_crushed {
                return Some((contacts, PathStatus::Crushed));
            }
            // Only a moving wall can make the ball faster, and its rounding coarser.
            if is_moving {
                slack = self.slack(all, &start);
            }
        }
        self.fits().then_some((contacts, PathStatus::Complete))
    }

    /// For the step that starts at this time.
    fn slack(&self, all: &Walls<T>, start: &T) -> Slack {
        let slack = Slack::around(&self.ball.position, &self.ball.velocity).among(all.blur);
        slack.moving::<T>(all.speed, start.to_f64() + 1.0)
    }

    /// A step's first search with no bounce after it, which is what other libraries call a sweep.
    #[cfg(feature = "internals")]
    pub fn first_touch(mut self, all: &Walls<T>) -> Option<T> {
        let slack = self.slack(all, &self.time);
        let walls = &self.nearby(all, slack);
        self.settle(walls, slack);
        Some(self.first_contact(walls, &T::from_whole(1), slack)?.1.0)
    }

    /// The earliest, and its wall.
    fn first_contact(
        &self,
        walls: &[Near<T>],
        left: &T,
        slack: Slack,
    ) -> Option<(usize, Moment<T>)> {
        let mut best: Option<(usize, Moment<T>)> = None;
        for &near in walls {
            let moment = self.against(near, walls, slack, |ball| near.1.first_contact(ball, left));
            if let Some(moment) =
                moment.filter(|own| best.as_ref().is_none_or(|best| own.0 < best.1.0))
            {
                let is_now = moment.0 == zero();
                best = Some((near.0, moment));
                if is_now {
                    break;
                }
            }
        }
        best
    }

    /// A touched wall's normal n, and the least n·X that it leaves to the centre when the path ends.
    fn last_limit(&self, touched: &Touched<T>) -> (Vector<T>, T) {
        let rest = T::near(self.steps as f64) - self.time.clone();
        let least = (&self.ball.position + touched.velocity.scaled(&rest)).dot(&touched.normal);
        (touched.normal.clone(), least)
    }

    /// Between walls that close in, a ball bounces without end before the gap is gone.
    fn cause_of_crowding(&self, limits: &[(Vector<T>, T)]) -> PathStatus {
        let last = limits.iter().rev().take(RECALLED);
        let needs =
            last.map(|(normal, least)| (normal, least.clone() - self.ball.position.dot(normal)));
        moving::way_clear(needs).map_or(PathStatus::Crushed, |_| PathStatus::TooManyContacts)
    }

    /// `None` once fractions have taken too long.
    fn spend_tests(&mut self, count: usize) -> Option<()> {
        if T::EPSILON == 0.0 { self.budget.spend_tests(count) } else { Some(()) }
    }

    /// The walls that the ball may touch or cross before it next turns.
    fn nearby<'a>(&mut self, all: &'a Walls<T>, slack: Slack) -> Vec<Near<'a, T>> {
        let (ball, now) = (RoughMove::of(&self.ball), self.time.to_f64());
        let near = all.near(ball.bounds(256.0 * slack.skin::<T>().to_f64()), [now, now + 1.0]);
        self.sides.retain(|index, _| near.binary_search(index).is_ok());
        let mut walls: Vec<_> = near.into_iter().map(|index| (index, all.get(index))).collect();
        walls.retain(|&(index, wall)| {
            let side = self.sides.get(&index).copied();
            let side = side.unwrap_or_else(|| self.first_side(wall, slack));
            self.sides.insert(index, side);
            let rough = wall.rough.as_ref().filter(|_| all.speed == 0.0 || wall.velocity.is_zero());
            rough.is_none_or(|plane| !plane.is_distant(&ball, side))
        });
        walls
    }

    /// A point that slides onto the next tile is in its plane, and stays on the side that it is pushed to.
    fn first_side(&self, wall: &Wall<T>, slack: Slack) -> Side {
        let pushed = match self.push.as_ref().map(|push| push.dot(wall.plane.normal())) {
            Some(along) if wall.is_one_sided || along == zero() => Side::On,
            Some(along) if along > zero() => Side::Front,
            Some(_) => Side::Back,
            None => Side::On,
        };
        wall.side_of(&self.seen_from(wall), pushed, slack)
    }

    fn fits(&self) -> bool {
        self.ball.position.0.iter().chain(&self.ball.velocity.0).all(T::is_short)
    }

    /// The centre, as if a wall had stayed where it started.
    fn seen_from(&self, wall: &Wall<T>) -> Cow<'_, Vector<T>> {
        match wall.velocity.is_zero() {
            true => Cow::Borrowed(&self.ball.position),
            false => Cow::Owned(&self.ball.position - wall.velocity.scaled(&self.time)),
        }
    }

    fn against<R>(
        &self,
        (index, wall): Near<T>,
        beside: &[Near<T>],
        slack: Slack,
        ask: impl FnOnce(Approach<T>) -> R,
    ) -> R {
        let Ball { velocity, radius, .. } = &self.ball;
        let relative = (!wall.velocity.is_zero()).then(|| velocity - &wall.velocity);
        let (position, velocity) = (&self.seen_from(wall), relative.as_ref().unwrap_or(velocity));
        ask(Approach { position, velocity, radius, side: self.sides[&index], slack, beside })
    }

    /// Moves for so long, up to that time. Gives whether there was room.
    fn advance(&mut self, [span, until]: [&T; 2], walls: &[Near<T>], slack: Slack) -> bool {
        let before = (T::EPSILON > 0.0).then(|| self.clone());
        self.ball.position += self.ball.velocity.scaled(span);
        self.time = until.clone();
        let has_room = self.settle(walls, slack);
        // Where rounding leaves no room at the end of a move, the ball stays where it was.
        if let (false, Some(before)) = (has_room, before) {
            *self = before;
        }
        has_room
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
                wall.fence(&self.seen_from(wall), self.sides[&index], slack)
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
            let side = wall.side_of(&self.seen_from(wall), self.sides[&index], slack);
            self.sides.insert(index, side);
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
            let normals = self
                .against((index, wall), walls, slack, |ball| wall.normals(ball, index == first));
            let Wall { surface, velocity, .. } = wall;
            normals.into_iter().map(move |normal| Touched {
                wall: index,
                normal,
                surface,
                velocity,
            })
        };
        walls.iter().flat_map(of_wall).collect()
    }
}

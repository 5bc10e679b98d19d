//! What is unusual about a path, and the path in a sentence.

use glam::DVec3;

use super::Trajectory;
use crate::{
    math::{Ball, Contact, MOST_CONTACTS, PathStatus, Scalar, Side, Vector, bounds},
    notation::print,
    solution::{
        describe::counted,
        level::Barrier,
        notes::{Note, note},
    },
};

impl<T: Scalar> Trajectory<T> {
    pub(super) fn depth_at_start(&self) -> Option<(f64, usize)> {
        let Ball { position, radius, .. } = &self.level.ball;
        let size = Some(radius.to_f64()).filter(|size| *size > 0.0)?;
        let (centre, walls) = (DVec3::from(position.to_f64()), self.level.walls());
        let depth = |index: usize| {
            let wall = walls.get(index);
            let gap = DVec3::from((position - wall.closest_point(position)).to_f64()).length();
            let is_solid = !wall.is_one_sided || wall.plane.side(position) != Side::Back;
            (is_solid && size - gap > 1e-5 * size).then_some((size - gap, index))
        };
        let near = walls.near([centre - size, centre + size], [0.0; 2]);
        near.into_iter().take(MOST_CONTACTS).filter_map(depth).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(super) fn passage_from_behind(&self) -> Option<(usize, usize)> {
        let timeline = self.timeline();
        let passage = |(wall, barrier): (usize, &Barrier<T>)| {
            let (normal, point) = (barrier.plane.normal(), barrier.plane.point());
            let [normal, point] = [normal, point].map(|vector| DVec3::from(vector.to_f64()));
            let normal = normal.try_normalize()?;
            let motion = DVec3::from(barrier.velocity.to_f64()) * self.level.ball.dt.to_f64();
            timeline.windows(2).find_map(|leg| {
                let [from, to] = [leg[0], leg[1]].map(|(time, at)| DVec3::from(at) - motion * time);
                let [before, after] = [from, to].map(|at| (at - point).dot(normal));
                // Rounding leaves a resting point a hair behind its floor.
                let hair = 1e-5 * (from.length() + point.length() + from.distance(to));
                let crossing = (before < -hair && after >= -hair)
                    .then(|| from.lerp(to, (before / (before - after)).min(1.0)))
                    .filter(|at| {
                        at.is_finite() && (after > hair || leg[1].0 < self.steps() as f64)
                    })?;
                let is_through = barrier.faces(&Vector(crossing.to_array().map(T::near)));
                is_through.then_some((leg[0].0 as usize + 1, wall))
            })
        };
        let walls = self.level.barriers.iter().enumerate();
        walls.filter(|(_, barrier)| barrier.is_one_sided).filter_map(passage).min()
    }

    /// If it starts inside the box that holds its bounded walls and ends outside, the step in which
    /// it last leaves. More whole planes than a floor and a ceiling may be a room of their own.
    pub(super) fn escape(&self) -> Option<usize> {
        let barriers = &self.level.barriers;
        let polygons: Vec<_> = barriers.iter().filter_map(|wall| wall.polygon.as_ref()).collect();
        let corners = polygons.iter().flat_map(|polygon| polygon.vertices());
        let [low, high] = bounds(corners.map(|corner| DVec3::from(corner.to_f64())));
        let is_inside = |at: &Vector<T>| {
            let (at, hair) = (DVec3::from(at.to_f64()), 1e-6 * low.distance(high));
            at.cmpge(low - hair).all() && at.cmple(high + hair).all()
        };
        let is_a_pen = polygons.len() >= 4
            && barriers.len() - polygons.len() <= 2
            && self.level.meshes.is_empty()
            && !self.level.moves()
            && !self.has_bodies;
        let positions = Some(&self.path.positions).filter(|all| is_a_pen && is_inside(&all[0]))?;
        Some(positions.iter().rposition(is_inside)? + 1).filter(|step| *step < positions.len())
    }

    /// The step in which it comes through a wall from behind, or else gets out.
    pub fn step_astray(&self) -> Option<usize> {
        self.from_behind.map(|(step, _)| step).or(self.gets_out)
    }

    /// Whether it ends in little hops that a rest speed would stop.
    fn never_settles(&self) -> bool {
        const LAST_STEPS: usize = 6;
        let (ball, zero) = (&self.level.ball, T::from_whole(0));
        let late =
            self.path.contacts.iter().filter(|contact| contact.step + LAST_STEPS > self.steps());
        let is_hop = |contact: &&Contact<T>| {
            contact.walls.iter().all(|wall| self.level.barrier(*wall).surface.restitution != zero)
        };
        ball.rest_speed == zero
            && !ball.gravity.is_zero()
            && late.filter(is_hop).count() >= LAST_STEPS / 2
            && self.steps() >= 2 * LAST_STEPS
    }

    /// Tiles of one flat surface are one wall to the ball.
    fn are_hit_together(&self, contact: &Contact<T>) -> bool {
        let normal = |wall: &usize| self.level.barrier(*wall).plane.normal().clone();
        let are_tiles = || {
            let is_tile = |wall: &usize| {
                self.level.barrier(*wall).polygon.is_some()
                    && normal(wall).cross(&normal(&contact.walls[0])).is_zero()
            };
            contact.walls.iter().all(is_tile)
        };
        self.names(contact).len() > 1 && !are_tiles()
    }

    pub fn notes(&self) -> Vec<Note> {
        let together = self
            .path
            .contacts
            .iter()
            .find(|contact| self.are_hit_together(contact))
            .map(|contact| {
                let (walls, step) = (self.names(contact).join(" and "), contact.step);
                let rule = "They push as one, in no order; other engines choose otherwise";
                note("hit_together", format!("In step {step}, {walls} are hit together. {rule}."))
            });
        let stopped = (self.path.status == PathStatus::TooManyContacts).then(|| {
            let advice = "A rest speed lets a ball settle, and shorter steps help a fast one";
            let (step, contacts) = (self.steps(), &self.path.contacts);
            let after = match contacts.iter().rev().take_while(|at| at.step == step).count() {
                MOST_CONTACTS => format!("after {MOST_CONTACTS} contacts in it"),
                _ => format!("after {} contacts in all, at the limit on its work", contacts.len()),
            };
            note("too_many_contacts", format!("The path stops in step {step}, {after}. {advice}."))
        });
        let rounded = self.path.rounded_from.map(|step| {
            let why =
                "it needs an irrational root, more than 100 digits, or too much work in fractions";
            note("path_rounded", format!("From step {step} on the path is rounded: {why}."))
        });
        let restless = (stopped.is_none() && self.never_settles()).then(|| {
            note("never_settles", "The ball keeps hopping. A rest speed would let it settle.")
        });
        let passed = self.from_behind.map(|(step, wall)| {
            let wall = &self.level.barriers[wall].name;
            let why = "It is solid from the front only; flipping its normal turns it round";
            note(
                "from_behind",
                format!("In step {step} the ball passes through {wall} from behind. {why}."),
            )
        });
        let out = self.gets_out.filter(|_| passed.is_none()).map(|step| {
            let how = "It goes over, round or between them, and does not come back";
            note("gets_out", format!("In step {step} the ball leaves its bounded walls. {how}."))
        });
        let crushed = (self.path.status == PathStatus::Crushed).then(|| {
            note(
                "crushed",
                format!(
                    "The path stops in step {}: walls that move leave the ball no room.",
                    self.steps()
                ),
            )
        });
        let sunk = self.sunk.map(|(depth, wall)| {
            let (depth, wall) = (print::significant_float(depth, 3), self.level.owner(wall).1);
            note("starts_inside", format!("The ball starts {depth} deep in {wall}. It sinks no further, and nothing pushes it out."))
        });
        let per_second = self.looks_per_second.then(|| {
            note("looks_per_second", "These numbers look as if they were per second, and without a dt they are per step. For 60 frames a second, give dt = 1/60.")
        });
        [per_second, crushed, sunk, stopped, passed, out, restless, together, rounded]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn sentence(&self) -> String {
        let stretches = self.stretches();
        let rolls = stretches
            .iter()
            .map(|own| [own[0].step, own[own.len() - 1].step])
            .filter(|[first, last]| last > first);
        // One stretch may end in the step that the next begins in.
        let mut steps: Vec<_> = rolls.flat_map(|[first, last]| first..=last).collect();
        steps.dedup();
        let (touches, rolled) = (stretches.len(), steps.len());
        let contacts = match (touches, rolled) {
            (0, 0) => "touches nothing".into(),
            (_, 0) => format!("has {}", counted(touches, "contact")),
            (1, _) if rolled == self.steps() => "rolls or rests the whole time".into(),
            (1, _) => format!("rolls or rests for {}", counted(rolled, "step")),
            _ => format!(
                "has {}, and rolls or rests for {}",
                counted(touches, "contact"),
                counted(rolled, "step")
            ),
        };
        let rest = match self.from_behind {
            Some((_, wall)) => {
                format!(", and passes through {} from behind", self.level.barriers[wall].name)
            }
            None if self.path.status == PathStatus::Crushed => ", and is crushed".into(),
            None if self.gets_out.is_some() => ", and gets out past the walls".into(),
            None if self.path.velocity().is_zero() => ", and ends at rest".into(),
            None => String::new(),
        };
        let contacts = if rest.is_empty() { contacts } else { contacts.replace(", and", ",") };
        format!("In {} the ball {contacts}{rest}.", counted(self.steps(), "step"))
    }
}

//! A log among its walls: each step's numbers, their doubt, and the walls that it may have touched.

use glam::DVec3;

use super::{Log, log::Frame};
use crate::{
    math::{Ray, Vector, Wall, Walls, bounds},
    notation::print,
    solution::level::Level,
};

pub(super) struct Run<'a> {
    pub log: &'a Log,
    pub level: &'a Level<f64>,
    pub walls: Walls<f64>,
    pub radius: f64,
    pub gravity: DVec3,
    /// How far from a wall a loop may keep its ball on purpose.
    pub skin: f64,
}

/// The way from one frame to the next.
pub(super) struct Step {
    /// The place in the log of the frame that it makes.
    pub index: usize,
    pub from: DVec3,
    pub to: DVec3,
    /// Before it and after it. If the log has none, they are the last step's way over dt, and its own.
    pub velocities: [DVec3; 2],
    pub is_logged: bool,
    pub dt: f64,
    /// What gravity adds to the velocity.
    pub fall: DVec3,
    /// How far rounding may have moved its way, and its change of velocity.
    pub blur: [f64; 2],
}

/// A way in which a wall may have pushed.
#[derive(Clone, Copy)]
pub(super) struct Near {
    pub wall: usize,
    pub normal: DVec3,
    pub velocity: DVec3,
    /// Between the ball and the wall, before the step and at its least. Inside, it is negative.
    pub gaps: [f64; 2],
    pub is_rim: bool,
}

/// False if a part is not a number, or has overflowed.
pub(super) fn is_in_range(vector: DVec3) -> bool {
    vector.abs().cmplt(DVec3::splat(1e30)).all()
}

pub(super) fn rough(vector: &Vector<f64>) -> DVec3 {
    vector.0.into()
}

pub(super) fn short(number: f64) -> String {
    print::significant_float(number, 3)
}

pub(super) fn triple(vector: DVec3) -> String {
    print::triple(&Vector(vector.to_array()), |part| short(*part))
}

impl Step {
    pub fn change(&self) -> DVec3 {
        self.velocities[1] - self.velocities[0]
    }

    pub fn falls_rightly(&self) -> bool {
        self.change().distance(self.fall) <= self.blur[1]
    }

    /// Gravity may be added before the move, after it or half and half.
    pub fn moves_for(&self, dt: f64) -> bool {
        let (extra, most) = (self.to - self.from - self.velocities[0] * dt, self.change() * dt);
        let share = if most == DVec3::ZERO { 0.0 } else { extra.dot(most) / most.length_squared() };
        !self.is_logged
            || extra.distance(most * share.clamp(0.0, 1.0)) <= self.blur[0] + self.blur[1] * dt
    }

    pub fn is_free(&self) -> bool {
        self.falls_rightly() && self.moves_for(self.dt)
    }

    /// The furthest that its velocities could take the ball.
    pub fn travel(&self) -> f64 {
        (self.velocities[0].length().max(self.velocities[1].length()) + self.fall.length())
            * self.dt
    }
}

impl<'a> Run<'a> {
    pub fn new(log: &'a Log, level: &'a Level<f64>) -> Self {
        let first =
            log.frames.iter().take(100).map(|own| own.position).filter(|own| own.is_finite());
        let ([low, high], radius) = (bounds(first), level.ball.radius);
        let size = Some(low.distance(high)).filter(|size| size.is_finite()).unwrap_or_default();
        let skin = if radius > 0.0 { 0.1 * radius } else { 0.005 * size };
        Self { log, level, walls: level.walls(), radius, gravity: rough(&level.ball.gravity), skin }
    }

    pub fn frames(&self) -> &'a [Frame] {
        &self.log.frames
    }

    /// `floor`, or `a face of room`.
    pub fn name(&self, wall: usize) -> String {
        let (id, name) = self.level.owner(wall);
        let is_whole = self.level.barriers.iter().filter(|own| own.id == id).count() == 1;
        if is_whole { name.to_string() } else { format!("a face of {name}") }
    }

    pub fn is_finite(&self, index: usize) -> bool {
        let Frame { position, velocity, .. } = self.frames()[index];
        is_in_range(position) && velocity.is_none_or(is_in_range)
    }

    /// Whether a frame and the one before are two ends of one step.
    pub fn follows(&self, index: usize) -> bool {
        self.frames().get(index).is_some_and(|own| own.follows)
            && self.is_finite(index)
            && self.is_finite(index - 1)
    }

    pub fn dt(&self, index: usize) -> f64 {
        self.frames()[index].dt.unwrap_or(self.level.ball.dt)
    }

    pub fn time(&self, index: usize) -> f64 {
        self.frames()[index].number as f64 * self.level.ball.dt
    }

    /// How far rounding may have moved a frame's position.
    pub fn blur(&self, index: usize) -> f64 {
        self.log.rounding[0].of(self.frames()[index].position)
    }

    /// The way to a frame from the one before, over its dt.
    pub fn pace(&self, index: usize) -> Option<DVec3> {
        let way = || self.frames()[index].position - self.frames()[index - 1].position;
        self.follows(index).then(|| way() / self.dt(index))
    }

    pub fn step(&self, index: usize) -> Option<Step> {
        let pace = self.pace(index)?;
        let ([before, after], dt) =
            ([index - 1, index].map(|at| self.frames()[at]), self.dt(index));
        let logged = before.velocity.zip(after.velocity);
        let velocities = logged.or_else(|| Some((self.pace(index - 1)?, pace)))?;
        let doubt = after.dt.map_or(0.0, |dt| self.log.rounding[2].of(DVec3::splat(dt)));
        let of_way = self.blur(index - 1) + self.blur(index) + doubt * pace.length();
        let of_change = match logged {
            Some((a, b)) => self.log.rounding[1].of(a) + self.log.rounding[1].of(b),
            None => 2.0 * of_way / dt + self.gravity.length() * (dt - self.dt(index - 1)).abs(),
        };
        Some(Step {
            index,
            from: before.position,
            to: after.position,
            velocities: velocities.into(),
            is_logged: logged.is_some(),
            dt,
            fall: self.gravity * dt,
            blur: [of_way, of_change + self.gravity.length() * (doubt + 1e-6 * dt)],
        })
    }

    /// The walls that may be within a step of a frame, or of the one before.
    pub fn walls_round(&self, index: usize) -> Vec<usize> {
        let ends = [if self.follows(index) { index - 1 } else { index }, index];
        let speed =
            |at: usize| self.frames()[at].velocity.or(self.pace(at)).unwrap_or_default().length();
        let travel = (speed(ends[0]).max(speed(index)) + self.gravity.length() * self.dt(index))
            * self.dt(index);
        let [low, high] = bounds(ends.map(|at| self.frames()[at].position));
        let reach = self.radius + self.skin + travel + self.blur(index);
        self.walls.near([low - reach, high + reach], ends.map(|at| self.time(at)))
    }

    /// A place at a frame's time, as if a wall had stayed where it started.
    pub fn seen_from(&self, wall: &Wall<f64>, place: DVec3, index: usize) -> DVec3 {
        place - rough(&wall.velocity) * self.time(index)
    }

    /// From a wall's nearest point to a centre.
    pub fn offset(wall: &Wall<f64>, centre: DVec3) -> DVec3 {
        centre - rough(&wall.closest_point(&Vector(centre.into())))
    }

    /// Every normal that some method could have used in a step: at its start, at its end, where it
    /// was heading, or where a sweep touches.
    pub fn near(&self, step: &Step, walls: &[usize]) -> Vec<Near> {
        let mut all = Vec::new();
        for &index in walls {
            let wall = self.walls.get(index);
            let (velocity, face) =
                (rough(&wall.velocity), rough(wall.plane.normal()).normalize_or_zero());
            let (from, to) = (
                self.seen_from(wall, step.from, step.index - 1),
                self.seen_from(wall, step.to, step.index),
            );
            let way = (step.velocities[0] + step.fall - velocity) * step.dt;
            let gap = |at| Self::offset(wall, at).length() - self.radius;
            let (before, after) = (gap(from), gap(to));
            let reach = self.skin + step.travel() + velocity.length() * step.dt + step.blur[0];
            if before.min(after) > reach {
                continue;
            }
            let ray = Ray::new(from.to_array(), (way + velocity).to_array());
            let touch = wall.sweep(&ray, self.radius).map(|touch| from + way * touch.k);
            let least = before.min(after).min(gap(from + way));
            let gaps = [before, if touch.is_some() { least.min(0.0) } else { least }];
            let height = (from - rough(wall.plane.point())).dot(face);
            let near = |normal, is_rim| Near { wall: index, normal, velocity, gaps, is_rim };
            // A centre that has got as far as the wall may be on either side of it.
            let is_in_doubt = height.abs() <= step.blur[0]
                || height.abs() <= step.travel() && self.radius < step.travel();
            let is_front = wall.is_one_sided || height >= 0.0;
            for centre in [from, to, from + way].into_iter().chain(touch) {
                let offset = Self::offset(wall, centre);
                if self.radius == 0.0
                    || offset.cross(face).length() <= 1e-9 * offset.length().max(self.radius)
                {
                    let other = self
                        .side_before(wall, step, face)
                        .filter(|_| is_in_doubt && !wall.is_one_sided);
                    all.extend(
                        [if is_front { face } else { -face }]
                            .into_iter()
                            .chain(other)
                            .map(|own| near(own, false)),
                    );
                } else if !self.is_seam(index, centre - offset, centre, walls) {
                    all.push(near(offset.normalize_or_zero(), true));
                }
            }
        }
        all.sort_by(|a, b| a.is_rim.cmp(&b.is_rim).then(a.gaps[1].total_cmp(&b.gaps[1])));
        let mut distinct = Vec::<Near>::new();
        for near in all {
            let is_same = |own: &Near| {
                own.normal.distance(near.normal) < 1e-4 && own.velocity == near.velocity
            };
            if !distinct.iter().any(is_same) {
                distinct.push(near);
            }
        }
        distinct
    }

    /// The face's normal on the side where the centre last was beyond doubt.
    fn side_before(&self, wall: &Wall<f64>, step: &Step, face: DVec3) -> Option<DVec3> {
        let height = |at: usize| {
            (self.seen_from(wall, self.frames()[at].position, at) - rough(wall.plane.point()))
                .dot(face)
        };
        let last =
            (0..step.index - 1).rev().take(3).map(height).find(|own| own.abs() > step.blur[0]);
        let side = last.unwrap_or(-self.gravity.dot(face));
        (side != 0.0).then(|| face * side.signum())
    }

    /// Whether the ball reaches an edge that lies inside the whole surface.
    pub fn touches_a_seam(&self, step: &Step) -> bool {
        let walls = self.walls_round(step.index);
        let heading = step.from + (step.velocities[0] + step.fall) * step.dt;
        walls.iter().any(|index| {
            let wall = self.walls.get(*index);
            let centre = self.seen_from(wall, heading, step.index);
            let offset = Self::offset(wall, centre);
            offset.length() <= self.radius + self.skin
                && self.is_seam(*index, centre - offset, centre, &walls)
        })
    }

    /// The least gap at either end of a step to a wall within this reach, and that wall.
    pub fn nearest_gap(&self, step: &Step, reach: f64) -> Option<(f64, usize)> {
        let (reach, times) =
            (reach + self.radius, [step.index - 1, step.index].map(|at| self.time(at)));
        let gap = |index: usize| {
            let wall = self.walls.get(index);
            let ends = [(step.from, step.index - 1), (step.to, step.index)];
            let [a, b] = ends
                .map(|(at, frame)| Self::offset(wall, self.seen_from(wall, at, frame)).length());
            (a.min(b) <= reach).then_some((a.min(b) - self.radius, index))
        };
        let near = self.walls.near([step.to - reach, step.to + reach], times);
        near.into_iter().filter_map(gap).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Whether a point of a wall's rim lies inside the whole surface.
    fn is_seam(&self, wall: usize, rim: DVec3, centre: DVec3, walls: &[usize]) -> bool {
        let (own, gap) = (self.walls.get(wall), 1e-6 * (self.radius + rim.abs().max_element()));
        let walls = walls.iter().map(|other| self.walls.get(*other));
        own.is_covered(walls, &Vector(rim.into()), &Vector(centre.into()), &gap)
    }
}

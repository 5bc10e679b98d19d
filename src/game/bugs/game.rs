//! Game loops that each have one fault, and are otherwise right, so that the fault alone is what
//! parts them from the true path. Each can also run with its right line in place of the faulty one.

use glam::DVec3;

use crate::{
    math::{Ball, Plane, Ray, Scalar, Side, Vector, Wall, Walls, bounce_off, way_clear},
    scene::Bug,
    solution::level::{Barrier, Level},
};

/// A game gives up on a step after so many bounces.
const MOST_BOUNCES: usize = 64;
/// A ball that a bug has made very fast would have a whole mesh within reach.
const MOST_TRIANGLES: usize = 256;
/// In f64, less than this share of a step or a size is none.
const NOTHING: f64 = 1e-9;

/// The centre's corners, each with its time in steps. The last at a whole time ends that step.
pub type Trail = Vec<(f64, DVec3)>;

/// A wall's place in the list, the share of a move that reaches it, and its normal there.
type Hit<T> = (usize, T, Vector<T>);

/// Its numbers are for one step, whatever the scene's dt.
struct Game<T> {
    /// Whose loop it is.
    bug: Bug,
    is_mended: bool,
    ball: Ball<T>,
    /// The walls within reach, where they are when this step starts.
    barriers: Vec<Barrier<T>>,
    walls: Vec<Wall<T>>,
    trail: Trail,
    /// The steps that are over.
    time: f64,
    /// The share of this step that is over.
    spent: T,
}

pub fn run<T: Scalar + Copy>(bug: Bug, is_mended: bool, mut level: Level<T>) -> Trail {
    let (zero, start, dt) = (T::from_whole(0), level.ball.per_step(), level.ball.dt);
    for barrier in level.barriers.iter_mut().filter(|barrier| barrier.polygon.is_none()) {
        face_the_start(barrier, &start);
        // A loop has no memory of the side that it came from, which only f32 is meant to suffer.
        barrier.is_one_sided |= bug != Bug::PlainF32;
    }
    let (barriers, walls, trail) = Default::default();
    let mut game =
        Game { bug, is_mended, ball: start, barriers, walls, trail, time: 0.0, spent: zero };
    game.ball.gravity = Vector([zero; 3]);
    game.ball.radius = if game.has(Bug::NoRadius) { zero } else { start.radius };
    game.ball.rest_speed = if game.has(Bug::NoRestSpeed) { zero } else { start.rest_speed };
    let gravity = if game.has(Bug::GravityWithoutDt) { start.gravity / dt } else { start.gravity };
    let (all, mut length) = (level.walls(), T::from_whole(1));
    if game.has(Bug::VelocityWithoutDt) {
        length = length / dt;
    }
    game.mark(0.0);
    for step in 0..level.steps {
        if !game.has(Bug::GravityLast) {
            game.ball.velocity += gravity;
        }
        if step == 0 || level.moves() || !level.meshes.is_empty() {
            game.find_walls(&level, &all, length);
        }
        game.step(length);
        if game.has(Bug::GravityLast) {
            game.ball.velocity += gravity;
        }
        game.mark(1.0);
        (game.time, game.spent) = (game.time + 1.0, zero);
        if !DVec3::from(game.ball.position.to_f64()).is_finite() {
            break;
        }
    }
    game.trail.into_iter().take_while(|(_, at)| at.abs().cmplt(DVec3::splat(1e120)).all()).collect()
}

/// Turns a two-sided plane's normal to the side that the ball starts on, or first moves to.
fn face_the_start<T: Scalar + Copy>(barrier: &mut Barrier<T>, ball: &Ball<T>) {
    let plane = barrier.plane;
    let places = [ball.position, ball.position + ball.velocity + ball.gravity];
    let side = places.into_iter().map(|place| plane.side(place)).find(|side| *side != Side::On);
    if side == Some(Side::Back) && !barrier.is_one_sided {
        barrier.plane = Plane::through(*plane.point(), -plane.normal());
    }
}

fn length<T: Scalar>(vector: &Vector<T>) -> T {
    vector.length_squared().root().0
}

impl<T: Scalar + Copy> Game<T> {
    fn mark(&mut self, share: f64) {
        self.trail.push((self.time + share, self.ball.position.to_f64().into()));
    }

    /// Whether this faulty line is in the loop.
    fn has(&self, bug: Bug) -> bool {
        self.bug == bug && !self.is_mended
    }

    fn find_walls(&mut self, level: &Level<T>, all: &Walls<T>, span: T) {
        let (centre, dt) = (DVec3::from(self.ball.position.to_f64()), level.ball.dt);
        let reach = (level.ball.radius + length(&self.ball.velocity) * span).to_f64() * 2.0;
        let times = [self.time, self.time + 1.0].map(|time| time * dt.to_f64());
        let near = if reach.is_finite() {
            all.near([centre - reach, centre + reach], times)
        } else {
            Vec::new()
        };
        let triangles =
            near.into_iter().filter(|wall| *wall >= level.barriers.len()).take(MOST_TRIANGLES);
        let placed = |wall| {
            let mut barrier = level.barrier_at(wall, &T::near(self.time)).into_owned();
            barrier.velocity = barrier.velocity * dt;
            if self.has(Bug::NoRestitution) {
                barrier.surface.restitution = T::from_whole(1);
            }
            barrier
        };
        self.barriers = (0..level.barriers.len()).chain(triangles).map(placed).collect();
        self.walls = self.barriers.iter().map(Barrier::wall).collect();
    }

    /// Moves for so many steps' time, which is 1 unless dt is forgotten.
    fn step(&mut self, span: T) {
        match (self.bug, self.is_mended) {
            (Bug::EndOnly, false) => self.test_the_end(),
            (Bug::FlipOnOverlap, false) => self.flip_on_overlap(),
            (Bug::PushThenReflect, false) => self.push_then_reflect(),
            (Bug::FlipOnOverlap | Bug::PushThenReflect, true) => self.mirror_out(),
            (Bug::SlideOnOneWall, _) => self.slide(),
            (Bug::OneWallAStep, false) => self.sweep(1, span),
            (Bug::VelocityWithoutDt, false) if span != T::from_whole(1) => {
                self.sweep(MOST_BOUNCES, span)
            }
            // These faults are in the ball's numbers or in the order of a step, and not in its sweep.
            (
                Bug::NoRadius
                | Bug::NoRestSpeed
                | Bug::GravityLast
                | Bug::NoRestitution
                | Bug::FirstCorner
                | Bug::GravityWithoutDt
                | Bug::VelocityWithoutDt,
                _,
            ) => self.step_rightly(),
            _ => self.sweep(MOST_BOUNCES, span),
        }
    }

    /// A place, as if a wall had not moved since the step began.
    fn seen_from(&self, wall: usize, place: &Vector<T>) -> Vector<T> {
        place - self.barriers[wall].velocity * self.spent
    }

    /// Where this loop finds that a move of so much time meets a wall.
    fn hit(&self, wall: usize, left: T) -> Option<Hit<T>> {
        let (barrier, mut radius) = (&self.barriers[wall], self.ball.radius);
        let ray = match self.has(Bug::WallNotSwept) {
            true => Ray::new(self.ball.position, self.ball.velocity * left),
            false => Ray::new(
                self.seen_from(wall, &self.ball.position),
                (self.ball.velocity - barrier.velocity) * left,
            ),
        };
        if self.has(Bug::UnscaledRadius) {
            radius = radius * length(barrier.plane.normal());
        }
        // The wall takes its own velocity off again.
        let whole = Ray::new(ray.origin, ray.vector + barrier.velocity);
        let swept =
            || self.walls[wall].sweep(&whole, radius).map(|touch| (wall, touch.k, touch.normal));
        let is_on_rim = |(_, k, _): &Hit<T>| !barrier.faces(&ray.at(k));
        let hit = match self.bug {
            Bug::PlainF32 => self.textbook_hit(wall, &ray).or_else(|| swept().filter(is_on_rim)),
            _ => swept(),
        }?;
        let is_skipped = self.has(Bug::SkipZero) && hit.1.to_f64() <= NOTHING
            || !self.has(Bug::InnerEdge) && self.is_at_a_seam(wall, &ray.at(&hit.1));
        (!is_skipped).then_some(hit)
    }

    /// Whether the nearest point of a wall is on an edge that lies inside the whole surface.
    fn is_at_a_seam(&self, wall: usize, centre: &Vector<T>) -> bool {
        let own = &self.barriers[wall];
        !own.faces(centre) && {
            let rim = own.closest_point(centre);
            let gap = T::near(256.0 * T::EPSILON) * (length(&rim) + self.ball.radius);
            self.walls[wall].is_covered(&self.walls, &rim, centre, &gap)
        }
    }

    fn step_rightly(&mut self) {
        let path = self.ball.path(&self.walls, 1);
        for contact in &path.contacts {
            self.ball.position = contact.point;
            self.mark(contact.k.to_f64());
        }
        (self.ball.position, self.ball.velocity) = (*path.position(), *path.velocity());
    }

    /// A centre's height above a wall, which is negative behind it, and the unit vector out of it.
    fn height(&self, wall: usize, centre: &Vector<T>) -> (T, Vector<T>) {
        let (barrier, centre) = (&self.barriers[wall], &self.seen_from(wall, centre));
        let offset = centre - barrier.closest_point(centre);
        let distance = length(&offset);
        if barrier.faces(centre) && (barrier.is_one_sided || distance == T::from_whole(0)) {
            let normal = barrier.plane.normal() / length(barrier.plane.normal());
            return (offset.dot(&normal), normal);
        }
        (distance, offset / distance)
    }

    /// Each wall that the ball has sunk into, how deep, and the way out. One that is far in front
    /// of the ball is another room's.
    fn overlaps(&self) -> Vec<Hit<T>> {
        let Ball { position, velocity, radius, .. } = self.ball;
        let (least, most) =
            (NOTHING * radius.to_f64(), 2.0 * radius.to_f64() + length(&velocity).to_f64());
        let overlap = |wall| {
            let (height, normal) = self.height(wall, &position);
            let depth = (radius - height).to_f64();
            (depth > least
                && depth <= most
                && !self.is_at_a_seam(wall, &self.seen_from(wall, &position)))
            .then_some((wall, radius - height, normal))
        };
        let mut overlaps: Vec<_> = (0..self.walls.len()).filter_map(overlap).collect();
        // Two tiles that it is over the seam of are one wall.
        overlaps.dedup_by(|a, b| a.2 == b.2);
        overlaps
    }

    /// The whole step, with no look at any wall.
    fn fly(&mut self) {
        (self.ball.position, self.spent) =
            (self.ball.position + self.ball.velocity, T::from_whole(1));
    }

    fn test_the_end(&mut self) {
        let start = self.ball.position;
        self.fly();
        let reach = self.ball.radius.to_f64() + NOTHING * length(&self.ball.velocity).to_f64();
        if (0..self.walls.len())
            .any(|wall| self.height(wall, &self.ball.position).0.to_f64().abs() <= reach)
        {
            self.ball.position = start;
            self.step_rightly();
        }
    }

    fn flip_on_overlap(&mut self) {
        self.fly();
        for (wall, _, normal) in self.overlaps() {
            let Barrier { surface, velocity, .. } = &self.barriers[wall];
            let plane = Plane::through(self.ball.position, normal);
            self.ball.velocity = plane.bounce(self.ball.velocity - velocity, surface) + velocity;
        }
    }

    fn push_then_reflect(&mut self) {
        for (wall, depth, normal) in self.overlaps() {
            self.ball.position += normal * depth;
            self.ball.velocity = bounce_off(&self.ball, vec![(normal, &self.walls[wall])]);
        }
        self.fly();
    }

    /// What went into a wall comes back out, shortened as the velocity is.
    fn mirror_out(&mut self) {
        self.fly();
        for (wall, depth, normal) in self.overlaps() {
            let Barrier { surface, velocity, .. } = &self.barriers[wall];
            if (self.ball.velocity - velocity).dot(&normal) < T::from_whole(0) {
                self.ball.position += normal * ((T::from_whole(1) + surface.restitution) * depth);
                self.ball.velocity = bounce_off(&self.ball, vec![(normal, &self.walls[wall])]);
            }
        }
    }

    /// In a crease, it leaves the deeper wall alone, or if it is mended, all of them at once.
    fn slide(&mut self) {
        let is_one_wall =
            self.ball.path(&self.walls, 1).contacts.iter().all(|contact| contact.walls.len() == 1);
        if is_one_wall && self.overlaps().is_empty() {
            return self.step_rightly();
        }
        self.fly();
        let deepest = self.overlaps().into_iter().reduce(|a, b| if b.1 > a.1 { b } else { a });
        let (mut sunk, start) = (Vec::from_iter(deepest), self.ball.position);
        let leave = |sunk: &[(usize, T, Vector<T>)]| {
            let way = way_clear(sunk.iter().map(|(_, depth, normal)| (normal, *depth)));
            way.map_or(start, |way| start + way)
        };
        self.ball.position = leave(&sunk);
        if self.is_mended {
            // The way out of that wall may lead into one that the ball was clear of.
            let (way, first) = (self.ball.position - start, deepest.map(|(wall, ..)| wall));
            let others = self.overlaps().into_iter().filter(|(wall, ..)| Some(*wall) != first);
            sunk.extend(others.map(|(wall, depth, n)| (wall, depth + way.dot(&n), n)));
            self.ball.position = leave(&sunk);
        }
        let walls = sunk.into_iter().map(|(wall, _, normal)| (normal, &self.walls[wall]));
        self.ball.velocity = bounce_off(&self.ball, walls.collect());
    }

    /// The textbook's k, with the side read from a sign. Unless it is mended, it allows nothing for rounding.
    fn textbook_hit(&self, wall: usize, ray: &Ray<T>) -> Option<Hit<T>> {
        let (barrier, zero) = (&self.barriers[wall], T::from_whole(0));
        let (offset, normal) = (ray.origin - barrier.plane.point(), *barrier.plane.normal());
        let slack = T::near(if self.is_mended { 32.0 * T::EPSILON } else { 0.0 });
        let is_behind = offset.dot(&normal)
            < -slack * (length(&ray.origin) + length(&offset)) * length(&normal);
        let normal = if is_behind { -normal } else { normal };
        let closing = -ray.vector.dot(&normal);
        let k = (offset.dot(&normal) - self.ball.radius * length(&normal)) / closing;
        let k = if k < zero { zero } else { k };
        let is_solid = !(is_behind && barrier.is_one_sided);
        // What a bounce leaves of v·n is rounding, which any real loop has to ignore.
        let is_closing =
            closing.to_f64() > 8.0 * T::EPSILON * (length(&ray.vector) * length(&normal)).to_f64();
        (is_solid && is_closing && k <= T::from_whole(1) && barrier.faces(&ray.at(&k)))
            .then_some((wall, k, normal))
    }

    /// Moves to the earliest hit and bounces, so many times at most, and then moves on unchecked.
    fn sweep(&mut self, most: usize, span: T) {
        let (mut left, one) = (span, T::from_whole(1));
        for _ in 0..most {
            let hits = (0..self.walls.len()).filter_map(|wall| self.hit(wall, left));
            let first = hits.reduce(|a, b| if b.1 < a.1 || self.has(Bug::LastHit) { b } else { a });
            let Some((first, k, normal)) = first else { break };
            let taken = left * k;
            self.ball.position += self.ball.velocity * taken;
            left = if self.has(Bug::LeftFromOne) { one - taken } else { left * (one - k) };
            self.spent =
                Some(self.spent + taken / span).filter(|spent| *spent < one).unwrap_or(one);
            self.mark(self.spent.to_f64());
            let is_at_a_corner =
                !self.barriers[first].faces(&self.seen_from(first, &self.ball.position));
            self.ball.velocity = self.bounce(first, normal, most > 1, is_at_a_corner);
            if self.has(Bug::DropTheRest) {
                return;
            } else if self.has(Bug::FlipOneAxis) && is_at_a_corner {
                break;
            }
        }
        self.ball.position += self.ball.velocity * left;
    }

    /// v′ at a wall, and perhaps at all the others that the ball touches there.
    fn bounce(
        &self,
        first: usize,
        normal: Vector<T>,
        minds_others: bool,
        is_at_a_corner: bool,
    ) -> Vector<T> {
        let (Ball { position, velocity, radius, .. }, zero) = (self.ball, T::from_whole(0));
        let Barrier { surface, velocity: own, .. } = &self.barriers[first];
        if self.has(Bug::ScaleAllOfV) && surface.restitution != T::from_whole(1) {
            return Plane::through(position, normal).reflect(velocity - own) * surface.restitution
                + own;
        } else if self.has(Bug::WallAddsNoSpeed) && !own.is_zero() {
            return bounce_off(
                &self.ball,
                vec![(normal, &self.walls[first].clone().moving([zero; 3]))],
            );
        } else if self.has(Bug::FlipOneAxis) && is_at_a_corner {
            let axis = Vector(
                [0, 1, 2]
                    .map(|axis| if axis == normal.dominant_axis() { normal[axis] } else { zero }),
            );
            return Plane::through(position, axis).bounce(velocity - own, surface) + own;
        }
        let slack = 32.0 * T::EPSILON * (length(&position) + length(&velocity)).to_f64();
        let others = (0..self.walls.len()).filter(|wall| minds_others && *wall != first);
        let touched = others.filter_map(|wall| {
            let (height, normal) = self.height(wall, &position);
            ((height - radius).to_f64().abs() <= slack).then_some((wall, normal))
        });
        let walls =
            touched.chain([(first, normal)]).map(|(wall, normal)| (normal, &self.walls[wall]));
        bounce_off(&self.ball, walls.collect())
    }
}

//! Game loops that each have one fault, and are otherwise right, so that the fault alone is what
//! parts them from the true path.

use glam::DVec3;

use crate::{
    math::{Ball, Plane, Ray, Scalar, Side, Vector, Wall, bounce_off},
    scene::Bug,
    solution::level::{Barrier, Level},
};

/// A game gives up on a step after so many bounces.
const MOST_BOUNCES: usize = 64;
/// In f64, less than this share of a step or a size is none.
const NOTHING: f64 = 1e-9;

/// The centre's corners, each with its time in steps. The last at a whole time ends that step.
pub type Trail = Vec<(f64, DVec3)>;

/// A wall's place in the list, the share of a move that reaches it, and its normal there.
type Hit<T> = (usize, T, Vector<T>);

struct Game<T> {
    bug: Bug,
    ball: Ball<T>,
    barriers: Vec<Barrier<T>>,
    walls: Vec<Wall<T>>,
    trail: Trail,
    /// The steps that are over.
    time: f64,
}

pub fn run<T: Scalar + Copy>(bug: Bug, mut level: Level<T>) -> Trail {
    let (zero, start) = (T::from_whole(0), level.ball);
    for barrier in level.barriers.iter_mut().filter(|barrier| barrier.polygon.is_none()) {
        face_the_start(barrier, &start);
        // A loop has no memory of the side that it came from, which only f32 is meant to suffer.
        barrier.is_one_sided |= bug != Bug::PlainF32;
    }
    for barrier in level.barriers.iter_mut().filter(|_| bug == Bug::NoRestitution) {
        barrier.surface.restitution = T::from_whole(1);
    }
    let mut game = Game {
        bug,
        ball: start,
        walls: level.barriers.iter().map(Barrier::wall).collect(),
        barriers: level.barriers,
        trail: Vec::new(),
        time: 0.0,
    };
    game.ball.gravity = Vector([zero; 3]);
    match bug {
        Bug::NoRadius => game.ball.radius = zero,
        Bug::NoRestSpeed => game.ball.rest_speed = zero,
        _ => {}
    }
    game.mark(0.0);
    for _ in 0..level.steps {
        let [before, after] = if bug == Bug::GravityLast {
            [Vector([zero; 3]), start.gravity]
        } else {
            [start.gravity, Vector([zero; 3])]
        };
        game.ball.velocity += before;
        game.step();
        game.ball.velocity += after;
        game.mark(1.0);
        game.time += 1.0;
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

    fn step(&mut self) {
        let radius = self.ball.radius;
        let swept = |game: &Self, wall: usize, ray: &Ray<T>, radius| {
            game.walls[wall].sweep(ray, radius).map(|touch| (wall, touch.k, touch.normal))
        };
        match self.bug {
            Bug::EndOnly => self.test_the_end(),
            Bug::FlipOnOverlap => self.flip_on_overlap(),
            Bug::SlideOnOneWall => self.slide_on_the_deepest(),
            Bug::ScaleAllOfV => {
                self.sweep(MOST_BOUNCES, |game, wall, ray| swept(game, wall, ray, radius))
            }
            Bug::OneWallAStep | Bug::DropTheRest => {
                self.sweep(1, |game, wall, ray| swept(game, wall, ray, radius))
            }
            Bug::SkipZero => self.sweep(MOST_BOUNCES, |game, wall, ray| {
                swept(game, wall, ray, radius).filter(|(_, k, _)| k.to_f64() > NOTHING)
            }),
            Bug::UnscaledRadius => self.sweep(MOST_BOUNCES, |game, wall, ray| {
                swept(game, wall, ray, radius * length(game.barriers[wall].plane.normal()))
            }),
            Bug::PlainF32 => self.sweep(MOST_BOUNCES, |game, wall, ray| {
                let on_rim = || {
                    swept(game, wall, ray, radius)
                        .filter(|(_, k, _)| !game.barriers[wall].faces(&ray.at(k)))
                };
                game.unguarded_hit(wall, ray).or_else(on_rim)
            }),
            Bug::NoRadius
            | Bug::NoRestSpeed
            | Bug::GravityLast
            | Bug::NoRestitution
            | Bug::FirstCorner => self.step_rightly(),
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
        let barrier = &self.barriers[wall];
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
            (depth > least && depth <= most).then_some((wall, radius - height, normal))
        };
        (0..self.walls.len()).filter_map(overlap).collect()
    }

    fn test_the_end(&mut self) {
        let end = self.ball.position + self.ball.velocity;
        let is_seen = |wall| {
            let height = self.height(wall, &end).0.to_f64();
            height.abs()
                <= self.ball.radius.to_f64() + NOTHING * length(&self.ball.velocity).to_f64()
        };
        match (0..self.walls.len()).any(is_seen) {
            true => self.step_rightly(),
            false => self.ball.position = end,
        }
    }

    fn flip_on_overlap(&mut self) {
        self.ball.position += self.ball.velocity;
        for (wall, _, normal) in self.overlaps() {
            let plane = Plane::through(self.ball.position, normal);
            self.ball.velocity = plane.bounce(self.ball.velocity, &self.barriers[wall].surface);
        }
    }

    fn slide_on_the_deepest(&mut self) {
        let (before, was_sunk) = (self.ball.position, !self.overlaps().is_empty());
        let is_one_wall =
            self.ball.path(&self.walls, 1).contacts.iter().all(|contact| contact.walls.len() == 1);
        if is_one_wall && !was_sunk {
            return self.step_rightly();
        }
        self.ball.position = before + self.ball.velocity;
        let deepest = self.overlaps().into_iter().reduce(|a, b| if b.1 > a.1 { b } else { a });
        if let Some((wall, depth, normal)) = deepest {
            self.ball.position += normal * depth;
            self.ball.velocity = bounce_off(&self.ball, vec![(normal, &self.walls[wall])]);
        }
    }

    /// The textbook's k, with the side read from a sign and nothing allowed for rounding.
    fn unguarded_hit(&self, wall: usize, ray: &Ray<T>) -> Option<Hit<T>> {
        let (barrier, zero) = (&self.barriers[wall], T::from_whole(0));
        let (offset, normal) = (ray.origin - barrier.plane.point(), *barrier.plane.normal());
        let is_behind = offset.dot(&normal) < zero;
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
    fn sweep(&mut self, most: usize, hit: impl Fn(&Self, usize, &Ray<T>) -> Option<Hit<T>>) {
        let mut left = T::from_whole(1);
        for _ in 0..most {
            let ray = Ray::new(self.ball.position, self.ball.velocity * left);
            let hits = (0..self.walls.len()).filter_map(|wall| hit(self, wall, &ray));
            let Some((first, k, normal)) = hits.reduce(|a, b| if b.1 < a.1 { b } else { a }) else {
                break;
            };
            (self.ball.position, left) = (ray.at(&k), left * (T::from_whole(1) - k));
            self.mark(1.0 - left.to_f64());
            if self.bug == Bug::ScaleAllOfV
                && self.barriers[first].surface.restitution != T::from_whole(1)
            {
                let reflected =
                    Plane::through(self.ball.position, normal).reflect(self.ball.velocity);
                self.ball.velocity = reflected * self.barriers[first].surface.restitution;
                continue;
            }
            let slack = 32.0
                * T::EPSILON
                * (length(&self.ball.position) + length(&self.ball.velocity)).to_f64();
            let touched = (0..self.walls.len())
                .filter(|wall| most > 1 && *wall != first)
                .filter_map(|wall| {
                    let (height, normal) = self.height(wall, &self.ball.position);
                    ((height - self.ball.radius).to_f64().abs() <= slack).then_some((wall, normal))
                });
            let walls =
                touched.chain([(first, normal)]).map(|(wall, normal)| (normal, &self.walls[wall]));
            self.ball.velocity = bounce_off(&self.ball, walls.collect());
            if self.bug == Bug::DropTheRest {
                return;
            }
        }
        self.ball.position += self.ball.velocity * left;
    }
}

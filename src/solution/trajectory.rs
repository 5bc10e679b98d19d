//! The ball's path among all of a scene's walls, hidden ones too.

use std::borrow::Cow;

use glam::DVec3;

use super::{
    SolvedPlane,
    describe::{counted, short},
    level::{Barrier, Level},
    notes::{Note, note},
};
use crate::{
    math::{
        Ball, Contact, MOST_CONTACTS, Path, PathStatus, Real, Scalar, Side, Vector, in_lowest_terms,
    },
    notation::{Name, print},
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

    fn depth_at_start(&self) -> Option<(f64, usize)> {
        let (Ball { position, radius, .. }, walls) = (&self.level.ball, self.level.walls());
        let (centre, size) = (DVec3::from(position.to_f64()), radius.to_f64());
        let depth = |index: usize| {
            let wall = walls.get(index);
            let gap = DVec3::from((position - wall.closest_point(position)).to_f64()).length();
            let is_solid = !wall.is_one_sided || wall.plane.side(position) != Side::Back;
            (is_solid && size - gap > 1e-5 * size).then_some((size - gap, index))
        };
        let near = if size > 0.0 {
            walls.near([centre - size, centre + size], [0.0; 2])
        } else {
            Vec::new()
        };
        near.into_iter().take(MOST_CONTACTS).filter_map(depth).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn passage_from_behind(&self) -> Option<(usize, usize)> {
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

    /// If it starts inside the box that holds its bounded walls and ends outside, the step in which
    /// it last leaves. More whole planes than a floor and a ceiling may be a room of their own.
    fn escape(&self) -> Option<usize> {
        let barriers = &self.level.barriers;
        let polygons: Vec<_> = barriers.iter().filter_map(|wall| wall.polygon.as_ref()).collect();
        let corners = polygons.iter().flat_map(|polygon| polygon.vertices());
        let (low, high) = corners
            .map(|corner| DVec3::from(corner.to_f64()))
            .fold((DVec3::INFINITY, DVec3::NEG_INFINITY), |(low, high), corner| {
                (low.min(corner), high.max(corner))
            });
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

    /// Whether the path is exact to the end of this step.
    pub fn is_exact_at(&self, step: usize) -> bool {
        !self.has_rounded_input && self.path.rounded_from.is_none_or(|first| step < first)
    }

    pub fn steps(&self) -> usize {
        self.path.positions.len() - 1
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
        let (rolls, bounces): (Vec<&[_]>, Vec<_>) =
            stretches.into_iter().partition(|own| own.len() > 2);
        let rolled: usize = rolls.iter().map(|own| own[own.len() - 1].step - own[0].step + 1).sum();
        let touches: usize = bounces.iter().map(|own| own.len()).sum();
        let contacts = match (touches, rolled) {
            (0, 0) => "touches nothing".into(),
            (_, 0) => format!("has {}", counted(touches, "contact")),
            (0, _) => format!("rolls or rests for {}", counted(rolled, "step")),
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

//! The ball's path among all of a scene's planes, hidden ones too.

use glam::DVec3;

use super::{
    SolvedPlane,
    describe::short,
    level::{Barrier, Level},
    notes::{Note, note},
};
use crate::{
    math::{Contact, MOST_CONTACTS, Path, PathStatus, Real, Scalar, Vector, in_lowest_terms},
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
}

impl<T: Scalar> Trajectory<T> {
    /// `solved` gives each plane that exists. `None` without a ray.
    pub fn of(
        scene: &Scene,
        solved: impl Fn(ObjectOf<PlaneInput>) -> Option<SolvedPlane<T>>,
    ) -> Option<Self> {
        let level = Level::of(scene, solved)?;
        let RayInput { origin, vector: v, restitution, friction, ball } = &scene.ray()?.input;
        let of_walls = scene.planes().flat_map(|plane| {
            plane
                .input
                .entries()
                .chain(&plane.object.wall.restitution)
                .chain(&plane.object.wall.friction)
        });
        let of_ball =
            origin.0.iter().chain(&v.0).chain([restitution, friction]).chain(ball.entries());
        let has_rounded_input = of_walls.chain(of_ball).any(|entry| entry.measured().is_rounded());
        let path = level.ball.path(&level.walls(), level.steps);
        let trajectory = Self { path, level, has_rounded_input, from_behind: None, gets_out: None };
        Some(Self {
            from_behind: trajectory.passage_from_behind(),
            gets_out: trajectory.escape(),
            ..trajectory
        })
    }

    fn passage_from_behind(&self) -> Option<(usize, usize)> {
        let timeline = self.timeline();
        let passage = |(wall, barrier): (usize, &Barrier<T>)| {
            let (normal, point) = (barrier.plane.normal(), barrier.plane.point());
            let [normal, point] = [normal, point].map(|vector| DVec3::from(vector.to_f64()));
            let normal = normal.try_normalize()?;
            timeline.windows(2).find_map(|leg| {
                let [from, to] = [leg[0].1, leg[1].1].map(DVec3::from);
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

    pub fn names(&self, contact: &Contact<T>) -> Vec<&str> {
        contact.walls.iter().map(|wall| self.level.barriers[*wall].name.as_str()).collect()
    }

    /// A ball that rolls touches in every step, and only a change of wall or a real bounce is news.
    pub fn fresh_contacts(&self) -> Vec<&Contact<T>> {
        let mut contacts: Vec<_> = self.path.contacts.iter().collect();
        contacts.dedup_by(|next, last| next.k == T::from_whole(0) && next.walls == last.walls);
        contacts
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
        let is_a_pen = polygons.len() >= 4 && barriers.len() - polygons.len() <= 2;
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
            contact.walls.iter().all(|wall| self.level.barriers[*wall].surface.restitution != zero)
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

    pub fn notes(&self) -> Vec<Note> {
        let together =
            self.path.contacts.iter().find(|contact| contact.walls.len() > 1).map(|contact| {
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
        [stopped, passed, out, restless, together, rounded].into_iter().flatten().collect()
    }

    pub fn sentence(&self) -> String {
        let plural = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let contacts = match self.path.contacts.len() {
            0 => "touches nothing".into(),
            count => format!("has {}", plural(count, "contact")),
        };
        let rest = match self.from_behind {
            Some((_, wall)) => {
                format!(", and passes through {} from behind", self.level.barriers[wall].name)
            }
            None if self.gets_out.is_some() => ", and gets out past the walls".into(),
            None if self.path.velocity().is_zero() => ", and ends at rest".into(),
            None => String::new(),
        };
        format!("In {} the ball {contacts}{rest}.", plural(self.steps(), "step"))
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

    /// For each wall that pushes, its point that the ball touches, and its normal there.
    pub fn touches(&self, contact: &Contact<Real>) -> Vec<(Vector<Real>, Vector<Real>)> {
        let touch = |wall: &usize| {
            let barrier =
                self.level.barriers[*wall].part_at(&contact.point, &self.level.ball.radius);
            let (closest, normal) = (barrier.closest_point(&contact.point), barrier.plane.normal());
            let offset = &contact.point - &closest;
            if !barrier.faces(&contact.point) && !self.level.ball.radius.is_zero() {
                return (closest, offset);
            }
            let side = if self.level.ball.radius.is_zero() {
                &contact.velocity - &contact.incoming
            } else {
                offset
            };
            let is_behind = !barrier.is_one_sided && side.dot(normal).is_negative();
            (closest, in_lowest_terms(&if is_behind { -normal } else { normal.clone() }))
        };
        contact.walls.iter().map(touch).collect()
    }

    /// What the normal of a contact's first, second or later wall is called, in text and in LaTeX.
    pub fn normal_name(&self, contact: &Contact<Real>, order: usize) -> (String, String) {
        match contact.walls.len() {
            1 => ("n".into(), r"\mathbf{n}".into()),
            _ => (
                Name::known("n").numbered(order + 1).to_string(),
                format!(r"\mathbf{{n}}_{{{}}}", order + 1),
            ),
        }
    }
}

/// In steps from the start.
pub fn time_of<T: Scalar>(contact: &Contact<T>) -> f64 {
    (contact.step - 1) as f64 + contact.k.to_f64()
}

//! What turns the ray into a ball, and a plane into a wall.

use super::{Kind, Object, RayInput, Refusal, Scene, floats::position};
use crate::{
    math::Real,
    notation::{Entry, VectorEntry},
    value::Value,
};

pub const MAX_STEPS: usize = 1000;

/// The part of the ray that only its path uses.
#[derive(Clone, Debug, PartialEq)]
pub struct BallInput {
    pub radius: Entry,
    pub gravity: VectorEntry,
    pub steps: Entry,
    pub rest_speed: Entry,
    /// The seconds in a step. With it, every velocity and gravity are per second.
    pub dt: Option<Entry>,
}

/// How a plane, a body or a mesh meets the ball.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WallInput {
    pub one_sided: bool,
    /// Whether it ends at its polygon. Only a plane with vertices can.
    pub bounded: bool,
    /// `None` for the ray's.
    pub restitution: Option<Entry>,
    pub friction: Option<Entry>,
    pub velocity: Option<VectorEntry>,
}

impl Default for BallInput {
    fn default() -> Self {
        Self {
            radius: Entry::whole(0),
            gravity: VectorEntry::whole([0; 3]),
            steps: Entry::whole(1),
            rest_speed: Entry::whole(0),
            dt: None,
        }
    }
}

impl BallInput {
    pub fn steps(&self) -> usize {
        self.steps.value().to_f64() as usize
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let sizes = [("radius", &self.radius), ("rest_speed", &self.rest_speed)];
        if let Some((name, _)) = sizes.iter().find(|(_, entry)| entry.value().is_negative()) {
            return Err(Refusal::Negative(name));
        }
        if self.dt.as_ref().is_some_and(|dt| *dt.value() <= 0.into()) {
            return Err(Refusal::Impossible("dt must be greater than 0"));
        }
        let steps = self.steps();
        match (1..=MAX_STEPS).contains(&steps) && *self.steps.value() == (steps as i64).into() {
            true => Ok(()),
            false => Err(Refusal::Steps),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.gravity.0.iter().chain([&self.radius, &self.rest_speed]).chain(&self.dt)
    }

    /// How many times their length v and g are drawn. A second's worth would leave the room, and
    /// one step's gravity is too small to see or to take hold of.
    pub fn arrow_scales(&self) -> [f64; 2] {
        if self.dt.is_some() { [0.2, 0.1] } else { [1.0, 20.0] }
    }
}

impl WallInput {
    pub fn validate(&self) -> Result<(), Refusal> {
        check_shares(self.restitution.as_ref(), self.friction.as_ref())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.velocity.iter().flat_map(|own| &own.0).chain(&self.restitution).chain(&self.friction)
    }
}

impl RayInput {
    /// Whether the ball never leaves z = 0.
    pub fn is_flat(&self) -> bool {
        [&self.origin, &self.vector, &self.ball.gravity].iter().all(|own| own[2].value().is_zero())
    }

    /// Whether there is no dt, and its numbers are too large to be for one step.
    pub fn looks_per_second(&self) -> bool {
        let [speed, gravity] =
            [&self.vector, &self.ball.gravity].map(|own| position(&own.value()).length());
        let radius = self.ball.radius.value().to_f64();
        let is_fast = radius > 0.0 && speed > 10.0 * radius && self.ball.steps() >= 60;
        self.ball.dt.is_none() && (gravity >= 4.0 || is_fast)
    }
}

impl Object {
    /// Whether it is a body or a mesh that stops this ball. A segment does so only in a flat game.
    fn stops(&self, ray: &RayInput) -> bool {
        match self.value() {
            Value::Solid(_) | Value::Polygon(_) | Value::Attached(Kind::Mesh) => true,
            Value::Segment(_) => ray.is_flat() && self.value().is_in_z_0(),
            _ => false,
        }
    }
}

pub(super) fn check_shares(
    restitution: Option<&Entry>,
    friction: Option<&Entry>,
) -> Result<(), Refusal> {
    let is_outside = |entry: &Entry| !(Real::from(0)..=1.into()).contains(entry.value());
    let shares = [("restitution", restitution), ("friction", friction)];
    let outside = shares.into_iter().find(|(_, entry)| entry.is_some_and(is_outside));
    outside.map_or(Ok(()), |(name, _)| Err(Refusal::OutsideUnitRange(name)))
}

impl Scene {
    /// Whether any setting of a ball or a wall is in use, so that the path is what the scene is about.
    pub fn has_ball(&self) -> bool {
        self.ray().is_some_and(|ray| *ray.input.ball != BallInput::default())
            || self.planes().any(|plane| plane.wall != WallInput::default())
            || self.obstacles().next().is_some()
            || self.count(Kind::Trace) > 0
    }

    /// The walls that are no planes. Without a ray there are none.
    pub fn obstacles(&self) -> impl Iterator<Item = &Object> {
        let ray = self.ray();
        self.objects.iter().filter(move |own| ray.is_some_and(|ray| own.stops(ray.input)))
    }

    pub fn is_obstacle(&self, object: &Object) -> bool {
        self.ray().is_some_and(|ray| object.stops(ray.input))
    }

    /// Whether the ball stays in z = 0, and all that it meets is drawn there or stands upright on it.
    pub fn is_flat_game(&self) -> bool {
        let is_flat = |object: &Object| match object.value() {
            Value::Plane(plane) => plane.normal()[2].is_zero() && object.shape.polygon().is_none(),
            Value::Solid(_) | Value::Attached(Kind::Mesh) | Value::Sphere(_) => false,
            other => other.is_in_z_0(),
        };
        let is_logged_flat = self.log().is_none_or(|log| log.is_flat);
        self.ray().is_some_and(|ray| ray.input.is_flat())
            && self.has_ball()
            && is_logged_flat
            && self.objects.iter().all(is_flat)
    }
}

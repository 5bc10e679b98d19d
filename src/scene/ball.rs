//! What turns the ray into a ball, and a plane into a wall.

use super::{Refusal, Scene};
use crate::{
    math::Real,
    notation::{Entry, VectorEntry},
};

pub const MAX_STEPS: usize = 1000;

/// The part of the ray that only its path uses.
#[derive(Clone, Debug, PartialEq)]
pub struct BallInput {
    pub radius: Entry,
    pub gravity: VectorEntry,
    pub steps: Entry,
    pub rest_speed: Entry,
}

/// How a plane meets the ball.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WallInput {
    pub one_sided: bool,
    /// Whether it ends at its polygon. Only a plane with vertices can.
    pub bounded: bool,
    /// `None` for the ray's.
    pub restitution: Option<Entry>,
    pub friction: Option<Entry>,
}

impl Default for BallInput {
    fn default() -> Self {
        Self {
            radius: Entry::whole(0),
            gravity: VectorEntry::whole([0; 3]),
            steps: Entry::whole(1),
            rest_speed: Entry::whole(0),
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
        let steps = self.steps();
        match (1..=MAX_STEPS).contains(&steps) && *self.steps.value() == (steps as i64).into() {
            true => Ok(()),
            false => Err(Refusal::Steps),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.gravity.0.iter().chain([&self.radius, &self.rest_speed])
    }
}

impl WallInput {
    pub fn validate(&self) -> Result<(), Refusal> {
        check_shares(self.restitution.as_ref(), self.friction.as_ref())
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
        self.ray().into_iter().any(|ray| *ray.input.ball != BallInput::default())
            || self.planes().any(|plane| plane.wall != WallInput::default())
    }
}

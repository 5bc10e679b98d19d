//! Exact arithmetic is slow, so floats first rule out the walls that a move keeps well away from.

use glam::DVec3;

use super::Ball;
use crate::math::{Bounds, Plane, Scalar, Side};

/// Of the sizes involved. Rounding moves a distance by about a millionth of this.
const MARGIN: f64 = 1e-9;
/// Near the bottom of its range, an f64 has too few digits to go by.
const TINY: f64 = 1e-100;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct RoughPlane {
    point: DVec3,
    unit_normal: DVec3,
}

/// The ball's next whole step.
pub(super) struct RoughMove {
    start: DVec3,
    end: DVec3,
    radius: f64,
}

impl RoughPlane {
    /// `None` for floats, which gain nothing by it, and for a normal that f64 cannot hold.
    pub fn of<T: Scalar>(plane: &Plane<T>) -> Option<Self> {
        let normal = (T::EPSILON == 0.0).then(|| DVec3::from(plane.normal().to_f64()))?;
        let size = Some(normal.abs().max_element()).filter(|size| *size > TINY)?;
        let unit_normal = (normal / size).try_normalize()?;
        Some(Self { point: plane.point().to_f64().into(), unit_normal })
    }

    /// Whether the whole move is certainly on this side, and more than a radius away.
    pub fn is_distant(&self, ball: &RoughMove, side: Side) -> bool {
        let size = ball.start.length() + ball.end.length() + self.point.length() + ball.radius;
        let outwards = match side {
            Side::Front => self.unit_normal,
            Side::Back => -self.unit_normal,
            Side::On => return false,
        };
        // An overflow gives infinity or NaN here, and no height exceeds those.
        let clearance = ball.radius + MARGIN * size + TINY;
        [ball.start, ball.end].iter().all(|at| (at - self.point).dot(outwards) > clearance)
    }
}

impl RoughMove {
    pub fn of<T: Scalar>(ball: &Ball<T>) -> Self {
        let start = DVec3::from(ball.position.to_f64());
        let end = start + DVec3::from(ball.velocity.to_f64());
        Self { start, end, radius: ball.radius.to_f64().abs() }
    }

    /// The box that holds all of it, with so much to spare.
    pub fn bounds(&self, spare: f64) -> Bounds {
        let size = self.start.abs().max(self.end.abs()).max_element() + self.radius;
        let reach = self.radius + spare + MARGIN * size + TINY;
        let bounds = [self.start.min(self.end) - reach, self.start.max(self.end) + reach];
        if bounds.iter().all(|at| at.is_finite()) { bounds } else { [DVec3::MIN, DVec3::MAX] }
    }
}

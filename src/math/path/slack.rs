//! How far floats may have strayed. For rationals, all of it is zero.

use crate::math::{Scalar, Vector};

/// The roundings that one step may pile up.
const ROUNDINGS: f64 = 32.0;

#[derive(Clone, Copy)]
pub(super) struct Slack {
    gap: f64,
    speed: f64,
    /// The greatest blur of any polygon.
    polygons: f64,
}

/// How far rounding may have moved whatever is worked out from this vector.
pub(super) fn blur<T: Scalar>(vector: &Vector<T>) -> f64 {
    match T::EPSILON {
        0.0 => 0.0,
        _ => vector.to_f64().into_iter().map(f64::abs).fold(0.0, f64::max) * ROUNDINGS * T::EPSILON,
    }
}

impl Slack {
    /// For a step that starts here, at this velocity.
    pub fn around<T: Scalar>(position: &Vector<T>, velocity: &Vector<T>) -> Self {
        Self { gap: blur(position) + blur(velocity), speed: blur(velocity), polygons: 0.0 }
    }

    pub fn among(self, polygons: f64) -> Self {
        Self { polygons, ..self }
    }

    /// Among walls that have moved for so many steps, at up to this speed.
    pub fn moving<T: Scalar>(self, speed: f64, steps: f64) -> Self {
        let blur = speed * ROUNDINGS * T::EPSILON;
        Self { gap: self.gap + blur * steps, speed: self.speed + blur, ..self }
    }

    pub fn times(self, factor: f64) -> Self {
        Self { gap: self.gap * factor, speed: self.speed * factor, ..self }
    }

    /// How near a polygon a centre counts as touching it. It is the same for all polygons, so that
    /// neighbours agree, and three shares of it keep a point in a sealed surface:
    ///
    /// - Within 1/16 of a plane, rounding hides the side. A step's unnoticed sinking is less too.
    /// - Within 1/8 of a polygon, the centre is moved out.
    /// - It is moved to 1/4, so its side of every neighbour is plain from the numbers alone.
    pub fn skin<T: Scalar>(self) -> T {
        T::near(self.gap + self.polygons + 15.0 * self.speed)
    }

    /// The distance that rounding hides between the centre and something with this blur of its own.
    pub fn gap_beside<T: Scalar>(self, blur: f64) -> T {
        T::near(self.gap + blur)
    }

    /// `slack · √square`.
    pub fn times_root<T: Scalar>(slack: T, square: &T) -> T {
        if T::EPSILON == 0.0 { slack } else { slack * square.clone().root().0 }
    }

    /// Whether −v·n is positive by more than rounding.
    pub fn is_closing<T: Scalar>(self, closing: &T, normal_squared: &T) -> bool {
        *closing > Self::times_root(T::near(self.speed), normal_squared)
    }

    /// Whether a velocity points into a wall with this normal.
    pub fn is_against<T: Scalar>(self, velocity: &Vector<T>, normal: &Vector<T>) -> bool {
        let closing = -velocity.dot(normal);
        closing > T::from_whole(0) && self.is_closing(&closing, &normal.length_squared())
    }

    /// Whether a velocity is no more than this speed, give or take rounding.
    pub fn is_within<T: Scalar>(self, velocity: &Vector<T>, speed: T) -> bool {
        let speed = speed + T::near(self.speed);
        velocity.length_squared() <= speed.clone() * speed
    }
}

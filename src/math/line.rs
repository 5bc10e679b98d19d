//! A straight line, endless both ways.

use super::{Scalar, Vector};

/// The points P + t·d for every t, with a direction d of any non-zero length.
///
/// ```
/// use planelab::math::{Line, Vector};
///
/// let line = Line::through(Vector::exact([1, 0, 0]), Vector::exact([1, 2, 0]))?;
/// assert_eq!(line.closest_point(Vector::exact([4, 6, 1])), Vector::exact([1, 6, 0]));
/// # Ok::<(), planelab::math::LineError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line<T> {
    point: Vector<T>,
    direction: Vector<T>,
}

/// Why some numbers do not define a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The direction is (0, 0, 0).
    #[error("the direction is zero, so there is only a point and no line")]
    ZeroDirection,
    /// The two points are one.
    #[error("the two points are the same, so endless lines pass through them")]
    SamePoints,
}

impl<T: Scalar> Line<T> {
    /// The line P + t·d.
    pub fn from_point_direction(
        point: impl Into<Vector<T>>,
        direction: impl Into<Vector<T>>,
    ) -> Result<Self, LineError> {
        let line = Self::along(point.into(), direction.into());
        if line.direction.is_zero() { Err(LineError::ZeroDirection) } else { Ok(line) }
    }

    /// The line with P = A and d = B − A.
    pub fn through(a: impl Into<Vector<T>>, b: impl Into<Vector<T>>) -> Result<Self, LineError> {
        let a = a.into();
        Self::from_point_direction(&a, b.into() - &a).map_err(|_| LineError::SamePoints)
    }

    /// For a direction that is known not to be zero.
    pub(crate) fn along(point: Vector<T>, direction: Vector<T>) -> Self {
        Self { point, direction }
    }

    /// P.
    pub fn point(&self) -> &Vector<T> {
        &self.point
    }

    /// d, at the length it was given.
    pub fn direction(&self) -> &Vector<T> {
        &self.direction
    }

    /// P + t·d.
    pub fn at(&self, t: &T) -> Vector<T> {
        &self.point + self.direction.scaled(t)
    }

    /// The foot of the perpendicular from a point.
    pub fn closest_point(&self, point: impl Into<Vector<T>>) -> Vector<T> {
        self.at(&self.parameter_of(&point.into()))
    }

    /// The t of that foot.
    pub(crate) fn parameter_of(&self, point: &Vector<T>) -> T {
        (point - &self.point).dot(&self.direction) / self.direction.length_squared()
    }

    /// The parameters, on this line and the other, of their nearest points. They are not parallel.
    pub(crate) fn nearest_parameters(&self, other: &Self) -> [T; 2] {
        let (across, gap) = (self.direction.cross(&other.direction), &other.point - &self.point);
        [other, self].map(|line| gap.cross(&line.direction).dot(&across) / across.length_squared())
    }
}

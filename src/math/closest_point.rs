//! A point against a plane: side, distance, closest point and reach.

use std::cmp::Ordering;

use super::{Plane, Scalar, Vector};

/// Where a point lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// On the side that the normal points to.
    Front,
    /// On the other side.
    Back,
    /// In the plane.
    On,
}

impl<T: Scalar> Plane<T> {
    /// n·Q − d, which has the sign of the distance and is ‖n‖ times as large.
    #[inline]
    pub fn evaluate(&self, point: impl Into<Vector<T>>) -> T {
        self.normal().dot(&point.into()) - self.constant().clone()
    }

    /// The side that a point lies on, decided with no epsilon. A NaN counts as [`Side::On`].
    #[inline]
    pub fn side(&self, point: impl Into<Vector<T>>) -> Side {
        match self.evaluate(point).partial_cmp(&T::from_whole(0)) {
            Some(Ordering::Greater) => Side::Front,
            Some(Ordering::Less) => Side::Back,
            _ => Side::On,
        }
    }

    /// s = (n·Q − d) / ‖n‖, positive in front.
    ///
    /// ```
    /// # use planelab::math::Plane;
    /// let plane = Plane::from_point_normal([0.0, 2.0, 0.0], [0.0, 2.0, 0.0])?;
    /// assert_eq!(plane.signed_distance([0.0, 5.0, 0.0]), 3.0);
    /// assert_eq!(plane.normals_away([0.0, 5.0, 0.0]), 1.5);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn signed_distance(&self, point: impl Into<Vector<T>>) -> T::Length {
        self.evaluate(point).over_root(self.normal().length_squared())
    }

    /// t = (n·Q − d) / (n·n): how many n's the point lies from the plane.
    #[inline]
    pub fn normals_away(&self, point: impl Into<Vector<T>>) -> T {
        self.evaluate(point) / self.normal().length_squared()
    }

    /// R = Q − t·n.
    ///
    /// ```
    /// # use planelab::math::Plane;
    /// let plane = Plane::from_point_normal([0.0, 2.0, 0.0], [0.0, 2.0, 0.0])?;
    /// assert_eq!(plane.closest_point([1.0, 5.0, 0.0]), [1.0, 2.0, 0.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn closest_point(&self, point: impl Into<Vector<T>>) -> Vector<T> {
        let point = point.into();
        &point - &self.normal().scaled(&self.normals_away(&point))
    }

    /// Whether a point that can close `reach` in one step might touch: false iff reach < |s|.
    ///
    /// ```
    /// # use planelab::math::Plane;
    /// let floor = Plane::from_coefficients([0.0, 1.0, 0.0], 0.0)?;
    /// assert!(floor.within_reach([0.0, -2.0, 0.0], 2.0));
    /// assert!(!floor.within_reach([0.0, -2.0, 0.0], 1.9));
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn within_reach(&self, point: impl Into<Vector<T>>, reach: T) -> bool {
        !reach.is_shorter_than(&self.signed_distance(point))
    }
}

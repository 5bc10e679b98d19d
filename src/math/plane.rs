//! A plane, and the ways to give one.

use super::{Polygon, Scalar, Vector};

/// The points X with n·X = d, for a normal n of any non-zero length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane<T> {
    point: Vector<T>,
    normal: Vector<T>,
    constant: T,
}

/// Why some numbers do not define a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaneError {
    /// The normal is (0, 0, 0).
    #[error("the normal is zero, so it picks out no direction and there is no plane")]
    ZeroNormal,
    /// Fewer than three vertices were given.
    #[error("a plane needs at least 3 vertices")]
    TooFewVertices,
    /// The vertices lie on one line.
    #[error("the vertices are collinear, so endless planes pass through them")]
    Collinear,
    /// The polygon's loops wind in opposite ways and cancel.
    #[error("the polygon's edges cross, so its areas cancel and leave no normal")]
    EdgesCross,
    /// A vertex is off the plane by more than 1/1000 of the polygon's width.
    #[error(
        "the vertices are non-planar: vertex {} is off the plane by more than 1/1000 of the polygon's width",
        vertex + 1
    )]
    NonPlanar {
        /// The index of the vertex that is furthest off.
        vertex: usize,
    },
}

impl<T: Scalar> Plane<T> {
    /// The plane n·(X − P) = 0.
    ///
    /// ```
    /// use planelab::math::{Plane, PlaneError};
    ///
    /// let plane = Plane::from_point_normal([0.0, 2.0, 0.0], [1.0, 2.0, 2.0])?;
    /// assert_eq!(*plane.constant(), 4.0);
    /// assert_eq!(Plane::from_point_normal([0.0; 3], [0.0; 3]), Err(PlaneError::ZeroNormal));
    /// # Ok::<(), PlaneError>(())
    /// ```
    #[inline]
    pub fn from_point_normal(
        point: impl Into<Vector<T>>,
        normal: impl Into<Vector<T>>,
    ) -> Result<Self, PlaneError> {
        Ok(Self::through(point.into(), non_zero(normal.into())?))
    }

    /// The plane n·X = d, whose P is its point nearest the origin.
    ///
    /// For Ax + By + Cz + D = 0, pass d = −D.
    ///
    /// ```
    /// # use planelab::math::Plane;
    /// let plane = Plane::from_coefficients([0.0, 0.0, 4.0], 8.0)?;
    /// assert_eq!(*plane.point(), [0.0, 0.0, 2.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    pub fn from_coefficients(normal: impl Into<Vector<T>>, d: T) -> Result<Self, PlaneError> {
        Ok(Self::with_constant(non_zero(normal.into())?, d))
    }

    /// The plane of a [`Polygon`] with these vertices, counter-clockwise seen from the front.
    ///
    /// ```
    /// # use planelab::math::Plane;
    /// let plane = Plane::from_vertices([[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 1.0, 0.0]])?;
    /// assert_eq!(*plane.normal(), [0.0, 0.0, 2.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    pub fn from_vertices(
        vertices: impl IntoIterator<Item = impl Into<Vector<T>>>,
    ) -> Result<Self, PlaneError> {
        Polygon::new(vertices).map(|polygon| polygon.plane().clone())
    }

    /// Unchecked, to show what floats do with a normal that has rounded to zero.
    #[inline]
    pub(crate) fn through(point: Vector<T>, normal: Vector<T>) -> Self {
        Self { constant: normal.dot(&point), point, normal }
    }

    /// Unchecked, like [`Self::through`].
    pub(crate) fn with_constant(normal: Vector<T>, constant: T) -> Self {
        let point = normal.scaled(&(constant.clone() / normal.length_squared()));
        Self { point, normal, constant }
    }

    /// P, a point of the plane.
    #[inline]
    pub fn point(&self) -> &Vector<T> {
        &self.point
    }

    /// n, at the length it was given.
    #[inline]
    pub fn normal(&self) -> &Vector<T> {
        &self.normal
    }

    /// d = n·P.
    #[inline]
    pub fn constant(&self) -> &T {
        &self.constant
    }

    /// n / ‖n‖.
    pub fn unit_normal(&self) -> Vector<T::Length> {
        let square = self.normal.length_squared();
        self.normal.map(|component| component.clone().over_root(square.clone()))
    }
}

#[inline]
fn non_zero<T: Scalar>(normal: Vector<T>) -> Result<Vector<T>, PlaneError> {
    if normal.is_zero() { Err(PlaneError::ZeroNormal) } else { Ok(normal) }
}

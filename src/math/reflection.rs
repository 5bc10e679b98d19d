//! What a plane does to a vector: reflection, an imperfect bounce, and the end of the step.

use super::{Plane, Ray, Scalar, Vector};

/// How much of a bounce a plane gives back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface<T> {
    /// e, from 0 to 1: the share of the motion along the normal that comes back.
    pub restitution: T,
    /// μ, from 0 to 1: the share of the motion along the plane that is lost.
    pub friction: T,
}

impl<T: Scalar> Surface<T> {
    /// A surface with this restitution and friction.
    pub fn new(restitution: T, friction: T) -> Self {
        Self { restitution, friction }
    }

    /// A mirror: e = 1 and μ = 0.
    pub fn perfect() -> Self {
        Self::new(T::from_whole(1), T::from_whole(0))
    }

    pub(super) fn in_f64(&self) -> Surface<f64> {
        Surface::new(self.restitution.to_f64(), self.friction.to_f64())
    }
}

impl<T: Scalar> Plane<T> {
    /// v⊥ = (v·n)/(n·n) · n: the part of a vector along the normal.
    #[inline]
    pub fn normal_part(&self, vector: impl Into<Vector<T>>) -> Vector<T> {
        let n = self.normal();
        n.scaled(&(vector.into().dot(n) / n.length_squared()))
    }

    /// vᵣ = v − 2 (v·n)/(n·n) · n: a direction, wherever the plane and the ray may be.
    ///
    /// ```
    /// # use planelab::math::Plane;
    /// let wall = Plane::from_coefficients([1.0, 1.0, 0.0], 7.0)?;
    /// assert_eq!(wall.reflect([-5.0, 2.0, 0.0]), [-2.0, 5.0, 0.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn reflect(&self, vector: impl Into<Vector<T>>) -> Vector<T> {
        let v = vector.into();
        &v - &self.normal_part(&v).scaled(&T::from_whole(2))
    }

    /// v′ = (1 − μ)·v∥ − e·v⊥, where v∥ = v − v⊥.
    ///
    /// ```
    /// # use planelab::math::{Plane, Surface};
    /// let floor = Plane::from_coefficients([0.0, 1.0, 0.0], 0.0)?;
    /// assert_eq!(floor.bounce([4.0, -2.0, 0.0], &Surface::new(0.5, 0.25)), [3.0, 1.0, 0.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn bounce(&self, vector: impl Into<Vector<T>>, surface: &Surface<T>) -> Vector<T> {
        let v = vector.into();
        let across = self.normal_part(&v);
        let along = &v - &across;
        &along.scaled(&(T::from_whole(1) - surface.friction.clone()))
            - &across.scaled(&surface.restitution)
    }

    /// E, where one step ends: I + (1 − k)·v′ if 0 < k ≤ 1, and V₀ + v otherwise.
    ///
    /// At k = 0 the ray is leaving the plane, so a bounce never hits its own plane again.
    ///
    /// ```
    /// # use planelab::math::{Plane, Ray, Surface};
    /// let floor = Plane::from_coefficients([0.0, 1.0, 0.0], 0.0)?;
    /// let ray = Ray::new([0.0, 1.0, 0.0], [2.0, -2.0, 0.0]);
    /// assert_eq!(floor.end_point(&ray, &Surface::perfect()), [2.0, 1.0, 0.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    pub fn end_point(&self, ray: &Ray<T>, surface: &Surface<T>) -> Vector<T> {
        match self.intersect(ray).hit().filter(|hit| hit.bounces()) {
            Some(hit) => {
                &hit.point
                    + &self.bounce(&ray.vector, surface).scaled(&(T::from_whole(1) - hit.k.clone()))
            }
            None => &ray.origin + &ray.vector,
        }
    }
}

impl<T: Scalar> super::Crossing<T> {
    /// Whether the step bounces here: 0 < k ≤ 1.
    pub fn bounces(&self) -> bool {
        T::from_whole(0) < self.k && self.k <= T::from_whole(1)
    }
}

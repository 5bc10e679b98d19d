//! Where a ray meets a plane.

use super::{Plane, Scalar, Side, Vector};

/// The points V₀ + k·v for k ≥ 0. The length of v matters: it is one step of motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray<T> {
    /// V₀.
    pub origin: Vector<T>,
    /// v.
    pub vector: Vector<T>,
}

impl<T: Scalar> Ray<T> {
    /// The ray from `origin` along `vector`, which may be zero.
    #[inline]
    pub fn new(origin: impl Into<Vector<T>>, vector: impl Into<Vector<T>>) -> Self {
        Self { origin: origin.into(), vector: vector.into() }
    }

    /// V₀ + k·v.
    #[inline]
    pub fn at(&self, k: &T) -> Vector<T> {
        &self.origin + &self.vector.scaled(k)
    }
}

/// Where a ray's line crosses a plane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing<T> {
    /// How many v's lead from V₀ to the plane.
    pub k: T,
    /// I = V₀ + k·v.
    pub point: Vector<T>,
}

/// The five ways a ray and a plane can lie. Exactly one holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intersection<T> {
    /// k ≥ 0, from either side; k = 0 and k > 1 included.
    Hit(Crossing<T>),
    /// k < 0: the line crosses the plane, but the ray points away. A float k that is NaN is no
    /// hit either, and comes here.
    Behind(Crossing<T>),
    /// v·n = 0, with V₀ off the plane.
    Parallel,
    /// v·n = 0, with V₀ on the plane.
    InPlane,
    /// v = 0.
    ZeroVector,
}

impl<T> Intersection<T> {
    /// The crossing, if the ray itself reaches it.
    #[inline]
    pub fn hit(&self) -> Option<&Crossing<T>> {
        match self {
            Self::Hit(crossing) => Some(crossing),
            _ => None,
        }
    }

    /// The crossing of the ray's whole line, ahead or behind.
    #[inline]
    pub fn crossing(&self) -> Option<&Crossing<T>> {
        match self {
            Self::Hit(crossing) | Self::Behind(crossing) => Some(crossing),
            _ => None,
        }
    }

    /// The case's name: `hit`, `behind`, `parallel`, `in_plane` or `zero_vector`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Hit(_) => "hit",
            Self::Behind(_) => "behind",
            Self::Parallel => "parallel",
            Self::InPlane => "in_plane",
            Self::ZeroVector => "zero_vector",
        }
    }
}

impl<T: Scalar> Plane<T> {
    /// k = w·n / v·n with w = P − V₀, and I = V₀ + k·v.
    ///
    /// ```
    /// use planelab::math::{Intersection, Plane, Ray};
    ///
    /// let floor = Plane::from_coefficients([0.0, 1.0, 0.0], 0.0)?;
    /// let falling = floor.intersect(&Ray::new([0.0, 1.0, 0.0], [2.0, -2.0, 0.0]));
    /// assert_eq!(falling.hit().unwrap().k, 0.5);
    /// let level = floor.intersect(&Ray::new([0.0, 1.0, 0.0], [2.0, 0.0, 0.0]));
    /// assert_eq!(level, Intersection::Parallel);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn intersect(&self, ray: &Ray<T>) -> Intersection<T> {
        let approach = ray.vector.dot(self.normal());
        if approach == T::from_whole(0) {
            return match self.side(&ray.origin) {
                _ if ray.vector.is_zero() => Intersection::ZeroVector,
                Side::On => Intersection::InPlane,
                Side::Front | Side::Back => Intersection::Parallel,
            };
        }
        let k = (self.point() - &ray.origin).dot(self.normal()) / approach;
        let crossing = Crossing { point: ray.at(&k), k };
        if crossing.k >= T::from_whole(0) {
            Intersection::Hit(crossing)
        } else {
            Intersection::Behind(crossing)
        }
    }

    /// θ, from 0° (head-on) to 90° (parallel): cos θ = |v·n| / (‖v‖‖n‖). `None` for v = 0.
    ///
    /// ```
    /// # use planelab::math::{Plane, Vector};
    /// let floor = Plane::from_coefficients(Vector::exact([0, 1, 0]), 0.into())?;
    /// assert_eq!(floor.incidence_degrees(Vector::exact([1, -1, 0])), Some(45.0));
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    pub fn incidence_degrees(&self, vector: impl Into<Vector<T>>) -> Option<f64> {
        let (v, n) = (vector.into(), self.normal());
        (!v.is_zero()).then(|| T::acute_angle(v.dot(n), [v.length_squared(), n.length_squared()]))
    }
}

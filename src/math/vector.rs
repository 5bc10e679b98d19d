//! Three numbers, as a point or a direction.

use std::ops::{Add, Index, Mul, Sub};

use super::{Rational, Scalar};

/// A point or a direction, in right-handed coordinates.
///
/// ```
/// use planelab::math::Vector;
///
/// let (x, y) = (Vector([1.0, 0.0, 0.0]), Vector([0.0, 1.0, 0.0]));
/// assert_eq!(x.cross(&y), [0.0, 0.0, 1.0]);
/// assert_eq!((x + y * 2.0).dot(&y), 2.0);
/// ```
#[derive(Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector<T>(pub [T; 3]);

// An array's own clone is a loop of calls, unless the build is fully optimised.
impl<T: Clone> Clone for Vector<T> {
    #[inline]
    fn clone(&self) -> Self {
        self.map(T::clone)
    }
}

impl<T> Vector<T> {
    /// Applies a function to each component.
    #[inline]
    pub fn map<U>(&self, mut f: impl FnMut(&T) -> U) -> Vector<U> {
        let [x, y, z] = &self.0;
        Vector([f(x), f(y), f(z)])
    }

    #[inline]
    pub(super) fn zip(&self, other: &Self, f: impl Fn(T, T) -> T) -> Self
    where
        T: Clone,
    {
        let ([x, y, z], [a, b, c]) = (self.clone().0, other.clone().0);
        Self([f(x, a), f(y, b), f(z, c)])
    }
}

impl<T: Clone + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Vector<T> {
    /// The dot product, summed in the order x, y, z.
    #[inline]
    pub fn dot(&self, other: &Self) -> T {
        let [x, y, z] = self.zip(other, T::mul).0;
        x + y + z
    }

    /// The right-handed cross product.
    #[inline]
    pub fn cross(&self, other: &Self) -> Self {
        let minor = |i: usize, j: usize| {
            self[i].clone() * other[j].clone() - self[j].clone() * other[i].clone()
        };
        Self([minor(1, 2), minor(2, 0), minor(0, 1)])
    }

    /// Every component times `factor`.
    #[inline]
    pub fn scaled(&self, factor: &T) -> Self {
        self.map(|component| factor.clone() * component.clone())
    }

    /// The dot product with itself.
    #[inline]
    pub fn length_squared(&self) -> T {
        self.dot(self)
    }
}

impl<T: Scalar> Vector<T> {
    /// Whether every component is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        T::are_zero(&self.0)
    }

    /// The nearest `f64` components.
    pub fn to_f64(&self) -> [f64; 3] {
        self.map(T::to_f64).0
    }

    /// The axis of the component that is largest in size; the first of equals.
    pub(crate) fn dominant_axis(&self) -> usize {
        let size = self.map(T::for_choice).0.map(|c| if c < T::from_whole(0) { -c } else { c });
        (1..3).fold(0, |best, axis| if size[axis] > size[best] { axis } else { best })
    }
}

impl Vector<Rational> {
    /// An exact vector of whole numbers.
    pub fn exact(components: [i64; 3]) -> Self {
        Self(components.map(Rational::from))
    }
}

impl<T> Index<usize> for Vector<T> {
    type Output = T;
    #[inline]
    fn index(&self, axis: usize) -> &T {
        &self.0[axis]
    }
}

impl<T> From<[T; 3]> for Vector<T> {
    #[inline]
    fn from(components: [T; 3]) -> Self {
        Self(components)
    }
}

impl<T: Clone> From<&Vector<T>> for Vector<T> {
    #[inline]
    fn from(vector: &Self) -> Self {
        vector.clone()
    }
}

impl<T> From<Vector<T>> for [T; 3] {
    #[inline]
    fn from(vector: Vector<T>) -> Self {
        vector.0
    }
}

impl<T: PartialEq> PartialEq<[T; 3]> for Vector<T> {
    fn eq(&self, other: &[T; 3]) -> bool {
        self.0 == *other
    }
}

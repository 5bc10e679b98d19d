//! The number types that the formulas run on.

use std::{
    fmt::Debug,
    ops::{Add, Div, Mul, Neg, Sub},
    sync::LazyLock,
};

use num_bigint::BigUint;

use super::{Rational, Real, Surd, angle::degrees_from_cosine_squared};

/// A number that the formulas can run on: [`Rational`], [`Real`], `f64` or `f32`.
///
/// The trait is sealed. With floats, every operation is rounded, sums run in the order x, y, z,
/// and nothing is fused. Only a ball among [walls](super::Wall) is guarded by an epsilon.
pub trait Scalar:
    sealed::Sealed
    + Clone
    + Debug
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// The type of a length: [`Surd`] for [`Rational`], and the type itself otherwise.
    type Length: Clone + Debug + PartialEq;

    /// The value of this type nearest to an exact one.
    fn from_exact(value: &Rational) -> Self;

    /// The nearest `f64`.
    fn to_f64(&self) -> f64;

    /// The `f64` nearest to a length.
    fn length_to_f64(length: &Self::Length) -> f64;

    #[doc(hidden)]
    fn from_whole(value: i8) -> Self;

    /// `self / √square`, for a positive `square`.
    #[doc(hidden)]
    fn over_root(self, square: Self) -> Self::Length;

    /// Whether `self < |length|`.
    #[doc(hidden)]
    fn is_shorter_than(&self, length: &Self::Length) -> bool;

    /// The acute angle in degrees between two vectors, from their dot product and squared lengths.
    #[doc(hidden)]
    fn acute_angle(dot: Self, squares: [Self; 2]) -> f64;

    /// The relative size of one rounding: zero for an exact type.
    #[doc(hidden)]
    const EPSILON: f64;

    /// The nearest value to a float, or zero if this type has none.
    #[doc(hidden)]
    fn near(value: f64) -> Self;

    /// The square root of a number that is not negative, and whether this type can hold it.
    #[doc(hidden)]
    fn root(self) -> (Self, bool);

    /// Whether it is within 100 digits, above and below the line.
    #[doc(hidden)]
    fn is_short(&self) -> bool;

    /// The value of this type nearest to an exact one that may have roots.
    #[doc(hidden)]
    fn from_real(value: &Real) -> Self {
        Self::from_exact(&value.approximation())
    }

    #[doc(hidden)]
    #[inline]
    fn are_zero(numbers: &[Self]) -> bool {
        numbers.iter().all(|number| *number == Self::from_whole(0))
    }

    /// What stands for it where a large number is picked only to be safe to divide by.
    #[doc(hidden)]
    #[inline]
    fn for_choice(&self) -> Self {
        self.clone()
    }
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for f32 {}
    impl Sealed for f64 {}
    impl Sealed for super::Rational {}
    impl Sealed for super::Real {}
}

macro_rules! float_scalar {
    ($float:ty, $nearest:path) => {
        impl Scalar for $float {
            type Length = Self;
            const EPSILON: f64 = <$float>::EPSILON as f64;

            #[inline]
            fn near(value: f64) -> Self {
                value as Self
            }
            #[inline]
            fn root(self) -> (Self, bool) {
                (self.sqrt(), true)
            }
            #[inline]
            fn is_short(&self) -> bool {
                true
            }
            fn from_exact(value: &Rational) -> Self {
                $nearest(value)
            }
            #[inline]
            fn to_f64(&self) -> f64 {
                (*self).into()
            }
            #[inline]
            fn length_to_f64(length: &Self) -> f64 {
                (*length).into()
            }
            #[inline]
            fn from_whole(value: i8) -> Self {
                value.into()
            }
            #[inline]
            fn over_root(self, square: Self) -> Self {
                self / square.sqrt()
            }
            #[inline]
            fn is_shorter_than(&self, length: &Self) -> bool {
                *self < length.abs()
            }
            fn acute_angle(dot: Self, [a, b]: [Self; 2]) -> f64 {
                // Rounding can carry a head-on cosine just past 1.
                (dot.abs() / (a.sqrt() * b.sqrt())).clamp(0.0, 1.0).acos().to_degrees().into()
            }
        }
    };
}

float_scalar!(f32, Rational::to_f32);
float_scalar!(f64, Rational::to_f64);

impl Scalar for Rational {
    type Length = Surd;
    const EPSILON: f64 = 0.0;

    fn near(value: f64) -> Self {
        if value == 0.0 { 0.into() } else { Self::from_f64(value).unwrap_or_default() }
    }
    fn root(self) -> (Self, bool) {
        match self.exact_root() {
            Some(root) => (root, true),
            None => (Surd::scaled_root(1.into(), self).approximation(), false),
        }
    }
    fn is_short(&self) -> bool {
        static LIMIT: LazyLock<BigUint> = LazyLock::new(|| BigUint::from(10_u8).pow(100));
        self.small_parts().is_some()
            || <[_; 2]>::from(self.parts()).iter().all(|part| *part.magnitude() < *LIMIT)
    }
    fn from_exact(value: &Rational) -> Self {
        value.clone()
    }
    fn to_f64(&self) -> f64 {
        Rational::to_f64(self)
    }
    fn length_to_f64(length: &Surd) -> f64 {
        length.to_f64()
    }
    fn from_whole(value: i8) -> Self {
        i64::from(value).into()
    }
    fn over_root(self, square: Self) -> Surd {
        Surd::scaled_root(self / &square, square)
    }
    fn is_shorter_than(&self, length: &Surd) -> bool {
        self.is_negative() || self * self < length.squared()
    }
    fn acute_angle(dot: Self, [a, b]: [Self; 2]) -> f64 {
        degrees_from_cosine_squared(&(&dot * &dot / (a * b)))
    }
}

impl Scalar for Real {
    type Length = Self;
    const EPSILON: f64 = 0.0;

    fn near(value: f64) -> Self {
        Rational::near(value).into()
    }

    /// A path takes no new root, since a ball would gather one at every edge.
    fn root(self) -> (Self, bool) {
        let root = Real::square_root(&self);
        match root.rational().is_some() || self.rational().is_none() && root.is_in_field_of(&self) {
            true => (root, true),
            false => (root.approximation().into(), false),
        }
    }

    /// With roots, the 100 digits are shared among the terms.
    fn is_short(&self) -> bool {
        let of_roots = || self.bits() * self.term_count() as u64 <= 332;
        self.rational().map_or_else(of_roots, Rational::is_short)
    }

    fn from_exact(value: &Rational) -> Self {
        value.clone().into()
    }

    fn from_real(value: &Real) -> Self {
        value.clone()
    }

    #[inline]
    fn to_f64(&self) -> f64 {
        Real::to_f64(self)
    }

    fn length_to_f64(length: &Self) -> f64 {
        length.to_f64()
    }

    #[inline]
    fn from_whole(value: i8) -> Self {
        i64::from(value).into()
    }

    fn over_root(self, square: Self) -> Self {
        let root = Real::square_root(&square);
        if self.has_form_of(&square) { root } else { self / square * root }
    }

    fn is_shorter_than(&self, length: &Self) -> bool {
        self.is_negative() || self.squared() < length.squared()
    }

    fn acute_angle(dot: Self, [a, b]: [Self; 2]) -> f64 {
        if [&dot, &a, &b].iter().any(|own| own.varies()) {
            return f64::NAN;
        }
        // Each square is exact before it is rounded, so a small angle keeps its digits.
        let (along, whole) = (dot.squared(), a * b);
        let across = whole - &along;
        if across.is_lost() {
            return f64::NAN;
        }
        let [along, across] = [along.approximation(), across.approximation()];
        degrees_from_cosine_squared(&(&along / (&along + across)))
    }

    #[inline]
    fn are_zero(numbers: &[Self]) -> bool {
        Real::are_zero(numbers)
    }

    #[inline]
    fn for_choice(&self) -> Self {
        Real::for_choice(self)
    }
}

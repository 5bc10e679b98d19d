//! An exact number as a fraction or a float that is near it.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::{Layer, Real};
use crate::math::Rational;

impl Real {
    /// The nearest `f64`, which is infinite beyond that type's range.
    #[inline]
    pub fn to_f64(&self) -> f64 {
        match self.rational() {
            Some(rational) => rational.to_f64(),
            // What varies has no value, and a NaN keeps floats from deciding anything about it.
            None => self.near().map_or(f64::NAN, |(_, float)| *float),
        }
    }

    /// The nearest `f32`, which is infinite beyond that type's range.
    pub fn to_f32(&self) -> f32 {
        self.approximation().to_f32()
    }

    /// A fraction itself, and otherwise one within a part in 2⁹⁰. What varies gives 1, which is safe to divide by.
    pub(crate) fn approximation(&self) -> Rational {
        self.rational().or_else(|| Some(&self.near()?.0)).cloned().unwrap_or_else(|| 1.into())
    }

    fn near(&self) -> Option<&(Rational, f64)> {
        let node = self.node().filter(|_| !self.varies())?;
        Some(node.approximation.get_or_init(|| {
            let near = match &node.layer {
                Layer::Radicals(sum) => sum.approximation(),
                Layer::Nested(nested) => nested.approximation().shortened(),
                Layer::Function(function) => function.approximation().shortened(),
                Layer::Lost => 0.into(),
            };
            let float = near.to_f64();
            (near, float)
        }))
    }

    /// A float with all its digits, or else a NaN.
    pub(in crate::math) fn rough(&self) -> f64 {
        let float = self.to_f64();
        if self.is_always_zero() || (1e-100..1e100).contains(&float.abs()) {
            float
        } else {
            f64::NAN
        }
    }

    /// Their order, if floats show it by a wide margin.
    pub(super) fn clearly_compared(&self, other: &Self) -> Option<Ordering> {
        let (a, b) = (self.rough(), other.rough());
        ((a - b).abs() > 1e-9 * (a.abs() + b.abs())).then(|| a.total_cmp(&b))
    }

    /// The nearest whole number, with a half going away from zero.
    pub(crate) fn round(&self) -> BigInt {
        self.approximation().round()
    }

    /// The nearest multiple of a non-zero `step`.
    pub(crate) fn round_to(&self, step: &Self) -> Self {
        Self::from_integer((self / step).round()) * step
    }

    /// Itself if it is a fraction or varies, and otherwise a fraction with a float's digits.
    pub(crate) fn without_roots(&self) -> Self {
        if self.rational().is_some() || self.varies() {
            return self.clone();
        }
        Self::from_f64(self.rough()).unwrap_or_else(|| self.approximation().shortened().into())
    }
}

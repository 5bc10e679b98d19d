//! A number that knows whether it was rounded, and by how much.

use std::{
    ops::{Add, Mul, Neg, Sub},
    sync::LazyLock,
};

use num_bigint::{BigInt, BigUint};

use super::{Fault, MAX_DIGITS};
use crate::math::Rational;

/// A rational that stands for a true value no further away than `error`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measured {
    pub value: Rational,
    /// Zero exactly when `value` is the true value.
    pub error: f64,
}

impl Measured {
    /// A float that carries `error` from earlier steps, and one more rounding of its own.
    pub(super) fn rounded(value: f64, error: f64) -> Result<Self, Fault> {
        let limit = 10_f64.powi(MAX_DIGITS as i32);
        if value != 0.0 && !(1.0 / limit..limit).contains(&value.abs()) {
            return Err(Fault::TooManyDigits);
        }
        let error = (error + value.abs() * f64::EPSILON).max(f64::MIN_POSITIVE).min(limit);
        Ok(Self { value: Rational::from_f64(value).ok_or(Fault::TooManyDigits)?, error })
    }

    pub fn is_rounded(&self) -> bool {
        self.error > 0.0
    }

    /// Whether rounding leaves the sign in doubt.
    pub fn sign_is_in_doubt(&self) -> bool {
        self.is_rounded() && self.size() <= self.error
    }

    pub(super) fn is_exact_zero(&self) -> bool {
        !self.is_rounded() && self.value.is_zero()
    }

    pub(super) fn size(&self) -> f64 {
        self.value.to_f64().abs()
    }

    /// The number as an input may hold it: within the digit limit, and an `f64` if it is inexact.
    pub(super) fn settled(self) -> Result<Self, Fault> {
        if self.is_rounded() {
            return Self::rounded(self.value.to_f64(), self.error);
        }
        let (numerator, denominator) = self.value.parts();
        if Self::fits(&numerator) && Self::fits(&denominator) {
            Ok(self)
        } else {
            Err(Fault::TooManyDigits)
        }
    }

    /// Whether an integer is within the digit limit.
    pub fn fits(integer: &BigInt) -> bool {
        static LIMIT: LazyLock<BigUint> =
            LazyLock::new(|| BigUint::from(10_u8).pow(MAX_DIGITS as u32));
        *integer.magnitude() < *LIMIT
    }

    pub(super) fn divided_by(self, divisor: &Self) -> Result<Self, Fault> {
        if divisor.value.is_zero() || divisor.sign_is_in_doubt() {
            return Err(Fault::DivisionByZero);
        }
        let value = &self.value / &divisor.value;
        let error =
            (self.error + value.to_f64().abs() * divisor.error) / (divisor.size() - divisor.error);
        Ok(Self { value, error: keep_rounded(error, self.is_rounded()) })
    }
}

/// Keeps an error bound from underflowing into a claim of exactness.
fn keep_rounded(error: f64, rounded: bool) -> f64 {
    if rounded { error.max(f64::MIN_POSITIVE) } else { error }
}

impl From<Rational> for Measured {
    fn from(value: Rational) -> Self {
        Self { value, error: 0.0 }
    }
}

impl Add for Measured {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, error: self.error + other.error }
    }
}

impl Neg for Measured {
    type Output = Self;
    fn neg(self) -> Self {
        Self { value: -self.value, error: self.error }
    }
}

impl Sub for Measured {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Measured {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let value = &self.value * &other.value;
        if self.is_exact_zero()
            || other.is_exact_zero()
            || !(self.is_rounded() || other.is_rounded())
        {
            return value.into();
        }
        let error =
            self.size() * other.error + other.size() * self.error + self.error * other.error;
        Self { value, error: keep_rounded(error, true) }
    }
}

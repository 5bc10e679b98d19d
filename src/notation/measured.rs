//! A number that knows whether it was rounded, and by how much.

use std::{
    ops::{Add, Mul, Neg, Sub},
    sync::LazyLock,
};

use num_bigint::{BigInt, BigUint};

use super::{Fault, MAX_DIGITS, binding, print};
use crate::math::{Field, Real};

/// A number with roots is rounded once a fraction in it is longer than the limit on digits.
const MOST_ROOT_BITS: u64 = MAX_DIGITS as u64 * 332 / 100;

/// A number that stands for a true value no further away than `error`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measured {
    pub value: Real,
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
        Ok(Self { value: Real::from_f64(value).ok_or(Fault::TooManyDigits)?, error })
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
        match self.value.rational().map(|fraction| <[_; 2]>::from(fraction.parts())) {
            Some(parts) if !parts.iter().all(Self::fits) => Err(Fault::TooManyDigits),
            None if self.value.is_lost() => Err(Fault::TooManyDigits),
            None if self.value.bits() > MOST_ROOT_BITS || !Field::holds([&self.value]) => {
                Self::rounded(self.value.to_f64(), 0.0)
            }
            _ => Ok(self),
        }
    }

    /// The same without its roots.
    pub fn without_roots(self) -> Self {
        if self.value.rational().is_some() || self.value.varies() {
            return self;
        }
        let error = keep_rounded(self.error + self.size() * f64::EPSILON, true);
        Self { value: self.value.without_roots(), error }
    }

    /// Beside a letter, a rounded number is one too, so that it stays marked as rounded.
    fn into_letter(self) -> Self {
        match self.is_rounded() {
            true => {
                binding::letter(&format!("({})", print::marked_as_rounded(self.value.to_f64())))
                    .into()
            }
            false => self,
        }
    }

    /// The two as they may be worked together: rounded, if they have too many roots.
    fn paired(self, other: Self) -> [Self; 2] {
        if self.value.is_letter() || other.value.is_letter() {
            return [self, other].map(Self::into_letter);
        }
        match Field::holds([&self.value, &other.value]) {
            true => [self, other],
            false => [self, other].map(Self::without_roots),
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
        let [own, divisor] = self.paired(divisor.clone());
        let value = &own.value / &divisor.value;
        if !own.is_rounded() && !divisor.is_rounded() {
            return Ok(value.into());
        }
        let error =
            (own.error + value.to_f64().abs() * divisor.error) / (divisor.size() - divisor.error);
        Ok(Self { value, error: keep_rounded(error, own.is_rounded()) })
    }
}

/// Keeps an error bound from underflowing into a claim of exactness.
fn keep_rounded(error: f64, rounded: bool) -> f64 {
    if rounded { error.max(f64::MIN_POSITIVE) } else { error }
}

impl From<Real> for Measured {
    fn from(value: Real) -> Self {
        Self { value, error: 0.0 }
    }
}

impl Add for Measured {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let [a, b] = self.paired(other);
        Self { value: a.value + b.value, error: a.error + b.error }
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
        let [a, b] = self.paired(other);
        let value = &a.value * &b.value;
        if !(a.is_rounded() || b.is_rounded()) || a.is_exact_zero() || b.is_exact_zero() {
            return value.into();
        }
        let error = a.size() * b.error + b.size() * a.error + a.error * b.error;
        Self { value, error: keep_rounded(error, true) }
    }
}

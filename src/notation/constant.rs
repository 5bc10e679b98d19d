//! Arithmetic, powers and trigonometry on typed numbers: exact wherever square roots can write the result.

use std::f64::consts::PI;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive};

use super::{Fault, MAX_DIGITS, Measured};
use crate::math::{Rational, Real, exact_sine};

/// The value of an expression that has no variables.
#[derive(Clone, Debug, Default)]
pub struct Constant {
    pub measured: Measured,
    /// q, where the value is known to be exactly q·π. This is what keeps `cos(pi/3)` exact.
    half_turns: Option<Real>,
}

type Outcome = Result<Constant, Fault>;

/// It is right to 37 digits.
pub(super) fn pi() -> Real {
    Real::new(2_646_693_125_139_304_345, 842_468_587_426_513_207)
}

impl Constant {
    pub fn new(measured: impl Into<Measured>) -> Outcome {
        Ok(Self { measured: measured.into().settled()?, half_turns: None })
    }

    pub fn whole(value: i64) -> Self {
        Self { measured: Real::from(value).into(), half_turns: None }
    }

    /// q·π.
    pub fn pi_times(q: Real) -> Outcome {
        let q = Self::new(q)?.measured.value;
        if q.is_zero() {
            return Ok(Self::default());
        }
        Ok(Self { measured: Measured::rounded((&q * pi()).to_f64(), 0.0)?, half_turns: Some(q) })
    }

    fn exact(&self) -> Option<&Real> {
        (!self.measured.is_rounded()).then_some(&self.measured.value)
    }

    pub fn half_turns(&self) -> Option<Real> {
        self.half_turns.clone().or_else(|| self.measured.is_exact_zero().then(Real::default))
    }

    pub fn negated(&self) -> Self {
        Self { measured: -self.measured.clone(), half_turns: self.half_turns.as_ref().map(|q| -q) }
    }

    pub fn plus(&self, other: &Self) -> Outcome {
        match (self.half_turns(), other.half_turns()) {
            _ if other.measured.is_exact_zero() => Ok(self.clone()),
            _ if self.measured.is_exact_zero() => Ok(other.clone()),
            (Some(a), Some(b)) => Self::pi_times(a + b),
            _ => Self::new(self.measured.clone() + other.measured.clone()),
        }
    }

    pub fn times(&self, other: &Self) -> Outcome {
        let multiple = |a: &Self, b: &Self| Some(a.half_turns.as_ref()? * b.exact()?);
        match multiple(self, other).or_else(|| multiple(other, self)) {
            Some(q) => Self::pi_times(q),
            None => Self::new(self.measured.clone() * other.measured.clone()),
        }
    }

    pub fn over(&self, other: &Self) -> Outcome {
        let quotient = self.measured.clone().divided_by(&other.measured)?;
        match (&self.half_turns, &other.half_turns, other.exact()) {
            (Some(a), Some(b), _) => Self::new(a / b),
            (Some(a), _, Some(b)) => Self::pi_times(a / b),
            _ => Self::new(quotient),
        }
    }

    pub fn degrees(&self) -> Outcome {
        self.times(&Self::pi_times(Real::new(1, 180))?)
    }

    pub fn abs(&self) -> Outcome {
        Ok(if self.measured.value.is_negative() { self.negated() } else { self.clone() })
    }

    /// The same number, declared inexact.
    pub fn approximate(&self) -> Outcome {
        Self::rounded(self.measured.value.to_f64(), self.measured.error)
    }

    fn rounded(value: f64, error: f64) -> Outcome {
        Ok(Self { measured: Measured::rounded(value, error)?, half_turns: None })
    }

    pub fn root(&self, degree: i64) -> Outcome {
        self.power(&Self::new(Real::new(1, degree))?)
    }

    pub fn power(&self, exponent: &Self) -> Outcome {
        let (base, power) = (&self.measured, &exponent.measured);
        let parts = exponent.exact().and_then(Real::rational).map(Rational::parts);
        if base.value.is_negative() && !parts.as_ref().is_some_and(|(_, root)| root.is_odd()) {
            return Err(Fault::Undefined(
                "a negative number has no real root or power of this kind",
            ));
        }
        if base.value.is_zero() && power.value.is_zero() {
            return Err(Fault::Undefined("0^0 has no agreed value"));
        }
        if base.value.is_zero() && power.value.is_negative() {
            return Err(Fault::DivisionByZero);
        }
        if let (Some(base), Some((times, degree))) = (self.exact(), &parts) {
            if let Some(root) = base.rational().and_then(|base| exact_root(base, degree)) {
                return Self::new(Real::from(integer_power(&root, times)?));
            }
            if let Some(Ok(power)) = by_square_roots(base, times, degree).map(Self::new) {
                return Ok(power);
            }
        }
        let odd = parts.is_some_and(|(times, _)| times.is_odd());
        let sign = if base.value.is_negative() && odd { -1.0 } else { 1.0 };
        let (x, y) = (base.size(), power.value.to_f64());
        let size = if y == 0.5 { x.sqrt() } else { x.powf(y) };
        if x == 0.0 {
            return Self::rounded(0.0, base.error.powf(y));
        }
        if size == 0.0 {
            return Err(Fault::TooManyDigits);
        }
        let relative = y.abs() * (base.error / x + f64::EPSILON) + x.ln().abs() * power.error;
        Self::rounded(sign * size, size * relative)
    }

    pub fn sin(&self) -> Outcome {
        match self.half_turns() {
            Some(q) => sine_of_half_turns(&q),
            None => Self::rounded(self.measured.value.to_f64().sin(), self.angle_error()),
        }
    }

    pub fn cos(&self) -> Outcome {
        match self.half_turns() {
            Some(q) => sine_of_half_turns(&(q + Real::new(1, 2))),
            None => Self::rounded(self.measured.value.to_f64().cos(), self.angle_error()),
        }
    }

    pub fn tan(&self) -> Outcome {
        let (sine, cosine) = (self.sin()?, self.cos()?);

        sine.over(&cosine).map_err(|fault| match fault {
            Fault::DivisionByZero => Fault::Undefined("the tangent of a right angle is undefined"),
            other => other,
        })
    }

    fn angle_error(&self) -> f64 {
        self.measured.error + self.measured.size() * f64::EPSILON
    }
}

/// sin(q·π).
fn sine_of_half_turns(q: &Real) -> Outcome {
    let nearest = q.round();
    let offset = q - Real::from_integer(nearest.clone());
    let size = offset.abs();
    let sine = match exact_sine(&(&size * Real::from(180))) {
        Some(sine) => Constant::new(sine)?,
        _ if size > Real::new(1, 4) => {
            Constant::rounded(((Real::new(1, 2) - size).to_f64() * PI).cos(), f64::EPSILON)?
        }
        _ => Constant::rounded((size.to_f64() * PI).sin(), size.to_f64() * PI * f64::EPSILON)?,
    };
    Ok(if nearest.is_odd() != offset.is_negative() { sine.negated() } else { sine })
}

/// A small power of a root of degree 1, 2, 4 or 8, for a base that is not zero.
fn by_square_roots(base: &Real, times: &BigInt, degree: &BigInt) -> Option<Real> {
    let degree = degree.to_u32().filter(|degree| [1, 2, 4, 8].contains(degree))?;
    let count = times.abs().to_usize().filter(|count| *count <= 64)?;
    (count as u64 * base.bits() <= 8 * MAX_DIGITS as u64).then_some(())?;
    let power =
        (0..degree.ilog2()).fold(base.clone(), |square, _| square.square_root()).power(count);
    Some(if times.is_negative() { Real::from(1) / power } else { power })
}

/// The root of this degree, if it is rational. A negative base needs an odd degree.
fn exact_root(base: &Rational, degree: &BigInt) -> Option<Rational> {
    let (numerator, denominator) = base.parts();
    if denominator.is_one() && numerator.bits() <= 1 {
        return Some(base.clone());
    }
    let degree = degree
        .to_u32()
        .filter(|degree| u64::from(*degree) <= numerator.bits().max(denominator.bits()))?;
    let root = |n: BigInt| Some(n.nth_root(degree)).filter(|root| root.pow(degree) == n);
    Some(Rational::from_parts(root(numerator)?, root(denominator)?))
}

/// Refuses a result far past the digit limit before working it out.
fn integer_power(base: &Rational, exponent: &BigInt) -> Result<Rational, Fault> {
    let (numerator, denominator) = base.parts();
    let bits = numerator.bits().max(denominator.bits());
    let times = match exponent.abs().to_u32() {
        _ if bits <= 1 => 2 - u32::from(exponent.is_odd()),
        Some(times) if u64::from(times) * (bits - 1) <= 4 * MAX_DIGITS as u64 => times,
        _ => return Err(Fault::TooManyDigits),
    };
    let (top, bottom) = (numerator.pow(times), denominator.pow(times));
    Ok(if exponent.is_negative() {
        Rational::from_parts(bottom, top)
    } else {
        Rational::from_parts(top, bottom)
    })
}

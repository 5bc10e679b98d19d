//! Exact square roots.

use std::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::Rational;

/// Square factors are sought by trial division up to here, which bounds the effort and still
/// simplifies every radicand below 10¹² completely.
const LARGEST_TRIAL_DIVISOR: u64 = 10_000;

/// A rational times the square root of a rational: the form of every length between rational points.
///
/// It prints in simplified form. Above 10¹², a radicand may keep the square of a large prime; the
/// value is exact all the same.
///
/// ```
/// use planelab::math::{Rational, Surd};
///
/// let root = Surd::sqrt(Rational::new(4, 3)).unwrap();
/// assert_eq!(root.to_string(), "2*sqrt(3)/3");
/// assert_eq!(root.to_f64(), 1.1547005383792515);
/// ```
#[derive(Clone, Debug)]
pub struct Surd {
    pub(super) coefficient: Rational,
    pub(super) radicand: Rational,
}

impl Surd {
    /// The non-negative square root, or `None` for a negative number.
    pub fn sqrt(square: Rational) -> Option<Self> {
        (!square.is_negative()).then(|| Self::scaled_root(1.into(), square))
    }

    /// `coefficient · √radicand`, for a radicand that is not negative.
    pub(super) fn scaled_root(coefficient: Rational, radicand: Rational) -> Self {
        let coefficient = if radicand.is_zero() { 0.into() } else { coefficient };
        Self { coefficient, radicand }
    }

    /// The exact square.
    pub fn squared(&self) -> Rational {
        &self.coefficient * &self.coefficient * &self.radicand
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        Self::scaled_root(self.coefficient.abs(), self.radicand.clone())
    }

    /// The nearest `f64`, which is infinite beyond that type's range.
    pub fn to_f64(&self) -> f64 {
        self.approximation().to_f64()
    }

    /// The length of its longest part, which is what working with it costs.
    pub(super) fn bits(&self) -> u64 {
        self.coefficient.bits().max(self.radicand.bits() / 2)
    }

    /// A rational within one part in 2¹⁰⁰ of the value.
    pub(super) fn approximation(&self) -> Rational {
        let (top, bottom) = self.radicand.parts();
        let spare_bits = 100_u32;
        let root = ((top * &bottom) << (2 * spare_bits)).sqrt();
        let (numerator, denominator) = self.coefficient.parts();
        Rational::from_parts(root * numerator, (bottom * denominator) << spare_bits)
    }

    /// The value as `coefficient · √integer`, with square factors moved out of the root.
    pub(crate) fn simplified(&self) -> (Rational, BigInt) {
        if self.coefficient.is_zero() {
            return (0.into(), BigInt::one());
        }
        let (top, bottom) = self.radicand.parts();
        let ((top_root, top_rest), (bottom_root, bottom_rest)) =
            (split_square(top), split_square(bottom));
        let outside = Rational::from_parts(top_root, bottom_root * &bottom_rest);
        (&self.coefficient * outside, top_rest * bottom_rest)
    }
}

/// Writes a positive `n` as `root² · rest`.
fn split_square(mut n: BigInt) -> (BigInt, BigInt) {
    let (mut root, mut rest) = (BigInt::one(), BigInt::one());
    let mut word = n.to_u64();
    for divisor in [2].into_iter().chain((3..=LARGEST_TRIAL_DIVISOR).step_by(2)) {
        // Past the cube root, at most two primes remain: a square, or no square at all.
        if word.is_some_and(|word| divisor.pow(3) > word) {
            break;
        }
        let mut times = 0;
        while word.map_or_else(|| (&n % divisor).is_zero(), |word| word.is_multiple_of(divisor)) {
            n /= divisor;
            word = n.to_u64();
            times += 1;
        }
        if times > 0 {
            root *= BigInt::from(divisor).pow(times / 2);
            rest *= divisor.pow(times % 2);
        }
    }
    match n.sqrt() {
        last if &last * &last == n => (root * last, rest),
        _ => (root, rest * n),
    }
}

impl From<Rational> for Surd {
    fn from(value: Rational) -> Self {
        Self::scaled_root(value, 1.into())
    }
}

impl PartialEq for Surd {
    fn eq(&self, other: &Self) -> bool {
        self.coefficient.is_negative() == other.coefficient.is_negative()
            && self.squared() == other.squared()
    }
}

impl Eq for Surd {}

impl fmt::Display for Surd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (coefficient, radicand) = self.simplified();
        if radicand.is_one() {
            return write!(f, "{coefficient}");
        }
        let (numerator, denominator) = coefficient.parts();
        if numerator.is_negative() {
            f.write_str("-")?;
        }
        if !numerator.abs().is_one() {
            write!(f, "{}*", numerator.abs())?;
        }
        write!(f, "sqrt({radicand})")?;
        if !denominator.is_one() {
            write!(f, "/{denominator}")?;
        }
        Ok(())
    }
}

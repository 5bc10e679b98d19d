//! Exact square roots.

use std::{fmt, sync::LazyLock};

use num_bigint::BigInt;
use num_traits::{One, Signed};

use super::{Rational, gcd::gcd};

/// Square factors are sought among the primes up to here, which bounds the effort and still
/// simplifies every radicand below 10¹² completely.
const LARGEST_TRIAL_DIVISOR: u32 = 10_000;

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
        // Leading bits are enough, and spare long numbers a search for their divisors.
        let short = |n: &Rational| if n.bits() > 256 { n.shortened() } else { n.clone() };
        let (top, bottom) = short(&self.radicand).parts();
        let spare_bits = 100_u32;
        let root = ((top * &bottom) << (2 * spare_bits)).sqrt();
        let (numerator, denominator) = short(&self.coefficient).parts();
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

/// The product of the primes up to a bound.
fn primorial(bound: u32) -> BigInt {
    let is_prime = |n: &u32| (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
    (2..=bound).filter(is_prime).product()
}

/// Writes a positive `n` as `root² · rest`.
fn split_square(mut n: BigInt) -> (BigInt, BigInt) {
    static FEW: LazyLock<BigInt> = LazyLock::new(|| primorial(100));
    static ALL: LazyLock<BigInt> = LazyLock::new(|| primorial(LARGEST_TRIAL_DIVISOR));
    let (mut root, mut rest) = (BigInt::one(), BigInt::one());
    // Past the cube root, at most two primes remain: a square, or no square at all.
    let mut primes = gcd(if n < 1_000_000.into() { &FEW } else { &ALL }, &n);
    // Each round takes out two of every small prime that is left, or the last one of it.
    while !primes.is_one() {
        n /= &primes;
        let twice = gcd(&n, &primes);
        n /= &twice;
        (root, rest) = (root * &twice, rest * (primes / &twice));
        primes = gcd(&n, &twice);
    }
    match Rational::from_integer(n.clone()).exact_root() {
        Some(last) => (root * last.parts().0, rest),
        None => (root, rest * n),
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

#[test]
fn squares_leave_the_root_whatever_their_primes_and_powers() {
    let power = |base: u64, times| BigInt::from(base).pow(times);
    // 9,973 is the last prime that is tried, and 10,007 and 10,009 are the next two.
    for (n, root, rest) in [
        (1.into(), 1.into(), 1_u64),
        (power(997, 2), 997.into(), 1),
        (power(101, 3), 101.into(), 101),
        (power(2, 7) * power(3, 4) * 5 * power(7, 3), (8 * 9 * 7).into(), 2 * 5 * 7),
        (power(9973, 5) * power(10_007, 2), power(9973, 2) * 10_007, 9973),
        (power(10, 201) * 10_007 * 10_009, power(10, 100), 10 * 10_007 * 10_009),
    ] {
        assert_eq!(split_square(n), (root, rest.into()));
    }
}

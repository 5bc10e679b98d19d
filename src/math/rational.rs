//! Exact fractions of any size.

use std::{cmp::Ordering, fmt, ops, sync::Arc};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::gcd::gcd;

/// A fraction in lowest terms, of any size and cheap to clone.
///
/// Dividing by zero panics, as it does for integers.
///
/// ```
/// use planelab::math::Rational;
///
/// let sum = Rational::new(1, 10) + Rational::new(2, 10);
/// assert_eq!(sum, Rational::new(3, 10));
/// assert_eq!(sum.to_string(), "3/10");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rational(Repr);

/// Whatever fits is `Small`, so equal values have equal forms, and everyday sums do not allocate.
#[derive(Clone, PartialEq, Eq)]
enum Repr {
    Small(i64, i64),
    Big(Arc<(BigInt, BigInt)>),
}

impl Rational {
    /// The fraction `numerator / denominator`.
    ///
    /// # Panics
    /// If the denominator is zero.
    pub fn new(numerator: i64, denominator: i64) -> Self {
        Self::from_wide(numerator.into(), denominator.into())
    }

    /// The exact value of a float, or `None` if it is not finite.
    pub fn from_f64(value: f64) -> Option<Self> {
        let (numerator, denominator) = BigRational::from_float(value)?.into_raw();
        Some(Self::from_reduced(numerator, denominator))
    }

    /// The nearest `f64`, which is infinite beyond that type's range.
    pub fn to_f64(&self) -> f64 {
        const EXACT_IN_F64: u64 = 1 << 53;
        match self.0 {
            Repr::Small(n, d) if n.unsigned_abs().max(d.unsigned_abs()) <= EXACT_IN_F64 => {
                n as f64 / d as f64
            }
            _ => {
                let (numerator, denominator) = self.parts();
                BigRational::new_raw(numerator, denominator).to_f64().unwrap_or(f64::NAN)
            }
        }
    }

    /// The nearest `f32`, which is infinite beyond that type's range.
    pub fn to_f32(&self) -> f32 {
        let wide = self.to_f64();
        // Stepping to an odd last bit keeps the second rounding from seeing a tie that is not one.
        match Self::from_f64(wide).map(|rounded| self.cmp(&rounded)) {
            Some(Ordering::Less) if wide.to_bits().is_multiple_of(2) => wide.next_down() as f32,
            Some(Ordering::Greater) if wide.to_bits().is_multiple_of(2) => wide.next_up() as f32,
            _ => wide as f32,
        }
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub(crate) fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small(0, _))
    }

    pub(crate) fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(n, _) => *n < 0,
            Repr::Big(big) => big.0.is_negative(),
        }
    }

    /// The numerator and the positive denominator.
    pub(crate) fn parts(&self) -> (BigInt, BigInt) {
        match &self.0 {
            Repr::Small(n, d) => ((*n).into(), (*d).into()),
            Repr::Big(big) => (**big).clone(),
        }
    }

    /// The same parts, where both fit a machine word.
    pub(crate) fn small_parts(&self) -> Option<(i64, i64)> {
        match self.0 {
            Repr::Small(n, d) => Some((n, d)),
            Repr::Big(_) => None,
        }
    }

    pub(crate) fn from_parts(numerator: BigInt, denominator: BigInt) -> Self {
        assert!(!denominator.is_zero(), "division by zero");
        let divisor = gcd(&numerator, &denominator) * denominator.signum();
        Self::from_reduced(numerator / &divisor, denominator / divisor)
    }

    pub(crate) fn from_integer(integer: BigInt) -> Self {
        Self::from_reduced(integer, 1.into())
    }

    pub(crate) fn power_of_ten(exponent: i32) -> Self {
        let power = BigInt::from(10).pow(exponent.unsigned_abs());
        if exponent < 0 { Self::from_reduced(1.into(), power) } else { Self::from_integer(power) }
    }

    /// The nearest integer; halves go away from zero.
    pub(crate) fn round(&self) -> BigInt {
        let (numerator, denominator) = self.parts();
        (numerator.abs() * 2 + &denominator) / (denominator * 2) * numerator.signum()
    }

    /// The nearest multiple of a non-zero `step`.
    pub(crate) fn round_to(&self, step: &Self) -> Self {
        Self::from_integer((self / step).round()) * step
    }

    fn from_reduced(numerator: BigInt, denominator: BigInt) -> Self {
        Self(match (numerator.to_i64(), denominator.to_i64()) {
            (Some(n), Some(d)) => Repr::Small(n, d),
            _ => Repr::Big(Arc::new((numerator, denominator))),
        })
    }

    fn from_wide(n: i128, d: i128) -> Self {
        assert!(d != 0, "division by zero");
        let divisor = d.signum() * n.unsigned_abs().gcd(&d.unsigned_abs()) as i128;
        let (n, d) = (n / divisor, d / divisor);
        match (n.try_into(), d.try_into()) {
            (Ok(n), Ok(d)) => Self(Repr::Small(n, d)),
            _ => Self::from_reduced(n.into(), d.into()),
        }
    }

    fn both_small(&self, other: &Self) -> Option<[i128; 4]> {
        let ((a, b), (c, d)) = (self.small_parts()?, other.small_parts()?);
        Some([a, b, c, d].map(i128::from))
    }
}

/// Implements an operator on a/b and c/d, for values and references alike.
macro_rules! operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident, $c:ident, $d:ident| $top:expr, $bottom:expr) => {
        impl ops::$name<&Rational> for &Rational {
            type Output = Rational;
            fn $method(self, other: &Rational) -> Rational {
                if let Some([$a, $b, $c, $d]) = self.both_small(other) {
                    return Rational::from_wide($top, $bottom);
                }
                let (($a, $b), ($c, $d)) = (&self.parts(), &other.parts());
                Rational::from_parts($top, $bottom)
            }
        }
        operator!(@forward $name, $method, Rational, Rational);
        operator!(@forward $name, $method, Rational, &Rational);
        operator!(@forward $name, $method, &Rational, Rational);
    };
    (@forward $name:ident, $method:ident, $left:ty, $right:ty) => {
        impl ops::$name<$right> for $left {
            type Output = Rational;
            fn $method(self, other: $right) -> Rational {
                <&Rational as ops::$name<&Rational>>::$method(&self, &other)
            }
        }
    };
}

operator!(Add, add, |a, b, c, d| a * d + c * b, b * d);
operator!(Sub, sub, |a, b, c, d| a * d - c * b, b * d);
operator!(Mul, mul, |a, b, c, d| a * c, b * d);
operator!(Div, div, |a, b, c, d| a * d, b * c);

impl ops::Neg for &Rational {
    type Output = Rational;
    fn neg(self) -> Rational {
        match self.0 {
            Repr::Small(n, d) if n != i64::MIN => Rational(Repr::Small(-n, d)),
            _ => {
                let (numerator, denominator) = self.parts();
                Rational::from_reduced(-numerator, denominator)
            }
        }
    }
}

impl ops::Neg for Rational {
    type Output = Self;
    fn neg(self) -> Self {
        -&self
    }
}

impl Ord for Rational {
    fn cmp(&self, other: &Self) -> Ordering {
        if let Some([a, b, c, d]) = self.both_small(other) {
            return (a * d).cmp(&(c * b));
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Rational {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Rational {
    fn from(integer: i64) -> Self {
        Self(Repr::Small(integer, 1))
    }
}

impl Default for Rational {
    fn default() -> Self {
        0.into()
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (numerator, denominator) if denominator == 1.into() => write!(f, "{numerator}"),
            (numerator, denominator) => write!(f, "{numerator}/{denominator}"),
        }
    }
}

impl fmt::Debug for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

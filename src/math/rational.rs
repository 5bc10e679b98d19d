//! Exact fractions of any size.

use std::{
    borrow::Cow,
    cmp::Ordering,
    fmt, ops,
    sync::{Arc, OnceLock},
};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero, float::FloatCore};

use super::gcd::{gcd, small_gcd};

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
    Big(Arc<Big>),
}

/// A numerator, a denominator, and the nearest float, which a drawing asks for in every frame.
struct Big(BigInt, BigInt, OnceLock<f64>);

impl PartialEq for Big {
    fn eq(&self, other: &Self) -> bool {
        (&self.0, &self.1) == (&other.0, &other.1)
    }
}

impl Eq for Big {}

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
        if !value.is_normal() {
            let (numerator, denominator) = BigRational::from_float(value)?.into_raw();
            return Some(Self::from_reduced(numerator, denominator));
        }
        // Only twos can cancel, so this needs no search for a divisor.
        let (mantissa, exponent, sign) = FloatCore::integer_decode(value);
        let twos = mantissa.trailing_zeros();
        let (odd, exponent) = (BigInt::from(mantissa >> twos) * sign, exponent + twos as i16);
        Some(Self::from_reduced(odd << exponent.max(0), BigInt::from(1) << (-exponent).max(0)))
    }

    /// The nearest `f64`, which is infinite beyond that type's range.
    pub fn to_f64(&self) -> f64 {
        const EXACT_IN_F64: u64 = 1 << 53;
        let divided = || {
            self.f64_from_leading_bits().unwrap_or_else(|| {
                let (numerator, denominator) = self.parts();
                BigRational::new_raw(numerator, denominator).to_f64().unwrap_or(f64::NAN)
            })
        };
        match &self.0 {
            Repr::Small(n, d) if n.unsigned_abs().max(d.unsigned_abs()) <= EXACT_IN_F64 => {
                *n as f64 / *d as f64
            }
            Repr::Small(..) => divided(),
            Repr::Big(big) => *big.2.get_or_init(divided),
        }
    }

    /// `None` near a tie, and near the ends of the range, where every digit may matter.
    fn f64_from_leading_bits(&self) -> Option<f64> {
        let leading = |number: &BigInt, bits: i64| {
            let shift = number.bits() as i64 - bits;
            let placed = |(index, word): (usize, u64)| match 64 * index as i64 - shift {
                up @ 0.. => u128::from(word) << up,
                down => u128::from(word) >> (-down).min(64),
            };
            (number.iter_u64_digits().enumerate().rev().take(3).map(placed).sum::<u128>(), shift)
        };
        let [numerator, denominator] = self.borrowed();
        let ((top, up), (bottom, down)) = (leading(&numerator, 127), leading(&denominator, 64));
        // The quotient has 63 or 64 bits, and the cut digits move it by less than 3.
        let (quotient, exponent) = (top / bottom, up - down);
        let (low, high) = (quotient.checked_sub(3)? as f64, (quotient + 3) as f64);
        let size = low * 2_f64.powi(exponent as i32);
        (low == high && exponent.abs() < 900).then_some(if self.is_negative() {
            -size
        } else {
            size
        })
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
            Repr::Big(big) => (big.0.clone(), big.1.clone()),
        }
    }

    fn borrowed(&self) -> Parts<'_> {
        match &self.0 {
            Repr::Small(n, d) => [n, d].map(|part| Cow::Owned((*part).into())),
            Repr::Big(big) => [&big.0, &big.1].map(Cow::Borrowed),
        }
    }

    /// The length of the longer part.
    pub(crate) fn bits(&self) -> u64 {
        match self.small_parts() {
            Some((top, bottom)) => {
                (64 - (top.unsigned_abs() | bottom.unsigned_abs()).leading_zeros()).into()
            }
            None => self.borrowed().iter().map(|part| part.bits()).max().unwrap_or_default(),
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

    /// Its square root, if that is a fraction.
    pub(super) fn exact_root(&self) -> Option<Self> {
        if let Some((top, bottom)) = self.small_parts() {
            let root = |n: i64| n.checked_isqrt().filter(|root| root * root == n);
            return Some(Self(Repr::Small(root(top)?, root(bottom)?)));
        }
        // Remainders rule out all but one in a few hundred of the numbers that are no squares.
        let may_be_square = |n: &BigInt| {
            let rest = (n.magnitude() % (64 * 63 * 65 * 11_u32)).to_u32().unwrap_or_default();
            [64, 63, 65, 11].iter().all(|size| (0..=size / 2).any(|x| x * x % size == rest % size))
        };
        let [top, bottom] = self.borrowed();
        (!top.is_negative() && may_be_square(&top) && may_be_square(&bottom)).then_some(())?;
        let root = |n: &BigInt| Some(n.sqrt()).filter(|root| root * root == *n);
        Some(Self::from_reduced(root(&top)?, root(&bottom)?))
    }

    /// Its 120 leading bits, so that the digits of approximations do not pile up.
    pub(super) fn shortened(&self) -> Self {
        let (top, bottom) = self.parts();
        let places = 120 + bottom.bits() as i64 - top.bits() as i64;
        let (up, down) = (places.max(0), (-places).max(0));
        Self::from_parts(((top << up) / (bottom << down)) << down, BigInt::from(1) << up)
    }

    fn from_reduced(numerator: BigInt, denominator: BigInt) -> Self {
        Self(match (numerator.to_i64(), denominator.to_i64()) {
            (Some(n), Some(d)) => Repr::Small(n, d),
            _ => Repr::Big(Arc::new(Big(numerator, denominator, OnceLock::new()))),
        })
    }

    fn from_wide(n: i128, d: i128) -> Self {
        assert!(d != 0, "division by zero");
        if let (Ok(n), 1) = (n.try_into(), d) {
            return Self(Repr::Small(n, 1));
        }
        let divisor = d.signum() * small_gcd(n.unsigned_abs(), d.unsigned_abs()) as i128;
        let (n, d) = if divisor == 1 { (n, d) } else { (n / divisor, d / divisor) };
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

/// A numerator and a positive denominator, in lowest terms.
type Parts<'a> = [Cow<'a, BigInt>; 2];

/// Cancelling before multiplying, here and in `product`, needs only divisors of half the length.
fn sum([a, b]: Parts, [c, d]: Parts) -> Rational {
    if a.is_zero() || c.is_zero() {
        return Rational::from_reduced(&*a + &*c, &*b * &*d);
    }
    let shared = gcd(&b, &d);
    let (own, other) = (&*b / &shared, &*d / &shared);
    let top = &*a * other + &*c * &own;
    let common = gcd(&top, &shared);
    Rational::from_reduced(top / &common, own * (&*d / common))
}

fn product([a, b]: Parts, [c, d]: Parts) -> Rational {
    if a.is_zero() || c.is_zero() {
        return 0.into();
    }
    // In a square, nothing can cancel.
    if b == d && a.magnitude() == c.magnitude() {
        return Rational::from_reduced(&*a * &*c, &*b * &*d);
    }
    let (first, second) = (gcd(&a, &d), gcd(&c, &b));
    Rational::from_reduced((&*a / &first) * (&*c / &second), (&*b / second) * (&*d / first))
}

fn difference(left: Parts, [c, d]: Parts) -> Rational {
    sum(left, [Cow::Owned(-&*c), d])
}

fn quotient(left: Parts, [c, d]: Parts) -> Rational {
    assert!(!c.is_zero(), "division by zero");
    product(left, [&*d * c.signum(), c.abs()].map(Cow::Owned))
}

/// Implements an operator on a/b and c/d, for values and references alike.
macro_rules! operator {
    ($name:ident, $method:ident, $big:ident, |$a:ident, $b:ident, $c:ident, $d:ident| $top:expr, $bottom:expr) => {
        impl ops::$name<&Rational> for &Rational {
            type Output = Rational;
            fn $method(self, other: &Rational) -> Rational {
                if let Some([$a, $b, $c, $d]) = self.both_small(other) {
                    return Rational::from_wide($top, $bottom);
                }
                $big(self.borrowed(), other.borrowed())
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

operator!(Add, add, sum, |a, b, c, d| a * d + c * b, b * d);
operator!(Sub, sub, difference, |a, b, c, d| a * d - c * b, b * d);
operator!(Mul, mul, product, |a, b, c, d| a * c, b * d);
operator!(Div, div, quotient, |a, b, c, d| a * d, b * c);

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
        if self.is_zero() || other.is_zero() {
            let sign = |x: &Self| if x.is_negative() { -1 } else { i8::from(!x.is_zero()) };
            return sign(self).cmp(&sign(other));
        }
        let ([a, b], [c, d]) = (self.borrowed(), other.borrowed());
        (&*a * &*d).cmp(&(&*c * &*b))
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::checks::testing::seeded;

    /// Words of all ones or all zeros bring out carries and ties.
    fn integer() -> impl Strategy<Value = BigInt> {
        let word = prop_oneof![4 => any::<u32>(), 1 => Just(0), 1 => Just(u32::MAX), 1 => Just(1)];
        proptest::collection::vec(word, 0..14)
            .prop_map(|words| num_bigint::BigUint::new(words).into())
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_float_has_the_value_that_num_rational_gives(value in proptest::num::f64::ANY, small in -64..64) {
            for value in [value, f64::from(small) / 8.0] {
                let theirs = BigRational::from_float(value).map(BigRational::into_raw);
                prop_assert_eq!(Rational::from_f64(value).map(|ours| ours.parts()), theirs);
            }
        }

        #[test]
        fn long_arithmetic_agrees_with_num_rational(
            [a, b, c, d, shared] in proptest::array::uniform5(integer()),
            sign in prop_oneof![Just(-1), Just(1)],
        ) {
            let shared: BigInt = shared + 1;
            let parts = [(a * sign, (b + 1) * &shared), (c * &shared * sign + sign, (d + 1) * &shared)];
            let [x, y] = parts.clone().map(|(top, bottom)| Rational::from_parts(top, bottom));
            let [p, q] = parts.map(|(top, bottom)| BigRational::new(top, bottom));
            prop_assert_eq!(x.cmp(&y), p.cmp(&q));
            prop_assert_eq!(x.cmp(&0.into()), p.cmp(&BigRational::zero()));
            prop_assert_eq!((&x + Rational::from(0), Rational::from(0) * &x), (x.clone(), 0.into()));
            for (ours, theirs) in [(&x + &y, &p + &q), (&x - &y, &p - &q), (&x * &y, &p * &q), (&x / &y, &p / &q), (&x - &x, BigRational::zero()), (&x * -&x, &p * -&p)] {
                prop_assert_eq!(Some(ours.to_f64()), theirs.to_f64());
                prop_assert_eq!(ours.parts(), theirs.into_raw());
            }
        }
    }
}

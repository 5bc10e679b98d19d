//! Exact real numbers: fractions, and whatever + − × ÷ and √ make of them.
//!
//! A number is built in layers. Fractions are at the bottom, then sums of their roots, then roots
//! of those. Inside the crate, a quotient of polynomials in an unknown is one more layer, so every
//! formula also runs on letters.

mod approximation;
mod field;
mod layers;
mod nested;
mod radicals;
mod written;

use std::{cmp::Ordering, fmt, ops, sync::Arc};

use num_bigint::BigInt;

use super::{Rational, Surd, Vector, unknown::Function};
pub(crate) use field::{Field, MOST_ROOTS};
use layers::{Layer, Node};
use nested::Nested;
use radicals::Radicals;
pub(crate) use written::Written;

/// An exact number that is closed under + − × ÷ and √, and cheap to clone.
///
/// Every sign and every equality is decided exactly. Fractions cost what a [`Rational`] does, and
/// each independent square root in a calculation makes it about four times as dear. Dividing by zero
/// panics, as it does for integers.
///
/// ```
/// use planelab::math::Real;
///
/// let root = |whole: i64| Real::from(whole).sqrt().unwrap();
/// let sum = root(2) + root(3);
/// assert_eq!((Real::from(1) / &sum).to_string(), "sqrt(3) - sqrt(2)");
/// assert_eq!((Real::from(5) + root(24)).sqrt(), Some(sum));
/// ```
#[derive(Clone)]
pub struct Real(Repr);

#[derive(Clone)]
enum Repr {
    Rational(Rational),
    Other(Arc<Node>),
}

impl Real {
    /// The fraction `numerator / denominator`.
    ///
    /// # Panics
    /// If the denominator is zero.
    pub fn new(numerator: i64, denominator: i64) -> Self {
        Rational::new(numerator, denominator).into()
    }

    /// The exact value of a float, or `None` if it is not finite.
    pub fn from_f64(value: f64) -> Option<Self> {
        Rational::from_f64(value).map(Self::from)
    }

    /// Its value, if it is held as a fraction. Only several nested roots that cancel can hide one.
    #[inline]
    pub(crate) fn rational(&self) -> Option<&Rational> {
        if let Repr::Rational(rational) = &self.0 { Some(rational) } else { None }
    }

    /// The square root that is not negative, or `None` for a negative number.
    pub fn sqrt(&self) -> Option<Self> {
        (self.is_letter() || !self.is_negative()).then(|| self.square_root())
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        match self.is_letter() {
            true => self.squared().square_root(),
            false if self.is_negative() => -self,
            false => self.clone(),
        }
    }

    /// A letter is taken to be, so that working in letters can go on for the values at which it is.
    pub(crate) fn may_be_positive(&self) -> bool {
        self.is_letter() || self.sign().is_gt()
    }

    /// The root of a number that is known not to be negative.
    pub(crate) fn square_root(&self) -> Self {
        match &self.0 {
            Repr::Rational(square) => Radicals::root(square),
            Repr::Other(_) => Nested::root(self),
        }
    }

    pub(crate) fn squared(&self) -> Self {
        self.surd().map_or_else(|| self * self, |surd| surd.squared().into())
    }

    /// Itself, if it is an irrational multiple of one plain root.
    fn surd(&self) -> Option<&Surd> {
        if let Layer::Radicals(sum) = self.layer()? { sum.only() } else { None }
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        match &self.0 {
            Repr::Rational(rational) => rational.is_zero(),
            Repr::Other(node) => node.is_zero(),
        }
    }

    #[inline]
    pub(crate) fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Rational(rational) => rational.is_negative(),
            Repr::Other(node) => node.sign().is_lt(),
        }
    }

    pub(crate) fn sign(&self) -> Ordering {
        match &self.0 {
            Repr::Rational(rational) => rational.cmp(&0.into()),
            Repr::Other(node) => node.sign(),
        }
    }

    /// Whether it is zero for every value of the unknowns. Asking this is no test that they note.
    pub(super) fn is_always_zero(&self) -> bool {
        self.rational().is_some_and(Rational::is_zero)
    }

    /// The numerator and the denominator of a fraction, where both fit a machine word.
    pub(crate) fn small_parts(&self) -> Option<(i64, i64)> {
        self.rational()?.small_parts()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.rational().is_some_and(|rational| rational.parts().1 == 1.into())
    }

    pub(crate) fn from_integer(integer: BigInt) -> Self {
        Rational::from_integer(integer).into()
    }

    pub(crate) fn power_of_ten(exponent: i32) -> Self {
        Rational::power_of_ten(exponent).into()
    }

    pub(crate) fn power(&self, times: usize) -> Self {
        (0..times).fold(1.into(), |product: Self, _| product * self)
    }
}

impl Vector<Real> {
    /// A vector of whole numbers, among which square roots may later stand.
    ///
    /// ```
    /// use planelab::math::{Line, Real, Vector};
    ///
    /// let height = Real::from(3).sqrt().unwrap();
    /// let side = Line::through(Vector::real([0, 0, 0]), [1.into(), height, 0.into()])?;
    /// assert_eq!(side.closest_point(Vector::real([2, 0, 0]))[1].to_string(), "sqrt(3)/2");
    /// # Ok::<(), planelab::math::LineError>(())
    /// ```
    pub fn real(components: [i64; 3]) -> Self {
        Self(components.map(Real::from))
    }

    pub(crate) fn length(&self) -> Real {
        self.length_squared().square_root()
    }
}

/// Implements an operator for values and references alike. Fractions take the short way.
macro_rules! operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $long:expr) => {
        operator!(@one $name, $method, |$a, $b| $long, &Real, &Real);
        operator!(@one $name, $method, |$a, $b| $long, &Real, Real);
        operator!(@one $name, $method, |$a, $b| $long, Real, &Real);
        operator!(@one $name, $method, |$a, $b| $long, Real, Real);
    };
    (@one $name:ident, $method:ident, |$a:ident, $b:ident| $long:expr, $left:ty, $right:ty) => {
        impl ops::$name<$right> for $left {
            type Output = Real;

            #[inline]
            fn $method(self, other: $right) -> Real {
                let ($a, $b): (&Real, &Real) = (&self, &other);
                match (&$a.0, &$b.0) {
                    (Repr::Rational(a), Repr::Rational(b)) => {
                        Real(Repr::Rational(ops::$name::$method(a, b)))
                    }
                    _ => $long,
                }
            }
        }
    };
}

operator!(Add, add, |a, b| layers::sum(a, b));
operator!(Sub, sub, |a, b| layers::sum(a, &-b));
operator!(Mul, mul, |a, b| layers::product(a, b));
operator!(Div, div, |a, b| layers::quotient(a, b));

impl ops::Neg for &Real {
    type Output = Real;

    #[inline]
    fn neg(self) -> Real {
        match &self.0 {
            Repr::Rational(rational) => Real(Repr::Rational(-rational)),
            Repr::Other(_) => layers::product(self, &(-1).into()),
        }
    }
}

impl ops::Neg for Real {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        -&self
    }
}

impl PartialEq for Real {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Repr::Rational(a), Repr::Rational(b)) => a == b,
            _ => layers::are_equal(self, other),
        }
    }
}

impl Eq for Real {}

impl Ord for Real {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Rational(a), Repr::Rational(b)) => a.cmp(b),
            _ => layers::compare(self, other),
        }
    }
}

impl PartialOrd for Real {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Rational> for Real {
    #[inline]
    fn from(rational: Rational) -> Self {
        Self(Repr::Rational(rational))
    }
}

impl From<i64> for Real {
    #[inline]
    fn from(integer: i64) -> Self {
        Rational::from(integer).into()
    }
}

impl From<Surd> for Real {
    fn from(surd: Surd) -> Self {
        Radicals::root(&surd.radicand) * Self::from(surd.coefficient)
    }
}

impl From<Function> for Real {
    fn from(function: Function) -> Self {
        Self::of(Layer::Function(function))
    }
}

impl Default for Real {
    fn default() -> Self {
        0.into()
    }
}

/// As a book has it, with a whole number below the line: `(4 + 2*sqrt(14))/15`.
impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Rational(rational) => rational.fmt(f),
            Repr::Other(_) => self.written().fmt(f),
        }
    }
}

impl fmt::Debug for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests;

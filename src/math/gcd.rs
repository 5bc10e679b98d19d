//! Greatest common divisors, where exact arithmetic spends its time.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::{Rational, Vector};

/// Lehmer's algorithm: Euclid's steps are run on the leading words, and applied in batches.
///
/// On the thousand-digit numbers that the input limits allow, `num-bigint`'s own bit-at-a-time
/// method is too slow to drag with.
pub(super) fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (mut a, mut b) = (a.abs(), b.abs());
    if a < b {
        std::mem::swap(&mut a, &mut b);
    }
    while !b.is_zero() {
        if let (Some(a), Some(b)) = (a.to_u128(), b.to_u128()) {
            return a.gcd(&b).into();
        }
        let shift = a.bits() - 62;
        let leading = |n: &BigUint| (n >> shift).to_i64().unwrap_or_default();
        (a, b) = match batch_of_steps(leading(a.magnitude()), leading(b.magnitude())) {
            [_, 0, _, _] => (b.clone(), a % b),
            [p, q, r, s] => (&a * p + &b * q, a * r + b * s),
        };
    }
    a
}

/// The matrix of as many Euclid steps as the leading words `x` and `y` decide.
fn batch_of_steps(mut x: i64, mut y: i64) -> [i64; 4] {
    let [mut p, mut q, mut r, mut s] = [1, 0, 0, 1];
    while y + r != 0 && y + s != 0 {
        let quotient = (x + p) / (y + r);
        if quotient != (x + q) / (y + s) {
            break;
        }
        [p, q, r, s] = [r, s, p - quotient * r, q - quotient * s];
        (x, y) = (y, x - quotient * y);
    }
    [p, q, r, s]
}

/// The positive factor that makes these numbers whole, with no divisor in common.
pub(crate) fn lowest_terms_factor<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Rational {
    let (mut above, mut below) = (BigInt::from(0), BigInt::from(1));
    for (numerator, denominator) in numbers.into_iter().map(Rational::parts) {
        above = gcd(&above, &numerator);
        below = &denominator / gcd(&below, &denominator) * below;
    }
    Rational::from_parts(below, above.max(1.into()))
}

/// The same direction in the smallest whole numbers.
pub(crate) fn in_lowest_terms(vector: &Vector<Rational>) -> Vector<Rational> {
    vector.scaled(&lowest_terms_factor(&vector.0))
}

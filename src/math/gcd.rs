//! Greatest common divisors, where exact arithmetic spends its time.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};

use super::Rational;

/// Lehmer's algorithm: Euclid's steps are run on the leading words, and applied in batches.
///
/// On the thousand-digit numbers that the input limits allow, `num-bigint`'s own bit-at-a-time
/// method is too slow to drag with.
pub(super) fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    if a.is_one() || b.is_one() {
        return BigInt::one();
    }
    let (mut a, mut b) = (a.magnitude().clone(), b.magnitude().clone());
    while !b.is_zero() {
        if let (Some(a), Some(b)) = (a.to_u128(), b.to_u128()) {
            return small_gcd(a, b).into();
        }
        let rest = a % &b;
        [a, b] = shrink(&b, &rest);
    }
    a.into()
}

pub(super) fn small_gcd(mut a: u128, mut b: u128) -> u128 {
    while (a | b) >> 64 != 0 && b != 0 {
        (a, b) = (b, a % b);
    }
    if b == 0 { a } else { num_integer::gcd(a as u64, b as u64).into() }
}

/// Takes `a ≥ b` through Euclid's steps, for as long as their leading words decide them.
fn shrink(a: &BigUint, b: &BigUint) -> [BigUint; 2] {
    let (mut a, mut b) = (a.to_u64_digits(), b.to_u64_digits());
    b.resize(a.len(), 0);
    while let [_, .., next, top] = a[..] {
        let leading = |top: u64, next: u64| u128::from(top) << 64 | u128::from(next);
        let (x, y) = (leading(top, next), leading(b[a.len() - 1], b[a.len() - 2]));
        let shift = 65 - x.leading_zeros();
        match batch_of_steps((x >> shift) as u64, (y >> shift) as u64) {
            (0, _) => break,
            (steps, matrix) if steps % 2 == 0 => apply(matrix, &mut a, &mut b),
            (_, [p, q, r, s]) => {
                std::mem::swap(&mut a, &mut b);
                apply([q, p, s, r], &mut a, &mut b)
            }
        }
        while a.pop_if(|word| *word == 0).is_some() {
            b.pop();
        }
    }
    let halves = |word: u64| [word as u32, (word >> 32) as u32];
    [a, b].map(|words| BigUint::new(words.into_iter().flat_map(halves).collect()))
}

/// Makes the pair (pa − qb, sb − ra). The factors are below 2³², so nothing overflows and this inner loop needs no checks.
fn apply([p, q, r, s]: [u64; 4], a: &mut [u64], b: &mut [u64]) {
    let times = |factor: u64, word: u64| u128::from(factor).wrapping_mul(word.into()) as i128;
    let (mut first, mut second) = (0_i128, 0_i128);
    for (a, b) in a.iter_mut().zip(b) {
        first = (first >> 64).wrapping_add(times(p, *a)).wrapping_sub(times(q, *b));
        second = (second >> 64).wrapping_add(times(s, *b)).wrapping_sub(times(r, *a));
        (*a, *b) = (first as u64, second as u64);
    }
}

/// How many of Euclid's steps the leading words `x ≥ y` decide, and their matrix without its signs, which alternate.
fn batch_of_steps(mut x: u64, mut y: u64) -> (u32, [u64; 4]) {
    let (mut steps, [mut p, mut q, mut r, mut s]) = (0, [1, 0, 0, 1]);
    while y != 0 {
        let (quotient, rest) = (x / y, x % y);
        let next = q + quotient * s;
        // Jebelean's condition: the words that were dropped cannot change this quotient.
        if rest < next || y - rest < next + s {
            break;
        }
        (p, q, r, s) = (r, s, p + quotient * r, next);
        (steps, x, y) = (steps + 1, y, rest);
    }
    (steps, [p, q, r, s])
}

/// The positive factor that makes these numbers whole, with no divisor in common.
pub(super) fn whole_factor<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Rational {
    let (mut above, mut below) = (BigInt::from(0), BigInt::from(1));
    for (numerator, denominator) in numbers.into_iter().map(Rational::parts) {
        above = gcd(&above, &numerator);
        below = &denominator / gcd(&below, &denominator) * below;
    }
    Rational::from_parts(below, above.max(1.into()))
}

//! An angle from its exact squared cosine, right to the last digit of an `f64`, and the exact sines.

use num_traits::ToPrimitive;

use super::{Rational, Real, Surd};

/// The angle in degrees, 0 to 90, whose squared cosine is given.
///
/// `acos` would lose half its digits near 0°, so this sums Euler's series
/// θ = sin θ cos θ · (1 + ⅔ sin²θ + ⅔·⅘ sin⁴θ + …) in fixed point.
pub(super) fn degrees_from_cosine_squared(cosine_squared: &Rational) -> f64 {
    const ONE: u128 = 1 << 63;
    /// 180/π to 21 significant digits, times 10¹⁹.
    const DEGREES_PER_RADIAN: u128 = 572_957_795_130_823_208_768;

    let sine_squared = Rational::from(1) - cosine_squared;
    let smaller = cosine_squared.min(&sine_squared);
    let (top, bottom) = smaller.parts();
    let ratio = (top * ONE / bottom).to_u128().unwrap_or_default();

    let (mut sum, mut term, mut index) = (0, ONE, 0);
    while term > 0 {
        sum += term;
        index += 2;
        term = (term * ratio + ONE / 2) / ONE * index / (index + 1);
    }
    let factor = Rational::from_parts(sum.into(), ONE.into())
        * Rational::from_parts(DEGREES_PER_RADIAN.into(), 10_u128.pow(19).into());
    let degrees = Surd::scaled_root(factor, &sine_squared * cosine_squared).approximation();
    if sine_squared <= *cosine_squared { degrees } else { Rational::from(90) - degrees }.to_f64()
}

/// The sine of an angle from 0° to 90° that is a multiple of 15°, of 18° or of 22.5°.
pub(crate) fn exact_sine(degrees: &Real) -> Option<Real> {
    let (halves, 1) = (degrees * Real::from(2)).small_parts()? else { return None };
    // The square of the sine is (a − √b)/c.
    let [a, b, c] = match halves.min(180 - halves) {
        0 => [0, 0, 1],
        30 => [2, 3, 4],
        36 => [3, 5, 8],
        45 => [2, 2, 4],
        60 => [1, 0, 4],
        72 => [5, 5, 8],
        90 => [1, 0, 2],
        _ => return None,
    }
    .map(Real::from);
    let square = (a - b.square_root()) / c;
    Some(if halves <= 90 { square } else { Real::from(1) - square }.square_root())
}

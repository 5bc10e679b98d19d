//! An angle from its exact squared cosine, right to the last digit of an `f64`.

use num_traits::ToPrimitive;

use super::{Rational, Surd};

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

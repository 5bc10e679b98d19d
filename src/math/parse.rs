//! A rational from text.

use std::str::FromStr;

use num_bigint::BigInt;

use super::Rational;

/// Keeps a few characters from asking for a number that fills the memory.
const LARGEST_EXPONENT: u32 = 9999;

/// Why some text is not a [`Rational`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRationalError {
    /// It is neither a decimal nor one decimal over another.
    #[error("expected a number such as -2, 0.25, 1e-3 or 1/3")]
    Malformed,
    /// The denominator is zero.
    #[error("the denominator is zero")]
    ZeroDenominator,
    /// An exponent is beyond ±9999.
    #[error("the exponent is beyond ±{LARGEST_EXPONENT}")]
    ExponentTooLarge,
}

/// Reads a decimal, or one over another, as exactly what is written.
///
/// ```
/// use planelab::math::Rational;
///
/// assert_eq!("0.1".parse(), Ok(Rational::new(1, 10)));
/// assert_eq!("-2/6".parse(), Ok(Rational::new(-1, 3)));
/// assert!("1/0".parse::<Rational>().is_err());
/// ```
impl FromStr for Rational {
    type Err = ParseRationalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let (above, below) = (decimal(above.trim())?, decimal(below.trim())?);
        if below.is_zero() { Err(ParseRationalError::ZeroDenominator) } else { Ok(above / below) }
    }
}

fn decimal(text: &str) -> Result<Rational, ParseRationalError> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if fraction.starts_with(['+', '-']) {
        return Err(ParseRationalError::Malformed);
    }
    let digits = Rational::from_integer(integer(&[whole, fraction].concat())?);
    let exponent = i32::try_from(integer(exponent)?)
        .ok()
        .filter(|exponent| exponent.unsigned_abs() <= LARGEST_EXPONENT)
        .ok_or(ParseRationalError::ExponentTooLarge)?;
    let places = i32::try_from(fraction.len()).map_err(|_| ParseRationalError::Malformed)?;
    Ok(digits * Rational::power_of_ten(exponent.saturating_sub(places)))
}

/// `BigInt` would also take underscores.
fn integer(text: &str) -> Result<BigInt, ParseRationalError> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain).ok_or(ParseRationalError::Malformed)
}

//! Decimal literals, read as exactly what is written.

use num_bigint::BigInt;
use winnow::{
    Parser,
    ascii::{digit0, digit1},
    combinator::{alt, not, opt, preceded, terminated},
    error::EmptyError,
    token::one_of,
};

use super::{Fault, MAX_DIGITS};
use crate::math::Real;

pub(super) const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '‐', '‒'];

pub(super) fn is_sign(c: char) -> bool {
    c == '+' || MINUS_SIGNS.contains(&c)
}

/// The pieces of `12.50e-3`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Literal<'a> {
    whole: &'a str,
    fraction: &'a str,
    exponent: i64,
}

/// An unsigned literal, with any of the type suffixes that engines print.
pub(super) fn literal<'a>(input: &mut &'a str) -> Result<Literal<'a>, EmptyError> {
    let mantissa = alt((
        (digit1, opt(preceded('.', digit0)).map(Option::unwrap_or_default)),
        ("", preceded('.', digit1)),
    ));
    let sign =
        opt(alt((one_of(MINUS_SIGNS).value(-1), '+'.value(1)))).map(|sign| sign.unwrap_or(1));
    let exponent = preceded(one_of(['e', 'E']), (sign, digit1))
        .map(|(sign, digits): (i64, &str)| sign * i64::from(digits.parse().unwrap_or(u32::MAX)));
    // The d of `20deg` is no suffix.
    let letter = alt(("f", "F", terminated(alt(("d", "D")), not(one_of(['e', 'E'])))));
    let suffix = alt(("_f32", "_f64", "f32", "f64", letter));
    (mantissa, opt(exponent), opt(suffix))
        .map(|((whole, fraction), exponent, _)| Literal {
            whole,
            fraction,
            exponent: exponent.unwrap_or(0),
        })
        .parse_next(input)
}

impl Literal<'_> {
    /// The power of ten that the last written digit counts.
    pub fn last_place(&self) -> i64 {
        self.exponent - self.fraction.len() as i64
    }

    pub fn significant_digits(&self) -> usize {
        self.whole.chars().chain(self.fraction.chars()).skip_while(|digit| *digit == '0').count()
    }

    /// Refuses an exponent far past the digit limit before expanding it.
    pub fn value(&self) -> Result<Real, Fault> {
        let digits: BigInt = [self.whole, self.fraction].concat().parse().unwrap_or_default();
        match self.last_place() {
            _ if digits == BigInt::ZERO => Ok(0.into()),
            place if place.unsigned_abs() as usize > self.significant_digits() + MAX_DIGITS => {
                Err(Fault::TooManyDigits)
            }
            place => Ok(Real::from_integer(digits) * Real::power_of_ten(place as i32)),
        }
    }
}

//! Numbers as text. Everything printed here reads back in the notation.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use crate::math::{Real, Vector};

/// A fraction is shown as a decimal if that takes no more places than this.
const MOST_PLACES: u32 = 18;

/// The exact decimal, if it ends within `most_places`.
pub fn terminating(value: &Real, most_places: u32) -> Option<String> {
    let (numerator, denominator) = value.rational()?.parts();
    let divides = |places: &u32| BigInt::from(10).pow(*places).is_multiple_of(&denominator);
    if denominator.is_one() {
        return Some(numerator.to_string());
    }
    let places = Some(most_places).filter(divides).and_then(|_| (1..=most_places).find(divides))?;
    Some(with_point(&(numerator * BigInt::from(10).pow(places) / denominator), places))
}

/// The exact value: `0.25` if its decimal ends, and `1/3` if not.
pub fn plain(value: &Real) -> String {
    terminating(value, MOST_PLACES).unwrap_or_else(|| value.to_string())
}

/// A value rounded for reading: fixed `places` at everyday sizes, and scientific beyond them.
///
/// It works on the exact value, so there is no `-0.000`, `inf` or `NaN`, and nothing that is not
/// zero prints as zero.
pub fn rounded(value: &Real, places: u32) -> String {
    let value = &Real::from(value.approximation());
    let fixed =
        |places: u32| with_point(&(value * Real::power_of_ten(places as i32)).round(), places);
    match magnitude(value) {
        None | Some(-2..=11) => fixed(places),
        Some(exponent @ -4..=-3) => fixed(places + exponent.unsigned_abs() - 1),
        Some(exponent) => scientific(value, exponent, places),
    }
}

/// A value to so many significant digits, without trailing zeros.
pub fn significant(value: &Real, digits: u32) -> String {
    if value.varies() {
        return value.to_string();
    }
    let value = &Real::from(value.approximation());
    let Some(exponent) = magnitude(value) else { return "0".into() };
    if !(-4..=11).contains(&exponent) {
        let text = scientific(value, exponent, digits - 1);
        let (mantissa, power) = text.split_once('e').unwrap_or((&text, "0"));
        let mantissa = if digits > 1 {
            mantissa.trim_end_matches('0').trim_end_matches('.')
        } else {
            mantissa
        };
        return format!("{mantissa}e{power}");
    }
    plain(&value.round_to(&Real::power_of_ten((exponent + 1 - digits as i32).min(0))))
}

/// The same, and whether those digits are the whole of the value.
pub fn significant_and_exact(value: &Real, digits: u32) -> (String, bool) {
    let shown = significant(value, digits);
    let is_exact =
        value.varies() || shown.parse::<super::Entry>().is_ok_and(|entry| entry.value() == value);
    (shown, is_exact)
}

/// All the digits of a float, after the sign that says that it is not exact.
pub fn marked_as_rounded(value: f64) -> String {
    format!("{}≈{:?}", if value < 0.0 { "-" } else { "" }, value.abs())
}

/// A finite float to so many significant digits.
pub fn significant_float(value: f64, digits: u32) -> String {
    Real::from_f64(value).map_or_else(|| "out of range".into(), |value| significant(&value, digits))
}

/// ⌊log₁₀ |value|⌋, or `None` for zero.
fn magnitude(value: &Real) -> Option<i32> {
    let (numerator, denominator) = value.rational()?.parts();
    let bits = numerator.bits() as f64 - denominator.bits() as f64;
    let at_most = ((bits + 1.0) * std::f64::consts::LOG10_2).floor() as i32;
    let size = value.abs();
    (at_most - 2..=at_most).rev().find(|exponent| size >= Real::power_of_ten(*exponent))
}

fn scientific(value: &Real, exponent: i32, places: u32) -> String {
    let digits = (value * Real::power_of_ten(places as i32 - exponent)).round();
    if digits.abs() == BigInt::from(10).pow(places + 1) {
        return scientific(value, exponent + 1, places);
    }
    format!("{}e{exponent}", with_point(&digits, places))
}

/// Prints `digits / 10^places`.
fn with_point(digits: &BigInt, places: u32) -> String {
    let mut text = format!("{:0>1$}", digits.magnitude().to_string(), places as usize + 1);
    if places > 0 {
        text.insert(text.len() - places as usize, '.');
    }
    if digits.is_negative() { format!("-{text}") } else { text }
}

/// `(x, y, z)`.
pub fn triple<T>(vector: &Vector<T>, print: impl FnMut(&T) -> String) -> String {
    format!("({})", vector.map(print).0.join(", "))
}

/// Whether a printed number has a minus in front, and the rest. A sum is kept whole, in brackets.
pub fn signed(number: &str) -> (bool, String) {
    match super::brackets::top_level(number).any(|(_, c)| c == ' ') {
        true => (false, format!("({number})")),
        false => (number.starts_with('-'), number.trim_start_matches('-').into()),
    }
}

/// A printed number, so that it can stand before a letter or below the line.
pub fn factor(number: &str) -> String {
    let has_sign = super::brackets::top_level(number).any(|(_, c)| "/*- e".contains(c));
    if has_sign { format!("({number})") } else { number.into() }
}

/// `36π` or `32π/3`, from the text of what π is multiplied by.
pub fn times_pi(times: &str) -> String {
    let (is_negative, size) = signed(times);
    let line = super::brackets::top_level(&size).find(|(_, c)| *c == '/');
    let (above, below) = size.split_at(line.map_or(size.len(), |(at, _)| at));
    format!(
        "{}{}π{below}",
        if is_negative { "-" } else { "" },
        if above == "1" { "" } else { above }
    )
}

/// `2x - y + (1/3)z`, from the coefficients' texts.
pub fn linear_sum(coefficients: &Vector<String>) -> String {
    let mut sum = String::new();
    for (coefficient, variable) in coefficients.0.iter().zip(super::AXES).filter(|(c, _)| *c != "0")
    {
        let (is_negative, size) = signed(coefficient);
        sum += match (sum.is_empty(), is_negative) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        sum += &match size.as_str() {
            "1" => variable.to_owned(),
            _ => factor(&size) + variable,
        };
    }
    if sum.is_empty() { "0x + 0y + 0z".into() } else { sum }
}

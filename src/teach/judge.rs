//! Judges a typed answer, and names the mistake behind a wrong one.

use glam::DVec3;

use super::mistakes::{Claim, MISTAKES, Mistake};
use crate::{
    notation::{Entry, NotationError, VectorEntry},
    scene::Subject,
    solution::{Quantity, Solution},
};

/// A few roundings of an f32 calculation.
const F32_TOLERANCE: f64 = 4.0 * f32::EPSILON as f64;
const FEWEST_DIGITS: usize = 3;
const WORDS_FOR_NO_HIT: [&str; 8] =
    ["no hit", "none", "null", "miss", "never", "parallel", "behind", "false"];

pub enum Verdict {
    Right,
    /// The true value, but rounded to fewer than three significant digits.
    TooFewDigits,
    /// Every mistake that gives this answer; there is at least one.
    Diagnosed(Vec<&'static Mistake>),
    Wrong,
    /// The scene has no such result.
    NothingToCheck,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub given: Claim,
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Right)
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::Diagnosed(_) | Verdict::Wrong)
    }

    pub fn message(&self) -> String {
        match &self.verdict {
            Verdict::Right => "Right.".into(),
            Verdict::TooFewDigits => {
                "Close. Give at least three significant digits, or the exact form.".into()
            }
            Verdict::Diagnosed(mistakes) => {
                let causes: Vec<_> = mistakes
                    .iter()
                    .map(|mistake| format!("{}. {}", mistake.diagnosis, mistake.why))
                    .collect();
                format!("Not quite: that is {}", causes.join("\nOr it is "))
            }
            Verdict::Wrong => {
                "Not right, and not one of the common mistakes. Check the arithmetic line by line."
                    .into()
            }
            Verdict::NothingToCheck => "This scene has no such result to check.".into(),
        }
    }
}

pub fn judge(
    quantity: Quantity,
    text: &str,
    subject: &Subject,
    solution: &Solution,
) -> Result<Judgement, NotationError> {
    // The answer may come with its name, as in `s = 3` or `R ≈ (1, 2, 3)`.
    let named = text.split_once(['=', '≈']).filter(|(name, rest)| {
        name.trim().chars().all(char::is_alphanumeric) && !rest.contains('=')
    });
    let text = named.map_or(text, |(_, rest)| rest);
    let says_no_hit =
        quantity == Quantity::HitPoint && WORDS_FOR_NO_HIT.contains(&&*text.trim().to_lowercase());
    let entries = match quantity {
        _ if says_no_hit => Vec::new(),
        Quantity::Distance => vec![text.parse()?],
        _ => VectorEntry::parse(text)?.0.into(),
    };
    let numbers: Vec<f64> = entries.iter().map(|entry: &Entry| entry.value().to_f64()).collect();
    let matches = |claim: &Claim, fewest_digits| match claim {
        Claim::NoHit => says_no_hit,
        Claim::Numbers(_) if says_no_hit => false,
        Claim::Numbers(truth) => {
            agree(quantity, &numbers, truth) || rounds_to(quantity, &entries, truth, fewest_digits)
        }
    };
    let explains = |mistake: &&Mistake| {
        mistake.quantity == quantity
            && mistake.claim(subject, solution).is_some_and(|claim| matches(&claim, FEWEST_DIGITS))
            && !mistake.is_hidden(subject, solution)
    };
    let verdict = match Claim::truth(quantity, solution) {
        None => Verdict::NothingToCheck,
        Some(truth) if matches(&truth, FEWEST_DIGITS) => Verdict::Right,
        Some(truth) => match MISTAKES.iter().filter(explains).collect::<Vec<_>>() {
            mistakes if !mistakes.is_empty() => Verdict::Diagnosed(mistakes),
            _ if matches(&truth, 1) && entries.iter().any(|entry| entry.text().contains('.')) => {
                Verdict::TooFewDigits
            }
            _ => Verdict::Wrong,
        },
    };
    Ok(Judgement {
        verdict,
        given: if says_no_hit { Claim::NoHit } else { Claim::Numbers(numbers) },
    })
}

/// Whether two answers are the same to f32 precision. A normal may have any positive length.
pub(super) fn agree(quantity: Quantity, given: &[f64], truth: &[f64]) -> bool {
    if quantity == Quantity::Normal {
        return unit(given).zip(unit(truth)).is_some_and(|(a, b)| a.distance(b) <= F32_TOLERANCE);
    }
    given.iter().zip(truth).all(|(given, part)| close(*given, *part, truth))
}

fn unit(vector: &[f64]) -> Option<DVec3> {
    let vector = DVec3::from_slice(vector);
    (vector / vector.abs().max_element()).try_normalize()
}

/// A component that should be 0 comes out of f32 as noise on the scale of the others.
fn close(given: f64, part: f64, whole: &[f64]) -> bool {
    let largest = whole.iter().fold(0.0, |largest: f64, part| largest.max(part.abs()));
    let noise = if largest == 0.0 { 1.0 } else { largest.min(16.0) };
    part.is_finite() && (given - part).abs() <= F32_TOLERANCE * part.abs().max(noise)
}

/// Whether each entry is its true value, rounded to the digits that were given.
fn rounds_to(quantity: Quantity, entries: &[Entry], truth: &[f64], fewest_digits: usize) -> bool {
    let rounds = |truth: &[f64]| {
        entries.iter().zip(truth).all(|(entry, part)| {
            let given = entry.value().to_f64();
            let within_last_digit = |(digits, place): (usize, i64)| {
                digits >= fewest_digits
                    && (given - part).abs() <= 0.5 * 10_f64.powi(place as i32) * (1.0 + 1e-9)
            };
            close(given, *part, truth) || entry.decimal_precision().is_some_and(within_last_digit)
        })
    };
    rounds(truth)
        || quantity == Quantity::Normal && unit(truth).is_some_and(|unit| rounds(&unit.to_array()))
}

//! An answer as it was typed, and how far its own digits let it be from the truth.

use glam::DVec3;

use super::{Question, phrases};
use crate::{
    judge::mistakes::Claim,
    notation::{Entry, VectorEntry, clean, excerpt},
    solution::Quantity,
};

/// A decimal counts as rounded honestly with this many significant digits, or this many places.
const FEWEST_DIGITS: usize = 3;
const FEWEST_PLACES: i64 = 2;
const WORDS_FOR_NO_HIT: [&str; 9] =
    ["no hit", "no_hit", "none", "null", "miss", "never", "parallel", "behind", "false"];
const SYNONYMS: [(&str, &str); 6] = [
    ("in front", "front"),
    ("behind", "back"),
    ("yes", "true"),
    ("no", "false"),
    ("in plane", "in_plane"),
    ("zero vector", "zero_vector"),
];

pub struct Given {
    pub claim: Claim,
    /// For each number, what rounding to its digits may have changed it by.
    pub rounding: DVec3,
    /// The same, had any number of digits been enough.
    pub coarse_rounding: DVec3,
    /// How the text was read, where it could have been meant another way.
    pub remarks: Vec<String>,
    /// Whether it is an expression, whose value its writer may not know.
    pub is_worked_out: bool,
}

impl Given {
    pub fn read(question: Question, text: &str) -> Result<Self, String> {
        let word = text.rsplit('=').next().unwrap_or(text);
        let word = word.trim().trim_matches(['"', '.']).to_lowercase();
        let words = question.words();
        if !words.is_empty() {
            let synonym = SYNONYMS.iter().find(|(other, _)| *other == word).map(|(_, word)| *word);
            let found = words.iter().find(|known| **known == word || Some(**known) == synonym);
            return found
                .map(|word| Self::exactly(Claim::Word(word)))
                .ok_or_else(|| format!("{} is not one of: {}", excerpt(text), words.join(", ")));
        }
        let may_miss = matches!(question, Question::Value(Quantity::HitPoint | Quantity::Steps));
        if may_miss && WORDS_FOR_NO_HIT.contains(&word.as_str()) {
            return Ok(Self::exactly(Claim::NoHit));
        }
        let is_angle = question == Question::Value(Quantity::Angle);
        if let Some((degrees, slack)) = phrases::angle(text).filter(|_| is_angle) {
            let (claim, rounding) = (Claim::Numbers(vec![degrees]), padded(&[slack]));
            return Ok(Self {
                rounding,
                coarse_rounding: rounding,
                is_worked_out: true,
                ..Self::exactly(claim)
            });
        }
        let read = if question.is_vector() {
            VectorEntry::read(text).map(|reading| (reading.value.0.into(), reading.remarks))
        } else {
            Entry::read(&if is_angle { without_degrees(text) } else { without_metres(text).into() })
                .map(|reading| (vec![reading.value], reading.remarks))
        };
        let (entries, remarks) = read.map_err(|error| error.to_string())?;
        let is_worked_out = entries.iter().any(|entry| entry.decimal_precision().is_none());
        Ok(Self { remarks, is_worked_out, ..Self::of(&entries) })
    }

    pub fn exactly(claim: Claim) -> Self {
        Self {
            claim,
            rounding: DVec3::ZERO,
            coarse_rounding: DVec3::ZERO,
            remarks: Vec::new(),
            is_worked_out: false,
        }
    }

    fn of(entries: &[Entry]) -> Self {
        let half = |place: i64| 0.5 * 10_f64.powi(place.clamp(-300, 300) as i32) * (1.0 + 1e-9);
        let honest = |entry: &Entry| {
            let (digits, place) = entry.decimal_precision()?;
            (digits >= FEWEST_DIGITS || place <= -FEWEST_PLACES).then_some(place)
        };
        // Logs drop trailing zeros, so a short number is as precise as the finest beside it.
        let finest = entries.iter().filter_map(honest).min().filter(|place| *place < 0);
        let rounding = |entry: &Entry| {
            let place = honest(entry).or(entry.decimal_precision().and(finest));
            place.map_or(0.0, half)
        };
        let coarse = |entry: &Entry| {
            let precision =
                entry.decimal_precision().filter(|(digits, place)| *place < 0 || *digits > 1);
            precision.map_or(rounding(entry), |(_, place)| half(place))
        };
        Self {
            rounding: padded(&entries.iter().map(rounding).collect::<Vec<_>>()),
            coarse_rounding: padded(&entries.iter().map(coarse).collect::<Vec<_>>()),
            ..Self::exactly(Claim::Numbers(
                entries.iter().map(|entry| entry.value().to_f64()).collect(),
            ))
        }
    }
}

/// One number as (x, 0, 0), so that numbers and vectors are compared alike.
pub fn padded(numbers: &[f64]) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|axis| numbers.get(axis).copied().unwrap_or_default()))
}

/// The answer is in degrees already, and the notation would turn `35°` into radians.
fn without_degrees(text: &str) -> String {
    let text = clean(text).unwrap_or(text.into()).replace(['°', 'º'], "");
    let bare = ["degrees", "deg"].into_iter().find_map(|unit| text.strip_suffix(unit));
    bare.unwrap_or(&text).into()
}

/// A scene has no unit, so the answer's is taken to be the one that its inputs were in.
fn without_metres(text: &str) -> &str {
    [" mm", " cm", " m", " km"]
        .iter()
        .find_map(|unit| text.trim().strip_suffix(unit))
        .unwrap_or(text)
}

//! What an object is called.

use std::{fmt, str::FromStr, sync::Arc};

use crate::style::latex;

/// The longest name, in characters.
pub const MAX_NAME: usize = 24;
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// One line of the user's own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name is limited to {MAX_NAME} characters")]
    TooLong,
    #[error("a name cannot hold a line break, a tab or another control character")]
    Control,
}

impl Name {
    /// One of this program's own letters.
    pub fn known(text: &str) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name with this subscript in place of its own, cut short if it must be.
    pub fn numbered(&self, number: usize) -> Self {
        let digits = number.to_string();
        let stem = self.0.trim_end_matches(|c: char| SUBSCRIPTS.contains(&c) || c.is_ascii_digit());
        let subscript = digits.bytes().map(|digit| SUBSCRIPTS[usize::from(digit - b'0')]);
        Self(stem.chars().take(MAX_NAME - digits.len()).chain(subscript).collect::<String>().into())
    }

    /// LaTeX for mathematics mode: letters as a book sets them, and words upright.
    pub fn tex(&self) -> String {
        let unprimed = self.0.trim_end_matches(['\'', '′']);
        let primes = "'".repeat(self.0[unprimed.len()..].chars().count());
        let letters = |stem: &str| {
            let is_symbol = stem.chars().count() == 1
                || (2..=4).contains(&stem.len()) && stem.chars().all(|c| c.is_ascii_uppercase());
            let set = |c: char| match latex::greek(c) {
                Some(command) => Some(format!("\\{command} ")),
                None if c == 'ℓ' => Some(r"\ell ".into()),
                None => c.is_ascii_alphabetic().then(|| c.to_string()),
            };
            stem.chars().map(set).collect::<Option<String>>().filter(|_| is_symbol)
        };
        // After one letter, E1 means E₁. After a word, wall2 is just the word.
        let lettered = unprimed.trim_end_matches(|c: char| c.is_ascii_digit());
        let stem = Some(lettered.trim_end_matches('_'))
            .filter(|stem| lettered != unprimed && letters(stem).is_some())
            .unwrap_or(unprimed.trim_end_matches(SUBSCRIPTS));
        let digit = |c: char| {
            SUBSCRIPTS.iter().position(|low| *low == c).or(c.to_digit(10).map(|d| d as usize))
        };
        let number: String =
            unprimed[stem.len()..].chars().filter_map(digit).map(|d| d.to_string()).collect();
        let base = letters(stem).unwrap_or_else(|| format!(r"\text{{{}}}", latex::escaped(stem)));
        match (number.as_str(), primes.as_str()) {
            ("", "") => base,
            ("", _) => format!("{{{base}{primes}}}"),
            _ => format!("{{{base}_{{{number}}}{primes}}}"),
        }
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text.trim() {
            "" => Err(NameError::Empty),
            text if text.chars().nth(MAX_NAME).is_some() => Err(NameError::TooLong),
            text if text.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c)) => {
                Err(NameError::Control)
            }
            text => Ok(Self(text.into())),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

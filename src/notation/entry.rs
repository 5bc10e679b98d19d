//! An input together with the text it was typed as.

use std::{fmt, ops::Range, str::FromStr, sync::Arc};

use winnow::Parser;

use super::{
    Measured, NotationError,
    expression::Reader,
    literal::{MINUS_SIGNS, literal},
    print,
};
use crate::math::{Rational, Vector};

/// A number within the input limits. Its text always reads back as its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    measured: Measured,
    text: Arc<str>,
}

/// Three entries.
pub type VectorEntry = Vector<Entry>;

impl Entry {
    pub fn whole(value: i64) -> Self {
        Self { measured: Rational::from(value).into(), text: value.to_string().into() }
    }

    /// Spells a computed number, or refuses it if it breaks a limit.
    pub fn spell(number: impl Into<Measured>) -> Result<Self, NotationError> {
        let number = number.into();
        if !number.is_rounded() {
            return print::plain(&number.value).parse();
        }
        let value = number.value.to_f64();
        format!("{}≈{:?}", if value < 0.0 { "-" } else { "" }, value.abs()).parse()
    }

    /// Reads part of a longer text.
    pub(super) fn read(text: &str, part: Range<usize>) -> Result<Self, NotationError> {
        let measured = Reader::new(text, part.clone(), &[]).whole()?.constant.measured;
        Ok(Self { measured, text: text[part].trim().into() })
    }

    pub fn value(&self) -> &Rational {
        &self.measured.value
    }

    pub fn measured(&self) -> &Measured {
        &self.measured
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// For a plain decimal: its count of significant digits, and the power of ten of the last.
    pub fn decimal_precision(&self) -> Option<(usize, i64)> {
        let unsigned =
            self.text.trim_start_matches(|c| "+≈ ".contains(c) || MINUS_SIGNS.contains(&c));
        literal
            .parse(unsigned)
            .ok()
            .map(|literal| (literal.significant_digits(), literal.last_place()))
    }

    /// The opposite number, spelled as much like this one as it can be.
    pub fn negated(&self) -> Result<Self, NotationError> {
        if self.measured.is_exact_zero() {
            return Ok(self.clone());
        }
        let opposite = -self.measured.clone();
        let toggled =
            self.text.strip_prefix(MINUS_SIGNS).map_or_else(|| format!("-{self}"), str::to_owned);
        Self::spell_like(opposite, toggled.trim_start_matches('+'))
    }

    /// Keeps `hint` as the text if it means this number.
    pub(super) fn spell_like(number: Measured, hint: &str) -> Result<Self, NotationError> {
        match hint.parse::<Self>() {
            Ok(entry)
                if *entry.value() == number.value
                    && entry.measured.is_rounded() == number.is_rounded() =>
            {
                Ok(entry)
            }
            _ => Self::spell(number),
        }
    }

    /// This entry if it has that value already, and otherwise the value newly spelled.
    pub fn moved_to(&self, value: &Rational) -> Result<Self, NotationError> {
        if self.value() == value {
            return Ok(self.clone());
        }
        Self::spell(value.clone())
    }

    /// This entry plus an exact amount; a rounded entry stays rounded.
    pub fn shifted(&self, by: &Rational) -> Result<Self, NotationError> {
        if by.is_zero() {
            return Ok(self.clone());
        }
        Self::spell(self.measured.clone() + by.clone().into())
    }
}

impl FromStr for Entry {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        NotationError::check_limits(text)?;
        Self::read(text, 0..text.len())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl VectorEntry {
    pub(crate) fn whole(components: [i64; 3]) -> Self {
        Self(components.map(Entry::whole))
    }

    pub(crate) fn try_from_fn<E>(
        mut component: impl FnMut(usize) -> Result<Entry, E>,
    ) -> Result<Self, E> {
        Ok(Self([component(0)?, component(1)?, component(2)?]))
    }

    pub(crate) fn spell(
        vector: &Vector<impl Into<Measured> + Clone>,
    ) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| Entry::spell(vector[axis].clone()))
    }

    /// The new position, in which coordinates that did not move keep their text.
    pub(crate) fn moved_to(&self, position: &Vector<Rational>) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| self[axis].moved_to(&position[axis]))
    }

    pub(crate) fn shifted(&self, by: &Vector<Rational>) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| self[axis].shifted(&by[axis]))
    }

    pub(crate) fn negated(&self) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| self[axis].negated())
    }

    pub(crate) fn value(&self) -> Vector<Rational> {
        self.map(|entry| entry.value().clone())
    }

    pub(crate) fn measured(&self) -> Vector<Measured> {
        self.map(|entry| entry.measured.clone())
    }

    pub(crate) fn is_rounded(&self) -> bool {
        self.0.iter().any(|entry| entry.measured.is_rounded())
    }

    pub(crate) fn text(&self) -> String {
        print::triple(self, Entry::to_string)
    }
}

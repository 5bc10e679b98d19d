//! An input together with the text it was typed as.

use std::{fmt, str::FromStr, sync::Arc};

use winnow::Parser;

use super::{
    Fault, Measured, Name, NotationError, Number, Reading, ambiguity, binding, brackets,
    clean::clean,
    expression::Reader,
    label,
    literal::{MINUS_SIGNS, literal},
    print,
};
use crate::math::{Real, Vector};

/// A number within the input limits. Its text always reads back as its value.
#[derive(Clone, Debug)]
pub struct Entry {
    text: Arc<str>,
    measured: Measured,
}

/// Each frame compares every entry with its own copy, and `Arc<str>` would read both texts.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (Arc::ptr_eq(&self.text, &other.text) || self.text == other.text)
            && self.measured == other.measured
    }
}

/// Three entries.
pub type VectorEntry = Vector<Entry>;

impl Entry {
    pub fn whole(value: i64) -> Self {
        Self { measured: Real::from(value).into(), text: value.to_string().into() }
    }

    /// Spells a computed number, or refuses it if it breaks a limit.
    pub fn spell(number: impl Into<Measured>) -> Result<Self, NotationError> {
        let number = number.into();
        if number.value.is_lost() {
            return Err(NotationError::within(Fault::TooManyDigits, ""));
        } else if !number.is_rounded() {
            return print::plain(&number.value).parse();
        }
        print::marked_as_rounded(number.value.to_f64()).parse()
    }

    /// A result, which is shown and never saved, and so is free of the limits.
    pub fn computed(value: &Real, is_rounded: bool, has_decimals: bool) -> Self {
        let error = if is_rounded {
            (value.to_f64().abs() * f64::EPSILON).max(f64::MIN_POSITIVE)
        } else {
            0.0
        };
        let text = match has_decimals {
            // A search makes thousands of these, and shows none.
            _ if !value.is_constructible() => "?".into(),
            true => print::plain(value),
            false => value.to_string(),
        };
        Self { measured: Measured { value: value.clone(), error }, text: text.into() }
    }

    /// The same text, with a value that is rounded if it has roots.
    pub fn without_roots(&self) -> Self {
        Self { measured: self.measured.clone().without_roots(), text: self.text.clone() }
    }

    /// Whether it uses a name. Its value is then only a letter, until it is resolved.
    pub fn is_bound(&self) -> bool {
        binding::is_bound(&self.text)
    }

    /// Its number, with these values for its names, which may be rounded or have decimals.
    pub fn resolved(
        &self,
        value_of: &dyn Fn(&Name) -> Number,
        is_rounded: bool,
        has_decimals: bool,
    ) -> Result<Self, Fault> {
        let number = binding::value(&self.text, value_of)?;
        Ok(Self::computed(
            number.value(),
            is_rounded || number.exact().is_none(),
            has_decimals || self.has_decimals(),
        ))
    }

    pub fn rename(&mut self, names: [&Name; 2]) {
        let renamed =
            self.is_bound().then(|| Self::from_plain(&binding::renamed(&self.text, names)).ok());
        renamed.into_iter().flatten().for_each(|renamed| *self = renamed);
    }

    /// A computed number as an input, unless it breaks a limit.
    pub fn as_typed(&self) -> Result<Self, NotationError> {
        Self::spell_like(self.measured.clone(), &self.text)
    }

    /// A number that may come with its name, its unit and its decimal: `s = 13/3 ≈ 4.33 units`.
    pub fn read(text: &str) -> Result<Reading<Self>, NotationError> {
        Self::read_named(text).map_err(|error| error.for_typed(text))
    }

    fn read_named(text: &str) -> Result<Reading<Self>, NotationError> {
        let text = clean(text)?;
        let (label, body) = label::split(label::without_measure(&text));
        let (body, restated) = split_restatement(label::without_unit(body));
        let body = match label::without_unit(body).split('|').collect::<Vec<_>>()[..] {
            [before, inside, after] => format!("{before}abs({inside}){after}"),
            _ => label::without_unit(body).into(),
        };
        let reading = Self::read_unlabelled(&body)?;
        if let Some(restated) = restated {
            check_agreement(std::slice::from_ref(&reading.value), &[restated.parse()?], &text)?;
        }
        Ok(Reading { name: label::name(label), ..reading })
    }

    /// A number alone.
    pub fn read_unlabelled(text: &str) -> Result<Reading<Self>, NotationError> {
        let value: Self = text.parse()?;
        Ok(Reading { name: None, remarks: ambiguity::remarks(value.text()), value })
    }

    /// Reads text that is clean already.
    pub(super) fn from_plain(text: &str) -> Result<Self, NotationError> {
        ambiguity::check(text)?;
        let measured = Reader::new(text, 0..text.len(), &[]).whole()?.constant.measured;
        Ok(Self { measured, text: text.into() })
    }

    pub fn value(&self) -> &Real {
        &self.measured.value
    }

    pub(crate) fn has_decimals(&self) -> bool {
        self.text().contains('.')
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
    pub fn moved_to(&self, value: &Real) -> Result<Self, NotationError> {
        if self.value() == value {
            return Ok(self.clone());
        }
        Self::spell(value.clone())
    }

    /// Changes the value and leaves the text stale, to see what a result would be.
    pub fn nudge(&mut self, by: Real) {
        self.measured.value = &self.measured.value + by;
    }

    /// This entry plus an exact amount; a rounded entry stays rounded.
    pub fn shifted(&self, by: &Real) -> Result<Self, NotationError> {
        if by.is_zero() {
            return Ok(self.clone());
        }
        Self::spell(self.measured.clone() + by.clone().into())
    }
}

impl FromStr for Entry {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let read = || {
            let text = clean(text)?;
            Self::from_plain(&ambiguity::decimal_points(
                &text,
                ambiguity::has_sure_decimal_comma(&text),
            )?)
        };
        read().map_err(|error| error.for_typed(text))
    }
}

/// Splits `7/6 ≈ 1.167` into the value and its restatement. In `1 ≈1.41 3`, ≈ only marks a number.
pub(super) fn split_restatement(text: &str) -> (&str, Option<&str>) {
    let mut signs = brackets::top_level(text).filter(|(at, sign)| {
        let (before, after) = (&text[..*at], &text[at + sign.len_utf8()..]);
        let follows_value =
            before.trim_end().ends_with(|c: char| c.is_numeric() || brackets::is_closer(c));
        let is_mark = *sign == '≈' && before.ends_with(' ') && !after.starts_with(' ');
        "=≈".contains(*sign) && follows_value && !is_mark
    });
    signs.next().map_or((text, None), |(at, sign)| {
        (text[..at].trim_end(), Some(&text[at + sign.len_utf8()..]))
    })
}

/// A restatement must be the value, to within its own last digit.
pub(super) fn check_agreement(
    values: &[Entry],
    restated: &[Entry],
    text: &str,
) -> Result<(), NotationError> {
    let agrees = |(value, again): (&Entry, &Entry)| {
        let last_digit =
            again.decimal_precision().map_or(0.0, |(_, place)| 10_f64.powi(place as i32));
        let gap = value.measured.clone() - again.measured.clone();
        gap.value.is_zero() || gap.size() < last_digit + gap.error
    };
    if values.iter().zip(restated).all(agrees) {
        Ok(())
    } else {
        Err(NotationError::within(Fault::Disagreement, text))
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
    pub(crate) fn moved_to(&self, position: &Vector<Real>) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| self[axis].moved_to(&position[axis]))
    }

    pub(crate) fn shifted(&self, by: &Vector<Real>) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| self[axis].shifted(&by[axis]))
    }

    pub(crate) fn negated(&self) -> Result<Self, NotationError> {
        Self::try_from_fn(|axis| self[axis].negated())
    }

    pub(crate) fn value(&self) -> Vector<Real> {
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

    /// A flat game leaves out a z of 0.
    pub(crate) fn text_for(&self, is_flat: bool) -> String {
        if is_flat && self[2].value().is_zero() {
            format!("({}, {})", self[0], self[1])
        } else {
            self.text()
        }
    }
}

//! A plane's linear equation.

use std::{ops::Range, str::FromStr, sync::Arc};

use super::{
    Entry, Fault, NotationError, Reading, VectorEntry, ambiguity, brackets,
    clean::{clean, with_axis_letters},
    engine_plane,
    expression::Reader,
    label,
    linear::Linear,
    print,
};
use crate::math::Vector;

/// n·X = d, together with the text it was typed as.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    normal: VectorEntry,
    constant: Entry,
    text: Arc<str>,
}

impl Equation {
    /// Spells `normal·X = constant`.
    pub fn spell(normal: &VectorEntry, constant: &Entry) -> Result<Self, NotationError> {
        let coefficient = |entry: &Entry| {
            if entry.measured().is_rounded() {
                format!("({entry})")
            } else {
                print::plain(entry.value())
            }
        };
        let sum = print::linear_sum(&normal.map(coefficient));
        // Some texts that are clear alone, such as 2f, are not in an equation.
        let respelled = |_| format!("{sum} = {}", coefficient(constant)).parse();
        format!("{sum} = {constant}").parse().or_else(respelled)
    }

    pub fn normal(&self) -> &VectorEntry {
        &self.normal
    }

    pub fn constant(&self) -> &Entry {
        &self.constant
    }

    /// For [`Entry::nudge`].
    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.normal.0.iter_mut().chain([&mut self.constant])
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// False for `2 = 2`, which is an equation and speaks of no plane.
    pub(super) fn has_variables(&self) -> bool {
        self.text.contains(['x', 'y', 'z', 'X', 'Y', 'Z'])
    }

    /// An equation with its name and its number, or a plane as an engine prints it.
    pub fn read(text: &str) -> Result<Reading<Self>, NotationError> {
        let text = clean(text)?;
        let unnumbered = label::without_numbering(&text);
        let (label, body) = label::split_plane(unnumbered);
        let body = body.trim_end_matches([',', ';', ' ']);
        let mut remarks = Vec::new();
        let lettered = with_axis_letters(body);
        remarks.extend(lettered.as_ref().map(|_| "x₁, x₂ and x₃ are read as x, y and z.".into()));
        let body = lettered.as_deref().unwrap_or(body);
        if unnumbered != text {
            remarks.push("The equation's own number is left out.".into());
        }
        let plain = match engine_plane::equation(body).transpose()? {
            Some((equation, convention)) => {
                remarks.push(convention);
                equation
            }
            None if has_vectors(body) => {
                let wanted = "an equation in x, y and z: give a plane in vector form by its point and normal, or by three points";
                return Err(NotationError::within(Fault::Expected(wanted), body));
            }
            None => ambiguity::decimal_points(body, ambiguity::has_sure_decimal_comma(body))?,
        };
        ambiguity::check_equation(&plain)?;
        remarks.extend(ambiguity::remarks(&plain));
        Ok(Reading { value: Self::from_plain(&plain, true)?, name: label::name(label), remarks })
    }

    /// Reads text that is clean already.
    pub(super) fn from_plain(text: &str, strict: bool) -> Result<Self, NotationError> {
        let whole = |fault| NotationError::within(fault, text);
        let text = text.trim();
        if text.contains(['<', '>', '≤', '≥', '≠']) {
            return Err(whole(Fault::Expected("an equation with `=`, not an inequality")));
        }
        let left_end =
            text.find('=').ok_or_else(|| whole(Fault::Expected("an equation with `=`")))?;
        let right_start = left_end + if text[left_end..].starts_with("==") { 2 } else { 1 };
        if let Some(extra) = text[right_start..].find('=') {
            return Err(NotationError::at(
                Fault::Expected("only one `=`"),
                text,
                right_start + extra,
            ));
        }

        let [mut left, mut right] = [0..left_end, right_start..text.len()]
            .map(|side| Reader::new(text, side, &['x', 'y', 'z']));
        (left.strict, right.strict) = (strict, strict);
        let (left_side, right_side) = (left.whole()?, right.whole()?);
        let difference =
            right_side.negated().and_then(|right| left_side.plus(&right)).map_err(whole)?;
        // In `… - 1.50 = 0` the constant keeps its digits, which say how precise it is.
        let last_term = left.mentions.last().map_or("", |(_, at)| text[at.end..left_end].trim());
        let written = match (text[right_start..].trim(), last_term.split_at_checked(1)) {
            ("0", Some(("-", size))) => size.trim().to_owned(),
            ("0", Some(("+", size))) => format!("-{}", size.trim()),
            (right, _) => right.to_owned(),
        };
        Ok(Self {
            normal: spell_coefficients(&difference, text, 0, &left.mentions)?,
            constant: Entry::spell_like(difference.constant.negated().measured, &written)?,
            text: text.into(),
        })
    }
}

impl FromStr for Equation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::read(text).map(|reading| reading.value)
    }
}

/// The coefficients of a sum. Where the text before a variable spells its coefficient, as in
/// `cos(20°)i`, that spelling is kept.
pub(super) fn spell_coefficients(
    sum: &Linear,
    text: &str,
    start: usize,
    mentions: &[(usize, Range<usize>)],
) -> Result<VectorEntry, NotationError> {
    let coefficients = sum.coefficients.clone().unwrap_or_default();
    Vector::try_from_fn(|axis| {
        let hint = mentions.iter().position(|(found, _)| *found == axis).map_or("", |index| {
            let from = index.checked_sub(1).map_or(start, |previous| mentions[previous].1.end);
            text[from..mentions[index].1.start].trim_matches([' ', '+', '*'])
        });
        let hint = hint.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(hint);
        Entry::spell_like(coefficients[axis].measured.clone(), &hint.replace("- ", "-"))
    })
}

/// Whether a bracket holds three components, or a sum of i, j and k.
fn has_vectors(text: &str) -> bool {
    brackets::groups(text).into_iter().map(|group| brackets::inside(&text[group])).any(|inside| {
        let has_variable = inside.contains(['x', 'y', 'z']);
        let is_list = brackets::split(inside, |_, c| c == ',').len() == 3
            && VectorEntry::parse(inside).is_ok();
        !has_variable && (is_list || inside.contains(['j', 'k', '|', ';'])) || has_vectors(inside)
    })
}

//! The first release's reader, which guessed. Format 1 files that rely on a guess still open by it,
//! and saving checks with it that an older copy will read the file as this one does.
//!
//! What it accepts must never change. Its results are spelled so that today's reader agrees.

use std::ops::Range;

use super::{
    Entry, Equation, Fault, NotationError, VectorEntry,
    expression::{Reader, is_function},
    list::{axis_label, is_gap},
};
use crate::math::Vector;

const BRACKETS: [(char, char); 6] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('⟨', '⟩'), ('〈', '〉')];

type Span = Range<usize>;

pub fn number(text: &str) -> Result<Entry, NotationError> {
    NotationError::check_limits(text)?;
    entry(text, 0..text.len())
}

pub fn equation(text: &str) -> Result<Equation, NotationError> {
    NotationError::check_limits(text)?;
    let guessed = Equation::from_plain(text, false)?;
    match text.parse::<Equation>() {
        Ok(equation) if equation == guessed => Ok(equation),
        _ => Equation::spell(guessed.normal(), guessed.constant()),
    }
}

fn entry(text: &str, part: Span) -> Result<Entry, NotationError> {
    let mut reader = Reader::new(text, part.clone(), &[]);
    reader.strict = false;
    Entry::spell_like(reader.whole()?.constant.measured, &text[part])
}

pub fn vector(text: &str) -> Result<VectorEntry, NotationError> {
    NotationError::check_limits(text)?;
    let body = unwrap(text, 0..text.len());
    let top = top_level(text, &body);
    let has = |c: char| top.iter().any(|(_, found)| *found == c);
    let split_at = |separator: char| {
        split(&body, top.iter().filter(|(_, c)| *c == separator).map(|(at, _)| *at))
    };

    if let Some(separator) = [';', '|', '\t'].into_iter().find(|separator| has(*separator)) {
        let pointed = with_decimal_points(text);
        let mut parts = split_at(separator);
        // Tabs also come as indentation, and after the commas of pasted code.
        parts.retain(|part| separator != '\t' || !text[part.clone()].trim().is_empty());
        if separator != '\t' || parts.len() == 3 || !has(',') {
            let without_comma = |part: Span| {
                part.start..part.start + pointed[part].trim_end().trim_end_matches(',').len()
            };
            return components(&pointed, parts.into_iter().map(without_comma).collect());
        }
    }
    if has(',') {
        return components(text, split_at(','));
    }
    from_unit_vectors(text, &body)
        .unwrap_or_else(|| components(text, split(&body, gaps(text, &top))))
}

/// Strips names, constructors and brackets: `Q = new Vector3(…);`, `array([…])`.
fn unwrap(text: &str, mut span: Span) -> Span {
    loop {
        let part =
            text[span.clone()].trim_end_matches(|c: char| c.is_whitespace() || ";,ᵀ".contains(c));
        let part = part.strip_suffix("^T").unwrap_or(part);
        span = span.start + part.len() - part.trim_start().len()..span.start + part.len();
        let part = &text[span.clone()];

        if let Some((name, _)) = part.split_once('=')
            && is_name(name)
            && axis_label(part).is_none_or(|_| part.matches('=').count() == 1)
        {
            span.start += name.len() + 1;
            continue;
        }
        let group =
            BRACKETS.iter().find(|(_, close)| part.ends_with(*close)).and_then(|&(open, close)| {
                let mut depth = 0;
                let (start, _) = part.char_indices().rev().find(|(_, c)| {
                    depth += i32::from(*c == close) - i32::from(*c == open);
                    depth == 0
                })?;
                let prefix = part[..start].trim();
                (prefix.is_empty() || is_name(prefix))
                    .then(|| start + open.len_utf8()..part.len() - close.len_utf8())
            });
        match group {
            Some(inner) => span = span.start + inner.start..span.start + inner.end,
            None => return span,
        }
    }
}

/// Whether this is a name such as `V₀`, `new THREE.Vector3` or `Vector3::<f32>::new`.
fn is_name(text: &str) -> bool {
    let mut words = text.split_whitespace().peekable();
    let is_word = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|c| c.is_alphanumeric() || "_:.<>!'′".contains(c))
            && !is_function(word)
            && number(word).is_err()
    };
    words.peek().is_some() && words.all(is_word)
}

/// The characters that are outside every bracket, with their offsets.
fn top_level(text: &str, span: &Span) -> Vec<(usize, char)> {
    let mut depth = 0;
    let characters = text[span.clone()].char_indices().map(|(at, c)| (span.start + at, c));
    characters
        .filter(|(_, c)| {
            let outside = depth <= 0;
            depth += i32::from("([{".contains(*c)) - i32::from(")]}".contains(*c));
            outside || depth <= 0
        })
        .collect()
}

/// Cuts a span at these offsets; a separator that stands there is left out.
fn split(span: &Span, cuts: impl IntoIterator<Item = usize>) -> Vec<Span> {
    let mut start = span.start;
    let ends = cuts.into_iter().chain([span.end]);
    ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
}

/// The spaces that separate components: `1 -2 3` has two, and `1 - 2` has none.
fn gaps(text: &str, top: &[(usize, char)]) -> Vec<usize> {
    // The cut falls on the space's last byte, which `components` trims off with the rest of it.
    let spaces = top.iter().filter(|(at, c)| c.is_whitespace() && is_gap(text, *at, *c));
    spaces.map(|(at, space)| at + space.len_utf8() - 1).collect()
}

/// Turns each comma that has a digit after it into a point; offsets do not change.
fn with_decimal_points(text: &str) -> String {
    let decimal = |at: usize| text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    text.char_indices().map(|(at, c)| if c == ',' && decimal(at) { '.' } else { c }).collect()
}

fn components(text: &str, parts: Vec<Span>) -> Result<VectorEntry, NotationError> {
    let parts: Vec<Span> =
        parts.into_iter().map(|part| part.start..text.floor_char_boundary(part.end)).collect();
    let count = Fault::ComponentCount(parts.len());
    let mut parts = <[Span; 3]>::try_from(parts).map_err(|_| NotationError::within(count, text))?;
    let labels = parts.clone().map(|part| {
        axis_label(&text[part.clone()]).map(|(axis, rest)| (axis, part.end - rest.len()..part.end))
    });
    if labels.iter().any(Option::is_some) {
        for (axis, part) in parts.iter_mut().enumerate() {
            let labelled = labels.iter().flatten().find(|(found, _)| *found == axis);
            let missing =
                || NotationError::within(Fault::Expected("the labels x, y and z once each"), text);
            *part = labelled.ok_or_else(missing)?.1.clone();
        }
    }
    Vector::try_from_fn(|axis| entry(text, parts[axis].clone()))
}

/// Reads `2i - j + 3k`; `None` if the text does not speak of i, j or k.
fn from_unit_vectors(text: &str, body: &Span) -> Option<Result<VectorEntry, NotationError>> {
    let mut reader = Reader::new(text, body.clone(), &['i', 'j', 'k']);
    reader.strict = false;
    let sum = reader.whole();
    let (_, first) = reader.mentions.first()?;
    if text[first.end..].starts_with(char::is_alphabetic) {
        return None;
    }
    Some(sum.and_then(|sum| {
        if !sum.constant.measured.is_exact_zero() {
            return Err(NotationError::within(Fault::Expected("i, j or k on every term"), text));
        }
        super::equation::spell_coefficients(&sum, text, body.start, &reader.mentions)
    }))
}

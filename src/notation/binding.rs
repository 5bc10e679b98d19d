//! Names of numbers inside a given, as in `kx + y = 1`.
//!
//! The readers of points, lines and planes tell their many spellings apart by the letters in them. So
//! a name is first marked, by moving its letters into Unicode's private planes. To the readers it is
//! then a number, and its value is a letter that may be anything. The text keeps its marks until it is shown.

use std::borrow::Cow;

use super::{
    Fault, Name, Node, Number, Tree, Vocabulary, brackets,
    constant::Constant,
    expression::{Reader, is_function, is_operator},
};
use crate::math::{Real, unknown::Search};

/// What is added to the first letter of a name, and to the others.
const FIRST: u32 = 0x10_0000;
const LATER: u32 = 0xF_0000;

/// The letters that a line or a plane has for its own parameters.
pub const OWN_LETTERS: [&str; 4] = ["t", "s", "λ", "μ"];

/// Multiplying out one given's letters may take this much work.
const BUDGET: u64 = 200_000;

pub fn is_mark(c: char) -> bool {
    c as u32 >= LATER
}

pub fn is_bound(text: &str) -> bool {
    !text.is_ascii() && text.contains(is_mark)
}

/// Typed text, in which a private character is only one that cannot be read.
pub fn without_marks(text: &str) -> String {
    text.replace(is_mark, "\u{fffd}")
}

fn mark(name: &Name) -> String {
    let moved = |(place, c): (usize, char)| {
        char::from_u32(c as u32 + if place == 0 { FIRST } else { LATER })
            .filter(|_| c <= '\u{fffd}')
    };
    name.as_str().chars().enumerate().map(moved).map(|c| c.unwrap_or('?')).collect()
}

/// The marked name that a text starts with, and its length there.
pub(super) fn name_at(text: &str) -> Option<(Name, usize)> {
    let mut letters = text.chars().map(|c| c as u32);
    let first = letters.next()?.checked_sub(FIRST)?;
    let later = letters.take_while(|c| (LATER..FIRST).contains(c)).map(|c| c - LATER);
    let name: String =
        [first].into_iter().chain(later).map(char::from_u32).collect::<Option<_>>()?;
    Some((Name::known(&name), 4 * name.chars().count()))
}

/// The text with something else in the place of each marked name.
pub fn respelled(text: &str, mut spell: impl FnMut(&Name) -> String) -> String {
    let (mut spelled, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        let (piece, length) =
            name_at(rest).map_or((c.into(), c.len_utf8()), |(name, length)| (spell(&name), length));
        spelled += &piece;
        rest = &rest[length..];
    }
    spelled
}

pub fn unmarked(text: &str) -> Cow<'_, str> {
    if is_bound(text) { respelled(text, Name::in_formula).into() } else { text.into() }
}

/// The same, with the names in quotes if they would not be marked again as they are.
pub fn stored(text: &str, names: &[Name]) -> String {
    let plain = unmarked(text);
    match !is_bound(text) || marked(&plain, &names.iter().collect::<Vec<_>>()) == text {
        true => plain.into(),
        false => respelled(text, |name| format!("\"{name}\"")),
    }
}

pub fn renamed(text: &str, [old, new]: [&Name; 2]) -> String {
    respelled(text, |name| mark(if name == old { new } else { name }))
}

/// Adds the marked names that are not in the list yet.
pub fn add_names(text: &str, names: &mut Vec<Name>) {
    if !is_bound(text) {
        return;
    }
    let found =
        text.char_indices().filter(|(_, c)| is_mark(*c)).filter_map(|(at, _)| name_at(&text[at..]));
    for (name, _) in found {
        if !names.contains(&name) {
            names.push(name);
        }
    }
}

/// Whether a text has i or j, beside which k is the unit vector and no slider.
pub fn has_units(text: &str) -> bool {
    let is_unit = |word: &str| {
        word.ends_with(['i', 'j', 'î', 'ĵ']) && word.chars().count() < 3 && word != "pi"
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_unit)
}

/// The text with each of these names marked wherever it stands as a number.
pub fn marked(text: &str, names: &[&Name]) -> String {
    let text = &*without_marks(text);
    let has_units =
        has_units(text) && !names.iter().any(|name| ["i", "j"].contains(&name.as_str()));
    let known = Vocabulary { names: names.into(), points: Vec::new(), functions: &[] };
    let (mut done, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        let quoted = known.prefixes(rest).first().copied().filter(|_| c == '"');
        let is_in_word = |c: char| c.is_alphabetic() || "_'′₀₁₂₃₄₅₆₇₈₉0123456789".contains(c);
        let length = match quoted {
            Some((_, length)) => length,
            None if c.is_alphabetic() => rest.len() - rest.trim_start_matches(is_in_word).len(),
            None => c.len_utf8(),
        };
        let (word, after) = rest.split_at(length);
        let before = &text[..text.len() - rest.len()];
        let factors = || {
            (c.is_alphabetic() && is_number_here(word, before, after)).then_some(())?;
            product(word, &known, has_units, is_own(word, before, after))
        };
        done += &quoted.map(|(name, _)| mark(name)).or_else(factors).unwrap_or(word.into());
        rest = after;
    }
    done
}

/// Whether a word stands among signs and numbers, and so is no label and no part of a sentence.
fn is_number_here(word: &str, before: &str, after: &str) -> bool {
    let is_exponent = before.ends_with(|c: char| c.is_ascii_digit() || c == '.')
        && word.strip_prefix(['e', 'E']).is_some_and(|rest| {
            let rest = if rest.is_empty() { after.trim_start_matches(['+', '-']) } else { rest };
            rest.starts_with(|c: char| c.is_ascii_digit())
        });
    let (before, after) = (before.trim_end(), after.trim_start());
    let is_label = before.is_empty()
        && (after.starts_with([':', '≡'])
            || after
                .strip_prefix('=')
                .is_some_and(|rest| rest.trim_start().starts_with(['(', '[', '<', '⟨'])));
    let is_sign = |c: char| is_operator(c) || "=,;|²³°".contains(c);
    let follows =
        before.ends_with(|c: char| is_sign(c) || c.is_ascii_digit() || "([{<⟨√".contains(c));
    let leads = after.starts_with(|c: char| is_sign(c) || brackets::is_closer(c));
    // In `k(1, 0, 2)` it is a factor, and in `from (0, 1, 0), at (1, 1, 1)` a word.
    let is_word = word.chars().count() > 1
        && after.starts_with('(')
        && !before.ends_with(|c| is_operator(c) || c == '=');
    let is_factor = after.starts_with('(') && before.ends_with([':', '≡']);
    !is_exponent
        && !is_label
        && !is_word
        && !is_function(word)
        && !["pi", "deg"].contains(&word)
        && (follows
            || leads
            || is_factor
            || after.is_empty() && (before.is_empty() || before.ends_with([')', ']'])))
}

/// Whether it is the parameter in `+ t(1, 1, 0)`.
fn is_own(word: &str, before: &str, after: &str) -> bool {
    let vector =
        brackets::first_group(after.trim_start().trim_start_matches(is_operator).trim_start());
    let is_added = after.trim_start().starts_with(['+', '-', '−']);
    OWN_LETTERS.iter().any(|own| word.ends_with(own))
        && !is_added
        && brackets::unclosed(before).is_none()
        && vector.is_some_and(|(inside, _)| {
            inside.contains([',', ';', '|']) || has_units(inside) || inside.contains('k')
        })
}

/// A word as names side by side, with at most one letter of the equation's own among them.
fn product(word: &str, known: &Vocabulary, has_units: bool, ends_in_own: bool) -> Option<String> {
    let (mut done, mut rest, mut others) = (String::new(), word, 0);
    while let Some(c) = rest.chars().next() {
        let is_last = rest.len() == c.len_utf8();
        let is_taken = is_last && (ends_in_own || has_units && c == 'k');
        let is_whole =
            |(_, length): &(_, usize)| !rest[*length..].starts_with(|c: char| !c.is_alphabetic());
        let (piece, length) =
            match known.prefixes(rest).into_iter().find(is_whole).filter(|_| !is_taken) {
                Some((name, length)) => (mark(name), length),
                None if "xyzijk".contains(c)
                    || OWN_LETTERS.iter().any(|own| own.starts_with(c)) =>
                {
                    others += 1;
                    let index =
                        rest[c.len_utf8()..].trim_start_matches(|c: char| !c.is_alphabetic());
                    (rest[..rest.len() - index.len()].into(), rest.len() - index.len())
                }
                None => return None,
            };
        done += &piece;
        rest = &rest[length..];
    }
    (others <= 1).then_some(done)
}

/// A number that stands for this text.
pub(super) fn letter(text: &str) -> Real {
    Search::new(BUDGET, false).letter(text)
}

impl Tree {
    /// The same, with each largest part that has names and no variables as one letter. So nothing in
    /// it is multiplied out, and it may hold any function.
    pub(super) fn with_letters(self) -> Result<Self, Fault> {
        let has = |test: fn(&Node) -> bool| self.parts().iter().any(|part| test(&part.node));
        let (has_names, has_variables) =
            (has(|node| matches!(node, Node::Name(_))), self.has_variables());
        let node = match self.node {
            _ if !has_names => return Ok(self),
            Node::Unary(function, inner) if has_variables => {
                Node::Unary(function, inner.with_letters()?.into())
            }
            Node::Chain(first, rest) if has_variables => {
                let next =
                    |(operator, at, tree): (_, _, Self)| Ok((operator, at, tree.with_letters()?));
                Node::Chain(
                    first.with_letters()?.into(),
                    rest.into_iter().map(next).collect::<Result<_, _>>()?,
                )
            }
            _ => {
                let text = self.spelled(&mark);
                let text =
                    if matches!(self.node, Node::Name(_)) { text } else { format!("({text})") };
                Node::Number(Constant::new(letter(&text))?, text.into())
            }
        };
        Ok(Self { node, span: self.span })
    }

    fn number(&self, value_of: &dyn Fn(&Name) -> Number) -> Result<Number, Fault> {
        match &self.node {
            Node::Number(constant, _) => Ok(constant.clone().into()),
            Node::Name(name) => Ok(value_of(name)),
            Node::Unary(function, inner) => inner.number(value_of)?.of(*function),
            Node::Chain(first, rest) => {
                rest.iter().try_fold(first.number(value_of)?, |total, (operator, _, next)| {
                    total.apply(*operator, &next.number(value_of)?)
                })
            }
            _ => Err(Fault::Expected("a number")),
        }
    }
}

/// What a bound number comes to.
pub(super) fn value(text: &str, value_of: &dyn Fn(&Name) -> Number) -> Result<Number, Fault> {
    let mut reader = Reader::new(text, 0..text.len(), &[]);
    reader.sum().map_err(|error| error.fault)?.number(value_of)
}

//! Mathematics inside the working's sentences, so that a vector there is set as a vector.
//!
//! A formula stands between control characters, which no name may hold, as text and then as LaTeX.

use super::Hand;
use crate::style::{markup::Piece, prose::readable};

const EDGE: char = '\u{2}';
const MIDDLE: char = '\u{3}';

/// A formula for use in a sentence.
pub fn math(text: &str, tex: &str) -> String {
    format!("{EDGE}{text}{MIDDLE}{tex}{EDGE}")
}

/// Each stretch of a sentence as text, and as LaTeX too if it is a formula.
pub(super) fn stretches(sentence: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let of =
        |part| str::split_once(part, MIDDLE).map_or((part, None), |(text, tex)| (text, Some(tex)));
    sentence.split(EDGE).filter(|part| !part.is_empty()).map(of)
}

pub fn plain(sentence: &str) -> String {
    stretches(sentence).map(|(text, _)| text).collect()
}

pub fn spoken(sentence: &str) -> String {
    readable(&plain(sentence))
}

pub fn pieces(sentence: &str) -> Vec<Piece> {
    let piece = |(text, tex): (&str, Option<&str>)| {
        tex.map_or_else(|| Piece::Text(text.into()), |tex| Piece::Math(tex.into()))
    };
    stretches(sentence).map(piece).collect()
}

pub(super) fn respelled(sentence: &str, hand: Hand) -> String {
    let of = |(text, tex): (&str, Option<&str>)| {
        tex.map_or_else(|| hand.respell(text), |tex| math(text, tex))
    };
    stretches(sentence).map(of).collect()
}

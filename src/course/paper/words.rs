//! Running text as LaTeX, a word at a time, so that it can be wrapped.

use unicode_normalization::UnicodeNormalization;

use crate::{
    style::{bidi, latex, markup::Piece, prose::readable},
    working::prose,
};

const SUBSCRIPTS: &str = "₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9 ᵣr";
const SIGNS: &str =
    r"−{-} ={=} +{+} ·{\cdot} ×{\times} ≈{\approx} ‖\| °{}^\circ ′{}' ∥{\parallel} ⊥{\perp}";

fn looked_up(table: &'static str, c: char) -> Option<&'static str> {
    table.split(' ').find_map(|entry| entry.strip_prefix(c))
}

/// The program's own sentences, in which a letter that stands alone is a symbol.
pub fn of_ours(text: &str) -> Vec<String> {
    const NOUNS: [&str; 8] =
        ["ray", "sphere", "pyramid", "prism", "cube", "cross", "third", "mirror"];
    let text = NOUNS.iter().fold(readable(text), |text, noun| {
        text.replace(&format!("A {noun}"), &format!("A\u{200b} {noun}"))
    });
    // Beside a radius, a running point is X, and r is a number.
    let has_radius = ["radi", "r²", "than r", "equals r"].iter().any(|words| text.contains(words));
    let set = |word| set(word, true);
    text.split(' ')
        .map(set)
        .map(|tex| if has_radius { tex.replace(r"\mathbf{r}", "{r}") } else { tex })
        .collect()
}

/// A user's text, which stays as it was typed. An empty word ends a line.
pub fn of_theirs(pieces: &[Piece]) -> Vec<String> {
    of_pieces(pieces, |text| {
        let spaced = readable(text).replace('\n', " \n ");
        spaced
            .split(' ')
            .map(|word| if word == "\n" { word.into() } else { set(word, false) })
            .collect()
    })
}

/// One of the working's sentences, with its formulas.
pub fn of_working(sentence: &str) -> Vec<String> {
    of_pieces(&prose::pieces(sentence), of_ours)
}

fn of_pieces(pieces: &[Piece], of_text: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let mut words = vec![String::new()];
    for piece in pieces {
        let parts: Vec<_> = match piece {
            Piece::Math(tex) => vec![format!("{{{tex}}}")],
            Piece::Text(text) => of_text(text),
        };
        let mut parts = parts.into_iter();
        words.last_mut().into_iter().for_each(|last| *last += &parts.next().unwrap_or_default());
        words.extend(parts);
    }
    words
        .into_iter()
        .filter(|word| !word.is_empty())
        .map(|word| if word == "\n" { String::new() } else { word })
        .collect()
}

pub fn bold(text: &str) -> Vec<String> {
    text.split_whitespace().map(|word| format!(r"\textbf{{{}}}", latex::escaped(word))).collect()
}

fn set(word: &str, has_symbols: bool) -> String {
    // Its punctuation turns round with it, unless the sentence is ours.
    if !has_symbols && word.contains(bidi::runs_leftwards) {
        return format!(r"\text{{{}}}", latex::escaped(word));
    }
    let word: &str = &word.nfc().collect::<String>();
    let (mut tex, mut rest) = (String::new(), word);
    while let Some(first) = rest.chars().next() {
        let run = |accept: &dyn Fn(char) -> bool, from: usize| {
            &rest[from..rest[from..].find(|c| !accept(c)).map_or(rest.len(), |end| from + end)]
        };
        let is_letter = |c: char| c.is_ascii_alphabetic() || "'\u{200b}".contains(c);
        let (taken, part) = match first {
            '\u{a0}' => (2, r"\kern{0.3em}".into()),
            '√' if !run(&|c| c.is_ascii_digit(), 3).is_empty() => {
                let digits = run(&|c| c.is_ascii_digit(), 3);
                (3 + digits.len(), format!(r"\sqrt{{{digits}}}"))
            }
            '_' if rest.starts_with("______") => (6, r"\underline{\qquad\qquad}".into()),
            _ if looked_up(SUBSCRIPTS, first).is_some() => {
                let low = run(&|c| looked_up(SUBSCRIPTS, c).is_some(), 0);
                (
                    low.len(),
                    format!(
                        "{{}}_{{{}}}",
                        low.chars().filter_map(|c| looked_up(SUBSCRIPTS, c)).collect::<String>()
                    ),
                )
            }
            _ if bidi::runs_leftwards(first) => {
                let name = run(&bidi::runs_leftwards, 0);
                (name.len(), format!(r"\text{{{name}}}"))
            }
            _ if is_letter(first) => {
                let letters = run(&is_letter, 0);
                let is_article = letters == "a" && word == "a";
                let part = match letters {
                    "a" | "n" | "r" | "u" | "v" | "w" if has_symbols && !is_article => {
                        format!(r"\mathbf{{{letters}}}")
                    }
                    "tu" | "su" if has_symbols => format!(r"{}\mathbf{{u}}", &letters[..1]),
                    _ if has_symbols && letters.len() == 1 && first != '\'' && !is_article => {
                        format!("{{{letters}}}")
                    }
                    _ => format!(r"\text{{{}}}", letters.replace('\u{200b}', "")),
                };
                (letters.len(), part)
            }
            _ => {
                let symbol = looked_up(SIGNS, first)
                    .map(String::from)
                    .or(latex::greek(first).map(|name| format!("{{\\{name}}}")));
                (
                    first.len_utf8(),
                    symbol.unwrap_or_else(|| {
                        format!(r"\text{{{}}}", latex::escaped(&first.to_string()))
                    }),
                )
            }
        };
        (tex, rest) = (tex + &part, &rest[taken..]);
    }
    tex
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::style::typeset::typeset;

    proptest! {
        #![proptest_config(crate::checks::testing::seeded(300))]

        /// `typeset` panics in tests on LaTeX that it cannot set.
        #[test]
        fn any_text_can_be_set(letters in proptest::collection::vec(proptest::sample::select(AWKWARD.chars().collect::<Vec<_>>()), 0..14)) {
            let text: String = letters.into_iter().collect();
            for word in [of_ours(&text), of_theirs(&[Piece::Text(text.clone())]), bold(&text)].concat() {
                prop_assert!(typeset(&word).width.is_finite());
            }
        }
    }

    const AWKWARD: &str = "aAnx19 \n\t\u{a0}\u{301}\u{0}\\{}$%&#^_~'\"`-−=+(),√₁ᵣ′°·‖λΠé平😀";
}

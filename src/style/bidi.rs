//! The order of text that runs from right to left. The layout itself knows only the other way.

use unicode_bidi::{BidiClass, BidiInfo, Level, ParagraphBidiInfo, bidi_class};

pub fn runs_leftwards(c: char) -> bool {
    matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

/// LaTeX with each stretch of such text in the order that it is seen. Commands stay in their places.
pub fn in_visual_order(tex: &str) -> String {
    let (mut visual, mut follows_backslash) = (String::new(), false);
    for piece in tex.split_inclusive(['\\', '{', '}']) {
        let stretch = piece.trim_end_matches(['\\', '{', '}']);
        let text = match std::mem::replace(&mut follows_backslash, piece.ends_with('\\')) {
            true => stretch.trim_start_matches(|c: char| c.is_ascii()),
            false => stretch,
        };
        visual += &stretch[..stretch.len() - text.len()];
        visual += &if text.contains(runs_leftwards) { reordered(text) } else { text.into() };
        visual += &piece[stretch.len()..];
    }
    visual
}

fn reordered(text: &str) -> String {
    let levels = ParagraphBidiInfo::new(text, None).reordered_levels_per_char(0..text.len());
    let letters: Vec<_> = text.chars().collect();
    let seen = |at: usize| match "()[]".find(letters[at]).filter(|_| levels[at].is_rtl()) {
        Some(bracket) => char::from(b")(]["[bracket]),
        None => letters[at],
    };
    BidiInfo::reorder_visual(&levels).into_iter().map(seen).collect()
}

/// A paragraph, in which one letter stands for each word.
pub struct Words(String);

impl Words {
    /// From the characters of each word.
    pub fn of(words: impl Iterator<Item = impl Iterator<Item = char>>) -> Self {
        let stand_in = |letters: Vec<char>| {
            let first = letters.iter().find(|c| c.is_alphabetic());
            first.or(letters.iter().find(|c| c.is_numeric())).copied().unwrap_or('!')
        };
        Self(words.map(|letters| stand_in(letters.collect())).collect())
    }

    /// Whether its rows start at the right. Most words decide, since the first may be only a name.
    pub fn runs_leftwards(&self) -> bool {
        2 * self.0.matches(runs_leftwards).count() > self.0.matches(char::is_alphabetic).count()
    }

    /// The places of a row's words, from left to right.
    pub fn order(&self, row: std::ops::Range<usize>) -> Vec<usize> {
        let level = if self.runs_leftwards() { Level::rtl() } else { Level::ltr() };
        let levels =
            ParagraphBidiInfo::new(&self.0, Some(level)).reordered_levels_per_char(0..self.0.len());
        BidiInfo::reorder_visual(&levels[row])
    }
}

#[test]
fn hebrew_is_turned_round_and_its_numbers_and_commands_are_not() {
    assert_eq!(in_visual_order(r"x + \text{אבג (12),}"), r"x + \text{,(12) גבא}");
    assert_eq!(in_visual_order(r"\text{5\%אב}"), r"\text{5\%בא}");
    let words = Words::of(["אב", "גד", "two", "words", "הו"].into_iter().map(str::chars));
    assert!(words.runs_leftwards());
    assert_eq!(words.order(0..5), [4, 2, 3, 1, 0]);
    assert_eq!(Words::of(["אב", "is", "here"].into_iter().map(str::chars)).order(0..3), [0, 1, 2]);
}

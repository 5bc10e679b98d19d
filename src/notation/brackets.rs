//! Finding what lies inside and outside brackets.

use std::ops::Range;

const OPENERS: [char; 5] = ['(', '[', '{', '<', '⟨'];
const CLOSERS: [char; 5] = [')', ']', '}', '>', '⟩'];

/// Each character's offset, and how many brackets enclose it. A bracket is outside itself.
fn depths(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut depth, mut previous) = (0_usize, ' ');
    text.char_indices().map(move |(at, c)| {
        let is_arrow = std::mem::replace(&mut previous, c) == '-' && c == '>';
        depth = depth.saturating_sub((CLOSERS.contains(&c) && !is_arrow).into());
        let around = depth;
        depth += usize::from(OPENERS.contains(&c));
        (at, c, around)
    })
}

/// The characters that are outside every bracket, with their offsets.
pub(super) fn top_level(text: &str) -> impl Iterator<Item = (usize, char)> {
    depths(text).filter(|(.., depth)| *depth == 0).map(|(at, c, _)| (at, c))
}

pub(super) fn is_closer(c: char) -> bool {
    CLOSERS.contains(&c)
}

/// The bracket that the outermost one left open is waiting for.
pub(super) fn unclosed(text: &str) -> Option<char> {
    let (_, last) = top_level(text).last()?;
    OPENERS.iter().position(|opener| *opener == last).map(|kind| CLOSERS[kind])
}

/// Whether the next line goes on inside a bracket. The `<` in `k < 2` or `<ABC` is none.
pub(super) fn is_left_open(text: &str) -> bool {
    let Some((at, '<')) = top_level(text).last() else { return unclosed(text).is_some() };
    let (before, after) = (text[..at].trim_end(), &text[at + 1..]);
    let starts_value = before.is_empty() || before.ends_with(['=', ':']);
    after.trim().is_empty()
        || top_level(after).any(|(_, c)| ",;".contains(c))
        || starts_value && !after.contains(char::is_uppercase)
}

/// Whether a bracket of this kind is opened and not closed. A `<` after a value is a comparison.
pub(super) fn lacks(text: &str, closer: char) -> bool {
    let Some(kind) = CLOSERS.iter().position(|known| *known == closer) else { return false };
    let opens = text.match_indices(OPENERS[kind]).filter(|(at, _)| {
        closer != '>' || text[at + 1..].contains([',', ';']) || text[..*at].trim().is_empty()
    });
    opens.count() > text.matches(closer).count()
}

/// The outermost matched pairs, each from its opening bracket to just past its closing one.
pub(super) fn groups(text: &str) -> Vec<Range<usize>> {
    let top: Vec<_> = top_level(text).collect();
    let pairs = top.windows(2).filter(|pair| {
        OPENERS.into_iter().zip(CLOSERS).any(|brackets| brackets == (pair[0].1, pair[1].1))
    });
    pairs.map(|pair| pair[0].0..pair[1].0 + pair[1].1.len_utf8()).collect()
}

/// A group without its brackets.
pub(super) fn inside(group: &str) -> &str {
    let mut characters = group.chars();
    let _ = (characters.next(), characters.next_back());
    characters.as_str()
}

/// For text that ends in a group: what stands before it, and its inside.
pub(super) fn last_group(text: &str) -> Option<(&str, &str)> {
    let group = groups(text).pop().filter(|group| group.end == text.len())?;
    Some((text[..group.start].trim_end(), inside(&text[group])))
}

/// For text that starts with a group: its inside, and what follows it.
pub(super) fn first_group(text: &str) -> Option<(&str, &str)> {
    let group = groups(text).into_iter().next().filter(|group| group.start == 0)?;
    Some((inside(&text[group.clone()]), &text[group.end..]))
}

/// The parts between those characters outside brackets that pass a test.
pub(super) fn split(text: &str, mut cuts: impl FnMut(usize, char) -> bool) -> Vec<&str> {
    let mut start = 0;
    let ends = top_level(text).filter(|(at, c)| cuts(*at, *c)).map(|(at, c)| (at, c.len_utf8()));
    ends.chain([(text.len(), 0)])
        .map(|(end, width)| text[std::mem::replace(&mut start, end + width)..end].trim())
        .collect()
}

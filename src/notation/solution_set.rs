//! A set of solutions as people write it: `k = 1 or k = -2`, `±√2`, `k ≠ 1`, `0 < k ≤ 2`, or some points.

use super::{Entry, NotationError, VectorEntry, brackets, clean, excerpt};

/// A number, a point, or one value for each unknown.
#[derive(Clone, Debug)]
pub struct Tuple {
    pub entries: Vec<Entry>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub enum Piece {
    At(Tuple),
    /// Each end that there is, and whether it is included.
    Between([Option<(Tuple, bool)>; 2]),
    Otherwise,
}

#[derive(Debug, Default)]
pub struct SolutionSet {
    /// In an answer by cases, each has its words.
    pub pieces: Vec<(Piece, Option<String>)>,
    /// Whether the pieces are what is left out.
    pub is_inverted: bool,
}

const NONE: [&str; 9] =
    ["none", "no solution", "no solutions", "never", "∅", "{}", "{ }", "impossible", "no value"];
const ALL: [&str; 9] =
    ["all", "every", "any", "always", "ℝ", "r", "all real", "all values", "for all"];
const EXCEPT: [&str; 4] = [" but ", " except ", "∖", "\\"];
const SIGNS: [char; 4] = ['≺', '≤', '≻', '≥'];
const MOST_VALUES: usize = 60;

impl SolutionSet {
    pub fn values(&self) -> impl Iterator<Item = &Tuple> {
        self.pieces.iter().flat_map(|(piece, _)| match piece {
            Piece::At(value) => vec![value],
            Piece::Between(ends) => ends.iter().flatten().map(|(value, _)| value).collect(),
            Piece::Otherwise => Vec::new(),
        })
    }
}

/// With `has_cases`, each part between semicolons may end in a colon and some words.
pub fn read(text: &str, unknowns: &[&str], has_cases: bool) -> Result<SolutionSet, String> {
    NotationError::check_limits(text).map_err(|error| error.to_string())?;
    let reader = SetReader { unknowns };
    let text = text
        .replace("\\pm", "±")
        .replace("+/-", "±")
        .replace("+-", "±")
        .replace("!=", "≠")
        .replace("<=", "≤")
        .replace(">=", "≥");
    let text = text.trim().trim_end_matches('.');
    let mut set = SolutionSet::default();
    if has_cases && text.contains(':') {
        for part in
            text.split([';', '\n']).flat_map(cases).map(str::trim).filter(|part| !part.is_empty())
        {
            let (values, words) = part
                .split_once(':')
                .ok_or("part the cases with semicolons, as in k = 1: sheaf; otherwise: point")?;
            let is_rest = values.contains('≠')
                || ["other", "else"].iter().any(|word| values.to_lowercase().contains(word))
                || reader.is_one_of(values, &ALL);
            let pieces = if is_rest { vec![Piece::Otherwise] } else { reader.pieces(values)? };
            set.pieces
                .extend(pieces.into_iter().map(|piece| (piece, Some(words.trim().to_owned()))));
        }
    } else {
        let except = EXCEPT
            .iter()
            .filter_map(|sign| text.split_once(sign))
            .find(|(all, _)| reader.is_one_of(all, &ALL));
        set.is_inverted = except.is_some() || text.contains('≠') || reader.is_one_of(text, &ALL);
        if text.matches('≠').count() > 1 && text.contains(" or ") {
            return Err(
                "every number is unequal to one or the other: to leave out both, write and".into(),
            );
        }
        let list = except.map_or(text, |(_, rest)| rest).replace('≠', "=");
        if !reader.is_one_of(text, &NONE) && !reader.is_one_of(text, &ALL) {
            set.pieces = reader.pieces(&list)?.into_iter().map(|piece| (piece, None)).collect();
        }
    }
    if set.values().count() > MOST_VALUES {
        return Err(format!("an answer is limited to {MOST_VALUES} values"));
    }
    Ok(set)
}

/// Cuts `k = 1: sheaf, otherwise: point` at the last comma before each later colon.
fn cases(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(colon) = text.find(':')
        && let Some((between, _)) = text[colon + 1..].split_once(':')
        && let Some(comma) =
            between.find(['=', '≠']).map_or(between, |sign| &between[..sign]).rfind(',')
    {
        parts.push(&text[..=colon + comma]);
        text = &text[colon + comma + 2..];
    }
    parts.push(text);
    parts
}

struct SetReader<'a> {
    unknowns: &'a [&'a str],
}

impl SetReader<'_> {
    /// The unknown that a label such as `k`, `k₁` or `P2` stands for.
    fn unknown(&self, label: &str) -> Option<usize> {
        let stem = label.trim().trim_end_matches(|c: char| c.is_numeric() || "_,'′".contains(c));
        let place = |label: &str| self.unknowns.iter().position(|name| *name == label);
        place(label.trim()).or(place(stem))
    }

    fn is_of_points(&self) -> bool {
        self.unknowns.iter().any(|name| name.starts_with(char::is_uppercase))
    }

    /// Whether a text is one of these phrases, with or without the unknown in it.
    fn is_one_of(&self, text: &str, phrases: &[&str]) -> bool {
        let text = text.rsplit(['∈', '=']).next().unwrap_or(text);
        let words: Vec<_> =
            text.split_whitespace().filter(|word| self.unknown(word).is_none()).collect();
        let phrase = words.join(" ").to_lowercase();
        phrases.contains(&phrase.as_str()) || phrase == "no" && phrases == NONE
    }

    fn pieces(&self, text: &str) -> Result<Vec<Piece>, String> {
        let text = clean(text).map_err(|error| error.to_string())?;
        if let Some(intervals) =
            text.replace(" U ", "∪").split('∪').map(|part| self.interval(part)).collect()
        {
            return Ok(intervals);
        }
        // So that they are not taken for brackets. Only a point could be in those.
        let text =
            if self.is_of_points() { text } else { text.replace('<', "≺").replace('>', "≻") };
        if let Some(pieces) = self.by_size(&text).or_else(|| self.by_both_ends(&text)) {
            return pieces;
        }
        // In `L = {1; 2}` and `k ∈ {1, 2}`, all is in the braces.
        let braced = brackets::last_group(&text).filter(|(before, _)| {
            text.ends_with('}') && (before.is_empty() || before.trim_end().ends_with(['=', '∈']))
        });
        let text = braced.map_or(&*text, |(_, inside)| inside);
        let text = [" or ", " and ", " oder ", " und ", " ou ", " o ", "∨", "∪", "\n"]
            .iter()
            .fold(text.to_owned(), |text, word| text.replace(word, ";"));
        // With semicolons between the values, a comma between digits is a decimal one.
        let has_others = brackets::split(&text, |_, c| c == ';').len() > 1 || text.contains(", ");
        let is_cut = |at: usize, c: char| {
            c == ';' || c == ',' && !super::ambiguity::is_between_digits(&text, at)
        };
        if !has_others && brackets::top_level(&text).any(|(at, c)| c == ',' && !is_cut(at, c)) {
            return Err("that comma may part two values or stand in a decimal: put a space after it, or use a point".into());
        }
        let parts: Vec<_> =
            brackets::split(&text, is_cut).into_iter().filter(|part| !part.is_empty()).collect();
        if self.unknowns.len() > 1 {
            return self.tuples(&parts);
        }
        let mut pieces = Vec::new();
        for part in parts {
            match part.contains(SIGNS) {
                true => pieces.push(self.stretch(part)?),
                false => {
                    pieces.extend(self.values(self.unlabelled(part).1)?.into_iter().map(Piece::At))
                }
            }
        }
        Ok(pieces)
    }

    /// `|k| ≤ 2`.
    fn by_size(&self, text: &str) -> Option<Result<Vec<Piece>, String>> {
        let (letter, rest) = text.strip_prefix('|')?.split_once('|')?;
        let sign = rest.trim_start().chars().next().filter(|sign| SIGNS.contains(sign))?;
        let size = rest.trim_start().strip_prefix(sign)?.trim();
        let parts = match sign {
            '≺' | '≤' => vec![format!("-({size}) {sign} {letter} {sign} {size}")],
            _ => vec![format!("-({size}) {sign} {letter}"), format!("{letter} {sign} {size}")],
        };
        Some(parts.iter().map(|part| self.stretch(part)).collect())
    }

    /// `k > 0 and k < 2`.
    fn by_both_ends(&self, text: &str) -> Option<Result<Vec<Piece>, String>> {
        let (first, second) = text.split_once(" and ")?;
        let ([from, None], [None, to]) = (match [first, second].map(|part| self.stretch(part).ok())
        {
            [Some(Piece::Between(own @ [Some(_), _])), Some(Piece::Between(other))]
            | [Some(Piece::Between(other)), Some(Piece::Between(own))] => (own, other),
            _ => return None,
        }) else {
            return None;
        };
        let value = |end: &Option<(Tuple, bool)>| Some(end.as_ref()?.0.entries[0].value().clone());
        Some(match value(&from)? <= value(&to)? {
            true => Ok(vec![Piece::Between([from, to])]),
            false => {
                Err("no number is in both of those stretches: for either one, write or".into())
            }
        })
    }

    /// `[0, 2)`, `]0; 2[` or `k ∈ (1, ∞)`.
    fn interval(&self, text: &str) -> Option<Piece> {
        let text = text.rsplit(['∈', '=']).next()?.trim();
        let inside = text.strip_prefix(['(', '[', ']'])?.strip_suffix([')', '[', ']'])?;
        let (from, to) = inside.split_once(';').or(inside.split_once(','))?;
        let end = |side: &str, is_in: bool| match side.trim().trim_start_matches(['+', '-', '−'])
        {
            "∞" | "inf" | "oo" => Some(None),
            _ => self
                .values(side.trim())
                .ok()?
                .pop()
                .filter(|own| own.entries.len() == 1)
                .map(|own| Some((own, is_in))),
        };
        (self.unknowns.len() == 1 && inside.matches([',', ';', '|']).count() == 1).then_some(())?;
        Some(Piece::Between([end(from, text.starts_with('['))?, end(to, text.ends_with(']'))?]))
    }

    fn unlabelled<'a>(&self, part: &'a str) -> (Option<usize>, &'a str) {
        let labelled = part
            .split_once(['=', '≈'])
            .and_then(|(label, value)| Some((Some(self.unknown(label)?), value.trim())));
        labelled.unwrap_or((None, part))
    }

    /// One value, or two if it has ±.
    fn values(&self, text: &str) -> Result<Vec<Tuple>, String> {
        let signs: &[[&str; 2]] =
            if text.contains(['±', '∓']) { &[["+", "-"], ["-", "+"]] } else { &[["", ""]] };
        let one = |[upper, lower]: &[&str; 2]| {
            let text =
                text.replace('±', upper).replace('∓', lower).trim_start_matches('+').to_owned();
            let entries = match (Entry::read(&text), VectorEntry::read(&text)) {
                (Ok(number), _) => vec![number.value],
                (_, Ok(point)) => point.value.0.into(),
                (Err(error), Err(as_point)) => {
                    return Err(
                        if text.contains([',', '|', ';']) { as_point } else { error }.to_string()
                    );
                }
            };
            Ok(Tuple { entries, text })
        };
        signs.iter().map(one).collect()
    }

    fn stretch(&self, part: &str) -> Result<Piece, String> {
        let unclear = || {
            format!(
                "`{}` is no stretch such as 0 < {1} ≤ 2, or {1} > 3",
                excerpt(&part.replace('≺', "<").replace('≻', ">")),
                self.unknowns[0]
            )
        };
        let (sides, signs): (Vec<_>, Vec<_>) =
            (part.split(SIGNS).collect(), part.matches(SIGNS).collect());
        let middle =
            sides.iter().position(|side| self.unknown(side).is_some()).ok_or_else(unclear)?;
        let mut ends = [None, None];
        for (place, side) in sides.iter().enumerate().filter(|(place, _)| *place != middle) {
            let sign = signs[place.min(middle)];
            let is_upper = ["≺", "≤"].contains(&sign) == (place > middle);
            let value = self
                .values(side.trim())?
                .pop()
                .filter(|_| place.abs_diff(middle) == 1 && !side.contains('±'));
            let end = (value.ok_or_else(unclear)?, ["≤", "≥"].contains(&sign));
            ends[usize::from(is_upper)].replace(end).map_or(Ok(()), |_| Err(unclear()))?;
        }
        Ok(Piece::Between(ends))
    }

    /// `k = 1, l = 2`, or `(1, 2)`, as often as need be.
    fn tuples(&self, parts: &[&str]) -> Result<Vec<Piece>, String> {
        let (count, mut values) = (self.unknowns.len(), Vec::new());
        for part in parts {
            let bare = part.rsplit_once(") =").map_or(*part, |(_, bare)| bare.trim());
            let inner = brackets::first_group(bare)
                .filter(|(_, rest)| rest.is_empty())
                .map(|(inside, _)| brackets::split(inside, |_, c| ",;|".contains(c)));
            for part in inner
                .filter(|inner| inner.len() == count && !self.is_of_points())
                .unwrap_or(vec![part])
            {
                let (place, text) = self.unlabelled(part);
                let place = place
                    .or_else(|| self.unknown(text.split('(').next()?))
                    .unwrap_or(values.len() % count);
                let value = self.values(text)?.pop().filter(|_| !text.contains('±'));
                values.push((place, value.ok_or("write out each solution, without ±")?));
            }
        }
        let tuple = |values: &mut [(usize, Tuple)]| {
            values.sort_by_key(|(place, _)| *place);
            if !values.iter().map(|(place, _)| *place).eq(0..count) {
                return Err(format!("give one value for each of {}", self.unknowns.join(" and ")));
            }
            let texts: Vec<_> = values
                .iter()
                .map(|(place, value)| format!("{} = {}", self.unknowns[*place], value.text))
                .collect();
            Ok(Piece::At(Tuple {
                entries: values.iter().flat_map(|(_, value)| value.entries.clone()).collect(),
                text: texts.join(", "),
            }))
        };
        values.chunks_mut(count).map(tuple).collect()
    }
}

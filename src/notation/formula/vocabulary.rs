//! The names and functions that a formula may use, and the ways to type each name.

use std::cmp::Reverse;

use crate::{
    notation::{Fault, Name, excerpt},
    style::latex,
};

pub struct Vocabulary<'a> {
    pub names: Vec<&'a Name>,
    /// Those of them that are points just now.
    pub points: Vec<&'a Name>,
    /// Each spelling of a function, and its key.
    pub functions: &'static [(&'static str, &'static str)],
}

pub(super) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !"²³º".contains(c) || "_'′".contains(c)
}

/// The word that a text starts with.
pub(super) fn word(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_in_word).len()]
}

/// The length of the start of `text` that spells a name on any keyboard: `pi_1` for π₁, or `A'` for A′.
pub(super) fn spelled_length(name: &str, text: &str) -> Option<usize> {
    // Every name is tried at every word, and most differ in a plain letter.
    let plain = name.bytes().take_while(u8::is_ascii_alphanumeric);
    let mut skipped = 0;
    for own in plain {
        (text.as_bytes().get(skipped) == Some(&own)).then_some(())?;
        skipped += 1;
    }
    let mut rest = &text[skipped..];
    for c in name[skipped..].chars() {
        rest = rest.strip_prefix(c).or_else(|| match c {
            '′' => rest.strip_prefix('\''),
            '\'' => rest.strip_prefix('′'),
            'ℓ' => rest.strip_prefix('l'),
            '₀'..='₉' => {
                let digit = char::from_digit(c as u32 - '₀' as u32, 10)?;
                rest.strip_prefix('_').unwrap_or(rest).strip_prefix(digit)
            }
            _ => rest.strip_prefix(latex::greek(c)?),
        })?;
    }
    Some(text.len() - rest.len())
}

impl Name {
    /// In quotes, unless it is one word.
    pub fn in_formula(&self) -> String {
        let text = self.as_str();
        if word(text) == text && text.starts_with(char::is_alphabetic) {
            text.into()
        } else {
            format!("\"{text}\"")
        }
    }
}

impl<'a> Vocabulary<'a> {
    /// The names that a text starts with, each with its length there. The likeliest is first.
    pub(in crate::notation) fn prefixes(&self, text: &str) -> Vec<(&'a Name, usize)> {
        let length = |name: &Name| match text.strip_prefix('"') {
            Some(quoted) => quoted
                .strip_prefix(name.as_str())?
                .starts_with('"')
                .then(|| name.as_str().len() + 2),
            None => spelled_length(name.as_str(), text)
                .filter(|_| text.starts_with(char::is_alphabetic)),
        };
        let mut found: Vec<_> =
            self.names.iter().filter_map(|name| Some((*name, length(name)?))).collect();
        found.sort_by_key(|(name, length)| (Reverse(*length), !text.starts_with(name.as_str())));
        found
    }

    /// The name that a text starts with, as a whole word.
    pub(super) fn name_at(&self, text: &str) -> Option<(&'a Name, usize)> {
        self.prefixes(text).into_iter().find(|(_, length)| !text[*length..].starts_with(is_in_word))
    }

    /// Whether a text starts with points side by side, in capitals. They hide a word: ABS may be a face.
    pub(super) fn run_at(&self, text: &str) -> bool {
        let word = word(text);
        !word.contains(char::is_lowercase)
            && !text[word.len()..].starts_with('(')
            && self.run(word).is_some_and(|run| run.len() > 1)
    }

    /// The names that a new name would spell side by side, as AB does.
    pub fn spelled_by(&self, name: &Name) -> Option<Vec<&'a Name>> {
        let is_free = !self.names.contains(&name) && self.run_at(name.as_str());
        self.run(name.as_str()).filter(|_| is_free)?.into_iter().map(|(name, _)| name).collect()
    }

    /// The name that a whole text spells, on any keyboard.
    pub fn exactly(&self, text: &str) -> Option<&'a Name> {
        self.prefixes(text)
            .into_iter()
            .find(|(_, length)| *length == text.len())
            .map(|(name, _)| name)
    }

    /// Cuts `ABC` into names and their lengths. `None` stands for the origin.
    pub(super) fn run(&self, word: &str) -> Option<Vec<(Option<&'a Name>, usize)>> {
        let mut runs = vec![None; word.len() + 1];
        runs[word.len()] = Some(Vec::new());
        for (at, _) in word.char_indices().rev() {
            let named =
                self.prefixes(&word[at..]).into_iter().map(|(name, length)| (Some(name), length));
            let firsts = named.chain(word[at..].starts_with('O').then_some((None, 1)));
            // Beside a line that is named AB, ABC is still three points.
            runs[at] = firsts
                .filter_map(|first| Some([&[first], &runs[at + first.1].as_ref()?[..]].concat()))
                .min_by_key(|run| Reverse(run.len()));
        }
        runs.swap_remove(0)
    }

    /// The key of the function with this spelling, in any letter case and with or without underscores.
    pub(super) fn function(&self, word: &str) -> Option<&'static str> {
        let wanted = word.replace('_', "").to_lowercase();
        let is_wanted = |spelling: &str| {
            spelling.chars().filter(|c| *c != '_').flat_map(char::to_lowercase).eq(wanted.chars())
        };
        self.functions.iter().find(|(spelling, _)| is_wanted(spelling)).map(|(_, key)| *key)
    }

    /// Whether a text holds one of the names by itself, or a capital among others as in `ABC`.
    pub fn may_be_named_in(&self, text: &str) -> bool {
        text.char_indices().any(|(at, _)| {
            let is_start = !text[..at].ends_with(|c: char| c.is_lowercase())
                || text[at..].starts_with(char::is_uppercase);
            let ends = |(_, length): &(_, usize)| {
                !text[at + length..].starts_with(char::is_lowercase)
                    || text[at..].starts_with(char::is_uppercase)
            };
            is_start && self.prefixes(&text[at..]).iter().any(ends)
        })
    }

    /// Whether a text speaks of an object or starts with a function, and so is meant as a formula.
    pub fn is_spoken_in(&self, text: &str) -> bool {
        let body = text.split_once(['=', ':', '≡']).map_or(text, |(_, body)| body);
        let mut words = body
            .split(|c| !is_in_word(c))
            .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
            .filter(|word| !word.is_empty());
        let is_call = self.function(word(body.trim_start())).is_some()
            && !body.contains(|c: char| c.is_ascii_digit());
        let has_axes = text.contains(|c: char| c == '=' || c.is_ascii_digit())
            && words.clone().any(|word| ["x", "y", "z"].contains(&word));
        let is_length = body.trim_start().starts_with('|') && body.contains(char::is_uppercase);
        is_call
            || is_length && !has_axes
            || text.ends_with('?')
            || !has_axes && words.any(|word| self.run(word).is_some())
    }

    /// The names and functions that start with these letters.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let fits =
            |word: &str| word.to_lowercase().starts_with(&start.to_lowercase()) && word != start;
        let names =
            self.names.iter().filter(|name| fits(name.as_str())).map(|name| name.in_formula());
        let functions =
            self.functions.iter().filter(|(spelling, key)| spelling == key && fits(key));
        names.chain(functions.map(|(key, _)| format!("{key}("))).collect()
    }

    /// The key of the innermost function whose bracket is still open at the end of a text.
    pub fn open_call(&self, text: &str) -> Option<&'static str> {
        let mut open = Vec::new();
        for (at, bracket) in text.match_indices(['(', ')']) {
            if bracket == "(" {
                open.push(at);
            } else {
                open.pop();
            }
        }
        open.into_iter()
            .rev()
            .find_map(|at| self.function(&text[text[..at].trim_end_matches(is_in_word).len()..at]))
    }

    pub(super) fn unknown(&self, word: &str, is_called: bool) -> Fault {
        let nearest = |known: Vec<&str>, most: usize| {
            let gap = |known: &&str| {
                strsim::damerau_levenshtein(&known.to_lowercase(), &word.to_lowercase())
            };
            let near = known.into_iter().min_by_key(gap).filter(|near| gap(near) <= most);
            near.map(|near| format!(" (the nearest is `{near}`)")).unwrap_or_default()
        };
        if is_called && word.chars().count() > 2 {
            let keys = self.functions.iter().map(|(_, key)| *key).collect();
            return Fault::UnknownFunction(
                excerpt(word),
                nearest(keys, word.chars().count().div_ceil(3)),
            );
        }
        // In ABZ, it is Z that is missing.
        let is_run = word.len() > 1 && word.chars().all(|c| c.is_ascii_uppercase());
        let missing = (0..word.len())
            .filter(|_| is_run)
            .map(|at| &word[at..=at])
            .find(|letter| self.run(letter).is_none());
        match missing {
            Some(letter) => Fault::UnknownObject(letter.into(), String::new()),
            None => {
                let names = self.names.iter().map(|name| name.as_str()).collect();
                Fault::UnknownObject(excerpt(word), nearest(names, word.chars().count() / 3))
            }
        }
    }
}

//! What earlier lines have worked out, so that a solution works nothing twice.

use std::collections::HashMap;

use super::{Derivation, Known, Sheet};
use crate::math::{Real, Vector};

/// Each result has the place in `lines` of the line that found it.
#[derive(Default)]
pub struct Found {
    /// By their formulas, in symbols.
    vectors: HashMap<String, Vec<(Known, usize)>>,
    /// The parts of formulas, by their headings and their values.
    parts: HashMap<(String, String), usize>,
    /// The names of the lines that are finished.
    lines: Vec<String>,
}

impl Found {
    /// Ends a line. All that it found is known by this name from now on.
    pub fn close(&mut self, line: &str) {
        self.lines.push(line.into());
    }

    /// What can stand for a part's working, if an earlier line has that. Otherwise the part is noted.
    pub fn quote(&mut self, heading: &str, value: &str) -> Option<Derivation> {
        let place = *self.parts.entry((heading.into(), value.into())).or_insert(self.lines.len());
        let words = format!("As found for {}, it is {value}.", self.lines.get(place)?);
        Some(Derivation::in_words(heading, &words))
    }

    pub(super) fn note(&mut self, formula: String, vector: &Known) {
        self.vectors.entry(formula).or_default().push((vector.clone(), self.lines.len()));
    }

    /// The vector that an earlier line got by this formula, and that line.
    pub(super) fn get(&self, formula: &str, value: &Vector<Real>) -> Option<(Known, String)> {
        let (vector, place) =
            self.vectors.get(formula)?.iter().find(|(own, _)| own.value == *value)?;
        Some((vector.clone(), self.lines.get(*place)?.clone()))
    }
}

impl Sheet {
    /// Whether an earlier line has this result. If so, the next line is led by a word on which.
    pub(super) fn recalls(&mut self, formula: &str, value: &Vector<Real>) -> bool {
        let earlier = self.found.get(formula, value);
        earlier.inspect(|(_, line)| self.say(format!("As found for {line},"))).is_some()
    }
}

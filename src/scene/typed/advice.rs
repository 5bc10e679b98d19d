//! What a refused line was probably meant to be.

use super::{Rules, Typed, bound, corners, formula, read_once};
use crate::{
    notation::{Formula, NameError, label},
    scene::setting,
};

impl Typed {
    /// Gives a better cause for lines that were refused as numbers, if they were meant as something else.
    pub(super) fn advise(&mut self) {
        /// Trying letters reads a line several times, so a long paste is spared that.
        const MOST_TRIED: usize = 6;
        let trial = Rules { is_trial: true, ..self.rules };
        for (place, (line, cause)) in self.refused.iter_mut().enumerate() {
            if !Formula::is_search(line) && formula::misspelled_search(line, &self.scene).is_some()
                || setting::unknown_wall(line, &self.scene).as_ref() == Some(cause)
            {
                continue;
            }
            if let Some(word) = label::overlong_name(line).filter(|_| place < MOST_TRIED)
                && read_once(&line.replace(word, "name"), &self.scene, trial).refused.is_empty()
            {
                *cause = NameError::TooLong.to_string();
                continue;
            }
            let letters =
                if place < MOST_TRIED { bound::undeclared(line, &self.scene) } else { Vec::new() };
            if !letters.is_empty() {
                *cause = bound::advice(&letters);
                let fresh: Vec<_> = letters
                    .into_iter()
                    .filter(|letter| !self.undeclared.contains(letter))
                    .collect();
                self.undeclared.extend(fresh);
                continue;
            }
            formula::fault(line, &self.scene)
                .filter(|_| corners::Lettered::read(line).is_none())
                .or_else(|| setting::advice(line, &self.scene))
                .into_iter()
                .for_each(|advice| *cause = advice);
        }
    }
}

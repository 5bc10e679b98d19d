//! Undo and redo, as whole snapshots, so that going back is exact.

use std::collections::VecDeque;

/// How many steps can be undone.
pub const DEPTH: usize = 1000;

/// The states before and after the present one, which the caller holds.
#[derive(Debug)]
pub struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }
}

impl<T> History<T> {
    /// Records the state that a finished edit left behind.
    pub fn record(&mut self, before: T) {
        if self.past.len() == DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    /// Hands the previous state to `swap`, which installs it and returns the present one.
    pub fn undo(&mut self, swap: impl FnOnce(T) -> T) {
        self.future.extend(self.past.pop_back().map(swap));
    }

    /// The reverse of [`Self::undo`].
    pub fn redo(&mut self, swap: impl FnOnce(T) -> T) {
        self.past.extend(self.future.pop().map(swap));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

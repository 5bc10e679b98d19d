//! Bounds the work that one path may take.

/// A step with this many contacts ends the path, and so does a contact with this many normals.
pub(crate) const MOST_CONTACTS: usize = 256;
/// The tests of a face, an edge or two normals that are done in fractions, before floats take over.
const EXACT_TESTS: usize = 100_000;
/// The touches that any path may have, and those that each of its steps adds.
const TOUCHES: [usize; 2] = [10_000, 10];

#[derive(Clone, Copy)]
pub(super) struct Budget {
    tests: usize,
    touches: usize,
}

impl Budget {
    pub fn of(steps: usize) -> Self {
        let [for_any, for_each] = TOUCHES;
        Self { tests: EXACT_TESTS, touches: steps.saturating_mul(for_each).saturating_add(for_any) }
    }

    /// `None` once there are no exact tests left.
    pub fn spend_tests(&mut self, count: usize) -> Option<()> {
        self.tests.checked_sub(count).map(|left| self.tests = left)
    }

    /// Whether there were so many left.
    pub fn spend_touches(&mut self, count: usize) -> bool {
        self.touches.checked_sub(count).map(|left| self.touches = left).is_some()
    }
}

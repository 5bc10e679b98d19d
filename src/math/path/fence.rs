//! Puts back a centre that rounding has left just behind a wall.

use super::wall::zero;
use crate::math::{Scalar, Vector};

/// A wall beside the centre. Its lengths are ‖normal‖ times the true ones.
pub(super) struct Fence<T> {
    /// Towards the side that the centre belongs on.
    pub normal: Vector<T>,
    /// How far behind it the centre is.
    pub depth: T,
    /// How far in front to put it, so that the next rounding does not undo that.
    pub clearance: T,
    /// Whether the centre has to be moved for this one.
    pub is_crossed: bool,
}

impl<T: Scalar> Fence<T> {
    /// How much further than this a move must go along the normal.
    fn shortfall(&self, way: &Vector<T>) -> T {
        self.depth.clone() + self.clearance.clone() - way.dot(&self.normal)
    }

    fn is_cleared_by(&self, way: &Vector<T>) -> bool {
        self.shortfall(way) <= self.clearance.clone() / T::from_whole(4)
    }

    /// The move, continued in this direction until it just clears.
    fn extend(&self, way: &Vector<T>, direction: &Vector<T>) -> Vector<T> {
        match direction.dot(&self.normal) {
            rate if rate == zero() => way.clone(),
            rate => way + direction.scaled(&(self.shortfall(way) / rate)),
        }
    }
}

/// The shortest move that clears them all. Leaving them one by one would not do: in a narrow
/// corner, the way out of each leads into the next.
pub(super) fn way_out<T: Scalar>(fences: &[Fence<T>]) -> Vector<T> {
    let none = Vector([zero(), zero(), zero()]);
    let mut way = none.clone();
    // The best move for the fences so far ends on any further fence that it does not clear.
    for (i, first) in fences.iter().enumerate() {
        if first.is_cleared_by(&way) {
            continue;
        }
        let onto_first = first.extend(&none, &first.normal);
        way = onto_first.clone();
        for (j, second) in fences[..i].iter().enumerate() {
            if second.is_cleared_by(&way) {
                continue;
            }
            let crease = first.normal.cross(&second.normal);
            way = second.extend(&onto_first, &crease.cross(&first.normal));
            for third in &fences[..j] {
                if !third.is_cleared_by(&way) {
                    way = third.extend(&way, &crease);
                }
            }
        }
    }
    way
}

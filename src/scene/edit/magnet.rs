//! Edge cases have no width, so a drag that comes near one is pulled exactly onto it.

use crate::{
    math::{Plane, Rational, Vector},
    scene::{
        edit,
        floats::{direction, position},
    },
};

pub(super) struct Magnet<'a> {
    pub plane: &'a Plane<Rational>,
    /// The axes that the handle may be moved along.
    pub axes: [bool; 3],
    pub reach: f64,
}

/// Where a handle is pulled to, and the name of the case.
pub(super) type Pull = Option<(Vector<Rational>, &'static str)>;

impl Magnet<'_> {
    /// Solves for the one free coordinate that the plane depends on most.
    fn onto(&self, plane: &Plane<Rational>, point: &Vector<Rational>) -> Option<Vector<Rational>> {
        let free = (0..3).filter(|axis| self.axes[*axis] && !plane.normal()[*axis].is_zero());
        let solved =
            edit::solve_along(plane, point, free.max_by_key(|axis| plane.normal()[*axis].abs())?);
        Some(solved).filter(|solved| self.is_near(solved, point))
    }

    fn is_near(&self, a: &Vector<Rational>, b: &Vector<Rational>) -> bool {
        position(&(a - b)).length() <= self.reach
    }

    pub fn point(&self, point: &Vector<Rational>) -> Pull {
        self.onto(self.plane, point).map(|point| (point, "on the plane"))
    }

    pub fn vector(&self, origin: &Vector<Rational>, vector: &Vector<Rational>) -> Pull {
        let normal = self.plane.normal();
        let parallel =
            self.onto(&edit::directions(self.plane), vector).map(|vector| (vector, "parallel"));
        let head_on = || {
            let along = edit::along_normal(normal, position(vector).dot(direction(normal)));
            let breaks_lock = self.axes.iter().filter(|free| **free).count() == 1
                && (0..3).any(|axis| !self.axes[axis] && along[axis] != vector[axis]);
            (self.is_near(&along, vector) && !breaks_lock).then_some((along, "head-on"))
        };
        let ending = || {
            let seen_from_origin = Plane::through(self.plane.point() - origin, normal.clone());
            self.onto(&seen_from_origin, vector).map(|vector| (vector, "ends on the plane"))
        };
        parallel.or_else(head_on).or_else(ending).filter(|(vector, _)| !vector.is_zero())
    }
}

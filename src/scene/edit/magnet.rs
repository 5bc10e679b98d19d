//! Edge cases have no width, so a drag that comes near one is pulled exactly onto it.

use super::alignment::near_on_line;
use crate::{
    math::{Flat, Line, Plane, Real, Vector},
    scene::{
        edit,
        floats::{direction, position},
    },
};

pub(super) struct Magnet<'a> {
    /// What the dragged object is set against.
    pub other: &'a Flat<Real>,
    /// The axes that the handle may be moved along.
    pub axes: [bool; 3],
    pub reach: f64,
}

/// Where a handle is pulled to, and the name of the case.
pub(super) type Pull = Option<(Vector<Real>, &'static str)>;

impl Magnet<'_> {
    /// Solves for the one free coordinate that the plane depends on most.
    fn onto(&self, plane: &Plane<Real>, point: &Vector<Real>) -> Option<Vector<Real>> {
        let free = (0..3).filter(|axis| self.axes[*axis] && !plane.normal()[*axis].is_zero());
        let solved =
            edit::solve_along(plane, point, free.max_by_key(|axis| plane.normal()[*axis].abs())?);
        Some(solved).filter(|solved| self.is_near(solved, point))
    }

    fn is_near(&self, a: &Vector<Real>, b: &Vector<Real>) -> bool {
        position(&(a - b)).length() <= self.reach
    }

    /// A target that need not lie in the drag's plane, though it must keep to a lock on one axis.
    fn to(&self, target: Vector<Real>, from: &Vector<Real>) -> Option<Vector<Real>> {
        let breaks_lock = self.axes.iter().filter(|free| **free).count() == 1
            && (0..3).any(|axis| !self.axes[axis] && target[axis] != from[axis]);
        (self.is_near(&target, from) && !breaks_lock).then_some(target)
    }

    fn along(&self, other: &Vector<Real>, vector: &Vector<Real>) -> Option<Vector<Real>> {
        self.to(edit::along_normal(other, position(vector).dot(direction(other))), vector)
            .filter(|vector| !vector.is_zero())
    }

    fn across(&self, other: &Vector<Real>, vector: &Vector<Real>) -> Option<Vector<Real>> {
        let directions = Plane::from_point_normal(Vector::default(), other).ok()?;
        self.onto(&directions, vector).filter(|vector| !vector.is_zero())
    }

    pub fn point(&self, point: &Vector<Real>) -> Pull {
        match self.other {
            Flat::Point(other) => self.to(other.clone(), point).zip(Some("the same")),
            Flat::Line(line) => self.to(near_on_line(line, point), point).zip(Some("on the line")),
            Flat::Plane(plane) => self.onto(plane, point).zip(Some("on the plane")),
        }
    }

    /// The ray's v.
    pub fn vector(&self, origin: &Vector<Real>, vector: &Vector<Real>) -> Pull {
        let Flat::Plane(plane) = self.other else { return None };
        let ending = || {
            let seen_from_origin = Plane::through(plane.point() - origin, plane.normal().clone());
            self.onto(&seen_from_origin, vector)
                .filter(|vector| !vector.is_zero())
                .zip(Some("ends on the plane"))
        };
        let parallel = self.across(plane.normal(), vector).zip(Some("parallel"));
        parallel.or_else(|| self.along(plane.normal(), vector).zip(Some("head-on"))).or_else(ending)
    }

    /// The point that carries a line with this direction.
    pub fn line_point(&self, point: &Vector<Real>, along: &Vector<Real>) -> Pull {
        match self.other {
            Flat::Line(other) => {
                match Plane::from_point_normal(other.point(), along.cross(other.direction())) {
                    Ok(both) => self.onto(&both, point).zip(Some("meeting")),
                    Err(_) => self.point(point).map(|(point, _)| (point, "the same")),
                }
            }
            Flat::Plane(plane) if along.dot(plane.normal()).is_zero() => {
                self.onto(plane, point).zip(Some("in the plane"))
            }
            Flat::Point(other) if !along.is_zero() => self
                .to(near_on_line(&Line::along(other.clone(), along.clone()), point), point)
                .zip(Some("through the point")),
            _ => None,
        }
    }

    /// The direction of a line through this point.
    pub fn direction(&self, point: &Vector<Real>, vector: &Vector<Real>) -> Pull {
        match self.other {
            Flat::Line(other) => {
                let both = (point - other.point()).cross(other.direction());
                let parallel = self.along(other.direction(), vector).zip(Some("parallel"));
                let meeting = || self.across(&both, vector).zip(Some("meeting"));
                parallel
                    .or_else(meeting)
                    .or_else(|| self.across(other.direction(), vector).zip(Some("perpendicular")))
            }
            Flat::Plane(plane) => {
                let square = self.along(plane.normal(), vector).zip(Some("perpendicular"));
                square.or_else(|| self.across(plane.normal(), vector).zip(Some("parallel")))
            }
            Flat::Point(_) => None,
        }
    }

    /// A plane's n.
    pub fn normal(&self, vector: &Vector<Real>) -> Pull {
        let (other, [along, across]) = match self.other {
            Flat::Line(line) => (line.direction(), ["perpendicular", "parallel"]),
            Flat::Plane(plane) => (plane.normal(), ["parallel", "perpendicular"]),
            Flat::Point(_) => return None,
        };
        self.along(other, vector)
            .zip(Some(along))
            .or_else(|| self.across(other, vector).zip(Some(across)))
    }
}

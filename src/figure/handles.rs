//! The things in a figure that can be dragged, and the arrows and squares round a picked one.

use glam::{DVec2, DVec3};

use super::{Projector, picture::distance_to_segment};
use crate::{
    notation::AXES,
    scene::{Id, edit::Part},
    style::palette::Role,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle {
    pub object: Id,
    pub part: Part,
}

impl Handle {
    pub fn role(self) -> Role {
        match self.part {
            Part::Point | Part::Reach | Part::OnLine | Part::OnPlane => Role::Query,
            Part::Radius => Role::Closest,
            Part::VectorTip => Role::Ray,
            Part::Origin | Part::Tip | Part::Shaft | Part::Gravity => Role::Ray,
            Part::LinePoint | Part::DirectionTip | Part::DirectionShaft | Part::Through(_) => {
                Role::Ray
            }
            Part::NormalTip | Part::NormalShaft => Role::Normal,
            Part::PlanePoint | Part::Vertex(_) | Part::Surface | Part::Wall | Part::Body => {
                Role::Plane
            }
        }
    }
}

/// A handle, and where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandleSpot {
    pub handle: Handle,
    pub at: DVec3,
    /// What it hangs from: an arrow's foot, or a sphere's centre. Otherwise it is `at`.
    pub base: DVec3,
}

impl HandleSpot {
    /// How far along its arrow a shaft's handle is.
    pub const SHAFT_SHARE: f64 = 0.6;

    /// The tip of the arrow whose shaft this is.
    pub fn tip(&self) -> DVec3 {
        self.base + (self.at - self.base) / Self::SHAFT_SHARE
    }

    /// How a drag moves it when nothing else is asked for: in the coordinate plane that faces the
    /// viewer, or round the axis that gives its arrow the widest circle on the page.
    pub fn natural_lock(&self, projector: &Projector) -> Lock {
        let facing = projector.towards_viewer(self.at).abs();
        if !self.handle.part.turns() {
            return Lock::Plane(facing.max_position());
        }
        let along = (self.at - self.base).normalize_or_zero();
        Lock::Axis((facing * (1.0 - along * along)).max_position())
    }
}

/// What holds a drag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Along this axis, or for an arrow that turns, round it.
    Axis(usize),
    /// In the plane across this axis.
    Plane(usize),
}

impl Lock {
    /// Whether such a drag is steady from here: a line must not point at the viewer, nor a plane
    /// be seen edge-on.
    pub fn is_usable(self, at: DVec3, projector: &Projector) -> bool {
        match self {
            Self::Axis(axis) => can_slide_along(DVec3::AXES[axis], at, projector),
            Self::Plane(axis) => projector.towards_viewer(at)[axis].abs() > 0.2,
        }
    }

    pub fn role(self) -> Role {
        let (Self::Axis(axis) | Self::Plane(axis)) = self;
        Role::axis(axis)
    }

    /// `x`, or `yz`.
    pub fn letters(self) -> String {
        let moves = |axis: &usize| self.axes()[*axis];
        (0..3).filter(moves).map(|axis| AXES[axis]).collect()
    }

    /// The coordinates that may change.
    pub fn axes(self) -> [bool; 3] {
        [0, 1, 2].map(|axis| match self {
            Self::Axis(free) => axis == free,
            Self::Plane(kept) => axis != kept,
        })
    }
}

pub fn can_slide_along(along: DVec3, at: DVec3, projector: &Projector) -> bool {
    along.dot(projector.towards_viewer(at)).abs() < 0.96
}

/// An arrow that moves a handle along one axis, or a square that moves it in two.
#[derive(Clone, Debug)]
pub struct Control {
    pub lock: Lock,
    /// The arrow's two ends, or the square's four corners.
    pub points: Vec<DVec3>,
}

impl Control {
    /// The squares and the arrows round a point, less those that could not be dragged steadily.
    pub fn around(at: DVec3, projector: &Projector) -> impl Iterator<Item = Self> {
        let (pixel, from) = (projector.pixel_at(at), projector.project(at));
        // A step of one page unit along each axis, as the viewer sees it.
        let steps = DVec3::AXES.map(|axis| {
            let seen = projector.project(at + axis * pixel).distance(from);
            axis * pixel * projector.page.scale / seen.max(0.45)
        });
        let locks = (0..3).map(Lock::Plane).chain((0..3).map(Lock::Axis));
        locks.filter(move |lock| lock.is_usable(at, projector)).map(move |lock| {
            let points = match lock {
                Lock::Axis(axis) => [15.0, 70.0].map(|length| at + steps[axis] * length).into(),
                Lock::Plane(kept) => [[24.0, 24.0], [40.0, 24.0], [40.0, 40.0], [24.0, 40.0]]
                    .map(|[a, b]| at + steps[(kept + 1) % 3] * a + steps[(kept + 2) % 3] * b)
                    .into(),
            };
            Self { lock, points }
        })
    }

    /// The distance on the page, which is zero inside a square.
    pub fn distance_to(&self, point: DVec2, projector: &Projector) -> f64 {
        let corners: Vec<_> = self.points.iter().map(|corner| projector.project(*corner)).collect();
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let left_turns = edges().filter(|(a, b)| (**b - **a).perp_dot(point - **a) > 0.0).count();
        if corners.len() > 2 && left_turns % corners.len() == 0 {
            return 0.0;
        }
        edges().map(|(a, b)| distance_to_segment(point, [*a, *b])).fold(f64::INFINITY, f64::min)
    }
}

//! The things in a figure that can be dragged.

use glam::{DVec2, DVec3};

use super::{Paint, Projector};
use crate::{scene::vertex_name, style::palette::Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handle {
    Query,
    /// The rim of the reach sphere.
    Reach,
    Origin,
    /// The tip of v.
    Tip,
    PlanePoint,
    NormalTip,
    Vertex(usize),
    /// The plane itself, which slides along n.
    Surface,
}

impl Handle {
    pub fn role(self) -> Role {
        match self {
            Self::Query | Self::Reach => Role::Query,
            Self::Origin | Self::Tip => Role::Ray,
            Self::NormalTip => Role::Normal,
            Self::PlanePoint | Self::Vertex(_) | Self::Surface => Role::Plane,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Query => "Q".into(),
            Self::Reach => "the reach".into(),
            Self::Origin => "V₀".into(),
            Self::Tip => "the tip of v".into(),
            Self::PlanePoint => "P".into(),
            Self::NormalTip => "the tip of n".into(),
            Self::Vertex(index) => vertex_name(index),
            Self::Surface => "the plane".into(),
        }
    }

    /// Whether it moves in three dimensions, rather than along one line.
    pub fn is_free(self) -> bool {
        !matches!(self, Self::Reach | Self::Surface)
    }
}

/// A handle, and where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandleSpot {
    pub handle: Handle,
    pub at: DVec3,
}

/// An arrow beside a handle that moves it along one axis.
#[derive(Clone, Copy, Debug)]
pub struct AxisHandle {
    pub axis: usize,
    pub ends: [DVec3; 2],
}

impl AxisHandle {
    /// How far from its handle an arrow reaches, in page units.
    pub const REACH: f64 = 58.0;

    /// Whether dragging along a unit vector is steady from here: it must not point at the viewer.
    pub fn is_usable(along: DVec3, at: DVec3, projector: &Projector) -> bool {
        along.dot(projector.towards_viewer(at)).abs() < 0.96
    }

    /// The arrows round a point, less those that point at the viewer.
    pub fn around(at: DVec3, projector: &Projector) -> impl Iterator<Item = Self> {
        let (pixel, from) = (projector.pixel_at(at), projector.project(at));
        (0..3).filter(move |axis| Self::is_usable(DVec3::AXES[*axis], at, projector)).map(
            move |axis| {
                let step = DVec3::AXES[axis] * pixel;
                let stretch =
                    projector.page.scale / projector.project(at + step).distance(from).max(0.2);
                Self { axis, ends: [16.0, Self::REACH].map(|length| at + step * length * stretch) }
            },
        )
    }

    pub fn distance_to(&self, point: DVec2, projector: &Projector) -> f64 {
        let ends = self.ends.map(|end| projector.project(end));
        super::Stroke { ends, width: 0.0, paint: Paint::from(Role::Ink) }.distance_to(point)
    }
}

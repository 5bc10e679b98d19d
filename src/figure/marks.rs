//! A figure's marks, in world coordinates. Widths and radii are in page units.

use glam::DVec3;

use super::{HandleSpot, Paint, patch::Patch};

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub fills: Vec<Fill>,
    pub lines: Vec<Line>,
    pub dots: Vec<Dot>,
    pub labels: Vec<Label>,
    /// The drawn part of the plane, which hides what is behind it.
    pub patch: Option<Patch>,
    pub handles: Vec<HandleSpot>,
    /// The drawn length of n, as a share of its true length.
    pub normal_scale: f64,
    /// The points that a camera should keep in view.
    pub anchors: Vec<DVec3>,
}

/// A flat shape, filled by the even-odd rule.
#[derive(Clone, Debug)]
pub struct Fill {
    pub corners: Vec<DVec3>,
    pub paint: Paint,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub points: Vec<DVec3>,
    pub paint: Paint,
    pub width: f64,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// Dashed where the plane hides it.
    Solid,
    /// A solid line with a head at its last point.
    Arrow,
    Dashed,
    /// Part of the floor: fainter behind the plane, and no obstacle to labels.
    Backdrop,
}

#[derive(Clone, Debug)]
pub struct Dot {
    pub at: DVec3,
    pub paint: Paint,
    pub kind: DotKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotKind {
    /// A point that can be dragged: a disc in a ring.
    Handle,
    /// An arrow's tip that can be dragged: the ring alone.
    Tip,
    /// A given point in a printed figure: the disc alone.
    Plain,
    /// A result: a diamond.
    Computed,
    /// A wrong result: a cross.
    Ghost,
    Ball,
    /// The glow round a handle that is hovered, held or selected.
    Halo,
}

#[derive(Clone, Debug)]
pub struct Label {
    /// Identifies the label from frame to frame, while its numbers change.
    pub key: String,
    pub tex: String,
    pub at: DVec3,
    pub paint: Paint,
    /// The label would rather lie on the side of `at` that is away from this point.
    pub away_from: Option<DVec3>,
    /// Whether a marker at the page's edge points to it when it is out of view.
    pub signposted: bool,
}

//! A figure's marks, in world coordinates. Widths and radii are in page units.

use glam::{DVec2, DVec3};

use super::{Handle, HandleSpot, Paint, Projector, patch::Patch};
use crate::{
    math::{Polygon, Vector},
    scene::{Facet, Id, edit::Part},
};

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub fills: Vec<Fill>,
    pub lines: Vec<Line>,
    pub dots: Vec<Dot>,
    pub labels: Vec<Label>,
    /// The drawn part of each plane, which hides what is behind it.
    pub patches: Vec<(Id, Patch)>,
    /// The bounded walls, which hide nothing. Those that show their face can be clicked.
    pub panels: Vec<Panel>,
    /// Each solid's faces, counter-clockwise from outside. A solid hides what is in it or behind it.
    pub solids: Vec<Vec<Vec<DVec3>>>,
    /// Each sphere's centre and radius. It hides as a solid does.
    pub spheres: Vec<(DVec3, f64)>,
    /// The solids' edges, and the faces that are in view, which can be clicked.
    pub facets: Vec<(Facet, Panel)>,
    pub handles: Vec<HandleSpot>,
    /// The balls that can be picked up anywhere, each with its radius.
    pub discs: Vec<(HandleSpot, f64)>,
    /// The points that follow others, which a press selects and does not move.
    pub followers: Vec<(Id, DVec3)>,
    /// The drawn stretch of each line, segment and vector.
    pub tracks: Vec<(Id, [DVec3; 2])>,
    /// The drawn length of an object's n or direction, as a share of its true length.
    pub scales: Vec<(Id, f64)>,
    /// The points that a camera should keep in view.
    pub anchors: Vec<DVec3>,
}

impl Figure {
    pub fn spot(&self, handle: Handle) -> Option<HandleSpot> {
        self.handles.iter().copied().find(|spot| spot.handle == handle)
    }

    /// Whether a point of the scene is drawn here.
    pub fn has_point_at(&self, at: DVec3) -> bool {
        let is_a_point = |spot: &HandleSpot| {
            matches!(spot.handle.part, Part::Point | Part::OnLine | Part::OnPlane)
        };
        self.handles.iter().any(|spot| spot.at == at && is_a_point(spot))
            || self.followers.iter().any(|(_, own)| *own == at)
    }

    pub fn scale(&self, object: Id) -> f64 {
        self.scales.iter().find(|(id, _)| *id == object).map_or(1.0, |(_, scale)| *scale)
    }

    /// The unit normal of a plane that is drawn.
    pub fn normal(&self, plane: Id) -> Option<DVec3> {
        let panel = self.panels.iter().find(|panel| panel.object == plane);
        panel.map(|panel| panel.normal).or(self.patch(plane).map(|patch| patch.normal))
    }

    pub fn patch(&self, plane: Id) -> Option<&Patch> {
        self.patches.iter().find(|(id, _)| *id == plane).map(|(_, patch)| patch)
    }
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub object: Id,
    pub corners: Vec<DVec3>,
    pub normal: DVec3,
}

impl Panel {
    /// Its point under a page position.
    pub fn under(&self, at: DVec2, projector: &Projector) -> Option<DVec3> {
        let point = projector.point_in_plane(at, self.corners[0], self.normal, 1e-6)?;
        let polygon = Polygon::unchecked(
            self.corners.iter().map(|corner| Vector(corner.to_array())).collect(),
        );
        polygon.contains(point.to_array()).then_some(point)
    }
}

/// A flat shape, filled by the even-odd rule.
#[derive(Clone, Debug)]
pub struct Fill {
    pub corners: Vec<DVec3>,
    pub paint: Paint,
    /// The patch that it lies in, if the other patches should hide it.
    pub patch: Option<usize>,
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
    /// Dashed where anything hides it.
    Solid,
    /// A solid's edge, which is dashed only where a solid hides it. The dashes then tell its shape.
    Edge,
    /// An arrow that is only faint where a solid hides it, so that it fills no gap in a dashed edge.
    Axis,
    /// Left out where a plane hides it.
    Seen,
    /// An arrow that nothing hides, since it is there to be grabbed.
    Control,
    /// A solid line with a head at its last point.
    Arrow,
    Dashed,
    /// A small sign or a glow, which nothing hides.
    Overlay,
    /// Part of the floor: fainter behind a plane, left out behind a solid, and no obstacle to labels.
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
    /// A point that is not selected: a smaller disc in a ring.
    Quiet,
    /// An arrow's tip that can be dragged: the ring alone.
    Tip,
    /// A given point in a printed figure: the disc alone.
    Plain,
    /// A solid's corner that is not dragged: a small disc.
    Corner,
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
    /// Whether it is left out unless there is a clear place right beside its point.
    pub is_optional: bool,
    pub names: Named,
}

/// What a label is for, which decides where it may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Place,
    /// It keeps to the outside.
    Corner,
    /// A length, an area or a volume. It would rather lie well away, on a leader, than on a line.
    Measure,
}

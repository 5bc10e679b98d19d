//! What makes a view of the pair misleading, as a cost for the framing to weigh.

use glam::DVec3;

use super::Camera;
use crate::{
    math::{Flat, Relation},
    scene::{Kind, floats::direction},
    solution::{
        pair::Paired,
        plane_system::{Arrangement, PlaneSystem},
    },
};

/// The directions that matter, as unit vectors.
#[derive(Default)]
pub(super) struct Legibility {
    /// The shortest way between the two.
    gap: Option<DVec3>,
    lines: Vec<DVec3>,
    /// The normal of the plane that the construction lies in.
    face: Option<DVec3>,
    is_skew: bool,
    /// The way that a prism or a sheaf runs.
    edges: Option<DVec3>,
}

impl Legibility {
    pub fn of(paired: &Paired, common: Option<&PlaneSystem>) -> Self {
        let has_edges = common
            .and_then(PlaneSystem::arrangement)
            .is_some_and(|kind| matches!(kind, Arrangement::Prism | Arrangement::Sheaf));
        let edges = match &paired.pair.meet {
            Some(Flat::Line(line)) if has_edges => Some(direction(line.direction())),
            _ => None,
        };
        let lines = paired.members.iter().filter(|member| member.kind() == Kind::Line);
        let lines: Vec<_> = lines.filter_map(|line| line.axis().map(direction)).collect();
        let gap = paired.shortest_way().map(|[from, to]| direction(&(to - from)));
        let face = match (&paired.pair.span, paired.members[1].axis(), paired.kinds()) {
            (Some(span), ..) => Some(direction(span.normal())),
            (_, Some(normal), [Kind::Line, Kind::Plane]) => {
                lines[0].cross(direction(normal)).try_normalize()
            }
            _ => None,
        };
        Self { gap, lines, face, edges, is_skew: paired.pair.relation == Relation::Skew }
    }

    pub fn cost(&self, camera: &Camera) -> f64 {
        let ([right, up, back], vertical) = (camera.basis(), camera.convention.axes()[1]);
        let short_of = |wanted: f64, value: f64| (wanted - value).max(0.0);
        let end_on = |way: &DVec3| {
            4.0 * short_of(way.dot(back).abs(), if self.is_skew { 0.8 } else { 0.65 })
        };
        let of_gap = self.gap.map_or(0.0, |gap| {
            // One that leans must be seen to lean, or it is taken for a drop line.
            let seen_lean = gap.dot(right).abs() / gap.dot(right).hypot(gap.dot(up)).max(1e-9);
            let lean = 0.6 * gap.cross(vertical).length();
            // Skew lines cross on the page, and further from their nearest points the less it faces the viewer.
            let meeting =
                if self.is_skew { 8.0 * (gap.dot(back).abs() - 0.18).abs() } else { end_on(&gap) };
            5.0 * short_of(lean.min(0.35), seen_lean) + meeting
        });
        of_gap
            + self.edges.map_or(0.0, |edges| 9.0 * short_of(0.88, edges.dot(back).abs()))
            + self.lines.iter().map(end_on).sum::<f64>()
            + self.face.map_or(0.0, |face| 2.0 * short_of(0.8, face.dot(back).abs()))
    }
}

//! What makes a view of the pair, or of some bodies, misleading, as a cost for the framing to weigh.

use glam::{DVec2, DVec3};

use super::{Camera, distance_to_segment};
use crate::{
    math::{Flat, Relation},
    scene::{
        Kind,
        floats::{direction, position},
    },
    solution::{
        pair::Paired,
        plane_system::{Arrangement, PlaneSystem},
    },
    value::Value,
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

/// A figure with solids or spheres in it.
pub(super) struct OfBodies {
    /// Each solid's corners, at the size 1, and its edges.
    solids: Vec<(Vec<DVec3>, Vec<[usize; 2]>)>,
    /// The normals of the planes and of what they cut, each with how squarely it is best seen.
    faces: Vec<(DVec3, f64)>,
    lines: Vec<DVec3>,
}

impl OfBodies {
    /// Every corner is tried against every edge, so a solid with more is not weighed.
    const MOST_CORNERS: usize = 16;

    /// `planes` and `lines` are the unit normals and directions of the others in the figure.
    pub fn new(bodies: &[Value], planes: Vec<DVec3>, lines: Vec<DVec3>) -> Self {
        let is_weighed = |body: &&Value| {
            matches!(body, Value::Solid(_)) && body.corners().len() <= Self::MOST_CORNERS
        };
        let of_solid = |solid: &Value| {
            let corners: Vec<_> = solid.corners().iter().map(position).collect();
            let size =
                corners.iter().map(|corner| corner.distance(corners[0])).fold(1e-150, f64::max);
            (corners.iter().map(|corner| (corner - corners[0]) / size).collect(), solid.edges())
        };
        // A circle is a narrow ellipse in a book, so that the triangle behind it can be seen too.
        let best =
            if bodies.iter().any(|body| matches!(body, Value::Solid(_))) { 0.65 } else { 0.36 };
        let cuts =
            bodies.iter().filter_map(Value::carrier).take(4).map(|plane| direction(plane.normal()));
        Self {
            solids: bodies.iter().filter(is_weighed).take(4).map(of_solid).collect(),
            faces: cuts.chain(planes).map(|normal| (normal, best)).collect(),
            lines,
        }
    }

    fn cost(&self, camera: &Camera) -> f64 {
        let [right, up, back] = camera.basis();
        // A corner that is on another edge in the picture makes two edges one.
        let crowding = |(corners, edges): &(Vec<DVec3>, Vec<[usize; 2]>)| {
            let flat: Vec<_> = corners
                .iter()
                .map(|corner| DVec2::new(corner.dot(right), corner.dot(up)))
                .collect();
            let of_edge = |edge: &[usize; 2]| {
                let others = (0..flat.len()).filter(|place| !edge.contains(place));
                others
                    .map(|place| distance_to_segment(flat[place], edge.map(|end| flat[end])))
                    .fold(1.0, f64::min)
            };
            25.0 * (0.12 - edges.iter().map(of_edge).fold(1.0, f64::min)).max(0.0)
        };
        let slant = |(normal, best): &(DVec3, f64)| {
            let facing = normal.dot(back).abs();
            // A plane that faces the viewer squarely cannot be dragged along its normal.
            let excess =
                if self.solids.is_empty() { 4.0 * (facing - best) } else { 40.0 * (facing - 0.92) };
            6.0 * (best - facing).max(0.0) + excess.max(0.0)
        };
        self.solids.iter().map(crowding).sum::<f64>()
            + self.faces.iter().map(slant).sum::<f64>() / self.faces.len().max(1) as f64
            + self
                .lines
                .iter()
                .map(|along| 4.0 * (along.dot(back).abs() - 0.6).max(0.0))
                .sum::<f64>()
    }

    /// A view from a little above, as near to the `usual` azimuth as is clear.
    pub fn clearest(&self, usual: Camera, keeps_axes: bool) -> Camera {
        let weighed = |turn: f64, elevation: f64| {
            let camera = Camera { azimuth: usual.azimuth + turn, elevation, ..usual };
            (self.cost(&camera) + turn.abs() / 70.0 + (elevation - 18.0).abs() / 40.0, camera)
        };
        let turns = if keeps_axes { -3..=14 } else { -30..=30 };
        let all = turns.flat_map(|turn| {
            [12.0, 15.0, 18.0, 22.0, 27.0, 33.0]
                .map(|elevation| weighed(3.0 * f64::from(turn), elevation))
        });
        all.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(usual, |(_, camera)| camera)
    }
}

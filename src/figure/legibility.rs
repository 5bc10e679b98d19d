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
        pair::{Member, Paired},
        plane_system::{Arrangement, PlaneSystem},
    },
    value::Value,
};

/// What could look like something that it is not. All its vectors are unit ones.
#[derive(Default)]
pub(super) struct Illusions {
    /// A plane that is seen edge-on looks like a line.
    normals: Vec<DVec3>,
    /// A line that is seen end-on looks like a point.
    lines: Vec<DVec3>,
    /// The directions of lines that are not parallel, and must not look so.
    slanted: Vec<[DVec3; 2]>,
    /// A line's direction, and the way across to a point or a parallel that must not seem to be on it.
    apart: Vec<[DVec3; 2]>,
}

impl Illusions {
    /// Each plane is a point and a normal, and each line is a point and a direction.
    pub fn of(planes: &[(DVec3, DVec3)], lines: &[(DVec3, DVec3)], pair: Option<&Paired>) -> Self {
        const TINY: f64 = 1e-9;
        let (mut slanted, mut apart) = (Vec::new(), Vec::new());
        for (place, &(point, along)) in lines.iter().enumerate() {
            for &(other_point, other) in &lines[..place] {
                let gap = (point - other_point).reject_from_normalized(along);
                if along.cross(other).length() > TINY {
                    slanted.push([along, other]);
                } else if gap.length() > TINY {
                    apart.push([along, gap.normalize()]);
                }
            }
            for &(on_plane, normal) in planes {
                // Against a plane, a line is told by its shadow there.
                let shadow = along.reject_from_normalized(normal);
                if along.dot(normal).abs() > TINY {
                    slanted.extend(shadow.try_normalize().map(|shadow| [along, shadow]));
                } else if normal.dot(point - on_plane).abs() > TINY {
                    apart.push([along, normal]);
                }
            }
        }
        if let Some(pair) = pair.filter(|pair| pair.kinds() == [Kind::Point, Kind::Line]) {
            let gap = pair.shortest_way().map(|[from, to]| direction(&(to - from)));
            apart.extend(pair.members[1].axis().map(direction).zip(gap).map(<[_; 2]>::from));
        }
        let axes = |all: &[(DVec3, DVec3)]| all.iter().map(|(_, axis)| *axis).collect();
        Self { normals: axes(planes), lines: axes(lines), slanted, apart }
    }

    /// It is 0 for a view with none. With a `strictness` below 1, only the plainer ones count.
    pub fn cost(&self, camera: &Camera, strictness: f64) -> f64 {
        let back = camera.basis()[2];
        let short_of = |wanted: f64, value: f64| (strictness * wanted - value).max(0.0);
        let length = |way: DVec3| way.cross(back).length().max(1e-9);
        let area = |[a, b]: &[DVec3; 2]| a.cross(*b).dot(back).abs();
        let of_slanted = |ways @ [a, b]: &[DVec3; 2]| {
            let sine = area(ways) / (length(*a) * length(*b));
            short_of((0.6 * a.cross(*b).length()).min(0.42), sine)
        };
        let planes = self.normals.iter().map(|normal| short_of(0.26, normal.dot(back).abs()));
        planes
            .chain(self.lines.iter().map(|along| short_of(0.45, length(*along))))
            .chain(self.slanted.iter().map(of_slanted))
            .chain(self.apart.iter().map(|ways| short_of(0.5, area(ways) / length(ways[0]))))
            .sum()
    }
}

/// The points of two skew lines that are drawn at one place, where one is seen to pass over the other.
pub(super) fn passing(paired: &Paired, camera: &Camera) -> Option<[DVec3; 2]> {
    let [first, second] = &paired.members;
    let back = Some(camera.basis()[2]).filter(|_| paired.pair.relation == Relation::Skew)?;
    let on = |own: &Member, other: &Member| {
        let (point, along) = (position(own.anchor()), direction(own.axis()?));
        let normal = direction(other.axis()?).cross(back);
        let at = point + along * normal.dot(position(other.anchor()) - point) / normal.dot(along);
        at.is_finite().then_some(at)
    };
    Some([on(first, second)?, on(second, first)?])
}

/// The directions that matter to the pair, as unit vectors.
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
        // A line that leans must be seen to lean, or it is taken for the upright axis.
        let upright =
            |way: &DVec3| 4.0 * short_of(0.3 * way.cross(vertical).length(), way.dot(right).abs());
        let of_gap = self.gap.map_or(0.0, |gap| {
            // One that leans must be seen to lean, or it is taken for a drop line.
            let seen_lean = gap.dot(right).abs() / gap.dot(right).hypot(gap.dot(up)).max(1e-9);
            let lean = 0.6 * gap.cross(vertical).length();
            // With their gap square to the view, skew lines look parallel. Along it, they seem to meet.
            let meeting =
                if self.is_skew { 5.0 * (gap.dot(back).abs() - 0.55).abs() } else { end_on(&gap) };
            5.0 * short_of(lean.min(0.35), seen_lean) + meeting
        });
        of_gap
            + self.edges.map_or(0.0, |edges| 9.0 * short_of(0.88, edges.dot(back).abs()))
            + self.lines.iter().map(|along| end_on(along) + upright(along)).sum::<f64>()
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

    pub fn cost(&self, camera: &Camera) -> f64 {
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
}

//! What the planes, the solids and the spheres hide. Points are relative to the camera's target.

use glam::DVec3;

use super::{Figure, Projector, outline::Outline, projector::HalfSpace};
use crate::math::{Vector, polygon_normal};

/// What a stretch of a line is behind. A body counts before a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Nothing,
    Plane,
    Body,
}

type Segment = [DVec3; 2];

pub(super) struct Shadows {
    /// The space behind each patch; `None` for one that is seen edge-on.
    planes: Vec<Option<[HalfSpace; 5]>>,
    solids: Vec<Vec<HalfSpace>>,
    /// Each sphere's centre, radius and outline.
    spheres: Vec<(DVec3, f64, Outline)>,
}

/// A face's outward unit normal.
pub(super) fn normal_of(face: &[DVec3]) -> DVec3 {
    let corners: Vec<_> = face.iter().map(|corner| Vector(corner.to_array())).collect();
    let normal = DVec3::from(polygon_normal(&corners).0);
    (normal / normal.abs().max_element()).normalize_or_zero()
}

/// Behind the faces that are in view, and within the edges that only one of those has.
fn of_solid(faces: &[Vec<DVec3>], projector: &Projector) -> Option<Vec<HalfSpace>> {
    let is_front =
        |face: &&Vec<DVec3>| normal_of(face).dot(projector.towards_viewer(face[0])) > 1e-9;
    let front: Vec<_> = faces.iter().filter(is_front).collect();
    // The margin keeps what lies on the surface from flickering behind it.
    let through = |point: DVec3, normal: DVec3, margin: f64| HalfSpace {
        normal,
        offset: -normal.dot(point - projector.camera.target) - margin * projector.pixel_at(point),
    };
    let edges: Vec<_> =
        front.iter().flat_map(|face| face.iter().zip(face.iter().cycle().skip(1))).collect();
    let rim = edges.iter().filter(|(from, to)| !edges.contains(&(to, from)));
    let walls = rim.map(|(from, to)| {
        through(
            **from,
            projector.towards_viewer(**from).cross(**to - **from).normalize_or_zero(),
            0.05,
        )
    });
    let all: Vec<_> =
        front.iter().map(|face| through(face[0], -normal_of(face), 0.05)).chain(walls).collect();
    Some(all).filter(|all| !all.is_empty())
}

/// The parts of a segment where a quadratic function of its points is negative.
fn where_negative([a, b]: Segment, function: impl Fn(DVec3) -> f64) -> Vec<Segment> {
    let [start, middle, end] = [0.0, 0.5, 1.0].map(|share| function(a.lerp(b, share)));
    let (square, slope) = (2.0 * (start + end) - 4.0 * middle, 4.0 * middle - 3.0 * start - end);
    let half = -(slope + (slope * slope - 4.0 * square * start).sqrt().copysign(slope)) / 2.0;
    let mut cuts: Vec<_> = [0.0, half / square, start / half, 1.0]
        .into_iter()
        .filter(|share| (0.0..=1.0).contains(share))
        .collect();
    cuts.sort_by(f64::total_cmp);
    let at = |share: f64| if share == 1.0 { b } else { a.lerp(b, share) };
    let is_negative = |pair: &&[f64]| function(at(pair[0].midpoint(pair[1]))) < 0.0;
    cuts.windows(2).filter(is_negative).map(|pair| [at(pair[0]), at(pair[1])]).collect()
}

/// Cuts a segment into stretches, and says of each whether it is in one of these parts.
fn split([a, b]: Segment, mut hidden: Vec<Segment>) -> Vec<(Segment, bool)> {
    let from_start = |point: DVec3| (point - a).dot(b - a);
    hidden.sort_by(|first, second| from_start(first[0]).total_cmp(&from_start(second[0])));
    let (mut stretches, mut reached): (Vec<(Segment, bool)>, _) = (Vec::new(), a);
    for [from, to] in hidden {
        if from_start(to) <= from_start(reached) {
            continue;
        }
        match stretches.last_mut().filter(|_| from_start(from) <= from_start(reached)) {
            Some(([_, end], _)) => *end = to,
            None => stretches.extend([([reached, from], false), ([from, to], true)]),
        }
        reached = to;
    }
    stretches.push(([reached, b], false));
    stretches.retain(|([from, to], _)| from != to);
    stretches
}

impl Shadows {
    pub fn of(figure: &Figure, projector: &Projector) -> Self {
        let of_sphere = |&(centre, radius): &(DVec3, f64)| {
            // A circle on it is drawn as chords, which dip below its surface.
            let radius = Some(0.998 * radius - 0.1 * projector.pixel_at(centre))
                .filter(|radius| *radius > 0.0)?;
            let (outline, target) =
                (Outline::of(centre, radius, projector)?, projector.camera.target);
            Some((centre - target, radius, Outline { centre: outline.centre - target, ..outline }))
        };
        Self {
            planes: figure.patches.iter().map(|(_, patch)| patch.shadow(projector)).collect(),
            solids: figure.solids.iter().filter_map(|faces| of_solid(faces, projector)).collect(),
            spheres: figure.spheres.iter().filter_map(of_sphere).collect(),
        }
    }

    fn behind_bodies(&self, segment: Segment) -> Vec<Segment> {
        let of_sphere = |(centre, radius, outline): &(DVec3, f64, Outline)| {
            let behind =
                HalfSpace { normal: -outline.towards, offset: outline.towards.dot(outline.centre) };
            let in_cone = |point: DVec3| {
                let width = outline.radius + outline.spread * behind.height(point);
                (point - outline.centre).reject_from_normalized(outline.towards).length_squared()
                    - width * width
            };
            let beyond =
                HalfSpace::clip(&[behind], segment).map(|part| where_negative(part, in_cone));
            [
                where_negative(segment, |point| point.distance_squared(*centre) - radius * radius),
                beyond.unwrap_or_default(),
            ]
            .concat()
        };
        let of_solids = self.solids.iter().filter_map(|shadow| HalfSpace::clip(shadow, segment));
        of_solids.chain(self.spheres.iter().flat_map(of_sphere)).collect()
    }

    /// Cuts a segment into stretches, and says what hides each.
    pub fn stretches(&self, segment: Segment, minds_planes: bool) -> Vec<(Segment, Cover)> {
        if self.planes.is_empty() && self.solids.is_empty() && self.spheres.is_empty() {
            return Vec::from_iter((segment[0] != segment[1]).then_some((segment, Cover::Nothing)));
        }
        let mut stretches = Vec::new();
        for (part, is_hidden) in split(segment, self.behind_bodies(segment)) {
            let planes = self.planes.iter().flatten().filter(|_| minds_planes && !is_hidden);
            let cover = |is_behind| {
                if is_hidden {
                    Cover::Body
                } else if is_behind {
                    Cover::Plane
                } else {
                    Cover::Nothing
                }
            };
            let parts =
                split(part, planes.filter_map(|shadow| HalfSpace::clip(shadow, part)).collect());
            stretches.extend(parts.into_iter().map(|(ends, is_behind)| (ends, cover(is_behind))));
        }
        stretches
    }

    /// Whether a body hides a point, or stands right beside it.
    pub fn is_at_a_body(&self, point: DVec3, reach: DVec3) -> bool {
        !self.behind_bodies([point - reach, point + reach]).is_empty()
    }

    /// The pieces of a polygon in one patch that the other patches leave in view.
    pub fn seen(&self, polygon: Vec<DVec3>, own: usize) -> Vec<Vec<DVec3>> {
        let others = self.planes.iter().enumerate().filter(|(index, _)| *index != own);
        others.filter_map(|(_, shadow)| shadow.as_ref()).fold(vec![polygon], |pieces, shadow| {
            pieces.into_iter().flat_map(|piece| outside(piece, shadow)).collect()
        })
    }
}

fn outside(polygon: Vec<DVec3>, shadow: &[HalfSpace; 5]) -> Vec<Vec<DVec3>> {
    let is_clear = |half: &HalfSpace| polygon.iter().all(|corner| half.height(*corner) < 0.0);
    if shadow.iter().any(is_clear) {
        return vec![polygon];
    }
    let (mut pieces, mut inside) = (Vec::new(), polygon.clone());
    for half in shadow {
        let piece = half.opposite().clip_polygon(inside.clone());
        pieces.extend((piece.len() >= 3).then_some(piece));
        inside = half.clip_polygon(inside);
    }
    // Where nothing turns out to be hidden, the cuts were for nothing.
    if inside.len() < 3 { vec![polygon] } else { pieces }
}

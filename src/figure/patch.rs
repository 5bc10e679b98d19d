//! The rectangle that stands for the infinite plane.

use glam::{DVec2, DVec3};

use super::{Projector, projector::HalfSpace};

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub centre: DVec3,
    /// Two unit vectors in the plane, at right angles.
    pub axes: [DVec3; 2],
    pub half_size: DVec2,
    pub normal: DVec3,
    /// The target and the span of the camera that it was cut for.
    view: (DVec3, f64),
}

impl Patch {
    /// A patch that reaches each of these points of the plane that is in view.
    ///
    /// `foot` is the plane's point nearest the camera's target. Its edges follow `grain`, if given.
    pub(super) fn reaching(
        points: &[DVec3],
        foot: DVec3,
        normal: DVec3,
        grain: Option<DVec3>,
        projector: &Projector,
    ) -> Self {
        let [right, up, _] = projector.camera.convention.axes();
        // A level plane has no slope to line up with, so its edges turn to follow the grid.
        let level = up.cross(normal);
        let aligned = (right - normal * right.dot(normal)).normalize_or(level);
        let steepness = ((level.length() - 0.02) / 0.2).clamp(0.0, 1.0);
        let nearest = [level, -level, normal.cross(level), level.cross(normal)]
            .into_iter()
            .max_by(|a, b| a.dot(aligned).total_cmp(&b.dot(aligned)))
            .unwrap_or(level);
        let first = grain.unwrap_or(
            aligned.lerp(nearest.normalize_or(aligned), steepness).normalize_or(aligned),
        );
        let axes = [first, normal.cross(first)];

        let span = projector.camera.span();
        let flatten = |point: &DVec3| {
            let flat = DVec2::from(axes.map(|axis| axis.dot(*point - foot)));
            if projector.visible(*point).is_some() {
                flat
            } else {
                flat.clamp_length_max(0.8 * span)
            }
        };
        let first = points.first().map_or(DVec2::ZERO, flatten);
        let (low, high) = points
            .iter()
            .map(flatten)
            .fold((first, first), |(low, high), flat| (low.min(flat), high.max(flat)));
        let middle = (low + high) / 2.0;
        let half_size = ((high - low) / 2.0 + 0.11 * span).max(DVec2::splat(0.23 * span));
        // A narrow strip would read as a ribbon, not a plane.
        let half_size =
            half_size.max(DVec2::splat((0.65 * half_size.max_element()).min(0.4 * span)));
        let (centre, view) =
            (foot + axes[0] * middle.x + axes[1] * middle.y, (projector.camera.target, span));
        Self { centre, axes, half_size, normal, view }
    }

    /// The same patch, with any edge pushed out that a point in view has come near. `None` once
    /// the plane has left it, or the camera has zoomed or panned.
    pub(super) fn grown(
        &self,
        points: &[DVec3],
        foot: DVec3,
        normal: DVec3,
        projector: &Projector,
    ) -> Option<Self> {
        let (target, span) = (projector.camera.target, projector.camera.span());
        let is_in_plane =
            self.normal == normal && normal.dot(foot - self.centre).abs() < 1e-6 * span;
        let flat =
            |point: &DVec3| DVec2::from(self.axes.map(|axis| axis.dot(*point - self.centre)));
        let seen = points.iter().filter(|point| projector.visible(**point).is_some()).map(flat);
        let margin = 0.03 * span;
        let (low, high) = seen.fold((-self.half_size, self.half_size), |(low, high), flat| {
            (low.min(flat - margin), high.max(flat + margin))
        });
        let middle = low.midpoint(high);
        let centre = self.centre + self.axes[0] * middle.x + self.axes[1] * middle.y;
        (is_in_plane && self.view == (target, span)).then_some(Self {
            centre,
            half_size: (high - low) / 2.0,
            ..*self
        })
    }

    pub fn corners(&self) -> [DVec3; 4] {
        let (a, b) = (self.axes[0] * self.half_size.x, self.axes[1] * self.half_size.y);
        [a + b, b - a, -a - b, a - b].map(|offset| self.centre + offset)
    }

    /// How far back and forwards a line in its plane runs within it, from `point`.
    pub(super) fn chord(&self, point: DVec3, along: DVec3) -> Option<[f64; 2]> {
        let sides = self.axes.into_iter().zip(self.half_size.to_array());
        sides.into_iter().try_fold(
            [f64::NEG_INFINITY, f64::INFINITY],
            |[from, to], (axis, half)| {
                let (offset, slope) = (axis.dot(point - self.centre), axis.dot(along));
                if slope.abs() < 1e-9 {
                    return (offset.abs() <= half).then_some([from, to]);
                }
                let [a, b] = [-half, half].map(|edge| (edge - offset) / slope);
                Some([from.max(a.min(b)), to.min(a.max(b))])
            },
        )
    }

    /// The point of the patch under a page position.
    pub fn under(&self, at: DVec2, projector: &Projector) -> Option<DVec3> {
        let point = projector.point_in_plane(at, self.centre, self.normal, 1e-6)?;
        let flat = DVec2::from(self.axes.map(|axis| axis.dot(point - self.centre)));
        flat.abs().cmple(self.half_size).all().then_some(point)
    }

    /// Positive when the viewer sees the front face.
    pub(super) fn facing(&self, projector: &Projector) -> f64 {
        self.normal.dot(projector.towards_viewer(self.centre))
    }

    /// The space that the patch hides from the viewer; `None` when it is seen edge-on.
    pub(super) fn shadow(&self, projector: &Projector) -> Option<[HalfSpace; 5]> {
        let facing = self.facing(projector);
        if facing.abs() < 1e-6 {
            return None;
        }
        let (target, corners) = (projector.camera.target, self.corners());
        let through = |point: DVec3, normal: DVec3, margin: f64| HalfSpace {
            normal,
            offset: -normal.dot(point - target) - margin,
        };
        let wall = |i: usize| {
            let inward =
                projector.towards_viewer(corners[i]).cross(corners[(i + 1) % 4] - corners[i]);
            through(corners[i], inward.normalize_or_zero() * facing.signum(), 0.0)
        };
        // The margin keeps marks that lie in the plane from flickering behind it.
        let behind = through(
            self.centre,
            -self.normal * facing.signum(),
            0.2 * projector.pixel_at(self.centre),
        );
        Some([behind, wall(0), wall(1), wall(2), wall(3)])
    }
}

/// Where two planes cross, each given by a point and a unit normal: the line's point nearest to
/// `near`, and its unit vector.
pub(super) fn common_line([a, b]: [(DVec3, DVec3); 2], near: DVec3) -> Option<(DVec3, DVec3)> {
    let along = Some(a.1.cross(b.1)).filter(|along| along.length() > 1e-9)?;
    let [first, second] = [a, b].map(|(point, normal)| normal.dot(point - near));
    let offset = (b.1.cross(along) * first + along.cross(a.1) * second) / along.length_squared();
    Some((near + offset, along.normalize()))
}

//! What is drawn on a patch: a grid on its face, and hatching on its back.

use glam::DVec3;

use super::pen::Pen;
use crate::{
    figure::{Paint, Patch, marks::LineKind},
    style::palette::Role,
};

/// A faint grid through the plane's own point, which shows its slant and whether it has moved.
pub(super) fn rule(pen: &mut Pen, patch: &Patch, origin: DVec3, role: Role) {
    let (digit, exponent) = pen.projector.round_step(16.0);
    let (spacing, paint) = (digit as f64 * 10_f64.powi(exponent), Paint::from(role).faded(0.14));
    for index in 0..2 {
        let (across, half) = (patch.axes[index], patch.half_size[index]);
        let (along, centre) = (
            patch.axes[1 - index] * patch.half_size[1 - index],
            (patch.centre - origin).dot(across),
        );
        let first = ((centre - half) / spacing).ceil();
        let offsets = (0..40).map(|count| (first + f64::from(count)) * spacing - centre);
        for middle in
            offsets.take_while(|offset| *offset < half).map(|offset| patch.centre + across * offset)
        {
            pen.path(vec![middle - along, middle + along], paint, 1.0, LineKind::Backdrop);
        }
    }
}

/// Hatching marks the back, so that colour is not the only cue.
pub(super) fn hatch(pen: &mut Pen, patch: &Patch, role: Role) {
    let paint = Paint::from(role).faded(0.3);
    if pen.is_edge_on() {
        let along = pen.sideways(patch.centre);
        let sides = patch.axes.iter().zip(patch.half_size.to_array());
        let half = sides.map(|(axis, half)| axis.dot(along).abs() * half).sum::<f64>();
        let (step, slant) =
            (pen.pixels(12.0, patch.centre), -(along + pen.normal) * pen.pixels(8.0, patch.centre));
        for index in 1..((2.0 * half / step) as usize).min(400) {
            let start = patch.centre + along * (index as f64 * step - half);
            pen.path(vec![start, start + slant], paint.faded(2.0), 1.0, LineKind::Backdrop);
        }
        return;
    }
    let [a, b, c, d] = patch.corners();
    for share in (1..=10).map(|index| f64::from(index) / 10.0) {
        pen.path(vec![a.lerp(b, share), a.lerp(d, share)], paint, 1.0, LineKind::Backdrop);
        if share < 1.0 {
            pen.path(vec![c.lerp(b, share), c.lerp(d, share)], paint, 1.0, LineKind::Backdrop);
        }
    }
}

/// The same for a wall, which need not be convex.
pub(super) fn hatch_polygon(pen: &mut Pen, corners: &[DVec3], normal: DVec3, role: Role) {
    const LINES: u8 = 20;
    let edge = (corners[1] - corners[0]).normalize_or_zero();
    let (along, across) = (edge + normal.cross(edge), edge - normal.cross(edge));
    let level = |corner: DVec3| across.dot(corner - corners[0]);
    let levels = || corners.iter().map(|corner| level(*corner));
    let (low, high) = (levels().fold(0.0, f64::min), levels().fold(0.0, f64::max));
    for index in 1..LINES {
        let cut = low + (high - low) * f64::from(index) / f64::from(LINES);
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut ends: Vec<_> = edges
            .filter(|(a, b)| (level(**a) < cut) != (level(**b) < cut))
            .map(|(a, b)| a.lerp(*b, (cut - level(*a)) / (level(*b) - level(*a))))
            .collect();
        ends.sort_by(|a, b| along.dot(*a - corners[0]).total_cmp(&along.dot(*b - corners[0])));
        for stroke in ends.chunks_exact(2) {
            pen.path(stroke.into(), Paint::from(role).faded(0.3), 1.0, LineKind::Backdrop);
        }
    }
}

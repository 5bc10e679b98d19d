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

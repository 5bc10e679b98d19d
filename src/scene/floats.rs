//! Exact vectors as floats, for drawing and dragging.

use glam::DVec3;

use crate::math::{Real, Vector};

/// An exact point as floats. One beyond f64 is pulled in along its own direction.
pub fn position(vector: &Vector<Real>) -> DVec3 {
    const FURTHEST: f64 = 1e120;
    let point = DVec3::from(vector.to_f64());
    if point.abs().max_element() <= FURTHEST { point } else { direction(vector) * FURTHEST }
}

/// The unit vector along an exact one of any length, or zero.
pub fn direction(vector: &Vector<Real>) -> DVec3 {
    if vector.is_zero() {
        return DVec3::ZERO;
    }
    let rough = DVec3::from(vector.to_f64());
    if (1e-100..1e100).contains(&rough.abs().max_element()) {
        return (rough / rough.abs().max_element()).normalize();
    }
    let largest = vector[vector.dominant_axis()].abs();
    DVec3::from(vector.map(|component| component / &largest).to_f64()).normalize()
}

/// The exact value of a point, in which whatever is not finite counts as zero.
pub fn exactly(point: DVec3) -> Vector<Real> {
    Vector(point.to_array().map(|coordinate| Real::from_f64(coordinate).unwrap_or_default()))
}

/// The mean of some points. With none, it is the origin.
pub fn middle(points: &[DVec3]) -> DVec3 {
    points.iter().sum::<DVec3>() / points.len().max(1) as f64
}

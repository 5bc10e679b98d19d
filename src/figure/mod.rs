//! What to draw, as plain data. The window and the exporter paint the same [`Picture`].
//!
//! ```text
//! solution ─compose→ Figure (marks in the world) ─flatten→ Picture (strokes on the page) → gizmos, SVG
//! ```

mod camera;
mod compose;
mod flatten;
mod framing;
mod handles;
mod labels;
mod layers;
mod marks;
mod patch;
mod picture;
mod projector;
pub mod svg;

pub use camera::Camera;
pub use compose::{Ghost, Staging, compose};
pub use flatten::flatten;
pub use framing::{Framing, Viewpoint};
pub use handles::{AxisHandle, Handle, HandleSpot};
pub use labels::LabelMemory;
pub use layers::{Layer, Layers};
pub use marks::{Figure, LineKind};
pub use picture::{Paint, Picture, Stroke};
pub use projector::{Page, Projector};

use glam::DVec3;

use crate::{
    math::{Rational, Vector},
    scene::vertex_name,
};

/// An exact point as floats. One beyond f64 is pulled in along its own direction.
pub fn position(vector: &Vector<Rational>) -> DVec3 {
    const FURTHEST: f64 = 1e120;
    let point = DVec3::from(vector.to_f64());
    if point.abs().max_element() <= FURTHEST { point } else { direction(vector) * FURTHEST }
}

/// The unit vector along an exact one of any length, or zero.
pub fn direction(vector: &Vector<Rational>) -> DVec3 {
    if vector.is_zero() {
        return DVec3::ZERO;
    }
    let largest = vector[vector.dominant_axis()].abs();
    DVec3::from(vector.map(|component| component / &largest).to_f64()).normalize()
}

pub fn vertex_tex(index: usize) -> String {
    match vertex_name(index).split_at(1) {
        (letter, "") => letter.into(),
        (letter, number) => format!("{letter}_{{{number}}}"),
    }
}

#[cfg(test)]
mod tests;

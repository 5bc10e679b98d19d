//! What to draw, as plain data. The window and the exporter paint the same [`Picture`].
//!
//! ```text
//! scene, answers ─compose→ Figure (marks in the world) ─flatten→ Picture (strokes on the page) → gizmos, SVG
//! ```

mod camera;
mod compose;
pub mod export;
mod flatten;
mod framing;
mod handles;
mod labels;

mod legibility;
mod marks;
mod occlusion;
mod outline;
mod patch;
pub mod pdf;
mod picture;
mod projector;
mod room;
mod staging;
pub mod svg;

pub use crate::scene::{Layer, Layers, Viewpoint};
pub use camera::Camera;
pub use compose::compose;
pub use flatten::flatten;
pub use framing::Framing;
pub use handles::{Control, Handle, HandleSpot, Lock, can_slide_along};
pub use labels::LabelMemory;
pub use marks::{Figure, LineKind, Panel};
pub use patch::Patch;
pub use picture::{Paint, Picture, Stroke, Text, distance_to_segment};
pub use projector::{Page, Projector};
pub use staging::{Grip, Staging, Stray};

#[cfg(test)]
mod editorial;
#[cfg(test)]
mod tests;

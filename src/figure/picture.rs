//! A figure on the page: flat shapes, to be painted in the order of the fields.

use std::sync::Arc;

use glam::DVec2;

use crate::style::{palette::Role, typeset::Formula};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub role: Role,
    pub opacity: f64,
}

impl Paint {
    pub fn faded(self, share: f64) -> Self {
        Self { opacity: self.opacity * share, ..self }
    }
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self { role, opacity: 1.0 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// Each is one or more polygons that do not overlap, filled by the even-odd rule.
    pub fills: Vec<(Vec<Vec<DVec2>>, Paint)>,
    /// Dashes are already cut, so that every painter gives the same ones.
    pub strokes: Vec<Stroke>,
    pub discs: Vec<Disc>,
    /// Small convex shapes: arrowheads and diamonds.
    pub heads: Vec<(Vec<DVec2>, Paint)>,
    pub texts: Vec<Text>,
}

/// Opaque strokes have round ends. Translucent ones are cut square, so that joins do not darken.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub ends: [DVec2; 2],
    pub width: f64,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub centre: DVec2,
    pub radius: f64,
    /// The width of its outline if it is a ring, or `None` if it is filled.
    pub ring: Option<f64>,
    pub paint: Paint,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub corner: DVec2,
    /// The size of an em.
    pub em: f64,
    pub formula: Arc<Formula>,
    pub paint: Paint,
}

pub fn distance_to_segment(point: DVec2, [a, b]: [DVec2; 2]) -> f64 {
    let share = (point - a).dot(b - a) / (b - a).length_squared().max(1e-12);
    point.distance(a.lerp(b, share.clamp(0.0, 1.0)))
}

impl Text {
    pub fn size(&self) -> DVec2 {
        DVec2::new(self.formula.width.into(), self.formula.height().into()) * self.em
    }
}

impl Picture {
    /// Adds another that does not overlap it.
    pub fn append(&mut self, other: Self) {
        self.fills.extend(other.fills);
        self.strokes.extend(other.strokes);
        self.discs.extend(other.discs);
        self.heads.extend(other.heads);
        self.texts.extend(other.texts);
    }

    /// Every position in it, for checking.
    #[cfg(any(test, feature = "internals"))]
    pub fn points(&self) -> impl Iterator<Item = DVec2> {
        let outlines = self.fills.iter().flat_map(|(outlines, _)| outlines);
        let corners =
            outlines.chain(self.heads.iter().map(|(corners, _)| corners)).flatten().copied();
        corners
            .chain(self.strokes.iter().flat_map(|stroke| stroke.ends))
            .chain(self.discs.iter().map(|disc| disc.centre))
            .chain(self.texts.iter().map(|text| text.corner))
    }
}

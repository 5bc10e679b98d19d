//! A figure saved as SVG or PNG, from the window or from the command line.

use std::path::Path;

use glam::DVec2;

use super::{
    Camera, LabelMemory, Page, Projector, Staging, compose, flatten,
    svg::{Background, png, svg},
};
use crate::{scene::Scene, solution::Answers};

/// The sizes that a side may have, in pixels.
pub const SIDES: std::ops::RangeInclusive<u32> = 16..=8192;

pub struct Export<'a> {
    pub scene: &'a Scene,
    pub answers: &'a Answers,
    pub staging: &'a Staging,
    pub camera: Camera,
    pub pixels: [u32; 2],
    pub background: Background,
}

/// The page for an export. Its shorter side is fixed, so more pixels give the same figure, sharper.
pub fn page(pixels: [u32; 2]) -> Page {
    let size = DVec2::from(pixels.map(f64::from));
    Page::new(DVec2::ZERO, size * 600.0 / size.min_element(), 1.0)
}

impl Export<'_> {
    pub fn svg(&self) -> String {
        let projector = Projector::new(self.camera, page(self.pixels));
        let staging = Staging { printed: true, ..self.staging.clone() };
        let figure = compose(self.scene, self.answers, &staging, &projector);
        let picture = flatten(&figure, &projector, &mut LabelMemory::default());
        svg(&picture, projector.page.size, self.pixels, self.background, &self.scene.title)
    }

    /// The figure in the format that a file's name ends in.
    pub fn bytes_for(&self, path: &Path) -> Result<Vec<u8>, String> {
        match path.extension().and_then(|ending| ending.to_str()).map(str::to_lowercase).as_deref()
        {
            Some("svg") => Ok(self.svg().into_bytes()),
            Some("png") => png(&self.svg()),
            _ => Err("the name must end in .svg or .png".into()),
        }
    }
}

//! A figure saved as SVG or PNG, from the window or from the command line.

use std::path::Path;

use glam::DVec2;

use crate::{
    atomic,
    figure::{
        Camera, LabelMemory, Page, Projector, Staging, compose, flatten,
        svg::{Background, png, svg},
    },
    scene::Scene,
    solution::Outcome,
};

/// The sizes that a side may have, in pixels.
pub const SIDES: std::ops::RangeInclusive<u32> = 16..=8192;

pub struct Export<'a> {
    pub scene: &'a Scene,
    pub outcome: &'a Outcome,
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
        let figure = compose(self.scene, self.outcome, &staging, &projector);
        let picture = flatten(&figure, &projector, &mut LabelMemory::default());
        svg(&picture, projector.page.size, self.pixels, self.background, &self.scene.title)
    }

    /// Writes the format that the file's name ends in.
    pub fn save(&self, path: &Path) -> Result<(), String> {
        let bytes = match path
            .extension()
            .and_then(|ending| ending.to_str())
            .map(str::to_lowercase)
            .as_deref()
        {
            Some("svg") => Ok(self.svg().into_bytes()),
            Some("png") => png(&self.svg()),
            _ => Err("the name must end in .svg or .png".to_owned()),
        };
        let written =
            bytes.and_then(|bytes| atomic::write(path, &bytes).map_err(|error| error.to_string()));
        written.map_err(|cause| format!("cannot export to {}: {cause}", path.display()))
    }
}

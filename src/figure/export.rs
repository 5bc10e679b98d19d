//! A figure saved as SVG, PNG or PDF, from the window or from the command line.

use std::{collections::BTreeSet, path::Path};

use glam::DVec2;

use super::{
    Camera, LabelMemory, Page, Picture, Projector, Staging, Text, compose, flatten,
    pdf::pdf,
    svg::{Background, png, svg},
};
use crate::{
    scene::Scene,
    solution::Answers,
    style::{
        palette::Role,
        typeset::{self, FONTS, typeset},
    },
};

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

/// A finished file, and what its maker should know about it.
pub struct Written {
    pub bytes: Vec<u8>,
    pub caution: Option<String>,
}

impl Written {
    pub fn of(bytes: Vec<u8>, pictures: &[Picture]) -> Self {
        let texts = pictures.iter().flat_map(|picture| &picture.texts);
        let letters: BTreeSet<_> = texts.flat_map(|text| text.formula.characters()).collect();
        let is_lacking = |c: &char| !c.is_ascii() && typeset::printed(FONTS[0], *c).1 != *c;
        let lacking: Vec<_> =
            letters.into_iter().filter(is_lacking).take(8).map(String::from).collect();
        let caution = || {
            format!("No font has these letters, so each is drawn as a box: {}", lacking.join(" "))
        };
        Self { bytes, caution: (!lacking.is_empty()).then(caution) }
    }
}

/// The page for an export. Its shorter side is fixed, so more pixels give the same figure, sharper.
pub fn page(pixels: [u32; 2]) -> Page {
    let size = DVec2::from(pixels.map(f64::from));
    Page::new(DVec2::ZERO, size * 600.0 / size.min_element(), 1.0)
}

/// A figure for paper, where nothing can be dragged.
pub fn printed(
    scene: &Scene,
    answers: &Answers,
    staging: &Staging,
    projector: &Projector,
) -> Picture {
    let figure = compose(scene, answers, &Staging { printed: true, ..staging.clone() }, projector);
    flatten(&figure, projector, &mut LabelMemory::default())
}

impl Export<'_> {
    fn picture(&self) -> Picture {
        const EM: f64 = 22.0;
        let whole = page(self.pixels);
        let formula = self.staging.formula.as_deref().map(typeset);
        let em = formula.as_ref().map_or(0.0, |formula| {
            EM.min(0.92 * whole.size.x / f64::from(formula.width))
                .min(150.0 / f64::from(formula.height()))
        });
        let band = formula.as_ref().map_or(0.0, |formula| em * f64::from(formula.height()) + EM);
        let mut picture = printed(
            self.scene,
            self.answers,
            self.staging,
            &Projector::new(self.camera, Page { size: whole.size - DVec2::Y * band, ..whole }),
        );
        picture.texts.extend(formula.map(|formula| {
            let corner = DVec2::new(
                (whole.size.x - em * f64::from(formula.width)) / 2.0,
                whole.size.y - band + EM / 4.0,
            );
            Text { corner, em, formula, paint: Role::Ink.into() }
        }));
        picture
    }

    fn drawn(&self, picture: &Picture) -> String {
        svg(picture, page(self.pixels).size, self.pixels, self.background, &self.scene.title)
    }

    #[cfg(test)]
    pub fn svg(&self) -> String {
        self.drawn(&self.picture())
    }

    /// The figure in the format that a file's name ends in.
    pub fn file(&self, path: &Path) -> Result<Written, String> {
        let pictures = [self.picture()];
        let ending = path.extension().and_then(|ending| ending.to_str()).map(str::to_lowercase);
        let bytes = match ending.as_deref() {
            Some("svg") => self.drawn(&pictures[0]).into_bytes(),
            Some("png") => png(&self.drawn(&pictures[0]))?,
            // At this size its labels are 11 points, like the text round it.
            Some("pdf") => {
                pdf(&pictures, (page(self.pixels).size, 0.58), self.background, &self.scene.title)?
            }
            _ => return Err("the name must end in .svg, .png or .pdf".into()),
        };
        Ok(Written::of(bytes, &pictures))
    }
}

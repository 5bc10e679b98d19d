//! Pictures as the pages of a PDF. Shapes stay shapes, and text stays text in embedded fonts.

use std::{collections::HashMap, f64::consts::TAU};

use glam::DVec2;
use krilla::{
    Document,
    color::rgb,
    geom::{PathBuilder, Point, Transform},
    metadata::Metadata,
    num::NormalizedF32,
    page::PageSettings,
    paint::{Fill, FillRule, LineCap, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};

use super::{Paint, Picture, Text, svg::Background};
use crate::style::{
    palette::{Role, Theme},
    typeset::{Shape, printed},
};

/// `size` is that of each picture, and one of its units is `scale` points.
pub fn pdf(
    pictures: &[Picture],
    (size, scale): (DVec2, f64),
    background: Background,
    title: &str,
) -> Result<Vec<u8>, String> {
    let (mut document, mut fonts) = (Document::new(), HashMap::new());
    document.set_metadata(Metadata::new().title(title.into()).creator("planelab".into()));
    for picture in pictures {
        let points = (size * scale).as_vec2();
        let mut page = document.start_page_with(
            PageSettings::from_wh(points.x, points.y).ok_or("the page has no size")?,
        );
        let mut painter =
            Painter { surface: page.surface(), theme: background.theme(), fonts: &mut fonts };
        painter.surface.push_transform(&Transform::from_scale(scale as f32, scale as f32));
        if background == Background::Dark {
            painter.fill(
                &[vec![DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]],
                Role::Background.into(),
            );
        }
        painter.picture(picture);
        painter.surface.pop();
    }
    document.finish().map_err(|error| format!("the PDF cannot be written: {error:?}"))
}

struct Painter<'a> {
    surface: Surface<'a>,
    theme: Theme,
    /// By the address of their bytes, so that each is embedded once.
    fonts: &'a mut HashMap<(*const u8, u32), Option<Font>>,
}

impl Painter<'_> {
    fn picture(&mut self, picture: &Picture) {
        picture.fills.iter().for_each(|(outlines, paint)| self.fill(outlines, *paint));
        for run in picture.strokes.chunk_by(|a, b| a.width == b.width && a.paint == b.paint) {
            self.stroke(
                &run.iter().map(|stroke| stroke.ends.into()).collect::<Vec<_>>(),
                run[0].width,
                run[0].paint,
            );
        }
        for disc in &picture.discs {
            let rim = [(0..=32)
                .map(|step| {
                    disc.centre + DVec2::from_angle(TAU * f64::from(step) / 32.0) * disc.radius
                })
                .collect()];
            match disc.ring {
                Some(width) => self.stroke(&rim, width, disc.paint),
                None => self.fill(&rim, disc.paint),
            }
        }
        picture
            .heads
            .iter()
            .for_each(|(corners, paint)| self.fill(std::slice::from_ref(corners), *paint));
        picture.texts.iter().for_each(|text| self.text(text));
    }

    fn colour(&self, paint: Paint) -> (krilla::paint::Paint, NormalizedF32) {
        let [r, g, b] = self.theme.colour(paint.role);
        (
            rgb::Color::new(r, g, b).into(),
            NormalizedF32::new(paint.opacity as f32).unwrap_or(NormalizedF32::ONE),
        )
    }

    fn use_fill(&mut self, paint: Paint) {
        let (paint, opacity) = self.colour(paint);
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint, opacity, rule: FillRule::EvenOdd }));
    }

    fn fill(&mut self, outlines: &[Vec<DVec2>], paint: Paint) {
        self.use_fill(paint);
        self.draw(outlines);
    }

    fn stroke(&mut self, lines: &[Vec<DVec2>], width: f64, paint: Paint) {
        let line_cap = if paint.opacity < 1.0 { LineCap::Butt } else { LineCap::Round };
        let (paint, opacity) = self.colour(paint);
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint,
            opacity,
            width: width as f32,
            line_cap,
            ..Stroke::default()
        }));
        self.draw(lines);
    }

    fn draw(&mut self, lines: &[Vec<DVec2>]) {
        let mut path = PathBuilder::new();
        for (index, point) in lines.iter().flat_map(|line| line.iter().enumerate()) {
            let step = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
            step(&mut path, point.x as f32, point.y as f32);
        }
        path.finish().iter().for_each(|path| self.surface.draw_path(path));
    }

    fn text(&mut self, text: &Text) {
        let on_page = |[x, y]: [f32; 2]| text.corner + DVec2::new(x.into(), y.into()) * text.em;
        self.use_fill(text.paint);
        for (shape, _) in &text.formula.shapes {
            match *shape {
                Shape::Glyph { at, scale, font, character } => {
                    self.glyph(font, character, on_page(at), scale * text.em as f32);
                }
                Shape::Rule { at: [x, y], size: [width, height] } => {
                    self.draw(&[[
                        [x, y],
                        [x + width, y],
                        [x + width, y + height],
                        [x, y + height],
                    ]
                    .map(on_page)
                    .into()]);
                }
                Shape::Outline(ref corners) => {
                    self.draw(&[corners.iter().copied().map(on_page).collect()])
                }
            }
        }
    }

    /// `None` if its font is damaged.
    fn glyph(
        &mut self,
        font: ratex_font::FontId,
        character: char,
        at: DVec2,
        size: f32,
    ) -> Option<()> {
        let (found, drawn) = printed(font, character);
        let (face, text) = (found.face()?, character.to_string());
        let id = face.glyph_index(drawn)?;
        let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
        let font = self
            .fonts
            .entry((found.bytes.as_ptr(), found.index))
            .or_insert_with(|| Font::new(found.bytes.into(), found.index))
            .clone()?;
        let glyph = KrillaGlyph::new(
            GlyphId::new(id.0.into()),
            advance,
            0.0,
            0.0,
            0.0,
            0..text.len(),
            None,
        );
        self.surface.draw_glyphs(
            Point::from_xy(at.x as f32, at.y as f32),
            &[glyph],
            font,
            &text,
            size,
            false,
        );
        Some(())
    }
}

//! A picture as SVG and as PNG. Text becomes outlines, so no font is needed to view it.

use std::fmt::Write;

use glam::DVec2;
use resvg::{tiny_skia, usvg};

use super::{Paint, Picture, Stroke, picture::Text};
use crate::{
    style::palette::{Role, Theme},
    style::typeset::{Shape, printed},
};

/// What lies behind an exported figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    White,
    Dark,
    /// With the colours made for white.
    Transparent,
}

impl Background {
    pub(super) fn theme(self) -> Theme {
        if self == Self::Dark { Theme::Dark } else { Theme::Light }
    }

    /// `fill="#…"` or `stroke="#…"`, with its opacity.
    fn attributes(self, property: &str, paint: Paint) -> String {
        let [r, g, b] = self.theme().colour(paint.role);
        let opacity = if paint.opacity < 1.0 {
            format!(r#" {property}-opacity="{:.3}""#, paint.opacity)
        } else {
            String::new()
        };
        format!(r##"{property}="#{r:02x}{g:02x}{b:02x}"{opacity}"##)
    }
}

/// `page` is the size that the picture was flattened at, and `pixels` the size to show it at.
pub fn svg(
    picture: &Picture,
    page: DVec2,
    pixels: [u32; 2],
    background: Background,
    title: &str,
) -> String {
    let [width, height] = pixels;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {}" role="img">"#,
            coordinates(page)
        ),
        format!("<title>{}</title>", escaped(title)),
    ];
    let fill = |data: String, paint| {
        format!(r#"<path d="{data}" {}/>"#, background.attributes("fill", paint))
    };
    if background != Background::Transparent {
        lines.push(format!(
            r#"<rect width="{:.2}" height="{:.2}" {}/>"#,
            page.x,
            page.y,
            background.attributes("fill", Role::Background.into())
        ));
    }
    lines.push(r#"<g fill-rule="evenodd">"#.into());
    lines.extend(
        picture
            .fills
            .iter()
            .map(|(outlines, paint)| fill(outlines.iter().cloned().map(polygon).collect(), *paint)),
    );
    lines.push("</g>".into());
    for run in picture.strokes.chunk_by(|a, b| a.width == b.width && a.paint == b.paint) {
        let Stroke { width, paint, .. } = run[0];
        let data: String = run
            .iter()
            .map(|stroke| {
                format!("M{}L{}", coordinates(stroke.ends[0]), coordinates(stroke.ends[1]))
            })
            .collect();
        let cap = if paint.opacity < 1.0 { "" } else { r#" stroke-linecap="round""# };
        lines.push(format!(
            r#"<path d="{data}" fill="none" {} stroke-width="{width:.2}"{cap}/>"#,
            background.attributes("stroke", paint)
        ));
    }
    for disc in &picture.discs {
        let style = match disc.ring {
            Some(width) => format!(
                r#"fill="none" stroke-width="{width:.2}" {}"#,
                background.attributes("stroke", disc.paint)
            ),
            None => background.attributes("fill", disc.paint),
        };
        lines.push(format!(
            r#"<circle cx="{:.2}" cy="{:.2}" r="{:.2}" {style}/>"#,
            disc.centre.x, disc.centre.y, disc.radius
        ));
    }
    lines.extend(
        picture.heads.iter().map(|(corners, paint)| fill(polygon(corners.iter().copied()), *paint)),
    );
    lines.extend(picture.texts.iter().map(|text| fill(outlines(text), text.paint)));
    lines.join("\n") + "\n</svg>\n"
}

pub fn png(svg: &str) -> Result<Vec<u8>, String> {
    raster(svg)?.encode_png().map_err(|error| error.to_string())
}

pub fn raster(svg: &str) -> Result<tiny_skia::Pixmap, String> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(|error| error.to_string())?;
    let size = tree.size().to_int_size();
    let too_large =
        || format!("there is not enough memory for {} × {} pixels", size.width(), size.height());
    let bytes = 4 * size.width() as usize * size.height() as usize;
    // The encoder copies the pixels and then packs them, and aborts if it has no room for that.
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(3 * bytes).map_err(|_| too_large())?;
    drop(std::hint::black_box(room));
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or_else(too_large)?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Text that XML shows and never obeys. Characters that XML forbids become U+FFFD.
fn escaped(text: &str) -> String {
    let escape = |c| match c {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '\t' | '\n' | ' '..='\u{fffd}' | '\u{10000}'.. => String::from(c),
        _ => "\u{fffd}".into(),
    };
    text.chars().map(escape).collect()
}

fn coordinates(point: DVec2) -> String {
    format!("{:.2} {:.2}", point.x, point.y)
}

fn polygon(corners: impl IntoIterator<Item = DVec2>) -> String {
    format!("M{}Z", corners.into_iter().map(coordinates).collect::<Vec<_>>().join("L"))
}

fn outlines(text: &Text) -> String {
    let on_page = |[x, y]: [f32; 2]| text.corner + DVec2::new(x.into(), y.into()) * text.em;
    let mut data = String::new();
    for (shape, _) in &text.formula.shapes {
        match shape {
            Shape::Glyph { at, scale, font, character } => {
                let (font, character) = printed(*font, *character);
                let Some(face) = font.face() else { continue };
                let unit = f64::from(*scale) * text.em / f64::from(face.units_per_em());
                if let Some(glyph) = face.glyph_index(character) {
                    face.outline_glyph(
                        glyph,
                        &mut GlyphPath { data: &mut data, origin: on_page(*at), unit },
                    );
                }
            }
            &Shape::Rule { at: [x, y], size: [width, height] } => {
                data += &polygon(
                    [[x, y], [x + width, y], [x + width, y + height], [x, y + height]].map(on_page),
                );
            }
            Shape::Outline(corners) => data += &polygon(corners.iter().copied().map(on_page)),
        }
    }
    data
}

struct GlyphPath<'a> {
    data: &'a mut String,
    origin: DVec2,
    unit: f64,
}

impl GlyphPath<'_> {
    fn command(&mut self, letter: char, points: &[[f32; 2]]) {
        let on_page = |&[x, y]: &[f32; 2]| {
            coordinates(self.origin + DVec2::new(x.into(), (-y).into()) * self.unit)
        };
        let _ = write!(
            self.data,
            "{letter}{}",
            points.iter().map(on_page).collect::<Vec<_>>().join(" ")
        );
    }
}

impl ttf_parser::OutlineBuilder for GlyphPath<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[[x, y]]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[[x, y]]);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('Q', &[[x1, y1], [x, y]]);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('C', &[[x1, y1], [x2, y2], [x, y]]);
    }
    fn close(&mut self) {
        self.command('Z', &[]);
    }
}

//! LaTeX laid out as glyphs and rules, for the window and for SVG to paint alike.

use std::{cell::RefCell, collections::HashMap, sync::Arc};

use ratex_font::FontId;
use ratex_layout::{LayoutOptions, layout, to_display_list};
use ratex_types::{color::Color, display_item::DisplayItem, path_command::PathCommand};
use unicode_normalization::UnicodeNormalization;

use super::{
    bidi,
    fonts::{self, Font},
    palette::Role,
};

/// The fonts that our formulas use.
pub const FONTS: [FontId; 8] = [
    FontId::MainRegular,
    FontId::MainBold,
    FontId::MathItalic,
    FontId::AmsRegular,
    FontId::Size1Regular,
    FontId::Size2Regular,
    FontId::Size3Regular,
    FontId::Size4Regular,
];

/// Those of them that set users' words.
pub const TEXT_FONTS: [FontId; 2] = [FontId::MainRegular, FontId::MainBold];

pub fn font_bytes(font: FontId) -> &'static [u8] {
    match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font}.ttf")) {
        Some(std::borrow::Cow::Borrowed(bytes)) => bytes,
        _ => &[],
    }
}

/// The font that has a character: the one that was asked for, or else one that stands in.
fn font_with(font: FontId, character: char) -> Option<Font> {
    let own = [Font { bytes: font_bytes(font), index: 0 }, accented(font)];
    own.into_iter().find(|font| font.has(character)).or_else(|| fonts::with(character))
}

/// The font that goes with this one, for the letters that it lacks.
pub fn accented(font: FontId) -> Font {
    fonts::ACCENTED[usize::from(font == FontId::MainBold)]
}

/// What a file draws for a character, and in which font. It is a box if no font has it.
pub fn printed(font: FontId, character: char) -> (Font, char) {
    font_with(font, character).map_or((fonts::SYMBOLS, '☐'), |font| (font, character))
}

/// A formula's shapes, in ems from its top left corner.
#[derive(Debug, Default)]
pub struct Formula {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    /// Each shape, and its role if the source gave it one.
    pub shapes: Vec<(Shape, Option<Role>)>,
}

#[derive(Debug)]
pub enum Shape {
    /// A glyph whose baseline starts at `at`.
    Glyph {
        at: [f32; 2],
        scale: f32,
        font: FontId,
        character: char,
    },
    Rule {
        at: [f32; 2],
        size: [f32; 2],
    },
    /// The corners of a tall delimiter, which no font has.
    Outline(Vec<[f32; 2]>),
}

impl Formula {
    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.shapes.iter().filter_map(|(shape, _)| match shape {
            Shape::Glyph { character, .. } => Some(*character),
            _ => None,
        })
    }
}

/// Marks LaTeX with a role. The role travels through the layout as a colour's red channel.
pub fn tinted(role: Role, tex: &str) -> String {
    format!(r"\textcolor{{#{:02x}0000}}{{{tex}}}", role as u8 + 1)
}

fn role_of(colour: Color) -> Option<Role> {
    Role::ALL.get(((colour.r * 255.0).round() as usize).checked_sub(1)?).copied()
}

/// A decimal such as `-1.5e-7` as LaTeX.
pub fn number_tex(decimal: &str) -> String {
    match decimal.split_once('e') {
        Some((mantissa, exponent)) => format!(r"{mantissa}{{\times}}10^{{{exponent}}}"),
        None => decimal.to_owned(),
    }
}

/// Lays out LaTeX that this program wrote, or has checked.
pub fn typeset(tex: &str) -> Arc<Formula> {
    let formula = try_typeset(tex);
    // The dev profile has no debug assertions, and the fuzzers do.
    assert!(formula.is_some() || !cfg!(any(test, debug_assertions)), "bad LaTeX: {tex}");
    formula.unwrap_or_default()
}

/// `None` if it cannot be laid out. Recent results are remembered.
pub(super) fn try_typeset(tex: &str) -> Option<Arc<Formula>> {
    const REMEMBERED: usize = 512;
    thread_local! {
        static CACHE: RefCell<HashMap<String, Option<Arc<Formula>>>> = RefCell::default();
    }
    CACHE.with_borrow_mut(|cache| {
        if let Some(formula) = cache.get(tex) {
            return formula.clone();
        }
        if cache.len() == REMEMBERED {
            cache.clear();
        }
        cache.entry(tex.to_owned()).or_insert(lay_out(tex).map(Arc::new)).clone()
    })
}

/// A user's character goes through the layout as a private one, which has no special meaning there.
const PRIVATE_USE: u32 = 0xF0000;
const PLANE: u32 = 0xFFFD;

/// The layout knows few characters beyond ASCII, which come only from users' names. Each is set
/// with no width, and followed by its width in the font that will draw it.
fn with_measured_letters(tex: &str, font: FontId) -> String {
    let measure = |c: char| {
        let (font, c) = printed(font, c);
        let face = font.face()?;
        Some(
            f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?)
                / f32::from(face.units_per_em()),
        )
    };
    let set = |c: char| match c {
        _ if c.is_ascii() => c.to_string(),
        _ => format!(
            r"\rlap{{\char{}}}\kern{{{:.3}em}}",
            PRIVATE_USE + u32::from(c) % PLANE,
            measure(c).unwrap_or(0.6)
        ),
    };
    tex.chars().map(set).collect()
}

fn lay_out(tex: &str) -> Option<Formula> {
    let tex = &bidi::in_visual_order(&tex.nfc().collect::<String>());
    let letters = if tex.starts_with(r"\textbf") { FontId::MainBold } else { FontId::MainRegular };
    let list = to_display_list(&layout(
        &ratex_parser::parse(&with_measured_letters(tex, letters)).ok()?,
        &LayoutOptions::default(),
    ));
    let point = |x: f64, y: f64| [x as f32, y as f32];
    let shapes = list.items.into_iter().map(|item| {
        Some(match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
                let is_meant =
                    |c: &char| !c.is_ascii() && PRIVATE_USE + u32::from(*c) % PLANE == char_code;
                let (font, character) = match tex.chars().find(is_meant) {
                    Some(character) => (letters, character),
                    None => {
                        let font = FontId::parse(&font).filter(|font| FONTS.contains(font))?;
                        (font, ratex_font::katex_ttf_glyph_char(font, char_code))
                    }
                };
                (
                    Shape::Glyph { at: point(x, y), scale: scale as f32, font, character },
                    role_of(color),
                )
            }
            DisplayItem::Line { x, y, width, thickness, color, .. } => (
                Shape::Rule { at: point(x, y - thickness / 2.0), size: point(width, thickness) },
                role_of(color),
            ),
            DisplayItem::Rect { x, y, width, height, color } => {
                (Shape::Rule { at: point(x, y), size: point(width, height) }, role_of(color))
            }
            DisplayItem::Path { x: left, y: top, commands, color, .. } => {
                let corners = commands.into_iter().filter_map(|command| match command {
                    PathCommand::MoveTo { x, y }
                    | PathCommand::LineTo { x, y }
                    | PathCommand::QuadTo { x, y, .. }
                    | PathCommand::CubicTo { x, y, .. } => Some(point(left + x, top + y)),
                    PathCommand::Close => None,
                });
                (Shape::Outline(corners.collect()), role_of(color))
            }
        })
    });
    Some(Formula {
        width: list.width as f32,
        ascent: list.height as f32,
        descent: list.depth as f32,
        shapes: shapes.collect::<Option<_>>()?,
    })
}

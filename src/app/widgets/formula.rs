//! Typeset formulas in panels, with terms that light up together with their objects.

use bevy_egui::egui::{
    self, Color32, FontFamily, FontId, Painter, Pos2, Rect, Sense, Stroke, TextStyle, Ui,
    WidgetInfo, WidgetType, vec2,
};

use super::tint;
use crate::{
    style::{
        palette::Role,
        typeset::{Formula, Shape, typeset},
    },
    working::{Line, Markup},
};

/// An em, as a multiple of the body text's size.
const EM_PER_BODY_SIZE: f32 = 1.17;
/// A term too wide for its panel shrinks this far before it scrolls.
const SMALLEST_SHARE: f32 = 0.74;

/// Which role is lit, and which one the pointer finds among the terms.
pub struct Lighting<'a> {
    pub lit: Option<Role>,
    pub hovered: &'a mut Option<Role>,
}

pub fn paint(
    painter: &Painter,
    formula: &Formula,
    corner: Pos2,
    em: f32,
    colour: impl Fn(Option<Role>) -> Color32,
) {
    let place = |[x, y]: [f32; 2]| corner + vec2(x, y) * em;
    let pixel = 1.0 / painter.pixels_per_point();
    for (shape, role) in &formula.shapes {
        match shape {
            Shape::Glyph { at, scale, font, character } => {
                // Sizes come in steps, so that the glyph atlas stays small.
                let font = FontId::new(
                    (2.0 * em * scale).round().max(2.0) / 2.0,
                    FontFamily::Name(font.as_str().into()),
                );
                let galley =
                    painter.layout_no_wrap(character.to_string(), font, Color32::PLACEHOLDER);
                let baseline = galley
                    .rows
                    .first()
                    .and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y))
                    .unwrap_or_default();
                painter.galley(place(*at) - vec2(0.0, baseline), galley, colour(*role));
            }
            Shape::Rule { at, size } => {
                painter.rect_filled(
                    Rect::from_min_size(place(*at), vec2(size[0] * em, (size[1] * em).max(pixel))),
                    0,
                    colour(*role),
                );
            }
            Shape::Outline(corners) => {
                painter.add(egui::Shape::closed_line(
                    corners.iter().copied().map(place).collect(),
                    Stroke::new(0.5, colour(*role)),
                ));
            }
        }
    }
}

fn em(ui: &Ui) -> f32 {
    egui::TextStyle::Body.resolve(ui.style()).size * EM_PER_BODY_SIZE
}

/// A symbol in its colour, in a column of a fixed width.
pub fn symbol(ui: &mut Ui, tex: &str, role: Role, width: f32) {
    let (rect, _) =
        ui.allocate_exact_size(vec2(width, ui.spacing().interact_size.y), Sense::hover());
    let formula = typeset(tex);
    let em = em(ui).min(width / formula.width.max(0.1));
    paint(
        ui.painter(),
        &formula,
        rect.left_center() + vec2(0.0, 5.0 - formula.ascent * em),
        em,
        |_| tint(ui, role),
    );
}

/// A formula in a line of text, with its axis on the line's middle. Whatever follows it with no
/// space between, such as a question mark, is `attached` and stays on its line.
pub fn inline(ui: &mut Ui, tex: &str, attached: &str) {
    const AXIS: f32 = 0.3;
    let formula = typeset(tex);
    let font =
        ui.style().override_text_style.clone().unwrap_or(TextStyle::Body).resolve(ui.style());
    let size = 0.94 * EM_PER_BODY_SIZE * font.size;
    let spare = ui.painter().layout_no_wrap(attached.into(), font, Color32::PLACEHOLDER).size().x;
    let whole_line = ui.max_rect().width();
    let room = (whole_line - spare.ceil()).max(whole_line / 2.0);
    let em = size.min(room / formula.width.max(0.1));
    let left = ui.available_size_before_wrap().x;
    if left < whole_line && left < formula.width * em + spare {
        ui.end_row();
    }
    let half = (formula.ascent - AXIS).max(formula.descent + AXIS) * em;
    let (rect, _) = ui.allocate_exact_size(vec2(formula.width * em, 2.0 * half), Sense::hover());
    let corner = rect.left_center() + vec2(0.0, (AXIS - formula.ascent) * em);
    let ink = ui.visuals().override_text_color.unwrap_or(tint(ui, Role::Ink));
    paint(ui.painter(), &formula, corner, em, |role| role.map_or(ink, |role| tint(ui, role)));
}

/// A formula given as LaTeX.
pub fn fixed(ui: &mut Ui, tex: String, lighting: &mut Lighting) {
    let glyph = |(shape, _): &(Shape, _)| {
        if let Shape::Glyph { character, .. } = shape { *character } else { '/' }
    };
    let spoken: String = typeset(&tex).shapes.iter().map(glyph).collect();
    flow(ui, &[tex], &spoken, lighting);
}

/// The first `links` links of a derivation's line, wrapped to the panel.
pub fn line(ui: &mut Ui, line: &Line, links: usize, lighting: &mut Lighting) {
    if ui.cursor().top() > ui.clip_rect().bottom() + 40.0 {
        // Below the fold, it only has to make the panel scrollable.
        return ui.add_space(2.4 * em(ui) * links.min(line.links.len()) as f32);
    }
    let mut pieces = vec![line.subject.print(Markup::TintedLatex)];
    let mut spoken = line.subject.print(Markup::Text);
    for link in line.links.iter().take(links) {
        let mut terms = link.expr.terms(Markup::TintedLatex).into_iter();
        pieces.push(format!(
            "{{}}{} {}",
            link.relation(Markup::Latex),
            terms.next().unwrap_or_default()
        ));
        pieces.extend(terms.map(|term| format!("{{}}{term}")));
        spoken += &format!(" {} {}", link.relation(Markup::Text), link.expr.print(Markup::Text));
    }
    flow(ui, &pieces, &spoken, lighting);
}

/// The room that a line needs if none of it is to be shrunk.
pub fn least_width(ui: &Ui, line: &Line) -> f32 {
    let width = |tex: &String| typeset(tex).width;
    let subject = width(&line.subject.print(Markup::TintedLatex));
    let rows = line.links.iter().enumerate().flat_map(|(index, link)| {
        let terms = link.expr.terms(Markup::TintedLatex);
        // The first term stays beside the subject, and each other may have a row to itself.
        let before = move |place| 1.4 + if index + place == 0 { subject } else { 2.2 };
        terms.into_iter().enumerate().map(move |(place, term)| before(place) + width(&term))
    });
    rows.fold(0.0, f32::max) * em(ui)
}

/// Whether a piece continues a sum, rather than starting with a relation.
fn is_term(piece: &str) -> bool {
    piece.starts_with("{}+") || piece.starts_with("{}-")
}

/// Sets pieces side by side on shared baselines. A new row starts at a relation where it can, and
/// within a sum where it must.
fn flow(ui: &mut Ui, pieces: &[String], spoken: &str, lighting: &mut Lighting) {
    let (full_em, room) = (em(ui), ui.available_width());
    let formulas: Vec<_> = pieces.iter().map(|piece| typeset(piece)).collect();
    let indent = formulas[0].width.min(1.2) * full_em;
    let mut rows: Vec<Vec<(&Formula, f32, f32)>> = vec![Vec::new()];
    let (mut x, mut widest) = (0.0, 0.0_f32);
    let (mut relations, is_long) = (0, pieces.iter().filter(|piece| !is_term(piece)).count() > 3);
    for (index, formula) in formulas.iter().enumerate() {
        let continues = is_term(&pieces[index]);
        let rest =
            (index + 1..pieces.len()).take_while(|next| !continues && is_term(&pieces[*next]));
        let width = (formula.width + rest.map(|next| formulas[next].width).sum::<f32>()) * full_em;
        // In a long line the substitution always has a row to itself, so that a drag does not reflow it.
        relations += usize::from(index > 0 && !continues);
        if index > 1 && (x + width > room || is_long && !continues && matches!(relations, 2 | 3)) {
            rows.push(Vec::new());
            x = indent + if continues { full_em } else { 0.0 };
        }
        let em = ((room - x) / formula.width).clamp(SMALLEST_SHARE * full_em, full_em);
        rows.last_mut().into_iter().for_each(|row| row.push((formula, x, em)));
        x += formula.width * em;
        widest = widest.max(x);
    }
    let extent = |row: &[(&Formula, f32, f32)]| {
        row.iter().fold((0.8 * full_em, 0.3 * full_em), |(up, down), (formula, _, em)| {
            (up.max(formula.ascent * em), down.max(formula.descent * em))
        })
    };
    let gap = 0.35 * full_em;
    let height = rows.iter().map(|row| extent(row)).map(|(up, down)| up + down + gap).sum::<f32>()
        - gap / 2.0;

    let mut show = |ui: &mut Ui| {
        let (rect, response) = ui.allocate_exact_size(vec2(widest, height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, spoken));
        let mut top = rect.top();
        for row in rows.iter().filter(|_| ui.is_rect_visible(rect)) {
            let (up, down) = extent(row);
            for &(formula, x, em) in row {
                let corner = Pos2::new(rect.left() + x, top + up - formula.ascent * em);
                light_terms(ui, formula, corner, em, response.hover_pos(), lighting);
                paint(ui.painter(), formula, corner, em, |role| {
                    tint(ui, role.unwrap_or(Role::Ink))
                });
            }
            top += up + down + gap;
        }
    };
    if widest > room + 1.0 {
        egui::ScrollArea::horizontal().id_salt(ui.next_auto_id()).show(ui, |ui| show(ui));
    } else {
        show(ui);
    }
}

/// Finds each run of shapes with one role, notes if the pointer is on it, and glows if it is lit.
fn light_terms(
    ui: &Ui,
    formula: &Formula,
    corner: Pos2,
    em: f32,
    pointer: Option<Pos2>,
    lighting: &mut Lighting,
) {
    for run in formula.shapes.chunk_by(|a, b| a.1 == b.1) {
        let Some(role) = run[0]
            .1
            .filter(|role| role.is_object() && (pointer.is_some() || lighting.lit == Some(*role)))
        else {
            continue;
        };
        let bounds = run.iter().filter_map(|(shape, _)| match *shape {
            Shape::Glyph { at: [x, y], scale, font, character } => {
                let metrics = ratex_font::get_char_metrics(font, character.into())?;
                let [width, up, down] =
                    [metrics.width, metrics.height.max(0.65), metrics.depth.max(0.1)]
                        .map(|size| size as f32 * scale);
                Some(Rect::from_min_max(
                    corner + vec2(x, y - up) * em,
                    corner + vec2(x + width, y + down) * em,
                ))
            }
            _ => None,
        });
        let bounds = bounds.fold(Rect::NOTHING, Rect::union).expand(2.0);
        if pointer.is_some_and(|pointer| bounds.contains(pointer)) {
            *lighting.hovered = Some(role);
        }
        if lighting.lit == Some(role) {
            ui.painter().rect_filled(bounds, 3, tint(ui, role).gamma_multiply(0.14));
        }
    }
}

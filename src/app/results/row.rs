//! One answer: its heading and its value, unfolding into its working.

use bevy_egui::egui::{
    self, Align, Align2, Button, FontId, Layout, Pos2, RichText, Sense, TextStyle, Ui, WidgetInfo,
    WidgetType, collapsing_header::CollapsingState, vec2,
};

use super::Working;
use crate::{
    app::widgets::{self, formula, readable, with_minus_signs},
    notation::print,
    questions::Asked,
    style::{palette::Role, typeset::typeset},
    value::{Printed, Value},
    working::{self, Derivation},
};

/// The decimal places of numbers that stand in columns.
const PLACES: u32 = 3;
const COLUMN: f32 = 62.0;
/// The widths of the fold arrow, the symbol and the copy button.
const ARROW_WIDTH: f32 = 15.0;
const SYMBOL_WIDTH: f32 = 23.0;
const COPY_WIDTH: f32 = 26.0;
const HEADING_HEIGHT: f32 = 16.0;

/// Gives whether the row is open, and whether it was clicked just now.
pub fn show(ui: &mut Ui, working: &mut Working, asked: &Asked, starts_open: bool) -> (bool, bool) {
    let (id, role) = (egui::Id::new(("answer", asked.question)), asked.question.role());
    let mut state = CollapsingState::load_with_default_open(ui.ctx(), id, starts_open);
    let (heading, printed) = (asked.heading(), asked.printed());
    let width = (ui.available_width() - COPY_WIDTH).max(1.0);
    let face = Face::of(ui, asked, &printed, width - ARROW_WIDTH);
    ui.add_space(2.0);
    let header = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (rect, response) = ui
            .allocate_exact_size(vec2(width, HEADING_HEIGHT + face.height() + 2.0), Sense::click());
        let spoken = || format!("{heading}: {}", printed.text());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::CollapsingHeader, true, state.is_open(), spoken())
        });
        if response.clicked() {
            state.toggle(ui);
        }
        let is_pointed_at = response.hovered() || response.has_focus();
        if is_pointed_at {
            working.highlight.term = Some(role).filter(|role| role.is_object());
        }
        if is_pointed_at || working.highlight.lit == Some(role) {
            ui.painter().rect_filled(
                rect.expand2(vec2(3.0, 1.0)),
                4,
                widgets::tint(ui, role).gamma_multiply(0.07),
            );
        }
        let (painter, corner) = (
            ui.painter().with_clip_rect(rect.intersect(ui.clip_rect())),
            rect.left_top() + vec2(ARROW_WIDTH, 0.0),
        );
        paint_arrow(ui, rect.left_top() + vec2(0.0, 8.0), state.is_open());
        // Where a symbol carries the colour, the heading is quiet.
        let is_quiet = face.symbol.is_some() || matches!(role, Role::Ink | Role::Hit);
        let colour = widgets::tint(ui, if is_quiet { Role::Muted } else { role });
        painter.text(
            corner,
            Align2::LEFT_TOP,
            format!("{heading}{}", face.exactly),
            TextStyle::Small.resolve(ui.style()),
            colour,
        );
        face.paint(ui, &painter, corner + vec2(0.0, HEADING_HEIGHT), role);
        if state.is_open() {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                copy_icon(ui, &heading, |ui| {
                    copy_value(ui, asked);
                    copy_steps(ui, "the steps", working.has_columns(), || {
                        Vec::from_iter(asked.working())
                    });
                })
            });
        }
        response.clicked()
    });
    state.show_body_unindented(ui, |ui| {
        let margin = egui::Margin { left: ARROW_WIDTH as i8, right: 0, top: 0, bottom: 3 };
        egui::Frame::new().inner_margin(margin).show(ui, |ui| {
            match (asked.working(), asked.value.reason()) {
                (Some(derivation), _) => {
                    working.show(ui, &derivation, usize::MAX);
                }
                (None, reason) => {
                    drop(widgets::aside(ui, reason.unwrap_or("There is nothing to work out.")))
                }
            }
            if printed.exact.is_none() || face.lacks_exact {
                long_exact_form(ui, asked);
            }
        });
    });
    (state.is_open(), header.inner)
}

/// How a row sets its value.
struct Face {
    /// LaTeX for a game's letter.
    symbol: Option<String>,
    body: Body,
    /// The exact form of numbers in columns, which follows the heading.
    exactly: String,
    lacks_exact: bool,
}

enum Body {
    Text(std::sync::Arc<egui::Galley>),
    /// Decimals that are being dragged keep their columns: a sign, and each number with what ends it.
    Columns(&'static str, Vec<(String, &'static str)>),
}

impl Face {
    fn of(ui: &Ui, asked: &Asked, printed: &Printed, width: f32) -> Self {
        let symbol = Some(asked.question.tex(&asked.letters)).filter(|tex| !tex.is_empty());
        let layout = |text: String, font, width| {
            ui.painter().layout(text, font, widgets::tint(ui, Role::Ink), width)
        };
        if let Some(body) = columns(asked, width).filter(|_| symbol.is_some()) {
            let exact = printed.exact.as_ref().filter(|_| matches!(body, Body::Columns("≈", _)));
            let exactly =
                exact.map_or(String::new(), |exact| format!(", exactly {}", readable(exact)));
            // One that does not fit beside the heading is folded away, never cut short.
            let caption = layout(
                asked.heading() + &exactly,
                TextStyle::Small.resolve(ui.style()),
                f32::INFINITY,
            );
            let fits = caption.size().x <= width;
            return Self {
                symbol,
                body,
                lacks_exact: !fits,
                exactly: if fits { exactly } else { String::new() },
            };
        }
        let (text, indent) = match (&symbol, asked.value.reason()) {
            (None, _) => (printed.text(), 0.0),
            (_, Some(_)) => ("does not exist".into(), SYMBOL_WIDTH),
            _ => (printed.stated(), SYMBOL_WIDTH),
        };
        let text = asked.letters.hand.respell(&text);
        let body = Body::Text(layout(breakable(&text), FontId::proportional(15.0), width - indent));
        Self { symbol, body, exactly: String::new(), lacks_exact: false }
    }

    fn height(&self) -> f32 {
        if let Body::Text(galley) = &self.body { galley.size().y } else { 19.0 }
    }

    fn paint(&self, ui: &Ui, painter: &egui::Painter, mut corner: Pos2, role: Role) {
        if let Some(symbol) = self.symbol.as_deref().map(typeset) {
            formula::paint(
                painter,
                &symbol,
                corner + vec2(0.0, 14.5 - symbol.ascent * 17.5),
                17.5,
                |_| widgets::tint(ui, role),
            );
            corner.x += SYMBOL_WIDTH;
        }
        let ink = widgets::tint(ui, Role::Ink);
        let put = |x: f32, align, text: &str| {
            painter.text(corner + vec2(x, 0.0), align, text, FontId::proportional(15.0), ink)
        };
        match &self.body {
            Body::Text(galley) => painter.galley(corner, galley.clone(), ink),
            Body::Columns(sign, numbers) => {
                put(0.0, Align2::LEFT_TOP, sign);
                put(14.0, Align2::LEFT_TOP, if numbers.len() == 3 { "(" } else { "" });
                for (index, (number, ending)) in numbers.iter().enumerate() {
                    let x = 10.0 + COLUMN * (index + 1) as f32;
                    put(x, Align2::RIGHT_TOP, number);
                    put(x, Align2::LEFT_TOP, ending);
                }
            }
        }
    }
}

fn columns(asked: &Asked, width: f32) -> Option<Body> {
    let endings: &[&str] = match asked.value {
        _ if !asked.notation.has_decimals => return None,
        Value::Point(_) | Value::Vector(_) => &[",", ",", ")"],
        Value::Angle(_) => &["°"],
        Value::Number(_) => &[""],
        _ => return None,
    };
    let numbers = asked.value.numbers();
    let is_exact = !asked.notation.is_rounded
        && numbers.iter().all(|number| print::terminating(number, PLACES).is_some());
    let texts: Vec<_> =
        numbers.iter().map(|number| with_minus_signs(&print::rounded(number, PLACES))).collect();
    let fits = texts.iter().all(|text| text.chars().count() <= 7)
        && SYMBOL_WIDTH + 16.0 + COLUMN * texts.len() as f32 <= width;
    fits.then(|| {
        Body::Columns(
            if is_exact { "=" } else { "≈" },
            texts.into_iter().zip(endings.iter().copied()).collect(),
        )
    })
}

/// A printed value, which may wrap before its decimal.
pub(super) fn breakable(text: &str) -> String {
    readable(text).replace("\u{a0}≈\u{a0}", "  ≈\u{a0}")
}

/// An exact form that is too long to stand beside its decimal.
pub(super) fn long_exact_form(ui: &mut Ui, asked: &Asked) {
    let has_one = match &asked.value {
        Value::Number(number) => number.exact().is_some(),
        Value::Angle(_) => false,
        value => value.reason().is_none(),
    };
    if has_one && !asked.notation.is_rounded {
        let header = egui::CollapsingHeader::new(RichText::new("Exact form (long)").small());
        header.id_salt(asked.question).show_unindented(ui, |ui| {
            widgets::aside(ui, asked.value.exact_text(asked.notation).unwrap_or_default())
        });
    }
}

fn paint_arrow(ui: &Ui, at: Pos2, open: bool) {
    let corners = if open {
        [[0.0, -2.0], [8.0, -2.0], [4.0, 3.5]]
    } else {
        [[2.0, -3.5], [7.5, 0.5], [2.0, 4.5]]
    };
    let corners = corners.map(|corner| at + corner.into()).into();
    ui.painter().add(egui::Shape::convex_polygon(
        corners,
        widgets::tint(ui, Role::Muted),
        egui::Stroke::NONE,
    ));
}

/// A small button that opens a menu of things to copy.
pub(super) fn copy_icon(ui: &mut Ui, name: &str, items: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().button_padding.x = 3.0;
    let button = Button::new(RichText::new("🗐").color(widgets::tint(ui, Role::Muted)))
        .frame_when_inactive(false);
    let (response, _) = egui::containers::menu::MenuButton::from_button(button).ui(ui, items);
    widgets::named(response, &format!("Copy {}", name.to_lowercase())).on_hover_text("Copy");
}

pub(super) fn copy_value(ui: &mut Ui, Asked { value, notation, .. }: &Asked) {
    if let Some(exact) = value.exact_text(*notation).filter(|_| value.reason().is_none()) {
        widgets::copy_button(ui, "Copy the exact form", || exact);
    }
    if !value.numbers().is_empty() {
        widgets::copy_button(ui, "Copy the decimal", || {
            value.text_with(|number| print::significant(number, 15))
        });
    }
}

pub(super) fn copy_steps(
    ui: &mut Ui,
    what: &str,
    has_columns: bool,
    steps: impl Fn() -> Vec<Derivation>,
) {
    widgets::copy_button(ui, &format!("Copy {what} as text"), || working::as_text(&steps()));
    widgets::copy_button(ui, &format!("Copy {what} as LaTeX"), || {
        let steps = steps().into_iter().map(|own| own.with_columns(has_columns));
        working::as_latex("", &Vec::from_iter(steps))
    });
}

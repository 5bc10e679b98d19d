//! One result: its decimal and its exact form, unfolding into its derivation.

use bevy_egui::egui::{
    self, Align, Align2, Button, Layout, RichText, Sense, TextStyle, Ui, WidgetInfo, WidgetType,
    collapsing_header, vec2,
};

use super::Working;
use crate::{
    app::widgets::{self, formula, readable, with_minus_signs},
    notation::print,
    scene::Subject,
    solution::{Quantity, Solution, Value},
    style::palette::Role,
    working::{self, derive},
};

const PLACES: u32 = 3;
/// The longest exact form that is set before its decimal.
const LONGEST_LEADING: usize = 30;
/// The widths of the fold arrow on the left and the copy button on the right.
pub(super) const ARROW_WIDTH: f32 = 15.0;
pub(super) const COPY_WIDTH: f32 = 26.0;

pub fn show(
    ui: &mut Ui,
    working: &mut Working,
    subject: &Subject,
    solution: &Solution,
    quantity: Quantity,
) {
    let (value, rounded) = (solution.value(quantity), quantity.is_rounded(subject));
    // Where the decimal is the whole story, there is no second form to give.
    let decimals = subject.has_decimals();
    let has_exact_form = value.as_ref().filter(|value| {
        !rounded
            && quantity != Quantity::Angle
            && !value.ends_within(if decimals { PLACES } else { 0 })
    });
    // One that does not fit beside the name is folded away, never cut short.
    let fits = |caption: &String| {
        let galley = ui.painter().layout_no_wrap(
            caption.clone(),
            TextStyle::Small.resolve(ui.style()),
            egui::Color32::PLACEHOLDER,
        );
        galley.size().x <= ui.available_width() - ARROW_WIDTH - COPY_WIDTH
    };
    let exact = has_exact_form
        .filter(|value| value.is_small())
        .and_then(|value| value.exact_text(decimals));
    // Decimals that are being dragged keep their columns. Otherwise the exact form comes first.
    let leading =
        exact.as_deref().filter(|exact| !decimals && exact.len() <= LONGEST_LEADING).map(readable);
    let exact = match (&leading, &value) {
        (Some(_), Some(value)) => {
            Some(format!("{}, ≈ {}", quantity.name(), with_minus_signs(&decimal_text(value))))
        }
        _ => exact
            .map(|exact| format!("{}, exactly {}", quantity.name(), readable(&exact)))
            .filter(fits),
    };
    let id = egui::Id::new(("result", quantity));
    let mut state = collapsing_header::CollapsingState::load_with_default_open(
        ui.ctx(),
        id,
        matches!(quantity, Quantity::Distance | Quantity::Reflected),
    );

    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (rect, response) = ui.allocate_exact_size(
            vec2((ui.available_width() - COPY_WIDTH).max(1.0), 36.0),
            Sense::click(),
        );
        let spoken = || {
            format!("{} {}", quantity.name(), value.as_ref().map_or("none".into(), decimal_text))
        };
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::CollapsingHeader, true, state.is_open(), spoken())
        });
        if response.clicked() {
            state.toggle(ui);
        }
        if response.hovered() {
            working.highlight.term = Some(quantity.role());
        }
        if working.highlight.lit == Some(quantity.role()) {
            ui.painter().rect_filled(
                rect.expand2(vec2(3.0, 0.0)),
                4,
                widgets::tint(ui, quantity.role()).gamma_multiply(0.07),
            );
        }
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                4,
                ui.visuals().widgets.active.bg_stroke,
                egui::StrokeKind::Inside,
            );
        }
        let caption = exact.as_deref().unwrap_or(quantity.name());
        let is_exact = !rounded && solution.is_whole_at(quantity, PLACES);
        paint_row(
            ui,
            rect,
            (&quantity.tex(&subject.letters), quantity.role()),
            (value.as_ref(), leading.as_deref()),
            is_exact,
            caption,
            state.is_open(),
        );
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            copy_menu(ui, subject, solution, quantity)
        });
    });
    state.show_body_unindented(ui, |ui| {
        egui::Frame::new()
            .inner_margin(egui::Margin { left: 15, right: 0, top: 0, bottom: 3 })
            .show(ui, |ui| {
                working.derivation(ui, quantity);
                if let Some(value) = has_exact_form.filter(|_| exact.is_none()) {
                    egui::CollapsingHeader::new(RichText::new("Exact form (long)").small())
                        .id_salt(id)
                        .show_unindented(ui, |ui| {
                            widgets::aside(ui, value.exact_text(decimals).unwrap_or_default());
                        });
                }
            });
    });
}

fn decimal_text(value: &Value) -> String {
    value.text_with(|number| print::rounded(number, PLACES))
}

pub(super) fn paint_arrow(ui: &Ui, at: egui::Pos2, open: bool) {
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
    widgets::named(response, &format!("Copy {name}")).on_hover_text("Copy");
}

/// The symbol and the decimals, in columns that hold still during a drag; below, the name.
fn paint_row(
    ui: &Ui,
    rect: egui::Rect,
    (tex, role): (&str, Role),
    (value, leading): (Option<&Value>, Option<&str>),
    is_exact: bool,
    caption: &str,
    open: bool,
) {
    const COLUMN: f32 = 62.0;
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    let [ink, muted] = [Role::Ink, Role::Muted].map(|role| widgets::tint(ui, role));
    let at = |x: f32| rect.left_top() + vec2(x, 10.0);
    paint_arrow(ui, at(0.0), open);
    let symbol = crate::style::typeset::typeset(tex);
    formula::paint(
        &painter,
        &symbol,
        at(ARROW_WIDTH) + vec2(0.0, 5.0 - symbol.ascent * 17.5),
        17.5,
        |_| widgets::tint(ui, role),
    );
    painter.text(
        at(ARROW_WIDTH) + vec2(0.0, 17.0),
        Align2::LEFT_CENTER,
        caption,
        TextStyle::Small.resolve(ui.style()),
        muted,
    );

    let font = egui::FontId::proportional(14.0);
    let put = |x: f32, align, text: &str| painter.text(at(x), align, text, font.clone(), ink);
    let Some(value) = value else {
        put(38.0, Align2::LEFT_CENTER, "does not exist");
        return;
    };
    if let Some(exact) = leading {
        put(38.0, Align2::LEFT_CENTER, &format!("=  {exact}"));
        return;
    }
    put(38.0, Align2::LEFT_CENTER, if is_exact { "=" } else { "≈" });
    let numbers: Vec<_> = value
        .rationals()
        .iter()
        .map(|number| with_minus_signs(&print::rounded(number, PLACES)))
        .collect();
    if numbers.iter().any(|number| number.chars().count() > 7) {
        let galley = |size: f32| {
            painter.layout_no_wrap(
                with_minus_signs(&decimal_text(value)),
                egui::FontId::proportional(size),
                ink,
            )
        };
        let fitted =
            galley((14.0 * (rect.width() - 54.0) / galley(14.0).size().x).floor().clamp(8.0, 14.0));
        painter.galley(at(52.0) - vec2(0.0, fitted.size().y / 2.0), fitted, ink);
        return;
    }
    let endings: &[&str] = match value {
        Value::Vector(_) => &[",", ",", ")"],
        Value::Degrees(_) => &["°"],
        _ => &[""],
    };
    put(52.0, Align2::LEFT_CENTER, if numbers.len() == 3 { "(" } else { "" });
    for (index, (number, ending)) in numbers.iter().zip(endings).enumerate() {
        let x = 46.0 + COLUMN * (index + 1) as f32;
        put(x, Align2::RIGHT_CENTER, number);
        put(x, Align2::LEFT_CENTER, ending);
    }
}

fn copy_menu(ui: &mut Ui, subject: &Subject, solution: &Solution, quantity: Quantity) {
    copy_icon(ui, quantity.name(), |ui| {
        let steps = || Vec::from_iter(derive(quantity, subject, solution));
        if let Some(value) = solution.value(quantity) {
            widgets::copy_button(ui, "Copy the decimal", || {
                value.text_with(|number| print::significant(number, 15))
            });
            if let Some(exact) =
                value.exact_text(subject.has_decimals()).filter(|_| !quantity.is_rounded(subject))
            {
                widgets::copy_button(ui, "Copy the exact form", || exact);
            }
        }
        widgets::copy_button(ui, "Copy the steps as text", || working::as_text(&steps()));
        widgets::copy_button(ui, "Copy the steps as LaTeX", || working::as_latex("", &steps()));
    });
}

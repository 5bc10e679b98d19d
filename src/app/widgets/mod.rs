//! The pieces that panels are built from.

pub mod field;
mod focus;
pub mod formula;
pub mod style;

use bevy_egui::egui::{self, Color32, Response, RichText, Ui};

use crate::style::palette::{Role, Theme};
pub use crate::style::prose::{prose, readable, with_minus_signs, with_quotes, with_roots};
pub use focus::{
    ExpectTyping, Focus, LeaveField, Owner, drawn, entered, field_margin, one_line, select,
    text_field,
};

/// Nothing is laid out in a window or a view with a shorter side than this.
pub const SMALLEST_SIDE: f32 = 160.0;

pub fn colour(theme: Theme, role: Role) -> Color32 {
    let [r, g, b] = theme.colour(role);
    Color32::from_rgb(r, g, b)
}

/// A role's colour in the theme that `ui` is drawn in.
pub fn tint(ui: &Ui, role: Role) -> Color32 {
    colour(if ui.visuals().dark_mode { Theme::Dark } else { Theme::Light }, role)
}

/// Gives a widget the name that a screen reader says.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).family(style::semibold())
}

pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).heading())
}

/// Small, quiet text.
pub fn aside(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(with_quotes(&text.into())).small().color(tint(ui, Role::Muted)))
}

/// A message in a tinted box, with a sign in front so that colour is not the only cue.
pub fn callout(ui: &mut Ui, role: Role, text: &str) {
    let sign = match role {
        Role::Wrong => "⚠ ",
        Role::Ray => "✔ ",
        _ => "",
    };
    let frame = egui::Frame::new()
        .fill(tint(ui, role).gamma_multiply(0.1))
        .corner_radius(5)
        .inner_margin(egui::Margin::symmetric(8, 5));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(format!("{sign}{}", with_quotes(text))).wrap());
    });
}

/// A faulty line of code above the right one.
pub fn wrong_and_right(ui: &mut Ui, code: [&str; 2]) {
    let size = 0.82 * egui::TextStyle::Body.resolve(ui.style()).size;
    for ((sign, role), line) in [("✘", Role::Wrong), ("✔", Role::Ray)].into_iter().zip(code) {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new(sign).size(size).color(tint(ui, role)));
            ui.add(egui::Label::new(RichText::new(line).monospace().size(size)).wrap());
        });
    }
}

/// The button that moves things on.
pub fn primary_button(ui: &Ui, text: &str) -> egui::Button<'static> {
    egui::Button::new(strong(text).color(tint(ui, Role::Background))).fill(tint(ui, Role::Plane))
}

/// A button that takes little room, except where fingers must hit it.
pub fn small_button(ui: &Ui, text: impl Into<String>) -> egui::Button<'static> {
    let button = egui::Button::new(text.into());
    if style::is_for_fingers(ui.style()) { button } else { button.small() }
}

pub fn copy_button(ui: &mut Ui, label: &str, text: impl FnOnce() -> String) {
    if ui.button(label).clicked() {
        ui.ctx().copy_text(text());
    }
}

/// A slider with an accessible name, which keeps the arrow keys while it has the focus.
pub fn slider(ui: &mut Ui, focus: &mut Focus, name: &str, slider: egui::Slider) -> bool {
    let response = named(
        ui.add(slider.show_value(false).trailing_fill(true).clamping(egui::SliderClamping::Edits)),
        name,
    );
    focus.on_slider |= response.has_focus();
    if !style::is_for_fingers(ui.style()) {
        return response.changed();
    }
    // A finger that lands on a slider may mean to scroll, so it counts once it taps or goes sideways.
    let pointer = ui.input(|input| input.pointer.clone());
    let way = pointer.press_origin().zip(pointer.latest_pos()).map(|(from, to)| (to - from).abs());
    let is_sideways = way.is_some_and(|way| way.x > way.y.max(6.0));
    if response.dragged() && !is_sideways {
        ui.scroll_with_delta_animation(pointer.delta(), egui::style::ScrollAnimation::none());
    }
    let is_touched = pointer.any_down() || pointer.any_released();
    response.changed() && (is_sideways || pointer.any_click() || !is_touched)
}

/// A part of a panel that starts closed. Gives whether it is open.
pub fn section(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) -> bool {
    egui::CollapsingHeader::new(strong(title)).show_unindented(ui, body).body_returned.is_some()
}

/// The room for a column's scroll bar.
const GUTTER: f32 = 11.0;

/// A scrolling column whose width does not depend on what is in it.
pub fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let rect = ui.available_rect_before_wrap();
    ui.advance_cursor_after_rect(rect);
    column(ui, rect, egui::ScrollArea::vertical().id_salt(name).auto_shrink(false), |ui| {
        contents(ui);
        ui.add_space(8.0);
    });
}

/// The same, but only as tall as what is in it. It leaves some room for a column under it.
pub fn pinned(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink([false, true]);
    let used = column(ui, room.with_max_y(room.bottom() - 60.0), area, contents);
    // Rows slide away under this line.
    let line = ui.visuals().widgets.noninteractive.bg_stroke;
    ui.painter().hline(room.left()..=room.right() - GUTTER, used.bottom().round() + 6.5, line);
    ui.add_space(used.height() + 7.0);
}

fn column(
    ui: &mut Ui,
    rect: egui::Rect,
    area: egui::ScrollArea,
    contents: impl FnOnce(&mut Ui),
) -> egui::Rect {
    let mut column = ui.new_child(egui::UiBuilder::new().max_rect(rect).style(ui.style().clone()));
    column.shrink_clip_rect(rect.expand2(egui::vec2(4.0, 0.0)));
    area.min_scrolled_height(0.0).show(&mut column, |ui| {
        ui.set_width((rect.width() - GUTTER).max(10.0));
        ui.add_space(8.0);
        contents(ui);
        focus::reveal(ui, rect.height());
    });
    column.min_rect()
}

/// Whether the next row of a long list is worth laying out. Some beyond the edges are, so that Tab
/// can reach them and scroll on. A screen reader gets every row.
pub fn is_near_sight(ui: &Ui) -> bool {
    ui.clip_rect().y_range().expand(150.0).contains(ui.cursor().top())
        || ui.ctx().viewport(|viewport| viewport.this_pass.accesskit_state.is_some())
}

/// A menu that scrolls where the screen is too short for it.
pub fn long_menu(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let room = (ui.ctx().content_rect().height() - 70.0).max(40.0);
    ui.menu_button(title, |ui| {
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, contents)
    });
}

pub fn has_width(ui: &Ui, width: f32) -> bool {
    ui.ctx().content_rect().width() >= width
}

/// A dialog's columns, one under another if the window is narrower than this.
pub fn side_by_side(ui: &mut Ui, width: f32, columns: impl FnOnce(&mut Ui)) {
    if has_width(ui, width) {
        ui.horizontal_top(columns)
    } else {
        ui.vertical(columns)
    };
}

/// The item after `current`, or before it, going round.
pub fn cycle<T: Copy + PartialEq>(items: &[T], current: Option<T>, backwards: bool) -> Option<T> {
    let index = match (items.iter().position(|item| Some(*item) == current), backwards) {
        (Some(index), false) => (index + 1) % items.len(),
        (None, false) => 0,
        (Some(0) | None, true) => items.len().checked_sub(1)?,
        (Some(index), true) => index - 1,
    };
    items.get(index).copied()
}

/// Starts and ends gently.
pub fn ease(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}

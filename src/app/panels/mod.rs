//! The panels round the 3D view: inputs on the left, mathematics on the right.
//!
//! A panel is a function of a `Ui`, the [`Lab`], the scene and its answers.

mod answers;
mod check;
mod controls;
pub mod dialogs;
mod engines;
mod export;
mod help;
mod inputs;
mod lessons;
mod menus;
mod mistakes;
mod pole_plot;
mod practice;
mod precision;
mod presentation;
mod result_row;
mod status;

use bevy_egui::egui::{self, Frame, Id, Margin, Panel, ScrollArea, Ui};
use glam::DVec2;

use super::{
    lab::{Activity, Lab, Tab},
    widgets::{self, formula::Lighting},
};
use crate::{
    figure::Page,
    scene::Scene,
    solution::{Outcome, Quantity, Solution, describe},
    style::palette::Role,
    teach::derivation::derive,
};

/// Nothing is laid out in a window or a view with a shorter side than this.
const SMALLEST_SIDE: f32 = 160.0;

/// What every panel works with.
struct Desk<'a> {
    lab: &'a mut Lab,
    scene: &'a mut Scene,
    outcome: &'a Outcome,
    /// The role that was lit when the frame began.
    lit: Option<Role>,
}

pub fn show(ui: &mut Ui, lab: &mut Lab, scene: &mut Scene, outcome: &Outcome) {
    let lit = lab.lit_role();
    (lab.hovered_term, lab.focus.on_slider) = (None, false);
    let desk = &mut Desk { lab, scene, outcome, lit };
    let (size, presenting) = (ui.max_rect().size(), desk.lab.presenting);

    if presenting {
        presentation::show(ui, desk);
    } else if desk.lab.viewer.panels && size.min_elem() >= SMALLEST_SIDE {
        workspace(ui, desk, size.x);
    }
    let view = ui.available_rect_before_wrap();
    let scale = if presenting { presentation::scale(size) } else { 1.0 };
    let vector = |vector: egui::Vec2| DVec2::new(vector.x.into(), vector.y.into());
    desk.lab.viewer.page = Page::new(vector(view.min.to_vec2()), vector(view.size()), scale.into());
    status::over_view(ui, desk, view);
    if size.min_elem() >= SMALLEST_SIDE {
        dialogs::show(ui.ctx(), desk);
    }

    let lab = &mut *desk.lab;
    lab.focus.was_typing = ui.ctx().text_edit_focused();
    lab.focus.on_widget = ui.memory(|memory| memory.focused().is_some());
    if lab.lit_role() != lit {
        ui.ctx().request_repaint();
    }
}

fn workspace(ui: &mut Ui, desk: &mut Desk, width: f32) {
    let bar = Frame::new().inner_margin(Margin::symmetric(8, 4));
    Panel::top("menus").frame(bar).show(ui, |ui| menus::show(ui, desk));
    Panel::bottom("status").frame(bar).show(ui, |ui| status::show(ui, desk));
    // Widths are remembered apart for narrow windows, so that squeezing one leaves no trace.
    let is_narrow = width < 1100.0;
    let side = |panel: Panel, usual: f32, share: f32| {
        let widest = (share * width).max(20.0);
        panel
            .default_size(usual.min(widest))
            .size_range((0.8 * usual).min(widest)..=widest)
            .frame(Frame::new().inner_margin(Margin { left: 12, right: 2, top: 0, bottom: 0 }))
    };
    side(Panel::left(Id::new(("inputs", is_narrow))), 252.0, if is_narrow { 0.23 } else { 0.3 })
        .show(ui, |ui| scrolled(ui, "inputs", |ui| inputs::show(ui, desk)));
    side(
        Panel::right(Id::new(("mathematics", is_narrow))),
        372.0,
        if is_narrow { 0.34 } else { 0.42 },
    )
    .show(ui, |ui| mathematics(ui, desk));
}

/// A scrolling column whose width does not depend on what is in it.
fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let rect = ui.available_rect_before_wrap();
    ui.advance_cursor_after_rect(rect);
    let mut column = ui.new_child(egui::UiBuilder::new().max_rect(rect).style(ui.style().clone()));
    column.shrink_clip_rect(rect.expand2(egui::vec2(4.0, 0.0)));
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(
        &mut column,
        |ui| {
            ui.set_width((rect.width() - 11.0).max(10.0));
            ui.add_space(8.0);
            contents(ui);
            ui.add_space(8.0);
            let arrived = ui
                .memory(|memory| memory.focused())
                .and_then(|id| ui.ctx().read_response(id))
                .filter(|response| response.gained_focus());
            if let Some(response) =
                arrived.filter(|response| ui.min_rect().contains(response.rect.center()))
            {
                ui.scroll_to_rect(response.rect, None);
            }
        },
    );
}

fn mathematics(ui: &mut Ui, desk: &mut Desk) {
    match desk.lab.activity {
        Activity::Lesson(_) => return scrolled(ui, "lesson", |ui| lessons::step(ui, desk)),
        Activity::Practice(_) => return scrolled(ui, "problem", |ui| practice::problem(ui, desk)),
        Activity::Exploring => {}
    }
    ui.add_space(8.0);
    let tabs = [
        (Tab::Answers, "Answers"),
        (Tab::Lessons, "Lessons"),
        (Tab::Practice, "Practice"),
        (Tab::Lab, "Edge cases"),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (tab, name) in tabs {
            ui.selectable_value(&mut desk.lab.tools.tab, tab, name);
        }
    });
    match desk.lab.tools.tab {
        Tab::Answers => scrolled(ui, "answers", |ui| answers::show(ui, desk)),
        Tab::Lessons => scrolled(ui, "lessons", |ui| lessons::menu(ui, desk)),
        Tab::Practice => scrolled(ui, "practice", |ui| {
            practice::menu(ui, desk);
            ui.separator();
            widgets::heading(ui, "Check an answer for this scene");
            check::any_quantity(ui, desk);
        }),
        Tab::Lab => scrolled(ui, "lab", |ui| edge_cases(ui, desk)),
    }
}

fn edge_cases(ui: &mut Ui, desk: &mut Desk) {
    widgets::heading(ui, "Get there exactly");
    controls::actions(ui, desk);
    ui.checkbox(&mut desk.lab.settings.magnet, "Snap to these cases while dragging");
    ui.separator();
    widgets::section(ui, "Gallery", |ui| menus::gallery(ui, desk));
    let Some(solution) = desk.solution(ui) else { return };
    desk.lab.tools.lens_open =
        widgets::section(ui, "Precision lens", |ui| precision::show(ui, desk));
    widgets::section(ui, "Common mistakes", |ui| mistakes::show(ui, desk, solution));
    widgets::section(ui, "Take it to an engine", |ui| engines::show(ui, solution));
}

impl<'a> Desk<'a> {
    /// The answers, if they exist and may be shown. Otherwise it says why not, in place.
    fn solution(&mut self, ui: &mut Ui) -> Option<&'a Solution> {
        match self.outcome {
            Err(error) => widgets::callout(ui, Role::Wrong, &describe::no_plane(*error)),
            Ok(solution) if self.lab.viewer.answers => return Some(solution),
            Ok(_) => {
                ui.label("The answers are hidden.");
                self.lab.viewer.answers = ui.button("Show answers").clicked();
            }
        }
        None
    }

    /// Shows up to `links` links of a derivation, and gives how many it has.
    fn derivation(&mut self, ui: &mut Ui, quantity: Quantity, mut links: usize) -> usize {
        let Some(derivation) =
            self.outcome.as_ref().ok().and_then(|solution| derive(quantity, self.scene, solution))
        else {
            return 0;
        };
        let lighting = &mut Lighting { lit: self.lit, hovered: &mut self.lab.hovered_term };
        let is_whole = links >= derivation.link_count();
        // A slide has room for two lines. Of a longer derivation, it shows only the result's own.
        let skipped = if self.lab.presenting && derivation.lines.len() > 2 {
            derivation.lines.len() - 1
        } else {
            0
        };
        for line in &derivation.lines[skipped..] {
            if links > 0 {
                widgets::formula::line(ui, line, links, lighting);
            }
            links = links.saturating_sub(line.links.len());
        }
        if let Some(remark) = derivation.remark.filter(|_| is_whole) {
            widgets::aside(ui, remark);
        }
        derivation.link_count()
    }
}

//! The hint line, and the messages that float over the 3D view.

use bevy_egui::egui::{
    self, Align, Align2, Layout, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType,
    accesskit::Live, vec2,
};

use super::{Desk, SMALLEST_SIDE};
use crate::{
    app::{lab::Lab, widgets},
    figure::Handle,
    notation::print,
    solution::{describe, notes::cautions},
    style::palette::Role,
};

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let spacing =
                crate::math::Rational::power_of_ten(desk.lab.viewer.projector().grid_exponent());
            widgets::aside(ui, format!("Grid: {}", print::significant(&spacing, 1)));
            let hint = egui::Label::new(
                RichText::new(hint(desk.lab)).small().color(widgets::tint(ui, Role::Muted)),
            )
            .truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(hint));
        });
    });
}

fn hint(lab: &Lab) -> String {
    let pointer = &lab.pointer;
    let along =
        pointer.lock().map_or(String::new(), |axis| format!(" along {}", ["x", "y", "z"][axis]));
    match (pointer.handle(), pointer.selected) {
        (Some(handle), _) if pointer.is_dragging() => {
            let cue = pointer.cue().map_or(String::new(), |cue| format!(": exactly {cue}"));
            format!("Moving {}{along}{cue}   ·   X, Y or Z locks an axis   ·   Ctrl snaps to the grid   ·   Shift is finer   ·   Esc cancels", handle.name())
        }
        (_, Some(handle)) => selection_hint(handle),
        (Some(Handle::Surface), _) => "Drag to slide the plane along n   ·   Right-drag to orbit".into(),
        (Some(handle), _) => format!("Drag to move {}{along}", handle.name()),
        (None, None) => "Drag a ringed point to move it   ·   Drag empty space to orbit   ·   Scroll to zoom   ·   F1 shows all controls".into(),
    }
}

fn selection_hint(handle: Handle) -> String {
    format!(
        "Arrows, Page Up and Page Down move {}   ·   Shift is finer   ·   H picks the next   ·   Esc lets go",
        handle.name()
    )
}

/// Notes, notices and the offer of recovered work, and the sentence that a screen reader says.
pub fn over_view(ui: &mut Ui, desk: &mut Desk, view: Rect) {
    let lab = &mut *desk.lab;
    let mut sentence = match desk.outcome {
        Ok(_) if !lab.viewer.answers => "The answers are hidden.".into(),
        outcome => describe::scene(outcome, lab.viewer.show),
    };
    if let Some(handle) = lab.pointer.selected {
        sentence = format!("Selected: {}. {sentence}", handle.name());
    }
    let picture = ui.interact(view, "3D view".into(), Sense::hover());
    picture.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &sentence));
    ui.ctx().accesskit_node_builder(picture.id, |node| node.set_live(Live::Polite));
    if view.size().min_elem() < SMALLEST_SIDE {
        return;
    }

    // Notes come and go during a drag. Here they move nothing that the eye is following.
    let solution = desk
        .outcome
        .as_ref()
        .ok()
        .filter(|_| lab.viewer.answers && lab.viewer.panels && !lab.presenting);
    let notes = solution.into_iter().flat_map(|solution| cautions(desk.scene, solution));
    let mut lines: Vec<_> = notes.map(|note| note.message).collect();
    let hint_line_is_hidden = lab.presenting || !lab.viewer.panels;
    lines.extend(lab.pointer.selected.filter(|_| hint_line_is_hidden).map(selection_hint));
    if !lab.viewer.panels && !lab.presenting {
        lines.push("P shows the panels".into());
    }
    if !lines.is_empty() {
        float(ui, "notes", view, Align2::RIGHT_BOTTOM, false, |ui| {
            lines.into_iter().for_each(|line| drop(widgets::aside(ui, line)))
        });
    }

    if let Some(notice) = &lab.notice {
        let (text, role) =
            (notice.text.clone(), if notice.is_error { Role::Wrong } else { Role::Ink });
        float(ui, "notice", view, Align2::CENTER_TOP, true, |ui| {
            let label = ui.label(RichText::new(text).color(widgets::tint(ui, role)));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
            if role == Role::Wrong && ui.button("Dismiss").clicked() {
                lab.notice = None;
            }
        });
        // Good news goes away with the next thing that the user does.
        let carried_on = ui.input(|input| input.pointer.any_pressed());
        lab.notice.take_if(|notice| carried_on && !notice.is_error);
    } else if let Some(leftover) =
        lab.storage.leftovers.iter().find(|leftover| leftover.interrupted).cloned()
    {
        float(ui, "recovery", view, Align2::CENTER_TOP, true, |ui| {
            ui.label(format!("Unsaved work was found: {}.", leftover.label()));
            ui.horizontal(|ui| {
                if ui.add(widgets::primary_button(ui, "Restore")).clicked() {
                    lab.recover(desk.scene, &leftover);
                }
                if ui.button("Not now").on_hover_text("It stays under File ▸ Recover").clicked() {
                    lab.storage.stop_offering(&leftover);
                }
            });
        });
    }
}

fn float(
    ui: &Ui,
    name: &str,
    view: Rect,
    corner: Align2,
    interactive: bool,
    contents: impl FnOnce(&mut Ui),
) {
    let place = corner.pos_in_rect(&view.shrink(8.0));
    let area = egui::Area::new(egui::Id::new(name))
        .pivot(corner)
        .fixed_pos(place)
        .interactable(interactive)
        .fade_in(false);
    area.show(ui.ctx(), |ui| {
        let frame =
            egui::Frame::popup(ui.style()).shadow(egui::Shadow::NONE).inner_margin(vec2(9.0, 5.0));
        frame.show(ui, |ui| {
            ui.set_max_width((view.width() - 40.0).min(560.0));
            contents(ui);
        });
    });
}

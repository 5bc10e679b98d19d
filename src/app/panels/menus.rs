//! The menu bar.

use bevy_egui::egui::{self, Align, Button, Key, KeyboardShortcut, Layout, Modifiers, Ui};

use super::{Desk, controls, dialogs::Purpose};
use crate::{
    app::{
        lab::{Activity, Document, Travel, Wish},
        storage::ThemeChoice,
        widgets,
    },
    figure::Viewpoint,
    scene::{Show, UpAxis, gallery},
};

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.menu_button("File", |ui| file(ui, desk));
        ui.menu_button("Edit", |ui| edit(ui, desk));
        ui.menu_button("View", |ui| view(ui, desk));
        ui.menu_button("Examples", |ui| {
            for (group, examples) in &gallery::GROUPS {
                ui.menu_button(*group, |ui| example_buttons(ui, desk, examples));
            }
        });
        desk.lab.dialogs.help |= ui.button("Help").clicked();
        if ui.available_width() > 520.0 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| toolbar(ui, desk));
        }
    });
}

/// From right to left.
fn toolbar(ui: &mut Ui, desk: &mut Desk) {
    if ui.button("Present").on_hover_text("Full screen, for a projector (F5)").clicked() {
        desk.lab.toggle_presenting();
    }
    if ui.button("Reset").on_hover_text("Back to the scene as it was opened").clicked() {
        desk.lab.reset(desk.scene);
    }
    if ui.button("Frame all").on_hover_text("Bring everything into view (F)").clicked() {
        desk.lab.viewer.wish(Wish::FrameAll);
    }
    if matches!(desk.lab.activity, Activity::Exploring) {
        ui.separator();
        for (show, name) in
            [(Show::Both, "Both"), (Show::Reflection, "Reflection"), (Show::Distance, "Distance")]
        {
            ui.selectable_value(&mut desk.lab.viewer.show, show, name);
        }
    }
}

/// A menu item with its shortcut. Gives whether it was chosen.
fn item(ui: &mut Ui, label: &str, modifiers: Modifiers, key: Key) -> bool {
    let shortcut = ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key));
    widgets::named(ui.add(Button::new(label).shortcut_text(shortcut)), label).clicked()
}

fn file(ui: &mut Ui, Desk { lab, scene, .. }: &mut Desk) {
    if item(ui, "New", Modifiers::COMMAND, Key::N) {
        lab.new_scene(scene);
    }
    if item(ui, "Open…", Modifiers::COMMAND, Key::O) {
        lab.ask_for_file(scene, Purpose::Open);
    }
    ui.add_enabled_ui(!lab.settings.recent.is_empty(), |ui| {
        ui.menu_button("Open recent", |ui| {
            for path in lab.settings.recent.clone() {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                    lab.open_path(scene, &path);
                }
            }
        });
    });
    ui.add_enabled_ui(!lab.storage.leftovers.is_empty(), |ui| {
        ui.menu_button("Recover", |ui| {
            for leftover in lab.storage.leftovers.clone() {
                if ui.button(leftover.label()).clicked() {
                    lab.recover(scene, &leftover);
                }
            }
        });
    });
    ui.separator();
    if item(ui, "Save", Modifiers::COMMAND, Key::S) {
        lab.save(scene);
    }
    if item(ui, "Save as…", Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
        lab.ask_for_file(scene, Purpose::Save);
    }
    lab.dialogs.export.open |= item(ui, "Export figure…", Modifiers::COMMAND, Key::E);
    ui.separator();
    if item(ui, "Quit", Modifiers::COMMAND, Key::Q) {
        lab.request_quit(scene);
    }
}

fn edit(ui: &mut Ui, desk: &mut Desk) {
    for (label, travel, key) in [("Undo", Travel::Undo, Key::Z), ("Redo", Travel::Redo, Key::Y)] {
        if ui
            .add_enabled_ui(desk.lab.work.can_travel(travel, desk.scene), |ui| {
                item(ui, label, Modifiers::COMMAND, key)
            })
            .inner
        {
            desk.lab.travel(desk.scene, travel);
        }
    }
    if item(ui, "Reset the scene", Modifiers::COMMAND, Key::R) {
        desk.lab.reset(desk.scene);
    }
    ui.separator();
    controls::action_items(ui, desk);
    ui.separator();
    ui.checkbox(&mut desk.lab.settings.magnet, "Snap to edge cases");
}

fn view(ui: &mut Ui, Desk { lab, .. }: &mut Desk) {
    let viewer = &mut lab.viewer;
    if item(ui, "Frame everything", Modifiers::NONE, Key::F) {
        viewer.wish(Wish::FrameAll);
    }
    for (name, viewpoint) in Viewpoint::NAMES {
        if ui.button(name).clicked() {
            viewer.wish(Wish::Look(viewpoint));
        }
    }
    ui.separator();
    let mut camera = viewer.camera;
    ui.checkbox(&mut camera.orthographic, "Orthographic");
    ui.horizontal(|ui| {
        ui.radio_value(&mut camera.up, UpAxis::Y, "Y is up");
        ui.radio_value(&mut camera.up, UpAxis::Z, "Z is up");
    });
    if camera != viewer.camera {
        *viewer.steer() = camera;
        viewer.wish(Wish::FrameAll);
    }
    ui.menu_button("Show", |ui| {
        for (name, show) in Show::NAMES {
            ui.radio_value(&mut viewer.show, show, name);
        }
    });
    viewer.answers ^= ui.checkbox(&mut !viewer.answers, "Hide answers").clicked();
    ui.separator();
    viewer.panels ^= item(ui, "Hide the panels", Modifiers::NONE, Key::P);
    if item(ui, "Presentation", Modifiers::NONE, Key::F5) {
        lab.toggle_presenting();
    }
    ui.menu_button("Theme", |ui| {
        for (choice, name) in [
            (ThemeChoice::System, "Follow the system"),
            (ThemeChoice::Light, "Light"),
            (ThemeChoice::Dark, "Dark"),
        ] {
            ui.radio_value(&mut lab.settings.theme, choice, name);
        }
    });
    for (label, key, change) in
        [("Larger interface", Key::Plus, 0.1), ("Smaller interface", Key::Minus, -0.1)]
    {
        if item(ui, label, Modifiers::COMMAND, key) {
            lab.settings.zoom_by(change);
        }
    }
    ui.checkbox(&mut lab.settings.animation, "Animation");
}

fn example_buttons(ui: &mut Ui, desk: &mut Desk, examples: &[gallery::Example]) {
    for example in examples {
        if ui.add(Button::new(example.title()).frame_when_inactive(false)).clicked() {
            desk.lab.open_document(desk.scene, Document::new(example.file(), None));
        }
    }
}

/// Every example, in its group.
pub fn gallery(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for (group, examples) in &gallery::GROUPS {
        ui.add_space(4.0);
        widgets::aside(ui, *group);
        example_buttons(ui, desk, examples);
    }
}

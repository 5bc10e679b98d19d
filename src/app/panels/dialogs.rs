//! What opens over the window: choosing a file, help, export options, and the question at quitting.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Id, Modal, ScrollArea, Ui};
use egui_file_dialog::{DialogState, FileDialog};

use super::{Desk, export, help};
use crate::{app::widgets, style::palette::Role};

#[derive(Default)]
pub struct Dialogs {
    pub help: bool,
    pub confirm_quit: bool,
    pub export: export::ExportOptions,
    chooser: Option<(Purpose, Box<FileDialog>)>,
}

/// Why a file is being chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// With this ending.
    Export(&'static str),
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.help || self.confirm_quit || self.export.open || self.chooser.is_some()
    }

    #[cfg(test)]
    pub fn cancel_choosing(&mut self) {
        self.chooser = None;
    }

    pub fn choose_file(&mut self, purpose: Purpose, name: &str, beside: Option<&Path>) {
        let (title, ending) = match purpose {
            Purpose::Open => ("Open a scene", "toml"),
            Purpose::Save => ("Save the scene", "toml"),
            Purpose::Export(ending) => ("Export the figure", ending),
        };
        let folder = beside
            .and_then(Path::parent)
            .map(PathBuf::from)
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default();
        let mut dialog = FileDialog::new()
            .title(title)
            .initial_directory(folder)
            .default_file_name(&format!("{}.{ending}", file_stem(name)))
            .add_save_extension(ending, ending)
            .default_save_extension(ending)
            .default_size([640.0, 380.0])
            .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0]);
        // Its search box is black on black in the light theme.
        dialog.config_mut().show_search = false;
        if purpose == Purpose::Open {
            dialog.pick_file()
        } else {
            dialog.save_file()
        }
        self.chooser = Some((purpose, dialog.into()));
    }
}

/// A title as the start of a file's name: it can hold no folder, and no character that any system forbids.
fn file_stem(name: &str) -> String {
    let words = name
        .trim_end_matches(".toml")
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    if stem.is_empty() { "scene".into() } else { stem }
}

pub(super) fn show(ctx: &egui::Context, desk: &mut Desk) {
    if let Some(path) =
        ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
    {
        desk.lab.open_path(desk.scene, &path);
    }
    if desk.lab.dialogs.chooser.is_some() {
        chooser(ctx, desk);
    } else if desk.lab.dialogs.confirm_quit {
        let stays = modal(ctx, "quit", |ui| ask_before_quitting(ui, desk));
        desk.lab.dialogs.confirm_quit &= stays;
    } else if desk.lab.dialogs.export.open {
        let stays = modal(ctx, "export", |ui| export::options(ui, desk));
        desk.lab.dialogs.export.open &= stays;
    } else if desk.lab.dialogs.help {
        desk.lab.dialogs.help = modal(ctx, "help", |ui| {
            help::show(ui);
            if ui.button("Close").clicked() {
                ui.close();
            }
        });
    }
}

/// Gives whether it stays open.
fn modal(ctx: &egui::Context, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = ctx.content_rect().size() - egui::Vec2::splat(50.0);
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16);
    let shown = Modal::new(Id::new(name)).frame(frame).show(ctx, |ui| {
        ScrollArea::both()
            .max_width(room.x)
            .max_height(room.y)
            .min_scrolled_width(room.x)
            .min_scrolled_height(room.y)
            .show(ui, contents);
    });
    !shown.should_close()
}

fn chooser(ctx: &egui::Context, desk: &mut Desk) {
    let Some((purpose, mut dialog)) = desk.lab.dialogs.chooser.take() else { return };
    dialog.update(ctx);
    match (dialog.take_picked(), purpose) {
        (Some(path), Purpose::Open) => desk.lab.open_path(desk.scene, &path),
        (Some(path), Purpose::Save) => desk.lab.save_as(desk.scene, &path),
        (Some(path), Purpose::Export(_)) => export::save(desk, &path),
        (None, _) if *dialog.state() == DialogState::Open => {
            desk.lab.dialogs.chooser = Some((purpose, dialog))
        }
        (None, _) => {}
    }
}

fn ask_before_quitting(ui: &mut Ui, Desk { lab, scene, .. }: &mut Desk) {
    ui.set_max_width(380.0);
    let (own, document, _) = lab.own(scene);
    widgets::heading(ui, &format!("Save the changes to {}?", document.name(own)));
    if let Some(notice) = lab.notice.as_ref().filter(|notice| notice.is_error) {
        widgets::callout(ui, Role::Wrong, &notice.text);
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        if ui.add(widgets::primary_button(ui, "Save and quit")).clicked() {
            lab.save(scene);
        }
        lab.quitting |= ui.button("Quit without saving").clicked();
        lab.dialogs.confirm_quit &= !ui.button("Cancel").clicked();
    });
}

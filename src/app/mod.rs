//! The window: the only part of the program that knows Bevy and egui.
//!
//! Each feature is a plugin that owns its resources, observes the commands that it carries out, and
//! offers its panels as systems. A module imports only those that are listed before it.

// The frame, and the ways in and out.
mod widgets;

mod frame;

mod host;

mod command;

// What the features share.
mod activity;

mod dialog;

mod notice;

mod settings;

mod objects;

mod answers;

mod stage;

mod view;

mod document;

// The features.
mod pointer;

mod ball;

mod sliders;

mod inputs;

mod check;

mod results;

mod bugs;

mod plot;

mod path;

mod trace;

mod practice;

mod lessons;

mod links;

mod transcript;

mod export;

mod worksheet;

mod help;

// What arranges them.
mod availability;

mod menus;

mod edge_cases;

mod keyboard;

mod presentation;

mod drawer;

mod status;

mod layout;

mod window;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::scene::file::SceneFile;
use frame::{Present, Respond, Solve};
use host::Host;

/// Opens the lab on a scene, which came from this file or this link, and returns when it is closed.
#[cfg(not(target_family = "wasm"))]
pub fn run(file: SceneFile, path: Option<PathBuf>, link: Option<&str>) -> Result<(), String> {
    window::run(run_frame, |app, host| {
        install(app, host, file.clone(), path);
        if let Some(link) = link {
            links::arrive(app.world_mut(), link, &file);
        }
    })
}

/// The site that the user has chosen for links.
#[cfg(not(target_family = "wasm"))]
pub fn site() -> Option<String> {
    settings::Settings::read(host::stored_settings()).site
}

/// The style that the user chose last.
#[cfg(not(target_family = "wasm"))]
pub fn style() -> crate::scene::Style {
    settings::Settings::read(host::stored_settings()).style
}

/// Opens the lab in a page, on the link in its address.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(page: host::browser::Page) -> Result<(), String> {
    let (link, home) = (page.link(), page.own_link());
    host::browser::connect(page);
    window::run(run_frame, |app, host| {
        let style = settings::Settings::stored_by(&host).style;
        links::install_on(app, (&link, home.as_deref()), style, |app, file| {
            install(app, host, file, None)
        })
    })
}

/// Adds everything that needs no real window.
fn install(app: &mut App, host: Host, file: SceneFile, path: Option<PathBuf>) {
    app.insert_resource(host.place())
        .insert_resource(host)
        .add_plugins((frame::plugin, command::plugin, activity::plugin, dialog::plugin))
        .add_plugins((notice::plugin, settings::plugin, objects::plugin, answers::plugin))
        .add_plugins((stage::plugin, view::plugin, document::plugin, pointer::plugin))
        .add_plugins((
            ball::plugin,
            sliders::plugin,
            bugs::plugin,
            results::plugin,
            path::plugin,
            inputs::plugin,
            check::plugin,
            lessons::plugin,
        ))
        .add_plugins((
            practice::plugin,
            export::plugin,
            worksheet::plugin,
            presentation::plugin,
            edge_cases::plugin,
            keyboard::plugin,
            links::plugin,
            transcript::plugin,
            drawer::plugin,
        ));
    document::start(app.world_mut(), file, path);
}

/// One frame, inside one egui pass, so that the picture and the numbers show a drag in the frame
/// that it happens. Tests drive it with nothing but a `Ui`.
fn run_frame(world: &mut World, ui: &mut egui::Ui) {
    if !settings::apply_style(world, ui.ctx()) {
        return;
    }
    let blocked = dialog::is_open(world) || egui::Popup::is_any_open(ui.ctx());
    world.insert_resource(frame::Input::gather(ui.ctx(), blocked));
    world.run_schedule(Respond);
    command::dispatch(world);
    world.run_schedule(Solve);

    layout::show(ui, world);
    world.run_system_cached(keyboard::settle).expect("its resources live as long as the program");
    if command::dispatch(world) | objects::were_edited(world) {
        world.run_schedule(Solve);
        // The panels were laid out with the old answers, so egui runs this frame again.
        ui.ctx().request_discard("a panel changed something");
        ui.ctx().request_repaint();
    }

    world.run_schedule(Present);
    frame::panel(world, ui, stage::overlay::paint);
    widgets::style::borrow_missing_fonts(ui.ctx());
}

#[cfg(test)]
mod tests;

//! Exporting the present view as a figure.

use std::path::Path;

use bevy_egui::egui::{DragValue, Ui};

use super::{Desk, dialogs::Purpose};
use crate::{
    app::{staging, widgets},
    export::{Export, SIDES},
    figure::svg::Background,
};

pub struct ExportOptions {
    pub open: bool,
    vector: bool,
    pixels: [u32; 2],
    background: Background,
    worksheet: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            open: false,
            vector: true,
            pixels: [1600, 1200],
            background: Background::White,
            worksheet: false,
        }
    }
}

pub fn options(ui: &mut Ui, desk: &mut Desk) {
    let options = &mut desk.lab.dialogs.export;
    widgets::heading(ui, "Export this view");
    ui.horizontal(|ui| {
        ui.radio_value(&mut options.vector, true, "SVG (vector)");
        ui.radio_value(&mut options.vector, false, "PNG");
    });
    ui.horizontal(|ui| {
        for (side, name) in options.pixels.iter_mut().zip(["Width", "Height"]) {
            ui.label(name);
            widgets::named(
                ui.add(DragValue::new(side).range(SIDES).speed(10).suffix(" px")),
                &format!("{name} in pixels"),
            );
        }
    });
    ui.horizontal(|ui| {
        for (background, name) in [
            (Background::White, "White"),
            (Background::Dark, "Dark"),
            (Background::Transparent, "Transparent"),
        ] {
            ui.radio_value(&mut options.background, background, name);
        }
    });
    ui.checkbox(&mut options.worksheet, "Leave the answers out, for a worksheet");
    ui.add_space(4.0);
    let ending = if options.vector { "svg" } else { "png" };
    ui.horizontal(|ui| {
        let go = ui.add(widgets::primary_button(ui, "Choose a file…")).clicked();
        desk.lab.dialogs.export.open &= !(go || ui.button("Cancel").clicked());
        if go {
            desk.lab.ask_for_file(desk.scene, Purpose::Export(ending));
        }
    });
}

pub fn save(desk: &mut Desk, path: &Path) {
    let lab = &mut *desk.lab;
    let ExportOptions { pixels, background, worksheet, .. } = lab.dialogs.export;
    let mut staging = staging::settled(lab, desk.scene, desk.outcome);
    if worksheet {
        staging.hide_answers(desk.scene);
    }
    // A page of another shape must still hold all that the view shows.
    let shape = |size: glam::DVec2| size / size.min_element();
    let mut camera = lab.viewer.camera;
    camera.set_span(
        camera.span()
            * (shape(lab.viewer.page.size) / shape(crate::export::page(pixels).size))
                .max_element()
                .max(1.0),
    );
    match (Export {
        scene: desk.scene,
        outcome: desk.outcome,
        staging: &staging,
        camera,
        pixels,
        background,
    })
    .save(path)
    {
        Ok(()) => lab.tell(format!("Exported {}", path.display())),
        Err(cause) => lab.warn(crate::solution::describe::sentence(&cause)),
    }
}

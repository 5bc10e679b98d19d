//! Exporting the present view as a figure.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};

use super::{
    answers::Answers,
    document::Own,
    host::{Host, Purpose, Reply, Request},
    notice::Notice,
    objects::Snapshot,
    stage::Stage,
    view::Viewer,
    widgets,
};
use crate::figure::{
    export::{self, Export, SIDES},
    svg::Background,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ExportOptions>().add_observer(write).add_observer(report);
}

#[derive(Resource)]
pub struct ExportOptions {
    vector: bool,
    pixels: [u32; 2],
    background: Background,
    worksheet: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self { vector: true, pixels: [1600, 1200], background: Background::White, worksheet: false }
    }
}

pub fn options(
    InMut(ui): InMut<Ui>,
    own: Own,
    mut options: ResMut<ExportOptions>,
    mut host: ResMut<Host>,
) {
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
        if go {
            host.request(Request::Choose(
                Purpose::Export(ending),
                own.name(),
                own.document.path.clone(),
            ));
        }
        if go || ui.button("Cancel").clicked() {
            ui.close();
        }
    });
}

fn write(
    reply: On<Reply>,
    options: Res<ExportOptions>,
    (snapshot, answers, stage, viewer): (Res<Snapshot>, Res<Answers>, Res<Stage>, Res<Viewer>),
    mut host: ResMut<Host>,
    mut commands: Commands,
) {
    let Reply::Chosen(Purpose::Export(_), path) = &*reply else { return };
    let ExportOptions { pixels, background, worksheet, .. } = *options;
    let mut staging = stage.settled.clone();
    if worksheet {
        staging.hide_answers();
    }
    // A page of another shape must still hold all that the view shows.
    let shape = |size: glam::DVec2| size / size.min_element();
    let mut camera = viewer.camera;
    camera.set_span(
        camera.span()
            * (shape(viewer.page.size) / shape(export::page(pixels).size)).max_element().max(1.0),
    );
    let figure = Export {
        scene: &snapshot.scene,
        answers: &answers,
        staging: &staging,
        camera,
        pixels,
        background,
    };
    match figure.bytes_for(path) {
        Ok(bytes) => host.request(Request::Export(path.clone(), bytes)),
        Err(cause) => commands.trigger(Reply::Exported(path.clone(), Err(cause))),
    }
}

fn report(reply: On<Reply>, mut notice: ResMut<Notice>) {
    match &*reply {
        Reply::Exported(path, Ok(())) => notice.tell(format!("Exported {}", path.display())),
        Reply::Exported(path, Err(cause)) => {
            notice.warn(format!("Cannot export to {}: {cause}.", path.display()))
        }
        _ => {}
    }
}

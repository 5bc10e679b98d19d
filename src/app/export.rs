//! Exporting the present view as a figure.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Checkbox, DragValue, Ui};

use super::{
    activity::Activity,
    answers::Answers,
    document::Own,
    host::{Host, Place, Purpose, Reply, Request},
    lessons::Player,
    notice::Notice,
    objects::Snapshot,
    stage::Stage,
    view::Viewer,
    widgets,
};
use crate::figure::{
    export::{self, Export, SIDES, Written},
    svg::Background,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ExportOptions>()
        .init_resource::<Caution>()
        .add_observer(write)
        .add_observer(deliver)
        .add_observer(report);
}

#[derive(Resource)]
pub struct ExportOptions {
    ending: &'static str,
    has_formula: bool,
    pixels: [u32; 2],
    background: Background,
    worksheet: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            ending: "svg",
            has_formula: false,
            pixels: [1600, 1200],
            background: Background::White,
            worksheet: false,
        }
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
        for (ending, name) in [("svg", "SVG (vector)"), ("pdf", "PDF (vector)"), ("png", "PNG")] {
            ui.radio_value(&mut options.ending, ending, name);
        }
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
    ui.add_enabled(
        !options.worksheet,
        Checkbox::new(&mut options.has_formula, "Write its formula underneath"),
    );
    ui.add_space(4.0);
    let ending = options.ending;
    ui.horizontal(|ui| {
        let go = ui
            .add(widgets::primary_button(
                ui,
                if host.place().is_browser { "Download" } else { "Choose a file…" },
            ))
            .clicked();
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
    (activity, player): (Res<State<Activity>>, Res<Player>),
    mut commands: Commands,
) {
    let Reply::Chosen(Purpose::Export(_), path) = &*reply else { return };
    let ExportOptions { pixels, background, worksheet, .. } = *options;
    let mut staging = stage.settled.clone();
    let formula = match activity.get() {
        Activity::Lesson => player.page().main_formula(&answers),
        _ => answers.main_formula(viewer.show),
    };
    staging.formula = formula.filter(|_| options.has_formula && viewer.answers);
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
    commands.trigger(Made(path.clone(), figure.file(path)));
}

/// A figure or a worksheet for this path, or why there is none.
#[derive(Event)]
pub struct Made(pub PathBuf, pub Result<Written, String>);

/// What to say about the file that is being written.
#[derive(Resource, Default)]
struct Caution(Option<String>);

fn deliver(
    made: On<Made>,
    mut caution: ResMut<Caution>,
    mut host: ResMut<Host>,
    mut commands: Commands,
) {
    match &*made {
        Made(path, Ok(file)) => {
            caution.0.clone_from(&file.caution);
            host.request(Request::Export(path.clone(), file.bytes.clone()))
        }
        Made(path, Err(cause)) => {
            commands.trigger(Reply::Exported(path.clone(), Err(cause.clone())))
        }
    }
}

fn report(
    reply: On<Reply>,
    place: Res<Place>,
    mut caution: ResMut<Caution>,
    mut notice: ResMut<Notice>,
) {
    match &*reply {
        Reply::Exported(path, Ok(())) => {
            let verb =
                if place.is_browser { "The browser was asked to download" } else { "Exported" };
            match caution.0.take() {
                Some(caution) => notice.warn(format!("{verb} {}\n{caution}", path.display())),
                None => notice.tell(format!("{verb} {}", path.display())),
            }
        }
        Reply::Exported(path, Err(cause)) => {
            notice.warn(format!("Cannot export to {}: {cause}.", path.display()))
        }
        _ => {}
    }
}

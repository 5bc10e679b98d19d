//! A file that changes outside the window. It is reloaded if nothing would be lost; otherwise the
//! user is asked, and whichever version they pass over goes to File ▸ Recover.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    Document, History, Own, Parked, Standing,
    door::{Keep, open},
    files::SaveTo,
    warn_of_readings,
};
use crate::{
    app::{
        command::Command,
        dialog::Dialog,
        frame::{Input, Present, Presenting},
        host::{Fingerprint, Host, Reply, Request, Unsaved},
        notice::Notice,
        objects::{Restore, Snapshot},
        view::{Aim, Viewer},
        widgets,
    },
    scene::file::SceneFile,
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Conflict>()
        .add_systems(
            Present,
            (watch.run_if(resource_changed::<Document>), raise).in_set(Presenting::Keep),
        )
        .add_observer(hear)
        .add_observer(miss)
        .add_observer(reload);
}

#[derive(Resource, Default)]
pub struct Conflict {
    /// What the file holds now, or why that cannot be read.
    theirs: Option<(PathBuf, Result<SceneFile, String>)>,
    /// Whether the question still has to be put.
    is_new: bool,
}

#[derive(Event)]
struct Reload(SceneFile);

fn watch(document: Res<Document>, mut host: ResMut<Host>, mut watched: Local<Option<PathBuf>>) {
    if *watched != document.path {
        watched.clone_from(&document.path);
        host.request(Request::Watch(document.path.clone()));
    }
}

fn hear(
    reply: On<Reply>,
    own: Own,
    mut conflict: ResMut<Conflict>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (Reply::Changed(path, theirs) | Reply::SaveBlocked(path, theirs)) = &*reply else { return };
    let (document, was_saving) = (&*own.document, matches!(*reply, Reply::SaveBlocked(..)));
    if document.path.as_ref() != Some(path) {
        return;
    }
    match theirs {
        Ok(file) if Fingerprint::of(file) == document.on_disk => {
            conflict.theirs = None;
            if document.standing == Standing::Orphaned {
                notice.tell("The file is as it was again.");
                commands
                    .insert_resource(Document { standing: Standing::Stored, ..document.clone() });
            }
        }
        // Only comments or the view differ, and those can be kept together with the edits.
        Ok(file)
            if file.scene == document.file.scene
                && own.is_edited()
                && document.standing != Standing::Recovered =>
        {
            commands.insert_resource(Document::new(file.clone(), Some(path.clone())));
            if was_saving {
                commands.trigger(SaveTo {
                    path: path.clone(),
                    expected: Some(Fingerprint::of(file)),
                    shelving: None,
                });
            }
        }
        Ok(file) if !own.is_edited() || file.scene == *own.scene() => {
            let is_emptied = file.scene.is_empty() && file.scene.pages.is_empty();
            if is_emptied && file.scene != *own.scene() {
                commands.trigger(Keep { is_replaced: true });
            }
            commands.trigger(Reload(file.clone()))
        }
        Err(cause) if !was_saving => {
            notice.warn(format!(
                "The file has changed, and cannot be read, so the scene stays as it was. {cause}"
            ));
            commands.insert_resource(document.orphaned());
        }
        _ => *conflict = Conflict { theirs: Some((path.clone(), theirs.clone())), is_new: true },
    }
}

fn miss(reply: On<Reply>, own: Own, mut notice: ResMut<Notice>, mut commands: Commands) {
    if matches!(&*reply, Reply::Vanished(path) if own.document.path.as_ref() == Some(path)) {
        notice.warn(format!(
            "{} has been deleted, moved or emptied. Save writes it again.",
            own.name()
        ));
        commands.insert_resource(own.document.orphaned());
        commands.trigger(Keep { is_replaced: false });
    }
}

impl Document {
    fn orphaned(&self) -> Self {
        let standing =
            if self.standing == Standing::Stored { Standing::Orphaned } else { self.standing };
        Self { standing, ..self.clone() }
    }
}

/// It is an undo step, and the camera stays unless the file's own has changed.
fn reload(
    theirs: On<Reload>,
    now: Res<Snapshot>,
    parked: Option<ResMut<Parked>>,
    (mut document, mut history, mut viewer): (ResMut<Document>, ResMut<History>, ResMut<Viewer>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let file = &theirs.0;
    let has_new_view = file.view != document.file.view;
    match parked {
        Some(mut parked) => {
            parked.history.settle(&file.into());
            parked.file = SceneFile::of(
                file.scene.clone(),
                if has_new_view { file.view } else { parked.file.view },
            );
        }
        None => {
            let mut snapshot = Snapshot::from(file);
            if has_new_view {
                viewer.set_view(file.view);
            } else {
                let view = viewer.view(&now);
                snapshot.selection = crate::scene::Selection::saved(&file.scene, &view);
                viewer.aim(Aim::Reveal);
            }
            history.settle(&snapshot);
            commands.trigger(Restore(snapshot));
        }
    }
    *document = Document::new(file.clone(), document.path.take());
    notice.tell("The file has changed, and was reloaded.");
    warn_of_readings(file, &mut commands);
}

/// The question waits until no drag would be cut short.
fn raise(
    input: Res<Input>,
    host: Res<Host>,
    mut conflict: ResMut<Conflict>,
    mut dialog: ResMut<Dialog>,
) {
    if conflict.is_new && !input.pointer_down && !host.is_choosing() {
        (conflict.is_new, *dialog) = (false, Dialog::Conflict);
        input.ctx.request_repaint();
    }
}

pub fn ask_about_conflict(
    InMut(ui): InMut<Ui>,
    own: Own,
    conflict: Res<Conflict>,
    mut commands: Commands,
) {
    let Some((path, theirs)) = &conflict.theirs else { return ui.close() };
    ui.set_max_width(470.0);
    widgets::heading(ui, &format!("{} was changed outside this window", own.name()));
    match theirs {
        Ok(_) => drop(ui.label("You have changes here too. The version that you pass over is kept under File ▸ Recover.")),
        Err(cause) => widgets::callout(ui, Role::Wrong, &format!("It cannot be read, so it will not be replaced: {cause}")),
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let mut chosen = |label| ui.button(label).clicked().then(|| ui.close()).is_some();
        if let Ok(file) = theirs {
            let on_disk = Fingerprint::of(file);
            if chosen("Load the file") {
                commands.queue(open(Document::new(file.clone(), Some(path.clone()))));
            }
            if chosen("Save mine over it") {
                let theirs = Unsaved {
                    file: file.clone(),
                    origin: Some(path.clone()),
                    on_disk: Fingerprint::default(),
                };
                commands.trigger(SaveTo {
                    path: path.clone(),
                    expected: Some(on_disk),
                    shelving: Some(theirs),
                });
            }
        }
        if chosen("Save mine as…") {
            commands.write_message(Command::SaveAs);
        }
        chosen("Decide later");
    });
}

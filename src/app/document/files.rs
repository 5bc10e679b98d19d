//! New, Open, Save and Quit.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Document, Own, Standing, open};
use crate::{
    app::{
        activity::Activity,
        command::Command,
        dialog::Dialog,
        host::{Fingerprint, Host, Purpose, Reply, Request, Unsaved},
        notice::Notice,
        settings::Settings,
        widgets,
    },
    scene::file::SceneFile,
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Quitting>().add_observer(obey).add_observer(hear).add_observer(save);
}

#[derive(Resource, Default, PartialEq, Eq)]
pub enum Quitting {
    #[default]
    No,
    Now,
}

/// Writes the user's own scene, unless the file is other than `expected`.
#[derive(Event)]
pub(super) struct SaveTo {
    pub path: PathBuf,
    pub expected: Option<Fingerprint>,
    /// The version that it replaces, which must be safe on the shelf first.
    pub shelving: Option<Unsaved>,
}

fn obey(command: On<Command>, own: Own, mut host: ResMut<Host>, mut commands: Commands) {
    let Document { path, on_disk, .. } = &*own.document;
    let attached =
        || own.scene().attachments().find_map(|own| own.path().filter(|path| path.is_absolute()));
    let beside = path.clone().or_else(|| attached().map(Into::into));
    match (&*command, path) {
        (Command::New, _) => {
            // Someone who hides the answers is about to type the next question.
            let mut empty = Document::default();
            empty.file.view.answers = own.view().answers;
            empty.file.scene.style = own.scene().style;
            commands.queue(open(empty))
        }
        (Command::OpenExample(example), _) => {
            // The oldest files name no style.
            let mut file = example.file();
            file.scene.style = example.style();
            commands.queue(open(Document::new(file, None)))
        }
        (Command::Open | Command::OpenLogOrMesh, _) => {
            // Otherwise a path that is typed would go to the field behind the chooser.
            commands.trigger(widgets::LeaveField);
            host.request(Request::Choose(Purpose::Open, own.name(), beside))
        }
        (Command::OpenPath(path), _) => host.request(Request::Open(path.clone())),
        (Command::Save, Some(path)) => commands.trigger(SaveTo {
            path: path.clone(),
            expected: Some(*on_disk),
            shelving: None,
        }),
        (Command::Save | Command::SaveAs, _) => {
            host.request(Request::Choose(Purpose::Save, own.name(), beside))
        }
        (Command::Quit, _) if own.is_unsaved() => {
            // The dialog shows any warning as the reason why a save failed.
            commands.insert_resource(Notice::default());
            commands.insert_resource(Dialog::Quit)
        }
        (Command::Quit, _) => commands.insert_resource(Quitting::Now),
        _ => {}
    }
}

fn save(wanted: On<SaveTo>, own: Own, mut host: ResMut<Host>, mut commands: Commands) {
    let (SaveTo { path, expected, shelving }, file) = (&*wanted, own.work().file);
    let scene = file.scene.named_from(path.parent().unwrap_or(path));
    match SceneFile::text(&scene, &file.view, &file.source) {
        Ok(text) => host.request(Request::Save {
            path: path.clone(),
            file: SceneFile { source: text.into(), ..file },
            expected: *expected,
            shelving: shelving.clone().map(Box::new),
        }),
        Err(error) => commands.trigger(Reply::Saved(path.clone(), Err(error.to_string()))),
    }
}

fn hear(
    reply: On<Reply>,
    activity: Res<State<Activity>>,
    dialog: Res<Dialog>,
    (mut host, mut settings, mut notice): (ResMut<Host>, ResMut<Settings>, ResMut<Notice>),
    mut commands: Commands,
) {
    match &*reply {
        Reply::Chosen(Purpose::Open, path) => host.request(Request::Open(path.clone())),
        // The chooser has asked about replacing whatever is there.
        Reply::Chosen(Purpose::Save, path) => {
            commands.trigger(SaveTo { path: path.clone(), expected: None, shelving: None })
        }
        Reply::Opened(path, Ok(file)) => {
            settings.note_recent(path);
            commands.queue(open(Document::new(file.clone(), Some(path.clone()))));
        }
        Reply::Opened(_, Err(cause)) => notice.warn(format!("Cannot open {cause}")),
        Reply::Saved(path, Ok(file)) => {
            commands.insert_resource(Document::new(file.clone(), Some(path.clone())));
            settings.note_recent(path);
            notice.tell(match activity.get() {
                Activity::Exploring => format!("Saved {}", path.display()),
                _ => format!("Saved your own scene as {}", path.display()),
            });
            if *dialog == Dialog::Quit {
                commands.insert_resource(Quitting::Now);
            }
        }
        Reply::Downloaded(path, file) => {
            let document = Document::new(file.clone(), Some(path.clone()));
            commands.insert_resource(Document { standing: Standing::Downloaded, ..document });
            notice.tell(format!(
                "The browser was asked to download {}. Look for it in your downloads.",
                path.display()
            ));
        }
        Reply::Saved(path, Err(cause)) => notice.warn(format!(
            "Cannot save {}: {cause}. The old file and this scene are unchanged.",
            path.display()
        )),
        _ => {}
    }
}

pub fn ask_before_quitting(
    InMut(ui): InMut<Ui>,
    own: Own,
    notice: Res<Notice>,
    mut quitting: ResMut<Quitting>,
    mut send: MessageWriter<Command>,
) {
    ui.set_max_width(380.0);
    widgets::heading(ui, &format!("Save the changes to {}?", own.name()));
    if let Some(text) = notice.text.as_ref().filter(|_| notice.is_warning()) {
        widgets::callout(ui, Role::Wrong, text);
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        if ui.add(widgets::primary_button(ui, "Save and quit")).clicked() {
            send.write(Command::Save);
        }
        if ui.button("Quit without saving").clicked() {
            *quitting = Quitting::Now;
        }
        if ui.button("Cancel").clicked() {
            ui.close();
        }
    });
}

//! The user's own scene as a document: its file, its history, and where it waits during a lesson.

mod conflict;
mod door;
mod files;
mod history;
mod recovery;
mod sample;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use conflict::ask_about_conflict;
pub use door::{Lend, open};
pub use files::{Quitting, ask_before_quitting};
pub use history::{History, Relocate};
pub use recovery::Leftovers;
pub use sample::{IsAdopted, OwnStyle};

use super::{
    frame::{SceneReplaced, Solve},
    host::{Fingerprint, Unsaved},
    notice::Notice,
    objects::{Restore, Snapshot},
    settings::Settings,
    view::Viewer,
};
use crate::scene::{Scene, Selection, View, file::SceneFile};
use door::Parked;

pub fn plugin(app: &mut App) {
    app.init_resource::<Document>()
        .add_plugins((
            history::plugin,
            door::plugin,
            files::plugin,
            conflict::plugin,
            recovery::plugin,
            sample::plugin,
        ))
        .add_observer(present);
}

#[derive(Resource, Clone, Default)]
pub struct Document {
    /// The scene as it was last opened or saved.
    pub file: SceneFile,
    pub path: Option<PathBuf>,
    /// The text at that path, as this window last knew it.
    on_disk: Fingerprint,
    standing: Standing,
}

/// Whether a document's scene, unedited, can be had from anywhere else.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Standing {
    /// From its file, its link or the examples.
    #[default]
    Stored,
    /// Probably: a browser does not say whether it has saved a download.
    Downloaded,
    /// Its file has gone, or can no longer be read.
    Orphaned,
    /// It is recovered work, and not what its file holds.
    Recovered,
}

impl Document {
    pub fn new(file: SceneFile, path: Option<PathBuf>) -> Self {
        Self { on_disk: Fingerprint::of(&file), file, path, standing: Standing::Stored }
    }
}

/// A file's name, or failing that its scene's title.
fn name_of(path: Option<&PathBuf>, scene: &Scene) -> String {
    let file_name = path.and_then(|path| path.file_name()).map(|name| name.to_string_lossy());
    let name = file_name.as_deref().unwrap_or(if scene.title.trim().is_empty() {
        "Untitled"
    } else {
        &scene.title
    });
    name.chars().filter(|c| !c.is_control()).take(80).collect()
}

/// Puts the first scene in the window.
pub fn start(world: &mut World, file: SceneFile, path: Option<PathBuf>) {
    let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
    path.iter().for_each(|path| world.resource_mut::<Settings>().note_recent(path));
    world.insert_resource(History::starting_at(&file));
    world.trigger(Present(file.clone()));
    world.insert_resource(Document::new(file, path));
    world.flush();
    world.run_schedule(Solve);
}

impl From<&SceneFile> for Snapshot {
    fn from(file: &SceneFile) -> Self {
        Self { scene: file.scene.clone(), selection: Selection::saved(&file.scene, &file.view) }
    }
}

/// Puts a scene and its view in the window, in place of what is there.
#[derive(Event)]
struct Present(SceneFile);

fn present(file: On<Present>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    let file = &file.0;
    viewer.set_view(file.view);
    commands.trigger(Restore(file.into()));
    commands.trigger(SceneReplaced);
    warn_of_readings(file, &mut commands);
}

fn warn_of_readings(file: &SceneFile, commands: &mut Commands) {
    const MOST_SHOWN: usize = 3;
    let more = file
        .remarks
        .len()
        .checked_sub(MOST_SHOWN + 1)
        .map(|more| format!("And {} more; `planelab solve` lists them.", more + 1));
    let lines: Vec<_> = file.remarks.iter().take(MOST_SHOWN).cloned().chain(more).collect();
    if !lines.is_empty() {
        commands
            .queue(move |world: &mut World| world.resource_mut::<Notice>().warn(lines.join("\n")));
    }
}

/// The user's own scene, whatever is on the screen.
#[derive(SystemParam)]
pub struct Own<'w> {
    pub document: Res<'w, Document>,
    snapshot: Res<'w, Snapshot>,
    viewer: Res<'w, Viewer>,
    parked: Option<Res<'w, Parked>>,
    is_adopted: Res<'w, IsAdopted>,
}

impl Own<'_> {
    fn in_window(&self) -> &Scene {
        self.parked.as_ref().map_or(&self.snapshot.scene, |parked| &parked.file.scene)
    }

    /// Whether the window only shows one of the lesson's pages, and so has lost and gained nothing.
    fn is_browsing(&self) -> bool {
        let (now, saved) = (self.in_window(), &self.document.file.scene);
        let is_on_a_page = |scene: &Scene| {
            let bare = scene.bare();
            saved.pages.iter().any(|page| *page.scene == bare)
        };
        !saved.pages.is_empty()
            && (&now.title, &now.notes, &now.pages) == (&saved.title, &saved.notes, &saved.pages)
            && now != saved
            && is_on_a_page(now)
            && (saved.is_empty() || is_on_a_page(saved))
    }

    pub fn scene(&self) -> &Scene {
        if self.is_browsing() { &self.document.file.scene } else { self.in_window() }
    }

    pub fn view(&self) -> View {
        match &self.parked {
            _ if self.is_browsing() => self.document.file.view,
            Some(parked) => parked.file.view,
            None => self.viewer.view(&self.snapshot),
        }
    }

    /// Whether it has changes that its file never had.
    fn is_edited(&self) -> bool {
        self.document.standing == Standing::Recovered || *self.scene() != self.document.file.scene
    }

    pub fn is_unsaved(&self) -> bool {
        self.document.standing == Standing::Orphaned || self.is_edited()
    }

    /// Whether this may be the only copy.
    fn is_at_risk(&self) -> bool {
        self.document.standing != Standing::Stored || self.is_edited()
    }

    pub fn name(&self) -> String {
        name_of(self.document.path.as_ref(), self.scene())
    }

    /// The window's title; a star marks unsaved changes.
    pub fn title(&self) -> String {
        format!("{}{} - planelab", if self.is_unsaved() { "*" } else { "" }, self.name())
    }

    fn work(&self) -> Unsaved {
        let Document { file, path, on_disk, .. } = &*self.document;
        let file = SceneFile {
            source: file.source.clone(),
            ..SceneFile::of(self.scene().clone(), self.view())
        };
        Unsaved { file, origin: path.clone(), on_disk: *on_disk }
    }
}

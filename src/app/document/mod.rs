//! The user's own scene as a document: its file, its history, and where it waits during a lesson.

mod conflict;
mod files;
mod history;
mod recovery;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use conflict::ask_about_conflict;
pub use files::{Quitting, ask_before_quitting, open};
pub use history::History;
pub use recovery::Leftovers;

use super::{
    activity::Activity,
    frame::{SceneReplaced, Solve},
    host::{Fingerprint, Unsaved},
    notice::Notice,
    objects::{Restore, Snapshot},
    settings::Settings,
    view::Viewer,
};
use crate::scene::{Scene, Selection, View, file::SceneFile};

pub fn plugin(app: &mut App) {
    app.init_resource::<Document>()
        .add_plugins((history::plugin, files::plugin, conflict::plugin, recovery::plugin))
        .add_systems(OnExit(Activity::Exploring), park)
        .add_systems(OnEnter(Activity::Exploring), unpark.run_if(resource_exists::<Parked>))
        .add_observer(present)
        .add_observer(lend);
}

#[derive(Resource, Clone, Default)]
pub struct Document {
    /// The scene as it was last opened or saved.
    pub file: SceneFile,
    pub path: Option<PathBuf>,
    /// The text at that path, as this window last knew it.
    on_disk: Fingerprint,
    /// Whether it is not what its file holds, and so is unsaved even when unedited.
    is_detached: bool,
}

impl Document {
    pub fn new(file: SceneFile, path: Option<PathBuf>) -> Self {
        Self { on_disk: Fingerprint::of(&file), file, path, is_detached: false }
    }

    fn differs_from(&self, scene: &Scene) -> bool {
        self.is_detached || self.file.scene != *scene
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

/// The user's own scene, while a lesson or a problem has the window.
#[derive(Resource)]
struct Parked {
    file: SceneFile,
    history: History,
}

/// The scene that a lesson or a problem began with.
#[derive(Resource)]
struct Scratch(SceneFile);

/// Gives the window to a lesson's or a problem's scene.
#[derive(Event)]
pub struct Lend(pub SceneFile);

fn park(
    snapshot: Res<Snapshot>,
    viewer: Res<Viewer>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    let file = SceneFile::of(snapshot.scene.clone(), viewer.view(&snapshot));
    commands.insert_resource(Parked { file, history: std::mem::take(&mut history) });
}

fn lend(scratch: On<Lend>, viewer: Res<Viewer>, mut commands: Commands) {
    let file =
        SceneFile { view: View { panels: viewer.panels, ..scratch.0.view }, ..scratch.0.clone() };
    commands.insert_resource(History::starting_at(&file));
    commands.trigger(Present(file.clone()));
    commands.insert_resource(Scratch(file));
}

fn unpark(mut parked: ResMut<Parked>, mut history: ResMut<History>, mut commands: Commands) {
    *history = std::mem::take(&mut parked.history);
    commands.trigger(Present(parked.file.clone()));
    commands.remove_resource::<Parked>();
    commands.remove_resource::<Scratch>();
}

/// The user's own scene, whatever is on the screen.
#[derive(SystemParam)]
pub struct Own<'w> {
    pub document: Res<'w, Document>,
    snapshot: Res<'w, Snapshot>,
    viewer: Res<'w, Viewer>,
    parked: Option<Res<'w, Parked>>,
}

impl Own<'_> {
    pub fn scene(&self) -> &Scene {
        self.parked.as_ref().map_or(&self.snapshot.scene, |parked| &parked.file.scene)
    }

    pub fn view(&self) -> View {
        self.parked
            .as_ref()
            .map_or_else(|| self.viewer.view(&self.snapshot), |parked| parked.file.view)
    }

    pub fn is_unsaved(&self) -> bool {
        self.document.differs_from(self.scene())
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

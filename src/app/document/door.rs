//! The one way in for whatever takes the place of the user's work.
//!
//! A lesson or a problem only borrows the window, and Leave gives it back. Anything else is an undo
//! step, and work that is nowhere else is first put where File ▸ Recover finds it. The user hears
//! that it is kept only once the host says so.

use bevy::prelude::*;

use super::{Document, History, Own, Present};
use crate::{
    app::{
        activity::Activity,
        command::{Command, end_edit},
        host::{Host, Reply, Request},
        notice::Notice,
        objects::{Restore, Snapshot},
        view::{Aim, Viewer},
    },
    scene::{View, file::SceneFile},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Activity::Exploring), park)
        .add_systems(OnEnter(Activity::Exploring), unpark.run_if(resource_exists::<Parked>))
        .add_observer(lend)
        .add_observer(keep)
        .add_observer(hear)
        .add_observer(reset);
}

/// Puts a copy of the user's scene where File ▸ Recover finds it.
#[derive(Event, Resource, Clone, Copy)]
pub(super) struct Keep {
    /// Whether it is about to leave the window, as an undo step.
    pub is_replaced: bool,
}

/// Opens a document in place of the user's, and asks nothing.
pub fn open(document: Document) -> impl FnOnce(&mut World) {
    move |world| {
        Activity::Exploring.enter(world);
        end_edit(world);
        let before = |own: Own| (own.is_at_risk(), own.document.clone(), own.view());
        let Ok((is_at_risk, old, view)) = world.run_system_cached(before) else { return };
        if is_at_risk {
            world.trigger(Keep { is_replaced: true });
        }
        world.resource_mut::<History>().jump((&document.file).into(), view, Some(old));
        world.trigger(Present(document.file.clone()));
        world.insert_resource(document);
        world.flush();
    }
}

fn keep(wanted: On<Keep>, own: Own, mut host: ResMut<Host>, mut commands: Commands) {
    host.request(Request::Shelve(own.work()));
    commands.insert_resource(*wanted);
}

fn hear(reply: On<Reply>, kept: Option<Res<Keep>>, mut notice: ResMut<Notice>) {
    let (Reply::Shelved(outcome), Some(kept)) = (&*reply, kept) else { return };
    match (outcome, kept.is_replaced) {
        (Ok(()), true) => {
            notice.add("Your unsaved scene is kept: Undo, or File ▸ Recover, brings it back.")
        }
        (Ok(()), false) => notice.add("A copy of the scene is kept under File ▸ Recover."),
        (Err(cause), true) => notice.warn(format!(
            "No copy of your unsaved scene could be kept, since {cause}. Only Undo brings it back."
        )),
        (Err(cause), false) => notice.warn(format!(
            "The scene's file is gone, and no copy could be kept, since {cause}. Save it now."
        )),
    }
}

/// Back to the scene and camera as they were opened or last saved.
fn reset(
    command: On<Command>,
    (document, now, scratch): (Res<Document>, Res<Snapshot>, Option<Res<Scratch>>),
    activity: Res<State<Activity>>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let Command::Reset = *command else { return };
    let file = scratch.as_ref().map_or(&document.file, |scratch| &scratch.0);
    let (viewpoint, view) = (viewer.viewpoint, View { panels: viewer.panels, ..file.view });
    if scratch.is_none() && now.scene != file.scene {
        commands.queue(open(document.clone()));
        return commands
            .queue(move |world: &mut World| world.resource_mut::<Viewer>().set_view(view));
    }
    commands.trigger(Restore(file.into()));
    match activity.get() {
        Activity::Lesson => viewer.aim(Aim::Look(viewpoint)),
        _ => viewer.set_view(view),
    }
}

/// The user's own scene, while a lesson or a problem has the window.
#[derive(Resource)]
pub(super) struct Parked {
    pub file: SceneFile,
    pub history: History,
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

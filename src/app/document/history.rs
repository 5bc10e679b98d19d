//! Undo and redo.

use std::mem::replace;

use bevy::prelude::*;

use super::Document;
use crate::{
    app::{
        command::Command,
        frame::{EditEnded, Input, Present, Presenting, SceneReplaced},
        notice::Notice,
        objects::{Restore, Snapshot},
        view::Viewer,
        widgets::Focus,
    },
    scene::{
        self, Scene, View,
        file::{MAX_BYTES, SceneFile},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Present, end_finished_edit.in_set(Presenting::Keep))
        .add_observer(finish_edit)
        .add_observer(travel)
        .add_observer(relocate);
}

/// The whole scene has moved so far, and the camera goes with it, as one undo step.
#[derive(Event)]
pub struct Relocate {
    pub scene: Scene,
    pub by: glam::DVec3,
}

struct Step {
    snapshot: Snapshot,
    /// For a step that moved the camera too: the view to go back to.
    view: Option<Box<View>>,
    /// For one that opened something: the document.
    document: Option<Box<Document>>,
}

#[derive(Resource, Default)]
pub struct History {
    steps: scene::history::History<Step>,
    /// The scene as the last finished edit left it.
    settled: Snapshot,
}

impl History {
    pub(super) fn starting_at(file: &SceneFile) -> Self {
        Self { settled: file.into(), ..default() }
    }

    /// Ends the edit under way, if there is one, as one undo step.
    pub(super) fn settle(&mut self, now: &Snapshot) {
        let before = replace(&mut self.settled, now.clone());
        if before.scene != now.scene {
            self.steps.record(Step { snapshot: before, view: None, document: None });
        }
    }

    /// Records a step to this scene, away from this view and perhaps this document.
    pub(super) fn jump(&mut self, to: Snapshot, view: View, document: Option<Document>) {
        let snapshot = replace(&mut self.settled, to);
        self.steps.record(Step {
            snapshot,
            view: Some(view.into()),
            document: document.map(Box::new),
        });
    }

    pub fn can_undo(&self, now: &Snapshot) -> bool {
        self.steps.can_undo() || now.scene != self.settled.scene
    }

    pub fn can_redo(&self, now: &Snapshot) -> bool {
        self.steps.can_redo() && now.scene == self.settled.scene
    }
}

/// A drag, a slide or a spell of typing becomes one undo step when it ends.
fn end_finished_edit(
    (input, focus, now): (Res<Input>, Res<Focus>, Res<Snapshot>),
    mut is_pending: Local<bool>,
    mut commands: Commands,
) {
    *is_pending |= now.is_changed();
    if *is_pending && !(input.pointer_down || focus.is_mid_edit || focus.is_playing) {
        commands.trigger(EditEnded);
        *is_pending = false;
    }
}

/// An edit that makes the scene too large for a file is taken back, so that it can always be saved.
fn finish_edit(
    _: On<EditEnded>,
    (input, now): (Res<Input>, Res<Snapshot>),
    (mut history, mut notice): (ResMut<History>, ResMut<Notice>),
    mut commands: Commands,
) {
    /// What a camera and the autosave's heading may add.
    const MARGIN: usize = 2000;
    let before = &history.settled;
    let size = (now.scene != before.scene).then(|| SceneFile::size(&now.scene));
    if size.is_some_and(|size| size > MAX_BYTES - MARGIN && size > SceneFile::size(&before.scene)) {
        notice.warn("Not changed: the scene would be larger than a file's limit of 1 MiB.");
        commands.trigger(Restore(before.clone()));
        return input.ctx.request_repaint();
    }
    history.settle(&now);
}

fn travel(
    command: On<Command>,
    mut history: ResMut<History>,
    mut document: ResMut<Document>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let History { steps, settled } = &mut *history;
    let swap = |step: Step| {
        commands.trigger(Restore(step.snapshot.clone()));
        let view = step.view.map(|earlier| {
            let leaving = viewer.view(settled);
            viewer.set_view(*earlier);
            leaving.into()
        });
        let document = step.document.map(|earlier| {
            commands.trigger(SceneReplaced);
            replace(&mut *document, *earlier).into()
        });
        Step { snapshot: replace(settled, step.snapshot), view, document }
    };
    match *command {
        Command::Undo => steps.undo(swap),
        Command::Redo => steps.redo(swap),
        _ => {}
    }
}

fn relocate(
    moved: On<Relocate>,
    now: Res<Snapshot>,
    mut history: ResMut<History>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let snapshot = Snapshot { scene: moved.scene.clone(), selection: now.selection };
    history.settle(&now);
    history.jump(snapshot.clone(), viewer.view(&now), None);
    viewer.steer().target += moved.by;
    commands.trigger(Restore(snapshot));
}

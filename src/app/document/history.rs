//! Undo, redo and Reset.

use std::mem::replace;

use bevy::prelude::*;

use super::{Document, Scratch};
use crate::{
    app::{
        activity::Activity,
        command::Command,
        frame::{EditEnded, Input, Present, Presenting, SceneReplaced},
        objects::{Restore, Snapshot},
        view::{Aim, Viewer},
    },
    scene::{self, View, file::SceneFile},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Present, end_finished_edit.in_set(Presenting::Keep))
        .add_observer(|_: On<EditEnded>, now: Res<Snapshot>, mut history: ResMut<History>| {
            history.settle(&now)
        })
        .add_observer(travel)
        .add_observer(reset);
}

struct Step {
    snapshot: Snapshot,
    /// For a step that opened something: the document and the view to go back to.
    context: Option<Box<(Document, View)>>,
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
            self.steps.record(Step { snapshot: before, context: None });
        }
    }

    /// Records that a file has been opened over this document and view.
    pub(super) fn opened(&mut self, file: &SceneFile, before: (Document, View)) {
        let snapshot = replace(&mut self.settled, file.into());
        self.steps.record(Step { snapshot, context: Some(before.into()) });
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
    input: Res<Input>,
    now: Res<Snapshot>,
    mut history: ResMut<History>,
    mut is_pending: Local<bool>,
) {
    *is_pending |= now.is_changed();
    if *is_pending && !(input.pointer_down || input.ctx.text_edit_focused()) {
        history.settle(&now);
        *is_pending = false;
    }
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
        let context = step.context.map(|context| {
            let (earlier, view) = *context;
            let leaving = (replace(&mut *document, earlier), viewer.view(settled));
            viewer.set_view(view);
            commands.trigger(SceneReplaced);
            leaving.into()
        });
        Step { snapshot: replace(settled, step.snapshot), context }
    };
    match *command {
        Command::Undo => steps.undo(swap),
        Command::Redo => steps.redo(swap),
        _ => {}
    }
}

/// Back to the scene and camera as they were opened or last saved.
fn reset(
    command: On<Command>,
    document: Res<Document>,
    scratch: Option<Res<Scratch>>,
    activity: Res<State<Activity>>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let Command::Reset = *command else { return };
    let file = scratch.as_ref().map_or(&document.file, |scratch| &scratch.0);
    commands.trigger(Restore(file.into()));
    let (viewpoint, panels) = (viewer.viewpoint, viewer.panels);
    match activity.get() {
        Activity::Lesson => viewer.aim(Aim::Look(viewpoint)),
        _ => viewer.set_view(View { panels, ..file.view }),
    }
}

//! The switch of style, and each style's sample scene, which gives way to the user's own.

use bevy::prelude::*;

use super::{Document, Own, open};
use crate::{
    app::{
        activity::Activity,
        command::Command,
        frame::{SceneReplaced, Solve, Solving},
        objects::{Restore, Snapshot},
    },
    scene::{Scene, Style, gallery},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<IsAdopted>()
        .init_resource::<OwnStyle>()
        .add_systems(Solve, note_style.in_set(Solving::Answers))
        .add_observer(switch_style)
        .add_observer(|_: On<SceneReplaced>, mut adopted: ResMut<IsAdopted>| adopted.0 = false);
}

/// Whether the user has typed numbers into the scene, or asked to keep it.
#[derive(Resource, Default)]
pub struct IsAdopted(pub bool);

/// The style of the user's own scene, which the menus keep while a lesson has the window.
#[derive(Resource, Default)]
pub struct OwnStyle(pub Style);

fn note_style(own: Own, mut style: ResMut<OwnStyle>) {
    style.0 = own.in_window().style;
}

impl Own<'_> {
    /// An empty scene to put in the window's place, while that is still only the sample.
    pub fn instead_of_sample(&self) -> Option<Scene> {
        let scene = &self.snapshot.scene;
        let is_sample = self.parked.is_none()
            && !self.is_adopted.0
            && self.document.path.is_none()
            && gallery::is_starting_scene(scene);
        is_sample.then(|| Scene { style: scene.style, ..default() })
    }
}

fn switch_style(
    command: On<Command>,
    own: Own,
    activity: Res<State<Activity>>,
    mut commands: Commands,
) {
    let Command::UseStyle(style) = *command else { return };
    if style == own.scene().style || *activity != Activity::Exploring {
        return;
    }
    if own.instead_of_sample().is_some() {
        return commands.queue(open(Document::new(gallery::starting_scene(style), None)));
    }
    let Snapshot { scene, selection } = own.snapshot.clone();
    commands.trigger(Restore(Snapshot { scene: Scene { style, ..scene }, selection }));
}

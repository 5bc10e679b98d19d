//! The commands that add, copy, hide and remove objects.

use bevy::prelude::*;

use super::{Active, Hidden, Id, Name, Restore, Snapshot, Vantage, restore_with};
use crate::app::{command::Command, notice::Notice};

pub fn plugin(app: &mut App) {
    app.init_resource::<Vantage>()
        .add_observer(add)
        .add_observer(add_box)
        .add_observer(hide_or_remove);
}

fn add(
    command: On<Command>,
    snapshot: Res<Snapshot>,
    active: Res<Active>,
    vantage: Res<Vantage>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let scene = &snapshot.scene;
    let (name, wall, input) = match *command {
        Command::Add(kind) => (None, default(), vantage.fresh(kind, scene)),
        Command::Duplicate(id) => {
            let Some(original) = id.or(active.0).and_then(|id| scene.object(id)) else { return };
            (Some(scene.free_name(&original.name)), original.wall, vantage.beside(original.input))
        }
        _ => return,
    };
    let mut grown = snapshot.clone();
    let added = input.and_then(|input| grown.scene.add_wall(name, wall, input));
    notice.report(added.map(|id| restore_with(&mut commands, grown, [id])));
}

fn add_box(
    command: On<Command>,
    snapshot: Res<Snapshot>,
    vantage: Res<Vantage>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if matches!(*command, Command::AddBox) {
        let mut grown = snapshot.clone();
        notice.report(vantage.add_box(&mut grown.scene).map(|()| commands.trigger(Restore(grown))));
    }
}

fn hide_or_remove(
    command: On<Command>,
    active: Res<Active>,
    mut objects: Query<(Entity, &Id, &Name, &mut Hidden)>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (Command::ToggleHidden(wanted) | Command::Remove(wanted)) = *command else { return };
    let Some((entity, _, name, mut hidden)) =
        objects.iter_mut().find(|(_, id, ..)| Some(id.0) == wanted.or(active.0))
    else {
        return;
    };
    match *command {
        Command::Remove(_) => {
            notice.tell(format!("{} is removed. Undo brings it back.", name.0));
            commands.entity(entity).despawn();
        }
        _ => hidden.0 ^= true,
    }
}

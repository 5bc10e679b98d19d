//! The commands that add, copy, hide, free and remove objects.

use bevy::prelude::*;

use super::{Active, Hidden, Id, Restore, Snapshot, Vantage, restore_with};
use crate::{
    app::{command::Command, notice::Notice},
    scene::Refusal,
    solution::describe,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Vantage>()
        .add_observer(add)
        .add_observer(hide_or_remove)
        .add_observer(change);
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
            let Some(input) = original.input().filter(|_| original.follower().is_none()) else {
                return;
            };
            (
                Some(scene.free_name(&original.name)),
                original.wall.clone(),
                vantage.beside(input.clone()),
            )
        }
        _ => return,
    };
    let mut grown = snapshot.clone();
    let added = input.and_then(|input| grown.scene.add_wall(name, wall, input));
    notice.report(added.map(|id| restore_with(&mut commands, grown, [id])));
}

fn hide_or_remove(
    command: On<Command>,
    (snapshot, active): (Res<Snapshot>, Res<Active>),
    mut objects: Query<(&Id, &mut Hidden)>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (Command::ToggleHidden(wanted) | Command::Remove(wanted)) = *command else { return };
    let Some(object) = wanted.or(active.0).and_then(|id| snapshot.scene.object(id)) else { return };
    if matches!(*command, Command::ToggleHidden(_)) {
        return objects
            .iter_mut()
            .filter(|(id, _)| id.0 == object.id)
            .for_each(|(_, mut hidden)| hidden.0 ^= true);
    }
    let (name, mut rest) = (&object.name, snapshot.clone());
    notice.tell(match describe::names(&snapshot.scene.descendants(object.id)) {
        Some(followers) => format!(
            "{name} is removed, and so is what followed it: {followers}. Undo brings them back."
        ),
        None => format!("{name} is removed. Undo brings it back."),
    });
    rest.scene.remove(object.id);
    if rest.selection.shown.is_some_and(|shown| rest.scene.object(shown).is_none()) {
        rest.selection.shown = rest.scene.constructions().next_back().map(|last| last.id);
    }
    commands.trigger(Restore(rest));
}

fn change(
    command: On<Command>,
    (snapshot, active): (Res<Snapshot>, Res<Active>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let mut edit = |change: &dyn Fn(&mut Snapshot) -> Result<(), Refusal>| {
        let mut changed = snapshot.clone();
        notice.report(change(&mut changed).map(|()| commands.trigger(Restore(changed))));
    };
    match *command {
        Command::SetFree(id) => edit(&|Snapshot { scene, selection }| {
            let id = id.or(active.0).ok_or(Refusal::GONE)?;
            scene.set_free(id)?;
            *selection = selection.with(id, false, scene);
            Ok(())
        }),
        Command::ToggleAnswerOf(id) => edit(&|Snapshot { scene, .. }| scene.toggle_answer(id)),
        Command::CloseLine => edit(&|Snapshot { selection, .. }| {
            (selection.shown, selection.edited) = (None, None);
            Ok(())
        }),
        _ => {}
    }
}

//! The answers about what is selected, and the commands that put it exactly into an edge case.

use bevy::prelude::*;

use super::{
    command::Command,
    frame::{Solve, Solving},
    notice::Notice,
    objects::{Numbers, Snapshot},
};
use crate::{
    scene::{Kind, Refusal},
    solution,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answers>()
        .add_systems(Solve, renew.in_set(Solving::Answers))
        .add_observer(go_to_edge_case)
        .add_observer(align);
}

#[derive(Resource, Default, Deref)]
pub struct Answers(solution::Answers);

fn renew(snapshot: Res<Snapshot>, mut answers: ResMut<Answers>) {
    answers.0 = std::mem::take(&mut answers.0).renewed(
        &snapshot.scene,
        snapshot.selection,
        snapshot.is_changed(),
    );
}

fn go_to_edge_case(
    command: On<Command>,
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    mut numbers: Numbers,
    mut notice: ResMut<Notice>,
) {
    let Command::Apply(action) = *command else { return };
    let object = match action.kind() {
        Kind::Plane => snapshot.selection.plane,
        Kind::Line | Kind::Mesh | Kind::Trace => None,
        Kind::Point => snapshot.selection.point,
        Kind::Ray => snapshot.scene.ray().map(|ray| ray.id),
    };
    let plane = answers.solution().map(|solution| &solution.plane);
    let object = object.ok_or(Refusal::Impossible("the scene has nothing for that to move"));
    notice.report(object.and_then(|id| numbers.edit(id, |input| action.apply(input, plane))));
}

fn align(
    command: On<Command>,
    answers: Res<Answers>,
    mut numbers: Numbers,
    mut notice: ResMut<Notice>,
) {
    if let (Command::Align(alignment), Some([moved, fixed])) =
        (&*command, answers.moved_and_fixed())
    {
        notice.report(numbers.edit(moved.id, |input| alignment.apply(input, &fixed.flat)));
    }
}

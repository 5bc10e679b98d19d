//! The answers, as components of the objects that they are about.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{
    command::Command,
    frame::{Solve, Solving},
    notice::Notice,
    objects::{Hidden, Id, Name, Numbers, Plane, Point, Ray, Selected, Snapshot, Wall},
};
use crate::{
    scene::{Kind, Letters, Refusal},
    solution::{self, Pairing, PlaneOutcome, QueryAnswer, RayAnswer, SolvedPlane, flight::Flight},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answers>()
        .register_required_components::<Point, Measured>()
        .register_required_components::<Ray, Cast>()
        .register_required_components::<Ray, Flown>()
        .add_systems(Solve, solve_planes.in_set(Solving::Planes))
        .add_systems(Solve, (measure_points, cast_ray, fly_ball).in_set(Solving::Against))
        .add_systems(Solve, gather.in_set(Solving::Gather))
        .add_observer(go_to_edge_case)
        .add_observer(align);
}

/// On a plane: what its numbers come to.
#[derive(Component)]
pub struct Solved(pub PlaneOutcome);

/// On a point: where it is against the selected plane.
#[derive(Component, Default)]
pub struct Measured(pub Option<QueryAnswer>);

/// On the ray: what it does at the selected plane.
#[derive(Component, Default)]
pub struct Cast(pub Option<RayAnswer>);

/// On the ray: its path among all the planes.
#[derive(Component, Default)]
pub struct Flown(Option<Arc<Flight>>);

/// Those components together, in the form that the figure, the working and the shell share.
#[derive(Resource, Default, Deref)]
pub struct Answers(solution::Answers);

type SelectedPlane<'w, 's> = Option<Single<'w, 's, (Ref<'static, Solved>, Ref<'static, Selected>)>>;

/// A polygon with long numbers takes milliseconds, so a plane is solved only when it changes.
fn solve_planes(planes: Query<(Entity, &Plane), Changed<Plane>>, mut commands: Commands) {
    for (entity, plane) in &planes {
        commands.entity(entity).insert(Solved(SolvedPlane::exact(plane).map(Arc::new)));
    }
}

fn measure_points(
    plane: SelectedPlane,
    wall: Query<Ref<Wall>, With<Selected>>,
    mut points: Query<(Ref<Point>, Has<Selected>, &mut Measured)>,
) {
    let has_moved = plane
        .as_deref()
        .is_none_or(|(solved, selected)| solved.is_changed() || selected.is_added());
    let has_moved = has_moved || wall.iter().any(|wall| wall.is_changed());
    let is_bounded = wall.iter().any(|wall| wall.0.bounded);
    let plane = plane.as_deref().and_then(|(solved, _)| solved.0.as_ref().ok());
    for (point, is_selected, mut measured) in &mut points {
        if is_selected || has_moved || point.is_changed() {
            measured.0 = plane.map(|plane| plane.query(&point, is_bounded));
        }
    }
}

fn cast_ray(plane: SelectedPlane, mut rays: Query<(&Ray, &Hidden, &mut Cast)>) {
    let plane = plane.as_deref().and_then(|(solved, _)| solved.0.as_ref().ok());
    for (ray, hidden, mut cast) in &mut rays {
        cast.0 = plane.filter(|_| !hidden.0).map(|plane| plane.ray(ray));
    }
}

/// What a path depends on.
type Flying = Or<(Changed<Solved>, Changed<Wall>, Changed<Ray>, Changed<Hidden>, Changed<Name>)>;

/// A long path takes milliseconds, so it is worked out only when the ball or a wall changes.
fn fly_ball(
    snapshot: Res<Snapshot>,
    planes: Query<(&Id, &Solved)>,
    changed: Query<(), Flying>,
    mut removed: RemovedComponents<Solved>,
    mut rays: Query<&mut Flown>,
) {
    let has_changed = (removed.read().count() > 0) | !changed.is_empty();
    let solved = |id| planes.iter().find(|(found, _)| found.0 == id).map(|(_, solved)| &solved.0);
    for mut flown in rays.iter_mut().filter(|_| has_changed) {
        flown.0 = solution::Answers::fly(&snapshot.scene, solved);
    }
}

fn gather(
    snapshot: Res<Snapshot>,
    planes: Query<(&Id, &Solved)>,
    plane: Query<&Solved, With<Selected>>,
    point: Query<&Measured, With<Selected>>,
    ray: Query<&Cast>,
    flown: Query<&Flown>,
    mut answers: ResMut<Answers>,
) {
    let Snapshot { scene, selection } = &*snapshot;
    let (query, ray) = (
        point.iter().find_map(|point| point.0.clone()).filter(|_| selection.is_point_and_plane()),
        ray.iter().find_map(|ray| ray.0.clone()),
    );
    let outcome =
        plane.single().ok().map(|solved| solved.0.clone().map(|plane| plane.with(query, ray)));
    let planes: BTreeMap<_, _> =
        planes.iter().map(|(id, solved)| (id.0, solved.0.clone())).collect();
    // What many planes share takes milliseconds, so the pair is worked out only when the scene changes.
    let pairing = match snapshot.is_changed() {
        true => Pairing::of(scene, *selection, |id| planes.get(&id)),
        false => std::mem::take(&mut answers.0.pairing),
    };
    answers.0 = solution::Answers {
        planes,
        pairing,
        selection: *selection,
        letters: Letters::of(scene, *selection),
        worked: scene.subject(*selection).zip(outcome),
        flight: flown.iter().find_map(|flown| flown.0.clone()),
        has_ball: scene.has_ball(),
    };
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
        Kind::Line => None,
        Kind::Point => snapshot.selection.point,
        Kind::Ray => snapshot.scene.ray.as_ref().map(|ray| ray.id),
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

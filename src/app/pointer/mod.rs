//! Handles: hovering, picking and moving them, and the pointer's hold on the camera.

mod drag;
mod fingers;
mod gestures;
mod hover;
mod keys;

use bevy::prelude::*;
use bevy_egui::egui::{PointerButton, Pos2};

use super::{
    answers::Answers,
    command::Command,
    frame::{Present, Presenting, Respond, Responding, SceneReplaced},
    objects::{Restore, Select, Snapshot},
    stage::{Drawn, Stage},
};
use crate::{
    figure::{Camera, Grip, Handle, Patch},
    scene::{Facet, Id, edit::Part},
    solution::pair::usual_role,
    style::palette::Role,
};
use drag::Drag;
use hover::Hover;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .add_systems(
            Respond,
            (drop_lost_handle, gestures::respond).chain().in_set(Responding::Pointer),
        )
        .add_systems(Present, show_feedback.in_set(Presenting::Feedback))
        .init_resource::<HeldPatches>()
        .add_systems(Present, hold_patches.in_set(Presenting::Ghosts))
        .add_observer(release_patches)
        .add_observer(let_go_of_others)
        .add_observer(end_stale_drag)
        .add_observer(keys::pick)
        .add_observer(keys::nudge)
        .add_observer(|_: On<SceneReplaced>, mut pointer: ResMut<Pointer>| {
            *pointer = Pointer { has_dragged: pointer.has_dragged, ..default() }
        });
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// The handle that was clicked, or reached with H. Its arrows are out, and the keys move it.
    pub picked: Option<Handle>,
    /// The edge or the face that was clicked, while its solid is the line that is shown.
    pub facet: Option<(Id, Facet)>,
    /// Whether H picked it, so that it takes the arrow keys even from a lesson.
    pub is_picked_by_key: bool,
    /// Whether anything has been dragged yet, the view included.
    pub has_dragged: bool,
    at: Option<Pos2>,
    fingers: fingers::Fingers,
    hover: Hover,
    press: Option<Press>,
}

struct Press {
    button: PointerButton,
    gesture: Gesture,
    /// What was under the pointer.
    on: Hover,
    /// How far the pointer has gone since, in points.
    travelled: f64,
    is_by_finger: bool,
}

enum Gesture {
    Orbit(Camera),
    Pan(Camera),
    Drag(Box<Drag>),
}

impl Press {
    /// A hand that clicks is never quite still.
    fn is_click(&self) -> bool {
        self.travelled < if self.is_by_finger { 8.0 } else { 3.0 }
    }
}

impl Pointer {
    /// Whether the ball has been picked up along its path.
    pub fn carries_ball(&self) -> bool {
        self.drag().is_some_and(|(drag, is_moving)| is_moving && drag.carries_ball())
    }

    fn drag(&self) -> Option<(&Drag, bool)> {
        match &self.press {
            Some(press @ Press { gesture: Gesture::Drag(drag), .. }) => {
                Some((drag, !press.is_click()))
            }
            _ => None,
        }
    }

    pub fn is_over_choice(&self) -> bool {
        self.hover.is_choice
    }

    pub fn hovered(&self) -> Option<crate::scene::Id> {
        self.hover.object
    }

    pub fn is_busy(&self) -> bool {
        self.press.is_some()
    }

    /// The handle that is held, or else the one that a press would take.
    pub fn grip(&self) -> Option<Grip> {
        let hovered = self.hover.grab.map(|(spot, lock)| Grip {
            handle: spot.handle,
            lock,
            is_moving: false,
            cue: None,
        });
        self.drag().map(|(drag, is_moving)| drag.grip(is_moving)).or(hovered)
    }
}

/// A picked handle is let go when it leaves the picture, or its object is no longer selected.
fn drop_lost_handle(drawn: Res<Drawn>, snapshot: Res<Snapshot>, mut pointer: ResMut<Pointer>) {
    pointer.picked.take_if(|handle| {
        drawn.figure.spot(*handle).is_none() || is_quiet(handle.object, &snapshot)
    });
}

/// The arrow keys and Delete must never mean two different objects.
fn let_go_of_others(chosen: On<Select>, mut pointer: ResMut<Pointer>) {
    pointer.picked.take_if(|handle| handle.object != chosen.object);
    pointer.facet.take_if(|(solid, _)| *solid != chosen.object);
}

fn is_quiet(object: Id, snapshot: &Snapshot) -> bool {
    !snapshot.selection.features(object, &snapshot.scene)
}

/// The patches as they were last drawn, from the first drag until the next command.
#[derive(Resource, Default)]
struct HeldPatches(Vec<(Id, Patch)>);

fn hold_patches(
    pointer: Res<Pointer>,
    drawn: Res<Drawn>,
    mut held: ResMut<HeldPatches>,
    mut stage: ResMut<Stage>,
) {
    if pointer.drag().is_some_and(|(_, is_moving)| is_moving) || !held.0.is_empty() {
        held.0.clone_from(&drawn.figure.patches);
    }
    stage.now.held_patches.clone_from(&held.0);
}

fn release_patches(command: On<Command>, mut held: ResMut<HeldPatches>) {
    if !matches!(*command, Command::Nudge(_) | Command::NudgeFinely(_) | Command::Export) {
        held.0.clear();
    }
}

fn show_feedback(
    pointer: Res<Pointer>,
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    mut stage: ResMut<Stage>,
) {
    let (staging, Hover { object, role, .. }) = (&mut stage.now, pointer.hover);
    (staging.picked, staging.grip, staging.hovered) = (pointer.picked, pointer.grip(), object);
    let clicked = pointer.facet.filter(|(solid, _)| snapshot.selection.shown == Some(*solid));
    staging.facets =
        [clicked, object.zip(pointer.hover.facet).filter(|_| pointer.hover.grab.is_none())];
    let dragged = pointer.drag().map(|(drag, _)| drag);
    // A quiet object shares no colour with the formulas, so it lights none.
    let hovered = role.filter(|role| {
        !object.is_some_and(|object| {
            is_quiet(object, &snapshot) && [Role::Plane, Role::Query].contains(role)
        })
    });
    let picked = pointer.picked.filter(|_| pointer.is_picked_by_key).map(Handle::role);
    let role = dragged.map(|drag| drag.spot.handle.role()).or(hovered).or(picked);
    // The second of a kind has another colour than its handles usually have.
    let owner = dragged
        .map(|drag| drag.spot.handle.object)
        .or(object)
        .or(pointer.picked.map(|handle| handle.object));
    let own = owner.and_then(|id| answers.role_of(id).zip(snapshot.scene.object(id)));
    // A parent's parent has no term in the shown line's working.
    let role = role.filter(|_| owner.is_none() || own.is_some() || answers.shown().is_none());
    let own = own.filter(|(_, object)| role == object.kind().map(usual_role)).map(|(own, _)| own);
    // Ink is the colour of every solid and its letters, so it would light them all.
    staging.highlight = own.filter(|own| *own != Role::Ink).or(role);
    let holds_arrow = |drag: &&Drag| {
        matches!(
            drag.spot.handle.part,
            Part::NormalTip | Part::NormalShaft | Part::DirectionTip | Part::DirectionShaft
        )
    };
    staging.held_scale =
        dragged.filter(holds_arrow).map(|drag| (drag.spot.handle.object, drag.normal_scale));
}

/// Each move starts from the object as it was grabbed, and would write that over its replacement.
fn end_stale_drag(restore: On<Restore>, snapshot: Res<Snapshot>, mut pointer: ResMut<Pointer>) {
    if pointer.drag().is_some_and(|(drag, _)| !restore.keeps(drag.before.id, &snapshot)) {
        pointer.press = None;
    }
}

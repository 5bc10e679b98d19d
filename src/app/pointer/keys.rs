//! Picking and moving handles without a mouse.

use bevy::prelude::*;
use glam::DMat3;

use super::Pointer;
use crate::{
    app::{
        command::Command,
        notice::Notice,
        objects::{Numbers, PairIsHeld, Select, Snapshot},
        stage::Drawn,
        widgets::cycle,
    },
    figure::{Handle, Lock},
    scene::edit::{Motion, Move, Part},
};

pub fn pick(
    command: On<Command>,
    drawn: Res<Drawn>,
    (snapshot, held): (Res<Snapshot>, Res<PairIsHeld>),
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    match *command {
        Command::LetGo => pointer.picked = None,
        Command::PickNext | Command::PickPrevious => {
            let mut handles: Vec<_> = drawn.figure.handles.iter().map(|spot| spot.handle).collect();
            handles.retain(|handle| !(held.0 && super::is_quiet(handle.object, &snapshot)));
            // A quiet plane shows only its surface, so that comes first among its parts.
            let is_plane = |handle: &Handle| handle.part >= Part::PlanePoint;
            handles.sort_by_key(|handle| {
                (is_plane(handle), handle.object, handle.part != Part::Surface, handle.part)
            });
            pointer.picked =
                cycle(&handles, pointer.picked, matches!(*command, Command::PickPrevious));
            pointer.is_picked_by_key = true;
            pointer.picked.iter().for_each(|handle| commands.trigger(Select::of(handle.object)));
        }
        _ => {}
    }
}

pub fn nudge(
    command: On<Command>,
    drawn: Res<Drawn>,
    pointer: Res<Pointer>,
    snapshot: Res<Snapshot>,
    mut numbers: Numbers,
    mut notice: ResMut<Notice>,
) {
    let (way, steps) = match *command {
        Command::Nudge(way) => (way.vector(), 25.0),
        Command::NudgeFinely(way) => (way.vector(), 1.0),
        _ => return,
    };
    let Some(spot) = pointer.picked.and_then(|handle| drawn.figure.spot(handle)) else { return };
    let (projector, part) = (&drawn.projector, spot.handle.part);
    let exponent = projector.grid_exponent() - 2;
    let (length, onwards) = (steps * 10_f64.powi(exponent), way.x + way.y - way.z);
    let way = match spot.natural_lock(projector) {
        Lock::Axis(axis) => {
            let clockwise = -projector.right.cross(projector.up)[axis].signum();
            Move::Round(axis, clockwise * onwards * (0.2 * steps).max(1.0).to_radians(), 0.003)
        }
        Lock::Plane(_) if part.is_free() => {
            let [right, up, front] = projector.camera.convention.axes();
            let along = DMat3::from_cols(right, up, front) * way;
            Move::By(along * length, along.to_array().map(|share| share != 0.0))
        }
        Lock::Plane(_) => Move::Along(onwards * length),
    };
    let motion = Motion {
        part,
        way,
        exponent,
        snap: false,
        magnet: None,
        normal_scale: drawn.figure.scale(spot.handle.object),
    };
    let Some(before) = snapshot.scene.object(spot.handle.object) else { return };
    let moved = motion.moved_object(before, &snapshot.scene, None);
    notice.report(moved.and_then(|(definition, _)| numbers.define(before.id, definition)));
}

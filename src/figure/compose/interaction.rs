//! What the pointer adds to the picture: halos, the picked handle's controls, and a drag's guides.

use std::f64::consts::TAU;

use glam::DVec3;

use super::pen::{FINE, Pen, arc};
use crate::{
    figure::{
        Control, Handle, HandleSpot, Lock, Paint,
        marks::{DotKind, LineKind},
    },
    notation::AXES,
    scene::edit::Part,
    style::palette::Role,
};

pub(super) fn draw(pen: &mut Pen) {
    let (picked, grip) = (pen.staging.picked, pen.staging.grip);
    let moving = grip.filter(|grip| grip.is_moving);
    if let Some(spot) =
        picked.filter(|_| moving.is_none()).and_then(|handle| pen.figure.spot(handle))
    {
        halo(pen, spot);
        controls(
            pen,
            spot,
            grip.filter(|grip| grip.handle == spot.handle).and_then(|grip| grip.lock),
        );
    }
    let Some((grip, spot)) = grip.and_then(|grip| Some((grip, pen.figure.spot(grip.handle)?)))
    else {
        return;
    };
    if picked != Some(grip.handle) || grip.is_moving {
        halo(pen, spot);
    }
    if let Some(cue) = grip.cue {
        pen.dot(spot.at, Role::Ink, DotKind::Halo);
        pen.label(&format!(r"\textbf{{{cue}}}"), "", spot.at, Role::Ink);
    }
    match grip.lock.filter(|_| grip.is_moving) {
        _ if spot.handle.part.turns() => {
            circle(pen, spot, grip.lock.unwrap_or(spot.natural_lock(pen.projector)))
        }
        Some(Lock::Axis(axis)) => {
            let reach = DVec3::AXES[axis] * pen.projector.camera.span();
            pen.line(
                [spot.at - reach, spot.at + reach],
                Role::axis(axis),
                FINE + 0.3,
                LineKind::Backdrop,
            );
        }
        Some(Lock::Plane(kept)) => sheet(pen, spot.at, kept),
        None => {}
    }
}

fn halo(pen: &mut Pen, spot: HandleSpot) {
    if spot.handle.part.turns() {
        turning_arrows(pen, spot, spot.natural_lock(pen.projector));
    } else if spot.handle.part != Part::Surface {
        pen.dot(spot.at, pen.role_of_handle(spot.handle), DotKind::Halo);
    }
}

fn controls(pen: &mut Pen, spot: HandleSpot, lit: Option<Lock>) {
    if !spot.handle.part.is_free() || spot.handle.part == Part::OnPlane {
        return;
    }
    for Control { lock, points } in Control::around(spot.at, pen.projector) {
        let (paint, is_lit) = (Paint::from(lock.role()), lit == Some(lock));
        if let Lock::Axis(axis) = lock {
            let tip = points[1];
            pen.path(points, paint, if is_lit { 3.2 } else { 2.0 }, LineKind::Control);
            pen.label(&format!(r"\scriptstyle\text{{{}}}", AXES[axis]), "", tip, paint.role)
                .away_from = Some(spot.at);
        } else {
            pen.fill(points.clone(), paint.role, if is_lit { 0.7 } else { 0.3 });
            pen.path([&points[..], &points[..1]].concat(), paint, FINE, LineKind::Backdrop);
        }
    }
    let shaft = match spot.handle.part {
        Part::Tip => Part::Shaft,
        Part::NormalTip => Part::NormalShaft,
        Part::DirectionTip => Part::DirectionShaft,
        _ => return,
    };
    if let Some(spot) = pen.figure.spot(Handle { part: shaft, ..spot.handle }) {
        halo(pen, spot);
    }
}

/// The centre of the circle that a point of an arrow turns on, and two radii at right angles.
fn orbit(point: DVec3, base: DVec3, lock: Lock) -> (DVec3, [DVec3; 2]) {
    let (Lock::Axis(axis) | Lock::Plane(axis)) = lock;
    let radius = (point - base).reject_from_normalized(DVec3::AXES[axis]);
    (point - radius, [radius, DVec3::AXES[axis].cross(radius)])
}

/// A curved arrow each way across a shaft, which says that it turns.
fn turning_arrows(pen: &mut Pen, spot: HandleSpot, lock: Lock) {
    let (centre, radii) = orbit(spot.at, spot.base, lock);
    let radians = (pen.pixels(24.0, spot.at) / radii[0].length()).min(1.0);
    for way in [radians, -radians] {
        pen.path(
            arc(centre, radii, way, 4),
            pen.role_of_handle(spot.handle),
            1.4,
            LineKind::Control,
        );
    }
}

/// The way that an arrow's tip goes as it turns.
fn circle(pen: &mut Pen, spot: HandleSpot, lock: Lock) {
    let (centre, radii) = orbit(spot.tip(), spot.base, lock);
    let rim = arc(centre, radii, TAU, 64);
    pen.fill(rim.clone(), lock.role(), 0.05);
    pen.path(rim, lock.role(), FINE, LineKind::Dashed);
}

/// A ruled square of the plane that a point is moving in. Its rules stay put as the point moves.
fn sheet(pen: &mut Pen, at: DVec3, kept: usize) {
    let (role, half) = (Role::axis(kept), pen.pixels(80.0, at));
    let [a, b] = [1, 2].map(|step| DVec3::AXES[(kept + step) % 3]);
    let corners = [a + b, b - a, -a - b, a - b].map(|corner| at + corner * half);
    pen.fill(corners.into(), role, 0.07);
    pen.path(
        [&corners[..], &corners[..1]].concat(),
        Paint::from(role).faded(0.45),
        1.0,
        LineKind::Backdrop,
    );
    let spacing = 10_f64.powi(pen.projector.grid_exponent());
    for (across, along) in [(a, b), (b, a)] {
        let first = ((at.dot(across) - half) / spacing).ceil();
        let offsets = (0..40).map(|count| (first + f64::from(count)) * spacing - at.dot(across));
        for middle in offsets.take_while(|offset| *offset < half).map(|offset| at + across * offset)
        {
            pen.path(
                vec![middle - along * half, middle + along * half],
                Paint::from(role).faded(0.22),
                1.0,
                LineKind::Backdrop,
            );
        }
    }
    let name = format!(r"\scriptstyle {}", Lock::Plane(kept).letters());
    pen.label(&name, "", corners[0], role).away_from = Some(at);
}

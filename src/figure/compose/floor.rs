//! The grid, the axes and the drop lines, which make depth readable in a still picture.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::pen::{FINE, Pen, arc};
use crate::{
    figure::{Layer, Paint, marks::LineKind},
    math::Real,
    notation::print,
    scene::{
        Aid,
        floats::{direction, position},
    },
    style::{palette::Role, typeset::number_tex},
};

/// The grid's radius, as a share of the view's span.
const RADIUS: f64 = 0.72;

/// The axis that a top, front or side view looks along.
fn axis_of_view(pen: &Pen) -> Option<usize> {
    let back = pen.projector.back.abs();
    (pen.projector.camera.orthographic && back.max_element() > 1.0 - 1e-12)
        .then(|| back.max_position())
}

/// The point of the floor below another. Far above or below 0, the floor follows the camera.
pub(super) fn below(pen: &Pen, point: DVec3) -> DVec3 {
    let camera = &pen.projector.camera;
    let (up, spacing) = (camera.convention.axes()[1], 10_f64.powi(pen.projector.grid_exponent()));
    let level = camera.target.dot(up);
    // In a room, the floor is the room's own.
    let walls = pen
        .answers
        .ball()
        .into_iter()
        .flat_map(|trajectory| &trajectory.level.barriers)
        .filter(|wall| wall.polygon.is_some() && wall.is_one_sided);
    let mut floors = walls.filter(|wall| direction(wall.plane.normal()).dot(up) == 1.0);
    let height = if let Some(floor) = floors.next() {
        position(floor.plane.point()).dot(up)
    } else if level.abs() < 2.0 * camera.span() {
        0.0
    } else {
        ((level - 0.3 * camera.span()) / spacing).round() * spacing
    };
    point + up * (height - point.dot(up))
}

pub(super) fn draw(pen: &mut Pen) {
    if pen.shows(Layer::Floor) && (!pen.is_edge_on() || axis_of_view(pen).is_some()) {
        pen.layer(Layer::Floor, |pen| {
            if pen.staging.aids.shows(Aid::Grid) {
                grid(pen);
            }
            if pen.staging.aids.shows(Aid::Axes) {
                axes(pen);
            }
        });
    }
}

/// A disc of grid that fades towards its rim: the floor, or graph paper behind a flat view.
fn grid(pen: &mut Pen) {
    const PIECES: usize = 12;
    let camera = pen.projector.camera;
    let [right, _, front] = camera.convention.axes();
    let (right, front, centre) = match axis_of_view(pen) {
        Some(axis) => (DVec3::AXES[(axis + 1) % 3], DVec3::AXES[(axis + 2) % 3], camera.target),
        None => (right, front, below(pen, camera.target)),
    };
    let radius = RADIUS * camera.span();
    let spacing = 10_f64.powi(pen.projector.grid_exponent());
    // Close lines recede, so that zooming past a power of ten is not a jolt.
    let minor = (8.0 * spacing / camera.span()).clamp(0.3, 1.0);
    for (across, along) in [(right, front), (front, right)] {
        let first = ((centre.dot(across) - radius) / spacing).ceil();
        for index in (0..=(2.0 * radius / spacing) as usize).map(|count| first + count as f64) {
            let offset = index * spacing - centre.dot(across);
            let half_chord = (radius * radius - offset * offset).max(0.0).sqrt();
            let at = |piece: f64| half_chord * (2.0 * piece / PIECES as f64 - 1.0);
            for piece in (0..PIECES).map(|piece| piece as f64) {
                let fade = 1.0 - (DVec2::new(offset, at(piece + 0.5)).length() / radius).powi(2);
                let opacity =
                    (30.0 * fade * if index % 10.0 == 0.0 { 1.0 } else { minor }).round() / 100.0;
                let ends =
                    [piece, piece + 1.0].map(|piece| centre + across * offset + along * at(piece));
                if opacity > 0.0 {
                    pen.path(
                        ends.into(),
                        Paint { role: Role::Muted, opacity },
                        1.0,
                        LineKind::Backdrop,
                    );
                }
            }
        }
    }
}

fn axes(pen: &mut Pen) {
    let (projector, span) = (pen.projector, pen.projector.camera.span());
    let in_view = projector.visible(DVec3::ZERO).is_some();
    // With the origin out of view, a small triad in the corner still gives the directions.
    let corner = projector.page.corner
        + DVec2::new(0.0, projector.page.size.y)
        + DVec2::new(56.0, -56.0) * projector.page.scale;
    let origin = if in_view { DVec3::ZERO } else { projector.sight_line(corner).0 };
    for (axis, name) in DVec3::AXES.into_iter().zip(crate::notation::AXES) {
        // An axis stops short of the page's edge, to leave room for its name.
        let shortest = pen.pixels(34.0, origin);
        let past_corners = pen.corners.iter().map(|[corner, _]| corner.dot(axis) + 0.16 * span);
        let wanted = past_corners.filter(|_| pen.has_bodies).fold(0.52 * span, f64::max);
        let room = projector.room_along(origin, axis * (wanted + shortest)) - shortest;
        let length = if in_view { room.max(shortest) } else { shortest };
        let tip = origin + axis * length;
        if projector.project(tip).distance(projector.project(origin)) > 12.0 * projector.page.scale
        {
            pen.line([origin, tip], Paint::from(Role::Muted).faded(0.7), FINE, LineKind::Axis);
            pen.label(name, "", tip, Role::Muted).away_from = Some(origin);
            if in_view {
                ticks(pen, axis, length - 0.6 * shortest);
            }
        }
    }
}

/// Numbers an axis. A number that would be in anything's way is left out.
fn ticks(pen: &mut Pen, axis: DVec3, length: f64) {
    let (digit, exponent) = pen.projector.round_step(12.0);
    let step = Real::from(digit) * Real::power_of_ten(exponent);
    let across = axis.cross(pen.projector.back).normalize_or_zero();
    let across = across * across.dot(-pen.projector.up - pen.projector.right).signum();
    let spacing =
        pen.projector.project(axis * step.to_f64()).distance(pen.projector.project(DVec3::ZERO));
    let every = (26.0 * pen.projector.page.scale / spacing).ceil().clamp(1.0, 100.0) as usize;
    let numbers = (0..=40).step_by(every).skip(1).map(|count| Real::from(count) * &step);
    for number in numbers.take_while(|number| number.to_f64() < length) {
        let at = axis * number.to_f64();
        let arm = across * pen.pixels(3.0, at);
        pen.path(
            vec![at - arm, at + arm],
            Paint::from(Role::Muted).faded(0.7),
            FINE,
            LineKind::Backdrop,
        );
        let tex = format!(r"\scriptstyle {}", number_tex(&print::significant(&number, 3)));
        let label = pen.label(&tex, "", at, Role::Muted);
        label.key += &axis.to_string();
        (label.is_optional, label.away_from, label.paint) =
            (true, Some(at - arm), label.paint.faded(0.85));
    }
}

/// A dashed line from a point to the floor, ending in a small ring.
pub(super) fn drop_line(pen: &mut Pen, from: DVec3, role: Role) {
    let foot = below(pen, from);
    // A body shows its own depth, and has dashed lines enough.
    if pen.shows(Layer::Floor)
        && pen.staging.aids.shows(Aid::Grid)
        && !pen.is_edge_on()
        && pen.apart(from, foot, 8.0)
        && !pen.has_bodies
        && !(pen.answers.has_ball && axis_of_view(pen).is_some())
    {
        let paint = Paint::from(role).faded(0.5);
        let [right, _, front] =
            pen.projector.camera.convention.axes().map(|axis| axis * pen.pixels(5.0, foot));
        pen.line([from, foot], paint, 1.0, LineKind::Dashed);
        pen.path(arc(foot, [right, front], TAU, 12), paint, 1.0, LineKind::Backdrop);
    }
}

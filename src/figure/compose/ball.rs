//! The ball at its true size, its whole path, and its shadow.

use std::f64::consts::TAU;

use glam::DVec3;

use super::{
    floor,
    pen::{BOLD, FINE, MEDIUM, Pen, arc},
};
use crate::{
    figure::{
        Layer, Paint,
        marks::{DotKind, LineKind},
    },
    scene::{RayInput, floats::position},
    solution::flight::Flight,
    style::palette::Role,
};

/// More contacts than this would bury the path under their marks.
const MOST_MARKED: usize = 60;

pub(super) fn draw(pen: &mut Pen, ray: &RayInput, flight: Option<&Flight>) {
    let radius = ray.flight.radius.value().to_f64();
    pen.layer(Layer::Ray, |pen| {
        let outline = outline(pen, position(&ray.origin.value()), radius);
        pen.path(outline, Paint::from(Role::Ray).faded(0.6), FINE, LineKind::Dashed);
    });
    let Some(flight) = flight else { return };
    pen.layer(Layer::End, |pen| {
        let timeline: Vec<_> =
            flight.timeline().into_iter().map(|(time, at)| (time, DVec3::from(at))).collect();
        let now =
            if pen.shows(Layer::Ball) { pen.staging.ball } else { 1.0 } * flight.steps() as f64;
        let passed = timeline.partition_point(|(time, _)| *time <= now).max(1);
        let (then, from) = timeline[passed - 1];
        let centre = timeline
            .get(passed)
            .map_or(from, |(next, to)| from.lerp(*to, (now - then) / (next - then)));

        let corners = |part: &[(f64, DVec3)]| part.iter().map(|(_, at)| *at).collect::<Vec<_>>();
        let mut behind = [corners(&timeline[..passed]), vec![centre]].concat();
        let mut ahead = [vec![centre], corners(&timeline[passed..])].concat();
        behind.dedup();
        ahead.dedup();
        pen.figure.anchors.extend(behind.iter().chain(&ahead));
        pen.path(ahead, Paint::from(Role::Reflected).faded(0.35), FINE, LineKind::Solid);
        pen.path(behind, Role::Reflected, MEDIUM, LineKind::Solid);

        // A ball that rolls touches in every step, and only a change of wall or a real bounce is news.
        let mut contacts: Vec<_> = flight.path.contacts.iter().collect();
        contacts.dedup_by(|next, last| next.k.is_zero() && next.walls == last.walls);
        for contact in contacts.into_iter().take(MOST_MARKED) {
            let at = position(&contact.point);
            if pen.figure.dots.last().is_none_or(|last| pen.apart(last.at, at, 9.0)) {
                pen.dot(at, Role::Hit, DotKind::Computed);
            }
        }
        ball(pen, centre, radius);
    });
}

fn outline(pen: &Pen, centre: DVec3, radius: f64) -> Vec<DVec3> {
    let facing = pen.projector.towards_viewer(centre).any_orthonormal_pair();
    match radius > pen.pixels(3.0, centre) {
        true => arc(centre, [facing.0 * radius, facing.1 * radius], TAU, 40),
        false => Vec::new(),
    }
}

fn ball(pen: &mut Pen, centre: DVec3, radius: f64) {
    floor::drop_line(pen, centre, Role::Reflected);
    let outline = outline(pen, centre, radius);
    if outline.is_empty() {
        return pen.dot(centre, Role::Reflected, DotKind::Ball);
    }
    let [right, _, front] = pen.projector.camera.convention.axes().map(|axis| axis * radius);
    pen.fill(arc(floor::below(pen, centre), [right, front], TAU, 32), Role::Ink, 0.16);
    pen.fill(outline.clone(), Role::Reflected, 0.3);
    pen.figure.anchors.extend(&outline);
    pen.path(outline, Role::Reflected, BOLD - 0.6, LineKind::Solid);
}

//! A game's own run: its way, its ball, and its wrong frames.

use glam::DVec3;

use super::{
    ball, level,
    pen::{BOLD, FINE, MEDIUM, Pen},
};
use crate::{
    figure::{
        Layer, Paint,
        marks::{DotKind, LineKind},
    },
    game::trace::{Fault, Verdict},
    math::Vector,
    style::palette::Role,
};

/// So many frames before the present one are drawn boldly, and so many on each side faintly.
const DRAWN: [usize; 2] = [90, 900];
/// More crosses than this would bury the way.
const MOST_MARKED: usize = 12;

pub(super) fn draw(pen: &mut Pen, verdict: &Verdict) {
    let now = pen.staging.frame(verdict);
    let frame = now.round() as usize;
    let fault = verdict
        .fault_at(frame)
        .filter(|_| pen.shows(Layer::End) && verdict.settings.is_none() && !verdict.lacks_walls());
    level::moved(pen, verdict.level.ball.dt * (verdict.number(frame) as f64 + now - frame as f64));
    pen.layer(Layer::Ray, |pen| {
        let [recent, all] = DRAWN.map(|count| {
            Vec::from_iter(verdict.places(frame.saturating_sub(count)..frame + DRAWN[1]))
        });
        if recent.is_empty() {
            return;
        }
        let is_close_up = verdict.level.ball.radius > pen.pixels(40.0, recent[0].1);
        let (whole, [behind, ahead]) =
            (all.into_iter().map(|(_, at)| at).collect(), ball::split(&recent, now));
        pen.path(
            whole,
            Paint::from(Role::Reflected).faded(if is_close_up { 0.16 } else { 0.3 }),
            FINE,
            LineKind::Solid,
        );
        pen.path(behind, Role::Reflected, MEDIUM, LineKind::Solid);
        ball::ball(pen, ahead[0], verdict.level.ball.radius);
        if is_close_up || fault.is_some() {
            neighbours(pen, verdict, frame);
        }
    });
    pen.layer(Layer::End, |pen| {
        let (first, others) = (verdict.faults.first(), verdict.faults.iter().take(MOST_MARKED));
        for own in
            others.filter(|own| fault.is_none_or(|fault| fault.frames != own.frames)).chain(fault)
        {
            let Some((_, at)) =
                verdict.places(own.frames[0].saturating_sub(1)..own.frames[0] + 1).last()
            else {
                continue;
            };
            let name = format!(r"\text{{frame {}}}", verdict.number(own.frames[0]));
            match [first, fault].into_iter().flatten().any(|named| named.frames == own.frames) {
                true => {
                    pen.point(&name, at, Role::Wrong, DotKind::Ghost).away_from =
                        own.wall.map(|(_, normal)| at - normal)
                }
                false => pen.dot(at, Role::Wrong, DotKind::Ghost),
            }
        }
        fault.into_iter().for_each(|fault| explain(pen, verdict, fault, frame));
    });
}

/// A dot for each frame nearby, where they are far enough apart to be told from each other.
fn neighbours(pen: &mut Pen, verdict: &Verdict, frame: usize) {
    let mut last = DVec3::INFINITY;
    for (_, at) in verdict.places(frame.saturating_sub(6)..frame + 7) {
        if pen.apart(at, last, 7.0) {
            pen.dot(at, Role::Reflected, DotKind::Corner);
            last = at;
        }
    }
}

/// The velocities before a frame and after it, and the wall that it is about.
fn explain(pen: &mut Pen, verdict: &Verdict, fault: &Fault, frame: usize) {
    let places: Vec<_> =
        verdict.places(frame.saturating_sub(1)..frame + 2).map(|(_, at)| at).collect();
    let (&[before, at, ..], true) = (&places[..], frame > 0) else { return };
    let logged = [frame - 1, frame].map(|own| verdict.log.frames[own].velocity);
    let ways = [at - before, places.get(2).map_or(DVec3::ZERO, |next| next - at)];
    let [v, after] = [0, 1].map(|own| logged[own].unwrap_or(ways[own]));
    let scale = pen.pixels(95.0, at) / v.length().max(after.length());
    if scale.is_finite() && (v + after).is_finite() {
        pen.arrow([at - v * scale, at], Role::Ray, BOLD, (r"\mathbf{v}\,", 0.15));
        pen.arrow([at, at + after * scale], Role::Wrong, BOLD, (r"\mathbf{v}'", 0.9));
    }
    let Some((wall, normal)) = fault.wall else { return };
    let (barrier, radius) = (
        verdict.level.barrier_at(wall, &(verdict.number(frame) as f64)),
        verdict.level.ball.radius,
    );
    level::touched(pen, &barrier);
    let foot = DVec3::from(barrier.closest_point(&Vector(at.into())).0);
    // Seen edge-on, this is the line that the centre should not cross.
    let along = normal.cross(pen.projector.towards_viewer(at));
    if along.length() > 0.999 && radius > pen.pixels(8.0, at) {
        let [from, to] =
            [-1.0, 1.0].map(|side| foot + normal * radius + along * side * 2.0 * radius);
        pen.line([from, to], Role::Normal, FINE, LineKind::Dashed);
        let ruler = [to - normal * radius, to];
        pen.line(ruler, Role::Normal, FINE, LineKind::Solid);
        pen.label("r", "", ruler[0].midpoint(to), Role::Normal).away_from = Some(foot);
    }
}

//! The ball at its true size, its whole path, and its shadow.

use std::f64::consts::TAU;

use glam::DVec3;

use super::{
    floor, level,
    pen::{BOLD, FINE, MEDIUM, Pen, arc},
};
use crate::{
    figure::{
        Handle, HandleSpot, Layer, Paint,
        marks::{DotKind, LineKind},
    },
    math::{Contact, Real},
    scene::{
        ObjectOf, RayInput,
        edit::Part,
        floats::{direction, position},
    },
    solution::trajectory::{Touched, Trajectory, normal_name, time_of},
    style::palette::Role,
};

/// More contacts than this would bury the path under their marks.
const MOST_MARKED: usize = 60;

pub(super) fn draw(pen: &mut Pen, object: ObjectOf<RayInput>, trajectory: Option<&Trajectory>) {
    let ray = &object.input;
    let (start, radius) = (position(&ray.origin.value()), ray.ball.radius.value().to_f64());
    pen.layer(Layer::Ray, |pen| {
        let outline = outline(pen, start, radius);
        pen.path(outline, Paint::from(Role::Ray).faded(0.6), FINE, LineKind::Dashed);
        gravity(pen, object, start);
        grip(pen, object, [start; 2], radius);
    });
    let Some(trajectory) = trajectory else { return };
    pen.layer(Layer::End, |pen| {
        let timeline: Vec<_> =
            trajectory.timeline().into_iter().map(|(time, at)| (time, DVec3::from(at))).collect();
        let focus = pen.staging.contact.and_then(|index| trajectory.path.contacts.get(index));
        let now =
            focus.filter(|_| !pen.shows(Layer::Ball)).map_or(now(pen, trajectory.steps()), time_of);
        let [behind, ahead] = split(&timeline, now);
        let centre = ahead[0];
        pen.figure.anchors.extend(behind.iter().chain(&ahead));
        pen.path(ahead, Paint::from(Role::Reflected).faded(0.35), FINE, LineKind::Solid);
        let paint = Paint::from(Role::Reflected).faded(if focus.is_some() { 0.45 } else { 1.0 });
        pen.path(behind, paint, MEDIUM, LineKind::Solid);

        let mut marked: Vec<DVec3> = Vec::new();
        for contact in trajectory
            .fresh_contacts()
            .into_iter()
            .take(MOST_MARKED)
            .take_while(|contact| time_of(contact) <= now + 1e-9)
        {
            let at = position(&contact.point);
            if marked.iter().all(|other| {
                pen.projector.project(*other).distance(pen.projector.project(at))
                    > 12.0 * pen.projector.page.scale
            }) {
                pen.dot(at, Role::Hit, DotKind::Computed);
                marked.push(at);
            }
        }
        ball(pen, centre, radius);
        grip(pen, object, [start, centre], radius);
        level::moved(pen, now * trajectory.level.ball.dt.to_f64());
        let last = trajectory
            .path
            .contacts
            .iter()
            .take_while(|contact| time_of(contact) <= now + 1e-9)
            .last();
        let pushing = last
            .filter(|_| !trajectory.level.meshes.is_empty() || focus.is_some())
            .map(|contact| trajectory.pushing(contact));
        pushing.iter().flatten().for_each(|barrier| level::touched(pen, barrier));
        focus.into_iter().for_each(|contact| bounce(pen, trajectory, contact));
    });
}

/// Wherever the ball is picked up, it starts from where it is put down.
fn grip(pen: &mut Pen, object: ObjectOf<RayInput>, [base, at]: [DVec3; 2], radius: f64) {
    if pen.can_drag(object.id, Part::Origin) && !pen.staging.printed {
        let handle = Handle { object: object.id, part: Part::Origin };
        pen.figure.discs.push((HandleSpot { handle, at, base }, radius));
    }
}

/// The time that is shown, in steps.
fn now(pen: &Pen, steps: usize) -> f64 {
    steps as f64 * if pen.shows(Layer::Ball) { pen.staging.ball } else { 1.0 }
}

/// The way so far and the way ahead, which meet at the present place.
pub(super) fn split(timeline: &[(f64, DVec3)], now: f64) -> [Vec<DVec3>; 2] {
    let passed = timeline.partition_point(|(time, _)| *time <= now).max(1);
    let (then, from) = timeline[passed - 1];
    let here = timeline
        .get(passed)
        .map_or(from, |(next, to)| from.lerp(*to, ((now - then) / (next - then)).max(0.0)));
    let corners = |part: &[(f64, DVec3)]| part.iter().map(|(_, at)| *at).collect::<Vec<_>>();
    [[corners(&timeline[..passed]), vec![here]], [vec![here], corners(&timeline[passed..])]].map(
        |parts| {
            let mut way = parts.concat();
            way.dedup();
            way
        },
    )
}

fn gravity(pen: &mut Pen, object: ObjectOf<RayInput>, start: DVec3) {
    let gravity = position(&object.input.ball.gravity.value());
    if gravity != DVec3::ZERO {
        let scale = object.input.ball.arrow_scales()[1];
        let tip = start + gravity * scale;
        pen.line([start, tip], Paint::from(Role::Ray).faded(0.75), MEDIUM, LineKind::Arrow);
        pen.tip_handle(object.id, Part::Gravity, [start, tip]);
        pen.label(&format!(r"{scale}\,\mathbf{{g}}"), "", tip, Role::Ray).away_from = Some(start);
    }
}

/// v and v′ at one contact, at one scale, and the normal of each wall that pushes.
fn bounce(pen: &mut Pen, trajectory: &Trajectory, contact: &Contact<Real>) {
    let (at, [v, bounced]) =
        (position(&contact.point), [&contact.incoming, &contact.velocity].map(position));
    let size = pen.pixels(120.0, at);
    let scale = size / v.length().max(1e-150);
    pen.arrow([at - v * scale, at], Role::Ray, BOLD, (r"\mathbf{v}\,", 0.3));
    pen.arrow([at, at + bounced * scale], Role::Reflected, BOLD, (r"\mathbf{v}'", 0.8));
    let touches = trajectory.touches(contact);
    for (order, Touched { closest, normal, .. }) in touches.iter().enumerate() {
        let (foot, name) = (position(closest), normal_name(order, touches.len()).1);
        let tip = at + direction(normal) * 0.7 * size;
        pen.arrow([foot, tip], Role::Normal, MEDIUM, ("", 0.0));
        pen.label(&name, "", tip, Role::Normal).away_from = Some(foot);
    }
}

/// The faulty path from the step where it parts, and its ball.
pub(super) fn stray(pen: &mut Pen, ray: &RayInput) {
    let Some(stray) = pen.staging.stray.as_deref().filter(|_| pen.shows(Layer::Ray)) else {
        return;
    };
    let (since, now) = (stray.parts_at, now(pen, ray.ball.steps()));
    let Some(start) = stray.at(since) else { return };
    let later = stray.timeline.iter().copied().filter(|(time, _)| *time > since);
    let [behind, ahead] =
        split(&[(since, start)].into_iter().chain(later).collect::<Vec<_>>(), now);
    let centre = ahead[0];
    pen.path(ahead, Paint::from(Role::Wrong).faded(0.3), FINE, LineKind::Dashed);
    pen.path(behind, Role::Wrong, MEDIUM, LineKind::Dashed);
    if now > since {
        let outline = outline(pen, centre, ray.ball.radius.value().to_f64());
        pen.fill(outline.clone(), Role::Wrong, 0.1);
        pen.path(outline, Role::Wrong, MEDIUM, LineKind::Dashed);
    }
    // A ball that has escaped may go anywhere, so only its first few steps are framed.
    pen.figure.anchors.extend((stray.step..stray.step + 3).filter_map(|step| stray.after(step)));
    if let Some(at) = stray.after(stray.step) {
        let name = if ray.ball.steps() > 1 {
            format!(r"\text{{bug: step {}}}", stray.step)
        } else {
            r"\text{bug}".into()
        };
        pen.point(&name, at, Role::Wrong, DotKind::Ghost);
    }
}

fn outline(pen: &Pen, centre: DVec3, radius: f64) -> Vec<DVec3> {
    let facing = pen.projector.towards_viewer(centre).any_orthonormal_pair();
    match radius > pen.pixels(3.0, centre) {
        true => arc(centre, [facing.0 * radius, facing.1 * radius], TAU, 40),
        false => Vec::new(),
    }
}

pub(super) fn ball(pen: &mut Pen, centre: DVec3, radius: f64) {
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

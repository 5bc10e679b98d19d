//! Q, its closest point, and the constructions that explain the distance.

use std::f64::consts::TAU;

use glam::DVec3;

use super::pen::{BOLD, FINE, MEDIUM, Pen, arc, stated};
use crate::{
    figure::{
        Layer, Paint,
        marks::{DotKind, LineKind},
    },
    math::Side,
    scene::{Id, ObjectOf, PointInput, edit::Part, floats::position},
    solution::{Answers, QueryAnswer, Solution},
    style::palette::Role,
};

/// With more points than this, the quiet ones have no drop lines.
const MOST_DROPPED: usize = 8;

pub(super) fn draw(pen: &mut Pen, point: ObjectOf<PointInput>, answers: &Answers) {
    let (id, q) = (point.id, position(&point.input.point.value()));
    let answer = answers
        .solution()
        .and_then(|solution| solution.query.as_ref())
        .filter(|_| answers.selection.shown.is_none());
    let foot = answer.map(|answer| position(&answer.closest_point));
    pen.layer(Layer::Query, |pen| {
        let away_from = pen.middle_behind(q).or(foot);
        pen.handle_point(id, Part::Point, &point.name.tex(), q).away_from = away_from;
        pen.locate(&point.input.point.value(), point.input.point.is_rounded(), true);
    });
    pen.layer(Layer::FreePoint, |pen| pen.handle_point(id, Part::Point, "X", q).away_from = foot);
    if let Some(reach) = &point.input.reach {
        let height = answer
            .filter(|_| pen.shows(Layer::Perpendicular))
            .map(|answer| answer.signed_distance.to_f64());
        pen.layer(Layer::Reach, |pen| reach_sphere(pen, id, q, reach.value().to_f64(), height));
    }
}

/// The selected point against the selected plane, as a game has it.
pub(super) fn explain(pen: &mut Pen) {
    let is_worked = pen.answers.selection.shown.is_none() && !pen.is_bookwork();
    if let Some((subject, solution)) = pen.answers.solved().ok().filter(|_| is_worked)
        && let Some(answer) = &solution.query
    {
        constructions(pen, solution, answer, subject.query_is_rounded());
    }
}

/// A point that is not selected, in a scene of `count` points.
pub(super) fn quiet(pen: &mut Pen, point: ObjectOf<PointInput>, count: usize) {
    let at = position(&point.input.point.value());
    pen.layer(Layer::Query, |pen| {
        if count <= MOST_DROPPED {
            super::floor::drop_line(pen, at, Role::Muted);
        }
        if pen.staging.hovered == Some(point.id) && pen.staging.grip.is_none() {
            pen.dot(at, Role::Query, DotKind::Halo);
        }
        pen.handle(point.id, Part::Point, [at; 2]);
        pen.point(&point.name.tex(), at, Role::Muted, DotKind::Quiet).signposted =
            count <= MOST_DROPPED || pen.middle_behind(at).is_some();
        pen.locate(&point.input.point.value(), point.input.point.is_rounded(), true);
    });
}

fn constructions(pen: &mut Pen, solution: &Solution, answer: &QueryAnswer, rounded: bool) {
    let [p, q, r] = [solution.plane.point(), &answer.point, &answer.closest_point].map(position);
    let distance = stated(&answer.signed_distance, rounded);
    pen.layer(Layer::Perpendicular, |pen| {
        if answer.side == Side::On {
            pen.label(&pen.letter("R"), "", r, Role::Closest);
            return;
        }
        pen.line([q, r], Role::Closest, BOLD, LineKind::Solid);
        pen.point(&pen.letter("R"), r, Role::Closest, DotKind::Computed).away_from = Some(q);
        pen.locate(&answer.closest_point, rounded, false);
        pen.right_angle(r, [q, r + pen.sideways(r) * pen.pixels(40.0, r)], Role::Closest);
        pen.label(
            "s",
            &distance,
            q + ((r - q) / 2.0).clamp_length_max(0.4 * pen.projector.camera.span()),
            Role::Closest,
        );
    });
    pen.layer(Layer::FreePoint, |pen| {
        pen.arrow([p, q], Role::Query, BOLD, (&pen.letters.formula("X-P"), 0.55));
        if answer.side == Side::On {
            pen.right_angle(p, [q, p + pen.normal * pen.pixels(40.0, p)], Role::Query);
        } else {
            pen.guide([q, r], Role::Muted);
        }
    });
    pen.layer(Layer::Offset, |pen| {
        pen.arrow([p, q], Role::Query, MEDIUM, (&pen.letters.formula("Q-P"), 0.55))
    });
    pen.layer(Layer::Projection, |pen| {
        let top = p + (q - r);
        let shift = (p - r).normalize_or(pen.sideways(p)) * pen.pixels(9.0, p);
        pen.guide([q, top + shift], Role::Muted);
        pen.guide([p, top], Role::Muted);
        pen.right_angle(top, [q, p], Role::Muted);
        pen.arrow([p + shift, top + shift], Role::Closest, BOLD, ("", 0.0));
        let name = if pen.shows(Layer::Perpendicular) { "s\\," } else { "s" };
        pen.label(name, &distance, p.lerp(top, 0.7) + shift, Role::Closest).away_from =
            Some(p.lerp(top, 0.7));
    });
    pen.layer(Layer::NormalSteps, |pen| {
        const MOST_DRAWN: f64 = 12.0;
        let count = answer.normals_away.to_f64();
        let step = position(solution.plane.normal()) * count.signum();
        let shift = (r - p).normalize_or(pen.sideways(r)) * pen.pixels(18.0, r);
        for index in (0..count.abs().min(MOST_DRAWN).ceil() as usize).map(|index| index as f64) {
            let ends =
                [index, (index + 1.0).min(count.abs())].map(|along| r + shift + step * along);
            pen.arrow(ends, Role::Normal, MEDIUM, ("", 0.0));
        }
        pen.label(
            "t",
            &stated(&answer.normals_away, rounded),
            r.midpoint(q) + shift,
            Role::Closest,
        )
        .away_from = Some(r.midpoint(q));
    });
}

/// `height` is Q's signed distance, given if the circle cut in the plane may be shown.
fn reach_sphere(pen: &mut Pen, id: Id, centre: DVec3, radius: f64, height: Option<f64>) {
    let towards = pen.projector.towards_viewer(centre);
    let right =
        pen.projector.right.reject_from_normalized(towards).normalize_or(pen.projector.right);
    super::bodies::outline(pen, (centre, radius), Role::Query, FINE + 0.2);
    let [east, _, north] = pen.projector.camera.convention.axes();
    if !pen.is_edge_on() {
        pen.path(
            arc(centre, [east * radius, north * radius], TAU, 48),
            Paint::from(Role::Query).faded(0.35),
            1.0,
            LineKind::Backdrop,
        );
    }
    let rim = centre + right * radius;
    pen.guide([centre, rim], Role::Query);
    pen.tip_handle(id, Part::Reach, [centre, rim]);
    pen.label(r"\text{reach}", "", rim, Role::Query).away_from = Some(centre);

    if let Some(height) = height.filter(|height| height.abs() < radius) {
        let (a, b) = pen.normal.any_orthonormal_pair();
        let cut = (radius * radius - height * height).sqrt();
        let circle = arc(centre - pen.normal * height, [a * cut, b * cut], TAU, 48);
        pen.fill(circle.clone(), Role::Query, 0.18);
        pen.path(circle, Role::Query, MEDIUM, LineKind::Solid);
    }
}

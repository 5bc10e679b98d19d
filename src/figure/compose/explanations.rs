//! What a lesson adds to the pair's picture, on the way to an answer.

use super::{
    line, pair,
    pen::{BOLD, FINE, MEDIUM, Pen, stated},
};
use crate::{
    figure::{
        Layer,
        marks::{DotKind, LineKind},
    },
    math::{Flat, Real},
    scene::{
        Kind,
        floats::{direction, position},
    },
    solution::pair::Paired,
    style::palette::Role,
};

pub(super) fn draw(pen: &mut Pen) {
    let Some(paired) = pen.answers.bookwork() else { return };
    let [first, second] = paired.members.each_ref().map(|member| position(member.anchor()));
    let line = paired
        .members
        .iter()
        .find_map(|member| if let Flat::Line(line) = &member.flat { Some(line) } else { None });
    let t = Real::from_f64(pen.staging.runner).unwrap_or_default().round_to(&Real::new(1, 100));
    let running = line.filter(|_| pen.shows(Layer::Runner)).map(|line| position(&line.at(&t)));
    pen.layer(Layer::Runner, |pen| {
        if let Some(at) = running {
            pen.dot(at, Role::Query, DotKind::Ball);
            pen.label("t", &stated(&t, false), at, Role::Query);
        }
    });
    pen.layer(Layer::Between, |pen| {
        let end = running.unwrap_or(second);
        pen.arrow(
            [first, end],
            Role::Closest,
            MEDIUM,
            (if running.is_some() { "" } else { r"\mathbf{w}" }, 0.5),
        );
        if let Some(length) = running.and_then(|end| Real::from_f64(first.distance(end))) {
            pen.label(r"|\mathbf{w}|", &stated(&length, false), first.midpoint(end), Role::Closest);
        }
    });
    pen.layer(Layer::Plumb, |pen| {
        if let Some(normal) =
            paired.members[1].axis().filter(|_| paired.kinds() == [Kind::Point, Kind::Plane])
        {
            let ends = line::stretch(pen, first, direction(normal));
            pen.line(ends, Role::Closest, FINE + 0.2, LineKind::Solid);
        }
    });
    pen.layer(Layer::BothNormals, |pen| normals(pen, paired));
}

fn normals(pen: &mut Pen, paired: &Paired) {
    let Some(Flat::Line(common)) = &paired.pair.meet else { return };
    let (at, along) = (position(common.point()), direction(common.direction()));
    let length = 0.24 * pen.projector.camera.span();
    for member in &paired.members {
        let Some(tip) = member.axis().map(|normal| at + direction(normal) * length) else {
            continue;
        };
        let role = pen.role_of(member.id, Role::Normal);
        pen.arrow([at, tip], role, BOLD, ("", 0.0));
        pen.label(&format!(r"\mathbf{{n}}{}", pen.index_of(member.id)), "", tip, role).away_from =
            Some(at);
        pen.right_angle(at, [tip, at + along * length], role);
    }
    if let [Some(a), Some(b)] = paired.members.each_ref().map(|member| member.axis().map(direction))
        && a.dot(b) > 0.0
    {
        pen.layer(Layer::PairAngle, |pen| {
            pair::wedge(pen, at, [a, b], 40.0, Some((r"\theta\,", "")))
        });
    }
    pen.arrow([at, at + along * length], Role::Hit, BOLD, (r"\mathbf{u}", 0.85));
    pen.layer(Layer::Meet, |pen| {
        pen.point(r"\mathbf{a}", at, Role::Hit, DotKind::Computed);
        pen.locate(common.point(), paired.is_rounded(), false);
    });
}

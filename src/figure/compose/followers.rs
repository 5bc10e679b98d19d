//! The points, vectors and segments that follow others. Their lines and planes are drawn with the givens'.

use glam::DVec3;

use super::pen::{BOLD, MEDIUM, Pen};
use crate::{
    figure::marks::{DotKind, LineKind},
    scene::{Layer, Object, Scene, edit::Part, floats::position},
    style::palette::Role,
    value::Value,
    working::{Letter, Markup},
};

pub(super) fn draw(pen: &mut Pen, scene: &Scene) {
    pen.layer(Layer::Query, |pen| {
        for object in scene.followers().filter(|object| !object.hidden) {
            if is_sought(pen, object) {
                continue;
            }
            let is_lit = pen.lit_role(object.id).is_some()
                || pen.answers.selection.features(object.id, scene);
            let quiet =
                if pen.staging.hovered == Some(object.id) { Role::Ink } else { Role::Muted };
            let role = if is_lit { pen.role_of(object.id, Role::Query) } else { quiet };
            one(pen, object, role, if is_lit { BOLD } else { MEDIUM });
        }
    });
}

/// Whether it is the point that is being asked for, whose place would give the answer away.
fn is_sought(pen: &Pen, object: &Object) -> bool {
    let scene = &pen.answers.scene;
    pen.staging.conceal_sought
        && !pen.shows(Layer::Marks)
        && pen.answers.selection.shown == Some(object.id)
        && object.value().point().is_some()
        && !(scene.is_stated(object) || scene.is_setting(object))
        && Part::of_follower(object, scene).is_none()
}

fn one(pen: &mut Pen, object: &Object, role: Role, width: f64) {
    let (id, tex, part) =
        (object.id, object.name.tex(), Part::of_follower(object, &pen.answers.scene));
    let shows_value = pen.shows(Layer::Marks) && !object.hides_answer();
    match object.value() {
        Value::Point(point) => {
            let at = position(point);
            if pen.staging.hovered == Some(id) && pen.staging.grip.is_none() {
                pen.dot(at, role, DotKind::Halo);
            }
            match part {
                Some(part) => pen.handle(id, part, [at; 2]),
                None => pen.figure.followers.push((id, at)),
            }
            pen.point(
                &tex,
                at,
                role,
                if part.is_some() { DotKind::Quiet } else { DotKind::Computed },
            )
            .signposted = role != Role::Muted || pen.middle_behind(at).is_some();
            if shows_value {
                pen.locate(point, object.shape.notation.is_rounded, false);
            }
        }
        Value::Vector(vector) => {
            let tail = object.shape.tail.as_ref().map_or(DVec3::ZERO, position);
            // One that is worked out may be as long as an area, and then only its direction matters.
            let longest = if part.is_some() { f64::INFINITY } else { 0.7 };
            let scale = if vector.is_zero() {
                1.0
            } else {
                pen.arrow_scale(id, position(vector).length(), longest)
            };
            let ends = [tail, tail + position(vector) * scale];
            let letter = Letter::vector(&object.name, role)
                .is(vector.clone())
                .term
                .symbol
                .print(Markup::Latex);
            pen.arrow(
                ends,
                role,
                width,
                (&super::pen::scale_warning(&letter, pen.is_fair(scale)), 0.6),
            );
            pen.figure.tracks.push((id, ends));
            part.into_iter().for_each(|part| pen.tip_handle(id, part, ends));
        }
        Value::Segment(ends) => {
            let ends = ends.each_ref().map(position);
            pen.line(
                ends,
                if role == Role::Muted { Role::Ink } else { role },
                width,
                LineKind::Solid,
            );
            pen.figure.tracks.push((id, ends));
            pen.figure.anchors.extend(ends);
            if object.own_name().is_some() {
                pen.label(&tex, "", ends[0].midpoint(ends[1]), role);
            }
        }
        Value::Points(points) => {
            for at in points.iter().map(position) {
                pen.dot(at, role, DotKind::Computed);
                pen.figure.followers.push((id, at));
                pen.figure.anchors.push(at);
            }
        }
        Value::Solved(solved) if shows_value => {
            for (place, (name, point)) in object.value().places().enumerate() {
                let (at, number) = (
                    position(point),
                    place * solved.at.len() / object.value().places().count() + 1,
                );
                // Where the point itself stands, its own name is enough.
                if !pen.figure.has_point_at(at) {
                    pen.figure.followers.push((id, at));
                    let free = pen.letters.get(name.numbered(number).as_str());
                    pen.point(&free.tex(), at, role, DotKind::Computed).signposted =
                        role != Role::Muted;
                    pen.locate(point, !solved.is_exact(), false);
                }
            }
        }
        _ => {}
    }
}

//! A question's marks, and whatever the shown line makes on its way.

use glam::DVec3;

use super::{
    bodies, line, pair,
    pen::{BOLD, FINE, MEDIUM, Pen, stated},
};
use crate::{
    figure::marks::{DotKind, LineKind, Named},
    math::{Real, Vector},
    notation::{Name, print},
    questions::{Asked, Mark, Question},
    scene::{
        Id, Layer, Scene,
        floats::{direction, exactly, position},
    },
    style::palette::Role,
    value::{Notation, Value},
    working::{Expr, Markup},
};

/// The points that the shown line is about, which its lines and planes should reach.
pub(super) fn landmarks(pen: &Pen) -> Vec<DVec3> {
    let of_mark = |mark| match mark {
        Mark::Length(ends) | Mark::Guide(ends) => ends.into(),
        Mark::RightAngle(at, _) | Mark::Angle(at, _) | Mark::Spot(at) => vec![at],
        Mark::PairAngle(paired) => paired
            .pair
            .meet
            .map(Value::from)
            .iter()
            .filter_map(Value::point)
            .map(position)
            .collect(),
        Mark::Face(corners) => corners,
        Mark::Ruler(ends, ..) => ends.into(),
        Mark::Named(..) | Mark::Body(_) | Mark::Spoke(..) | Mark::Caption(_) => Vec::new(),
    };
    let of_asked = |asked: &Asked| {
        asked
            .marks()
            .into_iter()
            .flat_map(of_mark)
            .chain(asked.value.point().map(position))
            .chain(
                asked
                    .value
                    .corners()
                    .iter()
                    .filter(|_| asked.question == Question::Meet && asked.has_body())
                    .map(position),
            )
            .chain(asked.value.places().map(|(_, point)| position(point)))
            .collect::<Vec<_>>()
    };
    pen.shown.iter().flat_map(of_asked).collect()
}

pub(super) fn of_shown_line(pen: &mut Pen, scene: &Scene) {
    let Some(object) =
        pen.answers.selection.shown.and_then(|id| scene.object(id)).filter(|object| !object.hidden)
    else {
        return;
    };
    // The corners of a section would give it away.
    if object.hides_answer() && object.value().is_body() {
        return;
    }
    let steps = pen.shown;
    let Some((own, before)) = steps.split_last() else { return };
    pen.layer(Layer::Marks, |pen| {
        for step in before {
            helper(pen, step);
        }
        let literals = steps
            .iter()
            .flat_map(|step| &step.operands)
            .filter(|operand| operand.id == Id::NONE && operand.shape.is_given);
        for literal in literals.filter(|_| {
            own.question != Question::Vector
                && own.question != Question::Arithmetic
                && own.question != Question::PointOn
        }) {
            unlisted(pen, literal, &literal.name.tex(), None);
        }
        let name = object.own_name().map_or_else(String::new, Name::tex);
        let concealed = pen.conceals_values;
        pen.conceals_values |= object.hides_answer();
        draw(pen, own, &name);
        pen.conceals_values = concealed;
    });
}

/// A part of a formula: something that it makes, or one of the things that it measures.
fn helper(pen: &mut Pen, step: &Asked) {
    let name = step.name.as_ref().map_or_else(String::new, Name::tex);
    match step.value {
        Value::Number(_) | Value::Angle(_) | Value::Truth(_) | Value::Word(_) => {
            draw(pen, step, &name)
        }
        // A section is no use without the letters that its working gives it.
        _ if step.question == Question::Meet && step.has_body() => {
            unlisted(pen, &step.value, &name, None);
            draw(pen, step, "")
        }
        _ => unlisted(pen, &step.value, &name, step.tail()),
    }
}

/// Something that is no object of the scene, drawn lightly.
fn unlisted(pen: &mut Pen, value: &Value, name: &str, tail: Option<Vector<Real>>) {
    match value {
        Value::Point(point) if !pen.figure.has_point_at(position(point)) => {
            pen.point(name, position(point), Role::Ink, DotKind::Computed);
        }
        Value::Vector(vector) if position(vector).length() < pen.projector.camera.span() => {
            tail.iter().map(position).for_each(|tail| {
                pen.arrow([tail, tail + position(vector)], Role::Ray, MEDIUM, ("", 0.0))
            });
        }
        body if body.is_body() => bodies::one(pen, body, None, name, true),
        Value::Segment(ends) => {
            pen.line(ends.each_ref().map(position), Role::Ray, MEDIUM, LineKind::Solid)
        }
        Value::Line(own) => {
            let ends = line::stretch(pen, position(own.point()), direction(own.direction()));
            pen.line(ends, Role::Ray, FINE, LineKind::Dashed);
            line::name(pen, name, ends, Role::Ray);
        }
        Value::Plane(plane) => {
            let feet =
                landmarks(pen).into_iter().map(|at| position(&plane.closest_point(exactly(at))));
            let points: Vec<_> = feet.chain([position(plane.point())]).collect();
            let corner = pair::glass(pen, &points, direction(plane.normal()), Role::Plane);
            pen.label(name, "", corner, Role::Plane);
        }
        _ => {}
    }
}

/// `name` is LaTeX for what is measured, and may be empty.
pub(super) fn draw(pen: &mut Pen, asked: &Asked, name: &str) {
    let (role, marks) = (asked.result_role(), asked.marks());
    let value = label_value(&asked.value, asked.notation, name.is_empty());
    let faces = marks.iter().filter(|mark| matches!(mark, Mark::Face(_))).count();
    for mark in marks {
        match mark {
            Mark::Length(ends) if ends[0] != ends[1] => {
                pen.line(ends, role, BOLD, LineKind::Solid);
                pen.figure.anchors.extend(ends);
                let at = ends[0]
                    + ((ends[1] - ends[0]) / 2.0)
                        .clamp_length_max(0.4 * pen.projector.camera.span());
                pen.label(if name.is_empty() { "{}" } else { name }, &value, at, role);
            }
            Mark::Length(_) => {}
            Mark::Body(body) => bodies::one(pen, &body, None, "", false),
            Mark::Named(at, own) => bodies::named_point(pen, at, &own.tex(), Role::Reflected),
            Mark::Ruler(ends, own, length) => ruler(pen, ends, &own, length, asked.notation),
            Mark::Spoke(from, round, own, length) => {
                let ends = [from, bodies::rim(pen, &round)];
                ruler(pen, ends, &own, length, asked.notation)
            }
            Mark::Caption(at) => {
                let usual = format!(r"\text{{{}}}", asked.question.rules().name);
                let (name, value) = (
                    if name.is_empty() { &usual } else { name },
                    label_value(&asked.value, asked.notation, false),
                );
                pen.label(name, &value, at, Role::Closest).names = Named::Measure;
            }
            Mark::Spot(at) => pen.dot(at, Role::Hit, DotKind::Computed),
            Mark::Guide(ends) => pen.line(ends, role, MEDIUM - 0.3, LineKind::Dashed),
            Mark::RightAngle(at, arms) => {
                let far = pen.pixels(40.0, at);
                pen.right_angle(at, [at + arms[0], at + arms[1].normalize_or_zero() * far], role);
            }
            Mark::Angle(at, arms) => {
                let words = (asked.value.floats() != [90.0])
                    .then_some((if name.is_empty() { "{}" } else { name }, value.as_str()));
                pair::wedge(pen, at, arms.map(DVec3::normalize_or_zero), 44.0, words);
            }
            Mark::PairAngle(paired) => {
                pair::angles(pen, &paired, Some(if name.is_empty() { r"\theta" } else { name }))
            }
            Mark::Face(corners) => {
                pen.fill(corners.clone(), role, if faces == 1 { 0.13 } else { 0.06 });
                // A solid's base has its edges already.
                if asked.question == Question::Volume {
                    continue;
                }
                pen.path(
                    [&corners[..], &corners[..1]].concat(),
                    role,
                    MEDIUM - 0.3,
                    LineKind::Solid,
                );
            }
        }
    }
}

/// A length that the working uses, with its letter.
fn ruler(pen: &mut Pen, ends: [DVec3; 2], name: &Name, length: Real, notation: Notation) {
    // Two steps of one line may both use it.
    let is_drawn =
        pen.figure.lines.iter().any(|line| line.points == ends && line.paint.role == Role::Closest);
    if ends[0] != ends[1] && !is_drawn {
        pen.line(ends, Role::Closest, MEDIUM, LineKind::Solid);
        pen.figure.anchors.extend(ends);
        pen.label(
            &name.tex(),
            &label_value(&length.into(), notation, false),
            ends[0].midpoint(ends[1]),
            Role::Closest,
        )
        .names = Named::Measure;
    }
}

/// `=3`, `=\sqrt{2}` or `\approx 2.45`. Where it `stands_alone`, an equals sign is left out.
fn label_value(value: &Value, notation: Notation, stands_alone: bool) -> String {
    let value = match value {
        Value::Number(number) => {
            let exact = Expr::exact(value)
                .filter(|exact| !exact.is_rounded() && notation == Notation::default());
            let short = exact
                .map(Expr::with_fractions)
                .filter(|exact| exact.print(Markup::Text).len() <= 20);
            short.map_or_else(
                || stated(number.value(), notation.is_rounded),
                |exact| format!("={}", exact.print(Markup::Latex)),
            )
        }
        Value::Angle(angle) => {
            match angle
                .exact_degrees()
                .filter(|own| own.rational().is_some() && !notation.is_rounded)
            {
                Some(whole) => format!(r"={}^\circ", print::plain(whole)),
                None => format!(r"\approx {:.1}^\circ", angle.number().to_f64()),
            }
        }
        _ => String::new(),
    };
    if stands_alone { value.trim_start_matches('=').into() } else { value }
}

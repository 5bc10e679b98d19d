//! The ray, its hit and its bounce, and the constructions that explain them.

use glam::DVec3;

use super::pen::{BOLD, FINE, MEDIUM, Pen, arc, stated};
use crate::{
    figure::{
        Layer, Paint,
        marks::{DotKind, LineKind},
    },
    math::{Real, Scalar},
    questions::Question,
    scene::{
        Kind, ObjectOf, RayInput,
        edit::Part,
        floats::{direction, position},
    },
    solution::{RayAnswer, Solution},
    style::palette::Role,
};

const V: &str = r"\mathbf{v}";
const REFLECTED: &str = r"\mathbf{v}_r";

pub(super) fn draw(pen: &mut Pen, object: ObjectOf<RayInput>, solution: Option<&Solution>) {
    let ray = object.input.exact();
    let scale = object.input.ball.arrow_scales()[0];
    let (origin, tip) = (position(&ray.origin), position(&ray.at(&Real::near(scale))));
    let solved = solution.and_then(|solution| Some((solution, solution.ray.as_ref()?)));
    pen.layer(Layer::Ray, |pen| {
        let to_plane = solution
            .and_then(Solution::crossing)
            .map(|crossing| crossing.k.to_f64())
            .filter(|k| (0.15..1.0).contains(k));
        let scaled = if scale == 1.0 { V.into() } else { format!(r"{scale}\,{V}") };
        let name = if ray.vector.is_zero() { r"\mathbf{v}=\mathbf{0}" } else { &scaled };
        // At a contact, v means the velocity there.
        match pen.staging.contact {
            Some(_) => pen.arrow([origin, tip], Paint::from(Role::Ray).faded(0.3), FINE, ("", 0.0)),
            None => {
                pen.arrow([origin, tip], Role::Ray, BOLD, (name, 0.45 * to_plane.unwrap_or(1.0)))
            }
        }
        // The tip comes first, so that it is the one grabbed when v is zero.
        pen.arrow_handles(object.id, [Part::Tip, Part::Shaft], [origin, tip]);
        let start = if object.name == Kind::Ray.letter() {
            "V_0".into()
        } else {
            format!(r"V_0\;({})", object.name.tex())
        };
        pen.handle_point(object.id, Part::Origin, &start, origin).away_from = Some(tip);
        pen.locate(&ray.origin, object.input.origin.is_rounded(), true);
    });
    let Some((solution, answer)) = solved else { return };
    results(pen, answer, [origin, tip]);
    pen.layer(Layer::Angles, |pen| angles(pen, answer));
    reflection_working(pen, solution, answer, [origin, tip]);
    hit_working(pen, solution, answer, [origin, tip]);
}

/// Where a reflected vector is drawn from: I if the ray hits, and V₀ if not.
pub(super) fn reflection_base(answer: &RayAnswer) -> DVec3 {
    position(answer.intersection.hit().map_or(&answer.ray.origin, |hit| &hit.point))
}

fn is_rounded(pen: &Pen, question: Question) -> bool {
    pen.answers.subject().is_some_and(|subject| subject.is_rounded(question.rules().about))
}

fn results(pen: &mut Pen, answer: &RayAnswer, [origin, tip]: [DVec3; 2]) {
    let crossing = answer.intersection.crossing();
    let (base, end) = (reflection_base(answer), position(&answer.end_point));
    let bounces = crossing.is_some_and(|crossing| crossing.bounces());
    pen.layer(Layer::Hit, |pen| {
        let Some(crossing) = crossing else {
            let onwards = direction(&answer.ray.vector) * 0.4 * pen.projector.camera.span();
            if onwards != DVec3::ZERO {
                super::line::shadow(pen, [origin, onwards.normalize()], Role::Ray);
            }
            return pen.guide([tip, tip + onwards], Role::Ray);
        };
        let at = position(&crossing.point);
        if crossing.k.is_negative() {
            pen.line([origin, at], Role::Ray, MEDIUM, LineKind::Dashed);
        } else if crossing.k > 1.into() {
            // A book's ray goes on, and a game's step ends.
            let kind = if pen.letters.is_school { LineKind::Solid } else { LineKind::Dashed };
            pen.line([tip, at], Role::Ray, MEDIUM, kind);
        }
        let upwards = at + pen.normal * pen.normal.dot(origin - at);
        pen.point(&pen.letter("I"), at, Role::Hit, DotKind::Computed).away_from = Some(upwards);
        pen.locate(&crossing.point, is_rounded(pen, Question::HitPoint), false);
    });
    pen.layer(Layer::Reflected, |pen| {
        if crossing.is_none() {
            return;
        }
        // Without a hit, or beside an imperfect bounce, vᵣ is only what would have happened.
        let is_real =
            answer.intersection.hit().is_some_and(|hit| !hit.k.is_zero()) && !answer.is_imperfect();
        let (paint, width) = if is_real {
            (Role::Reflected.into(), BOLD)
        } else {
            (Paint::from(Role::Reflected).faded(0.6), MEDIUM)
        };
        let mut vector = |name, vector, paint, width| {
            let tip = base + position(vector);
            pen.arrow([base, tip], paint, width, ("", 0.0));
            pen.label(name, "", tip, Role::Reflected).away_from = Some(base);
        };
        vector(REFLECTED, &answer.reflected, paint, width);
        if answer.is_imperfect() && answer.intersection.hit().is_some() {
            vector(r"\mathbf{v}'", &answer.bounced, Role::Reflected.into(), BOLD);
        }
    });
    pen.layer(Layer::End, |pen| {
        if pen.letters.is_school {
            return;
        }
        if bounces {
            pen.point(&pen.letter("E"), end, Role::Reflected, DotKind::Computed);
            pen.locate(&answer.end_point, is_rounded(pen, Question::EndPoint), false);
        } else {
            pen.label(&pen.letter("E"), "", end, Role::Reflected).away_from = Some(origin);
        }
    });
    pen.layer(Layer::Ball, |pen| {
        let (time, k) =
            (pen.staging.ball, crossing.filter(|_| bounces).map_or(1.0, |hit| hit.k.to_f64()));
        let at =
            if time <= k { origin.lerp(tip, time) } else { base.lerp(end, (time - k) / (1.0 - k)) };
        let trail = if time <= k { vec![origin, at] } else { vec![origin, base, at] };
        pen.path(trail, Paint::from(Role::Query).faded(0.25), 9.0, LineKind::Backdrop);
        pen.dot(at, Role::Query, DotKind::Ball);
    });
}

/// The two equal angles, either side of the normal's line through I.
fn angles(pen: &mut Pen, answer: &RayAnswer) {
    let Some((hit, degrees)) = answer.intersection.hit().zip(answer.incidence_degrees) else {
        return;
    };
    let (at, v) = (position(&hit.point), direction(&answer.ray.vector));
    if hit.k.is_zero() {
        return;
    }
    let up = if v.dot(pen.normal) > 0.0 { -pen.normal } else { pen.normal };
    let along = (v - up * v.dot(up)).normalize_or_zero();
    let radius = pen.pixels(56.0, at);
    pen.guide([at, at + up * 1.8 * radius], Role::Angle);
    let size = format!(r"{}^\circ", (10.0 * degrees).round() / 10.0);
    if degrees < 4.0 {
        let relation = if degrees == 0.0 { "=" } else { r"\approx " };
        pen.label(r"\theta", &format!("{relation}{size}"), at + up * radius, Role::Angle);
        return;
    }
    // One arc has the name and the other the size; their ticks say that they are equal.
    let name = if pen.letters.is_school { "" } else { r"\theta" };
    for (side, name, value) in [(-along, name, ""), (along, "{}", &*size)] {
        let points = arc(at, [up * radius, side * radius], degrees.to_radians(), 16);
        let middle = points[8];
        pen.fill([&[at], &points[..]].concat(), Role::Angle, 0.12);
        pen.path(points, Role::Angle, FINE + 0.3, LineKind::Solid);
        pen.line(
            [at.lerp(middle, 0.91), at.lerp(middle, 1.09)],
            Role::Angle,
            FINE + 0.3,
            LineKind::Solid,
        );
        if !name.is_empty() {
            pen.label(name, value, at.lerp(middle, 1.05), Role::Angle).away_from = Some(at);
        }
    }
}

/// Reflection as projection: drawn from where v crosses the plane, or else from V₀.
fn reflection_working(
    pen: &mut Pen,
    solution: &Solution,
    answer: &RayAnswer,
    [origin, tip]: [DVec3; 2],
) {
    const ACROSS: &str = r"\mathbf{v}_{\perp}";
    let (v, across) = (tip - origin, position(&solution.plane.normal_part(&answer.ray.vector)));
    let base = reflection_base(answer);
    pen.layer(Layer::Split, |pen| {
        pen.arrow([origin, origin + across], Role::Normal, MEDIUM, (ACROSS, 0.5));
        pen.guide([origin + across, tip], Role::Muted);
        pen.right_angle(origin + across, [origin, tip], Role::Muted);
    });
    pen.layer(Layer::Slide, |pen| {
        let (through, slid) = (base + v, base + v - across);
        pen.arrow(
            [base, through],
            Paint::from(Role::Ray).faded(0.7),
            MEDIUM,
            (r"\mathbf{v}\,", 0.6),
        );
        pen.arrow([through, slid], Role::Normal, MEDIUM, (r"-\mathbf{v}_{\perp}", 0.5));
        pen.arrow([base, slid], Role::Closest, BOLD, (r"\mathbf{v}_{\parallel}", 0.7));
    });
    pen.layer(Layer::Twice, |pen| {
        pen.arrow(
            [base + v - across, base + v - 2.0 * across],
            Role::Normal,
            MEDIUM,
            (r"-\mathbf{v}_{\perp}\,", 0.5),
        );
    });
    pen.layer(Layer::VectorTip, |pen| {
        let end = origin + v - 2.0 * across;
        pen.arrow([origin, end], Role::Reflected, MEDIUM, (r"\mathbf{v}_r\;", 0.5));
        pen.point(r"V_0+\mathbf{v}_r", end, Role::Reflected, DotKind::Computed).away_from =
            Some(origin);
    });
    pen.layer(Layer::FreeVectors, |pen| {
        let reflected = v - 2.0 * across;
        let aside =
            pen.projector.towards_viewer(base).cross(reflected).normalize_or(pen.projector.up)
                * 0.4
                * v.length();
        for (start, name) in [
            (base + aside + 0.3 * reflected, r"\mathbf{v}_r\,"),
            (base - aside, r"\mathbf{v}_r\,\,"),
        ] {
            pen.arrow(
                [start, start + reflected],
                Paint::from(Role::Reflected).faded(0.7),
                MEDIUM,
                (name, 0.6),
            );
        }
    });
}

fn hit_working(pen: &mut Pen, solution: &Solution, answer: &RayAnswer, [origin, tip]: [DVec3; 2]) {
    let p = position(solution.plane.point());
    pen.layer(Layer::Towards, |pen| {
        pen.arrow([origin, p], Role::Hit, MEDIUM, (r"\mathbf{w}", 0.5))
    });
    pen.layer(Layer::Heights, |pen| {
        let foot = position(&solution.plane.closest_point(&answer.ray.origin));
        let level = origin + pen.normal * pen.normal.dot(tip - origin);
        let shift = (tip - level).normalize_or(pen.sideways(origin)) * pen.pixels(10.0, origin);
        pen.arrow([origin - shift, foot - shift], Role::Hit, BOLD, ("", 0.0));
        let middle = origin.lerp(foot, 0.7);
        pen.label(r"\mathbf{w}\cdot\hat{\mathbf{n}}", "", middle - shift, Role::Hit).away_from =
            Some(middle);
        pen.arrow([origin, level], Role::Ray, MEDIUM, ("", 0.0));
        pen.label(r"\mathbf{v}\cdot\hat{\mathbf{n}}", "", origin.lerp(level, 0.7), Role::Ray)
            .away_from = Some(origin.lerp(level, 0.7) - shift);
        pen.guide([level, tip], Role::Muted);
        pen.right_angle(level, [origin, tip], Role::Muted);
    });
    pen.layer(Layer::Runner, |pen| {
        let k = pen.staging.runner;
        let at = origin + (tip - origin) * k;
        pen.guide(
            [if k < 0.0 { origin } else { tip }, if (0.0..=1.0).contains(&k) { tip } else { at }],
            Role::Ray,
        );
        pen.dot(at, Role::Query, DotKind::Ball);
        let shown = Real::from_f64(k).unwrap_or_default().round_to(&Real::new(1, 100));
        pen.label("k", &stated(&shown, false), at, Role::Query);
    });
}

//! What the selected pair comes to: the shortest way, the meeting, the angles, the image and the span.

use glam::DVec3;

use super::{
    line,
    pen::{FINE, MEDIUM, Pen, arc},
};
use crate::{
    figure::{
        Layer, Paint, Patch,
        marks::{DotKind, LineKind},
        patch::common_line,
    },
    math::{Flat, Real, Relation, Vector},
    notation::Name,
    questions::Question,
    scene::{
        Kind,
        floats::{direction, position},
    },
    solution::pair::{Member, Paired},
    style::palette::Role,
};

pub(super) fn draw(pen: &mut Pen) {
    let Some(paired) = pen.answers.paired().filter(|_| pen.answers.selection.shown.is_none())
    else {
        return;
    };
    if pen.is_bookwork() {
        pen.layer(Layer::Gap, |pen| gap(pen, paired));
        pen.layer(Layer::Meet, |pen| meet(pen, paired));
        let is_aside =
            paired.pair.relation == Relation::Skew || pen.answers.pairing.common.is_some();
        pen.layer(if is_aside { Layer::SideAngle } else { Layer::PairAngle }, |pen| {
            angles(pen, paired, None)
        });
    }
    pen.layer(Layer::Mirror, |pen| mirror(pen, paired));
    pen.layer(Layer::Span, |pen| {
        if let Some(span) = &paired.pair.span {
            let mut points = pen.answers.pairing.landmarks();
            points.extend(paired.members.iter().map(|member| position(member.anchor())));
            glass(pen, &points, direction(span.normal()), Question::Span.role());
        }
    });
}

/// A plane through these points that hides nothing. Gives one of its corners.
pub(super) fn glass(pen: &mut Pen, points: &[DVec3], normal: DVec3, role: Role) -> DVec3 {
    let corners = Patch::reaching(points, points[0], normal, None, pen.projector).corners();
    pen.fill(corners.into(), role, 0.08);
    pen.path(
        [&corners[..], &corners[..1]].concat(),
        Paint::from(role).faded(0.7),
        FINE,
        LineKind::Dashed,
    );
    corners.into_iter().find(|corner| pen.projector.visible(*corner).is_some()).unwrap_or(points[0])
}

/// A named result. If a point of the scene stands there, its name is enough.
fn result(pen: &mut Pen, name: &Name, point: &Vector<Real>, role: Role, away_from: Option<DVec3>) {
    let at = position(point);
    if !pen.figure.has_point_at(at) {
        pen.point(&name.tex(), at, role, DotKind::Computed).away_from = away_from;
        pen.locate(point, pen.answers.pairing.is_rounded(), false);
    }
}

fn gap(pen: &mut Pen, paired: &Paired) {
    let Some((points, distance)) = paired.shortest_way().zip(pen.answers.ask(Question::Distance))
    else {
        return;
    };
    let first = Some(&paired.members[0]).filter(|first| first.axis().is_none());
    let (ends, names) =
        (points.each_ref().map(position), pen.letters.nearest(first.map(|point| &point.name)));
    for (index, _) in
        paired.members.iter().enumerate().filter(|(_, member)| member.axis().is_some())
    {
        match paired.pair.closest_points {
            Some(_) => {
                result(pen, &names[index], &points[index], Role::Closest, Some(ends[1 - index]))
            }
            None => pen.figure.anchors.push(ends[index]),
        }
    }
    super::marks::draw(pen, &distance, &pen.letter("D"));
}

fn meet(pen: &mut Pen, paired: &Paired) {
    let shared = pen.answers.pairing.common.as_ref().and_then(|common| common.shared.as_ref());
    if let Some(Flat::Point(point)) = shared.or(paired.pair.meet.as_ref()) {
        result(pen, &pen.letters.get("S"), point, Role::Hit, None);
    }
}

pub(super) fn angles(pen: &mut Pen, paired: &Paired, name: Option<&str>) {
    let [Some(a), Some(b)] = paired.members.each_ref().map(|member| member.axis().map(direction))
    else {
        return;
    };
    let Some(degrees) = paired
        .pair
        .angle_degrees
        .filter(|_| matches!(paired.pair.relation, Relation::Crossing | Relation::Skew))
    else {
        return;
    };
    let size = |degrees: f64| match paired.is_angle_whole() {
        true => format!(r"={}^\circ", degrees.round()),
        false => format!(r"\approx {degrees:.1}^\circ"),
    };
    let is_square = degrees == 90.0 && paired.is_angle_whole();
    let acute = |a: DVec3, b: DVec3| [a, b * a.dot(b).signum()];
    let (at, arms) = match (&paired.pair.meet, &paired.pair.closest_points) {
        (Some(Flat::Point(point)), _) if paired.kinds()[1] == Kind::Plane => {
            // The line's half on the viewer's side of the plane is the one that is not hidden.
            let at = position(point);
            let normal = b * b.dot(pen.projector.towards_viewer(at)).signum();
            let along = a * a.dot(normal).signum();
            let Some(shadow) =
                along.reject_from_normalized(normal).try_normalize().filter(|_| !is_square)
            else {
                return wedge(pen, at, [along, pen.sideways(at)], 0.0, None);
            };
            pen.guide([at, at + shadow * pen.pixels(120.0, at)], Role::Angle);
            let named = |letter, degrees, words| {
                format!(r"\underset{{\text{{{words}}}}}{{{letter}{}}}", size(degrees))
            };
            if name.is_some() || pen.letters.is_school {
                let name = name.unwrap_or(r"\varphi");
                return wedge(pen, at, [shadow, along], 72.0, Some((name, &size(degrees))));
            }
            pen.guide([at, at + normal * pen.pixels(95.0, at)], Role::Angle);
            let names = [
                named(r"\varphi", degrees, "to the plane"),
                named(r"\theta", 90.0 - degrees, "to the normal"),
            ];
            wedge(pen, at, [shadow, along], 72.0, Some((r"{}", &names[0])));
            return wedge(pen, at, [normal, along], 48.0, Some((r"{}{}", &names[1])));
        }
        (Some(Flat::Point(point)), _) => (position(point), acute(a, b)),
        (_, Some([point, _])) => {
            // The angle of skew lines is that of one with a copy of the other, moved to meet it.
            let (at, arms) = (position(point), acute(a, b));
            pen.guide(
                [at, at + arms[1] * pen.pixels(90.0, at)],
                pen.role_of(paired.members[1].id, Role::Angle),
            );
            (at, arms)
        }
        _ => {
            let plane = |member: &Member, normal| (position(member.anchor()), normal);
            let planes = [plane(&paired.members[0], a), plane(&paired.members[1], b)];
            let Some((middle, along)) = common_line(planes, pen.projector.camera.target) else {
                return;
            };
            // At the near end of the line, and opening towards the viewer, nothing is in front of it.
            let towards = pen.projector.towards_viewer(middle);
            let chords = paired
                .members
                .iter()
                .filter_map(|member| pen.figure.patch(member.id)?.chord(middle, along));
            let [from, to] = chords
                .fold([f64::NEG_INFINITY, f64::INFINITY], |[from, to], [a, b]| {
                    [from.max(a), to.min(b)]
                });
            let at = middle
                + along
                    * Some(if along.dot(towards) > 0.0 { to } else { from })
                        .filter(|end| end.is_finite() && from < to)
                        .unwrap_or(0.0);
            let arms = acute(along.cross(a), along.cross(b));
            let arms =
                arms.map(|arm| arm * (arms[0] + arms[1]).dot(towards + pen.projector.up).signum());
            arms.into_iter()
                .for_each(|arm| pen.guide([at, at + arm * pen.pixels(70.0, at)], Role::Angle));
            (at, arms)
        }
    };
    wedge(pen, at, arms, 48.0, (!is_square).then_some((name.unwrap_or(r"\theta"), &size(degrees))));
}

/// The angle between two unit vectors, with its name and size. Without those it is a right angle.
pub(super) fn wedge(
    pen: &mut Pen,
    at: DVec3,
    [from, to]: [DVec3; 2],
    pixels: f64,
    words: Option<(&str, &str)>,
) {
    let Some((name, size)) = words else {
        return pen.right_angle(
            at,
            [from, to].map(|arm| at + arm * pen.pixels(40.0, at)),
            Role::Angle,
        );
    };
    let (radius, quarter) =
        (pen.pixels(pixels, at), to.reject_from_normalized(from).normalize_or_zero());
    let points = arc(at, [from * radius, quarter * radius], from.angle_between(to), 16);
    let middle = points[8];
    pen.fill([&[at], &points[..]].concat(), Role::Angle, 0.12);
    pen.path(points, Role::Angle, FINE + 0.3, pen.sign_kind());
    // As a named point's does, its label chooses first, and has a leader if it must stand off.
    let is_in_view = pen.projector.visible(middle).is_some();
    let label = pen.label(name, size, middle, Role::Angle);
    (label.away_from, label.signposted) = (Some(at), is_in_view);
}

fn mirror(pen: &mut Pen, paired: &Paired) {
    let (name, role) = (pen.letters.image_of(&paired.members[0].name), Question::Mirror.role());
    let original = position(paired.members[0].anchor());
    match paired.pair.mirror.as_ref().filter(|_| paired.pair.relation != Relation::On) {
        Some(Flat::Point(image)) => {
            let foot = original.midpoint(position(image));
            pen.line([foot, position(image)], role, MEDIUM, LineKind::Dashed);
            result(pen, &name, image, role, Some(foot));
        }
        Some(Flat::Line(image)) => {
            let point = position(image.point());
            let ends = line::stretch(pen, point, direction(image.direction()));
            pen.line(ends, role, MEDIUM, LineKind::Solid);
            line::name(pen, &name.tex(), ends, role);
            pen.guide([original, point], Role::Muted);
            pen.point(r"\mathbf{a}'", point, role, DotKind::Computed);
            pen.locate(image.point(), paired.is_rounded(), false);
        }
        _ => {}
    }
}

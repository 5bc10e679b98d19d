//! The selected plane's point and normal, or the polygon that defines it.

use glam::DVec3;

use super::pen::{BOLD, MEDIUM, Pen, stated};
use crate::{
    figure::{
        Layer,
        marks::{DotKind, LineKind},
    },
    math::{Rational, Scalar, Vector, corner_normal},
    scene::{
        Id, Object, PlaneInput,
        edit::Part,
        floats::{direction, position},
    },
    solution::Solution,
    style::palette::Role,
};

/// The length that n is drawn at when its own will not do, as a share of the view's span.
const STAND_IN_LENGTH: f64 = 0.28;
/// The longest that n is drawn at its own length. A polygon's cannot be dragged, and is often long.
const LONGEST: f64 = 0.8;
const POLYGON_LONGEST: f64 = 0.45;

/// An arrow's name, with a warning under it if the arrow is not drawn at its own length.
fn scale_warning(name: &str, is_to_scale: bool) -> String {
    if is_to_scale { name.into() } else { format!(r"\underset{{\text{{not to scale}}}}{{{name}}}") }
}

fn fitting_scale(length: f64, span: f64, longest: f64) -> f64 {
    if (0.025 * span..=longest * span).contains(&length) {
        1.0
    } else {
        STAND_IN_LENGTH * span / length.max(1e-150)
    }
}

pub(super) fn draw(pen: &mut Pen, plane: &Object<PlaneInput>, solution: Option<&Solution>) {
    let vertices: Vec<_> =
        plane.input.vertices().iter().map(|vertex| position(&vertex.value())).collect();
    let base = match (&plane.input, solution) {
        (PlaneInput::Vertices(_), _) => vertices.iter().sum::<DVec3>() / vertices.len() as f64,
        (PlaneInput::PointNormal { point, .. }, _) => position(&point.value()),
        (PlaneInput::Equation(_), _) => {
            solution.map_or(DVec3::ZERO, |solution| position(solution.plane.point()))
        }
    };
    if vertices.is_empty() {
        pen.layer(Layer::Normal, |pen| point_and_normal(pen, plane.id, base, solution));
    } else {
        polygon(pen, plane, &vertices, base, solution);
    }
    let Some(solution) = solution else { return };
    pen.layer(Layer::UnitNormal, |pen| {
        let beside = base + pen.sideways(base) * pen.pixels(16.0, base);
        pen.arrow([beside, beside + pen.normal], Role::Ink, MEDIUM, (r"\hat{\mathbf{n}}", 0.6));
    });
    pen.layer(Layer::PlaneOffset, |pen| {
        let foot = position(&solution.plane.closest_point(Vector::<Rational>::default()));
        let offset =
            solution.plane.constant().clone().over_root(solution.plane.normal().length_squared());
        pen.line([DVec3::ZERO, foot], Role::Closest, BOLD, LineKind::Solid);
        pen.point("O", DVec3::ZERO, Role::Ink, DotKind::Computed).away_from = Some(foot);
        pen.dot(foot, Role::Closest, DotKind::Computed);
        pen.right_angle(
            foot,
            [DVec3::ZERO, foot + pen.sideways(foot) * pen.pixels(40.0, foot)],
            Role::Closest,
        );
        let value = stated(&offset.approximation(), plane.input.is_rounded());
        pen.label(r"d/\lVert\mathbf{n}\rVert", &value, foot / 2.0, Role::Closest);
    });
}

fn point_and_normal(pen: &mut Pen, id: Id, point: DVec3, solution: Option<&Solution>) {
    let tip = match solution {
        Some(solution) => normal_arrow(pen, point, solution, LONGEST),
        None => {
            pen.label(r"\mathbf{n}=\mathbf{0}", "", point, Role::Normal);
            point
        }
    };
    // The tip comes first, so that it is the one grabbed when n is zero.
    pen.arrow_handles(id, [Part::NormalTip, Part::NormalShaft], [point, tip]);
    pen.handle_point(id, Part::PlanePoint, &pen.letter("P"), point).away_from = Some(tip);
}

/// Draws n, at a stand-in length if its own will not do, and gives its tip.
fn normal_arrow(pen: &mut Pen, base: DVec3, solution: &Solution, longest: f64) -> DVec3 {
    let (length, span) =
        (position(solution.plane.normal()).length().max(1e-150), pen.projector.camera.span());
    let scale = pen.staging.normal_scale.unwrap_or(fitting_scale(length, span, longest));
    let tip = base + pen.normal * (length * scale);
    pen.figure.normal_scale = scale;
    pen.arrow([base, tip], Role::Normal, BOLD, ("", 0.0));
    pen.label(&scale_warning(r"\mathbf{n}", scale == 1.0), "", tip, Role::Normal).away_from =
        Some(base);
    pen.right_angle(base, [tip, base + pen.sideways(base) * pen.pixels(40.0, base)], Role::Normal);
    tip
}

fn polygon(
    pen: &mut Pen,
    plane: &Object<PlaneInput>,
    vertices: &[DVec3],
    centre: DVec3,
    solution: Option<&Solution>,
) {
    let (id, letters) = (plane.id, pen.letters);
    let vertex_tex = |index| letters.vertex(index).tex();
    let edges =
        || (0..vertices.len()).map(|i| (i, [vertices[i], vertices[(i + 1) % vertices.len()]]));
    pen.layer(Layer::Vertices, |pen| {
        if !pen.shows(Layer::Edges) {
            pen.path([vertices, &vertices[..1]].concat(), Role::Plane, MEDIUM, LineKind::Solid);
        }
        for (index, vertex) in vertices.iter().enumerate() {
            // Among walls, the corners' names would only be in the ball's way.
            if index < 12
                && (!plane.is_bounded() || solution.is_none_or(|solution| solution.ray.is_none()))
            {
                pen.handle_point(id, Part::Vertex(index), &vertex_tex(index), *vertex).away_from =
                    Some(centre);
            } else {
                pen.figure.anchors.push(*vertex);
                pen.tip_handle(id, Part::Vertex(index), [*vertex; 2]);
            }
        }
    });
    pen.layer(Layer::Edges, |pen| {
        for (index, ends) in edges() {
            pen.arrow(ends, Role::edge(index), BOLD, ("", 0.0));
            if index < 8 {
                let name = vertex_tex(index) + &vertex_tex((index + 1) % vertices.len());
                pen.label(&name, "", ends[0].midpoint(ends[1]), Role::edge(index)).away_from =
                    Some(centre);
            }
        }
    });
    pen.layer(Layer::Fan, |pen| {
        for (index, [from, to]) in edges().skip(1).take(vertices.len() - 2) {
            pen.fill(vec![vertices[0], from, to], Role::edge(index), 0.16);
            pen.guide([vertices[0], to], Role::Ink);
        }
    });
    let Some(solution) = solution else { return };
    // A wall's n is as long as its area, and would stand in the middle of the room.
    if !pen.staging.conceal_normal && (!plane.is_bounded() || solution.query.is_some()) {
        pen.layer(Layer::Normal, |pen| {
            normal_arrow(pen, centre, solution, POLYGON_LONGEST);
        });
    }
    let Some(corner) =
        solution.polygon.as_ref().and_then(|polygon| polygon.vertices().first_chunk())
    else {
        return;
    };
    pen.layer(Layer::CornerNormal, |pen| {
        let (cross, span) = (corner_normal(corner.each_ref()), pen.projector.camera.span());
        let length = position(&cross).length();
        // Beside n it shares n's scale, so that the two can be compared.
        let scale = if pen.shows(Layer::Normal) {
            pen.figure.normal_scale
        } else {
            fitting_scale(length, span, POLYGON_LONGEST)
        };
        let tip = vertices[1] + direction(&cross) * (length * scale).min(span);
        pen.arrow([vertices[1], tip], Role::Ink, BOLD, ("", 0.0));
        let name = scale_warning(
            &format!(r"{0}{1}\times {1}{2}", vertex_tex(0), vertex_tex(1), vertex_tex(2)),
            scale == 1.0 || cross.is_zero() || pen.shows(Layer::Normal),
        );
        pen.label(&name, if cross.is_zero() { r"=\mathbf{0}" } else { "" }, tip, Role::Ink)
            .away_from = Some(vertices[1]);
        pen.right_angle(vertices[1], [tip, vertices[0]], Role::Ink);
        pen.right_angle(vertices[1], [tip, vertices[2]], Role::Ink);
    });
}

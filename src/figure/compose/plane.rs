//! The selected plane's point and normal, or the polygon that defines it.

use glam::DVec3;

use super::pen::{BOLD, MEDIUM, Pen, fitting_scale, scale_warning, stated};
use crate::{
    figure::{
        Layer,
        marks::{DotKind, LineKind},
    },
    math::{Real, Scalar, Vector, corner_normal},
    scene::{
        Aid, Id, ObjectOf, PlaneForm, PlaneInput,
        edit::Part,
        floats::{self, direction, position},
    },
    solution::Solution,
    style::palette::Role,
};

/// The longest that n is drawn at its own length. A polygon's cannot be dragged, and is often long.
const LONGEST: f64 = 0.8;
const BOOK_LONGEST: f64 = 0.42;
const POLYGON_LONGEST: f64 = 0.45;

pub(super) fn draw(pen: &mut Pen, plane: ObjectOf<PlaneInput>, solution: Option<&Solution>) {
    let vertices: Vec<_> =
        plane.input.vertices().iter().map(|vertex| position(&vertex.value())).collect();
    let base = match (&plane.input, solution) {
        (PlaneInput::Vertices(_), _) => floats::middle(&vertices),
        (PlaneInput::PointNormal { point, .. }, _) => position(&point.value()),
        (PlaneInput::Equation(_), _) => {
            solution.map_or(DVec3::ZERO, |solution| position(solution.plane.point()))
        }
    };
    if vertices.is_empty() {
        pen.layer(Layer::Normal, |pen| point_and_normal(pen, plane, base, solution));
    } else {
        polygon(pen, plane, &vertices, base, solution);
    }
    let Some(solution) = solution else { return };
    pen.layer(Layer::UnitNormal, |pen| {
        let beside = base + pen.sideways(base) * pen.pixels(16.0, base);
        pen.arrow([beside, beside + pen.normal], Role::Ink, MEDIUM, (r"\hat{\mathbf{n}}", 0.6));
    });
    pen.layer(Layer::PlaneOffset, |pen| {
        let foot = position(&solution.plane.closest_point(Vector::<Real>::default()));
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
        let value = stated(&offset, plane.input.is_rounded());
        pen.label(r"d/\lVert\mathbf{n}\rVert", &value, foot / 2.0, Role::Closest);
    });
}

fn point_and_normal(
    pen: &mut Pen,
    plane: ObjectOf<PlaneInput>,
    point: DVec3,
    solution: Option<&Solution>,
) {
    let id = plane.id;
    // On paper the arrow is no handle, and where things cross it is in the way of their angle.
    if pen.staging.printed
        && pen.shows(Layer::PairAngle)
        && pen.is_bookwork()
        && plane.input.form() == PlaneForm::Equation
        && pen.answers.paired().is_some_and(|paired| paired.pair.meet.is_some())
    {
        return;
    }
    let has_arrow = pen.staging.aids.shows(Aid::Normals);
    if !has_arrow && plane.input.form() == PlaneForm::Equation {
        return;
    }
    let tip = match solution {
        _ if !has_arrow => point,
        Some(solution) => normal_arrow(
            pen,
            id,
            point,
            solution,
            if pen.is_bookwork() { BOOK_LONGEST } else { LONGEST },
        ),
        None => {
            pen.label(r"\mathbf{n}=\mathbf{0}", "", point, Role::Normal);
            point
        }
    };
    // The tip comes first, so that it is the one grabbed when n is zero.
    if has_arrow {
        pen.arrow_handles(id, [Part::NormalTip, Part::NormalShaft], [point, tip]);
    }
    match &plane.input {
        // An equation names no point, so there is only a ring to take hold of.
        PlaneInput::Equation(_) if pen.is_bookwork() => {
            pen.tip_handle(id, Part::PlanePoint, [point; 2])
        }
        _ => {
            pen.handle_point(id, Part::PlanePoint, &pen.letter("P"), point).away_from = Some(tip);
            solution.into_iter().for_each(|solution| {
                pen.locate(solution.plane.point(), plane.input.is_rounded(), true)
            });
        }
    }
}

/// Draws n, at a stand-in length if its own will not do, and gives its tip.
fn normal_arrow(pen: &mut Pen, id: Id, base: DVec3, solution: &Solution, longest: f64) -> DVec3 {
    let length = position(solution.plane.normal()).length().max(1e-150);
    let scale = pen.arrow_scale(id, length, longest);
    let (tip, name) =
        (base + pen.normal * (length * scale), format!(r"\mathbf{{n}}{}", pen.index_of(id)));
    pen.arrow([base, tip], Role::Normal, if pen.is_bookwork() { MEDIUM } else { BOLD }, ("", 0.0));
    pen.label(&scale_warning(&name, pen.is_fair(scale)), "", tip, Role::Normal).away_from =
        Some(base);
    pen.right_angle(base, [tip, base + pen.sideways(base) * pen.pixels(40.0, base)], Role::Normal);
    tip
}

fn polygon(
    pen: &mut Pen,
    plane: ObjectOf<PlaneInput>,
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
            // A point of the scene that stands here is drawn and dragged in its place.
            if pen.letters.is_taken(&letters.vertex(index)) {
                continue;
            }
            // Among walls, the corners' names would only be in the ball's way.
            if index < 12
                && (!plane.is_bounded() || solution.is_none_or(|solution| solution.ray.is_none()))
            {
                pen.handle_point(id, Part::Vertex(index), &vertex_tex(index), *vertex).away_from =
                    Some(centre);
                let entry = &plane.input.vertices()[index];
                pen.locate(&entry.value(), entry.is_rounded(), true);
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
    pen.layer(Layer::Spanning, |pen| {
        for (corner, to) in [1, 2].map(|corner| (corner, vertices[corner])) {
            let name = &format!(r"\overrightarrow{{{}{}}}", vertex_tex(0), vertex_tex(corner));
            pen.arrow([vertices[0], to], Role::Ray, BOLD, ("", 0.0));
            pen.label(name, "", vertices[0].midpoint(to), Role::Ray).away_from = Some(centre);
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
    if !pen.staging.conceal_sought
        && pen.staging.aids.shows(Aid::Normals)
        && (!plane.is_bounded() || solution.query.is_some())
    {
        pen.layer(Layer::Normal, |pen| {
            normal_arrow(pen, id, centre, solution, POLYGON_LONGEST);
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
            pen.figure.scale(id)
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

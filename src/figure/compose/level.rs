//! A ball's meshes, the face that it touches, and the walls that move.

use glam::DVec3;

use super::pen::{BOLD, FINE, MEDIUM, Pen};
use crate::{
    figure::{Layer, Paint, marks::LineKind},
    math::Scalar,
    scene::{
        Object, Scene,
        edit::Part,
        floats::{exactly, middle, position},
    },
    solution::level::Barrier,
    style::palette::Role,
    value::Value,
};

pub(super) fn draw(pen: &mut Pen, scene: &Scene) {
    pen.layer(Layer::Plane, |pen| {
        for object in scene.objects.iter().filter(|object| !object.hidden) {
            mesh(pen, object, DVec3::ZERO, Role::Muted);
            let Some(at) = Part::body_grip(object, scene) else { continue };
            pen.tip_handle(object.id, Part::Body, [at; 2]);
            if let Some(name) =
                object.own_name().filter(|_| !matches!(object.value(), Value::Segment(_)))
            {
                pen.label(&name.tex(), "", at, Role::Muted);
            }
        }
    });
}

/// One quiet surface, which hides nothing, since a ball is usually inside it.
fn mesh(pen: &mut Pen, object: &Object, shift: DVec3, role: Role) {
    let Some(relief) = object.attachment().and_then(|own| own.relief()) else { return };
    let light =
        (pen.projector.up - 0.6 * pen.projector.right + 0.3 * pen.projector.back).normalize();
    for (normal, outline) in &relief.regions {
        let facing = normal.dot(pen.projector.towards_viewer(outline[0] + shift)).signum();
        let shade = 0.26 - 0.2 * facing * normal.dot(light);
        pen.fill(outline.iter().map(|corner| corner + shift).collect(), role, shade);
    }
    let is_on_outline = |([from, to], corners): &&([DVec3; 2], [DVec3; 2])| {
        let across = (to - from).cross(pen.projector.towards_viewer(from + shift));
        across.dot(corners[0] - from) * across.dot(corners[1] - from) > 0.0
    };
    let outline = relief.gentle.iter().filter(is_on_outline).map(|(ends, _)| ends);
    let edges: Vec<_> =
        relief.creases.iter().chain(outline).map(|ends| ends.map(|end| end + shift)).collect();
    let role = if pen.staging.hovered == Some(object.id) { Role::Ink } else { role };
    for ends in edges {
        pen.line(ends, Paint::from(role).faded(0.8), FINE, LineKind::Overlay);
    }
}

/// Marks a face of a mesh or a solid. A plane is its own mark.
pub(super) fn touched<T: Scalar>(pen: &mut Pen, barrier: &Barrier<T>) {
    let is_a_face = pen.answers.scene.object(barrier.id).is_some_and(|own| {
        matches!(own.value(), Value::Solid(_) | Value::Attached(_)) && !own.hidden
    });
    if let Some(polygon) = barrier.polygon.as_ref().filter(|_| is_a_face) {
        let corners: Vec<_> =
            polygon.vertices().iter().map(|at| DVec3::from(at.to_f64())).collect();
        pen.fill(corners.clone(), Role::Hit, if corners.len() > 3 { 0.1 } else { 0.3 });
        pen.path(
            [&corners, &corners[..1]].concat(),
            Paint::from(Role::Hit).faded(0.8),
            MEDIUM,
            LineKind::Overlay,
        );
    }
}

/// Each wall that moves, where it is at this time, with an arrow from where it starts.
pub(super) fn moved(pen: &mut Pen, time: f64) {
    let scene = &pen.answers.scene;
    let walls = scene
        .objects
        .iter()
        .filter(|own| !own.hidden)
        .filter_map(|own| Some((own, position(&own.wall.velocity.as_ref()?.value()))));
    for (object, velocity) in walls.filter(|(_, velocity)| (velocity * time).length() < 1e30) {
        let (shift, body) = (velocity * time, outline(pen, object));
        let corners: Vec<_> =
            body.corners().iter().map(|corner| position(corner) + shift).collect();
        pen.layer(Layer::Plane, |pen| {
            mesh(pen, object, shift, Role::Plane);
            let edges = if corners.len() == 2 { vec![[0, 1]] } else { body.edges() };
            edges.into_iter().for_each(|edge| {
                pen.line(edge.map(|at| corners[at]), Role::Plane, BOLD, LineKind::Solid)
            });
            if matches!(body, Value::Polygon(_)) {
                pen.fill(corners.clone(), Role::Plane, 0.15);
            }
            if !corners.is_empty() {
                let (from, way) = (middle(&corners), velocity.normalize_or_zero());
                pen.arrow(
                    [from, from + way * pen.pixels(50.0, from)],
                    Role::Plane,
                    MEDIUM,
                    (r"\mathbf{w}", 0.9),
                );
                pen.figure.anchors.extend(&corners);
            }
        });
    }
}

/// A wall as something with corners. A whole plane has those of its patch.
fn outline(pen: &Pen, object: &Object) -> Value {
    let Value::Plane(_) = object.value() else { return object.value().clone() };
    let of_panel = pen
        .figure
        .panels
        .iter()
        .find(|panel| panel.object == object.id)
        .map(|panel| panel.corners.clone());
    let corners = of_panel.or(pen.figure.patch(object.id).map(|patch| patch.corners().into()));
    let drawn = corners.map(|corners| corners.into_iter().map(exactly).collect());
    let corners = object.shape.polygon().map(|polygon| polygon.vertices().to_vec()).or(drawn);
    corners.and_then(Value::of_corners).unwrap_or_else(|| object.value().clone())
}

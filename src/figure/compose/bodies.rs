//! Solids, spheres, polygons and circles, as a book draws them.

use std::f64::consts::TAU;

use glam::DVec3;

use super::pen::{BOLD, FINE, MEDIUM, Pen, arc};
use crate::{
    figure::{
        Paint,
        marks::{DotKind, LineKind, Panel},
        occlusion::normal_of,
        outline::Outline,
    },
    math::{Real, Solid},
    questions::{Asked, Mark},
    scene::{
        Facet, Id, Layer, Object, ObjectOf, PlaneInput, Scene,
        edit::Part,
        floats::{direction, middle, position},
    },
    style::palette::Role,
    value::Value,
};

/// So many chords stand for a circle.
const CHORDS: usize = 96;

fn corners(value: &Value) -> Vec<DVec3> {
    value.corners().iter().map(position).collect()
}

fn closed(corners: &[DVec3]) -> Vec<DVec3> {
    [corners, &corners[..1]].concat()
}

/// The closed path round a unit normal.
pub(super) fn circle(centre: DVec3, normal: DVec3, radius: f64) -> Vec<DVec3> {
    let (a, b) = normal.any_orthonormal_pair();
    arc(centre, [a * radius, b * radius], TAU, CHORDS)
}

/// The bodies that are drawn: the scene's, and those that the shown line makes on its way.
pub(in crate::figure) fn all(scene: &Scene, shown: &[Asked]) -> Vec<Value> {
    let listed = scene.followers().filter(|object| !object.hidden).map(Object::value);
    let on_the_way = shown.iter().rev().skip(1).map(|step| &step.value);
    let spanned = shown.iter().filter(|step| step.operands.len() > 3).flat_map(Asked::marks);
    let spanned =
        spanned.filter_map(|mark| if let Mark::Body(body) = mark { Some(*body) } else { None });
    listed.chain(on_the_way).filter(|value| value.is_body()).cloned().chain(spanned).collect()
}

/// A section's letters go outside the solid, where they can.
pub(super) fn find_corners(pen: &mut Pen, scene: &Scene) {
    let mut bodies = all(scene, pen.shown);
    bodies.sort_by_key(|body| std::cmp::Reverse(body.rank()));
    pen.has_bodies = bodies.iter().any(Value::has_inside) && !pen.answers.has_ball;
    for corners in bodies.iter().map(corners) {
        pen.corners.extend(corners.iter().map(|corner| [*corner, middle(&corners)]));
    }
}

/// Gives the questions whose marks go on top, once the scene's points are drawn.
pub(super) fn draw(pen: &mut Pen, scene: &Scene) -> Vec<Asked> {
    let mut sections = Vec::new();
    let mut bodies: Vec<_> =
        scene.followers().filter(|object| !object.hidden && object.value().is_body()).collect();
    // What is cut from a solid is painted over it.
    bodies.sort_by_key(|object| object.value().carrier().is_some());
    pen.layer(Layer::Query, |pen| {
        for object in bodies {
            let is_section = object.definition.is_call("meet");
            // Its shape is its answer.
            if is_section && (object.hides_answer() || pen.staging.conceal_sought) {
                continue;
            }
            // On paper no line can be clicked, so every section has the letters that its working gives it.
            if is_section
                && pen.staging.printed
                && pen.shows(Layer::Marks)
                && matches!(object.value(), Value::Polygon(_))
            {
                sections.extend(scene.asked_by(object.id).pop());
            }
            let is_lit =
                pen.lit_role(object.id).is_some() || pen.staging.hovered == Some(object.id);
            let name = object.own_name().map(|name| name.tex()).unwrap_or_default();
            one(pen, object.value(), Some(object.id), &name, is_lit);
            if let (Some(Part::Radius), Some(sphere)) =
                (Part::of_follower(object, scene), object.value().round())
                && pen.lit_role(object.id).is_some()
            {
                let ends = [position(sphere.centre()), rim(pen, object.value())];
                pen.tip_handle(object.id, Part::Radius, ends);
            }
        }
    });
    sections
}

/// One that is no object has no `id`, and cannot be clicked.
pub(super) fn one(pen: &mut Pen, body: &Value, id: Option<Id>, name: &str, is_lit: bool) {
    let edge =
        match (body, body.round().map(|round| (position(round.centre()), round.radius().to_f64())))
        {
            (Value::Solid(own), _) => return solid(pen, own, id),
            (Value::Circle(own), Some((centre, radius))) => {
                circle(centre, direction(own.plane().normal()), radius)
            }
            (_, Some(round)) => {
                let role = if is_lit { Role::Ink } else { Role::Muted };
                return sphere(pen, round, id, name, role);
            }
            _ => closed(&corners(body)),
        };
    if pen.answers.has_ball && id.is_some() {
        // It is a wall, and the path has the colour.
        track(pen, id, &edge);
        if id
            .and_then(|id| pen.answers.scene.object(id))
            .is_some_and(|own| own.wall.velocity.is_some())
        {
            // This is only where it starts.
            return pen.path(edge, Paint::from(Role::Muted).faded(0.7), FINE, LineKind::Dashed);
        }
        pen.fill(edge[1..].into(), Role::Muted, if is_lit { 0.16 } else { 0.1 });
        return pen.path(edge, Role::Ink, MEDIUM, LineKind::Edge);
    }
    // A section keeps its colour while something else is worked, since it is what the figure is about.
    pen.fill(edge[1..].into(), Role::Reflected, if is_lit { 0.24 } else { 0.14 });
    track(pen, id, &edge);
    pen.path(edge, Role::Reflected, if is_lit { BOLD - 0.3 } else { MEDIUM - 0.3 }, LineKind::Edge);
}

fn track(pen: &mut Pen, id: Option<Id>, path: &[DVec3]) {
    pen.figure.anchors.extend(path.iter().step_by(path.len() / 16 + 1));
    pen.figure.tracks.extend(path.windows(2).filter_map(|pair| Some((id?, [pair[0], pair[1]]))));
}

fn solid(pen: &mut Pen, solid: &Solid<Real>, id: Option<Id>) {
    let vertices: Vec<_> = solid.vertices().iter().map(position).collect();
    let at = |places: &[usize]| places.iter().map(|place| vertices[*place]).collect::<Vec<_>>();
    let faces: Vec<_> = solid.faces().iter().map(|face| at(face)).collect();
    // A solid that a measure spans may be in the list too.
    let is_it = |drawn: &Vec<Vec<DVec3>>| {
        drawn.len() == faces.len() && drawn.iter().flatten().all(|corner| vertices.contains(corner))
    };
    if id.is_none() && pen.figure.solids.iter().any(is_it) {
        return;
    }
    let staging = pen.staging;
    let emphasis = |facet: Facet| {
        staging.facets.iter().position(|own| *own == id.zip(Some(facet)) && own.is_some())
    };
    // A room is seen from inside, as if its near walls were glass.
    let start = pen
        .answers
        .scene
        .ray()
        .filter(|_| pen.answers.has_ball)
        .map(|ray| ray.input.origin.value());
    let is_room = start.is_some_and(|start| solid.contains(start));
    let light =
        (pen.projector.up - 0.5 * pen.projector.right + 0.4 * pen.projector.back).normalize();
    for (place, face) in faces.iter().enumerate() {
        let (normal, facet) =
            (normal_of(face) * if is_room { -1.0 } else { 1.0 }, Facet::Face(place));
        if normal.dot(pen.projector.towards_viewer(face[0])) > 1e-9 {
            pen.fill(face.clone(), Role::Muted, 0.1 - 0.06 * normal.dot(light));
            // A room fills the view, and would light up wherever the pointer went.
            let panel = id.filter(|_| !is_room).map(|object| Panel {
                object,
                corners: face.clone(),
                normal,
            });
            pen.figure.facets.extend(panel.map(|panel| (facet, panel)));
        }
        emphasis(facet)
            .into_iter()
            .for_each(|rank| pen.fill(face.clone(), Role::Plane, [0.24, 0.1][rank]));
    }
    for (place, edge) in solid.edges().iter().enumerate() {
        let (corners, facet) = (at(edge), Facet::Edge(place));
        if let Some(rank) = emphasis(facet) {
            pen.path(
                corners.clone(),
                Paint::from(Role::Ray).faded([0.5, 0.25][rank]),
                8.0,
                LineKind::Overlay,
            );
        }
        let (role, width) = if is_room { (Role::Muted, FINE) } else { (Role::Ink, MEDIUM - 0.1) };
        pen.line([corners[0], corners[1]], role, width, LineKind::Edge);
        pen.figure
            .facets
            .extend(id.map(|object| (facet, Panel { object, corners, normal: DVec3::ZERO })));
    }
    pen.figure.anchors.extend(&vertices);
    pen.figure.solids.extend((!is_room).then_some(faces));
}

/// Draws a sphere's outline round a pale disc, and gives it. From inside there is none.
pub(super) fn outline(
    pen: &mut Pen,
    (centre, radius): (DVec3, f64),
    role: Role,
    width: f64,
) -> Vec<DVec3> {
    let Some(outline) = Outline::of(centre, radius, pen.projector) else { return Vec::new() };
    let points = arc(outline.centre, outline.radii(pen.projector), TAU, CHORDS);
    pen.figure.anchors.extend(points.iter().step_by(CHORDS / 4));
    pen.fill(points.clone(), if role.is_object() { role } else { Role::Muted }, 0.07);
    pen.path(points.clone(), role, width, LineKind::Solid);
    points
}

fn sphere(pen: &mut Pen, (centre, radius): (DVec3, f64), id: Option<Id>, name: &str, role: Role) {
    let points = outline(pen, (centre, radius), role, MEDIUM - 0.1);
    track(pen, id, &points);
    pen.figure.spheres.push((centre, radius));
    let bodies = all(&pen.answers.scene, pen.shown);
    // Its name is at the top, on the side that is away from the other spheres. Rounding must not pick it.
    let others = bodies.iter().filter_map(|body| body.round().filter(|_| body.carrier().is_none()));
    let is_right = others
        .map(|other| (centre - position(other.centre())).dot(pen.projector.right))
        .sum::<f64>()
        > 1e-6 * radius;
    if let Some(at) =
        points.get(if is_right { 1 } else { 3 } * CHORDS / 8).filter(|_| !name.is_empty())
    {
        pen.label(name, "", *at, role).away_from = Some(centre);
    }
    // The equator makes a disc a ball. A circle on the sphere does that by itself.
    let is_on_it = |body: &Value| {
        let Value::Circle(circle) = body else { return false };
        let square =
            position(circle.centre()).distance_squared(centre) + circle.radius_squared().to_f64();
        (square / (radius * radius) - 1.0).abs() < 1e-9
    };
    if !bodies.iter().any(is_on_it) {
        let equator = circle(centre, pen.projector.camera.convention.axes()[1], radius);
        pen.path(equator, Paint::from(Role::Muted).faded(0.5), FINE, LineKind::Edge);
    }
}

/// The point of a sphere or a circle at which a radius is seen at its full length, to the right.
pub(super) fn rim(pen: &Pen, round: &Value) -> DVec3 {
    let (centre, radius) = round
        .round()
        .map_or((DVec3::ZERO, 0.0), |round| (position(round.centre()), round.radius().to_f64()));
    let (towards, right) = (pen.projector.towards_viewer(centre), pen.projector.right);
    let Some(normal) = round.carrier().map(|plane| direction(plane.normal())) else {
        let on_outline = |outline: Outline| {
            let [right, up] = outline.radii(pen.projector);
            outline.centre + 0.8 * right - 0.6 * up
        };
        return Outline::of(centre, radius, pen.projector)
            .map_or(centre + right * radius, on_outline);
    };
    let way = Some(normal.cross(towards))
        .filter(|way| way.length() > 0.05)
        .unwrap_or(right.reject_from_normalized(normal));
    centre + way.normalize_or_zero() * radius.copysign(way.dot(right + 0.01 * pen.projector.up))
}

/// A corner or a centre that the working names. Where a point of the scene stands, that is enough.
pub(super) fn named_point(pen: &mut Pen, at: DVec3, name: &str, role: Role) {
    if !pen.figure.has_point_at(at)
        && !pen.figure.labels.iter().any(|label| label.at == at && label.signposted)
    {
        let role = if pen.figure.spheres.iter().any(|(centre, _)| *centre == at) {
            Role::Ink
        } else {
            role
        };
        pen.point(name, at, role, DotKind::Corner);
    }
}

/// The shadow on a plane of each solid and sphere that a line sets it against. It holds still while the plane slides.
pub(super) fn around(
    pen: &Pen,
    plane: ObjectOf<PlaneInput>,
    [point, normal]: [DVec3; 2],
) -> Vec<DVec3> {
    let scene = &pen.answers.scene;
    let lines =
        scene.followers().filter(|line| line.parents().contains(&plane.name)).chain([plane.object]);
    let partners = lines
        .flat_map(|line| line.parents().into_owned())
        .filter_map(|name| scene.named(name.as_str()));
    let (a, b) = normal.any_orthonormal_pair();
    let extremes = |body: &Value| match body {
        Value::Sphere(sphere) => {
            let radii = [a, b].map(|way| way * 0.85 * sphere.radius().to_f64());
            arc(position(sphere.centre()), radii, TAU, 16)
        }
        Value::Solid(_) => {
            let corners = corners(body);
            corners.iter().map(|corner| middle(&corners).lerp(*corner, 0.85)).collect()
        }
        _ => Vec::new(),
    };
    partners
        .flat_map(|partner| extremes(partner.value()))
        .map(|at| at - normal * normal.dot(at - point))
        .collect()
}

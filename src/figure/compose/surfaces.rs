//! The patches that stand for the planes, their names, and the lines where they cross.

use glam::{DVec2, DVec3};

use super::{
    pane::{CommonLine, Pane, common_lines},
    pen::{BOLD, FINE, MEDIUM, Pen},
    texture::{hatch, hatch_polygon, rule},
};
use crate::{
    figure::{
        Layer, Paint,
        marks::{Fill, LineKind, Panel},
        patch::Patch,
        projector::HalfSpace,
        room::{self, Face},
    },
    scene::{
        Scene,
        edit::Part,
        floats::{self, position},
    },
    solution::Answers,
    style::palette::Role,
};

/// With more planes than this, the quiet ones' hidden edges are left out rather than dashed.
const MOST_DASHED: usize = 4;
/// With more walls than this, only the selected or hovered one is named.
const MOST_NAMED: usize = 12;
/// So many whole planes round a ray are drawn as a room.
const LEAST_WALLS: usize = 4;

pub(super) fn draw(pen: &mut Pen, scene: &Scene, answers: &Answers) {
    let (shown, cutter) =
        (scene.planes().filter(|plane| !plane.hidden), answers.selection.cutter(scene));
    let solved = shown.filter_map(|object| Some((object, &answers.plane(object.id)?.plane)));
    let (mut panels, mut panes): (Vec<_>, Vec<_>) = solved
        .map(|(object, plane)| {
            Pane::new(
                pen,
                object,
                plane,
                answers.selection.features(object.id, scene)
                    && !(answers.is_mere_wall(object.id) && answers.planes.len() > 1)
                    || pen.lit_role(object.id).is_some()
                    || cutter == Some(object.id),
            )
        })
        .partition(|pane| pane.object.is_bounded());
    if let Some(path) =
        (panes.len() >= LEAST_WALLS && !pen.is_bookwork()).then(|| answers.way()).flatten()
    {
        let wall = |&Pane { point, normal, object, .. }: &Pane| room::Wall {
            point,
            normal,
            is_one_sided: object.wall.one_sided,
        };
        let walls: Vec<_> = panes.iter().map(wall).collect();
        for (pane, face) in panes.iter_mut().zip(room::faces(&walls, &path)) {
            if let Some(Face { corners, inward }) = face {
                (pane.vertices, pane.inward) = (corners, Some(inward));
            }
        }
        panels.extend(panes.extract_if(.., |pane| pane.inward.is_some()));
    }
    let shown = answers.scene.points().filter(|point| !point.hidden);
    let points: Vec<_> = shown.map(|point| position(&point.input.point.value())).collect();
    panes.iter_mut().for_each(|pane| pane.reach(pen, &points));
    let lines = common_lines(pen, &mut panes);
    pen.layer(Layer::Plane, |pen| {
        panels.iter().for_each(|pane| panel(pen, pane, panels.len() <= MOST_NAMED));
        let patch = |pane: &Pane| {
            let held = pen.staging.held_patches.iter().find(|(id, _)| *id == pane.object.id);
            let held = held.and_then(|(_, patch)| {
                patch.grown(&pane.reached, pane.foot, pane.normal, pen.projector)
            });
            held.unwrap_or_else(|| {
                Patch::reaching(&pane.reached, pane.foot, pane.normal, pane.grain, pen.projector)
            })
        };
        let patches: Vec<_> = panes.iter().map(patch).collect();
        let shadows: Vec<_> = patches.iter().map(|patch| patch.shadow(pen.projector)).collect();
        let quiet_kind = if panes.len() > MOST_DASHED { LineKind::Seen } else { LineKind::Solid };
        for (pane, patch) in panes.iter().zip(&patches) {
            surface(pen, pane, patch, quiet_kind);
            name(pen, pane, patch, &shadows);
        }
        // Where two planes are the question, their line is its answer.
        let is_concealed =
            pen.staging.conceal_sought && pen.is_bookwork() && !pen.shows(Layer::Meet);
        let mut landmarks =
            if pen.shows(Layer::Marks) { super::marks::landmarks(pen) } else { Vec::new() };
        let drawn = scene.followers().filter(|own| !own.hidden && pen.shows(Layer::Query));
        landmarks.extend(drawn.filter_map(|own| own.value().point().map(position)));
        landmarks.dedup();
        for CommonLine(pair, point, along) in lines.into_iter().filter(|_| !is_concealed) {
            let [a, b] = pair.map(|index| patches[index].chord(point, along));
            let Some((a, b)) = a.zip(b) else { continue };
            let ends = [a[0].max(b[0]), a[1].min(b[1])];
            let (paint, width, kind) = match pair.iter().any(|index| panes[*index].is_selected) {
                true => (Paint::from(Role::Ink).faded(0.8), MEDIUM, quiet_kind),
                false => (Role::Muted.into(), FINE, quiet_kind),
            };
            if ends[0] < ends[1] {
                pen.line(ends.map(|distance| point + along * distance), paint, width, kind);
                // It goes on, dashed, to a meeting point that is off the patches.
                for at in &landmarks {
                    let (past, span) = (along.dot(*at - point), pen.projector.camera.span());
                    let end = past.clamp(ends[0], ends[1]);
                    if end != past && (point + along * past).distance(*at) < 1e-6 * span {
                        let tip = past.clamp(-4.0 * span, 4.0 * span);
                        pen.guide([end, tip].map(|distance| point + along * distance), Role::Muted);
                    }
                }
            }
        }
    });
}

/// A bounded wall hides nothing, and seen from behind it is only an outline. So
/// a closed room can be read from outside.
fn panel(pen: &mut Pen, pane: &Pane, all_are_named: bool) {
    let (vertices, is_hovered) = (&pane.vertices, pen.staging.hovered == Some(pane.object.id));
    let centre = floats::middle(vertices);
    let front = pane.inward.or(pane.object.wall.one_sided.then_some(pane.normal));
    let is_solid =
        front.is_none_or(|front| front.dot(pen.projector.towards_viewer(centre)) > -1e-6);
    let role = pane.role;
    let facing = pane.normal.dot(pen.projector.towards_viewer(centre));
    let sees_back = pane.is_selected && pane.object.wall.one_sided && facing < -1e-6;
    if is_solid || pane.is_selected || is_hovered {
        let shade = 0.09 + 0.05 * pane.normal.dot(pen.projector.right).abs();
        let colour = if sees_back { Role::PlaneBack } else { role };
        pen.fill(vertices.clone(), colour, shade + if is_hovered { 0.07 } else { 0.0 });
    }
    if sees_back {
        hatch_polygon(pen, vertices, pane.normal, Role::PlaneBack);
    }
    if is_solid && all_are_named || pane.is_selected || is_hovered {
        let name = pen.label(&pane.object.name.tex(), "", centre.lerp(vertices[0], 0.7), role);
        name.away_from = Some(vertices[0]);
    }
    if is_solid || pane.is_selected {
        pen.figure.panels.push(Panel {
            object: pane.object.id,
            corners: vertices.clone(),
            normal: pane.normal,
        });
    }
    if pane.is_selected && pen.shows(Layer::Normal) && !pen.staging.printed {
        // Its whole face would steal every drag in a room, so it slides by a knob.
        let knob = centre.lerp(vertices[vertices.len() / 2], 0.6);
        let reach = pane.normal * pen.pixels(26.0, knob);
        [reach, -reach]
            .into_iter()
            .for_each(|reach| pen.line([knob, knob + reach], Role::Plane, FINE, LineKind::Control));
        pen.tip_handle(pane.object.id, Part::Wall, [knob; 2]);
    }
    let paint = Paint::from(role).faded(if is_solid { 0.8 } else { 0.35 });
    let is_a_line = facing.abs() < 1e-6;
    let (paint, width) = if is_a_line { (role.into(), BOLD) } else { (paint, FINE) };
    pen.path([vertices, &vertices[..1]].concat(), paint, width, LineKind::Solid);
    pen.figure.anchors.extend(vertices);
}

fn surface(pen: &mut Pen, pane: &Pane, patch: &Patch, quiet_kind: LineKind) {
    let (corners, facing) = (patch.corners(), patch.facing(pen.projector));
    let is_edge_on = pane.is_selected && pen.is_edge_on() && facing.abs() < 1e-6;
    let is_concealed = pen.staging.conceal_sought && !pane.vertices.is_empty();
    let sees_back = pane.is_selected
        && facing < -1e-6
        && !is_concealed
        && !pen.is_bookwork()
        && !pen.letters.is_school;
    let is_hovered = pen.staging.hovered == Some(pane.object.id);
    let (role, opacity) = match (pane.is_selected, sees_back) {
        (true, true) => (Role::PlaneBack, 0.15),
        (true, false) => (pane.role, if pen.has_bodies { 0.08 } else { 0.15 }),
        _ if pen.has_bodies => (Role::Muted, if is_hovered { 0.1 } else { 0.05 }),
        // Quiet planes are told apart by their shade, as if lit from above.
        _ => (
            Role::Muted,
            0.16 - 0.1 * patch.normal.dot(pen.projector.up).abs()
                + if is_hovered { 0.07 } else { 0.0 },
        ),
    };
    let closed = |corners: &[DVec3]| [corners, &corners[..1]].concat();
    let polygon =
        Some(&pane.vertices).filter(|vertices| !vertices.is_empty() && pen.shows(Layer::Vertices));
    let first_fill = pen.figure.fills.len();
    pen.fill(corners.into(), role, if pane.vertices.is_empty() { opacity } else { 0.55 * opacity });
    if let Some(vertices) = polygon {
        pen.fill(vertices.clone(), pane.role, opacity + 0.01);
    }
    let own = Some(pen.figure.patches.len());
    pen.figure.fills[first_fill..].iter_mut().for_each(|fill: &mut Fill| fill.patch = own);

    let kind = if pane.is_selected { LineKind::Solid } else { quiet_kind };
    let width = if is_edge_on { BOLD } else { FINE };
    pen.path(closed(&corners), Paint::from(role).faded(0.8), width, kind);
    if let Some(vertices) = polygon.filter(|_| !pane.is_selected) {
        pen.path(closed(vertices), role, MEDIUM - 0.3, kind);
        pen.figure.anchors.extend(vertices);
    }
    if sees_back || is_edge_on {
        hatch(pen, patch, role);
    } else if pane.is_selected && !pen.has_bodies {
        rule(pen, patch, pane.point, role);
    }
    if pane.object.follower().is_none() {
        pen.handle(pane.object.id, Part::Surface, [patch.centre; 2]);
    }
    pen.figure.patches.push((pane.object.id, *patch));
}

/// Writes the plane's name inside a corner that can be seen.
fn name(pen: &mut Pen, pane: &Pane, patch: &Patch, shadows: &[Option<[HalfSpace; 5]>]) {
    let projector = pen.projector;
    let merit = |at: DVec3| {
        let hides = |shadow: &&[HalfSpace; 5]| {
            shadow.iter().all(|half| half.height(at - projector.camera.target) >= 0.0)
        };
        let on_page = (projector.visible(at)? - projector.page.centre()) / projector.page.size;
        Some(
            on_page.dot(DVec2::new(1.0, 0.6))
                - 3.0 * shadows.iter().flatten().filter(hides).count() as f64,
        )
    };
    let inset = |corner: DVec3| {
        corner + (patch.centre - corner).normalize_or_zero() * pen.pixels(14.0, corner)
    };
    let corners = patch.corners().into_iter().map(inset).filter_map(|at| Some((merit(at)?, at)));
    let at = corners.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(patch.centre, |(_, at)| at);
    let role = pane.role;
    pen.label(&pane.object.name.tex(), "", at, role).away_from = Some(at + (at - patch.centre));
}

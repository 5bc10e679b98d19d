//! What is under the pointer.

use glam::DVec2;

use crate::{
    figure::{
        Control, Figure, Handle, HandleSpot, LineKind, Lock, Panel, Projector, can_slide_along,
        distance_to_segment,
    },
    scene::{Facet, Id, edit::Part},
    style::palette::Role,
};

/// How near a handle, or a line, the pointer must be, in page units.
pub struct Reach {
    handle: f64,
    line: f64,
}

pub const MOUSE: Reach = Reach { handle: 13.0, line: 6.0 };
pub const FINGER: Reach = Reach { handle: 22.0, line: 13.0 };

#[derive(Clone, Copy, Default)]
pub struct Hover {
    /// What a press would grab, and what the drag would be locked to.
    pub grab: Option<(HandleSpot, Option<Lock>)>,
    pub object: Option<Id>,
    /// The edge or the face of that object.
    pub facet: Option<Facet>,
    pub role: Option<Role>,
    /// Whether it is a plane or a line that a click selects, and a drag does not move.
    pub is_choice: bool,
}

/// A ring first, then the picked handle's controls, a shaft, a result, and the nearest surface.
pub fn hover(
    (at, reach): (DVec2, Reach),
    figure: &Figure,
    projector: &Projector,
    picked: Option<Handle>,
    selected: Option<Id>,
) -> Hover {
    let scale = projector.page.scale;
    let distance = |point| {
        projector.visible(point).map_or(f64::INFINITY, |on_page| on_page.distance(at) / scale)
    };
    let is_on_line = |ends: [glam::DVec3; 2]| {
        distance_to_segment(at, ends.map(|end| projector.project(end))) <= reach.line * scale
    };

    let rings = figure
        .handles
        .iter()
        .filter(|spot| spot.handle.part != Part::Surface && !spot.handle.part.turns());
    let ring = rings
        .filter(|spot| distance(spot.at) <= reach.handle)
        .min_by_key(|spot| distance(spot.at) as u32);
    let control = || {
        let spot = figure
            .spot(picked.filter(|handle| handle.part.is_free() && handle.part != Part::OnPlane)?)?;
        let controls = Control::around(spot.at, projector)
            .map(|control| (control.distance_to(at, projector), control.lock));
        let (gap, lock) = controls.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (gap <= reach.line * scale).then_some((spot, Some(lock)))
    };
    let result = figure
        .dots
        .iter()
        .find(|dot| dot.paint.role.is_object() && distance(dot.at) <= reach.handle)
        .map(|dot| dot.paint.role);
    let shaft = || {
        let mut shafts =
            figure.handles.iter().filter(|spot| spot.handle.part.turns() && result.is_none());
        let spot = shafts.find(|spot| is_on_line([spot.base, spot.tip()]))?;
        Some((*spot, None))
    };
    let disc = || {
        let holds = |(spot, radius): &&(HandleSpot, f64)| {
            distance(spot.at) * scale
                <= (radius / projector.pixel_at(spot.at)).max(reach.line * scale)
        };
        figure.discs.iter().rfind(holds).map(|(spot, _)| (*spot, None))
    };
    if let Some(grab) = ring.map(|spot| (*spot, None)).or_else(control).or_else(shaft).or_else(disc)
    {
        let handle = grab.0.handle;
        let (object, role) = (Some(handle.object), Some(handle.role()));
        return Hover { grab: Some(grab), object, role, ..Hover::default() };
    }

    let drawn = figure.lines.iter().rev().filter(|line| {
        line.kind != LineKind::Backdrop && line.paint.role.is_object() && line.paint.opacity > 0.55
    });
    let line = || {
        drawn
            .into_iter()
            .find(|line| line.points.windows(2).any(|pair| is_on_line([pair[0], pair[1]])))
    };
    let role = result.or_else(|| line().map(|line| line.paint.role));
    let choice = |object: Id, facet| Hover {
        grab: None,
        object: Some(object),
        facet,
        role,
        is_choice: true,
    };
    if let Some((point, _)) = figure.followers.iter().find(|(_, at)| distance(*at) <= reach.handle)
    {
        return choice(*point, None);
    }
    if let Some((line, _)) =
        figure.tracks.iter().find(|(_, ends)| result.is_none() && is_on_line(*ends))
    {
        return choice(*line, None);
    }
    let edges = figure.facets.iter().filter(|(facet, _)| matches!(facet, Facet::Edge(_)));
    let gap = |edge: &&(Facet, Panel)| {
        distance_to_segment(at, [0, 1].map(|end| projector.project(edge.1.corners[end])))
    };
    if let Some((facet, edge)) = edges
        .filter(|edge| gap(edge) <= reach.line * scale)
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    {
        return choice(edge.object, Some(*facet));
    }
    let faces = figure.facets.iter().filter(|(facet, _)| matches!(facet, Facet::Face(_)));
    let faces = faces.filter_map(|(facet, face)| {
        Some((*facet, face.object, face.under(at, projector)?.dot(projector.back)))
    });
    let face = faces
        .max_by(|a, b| a.2.total_cmp(&b.2))
        .map(|(facet, solid, _)| choice(solid, Some(facet)));
    let under = figure.patches.iter().filter_map(|(id, patch)| {
        // A plane seen edge-on has no inside, only its outline.
        let corners = patch.corners();
        let on_outline = || {
            (0..4)
                .any(|i| is_on_line([corners[i], corners[(i + 1) % 4]]))
                .then(|| projector.sight_line(at).0)
        };
        let (point, is_inside) = patch
            .under(at, projector)
            .map(|point| (point, true))
            .or_else(|| Some((on_outline()?, false)))?;
        Some((
            *id,
            patch,
            point,
            (is_inside, (point - projector.camera.target).dot(projector.back)),
        ))
    });
    let Some((object, patch, point, _)) =
        under.max_by(|a, b| a.3.partial_cmp(&b.3).unwrap_or(std::cmp::Ordering::Equal))
    else {
        let panels = figure.panels.iter().filter_map(|panel| {
            Some((panel.object, panel.under(at, projector)?.dot(projector.back)))
        });
        let object = panels.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(plane, _)| plane);
        let is_choice = object.is_some_and(|plane| selected != Some(plane));
        return face.unwrap_or(Hover { role, object, is_choice, ..Hover::default() });
    };
    // Seen face-on, the surface could only slide towards the viewer, so that drag orbits instead.
    let spot =
        HandleSpot { handle: Handle { object, part: Part::Surface }, at: point, base: point };
    // Planes can fill the view, so a drag on one that is not selected orbits too.
    let is_choice = selected != Some(object);
    let slides = !is_choice && can_slide_along(patch.normal, patch.centre, projector);
    let grab = slides.then_some((spot, None));
    // Over a solid a drag still slides the plane that cuts it, and a click picks the face.
    let of_plane = Hover {
        grab,
        object: Some(object),
        facet: None,
        role: role.or(Some(Role::Plane)),
        is_choice,
    };
    face.map_or(of_plane, |face| Hover { grab, is_choice: grab.is_none(), ..face })
}

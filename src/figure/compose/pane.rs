//! How far each plane's patch must reach, to hold what lies on it and to cross its neighbours.

use glam::DVec3;

use super::{bodies, pen::Pen};
use crate::{
    figure::Layer,
    math::{Flat, Plane, Real, Vector},
    scene::{
        ObjectOf, PlaneInput,
        floats::{direction, exactly, position},
    },
    solution::Solution,
    style::palette::Role,
};

/// A plane that exists and is shown, on its way to becoming a patch.
pub struct Pane<'a> {
    pub object: ObjectOf<'a, PlaneInput>,
    pub is_selected: bool,
    /// Its colour.
    pub role: Role,
    pub normal: DVec3,
    pub point: DVec3,
    /// Its point nearest the camera's target.
    pub foot: DVec3,
    pub vertices: Vec<DVec3>,
    /// The points that its patch must reach.
    pub reached: Vec<DVec3>,
    /// Its line in common with the first plane that crosses it, which its edges follow.
    pub grain: Option<DVec3>,
    /// As a face of a room, its normal on the ball's side.
    pub inward: Option<DVec3>,
}

/// Where two panes cross: their places in the list, a point near the target, and a unit vector.
pub struct CommonLine(pub [usize; 2], pub DVec3, pub DVec3);

impl<'a> Pane<'a> {
    pub fn new(
        pen: &Pen,
        object: ObjectOf<'a, PlaneInput>,
        plane: &Plane<Real>,
        is_selected: bool,
    ) -> Self {
        let camera = &pen.projector.camera;
        let (normal, point) = (direction(plane.normal()), position(plane.point()));
        // Measured in floats from a P that is far away, the height would be all rounding.
        let height = match point.distance(camera.target) < 1e6 * camera.span() {
            true => normal.dot(camera.target - point),
            false => plane.signed_distance(exactly(camera.target)).to_f64().clamp(-1e120, 1e120),
        };
        let vertices = object.input.vertices().iter().map(|vertex| position(&vertex.value()));
        Self {
            object,
            is_selected,
            role: if is_selected { pen.role_of(object.id, Role::Plane) } else { Role::Muted },
            normal,
            point,
            foot: camera.target - normal * height,
            vertices: vertices.collect(),
            reached: Vec::new(),
            grain: None,
            inward: None,
        }
    }

    /// Finds what its patch must reach. `points` are all that the scene shows.
    pub fn reach(&mut self, pen: &Pen, points: &[DVec3]) {
        let (camera, answers) = (&pen.projector.camera, pen.answers);
        let Self { object, is_selected, normal, point, foot, .. } = *self;
        // A ray bounces off it, whatever line is shown.
        let has_results = answers.selection.has(object.id)
            && match answers.selection.shown {
                None => is_selected,
                Some(_) => answers.scene.ray().is_some_and(|ray| !ray.hidden),
            };
        let mut reached = match &object.input {
            PlaneInput::Vertices(_) => self.vertices.clone(),
            PlaneInput::Equation(_) if !is_selected => vec![foot],
            PlaneInput::Equation(_)
                if pen.is_bookwork() && pen.projector.visible(point).is_none() =>
            {
                vec![foot]
            }
            _ => vec![point],
        };
        if answers.scene.has_followers() {
            // It reaches the points that were built on it, and those that it was built on.
            let is_on = |at: &DVec3| {
                normal.dot(at - point).abs() < 1e-9 * (camera.span() + at.length())
                    && pen.projector.visible(*at).is_some()
            };
            let on_it: Vec<_> = points.iter().copied().filter(is_on).collect();
            if object.follower().is_some()
                && (!on_it.is_empty() || pen.projector.visible(point).is_none())
            {
                reached = if on_it.is_empty() { vec![foot] } else { Vec::new() };
            }
            reached.extend(on_it);
        }
        if let Some(solution) = answers.solution().filter(|_| has_results) {
            reached.extend(results(
                pen,
                solution,
                [reached.first().copied().unwrap_or(foot), foot],
                answers.has_ball,
            ));
        }
        if is_selected && pen.is_bookwork() {
            // An angle or a foot needs room round it.
            let (a, b) = normal.any_orthonormal_pair();
            let around = [a, -a, b, -b].map(|way| way * 0.12 * camera.span());
            let on_line = answers.paired().and_then(|paired| {
                if let Some(Flat::Line(line)) = &paired.pair.meet {
                    Some(position(line.point()))
                } else {
                    None
                }
            });
            let landmarks = answers
                .pairing
                .landmarks()
                .into_iter()
                .chain(on_line.filter(|_| pen.shows(Layer::BothNormals)))
                .filter(|_| answers.is_about_pair())
                .chain(super::marks::landmarks(pen));
            let feet = landmarks.map(|at| at - normal * normal.dot(at - foot));
            reached.extend(feet.flat_map(|at| around.map(|offset| at + offset)));
        }
        let around = bodies::around(pen, object, [foot, normal]);
        let is_cutting = !around.is_empty();
        if is_cutting {
            reached.retain(|_| !matches!(object.input, PlaneInput::Equation(_)));
            reached.extend(around);
        }
        if let Some(trajectory) = answers.ball().filter(|_| pen.shows(Layer::End)) {
            let contacts = trajectory.path.contacts.iter();
            let own = contacts
                .filter(|contact| trajectory.names(contact).contains(&object.name.as_str()));
            reached.extend(own.map(|contact| position(&contact.point)));
        }
        if let Some(verdict) = &answers.verdict {
            let feet = verdict.way().into_iter().map(|at| (at, normal.dot(at - point)));
            reached.extend(
                feet.filter(|(_, height)| {
                    height.abs() < 2.0 * verdict.level.ball.radius + 0.05 * camera.span()
                })
                .map(|(at, height)| at - normal * height),
            );
        }
        let may_run_off = object.is_bound()
            || answers.scene.sliders().next().is_some()
                && matches!(object.input, PlaneInput::Equation(_));
        if may_run_off && !is_cutting {
            reached = reached.into_iter().map(|at| steadied(at, foot, camera.span())).collect();
        }
        self.reached = reached;
    }
}

/// A slider can send a point off to infinity. The patch follows it a little way, and then eases back, so that it never jumps.
fn steadied(at: DVec3, foot: DVec3, span: f64) -> DVec3 {
    const FARTHEST: f64 = 0.36;
    let (way, far) = (at - foot, FARTHEST * span);
    if way.length() > far { foot + way * (far / way.length()).powi(3) } else { at }
}

/// The points of the selected plane that its construction uses.
fn results(
    pen: &Pen,
    solution: &Solution,
    [point, foot]: [DVec3; 2],
    has_ball: bool,
) -> Vec<DVec3> {
    let mut reached = Vec::new();
    let shows_query = pen.shows(Layer::Query) || pen.shows(Layer::FreePoint);
    reached.extend(
        solution.query.iter().filter(|_| shows_query).map(|query| position(&query.closest_point)),
    );
    if let Some(answer) = solution.ray.as_ref().filter(|_| pen.shows(Layer::Ray) && !has_ball) {
        let (origin, v) = (position(&answer.ray.origin), position(&answer.ray.vector));
        let on_plane = |end: DVec3| end - pen.normal * pen.normal.dot(end - point);
        match solution.crossing() {
            Some(crossing) => reached.push(position(&crossing.point)),
            // With no hit to reach, the patch lies under the ray instead.
            None => reached.extend([on_plane(origin), on_plane(origin + v)]),
        }
    }
    if pen.shows(Layer::PlaneOffset) {
        reached.push(position(&solution.plane.closest_point(Vector::<Real>::default())));
    }
    if pen.is_edge_on() {
        // As a line, it runs under the whole construction.
        let half =
            pen.sideways(foot) * 0.36 * pen.projector.page.size.x * pen.projector.pixel_at(foot);
        reached.extend([foot - half, foot + half]);
    }
    reached
}

/// Finds the common lines that pass through the view, and stretches the panes to meet on them.
pub fn common_lines(pen: &Pen, panes: &mut [Pane]) -> Vec<CommonLine> {
    let camera = &pen.projector.camera;
    let own: Vec<_> = panes.iter().map(|pane| pane.reached.clone()).collect();
    let mut lines = Vec::new();
    for pair in (0..panes.len()).flat_map(|second| (0..second).map(move |first| [first, second])) {
        let [a, b] = pair.map(|index| (panes[index].foot, panes[index].normal));
        let Some((point, along)) = crate::figure::patch::common_line([a, b], camera.target) else {
            continue;
        };
        let is_near = point.distance(camera.target) < 0.6 * camera.span();
        // Two that follow the same line are cut to the same length along it, as a book draws them.
        let are_partners = pair.iter().all(|index| panes[*index].grain.is_none());
        let beside = pair.iter().flat_map(|index| &own[*index]).filter(|_| are_partners);
        let beside = beside.filter(|own| pen.projector.visible(**own).is_some());
        let on_line: Vec<_> = beside.map(|own| point + along * along.dot(*own - point)).collect();
        for index in pair {
            let pane = &mut panes[index];
            // Each runs well past the line, so that they are seen to cross and not just to meet.
            let beyond =
                pane.normal.cross(along) * if are_partners { 0.08 * camera.span() } else { 0.0 };
            pane.grain.get_or_insert(along);
            pane.reached.extend(
                on_line.iter().copied().chain([point + beyond, point - beyond]).filter(|_| is_near),
            );
        }
        lines.push(CommonLine(pair, point, along));
    }
    lines
}

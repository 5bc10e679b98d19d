//! Chooses a camera that shows a scene well.

mod ball;
mod direction;

use glam::{DVec2, DVec3};

use super::{
    Camera, Layer, Page, Projector, Staging, Viewpoint, compose, legibility::passing,
    patch::common_line,
};
use crate::{
    math::bounds,
    scene::{
        Convention, LineForm, Object, PlaneInput, Pose, Scene, Style, View,
        edit::Part,
        floats::{self, direction, exactly, position},
    },
    solution::Answers,
    value::Value,
};

/// With more planes than this, no view could show them all apart, so none is sought.
const MOST_WEIGHED: usize = 8;

/// What is to be framed, and on what page.
pub struct Framing<'a> {
    pub scene: &'a Scene,
    pub answers: &'a Answers,
    pub staging: &'a Staging,
    pub page: Page,
}

impl Framing<'_> {
    /// The camera that a file asks for, with whatever it leaves out chosen here.
    pub fn as_saved(&self, view: &View, preferred: Convention) -> Camera {
        let convention = preferred.unless(view.up);
        // Angles that were chosen with y up say nothing about a view with other axes.
        let suits = view.up.is_some() || convention == Convention::default();
        let pose =
            if suits { view.pose } else { Pose { target: view.pose.target, ..Pose::default() } };
        let mut camera = Camera {
            orthographic: view.orthographic || pose.distance.is_none() && self.is_parallel(),
            convention,
            roll: pose.roll.unwrap_or(0.0),
            ..Camera::default()
        };
        if pose.azimuth.is_none() || pose.elevation.is_none() {
            camera = self.clearest(camera);
        }
        camera.azimuth = pose.azimuth.unwrap_or(camera.azimuth);
        camera.elevation = pose.elevation.unwrap_or(camera.elevation);
        camera = self.fitted_about(camera.sane(), pose.target);
        Camera { distance: pose.distance.unwrap_or(camera.distance), ..camera }.sane()
    }

    pub fn look(&self, mut camera: Camera, viewpoint: Viewpoint) -> Camera {
        let [right, up, front] = camera.convention.axes();
        let normal = self.normal().unwrap_or(up);
        match viewpoint {
            // A ball is seen upright, since gravity has a direction.
            Viewpoint::EdgeOn if self.scene.is_flat_game() => camera = self.facing_z_0(camera),
            Viewpoint::EdgeOn if self.answers.has_ball => {
                let level = normal.any_orthonormal_vector();
                let across = self
                    .across_contact()
                    .or(self.across_fault(up))
                    .or(self.section())
                    .unwrap_or(level);
                camera.aim(across * across.dot(front + 0.1 * right).signum(), None);
            }
            Viewpoint::Overview => {
                camera =
                    self.clearest(Camera { orthographic: self.is_parallel(), roll: 0.0, ..camera })
            }
            Viewpoint::Top => camera.aim(up, None),
            Viewpoint::Front => camera.aim(front, None),
            Viewpoint::Side => camera.aim(right, None),
            Viewpoint::FaceOn => {
                // A section has no front, so it is seen from the side that the viewer is on.
                let of_cut =
                    self.cut().map(|normal| normal * normal.dot(camera.basis()[2]).signum());
                camera.aim(of_cut.unwrap_or(normal), None)
            }
            Viewpoint::EdgeOn | Viewpoint::Aslant => {
                let level = camera.basis()[2]
                    .reject_from_normalized(normal)
                    .normalize_or(normal.any_orthonormal_vector());
                let mirror = if camera.convention.is_left_handed() { -1.0 } else { 1.0 };
                camera.aim(self.section().map_or(level, |section| section * mirror), Some(normal));
                camera.roll += if viewpoint == Viewpoint::Aslant { 18.0 } else { 0.0 };
            }
        }
        camera.orthographic |= viewpoint.is_flat() || self.is_parallel();
        self.fitted(camera)
    }

    /// A book draws what is parallel as parallel, and a game has perspective.
    pub fn is_parallel(&self) -> bool {
        (self.scene.style == Style::School || self.scene.has_solids()) && !self.answers.has_ball
    }

    /// The same direction, with everything in view.
    pub fn fitted(&self, camera: Camera) -> Camera {
        self.fitted_about(camera, None)
    }

    /// This camera if it shows the inputs at a readable size, and otherwise one that does.
    pub fn revealing(&self, camera: Camera) -> Camera {
        let (fitted, projector) = (self.fitted(camera), Projector::new(camera, self.page));
        let shows_all = self.inputs().into_iter().all(|point| projector.visible(point).is_some());
        if shows_all && camera.span() < 4.0 * fitted.span() { camera } else { fitted }
    }

    fn normal(&self) -> Option<DVec3> {
        self.cut().or(self.answers.solution().map(|solution| direction(solution.plane.normal())))
    }

    /// The normal of the polygon or the circle that the shown line is about.
    fn cut(&self) -> Option<DVec3> {
        self.answers.cut().map(|plane| direction(plane.normal()))
    }

    fn bodies(&self) -> Vec<Value> {
        compose::all_bodies(self.scene, &self.answers.steps)
    }

    /// The unit vector across the plane that holds n and v, or failing that n and Q − P. Seen
    /// from its tip with n upwards, the construction reads from left to right.
    fn section(&self) -> Option<DVec3> {
        let solution = self.answers.solution()?;
        let ray = solution
            .ray
            .iter()
            .filter(|_| self.staging.layers.has(Layer::Ray))
            .map(|answer| answer.ray.vector.clone());
        let query = solution.query.iter().map(|query| &query.point - solution.plane.point());
        let line = self.answers.paired().and_then(|paired| paired.members[0].axis().cloned());
        line.into_iter()
            .chain(ray)
            .chain(query)
            .map(|along| direction(&along.cross(solution.plane.normal())))
            .find(|across| *across != DVec3::ZERO)
    }

    /// A point and the unit normal of each plane that is shown, the selected one first.
    fn planes(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let mut shown: Vec<_> = self.scene.planes().filter(|plane| !plane.hidden).collect();
        shown.sort_by_key(|plane| !self.answers.selection.has(plane.id));
        let solved = shown.into_iter().filter_map(|plane| self.answers.plane(plane.id));
        solved.map(|solved| (position(solved.plane.point()), direction(solved.plane.normal())))
    }

    /// The points that the user placed, and a point of each plane, which are always framed.
    fn inputs(&self) -> Vec<DVec3> {
        let (scene, layers) = (self.scene, self.staging.layers);
        let planes = || scene.planes().filter(|plane| !plane.hidden);
        let vertices = planes().flat_map(|plane| plane.input.vertices());
        let mut points: Vec<_> = vertices.map(|vertex| position(&vertex.value())).collect();
        if layers.has(Layer::Query) || layers.has(Layer::FreePoint) {
            let shown = scene.points().filter(|point| !point.hidden);
            points.extend(shown.map(|point| position(&point.input.point.value())));
            let of_follower = |object: &Object| match object.value() {
                Value::Segment(ends) | Value::Points(ends) => ends.iter().map(position).collect(),
                Value::Vector(tip) if Part::of_follower(object, scene).is_some() => {
                    vec![DVec3::ZERO, position(tip)]
                }
                _ => Vec::new(),
            };
            points.extend(scene.followers().filter(|object| !object.hidden).flat_map(of_follower));
            for body in self.bodies() {
                points.extend(body.corners().iter().map(position));
                if let Value::Sphere(sphere) = body {
                    let ways = (0..27).map(|place| {
                        DVec3::from([1, 3, 9].map(|unit| f64::from(place / unit % 3 - 1)))
                    });
                    points.extend(ways.map(|way| {
                        position(sphere.centre())
                            + way.normalize_or_zero() * sphere.radius().to_f64()
                    }));
                }
            }
            let answer = self
                .answers
                .solution()
                .and_then(|solution| solution.query.as_ref())
                .filter(|_| self.answers.selection.shown.is_none());
            points.extend(answer.map(|query| position(&query.closest_point)));
        }
        for line in scene.lines().filter(|line| !line.hidden && layers.has(Layer::Line)) {
            let count = if line.input.form() == LineForm::Through { 2 } else { 1 };
            points
                .extend(line.input.vectors()[..count].iter().map(|point| position(&point.value())));
        }
        if self.answers.bookwork().is_some() && self.answers.is_about_pair() {
            // Things that are nearly parallel meet too far away to be framed with the rest.
            let size = points
                .iter()
                .map(|point| point.distance(points[0]))
                .fold(0.0, f64::max)
                .max(points.first().map_or(0.0, |point| point.length()))
                .max(4.0);
            let first = points.first().copied();
            points.extend(
                self.answers
                    .pairing
                    .landmarks()
                    .into_iter()
                    .filter(|at| first.is_none_or(|first| at.distance(first) < 5.0 * size)),
            );
        }
        let is_drawn =
            |hidden: bool| !hidden && layers.has(Layer::Ray) && self.answers.verdict.is_none();
        for ray in scene.ray().into_iter().filter(|ray| is_drawn(ray.hidden)).map(|ray| ray.input) {
            let origin = position(&ray.origin.value());
            points.extend([
                origin,
                origin + position(&ray.vector.value()) * ray.ball.arrow_scales()[0],
            ]);
        }
        points.extend(self.answers.verdict.iter().flat_map(|verdict| verdict.way()));
        let meshes = scene
            .objects
            .iter()
            .filter(|own| !own.hidden)
            .filter_map(|own| own.attachment()?.mesh());
        for [low, high] in meshes.map(|mesh| mesh.bounds()) {
            points.extend((0..8).map(|corner| {
                DVec3::select([1, 2, 4].map(|bit| corner & bit > 0).into(), low, high)
            }));
        }
        if let Some(trajectory) = self.answers.ball().filter(|_| layers.has(Layer::End)) {
            points.extend(trajectory.path.positions.iter().map(position));
        }
        match (self.answers.subject().map(|subject| &subject.plane), self.answers.solution()) {
            (Some(PlaneInput::PointNormal { point, .. }), _) if points.len() < 2 => {
                points.push(position(&point.value()))
            }
            (_, Some(solution)) if points.len() < 2 => {
                points.push(position(solution.plane.point()))
            }
            _ => {}
        }
        if planes().nth(1).is_some() {
            let middle = exactly(floats::middle(&points));
            let solved = planes().filter_map(|plane| self.answers.plane(plane.id));
            points.extend(solved.map(|solved| position(&solved.plane.closest_point(&middle))));
        }
        points
    }

    fn fitted_about(&self, camera: Camera, target: Option<DVec3>) -> Camera {
        /// Results further out than this many times the inputs' own spread get a signpost instead.
        const FURTHEST_RESULT: f64 = 3.0;
        let inputs = self.inputs();
        let first = inputs.first().copied().unwrap_or_default();
        let (low, high) = inputs
            .iter()
            .fold((first, first), |(low, high), point| (low.min(*point), high.max(*point)));
        let spread = Some(low.distance(high))
            .filter(|spread| *spread > 0.0)
            .unwrap_or(if inputs.is_empty() { 10.0 } else { 4.0 });
        // A book's numbers are whole, and its picture has room for a few of them.
        let least = if self.answers.is_as_a_book() && self.staging.layers.has(Layer::Book) {
            7.5
        } else {
            4.0
        };
        // A solid or a sphere fills the picture, whatever its size.
        let is_body = self.bodies().iter().any(Value::has_inside);
        let spread = if (0.05..least).contains(&spread) && !is_body { least } else { spread };

        let planes: Vec<_> = self.planes().take(MOST_WEIGHED).collect();
        let crossings = planes
            .iter()
            .skip(1)
            .filter_map(|other| common_line([planes[0], *other], low.midpoint(high)));
        let mut crossings: Vec<_> = crossings.map(|(point, _)| point).collect();
        crossings.extend(
            self.answers.paired().into_iter().flat_map(|own| passing(own, &camera)).flatten(),
        );

        let mut camera = Camera { target: target.unwrap_or(low.midpoint(high)), ..camera };
        camera.set_span(1.5 * spread);
        let is_oblique = !camera.orthographic
            || self.is_parallel()
                && !is_body
                && camera.roll == 0.0
                && camera.basis()[2].abs().min_element() > 0.01;
        // Some marks are sized to the view, so composing and fitting take turns.
        for _ in 0..4 {
            let projector = Projector::new(camera, self.page);
            let figure = compose(self.scene, self.answers, self.staging, &projector);
            let mut points = [figure.anchors, crossings.clone()].concat();
            // A patch has no labels to leave room for, so its corners may come nearer the edge.
            let patches =
                figure.patches.iter().filter(|(_, patch)| patch.facing(&projector).abs() > 1e-6);
            points.extend(
                patches
                    .flat_map(|(_, patch)| patch.corners())
                    .map(|corner| camera.target.lerp(corner, 0.85)),
            );
            points.retain(|point| point.distance(low.midpoint(high)) <= FURTHEST_RESULT * spread);
            let shows_axes = self.staging.layers.has(Layer::Floor) && is_oblique;
            points.extend(
                (shows_axes && low.midpoint(high).length() < 1.3 * spread).then_some(DVec3::ZERO),
            );
            points.extend(&inputs);
            camera = self.enclosing(
                camera,
                &points,
                target.is_some(),
                if is_body { 0.5 } else { 0.9 } * spread,
            );
        }
        camera
    }

    fn enclosing(
        &self,
        mut camera: Camera,
        points: &[DVec3],
        keep_target: bool,
        least_span: f64,
    ) -> Camera {
        /// The share of the page that the points may fill, leaving room for labels and the patch.
        const FILL: f64 = 0.79;
        let basis = camera.basis();
        let in_view =
            |point: &DVec3, target: DVec3| DVec3::from(basis.map(|axis| axis.dot(*point - target)));
        if !keep_target && !points.is_empty() {
            let [low, high] = bounds(points.iter().map(|point| in_view(point, camera.target)));
            let middle = low.midpoint(high);
            camera.target += basis[0] * middle.x + basis[1] * middle.y + basis[2] * middle.z;
        }
        let room = self.page.size / self.page.size.min_element() * FILL / 2.0;
        let span_per_depth =
            if camera.orthographic { 0.0 } else { camera.span() / camera.distance };
        let needed = |point: &DVec3| {
            let point = in_view(point, camera.target);
            (DVec2::new(point.x, point.y).abs() / room).max_element() + point.z * span_per_depth
        };
        camera.set_span(points.iter().map(needed).fold(least_span, f64::max));
        camera
    }
}

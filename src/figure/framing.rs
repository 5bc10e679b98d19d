//! Chooses a camera that shows a scene well.

use glam::{DVec2, DVec3};
use serde::Deserialize;

use super::{Camera, Page, Projector, Staging, compose, direction, position};
use crate::{
    scene::{PlaneInput, Scene, View},
    solution::Outcome,
};

/// A standard way to look at a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewpoint {
    /// The oblique view in which the construction is clearest.
    #[default]
    Overview,
    Top,
    Front,
    Side,
    FaceOn,
    /// The plane as a line, seen square to the plane of incidence: the textbook's flat picture.
    EdgeOn,
}

impl Viewpoint {
    pub const NAMES: [(&str, Self); 6] = [
        ("Overview", Self::Overview),
        ("Top", Self::Top),
        ("Front", Self::Front),
        ("Side", Self::Side),
        ("Face-on to the plane", Self::FaceOn),
        ("Edge-on (2D picture)", Self::EdgeOn),
    ];
}

/// What is to be framed, and on what page.
pub struct Framing<'a> {
    pub scene: &'a Scene,
    pub outcome: &'a Outcome,
    pub staging: &'a Staging,
    pub page: Page,
}

impl Framing<'_> {
    /// The camera that a file asks for, with whatever it leaves out chosen here.
    pub fn as_saved(&self, view: &View) -> Camera {
        let pose = view.pose;
        let mut camera = Camera {
            orthographic: view.orthographic,
            up: view.up,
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
        let [right, up, front] = camera.up.axes();
        let normal = self.normal().unwrap_or(up);
        match viewpoint {
            Viewpoint::Overview => {
                camera = self.clearest(Camera { orthographic: false, roll: 0.0, ..camera })
            }
            Viewpoint::Top => camera.aim(up, None),
            Viewpoint::Front => camera.aim(front, None),
            Viewpoint::Side => camera.aim(right, None),
            Viewpoint::FaceOn => camera.aim(normal, None),
            Viewpoint::EdgeOn => {
                let level = camera.basis()[2]
                    .reject_from_normalized(normal)
                    .normalize_or(normal.any_orthonormal_vector());
                camera.aim(self.section().unwrap_or(level), Some(normal));
                camera.orthographic = true;
            }
        }
        self.fitted(camera)
    }

    /// The same direction, with everything in view.
    pub fn fitted(&self, camera: Camera) -> Camera {
        self.fitted_about(camera, None)
    }

    fn normal(&self) -> Option<DVec3> {
        self.outcome.as_ref().ok().map(|solution| direction(solution.plane.normal()))
    }

    /// The unit vector across the plane that holds n and v, or failing that n and Q − P. Seen
    /// from its tip with n upwards, the construction reads from left to right.
    fn section(&self) -> Option<DVec3> {
        let solution = self.outcome.as_ref().ok()?;
        let ray = solution
            .ray
            .iter()
            .filter(|_| self.staging.layers.has(super::Layer::Ray))
            .map(|answer| answer.ray.vector.clone());
        let query = solution.query.iter().map(|query| &query.point - solution.plane.point());
        ray.chain(query)
            .map(|along| direction(&along.cross(solution.plane.normal())))
            .find(|across| *across != DVec3::ZERO)
    }

    /// Tries directions round the scene: the plane should be seen from its front and at a slant,
    /// the section nearly face-on, and the view should not run along an axis.
    fn clearest(&self, camera: Camera) -> Camera {
        let Some(normal) = self.normal() else {
            return Camera { azimuth: 30.0, elevation: 25.0, ..camera };
        };
        let has_polygon = !self.scene.plane.vertices().is_empty();
        let (section, slant) = (self.section(), if has_polygon { 0.6 } else { 0.42 });
        let merit = |candidate: &Camera| {
            let back = candidate.basis()[2];
            let facing =
                if self.staging.conceal_normal { back.dot(normal).abs() } else { back.dot(normal) };
            let off_axis = (2.0 * candidate.azimuth.to_radians()).sin().abs().min(0.6);
            section.map_or(0.0, |section| back.dot(section).abs()) - 2.5 * (facing - slant).abs()
                + 0.3 * off_axis
                - (candidate.azimuth - 25.0).abs() / 300.0
                - (candidate.elevation - 22.0).abs()
                    / if candidate.elevation < 0.0 { 35.0 } else { 80.0 }
        };
        let azimuths = (-35..=36).map(|step| f64::from(step) * 5.0);
        let candidates = azimuths.flat_map(|azimuth| {
            [-20.0, 14.0, 22.0, 30.0, 38.0].map(|elevation| Camera { azimuth, elevation, ..camera })
        });
        candidates.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(camera)
    }

    /// The points that the user placed, which are always framed.
    fn inputs(&self) -> Vec<DVec3> {
        let scene = self.scene;
        let mut points: Vec<_> =
            scene.plane.vertices().iter().map(|vertex| position(&vertex.value())).collect();
        if self.staging.layers.has(super::Layer::Query)
            || self.staging.layers.has(super::Layer::FreePoint)
        {
            points.extend(scene.query.iter().map(|query| position(&query.point.value())));
            points.extend(
                self.outcome
                    .iter()
                    .flat_map(|solution| &solution.query)
                    .map(|query| position(&query.closest_point)),
            );
        }
        if let Some(ray) = scene
            .ray
            .as_ref()
            .filter(|_| self.staging.layers.has(super::Layer::Ray))
            .map(|ray| ray.exact())
        {
            points.extend([position(&ray.origin), position(&ray.at(&1.into()))]);
        }
        match (&scene.plane, self.outcome) {
            (PlaneInput::PointNormal { point, .. }, _) if points.len() < 2 => {
                points.push(position(&point.value()))
            }
            (_, Ok(solution)) if points.len() < 2 => points.push(position(solution.plane.point())),
            _ => {}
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
        let spread = Some(low.distance(high)).filter(|spread| *spread > 0.0).unwrap_or(4.0);
        let spread = if (0.05..4.0).contains(&spread) { 4.0 } else { spread };

        let mut camera = Camera { target: target.unwrap_or(low.midpoint(high)), ..camera };
        camera.set_span(1.5 * spread);
        // Some marks are sized to the view, so composing and fitting take turns.
        for _ in 0..4 {
            let projector = Projector::new(camera, self.page);
            let figure = compose(self.scene, self.outcome, self.staging, &projector);
            let mut points = figure.anchors;
            // The patch has no labels to leave room for, so its corners may come nearer the edge.
            let patch = figure.patch.filter(|patch| patch.facing(&projector).abs() > 1e-6);
            points.extend(
                patch
                    .iter()
                    .flat_map(|patch| patch.corners())
                    .map(|corner| camera.target.lerp(corner, 0.85)),
            );
            points.retain(|point| point.distance(low.midpoint(high)) <= FURTHEST_RESULT * spread);
            let shows_axes = self.staging.layers.has(super::Layer::Floor) && !camera.orthographic;
            points.extend(
                (shows_axes && low.midpoint(high).length() < 1.3 * spread).then_some(DVec3::ZERO),
            );
            points.extend(&inputs);
            camera = self.enclosing(camera, &points, target.is_some(), 0.9 * spread);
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
            let flat = points.iter().map(|point| in_view(point, camera.target));
            let (low, high) = flat
                .fold((DVec3::INFINITY, DVec3::NEG_INFINITY), |(low, high), point| {
                    (low.min(point), high.max(point))
                });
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

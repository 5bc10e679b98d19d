//! From the world to the page and back, in f64 and relative to the camera's target, so that a
//! scene a billion units from the origin is as steady as one beside it.

use glam::{DVec2, DVec3};

use super::Camera;

/// The nearest and furthest depths drawn, as shares of the camera's distance.
const NEAR: f64 = 0.02;
const FAR: f64 = 25.0;

/// The rectangle that a figure is drawn in, with y downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page {
    pub corner: DVec2,
    pub size: DVec2,
    /// The size of lines, dots and labels; 1 on a desktop.
    pub scale: f64,
}

impl Page {
    pub fn new(corner: DVec2, size: DVec2, scale: f64) -> Self {
        Self { corner, size: size.max(DVec2::ONE), scale }
    }

    pub fn centre(&self) -> DVec2 {
        self.corner + self.size / 2.0
    }

    pub fn contains(&self, point: DVec2) -> bool {
        (point - self.centre()).abs().cmple(self.size / 2.0).all()
    }
}

/// The points p, relative to the target, with `normal·p + offset ≥ 0`.
#[derive(Clone, Copy, Debug)]
pub(super) struct HalfSpace {
    pub normal: DVec3,
    pub offset: f64,
}

impl HalfSpace {
    pub fn height(&self, point: DVec3) -> f64 {
        self.normal.dot(point) + self.offset
    }

    /// Where a segment leaves. Measuring from the inner end keeps precision when the other is far.
    pub fn exit(&self, inside: DVec3, outside: DVec3) -> DVec3 {
        let height = self.height(inside);
        inside + (outside - inside) * (height / (height - self.height(outside)))
    }

    pub fn opposite(&self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    /// The part of a polygon that is inside.
    pub fn clip_polygon(&self, corners: Vec<DVec3>) -> Vec<DVec3> {
        if corners.iter().all(|corner| self.height(*corner) >= 0.0) {
            return corners;
        }
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let kept =
            edges.flat_map(|(&a, &b)| match (self.height(a) >= 0.0, self.height(b) >= 0.0) {
                (true, true) => [Some(a), None],
                (true, false) => [Some(a), Some(self.exit(a, b))],
                (false, true) => [Some(self.exit(b, a)), None],
                (false, false) => [None, None],
            });
        kept.flatten().collect()
    }

    /// The part of a segment that is inside all of these.
    pub fn clip(all: &[Self], segment: [DVec3; 2]) -> Option<[DVec3; 2]> {
        all.iter().try_fold(segment, |[a, b], half| {
            match (half.height(a) >= 0.0, half.height(b) >= 0.0) {
                (true, true) => Some([a, b]),
                (true, false) => Some([a, half.exit(a, b)]),
                (false, true) => Some([half.exit(b, a), b]),
                (false, false) => None,
            }
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Projector {
    pub camera: Camera,
    pub page: Page,
    pub right: DVec3,
    pub up: DVec3,
    pub back: DVec3,
    /// Page units for one world unit, at the target's depth.
    zoom: f64,
}

impl Projector {
    pub fn new(camera: Camera, page: Page) -> Self {
        let [right, up, back] = camera.basis();
        Self { camera, page, right, up, back, zoom: page.size.min_element() / camera.span() }
    }

    /// How much the perspective shrinks things per world unit towards the viewer.
    fn convergence(&self) -> f64 {
        if self.camera.orthographic { 0.0 } else { 1.0 / self.camera.distance }
    }

    fn depth(&self, relative: DVec3) -> f64 {
        1.0 - relative.dot(self.back) * self.convergence()
    }

    pub(super) fn project_relative(&self, relative: DVec3) -> DVec2 {
        let flat = DVec2::new(relative.dot(self.right), -relative.dot(self.up));
        self.page.centre() + flat * self.zoom / self.depth(relative).max(NEAR / 2.0)
    }

    pub fn project(&self, point: DVec3) -> DVec2 {
        self.project_relative(point - self.camera.target)
    }

    /// Where a point is on the page, if it is in view.
    pub fn visible(&self, point: DVec3) -> Option<DVec2> {
        let relative = point - self.camera.target;
        self.frustum()
            .iter()
            .all(|half| half.height(relative) >= 0.0)
            .then(|| self.project_relative(relative))
    }

    pub(super) fn part_in_view(&self, segment: [DVec3; 2]) -> Option<[DVec3; 2]> {
        let target = self.camera.target;
        let part = HalfSpace::clip(&self.frustum(), segment.map(|end| end - target))?;
        Some(part.map(|end| end + target))
    }

    /// The length of the part of a vector from `start` that is in view.
    pub(super) fn room_along(&self, start: DVec3, vector: DVec3) -> f64 {
        self.part_in_view([start, start + vector]).map_or(0.0, |[from, to]| from.distance(to))
    }

    pub(super) fn frustum(&self) -> [HalfSpace; 6] {
        let half = self.page.size / 2.0;
        let side = |outward: DVec3, extent: f64| HalfSpace {
            normal: -outward - self.back * (extent / self.zoom * self.convergence()),
            offset: extent / self.zoom,
        };
        let nearest = if self.camera.orthographic { FAR } else { 1.0 - NEAR };
        [
            HalfSpace { normal: -self.back, offset: nearest * self.camera.distance },
            HalfSpace { normal: self.back, offset: FAR * self.camera.distance },
            side(self.right, half.x),
            side(-self.right, half.x),
            side(self.up, half.y),
            side(-self.up, half.y),
        ]
    }

    /// The world length of one page unit beside a point.
    pub fn pixel_at(&self, point: DVec3) -> f64 {
        self.depth(point - self.camera.target).clamp(NEAR, FAR) / self.zoom
    }

    /// The unit vector from a point towards the viewer.
    pub fn towards_viewer(&self, point: DVec3) -> DVec3 {
        (self.back - (point - self.camera.target) * self.convergence()).normalize_or(self.back)
    }

    /// The line of sight through a page position: its point at the target's depth, and the unit
    /// vector along it away from the viewer.
    pub fn sight_line(&self, at: DVec2) -> (DVec3, DVec3) {
        let flat = (at - self.page.centre()) / self.zoom;
        let relative = self.right * flat.x - self.up * flat.y;
        (self.camera.target + relative, (relative * self.convergence() - self.back).normalize())
    }

    /// The point under a page position in the plane through `point` with this unit normal;
    /// `None` if the line of sight meets it more obliquely than `least_cosine`, or behind the viewer.
    pub fn point_in_plane(
        &self,
        at: DVec2,
        point: DVec3,
        normal: DVec3,
        least_cosine: f64,
    ) -> Option<DVec3> {
        let (start, along) = self.sight_line(at);
        let cosine = along.dot(normal);
        let found = start + along * ((point - start).dot(normal) / cosine);
        (cosine.abs() >= least_cosine && self.depth(found - self.camera.target) > NEAR)
            .then_some(found)
    }

    /// A spacing of 1, 2 or 5 times a power of ten, as that digit and that power, which gives at
    /// most so many marks across the view.
    pub(super) fn round_step(&self, most: f64) -> (i64, i32) {
        let least = self.camera.span() / most;
        let exponent = least.log10().floor() as i32;
        let digit =
            [1, 2, 5].into_iter().find(|digit| *digit as f64 * 10_f64.powi(exponent) >= least);
        (digit.unwrap_or(10), exponent)
    }

    /// The spacing of the floor grid: the power of ten that gives 3 to 30 lines across the view.
    pub fn grid_exponent(&self) -> i32 {
        (self.camera.span() / 3.0).log10().floor() as i32
    }
}

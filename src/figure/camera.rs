//! Where the scene is seen from.

use glam::{DMat3, DQuat, DVec2, DVec3};

use crate::scene::{Convention, Pose};

/// The span of the view at the target, as a share of the distance: a field of view of 28°.
const SPAN_PER_DISTANCE: f64 = 0.5;
const FURTHEST: f64 = 1e99;
const NEAREST: f64 = 1e-9;

/// An orbit camera. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub target: DVec3,
    pub azimuth: f64,
    pub elevation: f64,
    pub roll: f64,
    pub distance: f64,
    pub orthographic: bool,
    pub convention: Convention,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            target: DVec3::ZERO,
            azimuth: 30.0,
            elevation: 20.0,
            roll: 0.0,
            distance: 20.0,
            orthographic: false,
            convention: Convention::default(),
        }
    }
}

impl Camera {
    /// How much of the world the view's shorter side covers, at the target.
    pub fn span(&self) -> f64 {
        self.distance * SPAN_PER_DISTANCE
    }

    pub fn set_span(&mut self, span: f64) {
        self.distance = span / SPAN_PER_DISTANCE;
        *self = self.sane();
    }

    /// The unit vectors to the right, up the page, and back towards the viewer.
    pub fn basis(&self) -> [DVec3; 3] {
        let turn = DQuat::from_rotation_y(self.azimuth.to_radians())
            * DQuat::from_rotation_x(-self.elevation.to_radians())
            * DQuat::from_rotation_z(self.roll.to_radians());
        // The turn is made on the page, so it looks the same with left-handed axes.
        let [right, up, front] = self.convention.axes();
        DVec3::AXES.map(|axis| DMat3::from_cols(right, up, front) * (turn * axis))
    }

    /// Looks along −`back`, with `page_up` upwards if it is given. Both are unit vectors.
    pub fn aim(&mut self, back: DVec3, page_up: Option<DVec3>) {
        let [right, up, front] = self.convention.axes();
        let (across, along) = (back.dot(right), back.dot(front));
        self.azimuth =
            if across.hypot(along) < 1e-12 { 0.0 } else { across.atan2(along).to_degrees() };
        self.elevation = back.dot(up).atan2(across.hypot(along)).to_degrees();
        self.roll = 0.0;
        if let Some(page_up) = page_up {
            let [right, up, _] = self.basis();
            self.roll = (-page_up.dot(right)).atan2(page_up.dot(up)).to_degrees();
        }
    }

    /// Looks squarely at z = 0, with x to the right.
    pub fn face_z_0(&mut self, has_y_downwards: bool) {
        for back in [DVec3::Z, DVec3::NEG_Z] {
            self.aim(back, Some(if has_y_downwards { DVec3::NEG_Y } else { DVec3::Y }));
            if self.basis()[0].x > 0.0 {
                break;
            }
        }
        self.orthographic = true;
    }

    /// Turns about the target. Any roll wears off as it turns, so the floor comes level again.
    pub fn orbit(&mut self, degrees: DVec2) {
        self.azimuth = wrapped(self.azimuth - degrees.x);
        self.elevation = (self.elevation + degrees.y).clamp(-90.0, 90.0);
        self.roll = self.roll.signum() * (self.roll.abs() - degrees.length()).max(0.0);
    }

    /// Moves the target across the page, by a share of the span.
    pub fn pan(&mut self, share: DVec2) {
        let [right, up, _] = self.basis();
        self.target += (right * share.x + up * share.y) * self.span();
        *self = self.sane();
    }

    pub fn zoom(&mut self, factor: f64) {
        self.set_span(self.span() / factor.clamp(0.01, 100.0));
    }

    /// The camera a share `t` of the way to another.
    pub fn towards(&self, other: &Self, t: f64) -> Self {
        if t >= 1.0 {
            return *other;
        }
        let turn = |from: f64, to: f64| from + wrapped(to - from) * t;
        Self {
            target: self.target.lerp(other.target, t),
            azimuth: turn(self.azimuth, other.azimuth),
            elevation: turn(self.elevation, other.elevation),
            roll: turn(self.roll, other.roll),
            distance: self.distance * (other.distance / self.distance).powf(t),
            orthographic: self.orthographic && other.orthographic,
            convention: other.convention,
        }
    }

    /// Within the range that can be drawn and saved.
    pub fn sane(self) -> Self {
        let target = self.target.clamp(DVec3::splat(-FURTHEST), DVec3::splat(FURTHEST));
        // Any nearer, and neighbouring f64 positions would be pixels apart.
        let nearest = NEAREST.max(target.abs().max_element() * 1e-12);
        Self {
            target,
            azimuth: wrapped(self.azimuth),
            elevation: self.elevation.clamp(-90.0, 90.0),
            roll: wrapped(self.roll),
            distance: self.distance.clamp(nearest, FURTHEST),
            ..self
        }
    }

    /// The pose for a file, rounded far below what a pixel shows.
    pub fn pose(&self) -> Pose {
        let places = (4.0 - self.distance.log10()).ceil().max(0.0) as usize;
        let round = |value: f64, places: usize| {
            format!("{value:.places$}").parse::<f64>().unwrap_or(value) + 0.0
        };
        Pose {
            target: Some(self.target.map(|coordinate| round(coordinate, places))),
            azimuth: Some(round(self.azimuth, 6)),
            elevation: Some(round(self.elevation, 6)),
            roll: Some(round(self.roll, 6)).filter(|roll| *roll != 0.0),
            distance: Some(round(self.distance, places)),
        }
    }
}

/// The same angle, between −180° and 180°.
fn wrapped(degrees: f64) -> f64 {
    if degrees.abs() <= 180.0 { degrees } else { (degrees + 180.0).rem_euclid(360.0) - 180.0 }
}

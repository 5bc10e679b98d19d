//! How a sphere looks from the camera.

use glam::DVec3;

use super::Projector;

/// The circle along which lines of sight graze a sphere. In perspective it is nearer and smaller than a great circle.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub centre: DVec3,
    pub radius: f64,
    /// The unit vector towards the viewer.
    pub towards: DVec3,
    /// How much wider the space behind it grows, for each unit of depth.
    pub spread: f64,
}

impl Outline {
    /// `None` from inside the sphere.
    pub fn of(centre: DVec3, radius: f64, projector: &Projector) -> Option<Self> {
        let (camera, towards) = (&projector.camera, projector.towards_viewer(centre));
        let eye = projector.back * camera.distance - (centre - camera.target);
        let sine = if camera.orthographic { 0.0 } else { radius / eye.length() };
        let cosine = Some((1.0 - sine * sine).sqrt()).filter(|cosine| *cosine > 1e-3)?;
        Some(Self {
            centre: centre + towards * radius * sine,
            radius: radius * cosine,
            towards,
            spread: sine / cosine,
        })
    }

    /// Two radii at right angles: one to the right on the page, and one upwards.
    pub fn radii(&self, projector: &Projector) -> [DVec3; 2] {
        let right =
            projector.right.reject_from_normalized(self.towards).normalize_or(projector.right);
        let up = self.towards.cross(right);
        [right, up * up.dot(projector.up).signum()].map(|way| way * self.radius)
    }
}

//! The views of a ball: one contact or one frame edge-on, and a flat game from the front.

use glam::DVec3;

use super::Framing;
use crate::{
    figure::{Camera, Viewpoint},
    math::{Contact, Real, bounds},
    scene::floats::{direction, position},
    solution::trajectory::Trajectory,
};

impl Framing<'_> {
    /// The contact that is drawn, edge-on and close up.
    pub fn contact(&self, camera: Camera) -> Camera {
        let mut camera = self.look(camera, Viewpoint::EdgeOn);
        if let Some((trajectory, contact)) = self.staged_contact() {
            camera.target = position(&contact.point);
            let size = (9.0 * trajectory.level.ball.radius.to_f64()).max(
                3.0 * position(&contact.incoming).length() * trajectory.level.ball.dt.to_f64(),
            );
            camera.set_span(size.clamp(0.2 * camera.span(), camera.span()));
        } else if let Some(verdict) = &self.answers.verdict {
            let frame = self.staging.frame(verdict).round() as usize;
            let [low, high] =
                bounds(verdict.places(frame.saturating_sub(2)..frame + 2).map(|(_, at)| at));
            if low.is_finite() {
                let size = (6.0 * verdict.level.ball.radius).max(3.0 * low.distance(high));
                camera.target = low.midpoint(high);
                camera.set_span(size.clamp(1e-3 * camera.span(), camera.span()));
            }
        }
        camera
    }

    /// The way to look along the crease of the drawn contact, or else across its n and v.
    pub(super) fn across_contact(&self) -> Option<DVec3> {
        let (trajectory, contact) = self.staged_contact()?;
        let normals: Vec<_> =
            trajectory.touches(contact).into_iter().map(|own| own.normal).collect();
        let across =
            direction(&normals.get(1).unwrap_or(&contact.incoming).cross(normals.first()?));
        Some(across).filter(|across| *across != DVec3::ZERO)
    }

    /// The way to look along the wall of a log's wrong frame: level if it can be, and across the ball's motion.
    pub(super) fn across_fault(&self, up: DVec3) -> Option<DVec3> {
        let verdict = self.answers.verdict.as_ref()?;
        let fault = verdict.fault_at(self.staging.frame(verdict).round() as usize)?;
        let [from, to] = [fault.frames[0].saturating_sub(1), fault.frames[0]]
            .map(|own| verdict.log.frames[own].position);
        let normal = fault.wall.map_or(up, |(_, normal)| normal);
        let level = Some(normal.cross(up)).filter(|level| level.length() > 0.05);
        level
            .unwrap_or(normal.cross(to - from))
            .try_normalize()
            .or(normal.any_orthonormal_vector().try_normalize())
    }

    fn staged_contact(&self) -> Option<(&Trajectory, &Contact<Real>)> {
        let trajectory = self.answers.ball()?;
        Some((trajectory, trajectory.path.contacts.get(self.staging.contact?)?))
    }

    /// A flat game as its screen has it: x to the right, and y upwards unless gravity or the user says otherwise.
    pub(super) fn facing_z_0(&self, mut camera: Camera) -> Camera {
        let falls_along_y =
            self.scene.ray().is_some_and(|ray| ray.input.ball.gravity[1].value().to_f64() > 0.0);
        camera.face_z_0(falls_along_y || camera.basis()[1].y < -0.999);
        camera
    }
}

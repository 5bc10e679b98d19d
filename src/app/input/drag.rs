//! One drag of one handle: from the pointer on the page to a move in the world.

use bevy_egui::egui::Modifiers;
use glam::{DVec2, DVec3};

use super::motion::{Motion, confinement};
use crate::{
    figure::{AxisHandle, Figure, Handle, HandleSpot, Projector},
    scene::{Refusal, Scene},
};

/// How near an edge case must be to pull a handle in, in page units.
const MAGNET_REACH: f64 = 6.0;

pub struct Drag {
    pub handle: Handle,
    /// Every move starts again from here, so nothing piles up and Escape is exact.
    pub before: Scene,
    pub lock: Option<usize>,
    pub normal_scale: f64,
    pub cue: Option<&'static str>,
    projector: Projector,
    start: DVec3,
    /// The unit vector that the surface or the reach slides along.
    rail: Option<DVec3>,
    /// The unit normal of the plane that a further vertex stays in.
    confinement: Option<DVec3>,
    /// How far the handle has been carried on the page. It lags the pointer while Shift is held.
    carried: DVec2,
}

impl Drag {
    pub fn new(
        HandleSpot { handle, at }: HandleSpot,
        lock: Option<usize>,
        scene: &Scene,
        figure: &Figure,
        projector: Projector,
    ) -> Self {
        let centre = || {
            figure
                .handles
                .iter()
                .find(|spot| spot.handle == Handle::Query)
                .map_or(at, |spot| spot.at)
        };
        let rail = match handle {
            Handle::Surface => figure.patch.map(|patch| patch.normal),
            Handle::Reach => Some((at - centre()).normalize_or(projector.right)),
            _ => None,
        };
        Self {
            handle,
            before: scene.clone(),
            lock,
            normal_scale: figure.normal_scale,
            cue: None,
            projector,
            start: at,
            rail,
            confinement: confinement(scene, handle),
            carried: DVec2::ZERO,
        }
    }

    pub fn carry(&mut self, by: DVec2, modifiers: Modifiers) {
        self.carried += if modifiers.shift { by / 10.0 } else { by };
    }

    /// Locks to an axis, or unlocks it. False if that axis points at the viewer.
    pub fn toggle_lock(&mut self, axis: usize) -> bool {
        let usable = AxisHandle::is_usable(DVec3::AXES[axis], self.start, &self.projector);
        if usable && self.handle.is_free() {
            self.lock = (self.lock != Some(axis)).then_some(axis);
        }
        usable
    }

    /// Sets the scene to where the drag has got to. Where the pointer has no steady meaning, such
    /// as beyond the horizon, the handle stays where it last was.
    pub fn update(
        &mut self,
        scene: &mut Scene,
        modifiers: Modifiers,
        magnetic: bool,
    ) -> Result<(), Refusal> {
        let Some((delta, axes)) = self.displacement() else { return Ok(()) };
        let pixel = self.projector.pixel_at(self.projector.camera.target);
        let (snap, untouched) = (modifiers.command || modifiers.ctrl, self.carried == DVec2::ZERO);
        let fine = i32::from(modifiers.shift);
        let exponent = if snap {
            self.projector.grid_exponent()
        } else {
            (2.0 * pixel).log10().floor() as i32
        } - fine;
        let reach = MAGNET_REACH * self.projector.pixel_at(self.start + delta) / 10_f64.powi(fine);
        let magnet = (magnetic && !snap).then_some(reach);
        let motion = Motion {
            handle: self.handle,
            delta,
            axes,
            exponent,
            snap,
            magnet,
            normal_scale: self.normal_scale,
        };

        let (mut moved, mut cue) = (self.before.clone(), None);
        if !untouched {
            moved.try_edit(|scene| motion.apply(scene).map(|found| cue = found))?;
        }
        (*scene, self.cue) = (moved, cue);
        Ok(())
    }

    fn displacement(&self) -> Option<(DVec3, [bool; 3])> {
        let at = self.projector.project(self.start) + self.carried;
        if let Some(rail) = self.rail {
            return Some((DVec3::X * self.distance_along(rail, at)?, [false; 3]));
        }
        if let Some(axis) = self.lock {
            return Some((
                DVec3::AXES[axis] * self.distance_along(DVec3::AXES[axis], at)?,
                [0, 1, 2].map(|other| other == axis),
            ));
        }
        // Of the three coordinate planes, the one that faces the viewer; its own coordinate is kept.
        let kept = self
            .confinement
            .unwrap_or(self.projector.towards_viewer(self.start))
            .abs()
            .max_position();
        let point = self.projector.point_in_plane(
            at,
            self.start,
            self.confinement.unwrap_or(DVec3::AXES[kept]),
            0.15,
        )?;
        Some((point - self.start, [0, 1, 2].map(|axis| axis != kept)))
    }

    /// How far along a line through the start the pointer is.
    fn distance_along(&self, along: DVec3, at: DVec2) -> Option<f64> {
        let from = self.projector.project(self.start);
        let on_page =
            (self.projector.project(self.start + along * self.projector.pixel_at(self.start))
                - from)
                .try_normalize()?;
        let facing = self
            .projector
            .towards_viewer(self.start)
            .reject_from_normalized(along)
            .try_normalize()?;
        let point = self.projector.point_in_plane(
            from + (at - from).project_onto(on_page),
            self.start,
            facing,
            0.1,
        )?;
        Some((point - self.start).dot(along))
    }
}

//! One drag of one handle: from the pointer on the page to a move in the world.

use bevy_egui::egui::Modifiers;
use glam::{DVec2, DVec3};

use crate::{
    figure::{Figure, Grip, HandleSpot, Lock, Projector},
    math::{Flat, Real},
    scene::{
        Definition, Object, Refusal, Scene,
        edit::{Motion, Move, Part, confinement},
        floats::{direction, position},
    },
    value::Value,
};

/// How near an edge case must be to pull a handle in, in page units.
const MAGNET_REACH: f64 = 6.0;

pub struct Drag {
    pub spot: HandleSpot,
    /// Every move starts again from here, so nothing piles up and Escape is exact.
    pub before: Object,
    pub normal_scale: f64,
    lock: Option<Lock>,
    cue: Option<&'static str>,
    /// The object whose edge cases pull the handle in.
    magnet: Option<Flat<Real>>,
    projector: Projector,
    /// Where the pointer was pressed.
    pressed_at: DVec2,
    /// The unit vector that the surface or the reach slides along.
    rail: Option<DVec3>,
    /// The unit normal of the plane that a further vertex stays in.
    confinement: Option<DVec3>,
    /// The centre of the sphere that a point slides on.
    centre: Option<DVec3>,
    /// How far the handle has been carried on the page. It lags the pointer while Shift is held.
    carried: DVec2,
}

impl Drag {
    pub fn new(
        (spot, lock): (HandleSpot, Option<Lock>),
        pressed_at: DVec2,
        (before, scene): (Object, &Scene),
        magnet: Option<Flat<Real>>,
        figure: &Figure,
        projector: Projector,
    ) -> Self {
        let host = scene.host_of(&before);
        let axis = host
            .as_ref()
            .and_then(|host| host.axis().or(host.carrier().map(|plane| plane.normal().clone())));
        let axis = axis.map(|axis| direction(&axis));
        let rail = match spot.handle.part {
            Part::OnLine => axis,
            Part::Surface | Part::Wall => figure.normal(spot.handle.object),
            Part::Reach | Part::Radius => Some((spot.at - spot.base).normalize_or(projector.right)),
            _ => None,
        };
        // With a coordinate held by a slider, it moves in the others if that is steady from here.
        let free = spot.handle.part.free_axes(&before);
        let held = (0..3)
            .flat_map(|axis| [Lock::Plane(axis), Lock::Axis(axis)])
            .find(|lock| lock.axes() == free);
        let lock = lock.or(held.filter(|held| held.is_usable(spot.at, &projector)));
        Self {
            confinement: axis
                .filter(|_| rail.is_none())
                .or(before.input().and_then(|input| confinement(input, spot.handle.part))),
            normal_scale: figure.scale(spot.handle.object),
            centre: if let Some(Value::Sphere(sphere)) = &host {
                Some(position(sphere.centre()))
            } else {
                None
            },
            cue: None,
            carried: DVec2::ZERO,
            spot,
            before,
            lock,
            magnet,
            projector,
            pressed_at,
            rail,
        }
    }

    pub fn carries_ball(&self) -> bool {
        self.spot.handle.part == Part::Origin
            && self.spot.at != self.spot.base
            && self.carried != DVec2::ZERO
    }

    pub fn carry(&mut self, by: DVec2, modifiers: Modifiers) {
        self.carried += if modifiers.shift { by / 10.0 } else { by };
    }

    /// The axis or the coordinate plane that it moves in, whether chosen or not.
    fn lock(&self) -> Option<Lock> {
        let is_held_otherwise =
            self.rail.is_some() || self.confinement.is_some() || self.centre.is_some();
        self.lock.or((!is_held_otherwise).then(|| self.spot.natural_lock(&self.projector)))
    }

    pub fn grip(&self, is_moving: bool) -> Grip {
        let lock = if is_moving { self.lock() } else { self.lock };
        Grip { handle: self.spot.handle, lock, is_moving, cue: self.cue }
    }

    /// Locks, or unlocks. False if such a drag would not be steady from here.
    pub fn toggle_lock(&mut self, lock: Lock) -> bool {
        let (Lock::Axis(axis) | Lock::Plane(axis)) = lock;
        // An arrow that turns round an axis moves in the plane across it.
        let (lock, way) = if self.spot.handle.part.turns() {
            (Lock::Axis(axis), Lock::Plane(axis))
        } else {
            (lock, lock)
        };
        let usable = way.is_usable(self.spot.at, &self.projector);
        if usable && self.rail.is_none() && self.spot.handle.part != Part::OnPlane {
            self.lock = (self.lock != Some(lock)).then_some(lock);
        }
        usable
    }

    /// The object where the drag has got to. `None` where the pointer has no steady meaning, such
    /// as beyond the horizon, so that the handle stays where it last was.
    pub fn moved(
        &mut self,
        modifiers: Modifiers,
        scene: &Scene,
        is_magnetic: bool,
    ) -> Option<Result<Definition, Refusal>> {
        let (snap, fine) = (modifiers.command || modifiers.ctrl, i32::from(modifiers.shift));
        let way = match self.way(snap, fine)? {
            // The ball was picked up along its path, and starts from where it is put down.
            Move::By(delta, _) if self.carries_ball() => {
                Move::By(delta + self.spot.at - self.spot.base, [true; 3])
            }
            way => way,
        };
        let pixel = self.projector.pixel_at(self.projector.camera.target);
        let exponent = if snap {
            self.projector.grid_exponent()
        } else {
            (2.0 * pixel).log10().floor() as i32
        } - fine;
        let at = if let Move::By(delta, _) = way { self.spot.at + delta } else { self.spot.at };
        // A rail that runs away from the viewer is short on the page, where the reach is measured.
        let towards = self.projector.towards_viewer(at);
        let shortening = self.rail.map_or(1.0, |rail| rail.cross(towards).length().max(0.25));
        let reach = MAGNET_REACH * self.projector.pixel_at(at) / shortening / 10_f64.powi(fine);
        let magnet = self.magnet.as_ref().filter(|_| !snap).map(|other| (other, reach));
        let motion = Motion {
            part: self.spot.handle.part,
            way,
            exponent,
            snap,
            magnet,
            normal_scale: self.normal_scale,
        };

        if self.carried == DVec2::ZERO {
            self.cue = None;
            return Some(Ok(self.before.definition.clone()));
        }
        let moved =
            motion.moved_object(&self.before, scene, (is_magnetic && !snap).then_some(reach));
        Some(moved.map(|(definition, cue)| {
            self.cue = cue;
            definition
        }))
    }

    fn way(&self, snap: bool, fine: i32) -> Option<Move> {
        let (start, projector) = (self.spot.at, &self.projector);
        let at = projector.project(start) + self.carried;
        if let Some(rail) = self.rail {
            return self.distance_along(rail, at).map(Move::Along);
        }
        // It stays on the half that it started on, and beyond the outline it runs along that.
        if let Some(centre) = self.centre {
            let (from, along) = projector.sight_line(at);
            let foot = from + along * along.dot(centre - from);
            let depth =
                (start.distance_squared(centre) - foot.distance_squared(centre)).max(0.0).sqrt();
            let side = -(start - centre).dot(projector.towards_viewer(start));
            return Some(Move::By(foot + along * depth.copysign(side) - start, [true; 3]));
        }
        let across = |normal: DVec3, lock: Lock| {
            projector
                .point_in_plane(at, start, normal, 0.15)
                .map(|point| Move::By(point - start, lock.axes()))
        };
        match self.lock() {
            Some(Lock::Axis(axis)) if self.spot.handle.part.turns() => self.turn(axis, snap, fine),
            Some(lock @ Lock::Axis(axis)) => {
                let along = DVec3::AXES[axis];
                self.distance_along(along, at)
                    .map(|distance| Move::By(along * distance, lock.axes()))
            }
            Some(lock @ Lock::Plane(kept)) => across(DVec3::AXES[kept], lock),
            None => self
                .confinement
                .and_then(|normal| across(normal, Lock::Plane(normal.abs().max_position()))),
        }
    }

    /// The angle that the pointer has gone round the axis since the press.
    fn turn(&self, axis: usize, snap: bool, fine: i32) -> Option<Move> {
        const SNAP_DEGREES: f64 = 15.0;
        let (HandleSpot { base, at, .. }, projector, normal) =
            (self.spot, &self.projector, DVec3::AXES[axis]);
        let on_page = [base, at].map(|point| projector.project(point));
        let share = (self.pressed_at - on_page[0]).dot(on_page[1] - on_page[0])
            / on_page[0].distance_squared(on_page[1]).max(1.0);
        let held = base.lerp(at, share.clamp(0.3, 2.0));
        let radius = |on_page| {
            let radius = (projector.point_in_plane(on_page, held, normal, 0.1)? - base)
                .reject_from_normalized(normal);
            // At the centre, one pixel would swing it right round.
            (radius.length() > 6.0 * projector.pixel_at(held)).then_some(radius)
        };
        let (from, to) = (radius(self.pressed_at)?, radius(self.pressed_at + self.carried)?);
        let radians = from.cross(to).dot(normal).atan2(from.dot(to));
        let step = SNAP_DEGREES.to_radians();
        let tolerance = (projector.pixel_at(at) / self.spot.tip().distance(base))
            .clamp(0.003, 0.012)
            / 4_f64.powi(fine);
        Some(Move::Round(
            axis,
            if snap { (radians / step).round() * step } else { radians },
            tolerance,
        ))
    }

    /// How far along a line through the start the pointer is.
    fn distance_along(&self, along: DVec3, at: DVec2) -> Option<f64> {
        let (start, projector) = (self.spot.at, &self.projector);
        let from = projector.project(start);
        let on_page = (projector.project(start + along * projector.pixel_at(start)) - from)
            .try_normalize()?;
        let facing =
            projector.towards_viewer(start).reject_from_normalized(along).try_normalize()?;
        let point = projector.point_in_plane(
            from + (at - from).project_onto(on_page),
            start,
            facing,
            0.1,
        )?;
        Some((point - start).dot(along))
    }
}

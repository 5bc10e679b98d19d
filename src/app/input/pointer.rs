//! The pointer in the 3D view: hovering, dragging, orbiting, panning and zooming.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{CursorIcon, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2};
use glam::DVec2;

use super::{Input, drag::Drag, on_page};
use crate::{
    app::{entities::SceneEntities, frame::Drawn, lab::Lab},
    figure::{
        AxisHandle, Camera, Figure, Handle, HandleSpot, LineKind, Projector, Staging, Stroke,
    },
    scene::Scene,
    style::palette::Role,
};

/// How near a handle, an axis arrow or a line the pointer must be, in page units.
const HANDLE_REACH: f64 = 14.0;
const LINE_REACH: f64 = 6.0;
const DEGREES_PER_POINT: f64 = 0.35;

#[derive(Default)]
pub struct Pointer {
    /// The handle that the keyboard moves.
    pub selected: Option<Handle>,
    at: Option<Pos2>,
    hover: Hover,
    gesture: Option<(PointerButton, Gesture)>,
}

#[derive(Clone, Copy, Default)]
struct Hover {
    /// What a press would grab, and the axis that it would be locked to.
    grab: Option<(HandleSpot, Option<usize>)>,
    /// The handle whose axis arrows are out. They stay while the pointer travels to one.
    armed: Option<Handle>,
    role: Option<Role>,
}

enum Gesture {
    Orbit(Camera),
    Pan(Camera),
    Drag(Box<Drag>),
}

impl Pointer {
    fn drag(&self) -> Option<&Drag> {
        if let Some((_, Gesture::Drag(drag))) = &self.gesture { Some(drag) } else { None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag().is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// The handle that is held, or else the one that a press would grab.
    pub fn handle(&self) -> Option<Handle> {
        self.drag().map(|drag| drag.handle).or(self.hover.grab.map(|(spot, _)| spot.handle))
    }

    pub fn lock(&self) -> Option<usize> {
        self.drag().map_or(self.hover.grab.and_then(|(_, axis)| axis), |drag| drag.lock)
    }

    pub fn cue(&self) -> Option<&'static str> {
        self.drag()?.cue
    }

    pub fn role(&self) -> Option<Role> {
        self.drag()
            .map(|drag| drag.handle.role())
            .or(self.hover.role)
            .or(self.selected.map(Handle::role))
    }

    /// Adds the hover, the selection and the drag's feedback to a picture.
    pub fn decorate(&self, staging: &mut Staging) {
        let drag = self.drag();
        staging.active = drag.map(|drag| drag.handle).or(self.hover.armed).or(self.selected);
        staging.axis_arrows = (drag.is_none() || self.lock().is_some()).then(|| self.lock());
        staging.snap_cue = self.cue();
        staging.normal_scale =
            drag.filter(|drag| drag.handle == Handle::NormalTip).map(|drag| drag.normal_scale);
    }
}

pub fn respond(
    input: Res<Input>,
    drawn: Res<Drawn>,
    mut lab: ResMut<Lab>,
    mut entities: SceneEntities,
) {
    let lab = &mut *lab;
    entities.edit(|scene| {
        let mut moved = false;
        for event in &input.events {
            if matches!(event, Event::PointerButton { .. }) && std::mem::take(&mut moved) {
                follow_drag(&input, lab, scene);
            }
            moved |= handle_event(event, &input, &drawn.figure, lab, scene);
        }
        if moved {
            follow_drag(&input, lab, scene);
        }
    });
    let in_view = lab
        .pointer
        .at
        .filter(|at| !lab.pointer.is_busy() && !input.pointer_down && input.is_in_view(*at, lab));
    lab.pointer.hover = in_view
        .map(|at| {
            hover(on_page(at), &drawn.figure, &lab.viewer.projector(), lab.pointer.hover.armed)
        })
        .unwrap_or_default();
    if lab.pointer.is_busy() {
        input.ctx.set_cursor_icon(CursorIcon::Grabbing);
    } else if lab.pointer.hover.grab.is_some() {
        input.ctx.set_cursor_icon(CursorIcon::Grab);
    }
}

fn follow_drag(input: &Input, lab: &mut Lab, scene: &mut Scene) {
    if let Some((_, Gesture::Drag(drag))) = &mut lab.pointer.gesture
        && let Err(refusal) = drag.update(scene, input.modifiers, lab.settings.magnet)
    {
        lab.refuse(&refusal);
    }
}

/// Gives whether a drag under way needs working out again.
fn handle_event(
    event: &Event,
    input: &Input,
    figure: &Figure,
    lab: &mut Lab,
    scene: &mut Scene,
) -> bool {
    let can_zoom =
        !lab.pointer.is_dragging() && lab.pointer.at.is_some_and(|at| input.is_in_view(at, lab));
    match *event {
        Event::PointerMoved(at) => return move_to(at, input.modifiers, lab),
        Event::PointerGone if !lab.pointer.is_busy() => lab.pointer.at = None,
        Event::PointerButton { pos, button, pressed: true, modifiers }
            if !lab.pointer.is_busy() && input.is_in_view(pos, lab) =>
        {
            lab.pointer.at = Some(pos);
            lab.pointer.gesture = begin(on_page(pos), button, modifiers, figure, lab, scene)
                .map(|gesture| (button, gesture));
        }
        Event::PointerButton { button, pressed: false, .. }
            if lab.pointer.gesture.as_ref().is_some_and(|(held, _)| *held == button) =>
        {
            lab.pointer.gesture = None;
            lab.work.settle(scene);
        }
        // The release may never arrive once another window has the focus.
        Event::WindowFocused(false) => lab.pointer.gesture = None,
        Event::Key { key: Key::Escape, pressed: true, .. } => match lab.pointer.gesture.take() {
            Some((_, Gesture::Drag(drag))) => *scene = drag.before,
            Some((_, Gesture::Orbit(before) | Gesture::Pan(before))) => {
                *lab.viewer.steer() = before
            }
            None => {}
        },
        Event::Key { key, pressed: true, repeat: false, .. } => {
            let axis = [Key::X, Key::Y, Key::Z].iter().position(|letter| *letter == key);
            if let (Some(axis), Some((_, Gesture::Drag(drag)))) = (axis, &mut lab.pointer.gesture) {
                if !drag.toggle_lock(axis) {
                    lab.tell("That axis points at you. Turn the view to drag along it.");
                }
                return true;
            }
        }
        Event::ModifiersChanged(_) => return true,
        Event::MouseWheel { unit, delta, .. } if can_zoom => {
            let notches =
                f64::from(delta.y) / if unit == MouseWheelUnit::Point { 50.0 } else { 1.0 };
            lab.viewer.steer().zoom(1.12_f64.powf(notches));
        }
        Event::Zoom(factor) if can_zoom => lab.viewer.steer().zoom(factor.into()),
        _ => {}
    }
    false
}

fn begin(
    at: DVec2,
    button: PointerButton,
    modifiers: Modifiers,
    figure: &Figure,
    lab: &mut Lab,
    scene: &Scene,
) -> Option<Gesture> {
    let camera = *lab.viewer.steer();
    let projector = lab.viewer.projector();
    Some(match (button, hover(at, figure, &projector, lab.pointer.hover.armed).grab) {
        (PointerButton::Primary, Some((spot, lock))) => {
            lab.work.settle(scene);
            lab.pointer.selected = None;
            lab.notice = None;
            Gesture::Drag(Drag::new(spot, lock, scene, figure, projector).into())
        }
        (PointerButton::Secondary, _) if modifiers.shift => Gesture::Pan(camera),
        (PointerButton::Middle, _) => Gesture::Pan(camera),
        (PointerButton::Primary | PointerButton::Secondary, _) => Gesture::Orbit(camera),
        _ => return None,
    })
}

fn move_to(at: Pos2, modifiers: Modifiers, lab: &mut Lab) -> bool {
    let by = lab.pointer.at.replace(at).map_or(DVec2::ZERO, |from| on_page(at) - on_page(from));
    let side = lab.viewer.page.size.min_element();
    match &mut lab.pointer.gesture {
        Some((_, Gesture::Orbit(_))) => lab.viewer.steer().orbit(by * DEGREES_PER_POINT),
        Some((_, Gesture::Pan(_))) => lab.viewer.steer().pan(DVec2::new(-by.x, by.y) / side),
        Some((_, Gesture::Drag(drag))) => drag.carry(by, modifiers),
        None => {}
    }
    lab.pointer.is_dragging()
}

/// What is under the pointer: a handle first, then an axis arrow, a result, and the surface.
fn hover(at: DVec2, figure: &Figure, projector: &Projector, armed: Option<Handle>) -> Hover {
    let scale = projector.page.scale;
    let distance = |point| {
        projector.visible(point).map_or(f64::INFINITY, |on_page| on_page.distance(at) / scale)
    };
    let points = || figure.handles.iter().copied().filter(|spot| spot.handle != Handle::Surface);
    let grabbing = |spot: HandleSpot, axis| Hover {
        grab: Some((spot, axis)),
        armed: Some(spot.handle),
        role: Some(spot.handle.role()),
    };
    if let Some(spot) = points()
        .filter(|spot| distance(spot.at) <= HANDLE_REACH)
        .min_by_key(|spot| distance(spot.at) as u32)
    {
        return grabbing(spot, None);
    }
    let armed = points().find(|spot| {
        Some(spot.handle) == armed
            && spot.handle.is_free()
            && distance(spot.at) <= AxisHandle::REACH + HANDLE_REACH
    });
    if let Some(spot) = armed
        && let Some(arrow) = AxisHandle::around(spot.at, projector)
            .find(|arrow| arrow.distance_to(at, projector) <= LINE_REACH * scale)
    {
        return grabbing(spot, Some(arrow.axis));
    }

    let dot = figure
        .dots
        .iter()
        .find(|dot| dot.paint.role.is_object() && distance(dot.at) <= HANDLE_REACH)
        .map(|dot| dot.paint.role);
    let line = || {
        let mut lines = figure.lines.iter().rev().filter(|line| {
            line.kind != LineKind::Backdrop
                && line.paint.role.is_object()
                && line.paint.opacity > 0.55
        });
        lines.find(|line| {
            let near = |ends| {
                Stroke { ends, width: 0.0, paint: line.paint }.distance_to(at) <= LINE_REACH * scale
            };
            line.points
                .windows(2)
                .any(|pair| near([projector.project(pair[0]), projector.project(pair[1])]))
        })
    };
    let role = dot.or_else(|| line().map(|line| line.paint.role));
    // Seen face-on, the surface could only slide towards the viewer, so that drag orbits instead.
    let surface = figure
        .patch
        .filter(|patch| AxisHandle::is_usable(patch.normal, patch.centre, projector))
        .and_then(|patch| {
            let on_outline = || (role == Some(Role::Plane)).then(|| projector.sight_line(at).0);
            patch.under(at, projector).or_else(on_outline)
        });
    let grab = surface.map(|at| (HandleSpot { handle: Handle::Surface, at }, None));
    Hover {
        grab,
        armed: armed.map(|spot| spot.handle),
        role: role.or(surface.map(|_| Role::Plane)),
    }
}

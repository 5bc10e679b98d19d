//! The pointer's events in the 3D view: clicking, dragging, orbiting, panning and zooming.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    CursorIcon, Event, Key, Modifiers, MouseWheelUnit, Order, PointerButton, Pos2, TouchId,
    TouchPhase,
};
use glam::DVec2;

use super::{
    Gesture, Pointer, Press,
    drag::Drag,
    fingers::Pinch,
    hover::{FINGER, Hover, MOUSE, hover},
};
use crate::{
    app::{
        activity::Activity,
        frame::{EditEnded, Input},
        notice::Notice,
        objects::{Active, Numbers, Select, Snapshot},
        settings::Settings,
        stage::Drawn,
        view::Viewer,
        widgets::LeaveField,
    },
    figure::Lock,
    math::{Flat, Real},
    scene::{Id, Object, edit::Part},
};

const DEGREES_PER_POINT: f64 = 0.35;

/// What the pointer sees, and what it may change.
#[derive(SystemParam)]
pub struct Hand<'w, 's> {
    input: Res<'w, Input>,
    drawn: Res<'w, Drawn>,

    snapshot: Res<'w, Snapshot>,
    settings: Res<'w, Settings>,
    activity: Res<'w, State<Activity>>,
    pointer: ResMut<'w, Pointer>,
    viewer: ResMut<'w, Viewer>,
    notice: ResMut<'w, Notice>,
    numbers: Numbers<'w, 's>,
    commands: Commands<'w, 's>,
}

fn on_page(at: Pos2) -> DVec2 {
    DVec2::new(at.x.into(), at.y.into())
}

pub fn respond(mut hand: Hand) {
    // A drag is worked out once a frame, and before each press or release.
    let mut moved = false;
    for event in hand.input.events.clone() {
        if matches!(event, Event::PointerButton { .. }) && std::mem::take(&mut moved) {
            hand.follow_drag();
        }
        moved |= hand.handle(&event);
    }
    if moved {
        hand.follow_drag();
    }
    let is_free = !hand.pointer.is_busy() && !hand.input.pointer_down;
    let in_view = hand.pointer.at.filter(|at| is_free && hand.is_in_view(*at));
    hand.pointer.hover = in_view.map(|at| hand.hover(at)).unwrap_or_default();
    if hand.pointer.is_busy() {
        hand.input.ctx.set_cursor_icon(CursorIcon::Grabbing);
    } else if hand.pointer.hover.grab.is_some() {
        hand.input.ctx.set_cursor_icon(CursorIcon::Grab);
    }
}

impl Hand<'_, '_> {
    /// Whether a position is in the 3D view, with nothing floating over it.
    fn is_in_view(&self, at: Pos2) -> bool {
        let uncovered =
            self.input.ctx.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background);
        // The margin leaves the panels' edges free to be resized.
        let clear_of_edges = [-5.0, 5.0]
            .iter()
            .all(|margin| self.viewer.page.contains(on_page(at) + DVec2::X * *margin));
        !self.input.blocked && uncovered && clear_of_edges
    }

    fn hover(&self, at: Pos2) -> Hover {
        let (figure, Snapshot { scene, selection }) = (&self.drawn.figure, &*self.snapshot);
        let is_given = |plane: &Id| {
            scene.object(*plane).is_some_and(|plane| {
                plane.follower().is_none() && Part::Surface.free_axes(plane)[0]
            })
        };
        let cutter = selection.cutter(scene).filter(is_given);
        let plane = selection
            .plane
            .filter(|plane| selection.features(*plane, scene))
            .filter(is_given)
            .or(cutter);
        let reach = if self.pointer.fingers.count() > 0 { FINGER } else { MOUSE };
        let hover = hover(
            (on_page(at), reach),
            figure,
            &self.viewer.projector(),
            self.pointer.picked,
            plane,
        );
        if self.activity.allows_edits() { hover } else { Hover { role: hover.role, ..default() } }
    }

    fn follow_drag(&mut self) {
        let press = self.pointer.press.as_mut().filter(|press| !press.is_click());
        let Some(Press { gesture: Gesture::Drag(drag), .. }) = press else { return };
        if let Some(moved) =
            drag.moved(self.input.modifiers, &self.snapshot.scene, self.settings.magnet)
        {
            self.notice.report(
                moved.and_then(|moved| self.numbers.define(drag.spot.handle.object, moved)),
            );
        }
    }

    /// Gives whether a drag under way needs working out again.
    fn handle(&mut self, event: &Event) -> bool {
        let can_zoom =
            self.pointer.drag().is_none() && self.pointer.at.is_some_and(|at| self.is_in_view(at));
        match *event {
            Event::PointerMoved(at) => return self.move_to(at),
            Event::PointerGone if !self.pointer.is_busy() => self.pointer.at = None,
            Event::PointerButton { pos, button, pressed: true, modifiers }
                if !self.pointer.is_busy()
                    && self.pointer.fingers.count() < 2
                    && self.is_in_view(pos) =>
            {
                self.press(pos, button, modifiers)
            }
            Event::PointerButton { button, pressed: false, .. } => self.release(button),
            // The release may never arrive once another window has the focus.
            Event::WindowFocused(false) => (self.pointer.press, self.pointer.fingers) = default(),
            Event::Touch { id, phase, pos, .. } => self.touch(id, phase, pos),
            Event::Key { key: Key::Escape, pressed: true, .. } => self.cancel(),
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
                return self.lock(key, modifiers);
            }
            Event::ModifiersChanged(_) => return true,
            Event::MouseWheel { unit, delta, .. } if can_zoom => {
                let notches =
                    f64::from(delta.y) / if unit == MouseWheelUnit::Point { 50.0 } else { 1.0 };
                self.viewer.steer().zoom(1.12_f64.powf(notches));
            }
            Event::Zoom(factor) if can_zoom => self.viewer.steer().zoom(factor.into()),
            _ => {}
        }
        false
    }

    fn cancel(&mut self) {
        match self.pointer.press.take().map(|press| press.gesture) {
            Some(Gesture::Drag(drag)) => self
                .notice
                .report(self.numbers.define(drag.spot.handle.object, drag.before.definition)),
            Some(Gesture::Orbit(before) | Gesture::Pan(before)) => *self.viewer.steer() = before,
            None => {}
        }
    }

    /// Two fingers never land at once, so the second undoes whatever the first had begun.
    fn touch(&mut self, id: TouchId, phase: TouchPhase, at: Pos2) {
        let is_in_view = self.is_in_view(at);
        let pinch = self.pointer.fingers.follow(id, phase, on_page(at), is_in_view);
        if self.pointer.fingers.count() > 1 || phase == TouchPhase::Cancel {
            self.cancel();
        }
        if let Some(Pinch { shift, factor }) = pinch {
            self.pan(shift);
            self.viewer.steer().zoom(factor);
        }
    }

    fn pan(&mut self, by: DVec2) {
        let side = self.viewer.page.size.min_element();
        self.viewer.steer().pan(DVec2::new(-by.x, by.y) / side);
    }

    fn press(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers) {
        let (camera, on) = (*self.viewer.steer(), self.hover(at));
        let is_by_finger = self.pointer.fingers.count() > 0;
        let grabbed = on.grab.and_then(|grab| {
            let id = grab.0.handle.object;
            Some((
                grab,
                Object {
                    definition: self.numbers.definition(id)?,
                    ..self.snapshot.scene.object(id)?.clone()
                },
            ))
        });
        let gesture = match (button, grabbed) {
            (PointerButton::Primary, Some((grab, before))) => {
                self.commands.trigger(EditEnded);
                // Putting a phone's keyboard away would move the picture under the finger.
                if !is_by_finger {
                    self.commands.trigger(LeaveField);
                }
                let (object, beside) = (grab.0.handle.object, modifiers.shift);
                // Dragging a point that slides leaves the shown line as it is, as dragging a given does.
                if before.follower().is_none() {
                    self.commands.trigger(Select { object, beside });
                }
                self.pointer.picked.take_if(|picked| *picked != grab.0.handle);
                self.pointer.is_picked_by_key = false;
                let magnet = self.partner(object, beside).filter(|_| self.settings.magnet);
                Gesture::Drag(
                    Drag::new(
                        grab,
                        on_page(at),
                        (before, &self.snapshot.scene),
                        magnet,
                        &self.drawn.figure,
                        self.viewer.projector(),
                    )
                    .into(),
                )
            }
            (PointerButton::Secondary, _) if modifiers.shift => Gesture::Pan(camera),
            (PointerButton::Middle, _) => Gesture::Pan(camera),
            (PointerButton::Primary | PointerButton::Secondary, _) => Gesture::Orbit(camera),
            _ => return,
        };
        (self.pointer.at, self.pointer.press) =
            (Some(at), Some(Press { button, gesture, on, travelled: 0.0, is_by_finger }));
    }

    /// What an object will be set against once it is selected.
    fn partner(&self, object: Id, beside: bool) -> Option<Flat<Real>> {
        let Snapshot { scene, selection } = &*self.snapshot;
        let selection = selection.with(object, beside, scene);
        let other = if selection.pairs(object) { selection.pair[0] } else { selection.plane }?;
        // What follows the dragged object moves with it, and has its own way to pull.
        let is_fixed = selection.shown.is_none()
            && scene.descendants(object).iter().all(|follower| follower.id != other);
        scene.object(other).filter(|_| is_fixed)?.value().flat()
    }

    /// A click picks the handle under it, or lets go of the picked one.
    fn release(&mut self, button: PointerButton) {
        let Some(press) = self.pointer.press.take_if(|press| press.button == button) else {
            return;
        };
        if press.is_click() && button == PointerButton::Primary {
            self.commands.trigger(LeaveField);
            self.pointer.facet = press.on.object.zip(press.on.facet);
            self.pointer.picked =
                press.on.grab.map(|(spot, _)| spot.handle).filter(|_| press.on.facet.is_none());
            match press.on.object {
                Some(object) => {
                    self.commands.trigger(Select { object, beside: self.input.modifiers.shift })
                }
                None => self.commands.insert_resource(Active(None)),
            }
        }
    }

    fn move_to(&mut self, at: Pos2) -> bool {
        let by =
            self.pointer.at.replace(at).map_or(DVec2::ZERO, |from| on_page(at) - on_page(from));
        let Some(press) = &mut self.pointer.press else { return false };
        press.travelled += by.length();
        let is_click = press.is_click();
        match &mut press.gesture {
            Gesture::Drag(drag) => drag.carry(by, self.input.modifiers),
            _ if is_click => {}
            Gesture::Orbit(_) => self.viewer.orbit(by * DEGREES_PER_POINT),
            Gesture::Pan(_) => self.pan(by),
        }
        self.pointer.has_dragged |= !is_click;
        true
    }

    /// X, Y and Z lock a drag to that axis, and with Shift to the other two.
    fn lock(&mut self, key: Key, modifiers: Modifiers) -> bool {
        let axis = [Key::X, Key::Y, Key::Z].iter().position(|letter| *letter == key);
        let (Some(axis), Some(Press { gesture: Gesture::Drag(drag), .. })) =
            (axis, &mut self.pointer.press)
        else {
            return false;
        };
        let is_usable =
            drag.toggle_lock(if modifiers.shift { Lock::Plane(axis) } else { Lock::Axis(axis) });
        if !is_usable {
            self.notice.tell("That cannot be dragged steadily from here. Turn the view first.");
        }
        is_usable
    }
}

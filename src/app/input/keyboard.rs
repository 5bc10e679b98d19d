//! Every shortcut. `panels/help.rs` lists them for the user.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Event, FocusDirection, Key, Modifiers};
use glam::{DVec2, DVec3};

use super::{Input, motion::Motion};
use crate::{
    app::{
        entities::SceneEntities,
        frame::Drawn,
        lab::{Activity, Lab, Tab, Travel, Wish},
        panels::dialogs::Purpose,
    },
    figure::{Figure, Handle, Layer, Viewpoint},
    scene::{Scene, edit::Action},
};

const LESSON_KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

pub fn respond(
    input: Res<Input>,
    drawn: Res<Drawn>,
    mut lab: ResMut<Lab>,
    mut entities: SceneEntities,
) {
    let lab = &mut *lab;
    let has = |handle: &mut Handle| drawn.figure.handles.iter().any(|spot| spot.handle == *handle);
    lab.pointer.selected.take_if(|handle| !has(handle));
    for event in &input.events {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        if key == Key::F1 && (lab.dialogs.help || !input.blocked) {
            lab.dialogs.help ^= true;
        }
        // During a drag, keys are locks and snaps.
        if input.blocked || lab.pointer.is_busy() {
            continue;
        }
        entities.edit(|scene| {
            let typing = lab.focus.was_typing || input.is_typing();
            if modifiers.command {
                command(key, modifiers.shift, typing, lab, scene);
            } else if matches!(key, Key::F5 | Key::F11) {
                lab.toggle_presenting();
            } else if !typing && !modifiers.alt {
                if !lab.focus.on_slider && arrow(key, modifiers, &drawn.figure, lab, scene) {
                    input.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                }
                letter(key, modifiers, &drawn.figure, lab, scene);
            }
        });
    }
}

fn command(key: Key, shift: bool, typing: bool, lab: &mut Lab, scene: &mut Scene) {
    match key {
        Key::S if shift => lab.ask_for_file(scene, Purpose::Save),
        Key::S => lab.save(scene),
        Key::O => lab.ask_for_file(scene, Purpose::Open),
        Key::N => lab.new_scene(scene),
        Key::E => lab.dialogs.export.open = true,
        Key::Q => lab.request_quit(scene),
        Key::Plus | Key::Equals => lab.settings.zoom_by(0.1),
        Key::Minus => lab.settings.zoom_by(-0.1),
        Key::Num0 => lab.settings.zoom = 1.0,
        // A text field has its own undo.
        _ if typing => {}
        Key::Z => lab.travel(scene, if shift { Travel::Redo } else { Travel::Undo }),
        Key::Y => lab.travel(scene, Travel::Redo),
        Key::R => lab.reset(scene),
        _ => {}
    }
}

/// Arrows and the page keys move the selected handle, or else turn a lesson's pages.
fn arrow(
    key: Key,
    modifiers: Modifiers,
    figure: &Figure,
    lab: &mut Lab,
    scene: &mut Scene,
) -> bool {
    let [right, up, front] = lab.viewer.camera.up.axes();
    let (way, forwards) = match key {
        Key::ArrowRight => (right, true),
        Key::ArrowLeft => (-right, false),
        Key::ArrowUp => (up, false),
        Key::ArrowDown => (-up, true),
        Key::PageDown => (front, true),
        Key::PageUp => (-front, false),
        _ => return false,
    };
    let Some(handle) = lab.pointer.selected else {
        lab.turn_page(forwards);
        return matches!(lab.activity, Activity::Lesson(_));
    };
    let exponent = lab.viewer.projector().grid_exponent() - 2;
    let steps = if modifiers.shift { 1.0 } else { 25.0 };
    let way = if handle.is_free() { way } else { DVec3::X * way.dot(right + up - front) };
    let motion = Motion {
        handle,
        delta: way * steps * 10_f64.powi(exponent),
        axes: way.to_array().map(|part| part != 0.0),
        exponent,
        snap: false,
        magnet: None,
        normal_scale: figure.normal_scale,
    };
    lab.edit(scene, |scene| motion.apply(scene).map(drop));
    true
}

fn letter(key: Key, modifiers: Modifiers, figure: &Figure, lab: &mut Lab, scene: &mut Scene) {
    let mut steer = |way: DVec2| match lab.viewer.steer() {
        camera if modifiers.shift => camera.pan(way * 0.05),
        camera => camera.orbit(DVec2::new(-way.x, way.y) * 5.0),
    };
    match key {
        Key::W => steer(DVec2::Y),
        Key::A => steer(DVec2::NEG_X),
        Key::S => steer(DVec2::NEG_Y),
        Key::D => steer(DVec2::X),
        Key::Plus | Key::Equals => lab.viewer.steer().zoom(1.15),
        Key::Minus => lab.viewer.steer().zoom(1.0 / 1.15),
        Key::F => lab.viewer.wish(Wish::FrameAll),
        Key::O => lab.viewer.steer().orthographic ^= true,
        Key::V => {
            let viewpoints = Viewpoint::NAMES.map(|(_, viewpoint)| viewpoint);
            let next =
                cycle(&viewpoints, Some(lab.viewer.viewpoint), modifiers.shift).unwrap_or_default();
            lab.viewer.wish(Wish::Look(next));
        }
        Key::H => {
            let mut handles: Vec<_> = figure.handles.iter().map(|spot| spot.handle).collect();
            handles.sort();
            lab.pointer.selected = cycle(&handles, lab.pointer.selected, modifiers.shift);
        }
        Key::P => lab.viewer.panels ^= true,
        Key::R => lab.viewer.answers ^= true,
        Key::N => lab.edit(scene, |scene| Action::Flip.apply(scene)),
        Key::L => {
            lab.leave_activity(scene);
            lab.tools.tab = if lab.tools.tab == Tab::Lessons && lab.presenting {
                Tab::Answers
            } else {
                Tab::Lessons
            };
        }
        Key::Space if !lab.focus.on_widget => {
            lab.tools.ball.shown |= matches!(lab.activity, Activity::Exploring);
            lab.tools.ball.toggle();
        }
        Key::Comma | Key::Period => scrub(if key == Key::Comma { -1.0 } else { 1.0 }, lab),
        Key::Escape
            if lab.focus.on_widget
                || lab.pointer.selected.take().is_some()
                || lab.notice.take().is_some() => {}
        Key::Escape if lab.presenting => lab.toggle_presenting(),
        Key::Escape => lab.leave_activity(scene),
        _ => {
            let choosing = lab.tools.tab == Tab::Lessons || lab.presenting;
            if let Some(index) =
                LESSON_KEYS.iter().position(|digit| *digit == key).filter(|_| choosing)
            {
                lab.start_lesson(scene, index);
            }
        }
    }
}

fn scrub(way: f64, lab: &mut Lab) {
    let tools = &mut lab.tools;
    if matches!(&lab.activity, Activity::Lesson(place) if place.step().layers().has(Layer::Runner))
    {
        tools.runner = (tools.runner + 0.1 * way).clamp(-10.0, 10.0);
    } else {
        (tools.ball.playing, tools.ball.time) =
            (false, (tools.ball.time + 0.05 * way).clamp(0.0, 1.0));
    }
}

/// The item after `current`, or before it, going round.
fn cycle<T: Copy + PartialEq>(items: &[T], current: Option<T>, backwards: bool) -> Option<T> {
    let index = match (items.iter().position(|item| Some(*item) == current), backwards) {
        (Some(index), false) => (index + 1) % items.len(),
        (None, false) => 0,
        (Some(0) | None, true) => items.len().checked_sub(1)?,
        (Some(index), true) => index - 1,
    };
    items.get(index).copied()
}

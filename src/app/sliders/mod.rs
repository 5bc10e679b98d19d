//! The sliders under the picture: their marks, and how they are dragged, stepped and played.

mod dock;
mod ruler;
mod track;

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Key, Rangef};

pub use dock::show;
use ruler::{Ruler, Stop};

use super::{
    answers::Answers,
    command::Command,
    frame::{
        Clock, Input, Present, Presenting, Respond, Responding, SceneReplaced, Solve, Solving,
    },
    notice::Notice,
    objects::{Numbers, Restore, Snapshot},
    settings::Settings,
    view::{Aim, Viewer},
    widgets::Focus,
};
use crate::scene::{Definition, Id, Object, Scale, Scene};

/// Marks that took more work than this are not sought again in every frame of a drag.
const LIVE_WORK: u64 = 40_000;
/// Playing takes so many seconds from end to end, and rests so long at each mark.
const CROSSING: f64 = 8.0;
const REST: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sliders>()
        .add_systems(
            Respond,
            (follow_pointer.in_set(Responding::Pointer), play.in_set(Responding::Animation)),
        )
        .add_systems(Solve, renew.in_set(Solving::Judge))
        .add_systems(Present, keep_playing.in_set(Presenting::Layers))
        .add_observer(obey)
        .add_observer(drop_stale_knob)
        .add_observer(|_: On<SceneReplaced>, mut sliders: ResMut<Sliders>| *sliders = default());
}

#[derive(Resource, Default)]
pub struct Sliders {
    rows: HashMap<Id, Row>,
    held: Option<Held>,
    playing: Option<Playing>,
    /// The one that was touched last, which the keys move.
    last: Option<Id>,
}

/// What is known about one slider.
#[derive(Default)]
struct Row {
    /// `None` while it waits for a drag to end.
    scale: Option<Scale>,
    /// The figure that the marks are for, and what they took.
    sought_in: Option<(Arc<Scene>, u64)>,
    /// Unless they were typed, its ends only ever move apart, so that the knob never jumps.
    ends: Option<[f64; 2]>,
    /// Whether its marks would give away an answer that is hidden.
    is_secret: bool,
}

struct Held {
    id: Id,
    before: Definition,
    /// Where the track is on the screen.
    track: Rangef,
    /// How far from the knob's middle it was taken.
    offset: f32,
    /// How near a mark must be to pull the knob in.
    reach: f32,
    last_x: f32,
}

struct Playing {
    id: Id,
    /// Where it would be if it moved smoothly.
    at: f64,
    way: f64,
    rest: f64,
}

impl Sliders {
    pub fn is_moving(&self) -> bool {
        self.held.is_some() || self.playing.is_some()
    }

    fn ruler(&self, id: Id, shows_answers: bool) -> Option<Ruler<'_>> {
        let row = self.rows.get(&id)?;
        Some(Ruler {
            ends: row.ends?,
            scale: row.scale.as_ref().filter(|_| shows_answers && !row.is_secret),
        })
    }
}

/// Seeks a slider's marks again when anything but its own value has changed.
fn renew(answers: Res<Answers>, input: Option<Res<Input>>, mut sliders: ResMut<Sliders>) {
    let (scene, is_busy) = (
        &answers.scene,
        sliders.playing.is_some() || input.is_some_and(|input| input.pointer_down),
    );
    sliders.rows.retain(|id, _| scene.object(*id).is_some_and(Object::is_slider));
    for slider in scene.sliders().filter(|slider| !slider.hidden) {
        let row = sliders.rows.entry(slider.id).or_default();
        let is_same = |then: &Arc<Scene>| {
            let same = |(now, then): (&Object, &Object)| {
                now.id == then.id && (now.id == slider.id && now.name == then.name || now == then)
            };
            Arc::ptr_eq(then, scene)
                || then.objects.len() == scene.objects.len()
                    && scene.objects.iter().zip(&then.objects).all(same)
        };
        if row.scale.is_none() || !row.sought_in.as_ref().is_some_and(|(then, _)| is_same(then)) {
            let is_dear = row.sought_in.as_ref().is_some_and(|(_, work)| *work > LIVE_WORK);
            row.scale = (!(is_busy && is_dear)).then(|| {
                if scene.has_marks(slider) { Scale::of(scene, slider.id) } else { default() }
            });
            if let Some(scale) = &row.scale {
                row.sought_in = Some((scene.clone(), scale.work));
            }
            row.is_secret = scene.descendants(slider.id).into_iter().any(Object::hides_answer);
        }
        let marks =
            row.scale.iter().flat_map(|scale| &scale.marks).filter(|_| !is_busy && !row.is_secret);
        row.ends = scene
            .ends_of(slider)
            .or_else(|| Some(ruler::widened(row.ends, &slider.slider()?, marks)));
    }
}

/// Moves sliders, and reads what is known about them.
#[derive(SystemParam)]
struct Mover<'w, 's> {
    sliders: ResMut<'w, Sliders>,
    snapshot: Res<'w, Snapshot>,
    viewer: Res<'w, Viewer>,
    settings: Res<'w, Settings>,
    numbers: Numbers<'w, 's>,
    notice: ResMut<'w, Notice>,
}

impl Mover<'_, '_> {
    fn ruler(&self, id: Id) -> Option<Ruler<'_>> {
        self.sliders.ruler(id, self.viewer.answers)
    }

    fn value(&self, id: Id) -> Option<f64> {
        Some(self.snapshot.scene.object(id)?.value().size()?.to_f64())
    }

    fn move_to(&mut self, id: Id, stop: Stop) {
        let Some(slider) = self.snapshot.scene.object(id).and_then(Object::slider) else { return };
        let moved = match stop {
            Stop::Plain(value) => slider.at(&value),
            Stop::Mark(mark) => slider.at_mark(&mark.value, mark.is_exact),
        };
        if moved.text != slider.text {
            let defined = self
                .snapshot
                .scene
                .slid(id, &moved)
                .and_then(|definition| self.numbers.define(id, definition));
            self.notice.report(defined);
        }
        self.sliders.last = Some(id);
    }

    /// Takes the held knob to where the pointer is. Shift is finer, and passes the marks by.
    fn drag_to(&mut self, x: f32, is_fine: bool) {
        let Some(held) = &mut self.sliders.held else { return };
        if is_fine {
            held.offset += 0.9 * (x - held.last_x);
        }
        held.last_x = x;
        let (id, track, reach) = (held.id, held.track, held.reach);
        let share = f64::from((x - held.offset - track.min) / track.span());
        let pixel = f64::from(1.0 / track.span()) / if is_fine { 10.0 } else { 1.0 };
        let reach = if is_fine || !self.settings.magnet { 0.0 } else { f64::from(reach) };
        if let Some(stop) = self.ruler(id).map(|ruler| ruler.stop_at(share, pixel, reach)) {
            self.move_to(id, stop);
        }
    }

    fn step(&mut self, id: Id, way: f64, is_fine: bool) {
        self.sliders.playing = None;
        if let Some(stop) =
            self.ruler(id).zip(self.value(id)).map(|(ruler, now)| ruler.step(now, way, is_fine))
        {
            self.move_to(id, stop);
        }
    }

    fn toggle_play(&mut self, id: Id) {
        let was_playing = self.sliders.playing.take().is_some_and(|playing| playing.id == id);
        let start =
            self.value(id).zip(self.ruler(id).map(|ruler| ruler.ends)).filter(|_| !was_playing);
        self.sliders.playing = start.map(|(at, [low, high])| Playing {
            id,
            at: at.clamp(low, high),
            way: if at < high { 1.0 } else { -1.0 },
            rest: 0.0,
        });
        self.sliders.last = Some(id);
    }
}

/// Escape would write the slider as it was grabbed over its replacement.
fn drop_stale_knob(restore: On<Restore>, snapshot: Res<Snapshot>, mut sliders: ResMut<Sliders>) {
    sliders.held.take_if(|held| !restore.keeps(held.id, &snapshot));
}

/// A drag is followed before the panels are laid out, so that they are laid out only once.
fn follow_pointer(input: Res<Input>, mut mover: Mover) {
    let Some(held) = &mover.sliders.held else { return };
    if input.has(Key::Escape) {
        let (id, before) = (held.id, held.before.clone());
        let restored = mover.numbers.define(id, before);
        mover.notice.report(restored);
        mover.sliders.held = None;
        return;
    }
    let at = input.ctx.input(|input| input.pointer.latest_pos()).filter(|at| at.x != held.last_x);
    at.into_iter().for_each(|at| mover.drag_to(at.x, input.modifiers.shift));
    mover.sliders.held.take_if(|_| !input.pointer_down);
}

/// Runs to and fro, and rests exactly on each mark, which would otherwise pass in no time.
fn play(clock: Res<Clock>, mut mover: Mover) {
    let Some(mut playing) = mover.sliders.playing.take() else { return };
    let Some(ruler) = mover.ruler(playing.id) else { return };
    playing.rest -= clock.seconds;
    let mut stop = None;
    if playing.rest <= 0.0 {
        let [low, high] = ruler.ends;
        let next =
            (playing.at + playing.way * (high - low) * clock.seconds / CROSSING).clamp(low, high);
        let mark = ruler.mark_between(playing.at, next);
        (playing.at, playing.rest) =
            mark.as_ref().map_or((next, 0.0), |mark| (mark.value.to_f64(), REST));
        if playing.at <= low || playing.at >= high {
            playing.way = if playing.at <= low { 1.0 } else { -1.0 };
        }
        stop = Some(mark.map_or_else(|| ruler.stop_at(ruler.share(next), 1e-3, 0.0), Stop::Mark));
    }
    let id = playing.id;
    stop.into_iter().for_each(|stop| mover.move_to(id, stop));
    mover.sliders.playing = Some(playing);
}

fn keep_playing(
    sliders: Res<Sliders>,
    mut clock: ResMut<Clock>,
    mut focus: ResMut<Focus>,
    input: Res<Input>,
) {
    clock.is_running |= sliders.playing.is_some();
    let was_playing = std::mem::replace(&mut focus.is_playing, sliders.playing.is_some());
    // Marks that waited for a drag to end are sought in the next frame.
    if was_playing && !focus.is_playing
        || !input.pointer_down
            && !focus.is_playing
            && sliders
                .rows
                .values()
                .any(|row| row.scale.is_none() && row.sought_in.is_some() && row.ends.is_some())
    {
        input.ctx.request_repaint();
    }
}

fn obey(command: On<Command>, mut mover: Mover, mut commands: Commands) {
    let shown: Vec<_> =
        mover.snapshot.scene.sliders().filter(|own| !own.hidden).map(|own| own.id).collect();
    // With a ray in the scene, these keys are the ball's.
    let keyed = mover
        .sliders
        .last
        .filter(|last| shown.contains(last))
        .or(shown.first().copied())
        .filter(|_| mover.snapshot.scene.ray().is_none());
    match (&*command, keyed) {
        (Command::PlayOrPause, Some(id)) => mover.toggle_play(id),
        (Command::ScrubBack, Some(id)) => mover.step(id, -1.0, false),
        (Command::ScrubOn, Some(id)) => mover.step(id, 1.0, false),
        (Command::Undo | Command::Redo | Command::Make(_), _) => mover.sliders.playing = None,
        (&Command::SetToCase(search, place), _) => {
            let mut set = mover.snapshot.clone();
            mover.sliders.playing = None;
            mover.notice.report(
                set.scene.set_to_case(search, place).map(|()| commands.trigger(Restore(set))),
            );
            commands.queue(|world: &mut World| world.resource_mut::<Viewer>().aim(Aim::Reveal));
        }
        _ => {}
    }
}

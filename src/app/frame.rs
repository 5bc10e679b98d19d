//! The order of one frame.
//!
//! ```text
//! Respond: keys, pointer → entities → solve     panels     Present: history, camera → figure
//! ```
//!
//! All of it runs inside one egui pass, so the picture and the numbers show a drag in the frame
//! that it happens. It needs no window: tests drive it with nothing but a `Ui`.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::egui;

use super::{
    entities::{self, SceneEntities},
    input::{self, Input},
    lab::Lab,
    paint, panels, staging, widgets,
};
use crate::{
    figure::{self, Figure, LabelMemory, Picture},
    scene::Scene,
    solution::{Outcome, Solution},
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Respond;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Present;

/// This frame's answers.
#[derive(Resource)]
pub struct Solved(pub Outcome);

/// This frame's figure, in the world and on the page.
#[derive(Resource, Default)]
pub struct Drawn {
    pub figure: Figure,
    pub picture: Picture,
    labels: LabelMemory,
}

pub fn install(world: &mut World, lab: Lab, scene: Scene) {
    world.insert_resource(Solved(Solution::exact(&scene)));
    world.insert_resource(lab);
    world.init_resource::<Drawn>();
    entities::spawn(world, scene);

    let (mut respond, mut present) = (Schedule::new(Respond), Schedule::new(Present));
    respond
        .add_systems((input::keyboard::respond, input::pointer::respond, animate, solve).chain());
    present.add_systems((keep_work, aim_camera, draw_figure).chain());
    for mut schedule in [respond, present] {
        schedule.set_executor(SingleThreadedExecutor::new());
        world.add_schedule(schedule);
    }
}

pub fn run(world: &mut World, ui: &mut egui::Ui) {
    if !widgets::style::prepare(ui.ctx(), world.resource::<Lab>()) {
        return;
    }
    let input = Input::gather(ui.ctx(), world.resource::<Lab>());
    world.insert_resource(input);
    world.run_schedule(Respond);
    show_panels(world, ui);
    world.run_schedule(Present);

    widgets::drop_stale_focus(ui.ctx());
    let lab = world.resource::<Lab>();
    paint::overlay::paint(ui, &world.resource::<Drawn>().picture, lab.viewer.page, lab.theme());
    if lab.is_animating() {
        ui.ctx().request_repaint();
    }
}

fn show_panels(world: &mut World, ui: &mut egui::Ui) {
    const ALWAYS: &str = "the plane entity lives as long as the program";
    let before = world.run_system_cached(entities::read_scene).expect(ALWAYS);
    let mut scene = before.clone();
    world.resource_scope(|world, mut lab: Mut<Lab>| {
        panels::show(ui, &mut lab, &mut scene, &world.resource::<Solved>().0)
    });
    if scene != before {
        world.run_system_cached_with(entities::write_scene, scene).expect(ALWAYS);
        world.run_system_cached(solve).expect(ALWAYS);
        // The panels were laid out with the old answers, so egui runs this frame again.
        ui.ctx().request_discard("a panel edited the scene");
        ui.ctx().request_repaint();
    }
}

fn animate(input: Res<Input>, mut lab: ResMut<Lab>) {
    lab.animate(input.time);
}

fn solve(entities: SceneEntities, mut solved: ResMut<Solved>) {
    solved.0 = Solution::exact(&entities.scene());
}

fn keep_work(entities: SceneEntities, input: Res<Input>, mut lab: ResMut<Lab>) {
    let scene = entities.scene();
    // A drag, a slide or a spell of typing becomes one undo step when it ends.
    if !(input.pointer_down || input.is_typing() || lab.pointer.is_dragging()) {
        lab.work.settle(&scene);
    }
    lab.autosave(&scene);
    let Lab { storage, settings, .. } = &mut *lab;
    storage.remember(settings);
}

fn aim_camera(entities: SceneEntities, solved: Res<Solved>, mut lab: ResMut<Lab>) {
    if lab.viewer.has_wish() {
        let scene = entities.scene();
        let (staging, animate) =
            (staging::settled(&lab, &scene, &solved.0), lab.settings.animation);
        lab.viewer.grant_wish(&scene, &solved.0, &staging, animate);
    }
}

fn draw_figure(
    entities: SceneEntities,
    solved: Res<Solved>,
    lab: Res<Lab>,
    mut drawn: ResMut<Drawn>,
) {
    let (scene, projector) = (entities.scene(), lab.viewer.projector());
    let Drawn { figure, picture, labels } = &mut *drawn;
    *figure =
        figure::compose(&scene, &solved.0, &staging::live(&lab, &scene, &solved.0), &projector);
    *picture = figure::flatten(figure, &projector, labels);
}

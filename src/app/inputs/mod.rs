//! The left panel: the entry line, the scene's title and notes, and every object.

mod attach;
mod caption;
mod completion;
mod entry;
mod list;
mod new_box;
mod numbers;
mod preview;
mod rename;
mod wall;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub use caption::show as title_and_notes;
pub use entry::EntryLine;
pub use list::title;
pub use new_box::ask_for_box;
pub use numbers::{reach, surface};

use super::{
    activity::Activity,
    ball::{self, Ball},
    document::IsAdopted,
    frame::{Present, Presenting, panel},
    objects::Snapshot,
    view::{Aim, Viewer},
    widgets::{self, Focus},
};
use crate::scene::{Kind, Style};

pub fn plugin(app: &mut App) {
    app.add_plugins((attach::plugin, entry::plugin, new_box::plugin, rename::plugin))
        .add_systems(Present, reveal_what_was_typed.in_set(Presenting::Keep));
}

fn reveal_what_was_typed(
    mut focus: ResMut<Focus>,
    mut viewer: ResMut<Viewer>,
    mut is_adopted: ResMut<IsAdopted>,
) {
    if std::mem::take(&mut focus.finished_typing) {
        is_adopted.0 = true;
        viewer.aim(Aim::Reveal);
    }
}

pub fn show(ui: &mut Ui, world: &mut World) {
    if !world.resource::<State<Activity>>().allows_edits() {
        return widgets::scrolled(ui, "inputs", |ui| panel(world, ui, list::givens));
    }
    // The entry line stays in sight above a long list, unless that would leave the list no room.
    let is_pinned = ui.available_height() >= 300.0;
    if is_pinned {
        widgets::pinned(ui, "entry", |ui| panel(world, ui, entry::show));
    }
    widgets::scrolled(ui, "inputs", |ui| {
        if !is_pinned {
            panel(world, ui, entry::show);
        }
        panel(world, ui, caption::show);
        objects(ui, world);
    });
}

fn objects(ui: &mut Ui, world: &mut World) {
    let scene = &world.resource::<Snapshot>().scene;
    let has_ball = scene.has_ball() && scene.ray().is_some();
    if has_ball {
        panel(world, ui, list::ball);
        panel(world, ui, numbers::ball);
        panel(world, ui, surface);
        ui.separator();
    }
    panel(world, ui, list::show);

    ui.add_space(4.0);
    ui.separator();
    let Snapshot { scene, selection } = world.resource::<Snapshot>();
    let (has_point, has_ray) = (
        selection.point.is_some_and(|point| {
            selection.pairs(point)
                && selection.is_point_and_plane()
                && selection.shown.is_none()
                && scene.object(point).is_some_and(|point| point.follower().is_none())
        }),
        scene.ray().is_some(),
    );
    // A class sees these only in a scene that already uses them.
    let is_games = scene.style == Style::Games;
    let has_reach = scene.points().any(|point| point.input.reach.is_some());
    let is_lossy = scene.ray().is_some_and(|ray| {
        *ray.input.restitution.value() != 1.into() || !ray.input.friction.value().is_zero()
    });
    if has_point && (is_games || has_reach) {
        widgets::section(ui, "Reach", |ui| panel(world, ui, reach));
    }
    if has_ray && !has_ball && (is_games || is_lossy) {
        widgets::section(ui, "Bounce", |ui| {
            panel(world, ui, surface);
            ui.checkbox(&mut world.resource_mut::<Ball>().shown, "Show a ball");
            if world.resource::<Ball>().shown {
                panel(world, ui, ball::player);
            }
        });
        widgets::section(ui, "Size, gravity and steps", |ui| panel(world, ui, numbers::ball));
    }
    if let Some(wall) =
        wall::chosen(world.resource(), world.resource()).filter(|_| is_games || has_ball)
    {
        let title = match wall.kind() {
            Some(Kind::Plane) => "The plane as a wall".into(),
            _ => format!("The {} as a wall", wall.value().kind()),
        };
        widgets::section(ui, &title, |ui| panel(world, ui, wall::show));
    }
    widgets::section(ui, "Title and notes", |ui| panel(world, ui, caption::edit));
}

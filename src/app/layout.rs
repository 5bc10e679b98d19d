//! Where the panels go: inputs on the left, mathematics on the right, and the 3D view between.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Frame, Id, Margin, Panel, Ui, style::ScrollAnimation};
use glam::DVec2;

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    check,
    command::Command,
    dialog::{self, Dialog},
    document,
    drawer::{self, Drawer, Shape},
    edge_cases, export,
    frame::panel,
    help,
    host::{Host, Place},
    inputs, lessons, links, menus, path, practice, presentation, results, sliders, status, trace,
    view::{Aim, Viewer},
    widgets::{self, Focus, SMALLEST_SIDE, scrolled},
    worksheet,
};
use crate::{figure::Page, scene::Style};

pub fn show(ui: &mut Ui, world: &mut World) {
    world.resource_mut::<Focus>().on_slider = false;
    let mut pace = world.resource_mut::<results::Pace>();
    let had_more = pace.has_more();
    pace.lines = 0;
    let (size, &Viewer { presenting, panels, .. }) =
        (ui.max_rect().size(), world.resource::<Viewer>());
    let &Place { is_embedded, is_touched, .. } = world.resource();
    let keyboard_is_up = is_touched && world.resource::<Focus>().has_field();
    let has_room = size.min_elem() >= if keyboard_is_up { 60.0 } else { SMALLEST_SIDE };
    // A picture that grows taller would lose its sides.
    if world.resource_mut::<Drawer>().fit(size, keyboard_is_up) && is_touched {
        world.resource_mut::<Viewer>().aim(Aim::Reveal);
    }
    match (panels && has_room, presenting) {
        (true, true) => presentation::show(ui, world, had_more),
        (true, false) if is_embedded => embedded(ui, world),
        // Over the keyboard of a phone on its side, there is room for little but the field.
        (true, false) if keyboard_is_up && size.y < 260.0 => drawer::show(ui, world, either_panel),
        (true, false) => workspace(ui, world, size.x),
        (false, _) => {}
    }
    let scale = if presenting { presentation::scale(size) } else { 1.0 };
    if has_room && (panels || is_embedded) {
        sliders::show(ui, world, (0.8 * scale).max(1.0));
    }
    let view = ui.available_rect_before_wrap();
    let vector = |vector: egui::Vec2| DVec2::new(vector.x.into(), vector.y.into());
    world.resource_mut::<Viewer>().page =
        Page::new(vector(view.min.to_vec2()), vector(view.size()), scale.into());
    status::over_view(ui, world);
    if has_room {
        dialogs(ui.ctx(), world);
    }
}

fn workspace(ui: &mut Ui, world: &mut World, width: f32) {
    let bar = Frame::new().inner_margin(Margin::symmetric(8, 4));
    Panel::top("menus").frame(bar).show(ui, |ui| panel(world, ui, menus::show));
    if world.resource::<Drawer>().shape != Shape::Wide {
        return drawer::show(ui, world, |ui, world| {
            tabs(ui, world, true);
            either_panel(ui, world);
        });
    }
    Panel::bottom("status").frame(bar).show(ui, |ui| panel(world, ui, status::hint_line));
    // Widths are remembered apart for narrow windows, so that squeezing one leaves no trace.
    let is_narrow = width < 1100.0;
    let side = |panel: Panel, usual: f32, share: f32| {
        let widest = (share * width).max(20.0);
        panel
            .default_size(usual.min(widest))
            .size_range((0.8 * usual).min(widest)..=widest)
            .frame(Frame::new().inner_margin(Margin { left: 12, right: 2, top: 0, bottom: 0 }))
    };
    side(Panel::left(Id::new(("inputs", is_narrow))), 252.0, if is_narrow { 0.23 } else { 0.3 })
        .show(ui, |ui| inputs::show(ui, world));
    side(
        Panel::right(Id::new(("mathematics", is_narrow))),
        372.0,
        if is_narrow { 0.34 } else { 0.42 },
    )
    .show(ui, |ui| {
        if *world.resource::<State<Activity>>() == Activity::Exploring {
            ui.add_space(8.0);
            tabs(ui, world, false);
        }
        mathematics(ui, world)
    });
}

fn either_panel(ui: &mut Ui, world: &mut World) {
    match world.resource::<Drawer>().shows_inputs {
        true => inputs::show(ui, world),
        false => mathematics(ui, world),
    }
}

/// In another page, a scene is only its picture. A lesson or a problem keeps its words.
fn embedded(ui: &mut Ui, world: &mut World) {
    if *world.resource::<State<Activity>>() != Activity::Exploring {
        drawer::show(ui, world, mathematics);
    }
}

fn is_games(world: &World) -> bool {
    world.resource::<Answers>().scene.style == Style::Games
}

fn tabs(ui: &mut Ui, world: &mut World, has_inputs: bool) {
    if is_games(world) && *world.resource::<Tab>() == Tab::Practice {
        world.insert_resource(Tab::Answers);
    }
    let now = *world.resource::<Tab>();
    let (inputs, tabs): (_, &[_]) = match world.resource::<State<Activity>>().get() {
        Activity::Lesson => ("Scene", &[(now, "Lesson")]),
        Activity::Practice => ("Given", &[(now, "Problem")]),
        Activity::Exploring if is_games(world) => (
            "Scene",
            &[(Tab::Answers, "Answers"), (Tab::Lessons, "Lessons"), (Tab::EdgeCases, "Edge cases")],
        ),
        Activity::Exploring => (
            "Scene",
            &[
                (Tab::Answers, "Answers"),
                (Tab::Lessons, "Lessons"),
                (Tab::Practice, "Practice"),
                (Tab::EdgeCases, "Edge cases"),
            ],
        ),
    };
    let first = has_inputs.then_some((None, inputs));
    let open = Some(now).filter(|_| !(has_inputs && world.resource::<Drawer>().shows_inputs));
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 7.0);
        for (tab, name) in
            first.into_iter().chain(tabs.iter().map(|(tab, name)| (Some(*tab), *name)))
        {
            if ui.selectable_label(tab == open, name).clicked() {
                world.insert_resource(tab.unwrap_or(now));
                let mut drawer = world.resource_mut::<Drawer>();
                drawer.shows_inputs = tab.is_none();
                drawer.raise();
            }
        }
    });
}

/// A tab that opens at its top, where its news is, however it was left.
fn from_the_top(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let (key, pass) = (Id::new((name, "last shown")), ui.ctx().cumulative_pass_nr());
    let then = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, pass), pass));
    scrolled(ui, name, |ui| {
        if then + 1 < pass {
            ui.scroll_to_rect_animation(ui.max_rect(), Some(Align::TOP), ScrollAnimation::none());
        }
        contents(ui);
    });
}

fn mathematics(ui: &mut Ui, world: &mut World) {
    match world.resource::<State<Activity>>().get() {
        Activity::Lesson => return scrolled(ui, "lesson", |ui| lessons::show(ui, world)),
        Activity::Practice => return scrolled(ui, "problem", |ui| practice::show(ui, world)),
        Activity::Exploring => {}
    }
    match *world.resource::<Tab>() {
        Tab::Answers => from_the_top(ui, "answers", |ui| {
            // The notes may be the question, and a small screen shows only one panel.
            if world.resource::<Drawer>().shape != Shape::Wide {
                panel(world, ui, inputs::title_and_notes);
            }
            trace::show(ui, world);
            path::show(ui, world);
            let answers = world.resource::<Answers>();
            let has_other_questions = answers.shown().is_some()
                || answers.scene.points().next().is_some()
                || answers.scene.lines().next().is_some();
            if answers.steps_to_play().is_none()
                || has_other_questions
                || !world.resource::<Viewer>().answers
            {
                return results::show(ui, world);
            }
            if !answers.planes.is_empty() {
                widgets::section(ui, "The selected wall's equation", |ui| {
                    results::of_selection(ui, world)
                });
            }
            if world.resource::<Answers>().verdict.is_none() {
                check::section(ui, world);
            }
        }),
        Tab::Lessons => from_the_top(ui, "lessons", |ui| lessons::menu(ui, world)),
        Tab::Practice => scrolled(ui, "practice", |ui| panel(world, ui, practice::menu)),
        Tab::EdgeCases => scrolled(ui, "edge cases", |ui| edge_cases::show(ui, world)),
    }
}

fn dialogs(ctx: &egui::Context, world: &mut World) {
    let dropped = ctx.input(|input| {
        Vec::from_iter(input.raw.dropped_files.iter().map(|file| file.path().to_owned()))
    });
    // A scene comes first, since a log or a mesh joins whichever is open.
    let (scenes, rest): (Vec<_>, Vec<_>) =
        dropped.into_iter().partition(|path| path.extension().is_some_and(|own| own == "toml"));
    world.write_message_batch(scenes.into_iter().take(1).chain(rest).map(Command::OpenPath));
    if world.resource::<Host>().is_choosing() {
        return world.resource_mut::<Host>().show(ctx);
    }
    match *world.resource::<Dialog>() {
        Dialog::None => {}
        Dialog::Help => {
            dialog::show(ctx, world, |ui, world| help::show(ui, &mut world.resource_mut()))
        }
        Dialog::Licences => dialog::show(ctx, world, |ui, _| help::licences(ui)),
        Dialog::Export => dialog::show(ctx, world, |ui, world| panel(world, ui, export::options)),
        Dialog::Worksheet => {
            dialog::show(ctx, world, |ui, world| panel(world, ui, worksheet::show))
        }
        Dialog::Box => dialog::show(ctx, world, |ui, world| panel(world, ui, inputs::ask_for_box)),
        Dialog::Site => dialog::show(ctx, world, |ui, world| panel(world, ui, links::ask_for_site)),
        Dialog::Quit => {
            dialog::show(ctx, world, |ui, world| panel(world, ui, document::ask_before_quitting))
        }
        Dialog::Conflict => {
            dialog::show(ctx, world, |ui, world| panel(world, ui, document::ask_about_conflict))
        }
    }
}

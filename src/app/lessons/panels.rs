//! The list of lessons, and the page that is being played.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Layout, TextStyle, Ui};

use super::{Player, Source, editor};
use crate::{
    app::{
        answers::Answers,
        ball, bugs,
        command::Command,
        document::{self, Document, Own},
        frame::panel,
        host::Place,
        inputs,
        objects::{Restore, Snapshot},
        practice,
        results::Working,
        view::{Aim, Viewer},
        widgets,
    },
    course::{
        lessons::{LESSONS, course},
        tasks,
    },
    scene::{Control, Selection, Style, edit::Action},
    style::palette::Role,
};

pub fn menu(ui: &mut Ui, world: &mut World) {
    let scene = &world.resource::<Snapshot>().scene;
    let (is_school, has_pages) = (scene.style == Style::School, !scene.pages.is_empty());
    if has_pages {
        panel(world, ui, editor::show);
        ui.separator();
    }
    panel(world, ui, built_in);
    if !is_school {
        widgets::section(ui, "Practice problems", |ui| panel(world, ui, practice::menu));
    } else if !has_pages {
        ui.separator();
        panel(world, ui, editor::show);
    }
}

fn built_in(InMut(ui): InMut<Ui>, snapshot: Res<Snapshot>, mut send: MessageWriter<Command>) {
    widgets::aside(
        ui,
        "Each of these lessons builds one idea. Leaving one brings your own scene back.",
    );
    ui.spacing_mut().item_spacing.y = 3.0;
    for (place, number) in course(snapshot.scene.style).into_iter().enumerate() {
        let lesson = &LESSONS[number - 1];
        let button = Button::new(format!("{}   {}", place + 1, lesson.title)).right_text("›");
        let response = ui.add(button.min_size([ui.available_width(), 24.0].into()));
        if widgets::named(response, &lesson.title).on_hover_text(&*lesson.notes).clicked() {
            send.write(Command::StartOfCourse(place));
        }
    }
    ui.add_space(4.0);
}

pub fn show(ui: &mut Ui, world: &mut World) {
    panel(world, ui, navigation);
    ui.separator();
    page(ui, world, 1.18, 1.15);
    if world.resource::<Player>().page().problem.is_none() {
        ui.add_space(4.0);
        ui.separator();
        panel(world, ui, own_scene);
    }
}

fn navigation(InMut(ui): InMut<Ui>, player: Res<Player>, place: Res<Place>, working: Working) {
    let has_more = !player.page().view.answers
        && !working.has_finished(&player.page().derivations(&working.answers));
    let Working { viewer, mut send, .. } = working;
    let (index, count) = (player.index, player.pages.len());
    widgets::aside(ui, format!("Page {} of {count}", index + 1));
    widgets::heading(ui, &player.title.chars().take(120).collect::<String>());
    ui.horizontal(|ui| {
        if ui.add_enabled(index > 0, Button::new("Back")).clicked() {
            send.write(Command::PreviousStep);
        }
        let courses = [Style::School, Style::Games].map(course);
        let sequel = courses
            .iter()
            .flat_map(|numbers| numbers.windows(2))
            .filter(|pair| Some(pair[0]) == player.number())
            .map(|pair| Command::StartLesson(pair[1] - 1))
            .next();
        let (label, command) = match (index + 1 < count, sequel) {
            _ if !viewer.answers && !player.page().view.answers => {
                ("Reveal", Some(Command::NextStep))
            }
            _ if has_more => ("Next line", Some(Command::NextLine)),
            // Unlike a presenter's key, this skips a problem without solving it.
            (true, _) => ("Next", Some(Command::TurnToPage(index + 1))),
            (_, Some(sequel)) => ("Next lesson", Some(sequel)),
            _ => ("Next", None),
        };
        if ui.add_enabled(command.is_some(), widgets::primary_button(ui, label)).clicked() {
            send.write_batch(command);
        }
        if !place.is_embedded
            && ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.button(Command::Leave.label())
                })
                .inner
                .clicked()
        {
            send.write(Command::Leave);
        }
    });
}

fn own_scene(
    InMut(ui): InMut<Ui>,
    own: Own,
    player: Res<Player>,
    place: Res<Place>,
    mut commands: Commands,
) {
    let keys = if place.is_touched { "" } else { " The arrow keys turn the page." };
    widgets::aside(ui, format!("Drag anything: the words and numbers follow.{keys}"));
    if let (Source::Linked(file), false) = (&player.source, place.is_embedded)
        && ui
            .button("Edit this lesson")
            .on_hover_text("It takes the place of your own scene")
            .clicked()
    {
        commands.queue(document::open(Document::new((**file).clone(), None)));
    }
    if player.number().is_some()
        && !place.is_embedded
        && player.page().is_relettered()
        && ui.button("Use a copy of my scene").clicked()
    {
        let scene = own.scene().bare();
        commands
            .trigger(Restore(Snapshot { selection: Selection::saved(&scene, &own.view()), scene }));
        commands.queue(|world: &mut World| {
            let mut viewer = world.resource_mut::<Viewer>();
            let viewpoint = viewer.viewpoint;
            viewer.aim(Aim::Look(viewpoint));
        });
    }
}

/// The page's words, controls and formulas. The sizes are multiples of those in `ui`.
pub fn page(ui: &mut Ui, world: &mut World, words_size: f32, formula_size: f32) {
    let scaled = |ui: &mut Ui, size: f32| {
        let present = TextStyle::Body.resolve(ui.style()).size / widgets::style::BODY_SIZE;
        widgets::style::size_text(ui.style_mut(), present * size);
    };
    let applies = ui.scope(|ui| {
        scaled(ui, words_size);
        panel(world, ui, words)
    });
    ui.add_space(4.0);
    let page = world.resource::<Player>().page().clone();
    if page.problem.is_some() {
        return practice::attempt(ui, world);
    }
    for control in page.controls {
        match control {
            Control::Reach => panel(world, ui, inputs::reach),
            Control::Flip => panel(world, ui, flip),
            Control::Runner => panel(world, ui, ball::runner),
            Control::Ball => panel(world, ui, ball::player),
            Control::Surface => panel(world, ui, inputs::surface),
        }
    }
    if applies.inner && world.resource::<Viewer>().answers {
        ui.scope(|ui| {
            scaled(ui, formula_size);
            panel(world, ui, formulas);
            panel(world, ui, bugs::explain);
        });
    }
}

/// Gives whether the page applies to the scene as it is.
fn words(
    InMut(ui): InMut<Ui>,
    player: Res<Player>,
    snapshot: Res<Snapshot>,
    mut working: Working,
) -> bool {
    let (page, Snapshot { scene, selection }) = (player.page(), &*snapshot);
    let words = page.words(scene, &working.answers, working.viewer.answers);
    match &words {
        Ok(words) => working.words(ui, &words.pieces),
        Err(reason) => widgets::callout(ui, Role::Muted, reason),
    }
    // A class cannot answer without the numbers. A built-in page or a problem has them in its words.
    if !page.view.answers
        && page.problem.is_none()
        && player.number().is_none()
        && let Some(givens) = tasks::givens(scene, &page.text, selection.shown.as_slice())
    {
        ui.label(widgets::readable(&givens));
    }
    words.is_ok()
}

fn flip(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut send: MessageWriter<Command>) {
    let Some(subject) = answers.subject() else { return };
    if ui
        .button(Action::Flip.label(&subject.letters, !subject.plane.vertices().is_empty()))
        .clicked()
    {
        send.write(Command::Apply(Action::Flip));
    }
}

fn formulas(InMut(ui): InMut<Ui>, player: Res<Player>, mut working: Working) {
    let page = player.page();
    match page.formula(&working.answers) {
        Some(Ok(tex)) => working.formula(ui, tex),
        Some(Err(_)) => drop(ui.label(&*page.formula)),
        None => {}
    }
    let derivations = page.derivations(&working.answers);
    working.show_paced(ui, &derivations);
}

//! Presentation mode: the picture, and beside it one step's words and formula, all large.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Margin, Panel, Ui};

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    command::Command,
    frame::{Present, Presenting, SceneReplaced, panel},
    host::Reply,
    lessons::{self, Player},
    objects::{Select, Snapshot},
    practice,
    results::Working,
    stage::Stage,
    view::Viewer,
    widgets::{self, scrolled, style},
};
use crate::{
    course::lessons::{LESSONS, course},
    questions::Target,
    scene::{Layer, Object},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Revealed>()
        .add_observer(obey)
        .add_observer(end_with_full_screen)
        .add_observer(|_: On<SceneReplaced>, mut revealed: ResMut<Revealed>| revealed.0 = 0)
        .add_systems(
            Present,
            conceal.in_set(Presenting::Conceal).run_if(in_state(Activity::Exploring)),
        );
}

/// How many of the user's own scene's answers the class has been shown.
#[derive(Resource, Default)]
struct Revealed(usize);

fn obey(
    command: On<Command>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    mut revealed: ResMut<Revealed>,
    mut commands: Commands,
) {
    match *command {
        Command::NextStep => revealed.0 = (revealed.0 + 1).min(steps(&answers, &viewer).len()),
        Command::PreviousStep => revealed.0 = revealed.0.saturating_sub(1),
        Command::TogglePresenting => {
            revealed.0 = 0;
            // Once the view has obeyed too, a scene with pages is presented as its lesson.
            commands.queue(|world: &mut World| {
                if world.resource::<Viewer>().presenting
                    && *world.resource::<State<Activity>>() == Activity::Exploring
                {
                    world.insert_resource(Tab::Answers);
                    world.write_message(Command::PlayPages(0));
                }
            });
        }
        _ => return,
    }
    if let Some(Target::Line(id)) =
        revealed.0.checked_sub(1).and_then(|last| steps(&answers, &viewer).into_iter().nth(last))
    {
        commands.trigger(Select::of(id));
    }
}

/// What the class is shown one at a time: a figure's lines, or else the usual questions.
fn steps(answers: &Answers, viewer: &Viewer) -> Vec<Target> {
    match (viewer.presenting, answers.scene.has_constructions()) {
        (false, _) => Vec::new(),
        (_, true) => answers
            .scene
            .constructions()
            .filter(|object| !object.hidden && !answers.scene.is_setting(object))
            .map(Target::of_object)
            .collect(),
        _ => answers
            .usual_questions(viewer.show)
            .into_iter()
            .filter_map(|question| answers.target(question))
            .collect(),
    }
}

fn end_with_full_screen(reply: On<Reply>, viewer: Res<Viewer>, mut send: MessageWriter<Command>) {
    if matches!(*reply, Reply::LeftFullScreen) && viewer.presenting {
        send.write(Command::StopPresenting);
    }
}

fn conceal(
    viewer: Res<Viewer>,
    answers: Res<Answers>,
    revealed: Res<Revealed>,
    mut stage: ResMut<Stage>,
) {
    let steps =
        if viewer.answers && !answers.has_ball { steps(&answers, &viewer) } else { Vec::new() };
    let (staging, (shown, coming)) = (&mut stage.now, steps.split_at(revealed.0.min(steps.len())));
    if let Some(Target::About(..)) = coming.first() {
        staging.layers =
            staging.layers.without_answers().with(Layer::Ball, staging.layers.has(Layer::Ball));
    }
    for step in shown {
        if let Target::About(question, _) = step {
            staging.layers = question.drawn_on(staging.layers);
        }
    }
    staging.unrevealed = coming
        .iter()
        .filter_map(|step| if let Target::Line(id) = step { Some(*id) } else { None })
        .collect();
}

/// How much larger than usual everything is, in a window of this size.
pub fn scale(window: egui::Vec2) -> f32 {
    (window.min_elem() / 420.0).min(window.max_elem() / 740.0).clamp(1.0, 4.0)
}

pub fn show(ui: &mut Ui, world: &mut World) {
    let window = ui.max_rect().size();
    let frame = Frame::new().inner_margin(Margin { left: 22, right: 8, top: 10, bottom: 0 });
    let panel = match window.y > window.x {
        true => Panel::bottom("presentation below").exact_size(0.45 * window.y),
        false => Panel::right("presentation").exact_size(0.38 * window.x),
    };
    panel.resizable(false).frame(frame).show(ui, |ui| {
        style::size_text(ui.style_mut(), scale(window));
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 8.0) * scale(window);
        Panel::bottom("keys")
            .frame(Frame::new().inner_margin(Margin::symmetric(0, 6)))
            .show_separator_line(false)
            .show(ui, |ui| {
                style::size_text(ui.style_mut(), 0.7 * scale(window));
                controls(ui, world);
            });
        scrolled(ui, "slide", |ui| slide(ui, world));
    });
}

fn controls(ui: &mut Ui, world: &mut World) {
    if !style::is_for_fingers(ui.style()) {
        widgets::aside(ui, "← → steps   ·   L lessons   ·   H move a point   ·   Esc ends");
        return;
    }
    ui.horizontal(|ui| {
        for (label, command) in [
            ("Back", Command::PreviousStep),
            ("Next", Command::NextStep),
            ("Lessons", Command::ShowLessons),
            ("End", Command::StopPresenting),
        ] {
            if ui.button(label).clicked() {
                world.write_message(command);
            }
        }
    });
}

fn slide(ui: &mut Ui, world: &mut World) {
    match world.resource::<State<Activity>>().get() {
        Activity::Lesson => {
            let player = world.resource::<Player>();
            let title: String = player.title.chars().take(120).collect();
            widgets::aside(ui, format!("{title}   {}/{}", player.index + 1, player.pages.len()));
            // A book's method may have many short lines.
            let working = player.page().derivations(world.resource::<Answers>());
            let lines: Vec<_> = working.iter().flat_map(|working| &working.lines).collect();
            let is_long = lines.len() > 4 && lines.iter().any(|line| line.lead.is_some());
            lessons::page(
                ui,
                world,
                if is_long { 0.9 } else { 1.05 },
                if is_long { 0.7 } else { 0.95 },
            );
        }
        Activity::Practice => practice::show(ui, world),
        Activity::Exploring if *world.resource::<Tab>() == Tab::Lessons => {
            panel(world, ui, lesson_list)
        }
        Activity::Exploring => panel(world, ui, own_scene),
    }
}

fn lesson_list(InMut(ui): InMut<Ui>, snapshot: Res<Snapshot>, mut send: MessageWriter<Command>) {
    let size = egui::TextStyle::Body.resolve(ui.style()).size / style::BODY_SIZE;
    style::size_text(ui.style_mut(), 0.85 * size);
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::aside(ui, "Press a lesson's number, or 0 for 10.");
    for (place, number) in course(snapshot.scene.style).into_iter().enumerate() {
        let button = egui::Button::new(format!("{}   {}", place + 1, LESSONS[number - 1].title));
        if ui.add(button.frame_when_inactive(false).wrap()).clicked() {
            send.write(Command::StartOfCourse(place));
        }
    }
}

/// The question and its givens, then the answers so far, with the working of the last.
fn own_scene(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    revealed: Res<Revealed>,
    answers: Res<Answers>,
    mut working: Working,
) {
    const MOST_GIVEN: usize = 6;
    const MOST_LINES: usize = 3;
    let (scene, size) =
        (&snapshot.scene, egui::TextStyle::Body.resolve(ui.style()).size / style::BODY_SIZE);
    if !scene.title.trim().is_empty() {
        widgets::heading(ui, &scene.title.chars().take(120).collect::<String>());
    }
    style::size_text(ui.style_mut(), 0.85 * size);
    ui.spacing_mut().item_spacing.y = 3.0 * size;
    if !scene.notes.trim().is_empty() {
        ui.label(scene.notes.trim().chars().take(600).collect::<String>());
    }
    let givens = scene
        .objects
        .iter()
        .filter(|object| object.follower().is_none() && !object.hidden && !answers.has_ball);
    for object in givens.take(MOST_GIVEN) {
        let summary: String = object.summary().chars().take(120).collect();
        ui.label(widgets::readable(&format!("{}:  {summary}", object.name)));
    }
    let setting = scene.constructions().filter(|own| !own.hidden && scene.is_setting(own));
    let setting: Vec<_> = setting.map(|object| scene.as_given(object)).collect();
    if !setting.is_empty() {
        widgets::aside(ui, widgets::readable(&setting.join(";  ")));
    }
    ui.separator();
    if !scene.has_constructions() && !working.is_open(ui) {
        return;
    }
    answers.run_sentence().into_iter().for_each(|sentence| drop(ui.label(sentence)));
    let steps = steps(&answers, &working.viewer);
    let (shown, coming) = steps.split_at(revealed.0.min(steps.len()));
    let line = |step: &Target| if let Target::Line(id) = step { scene.object(*id) } else { None };
    let heading = |step: &Target| {
        line(step)
            .map(Object::line)
            .or_else(|| Some(step.asked(scene).ok()?.heading()))
            .unwrap_or_default()
    };
    let is_kept_back =
        |step: &Target| !working.viewer.answers || line(step).is_some_and(Object::hides_answer);
    for step in &shown[shown.len().saturating_sub(if scene.has_constructions() {
        MOST_LINES
    } else {
        usize::MAX
    })..]
    {
        let answer = match (is_kept_back(step), line(step)) {
            (true, _) => "?".into(),
            (_, Some(object)) => object.answer(),
            _ => step.asked(scene).map(|asked| asked.printed().text()).unwrap_or_default(),
        };
        ui.label(widgets::strong(widgets::readable(&format!("{}:  {answer}", heading(step)))));
    }
    let last = shown.last().filter(|last| !is_kept_back(last));
    let derivations = last.map(|last| {
        line(last).map_or_else(
            || Vec::from_iter(last.asked(scene).ok().and_then(|asked| asked.working())),
            |object| scene.working_of(object),
        )
    });
    ui.scope(|ui| {
        style::size_text(ui.style_mut(), 0.72 * size);
        for derivation in derivations.iter().flatten() {
            working.show(ui, derivation, usize::MAX);
        }
    });
    if let Some(next) = coming.first() {
        widgets::aside(ui, format!("→  {}", heading(next)));
    }
}

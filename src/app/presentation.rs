//! Presentation mode: the picture, and beside it one step's words and formula, all large.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Margin, Panel, Ui};

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    command::Command,
    frame::{Input, Present, Presenting, SceneReplaced, panel},
    host::Reply,
    lessons::{self, Player},
    objects::{Select, Snapshot},
    practice,
    results::{Pace, Working},
    stage::Stage,
    view::{Aim, Viewer},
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

/// The size of working on a slide, beside that of its heading.
const WORKING_SIZE: f32 = 0.85;

/// How many of the user's own scene's answers the class has been shown.
#[derive(Resource, Default)]
struct Revealed(usize);

fn obey(
    command: On<Command>,
    answers: Res<Answers>,
    viewer: Res<Viewer>,
    activity: Res<State<Activity>>,
    (mut revealed, mut pace): (ResMut<Revealed>, ResMut<Pace>),
    mut commands: Commands,
) {
    let before = revealed.0;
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
    if *activity != Activity::Exploring {
        return;
    }
    if revealed.0 != before {
        pace.start(revealed.0 > before);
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

/// `had_more` is whether the last frame left lines of working unrevealed.
pub fn show(ui: &mut Ui, world: &mut World, had_more: bool) {
    let window = ui.max_rect().size();
    let frame = Frame::new().inner_margin(Margin { left: 22, right: 8, top: 10, bottom: 0 });
    let (pace, is_upright) = (world.resource::<Pace>(), window.y > window.x);
    // Wide working takes room from the picture, and is not shrunk.
    let usual = 0.38 * window.x;
    let width = (pace.width + 44.0).clamp(usual, 0.62 * window.x);
    let slide_name = format!("slide {}", pace.serial);
    world
        .run_system_cached_with(make_room, width - usual)
        .expect("its resources live as long as the program");
    let panel = match is_upright {
        true => Panel::bottom("presentation below").exact_size(0.45 * window.y),
        false => Panel::right("presentation").exact_size(width),
    };
    panel.resizable(false).frame(frame).show(ui, |ui| {
        // Even on a phone, a slide's smallest words are as large as a panel's.
        style::size_text(ui.style_mut(), scale(window).max(1.2));
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 8.0) * scale(window);
        Panel::bottom("keys")
            .frame(Frame::new().inner_margin(Margin::symmetric(0, 6)))
            .show_separator_line(false)
            .show(ui, |ui| {
                style::size_text(ui.style_mut(), (0.7 * scale(window)).max(1.0));
                controls(ui, world, had_more);
            });
        scrolled(ui, &slide_name, |ui| slide(ui, world));
    });
}

fn make_room(
    In(extra): In<f32>,
    input: Res<Input>,
    mut viewer: ResMut<Viewer>,
    mut last: Local<f32>,
) {
    if std::mem::replace(&mut *last, extra) < extra && !input.pointer_down {
        viewer.aim(Aim::Refit);
    }
}

fn controls(ui: &mut Ui, world: &mut World, has_more: bool) {
    if !style::is_for_fingers(ui.style()) {
        widgets::aside(ui, "→ goes on   ·   ← goes back   ·   L lessons   ·   Esc ends");
        return;
    }
    ui.horizontal(|ui| {
        for (label, command) in [
            ("Back", Command::PreviousStep),
            ("Next", if has_more { Command::NextLine } else { Command::NextStep }),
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
            lessons::page(ui, world, 0.95, WORKING_SIZE);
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
    let last = shown.last().filter(|last| !is_kept_back(last));
    let derivations = last.map_or_else(Vec::new, |last| {
        line(last).map_or_else(
            || Vec::from_iter(last.asked(scene).ok().and_then(|asked| asked.working())),
            |object| scene.working_of(object),
        )
    });
    let is_finished = working.has_finished(&derivations);
    let listed = if scene.has_constructions() { MOST_LINES } else { usize::MAX };
    for step in &shown[shown.len().saturating_sub(listed)..] {
        let answer = match line(step) {
            _ if is_kept_back(step) || Some(step) == last && !is_finished => "?".into(),
            Some(object) => answers.letters.hand.respell(&object.answer()),
            None => step.asked(scene).map(|asked| asked.answer()).unwrap_or_default(),
        };
        ui.label(widgets::strong(widgets::readable(&format!("{}:  {answer}", heading(step)))));
    }
    style::size_text(ui.style_mut(), WORKING_SIZE * size);
    working.show_paced(ui, &derivations);
    if let Some(next) = coming.first().filter(|_| is_finished) {
        widgets::aside(ui, format!("→  {}", heading(next)));
    }
}

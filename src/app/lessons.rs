//! Choosing a lesson, and walking through it on a scratch scene.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Layout, RichText, TextStyle, Ui, accesskit::Live};

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    ball::{self, Ball},
    command::Command,
    document::{Lend, Own},
    frame::{Clock, Present, Presenting, Respond, Responding, panel},
    inputs,
    objects::{Restore, Snapshot},
    results::Working,
    settings::Settings,
    stage::Stage,
    view::{Aim, Viewer},
    widgets::{self, ease},
};
use crate::{
    figure::{Layer, Layers},
    scene::{Selection, edit::Action},
    style::palette::Role,
    teach::lessons::{Control, LESSONS, Lesson, Step},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_systems(
            Respond,
            fade_in.in_set(Responding::Animation).run_if(in_state(Activity::Lesson)),
        )
        .add_systems(
            Present,
            (stage.in_set(Presenting::Layers), stage_fading.in_set(Presenting::Feedback))
                .run_if(in_state(Activity::Lesson)),
        )
        .add_observer(obey)
        .add_observer(turn_to);
}

/// The step of the lesson that is open, or was last.
#[derive(Resource, Default)]
pub struct Page {
    pub lesson_index: usize,
    pub step_index: usize,
    previous_layers: Layers,
    /// How far the step's new layers have appeared, from 0 to 1.
    progress: f64,
}

impl Page {
    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson_index]
    }

    fn step(&self) -> &'static Step {
        &self.lesson().steps[self.step_index]
    }
}

/// Opens a lesson's step, in place of one with these layers.
#[derive(Event)]
struct TurnTo(usize, usize, Layers);

fn obey(
    command: On<Command>,
    page: Res<Page>,
    viewer: Res<Viewer>,
    mut tab: ResMut<Tab>,
    mut commands: Commands,
) {
    let index = match *command {
        Command::NextStep => page.step_index.checked_add(1),
        Command::PreviousStep => page.step_index.checked_sub(1),
        Command::StartLesson(lesson) => {
            commands.queue(|world: &mut World| Activity::Lesson.enter(world));
            commands.trigger(Lend(LESSONS[lesson].file_at(0)));
            return commands.trigger(TurnTo(lesson, 0, Layers::default()));
        }
        Command::ShowLessons => {
            return *tab = if *tab == Tab::Lessons && viewer.presenting {
                Tab::Answers
            } else {
                Tab::Lessons
            };
        }
        _ => None,
    };
    // At either end it stays.
    if let Some(index) = index.filter(|index| *index < page.lesson().steps.len()) {
        if page.lesson().scene_at(index) != page.lesson().scene_at(page.step_index) {
            commands.trigger(Lend(page.lesson().file_at(index)));
        }
        commands.trigger(TurnTo(page.lesson_index, index, page.step().layers()));
    }
}

fn turn_to(
    wanted: On<TurnTo>,
    settings: Res<Settings>,
    mut page: ResMut<Page>,
    mut ball: ResMut<Ball>,
    mut viewer: ResMut<Viewer>,
) {
    let TurnTo(lesson_index, step_index, previous_layers) = *wanted;
    *page = Page {
        lesson_index,
        step_index,
        previous_layers,
        progress: if settings.animation { 0.0 } else { 1.0 },
    };
    ball.playing = settings.animation && page.step().layers().has(Layer::Ball);
    ball.time = if ball.playing { 0.0 } else { 1.0 };
    viewer.bug = page.step().bug;
    viewer.aim(Aim::Look(page.step().camera));
}

fn fade_in(clock: Res<Clock>, settings: Res<Settings>, mut page: ResMut<Page>) {
    page.progress = (page.progress + settings.share_of_transition(clock.seconds)).min(1.0);
}

fn stage(page: Res<Page>, answers: Res<Answers>, mut stage: ResMut<Stage>) {
    (stage.now.layers, stage.now.contact) = (page.step().layers(), page.step().contact(&answers));
}

fn stage_fading(page: Res<Page>, mut stage: ResMut<Stage>, mut clock: ResMut<Clock>) {
    stage.now.entering = (stage.now.layers.without(page.previous_layers), ease(page.progress));
    clock.is_running |= page.progress < 1.0;
}

pub fn menu(InMut(ui): InMut<Ui>, mut send: MessageWriter<Command>) {
    widgets::aside(
        ui,
        "Each builds one idea in 3D, a step at a time. Your own scene waits for you meanwhile.",
    );
    for (index, lesson) in LESSONS.iter().enumerate() {
        ui.add_space(3.0);
        let button = Button::new(widgets::strong(format!("{}   {}", index + 1, lesson.title)))
            .right_text("›");
        let response = ui.add(button.min_size([ui.available_width(), 26.0].into()));
        if widgets::named(response, &lesson.title).clicked() {
            send.write(Command::StartLesson(index));
        }
        widgets::aside(ui, &lesson.summary);
    }
}

pub fn show(ui: &mut Ui, world: &mut World) {
    panel(world, ui, navigation);
    ui.separator();
    step(ui, world, 1.18, 1.15);
    ui.add_space(4.0);
    ui.separator();
    panel(world, ui, own_scene);
}

fn navigation(InMut(ui): InMut<Ui>, page: Res<Page>, mut send: MessageWriter<Command>) {
    let (lesson, number, index) = (page.lesson(), page.lesson_index + 1, page.step_index);
    widgets::aside(ui, format!("Lesson {number}, step {} of {}", index + 1, lesson.steps.len()));
    widgets::heading(ui, &lesson.title);
    ui.horizontal(|ui| {
        if ui.add_enabled(index > 0, Button::new("Back")).clicked() {
            send.write(Command::PreviousStep);
        }
        let (is_last, has_sequel) = (index + 1 == lesson.steps.len(), number < LESSONS.len());
        let onwards =
            widgets::primary_button(ui, if is_last && has_sequel { "Next lesson" } else { "Next" });
        if ui.add_enabled(!is_last || has_sequel, onwards).clicked() {
            send.write(if is_last { Command::StartLesson(number) } else { Command::NextStep });
        }
        if ui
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

fn own_scene(InMut(ui): InMut<Ui>, own: Own, mut commands: Commands) {
    widgets::aside(
        ui,
        "Drag anything: the words and numbers follow. The arrow keys turn the page.",
    );
    if ui.button("Use a copy of my scene").clicked() {
        let scene = own.scene().clone();
        commands
            .trigger(Restore(Snapshot { selection: Selection::saved(&scene, &own.view()), scene }));
        commands.queue(|world: &mut World| {
            let mut viewer = world.resource_mut::<Viewer>();
            let viewpoint = viewer.viewpoint;
            viewer.aim(Aim::Look(viewpoint));
        });
    }
}

/// The step's words, controls and formulas. The sizes are multiples of those in `ui`.
pub fn step(ui: &mut Ui, world: &mut World, words_size: f32, formula_size: f32) {
    let scaled = |ui: &mut Ui, size: f32| {
        let present = TextStyle::Body.resolve(ui.style()).size / widgets::style::BODY_SIZE;
        widgets::style::size_text(ui.style_mut(), present * size);
    };
    let applies = ui.scope(|ui| {
        scaled(ui, words_size);
        panel(world, ui, words)
    });
    ui.add_space(4.0);
    for control in &world.resource::<Page>().step().controls {
        match control {
            Control::Reach => panel(world, ui, inputs::reach),
            Control::Flip => panel(world, ui, flip),
            Control::Runner => panel(world, ui, ball::runner),
            Control::Ball => panel(world, ui, ball::player),
            Control::Surface => panel(world, ui, inputs::surface),
        }
    }
    if applies.inner {
        ui.scope(|ui| {
            scaled(ui, formula_size);
            panel(world, ui, formulas);
            panel(world, ui, super::bugs::explain);
        });
    }
}

/// Gives whether the step applies to the scene as it is.
fn words(InMut(ui): InMut<Ui>, page: Res<Page>, mut working: Working) -> bool {
    if working.answers.solution().is_some() && !working.is_open(ui) {
        return false;
    }
    let words = page.step().words(&working.answers);
    match &words {
        Ok(words) => {
            let label = ui.label(RichText::new(widgets::prose(words)));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
        Err(reason) => widgets::callout(ui, Role::Muted, reason),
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

fn formulas(InMut(ui): InMut<Ui>, page: Res<Page>, mut working: Working) {
    if let Some(tex) = page.step().formula(&working.answers.letters) {
        working.formula(ui, tex);
    }
    if let Some(quantity) = page.step().derive {
        working.derivation(ui, quantity, usize::MAX);
    }
    if let Some((index, part)) = page.step().contact(&working.answers).zip(page.step().work) {
        let derivation = working.of_contact(index).swap_remove(part as usize);
        working.show(ui, &derivation, usize::MAX);
    }
}

//! Choosing a problem, and working on it.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Button, Layout, RichText, TextStyle, Ui};

use super::{
    activity::Activity,
    answers::Answers,
    check::{self, Check},
    command::Command,
    document::Lend,
    frame::{Present, Presenting, panel},
    host::{Host, Place},
    objects::{Select, Snapshot},
    results::{Pace, Working},
    stage::Stage,
    view::{Aim, Viewer},
    widgets::{self, field::show_error},
};
use crate::{
    course::{
        practice::{Exercise, TOPICS},
        tasks,
    },
    figure::Staging,
    scene::{Id, LAST_PROBLEM},
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Attempt::at(1)).add_observer(start).add_systems(
        Present,
        (stage.in_set(Presenting::Layers), conceal.in_set(Presenting::Feedback))
            .run_if(in_state(Activity::Practice)),
    );
}

/// The problem that is open, or was last.
#[derive(Resource)]
pub struct Attempt {
    pub exercise: Exercise,
    /// The part that is being answered, if it has parts.
    part: usize,
    /// The parts that have had a right answer.
    solved: BTreeSet<usize>,
    /// How many hints have been given: first in words, then the working a link at a time.
    hints: usize,
    /// The number being typed.
    typed: String,
}

impl Attempt {
    fn at(number: u32) -> Self {
        Self {
            exercise: Exercise::numbered(number),
            part: 0,
            solved: default(),
            hints: 0,
            typed: String::new(),
        }
    }

    /// The line of that part.
    fn line(&self) -> Option<Id> {
        self.exercise.parts().get(self.part).map(|line| line.id)
    }

    fn check(&self) -> Check {
        Check::of(self.exercise.ask, self.line())
    }

    /// Draws no part before its turn, and no picture that would be the answer.
    pub fn stage(&self, shows_answer: bool, staging: &mut Staging) {
        let shows_answer = shows_answer || self.solved.contains(&self.part);
        let coming = self.exercise.parts().into_iter().skip(self.part + usize::from(shows_answer));
        staging.unrevealed = coming.map(|line| line.id).collect();
        staging.is_held_back |= !shows_answer && self.exercise.is_given_away(self.part);
    }
}

/// Clears the hints and the answer, for a problem whose scene is on its way into the window.
pub fn begin(number: u32, commands: &mut Commands) {
    let attempt = Attempt::at(number);
    commands.insert_resource(attempt.check());
    commands.insert_resource(attempt);
}

fn start(command: On<Command>, mut commands: Commands) {
    let Command::StartProblem(number) = *command else { return };
    commands.queue(|world: &mut World| Activity::Practice.enter(world));
    commands.insert_resource(Pace::default());
    commands.trigger(Lend(Exercise::numbered(number).file()));
    begin(number, &mut commands);
}

fn stage(attempt: Res<Attempt>, mut stage: ResMut<Stage>) {
    stage.now.layers = attempt.exercise.drawn_on(stage.now.layers);
}

fn conceal(attempt: Res<Attempt>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    attempt.stage(viewer.answers, &mut stage.now);
}

pub fn menu(
    InMut(ui): InMut<Ui>,
    mut attempt: ResMut<Attempt>,
    snapshot: Res<Snapshot>,
    mut host: ResMut<Host>,
    mut send: MessageWriter<Command>,
) {
    widgets::aside(
        ui,
        "Pick a topic for a problem with friendly numbers. A wrong answer is diagnosed, and drawn beside the right one.",
    );
    ui.horizontal(|ui| {
        ui.label("Or a problem's number:");
        let edit = widgets::one_line(ui, &mut attempt.typed).char_limit(6).desired_width(60.0);
        let field = widgets::text_field(ui, "Problem number", edit)
            .on_hover_text("A number gives the same problem on every computer.");
        let entered = widgets::entered(&field);
        let number =
            attempt.typed.trim().parse().ok().filter(|number| (1..=LAST_PROBLEM).contains(number));
        match number.map(Command::StartProblem) {
            Some(command) if ui.button(command.label()).clicked() || entered => {
                send.write(command);
            }
            Some(_) => {}
            None if attempt.typed.trim().is_empty() => {}
            None => show_error(ui, format!("Give a number from 1 to {LAST_PROBLEM}.")),
        }
    });
    ui.spacing_mut().item_spacing.y = 3.0;
    for topic in TOPICS.iter().filter(|topic| topic.style() == snapshot.scene.style) {
        let button =
            Button::new(topic.title).right_text("›").min_size([ui.available_width(), 22.0].into());
        if widgets::named(ui.add(button), topic.title).clicked() {
            send.write(Command::StartProblem(topic.problem(host.random() % 199)));
        }
    }
}

pub fn show(ui: &mut Ui, world: &mut World) {
    panel(world, ui, navigation);
    attempt(ui, world);
}

/// The question, the field for its answer, and its hints.
pub fn attempt(ui: &mut Ui, world: &mut World) {
    panel(world, ui, ask);
    // The field stands under the part that it is for.
    panel(world, ui, |ui: InMut<Ui>, mut parts: Parts| parts.list(ui.0, false));
    panel(world, ui, check::answer);
    panel(world, ui, hints);
    panel(world, ui, |ui: InMut<Ui>, mut parts: Parts| parts.list(ui.0, true));
}

fn navigation(
    InMut(ui): InMut<Ui>,
    attempt: Res<Attempt>,
    place: Res<Place>,
    mut send: MessageWriter<Command>,
) {
    ui.horizontal(|ui| {
        widgets::heading(ui, &format!("Problem {}", attempt.exercise.number));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !place.is_embedded && ui.button(Command::Leave.label()).clicked() {
                send.write(Command::Leave);
            }
            if ui.button("Another").clicked() {
                send.write(Command::StartProblem(attempt.exercise.another()));
            }
        });
    });
}

fn ask(
    InMut(ui): InMut<Ui>,
    attempt: Res<Attempt>,
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
) {
    let size = 1.1 * TextStyle::Body.resolve(ui.style()).size;
    ui.label(
        RichText::new(widgets::prose(&attempt.exercise.question(&snapshot.scene, &answers)))
            .size(size),
    );
    ui.add_space(4.0);
}

#[derive(SystemParam)]
struct Parts<'w, 's> {
    attempt: ResMut<'w, Attempt>,
    viewer: ResMut<'w, Viewer>,
    pace: ResMut<'w, Pace>,
    commands: Commands<'w, 's>,
}

impl Parts<'_, '_> {
    /// Those that come after the one being answered, or else the rest.
    fn list(&mut self, ui: &mut Ui, are_later: bool) {
        let Attempt { exercise, part, solved, .. } = &*self.attempt;
        let (lines, mut chosen) = (exercise.parts(), *part);
        let is_listed = |(place, _): &(usize, _)| (place > part) == are_later;
        for (place, line) in lines.iter().enumerate().filter(is_listed) {
            let tick = if solved.contains(&place) { "✔ " } else { "" };
            let task = tasks::task(&exercise.scene, line);
            let button =
                Button::selectable(place == *part, format!("{tick}{} {task}", tasks::label(place)));
            if ui.add(button.wrap()).clicked() {
                chosen = place;
            }
        }
        if are_later && lines.len() > 1 && solved.len() == lines.len() {
            widgets::callout(ui, Role::Ray, "You have answered every part.");
        }
        if chosen != *part {
            self.turn_to(chosen);
        }
    }

    fn turn_to(&mut self, part: usize) {
        (self.attempt.part, self.attempt.hints, self.viewer.answers) = (part, 0, false);
        self.pace.start(self.viewer.presenting);
        self.viewer.aim(Aim::Reveal);
        self.commands.insert_resource(self.attempt.check());
        self.attempt.line().into_iter().for_each(|line| self.commands.trigger(Select::of(line)));
    }
}

fn hints(
    InMut(ui): InMut<Ui>,
    mut attempt: ResMut<Attempt>,
    check: Res<Check>,
    mut working: Working,
) {
    let part = attempt.part;
    if check.is_right() && attempt.solved.insert(part) {
        ui.ctx().request_repaint();
    }
    let (is_shown, ask, in_words) =
        (working.viewer.answers, attempt.exercise.ask, attempt.exercise.topic.hints);
    ui.horizontal(|ui| {
        attempt.hints += usize::from(ui.add_enabled(!is_shown, Button::new("Hint")).clicked());
        if ui.checkbox(&mut { is_shown }, "Show the answer").clicked() {
            working.send.write(Command::ToggleAnswers);
        }
    });
    for hint in in_words.iter().take(if is_shown { 0 } else { attempt.hints }) {
        widgets::callout(ui, Role::Plane, hint);
    }
    let mut left = attempt.hints.saturating_sub(in_words.len());
    let scene = &working.answers.scene;
    let line = attempt.line().and_then(|id| scene.object(id));
    let derivations = match line {
        _ if !is_shown && left == 0 => Vec::new(),
        Some(line) => scene.working_of(line),
        None => working.answers.whole_working(ask),
    };
    if is_shown {
        let asked =
            line.map_or_else(|| working.answers.ask(ask), |line| scene.asked_by(line.id).pop());
        let asked = asked.filter(|_| working.has_finished(&derivations));
        if let Some(answer) = asked.map(|asked| asked.answer_to(None)) {
            ui.label(widgets::strong(widgets::readable(&format!("Answer: {answer}"))));
        }
        return working.show_paced(ui, &derivations);
    }
    for derivation in derivations {
        if left > 0 {
            left = left.saturating_sub(working.show(ui, &derivation, left));
        }
    }
}

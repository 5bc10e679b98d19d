//! Choosing a problem, and working on it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Key, Layout, RichText, TextEdit, TextStyle, Ui};

use super::{
    activity::Activity,
    answers::Answers,
    check::{self, Check},
    command::Command,
    document::Lend,
    frame::panel,
    host::Host,
    results::Working,
    widgets::{self, field::show_error},
};
use crate::{
    solution::Quantity,
    teach::{
        judge::Question,
        practice::{LAST_PROBLEM, Problem, TOPICS, hint_path, question},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Attempt::at(1, TOPICS[0])).add_observer(start);
}

/// The problem that is open, or was last.
#[derive(Resource)]
pub struct Attempt {
    number: u32,
    asks: Quantity,
    /// How many lines of the derivation have been given away.
    hints: usize,
    /// The number being typed.
    typed: String,
}

impl Attempt {
    fn at(number: u32, asks: Quantity) -> Self {
        Self { number, asks, hints: 0, typed: number.to_string() }
    }
}

fn start(command: On<Command>, mut commands: Commands) {
    let Command::StartProblem(number) = *command else { return };
    let problem = Problem::new(number);
    let (number, asks) = (problem.number, problem.asks);
    commands.queue(|world: &mut World| Activity::Practice.enter(world));
    commands.trigger(Lend(problem.file()));
    commands.insert_resource(Attempt::at(number, asks));
    commands.insert_resource(Check::of(Question::Value(asks)));
}

pub fn menu(
    InMut(ui): InMut<Ui>,
    mut attempt: ResMut<Attempt>,
    mut host: ResMut<Host>,
    mut send: MessageWriter<Command>,
) {
    widgets::aside(
        ui,
        "Problems with friendly numbers. A wrong answer is diagnosed, and drawn beside the right one.",
    );
    for (index, topic) in (1..).zip(TOPICS) {
        let button = Button::new(widgets::strong(topic.heading()))
            .right_text("›")
            .min_size([ui.available_width(), 26.0].into());
        if widgets::named(ui.add(button), topic.heading()).clicked() {
            send.write(Command::StartProblem(host.random() % 199 * TOPICS.len() as u32 + index));
        }
    }
    ui.separator();
    widgets::aside(
        ui,
        "A problem's number gives the same problem on every computer, so a class can share one.",
    );
    ui.horizontal(|ui| {
        ui.label("Problem");
        let edit = TextEdit::singleline(&mut attempt.typed).char_limit(6).desired_width(60.0);
        let field = widgets::named(ui.add(edit), "Problem number");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let number =
            attempt.typed.trim().parse().ok().filter(|number| (1..=LAST_PROBLEM).contains(number));
        match number.map(Command::StartProblem) {
            Some(command) if ui.button(command.label()).clicked() || entered => {
                send.write(command);
            }
            Some(_) => {}
            None => show_error(ui, format!("Give a number from 1 to {LAST_PROBLEM}.")),
        }
    });
}

pub fn show(ui: &mut Ui, world: &mut World) {
    panel(world, ui, ask);
    panel(world, ui, check::answer);
    panel(world, ui, hints);
}

fn ask(
    InMut(ui): InMut<Ui>,
    attempt: Res<Attempt>,
    answers: Res<Answers>,
    mut send: MessageWriter<Command>,
) {
    ui.horizontal(|ui| {
        widgets::heading(ui, &format!("Problem {}", attempt.number));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(Command::Leave.label()).clicked() {
                send.write(Command::Leave);
            }
            if ui.button("Another").clicked() {
                let (topics, next) = (TOPICS.len() as u32, attempt.number + TOPICS.len() as u32);
                send.write(Command::StartProblem(if next > LAST_PROBLEM {
                    next % topics + topics
                } else {
                    next
                }));
            }
        });
    });
    let Some(subject) = answers.subject() else { return };
    let size = 1.1 * TextStyle::Body.resolve(ui.style()).size;
    ui.label(RichText::new(widgets::prose(&question(attempt.asks, subject))).size(size));
    ui.add_space(4.0);
}

fn hints(InMut(ui): InMut<Ui>, mut attempt: ResMut<Attempt>, mut working: Working) {
    let is_shown = working.viewer.answers;
    ui.horizontal(|ui| {
        attempt.hints += usize::from(ui.add_enabled(!is_shown, Button::new("Hint")).clicked());
        if ui.checkbox(&mut { is_shown }, "Show the answer").clicked() {
            working.send.write(Command::ToggleAnswers);
        }
    });
    let mut left = if is_shown { usize::MAX } else { attempt.hints };
    for quantity in hint_path(attempt.asks) {
        if left > 0 {
            left = left.saturating_sub(working.derivation(ui, *quantity, left));
        }
    }
}

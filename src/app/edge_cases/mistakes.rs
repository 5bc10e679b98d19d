//! Wrong formulas to switch on, each drawn as a ghost beside the right answer.

use bevy::prelude::*;
use bevy_egui::egui::{Checkbox, Label, RichText, Ui};

use crate::{
    app::{
        answers::Answers,
        frame::SceneReplaced,
        stage::Stage,
        widgets::{self, with_minus_signs},
    },
    judge::agree,
    questions::{About, Asked, Claim, Mistake, Question},
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ticked>()
        .add_observer(|_: On<SceneReplaced>, mut ticked: ResMut<Ticked>| ticked.0.clear());
}

/// The mistakes that are switched on, by their questions and names, in the order they were chosen.
#[derive(Resource, Default)]
pub struct Ticked(Vec<(Question, &'static str)>);

/// The mistakes that a program can make, for each question that the scene has an answer to.
fn of_programs(answers: &Answers) -> Vec<(Asked, Vec<Mistake>)> {
    let is_wanted = |question: &Question| {
        !answers.has_ball || matches!(question.rules().about, About::Plane | About::Point)
    };
    let named = |asked: Asked| {
        let mistakes =
            asked.mistakes().into_iter().filter(|mistake| !mistake.name.is_empty()).collect();
        (asked, mistakes)
    };
    Question::of_subject()
        .filter(is_wanted)
        .filter_map(|question| answers.ask(question))
        .map(named)
        .collect()
}

pub fn stage(ticked: Res<Ticked>, answers: Res<Answers>, mut stage: ResMut<Stage>) {
    let all = if ticked.0.is_empty() { Vec::new() } else { of_programs(&answers) };
    for (asked, mistakes) in &all {
        for mistake in mistakes {
            let Some(order) =
                ticked.0.iter().position(|key| *key == (asked.question, mistake.name))
            else {
                continue;
            };
            let caption =
                if ticked.0.len() > 1 { format!("wrong {}", order + 1) } else { "wrong".into() };
            stage.now.add_ghost(
                asked.question,
                mistake.claim.as_ref().and_then(Claim::numbers),
                &caption,
            );
        }
    }
}

pub fn show(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut ticked: ResMut<Ticked>) {
    let (all, chosen, mut heading) = (of_programs(&answers), &mut ticked.0, None);
    for (asked, mistake) in all
        .iter()
        .flat_map(|(asked, mistakes)| mistakes.iter().map(move |mistake| (asked, mistake)))
    {
        let (key, letters, right) = ((asked.question, mistake.name), &asked.letters, asked.truth());
        if heading.replace(asked.question) != Some(asked.question) {
            widgets::aside(ui, asked.heading());
        }
        let order = chosen.iter().position(|other| *other == key);
        if ui.add(Checkbox::new(&mut order.is_some(), letters.fill(mistake.name))).clicked() {
            match order {
                Some(order) => drop(chosen.remove(order)),
                None => chosen.push(key),
            }
        }
        let Some(order) = order else {
            let line = RichText::new(mistake.code[0])
                .monospace()
                .size(11.0)
                .color(widgets::tint(ui, Role::Muted));
            ui.add_space(-5.0);
            ui.horizontal(|ui| {
                ui.add_space(ui.spacing().icon_width + ui.spacing().icon_spacing);
                ui.add(Label::new(line).wrap());
            });
            continue;
        };
        widgets::wrong_and_right(ui, mistake.code);
        let number =
            if chosen.len() > 1 { format!("Wrong {}: ", order + 1) } else { String::new() };
        let why = letters.fill(mistake.why);
        match &mistake.claim {
            Some(wrong) if !agree(asked, wrong, &right) => {
                let (wrong, right) =
                    (with_minus_signs(&wrong.text()), with_minus_signs(&right.text()));
                widgets::callout(
                    ui,
                    Role::Wrong,
                    &format!("{number}{wrong}, where the truth is {right}.\n{why}"),
                );
            }
            _ => widgets::callout(
                ui,
                Role::Muted,
                &format!(
                    "This scene hides the bug: it gives the right answer here. Elsewhere, it fails like this.\n{why}"
                ),
            ),
        }
    }
}

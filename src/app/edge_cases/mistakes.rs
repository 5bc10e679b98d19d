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
    judge::mistakes::{Claim, MISTAKES},
    solution::Quantity,
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ticked>()
        .add_observer(|_: On<SceneReplaced>, mut ticked: ResMut<Ticked>| ticked.0.clear());
}

/// The mistakes that are switched on, as indices in the order they were chosen.
#[derive(Resource, Default)]
pub struct Ticked(Vec<usize>);

pub fn stage(ticked: Res<Ticked>, answers: Res<Answers>, mut stage: ResMut<Stage>) {
    let Some((subject, solution)) = &answers.without_ball() else { return };
    for (order, mistake) in ticked.0.iter().map(|index| &MISTAKES[*index]).enumerate() {
        let caption =
            if ticked.0.len() > 1 { format!("wrong {}", order + 1) } else { "wrong".into() };
        stage.now.add_ghost(
            mistake.quantity,
            mistake.claim(subject, solution).as_ref().and_then(Claim::numbers),
            &caption,
        );
    }
}

pub fn show(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut ticked: ResMut<Ticked>) {
    let Some((subject, solution)) = &answers.without_ball() else { return };
    let (chosen, letters, mut heading) = (&mut ticked.0, &subject.letters, None);
    for (index, mistake) in MISTAKES.iter().enumerate() {
        let Some(right) = Claim::truth(mistake.quantity, solution) else { continue };
        if solution.polygon.is_none() && mistake.quantity == Quantity::Normal {
            continue;
        }
        if heading.replace(mistake.quantity) != Some(mistake.quantity) {
            widgets::aside(ui, mistake.quantity.heading());
        }
        let order = chosen.iter().position(|other| *other == index);
        if ui.add(Checkbox::new(&mut order.is_some(), letters.prose(mistake.name))).clicked() {
            match order {
                Some(order) => drop(chosen.remove(order)),
                None => chosen.push(index),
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
        let why = letters.prose(mistake.why);
        match mistake.claim(subject, solution) {
            Some(wrong) if !mistake.is_hidden(subject, solution) => {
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

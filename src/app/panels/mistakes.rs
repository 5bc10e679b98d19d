//! Wrong formulas to switch on, each drawn as a ghost beside the right answer.

use bevy_egui::egui::{Checkbox, Ui};

use super::Desk;
use crate::{
    app::widgets::{self, with_minus_signs},
    solution::{Quantity, Solution},
    style::palette::Role,
    teach::mistakes::{Claim, MISTAKES},
};

pub fn show(ui: &mut Ui, desk: &mut Desk, solution: &Solution) {
    let chosen = &mut desk.lab.tools.mistakes;
    let mut heading = None;
    for (index, mistake) in MISTAKES.iter().enumerate() {
        let Some(right) = Claim::truth(mistake.quantity, solution) else { continue };
        if solution.polygon.is_none() && mistake.quantity == Quantity::Normal {
            continue;
        }
        if heading.replace(mistake.quantity) != Some(mistake.quantity) {
            widgets::aside(ui, mistake.quantity.heading());
        }
        let order = chosen.iter().position(|other| *other == index);
        if ui.add(Checkbox::new(&mut order.is_some(), mistake.name)).clicked() {
            match order {
                Some(order) => drop(chosen.remove(order)),
                None => chosen.push(index),
            }
        }
        let Some(order) = order else { continue };
        let number =
            if chosen.len() > 1 { format!("Wrong {}: ", order + 1) } else { String::new() };
        match mistake.claim(desk.scene, solution) {
            Some(wrong) if !mistake.is_hidden(desk.scene, solution) => {
                let (wrong, right) =
                    (with_minus_signs(&wrong.text()), with_minus_signs(&right.text()));
                widgets::callout(
                    ui,
                    Role::Wrong,
                    &format!("{number}{wrong}, where the truth is {right}.\n{}", mistake.why),
                );
            }
            _ => widgets::callout(
                ui,
                Role::Muted,
                &format!(
                    "This scene hides the bug: it gives the right answer here.\n{}",
                    mistake.why
                ),
            ),
        }
    }
}

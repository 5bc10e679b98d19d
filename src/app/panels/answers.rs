//! The Answers tab: each part's sentence, and its results under it.

use bevy_egui::egui::Ui;

use super::{Desk, check, result_row};
use crate::{
    app::widgets::{self, with_minus_signs},
    solution::{Quantity, Solution, describe, notes::non_unit_normal},
    teach::derivation::{self, Derivation},
};

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    if let Some(solution) = desk.solution(ui) {
        results(ui, desk, solution);
    }
    ui.separator();
    // Closing it takes the wrong answer out of the picture.
    desk.lab.tools.check.submitted &=
        widgets::section(ui, "Check my answer", |ui| check::any_quantity(ui, desk));
}

fn results(ui: &mut Ui, desk: &mut Desk, solution: &Solution) {
    let show = desk.lab.viewer.show;
    if let Some(query) = solution.query.as_ref().filter(|_| show.distance()) {
        group(
            ui,
            desk,
            solution,
            &describe::query(query),
            &[Quantity::Distance, Quantity::ClosestPoint, Quantity::NormalsAway],
        );
        ui.separator();
    }
    if let Some(ray) = solution.ray.as_ref().filter(|_| show.reflection()) {
        group(ui, desk, solution, &describe::ray(&solution.plane, ray), &Quantity::OF_RAY);
        ui.separator();
    }
    let equation = describe::equation(&solution.plane, desk.scene.plane.is_rounded());
    group(
        ui,
        desk,
        solution,
        &format!("The plane is {}", with_minus_signs(&equation)),
        &Quantity::OF_PLANE,
    );
    if let Some(note) = non_unit_normal(desk.scene, solution) {
        widgets::aside(ui, note.message);
    }
    ui.horizontal_wrapped(|ui| {
        let all = || Derivation::all(desk.scene, solution);
        widgets::copy_button(ui, "Copy equation", || equation);
        widgets::copy_button(ui, "Copy steps", || derivation::as_text(&all()));
        widgets::copy_button(ui, "Copy LaTeX", || derivation::as_latex(&desk.scene.title, &all()));
    });
}

fn group(
    ui: &mut Ui,
    desk: &mut Desk,
    solution: &Solution,
    sentence: &str,
    quantities: &[Quantity],
) {
    ui.label(widgets::strong(sentence));
    for quantity in quantities.iter().filter(|quantity| solution.lists(**quantity)) {
        result_row::show(ui, desk, solution, *quantity);
    }
}

//! This plane in five engines' conventions, and this scene as a program.

use bevy::prelude::{Dir3, InMut, InfinitePlane3d, Ray3d, Res, Vec3};
use bevy_egui::egui::{Align, Layout, RichText, Ui};

use crate::{
    app::{answers::Answers, widgets},
    game::{
        code::{Language, program},
        engines::conventions,
    },
    math::{Real, Vector},
    notation::print,
    solution::Solution,
};

pub fn show(InMut(ui): InMut<Ui>, answers: Res<Answers>) {
    let Some((_, solution)) = &answers.without_ball() else { return };
    let normal = print::triple(&solution.plane.unit_normal(), |part| print::significant(part, 5));
    ui.label(widgets::prose(&format!(
        "Each takes the unit normal, n ≈ {normal}. They differ in what goes with it."
    )));
    for convention in conventions(solution) {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            ui.label(widgets::strong(convention.engine));
            widgets::aside(ui, convention.equation);
            let copy = ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Copy code"))
                .inner;
            let copy = widgets::named(copy, &format!("Copy code for {}", convention.engine));
            if copy.on_hover_text(RichText::new(&convention.code).monospace()).clicked() {
                ui.ctx().copy_text(convention.code);
            }
        });
        ui.label(widgets::prose(&convention.constant));
    }
    widgets::aside(
        ui,
        "In Godot, bounce gives vᵣ and reflect gives −vᵣ, and Plane(a, b, c) gives −n.",
    );
    widgets::aside(ui, "Coordinates are as typed: no axes are swapped or mirrored.");
    if let Some(answer) = bevy_answer(solution) {
        ui.separator();
        ui.label(widgets::strong("Bevy's Ray3d::intersect_plane"));
        ui.label(answer);
    }
    ui.separator();
    ui.label(widgets::strong("This scene as guarded functions"));
    ui.horizontal_wrapped(|ui| {
        for (label, language) in [("Copy Rust (glam)", Language::Rust), ("Copy C++", Language::Cpp)]
        {
            widgets::copy_button(ui, label, || {
                program(language, &answers)
                    .unwrap_or_else(|cause| format!("// No program: {cause}."))
            });
        }
    });
}

/// Calls Bevy's own function on the scene in f32, and says how its answer relates to ours.
fn bevy_answer(solution: &Solution) -> Option<String> {
    let answer = solution.ray.as_ref()?;
    let single = |vector: &Vector<Real>| Vec3::from(vector.map(Real::to_f32).0);
    let (Ok(direction), Ok(normal)) =
        (Dir3::new(single(&answer.ray.vector)), Dir3::new(single(solution.plane.normal())))
    else {
        return Some(
            "Cannot be called: in f32, Dir3::new refuses v or n as zero or not finite.".into(),
        );
    };
    let ray = Ray3d::new(single(&answer.ray.origin), direction);
    let status = answer.intersection.status();
    Some(match ray.intersect_plane(single(solution.plane.point()), InfinitePlane3d { normal }) {
        Some(distance) if answer.intersection.hit().is_some() => {
            format!("Some({distance:?}): a distance, which is k·‖v‖, and not k.")
        }
        Some(distance) => {
            format!("Some({distance:?}), from rounding: the true status is {status}.")
        }
        None => format!("None, which does not say why. The true status is {status}."),
    })
}

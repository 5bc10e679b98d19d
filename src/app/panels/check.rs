//! "Check my answer": a field whose text is judged, diagnosed and drawn.

use bevy_egui::egui::{Key, TextEdit, Ui};

use super::Desk;
use crate::{
    app::{
        lab::Check,
        widgets::{self, field::show_errors, formula},
    },
    notation::MAX_CHARACTERS,
    solution::{Quantity, describe::sentence},
    style::palette::Role,
};

pub fn any_quantity(ui: &mut Ui, desk: &mut Desk) {
    widgets::aside(ui, "Type or paste a result from homework or from a game.");
    ui.horizontal_wrapped(|ui| {
        for quantity in [
            Quantity::Distance,
            Quantity::ClosestPoint,
            Quantity::HitPoint,
            Quantity::Reflected,
            Quantity::EndPoint,
        ] {
            let response =
                ui.selectable_label(desk.lab.tools.check.quantity == quantity, quantity.symbol());
            if widgets::named(response, &format!("Check the {}", quantity.name()))
                .on_hover_text(quantity.name())
                .clicked()
            {
                desk.lab.tools.check = Check::of(quantity);
            }
        }
    });
    answer(ui, desk);
}

pub fn answer(ui: &mut Ui, desk: &mut Desk) {
    let check = &mut desk.lab.tools.check;
    let example = match check.quantity {
        Quantity::Distance => "such as sqrt(6)/6 or 0.408",
        Quantity::HitPoint => "such as (1, 2/3, 0), or no hit",
        _ => "such as (1, 2/3, 0)",
    };
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        formula::symbol(
            ui,
            &format!("{}=", check.quantity.tex()),
            check.quantity.role(),
            1.7 * unit,
        );
        let edit =
            TextEdit::singleline(&mut check.text).hint_text(example).char_limit(MAX_CHARACTERS + 1);
        let edit = edit.desired_width((ui.available_width() - 3.2 * unit).max(20.0));
        let field = widgets::named(ui.add(edit), "Your answer");
        check.submitted &= !field.changed();
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        check.submitted |= ui.add(widgets::primary_button(ui, "Check")).clicked() || entered;
    });
    match desk.outcome.as_ref().ok().and_then(|solution| check.judgement(desk.scene, solution)) {
        Some(Ok(judgement)) => {
            let role = match (judgement.is_right(), judgement.is_wrong()) {
                (true, _) => Role::Ray,
                (_, true) => Role::Wrong,
                _ => Role::Muted,
            };
            widgets::callout(ui, role, &judgement.message());
        }
        Some(Err(error)) => show_errors(ui, [sentence(&error.to_string())]),
        None => {}
    }
}

//! The Make menu, which types a line for the user.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, RichText, Ui};

use crate::{
    app::{answers::Answers, command::Command, widgets},
    questions::offers,
    style::palette::Role,
};

pub fn menu(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut send: MessageWriter<Command>) {
    let Some(paired) = answers.paired() else { return };
    let [a, b] = paired.names();
    let menu = ui.menu_button(format!("Make from {a} and {b}…"), |ui| {
        let offers = offers(&answers.scene, paired);
        if offers.is_empty() {
            widgets::aside(ui, "These two are one, so they make nothing new.");
        }
        egui::ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
            for offer in offers {
                let line = RichText::new(&offer.line).small().color(widgets::tint(ui, Role::Muted));
                let button = Button::new(&offer.label);
                let button = if widgets::has_width(ui, 640.0) {
                    button.right_text(line).wrap_mode(egui::TextWrapMode::Extend)
                } else {
                    button
                };
                if widgets::named(ui.add(button), &offer.label).clicked() {
                    send.write(Command::Make(offer.line));
                }
            }
        });
    });
    widgets::named(menu.response, "Make");
}

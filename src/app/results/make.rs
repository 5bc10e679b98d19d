//! The Make menu, which types a line for the user.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Response, RichText, Ui};

use crate::{
    app::{answers::Answers, command::Command, widgets},
    figure::Viewpoint,
    questions::{Offer, offers, offers_for, offers_on},
    scene::{Facet, Id},
    style::palette::Role,
};

pub fn menu(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut send: MessageWriter<Command>) {
    let Some(paired) = answers.paired() else { return };
    let [a, b] = paired.names();
    let menu =
        list(ui, format!("Make from {a} and {b}…"), || offers(&answers.scene, paired), &mut send);
    widgets::named(menu, "Make");
}

/// Under a body's value: what can be made from it, and from the edge or the face that was clicked.
pub fn of_body(
    ui: &mut Ui,
    answers: &Answers,
    facet: Option<(Id, Facet)>,
    send: &mut MessageWriter<Command>,
) {
    let Some(shown) = answers.shown() else { return };
    ui.horizontal_wrapped(|ui| {
        if shown.value().is_body() || shown.value().corners().len() > 1 {
            widgets::named(
                list(ui, "Make from it…".into(), || offers_for(&answers.scene, shown), send),
                "Make from it",
            );
        }
        if answers.cut().is_some() && ui.button("View face-on").clicked() {
            send.write(Command::Look(Viewpoint::FaceOn));
        }
    });
    let facet = facet.filter(|(solid, _)| *solid == shown.id);
    match facet.and_then(|(_, facet)| offers_on(&answers.scene, shown, facet)) {
        Some((title, offers)) => drop(ui.horizontal_wrapped(|ui| {
            ui.label(widgets::strong(title));
            for Offer { label, line } in offers {
                if ui.button(format!("Use as {label}")).on_hover_text(&line).clicked() {
                    send.write(Command::Make(line));
                }
            }
        })),
        None if !shown.value().faces().is_empty() => {
            widgets::aside(
                ui,
                "Click an edge or a face in the picture to use it as a segment, a line or a plane.",
            );
        }
        None => {}
    }
}

fn list(
    ui: &mut Ui,
    title: String,
    offers: impl FnOnce() -> Vec<Offer>,
    send: &mut MessageWriter<Command>,
) -> Response {
    let menu = ui.menu_button(title, |ui| {
        let offers = offers();
        if offers.is_empty() {
            widgets::aside(ui, "These two are one, so they make nothing new.");
        }
        egui::ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
            for offer in offers {
                let line = RichText::new(offer.line.lines().next().unwrap_or_default())
                    .small()
                    .color(widgets::tint(ui, Role::Muted));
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
    menu.response
}

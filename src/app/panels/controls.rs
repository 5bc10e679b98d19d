//! Controls that the inputs panel, the lessons and the edge-case lab share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Button, Label, Slider, Ui};

use super::Desk;
use crate::{
    app::widgets::{self, field::show_errors},
    math::Rational,
    notation::Entry,
    scene::{Refusal, Scene, edit::Action},
    teach::lessons::Control,
};

pub fn lesson_control(ui: &mut Ui, desk: &mut Desk, control: Control) {
    match control {
        Control::Reach => reach(ui, desk),
        Control::Flip => action(ui, desk, Action::Flip),
        Control::Runner => runner(ui, desk),
        Control::Ball => ball(ui, desk),
        Control::Surface => surface(ui, desk),
    }
}

/// A named number with a slider and a field. `set` is given `None` for an empty field.
fn number(
    ui: &mut Ui,
    desk: &mut Desk,
    name: &str,
    entry: Option<Entry>,
    range: RangeInclusive<f64>,
    set: impl Fn(&mut Scene, Option<Entry>),
) {
    let mut value = entry.as_ref().map_or(0.0, |entry| entry.value().to_f64());
    let row = ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        let label = ui.label(name).rect.width();
        ui.add_space((3.9 * unit - label).max(0.0));
        ui.spacing_mut().slider_width =
            (ui.available_width() - 2.3 * unit - 8.0).clamp(20.0, 8.0 * unit);
        if widgets::slider(
            ui,
            &mut desk.lab.focus,
            &format!("{name} slider"),
            Slider::new(&mut value, range).step_by(0.01),
        ) {
            let spelled = Entry::spell(
                Rational::from_f64(value).unwrap_or_default().round_to(&Rational::new(1, 100)),
            );
            let edit = desk.scene.try_edit(|scene| {
                spelled.map(|entry| set(scene, Some(entry))).map_err(Refusal::from)
            });
            edit.unwrap_or_else(|refusal| desk.lab.refuse(&refusal));
        }
        desk.fields().text(
            ui,
            name,
            entry.as_ref().map_or("", Entry::text),
            2.3 * unit,
            |scene, text| {
                set(
                    scene,
                    Some(text)
                        .filter(|text| !text.trim().is_empty())
                        .map(str::parse)
                        .transpose()?,
                );
                Ok(())
            },
        )
    });
    show_errors(ui, row.inner);
}

pub fn reach(ui: &mut Ui, desk: &mut Desk) {
    let Some(reach) = desk.scene.query.as_ref().map(|query| query.reach.clone()) else { return };
    let mut wanted = reach.is_some();
    if ui.checkbox(&mut wanted, "Test a reach sphere").changed() {
        desk.lab.edit(desk.scene, |scene| {
            scene.query.iter_mut().for_each(|query| query.reach = wanted.then(|| Entry::whole(2)));
            Ok(())
        });
    }
    if wanted {
        number(ui, desk, "Radius", reach, 0.0..=6.0, |scene, entry| {
            scene
                .query
                .iter_mut()
                .for_each(|query| query.reach = entry.clone().or(query.reach.take()));
        });
    }
}

pub fn surface(ui: &mut Ui, desk: &mut Desk) {
    let Some(ray) = desk.scene.ray.clone() else { return };
    number(ui, desk, "Restitution e", Some(ray.restitution), 0.0..=1.0, |scene, entry| {
        scene
            .ray
            .iter_mut()
            .for_each(|ray| ray.restitution = entry.clone().unwrap_or(Entry::whole(1)));
    });
    number(ui, desk, "Friction μ", Some(ray.friction), 0.0..=1.0, |scene, entry| {
        scene
            .ray
            .iter_mut()
            .for_each(|ray| ray.friction = entry.clone().unwrap_or(Entry::whole(0)));
    });
}

pub fn ball(ui: &mut Ui, desk: &mut Desk) {
    let lab = &mut *desk.lab;
    let ball = &mut lab.tools.ball;
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        if ui
            .add_sized([3.0 * unit, unit], Button::new(if ball.playing { "Pause" } else { "Play" }))
            .clicked()
        {
            ball.toggle();
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0).clamp(20.0, 11.0 * unit);
        ball.playing &= !widgets::slider(
            ui,
            &mut lab.focus,
            "Time within the step",
            Slider::new(&mut ball.time, 0.0..=1.0),
        );
    });
}

fn runner(ui: &mut Ui, desk: &mut Desk) {
    let crossing = desk.outcome.as_ref().ok().and_then(|solution| solution.crossing());
    let k = crossing.map_or(1.0, |crossing| crossing.k.to_f64().clamp(-9.0, 9.0));
    let lab = &mut *desk.lab;
    ui.horizontal(|ui| {
        let unit = ui.spacing().interact_size.y;
        ui.add_sized(
            [3.2 * unit, unit],
            Label::new(widgets::with_minus_signs(&format!(
                "k = {:.2}",
                (100.0 * lab.tools.runner).round() / 100.0 + 0.0
            ))),
        );
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0).clamp(20.0, 11.0 * unit);
        let range = (k.min(0.0) - 1.0).floor()..=(k.max(1.0) + 1.0).ceil();
        widgets::slider(
            ui,
            &mut lab.focus,
            "k",
            Slider::new(&mut lab.tools.runner, range).step_by(0.05),
        );
    });
}

fn action(ui: &mut Ui, desk: &mut Desk, action: Action) {
    let applies = match action {
        Action::Flip => true,
        Action::QueryOnPlane => desk.outcome.is_ok() && desk.scene.query.is_some(),
        _ => desk.outcome.is_ok() && desk.scene.ray.is_some(),
    };
    if ui.add_enabled(applies, Button::new(action.label(desk.scene))).clicked() {
        desk.lab.edit(desk.scene, |scene| action.apply(scene));
    }
}

pub fn actions(ui: &mut Ui, desk: &mut Desk) {
    ui.columns(2, |columns| {
        for (index, each) in Action::ALL.into_iter().enumerate() {
            action(&mut columns[index % 2], desk, each);
        }
    });
}

/// The same actions, as a menu's items.
pub fn action_items(ui: &mut Ui, desk: &mut Desk) {
    Action::ALL.into_iter().for_each(|each| action(ui, desk, each));
}

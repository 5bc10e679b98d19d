//! How the selected plane meets the ball.

use bevy::prelude::*;
use bevy_egui::egui::{Checkbox, Slider, Ui};

use crate::{
    app::{
        objects::{Plane, Ray, Selected, Wall},
        widgets::{self, Focus},
    },
    math::Rational,
    notation::Entry,
};

pub fn show(
    InMut(ui): InMut<Ui>,
    mut planes: Query<(&Plane, &mut Wall), With<Selected>>,
    rays: Query<&Ray>,
    mut focus: ResMut<Focus>,
) {
    let Ok((plane, mut stored)) = planes.single_mut() else { return };
    let mut wall = stored.0.clone();
    ui.checkbox(&mut wall.one_sided, "Solid from the front only");
    ui.add_enabled(
        !plane.vertices().is_empty(),
        Checkbox::new(&mut wall.bounded, "Ends at its polygon"),
    )
    .on_disabled_hover_text("Give the plane by its vertices first.");
    for ray in &rays {
        for (name, own, of_ray) in [
            ("restitution", &mut wall.restitution, &ray.restitution),
            ("friction", &mut wall.friction, &ray.friction),
        ] {
            let label = own
                .as_ref()
                .map_or(format!("Its own {name}"), |own| format!("Its own {name}: {own}"));
            if ui.checkbox(&mut own.is_some(), label).clicked() {
                *own = own.is_none().then(|| of_ray.clone());
            }
            let Some(entry) = own else { continue };
            let mut value = entry.value().to_f64();
            let slider = Slider::new(&mut value, 0.0..=1.0);
            if widgets::slider(ui, &mut focus, &format!("The wall's {name}"), slider) {
                let hundredths = Rational::new((100.0 * value).round() as i64, 100);
                *entry = Entry::spell(hundredths).unwrap_or(entry.clone());
            }
        }
    }
    stored.set_if_neq(Wall(wall));
}

//! How the selected plane meets the ball.

use bevy::prelude::*;
use bevy_egui::egui::{Checkbox, Slider, Ui};

use crate::{
    app::{
        objects::{Id, Snapshot, Wall},
        widgets::{self, Focus},
    },
    math::Real,
    notation::Entry,
};

pub fn show(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    mut walls: Query<(&Id, &mut Wall)>,
    mut focus: ResMut<Focus>,
) {
    let Snapshot { scene, selection } = &*snapshot;
    let Some(plane) = scene.planes().find(|plane| selection.has(plane.id)) else { return };
    if plane.follower().is_some() {
        widgets::aside(
            ui,
            "A plane that follows others is a plain wall. Set it free to change that.",
        );
        return;
    }
    let Some((_, mut stored)) = walls.iter_mut().find(|(id, _)| id.0 == plane.id) else { return };
    let mut wall = stored.0.clone();
    ui.checkbox(&mut wall.one_sided, "Solid from the front only");
    ui.add_enabled(
        !plane.input.vertices().is_empty(),
        Checkbox::new(&mut wall.bounded, "Ends at its polygon"),
    )
    .on_disabled_hover_text("Give the plane by its vertices first.");
    if let Some(ray) = scene.ray().map(|ray| ray.input) {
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
                let hundredths = Real::new((100.0 * value).round() as i64, 100);
                *entry = Entry::spell(hundredths).unwrap_or(entry.clone());
            }
        }
    }
    stored.set_if_neq(Wall(wall));
}

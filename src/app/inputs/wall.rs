//! How the chosen plane, body or mesh meets the ball.

use bevy::prelude::*;
use bevy_egui::egui::{self, Checkbox, Slider, Ui};

use crate::{
    app::{
        objects::{Active, Id, Snapshot, Wall},
        widgets::{self, Focus, field::Fields},
    },
    math::Real,
    notation::{Entry, VectorEntry},
    scene::{Input, Object, PointInput},
    style::palette::Role,
};

/// The body or the mesh that was chosen last, or else the selected plane.
pub fn chosen<'a>(
    Snapshot { scene, selection }: &'a Snapshot,
    active: &Active,
) -> Option<&'a Object> {
    let plane = selection
        .plane
        .and_then(|id| scene.object(id))
        .filter(|_| scene.ray().is_some() || scene.has_ball());
    scene.obstacles().find(|own| Some(own.id) == active.0).or(plane).or(scene.obstacles().last())
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (snapshot, active): (Res<Snapshot>, Res<Active>),
    mut walls: Query<(&Id, &mut Wall)>,
    mut focus: ResMut<Focus>,
) {
    let (scene, Some(object)) = (&snapshot.scene, chosen(&snapshot, &active)) else { return };
    let Some((_, mut stored)) = walls.iter_mut().find(|(id, _)| id.0 == object.id) else { return };
    let mut wall = stored.0.clone();
    widgets::aside(ui, format!("These are for {}.", object.name));
    if object.kind().is_some() {
        ui.checkbox(&mut wall.one_sided, "Solid from the front only");
    }
    if let Some(Input::Plane(plane)) = object.typed() {
        ui.add_enabled(
            !plane.vertices().is_empty(),
            Checkbox::new(&mut wall.bounded, "Ends at its polygon"),
        )
        .on_disabled_hover_text("Give the plane by its vertices first.");
    }
    if ui.checkbox(&mut wall.velocity.is_some(), "Moves, at a velocity w").clicked() {
        wall.velocity = wall.velocity.is_none().then(|| VectorEntry::whole([0; 3]));
    }
    if let Some(velocity) = &mut wall.velocity {
        // The fields edit an object's numbers, so the velocity stands in as a point.
        let mut input = Input::Point(PointInput::at(velocity.clone()));
        let salt = egui::Id::new((object.id, "velocity"));
        Fields { focus: &mut focus, input: &mut input, names: &[], salt }.vector(
            ui,
            ("w", r"\mathbf{w}", Role::Plane),
            |input| match input {
                Input::Point(own) => Some(&mut own.point),
                _ => None,
            },
        );
        if let Input::Point(edited) = input {
            *velocity = edited.point;
        }
    }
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

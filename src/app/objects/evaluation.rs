//! Works out every entity's shape from its definition, in the list's order, on every frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Definition, Id, Name, Place, Shape, Wall};
use crate::{
    app::frame::{Solve, Solving},
    scene::Scope,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Solve, evaluate.in_set(Solving::Shapes));
}

fn evaluate(mut objects: Query<(&Place, &Id, &Name, &Wall, &Definition, &mut Shape)>) {
    let mut list: Vec<_> = objects.iter_mut().collect();
    list.sort_by_key(|(place, ..)| place.0);
    let mut scope = Scope::default();
    for (_, id, name, wall, definition, mut shape) in list {
        let now = scope.evaluate(definition, wall.0.bounded, &shape);
        if !Arc::ptr_eq(&now, &shape) {
            shape.0 = now.clone();
        }
        if definition.is_named() {
            scope.insert(name, id.0, now);
        }
    }
}

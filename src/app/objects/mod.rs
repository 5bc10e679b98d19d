//! The scene as entities. Each plane, point and ray is one, with an id, a name and its numbers.

mod editing;
mod placing;
mod snapshot;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use placing::Vantage;
pub use snapshot::{Restore, Snapshot, were_edited};

use super::frame::SceneReplaced;
use crate::{
    notation,
    scene::{self, Input, PlaneInput, PointInput, RayInput, Refusal},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Caption>()
        .init_resource::<Active>()
        .add_observer(select)
        .add_observer(|_: On<SceneReplaced>, mut active: ResMut<Active>| active.0 = None)
        .add_plugins((snapshot::plugin, editing::plugin));
}

#[derive(Component, Clone, Copy, PartialEq, Deref)]
pub struct Id(pub scene::Id);

#[derive(Component, PartialEq, Deref)]
pub struct Name(pub notation::Name);

#[derive(Component, PartialEq)]
pub struct Hidden(pub bool);

#[derive(Component, PartialEq, Deref)]
pub struct Plane(PlaneInput);

#[derive(Component, PartialEq, Deref)]
pub struct Point(PointInput);

#[derive(Component, PartialEq, Deref)]
pub struct Ray(RayInput);

/// On a plane: how it meets the ball.
#[derive(Component, PartialEq)]
pub struct Wall(pub scene::WallInput);

/// Marks the one plane and the one point that are worked, and drawn in full.
#[derive(Component)]
pub struct Selected;

/// The object that was chosen last, which Delete and the other commands for one object act on.
#[derive(Resource, Default)]
pub struct Active(pub Option<scene::Id>);

#[derive(Resource, Default, PartialEq)]
pub struct Caption {
    pub title: Arc<str>,
    pub notes: Arc<str>,
}

/// Makes an object the selected one of its kind, and shows it if it was hidden.
#[derive(Event)]
pub struct Select(pub scene::Id);

fn select(
    chosen: On<Select>,
    mut objects: Query<(Entity, &Id, &mut Hidden, Has<Plane>)>,
    selected: Query<(Entity, Has<Plane>), With<Selected>>,
    rays: Query<(), With<Ray>>,
    mut active: ResMut<Active>,
    mut commands: Commands,
) {
    let Some((entity, _, mut hidden, is_plane)) =
        objects.iter_mut().find(|(_, id, ..)| id.0 == chosen.0)
    else {
        return;
    };
    hidden.set_if_neq(Hidden(false));
    active.0 = Some(chosen.0);
    if !rays.contains(entity) && !selected.contains(entity) {
        for (other, _) in selected.iter().filter(|(_, other_is_plane)| *other_is_plane == is_plane)
        {
            commands.entity(other).remove::<Selected>();
        }
        commands.entity(entity).insert(Selected);
    }
}

/// Reads and edits one object's numbers. Whatever it writes is within the limits.
#[derive(SystemParam)]
pub struct Numbers<'w, 's> {
    planes: Query<'w, 's, (&'static Id, &'static mut Plane)>,
    points: Query<'w, 's, (&'static Id, &'static mut Point)>,
    rays: Query<'w, 's, (&'static Id, &'static mut Ray)>,
}

impl Numbers<'_, '_> {
    pub fn get(&self, id: scene::Id) -> Option<Input> {
        let planes = self
            .planes
            .iter()
            .filter(|(found, _)| found.0 == id)
            .map(|(_, plane)| Input::Plane(plane.0.clone()));
        let points = self
            .points
            .iter()
            .filter(|(found, _)| found.0 == id)
            .map(|(_, point)| Input::Point(point.0.clone()));
        let rays = self
            .rays
            .iter()
            .filter(|(found, _)| found.0 == id)
            .map(|(_, ray)| Input::Ray(ray.0.clone()));
        planes.chain(points).chain(rays).next()
    }

    pub fn set(&mut self, id: scene::Id, input: Input) -> Result<(), Refusal> {
        fn put<C>(
            query: &mut Query<(&'static Id, &'static mut C)>,
            id: scene::Id,
            value: C,
        ) -> Option<bool>
        where
            C: Component<Mutability = bevy::ecs::component::Mutable> + PartialEq,
        {
            query
                .iter_mut()
                .find(|(found, _)| found.0 == id)
                .map(|(_, mut slot)| slot.set_if_neq(value))
        }
        input.validate()?;
        let found = match input {
            Input::Plane(plane) => put(&mut self.planes, id, Plane(plane)),
            Input::Point(point) => put(&mut self.points, id, Point(point)),
            Input::Ray(ray) => put(&mut self.rays, id, Ray(ray)),
        };
        found.map(drop).ok_or(GONE)
    }

    /// Applies an edit whole, or not at all.
    pub fn edit(
        &mut self,
        id: scene::Id,
        edit: impl FnOnce(&mut Input) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut input = self.get(id).ok_or(GONE)?;
        edit(&mut input)?;
        self.set(id, input)
    }
}

const GONE: Refusal = Refusal::Impossible("that is no longer in the scene");

//! The scene as entities: a plane, and perhaps a query point and a ray.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::scene::{PlaneInput, QueryInput, RayInput, Scene};

#[derive(Component)]
pub struct PlaneEntity(PlaneInput);

#[derive(Component)]
pub struct QueryEntity(QueryInput);

#[derive(Component)]
pub struct RayEntity(RayInput);

#[derive(Resource)]
pub struct Caption {
    title: Arc<str>,
    notes: Arc<str>,
}

pub fn spawn(world: &mut World, scene: Scene) {
    world.insert_resource(Caption { title: scene.title, notes: scene.notes });
    world.spawn(PlaneEntity(scene.plane));
    world.spawn_batch(scene.query.map(QueryEntity));
    world.spawn_batch(scene.ray.map(RayEntity));
}

/// Reads the entities as one [`Scene`], and writes an edited one back.
#[derive(SystemParam)]
pub struct SceneEntities<'w, 's> {
    commands: Commands<'w, 's>,
    caption: ResMut<'w, Caption>,
    plane: Single<'w, 's, &'static mut PlaneEntity>,
    query: Query<'w, 's, (Entity, &'static mut QueryEntity)>,
    ray: Query<'w, 's, (Entity, &'static mut RayEntity)>,
}

impl SceneEntities<'_, '_> {
    pub fn scene(&self) -> Scene {
        Scene {
            title: self.caption.title.clone(),
            notes: self.caption.notes.clone(),
            plane: self.plane.0.clone(),
            query: self.query.single().ok().map(|(_, query)| query.0.clone()),
            ray: self.ray.single().ok().map(|(_, ray)| ray.0.clone()),
        }
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Scene)) {
        let mut scene = self.scene();
        edit(&mut scene);
        *self.caption = Caption { title: scene.title, notes: scene.notes };
        self.plane.0 = scene.plane;
        update(&mut self.commands, self.query.single_mut().ok(), scene.query.map(QueryEntity));
        update(&mut self.commands, self.ray.single_mut().ok(), scene.ray.map(RayEntity));
    }
}

fn update<C: Component>(
    commands: &mut Commands,
    present: Option<(Entity, Mut<C>)>,
    wanted: Option<C>,
) {
    match (present, wanted) {
        (Some((_, mut component)), Some(wanted)) => *component = wanted,
        (Some((entity, _)), None) => commands.entity(entity).despawn(),
        (None, Some(wanted)) => drop(commands.spawn(wanted)),
        (None, None) => {}
    }
}

pub fn read_scene(entities: SceneEntities) -> Scene {
    entities.scene()
}

pub fn write_scene(In(edited): In<Scene>, mut entities: SceneEntities) {
    entities.edit(|scene| *scene = edited);
}

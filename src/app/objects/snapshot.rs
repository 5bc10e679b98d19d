//! Between the entities and a [`Scene`], which is what files, undo and the figure take.

use bevy::prelude::*;

use super::{Active, Caption, Chosen, Definition, Hidden, Id, Name, Place, Shape, Wall};
use crate::{
    app::frame::{Solve, Solving},
    scene::{Input, Object, PlaneInput, Scene, Selection},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Snapshot>()
        .add_systems(Solve, take.run_if(any_edited).in_set(Solving::Snapshot))
        .add_observer(restore);
}

/// The entities as they were when one last changed. Nothing is ever edited through it.
#[derive(Resource, Clone, Default)]
pub struct Snapshot {
    pub scene: Scene,
    pub selection: Selection,
}

/// Makes the entities match a scene. Only those that differ are touched.
#[derive(Event)]
pub struct Restore(pub Snapshot);

impl Restore {
    /// Whether an object comes out of it defined as it is now.
    pub fn keeps(&self, id: crate::scene::Id, now: &Snapshot) -> bool {
        let [old, new] = [now, &self.0].map(|own| Some(&own.scene.object(id)?.definition));
        old == new
    }
}

type Edited =
    Or<(Changed<Definition>, Changed<Name>, Changed<Hidden>, Changed<Wall>, Changed<Place>)>;

fn any_edited(
    edited: Query<(), Edited>,
    caption: Res<Caption>,
    chosen: Res<Chosen>,
    mut removed: RemovedComponents<Id>,
) -> bool {
    (removed.read().count() > 0) | !edited.is_empty() | caption.is_changed() | chosen.is_changed()
}

/// Whether anything has changed since the last call.
pub fn were_edited(world: &mut World) -> bool {
    world.run_system_cached(any_edited).unwrap_or(true)
}

type Parts = (
    &'static Place,
    &'static Id,
    &'static Name,
    &'static Hidden,
    &'static Wall,
    &'static Definition,
    &'static Shape,
);

fn take(
    caption: Res<Caption>,
    objects: Query<Parts>,
    (mut chosen, mut active): (ResMut<Chosen>, ResMut<Active>),
    mut snapshot: ResMut<Snapshot>,
) {
    let mut list: Vec<_> = objects.iter().collect();
    list.sort_by_key(|(place, ..)| place.0);
    let objects = list.into_iter().map(|(_, id, name, hidden, wall, definition, shape)| {
        // The entity keeps this setting while its plane is in another form.
        let mut wall = wall.0.clone();
        wall.bounded &= matches!(shape.input, Some(Input::Plane(PlaneInput::Vertices(_))));
        Object {
            id: id.0,
            name: name.0.clone(),
            hidden: hidden.0,
            wall,
            definition: definition.0.clone(),
            shape: shape.0.clone(),
        }
    });
    let Caption { title, notes, style, vectors, numbered_axes, pages } = caption.clone();
    let scene =
        Scene { title, notes, style, vectors, numbered_axes, pages, objects: objects.collect() };
    // When a selected object is removed or hidden, another of its kind takes over.
    let selection = chosen.0.among(&scene);
    chosen.bypass_change_detection().0 = selection;
    active.0.take_if(|active| scene.object(*active).is_none());
    *snapshot = Snapshot { scene, selection };
}

type Slots = (
    Entity,
    &'static Id,
    &'static mut Place,
    &'static mut Name,
    &'static mut Hidden,
    &'static mut Wall,
    &'static mut Definition,
    &'static mut Shape,
);

fn restore(
    wanted: On<Restore>,
    mut objects: Query<Slots>,
    (mut caption, mut chosen): (ResMut<Caption>, ResMut<Chosen>),
    mut commands: Commands,
) {
    let Snapshot {
        scene: Scene { title, notes, style, vectors, numbered_axes, pages, objects: list },
        selection,
    } = wanted.0.clone();
    chosen.set_if_neq(Chosen(selection));
    caption.set_if_neq(Caption { title, notes, style, vectors, numbered_axes, pages });
    let mut new: Vec<_> = list.into_iter().enumerate().collect();
    for (entity, id, mut place, mut name, mut hidden, mut wall, mut definition, mut shape) in
        &mut objects
    {
        let Some(found) = new.iter().position(|(_, object)| object.id == id.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let (index, object) = new.swap_remove(found);
        place.set_if_neq(Place(index));
        name.set_if_neq(Name(object.name));
        hidden.set_if_neq(Hidden(object.hidden));
        wall.set_if_neq(Wall(object.wall));
        if definition.set_if_neq(Definition(object.definition)) {
            shape.0 = object.shape;
        }
    }
    for (index, Object { id, name, hidden, wall, definition, shape }) in new {
        commands.spawn((
            Id(id),
            Place(index),
            Name(name),
            Hidden(hidden),
            Wall(wall),
            Definition(definition),
            Shape(shape),
        ));
    }
}

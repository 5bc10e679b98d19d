//! Between the entities and a [`Scene`], which is what files, undo and the figure take.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Active, Caption, Hidden, Id, Line, Name, Numbers, Pair, Plane, Point, Ray, Selected, Wall,
};
use crate::{
    app::frame::{Solve, Solving},
    scene::{self, Input, Object, Scene, Selection},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Snapshot>()
        .add_systems(
            Solve,
            (take.run_if(any_edited), keep_one_selected).chain().in_set(Solving::Snapshot),
        )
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

type Edited = Or<(
    Changed<Plane>,
    Changed<Line>,
    Changed<Point>,
    Changed<Ray>,
    Changed<Name>,
    Changed<Hidden>,
    Changed<Wall>,
    Added<Selected>,
)>;

fn any_edited(
    edited: Query<(), Edited>,
    caption: Res<Caption>,
    pair: Res<Pair>,
    mut removed: RemovedComponents<Id>,
) -> bool {
    (removed.read().count() > 0) | !edited.is_empty() | caption.is_changed() | pair.is_changed()
}

/// Whether anything has changed since the last call.
pub fn were_edited(world: &mut World) -> bool {
    world.run_system_cached(any_edited).unwrap_or(true)
}

#[derive(SystemParam)]
struct OfKind<'w, 's, C: Component> {
    query: Query<
        'w,
        's,
        (&'static Id, &'static Name, &'static Hidden, Option<&'static Wall>, &'static C),
    >,
    selected: Query<'w, 's, &'static Id, (With<C>, With<Selected>)>,
}

impl<C: Component + std::ops::Deref<Target: Clone>> OfKind<'_, '_, C> {
    fn objects(&self) -> Vec<Object<C::Target>> {
        let object =
            |(id, name, hidden, wall, input): (&Id, &Name, &Hidden, Option<&Wall>, &C)| Object {
                id: id.0,
                name: name.0.clone(),
                hidden: hidden.0,
                wall: wall.map(|wall| wall.0.clone()).unwrap_or_default(),
                input: (**input).clone(),
            };
        let mut objects: Vec<_> = self.query.iter().map(object).collect();
        objects.sort_by_key(|object| object.id);
        objects
    }

    fn selected(&self) -> Option<scene::Id> {
        self.selected.iter().next().map(|id| id.0)
    }
}

fn take(
    caption: Res<Caption>,
    pair: Res<Pair>,
    planes: OfKind<Plane>,
    lines: OfKind<Line>,
    points: OfKind<Point>,
    rays: OfKind<Ray>,
    mut snapshot: ResMut<Snapshot>,
) {
    let mut scene = Scene {
        title: caption.title.clone(),
        notes: caption.notes.clone(),
        pages: caption.pages.clone(),
        planes: planes.objects(),
        lines: lines.objects(),
        points: points.objects(),
        ray: rays.objects().pop(),
    };
    scene.planes.iter_mut().for_each(|plane| plane.wall.bounded = plane.is_bounded());
    let selection = Selection { plane: planes.selected(), point: points.selected(), pair: pair.0 }
        .among(&scene);
    *snapshot = Snapshot { scene, selection };
}

/// When the selected object is removed or hidden, another of its kind takes over.
fn keep_one_selected(
    snapshot: Res<Snapshot>,
    objects: Query<(Entity, &Id, Has<Selected>)>,
    mut pair: ResMut<Pair>,
    mut active: ResMut<Active>,
    mut commands: Commands,
) {
    pair.bypass_change_detection().0 = snapshot.selection.pair;
    for (entity, id, is_selected) in &objects {
        mark(&mut commands.entity(entity), is_selected, snapshot.selection.has(id.0));
    }
    active.0.take_if(|active| objects.iter().all(|(_, id, _)| id.0 != *active));
}

pub(super) fn mark(entity: &mut EntityCommands, is_selected: bool, should_be: bool) {
    match (is_selected, should_be) {
        (false, true) => drop(entity.insert(Selected)),
        (true, false) => drop(entity.remove::<Selected>()),
        _ => {}
    }
}

fn restore(
    wanted: On<Restore>,
    mut objects: Query<(Entity, &Id, &mut Name, &mut Hidden, Has<Selected>)>,
    mut walls: Query<&mut Wall>,
    mut numbers: Numbers,
    (mut caption, mut pair): (ResMut<Caption>, ResMut<Pair>),
    mut commands: Commands,
) {
    let Snapshot { scene, selection } = &wanted.0;
    pair.set_if_neq(Pair(selection.pair));
    caption.set_if_neq(Caption {
        title: scene.title.clone(),
        notes: scene.notes.clone(),
        pages: scene.pages.clone(),
    });
    let mut kept = Vec::new();
    for (entity, id, mut name, mut hidden, is_selected) in &mut objects {
        // In another scene, the same id may belong to another kind of object.
        let Some(object) =
            scene.object(id.0).filter(|object| numbers.set(id.0, object.input.clone()).is_ok())
        else {
            commands.entity(entity).despawn();
            continue;
        };
        name.set_if_neq(Name(object.name));
        hidden.set_if_neq(Hidden(object.hidden));
        if let Ok(mut wall) = walls.get_mut(entity) {
            wall.set_if_neq(Wall(object.wall));
        }
        mark(&mut commands.entity(entity), is_selected, selection.has(id.0));
        kept.push(id.0);
    }
    for Object { id, name, hidden, wall, input } in
        scene.objects().filter(|object| !kept.contains(&object.id))
    {
        let mut entity = commands.spawn((Id(id), Name(name), Hidden(hidden)));
        match input {
            Input::Plane(plane) => entity.insert((Plane(plane), Wall(wall))),
            Input::Line(line) => entity.insert(Line(line)),
            Input::Point(point) => entity.insert(Point(point)),
            Input::Ray(ray) => entity.insert(Ray(ray)),
        };
        mark(&mut entity, false, selection.has(id));
    }
}

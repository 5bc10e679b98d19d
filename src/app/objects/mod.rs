//! The scene as entities. Each plane, line, point and ray is one, with an id, a name and its numbers.

mod editing;
mod placing;
mod snapshot;

use std::sync::Arc;

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

pub use placing::Vantage;
pub use snapshot::{Restore, Snapshot, were_edited};

use super::{frame::SceneReplaced, notice::Notice};
use crate::{
    notation,
    scene::{self, Input, LineInput, PlaneInput, PointInput, RayInput, Refusal, Selection},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Caption>()
        .init_resource::<Active>()
        .init_resource::<Pair>()
        .init_resource::<PairIsHeld>()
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
pub struct Line(LineInput);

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

/// The two objects that are set against each other.
#[derive(Resource, Default, PartialEq)]
struct Pair([Option<scene::Id>; 2]);

/// Whether a page's words are about the pair, so that touching another object must not replace it.
#[derive(Resource, Default)]
pub struct PairIsHeld(pub bool);

/// The object that was chosen last, which Delete and the other commands for one object act on.
#[derive(Resource, Default)]
pub struct Active(pub Option<scene::Id>);

/// What a file holds besides its objects.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Caption {
    pub title: Arc<str>,
    pub notes: Arc<str>,
    pub pages: Arc<[scene::Page]>,
}

/// Brings an object into the pair, and shows it if it was hidden.
#[derive(Event)]
pub struct Select {
    pub object: scene::Id,
    /// Whether it joins the one that was chosen last, even if they are of one kind.
    pub beside: bool,
}

impl Select {
    pub fn of(object: scene::Id) -> Self {
        Self { object, beside: false }
    }
}

/// Puts a scene with new objects in the window, with those selected.
pub fn restore_with(
    commands: &mut Commands,
    mut grown: Snapshot,
    new: impl IntoIterator<Item = scene::Id>,
) {
    let mut last = None;
    for id in new {
        (grown.selection, last) = (grown.selection.with(id, false, &grown.scene), Some(id));
    }
    commands.trigger(Restore(grown));
    commands.insert_resource(Active(last));
}

fn select(
    chosen: On<Select>,
    snapshot: Res<Snapshot>,
    mut objects: Query<(Entity, &Id, &mut Hidden, Has<Selected>)>,
    (mut pair, mut active): (ResMut<Pair>, ResMut<Active>),
    (held, mut notice): (Res<PairIsHeld>, ResMut<Notice>),
    mut commands: Commands,
) {
    if held.0 {
        active.0 = Some(chosen.object);
        if !snapshot.selection.features(chosen.object, &snapshot.scene) {
            let names = snapshot.scene.names().filter(|(id, _)| snapshot.selection.pairs(*id));
            let names: Vec<_> = names.map(|(_, name)| name.as_str()).collect();
            notice.tell(format!("This page stays about {}.", names.join(" and ")));
        }
        return;
    }
    let selection = Selection { pair: pair.0, ..snapshot.selection }.with(
        chosen.object,
        chosen.beside,
        &snapshot.scene,
    );
    pair.set_if_neq(Pair(selection.pair));
    for (entity, id, mut hidden, is_selected) in &mut objects {
        snapshot::mark(&mut commands.entity(entity), is_selected, selection.has(id.0));
        if id.0 == chosen.object {
            hidden.set_if_neq(Hidden(false));
            active.0 = Some(id.0);
        }
    }
}

/// Reads and edits one object's numbers. Whatever it writes is within the limits.
#[derive(SystemParam)]
pub struct Numbers<'w, 's> {
    planes: Query<'w, 's, (&'static Id, &'static mut Plane)>,
    lines: Query<'w, 's, (&'static Id, &'static mut Line)>,
    points: Query<'w, 's, (&'static Id, &'static mut Point)>,
    rays: Query<'w, 's, (&'static Id, &'static mut Ray)>,
}

impl Numbers<'_, '_> {
    pub fn get(&self, id: scene::Id) -> Option<Input> {
        fn find<C>(query: &Query<(&'static Id, &'static mut C)>, id: scene::Id) -> Option<C::Target>
        where
            C: Component<Mutability = Mutable> + std::ops::Deref<Target: Clone + Sized>,
        {
            query.iter().find(|(found, _)| found.0 == id).map(|(_, input)| (**input).clone())
        }
        find(&self.planes, id)
            .map(Input::Plane)
            .or_else(|| find(&self.lines, id).map(Input::Line))
            .or_else(|| find(&self.points, id).map(Input::Point))
            .or_else(|| find(&self.rays, id).map(Input::Ray))
    }

    pub fn set(&mut self, id: scene::Id, input: Input) -> Result<(), Refusal> {
        fn put<C>(
            query: &mut Query<(&'static Id, &'static mut C)>,
            id: scene::Id,
            value: C,
        ) -> Option<bool>
        where
            C: Component<Mutability = Mutable> + PartialEq,
        {
            query
                .iter_mut()
                .find(|(found, _)| found.0 == id)
                .map(|(_, mut slot)| slot.set_if_neq(value))
        }
        input.validate()?;
        let found = match input {
            Input::Plane(plane) => put(&mut self.planes, id, Plane(plane)),
            Input::Line(line) => put(&mut self.lines, id, Line(line)),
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

//! The scene as entities. Each line of the list is one, with a name, a definition and a shape.

mod editing;
mod evaluation;
mod placing;
mod snapshot;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{frame::SceneReplaced, notice::Notice};
use crate::{
    notation,
    scene::{self, Input, Refusal, Selection},
};

pub use placing::Vantage;
pub use snapshot::{Restore, Snapshot, were_edited};

pub fn plugin(app: &mut App) {
    app.init_resource::<Caption>()
        .init_resource::<Active>()
        .init_resource::<Chosen>()
        .init_resource::<PairIsHeld>()
        .add_observer(select)
        .add_observer(|_: On<SceneReplaced>, mut active: ResMut<Active>| active.0 = None)
        .add_plugins((evaluation::plugin, snapshot::plugin, editing::plugin));
}

#[derive(Component, Clone, Copy, PartialEq, Deref)]
pub struct Id(pub scene::Id);

#[derive(Component, PartialEq, Deref)]
pub struct Name(pub notation::Name);

#[derive(Component, PartialEq)]
pub struct Hidden(pub bool);

/// Its place in the list.
#[derive(Component, PartialEq)]
pub struct Place(pub usize);

#[derive(Component, PartialEq, Deref)]
pub struct Definition(scene::Definition);

/// What its definition comes to.
#[derive(Component, Deref)]
pub struct Shape(Arc<scene::Shape>);

/// How a plane meets the ball.
#[derive(Component, PartialEq)]
pub struct Wall(pub scene::WallInput);

/// What is worked, and drawn in full.
#[derive(Resource, Default, PartialEq)]
struct Chosen(Selection);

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
    pub style: scene::Style,
    pub vectors: scene::Vectors,
    pub numbered_axes: bool,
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
    mut objects: Query<(&Id, &mut Hidden)>,
    (mut selection, mut active): (ResMut<Chosen>, ResMut<Active>),
    (held, mut notice): (Res<PairIsHeld>, ResMut<Notice>),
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
    let next = selection.0.with(chosen.object, chosen.beside, &snapshot.scene);
    selection.set_if_neq(Chosen(next));
    if let Some((_, mut hidden)) = objects.iter_mut().find(|(id, _)| id.0 == chosen.object) {
        // A follower's working can be read while it is not drawn.
        if next.shown != Some(chosen.object) {
            hidden.set_if_neq(Hidden(false));
        }
        active.0 = Some(chosen.object);
    }
}

/// Reads and edits one object's definition. Whatever it writes is within the limits.
#[derive(SystemParam)]
pub struct Numbers<'w, 's> {
    definitions: Query<'w, 's, (&'static Id, &'static mut Definition)>,
    snapshot: Res<'w, Snapshot>,
    commands: Commands<'w, 's>,
}

impl Numbers<'_, '_> {
    pub fn definition(&self, id: scene::Id) -> Option<scene::Definition> {
        self.definitions
            .iter()
            .find(|(found, _)| found.0 == id)
            .map(|(_, definition)| definition.0.clone())
    }

    /// The numbers of a given.
    pub fn get(&self, id: scene::Id) -> Option<Input> {
        if let scene::Definition::Given(input) = self.definition(id)? { Some(input) } else { None }
    }

    /// For a definition of the same kind, which names no other objects than the old one.
    pub fn define(&mut self, id: scene::Id, definition: scene::Definition) -> Result<(), Refusal> {
        if let scene::Definition::Given(input) = &definition {
            input.validate()?;
        }
        let (_, mut slot) =
            self.definitions.iter_mut().find(|(found, _)| found.0 == id).ok_or(Refusal::GONE)?;
        let kind = |own: &scene::Definition| match own {
            scene::Definition::Given(input) => Some(input.kind()),
            scene::Definition::Follower(_) => None,
        };
        // Another object has taken its id, and a second ray would not save.
        if kind(&slot.0) != kind(&definition) {
            return Err(Refusal::GONE);
        }
        slot.set_if_neq(Definition(definition));
        Ok(())
    }

    /// Gives a given the numbers that were typed for it. New names in them may change its place in the list.
    pub fn set(&mut self, id: scene::Id, input: Input) -> Result<(), Refusal> {
        if self.get(id).is_some_and(|old| old.parents() == input.parents()) {
            return self.define(id, scene::Definition::Given(input));
        }
        let mut changed = self.snapshot.clone();
        changed.scene.set(id, input).map(|()| self.commands.trigger(Restore(changed)))
    }

    /// Applies an edit to a given, whole or not at all.
    pub fn edit(
        &mut self,
        id: scene::Id,
        edit: impl FnOnce(&mut Input) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let scene::Definition::Given(typed) = self.definition(id).ok_or(Refusal::GONE)? else {
            return Err(Refusal::Impossible(
                "that object follows others: move one of them, or set it free",
            ));
        };
        let (input, ()) =
            typed.edited(self.snapshot.scene.object(id).and_then(|object| object.input()), edit)?;
        self.define(id, scene::Definition::Given(input))
    }
}

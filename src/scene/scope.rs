//! The walk down the list, in which each line sees those above it.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use super::{Definition, Id, Object, Scene, Shape};
use crate::{
    math::Field,
    notation::{Formula, Name},
};

/// The objects so far.
#[derive(Default)]
pub struct Scope<'a> {
    named: HashMap<&'a str, (Id, Arc<Shape>)>,
    /// The square roots in their coordinates. Any two objects may be worked together, so they share the limit.
    field: Field,
}

impl<'a> Scope<'a> {
    pub fn get(&self, name: &str) -> Option<&(Id, Arc<Shape>)> {
        self.named.get(name)
    }

    pub(super) fn weak(&self, name: &Name) -> Weak<Shape> {
        self.get(name.as_str()).map_or(Weak::new(), |(_, shape)| Arc::downgrade(shape))
    }

    pub fn insert(&mut self, name: &'a Name, id: Id, shape: Arc<Shape>) {
        self.named.insert(name.as_str(), (id, shape));
    }

    /// The shape of the next line. `old` is kept if nothing behind it has changed.
    pub fn evaluate(
        &mut self,
        definition: &Definition,
        is_bounded: bool,
        old: &Arc<Shape>,
    ) -> Arc<Shape> {
        let before = old.unrounded.as_ref().unwrap_or(old);
        let exact = definition.evaluate(is_bounded, self, before);
        if exact.roots.is_empty() || self.field.admits(&exact.roots) {
            exact
        } else if old.unrounded.is_some() && Arc::ptr_eq(&exact, before) {
            old.clone()
        } else {
            exact.without_roots()
        }
    }
}

impl Scene {
    /// Brings the shapes up to date, from this place in the list onward.
    pub fn evaluate_from(&mut self, first: usize) {
        let (mut scope, has_followers) = (Scope::default(), self.has_followers());
        for (place, Object { id, name, wall, definition, shape, .. }) in
            self.objects.iter_mut().enumerate()
        {
            let has_roots = !shape.roots.is_empty() || shape.unrounded.is_some();
            if place == first || place > first && has_followers || has_roots {
                *shape = scope.evaluate(definition, wall.bounded, shape);
            }
            if has_followers && definition.is_named() {
                scope.insert(name, *id, shape.clone());
            }
        }
    }

    /// What a formula names. A search needs all that lies behind those too.
    pub(super) fn scope_of(&self, formula: &Formula) -> Scope<'_> {
        let mut scope = Scope::default();
        let is_search = formula.tree().is_call("solve") || formula.tree().is_call("cases");
        for object in self.objects.iter().rev() {
            if let Some(name) =
                object.own_name().filter(|name| is_search || formula.parents().contains(name))
            {
                scope.insert(name, object.id, object.shape.clone());
            }
        }
        scope
    }

    pub(super) fn keys(&self) -> Vec<Name> {
        self.objects.iter().map(Object::key).collect()
    }

    /// Every object, by its key.
    pub(super) fn scope<'a>(&self, keys: &'a [Name]) -> Scope<'a> {
        let mut scope = Scope::default();
        for (object, key) in self.objects.iter().zip(keys) {
            scope.insert(key, object.id, object.shape.clone());
        }
        scope
    }
}

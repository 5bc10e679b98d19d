//! Works out shapes from definitions. The window's system and the shell both come here.

use std::{collections::HashMap, sync::Arc};

use super::{Definition, Object, Scene, Shape};
use crate::notation::Name;

/// The shapes of the named objects so far.
pub type Scope<'a> = HashMap<&'a str, (super::Id, Arc<Shape>)>;

impl Definition {
    /// Whether formulas can use its object's name.
    pub fn is_named(&self) -> bool {
        !matches!(self, Self::Follower(follower) if !follower.is_named)
    }

    /// `old` is kept if nothing behind it has changed.
    pub fn evaluate(&self, is_bounded: bool, _scope: &Scope, old: &Arc<Shape>) -> Arc<Shape> {
        match self {
            Self::Given(input)
                if old.source.is_none()
                    && old.input.as_ref() == Some(input)
                    && old.is_bounded == is_bounded =>
            {
                old.clone()
            }
            Self::Given(input) => Shape::given(input.clone(), is_bounded).into(),
            Self::Follower(_) => old.clone(),
        }
    }
}

impl Scene {
    /// Brings the shapes up to date, from this place in the list onward.
    pub fn evaluate_from(&mut self, first: usize) {
        let (mut scope, has_followers) = (Scope::new(), self.has_followers());
        for (place, Object { id, name, wall, definition, shape, .. }) in
            self.objects.iter_mut().enumerate()
        {
            if place == first || place > first && has_followers {
                *shape = definition.evaluate(wall.bounded, &scope, shape);
            }
            if has_followers && definition.is_named() {
                scope.insert(Name::as_str(name), (*id, shape.clone()));
            }
        }
    }
}

//! One line of a scene's list: a name, a definition, and the shape that it comes to.

use std::{borrow::Cow, ops::Deref, sync::Arc};

use super::{Input, PlaneInput, Shape, WallInput};
use crate::{
    notation::{Formula, Name, Node},
    value::Value,
};

/// Tells an object from the others in its scene, through edits and undo. It is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

impl Id {
    /// Stands for what a formula makes on the way, which is no object of the scene.
    pub const NONE: Self = Self(u32::MAX);

    pub(super) fn after(taken: impl Iterator<Item = Self>) -> Self {
        Self(taken.max().map_or(0, |last| last.0 + 1))
    }
}

#[derive(Clone, Debug)]
pub struct Object {
    pub id: Id,
    /// A follower that was given no name has a label here, which no formula can use.
    pub name: Name,
    pub hidden: bool,
    /// Only what stops a ball has any use for it.
    pub wall: WallInput,
    pub definition: Definition,
    /// The scene keeps it up to date.
    pub shape: Arc<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a drag replaces a given on every frame")]
pub enum Definition {
    /// Numbers, which can be typed and dragged. Any of them may be bound to a slider.
    Given(Input),
    /// A construction or a question, which follows the objects that it names.
    Follower(Follower),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Follower {
    pub formula: Arc<Formula>,
    pub is_named: bool,
    /// Whether its value is kept back, for a student to find.
    pub hides_answer: bool,
}

/// Ids are left out, so that a scene equals itself once saved and opened again.
impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.hidden, &self.wall, &self.definition)
            == (&other.name, other.hidden, &other.wall, &other.definition)
    }
}

impl Definition {
    /// The objects that it names, once each.
    pub fn parents(&self) -> Cow<'_, [Name]> {
        match self {
            Self::Given(input) => input.parents().into(),
            Self::Follower(follower) => follower.formula.parents().into(),
        }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Self::Follower(follower) = self { Some(&follower.formula) } else { None }
    }

    /// Whether it is a formula whose outermost function has this key.
    pub fn is_call(&self, key: &str) -> bool {
        self.formula().is_some_and(|own| own.tree().is_call(key))
    }

    /// What a sliding point slides on, as it was typed.
    pub(super) fn host_text(&self) -> Option<&str> {
        let formula = self.formula()?;
        let Node::Call("point_on", operands) = &formula.tree().node else { return None };
        Some(&formula.text()[operands.first()?.span.clone()])
    }

    /// Whether formulas can use its object's name.
    pub fn is_named(&self) -> bool {
        !matches!(self, Self::Follower(follower) if !follower.is_named)
    }
}

impl Object {
    pub fn value(&self) -> &Value {
        &self.shape.value
    }

    /// The numbers of a given, or those that a point, line or plane that follows would have as one.
    pub fn input(&self) -> Option<&Input> {
        self.shape.input.as_ref()
    }

    /// `None` for a measure, a vector, a segment, and a follower that does not exist.
    pub fn kind(&self) -> Option<Kind> {
        self.input().map(Input::kind)
    }

    pub fn follower(&self) -> Option<&Follower> {
        if let Definition::Follower(follower) = &self.definition { Some(follower) } else { None }
    }

    /// The name by which formulas know it, if it has one.
    pub fn own_name(&self) -> Option<&Name> {
        Some(&self.name).filter(|_| self.definition.is_named())
    }

    /// Its own name, or else one that no other object has.
    pub(super) fn key(&self) -> Name {
        self.own_name().cloned().unwrap_or_else(|| Name::known(&format!("\n{}", self.id.0)))
    }

    pub fn hides_answer(&self) -> bool {
        self.follower().is_some_and(|follower| follower.hides_answer)
    }

    /// Whether it follows others, and could stand by itself.
    pub fn can_be_set_free(&self) -> bool {
        !self.parents().is_empty()
            && (self.input().is_some() || matches!(self.value(), Value::Vector(_)))
    }

    pub fn parents(&self) -> Cow<'_, [Name]> {
        self.definition.parents()
    }

    /// A given's numbers, or a follower's formula.
    pub fn summary(&self) -> String {
        match &self.definition {
            Definition::Given(input) => input.summary(),
            Definition::Follower(follower) => follower.formula.text().into(),
        }
    }

    /// Its whole line, as it could be typed.
    pub fn line(&self) -> String {
        let (name, numbers) = (&self.name, self.summary());
        match (self.follower(), self.typed().map(Input::kind)) {
            (Some(Follower { formula, is_named: true, .. }), _)
                if super::typed::needs_quotes(name, formula, self.value()) =>
            {
                formula.line_for(&format!("\"{name}\""))
            }
            (Some(follower), _) => follower.formula.line(self.own_name()),
            (_, Some(Kind::Point)) => format!("{name} = {numbers}"),
            (_, Some(kind)) if numbers.starts_with("through") => {
                format!("{} {name} {numbers}", kind.noun())
            }
            (_, Some(Kind::Ray)) => numbers,
            _ => format!("{name}: {numbers}"),
        }
    }
}

/// An object, with its numbers as those of one kind.
pub struct ObjectOf<'a, T> {
    pub object: &'a Object,
    pub input: &'a T,
}

impl<T> Clone for ObjectOf<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ObjectOf<'_, T> {}

impl<T> Deref for ObjectOf<'_, T> {
    type Target = Object;

    fn deref(&self) -> &Object {
        self.object
    }
}

impl ObjectOf<'_, PlaneInput> {
    pub fn is_bounded(&self) -> bool {
        self.wall.bounded && !self.input.vertices().is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Plane,
    Line,
    Point,
    Ray,
    Mesh,
    Trace,
}

impl Kind {
    /// Those that are typed as numbers.
    pub const ALL: [Self; 4] = [Self::Plane, Self::Line, Self::Point, Self::Ray];

    /// Its noun, its heading, the name that it has by default, and how many a scene may be given.
    fn properties(self) -> (&'static str, &'static str, &'static str, usize) {
        match self {
            Self::Plane => ("plane", "Plane", "Π", 64),
            Self::Line => ("line", "Line", "ℓ", 32),
            Self::Point => ("point", "Point", "Q", 32),
            Self::Ray => ("ray", "Ray", "ray", 1),
            Self::Mesh => ("mesh", "Mesh", "level", 8),
            Self::Trace => ("trace", "Trace", "trace", 1),
        }
    }

    /// Whether it is a point, a line or a plane.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Plane | Self::Line | Self::Point)
    }

    pub fn noun(self) -> &'static str {
        self.properties().0
    }

    pub fn heading(self) -> &'static str {
        self.properties().1
    }

    pub fn letter(self) -> Name {
        Name::known(self.properties().2)
    }

    pub fn limit(self) -> usize {
        self.properties().3
    }
}

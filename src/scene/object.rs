//! What every object has besides its numbers.

use super::WallInput;
use crate::notation::Name;

/// Tells an object from the others in its scene, through edits and undo. It is not saved. Within a
/// kind, ids rise in the scene's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

impl Id {
    pub(super) fn after(taken: impl Iterator<Item = Self>) -> Self {
        Self(taken.max().map_or(0, |last| last.0 + 1))
    }
}

#[derive(Clone, Debug)]
pub struct Object<T> {
    pub id: Id,
    pub name: Name,
    pub hidden: bool,
    /// Only a plane has any use for it.
    pub wall: WallInput,
    pub input: T,
}

/// Ids are left out, so that a scene equals itself once saved and opened again.
impl<T: PartialEq> PartialEq for Object<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.hidden, &self.wall, &self.input)
            == (&other.name, other.hidden, &other.wall, &other.input)
    }
}

impl<T: Clone> Object<T> {
    pub fn map<U>(&self, wrap: impl FnOnce(T) -> U) -> Object<U> {
        Object {
            id: self.id,
            name: self.name.clone(),
            hidden: self.hidden,
            wall: self.wall.clone(),
            input: wrap(self.input.clone()),
        }
    }
}

impl Object<super::PlaneInput> {
    /// A plane that is given in another form keeps the setting, and is whole.
    pub fn is_bounded(&self) -> bool {
        self.wall.bounded && !self.input.vertices().is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plane,
    Line,
    Point,
    Ray,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Plane, Self::Line, Self::Point, Self::Ray];

    /// Its noun, its heading, the name that it has by default, and how many a scene may hold.
    fn facts(self) -> (&'static str, &'static str, &'static str, usize) {
        match self {
            Self::Plane => ("plane", "Plane", "Π", 64),
            Self::Line => ("line", "Line", "ℓ", 32),
            Self::Point => ("point", "Point", "Q", 32),
            Self::Ray => ("ray", "Ray", "ray", 1),
        }
    }

    pub fn noun(self) -> &'static str {
        self.facts().0
    }

    pub fn heading(self) -> &'static str {
        self.facts().1
    }

    pub fn letter(self) -> Name {
        Name::known(self.facts().2)
    }

    pub fn limit(self) -> usize {
        self.facts().3
    }
}

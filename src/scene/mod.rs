//! What the user set up: planes, lines, points and a ray, with their file, their edits and their history.

/// An enum whose variants have names in files.
macro_rules! keyed {
    ($(#[$outer:meta])* $type:ident { $($(#[$inner:meta])* $variant:ident $key:literal,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type { $($(#[$inner])* $variant),* }

        impl $type {
            pub const KEYS: &[(&str, Self)] = &[$(($key, Self::$variant)),*];

            pub fn key(self) -> &'static str {
                Self::KEYS[self as usize].0
            }
        }
    };
}

mod bug;
pub mod edit;
pub mod file;
mod flight;
pub mod floats;
pub mod gallery;
pub mod history;
mod input;
mod layer;
mod line_input;
pub mod link;
mod object;
mod page;
mod plane_input;
mod selection;
mod setting;
mod subject;
pub mod typed;
mod view;

use std::sync::Arc;

pub use bug::Bug;
pub use flight::{FlightInput, MAX_STEPS, WallInput};
pub use input::{Input, PointInput, RayInput};
pub use layer::{Layer, Layers};
pub use line_input::{LineForm, LineInput};
pub use object::{Id, Kind, Object};
pub use page::{Ask, Control, LAST_PROBLEM, MAX_PAGES, MAX_TEXT, Need, Page};
pub use plane_input::{MAX_VERTICES, PlaneForm, PlaneInput};
pub use selection::Selection;
pub use subject::{Letters, Subject};
pub use view::{Convention, Pose, Show, UpAxis, View, Viewpoint};

use crate::notation::{MAX_DIGITS, Name, NameError, NotationError};

/// Everything that an edit can change: the snapshot that files, undo and the shell work with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub title: Arc<str>,
    pub notes: Arc<str>,
    pub planes: Vec<Object<PlaneInput>>,
    pub lines: Vec<Object<LineInput>>,
    pub points: Vec<Object<PointInput>>,
    pub ray: Option<Object<RayInput>>,
    /// With any, the file is a lesson too.
    pub pages: Arc<[Page]>,
}

/// Why a scene or an edit cannot be kept.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("a plane takes 3 to {MAX_VERTICES} vertices, and this has {0}")]
    VertexCount(usize),
    #[error("the vertices' common denominator passes the limit of {MAX_DIGITS} digits")]
    CommonDenominator,
    #[error("{0} cannot be negative")]
    Negative(&'static str),
    #[error("steps must be a whole number from 1 to {MAX_STEPS}")]
    Steps,
    #[error("{0} must be from 0 to 1")]
    OutsideUnitRange(&'static str),
    #[error("a scene is limited to {} {}{}", .0.limit(), .0.noun(), if .0.limit() == 1 { "" } else { "s" })]
    TooMany(Kind),
    #[error("{0}")]
    Impossible(&'static str),
    #[error("{0}")]
    Unreadable(String),
}

impl Scene {
    /// Objects in their order, of which those with no name get their kind's letter, numbered if
    /// there are several.
    pub fn of(objects: impl IntoIterator<Item = (Option<Name>, Input)>) -> Result<Self, Refusal> {
        let objects: Vec<_> = objects.into_iter().collect();
        let mut scene = Self::default();
        for (name, input) in &objects {
            let kind = input.kind();
            let is_alone = objects.iter().filter(|(_, other)| other.kind() == kind).count() == 1;
            let is_free = |name: &Name| {
                !scene.has_name(name)
                    && objects.iter().all(|(given, _)| given.as_ref() != Some(name))
            };
            let plain = is_alone.then(|| kind.letter());
            let numbered = (scene.count(kind) + 1..).map(|number| kind.letter().numbered(number));
            let name = name.clone().or_else(|| plain.into_iter().chain(numbered).find(is_free));
            scene.add(name, input.clone())?;
        }
        Ok(scene)
    }

    /// The planes, then the lines, the points and the ray.
    pub fn objects(&self) -> impl Iterator<Item = Object<Input>> {
        let planes = self.planes.iter().map(|plane| plane.map(Input::Plane));
        let points = self.points.iter().map(|point| point.map(Input::Point));
        let lines = self.lines.iter().map(|line| line.map(Input::Line));
        planes.chain(lines).chain(points).chain(self.ray.iter().map(|ray| ray.map(Input::Ray)))
    }

    /// Each object's id and name, without copying its numbers.
    pub fn names(&self) -> impl Iterator<Item = (Id, &Name)> {
        let planes = self.planes.iter().map(|plane| (plane.id, &plane.name));
        let points = self.points.iter().map(|point| (point.id, &point.name));
        let lines = self.lines.iter().map(|line| (line.id, &line.name));
        planes.chain(lines).chain(points).chain(self.ray.iter().map(|ray| (ray.id, &ray.name)))
    }

    pub fn object(&self, id: Id) -> Option<Object<Input>> {
        fn find<T: Clone>(
            objects: &[Object<T>],
            id: Id,
            wrap: fn(T) -> Input,
        ) -> Option<Object<Input>> {
            objects.iter().find(|object| object.id == id).map(|object| object.map(wrap))
        }
        find(&self.planes, id, Input::Plane)
            .or_else(|| find(&self.lines, id, Input::Line))
            .or_else(|| find(&self.points, id, Input::Point))
            .or_else(|| find(self.ray.as_slice(), id, Input::Ray))
    }

    pub fn count(&self, kind: Kind) -> usize {
        match kind {
            Kind::Plane => self.planes.len(),
            Kind::Line => self.lines.len(),
            Kind::Point => self.points.len(),
            Kind::Ray => self.ray.iter().len(),
        }
    }

    /// Without its title, notes and pages.
    pub fn bare(&self) -> Self {
        Self { title: Arc::default(), notes: Arc::default(), pages: Arc::default(), ..self.clone() }
    }

    /// The same with nothing hidden, as the shell works it.
    pub fn all_shown(&self) -> Self {
        let mut shown = self.clone();
        self.objects().for_each(|object| drop(shown.put(Object { hidden: false, ..object })));
        shown
    }

    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn has_name(&self, name: &Name) -> bool {
        self.names().any(|(_, taken)| taken == name)
    }

    /// `wanted`, or if that is taken, the same with the next free subscript.
    pub fn free_name(&self, wanted: &Name) -> Name {
        let mut names =
            std::iter::once(wanted.clone()).chain((2..).map(|number| wanted.numbered(number)));
        let first_of_several = |name: &Name| name == wanted && self.has_name(&wanted.numbered(1));
        names
            .find(|name| !self.has_name(name) && !first_of_several(name))
            .unwrap_or_else(|| wanted.clone())
    }

    /// Adds an object after the others of its kind.
    pub fn add(&mut self, name: Option<Name>, input: Input) -> Result<Id, Refusal> {
        self.add_wall(name, WallInput::default(), input)
    }

    /// The same, for a plane that meets the ball in its own way.
    pub fn add_wall(
        &mut self,
        name: Option<Name>,
        wall: WallInput,
        input: Input,
    ) -> Result<Id, Refusal> {
        let kind = input.kind();
        if self.count(kind) == kind.limit() {
            return Err(Refusal::TooMany(kind));
        }
        let id = Id::after(self.names().map(|(id, _)| id));
        let name = name.unwrap_or_else(|| self.free_name(&kind.letter()));
        self.put(Object { id, name, hidden: false, wall, input }).map(|()| id)
    }

    /// Replaces the object that has this one's id, or adds it if none does.
    pub fn put(
        &mut self,
        Object { id, name, hidden, wall, input }: Object<Input>,
    ) -> Result<(), Refusal> {
        fn put<T>(objects: &mut Vec<Object<T>>, object: Object<T>) {
            match objects.iter_mut().find(|other| other.id == object.id) {
                Some(slot) => *slot = object,
                None => objects.push(object),
            }
        }
        input.validate().and(wall.validate())?;
        match input {
            Input::Plane(input) => put(&mut self.planes, Object { id, name, hidden, wall, input }),
            Input::Line(input) => put(&mut self.lines, Object { id, name, hidden, wall, input }),
            Input::Point(input) => put(&mut self.points, Object { id, name, hidden, wall, input }),
            Input::Ray(input) => self.ray = Some(Object { id, name, hidden, wall, input }),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;

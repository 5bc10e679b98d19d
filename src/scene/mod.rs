//! What the user set up: one list of objects, with its evaluation, its file, its edits and its history.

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

mod attachment;
mod ball;
mod binding;
mod bug;
pub mod edit;
mod evaluate;
pub mod file;
pub mod floats;
mod followers;
pub mod gallery;
mod hand;
pub mod history;
mod input;
mod layer;
mod line_input;
pub mod link;
mod obj;
mod object;
mod page;
mod plane_input;
mod relief;
mod scope;
mod search;
mod selection;
mod setting;
mod shape;
mod slider;
mod style;
mod subject;
pub mod typed;
mod view;

use std::sync::Arc;

use crate::{
    notation::{MAX_DIGITS, Name, NameError, NotationError},
    value::Value,
};

pub use attachment::{Attachment, Origin};
pub use ball::{BallInput, MAX_STEPS, WallInput};
pub use bug::Bug;
pub use hand::{Hand, Vectors};
pub use input::{Input, PointInput, RayInput};
pub use layer::{Layer, Layers};
pub use line_input::{LineForm, LineInput};
pub use object::{Definition, Follower, Id, Kind, Object, ObjectOf};
pub use page::{Control, LAST_PROBLEM, MAX_PAGES, MAX_TEXT, Need, Page};
pub use plane_input::{MAX_VERTICES, PlaneForm, PlaneInput};
pub use scope::Scope;
pub use search::{General, Scale, ScaleMark, Searched};
pub use selection::{Facet, Selection};
pub use shape::Shape;
pub use slider::Slider;
pub use style::Style;
pub use subject::{Letters, Subject};
pub use view::{Aid, Aids, Convention, Pose, Show, UpAxis, View, Viewpoint};

/// Everything that an edit can change: the snapshot that files, undo and the shell work with.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub title: Arc<str>,
    pub notes: Arc<str>,
    pub style: Style,
    /// How the user last typed a vector.
    pub vectors: Vectors,
    /// Whether they have typed the coordinates as x₁, x₂ and x₃.
    pub numbered_axes: bool,
    /// Each stands after all that it follows.
    pub objects: Vec<Object>,
    /// With any, the file is a lesson too.
    pub pages: Arc<[Page]>,
}

/// The most objects in a scene.
pub const MAX_OBJECTS: usize = 500;

/// Among givens alone, the order of different kinds means nothing, and older formats do not keep it.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.notes, self.style, self.vectors, self.numbered_axes, &self.pages)
            == (
                &other.title,
                &other.notes,
                other.style,
                other.vectors,
                other.numbered_axes,
                &other.pages,
            )
            && (self.objects == other.objects
                || !self.has_followers() && self.by_kind() == other.by_kind())
    }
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
    #[error("a scene is limited to {} {}{}", .0.limit(), .0.noun(), match .0 { Kind::Mesh => "es", _ if .0.limit() == 1 => "", _ => "s" })]
    TooMany(Kind),
    #[error("a scene is limited to {MAX_OBJECTS} lines in its list")]
    TooLong,
    #[error("that would make a circle of definitions: {0}")]
    Circle(String),
    #[error("{0}")]
    Impossible(&'static str),
    #[error("{0}")]
    Unreadable(String),
}

impl Refusal {
    pub const GONE: Self = Self::Impossible("that is no longer in the scene");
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
        Ok(Self { style: Style::implied(&scene), ..scene })
    }

    /// The planes, then the lines, the points, the ray and the rest, as the older formats list them.
    pub fn by_kind(&self) -> Vec<&Object> {
        let mut objects: Vec<_> = self.objects.iter().collect();
        let kind = |object: &Object| object.typed().map(Input::kind).or(object.kind());
        objects.sort_by_key(|object| (kind(object).is_none(), kind(object)));
        objects
    }

    /// As the list shows them: in their order if some follow others, and else by kind.
    pub fn listed(&self) -> Vec<&Object> {
        if self.has_followers() { self.objects.iter().collect() } else { self.by_kind() }
    }

    /// The objects that are numbers, by kind, with the values that those have now.
    pub fn givens(&self) -> impl Iterator<Item = ObjectOf<'_, Input>> {
        self.typed()
            .filter_map(|ObjectOf { object, .. }| Some(ObjectOf { object, input: object.input()? }))
    }

    /// The same as they were typed, with those that are bound and do not exist just now.
    pub fn typed(&self) -> impl Iterator<Item = ObjectOf<'_, Input>> {
        self.by_kind()
            .into_iter()
            .filter_map(|object| Some(ObjectOf { object, input: object.typed()? }))
    }

    pub fn followers(&self) -> impl DoubleEndedIterator<Item = &Object> {
        self.objects.iter().filter(|object| object.follower().is_some())
    }

    /// The followers that are no sliders, and so have something to work out.
    pub fn constructions(&self) -> impl DoubleEndedIterator<Item = &Object> {
        self.followers().filter(|object| !object.is_slider())
    }

    pub fn has_constructions(&self) -> bool {
        self.constructions().next().is_some()
    }

    /// Whether a solid is shown, whose parallel edges a book would draw parallel.
    pub fn has_solids(&self) -> bool {
        self.followers().any(|object| !object.hidden && matches!(object.value(), Value::Solid(_)))
    }

    pub fn has_followers(&self) -> bool {
        self.followers().next().is_some()
    }

    fn of_kind<T: 'static>(
        &self,
        pick: fn(&Input) -> Option<&T>,
    ) -> impl Iterator<Item = ObjectOf<'_, T>> + Clone {
        self.objects
            .iter()
            .filter_map(move |object| Some(ObjectOf { object, input: pick(object.input()?)? }))
    }

    /// Like the next two, it gives givens and followers alike.
    pub fn planes(&self) -> impl Iterator<Item = ObjectOf<'_, PlaneInput>> + Clone {
        self.of_kind(|input| if let Input::Plane(plane) = input { Some(plane) } else { None })
    }

    pub fn lines(&self) -> impl Iterator<Item = ObjectOf<'_, LineInput>> + Clone {
        self.of_kind(|input| if let Input::Line(line) = input { Some(line) } else { None })
    }

    pub fn points(&self) -> impl Iterator<Item = ObjectOf<'_, PointInput>> + Clone {
        self.of_kind(|input| if let Input::Point(point) = input { Some(point) } else { None })
    }

    pub fn ray(&self) -> Option<ObjectOf<'_, RayInput>> {
        self.of_kind(|input| if let Input::Ray(ray) = input { Some(ray) } else { None }).next()
    }

    /// Each object's id and name, by kind.
    pub fn names(&self) -> impl Iterator<Item = (Id, &Name)> {
        self.by_kind().into_iter().map(|object| (object.id, &object.name))
    }

    pub fn object(&self, id: Id) -> Option<&Object> {
        self.objects.iter().find(|object| object.id == id)
    }

    /// The first object that has this name of its own.
    pub fn named(&self, name: &str) -> Option<&Object> {
        self.objects.iter().find(|object| object.own_name().is_some_and(|own| own.as_str() == name))
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.objects.iter().filter(|object| object.kind() == Some(kind)).count()
    }

    /// Whether so many more of a kind may be given.
    pub fn has_room(&self, kind: Kind, more: usize) -> bool {
        let given =
            self.objects.iter().filter_map(Object::typed).filter(|input| input.kind() == kind);
        given.count() + more <= kind.limit() && self.objects.len() + more <= MAX_OBJECTS
    }

    /// Without its title, notes and pages.
    pub fn bare(&self) -> Self {
        Self { title: Arc::default(), notes: Arc::default(), pages: Arc::default(), ..self.clone() }
    }

    /// The same with nothing hidden, as the shell works it.
    pub fn all_shown(&self) -> Self {
        let mut shown = self.clone();
        shown.objects.iter_mut().for_each(|object| object.hidden = false);
        shown
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    pub fn has_name(&self, name: &Name) -> bool {
        self.objects.iter().any(|object| object.name == *name)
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

    /// Adds an object at the end of the list.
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
        let name = name.unwrap_or_else(|| self.free_name(&input.kind().letter()));
        self.push(name, wall, Definition::Given(input))
    }

    fn push(&mut self, name: Name, wall: WallInput, definition: Definition) -> Result<Id, Refusal> {
        if self.objects.len() == MAX_OBJECTS {
            return Err(Refusal::TooLong);
        }
        let id = Id::after(self.objects.iter().map(|object| object.id));
        let shape = Shape::of(Value::nothing(""), Default::default()).into();
        let taken = definition.is_named().then(|| name.clone());
        let has_parents = !definition.parents().is_empty();
        self.put(Object { id, name, hidden: false, wall, definition, shape })?;
        let Some(name) = taken.filter(|_| has_parents || self.has_followers()) else {
            return Ok(id);
        };
        // A file's givens are read before the sliders that they use.
        let is_waiting =
            |object: &Object| object.typed().is_some_and(|own| own.parents().contains(&name));
        let circle =
            self.with_ancestors(&[id]).into_iter().find(|own| is_waiting(own)).map(|own| {
                match own.id == id {
                    true => Refusal::Circle(format!("{name} → {name}")),
                    false => Refusal::Circle(format!("{name} → {} → {name}", own.name)),
                }
            });
        let is_awaited = self.objects.iter().any(is_waiting);
        circle
            .map_or_else(|| self.respell(&name, None), Err)
            .inspect_err(|_| drop(self.objects.pop()))?;
        if is_awaited {
            self.sort();
        }
        Ok(id)
    }

    /// Gives an object these numbers. One that followed others is then free.
    pub fn set(&mut self, id: Id, input: Input) -> Result<(), Refusal> {
        let object = self.object(id).ok_or(Refusal::GONE)?.clone();
        self.put(Object { definition: Definition::Given(input), ..object })
    }

    /// Replaces the object that has this one's id, or adds it if none does.
    pub fn put(&mut self, mut object: Object) -> Result<(), Refusal> {
        if object.typed().is_some_and(|own| !matches!(own.kind(), Kind::Plane | Kind::Mesh)) {
            object.wall = WallInput::default();
        }
        let place = self.objects.iter().position(|other| other.id == object.id);
        object.wall.validate()?;
        if let Definition::Given(input) = &object.definition {
            input.validate()?;
            let is_rival = |other: &&Object| {
                other.id != object.id && other.typed().map(Input::kind) == Some(input.kind())
            };
            if self.objects.iter().filter(is_rival).count() >= input.kind().limit() {
                return Err(Refusal::TooMany(input.kind()));
            }
        }
        let Some(place) = place else {
            self.objects.push(object);
            self.evaluate_from(self.objects.len() - 1);
            return Ok(());
        };
        let (parents, old) = (object.parents(), &self.objects[place]);
        let has_new_parents = parents.iter().any(|parent| !old.parents().contains(parent));
        if let Some(circle) = has_new_parents.then(|| self.circle(old, &parents)).flatten() {
            return Err(Refusal::Circle(circle));
        }
        self.objects[place] = object;
        if has_new_parents {
            self.sort()
        } else {
            self.evaluate_from(place)
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;

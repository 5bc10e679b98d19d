//! What an object's definition comes to.

use std::sync::{Arc, Weak};

use super::{Definition, Input, LineInput, PlaneInput, PointInput, Searched};
use crate::{
    math::{Polygon, Real, Vector, in_lowest_terms},
    notation::{Entry, Name, forms},
    solution::{PlaneOutcome, SolvedPlane, describe::sentence},
    value::{Notation, Value},
};

#[derive(Clone, Debug)]
pub struct Shape {
    pub value: Value,
    pub notation: Notation,
    /// The numbers of a given, or those that a point, line or plane would have as one.
    pub input: Option<Input>,
    pub plane: Option<PlaneOutcome>,
    pub is_given: bool,
    /// Whether a plane ends at its polygon.
    pub is_bounded: bool,
    /// Where a vector is drawn from, if not from the origin.
    pub tail: Option<Vector<Real>>,
    /// Whether it or something behind it is of another kind than usual, as the meeting of a plane
    /// with a line that lies in it is.
    pub is_unusual: bool,
    /// Its coordinates that are no fractions.
    pub roots: Vec<Real>,
    /// What it was, if it is rounded because the figure has too many roots.
    pub unrounded: Option<Arc<Shape>>,
    /// The search that found it.
    pub searched: Option<Arc<Searched>>,
    /// What it was worked out from, unless it is plain numbers.
    pub(super) source: Option<Arc<Source>>,
}

#[derive(Debug)]
pub(super) struct Source {
    pub definition: Definition,
    pub parents: Vec<(Name, Weak<Shape>)>,
}

impl Shape {
    pub fn given(input: Input, is_bounded: bool) -> Self {
        let plane = if let Input::Plane(plane) = &input {
            Some(SolvedPlane::exact(plane).map(Arc::new))
        } else {
            None
        };
        Self::of_numbers(input, plane, is_bounded)
    }

    /// The same with other numbers, where a polygon may be bent by any amount.
    pub fn nudged(&self, input: Input) -> Self {
        let solved =
            if let Input::Plane(plane) = &input { SolvedPlane::however_bent(plane) } else { None };
        match solved {
            Some(solved) => Self::of_numbers(input, Some(Ok(solved.into())), self.is_bounded),
            None => Self::given(input, self.is_bounded),
        }
    }

    fn of_numbers(input: Input, plane: Option<PlaneOutcome>, is_bounded: bool) -> Self {
        let lacking = |cause: &dyn ToString| Value::nothing(sentence(&cause.to_string()));
        let value = match (&input, &plane) {
            (_, Some(Ok(solved))) => Value::Plane(solved.plane.clone()),
            (_, Some(Err(error))) => lacking(error),
            (Input::Point(point), _) => Value::Point(point.point.value()),
            (Input::Line(line), _) => {
                line.exact().map_or_else(|error| lacking(&error), Value::Line)
            }
            (Input::Attached(attachment), _) => {
                attachment.lack().map_or(Value::Attached(attachment.kind), Value::nothing)
            }
            _ => Value::Ray,
        };
        let numbers = input.groups().into_iter().flatten().map(Entry::value);
        Self {
            value,
            roots: numbers.filter(|own| own.rational().is_none()).cloned().collect(),
            unrounded: None,
            searched: None,
            notation: input.notation(),
            input: Some(input),
            plane,
            is_given: true,
            tail: None,
            is_bounded,
            is_unusual: false,
            source: None,
        }
    }

    /// What was worked out, and not typed.
    pub fn of(value: Value, notation: Notation) -> Self {
        let entries = |vector: &Vector<Real>| {
            vector.map(|part| Entry::computed(part, notation.is_rounded, notation.has_decimals))
        };
        let input = match &value {
            Value::Point(point) => Some(Input::Point(PointInput::at(entries(point)))),
            Value::Line(line) => Some(Input::Line(LineInput::PointDirection {
                point: entries(line.point()),
                direction: entries(line.direction()),
            })),
            Value::Plane(plane) => Some(Input::Plane(PlaneInput::PointNormal {
                point: entries(plane.point()),
                normal: entries(plane.normal()),
            })),
            _ => None,
        };
        let plane = if let Some(Input::Plane(plane)) = &input {
            Some(SolvedPlane::exact(plane).map(Arc::new))
        } else {
            None
        };
        let mut roots = value.coordinates();
        roots.retain(|own| own.rational().is_none());
        Self {
            value,
            roots,
            unrounded: None,
            searched: None,
            notation,
            input,
            plane,
            is_given: false,
            tail: None,
            is_bounded: false,
            is_unusual: false,
            source: None,
        }
    }

    /// The same, rounded where it has roots.
    pub fn without_roots(self: &Arc<Self>) -> Arc<Self> {
        let rounded = match self.input.clone().filter(|_| self.is_given) {
            _ if self.roots.is_empty() => return self.clone(),
            Some(mut input) => {
                input
                    .all_entries_mut()
                    .into_iter()
                    .for_each(|entry| *entry = entry.without_roots());
                self.nudged(input)
            }
            None => Self::of(self.value.rounded(), Notation { is_rounded: true, ..self.notation }),
        };
        let (tail, source) =
            (self.tail.as_ref().map(|tail| tail.map(Real::without_roots)), self.source.clone());
        Self { tail, source, is_unusual: self.is_unusual, unrounded: Some(self.clone()), ..rounded }
            .into()
    }

    /// Whether its direction or its normal can be read off what was typed.
    pub fn is_as_typed(&self) -> bool {
        self.is_given
            && match &self.input {
                Some(Input::Plane(PlaneInput::Equation(equation))) => equation.spanning().is_none(),
                Some(Input::Line(LineInput::Equation(equation))) => !equation.is_of_planes(),
                input => !matches!(input, Some(Input::Plane(PlaneInput::Vertices(_)))),
            }
    }

    /// Its direction or its normal in the working. One that was worked out is cut down, as anyone would.
    pub fn worked_axis(&self) -> Option<Vector<Real>> {
        match &self.value {
            value if !self.is_cut_down() => value.axis(),
            Value::Plane(plane) if !self.is_given => {
                Some(forms::tidy_plane(plane).normal().clone())
            }
            value => value.axis().as_ref().map(in_lowest_terms),
        }
    }

    /// Whether the working has its axis in whole numbers. A follower's does, if the list prints it so.
    pub fn is_cut_down(&self) -> bool {
        let is_listed_exactly =
            || !self.is_given && self.value.printed(self.notation).exact.is_some();
        matches!(self.value, Value::Line(_) | Value::Plane(_))
            && !self.is_as_typed()
            && (self.notation == Notation::default() || is_listed_exactly())
    }

    /// The name of the first parent whose value passes a test.
    pub fn parent_where(&self, test: impl Fn(&Value) -> bool) -> Option<Name> {
        let passes =
            |parent: &Weak<Self>| parent.upgrade().is_some_and(|parent| test(&parent.value));
        self.source
            .as_ref()?
            .parents
            .iter()
            .find(|(_, parent)| passes(parent))
            .map(|(name, _)| name.clone())
    }

    /// The values of its parents.
    pub fn parent_values(&self) -> impl Iterator<Item = Value> {
        let parents = self.source.iter().flat_map(|source| &source.parents);
        parents.filter_map(|(_, parent)| Some(parent.upgrade()?.value.clone()))
    }

    pub fn solved_plane(&self) -> Option<&SolvedPlane> {
        self.plane.as_ref()?.as_deref().ok()
    }

    /// Where a plane ends, if it does.
    pub fn polygon(&self) -> Option<&Polygon<Real>> {
        self.solved_plane()?.polygon.as_ref().filter(|_| self.is_bounded)
    }
}

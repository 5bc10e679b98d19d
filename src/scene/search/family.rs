//! The part of a figure that some unknowns move, so that it can be worked out at any of their values.

use std::sync::Arc;

use crate::{
    math::{
        Real,
        unknown::{Obstacle, Search},
    },
    notation::Name,
    scene::{Definition, Id, Scope, Shape},
    value::{Notation, Value},
};

/// The work of one line, beside that of its numbers.
const LINE_WORK: u64 = 150;

#[derive(Debug, Default)]
pub struct Family {
    pub unknowns: Vec<Name>,
    /// What stays where it is.
    fixed: Vec<(Name, Id, Arc<Shape>)>,
    /// The unknowns and what follows them, each after its parents.
    lines: Vec<Line>,
}

#[derive(Debug)]
struct Line {
    name: Name,
    id: Id,
    is_bounded: bool,
    rule: Rule,
}

#[derive(Debug)]
enum Rule {
    /// The unknown at this place is a number.
    Slider(usize),
    /// It is the place of a point that has this definition.
    Sliding(usize, Definition),
    Follows(Definition),
}

/// Where the unknowns are just now is no part of it.
impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(own, other): (&Line, &Line)| {
            (&own.name, own.id, own.is_bounded) == (&other.name, other.id, other.is_bounded)
                && match (&own.rule, &other.rule) {
                    (Rule::Slider(_), Rule::Slider(_)) => true,
                    (Rule::Sliding(_, own), Rule::Sliding(_, other)) => {
                        own.host_text() == other.host_text()
                    }
                    (Rule::Follows(own), Rule::Follows(other)) => own == other,
                    _ => false,
                }
        };
        (&self.unknowns, self.fixed.len(), self.lines.len())
            == (&other.unknowns, other.fixed.len(), other.lines.len())
            && self
                .fixed
                .iter()
                .zip(&other.fixed)
                .all(|(own, other)| own.0 == other.0 && Arc::ptr_eq(&own.2, &other.2))
            && self.lines.iter().zip(&other.lines).all(is_same)
    }
}

impl Family {
    /// All that the `wanted` names need. The error says why a name cannot be an unknown.
    pub fn of(scope: &Scope, unknowns: &[Name], wanted: &[Name]) -> Result<Self, String> {
        let mut family = Self { unknowns: unknowns.into(), ..Self::default() };
        let mut still = Vec::new();
        for name in unknowns.iter().chain(wanted) {
            family.take_in(name, scope, &mut still)?;
        }
        Ok(family)
    }

    /// `still` holds the objects that were seen not to move.
    fn take_in(&mut self, name: &Name, scope: &Scope, still: &mut Vec<Name>) -> Result<(), String> {
        let moves = self.visit(name, scope, still)?;
        if let Some((id, shape)) = scope.get(name.as_str()).filter(|_| !moves)
            && self.fixed.iter().all(|(own, ..)| own != name)
        {
            self.fixed.push((name.clone(), *id, shape.clone()));
        }
        Ok(())
    }

    /// Gives whether the object moves with the unknowns.
    fn visit(&mut self, name: &Name, scope: &Scope, still: &mut Vec<Name>) -> Result<bool, String> {
        if self.moves(name) || still.contains(name) {
            return Ok(self.moves(name));
        }
        let (id, shape) =
            scope.get(name.as_str()).ok_or(format!("nothing above it is named {name}"))?;
        let place = self.unknowns.iter().position(|unknown| unknown == name);
        let definition = shape.source.as_ref().map(|source| &source.definition);
        let parents = definition.map(Definition::parents).unwrap_or_default();
        let mut moves = place.is_some();
        for parent in parents.iter() {
            moves |= self.visit(parent, scope, still)?;
        }
        let is_slider = definition
            .and_then(Definition::formula)
            .is_some_and(|own| own.slider_parts().is_some());
        let rule = match (place, definition, &shape.value) {
            (Some(_), _, Value::Angle(_)) if is_slider => {
                return Err(format!(
                    "{name} is an angle, and only a plain number can be solved for"
                ));
            }
            (Some(place), ..) if is_slider => Rule::Slider(place),
            (Some(place), Some(own), _) if own.host_text().is_some() => {
                Rule::Sliding(place, own.clone())
            }
            (Some(_), ..) => {
                return Err(format!(
                    "{name} is no unknown: that is a slider, such as k = 1, or a point on a line, such as P = point on g"
                ));
            }
            _ if moves && shape.searched.is_some() => {
                return Err(format!("{name} is a search itself"));
            }
            (_, Some(own), _) if moves => Rule::Follows(own.clone()),
            _ => {
                still.push(name.clone());
                return Ok(false);
            }
        };
        for parent in parents.iter() {
            self.take_in(parent, scope, still)?;
        }
        self.lines.push(Line { name: name.clone(), id: *id, is_bounded: shape.is_bounded, rule });
        Ok(true)
    }

    pub fn moves(&self, name: &Name) -> bool {
        self.lines.iter().any(|line| line.name == *name)
    }

    /// Whether a point slides on something that moves, and so hangs on which point of it is given.
    pub fn minds_choices(&self) -> bool {
        let slides = |own: &Definition| {
            own.formula().is_some_and(|own| own.tree().has_call("point_on"))
                && own.parents().iter().any(|parent| self.moves(parent))
        };
        self.definitions().any(|(_, definition)| slides(definition))
    }

    /// Those of the lines that move, but for the sliders'.
    pub fn definitions(&self) -> impl DoubleEndedIterator<Item = (&Name, &Definition)> {
        self.lines.iter().filter_map(|line| match &line.rule {
            Rule::Sliding(_, own) | Rule::Follows(own) => Some((&line.name, own)),
            Rule::Slider(_) => None,
        })
    }

    pub fn is_sliding(&self, unknown: &Name) -> bool {
        self.lines
            .iter()
            .any(|line| line.name == *unknown && matches!(line.rule, Rule::Sliding(..)))
    }

    /// The figure with the unknowns at these values, which may vary.
    pub fn at(&self, values: &[Real], search: &Search) -> Result<Scope<'_>, Obstacle> {
        let mut scope = Scope::default();
        for (name, id, shape) in &self.fixed {
            scope.insert(name, *id, shape.clone());
        }
        for Line { name, id, is_bounded, rule } in &self.lines {
            let shape = match rule {
                Rule::Slider(place) => {
                    Shape::of(values[*place].clone().into(), Notation::default())
                }
                Rule::Sliding(place, own) => own.slid_to(&values[*place], &scope)?,
                Rule::Follows(own) => {
                    let shape = own.shape_in(&scope, *is_bounded, None);
                    Shape { source: own.source_in(&scope), ..shape }
                }
            };
            search.spend(work_of(&shape));
            search.check()?;
            scope.insert(name, *id, shape.into());
        }
        Ok(scope)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.fixed.iter().map(|(name, ..)| name).chain(self.lines.iter().map(|line| &line.name))
    }

    /// The first object that is rounded in a figure of this family.
    pub fn rounded(&self, scope: &Scope) -> Option<&Name> {
        self.names().find(|name| {
            scope.get(name.as_str()).is_some_and(|(_, shape)| shape.notation.is_rounded)
        })
    }
}

/// About what it takes to work something out from a shape. Numbers that vary count their own work.
pub fn work_of(shape: &Shape) -> u64 {
    let numbers = shape.value.numbers();
    LINE_WORK
        + numbers.iter().filter(|own| own.is_constructible()).map(Real::weight).sum::<u64>().pow(2)
}

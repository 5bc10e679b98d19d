//! A given whose numbers use the names of others, as in `P(k, 1, 2)`.

use super::{
    Definition, Input, LineInput, Object, ObjectOf, PlaneInput, RayInput, Refusal, Scene, Scope,
    Shape,
};
use crate::{
    notation::{Entry, Name, Number, Unary, binding},
    solution::describe::sentence,
    value::{Notation, Value},
};

impl Input {
    fn equation_text(&self) -> Option<&str> {
        match self {
            Self::Plane(PlaneInput::Equation(equation)) => Some(equation.text()),
            Self::Line(LineInput::Equation(equation)) => Some(equation.text()),
            _ => None,
        }
    }

    /// The names that it uses, once each.
    pub fn parents(&self) -> Vec<Name> {
        let mut names = Vec::new();
        match self.equation_text() {
            Some(text) => binding::add_names(text, &mut names),
            None => {
                self.all_entries().for_each(|entry| binding::add_names(entry.text(), &mut names))
            }
        }
        names
    }

    pub fn is_bound(&self) -> bool {
        self.equation_text()
            .map_or_else(|| self.all_entries().any(Entry::is_bound), binding::is_bound)
    }

    /// Its shape, with the values that its names have now. If it does not exist there, that is an
    /// answer, as it is for a follower, and no fault in its numbers.
    pub(super) fn shape_in(&self, scope: &Scope, is_bounded: bool) -> Shape {
        let lacking =
            |reason: Value| Shape { is_given: true, ..Shape::of(reason, Notation::default()) };
        match self.resolved(scope).map(|input| Shape::given(input, is_bounded)) {
            Ok(shape) if shape.value.reason().is_some() => lacking(shape.value),
            Ok(shape) => shape,
            Err(cause) => lacking(Value::nothing(sentence(&cause))),
        }
    }

    fn resolved(&self, scope: &Scope) -> Result<Self, String> {
        let number = |name: Name| {
            let (_, shape) =
                scope.get(name.as_str()).ok_or(format!("nothing above it is named {name}"))?;
            let number = match &shape.value {
                Value::Number(number) => number.clone(),
                Value::Angle(angle) => {
                    angle.degrees().of(Unary::Degrees).map_err(|fault| fault.to_string())?
                }
                Value::Nothing(_) => {
                    return Err(format!("it needs {name}, which does not exist just now"));
                }
                other => return Err(format!("it needs a number, and {name} is {}", other.noun())),
            };
            Ok((name, number, shape.notation))
        };
        let numbers: Vec<(Name, Number, Notation)> =
            self.parents().into_iter().map(number).collect::<Result<_, _>>()?;
        let mut input = self.clone();
        for entry in input.all_entries_mut().into_iter().filter(|entry| entry.is_bound()) {
            let mut names = Vec::new();
            binding::add_names(entry.text(), &mut names);
            let used = || numbers.iter().filter(|(name, ..)| names.contains(name));
            let value_of = |wanted: &Name| {
                used()
                    .find(|(name, ..)| name == wanted)
                    .map(|(_, number, _)| number.clone())
                    .unwrap_or_default()
            };
            let Notation { is_rounded, has_decimals } =
                used().map(|(.., notation)| *notation).collect();
            *entry = entry
                .resolved(&value_of, is_rounded, has_decimals)
                .map_err(|fault| format!("it has no value: {fault}"))?;
        }
        match &mut input {
            Self::Plane(PlaneInput::Equation(equation)) => equation.restate(),
            Self::Line(LineInput::Equation(equation)) => {
                equation.restate().map_err(|fault| fault.to_string())?
            }
            _ => {}
        }
        input.validate().map(|()| input).map_err(|refusal| refusal.to_string())
    }

    pub(super) fn renamed(&self, names: [&Name; 2]) -> Self {
        let mut input = self.clone();
        input.all_entries_mut().into_iter().for_each(|entry| entry.rename(names));
        match &mut input {
            Self::Plane(PlaneInput::Equation(equation)) => equation.rename(names),
            Self::Line(LineInput::Equation(equation)) => equation.rename(names),
            _ => {}
        }
        input
    }

    /// Applies an edit to the numbers that it has `now`. What is bound stays so, and must not move.
    pub fn edited<T>(
        &self,
        now: Option<&Self>,
        edit: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<(Self, T), Refusal> {
        if !self.is_bound() {
            let mut input = self.clone();
            return edit(&mut input).map(|outcome| (input, outcome));
        }
        let held = || {
            let names: Vec<_> = self.parents().iter().map(Name::to_string).collect();
            Refusal::Unreadable(format!(
                "that is bound to {}: move the slider, or set the object free",
                names.join(" and ")
            ))
        };
        let now = now.ok_or_else(held)?;
        let mut input = now.clone();
        let outcome = edit(&mut input)?;
        if input == *now {
            return Ok((self.clone(), outcome));
        }
        let form = |input: &Self| match input {
            Self::Plane(plane) => (Some(plane.form()), None, plane.vertices().len()),
            Self::Line(line) => (None, Some(line.form()), 0),
            _ => (None, None, 0),
        };
        if self.equation_text().is_some() || form(&input) != form(now) {
            return Err(held());
        }
        let slots =
            input.all_entries_mut().into_iter().zip(self.all_entries().zip(now.all_entries()));
        for (slot, (bound, before)) in slots.filter(|(_, (own, _))| own.is_bound()) {
            *slot =
                Some(bound.clone()).filter(|_| slot.value() == before.value()).ok_or_else(held)?;
        }
        Ok((input, outcome))
    }
}

impl Object {
    /// A given's numbers as they were typed, with their names.
    pub fn typed(&self) -> Option<&Input> {
        if let Definition::Given(input) = &self.definition { Some(input) } else { None }
    }

    pub fn is_bound(&self) -> bool {
        self.typed().is_some_and(Input::is_bound)
    }
}

impl Scene {
    /// The ray as it was typed, even if it does not exist just now.
    pub fn typed_ray(&self) -> Option<ObjectOf<'_, RayInput>> {
        self.objects.iter().find_map(|object| match object.typed()? {
            Input::Ray(input) => Some(ObjectOf { object, input }),
            _ => None,
        })
    }

    /// The names that a given's numbers may use.
    pub fn number_names(&self) -> Vec<&Name> {
        let is_number =
            |object: &&Object| matches!(object.value(), Value::Number(_) | Value::Angle(_));
        self.followers().filter(is_number).filter_map(Object::own_name).collect()
    }
}

#[cfg(test)]
mod tests;

//! Edits that reach from one line of the list to others: defining, renaming, freeing and removing.

use std::sync::Arc;

use super::{
    Definition, Follower, Id, Input, LineForm, LineInput, Object, PlaneInput, PointInput, Refusal,
    Scene, WallInput,
};
use crate::{
    math::Flat,
    notation::{
        Entry, Equation, Formula, Name, Node, Tree, VectorEntry, Vocabulary, excerpt, forms,
    },
    questions::Question,
    value::Value,
};

/// What an object with no name is called: `AB` for `line(A, B)`, and otherwise its own text.
pub(super) fn label(tree: &Tree, text: &str) -> Name {
    let letters = |parts: &[Tree]| {
        let letter = |part: &Tree| -> Option<String> {
            match &part.node {
                Node::Run(_) if parts.len() == 1 => Some(text[part.span.clone()].into()),
                Node::Name(name) if name.as_str().starts_with(char::is_uppercase) => {
                    Some(name.to_string())
                }
                _ => (&text[part.span.clone()] == "O").then(|| "O".into()),
            }
        };
        parts.iter().map(letter).collect::<Option<String>>()
    };
    let joined = match &tree.node {
        Node::Call("line" | "segment", parts) => letters(parts),
        Node::Call(key, parts)
            if Question::of_key(key).is_some_and(|own| own.rules().takes_corners) =>
        {
            letters(parts).filter(|_| parts.len() != 2)
        }
        Node::Call("plane", parts) if parts.len() != 2 => letters(parts),
        _ => None,
    };
    Name::known(&excerpt(joined.as_deref().unwrap_or(&text[tree.span.clone()])))
}

impl Scene {
    pub fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary {
            names: self.objects.iter().filter_map(Object::own_name).collect(),
            points: self
                .objects
                .iter()
                .filter(|object| object.value().point().is_some())
                .filter_map(Object::own_name)
                .collect(),
            functions: Question::spellings(),
        }
    }

    /// All that these objects follow, and they themselves, in the list's order.
    pub fn with_ancestors(&self, ids: &[Id]) -> Vec<&Object> {
        let (mut wanted, mut found) = (Vec::<Name>::new(), Vec::new());
        for object in self.objects.iter().rev() {
            if ids.contains(&object.id)
                || object.own_name().is_some_and(|name| wanted.contains(name))
            {
                wanted.extend(object.parents().iter().cloned());
                found.push(object);
            }
        }
        found.reverse();
        found
    }

    /// All that follows an object, in the list's order.
    pub fn descendants(&self, id: Id) -> Vec<&Object> {
        let mut names: Vec<_> = self.object(id).and_then(Object::own_name).into_iter().collect();
        let follows = |object: &&'_ Object| object.id != id;
        let mut found = Vec::new();
        for object in self.objects.iter().filter(follows) {
            if object.parents().iter().any(|parent| names.contains(&parent)) {
                names.extend(object.own_name());
                found.push(object);
            }
        }
        found
    }

    /// Adds a follower, or redefines the object of that name in its place. Gives whether it is new.
    pub fn define(&mut self, name: Option<Name>, formula: Formula) -> Result<(Id, bool), Refusal> {
        let old = name.as_ref().and_then(|name| self.named(name.as_str())).cloned();
        let shown = name.clone().unwrap_or_else(|| label(formula.tree(), formula.text()));
        let hides_answer =
            old.as_ref().and_then(Object::follower).is_some_and(|old| old.hides_answer);
        let follower = Follower { formula: formula.into(), is_named: name.is_some(), hides_answer };
        let Some(old) = old else {
            return Ok((
                self.push(shown, WallInput::default(), Definition::Follower(follower))?,
                true,
            ));
        };

        let (id, definition) = (old.id, Definition::Follower(follower));
        self.put(Object {
            definition,
            hidden: false,
            wall: WallInput { bounded: false, ..old.wall },
            ..old
        })?;
        Ok((id, false))
    }

    /// `A → M → A`, if an object would follow itself through these parents.
    pub(super) fn circle(&self, object: &Object, parents: &[Name]) -> Option<String> {
        let below = [vec![object], self.descendants(object.id)].concat();
        let first_below = |names: &[Name]| {
            below.iter().find(|below| below.own_name().is_some_and(|name| names.contains(name)))
        };
        let way = std::iter::successors(Some(first_below(parents)?), |last| {
            first_below(&last.parents()).filter(|_| last.id != object.id)
        });
        Some(way.fold(object.name.to_string(), |text, next| format!("{text} → {}", next.name)))
    }

    /// Moves up whatever stands below something that follows it.
    pub fn sort(&mut self) {
        let mut waiting: Vec<_> = std::mem::take(&mut self.objects).into_iter().rev().collect();
        while let Some(object) = waiting.pop() {
            let parents = object.parents();
            let is_parent =
                |other: &Object| other.own_name().is_some_and(|name| parents.contains(name));
            match waiting.iter().rposition(is_parent) {
                Some(place) => {
                    let parent = waiting.remove(place);
                    waiting.extend([object, parent]);
                }
                None => self.objects.push(object),
            }
        }
        self.evaluate_from(0);
    }

    /// Formulas that name the object follow. One with no name gets one.
    pub fn rename(&mut self, id: Id, name: Name) -> Result<(), Refusal> {
        let mut renamed = self.clone();
        let object =
            renamed.objects.iter_mut().find(|object| object.id == id).ok_or(Refusal::GONE)?;
        if object.value().size().is_some() && crate::notation::AXES.contains(&name.as_str()) {
            return Err(Refusal::Impossible(
                "x, y and z are the coordinates, so a number needs another name",
            ));
        }
        let old = object.own_name().cloned();
        object.name = name.clone();
        if let Definition::Follower(follower) = &mut object.definition {
            follower.is_named = true;
        }
        for (object, old) in renamed.objects.iter_mut().zip(old.iter().cycle()) {
            if let Definition::Given(input) = &mut object.definition
                && input.parents().contains(old)
            {
                *input = input.renamed([old, &name]);
            }
        }
        renamed.respell(&name, old.as_ref())?;
        renamed.evaluate_from(0);
        let has_name = |own: &&Object| own.id == id || own.parents().contains(&name);
        if !renamed.followers().filter(has_name).all(|own| renamed.reads_back(own)) {
            return Err(Refusal::Impossible("with that name, a line would read as something else"));
        }
        *self = renamed;
        Ok(())
    }

    /// Whether a follower's line makes it again, as it must when a file is opened.
    fn reads_back(&self, follower: &Object) -> bool {
        let mut before = self.clone();
        before
            .objects
            .truncate(self.objects.iter().take_while(|own| own.id != follower.id).count());
        let typed = super::typed::read_stored(&follower.line(), &before);
        let made = typed.objects.iter().filter_map(|(id, _)| typed.scene.object(*id)?.follower());
        made.map(|own| (own.formula.text(), own.is_named))
            .eq(follower.follower().map(|own| (own.formula.text(), own.is_named)))
    }

    /// Keeps every formula's meaning, now that an object has this name, and has lost the `old` one.
    pub(super) fn respell(&mut self, name: &Name, old: Option<&Name>) -> Result<(), Refusal> {
        let (vocabulary, mut changed) = (self.vocabulary(), Vec::new());
        for (place, object) in self.objects.iter().enumerate() {
            let Some(follower) = object.follower() else { continue };
            let renamed = old.filter(|old| object.parents().contains(old)).map(|old| [old, name]);
            if renamed.is_some() || follower.formula.may_mention(name) {
                changed.push((place, follower.formula.respelled(&vocabulary, renamed)?));
            }
        }
        let first = changed.first().map(|(place, _)| *place);
        for (place, formula) in changed {
            let Object { name, definition: Definition::Follower(follower), .. } =
                &mut self.objects[place]
            else {
                continue;
            };
            if !follower.is_named {
                *name = label(formula.tree(), formula.text());
            }
            follower.formula = Arc::new(formula);
        }
        first.into_iter().for_each(|first| self.evaluate_from(first));
        Ok(())
    }

    /// Puts a new object in the place of one that nothing follows. A hidden answer stays hidden.
    pub fn replace(&mut self, old: Id, new: Id) {
        let [old, new] =
            [old, new].map(|id| self.objects.iter().position(|object| object.id == id));
        if let Some((old, new)) = old.zip(new) {
            let hides_answer = self.objects[old].hides_answer();
            if let Definition::Follower(follower) = &mut self.objects[new].definition {
                follower.hides_answer = hides_answer;
            }
            self.objects.swap(old, new);
            self.objects.remove(new);
            self.sort();
        }
    }

    /// Removes an object, and all that follows it.
    pub fn remove(&mut self, id: Id) {
        let gone: Vec<_> =
            self.descendants(id).iter().map(|object| object.id).chain([id]).collect();
        self.objects.retain(|object| !gone.contains(&object.id));
    }

    /// Makes a follower a given, with the numbers that it has now. They are tidied, unless what
    /// follows it would move, as a sliding point does when its line's direction is scaled.
    pub fn set_free(&mut self, id: Id) -> Result<(), Refusal> {
        let answers = |scene: &Self| {
            scene.descendants(id).iter().map(|object| object.answer()).collect::<Vec<_>>()
        };
        let mut freed = self.clone();
        freed.free(id, true)?;
        if answers(&freed) != answers(self) {
            freed = self.clone();
            freed.free(id, false)?;
        }
        *self = freed;
        Ok(())
    }

    fn free(&mut self, id: Id, is_tidied: bool) -> Result<(), Refusal> {
        let object = self.object(id).ok_or(Refusal::GONE)?.clone();
        if let Some(mut input) = object.input().filter(|_| object.is_bound()).cloned() {
            for entry in input.all_entries_mut() {
                *entry = entry.as_typed()?;
            }
            // Its text was only written for show.
            match &mut input {
                Input::Plane(PlaneInput::Equation(own)) => {
                    *own = Equation::spell(own.normal(), own.constant())?
                }
                Input::Line(own) if own.form() == LineForm::Equation => {
                    *own = LineInput::of_form(LineForm::Equation, own.point_and_direction()?)?
                }
                _ => {}
            }
            return self.set(id, input);
        }
        let notation = object.shape.notation;
        let entry =
            |part: &_| Entry::computed(part, notation.is_rounded, notation.has_decimals).as_typed();
        let entries =
            |vector: &crate::math::Vector<_>| VectorEntry::try_from_fn(|axis| entry(&vector[axis]));
        let flat = object.input().and(object.value().flat());
        let input = match flat.map(|flat| {
            if is_tidied && notation == Default::default() { forms::tidy(&flat) } else { flat }
        }) {
            Some(Flat::Point(point)) => Input::Point(PointInput::at(entries(&point)?)),
            Some(Flat::Line(line)) => Input::Line(LineInput::of_form(
                LineForm::PointDirection,
                [entries(line.point())?, entries(line.direction())?],
            )?),
            Some(Flat::Plane(plane)) if !is_tidied => Input::Plane(PlaneInput::PointNormal {
                point: entries(plane.point())?,
                normal: entries(plane.normal())?,
            }),
            Some(Flat::Plane(plane)) => Input::Plane(PlaneInput::Equation(Equation::spell(
                &entries(plane.normal())?,
                &entry(plane.constant())?,
            )?)),
            None => {
                let Value::Vector(vector) = object.value() else {
                    return Err(Refusal::Impossible(
                        "only a point, a vector, a line or a plane can be set free",
                    ));
                };
                return self.restate(id, &format!("vector{}", entries(vector)?.text()));
            }
        };
        if object.own_name().is_none() {
            self.rename(id, self.free_name(&input.kind().letter()))?;
        }
        self.set(id, input)
    }

    /// Keeps a follower's value back, or gives it again.
    pub fn toggle_answer(&mut self, id: Id) -> Result<(), Refusal> {
        let object = self.objects.iter_mut().find(|object| object.id == id).ok_or(Refusal::GONE)?;
        if let Definition::Follower(follower) = &mut object.definition {
            follower.hides_answer ^= true;
        }
        Ok(())
    }

    /// Gives a follower another formula, which names nothing that it did not.
    pub fn restate(&mut self, id: Id, text: &str) -> Result<(), Refusal> {
        let (formula, mut object) = (
            Formula::read(text, &self.vocabulary())?,
            self.object(id).ok_or(Refusal::GONE)?.clone(),
        );
        if let Definition::Follower(follower) = &mut object.definition {
            if !follower.is_named {
                object.name = label(formula.tree(), formula.text());
            }
            follower.formula = formula.into();
        }
        self.put(object)
    }
}

#[cfg(test)]
mod tests;

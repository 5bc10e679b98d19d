//! A figure's list as one worked solution.

use crate::{
    questions::{Asked, Target},
    scene::{Object, Scene},
    working::{Derivation, Found},
};

/// How many earlier lines one line's working draws on. Each is worked again in every frame of a drag.
const MOST_RECALLED: usize = 4;

impl Scene {
    /// A line's own working. It uses the lines above it by name, and does not work them again.
    pub fn working_of(&self, object: &Object) -> Vec<Derivation> {
        let steps = object
            .follower()
            .map_or_else(|| Vec::from_iter(self.equation_of(object)), |_| self.asked_by(object.id));
        self.worked(object, &steps)
    }

    /// The same, from the line's questions.
    pub fn worked(&self, object: &Object, steps: &[Asked]) -> Vec<Derivation> {
        let is_related = |earlier: &&Object| {
            let shared =
                earlier.parents().iter().filter(|name| object.parents().contains(name)).count();
            shared > 1 && earlier.follower().is_some() && !earlier.hides_answer()
        };
        let mut found = Found::default();
        let above = self.objects.iter().take_while(|earlier| earlier.id != object.id);
        for earlier in above.filter(is_related).take(MOST_RECALLED) {
            earlier.work(&self.asked_by(earlier.id), &mut found);
        }
        object.work(steps, &mut found)
    }

    fn equation_of(&self, given: &Object) -> Option<Asked> {
        let mut asked = Target::of_object(given).asked(self).ok()?;
        asked.name = Some(given.name.clone());
        Some(asked)
    }

    /// The givens, and then every line in order, as a marker would want them.
    pub fn whole_working(&self) -> Vec<Derivation> {
        let givens = self.objects.iter().filter(|object| self.is_stated(object));
        let givens: Vec<_> = givens.map(|given| self.as_given(given)).collect();
        let givens =
            (!givens.is_empty()).then(|| Derivation::in_words("Given", &givens.join(";  ")));
        givens.into_iter().chain(self.working_of_lines()).collect()
    }

    /// The same without the list of givens.
    pub fn working_of_lines(&self) -> Vec<Derivation> {
        self.working_of_each_line().concat()
    }

    /// The same, with one entry for each object of the list.
    pub fn working_of_each_line(&self) -> Vec<Vec<Derivation>> {
        let mut found = Found::default();
        let work = |object: &Object| match self.is_stated(object) {
            true if object.follower().is_some() => Vec::new(),
            true => self.working_of(object),
            false => object.answered(object.work(&self.asked_by(object.id), &mut found)),
        };
        self.objects.iter().map(work).collect()
    }

    /// Whether a line only states its numbers, as `u = vector(1, 0, 2)` does too.
    pub fn is_stated(&self, object: &Object) -> bool {
        object.follower().is_none()
            || object.is_slider()
            || self.is_made_corner(object)
            || object
                .parents()
                .iter()
                .all(|name| self.named(name.as_str()).is_some_and(Object::is_slider))
                && object.value().vector().is_some()
                && self.working_of(object).is_empty()
    }

    /// Whether a line's answer is hidden, either by itself or with all the others.
    pub fn keeps_back(&self, line: &Object, shows_answers: bool) -> bool {
        line.hides_answer() || !shows_answers && !self.is_setting(line)
    }

    /// A line's working, or just its answer if it has none.
    pub fn answered_working_of(&self, object: &Object) -> Vec<Derivation> {
        object.answered(self.working_of(object))
    }
}

impl Object {
    /// Its value as it is printed, or why it has none.
    pub fn answer(&self) -> String {
        self.value()
            .reason()
            .map_or_else(|| self.value().printed(self.shape.notation).text(), String::from)
    }

    fn answered(&self, working: Vec<Derivation>) -> Vec<Derivation> {
        match working.is_empty() && self.follower().is_some() {
            true => vec![Derivation::in_words(&self.line(), &self.answer())],
            false => working,
        }
    }

    /// Works its questions, of which the last is its own, and adds to what is found.
    fn work(&self, steps: &[Asked], found: &mut Found) -> Vec<Derivation> {
        let Some((own, parts)) = steps.split_last() else { return Vec::new() };
        let mut all = Vec::new();
        // A search works its statement in letters, and not where the sliders happen to be.
        for part in parts.iter().filter(|_| self.shape.searched.is_none()) {
            let Some(working) = part.working_after(found) else { continue };
            let (heading, value) = (working.heading.clone(), part.printed().text());
            all.push(found.quote(&heading, &value).unwrap_or(working));
        }
        let heading = self.follower().map(|_| self.line());
        all.extend(
            own.working_after(found)
                .map(|own| Derivation { heading: heading.unwrap_or(own.heading), ..own }),
        );
        found.close(&self.own_name().map_or_else(|| self.line(), ToString::to_string));
        all
    }
}

//! A figure's list as one worked solution.

use crate::{
    questions::{Asked, Target},
    scene::{Object, Scene},
    working::Derivation,
};

impl Scene {
    /// A line's own working. It uses the lines above it by name, and does not work them again.
    pub fn working_of(&self, object: &Object) -> Vec<Derivation> {
        let steps = object
            .follower()
            .map_or_else(|| Vec::from_iter(self.equation_of(object)), |_| self.asked_by(object.id));
        steps.iter().filter_map(Asked::working).collect()
    }

    fn equation_of(&self, given: &Object) -> Option<Asked> {
        let mut asked = Target::of_object(given).asked(self).ok()?;
        asked.name = Some(given.name.clone());
        Some(asked)
    }

    /// The givens, and then every line in order, as a marker would want them.
    pub fn whole_working(&self) -> Vec<Derivation> {
        let givens: Vec<_> = self
            .objects
            .iter()
            .filter(|object| object.follower().is_none())
            .map(Object::line)
            .collect();
        let mut all: Vec<_> = (!givens.is_empty())
            .then(|| Derivation::in_words("Given", &givens.join(";  ")))
            .into_iter()
            .collect();
        all.extend(self.objects.iter().flat_map(|object| self.answered_working_of(object)));
        all
    }

    /// A line's working, or just its answer if it has none.
    pub fn answered_working_of(&self, object: &Object) -> Vec<Derivation> {
        match self.working_of(object) {
            working if working.is_empty() && object.follower().is_some() => {
                vec![Derivation::in_words(&object.line(), &object.answer())]
            }
            working => working,
        }
    }
}

impl Object {
    /// Its value as it is printed, or why it has none.
    pub fn answer(&self) -> String {
        self.value()
            .reason()
            .map_or_else(|| self.value().printed(self.shape.notation).text(), String::from)
    }
}

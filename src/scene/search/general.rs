//! A line's answer in terms of the sliders that it follows.

use super::{Family, MOST_UNKNOWNS, listed};
use crate::{
    math::{Real, unknown::Search},
    notation::Name,
    scene::{Object, Scene},
    value::{Notation, Value},
};

/// It is worked out in every frame of a drag, and only a short one is wanted.
const BUDGET: u64 = 60_000;
const LONGEST: usize = 90;

/// It stands while only the sliders move.
#[derive(Debug, Default)]
pub struct General {
    family: Family,
    /// The value in letters, and its text.
    found: Option<(Value, String)>,
}

impl General {
    pub fn of(scene: &Scene, object: &Object) -> Self {
        Self::default().renewed(scene, object)
    }

    pub fn renewed(self, scene: &Scene, object: &Object) -> Self {
        let is_number = |slider: &&&Object| matches!(slider.value(), Value::Number(_));
        let unknowns: Vec<_> = scene
            .sliders_behind(&[object.id])
            .iter()
            .filter(is_number)
            .map(|own| own.name.clone())
            .collect();
        let is_wanted = (1..=MOST_UNKNOWNS).contains(&unknowns.len())
            && object.follower().is_some()
            && !object.is_slider();
        let (keys, key) = (scene.keys(), object.key());
        let family = is_wanted
            .then(|| Family::of(&scene.scope(&keys), &unknowns, std::slice::from_ref(&key)).ok());
        match family.flatten() {
            None => Self::default(),
            Some(family) if family == self.family => self,
            Some(family) => Self { found: in_letters(&family, &key), family },
        }
    }

    /// The letters, and the answer in them. `None` if it is long, or would be untrue where the sliders are now.
    pub fn text(&self, scene: &Scene, object: &Object) -> Option<(String, &str)> {
        let (value, text) = self.found.as_ref()?;
        let value_of = |letter: &str| scene.named(letter)?.value().size();
        let here = |numbers: Vec<Real>| {
            numbers.iter().map(|own| own.substituted(&value_of)).collect::<Option<Vec<_>>>()
        };
        let is_true = match (value, object.value()) {
            // Where the answer does not exist, its formula shows why.
            (_, Value::Nothing(_)) => true,
            _ if object.shape.notation.is_rounded => false,
            (Value::Angle(general), Value::Angle(now)) => {
                here(general.cosine.iter().cloned().collect())?.first() == now.cosine.as_ref()
            }
            (Value::Line(_), Value::Line(_)) | (Value::Plane(_), Value::Plane(_)) => {
                here(value.numbers()).is_some()
            }
            (_, now) => value.kind() == now.kind() && here(value.numbers())? == now.numbers(),
        };
        (is_true && !object.summary().contains(text.as_str()))
            .then(|| (listed(&self.family.unknowns), text.as_str()))
    }
}

fn in_letters(family: &Family, key: &Name) -> Option<(Value, String)> {
    let search = Search::new(BUDGET, family.minds_choices());
    let letters: Vec<_> = family.unknowns.iter().map(|name| search.letter(name.as_str())).collect();
    let scope = family.at(&letters, &search).ok()?;
    let (_, shape) = scope.get(key.as_str())?;
    let is_general = !search.has_branched() && shape.value.numbers().iter().any(Real::varies);
    let text = is_general
        .then(|| shape.value.exact_text(Notation { has_decimals: false, ..shape.notation }))??;
    (search.check().is_ok() && text.chars().count() <= LONGEST).then(|| (shape.value.clone(), text))
}

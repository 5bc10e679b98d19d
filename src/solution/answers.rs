//! The answers for a whole scene.

use std::{collections::BTreeMap, sync::Arc};

use super::{Outcome, Solution, SolvedPlane, describe, flight::Flight};
use crate::{
    math::PlaneError,
    scene::{Id, Letters, Scene, Selection, Subject},
};

/// A plane, or why its numbers give none.
pub type PlaneOutcome = Result<Arc<SolvedPlane>, PlaneError>;

/// One bad plane voids only the answers that need it.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    pub planes: BTreeMap<Id, PlaneOutcome>,
    pub selection: Selection,
    pub letters: Letters,
    /// What is selected, and its answers. `None` without a plane.
    pub worked: Option<(Subject, Outcome)>,
    /// The ray among all the planes, wherever that says more than the selected one does.
    pub flight: Option<Arc<Flight>>,
    /// Whether the scene is about that path, and not about one bounce.
    pub has_ball: bool,
}

impl Answers {
    /// Solves a scene in one go. The window's systems do the same an object at a time.
    pub fn of(scene: &Scene, selection: Selection) -> Self {
        let selection = selection.among(scene);
        let planes = scene
            .planes
            .iter()
            .map(|plane| (plane.id, SolvedPlane::exact(&plane.input).map(Arc::new)));
        let planes: BTreeMap<_, _> = planes.collect();
        let worked = scene.subject(selection).zip(selection.plane).map(|(subject, id)| {
            let outcome = planes[&id].clone().map(|plane| plane.solve(&subject));
            (subject, outcome)
        });
        let flight = Self::fly(scene, |id| planes.get(&id));
        let (letters, has_ball) = (Letters::of(scene, selection), scene.has_ball());
        Self { planes, selection, letters, worked, flight, has_ball }
    }

    pub fn fly<'a>(
        scene: &Scene,
        planes: impl Fn(Id) -> Option<&'a PlaneOutcome>,
    ) -> Option<Arc<Flight>> {
        scene
            .ray
            .as_ref()
            .filter(|ray| !ray.hidden && (scene.has_ball() || scene.planes.len() > 1))?;
        Flight::of(scene, |plane| planes(plane.id)?.as_deref().ok().cloned()).map(Arc::new)
    }

    /// The path, if the scene is about it.
    pub fn ball(&self) -> Option<&Flight> {
        self.flight.as_deref().filter(|_| self.has_ball)
    }

    pub fn plane(&self, id: Id) -> Option<&SolvedPlane> {
        self.planes.get(&id)?.as_deref().ok()
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.worked.as_ref().map(|(subject, _)| subject)
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.worked.as_ref()?.1.as_ref().ok()
    }

    /// The subject and its answers, or else why there are none and what to do about it.
    pub fn solved(&self) -> Result<(&Subject, &Solution), String> {
        match &self.worked {
            Some((subject, Ok(solution))) => Ok((subject, solution)),
            Some((subject, Err(error))) => Err(describe::no_plane(*error, &subject.letters)),
            None if self.planes.is_empty() => {
                Err("There is no plane yet. Type one, such as 2x - y + 2z = 4.".into())
            }
            None => Err("Every plane is hidden. Choose one in the list.".into()),
        }
    }
}

//! The answers for a whole scene.

use std::{collections::BTreeMap, sync::Arc};

use glam::DVec3;

use super::{
    Outcome, Solution, SolvedPlane,
    common::Common,
    describe,
    flight::Flight,
    pair::{Member, Paired},
};
use crate::{
    math::{Flat, PlaneError, Relation},
    scene::{Id, Kind, Letters, PlaneForm, Scene, Selection, Subject, floats::position},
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
    pub pairing: Pairing,
}

/// The selected pair's answers.
#[derive(Clone, Debug, Default)]
pub struct Pairing {
    /// Those of its members that exist.
    pub members: Vec<Member>,
    /// Why one does not.
    pub obstacle: Option<String>,
    pub paired: Option<Arc<Paired>>,
    /// What all the planes share, while two of them are the pair.
    pub common: Option<Arc<Common>>,
}

impl Pairing {
    pub fn of<'a>(
        scene: &Scene,
        selection: Selection,
        planes: impl Fn(Id) -> Option<&'a PlaneOutcome>,
    ) -> Self {
        let member = |id: Id| {
            let object = scene.object(id)?;
            let name = object.name.clone();
            let member = match planes(id) {
                Some(Ok(plane)) => Ok(Member::of(object, Some((**plane).clone()))?),
                Some(Err(error)) => Err(error.to_string()),
                None => Member::exact(object),
            };
            Some(member.map_err(|cause| format!("{name} does not exist: {cause}.")))
        };
        let chosen: Vec<_> = selection.pair.into_iter().flatten().filter_map(member).collect();
        let obstacle = chosen.iter().find_map(|member| member.as_ref().err().cloned());
        let mut members: Vec<_> = chosen.into_iter().flatten().collect();
        members.sort_by_key(Member::rank);
        let paired = <[Member; 2]>::try_from(members.clone()).ok().map(Paired::of);
        let common =
            paired.as_ref().filter(|paired| paired.kinds() == [Kind::Plane; 2]).and_then(|_| {
                let shown = scene.planes.iter().filter(|plane| !plane.hidden);
                Common::of(shown.map(|plane| member(plane.id)?.ok()).collect::<Option<_>>()?)
            });
        Self { members, obstacle, paired: paired.map(Arc::new), common: common.map(Arc::new) }
    }

    pub fn is_rounded(&self) -> bool {
        self.members.iter().any(Member::is_rounded)
            || self.common.as_ref().is_some_and(|common| common.is_rounded())
    }

    /// The points where the answers lie, which a picture should hold.
    pub fn landmarks(&self) -> Vec<DVec3> {
        let Some(paired) = &self.paired else { return Vec::new() };
        let shared = self.common.as_ref().and_then(|common| common.shared.as_ref());
        let meets = paired.pair.meet.iter().chain(shared).filter_map(|flat| {
            if let Flat::Point(point) = flat { Some(point.clone()) } else { None }
        });
        let on = matches!(paired.pair.relation, Relation::On)
            .then(|| paired.members[0].anchor().clone());
        paired
            .shortest_way()
            .into_iter()
            .flatten()
            .chain(meets)
            .chain(on)
            .map(|point| position(&point))
            .collect()
    }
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
        let pairing = Pairing::of(scene, selection, |id| planes.get(&id));
        Self { planes, selection, letters, worked, flight, has_ball, pairing }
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

    pub fn paired(&self) -> Option<&Paired> {
        self.pairing.paired.as_deref()
    }

    /// The pair, if it is to be worked as a book would. A point and a plane are a game's signed
    /// distance instead, if there is a ray, or the point is Q and the plane no equation.
    pub fn bookwork(&self) -> Option<&Paired> {
        let is_a_games = |subject: &Subject| {
            subject.query.is_some()
                && (subject.ray.is_some()
                    || subject.plane.form() != PlaneForm::Equation
                        && subject.letters.get("Q").as_str().starts_with('Q'))
        };
        self.paired().filter(|_| !self.subject().is_some_and(is_a_games))
    }

    /// The pair, for an edit that brings one into line with the other. The smaller moves, and of
    /// two alike, the one that was chosen last.
    pub fn moved_and_fixed(&self) -> Option<[&Member; 2]> {
        let [first, second] = &self.paired()?.members;
        let is_swapped = first.kind() == second.kind() && self.selection.pair[1] == Some(second.id);
        Some(if is_swapped { [second, first] } else { [first, second] })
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

    /// The selected plane with its point and its ray. A ball is left out: it has a size, a weight
    /// and other walls, so what one ray does at this whole plane says nothing of it.
    pub fn without_ball(&self) -> Option<(Subject, Solution)> {
        let (mut subject, mut solution) = (self.subject()?.clone(), self.solution()?.clone());
        if self.has_ball {
            (subject.ray, solution.ray) = (None, None);
        }
        Some((subject, solution))
    }

    /// The subject and its answers, or else why there are none and what to do about it.
    pub fn solved(&self) -> Result<(&Subject, &Solution), String> {
        match &self.worked {
            Some((subject, Ok(solution))) => Ok((subject, solution)),
            Some((subject, Err(error))) => Err(describe::no_plane(*error, &subject.letters)),
            None if self.planes.is_empty() => {
                Err("There is no plane yet. Type a plane, a line or a point in the entry line."
                    .into())
            }
            None => Err("Every plane is hidden. Choose one in the list.".into()),
        }
    }
}

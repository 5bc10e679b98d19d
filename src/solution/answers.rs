//! The answers for a whole scene.

use std::{collections::BTreeMap, sync::Arc};

use glam::DVec3;

use super::{
    Outcome, Solution, SolvedPlane, describe,
    pair::{Member, Paired},
    plane_system::PlaneSystem,
    trajectory::Trajectory,
};
use crate::{
    game::trace::Verdict,
    math::{Flat, Plane, PlaneError, Real, Relation},
    questions::{Asked, Question},
    scene::{Id, Kind, Letters, Object, Scene, Selection, Style, Subject, floats::position},
    style::palette::Role,
    value::Value,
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
    pub trajectory: Option<Arc<Trajectory>>,
    /// What is wrong with the scene's log, unless that is hidden.
    pub verdict: Option<Arc<Verdict>>,
    /// Whether the scene is about that path, and not about one bounce.
    pub has_ball: bool,
    pub pairing: Pairing,
    /// The questions that the shown line asks. Its own comes last.
    pub steps: Arc<[Asked]>,

    /// What they are the answers for.
    pub scene: Arc<Scene>,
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
    pub common: Option<Arc<PlaneSystem>>,
}

impl Pairing {
    pub fn of(scene: &Scene, selection: Selection) -> Self {
        let member = |id: Id| {
            let object = scene.object(id)?;
            Some(Member::of(object).ok_or_else(|| {
                format!(
                    "{} does not exist. {}",
                    object.name,
                    object.value().reason().unwrap_or_default()
                )
            }))
        };
        let chosen: Vec<_> = selection.pair.into_iter().flatten().filter_map(member).collect();
        let obstacle = chosen.iter().find_map(|member| member.as_ref().err().cloned());
        let mut members: Vec<_> = chosen.into_iter().flatten().collect();
        members.sort_by_key(Member::rank);
        let paired = <[Member; 2]>::try_from(members.clone()).ok().map(Paired::of);
        let common =
            paired.as_ref().filter(|paired| paired.kinds() == [Kind::Plane; 2]).and_then(|_| {
                let shown = scene.planes().filter(|plane| !plane.hidden);
                PlaneSystem::of(shown.map(|plane| member(plane.id)?.ok()).collect::<Option<_>>()?)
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
    pub fn of(scene: &Scene, selection: Selection) -> Self {
        Self::default().renewed(scene, selection.among(scene), true)
    }

    /// The answers for the next frame. A long path, and what many planes share, take milliseconds,
    /// so they are kept while nothing behind them has changed.
    pub fn renewed(self, scene: &Scene, selection: Selection, has_changed: bool) -> Self {
        let planes: BTreeMap<_, _> = scene
            .planes()
            .filter_map(|plane| Some((plane.id, plane.shape.plane.clone()?)))
            .collect();
        let worked = scene.subject(selection).zip(selection.plane).map(|(subject, id)| {
            let outcome = planes[&id].clone().map(|plane| plane.solve(&subject));
            (subject, outcome)
        });
        let (letters, has_ball) = (Letters::of(scene, selection), scene.has_ball());
        if !has_changed {
            return Self { worked, letters, ..self };
        }
        let is_flown = |object: &&Object| {
            matches!(object.kind(), Some(Kind::Plane | Kind::Ray | Kind::Trace))
                || scene.is_obstacle(object)
        };
        let [now, then] = [scene, &self.scene]
            .map(|scene| scene.objects.iter().filter(is_flown).collect::<Vec<_>>());
        let is_same = now == then
            && now
                .iter()
                .zip(then)
                .all(|(now, then)| Arc::ptr_eq(&now.shape, &then.shape) && now.id == then.id);
        let has_path = scene.ray().is_some_and(|ray| !ray.hidden && (has_ball || planes.len() > 1));
        let (verdict, trajectory) = if is_same {
            (self.verdict, self.trajectory)
        } else {
            let verdict = scene.shows_log().then(|| Verdict::of(scene)).flatten();
            // A game's own run takes the place of ours.
            let trajectory = (has_path && verdict.is_none()).then(|| Trajectory::exact(scene));
            (verdict.map(Arc::new), trajectory.flatten().map(Arc::new))
        };
        Self {
            planes,
            selection,
            letters,
            worked,
            trajectory,
            verdict,
            has_ball,
            pairing: Pairing::of(scene, selection),
            steps: selection.shown.map(|id| scene.asked_by(id)).unwrap_or_default().into(),
            scene: scene.clone().into(),
        }
    }

    /// The path, if the scene is about it.
    pub fn ball(&self) -> Option<&Trajectory> {
        self.trajectory.as_deref().filter(|_| self.has_ball)
    }

    /// Whether a plane is only one of a ball's walls, and keeps its handles in until it is chosen.
    pub fn is_mere_wall(&self, id: Id) -> bool {
        self.steps_to_play().is_some()
            && self.selection.edited != Some(id)
            && self.selection.point.is_none()
    }

    /// The centre's corners, in the log or else on the path.
    pub fn way(&self) -> Option<Vec<DVec3>> {
        let of_path = || {
            Some(
                self.trajectory.as_ref()?.timeline().into_iter().map(|(_, at)| at.into()).collect(),
            )
        };
        self.verdict.as_ref().map(|verdict| verdict.way()).or_else(of_path)
    }

    /// What the log or else the path comes to, in a sentence.
    pub fn run_sentence(&self) -> Option<String> {
        self.verdict.as_ref().map(|own| own.sentence()).or(self.ball().map(Trajectory::sentence))
    }

    /// How many steps there are to play: the log's, or else the path's.
    pub fn steps_to_play(&self) -> Option<usize> {
        self.verdict
            .as_ref()
            .map(|own| own.log.frames.len() - 1)
            .or(self.ball().map(Trajectory::steps))
    }

    /// The follower that is worked in place of the pair.
    pub fn shown(&self) -> Option<&Object> {
        self.scene.object(self.selection.shown?)
    }

    /// Whether the picture should hold where the pair meet. A search asks about that too.
    pub fn is_about_pair(&self) -> bool {
        self.shown().is_none_or(|shown| shown.shape.searched.is_some())
    }

    /// The plane of the polygon or the circle that the shown line makes or measures.
    pub fn cut(&self) -> Option<Plane<Real>> {
        self.steps
            .iter()
            .rev()
            .flat_map(|step| [&step.value].into_iter().chain(step.values()))
            .find_map(Value::carrier)
    }

    /// The colour of an object that is being worked: the shown line or what it follows, or else one of the pair.
    pub fn role_of(&self, id: Id) -> Option<Role> {
        let as_operand = |asked: &Asked| {
            Some(asked.role_of(asked.operands.iter().position(|operand| operand.id == id)?))
        };
        match self.selection.shown {
            None => self.paired()?.role(id),
            Some(shown) if shown == id => self.steps.last().map(Asked::result_role),
            // Were all of a solid's corners lit, none would stand out.
            Some(_) => self
                .steps
                .iter()
                .rev()
                .filter(|step| !step.question.rules().takes_corners)
                .find_map(as_operand),
        }
    }

    pub fn paired(&self) -> Option<&Paired> {
        self.pairing.paired.as_deref()
    }

    /// The pair, if it is to be worked as a book would. In a game, a point has a signed distance
    /// from a plane instead.
    pub fn bookwork(&self) -> Option<&Paired> {
        let has_query = self.subject().is_some_and(|subject| subject.query.is_some());
        self.paired().filter(|_| self.scene.style == Style::School || !has_query)
    }

    /// The questions about the ray. A book's ray has no steps, and so no end.
    pub fn ray_questions(&self) -> impl Iterator<Item = Question> {
        let is_school = self.scene.style == Style::School;
        let is_asked = move |question: &Question| !is_school || *question != Question::EndPoint;
        Question::OF_RAY.into_iter().filter(is_asked)
    }

    /// Whether the picture is a book's, with no front or back to a plane.
    pub fn is_as_a_book(&self) -> bool {
        self.bookwork().is_some() || self.selection.shown.is_some()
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

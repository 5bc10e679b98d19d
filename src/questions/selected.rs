//! The questions about what is selected, which no formula asks.

use std::sync::Arc;

use super::{About, Asked, Operand, Question};
use crate::{
    scene::{
        Id, Kind, Layer, Layers, Letters, Object, PlaneForm, Refusal, Scene, Selection, Show,
        Subject,
    },
    solution::{Answers, Solution, pair::Member, trajectory::Trajectory},
    value::Notation,
    working::Derivation,
};

/// What an answer is an answer to. It can be asked again of a scene whose numbers have changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A follower.
    Line(Id),
    About(Question, Vec<Id>),
}

impl Target {
    /// A given stands for its own equation, or its own coordinates.
    pub fn of_object(object: &Object) -> Self {
        object
            .follower()
            .map_or(Self::About(Question::Equation, vec![object.id]), |_| Self::Line(object.id))
    }

    /// A question about the first plane, with the first point and the ray, as `solve --json` has it.
    pub fn of_first(question: Question, scene: &Scene) -> Self {
        let ids = [
            scene.planes().next().map(|plane| plane.id),
            scene.points().next().map(|point| point.id),
            scene.ray().map(|ray| ray.id),
        ];
        Self::About(question, ids.into_iter().flatten().collect())
    }

    pub fn ids(&self) -> &[Id] {
        match self {
            Self::Line(id) => std::slice::from_ref(id),
            Self::About(_, ids) => ids,
        }
    }

    /// The error says what the scene lacks.
    pub fn asked(&self, scene: &Scene) -> Result<Asked, String> {
        self.asked_with(scene, None)
    }

    /// `solved` is the solution for just these objects, which then need not be found again.
    fn asked_with(
        &self,
        scene: &Scene,
        solved: Option<(&Subject, &Solution)>,
    ) -> Result<Asked, String> {
        let (question, ids) = match self {
            Self::Line(id) => return scene.asked_by(*id).pop().ok_or(Refusal::GONE.to_string()),
            Self::About(question, ids) => (*question, ids),
        };
        if question.rules().about == About::Path {
            let scene = Arc::new(scene.all_shown());
            let trajectory =
                Trajectory::exact(&scene).ok_or("the scene has no path: it has no ray")?;
            return question
                .of_path(scene, trajectory.into(), 0)
                .ok_or("the path has no such thing".into());
        }
        let objects: Vec<_> = ids.iter().filter_map(|id| scene.object(*id)).collect();
        let first = |kind| {
            objects.iter().find(|object| object.kind() == Some(kind)).map(|object| object.id)
        };
        let lack = match (question.rules().about, [Kind::Plane, Kind::Point, Kind::Ray].map(first))
        {
            (about, [None, ..]) if about.is_of_subject() => "it has no plane",
            (About::Point, [_, None, _]) => "it has no point",
            (About::Ray | About::Bounce, [.., None]) => "it has no ray",
            (_, [plane, point, _]) => {
                let letters =
                    Letters::of(scene, Selection { plane, point, ..Selection::default() });
                let asked = Asked::new(question, objects.into_iter().map(Operand::from).collect())
                    .with_letters(letters);
                return solved.into_iter().fold(asked, Asked::with_solution).answered();
            }
        };
        Err(format!("the scene has no {}: {lack}", question.rules().name))
    }
}

impl Question {
    fn of_path(
        self,
        scene: Arc<Scene>,
        trajectory: Arc<Trajectory>,
        contact: usize,
    ) -> Option<Asked> {
        let has_decimals = scene.first_subject().is_some_and(|subject| subject.has_decimals());
        let mut asked = Asked::new(self, Vec::new());
        asked.notation =
            Notation { is_rounded: !trajectory.is_exact_at(trajectory.steps()), has_decimals };
        asked.path = Some((scene, trajectory, contact));
        asked.answered().ok()
    }

    /// Whether it would have another answer with other objects selected.
    pub fn is_about_selection(self) -> bool {
        !matches!(self.rules().about, About::Planes | About::Path)
    }

    /// These layers, with those that draw its answer.
    pub fn drawn_on(self, layers: Layers) -> Layers {
        let is_a_games = self.rules().about.is_of_subject() && !self.rules().symbol[0].is_empty();
        let layers = layers.with(Layer::Book, layers.has(Layer::Book) && !is_a_games);
        self.rules().layers.iter().fold(layers, |layers, layer| layers.with(*layer, true))
    }
}

impl Answers {
    /// `None` if nothing that it is about is selected.
    pub fn target(&self, question: Question) -> Option<Target> {
        let ids = |members: &[Member]| members.iter().map(|member| member.id).collect();
        let ids = match question.rules().about {
            About::Operands => {
                let is_it = |line: &&Object| match question.is_search() {
                    true => line.shape.searched.is_some(),
                    false => line.definition.is_call(question.key()),
                };
                return self.scene.followers().rfind(is_it).map(Target::of_object);
            }
            About::Pair => ids(&self.paired()?.members),
            About::Planes => ids(&self.pairing.common.as_ref()?.members),
            About::Path => Vec::new(),
            _ => {
                let (subject, _) = self.solved().ok()?;
                let ray = self.scene.ray().map(|ray| ray.id).filter(|_| subject.ray.is_some());
                [
                    self.selection.plane,
                    self.selection.point.filter(|_| subject.query.is_some()),
                    ray,
                ]
                .into_iter()
                .flatten()
                .collect()
            }
        };
        Some(Target::About(question, ids))
    }

    /// `contact` is a place in the ball's path.
    pub fn ask_at(&self, question: Question, contact: Option<usize>) -> Option<Asked> {
        match question.rules().about {
            About::Path => question.of_path(
                self.scene.clone(),
                self.trajectory.clone().filter(|_| self.has_ball)?,
                contact.unwrap_or(0),
            ),
            about => {
                let solved = self.solved().ok().filter(|_| about.is_of_subject());
                self.target(question)?.asked_with(&self.scene, solved).ok()
            }
        }
    }

    pub fn ask(&self, question: Question) -> Option<Asked> {
        self.ask_at(question, None)
    }

    /// The same, where it is worth a row.
    pub fn news(&self, question: Question) -> Option<Asked> {
        self.ask(question).filter(Asked::is_news)
    }

    /// What a class would be asked about the selection, in order.
    pub fn usual_questions(&self, show: Show) -> Vec<Question> {
        use Question::*;
        let wanted: &[Question] = match (self.bookwork(), self.subject()) {
            (Some(_), _) if self.pairing.common.is_some() => &[Common],
            (Some(_), _) => &Question::OF_PAIR,
            (_, Some(Subject { query: None, ray: None, .. })) => &[PlaneThrough],
            _ => &[SignedDistance, ClosestPoint, HitPoint, Reflected, EndPoint],
        };
        let is_shown = |question: &Question| match question.rules().about {
            About::Point => show.distance(),
            About::Ray | About::Bounce => show.reflection() && !self.has_ball,
            _ => true,
        };
        wanted
            .iter()
            .copied()
            .filter(is_shown)
            .filter(|question| self.news(*question).is_some())
            .collect()
    }

    /// What an exported figure carries.
    pub fn main_formula(&self, show: Show) -> Option<String> {
        let usual = || {
            self.ask(
                self.usual_questions(show)
                    .into_iter()
                    .find(|question| *question != Question::Relation)?,
            )
        };
        self.shown()
            .map_or_else(usual, |shown| {
                self.steps.last().cloned().filter(|_| !shown.hides_answer())
            })?
            .working()?
            .gist()
    }

    /// A question's working, after that of whatever it needs and no given states.
    pub fn whole_working(&self, question: Question) -> Vec<Derivation> {
        if question.rules().about == About::Operands && !question.is_search() {
            return self
                .scene
                .working_of_lines()
                .into_iter()
                .filter(|working| !working.lines.is_empty())
                .collect();
        }
        let is_equation =
            self.subject().is_some_and(|subject| subject.plane.form() == PlaneForm::Equation);
        let before: &[Question] = match question {
            Question::SignedDistance => &[Question::Constant],
            Question::ClosestPoint => &[Question::Constant, Question::NormalsAway],
            Question::HitPoint => &[Question::Steps],
            _ => &[],
        };
        let needed = before.iter().filter(|before| !is_equation || **before != Question::Constant);
        needed.chain([&question]).filter_map(|question| self.ask(*question)?.working()).collect()
    }

    /// What an answer can be checked against. The list goes by kinds alone, so that it gives no answer away.
    pub fn checkable(&self) -> Vec<Target> {
        use Question::*;
        let (is_bookwork, members) = (self.bookwork().is_some(), &self.pairing.members);
        let of_pair: &[Question] = match self.paired().map(|paired| paired.kinds()) {
            None => &[],
            Some([_, Kind::Point]) => &[Distance],
            Some([Kind::Point, Kind::Line]) => &[Distance, ClosestPoints, Mirror, Span],
            Some([Kind::Point, _]) => {
                &[Distance, ClosestPoints, Mirror][if is_bookwork { 0 } else { 2 }..]
            }
            Some([_, Kind::Line]) => &[Relation, Meet, Distance, Angle, ClosestPoints, Span],
            Some([Kind::Line, _]) => &[Meet, Relation, Distance, Angle, Mirror],
            Some(_) => &[Meet, Relation, Distance, Angle],
        };
        let has = |pick: fn(&Subject) -> bool| self.subject().is_some_and(pick);
        let of_point: &[Question] = match (has(|subject| subject.query.is_some()), is_bookwork) {
            (false, _) | (_, true) => &[],
            _ => &[Distance, SignedDistance, NormalsAway, ClosestPoint],
        };
        // Among several planes, only the path knows where a step ends.
        let of_ray = self.ray_questions().filter(|question| {
            has(|subject| subject.ray.is_some())
                && !self.has_ball
                && (*question != EndPoint || self.trajectory.is_none())
        });
        let mut of_subject: Vec<_> = of_point.iter().copied().chain(of_ray).collect();
        of_subject.extend(
            (!is_bookwork && (!of_subject.is_empty() || members.len() == 1)).then_some(Normal),
        );
        let of_path: &[Question] = match self.trajectory.as_deref() {
            None => &[],
            Some(_) if !self.has_ball => &[FirstEnd],
            Some(trajectory) => {
                &[Position, Velocity, FirstEnd][..if trajectory.steps() == 1 { 2 } else { 3 }]
            }
        };
        let targets = |questions: &[Question]| {
            questions.iter().filter_map(|question| self.target(*question)).collect::<Vec<_>>()
        };
        let equations = members
            .iter()
            .filter(|member| member.axis().is_some())
            .map(|member| Target::About(Equation, vec![member.id]));
        let (of_flats, of_subject, of_path) = (
            [targets(&[Common]), targets(of_pair), equations.collect()].concat(),
            targets(&of_subject),
            targets(of_path),
        );
        match (self.has_ball, is_bookwork) {
            (true, _) => [of_path, of_subject, of_flats],
            (_, true) => [of_flats, of_subject, of_path],
            _ => [of_subject, of_path, of_flats],
        }
        .concat()
    }
}

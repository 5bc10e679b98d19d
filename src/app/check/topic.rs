//! What an answer can be an answer to, and how each kind is judged and drawn.

use crate::{
    figure::{Guess, Layer, Staging},
    game::bugs::facts,
    judge::{
        Judgement, PathQuestion, Question,
        flats::{Answer, Asked, Ruling, judge_flats},
        judge, judge_path,
    },
    math::Side,
    scene::{Kind, Scene},
    solution::{About, Answers, Quantity, pair::Aspect},
    style::palette::Role,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// About the point or the ray, against the selected plane.
    Value(Question),
    Flats(Asked),
    /// About the ball among all the walls.
    Path(PathQuestion),
}

pub enum Verdict {
    Value(Question, Box<Judgement>),
    Flats(Asked, Ruling),
    Path { message: String, is_right: bool },
}

impl Topic {
    /// They go by the kinds of what is selected, so that the list gives no answer away.
    pub fn all(answers: &Answers) -> Vec<Self> {
        use Aspect::*;
        let is_bookwork = answers.bookwork().is_some();
        let (subject, members) = (answers.subject(), &answers.pairing.members);
        let aspects: &[Aspect] = match answers.paired().map(|paired| paired.kinds()) {
            None => &[],
            Some([_, Kind::Point]) => &[Distance],
            Some([Kind::Point, Kind::Line]) => &[Distance, ClosestPoints, Mirror, Span],
            Some([Kind::Point, _]) if is_bookwork => &[Distance, ClosestPoints, Mirror],
            Some([Kind::Point, _]) => &[Mirror],
            Some([_, Kind::Line]) => &[Relation, Meet, Distance, Angle, ClosestPoints, Span],
            Some([Kind::Line, _]) => &[Meet, Relation, Distance, Angle, Mirror],
            Some(_) => &[Meet, Relation, Distance, Angle],
        };
        let mut questions = Vec::new();
        if let Some(subject) = subject {
            let of_point =
                [Question::Distance].into_iter().chain(Quantity::OF_QUERY.map(Question::Value));
            questions.extend(of_point.filter(|_| subject.query.is_some()));
            // Among several planes, only the path knows where a step ends.
            let of_ray = Quantity::OF_RAY
                .into_iter()
                .filter(|_| subject.ray.is_some() && !answers.has_ball)
                .filter(|quantity| *quantity != Quantity::EndPoint || answers.flight.is_none());
            questions.extend(of_ray.map(Question::Value));
            questions.extend(
                (!questions.is_empty() || members.len() == 1)
                    .then_some(Question::Value(Quantity::Normal)),
            );
        }
        if is_bookwork {
            questions.retain(|question| {
                *question == Question::Value(Quantity::Distance)
                    || !matches!(question.quantity().about(), About::Point | About::Plane)
            });
        }
        let common = answers.pairing.common.iter().map(|_| Asked::Common);
        let equations = (0..members.len())
            .filter(|index| members[*index].axis().is_some())
            .map(Asked::Equation);
        let asked = common.chain(aspects.iter().copied().map(Asked::OfPair)).chain(equations);
        let (values, flats): (Vec<_>, Vec<_>) =
            (questions.into_iter().map(Self::Value).collect(), asked.map(Self::Flats).collect());
        let of_path: &[_] = match answers.flight.as_deref() {
            None => &[],
            Some(_) if !answers.has_ball => &[PathQuestion::FirstEnd],
            Some(flight) if flight.steps() == 1 => {
                &[PathQuestion::Position, PathQuestion::Velocity]
            }
            Some(_) => &[PathQuestion::Position, PathQuestion::Velocity, PathQuestion::FirstEnd],
        };
        let path = of_path.iter().copied().map(Self::Path).collect();
        match (answers.has_ball, is_bookwork) {
            (true, _) => [path, values, flats],
            (_, true) => [flats, values, path],
            _ => [values, path, flats],
        }
        .concat()
    }

    /// A word or a symbol for its button, and its name in full.
    pub fn words(self, answers: &Answers) -> (String, String) {
        let is_of_point =
            answers.pairing.members.first().is_some_and(|first| first.axis().is_none());
        let name = match self {
            Self::Value(question) => {
                return (
                    question.symbol(&answers.letters).to_string(),
                    question.name().to_string(),
                );
            }
            Self::Path(PathQuestion::Position) => "last position",
            Self::Path(PathQuestion::Velocity) => "last velocity",
            Self::Path(PathQuestion::FirstEnd) => "position after step 1",
            Self::Flats(Asked::Common) => "common part",
            Self::Flats(Asked::Equation(index)) => {
                let name =
                    answers.pairing.members.get(index).map_or("", |member| member.name.as_str());
                return (format!("equation of {name}"), format!("equation of {name}"));
            }
            Self::Flats(Asked::OfPair(aspect)) => match aspect {
                Aspect::Relation => "relation",
                Aspect::Distance => "distance",
                Aspect::Meet => "intersection",
                Aspect::ClosestPoints if is_of_point => "foot",
                Aspect::ClosestPoints => "closest points",
                Aspect::Angle => "angle",
                Aspect::Mirror => "mirror image",
                Aspect::Span => "plane of both",
            },
        };
        (name.into(), name.into())
    }

    pub fn example(self, answers: &Answers) -> &'static str {
        const POINT: &str = "such as (1, 2/3, 0)";
        const LINE: &str = "such as r = (1, 0, 2) + t(1, 1, 0)";
        const PLANE: &str = "such as 2x - y + 2z = 4";
        const NUMBER: &str = "such as sqrt(6)/6 or 0.408";
        const ANGLE: &str = "in degrees, such as 35.3";
        let kind = |index: usize| answers.pairing.members.get(index).map(|member| member.kind());
        match self {
            Self::Value(question) => match question.quantity() {
                Quantity::Distance
                | Quantity::NormalsAway
                | Quantity::Steps
                | Quantity::Constant => NUMBER,
                Quantity::Angle => ANGLE,
                Quantity::HitPoint => "such as (1, 2/3, 0), or no hit",
                _ => POINT,
            },
            Self::Path(_) => POINT,
            Self::Flats(Asked::Common) => "a point, a line, or none",
            Self::Flats(Asked::Equation(index)) if kind(index) == Some(Kind::Line) => LINE,
            Self::Flats(Asked::Equation(_)) => PLANE,
            Self::Flats(Asked::OfPair(aspect)) => match (aspect, kind(0)) {
                (Aspect::Relation, _) => "such as crossing, parallel or skew",
                (Aspect::Distance, _) => NUMBER,
                (Aspect::Angle, _) => ANGLE,
                (Aspect::Span, _) => PLANE,
                (Aspect::Meet, Some(Kind::Plane)) | (Aspect::Mirror, Some(Kind::Line)) => LINE,
                (Aspect::Meet, _) => "such as (1, 2/3, 0), or none",
                (Aspect::ClosestPoints, Some(Kind::Line)) => "such as (1, 0, 2) and (3, 1, 0)",
                (Aspect::ClosestPoints | Aspect::Mirror, _) => POINT,
            },
        }
    }

    /// `None` while the scene has nothing to ask about.
    pub fn judge(
        self,
        text: &str,
        scene: &Scene,
        answers: &Answers,
    ) -> Option<Result<Verdict, String>> {
        Some(match self {
            Self::Path(question) => {
                judge_path(question, text, scene, |bug| facts(bug).title.into())
                    .map(|(message, is_right)| Verdict::Path { message, is_right })
            }
            Self::Value(question) => {
                let (subject, solution) = answers.solved().ok()?;
                judge(question, text, subject, solution)
                    .map(|judgement| Verdict::Value(question, judgement.into()))
            }
            Self::Flats(asked) => {
                let pairing = &answers.pairing;
                let members = if asked == Asked::Common {
                    &pairing.common.as_ref()?.members
                } else {
                    &pairing.members
                };
                judge_flats(asked, text, members, &answers.letters)
                    .map(|ruling| Verdict::Flats(asked, ruling))
            }
        })
    }
}

impl Verdict {
    /// The colour of right, of wrong, or of neither.
    pub fn role(&self) -> Role {
        match self {
            Self::Value(_, judgement) if judgement.is_right() => Role::Ray,
            Self::Value(_, judgement) if !judgement.is_wrong() => Role::Muted,
            Self::Flats(_, ruling) if ruling.is_right => Role::Ray,
            Self::Path { is_right: true, .. } => Role::Ray,
            _ => Role::Wrong,
        }
    }

    pub fn message(&self) -> &str {
        match self {
            Self::Value(_, judgement) => &judgement.message,
            Self::Flats(_, ruling) => &ruling.message,
            Self::Path { message, .. } => message,
        }
    }

    /// Draws the right answer, and beside it a wrong one.
    pub fn stage(&self, answers: &Answers, staging: &mut Staging) {
        let is_wrong = self.role() == Role::Wrong;
        match self {
            Self::Path { .. } => {}
            Self::Value(question, judgement) => {
                // A distance with no sign is drawn on the point's own side.
                let query = answers.solution().and_then(|solution| solution.query.as_ref());
                let is_flipped = *question == Question::Distance
                    && query.is_some_and(|query| query.side == Side::Back);
                let given = judgement.given.numbers().filter(|_| is_wrong);
                let flipped = given.filter(|_| is_flipped).map(|given| [-given[0]]);
                staging.add_ghost(
                    question.quantity(),
                    flipped.as_ref().map(|given| &given[..]).or(given),
                    "yours",
                );
                match Layer::of(question.quantity()) {
                    [Layer::Normal, _] => staging.conceal_normal = false,
                    [answer, question] => {
                        staging.layers = staging.layers.with(answer, staging.layers.has(question))
                    }
                }
                staging.layers =
                    staging.layers.with(Layer::Gap, staging.layers.has(Layer::Perpendicular));
            }
            Self::Flats(asked, ruling) => {
                staging.guess = match ruling.given.clone() {
                    Answer::Points(points) if is_wrong => Some(Guess::Points(points)),
                    Answer::Line(point, along) if is_wrong => Some(Guess::Line(point, along)),
                    Answer::Plane(normal, constant) if is_wrong => {
                        Some(Guess::Plane(normal, constant))
                    }
                    _ => None,
                };
                let aspect = if let Asked::OfPair(aspect) = asked { *aspect } else { Aspect::Meet };
                staging.layers = staging.layers.with(Layer::of_aspect(aspect), true);
            }
        }
    }
}

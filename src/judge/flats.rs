//! Judges an answer about points, lines and planes. Any equation of the right one is right.

use glam::DVec3;

use super::{
    Question, phrases,
    rounding::slacks,
    slips,
    typed::{Typed, read},
    wording,
};
use crate::{
    math::{Flat, Pair, Rational, Relation, Vector},
    notation::print,
    scene::{
        Input, Kind, Letters, Shape, Subject,
        floats::{direction, position},
    },
    solution::{
        Quantity, Solution,
        common::Common,
        pair::{Aspect, Member, pair_of},
    },
};

/// What is asked about some members: a pair, one object, or all the planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    OfPair(Aspect),
    /// The equation of the member at this place.
    Equation(usize),
    Common,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Word(&'static str),
    Number(f64),
    Points(Vec<DVec3>),
    /// A point and a unit direction.
    Line(DVec3, DVec3),
    /// A unit normal and its constant.
    Plane(DVec3, f64),
}

pub struct Ruling {
    pub is_right: bool,
    pub given: Answer,
    pub message: String,
}

impl Answer {
    pub(super) fn of(flat: &Flat<Rational>) -> Self {
        match flat {
            Flat::Point(point) => Self::Points(vec![position(point)]),
            Flat::Line(line) => Self::Line(position(line.point()), direction(line.direction())),
            Flat::Plane(plane) => Self::Plane(
                direction(plane.normal()),
                -plane.signed_distance(Vector::default()).to_f64(),
            ),
        }
    }

    /// Numbers that are all zero if the two are one. `None` for answers of different kinds.
    pub(super) fn residuals(&self, truth: &Self) -> Option<Vec<f64>> {
        let parts = |vectors: &[DVec3]| vectors.iter().flat_map(DVec3::to_array).collect();
        Some(match (self, truth) {
            (Self::Word(a), Self::Word(b)) => vec![f64::from(u8::from(a != b))],
            (Self::Number(a), Self::Number(b)) => vec![a - b],
            (Self::Points(a), Self::Points(b)) if a.len() == b.len() => {
                parts(&a.iter().zip(b).map(|(a, b)| a - b).collect::<Vec<_>>())
            }
            (Self::Line(at, along), Self::Line(point, way)) => {
                parts(&[along.cross(*way), (at - point).cross(*way)])
            }
            (Self::Plane(normal, d), Self::Plane(way, constant)) => {
                parts(&[normal.cross(*way), normal * d - way * constant])
            }
            _ => return None,
        })
    }

    fn size(&self) -> f64 {
        match self {
            Self::Word(_) => 0.0,
            Self::Number(size) | Self::Plane(_, size) => size.abs(),
            Self::Points(points) => points.iter().map(|point| point.length()).fold(0.0, f64::max),
            Self::Line(point, _) => point.length(),
        }
    }
}

fn truth(asked: Asked, members: &[Member]) -> Option<Answer> {
    let or_none =
        |flat: Option<Flat<Rational>>| Some(flat.as_ref().map_or(Answer::Word("none"), Answer::of));
    let (aspect, pair): (_, Pair<Rational>) = match (asked, members) {
        (Asked::Equation(index), _) => {
            return members.get(index).map(|member| Answer::of(&member.flat));
        }
        (Asked::Common, _) => return or_none(Common::of(members.into())?.shared),
        (Asked::OfPair(aspect), [first, second]) => (aspect, pair_of(first, second)),
        _ => return None,
    };
    match aspect {
        Aspect::Relation => Some(Answer::Word(pair.relation.name())),
        Aspect::Distance => Some(Answer::Number(pair.distance.to_f64())),
        Aspect::Angle => pair.angle_degrees.map(Answer::Number),
        Aspect::Meet if matches!(pair.relation, Relation::On | Relation::Same) => {
            or_none(Some(members[0].flat.clone()))
        }
        Aspect::Meet => or_none(pair.meet),
        Aspect::Mirror => pair.mirror.as_ref().map(Answer::of),
        Aspect::Span => or_none(pair.span.map(Flat::Plane)),
        Aspect::ClosestPoints => {
            let skipped = usize::from(members[0].kind() == Kind::Point);
            Some(Answer::Points(pair.closest_points?[skipped..].iter().map(position).collect()))
        }
    }
}

/// The members with each decimal of their inputs in turn moved by what rounding may have hidden.
fn nudged(members: &[Member]) -> Vec<Vec<Member>> {
    let mut all = Vec::new();
    for (which, member) in members.iter().enumerate() {
        let slack: Vec<_> = member.input.groups().into_iter().flat_map(slacks).collect();
        for (index, slack) in
            slack.into_iter().enumerate().filter(|(_, slack)| !slack.is_zero()).take(12)
        {
            let (mut moved, mut input) = (members.to_vec(), member.input.clone());
            input.entries_mut()[index].nudge(slack);
            let Some(member) = Member::new(
                member.id,
                &member.name,
                &Shape::given(input, member.polygon.is_some()),
            ) else {
                continue;
            };
            moved[which] = member;
            all.push(moved);
        }
    }
    all
}

impl Typed {
    /// Whether it is this result, given how far its digits and these other readings of the result let it stray.
    fn is(&self, result: &Answer, readings: &[Answer]) -> bool {
        let Some(residuals) = self.answer.residuals(result) else { return false };
        let own = self.variants.iter().filter_map(|variant| variant.residuals(result));
        let others: Vec<_> = own
            .chain(readings.iter().filter_map(|reading| self.answer.residuals(reading)))
            .collect();
        residuals.iter().enumerate().all(|(index, residual)| {
            let spread: f64 = others.iter().map(|other| (other[index] - residual).abs()).sum();
            let noise = if matches!(result, Answer::Word(_)) {
                0.0
            } else {
                super::F32_TOLERANCE * result.size().max(1.0)
            };
            residual.abs()
                <= noise + if matches!(result, Answer::Word(_)) { 0.0 } else { 1.02 * spread }
        })
    }
}

/// The error says why the text is no answer to this question.
pub fn judge_flats(
    asked: Asked,
    text: &str,
    members: &[Member],
    letters: &Letters,
) -> Result<Ruling, String> {
    let truth = truth(asked, members).ok_or("these objects have no such thing")?;
    let in_words = match asked {
        Asked::OfPair(Aspect::Relation) => phrases::of_pair(text, members),
        Asked::Common => phrases::of_planes(text, members),
        _ => None,
    };
    let mut typed = match (read(asked, text, &truth), in_words) {
        (Err(_), Some(is_right)) => {
            let message = if is_right { "Right." } else { "Not right." };
            return Ok(Ruling { is_right, given: Answer::Word("words"), message: message.into() });
        }
        (typed, _) => typed?,
    };
    // Two closest points may come in either order.
    if let (Answer::Points(points), Answer::Points(wanted)) = (&typed.answer, &truth)
        && let ([a, b], [first, second]) = (&points[..], &wanted[..])
        && a.distance(*second) + b.distance(*first) < a.distance(*first) + b.distance(*second)
    {
        for answer in typed.variants.iter_mut().chain([&mut typed.answer]) {
            if let Answer::Points(points) = answer {
                points.reverse();
            }
        }
    }
    // The point itself may be given before its foot.
    if let (Answer::Points(points), Answer::Points(wanted), Some(first)) =
        (&typed.answer, &truth, members.first())
        && points.len() == wanted.len() + 1
        && points[0].distance(position(first.anchor())) < 1e-9
    {
        let without_first = |answer: &mut Answer| {
            if let Answer::Points(points) = answer {
                points.remove(0);
            }
        };
        typed.variants.iter_mut().chain([&mut typed.answer]).for_each(without_first);
    }
    let ruling =
        |is_right, message: String| Ok(Ruling { is_right, given: typed.answer.clone(), message });
    if typed.is(&truth, &[]) {
        return ruling(true, "Right.".into());
    }
    let near = nudged(members);
    let readings: Vec<_> = near.iter().filter_map(|members| self::truth(asked, members)).collect();
    if typed.is(&truth, &readings) || is_lost_in_rounding(asked, &typed, members, &near) {
        return ruling(
            true,
            "Right, within the rounding of your inputs. Write an exact input as a fraction.".into(),
        );
    }
    if let Some(message) = as_point_and_plane(asked, text, members, letters) {
        return ruling(false, message);
    }
    let causes =
        slips::of(asked, members, &truth).into_iter().filter(|(_, wrong)| typed.is(wrong, &[]));
    let causes = causes.map(|(cause, _)| cause).reduce(|all, next| format!("{all}\nOr: {next}"));
    let message = causes.map(|causes| format!("Not quite. {causes}"));
    ruling(false, message.unwrap_or_else(|| how_it_differs(asked, &typed, &truth)))
}

/// Lines that were meant to meet, or things meant to be parallel, miss that once they are rounded.
fn is_lost_in_rounding(
    asked: Asked,
    typed: &Typed,
    members: &[Member],
    near: &[Vec<Member>],
) -> bool {
    let may_be_zero = |aspect| {
        let readings: Vec<_> =
            near.iter().filter_map(|members| truth(Asked::OfPair(aspect), members)).collect();
        let zero = Typed { answer: Answer::Number(0.0), variants: Vec::new() };
        !readings.is_empty()
            && truth(Asked::OfPair(aspect), members).is_some_and(|value| zero.is(&value, &readings))
    };
    let Asked::OfPair(aspect) = asked else { return false };
    match (aspect, &typed.answer) {
        (Aspect::Relation, Answer::Word("parallel")) => may_be_zero(Aspect::Angle),
        (Aspect::Relation, Answer::Word("crossing")) => {
            members[0].kind() == Kind::Line && may_be_zero(Aspect::Distance)
        }
        (Aspect::Relation, Answer::Word("on")) if members[0].kind() == Kind::Point => {
            may_be_zero(Aspect::Distance)
        }
        (Aspect::Meet, Answer::Points(_)) if may_be_zero(Aspect::Distance) => {
            let nearest = |members: &[Member]| {
                Some(Answer::Points(vec![position(
                    &pair_of(&members[0], &members[1]).closest_points?[0],
                )]))
            };
            let readings: Vec<_> = near.iter().filter_map(|members| nearest(members)).collect();
            nearest(members).is_some_and(|point| typed.is(&point, &readings))
        }
        _ => false,
    }
}

/// The old topics have their own long list of mistakes.
fn as_point_and_plane(
    asked: Asked,
    text: &str,
    members: &[Member],
    letters: &Letters,
) -> Option<String> {
    let (question, input, query) =
        match (asked, members.iter().map(|member| &member.input).collect::<Vec<_>>().as_slice()) {
            (Asked::OfPair(Aspect::Distance), [Input::Point(point), Input::Plane(plane)]) => {
                (Question::Distance, plane.clone(), point.clone())
            }
            (Asked::OfPair(Aspect::ClosestPoints), [Input::Point(point), Input::Plane(plane)]) => {
                (Question::Value(Quantity::ClosestPoint), plane.clone(), point.clone())
            }
            _ => return None,
        };
    let subject =
        Subject { query: Some(query), letters: letters.clone(), ..Subject::of_plane(input) };
    let judgement =
        super::judge(question, text, &subject, &Solution::exact(&subject).ok()?).ok()?;
    (!judgement.is_right() && members[1].polygon.is_none()).then_some(judgement.message)
}

fn how_it_differs(asked: Asked, typed: &Typed, truth: &Answer) -> String {
    let short = |number: f64| print::significant_float(number, 2);
    let degrees = |a: &DVec3, b: &DVec3| a.cross(*b).length().atan2(a.dot(*b).abs()).to_degrees();
    let kind = |answer: &Answer| match answer {
        Answer::Word(_) => "nothing",
        Answer::Number(_) => "a number",
        Answer::Points(points) if points.len() == 1 => "a point",
        Answer::Points(_) => "two points",
        Answer::Line(..) => "a line",
        Answer::Plane(..) => "a plane",
    };
    match (&typed.answer, truth) {
        (Answer::Word(_), Answer::Word(_)) => "Not right.".into(),
        (Answer::Number(a), Answer::Number(b)) => {
            let unit = if asked == Asked::OfPair(Aspect::Angle) { "°" } else { "" };
            let verdict = if (a - b).abs() < 0.02 * b.abs() { "Close: give two decimals, or the exact form." } else { "Not right." };
            format!("{verdict} It is off by {}{unit}.", short((a - b).abs()))
        }
        (Answer::Points(a), Answer::Points(b)) if a.len() == b.len() => {
            let (a, b) = a.iter().zip(b).max_by(|x, y| x.0.distance(*x.1).total_cmp(&y.0.distance(*y.1))).unwrap_or((&DVec3::ZERO, &DVec3::ZERO));
            let slip = wording::one_slip(*a, *b).unwrap_or("Not right.".into());
            format!("{slip} It is off by {}.", short(a.distance(*b)))
        }
        (Answer::Line(at, along), Answer::Line(point, way)) if degrees(along, way) < 1e-4 => {
            format!("Not quite. The direction is right, but your point is {} from the line.", short((at - point).cross(*way).length()))
        }
        (Answer::Plane(normal, _), Answer::Plane(way, _)) if degrees(normal, way) < 1e-4 => {
            "Not quite. The normal is right, and the constant is not: put a known point into the left side.".into()
        }
        (Answer::Line(_, a), Answer::Line(_, b)) => format!("Not right. The direction is off by {}°.", short(degrees(a, b))),
        (Answer::Plane(a, _), Answer::Plane(b, _)) => format!("Not right. The normal is off by {}°.", short(degrees(a, b))),
        (given, truth) => format!("Not right: that is {}, and the answer is {}.", kind(given), kind(truth)),
    }
}

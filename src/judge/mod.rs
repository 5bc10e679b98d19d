//! Judges a typed answer, and names the mistake behind a wrong one.

mod borderline;
pub mod flats;
mod given;
pub mod mistakes;
mod path;
mod phrases;
pub mod program;
mod question;
mod rounding;
mod slips;
mod typed;
mod wording;

use glam::DVec3;

use crate::{
    judge::mistakes::{Claim, MISTAKES, Mistake},
    scene::Subject,
    solution::{Quantity, Solution},
};
use given::{Given, padded};
use rounding::{Formula, Rounding, Spread};

pub use path::{PathQuestion, judge_path};
pub use question::Question;

/// A few roundings of an f32 calculation.
const F32_TOLERANCE: f64 = 4.0 * f32::EPSILON as f64;

pub enum Verdict {
    Right,
    /// Right for some inputs that round to the scene's. Were those exact, it would be one of these.
    RightWithinRounding(Vec<&'static Mistake>),
    /// The true value, but rounded too far to tell.
    TooFewDigits,
    /// |s| for s, s for |s|, −d for d or −n for n: right by another convention.
    OtherSign,
    /// Every mistake that gives this answer; there is at least one.
    Diagnosed(Vec<&'static Mistake>),
    Wrong,
    /// The scene has no such result, for this reason.
    NothingToCheck(&'static str),
}

pub struct Judgement {
    pub verdict: Verdict,
    pub given: Claim,
    /// The verdict in sentences, with how far off the answer is.
    pub message: String,
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Right | Verdict::RightWithinRounding(_))
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::Diagnosed(_) | Verdict::Wrong)
    }
}

/// The error says why the text is no answer to this question.
pub fn judge(
    question: Question,
    text: &str,
    subject: &Subject,
    solution: &Solution,
) -> Result<Judgement, String> {
    let given =
        match (Given::read(question, text), parameter_for_point(question, text, subject, solution))
        {
            (Err(_), Some(judgement)) => return Ok(judgement),
            (given, _) => given?,
        };
    let truth = question.truth(solution);
    let verdict = match &truth {
        Ok(truth) => Case { question, given: &given, subject, solution }.verdict(truth),
        Err(lack) => Verdict::NothingToCheck(lack),
    };
    let message = wording::message(question, &verdict, &given, truth.ok(), &subject.letters);
    Ok(Judgement { verdict, given: given.claim, message })
}

/// A student who has found k or t often stops there.
fn parameter_for_point(
    question: Question,
    text: &str,
    subject: &Subject,
    solution: &Solution,
) -> Option<Judgement> {
    let parameter = match question {
        Question::Value(Quantity::HitPoint) => Quantity::Steps,
        Question::Value(Quantity::ClosestPoint) => Quantity::NormalsAway,
        _ => return None,
    };
    let (asked, truth) = (Question::Value(parameter), solution.value(parameter)?.floats()[0]);
    let given = Given::read(asked, text).ok()?;
    // Books step by λ = −t.
    [truth, -truth].into_iter().any(|value| is(asked, &given, &Claim::Numbers(vec![value]))).then(
        || Judgement {
            verdict: Verdict::Wrong,
            message: subject.letters.prose(&format!(
                "Not quite: that is the parameter. Put it back in to get the point {}.",
                question.symbol(&Default::default())
            )),
            given: given.claim,
        },
    )
}

struct Case<'a> {
    question: Question,
    given: &'a Given,
    subject: &'a Subject,
    solution: &'a Solution,
}

impl Case<'_> {
    fn verdict(&self, truth: &Claim) -> Verdict {
        let Self { question, given, subject, solution } = *self;
        if is(question, given, truth) {
            return Verdict::Right;
        }
        // A mistake that gives the right answer here explains nothing.
        let suspects = MISTAKES.iter().filter_map(|mistake| {
            let claim = question.mistaken(mistake, subject, solution)?;
            (!agree(question, &claim, truth)).then_some((mistake, claim))
        });
        let (exact, others): (Vec<_>, Vec<_>) =
            suspects.partition(|(_, claim)| is(question, given, claim));
        let exact: Vec<_> = exact.into_iter().map(|(mistake, _)| mistake).collect();

        let rounding = Rounding::of(subject, solution);
        if self.may_be_right(&rounding, truth) {
            return Verdict::RightWithinRounding(exact);
        }
        if self.has_other_sign(&rounding, truth) {
            return Verdict::OtherSign;
        }
        let explains = |mistake: &&Mistake| {
            let formula =
                |subject: &Subject, near: &Solution| question.mistaken(mistake, subject, near);
            self.spread(&rounding, &formula).is_some_and(|spread| {
                !spread.is_erratic(truth.numbers().map(padded)) && holds(question, given, &spread)
            })
        };
        let near = others.into_iter().map(|(mistake, _)| mistake).filter(explains);
        let mistakes: Vec<_> = exact.into_iter().chain(near).collect();
        let coarse =
            Given { rounding: given.coarse_rounding, ..Given::exactly(given.claim.clone()) };
        match mistakes.is_empty() {
            false => Verdict::Diagnosed(mistakes),
            true if is(question, &coarse, truth) => Verdict::TooFewDigits,
            true => Verdict::Wrong,
        }
    }

    fn spread(&self, rounding: &Rounding, formula: Formula) -> Option<Spread> {
        rounding.spread(formula, padded(self.given.claim.numbers()?))
    }

    fn fits(&self, rounding: &Rounding, formula: Formula) -> bool {
        self.spread(rounding, formula)
            .is_some_and(|spread| holds(self.question, self.given, &spread))
    }

    fn may_be_right(&self, rounding: &Rounding, truth: &Claim) -> bool {
        let question = self.question;
        let Some(numbers) = self.given.claim.numbers() else {
            return borderline::allows(rounding, question, &self.given.claim);
        };
        let may_have_numbers = truth.numbers().is_some()
            || borderline::allows(rounding, question, &Claim::Word("hit"));
        let fits = |formula: Formula| self.fits(rounding, formula);
        let is_possible = question != Question::Distance || numbers[0] >= 0.0;
        may_have_numbers
            && is_possible
            && (fits(&|_, near| question.numbers(near))
                || borderline::explains(rounding, (question, padded(numbers)), self.solution, fits))
    }

    fn has_other_sign(&self, rounding: &Rounding, truth: &Claim) -> bool {
        let is_behind = truth.numbers().is_some_and(|numbers| numbers[0] < 0.0);
        let is_convention = match self.question {
            Question::Distance | Question::Value(Quantity::Constant) => true,
            Question::Value(Quantity::Distance) => is_behind,
            Question::UnitNormal | Question::Value(Quantity::Normal) => {
                self.solution.polygon.is_none()
            }
            _ => false,
        };
        is_convention
            && self.fits(rounding, &|_, near| {
                let claim = self.question.numbers(near)?;
                Some(Claim::Numbers(claim.numbers()?.iter().map(|number| -number).collect()))
            })
    }
}

/// Whether two results are the same to f32 precision.
pub(super) fn agree(question: Question, one: &Claim, other: &Claim) -> bool {
    is(question, &Given::exactly(one.clone()), &question.adapted(other.clone()))
}

/// Whether an answer is this result, to within its own digits.
fn is(question: Question, given: &Given, result: &Claim) -> bool {
    match (&given.claim, result) {
        (Claim::Numbers(_), Claim::Numbers(result)) => {
            holds(question, given, &Spread::none(padded(result)))
        }
        (given, result) => given == result,
    }
}

fn holds(question: Question, given: &Given, spread: &Spread) -> bool {
    let Some(value) = given.claim.numbers().map(padded) else { return false };
    let (mut value, mut rounding, mut more) = (value, given.rounding, Vec::new());
    // A normal may have any positive length.
    if question == Question::Value(Quantity::Normal) && value != DVec3::ZERO {
        (value, rounding) = (value / value.length(), rounding / value.length());
        more.push(spread.centre * rounding.length().min(0.5));
    }
    // A component that should be 0 comes out of f32 as noise on the scale of the others.
    let largest = spread.centre.abs().max_element();
    let noise = if largest == 0.0 { 1.0 } else { largest.min(16.0) };
    let tolerance = rounding + F32_TOLERANCE * spread.centre.abs().max(DVec3::splat(noise));
    more.extend(DVec3::AXES.map(|axis| axis * tolerance));
    spread.holds(value, &more)
}

#[cfg(test)]
mod tests;

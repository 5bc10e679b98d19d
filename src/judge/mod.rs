//! Judges a typed answer to any question, and names the mistake behind a wrong one.

mod borderline;
mod given;
mod phrases;
pub mod program;
mod rounding;
mod sets;
mod spread;
mod sweep;
mod wording;

use crate::{
    questions::{Asked, Claim, Mistake, Target},
    scene::Scene,
    value::Value,
};
use given::Given;
use phrases::Claims;
use rounding::Rounding;
use spread::Spread;

/// The share of an answer that the rounding of its inputs may excuse.
const MOST_EXCUSED: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// Right for some inputs that round to the scene's. Were those exact, it would be one of these.
    RightWithinRounding(Vec<Mistake>),
    /// Right for some such inputs too, but they leave the answer too loose to tell.
    CannotTell,
    /// The true value, but rounded too far to tell.
    TooFewDigits,
    /// True as far as it goes.
    HalfAnAnswer,
    /// |s| for s, or −n for n: right by another convention.
    OtherConvention(Mistake),
    /// Every mistake that gives this answer; there is at least one.
    Diagnosed(Vec<Mistake>),
    Wrong,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub given: Claim,
    /// The verdict in sentences.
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

/// While the answer `is_hidden`, the verdict does not say how far off it is. The error says why the
/// text is no answer to this question.
pub fn judge(
    target: &Target,
    text: &str,
    scene: &Scene,
    is_hidden: bool,
) -> Result<Judgement, String> {
    let asked = target.asked(scene)?;
    match &asked.value {
        Value::Solved(solved) => return sets::judge(&asked, solved, text, is_hidden),
        Value::Nothing(reason) if asked.question.is_search() => {
            return Err(reason.trim_end_matches('.').into());
        }
        _ => {}
    }
    let (truth, rules) = (asked.truth(), asked.question.rules());
    if let Some(reason) =
        asked.value.reason().filter(|_| rules.about.is_of_subject() && !given::may_miss(&asked))
    {
        return Err(format!("the scene has no {}. {reason}", rules.name));
    }
    let mistakes = asked.mistakes();
    let (given, verdict) = match (Given::read(&asked, text), phrases::judge(text, &asked)) {
        (Ok(given), _) => {
            let verdict = Case { target, scene, asked: &asked, given: &given, truth: &truth }
                .verdict(mistakes);
            (given, verdict)
        }
        (Err(_), Some(claims)) => {
            let verdict = match claims {
                Claims::Enough => Verdict::Right,
                Claims::TooFew => Verdict::HalfAnAnswer,
                Claims::False => Verdict::Wrong,
            };
            (Given::exactly(Claim::Word("words")), verdict)
        }
        // A student who has found the parameter often stops there.
        (Err(cause), None) => {
            let given = Given::number(text).map_err(|_| cause.clone())?;
            let is_given = |mistake: &Mistake| {
                mistake
                    .claim
                    .as_ref()
                    .is_some_and(|claim| Spread::none(claim).holds(&given, &asked))
            };
            let named = mistakes.into_iter().find(is_given).ok_or(cause)?;
            (given, Verdict::Diagnosed(vec![named]))
        }
    };
    let message = wording::message(&asked, &verdict, &given, &truth, is_hidden);
    Ok(Judgement { verdict, given: given.claim, message })
}

/// Whether two results are the same to f32's precision.
pub fn agree(asked: &Asked, one: &Claim, other: &Claim) -> bool {
    Spread::none(&asked.adapted(other.clone()))
        .holds(&Given::exactly(asked.adapted(one.clone())), asked)
}

struct Case<'a> {
    target: &'a Target,
    scene: &'a Scene,
    asked: &'a Asked,
    given: &'a Given,
    truth: &'a Claim,
}

impl Case<'_> {
    fn verdict(&self, mistakes: Vec<Mistake>) -> Verdict {
        let Self { asked, given, truth, .. } = *self;
        let is = |claim: &Claim| Spread::none(&asked.adapted(claim.clone())).holds(given, asked);
        if is(truth) {
            // The digits of a tiny vector say almost nothing of its direction.
            let is_vague = spread::turn(&given.claim, truth, asked)
                .is_some_and(|radians| radians > MOST_EXCUSED);
            return if is_vague { Verdict::TooFewDigits } else { Verdict::Right };
        }
        // A mistake that gives the right answer here explains nothing.
        let differs = |(_, mistake): &(usize, Mistake)| {
            mistake.claim.as_ref().is_some_and(|claim| !agree(asked, claim, truth))
        };
        let suspects: Vec<_> = mistakes.into_iter().enumerate().filter(differs).collect();
        let (exact, others): (Vec<_>, Vec<_>) =
            suspects.into_iter().partition(|(_, mistake)| mistake.claim.as_ref().is_some_and(is));
        let mut named: Vec<_> = exact.into_iter().map(|(_, mistake)| mistake).collect();

        let rounding = Rounding::of(self.target, self.scene, asked);
        let is_possible = borderline::is_possible(&rounding, given);
        if is_possible && spread::share_off(given, truth) <= MOST_EXCUSED {
            return Verdict::RightWithinRounding(distinct(named));
        }
        if is_possible && named.is_empty() {
            return Verdict::CannotTell;
        }
        let explains = |(index, mistake): &(usize, Mistake)| {
            let formula = |near: &Asked| {
                let same = near
                    .mistakes()
                    .into_iter()
                    .nth(*index)
                    .filter(|same| same.diagnosis == mistake.diagnosis)?;
                Some(near.adapted(same.claim?))
            };
            rounding
                .spread(&formula, &given.claim)
                .is_some_and(|spread| !spread.is_erratic(truth) && spread.holds(given, asked))
        };
        named.extend(
            others
                .into_iter()
                .filter(|_| !rounding.is_exact())
                .filter(explains)
                .map(|(_, mistake)| mistake),
        );
        let coarse = Given {
            variants: given.coarse_variants.clone(),
            ..Given::exactly(given.claim.clone())
        };
        match named.iter().position(|mistake| mistake.is_convention) {
            Some(place) => Verdict::OtherConvention(named.swap_remove(place)),
            None if !named.is_empty() => Verdict::Diagnosed(distinct(named)),
            None if Spread::none(truth).holds(&coarse, asked) => Verdict::TooFewDigits,
            None => Verdict::Wrong,
        }
    }
}

/// One mistake may lead to the same place in two ways.
fn distinct(mistakes: Vec<Mistake>) -> Vec<Mistake> {
    let is_first = |(place, mistake): &(usize, &Mistake)| {
        mistakes[..*place].iter().all(|before| before.diagnosis != mistake.diagnosis)
    };
    mistakes.iter().enumerate().filter(is_first).map(|(_, mistake)| mistake.clone()).collect()
}

#[cfg(test)]
mod tests;

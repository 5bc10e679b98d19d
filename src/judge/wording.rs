//! A verdict in sentences.

use glam::DVec3;

use super::{Verdict, given::Given, spread::vectors};
use crate::{
    notation::{AXES, print},
    questions::{Asked, Claim, Form, Mistake},
    value::Value,
};

pub fn message(
    asked: &Asked,
    verdict: &Verdict,
    given: &Given,
    truth: &Claim,
    is_hidden: bool,
) -> String {
    let gap = gap(asked, &given.claim, truth).filter(|_| !is_hidden);
    let off = gap.as_ref().map(|gap| format!("It is off by {gap}."));
    let causes = |mistakes: &[Mistake]| {
        let causes = mistakes
            .iter()
            .map(|mistake| asked.say(format!("{} {}", mistake.diagnosis, mistake.why).trim_end()));
        causes.collect::<Vec<_>>().join("\nOr: ")
    };
    let some = |sentence: &str| Some(sentence.to_owned());
    let sentences = match verdict {
        Verdict::Right => [
            some("Right."),
            gap.filter(|_| given.claim.numbers().is_some())
                .map(|gap| format!("Rounding has moved it by {gap}.")),
            None,
        ],
        Verdict::RightWithinRounding(mistakes) => {
            let if_exact = match &mistakes[..] {
                [] => "Write an exact input as a fraction.".into(),
                _ => format!(
                    "If your decimals are exact, it is a mistake instead. {}",
                    causes(mistakes)
                ),
            };
            [some("Right, within the rounding of your inputs."), off, Some(if_exact)]
        }
        Verdict::CannotTell => [
            some(
                "These inputs cannot tell. Their rounding could explain it, but it is more than 2% from their own answer.",
            ),
            off,
            some("Give the inputs more digits, or write them as fractions."),
        ],
        Verdict::TooFewDigits => {
            [some("Close."), off, some("Give three significant digits, or the exact form.")]
        }
        Verdict::HalfAnAnswer if asked.has_body() => [
            some("It is that kind of shape, but that is only half an answer."),
            some("Give its points, or its centre and its radius."),
            None,
        ],
        Verdict::HalfAnAnswer => [
            some("That is true, but it is only half an answer: it leaves more than one case open."),
            None,
            None,
        ],
        Verdict::OtherConvention(mistake) => {
            [Some(causes(std::slice::from_ref(mistake))), None, None]
        }
        Verdict::Diagnosed(mistakes) => [some("Not quite."), Some(causes(mistakes)), off],
        Verdict::Wrong => {
            let (verdict, advice) = how_it_differs(asked, &given.claim, truth);
            [Some(verdict), off, advice.map(String::from)]
        }
    };
    let value = (given.is_worked_out && *verdict != Verdict::Right)
        .then(|| format!("Your answer comes to {}.", given.claim.text()));
    let verdict = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    [verdict].into_iter().chain(value).chain(given.remarks.clone()).collect::<Vec<_>>().join("\n")
}

/// What can be said of an answer that no known mistake gives, and what to do about it.
fn how_it_differs(asked: &Asked, given: &Claim, truth: &Claim) -> (String, Option<&'static str>) {
    let kind = |claim: &Claim| match claim {
        Claim::Numbers(numbers) if numbers.len() == 1 => "a number",
        Claim::Numbers(numbers) if numbers.len() == 3 => {
            if matches!(asked.value, Value::Vector(_)) { "a vector" } else { "a point" }
        }
        Claim::Numbers(numbers) if numbers.len() == 6 => "two points",
        Claim::Numbers(_) => "several points",
        Claim::Round(..) => "a centre and a radius",
        Claim::Line(..) => "a line",
        Claim::Plane(..) => "a plane",
        Claim::Word(_) | Claim::Nothing => "nothing",
    };
    let Some((own, right)) = vectors(given, given).zip(vectors(truth, given)) else {
        let verdict = match (given, truth) {
            (Claim::Word(_) | Claim::Nothing, _) => "Not right.".into(),
            (_, Claim::Nothing) if asked.question.rules().about.is_of_subject() => {
                "Not right: the ray does not hit.".into()
            }
            _ if kind(given) == kind(truth) => {
                "Not right: it has another number of corners.".into()
            }
            _ => format!("Not right: that is {}, and the answer is {}.", kind(given), kind(truth)),
        };
        return (verdict, None);
    };
    let is_aligned = own[0].distance(right[0]) < 1e-6;
    let (own, right) = own
        .into_iter()
        .zip(right)
        .max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)))
        .unwrap_or_default();
    let slip = || {
        one_slip(own, right)
            .or_else(|| one_sign(asked, own, right))
            .filter(|_| kind(given) != "a number")
    };
    match (given, slip()) {
        (Claim::Line(..), _) if is_aligned => {
            ("Not quite. The direction is right, but your point is not on the line.".into(), None)
        }
        (Claim::Plane(..), _) if is_aligned => (
            "Not quite. The normal is right, and the constant is not.".into(),
            Some("Put a known point into the left side."),
        ),
        (Claim::Round(..), _) if is_aligned => {
            ("Not quite. The centre is right, and the radius is not.".into(), None)
        }
        (Claim::Round(..), _) => ("Not right: the centre is wrong.".into(), None),
        (Claim::Line(..), _) => ("Not right: the direction is wrong.".into(), None),
        (Claim::Plane(..), _) => ("Not right: the normal is wrong.".into(), None),
        _ if own.distance(right) < 0.005 * right.length() => {
            ("Nearly.".into(), Some("Check the last digits, and round only at the end."))
        }
        (_, Some(slip)) => (slip, None),
        _ => (
            "Not right, and not one of the common mistakes.".into(),
            Some("Check the arithmetic line by line."),
        ),
    }
}

/// Points at the one component that is wrong, if the other two are right.
fn one_slip(given: DVec3, truth: DVec3) -> Option<String> {
    let is_same = |a: f64, b: f64| (a - b).abs() <= 0.006 + 1e-6 * b.abs();
    let wrong: Vec<_> = (0..3).filter(|axis| !is_same(given[*axis], truth[*axis])).collect();
    let [axis] = wrong[..] else { return None };
    Some(match is_same(-given[axis], truth[axis]) {
        true => {
            format!("Not quite: two components are right, and {} has the wrong sign.", AXES[axis])
        }
        false => {
            format!("Not quite: two components are right, so look for one slip in {}.", AXES[axis])
        }
    })
}

/// The same for a normal, which may have any length.
fn one_sign(asked: &Asked, given: DVec3, truth: DVec3) -> Option<String> {
    let scales = (0..3).filter(|axis| {
        asked.question.rules().form == Form::Direction && given[*axis] * truth[*axis] > 0.0
    });
    let has_two_parts = |scaled: &DVec3| {
        (0..3)
            .filter(|axis| truth[*axis] != 0.0 && (scaled[*axis] - truth[*axis]).abs() < 1e-6)
            .count()
            == 2
    };
    scales
        .map(|axis| given * truth[axis] / given[axis])
        .find(has_two_parts)
        .and_then(|scaled| one_slip(scaled, truth))
}

/// How far apart two answers are. `None` if they are the same, or of different kinds.
fn gap(asked: &Asked, claim: &Claim, truth: &Claim) -> Option<String> {
    let parts: Vec<_> = vectors(claim, claim)?.into_iter().zip(vectors(truth, claim)?).collect();
    let is_turned = claim.is_flat() && parts[0].0.distance(parts[0].1) >= 1e-6;
    let (given, truth) = if is_turned {
        parts[0]
    } else {
        parts.into_iter().max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)))?
    };
    let short = |number: f64| print::significant_float(number, 2);
    let [from, to] = [given, truth].map(|vector| vector.try_normalize());
    let degrees = from.zip(to).map(|(a, b)| a.cross(b).length().atan2(a.dot(b)).to_degrees());
    let angle = degrees.map(|degrees| if degrees < 1e-12 { 0.0 } else { degrees });
    let turn = |degrees: f64| print::significant_float(degrees, if degrees < 1.0 { 2 } else { 3 });
    let distance = given.distance(truth);
    match (asked.question.rules().form, angle) {
        (form, Some(angle)) if form == Form::Direction || is_turned => {
            (angle > 0.0).then(|| format!("{}°", turn(angle)))
        }
        _ if distance <= 1e-12 * truth.length().max(1.0) => None,
        _ if !distance.is_finite() => Some("more than can be printed".into()),
        _ if matches!(asked.value, Value::Angle(_)) => Some(format!("{}°", turn(distance))),
        (Form::Vector, Some(angle)) => {
            let longer = given.length() - truth.length();
            let length = match longer {
                _ if longer.abs() <= 1e-12 * truth.length() => "the right length".into(),
                ..0.0 => format!("{} too short", short(-longer)),
                _ => format!("{} too long", short(longer)),
            };
            Some(format!("{}: {}° in angle, and {length}", short(distance), turn(angle)))
        }
        _ => Some(short(distance)),
    }
}

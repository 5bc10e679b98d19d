//! A verdict in sentences.

use glam::DVec3;

use super::{
    Question, Verdict,
    given::{Given, padded},
};
use crate::{
    judge::mistakes::{Claim, Mistake},
    notation::{AXES, print},
    scene::Letters,
    solution::Quantity,
};

pub fn message(
    question: Question,
    verdict: &Verdict,
    given: &Given,
    truth: Option<Claim>,
    letters: &Letters,
) -> String {
    let numbers = given.claim.numbers().zip(truth.as_ref().and_then(Claim::numbers));
    let is_near = numbers.is_some_and(|(given, truth)| {
        padded(given).distance(padded(truth)) < 0.005 * padded(truth).length()
    });
    let slip = numbers.filter(|(given, _)| given.len() == 3).and_then(|(given, truth)| {
        one_slip(padded(given), padded(truth))
            .or_else(|| one_sign(question, padded(given), padded(truth)))
    });
    let gap = truth.and_then(|truth| gap(question, given.claim.numbers()?, truth.numbers()?));
    let off = gap.map_or(String::new(), |gap| format!(" It is off by {gap}."));
    let text = match verdict {
        Verdict::Right => {
            format!("Right.{}", off.replace("It is off by", "Rounding has moved it by"))
        }
        Verdict::RightWithinRounding(mistakes) => {
            let if_exact = match causes(mistakes) {
                Some(causes) => format!("\nIf your decimals are exact, it is instead {causes}"),
                None => " Write an exact input as a fraction.".into(),
            };
            format!("Right, within the rounding of your inputs.{off}{if_exact}")
        }
        Verdict::TooFewDigits => {
            format!("Close.{off} Give two decimals, three significant digits, or the exact form.")
        }
        Verdict::OtherSign => other_sign(question).into(),
        Verdict::Diagnosed(mistakes) => {
            format!("Not quite: that is {}{off}", causes(mistakes).unwrap_or_default())
        }
        Verdict::Wrong if given.claim.numbers().is_none() => "Not right.".into(),
        Verdict::Wrong if off.is_empty() => "Not right: the ray does not hit.".into(),
        Verdict::Wrong if is_near => {
            format!("Nearly.{off} Check the last digits, and round only at the end.")
        }
        Verdict::Wrong if slip.is_some() => format!("{}{off}", slip.unwrap_or_default()),
        Verdict::Wrong => format!(
            "Not right, and not one of the common mistakes.{off} Check the arithmetic line by line."
        ),
        Verdict::NothingToCheck(lack) => {
            format!("This scene has no {} to check: {lack}.", question.name())
        }
    };
    let value = (given.is_worked_out && !matches!(verdict, Verdict::Right))
        .then(|| format!("Your answer comes to {}.", given.claim.text()));
    let lines = [letters.prose(&text)].into_iter().chain(value).chain(given.remarks.clone());
    lines.collect::<Vec<_>>().join("\n")
}

/// Points at the one component that is wrong, if the other two are right.
pub(super) fn one_slip(given: DVec3, truth: DVec3) -> Option<String> {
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
fn one_sign(question: Question, given: DVec3, truth: DVec3) -> Option<String> {
    let scales = (0..3).filter(|axis| {
        question == Question::Value(Quantity::Normal) && given[*axis] * truth[*axis] > 0.0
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

fn causes(mistakes: &[&Mistake]) -> Option<String> {
    let causes = mistakes.iter().map(|mistake| format!("{}. {}", mistake.diagnosis, mistake.why));
    causes.reduce(|all, next| format!("{all}\nOr it is {next}"))
}

fn other_sign(question: Question) -> &'static str {
    match question {
        Question::Distance => "That is the right size, but a distance is never negative.",
        Question::Value(Quantity::Distance) => {
            "That is the distance |s|: the right size with the wrong sign. Q is behind the plane, so s is negative."
        }
        Question::Value(Quantity::Constant) => {
            "That is D in Ax + By + Cz + D = 0. Here the plane is n·X = d, so d is −D."
        }
        _ => {
            "That is perpendicular to the plane too, but points to its back. The scene's n points the other way."
        }
    }
}

/// How far apart two answers are. `None` if they are the same.
fn gap(question: Question, given: &[f64], truth: &[f64]) -> Option<String> {
    let (given, truth) = (padded(given), padded(truth));
    let short = |number: f64| print::significant_float(number, 2);
    let [from, to] = [given, truth].map(|vector| vector.try_normalize());
    let degrees = from.zip(to).map(|(a, b)| a.cross(b).length().atan2(a.dot(b)).to_degrees());
    let angle = degrees.map(|degrees| if degrees < 1e-12 { 0.0 } else { degrees });
    let turn = |degrees: f64| print::significant_float(degrees, if degrees < 1.0 { 2 } else { 3 });
    let distance = given.distance(truth);
    match (question, angle) {
        (Question::Value(Quantity::Normal), Some(angle)) => {
            (angle > 0.0).then(|| format!("{}°", turn(angle)))
        }
        _ if distance <= 4.0 * f64::EPSILON * truth.length() => None,
        _ if !distance.is_finite() => Some("more than can be printed".into()),
        (Question::Value(Quantity::Angle), _) => Some(format!("{}°", turn(distance))),
        (_, Some(angle)) if question.is_direction() => {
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

//! The values that a page's text can name in braces.

use crate::{
    math::{Real, Scalar, corner_normal},
    notation::print,
    questions::Question,
    scene::{Kind, Scene, Subject},
    solution::{Answers, Solution, describe},
};

/// Besides these, each object's name and each [`Question`] has a value.
const OTHERS: &str =
    "pair equation query ray side verdict corner d D length offset gap s |s| t reach k 1-k r speed";

pub enum LiveValue {
    /// An object's own numbers.
    Given(String),
    /// The same, as `through …`, which needs its noun in a sentence.
    Through(Kind, String),
    Answer(String),
    /// A name that this scene has no value for.
    Lacking,
    /// Not a name at all.
    Unknown,
}

pub fn value(name: &str, scene: &Scene, answers: &Answers) -> LiveValue {
    let object = scene.by_kind().into_iter().find(|object| object.name.as_str() == name);
    let answer = match (object, ask(name)) {
        // The ray's usual name is also that of the sentence about it.
        (Some(object), _) if let Some(slider) = object.slider() => {
            return LiveValue::Given(slider.text);
        }
        (Some(object), _) if object.follower().is_some() => {
            object.value().reason().is_none().then(|| object.answer())
        }
        (Some(object), _) if name != "ray" => {
            return match object.summary() {
                text if text.starts_with("through ") => {
                    LiveValue::Through(object.kind().unwrap_or(Kind::Plane), text)
                }
                text => LiveValue::Given(text),
            };
        }
        _ if name == "pair" => answers
            .pairing
            .common
            .as_ref()
            .map(|common| common.sentence())
            .or(answers.paired().map(|paired| paired.sentence())),
        _ if OTHERS.split(' ').any(|other| other == name) => {
            answers.solved().ok().and_then(|(subject, solution)| of_plane(name, subject, solution))
        }
        (_, Some(question)) => {
            let asked = answers
                .ask(question)
                .filter(|asked| asked.value.reason().is_none() || question == Question::Common);
            asked.map(|asked| asked.printed().text())
        }
        _ => return LiveValue::Unknown,
    };
    answer.map_or(LiveValue::Lacking, LiveValue::Answer)
}

fn ask(name: &str) -> Option<Question> {
    Question::of_key(name).filter(|question| question.rules().is_on_pages)
}

/// Whether a name would have another value with other objects selected.
pub fn is_about_selection(name: &str, answers: &Answers) -> bool {
    match name {
        "pair" => answers.pairing.common.is_none(),
        "r" | "speed" => false,
        _ if OTHERS.split(' ').any(|other| other == name) => true,
        _ => ask(name).is_some_and(Question::is_about_selection),
    }
}

fn of_plane(name: &str, subject: &Subject, solution: &Solution) -> Option<String> {
    let (plane, query, ray) = (&solution.plane, solution.query.as_ref(), solution.ray.as_ref());
    let square = plane.normal().length_squared();
    let number = match name {
        "equation" => return Some(describe::equation(subject, solution)),
        "query" => return describe::query(subject, solution),
        "ray" => return describe::ray(subject, solution),
        "side" => {
            return Some(
                ["behind", "on", "in front of"][sign(&plane.evaluate(&query?.point))].into(),
            );
        }
        "verdict" if query?.within_reach? => {
            return Some("The sphere reaches the plane, so run the full test.".into());
        }
        "verdict" => {
            return Some(
                subject.letters.fill("The sphere falls short: {Q} cannot touch this step."),
            );
        }
        "corner" => {
            let corner =
                corner_normal(solution.polygon.as_ref()?.vertices().first_chunk()?.each_ref());
            let verdicts = [
                "concave, so AB × BC points against n",
                "straight, so AB × BC is zero",
                "convex, so AB × BC points along n",
            ];
            return Some(verdicts[sign(&corner.dot(plane.normal()))].into());
        }
        "d" => plane.constant().clone(),
        "D" => -plane.constant(),
        "length" => square.square_root(),
        "offset" => plane.constant().clone().over_root(square),
        "gap" => plane.evaluate(&query?.point),
        "s" => query?.signed_distance.clone(),
        "|s|" => query?.signed_distance.abs(),
        "t" => query?.normals_away.clone(),
        "reach" => subject.query.as_ref()?.reach.as_ref()?.value().clone(),
        "k" => solution.crossing()?.k.clone(),
        "1-k" => Real::from(1) - &solution.crossing()?.k,
        "r" => subject.ray.as_ref()?.ball.radius.value().clone(),
        "speed" => ray?.ray.vector.length(),
        _ => return None,
    };
    let (shown, is_exact) = print::significant_and_exact(&number, 4);
    Some(if is_exact && !subject.query_is_rounded() && !subject.ray_is_rounded() {
        shown
    } else {
        format!("≈ {shown}")
    })
}

/// 0, 1 or 2 for a negative number, zero or a positive number.
fn sign(value: &Real) -> usize {
    (value.cmp(&0.into()) as i8 + 1) as usize
}

#[test]
fn the_manual_lists_every_name_that_is_replaced() {
    let page = include_str!("../../docs/reference/lessons.md").replace("\\|", "|");
    let answers = Question::of_pages().into_iter().map(|(key, _)| key);
    let missing =
        OTHERS.split(' ').chain(answers).filter(|name| !page.contains(&format!("`{name}`")));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

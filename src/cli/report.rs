//! `solve`, for a person to read.

use super::{
    parts::{Part, readings},
    path,
};
use crate::{
    math::{Real, Scalar},
    questions::{About, Asked, Question},
    scene::{Kind, Scene, file::SceneFile},
    solution::{
        Solution, describe, float_text,
        notes::{self, Note},
        side_name,
    },
};

/// One part's heading, its results and its notes.
type Block = (Option<String>, Vec<Option<String>>, Vec<Note>);

/// The path, wherever it says more than one plane's bounce does.
fn path<T: Scalar>(scene: &Scene) -> Option<String> {
    let is_news = scene.has_ball() || scene.count(Kind::Plane) > 1;
    Some(path::report(&is_news.then(|| path::trajectory::<T>(scene))??))
}

/// A scene's title and its results, with a ball's path before them, and a plain ray's after.
fn with_path<T: Scalar>(scene: &Scene, results: String) -> String {
    let mut blocks =
        [title(scene), path::<T>(scene), Some(results.trim_start_matches('\n').into())];
    if !scene.has_ball() {
        blocks.swap(1, 2);
    }
    blocks.into_iter().flatten().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn exact(file: &SceneFile, parts: &[Part]) -> String {
    layout::<Real>(file, parts, |part| {
        let Part { subject, solution, .. } = part;
        let heading = match part.about {
            About::Plane => Some(format!(
                "{}: {}",
                plane(part),
                describe::equation_and_simplest(subject, solution)
            )),
            About::Point => describe::query(subject, solution),
            _ => describe::ray(subject, solution),
        };
        (
            heading,
            part.questions().map(|question| result(part, question)).collect(),
            notes::notes(subject, solution),
        )
    })
}

fn plane(part: &Part) -> String {
    part.subject.letters.plane_name().map_or("Plane".into(), |name| format!("Plane {name}"))
}

fn result(part: &Part, question: Question) -> Option<String> {
    Some(part.ask(question).filter(Asked::is_news)?.printed().stated())
}

pub fn float<T: Scalar>(file: &SceneFile, parts: &[Part], name: &str) -> String {
    layout::<T>(file, parts, |part| {
        let float = Solution::<T>::rounded(&part.subject);
        let point = part.subject.letters.get("Q");
        let heading = match part.about {
            About::Plane => Some(format!("{}, in {name}", plane(part))),
            About::Point if file.scene.count(Kind::Point) > 1 => float
                .query
                .as_ref()
                .map(|query| format!("Side of {point}: {}", side_name(query.side))),
            About::Point => {
                float.query.as_ref().map(|query| format!("Side: {}", side_name(query.side)))
            }
            _ => float.ray.as_ref().map(|ray| format!("Status: {}", ray.intersection.status())),
        };
        let result = |question| {
            let unit = if question == Question::Incidence { "°" } else { "" };
            Some(format!("= {}{unit}", float_text::<T>(&float.floats(question)?)))
        };
        (
            heading,
            part.questions().map(result).collect(),
            notes::for_float(&part.subject, &part.solution, &float, name),
        )
    })
}

/// A title is the user's text, and must not reach a terminal as control codes.
fn title(scene: &Scene) -> Option<String> {
    let title: String = scene.title.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    (!title.trim().is_empty()).then(|| title + "\n")
}

/// A figure with constructions has asked its own questions.
pub fn of_list(file: &SceneFile) -> String {
    let notes: String = file.remarks.iter().map(|remark| format!("Note: {remark}\n")).collect();
    let gap = if notes.is_empty() { "" } else { "\n" };
    with_path::<Real>(&file.scene, super::results::report(&file.scene) + gap + &notes)
}

fn layout<T: Scalar>(file: &SceneFile, parts: &[Part], block: impl Fn(&Part) -> Block) -> String {
    let mut blocks = Vec::new();
    if parts.is_empty()
        && file.scene.obstacles().next().is_none()
        && file.scene.count(Kind::Line) + file.scene.count(Kind::Point) < 2
    {
        let listed = file
            .scene
            .givens()
            .map(|object| format!("  {} {}\n", object.name, object.input.summary()));
        blocks.push(format!("There is no plane to work against.\n{}", listed.collect::<String>()));
    }
    let mut said: Vec<Note> = readings(&file.remarks).collect();
    // Each plane's notes follow its own results.
    let planes: Vec<_> = parts.chunk_by(|_, next| next.about != About::Plane).collect();
    for parts in planes.iter().copied().chain(planes.is_empty().then_some(&[][..])) {
        for part in parts {
            let (heading, results, notes) = block(part);
            let row = |(question, result): (Question, Option<String>)| {
                Some(format!(
                    "  {:<24}{:>2} {}\n",
                    question.rules().name,
                    question.symbol(&part.subject.letters),
                    result?
                ))
            };
            let rows: String = part.questions().zip(results).filter_map(row).collect();
            blocks.extend(heading.map(|heading| format!("{heading}\n{rows}")));
            let is_new = |note: &Note| {
                !said.iter().any(|old| {
                    old == note || (old.code, note.code) == ("non_unit_normal", "non_unit_normal")
                })
            };
            said.extend(notes.into_iter().filter(is_new).collect::<Vec<_>>());
        }
        let notes: String =
            said.drain(..).map(|note| format!("Note: {}\n", note.message)).collect();
        blocks.extend((!notes.is_empty()).then_some(notes));
    }
    let pairs = if T::EPSILON == 0.0 { super::pairs::report(&file.scene) } else { String::new() };
    with_path::<T>(&file.scene, blocks.join("\n") + &pairs)
}

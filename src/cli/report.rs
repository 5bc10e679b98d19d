//! `solve`, for a person to read.

use super::{
    parts::{Part, readings},
    path,
};
use crate::{
    math::{Rational, Scalar},
    notation::print,
    scene::{Kind, Scene, file::SceneFile},
    solution::{
        About, Quantity, Solution, describe,
        notes::{self, Note},
        side_name,
    },
};

/// A longer exact form is left to `--json`.
const LONGEST_EXACT_FORM: usize = 80;

/// One part's heading, its results and its notes.
type Block = (Option<String>, Vec<Option<String>>, Vec<Note>);

/// The path, wherever it says more than one plane's bounce does.
fn path<T: Scalar>(scene: &Scene) -> String {
    let flight =
        (scene.has_ball() || scene.count(Kind::Plane) > 1).then(|| path::flight::<T>(scene));
    flight.flatten().map_or_else(String::new, |flight| path::report(&flight))
}

pub fn exact(file: &SceneFile, parts: &[Part]) -> String {
    layout::<Rational>(file, parts, |part| {
        let Part { subject, solution, .. } = part;
        let heading = match part.about {
            About::Plane => {
                Some(format!("{}: {}", plane(part), describe::equation(subject, solution)))
            }
            About::Point => describe::query(subject, solution),
            About::Ray | About::Bounce => describe::ray(subject, solution),
        };
        (
            heading,
            part.quantities().map(|quantity| result(part, quantity)).collect(),
            notes::notes(subject, solution),
        )
    })
}

fn plane(part: &Part) -> String {
    part.subject.letters.plane_name().map_or("Plane".into(), |name| format!("Plane {name}"))
}

fn result(Part { subject, solution, .. }: &Part, quantity: Quantity) -> Option<String> {
    let (value, is_rounded) = (solution.value(quantity)?, quantity.is_rounded(subject));
    let decimal = value.text_with(|number| print::significant(number, 7));
    let exact = value.exact_text(subject.has_decimals());
    Some(match exact.filter(|exact| !is_rounded && exact.len() <= LONGEST_EXACT_FORM) {
        Some(exact) if value.ends_within(6) && !exact.contains('/') => format!("= {exact}"),
        Some(exact) if value.ends_within(6) => {
            format!("= {exact} = {}", value.text_with(print::plain))
        }
        Some(exact) => format!("= {exact} ≈ {decimal}"),
        None if quantity == Quantity::Angle && solution.is_whole_at(quantity, 0) && !is_rounded => {
            format!("= {decimal}")
        }
        None => format!("≈ {decimal}"),
    })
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
            About::Ray | About::Bounce => {
                float.ray.as_ref().map(|ray| format!("Status: {}", ray.intersection.status()))
            }
        };
        let result = |quantity| Some(format!("= {}", float.value(quantity)?.float_text()));
        (
            heading,
            part.quantities().map(result).collect(),
            notes::for_float(&part.subject, &part.solution, &float, name),
        )
    })
}

fn layout<T: Scalar>(file: &SceneFile, parts: &[Part], block: impl Fn(&Part) -> Block) -> String {
    // A title is the user's text, and must not reach a terminal as control codes.
    let title: String =
        file.scene.title.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    let mut blocks: Vec<String> =
        (!title.trim().is_empty()).then(|| title + "\n").into_iter().collect();
    if parts.is_empty() && file.scene.count(Kind::Line) + file.scene.count(Kind::Point) < 2 {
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
            let row = |(quantity, result): (Quantity, Option<String>)| {
                Some(format!(
                    "  {:<24}{:>2} {}\n",
                    quantity.name(),
                    quantity.symbol(&part.subject.letters),
                    result?
                ))
            };
            let rows: String = part.quantities().zip(results).filter_map(row).collect();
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
    let whole = blocks.join("\n") + &pairs + &path::<T>(&file.scene);
    whole.trim_start_matches('\n').into()
}

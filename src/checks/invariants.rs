//! What must hold for any input at all. Property tests and the fuzzers both call these.

use crate::{
    notation::{Entry, Equation, LineEquation, VectorEntry, released},
    scene::{Scene, Selection, file::SceneFile, typed},
    solution::{Answers, notes::notes},
};

/// A message may quote only a short excerpt.
const LONGEST_MESSAGE: usize = 400;

fn check_message(error: &impl ToString) {
    let message = error.to_string();
    assert!((1..LONGEST_MESSAGE).contains(&message.chars().count()), "{message}");
}

/// Any text gives a short error, or a value whose own text reads back the same, in the
/// first release too.
pub fn notation(text: &str) {
    let reads_back = |entry: &Entry| {
        assert_eq!(entry.text().parse().as_ref(), Ok(entry), "{text}");
        assert_eq!(released::number(entry.text()).as_ref(), Ok(entry), "{text}");
    };
    text.parse::<Entry>().map_or_else(|error| check_message(&error), |entry| reads_back(&entry));
    VectorEntry::parse(text)
        .map_or_else(|error| check_message(&error), |vector| vector.0.iter().for_each(reads_back));
    Entry::read(text)
        .map_or_else(|error| check_message(&error), |reading| reads_back(&reading.value));
    released::vector(text).iter().flat_map(|vector| &vector.0).for_each(reads_back);
    typed::read(text, &Scene::default()).refused.iter().for_each(|(_, cause)| check_message(cause));
    match LineEquation::read(text) {
        Ok(line) => assert_eq!(
            LineEquation::read(line.value.text()).map(|again| again.value),
            Ok(line.value),
            "{text}"
        ),
        Err(error) => check_message(&error),
    }
    match text.parse::<Equation>() {
        Ok(equation) => {
            assert_eq!(equation.text().parse(), Ok(equation.clone()));
            assert!(
                !equation.is_cartesian() || released::equation(equation.text()) == Ok(equation)
            );
        }
        Err(error) => check_message(&error),
    }
}

/// Any bytes give a short error, or a scene that solves, and that saves and reloads equal.
pub fn scene_file(bytes: &[u8]) {
    let file = match SceneFile::read(bytes) {
        Ok(file) => file,
        Err(error) => return check_message(&error),
    };
    if let Ok((subject, solution)) = Answers::of(&file.scene, Selection::default()).solved() {
        notes(subject, solution).iter().for_each(|note| check_message(&note.message));
    }
    for source in [&*file.source, ""] {
        let saved = SceneFile::text(&file.scene, &file.view, source)
            .and_then(|text| SceneFile::parse(&text));
        assert_eq!(
            saved.map(|saved| (saved.scene, saved.view.in_format_1())),
            Ok((file.scene.clone(), file.view.in_format_1()))
        );
    }
}

//! What must hold for any input at all. Property tests and the fuzzers both call these.

use std::sync::LazyLock;

use crate::{
    course::paper::{Item, Paper, Worksheet, pages_of},
    notation::{Entry, Equation, LineEquation, VectorEntry, released},
    scene::{
        Convention, Scene, Selection, View,
        file::SceneFile,
        link::{self, Opening},
        typed,
    },
    solution::{Answers, notes::notes},
};

/// A message may quote only a short excerpt, and list the names that would have done.
const LONGEST_MESSAGE: usize = 520;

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
    formula(text);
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

/// Among other objects, any text gives a short error, or lines that can be worked and saved.
fn formula(text: &str) {
    static FIGURE: LazyLock<Scene> = LazyLock::new(|| {
        typed::read(
            "A(1, 0, 0)\nB(0, 2, 0)\nC(0, 0, 3)\nE: z = 0\ng: x = y = z\nu = vector(1, 2, 2)",
            &Scene::default(),
        )
        .scene
    });
    let typed = typed::read(text, &FIGURE);
    typed.refused.iter().for_each(|(_, cause)| check_message(cause));
    let saved = SceneFile::text(&typed.scene, &View::default(), "")
        .and_then(|text| SceneFile::parse(&text));
    assert_eq!(saved.map(|saved| saved.scene).as_ref(), Ok(&typed.scene), "{text}");
    assert!(!typed.scene.whole_working().is_empty());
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

/// The same, and a lesson's pages can be worked, worded and set on a worksheet's key.
pub fn lesson(bytes: &[u8]) {
    scene_file(bytes);
    let Ok(file) = SceneFile::read(bytes) else { return };
    let pages = pages_of(&file.scene, file.view);
    let key = Worksheet {
        title: file.scene.title.to_string(),
        paper: Paper::A4,
        convention: Convention::default(),
        has_figures: true,
        has_columns: true,
        decimals: Some(2),
        is_key: true,
    };
    match Item::of_pages(&pages, &Vec::from_iter(0..pages.len()))
        .and_then(|items| key.pages(&items))
    {
        Ok(pages) => assert!(pages.iter().flat_map(|page| page.points()).all(|at| at.is_finite())),
        Err(error) => check_message(&error),
    }
}

/// Any text gives a short error, or a scene and a place to open it that a new link holds too.
pub fn link(text: &str) {
    let file = match link::read(text) {
        Ok(file) => file,
        Err(error) => return check_message(&error),
    };
    let opening = Some(Opening::of(text)).filter(|opening| *opening != Opening::Page(0));
    let opening = opening.unwrap_or(Opening::Usual);
    let again = link::write_opening("", &file.scene, &file.view, opening).unwrap();
    assert!(link::is_link(&again) && Opening::of(&again) == opening, "{again}");
    assert_eq!(link::read(&again).map(|again| again.scene), Ok(file.scene));
}

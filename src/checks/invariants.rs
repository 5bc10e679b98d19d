//! What must hold for any input at all. Property tests and the fuzzers both call these.

use std::sync::LazyLock;

use crate::{
    course::paper::{Item, Paper, Worksheet, pages_of},
    figure::{Framing, Layers, Projector, Staging, export},
    notation::{Entry, Equation, LineEquation, VectorEntry, released},
    scene::{
        Attachment, Convention, Kind, Scene, Selection, View,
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

/// A scene's answers, once its picture has been found to be finite.
fn drawn(scene: &Scene, view: &View) -> Answers {
    let answers = Answers::of(scene, Selection::saved(scene, view));
    let (staging, page) = (Staging::of(Layers::standard(view.show)), export::page([600, 600]));
    let framing = Framing { scene, answers: &answers, staging: &staging, page };
    let projector = Projector::new(framing.as_saved(view, Convention::default()), page);
    let picture = export::printed(scene, &answers, &staging, &projector);
    assert!(picture.points().all(|at| at.is_finite()));
    answers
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

/// Among other objects, any text gives a short error, or lines that can be worked, drawn and saved.
fn formula(text: &str) {
    static FIGURE: LazyLock<Scene> = LazyLock::new(|| {
        typed::read(
            "A(1, 0, 0)\nB(0, 2, 0)\nC(0, 0, 3)\nE: z = 0\ng: x = y = z\nu = vector(1, 2, 2)\n\
             k = 1\nP(k, 2, 1)\nK = sphere(A, 2)\nc = pyramid(A, B, C, P)",
            &Scene::default(),
        )
        .scene
    });
    let typed = typed::read(text, &FIGURE);
    typed.refused.iter().for_each(|(_, cause)| check_message(cause));
    if typed.scene == *FIGURE {
        return;
    }
    let saved = SceneFile::text(&typed.scene, &View::default(), "")
        .and_then(|text| SceneFile::parse(&text));
    assert_eq!(saved.map(|saved| saved.scene).as_ref(), Ok(&typed.scene), "{text}");
    assert!(!typed.scene.whole_working().is_empty());
    drawn(&typed.scene, &View::default());
}

/// Any bytes give a short error, or a scene that is solved and drawn, and that saves and reloads equal.
pub fn scene_file(bytes: &[u8]) {
    let file = match SceneFile::read(bytes) {
        Ok(file) => file,
        Err(error) => return check_message(&error),
    };
    if let Ok((subject, solution)) = drawn(&file.scene, &file.view).solved() {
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

/// Any bytes, as a log or as a mesh, give a short error, or else a verdict or a path that can be drawn.
pub fn attachment(bytes: &[u8]) {
    static GAMES: LazyLock<[Scene; 3]> = LazyLock::new(|| {
        let ball = "from (0, 2, 0) along (1, -1, 0)\nsteps = 20";
        [
            "floor: y = 0",
            "radius = 0.25\ndt = 1/60\ngravity = (0, -9.81, 0)\nbox((-4, 0, -4), (4, 4, 4))",
            "radius = 0.5\nfloor: y = 0\nbat: x = 3\nbat.velocity = (-0.1, 0, 0)",
        ]
        .map(|walls| typed::read(&format!("{ball}\n{walls}"), &Scene::default()).scene)
    });
    for kind in [Kind::Trace, Kind::Mesh] {
        let attachment = Attachment::received(kind, "received", bytes);
        for mut scene in GAMES.clone() {
            if let Err(refusal) = scene.attach(attachment.clone()) {
                check_message(&refusal);
                break;
            }
            let answers = drawn(&scene, &View::default());
            check_message(&answers.run_sentence().expect("a log or a path"));
            assert!(answers.way().into_iter().flatten().all(|at| at.is_finite()));
            if let Some(verdict) = &answers.verdict {
                verdict.faults.iter().for_each(|fault| check_message(&verdict.message(fault)));
            }
        }
    }
}

/// A changed letter only breaks a link's checksum, so the text after the `#` is also tried as the scene inside one.
pub fn unpacked_link(text: &str) {
    link(text);
    if let Some((query, scene)) = text.split_once('#') {
        link(&format!("?{query}{}", link::fragment(scene)));
    }
}

/// Any text gives a short error, or a scene and a place to open it that a new link holds too.
fn link(text: &str) {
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

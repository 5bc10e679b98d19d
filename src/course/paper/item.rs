//! One question of a worksheet: a numbered problem, or a page of the user's own.

use super::words;
use crate::{
    course::practice::Exercise,
    notation::excerpt,
    questions::Question,
    scene::{LAST_PROBLEM, Layer, Layers, Object, Page, Scene, Selection, View, file::SceneFile},
    solution::Answers,
    style::markup::Piece,
};

pub const MAX_ITEMS: usize = 100;

pub struct Item {
    /// The words for the sheet, and those for the key.
    pub(super) statements: [Vec<String>; 2],
    /// The givens that the statement leaves out.
    pub(super) givens: Vec<String>,
    pub(super) number: Option<u32>,
    pub(super) file: SceneFile,
    pub(super) answers: Answers,
    pub(super) questions: Vec<Question>,
    /// What the key draws.
    pub(super) layers: Layers,
}

impl Item {
    pub fn of_problem(number: u32) -> Self {
        let exercise = Exercise::numbered(number);
        let file = exercise.file();
        let statement = words::of_ours(&file.scene.notes);
        Self {
            statements: [statement.clone(), statement],
            givens: Vec::new(),
            number: Some(number),
            answers: Answers::of(&file.scene, Selection::saved(&file.scene, &file.view)),
            questions: vec![exercise.ask],
            layers: exercise.ask.drawn_on(Layers::standard(file.view.show).without_answers()),
            file,
        }
    }

    /// A lesson's pages, or else the scene itself with its notes as the question.
    pub fn of_own(scene: &Scene, view: View) -> Result<Vec<Self>, String> {
        let whole = [Page {
            text: scene.notes.clone(),
            scene: scene.bare().into(),
            view,
            ..Page::default()
        }];
        let pages = if scene.pages.is_empty() { &whole } else { &*scene.pages };
        let item = |(index, page)| {
            Self::of_page(page).map_err(|cause| format!("page {}: {cause}", index + 1))
        };
        pages.iter().enumerate().map(item).collect()
    }

    fn of_page(page: &Page) -> Result<Self, String> {
        if let Some(number) = page.problem {
            return Ok(Self::of_problem(number));
        }
        let file = page.file();
        let answers = Answers::of(&file.scene, Selection::saved(&file.scene, &file.view));
        let statement = |is_key| {
            let mut pieces = page.words(&file.scene, &answers, is_key)?.pieces;
            if let Some(formula) = page.formula(&answers).filter(|_| is_key || page.view.answers) {
                pieces.extend([Piece::Text("\n".into()), Piece::Math(formula?)]);
            }
            Ok::<_, String>(words::of_theirs(&pieces))
        };
        let searches =
            file.scene.objects.iter().filter_map(|object| object.shape.searched.as_ref());
        let is_sought = |object: &Object| {
            searches.clone().any(|own| own.family.unknowns.contains(&object.name))
        };
        let stated = |object: &Object| {
            format!(
                "{}{} {}",
                object.name,
                if object.is_slider() { " =" } else { ":" },
                object.slider().map_or_else(
                    || if file.scene.is_made_corner(object) {
                        object.answer()
                    } else {
                        object.summary()
                    },
                    |own| own.text
                )
            )
        };
        let unnamed = file
            .scene
            .objects
            .iter()
            .filter(|object| {
                object.follower().is_none() || object.is_slider() || file.scene.is_setting(object)
            })
            .filter(|object| {
                !object.hidden && !page.text.contains(&format!("{{{}}}", object.name))
            });
        let givens: Vec<_> = unnamed.filter(|object| !is_sought(object)).map(stated).collect();
        // With no words to ask in, the lines themselves are the question.
        let lines = file
            .scene
            .constructions()
            .filter(|line| page.text.trim().is_empty() && !file.scene.is_setting(line))
            .map(Object::line)
            .collect::<Vec<_>>();
        let parts = [
            givens.join(";\u{a0}\u{a0} "),
            if lines.is_empty() {
                String::new()
            } else {
                format!("Work out:\u{a0} {}", lines.join(";\u{a0}\u{a0} "))
            },
        ];
        let givens: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let questions = page.working.map_or_else(|| asked_in(page, &answers), |ask| vec![ask]);
        let given = Layers::standard(file.view.show)
            .without_answers()
            .with(Layer::Coordinates, file.view.coordinates);
        Ok(Self {
            statements: [statement(false)?, statement(true)?],
            givens: if givens.is_empty() { Vec::new() } else { words::of_ours(&givens.join(". ")) },
            number: None,
            layers: questions
                .iter()
                .fold(page.show.unwrap_or(given.with(Layer::Marks, true)), |layers, ask| {
                    ask.drawn_on(layers)
                }),
            questions,
            answers,
            file,
        })
    }
}

/// Those whose values its text names, or failing that, the usual ones. A figure with constructions asks its own.
fn asked_in(page: &Page, answers: &Answers) -> Vec<Question> {
    let named: Vec<_> = Question::of_pages()
        .into_iter()
        .filter(|(key, _)| page.text.contains(&format!("{{{key}}}")))
        .map(|(_, ask)| ask)
        .collect();
    if named.is_empty() && !page.scene.has_constructions() {
        answers.usual_questions(page.view.show)
    } else {
        named
    }
}

/// Reads `1-6, 12`.
pub fn problem_numbers(text: &str) -> Result<Vec<u32>, String> {
    let mut numbers = Vec::new();
    let text = text.replace('–', "-").replace(" -", "-").replace("- ", "-");
    for part in text.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
        let number =
            |text: &str| text.parse().ok().filter(|number| (1..=LAST_PROBLEM).contains(number));
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let range = number(first).zip(number(last)).filter(|(first, last)| first <= last);
        let (first, last) = range.ok_or_else(|| {
            format!(
                "`{}` is not a number from 1 to {LAST_PROBLEM}, or a range such as 1-6",
                excerpt(part)
            )
        })?;
        numbers.extend(first..=last);
        if numbers.len() > MAX_ITEMS {
            return Err(format!("a worksheet is limited to {MAX_ITEMS} questions"));
        }
    }
    Ok(numbers)
}

//! One question of a worksheet: a numbered problem, or a page of the user's own.

use super::words;
use crate::{
    course::{practice::Exercise, tasks},
    notation::excerpt,
    questions::Question,
    scene::{
        Id, LAST_PROBLEM, Layer, Layers, Object, Page, Scene, Selection, View, file::SceneFile,
    },
    solution::Answers,
    style::markup::Piece,
};

pub const MAX_ITEMS: usize = 100;

pub struct Item {
    /// The words for the sheet, and those for the key.
    pub(super) statements: [Vec<String>; 2],
    /// The givens that the statement leaves out.
    pub(super) givens: Vec<String>,
    /// The lines that are its parts (a), (b) and so on.
    pub(super) parts: Vec<Id>,
    /// Whether its own words ask for its one part.
    pub(super) is_worded: bool,
    pub(super) number: Option<u32>,
    pub(super) file: SceneFile,
    pub(super) answers: Answers,
    pub(super) questions: Vec<Question>,
    /// What the key draws.
    pub(super) layers: Layers,
    /// Whether its figure is only for the key.
    pub(super) holds_picture: bool,
}

/// A lesson's pages, or else the scene itself as one page, with its notes as the question.
pub fn pages_of(scene: &Scene, view: View) -> Vec<Page> {
    let whole =
        || Page { text: scene.notes.clone(), scene: scene.bare().into(), view, ..Page::default() };
    if scene.pages.is_empty() { vec![whole()] } else { scene.pages.to_vec() }
}

/// The places of the pages that ask something. If none does, they are all taken to.
pub fn asking(pages: &[Page]) -> Vec<usize> {
    let asks = |page: &Page| {
        page.problem.is_some()
            || !page.view.answers
            || page.text.contains('?')
            || page.text.trim().is_empty() && page.scene.has_constructions()
            || page.scene.constructions().any(Object::hides_answer)
            || has_blanks(page)
    };
    let asking: Vec<_> = (0..pages.len()).filter(|place| asks(&pages[*place])).collect();
    if asking.is_empty() { (0..pages.len()).collect() } else { asking }
}

/// Whether its text has an answer in it, which a sheet leaves blank.
fn has_blanks(page: &Page) -> bool {
    let answers = Answers::of(&page.scene, Selection::saved(&page.scene, &page.view));
    let [sheet, key] = [false, true]
        .map(|is_key| page.words(&page.scene, &answers, is_key).ok().map(|words| words.pieces));
    sheet != key
}

impl Item {
    pub fn of_problem(number: u32) -> Self {
        let exercise = Exercise::numbered(number);
        let file = exercise.file();
        let answers = Answers::of(&file.scene, Selection::saved(&file.scene, &file.view));
        let statement = words::of_ours(&exercise.question(&file.scene, &answers));
        let parts: Vec<_> = exercise.parts().iter().map(|line| line.id).collect();
        Self {
            statements: [statement.clone(), statement],
            givens: Vec::new(),
            number: Some(number),
            answers,
            questions: Vec::from_iter(parts.is_empty().then_some(exercise.ask)),
            parts,
            is_worded: false,
            layers: exercise.drawn_on(Layers::standard(file.view.show).without_answers()),
            holds_picture: exercise.is_given_away(0),
            file,
        }
    }

    /// The pages at these places.
    pub fn of_pages(pages: &[Page], places: &[usize]) -> Result<Vec<Self>, String> {
        let item = |place: &usize| {
            let page = pages.get(*place).ok_or(format!("there is no page {}", place + 1))?;
            let before = place.checked_sub(1).map(|before| &*pages[before].scene);
            Self::of_page(page, before).map_err(|cause| format!("page {}: {cause}", place + 1))
        };
        places.iter().map(item).collect()
    }

    fn of_page(page: &Page, before: Option<&Scene>) -> Result<Self, String> {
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
        let parts = parts_of(page, before);
        let questions = page.working.map_or_else(|| asked_in(page, &answers), |ask| vec![ask]);
        let given = Layers::standard(file.view.show)
            .without_answers()
            .with(Layer::Coordinates, file.view.coordinates);
        let is_relation = |id: &Id| {
            page.scene.object(*id).is_some_and(|line| line.definition.is_call("relation"))
        };
        Ok(Self {
            statements: [statement(false)?, statement(true)?],
            givens: tasks::givens(&page.scene, &page.text, &parts)
                .map_or_else(Vec::new, |givens| words::of_ours(&givens)),
            is_worded: is_worded(page, before, &parts),
            number: None,
            layers: questions
                .iter()
                .fold(page.show.unwrap_or(given.with(Layer::Marks, true)), |layers, ask| {
                    ask.drawn_on(layers)
                }),
            holds_picture: page.holds_picture
                || questions == [Question::Relation]
                || parts.iter().any(is_relation),
            parts,
            questions,
            answers,
            file,
        })
    }
}

/// The lines that are new on a page, unless its words ask for something else.
fn parts_of(page: &Page, before: Option<&Scene>) -> Vec<Id> {
    let is_new = |line: &&Object| before.is_none_or(|before| !before.objects.contains(line));
    let lines = tasks::asked_lines(&page.scene);
    let new: Vec<_> = lines.iter().copied().filter(is_new).map(|line| line.id).collect();
    if page.working.is_some()
        || has_blanks(page)
        || page.view.answers && is_worded(page, before, &new)
    {
        Vec::new()
    } else if new.is_empty() && page.text.trim().is_empty() {
        lines.iter().map(|line| line.id).collect()
    } else {
        new
    }
}

/// Whether a later page adds one line, and has words of its own for it.
fn is_worded(page: &Page, before: Option<&Scene>, lines: &[Id]) -> bool {
    lines.len() == 1 && before.is_some() && !page.text.trim().is_empty()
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

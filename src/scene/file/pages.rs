//! A lesson's `[[page]]` tables. A page that lists no objects has those of the one before.

use std::sync::Arc;

use toml_edit::{ArrayOfTables, Value};

use super::{
    FileError, read,
    table::Table,
    values::{Notation, flag},
    write,
};
use crate::{
    questions::Question,
    scene::{
        Control, LAST_PROBLEM, Layer, MAX_PAGES, MAX_TEXT, Need, Page, Scene, View, Viewpoint,
    },
};

pub(super) fn read(root: &Table, notation: &Notation, own: &Scene) -> Result<Vec<Page>, FileError> {
    let (first, mut pages) = (Page { scene: own.clone().into(), ..Page::default() }, Vec::new());
    for table in root.tables("page", MAX_PAGES)? {
        pages.push(page(&table, notation, pages.last().unwrap_or(&first))?);
    }
    Ok(pages)
}

fn page(table: &Table, notation: &Notation, before: &Page) -> Result<Page, FileError> {
    let within = |error: FileError| FileError::new(format!("{}: {error}", table.place()));
    let blank = table.get("blank", flag)?.filter(|is_blank| *is_blank).map(|_| Scene::default());
    let own =
        read::objects(table, notation, blank.as_ref().unwrap_or(&before.scene)).map_err(within)?;
    let scene = if own == *before.scene { before.scene.clone() } else { own.into() };
    let mut view = read::view_of(table, notation, &scene).map_err(within)?;
    view.up = view.up.or(before.view.up);
    let words = |key| {
        let read = |value| {
            Some(notation.latex(value, key == "formula")?)
                .filter(|text| text.chars().count() <= MAX_TEXT)
                .ok_or(format!("is longer than the limit of {MAX_TEXT} characters"))
        };
        table.get(key, read).map(|words| Arc::from(words.unwrap_or_default()))
    };
    let number = |key, most: u32| {
        let read = |value: &Value| {
            value
                .as_integer()
                .and_then(|number| u32::try_from(number).ok())
                .filter(|number| (1..=most).contains(number))
        };
        table.get(key, |value| {
            read(value).ok_or(format!("expected a whole number from 1 to {most}"))
        })
    };
    Ok(Page {
        text: words("text")?,
        formula: words("formula")?,
        working: table.choice("working", &Question::of_pages())?,
        holds_picture: table.get("hold_picture", flag)?.unwrap_or_default(),
        look: table.choice("look", Viewpoint::KEYS)?.unwrap_or_default(),
        show: table.choices("show", Layer::KEYS)?.map(FromIterator::from_iter),
        needs: table.choices("needs", Need::KEYS)?.unwrap_or_default(),
        controls: table.choices("controls", Control::KEYS)?.unwrap_or_default(),
        contact: number("contact", 1_000_000)?.map(|number| number as usize),
        problem: number("problem", LAST_PROBLEM)?,
        scene,
        view,
    })
}

pub(super) fn written(lesson: &Scene) -> ArrayOfTables {
    let own = lesson.bare();
    let first = Page { scene: own.into(), ..Page::default() };
    let befores = [&first].into_iter().chain(lesson.pages.iter());
    let written = |(page, before): (&Page, &Page)| {
        let words = |text: &str| (!text.is_empty()).then(|| Value::from(text));
        let list = |keys: Vec<&str>| (!keys.is_empty()).then(|| Value::from_iter(keys));
        let shown = page.show.map(|shown| {
            Layer::KEYS
                .iter()
                .filter(|(_, layer)| shown.has(*layer))
                .map(|(_, layer)| layer.key())
                .collect()
        });
        let mut table = write::table([
            ("text", Some((*page.text).into())),
            ("formula", words(&page.formula)),
            ("working", page.working.map(|ask| ask.key().into())),
            ("look", (page.look != Viewpoint::default()).then(|| page.look.key().into())),
            ("hold_picture", page.holds_picture.then(|| true.into())),
            ("show", shown),
            ("needs", list(page.needs.iter().map(|need| need.key()).collect())),
            ("controls", list(page.controls.iter().map(|control| control.key()).collect())),
            ("contact", page.contact.map(|number| (number as i64).into())),
            ("problem", page.problem.map(|number| i64::from(number).into())),
            (
                "blank",
                (page.scene.typed().next().is_none()
                    && page.scene != before.scene
                    && *before.scene != Scene::default())
                .then(|| true.into()),
            ),
        ]);
        if page.scene != before.scene {
            write::add_objects(&mut table, &page.scene);
        }
        let up = page
            .view
            .up
            .filter(|_| page.view.up != before.view.up || page.view.pose.distance.is_some());
        write::add_view(&mut table, &View { up, ..page.view }, &page.scene);
        table
    };
    lesson.pages.iter().zip(befores).map(written).collect()
}

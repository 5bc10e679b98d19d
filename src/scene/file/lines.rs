//! The `enter` list, which holds what the entry line would read, and the givens' places among those lines.

use toml_edit::{Array, InlineTable, Value};

use super::{FileError, table::Table, values::Notation, write};
use crate::{
    notation::{Entry, excerpt},
    scene::{Definition, Id, MAX_OBJECTS, Object, Scene, WallInput, typed},
};

/// What a line's own table says of its object.
#[derive(Default, PartialEq)]
struct Traits {
    is_hidden: bool,
    hides_answer: bool,
    wall: WallInput,
}

fn line<'a>(value: &'a Value, notation: &Notation) -> Result<(&'a str, Traits), String> {
    const WANTED: &str = "expected a line in quotes, or { line = \"…\" } with any of hidden, answer, one_sided, restitution, friction and velocity";
    let Some(table) = value.as_inline_table() else {
        return value.as_str().map(|text| (text, Traits::default())).ok_or(WANTED.into());
    };
    let (mut text, mut traits) = (None, Traits::default());
    for (key, value) in table {
        match (key.to_lowercase().as_str(), value.as_bool()) {
            ("line", _) => text = value.as_str(),
            ("hidden", Some(is_hidden)) => traits.is_hidden = is_hidden,
            ("answer", Some(is_shown)) => traits.hides_answer = !is_shown,
            ("one_sided", Some(is_set)) => traits.wall.one_sided = is_set,
            ("restitution", _) => traits.wall.restitution = Some(notation.number(value)?),
            ("friction", _) => traits.wall.friction = Some(notation.number(value)?),
            ("velocity", _) => traits.wall.velocity = Some(notation.vector(value)?),
            _ => return Err(WANTED.into()),
        }
    }
    traits.wall.validate().map_err(|refusal| refusal.to_string())?;
    Ok((text.ok_or(WANTED)?, traits))
}

pub(super) fn enter(
    table: &Table,
    notation: &Notation,
    mut scene: Scene,
) -> Result<Scene, FileError> {
    let lines = table.get("enter", |value| match value.as_array() {
        Some(list) if list.len() > MAX_OBJECTS => {
            Err(format!("a scene is limited to {MAX_OBJECTS} lines"))
        }
        Some(list) => list.iter().map(|own| line(own, notation)).collect(),
        None => Ok(vec![line(value, notation)?]),
    })?;
    // Plain lines in a row are one block, as if they were pasted. But numbers in a row would be a column vector,
    // and a bracket in a quoted name would run on into the next line.
    let goes_on = |(text, traits): &(&str, Traits), (_, next): &(&str, Traits)| {
        *traits == Traits::default()
            && next == traits
            && text.parse::<Entry>().is_err()
            && !text.contains('"')
    };
    for block in lines.unwrap_or_default().chunk_by(goes_on) {
        let typed = typed::read_stored(
            &block.iter().map(|(text, _)| *text).collect::<Vec<_>>().join("\n"),
            &scene,
        );
        if let Some((line, cause)) = typed.refused.first() {
            return Err(table.error("enter", format!("`{}`: {cause}", excerpt(line))));
        }
        notation.remarks.borrow_mut().extend(typed.remarks);
        scene = typed.scene;
        let Traits { is_hidden, hides_answer, ref wall } = block[0].1;
        for object in scene
            .objects
            .iter_mut()
            .filter(|object| typed.objects.iter().any(|(id, _)| *id == object.id))
        {
            object.hidden = is_hidden;
            if *wall != WallInput::default() {
                object.wall = wall.clone();
            }
            if let Definition::Follower(follower) = &mut object.definition {
                follower.hides_answer = hides_answer;
            }
        }
    }
    Ok(scene)
}

/// Moves objects to their places in the list, counted from 1.
pub(super) fn arrange(scene: &mut Scene, mut places: Vec<(usize, Id)>) {
    places.sort();
    let placed: Vec<_> = scene
        .objects
        .extract_if(.., |object| places.iter().any(|(_, id)| *id == object.id))
        .collect();
    for (place, id) in places {
        let at = (place - 1).min(scene.objects.len());
        scene.objects.splice(at..at, placed.iter().filter(|object| object.id == id).cloned());
    }
    scene.sort();
}

/// A given's place, where reading would put it elsewhere.
pub(super) fn place(scene: &Scene, given: &Object) -> Option<i64> {
    let is_usual = !scene.has_followers()
        || scene.typed().zip(&scene.objects).all(|(given, listed)| given.id == listed.id);
    scene
        .objects
        .iter()
        .position(|object| object.id == given.id)
        .filter(|_| !is_usual)
        .map(|place| place as i64 + 1)
}

pub(super) fn written(scene: &Scene) -> Option<Value> {
    let line = |object: &Object| {
        let flags = [
            ("hidden", object.hidden.then_some(true)),
            ("answer", object.hides_answer().then_some(false)),
        ];
        let mut table = InlineTable::from_iter([("line", object.line())]);
        table.extend(flags.into_iter().filter_map(|(key, flag)| Some((key, flag?))));
        table.extend(write::wall(&object.wall).into_inline_table());
        if table.len() > 1 { Value::from(table) } else { object.line().into() }
    };
    let mut list: Array = scene.followers().map(line).collect();
    list.iter_mut().for_each(|line| line.decor_mut().set_prefix("\n    "));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    (!list.is_empty()).then(|| list.into())
}

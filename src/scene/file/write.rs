//! A scene to TOML, either afresh or into the text that it came from.

use toml_edit::{Array, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::{FORMAT, read};
use crate::{
    notation::{Entry, VectorEntry},
    scene::{PlaneInput, Scene, Show, UpAxis, View},
};

/// The scene in the standard layout, with defaults left out.
pub(super) fn document(scene: &Scene, view: &View) -> DocumentMut {
    let text = |text: &str| (!text.is_empty()).then(|| Value::from(text));
    let mut document = DocumentMut::from(table([
        ("format", Some(FORMAT.into())),
        ("title", text(&scene.title)),
        ("notes", text(&scene.notes)),
    ]));
    let unless =
        |entry: &Entry, default: &str| (entry.text() != default).then(|| number(entry.text()));
    let query = scene.query.as_ref().map(|query| {
        table([
            ("point", Some(vector(&query.point))),
            ("reach", query.reach.as_ref().map(|reach| number(reach.text()))),
        ])
    });
    let ray = scene.ray.as_ref().map(|ray| {
        table([
            ("origin", Some(vector(&ray.origin))),
            ("vector", Some(vector(&ray.vector))),
            ("restitution", unless(&ray.restitution, "1")),
            ("friction", unless(&ray.friction, "0")),
        ])
    });
    for (name, table) in [
        ("plane", Some(plane(&scene.plane))),
        ("query", query),
        ("ray", ray),
        ("view", Some(view_table(view))),
    ] {
        if let Some(table) = table.filter(|table| !table.is_empty()) {
            document.insert(name, table.into());
        }
    }
    document
}

fn table<const N: usize>(values: [(&str, Option<Value>); N]) -> Table {
    values.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn plane(plane: &PlaneInput) -> Table {
    match plane {
        PlaneInput::PointNormal { point, normal } => {
            table([("point", Some(vector(point))), ("normal", Some(vector(normal)))])
        }
        PlaneInput::Equation(equation) => table([("equation", Some(equation.text().into()))]),
        PlaneInput::Vertices(vertices) => {
            let mut array: Array = vertices.iter().map(vector).collect();
            if vertices.len() > 4 {
                array.iter_mut().for_each(|vertex| vertex.decor_mut().set_prefix("\n    "));
                array.set_trailing_comma(true);
                array.set_trailing("\n");
            }
            table([("vertices", Some(array.into()))])
        }
    }
}

fn view_table(view: &View) -> Table {
    fn name<T: PartialEq>(names: &[(&str, T)], value: T, default: T) -> Option<Value> {
        names
            .iter()
            .find(|(_, named)| *named == value && value != default)
            .map(|(name, _)| (*name).into())
    }
    let float = |value: f64| number(format!("{:?}", value + 0.0).trim_end_matches(".0"));
    let (pose, default) = (view.pose, View::default());
    table([
        ("target", pose.target.map(|target| target.to_array().into_iter().map(float).collect())),
        ("azimuth", pose.azimuth.map(float)),
        ("elevation", pose.elevation.map(float)),
        ("roll", pose.roll.map(float)),
        ("distance", pose.distance.map(float)),
        ("projection", name(&read::PROJECTIONS, view.orthographic, default.orthographic)),
        ("up", name(&UpAxis::NAMES, view.up, default.up)),
        ("panels", (!view.panels).then(|| false.into())),
        ("show", name(&Show::NAMES, view.show, default.show)),
        ("answers", (!view.answers).then(|| false.into())),
    ])
}

/// A bare number where TOML would give the same text back, and a string otherwise.
fn number(text: &str) -> Value {
    match text.parse::<Value>() {
        Ok(Value::Integer(integer)) if integer.value().to_string() == text => {
            Value::Integer(integer)
        }
        Ok(Value::Float(float)) => Value::Float(float),
        _ => text.into(),
    }
}

fn vector(vector: &VectorEntry) -> Value {
    vector.0.iter().map(|entry| number(entry.text())).collect()
}

/// A three-way merge: what differs between the source's own scene and this one is written into
/// the source, and nothing else is touched. `None` if the source is not a scene.
pub(super) fn merged(scene: &Scene, view: &View, source: &str) -> Option<String> {
    let mut kept = read::document(source).ok()?;
    let (old_scene, old_view) = read::scene(&kept).ok()?;
    let mut orphans = String::new();
    merge_table(
        kept.as_table_mut(),
        &document(&old_scene, &old_view),
        &document(scene, view),
        &mut orphans,
    );
    let has_format = written_key(kept.as_table(), "format").is_some();

    let mut text = kept.to_string() + &orphans;
    if !has_format {
        text = format!("format = {FORMAT}\n{text}");
    }
    if source.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    Some(if source.starts_with('\u{feff}') { format!("\u{feff}{text}") } else { text })
}

fn written_key(table: &dyn TableLike, key: &str) -> Option<String> {
    table
        .iter()
        .map(|(written, _)| written)
        .find(|written| written.eq_ignore_ascii_case(key))
        .map(str::to_owned)
}

/// Comments whose keys are removed are gathered in `orphans`.
fn merge_table(kept: &mut dyn TableLike, old: &Table, new: &Table, orphans: &mut String) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        let Some(written) = written_key(kept, key) else { continue };
        gather_comments(kept.key(&written).and_then(|key| key.leaf_decor().prefix()), orphans);
        if let Some(removed) = kept.remove(&written) {
            gather_from_item(&removed, orphans);
        }
    }
    for (key, item) in new {
        let slot = written_key(kept, key).and_then(|written| kept.get_mut(&written));
        match (slot, item, old.get(key)) {
            (Some(slot), Item::Table(new), old) => {
                if let Some(kept) = slot.as_table_like_mut() {
                    merge_table(
                        kept,
                        old.and_then(Item::as_table).unwrap_or(&Table::new()),
                        new,
                        orphans,
                    );
                }
            }
            (Some(Item::Value(slot)), Item::Value(new), old) => {
                merge_value(slot, old.and_then(Item::as_value), new, orphans)
            }
            (None, _, None) => drop(kept.insert(key, item.clone())),
            _ => {}
        }
    }
}

fn merge_value(kept: &mut Value, old: Option<&Value>, new: &Value, orphans: &mut String) {
    let spelling = |value: &Value| value.clone().decorated("", "").to_string();
    if old.is_some_and(|old| spelling(old) == spelling(new)) {
        return;
    }
    if let (Value::Array(kept), Some(Value::Array(old)), Value::Array(new)) = (&mut *kept, old, new)
    {
        while kept.len() > new.len() {
            gather_from_value(&kept.remove(kept.len() - 1), orphans);
        }
        for (index, element) in new.iter().enumerate() {
            match kept.get_mut(index) {
                Some(slot) => merge_value(slot, old.get(index), element, orphans),
                None => kept.push_formatted(element.clone()),
            }
        }
        return;
    }
    let decor = kept.decor().clone();
    *kept = new.clone();
    *kept.decor_mut() = decor;
}

fn gather_from_item(item: &Item, orphans: &mut String) {
    match item {
        Item::Value(value) => gather_from_value(value, orphans),
        Item::Table(table) => {
            gather_comments(table.decor().prefix(), orphans);
            gather_comments(table.decor().suffix(), orphans);
            for (key, item) in table {
                gather_comments(table.key(key).and_then(|key| key.leaf_decor().prefix()), orphans);
                gather_from_item(item, orphans);
            }
        }
        _ => {}
    }
}

fn gather_from_value(value: &Value, orphans: &mut String) {
    gather_comments(value.decor().prefix(), orphans);
    if let Value::Array(array) = value {
        array.iter().for_each(|element| gather_from_value(element, orphans));
        gather_comments(Some(array.trailing()), orphans);
    }
    gather_comments(value.decor().suffix(), orphans);
}

fn gather_comments(decoration: Option<&RawString>, orphans: &mut String) {
    let lines = decoration.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
    orphans.extend(lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")));
}

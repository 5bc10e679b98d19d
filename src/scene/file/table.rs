//! Typed access to one TOML table, with keys in any letter case and errors that name the key.

use std::fmt::Display;

use toml_edit::{Item, TableLike, Value};

use super::{FileError, values::text};
use crate::notation::excerpt;

/// Every table, and the keys that each format added to it. The top level has no name.
const KEYS: [(&str, [&str; 3]); 9] = [
    (
        "",
        [
            "format title notes plane query ray view",
            "line page",
            "style vectors numbered_axes enter mesh trace",
        ],
    ),
    (
        "plane",
        [
            "point normal equation vertices",
            "name hidden one_sided bounded restitution friction",
            "place uses velocity",
        ],
    ),
    ("line", ["", "equation point direction through name hidden", "place uses"]),
    ("query", ["point reach", "name hidden", "place uses"]),
    (
        "ray",
        [
            "origin vector restitution friction",
            "name hidden radius gravity steps rest_speed",
            "place uses dt",
        ],
    ),
    ("mesh", ["", "", "file text name hidden place one_sided restitution friction velocity"]),
    ("trace", ["", "", "file text name hidden place"]),
    (
        "view",
        [
            "target azimuth elevation roll distance projection up panels show answers",
            "plane query pair coordinates bug",
            "shown hide",
        ],
    ),
    (
        "page",
        [
            "",
            "text formula working look show needs controls contact problem blank plane line query ray view",
            "style vectors numbered_axes enter mesh trace hold_picture",
        ],
    ),
];

pub(super) struct Table<'a> {
    name: &'static str,
    /// Its place among several of its name, from 1.
    number: Option<usize>,
    items: &'a dyn TableLike,
}

type Read<T> = Result<Option<T>, FileError>;

/// The tables in `[name]`, `[[name]]` or `name = [{…}]`; `None` for anything else.
pub(super) fn tables_in(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match item {
        Item::ArrayOfTables(tables) => Some(tables.iter().map(|table| table as _).collect()),
        Item::Value(Value::Array(tables)) => {
            tables.iter().map(|table| Some(table.as_inline_table()? as _)).collect()
        }
        single => single.as_table_like().map(|table| vec![table]),
    }
}

impl<'a> Table<'a> {
    pub fn root(items: &'a dyn TableLike) -> Self {
        Self { name: "", number: None, items }
    }

    /// The first thing in a file that a format cannot hold, and the format that can.
    pub fn beyond_format(&self, format: i64) -> Option<(String, i64)> {
        let newer = |table: &dyn TableLike, added: &[&str; 3]| {
            let has = |key: &str, since: &i64| {
                added[*since as usize - 1].split(' ').any(|added| added.eq_ignore_ascii_case(key))
            };
            table.iter().find_map(|(key, _)| {
                Some((key.to_owned(), (format + 1..=3).find(|since| has(key, since))?))
            })
        };
        let in_tables = KEYS[1..].iter().find_map(|(name, added)| {
            let item = self.item(name)?;
            let tables = tables_in(item)?;
            if format == 1 && !item.is_table_like() {
                return Some((format!("[[{name}]]"), 2));
            }
            tables
                .into_iter()
                .find_map(|table| newer(table, added))
                .map(|(key, since)| (format!("{name}.{key}"), since))
        });
        in_tables.or_else(|| newer(self.items, &KEYS[0].1))
    }

    /// Refuses keys that are unknown, or given twice in different cases.
    pub fn check_keys(&self) -> Result<(), FileError> {
        let keys_of = |(_, added): &(_, [&'static str; 3])| {
            added.map(str::split_whitespace).into_iter().flatten()
        };
        let known: Vec<_> =
            KEYS.iter().filter(|(name, ..)| *name == self.name).flat_map(keys_of).collect();
        let mut seen = Vec::new();
        for (written, _) in self.items.iter() {
            let key = excerpt(written).to_lowercase();
            if !known.iter().any(|known| known.eq_ignore_ascii_case(written)) {
                let nearest =
                    known.iter().min_by_key(|known| strsim::damerau_levenshtein(known, &key));
                let home = KEYS[1..]
                    .iter()
                    .filter(|table| table.0 != "page")
                    .find(|table| keys_of(table).any(|known| known == key));
                return Err(FileError::new(format!(
                    "unknown key `{}`; the nearest known one is `{}`{}",
                    self.path(&excerpt(written)),
                    self.path(nearest.unwrap_or(&"")),
                    home.map_or_else(String::new, |(table, ..)| format!(
                        " (`{key}` belongs under [{table}])"
                    )),
                )));
            }
            if seen.contains(&key) {
                return Err(self.error(&key, "is given twice, in different letter cases"));
            }
            seen.push(key);
        }
        Ok(())
    }

    /// `plane`, or `plane[2]` for the second of several.
    pub fn place(&self) -> String {
        self.number.map_or(self.name.into(), |number| format!("{}[{number}]", self.name))
    }

    fn path(&self, key: &str) -> String {
        if self.name.is_empty() { key.to_owned() } else { format!("{}.{key}", self.place()) }
    }

    pub fn error(&self, key: &str, cause: impl Display) -> FileError {
        FileError::new(format!("{}: {cause}", self.path(key)))
    }

    pub fn require<T>(&self, key: &str, value: Option<T>) -> Result<T, FileError> {
        value.ok_or_else(|| FileError::new(format!("{} is missing", self.path(key))))
    }

    fn item(&self, key: &str) -> Option<&'a Item> {
        self.items
            .iter()
            .find(|(written, _)| written.eq_ignore_ascii_case(key))
            .map(|(_, item)| item)
    }

    /// The tables of this name, of which there may be no more than `most`.
    pub fn tables(&self, name: &'static str, most: usize) -> Result<Vec<Self>, FileError> {
        let Some(item) = self.item(name) else { return Ok(Vec::new()) };
        let tables = tables_in(item)
            .ok_or_else(|| self.error(name, format!("expected a [{name}] table")))?;
        let count = tables.len();
        if count > most {
            return Err(
                self.error(name, format!("a scene is limited to {most}, and this has {count}"))
            );
        }
        let checked = |(index, items): (usize, _)| {
            let table = Self { name, number: (count > 1).then_some(index + 1), items };
            table.check_keys().map(|()| table)
        };
        tables.into_iter().enumerate().map(checked).collect()
    }

    pub fn get<T>(&self, key: &str, read: impl FnOnce(&'a Value) -> Result<T, String>) -> Read<T> {
        let Some(item) = self.item(key) else { return Ok(None) };
        let value = item.as_value().ok_or_else(|| "expected a value, found a table".to_owned());
        value.and_then(read).map(Some).map_err(|cause| self.error(key, cause))
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Read<T> {
        self.get(key, |value| chosen(value, choices))
    }

    pub fn choices<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Read<Vec<T>> {
        self.get(key, |value| {
            value
                .as_array()
                .ok_or("expected a list of names")?
                .iter()
                .map(|value| chosen(value, choices))
                .collect()
        })
    }
}

fn chosen<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Result<T, String> {
    let word = text(value)?;
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
        format!("`{}` is not one of {}", excerpt(word), names.join(", "))
    })
}

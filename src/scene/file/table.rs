//! Typed access to one TOML table, with keys in any letter case and errors that name the key.

use std::fmt::Display;

use toml_edit::{Item, TableLike, Value};

use super::FileError;
use crate::notation::{Entry, Fault, VectorEntry, excerpt};

/// Every table and its keys; the top level has the empty name.
const KEYS: [(&str, &[&str]); 5] = [
    ("", &["format", "title", "notes", "plane", "query", "ray", "view"]),
    ("plane", &["point", "normal", "equation", "vertices"]),
    ("query", &["point", "reach"]),
    ("ray", &["origin", "vector", "restitution", "friction"]),
    (
        "view",
        &[
            "target",
            "azimuth",
            "elevation",
            "roll",
            "distance",
            "projection",
            "up",
            "panels",
            "show",
            "answers",
        ],
    ),
];

pub(super) struct Table<'a> {
    name: &'static str,
    items: &'a dyn TableLike,
}

type Read<T> = Result<Option<T>, FileError>;

impl<'a> Table<'a> {
    pub fn root(items: &'a dyn TableLike) -> Self {
        Self { name: "", items }
    }

    /// Refuses keys that are unknown, or given twice in different cases.
    pub fn check_keys(&self) -> Result<(), FileError> {
        let known =
            KEYS.iter().find(|(name, _)| *name == self.name).map_or(&[][..], |entry| entry.1);
        let mut seen = Vec::new();
        for (written, _) in self.items.iter() {
            let key = excerpt(written).to_lowercase();
            if !known.iter().any(|known| known.eq_ignore_ascii_case(written)) {
                let nearest =
                    known.iter().min_by_key(|known| strsim::damerau_levenshtein(known, &key));
                let home = KEYS[1..].iter().find(|(_, keys)| keys.contains(&key.as_str()));
                return Err(FileError::new(format!(
                    "unknown key `{}`; the nearest known one is `{}`{}",
                    self.path(&excerpt(written)),
                    self.path(nearest.unwrap_or(&"")),
                    home.map_or_else(String::new, |(table, _)| format!(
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

    fn path(&self, key: &str) -> String {
        if self.name.is_empty() { key.to_owned() } else { format!("{}.{key}", self.name) }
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

    pub fn table(&self, name: &'static str) -> Read<Self> {
        let Some(item) = self.item(name) else { return Ok(None) };
        let items = item
            .as_table_like()
            .ok_or_else(|| self.error(name, format!("expected one [{name}] table")))?;
        let table = Self { name, items };
        table.check_keys().map(|()| Some(table))
    }

    pub fn get<T>(&self, key: &str, read: impl FnOnce(&'a Value) -> Result<T, String>) -> Read<T> {
        let Some(item) = self.item(key) else { return Ok(None) };
        let value = item.as_value().ok_or_else(|| "expected a value, found a table".to_owned());
        value.and_then(read).map(Some).map_err(|cause| self.error(key, cause))
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Read<T> {
        self.get(key, |value| {
            let word = text(value)?;
            let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
            found.map(|(_, choice)| *choice).ok_or_else(|| {
                let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
                format!("`{}` is not one of {}", excerpt(word), names.join(", "))
            })
        })
    }
}

fn expected(what: &str, value: &Value) -> String {
    format!("expected {what}, found {}", value.type_name())
}

pub(super) fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| expected("text in quotes", value))
}

pub(super) fn flag(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| expected("true or false", value))
}

/// Floats are read from their source text, since 0.1 means 1/10.
pub(super) fn number(value: &Value) -> Result<Entry, String> {
    let written = match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(integer) => integer.value().to_string(),
        Value::Float(float) if float.value().is_finite() => float.display_repr().replace('_', ""),
        Value::Float(float) => {
            return Err(format!("`{}` is not a finite number", excerpt(&float.display_repr())));
        }
        other => return Err(expected("a number", other)),
    };
    written.parse::<Entry>().map_err(|error| error.to_string())
}

pub(super) fn vector(value: &Value) -> Result<VectorEntry, String> {
    match value {
        Value::String(text) => VectorEntry::parse(text.value()).map_err(|error| error.to_string()),
        Value::Array(array) => {
            let components: Vec<_> = array.iter().collect();
            if components.len() != 3 {
                return Err(Fault::ComponentCount(components.len()).to_string());
            }
            VectorEntry::try_from_fn(|axis| {
                number(components[axis])
                    .map_err(|cause| format!("{} component: {cause}", ["x", "y", "z"][axis]))
            })
        }
        other => Err(expected("a vector such as [1, 2, 3]", other)),
    }
}

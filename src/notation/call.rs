//! A constructor or a record from a program, cut into its arguments.

use super::{Name, brackets, label};

/// `E = new Plane(a, normal=b)`, or `Hit { point: a, normal: b }`.
pub struct Call<'a> {
    pub name: Option<Name>,
    pub is_new: bool,
    /// The function or type, with its path. A record may have none.
    pub callee: &'a str,
    pub is_record: bool,
    /// Each one's key, or an empty text, and its value.
    pub arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Call<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let (label, value) = label::split(text.trim_end_matches([' ', ';']));
        let (before, inside) = brackets::last_group(value)?;
        let callee = before.strip_prefix("new ").unwrap_or(before).trim();
        callee.chars().all(|c| c.is_alphanumeric() || "_.:".contains(c)).then_some(())?;
        let arguments = brackets::split(inside, |_, c| c == ',');
        Some(Self {
            name: label::name(label),
            is_new: callee != before,
            callee,
            is_record: value.ends_with('}'),
            arguments: arguments.into_iter().filter(|part| !part.is_empty()).map(keyed).collect(),
        })
    }
}

fn keyed(argument: &str) -> (&str, &str) {
    let split = argument.split_once(['=', ':']).filter(|(_, value)| !value.starts_with(':'));
    let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || c == '_');
    let split = split.map(|(key, value)| (key.trim().trim_matches(['"', '\'']), value.trim()));
    let (key, value) = split.filter(|(key, _)| is_key(key)).unwrap_or(("", argument));
    (key, value.strip_prefix("Some(").and_then(|inner| inner.strip_suffix(')')).unwrap_or(value))
}

//! The names that files are offered under.

use super::Purpose;

impl Purpose {
    pub(super) fn ending(self) -> &'static str {
        match self {
            Self::Open | Self::Save => "toml",
            Self::Worksheet => "pdf",
            Self::Export(ending) => ending,
        }
    }
}

pub fn file_name(title: &str, ending: &str) -> String {
    format!("{}.{ending}", file_stem(title))
}

/// A title as the start of a file's name: it can hold no folder, and no character that any system forbids.
fn file_stem(name: &str) -> String {
    let words = name
        .trim_end_matches(".toml")
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    if stem.is_empty() { "scene".into() } else { stem }
}

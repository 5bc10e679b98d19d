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
    let letters: Vec<_> = words.collect::<Vec<_>>().join("-").chars().collect();
    // The end stays too, since that is where a sheet and its key differ.
    let stem = match letters.len() {
        0 => return "scene".into(),
        1..=60 => letters,
        length => [&letters[..44], &['-'], &letters[length - 15..]].concat(),
    };
    stem.into_iter().collect()
}

#[test]
fn a_long_name_keeps_both_its_ends() {
    let title = "Distances ".repeat(12);
    let [sheet, key] = [" sheet", ": key"].map(|end| file_name(&format!("{title}{end}"), "pdf"));
    assert!(sheet.starts_with("Distances-") && sheet.len() == 64, "{sheet}");
    assert!(sheet.ends_with("-sheet.pdf") && key.ends_with("-key.pdf"));
}

//! A scene as a link. Its file's text stands after the `#`, so no server ever sees it.
//!
//! Version 1 is `#1.`, then that text compressed with zlib, in URL-safe base64 without padding.
//! Before the `#`, a query may say where to open it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{
    LAST_PROBLEM, Scene, Selection, View,
    file::{MAX_BYTES, SceneFile},
};

const VERSION: u32 = 1;

/// Whether a text is meant as a link, rather than as a file's name or as objects.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let is_versioned = |rest: &str| {
        rest.split_once('.')
            .is_some_and(|(version, data)| version.parse::<u32>().is_ok() && data.starts_with('e'))
    };
    let has_scheme =
        ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme));
    let is_bare = text.starts_with(['#', '?']);
    has_scheme
        || text.starts_with("?problem=")
        || is_bare && text.split_once('#').is_some_and(|(_, rest)| is_versioned(rest))
}

/// Where a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// On its scene, or on its lesson's first page.
    Usual,
    /// On a lesson's scene, as its author has it.
    Editing,
    /// Counted from 0.
    Page(usize),
    Problem(u32),
}

impl Opening {
    /// Sites and mail programs add their own words to a query, so others are passed over.
    pub fn of(link: &str) -> Self {
        let before = link.split('#').next().unwrap_or_default();
        let mut words = before.split(['?', '&']).skip(1);
        let known = |word: &str| match word.split_once('=').unwrap_or((word, "")) {
            ("edit", _) => Some(Self::Editing),
            ("page", number) => number.parse::<usize>().ok()?.checked_sub(1).map(Self::Page),
            ("problem", number) => number
                .parse()
                .ok()
                .filter(|number| (1..=LAST_PROBLEM).contains(number))
                .map(Self::Problem),
            _ => None,
        };
        words.find_map(known).unwrap_or(Self::Usual)
    }

    fn word(self) -> Option<String> {
        match self {
            Self::Usual | Self::Page(0) => None,
            Self::Editing => Some("edit".into()),
            Self::Page(index) => Some(format!("page={}", index + 1)),
            Self::Problem(number) => Some(format!("problem={number}")),
        }
    }
}

/// The address of a page that runs planelab, which may be empty.
pub fn site(text: &str) -> Result<&str, String> {
    let site = text.trim();
    let is_plain = !site.contains(|c: char| c == '#' || c.is_whitespace() || c.is_control());
    match site.is_empty() || is_plain && is_link(site) {
        true => Ok(site),
        false => {
            Err("the site's address must start with https://, and have no # or space in it".into())
        }
    }
}

pub fn write(site: &str, scene: &Scene, view: &View) -> Result<String, String> {
    write_opening(site, scene, view, Opening::Usual)
}

pub fn write_opening(
    address: &str,
    scene: &Scene,
    view: &View,
    opening: Opening,
) -> Result<String, String> {
    let site = site(address)?;
    let joint = if site.contains('?') { '&' } else { '?' };
    let query = opening.word().map(|word| format!("{joint}{word}")).unwrap_or_default();
    // A view counts the lines of the list, of which some may now be gone.
    let (shared, selection) = (scene.without_files(), Selection::saved(scene, view));
    let view = match shared.objects.len() == scene.objects.len() {
        true => *view,
        false => View {
            shown: selection.shown_number(&shared),
            pair: selection.pair_places(&shared),
            ..*view
        },
    };
    let text = SceneFile::text(&shared, &view, "").map_err(|error| error.to_string())?;
    Ok(format!("{site}{query}{}", fragment(&text)))
}

/// The end of a link that holds this text as its scene.
pub fn fragment(text: &str) -> String {
    format!("#{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

pub fn read(link: &str) -> Result<SceneFile, String> {
    const DAMAGED: &str = "this link is cut short or damaged: copy all of it again";
    let (_, fragment) =
        link.split_once('#').ok_or("this link holds no scene, which would stand after its #")?;
    let (version, data) = fragment.split_once('.').ok_or(DAMAGED)?;
    match version.parse::<u32>().map_err(|_| DAMAGED)? {
        VERSION => {}
        0 => return Err(DAMAGED.into()),
        newer => {
            return Err(format!(
                "this link is of version {newer}, and this planelab reads version {VERSION}; update planelab"
            ));
        }
    }
    // Mail programs wrap long lines.
    let packed =
        URL_SAFE_NO_PAD.decode(data.split_whitespace().collect::<String>()).map_err(|_| DAMAGED)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES + 1).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => "this link unpacks to more than the limit of 1 MiB",
            _ => DAMAGED,
        }
    })?;
    SceneFile::read(&bytes[..]).map_err(|error| format!("in this link: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Packed by Python's zlib and base64, from `format-2-lesson.toml`.
    const FIXTURE: &str = include_str!("../../tests/fixtures/link-1.txt");

    #[test]
    fn the_fixture_opens_whole_and_so_does_a_link_to_it() {
        let expected =
            SceneFile::parse(include_str!("../../tests/fixtures/format-2-lesson.toml")).unwrap();
        let again = write("https://example.org/lab/", &expected.scene, &expected.view).unwrap();
        for link in [FIXTURE, &again, &again[again.find('#').unwrap()..]] {
            assert!(is_link(link) && read(link).unwrap().scene == expected.scene, "{link}");
        }
        assert!(
            !is_link("#1.toml")
                && write("javascript:alert(1)", &expected.scene, &expected.view).is_err()
        );
    }

    #[test]
    fn a_link_keeps_where_it_opens() {
        let fragment = &FIXTURE[FIXTURE.find('#').unwrap()..];
        for (query, opening) in [
            ("?from=mail&page=3", Opening::Page(2)),
            ("?page=0", Opening::Usual),
            ("?problem=12", Opening::Problem(12)),
            ("?problem=24000", Opening::Usual),
            ("?embed&edit", Opening::Editing),
        ] {
            let link = format!("{query}{fragment}");
            assert_eq!(Opening::of(&link), opening);
            let scene = include_str!("../../tests/fixtures/format-2-lesson.toml");
            crate::checks::invariants::unpacked_link(&format!("{query}#{scene}"));
        }
    }

    #[test]
    fn every_cut_and_every_changed_letter_is_noticed() {
        let link = FIXTURE.trim();
        for at in link.find('#').unwrap() + 3..link.len() - 1 {
            assert!(read(&link[..at]).unwrap_err().contains("cut short"), "{at}");
            let changed = format!(
                "{}{}{}",
                &link[..at],
                if link[at..].starts_with('A') { 'g' } else { 'A' },
                &link[at + 1..]
            );
            assert!(read(&changed).is_err(), "{at}");
        }
    }

    #[test]
    fn a_link_that_is_too_large_or_too_new_is_refused_by_name() {
        let bomb = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 8 * MAX_BYTES], 1));
        assert!(read(&format!("#1.{bomb}")).unwrap_err().contains("limit of 1 MiB"));
        assert!(read("#2.eAAA").unwrap_err().contains("update planelab"));
    }
}

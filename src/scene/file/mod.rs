//! The scene file: TOML in, TOML out, with comments and layout kept.

mod attached;
mod lines;
mod merge;
mod pages;
mod read;
mod syntax;
mod table;
mod values;
mod write;

use std::{fs::File, io::Read, path::Path, sync::Arc};

use super::{Scene, View};

use attached::Files;
use merge::Depth;

/// The newest format. A scene that an older one can express is saved in that.
pub const FORMAT: i64 = 3;
/// The largest file, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// A scene, and the text that it was read from.
#[derive(Clone, Debug, Default)]
pub struct SceneFile {
    pub scene: Scene,
    pub view: View,
    pub source: Arc<str>,
    /// How its text was read, where that could have been meant another way.
    pub remarks: Vec<String>,
}

/// Why a file cannot be read or written, in words for the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(String);

impl FileError {
    fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }

    fn too_large() -> Self {
        Self::new("the scene is larger than the limit of 1 MiB")
    }
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into()),
        (_, encoding, true) => Err(FileError(format!(
            "the file is not valid {}: save it with the UTF-8 encoding",
            encoding.name()
        ))),
    }
}

/// Reads at most one byte past the limit, so an endless input is refused too.
pub fn read_text(input: impl Read) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(FileError::new)?;
    if bytes.len() > MAX_BYTES { Err(FileError::too_large()) } else { decode(&bytes) }
}

impl SceneFile {
    /// A scene that no text has been written for yet.
    pub fn of(scene: Scene, view: View) -> Self {
        Self { scene, view, ..Self::default() }
    }

    /// A text from anywhere. Whatever in it names a file is left out.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        Self::parse_with(text, &Files::Refused)
    }

    /// The user's own text, with the meshes and the log that it names from this folder.
    pub fn parse_in(text: &str, folder: &Path) -> Result<Self, FileError> {
        let folder = std::path::absolute(Path::new(".").join(folder)).unwrap_or(folder.into());
        Self::parse_with(text, &Files::Read(folder, Default::default()))
    }

    fn parse_with(text: &str, files: &Files) -> Result<Self, FileError> {
        Ok(Self { source: text.into(), ..read::scene(&syntax::document(text)?, false, files)? })
    }

    pub fn read(input: impl Read) -> Result<Self, FileError> {
        Self::parse(&read_text(input)?)
    }

    pub(crate) fn read_in(input: impl Read, folder: &Path) -> Result<Self, FileError> {
        Self::parse_in(&read_text(input)?, folder)
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        let file = File::open(path).map_err(FileError::new);
        let opened = file.and_then(|file| Self::read_in(file, path.parent().unwrap_or(path)));
        opened.map_err(|error| FileError(format!("{}: {error}", path.display())))
    }

    /// The bytes that a scene takes in a file, with no comments and no camera.
    pub fn size(scene: &Scene) -> usize {
        write::document(scene, &View::default()).to_string().len()
    }

    /// The text that saves a scene: `source`, with no more rewritten than it takes to read back right.
    pub fn text(scene: &Scene, view: &View, source: &str) -> Result<String, FileError> {
        // That an older copy opens the file matters more than the newer keys of its view.
        let view = &if write::format(scene, view) > 1 { *view } else { view.in_format_1() };
        let is_right = |file: Result<Self, _>| {
            file.is_ok_and(|file| file.scene == *scene && file.view == *view)
        };
        let files = &Files::of(scene);
        let reads_back = |text: &String| {
            let document = Some(text)
                .filter(|text| text.len() <= MAX_BYTES)
                .and_then(|text| syntax::document(text).ok());
            document.is_some_and(|document| {
                is_right(read::scene(&document, false, files))
                    && (write::format(scene, view) > 1
                        || is_right(read::scene(&document, true, files)))
            })
        };
        let merges =
            Depth::ALL.into_iter().map_while(|depth| merge::merged(scene, view, source, depth));
        match merges.into_iter().find(reads_back) {
            Some(text) => Ok(text),
            None => Some(write::document(scene, view).to_string())
                .filter(|text| text.len() <= MAX_BYTES)
                .ok_or_else(FileError::too_large),
        }
    }
}

#[cfg(test)]
mod tests;

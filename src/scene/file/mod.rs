//! The scene file: TOML in, TOML out, with comments and layout kept.

mod encoding;
mod read;
mod table;
mod write;

use std::{fs::File, io::Read, path::Path, sync::Arc};

use super::{Scene, View};

/// The format version that this release writes.
pub const FORMAT: i64 = 1;
/// The largest file, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// A scene, and the text that it was read from.
#[derive(Clone, Debug)]
pub struct SceneFile {
    pub scene: Scene,
    pub view: View,
    pub source: Arc<str>,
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

impl SceneFile {
    pub fn parse(text: &str) -> Result<Self, FileError> {
        let (scene, view) = read::scene(&read::document(text)?)?;
        Ok(Self { scene, view, source: text.into() })
    }

    /// Reads at most one byte past the limit, so an endless input is refused too.
    pub fn read(input: impl Read) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(FileError::new)?;
        if bytes.len() > MAX_BYTES {
            return Err(FileError::too_large());
        }
        Self::parse(&encoding::decode(bytes)?)
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        let opened = File::open(path).map_err(FileError::new).and_then(Self::read);
        opened.map_err(|error| FileError(format!("{}: {error}", path.display())))
    }

    /// The text that saves a scene: `source` with only what differs rewritten.
    pub fn text(scene: &Scene, view: &View, source: &str) -> Result<String, FileError> {
        let reads_back = |text: &String| {
            text.len() <= MAX_BYTES
                && Self::parse(text).is_ok_and(|file| file.scene == *scene && file.view == *view)
        };
        match write::merged(scene, view, source).filter(reads_back) {
            Some(text) => Ok(text),
            None => Some(write::document(scene, view).to_string())
                .filter(|text| text.len() <= MAX_BYTES)
                .ok_or_else(FileError::too_large),
        }
    }
}

#[cfg(test)]
mod tests;

//! Unsaved work as text: a scene file, under two comments that say where it belongs.

use std::path::Path;

use super::{Fingerprint, Unsaved};
use crate::scene::file::SceneFile;

/// How the key of a window's own autosave starts.
pub const LIVE: &str = "live-";
/// The same for work that was set aside on purpose.
pub const SHELF: &str = "shelf-";
pub const MOST_SHELVED: usize = 20;

/// The first line names the file that it belongs to, as a JSON string or `null`.
const ORIGIN: &str = "# planelab autosave of: ";
/// The second, which the first release did not write, tells whether that file has changed since.
const BASIS: &str = "# when its fingerprint was: ";

impl Unsaved {
    pub(super) fn record(&self) -> Result<String, String> {
        let Self { file, origin, on_disk } = self;
        let origin = serde_json::Value::from(origin.as_deref().and_then(Path::to_str));
        let text = SceneFile::text(&file.scene, &file.view, &file.source)
            .map_err(|error| error.to_string())?;
        Ok(format!(
            "{ORIGIN}{origin}\n{BASIS}{}\n{}",
            on_disk.0,
            text.trim_start_matches('\u{feff}')
        ))
    }

    /// `None` for a text that is damaged, or is not ours.
    pub(super) fn from_record(text: &str) -> Option<Self> {
        let (origin, rest) = text.strip_prefix(ORIGIN)?.split_once('\n')?;
        let (basis, scene) =
            rest.strip_prefix(BASIS).and_then(|rest| rest.split_once('\n')).unwrap_or(("", rest));
        Some(Self {
            file: SceneFile::parse_in(scene, Path::new("")).ok()?,
            origin: serde_json::from_str(origin).ok()?,
            on_disk: Fingerprint(basis.parse().unwrap_or_default()),
        })
    }
}

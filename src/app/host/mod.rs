//! The one boundary between the lab and the machine: files, storage, the clock and chance.
//!
//! The lab makes requests, and hears replies whenever they come. Nothing else in `app/` touches a
//! file or starts a thread.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod naming;
mod record;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    time::SystemTime,
};

use bevy::prelude::*;
use bevy_egui::egui;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{Desktop, stored_settings};

use crate::scene::{Attachment, Kind, file::SceneFile};

#[derive(Resource, Deref, DerefMut)]
pub struct Host(pub Box<dyn Machine>);

pub trait Machine: Send + Sync {
    fn request(&mut self, request: Request);
    /// Those that have come since the last call.
    fn replies(&mut self) -> Vec<Reply>;
    /// Shows its file chooser, if that is drawn in the window and is open.
    fn show(&mut self, _: &egui::Context) {}
    fn is_choosing(&self) -> bool {
        false
    }
    fn place(&self) -> Place {
        Place::default()
    }
    /// The stored settings as they are now, which another window may have changed.
    fn settings(&self) -> Option<String>;
    fn now(&self) -> SystemTime;
    fn random(&mut self) -> u32;
}

/// Where the lab is running. The default is a desktop.
#[derive(Resource, Clone, Debug, Default)]
pub struct Place {
    pub is_browser: bool,
    /// Whether it is set into another page, and shows only the picture and a lesson's words.
    pub is_embedded: bool,
    /// Whether fingers are the main way to point.
    pub is_touched: bool,
    /// Whether it is a browser on one of Apple's systems, where Cmd stands for Ctrl.
    pub is_apple: bool,
    /// The address of the site that served it.
    pub site: Option<String>,
}

#[allow(dead_code, reason = "each host reads only some")]
pub enum Request {
    /// Asks the user for a file, suggesting this name and the folder of this other file.
    Choose(Purpose, String, Option<PathBuf>),
    Open(PathBuf),
    /// Writes a scene's text, unless the file is there and is not the one that is expected, or the
    /// version that it replaces cannot be shelved.
    Save {
        path: PathBuf,
        file: SceneFile,
        expected: Option<Fingerprint>,
        shelving: Option<Box<Unsaved>>,
    },
    Export(PathBuf, Vec<u8>),
    /// Reports changes to this file, and no longer to any other.
    Watch(Option<PathBuf>),
    StoreSettings(String),
    /// Keeps this window's autosave in step: `None` when there is nothing unsaved.
    Autosave(Option<Unsaved>),
    /// Puts work where File ▸ Recover finds it.
    Shelve(Unsaved),
    /// Shelves the leftover with this key, so that it is no longer offered at start-up.
    StopOffering(String),
    /// Deletes the leftover with this key, which has become this window's work.
    Forget(String),
    /// Puts this link, which has no site, in the address bar. If it holds the user's own scene, the
    /// tab remembers it, so that Leave comes back to that even after a reload.
    ShowAddress {
        link: String,
        is_own: bool,
    },
    /// Gives a page the lab as text, in JSON.
    ShowTranscript(String),
    /// Has the clipboard's text arrive as if it were pasted.
    Paste,
    /// Saves the whole lab as one page, under this name, to open on this link.
    SaveWebPage(String, String),
    /// Finishes writing, since the program is about to end.
    Close,
}

#[derive(Event)]
#[allow(dead_code, reason = "each host gives only some")]
pub enum Reply {
    Chosen(Purpose, PathBuf),
    Opened(PathBuf, Result<SceneFile, String>),
    /// The file that was opened is a log or a mesh.
    Attached(Attachment),
    Saved(PathBuf, Result<SceneFile, String>),
    /// A save found another text in its file, and wrote nothing.
    SaveBlocked(PathBuf, Result<SceneFile, String>),
    /// The watched file was written, perhaps by this window.
    Changed(PathBuf, Result<SceneFile, String>),
    /// The watched file has been deleted, moved or emptied.
    Vanished(PathBuf),
    /// A scene was handed to the browser, which may or may not save it.
    Downloaded(PathBuf, SceneFile),
    Exported(PathBuf, Result<(), String>),
    /// Unsaved work from earlier, newest first.
    Leftovers(Vec<Leftover>),
    /// The address bar now holds this link.
    Followed(String),
    CopyingFailed,
    PastingFailed,
    LeftFullScreen,
    Shelved(Result<(), String>),
    AutosaveFailed(String),
}

impl Reply {
    /// What a file turns out to be. One that is no scene may be a mesh or a log, as its ending suggests.
    fn of_file(
        path: PathBuf,
        scene: Result<SceneFile, String>,
        read: impl FnOnce(Kind) -> Attachment,
    ) -> Self {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let attachment = match ending.as_str() {
            _ if scene.is_ok() => None,
            "toml" => None,
            "obj" => Some(read(Kind::Mesh)),
            "log" | "csv" | "tsv" | "jsonl" => Some(read(Kind::Trace)),
            _ => Some(read(Kind::Trace))
                .filter(|own| own.log().is_some_and(|log| log.is_plainly_a_run())),
        };
        attachment.map_or(Self::Opened(path, scene), Self::Attached)
    }
}

/// Why a file is being chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// With this ending.
    Export(&'static str),
    Worksheet,
}

/// Tells one text of a file from another. Should the hash ever change, the user is merely asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of(file: &SceneFile) -> Self {
        let mut hasher = DefaultHasher::new();
        file.source.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// A scene with the text that it came from, and the file that it belongs to.
#[derive(Clone)]
pub struct Unsaved {
    pub file: SceneFile,
    pub origin: Option<PathBuf>,
    /// That file, as it was when last read or written.
    pub on_disk: Fingerprint,
}

/// Unsaved work that can be recovered.
#[derive(Clone)]
pub struct Leftover {
    pub key: String,
    pub work: Unsaved,
    pub written: SystemTime,
    /// Whether its window was killed, so that it is offered at start-up.
    pub interrupted: bool,
}

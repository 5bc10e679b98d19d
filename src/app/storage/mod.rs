//! What is kept between runs in the user's own folders: settings and unsaved work.

mod autosave;
mod settings;

use std::{
    fs,
    path::{Path, PathBuf},
};

pub use autosave::Leftover;
pub use settings::{Settings, ThemeChoice};

use super::lab::Document;
use crate::{
    atomic,
    scene::{Scene, View},
};
use autosave::{Autosaver, Unsaved};

/// Nothing here can stop the program: what cannot be read is passed over.
#[derive(Default)]
pub struct Storage {
    settings_file: Option<PathBuf>,
    stored_settings: Settings,
    autosaver: Option<Autosaver>,
    /// Unsaved work from earlier, newest first.
    pub leftovers: Vec<Leftover>,
}

impl Storage {
    pub fn for_user() -> Self {
        directories::ProjectDirs::from("", "", "planelab").map_or_else(Self::default, |folders| {
            Self::at(folders.config_dir(), folders.data_local_dir())
        })
    }

    pub fn at(config: &Path, data: &Path) -> Self {
        let (settings_file, autosaver) =
            (config.join("settings.toml"), Autosaver::start(data.join("autosave")));
        Self {
            stored_settings: Settings::read(&settings_file),
            settings_file: Some(settings_file),
            leftovers: autosaver.leftovers(),
            autosaver: Some(autosaver),
        }
    }

    pub fn settings(&self) -> Settings {
        self.stored_settings.clone()
    }

    /// Writes the settings if they have changed.
    pub fn remember(&mut self, settings: &Settings) {
        if *settings == self.stored_settings {
            return;
        }
        if let Some(file) = &self.settings_file {
            let text = settings.merged_into(&Settings::read(file), &self.stored_settings).text();
            // Settings that cannot be kept still apply until the window closes.
            let _ = file
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| atomic::write(file, text.as_bytes()));
        }
        self.stored_settings = settings.clone();
    }

    /// Keeps this window's autosave in step: `None` when there is nothing unsaved.
    pub fn autosave(&mut self, unsaved: Option<Unsaved>) {
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.update(unsaved);
        }
    }

    pub fn take_failure(&mut self) -> Option<String> {
        self.autosaver
            .as_ref()?
            .take_failure()
            .map(|cause| format!("Autosave is not working: {cause}. Save your work yourself."))
    }

    /// Puts unsaved work where File ▸ Recover finds it.
    pub fn shelve(&mut self, scene: &Scene, view: View, document: &Document) -> Result<(), String> {
        let autosaver = self.autosaver.as_ref().ok_or("there is no folder for it")?;
        autosaver.shelve(&(scene.clone(), view, document.clone()))?;
        self.leftovers = autosaver.leftovers();
        Ok(())
    }

    /// Moves work from a killed window to the shelf, so that it is no longer offered at start-up.
    pub fn stop_offering(&mut self, leftover: &Leftover) {
        leftover.move_to_shelf();
        self.leftovers = self.autosaver.as_ref().map(Autosaver::leftovers).unwrap_or_default();
    }

    /// Waits for the last autosave to be written or removed.
    pub fn close(&mut self) {
        self.autosaver = None;
    }
}

//! `settings.toml`.

use std::{
    fs::File,
    io::Read,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

/// The interface scales that are offered.
const ZOOMS: RangeInclusive<f32> = 0.6..=3.0;
const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,
    pub theme: ThemeChoice,
    pub zoom: f32,
    pub animation: bool,
    pub magnet: bool,
    pub recent: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: 1,
            theme: ThemeChoice::System,
            zoom: 1.0,
            animation: true,
            magnet: true,
            recent: Vec::new(),
        }
    }
}

impl Settings {
    /// A missing or damaged file gives the defaults.
    pub(super) fn read(file: &Path) -> Self {
        let mut text = String::new();
        let read = File::open(file).and_then(|file| file.take(1 << 20).read_to_string(&mut text));
        let mut settings: Self =
            read.ok().and_then(|_| toml_edit::de::from_str(&text).ok()).unwrap_or_default();
        if !ZOOMS.contains(&settings.zoom) {
            settings.zoom = 1.0;
        }
        settings.recent.truncate(MOST_RECENT);
        settings
    }

    pub(super) fn text(&self) -> String {
        toml_edit::ser::to_string_pretty(self).unwrap_or_default()
    }

    /// What has changed since `before`, laid over what another window may have stored meanwhile.
    pub(super) fn merged_into(&self, stored: &Self, before: &Self) -> Self {
        fn pick<T: PartialEq + Copy>(ours: T, before: T, stored: T) -> T {
            if ours == before { stored } else { ours }
        }
        let mut merged = Self {
            theme: pick(self.theme, before.theme, stored.theme),
            zoom: pick(self.zoom, before.zoom, stored.zoom),
            animation: pick(self.animation, before.animation, stored.animation),
            magnet: pick(self.magnet, before.magnet, stored.magnet),
            ..stored.clone()
        };
        if let Some(newest) = self.recent.first().filter(|_| self.recent != before.recent) {
            merged.note_recent(newest);
        }
        merged
    }

    pub fn zoom_by(&mut self, change: f32) {
        self.zoom =
            ((10.0 * (self.zoom + change)).round() / 10.0).clamp(*ZOOMS.start(), *ZOOMS.end());
    }

    /// A path that is not Unicode cannot be written in TOML, and is left out.
    pub fn note_recent(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT);
        }
    }
}

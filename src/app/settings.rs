//! The settings, which are remembered between runs, and the look that they give the window.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;
use serde::{Deserialize, Serialize};

use super::{
    command::Command,
    frame::{Present, Presenting},
    host::{Host, Place, Request},
    widgets::{Focus, style},
};
use crate::{
    scene::{Convention, Style},
    style::palette::Theme,
};

pub fn plugin(app: &mut App) {
    let settings = Settings::stored_by(app.world().resource());
    app.insert_resource(Stored(settings.clone()))
        .insert_resource(settings)
        .insert_resource(LargestZoom(*ZOOMS.end()))
        .insert_resource(SystemTheme(Theme::Light))
        .add_systems(Present, remember.in_set(Presenting::Keep))
        .add_observer(obey);
}

/// The interface scales that are offered.
const ZOOMS: RangeInclusive<f32> = 0.6..=3.0;
const MOST_RECENT: usize = 10;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,
    pub theme: ThemeChoice,
    pub zoom: f32,
    pub animation: bool,
    pub magnet: bool,
    /// Whether a school's working has its vectors as columns.
    pub columns: bool,
    /// The one that was chosen last, which the first screen and a new scene have.
    pub style: Style,
    /// How the axes are drawn in games style.
    pub convention: Convention,
    pub recent: Vec<PathBuf>,
    /// Where links open. It is empty if the user wants none, and missing until they are asked.
    pub site: Option<String>,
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
            columns: false,
            style: Style::default(),
            convention: Convention::default(),
            recent: Vec::new(),
            site: None,
        }
    }
}

impl Settings {
    pub(super) fn stored_by(host: &Host) -> Self {
        Self::read(host.settings())
    }

    /// A missing or damaged file gives the defaults.
    pub(super) fn read(text: Option<String>) -> Self {
        let mut settings: Self =
            text.and_then(|text| toml_edit::de::from_str(&text).ok()).unwrap_or_default();
        if !ZOOMS.contains(&settings.zoom) {
            settings.zoom = 1.0;
        }
        settings.recent.truncate(MOST_RECENT);
        settings
    }

    /// What has changed since `before`, laid over what another window may have stored meanwhile.
    fn merged_into(&self, stored: &Self, before: &Self) -> Self {
        fn pick<T: PartialEq>(ours: T, before: T, stored: T) -> T {
            if ours == before { stored } else { ours }
        }
        let mut merged = Self {
            theme: pick(self.theme, before.theme, stored.theme),
            zoom: pick(self.zoom, before.zoom, stored.zoom),
            animation: pick(self.animation, before.animation, stored.animation),
            magnet: pick(self.magnet, before.magnet, stored.magnet),
            columns: pick(self.columns, before.columns, stored.columns),
            style: pick(self.style, before.style, stored.style),
            convention: pick(self.convention, before.convention, stored.convention),
            site: pick(&self.site, &before.site, &stored.site).clone(),
            ..stored.clone()
        };
        if let Some(newest) = self.recent.first().filter(|_| self.recent != before.recent) {
            merged.note_recent(newest);
        }
        merged
    }

    fn zoom_by(&mut self, change: f32, largest: f32) {
        let zoom = (10.0 * (self.zoom.min(largest) + change)).round() / 10.0;
        self.zoom = zoom.clamp(*ZOOMS.start(), largest);
    }

    /// How much of a transition or a fade goes by in this time.
    pub fn share_of_transition(&self, seconds: f64) -> f64 {
        const TRANSITION_SECONDS: f64 = 0.6;
        if self.animation { seconds / TRANSITION_SECONDS } else { 1.0 }
    }

    /// A path that is not Unicode cannot be written in TOML, and is left out.
    pub fn note_recent(&mut self, path: &Path) {
        if path.to_str().is_some() {
            self.recent.retain(|known| known != path);
            self.recent.insert(0, path.into());
            self.recent.truncate(MOST_RECENT);
        }
    }
}

/// The settings as this window last read or wrote them.
#[derive(Resource)]
struct Stored(Settings);

/// The largest scale at which this window still has room for its menus.
#[derive(Resource)]
struct LargestZoom(f32);

#[derive(Resource)]
pub struct SystemTheme(pub Theme);

#[derive(SystemParam)]
pub struct Look<'w> {
    settings: Res<'w, Settings>,
    system: Res<'w, SystemTheme>,
}

impl Look<'_> {
    pub fn theme(&self) -> Theme {
        match self.settings.theme {
            ThemeChoice::System => self.system.0,
            ThemeChoice::Light => Theme::Light,
            ThemeChoice::Dark => Theme::Dark,
        }
    }
}

/// Brings egui into line with the settings. False on the very first pass, before the fonts are in.
pub fn apply_style(world: &mut World, ctx: &egui::Context) -> bool {
    // A phone's keyboard takes room, and must not change the scale.
    if !world.resource::<Focus>().has_field() {
        let room = ctx.content_rect().size() * ctx.zoom_factor() / egui::vec2(290.0, 220.0);
        let largest = (10.0 * room.min_elem()).floor() / 10.0;
        world.insert_resource(LargestZoom(largest.max(1.0).min(*ZOOMS.end())));
    }
    let wanted = |look: Look, place: Res<Place>, largest: Res<LargestZoom>| style::Wanted {
        theme: look.theme(),
        animation: look.settings.animation,
        zoom: look.settings.zoom.min(largest.0),
        is_for_fingers: place.is_touched,
        is_apple: place.is_apple,
    };
    world.run_system_cached(wanted).is_ok_and(|wanted| style::prepare(ctx, wanted))
}

fn obey(command: On<Command>, largest: Res<LargestZoom>, mut settings: ResMut<Settings>) {
    match *command {
        Command::LargerInterface => settings.zoom_by(0.1, largest.0),
        Command::SmallerInterface => settings.zoom_by(-0.1, largest.0),
        Command::UsualInterface => settings.zoom = 1.0,
        Command::UseStyle(style) => settings.style = style,
        Command::UseConvention(convention) => settings.convention = convention,
        _ => {}
    }
}

fn remember(settings: Res<Settings>, mut stored: ResMut<Stored>, mut host: ResMut<Host>) {
    if *settings != stored.0 {
        let merged = settings.merged_into(&Settings::stored_by(&host), &stored.0);
        host.request(Request::StoreSettings(
            toml_edit::ser::to_string_pretty(&merged).unwrap_or_default(),
        ));
        stored.0 = settings.clone();
    }
}

//! Everything that the window remembers, apart from the scene itself.

mod activity;
mod files;
mod tools;
mod viewer;
mod work;

use std::path::PathBuf;

use bevy::prelude::Resource;

pub use activity::Activity;
pub use tools::{Check, Tab, Tools};
pub use viewer::{Viewer, Wish};
pub use work::{Document, Travel, Work};

use super::{
    input::pointer::Pointer,
    panels::dialogs::Dialogs,
    storage::{Settings, Storage, ThemeChoice},
    widgets::Focus,
};
use crate::{
    scene::{Refusal, Scene, file::SceneFile},
    solution::describe::sentence,
    style::palette::{Role, Theme},
};

#[derive(Resource)]
pub struct Lab {
    pub work: Work,
    pub viewer: Viewer,
    pub activity: Activity,
    /// The user's own scene, while a lesson or a problem borrows the window.
    parked: Option<activity::Parked>,
    pub tools: Tools,
    pub pointer: Pointer,
    pub focus: Focus,
    pub dialogs: Dialogs,
    pub notice: Option<Notice>,
    pub settings: Settings,
    pub storage: Storage,
    pub system_theme: Theme,
    pub presenting: bool,
    pub quitting: bool,
    /// The role of the formula term under the pointer.
    pub hovered_term: Option<Role>,
    /// When the last frame was, if something was moving in it.
    last_animated: Option<f64>,
}

/// A message in the status bar.
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Lab {
    pub fn new(file: SceneFile, path: Option<PathBuf>, storage: Storage) -> Self {
        let mut lab = Self {
            viewer: Viewer::new(file.view),
            work: Work::new(Document::new(file, path.clone())),
            activity: Activity::Exploring,
            parked: None,
            tools: Tools::default(),
            pointer: Pointer::default(),
            focus: Focus::default(),
            dialogs: Dialogs::default(),
            notice: None,
            settings: storage.settings(),
            storage,
            system_theme: Theme::Light,
            presenting: false,
            quitting: false,
            hovered_term: None,
            last_animated: None,
        };
        if let Some(path) = path {
            lab.settings.note_recent(&path);
        }
        lab
    }

    pub fn theme(&self) -> Theme {
        match self.settings.theme {
            ThemeChoice::System => self.system_theme,
            ThemeChoice::Light => Theme::Light,
            ThemeChoice::Dark => Theme::Dark,
        }
    }

    /// The role that is lit in both the picture and the formulas.
    pub fn lit_role(&self) -> Option<Role> {
        self.hovered_term.or(self.pointer.role())
    }

    /// The view changes shape, so it is framed again once the panels have moved.
    pub fn toggle_presenting(&mut self) {
        self.presenting ^= true;
        self.viewer.wish(Wish::FrameAll);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_error: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_error: true });
    }

    /// Applies an edit as its own undo step, or says why it was refused.
    pub fn edit(
        &mut self,
        scene: &mut Scene,
        edit: impl FnOnce(&mut Scene) -> Result<(), Refusal>,
    ) {
        self.work.settle(scene);
        match scene.try_edit(edit) {
            Ok(()) => {
                self.work.settle(scene);
                self.notice = None;
            }
            Err(refusal) => self.refuse(&refusal),
        }
    }

    /// Puts another scene in this one's place, as its own undo step.
    pub fn replace_scene(&mut self, scene: &mut Scene, replacement: Scene) {
        self.edit(scene, |scene| {
            *scene = replacement;
            Ok(())
        });
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        self.warn(sentence(&format!("not changed: {refusal}")));
    }

    pub fn is_animating(&self) -> bool {
        self.viewer.is_flying()
            || self.tools.ball.playing
            || matches!(&self.activity, Activity::Lesson(place) if place.progress < 1.0)
    }

    /// Moves every animation on to `time`. The first frame after a sleep takes no time at all.
    pub fn animate(&mut self, time: f64) {
        const TRANSITION_SECONDS: f64 = 0.6;
        let seconds = self.last_animated.map_or(0.0, |last| (time - last).clamp(0.0, 0.25));
        let share = if self.settings.animation { seconds / TRANSITION_SECONDS } else { 1.0 };
        self.viewer.fly(share);
        self.tools.ball.roll(seconds);
        if let Activity::Lesson(place) = &mut self.activity {
            place.progress = (place.progress + share).min(1.0);
        }
        self.last_animated = self.is_animating().then_some(time);
    }
}

/// Starts and ends gently.
pub fn ease(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}

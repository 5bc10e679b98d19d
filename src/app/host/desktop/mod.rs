//! The host on a desktop: real files, and the user's own folders for settings and unsaved work.

mod autosave;
mod chooser;
mod watcher;

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::SystemTime,
};

use bevy_egui::egui;

use super::{Fingerprint, Machine, Reply, Request, Unsaved};
use crate::{
    atomic,
    scene::{Attachment, file::SceneFile},
};
use autosave::Autosaver;
use chooser::Chooser;
use watcher::Watcher;

const SETTINGS: &str = "settings.toml";

/// Nothing here can stop the program: what cannot be read is passed over.
pub struct Desktop {
    settings_file: Option<PathBuf>,
    autosaver: Option<Autosaver>,
    chooser: Option<Chooser>,
    watcher: Option<Watcher>,
    outbox: Outbox,
}

/// Where replies wait, from any thread.
#[derive(Clone)]
struct Outbox {
    replies: Arc<Mutex<Vec<Reply>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Outbox {
    fn send(&self, reply: Reply) {
        self.replies.lock().unwrap_or_else(PoisonError::into_inner).push(reply);
        (self.wake)();
    }
}

impl Desktop {
    /// `wake` makes a sleeping window draw a frame, so that it hears a reply.
    pub fn for_user(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let folders = user_folders();
        Self::at(
            folders.as_ref().map(|folders| [folders.config_dir(), folders.data_local_dir()]),
            wake,
        )
    }

    /// With these folders for settings and for unsaved work.
    pub fn at(folders: Option<[&Path; 2]>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let outbox = Outbox { replies: Arc::default(), wake: Arc::new(wake) };
        let desktop = Self {
            settings_file: folders.map(|[config, _]| config.join(SETTINGS)),
            autosaver: folders
                .map(|[_, data]| Autosaver::start(data.join("autosave"), outbox.clone())),
            chooser: None,
            watcher: None,
            outbox,
        };
        desktop.list_leftovers();
        desktop
    }

    /// Whether there may be a graphics card. Linux says so without any driver being loaded.
    pub fn may_have_gpu() -> bool {
        !cfg!(target_os = "linux")
            || ["/dev/dri", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
    }

    /// X11 and Wayland do not tell a window the theme, but the common desktops publish it here.
    pub fn prefers_dark() -> bool {
        let published = || {
            let arguments = ["get", "org.gnome.desktop.interface", "color-scheme"];
            let answer = std::process::Command::new("gsettings").args(arguments).output();
            answer.ok().map(|answer| String::from_utf8_lossy(&answer.stdout).into_owned())
        };
        std::env::var("GTK_THEME")
            .ok()
            .or_else(published)
            .is_some_and(|name| name.to_lowercase().contains("dark"))
    }

    fn shelve(&self, unsaved: &Unsaved) -> Result<(), String> {
        let autosaver = self.autosaver.as_ref().ok_or("there is no folder for it")?;
        autosaver.shelve(unsaved).map(|()| self.list_leftovers())
    }

    fn list_leftovers(&self) {
        self.outbox.send(Reply::Leftovers(
            self.autosaver.as_ref().map(Autosaver::leftovers).unwrap_or_default(),
        ));
    }
}

fn user_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "planelab")
}

/// The user's settings, for the shell, which has no host.
pub fn stored_settings() -> Option<String> {
    read_settings(&user_folders()?.config_dir().join(SETTINGS))
}

fn read_settings(path: &Path) -> Option<String> {
    let mut text = String::new();
    File::open(path).ok()?.take(1 << 20).read_to_string(&mut text).ok()?;
    Some(text)
}

fn open(path: &Path) -> Result<SceneFile, String> {
    SceneFile::open(path).map_err(|error| error.to_string())
}

/// Whether there is no file there, or one with only a line end in it.
fn has_vanished(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 2)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    atomic::write(path, bytes).map_err(|error| error.to_string())
}

fn save(path: PathBuf, file: SceneFile, expected: Option<Fingerprint>) -> Reply {
    if let Some(expected) = expected.filter(|_| !has_vanished(&path)) {
        let found = open(&path);
        if !found.as_ref().is_ok_and(|found| Fingerprint::of(found) == expected) {
            return Reply::SaveBlocked(path, found);
        }
    }
    let written = write(&path, file.source.as_bytes()).map(|()| file);
    Reply::Saved(path, written)
}

impl Machine for Desktop {
    fn request(&mut self, request: Request) {
        match request {
            Request::Choose(purpose, name, beside) => {
                self.chooser = Some(Chooser::new(purpose, &name, beside.as_deref()))
            }
            Request::Open(path) => {
                let file = open(&path);
                let whole = std::path::absolute(&path).unwrap_or(path.clone());
                self.outbox.send(Reply::of_file(whole, file, |kind| Attachment::open(kind, &path)));
            }
            Request::Save { path, file, expected, shelving } => {
                self.outbox.send(match shelving.map_or(Ok(()), |replaced| self.shelve(&replaced)) {
                    Ok(()) => save(path, file, expected),
                    Err(cause) => Reply::Saved(
                        path,
                        Err(format!("its other version cannot be kept, since {cause}")),
                    ),
                })
            }
            Request::Export(path, bytes) => {
                self.outbox.send(Reply::Exported(path.clone(), write(&path, &bytes)))
            }
            Request::Watch(path) => {
                self.watcher = path.and_then(|path| Watcher::start(path, self.outbox.clone()))
            }
            Request::StoreSettings(text) => {
                // Settings that cannot be kept still apply until the window closes.
                if let Some(file) = &self.settings_file {
                    let _ = file
                        .parent()
                        .map_or(Ok(()), fs::create_dir_all)
                        .map(|()| write(file, text.as_bytes()));
                }
            }
            Request::Autosave(unsaved) => {
                if let Some(autosaver) = &self.autosaver {
                    autosaver.update(unsaved);
                }
            }
            Request::Shelve(unsaved) => self.outbox.send(Reply::Shelved(self.shelve(&unsaved))),
            Request::StopOffering(key) => {
                self.autosaver.iter().for_each(|autosaver| autosaver.move_to_shelf(&key));
                self.list_leftovers();
            }
            Request::Close => self.autosaver = None,
            Request::Forget(_)
            | Request::ShowAddress { .. }
            | Request::ShowTranscript(_)
            | Request::Paste
            | Request::SaveWebPage(..) => {}
        }
    }

    fn replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.outbox.replies.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn show(&mut self, ctx: &egui::Context) {
        self.chooser = self.chooser.take().and_then(|chooser| chooser.show(ctx, &self.outbox));
    }

    fn is_choosing(&self) -> bool {
        self.chooser.is_some()
    }

    fn settings(&self) -> Option<String> {
        read_settings(self.settings_file.as_ref()?)
    }

    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn random(&mut self) -> u32 {
        rand::TryRng::try_next_u32(&mut rand::rngs::SysRng).unwrap_or_default()
    }
}

//! Unsaved work, as ordinary scene files.
//!
//! Each window writes its own `live-*.toml` and holds a lock on the `.lock` beside it, so a live
//! file that nobody has locked was left by a window that was killed. `shelf-*.toml` is work that
//! was set aside on purpose.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, SystemTime},
};

use crate::{
    app::lab::Document,
    atomic,
    scene::{Scene, View, file::SceneFile},
};

const LIVE: &str = "live-";
const SHELF: &str = "shelf-";
const MOST_SHELVED: usize = 20;
/// A drag is written at most this often.
const PAUSE: Duration = Duration::from_millis(250);
/// The first line of an autosave names the file that it belongs to, as a JSON string or `null`.
const ORIGIN: &str = "# planelab autosave of: ";

pub type Unsaved = (Scene, View, Document);

/// Unsaved work that can be recovered.
#[derive(Clone)]
pub struct Leftover {
    pub file: SceneFile,
    pub origin: Option<PathBuf>,
    pub written: SystemTime,
    /// Whether its window was killed, so that it is offered at start-up.
    pub interrupted: bool,
    stored_at: PathBuf,
}

/// Writes on its own thread, so a slow disk never holds up a drag.
pub struct Autosaver {
    folder: PathBuf,
    last_sent: Option<Scene>,
    failure: Arc<Mutex<Option<String>>>,
    worker: Option<(Sender<Option<Unsaved>>, JoinHandle<()>)>,
}

impl Autosaver {
    pub fn start(folder: PathBuf) -> Self {
        let (sender, receiver) = mpsc::channel();
        let failure = Arc::default();
        let (slot, shared) = (fresh_path(&folder, LIVE), Arc::clone(&failure));
        let worker = Some((sender, thread::spawn(move || keep_slot(&slot, &receiver, &shared))));
        Self { folder, last_sent: None, failure, worker }
    }

    pub fn update(&mut self, unsaved: Option<Unsaved>) {
        let scene = unsaved.as_ref().map(|(scene, ..)| scene);
        if let Some((sender, _)) = self.worker.as_ref().filter(|_| scene != self.last_sent.as_ref())
        {
            self.last_sent = scene.cloned();
            let _ = sender.send(unsaved);
        }
    }

    pub fn take_failure(&self) -> Option<String> {
        self.failure.lock().ok()?.take()
    }

    pub fn shelve(&self, unsaved: &Unsaved) -> Result<(), String> {
        fs::create_dir_all(&self.folder).map_err(|error| error.to_string())?;
        write(&fresh_path(&self.folder, SHELF), unsaved)?;
        for old in
            self.leftovers().iter().filter(|leftover| !leftover.interrupted).skip(MOST_SHELVED)
        {
            let _ = fs::remove_file(&old.stored_at);
        }
        Ok(())
    }

    pub fn leftovers(&self) -> Vec<Leftover> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut leftovers: Vec<_> =
            entries.filter_map(|entry| Leftover::read(entry.path())).collect();
        leftovers.sort_by_key(|leftover| std::cmp::Reverse(leftover.written));
        leftovers
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn keep_slot(slot: &Path, updates: &Receiver<Option<Unsaved>>, failure: &Mutex<Option<String>>) {
    let lock_path = slot.with_extension("lock");
    let (mut lock, mut failing) = (None, false);
    while let Ok(first) = updates.recv() {
        let Some(unsaved) = updates.try_iter().last().unwrap_or(first) else {
            lock = None;
            let _ = [slot, &lock_path].map(fs::remove_file);
            continue;
        };
        if lock.is_none() {
            let created = slot
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| File::create(&lock_path));
            // Where locks are not supported, the autosave is still written.
            lock = created.ok().inspect(|file| drop(file.try_lock()));
        }
        let cause = write(slot, &unsaved).err();
        let was_failing = std::mem::replace(&mut failing, cause.is_some());
        if let (false, Ok(mut failure)) = (was_failing, failure.lock()) {
            *failure = cause;
        }
        thread::sleep(PAUSE);
    }
}

fn fresh_path(folder: &Path, prefix: &str) -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    folder.join(format!("{prefix}{}-{}.toml", now.as_nanos(), std::process::id()))
}

fn write(path: &Path, (scene, view, document): &Unsaved) -> Result<(), String> {
    let origin = serde_json::Value::from(document.path.as_deref().and_then(Path::to_str));
    let text =
        SceneFile::text(scene, view, &document.file.source).map_err(|error| error.to_string())?;
    let text = format!("{ORIGIN}{origin}\n{}", text.trim_start_matches('\u{feff}'));
    atomic::write(path, text.as_bytes()).map_err(|error| error.to_string())
}

impl Leftover {
    /// `None` for a file that is damaged, is not ours, or belongs to an open window.
    fn read(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".toml")?;
        let interrupted = name.starts_with(LIVE);
        let in_use = || {
            File::open(path.with_extension("lock"))
                .is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
        };
        let metadata = fs::metadata(&path)
            .ok()
            .filter(|metadata| metadata.is_file() && metadata.len() < 2 << 20)?;
        if !(interrupted && !in_use() || name.starts_with(SHELF)) {
            return None;
        }
        let text = fs::read_to_string(&path).ok()?;
        let (origin, scene) = text.strip_prefix(ORIGIN)?.split_once('\n')?;
        Some(Self {
            file: SceneFile::parse(scene).ok()?,
            origin: serde_json::from_str(origin).ok()?,
            written: metadata.modified().ok()?,
            interrupted,
            stored_at: path,
        })
    }

    pub(super) fn move_to_shelf(&self) {
        if let Some(folder) = self.stored_at.parent().filter(|_| self.interrupted) {
            let _ = fs::rename(&self.stored_at, fresh_path(folder, SHELF));
            let _ = fs::remove_file(self.stored_at.with_extension("lock"));
        }
    }

    /// Its name and its age, such as `wall.toml, 5 min ago`.
    pub fn label(&self) -> String {
        let name = Document::new(self.file.clone(), self.origin.clone()).name(&self.file.scene);
        match self.written.elapsed().unwrap_or_default().as_secs() / 60 {
            0 => format!("{name}, just now"),
            minutes @ ..120 => format!("{name}, {minutes} min ago"),
            minutes @ ..2880 => format!("{name}, {} hours ago", minutes / 60),
            minutes => format!("{name}, {} days ago", minutes / 1440),
        }
    }
}

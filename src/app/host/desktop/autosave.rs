//! Unsaved work, as ordinary scene files.
//!
//! Each window writes its own `live-*.toml` and holds a lock on the `.lock` beside it, so a live
//! file that nobody has locked was left by a window that was killed. `shelf-*.toml` is work that
//! was set aside on purpose.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant, SystemTime},
};

use super::Outbox;
use crate::app::host::{
    Leftover, Reply, Unsaved,
    record::{LIVE, MOST_SHELVED, SHELF},
};

/// Typing, or a slider that plays, is written at most this often.
const PAUSE: Duration = Duration::from_millis(250);

/// Writes on its own thread, so a slow disk never holds up the window.
pub struct Autosaver {
    folder: PathBuf,
    worker: Option<(Sender<Option<Unsaved>>, JoinHandle<()>)>,
}

impl Autosaver {
    pub fn start(folder: PathBuf, outbox: Outbox) -> Self {
        let ((sender, receiver), slot) = (mpsc::channel(), fresh_path(&folder, LIVE));
        Self {
            folder,
            worker: Some((sender, thread::spawn(move || keep_slot(&slot, &receiver, &outbox)))),
        }
    }

    pub fn update(&self, unsaved: Option<Unsaved>) {
        if let Some((sender, _)) = &self.worker {
            let _ = sender.send(unsaved);
        }
    }

    pub fn shelve(&self, unsaved: &Unsaved) -> Result<(), String> {
        make_folder(&self.folder)?;
        write(&fresh_path(&self.folder, SHELF), unsaved)?;
        for old in
            self.leftovers().iter().filter(|leftover| !leftover.interrupted).skip(MOST_SHELVED)
        {
            let _ = fs::remove_file(self.folder.join(&old.key));
        }
        Ok(())
    }

    pub fn leftovers(&self) -> Vec<Leftover> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut leftovers: Vec<_> = entries.filter_map(|entry| read(&entry.path())).collect();
        leftovers.sort_by_key(|leftover| std::cmp::Reverse(leftover.written));
        leftovers
    }

    pub fn move_to_shelf(&self, key: &str) {
        let path = self.folder.join(key);
        if key.starts_with(LIVE) {
            let _ = fs::rename(&path, fresh_path(&self.folder, SHELF));
            let _ = fs::remove_file(path.with_extension("lock"));
        }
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

fn keep_slot(slot: &Path, updates: &Receiver<Option<Unsaved>>, outbox: &Outbox) {
    let lock_path = slot.with_extension("lock");
    let (mut lock, mut failing) = (None, false);
    while let Ok(first) = updates.recv() {
        let Some(unsaved) = updates.try_iter().last().unwrap_or(first) else {
            lock = None;
            let _ = [slot, &lock_path].map(fs::remove_file);
            continue;
        };
        let began = Instant::now();
        let written = slot.parent().map_or(Ok(()), make_folder).and_then(|()| {
            // Where locks are not supported, the autosave is still written.
            lock = lock
                .take()
                .or_else(|| File::create(&lock_path).ok().inspect(|file| drop(file.try_lock())));
            write(slot, &unsaved)
        });
        let was_failing = std::mem::replace(&mut failing, written.is_err());
        if let (Err(cause), false) = (written, was_failing) {
            outbox.send(Reply::AutosaveFailed(cause));
        }
        // A scene that is slow to write leaves most of the processor to the window.
        thread::sleep(PAUSE.max(4 * began.elapsed()).min(8 * PAUSE));
    }
}

fn make_folder(folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder)
        .map_err(|error| format!("the folder {} cannot be made: {error}", folder.display()))
}

fn fresh_path(folder: &Path, prefix: &str) -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    folder.join(format!("{prefix}{}-{}.toml", now.as_nanos(), std::process::id()))
}

fn write(path: &Path, unsaved: &Unsaved) -> Result<(), String> {
    super::write(path, unsaved.record()?.as_bytes())
}

/// `None` for a file that is damaged, is not ours, or belongs to an open window.
fn read(path: &Path) -> Option<Leftover> {
    let key = path.file_name()?.to_str().filter(|name| name.ends_with(".toml"))?;
    let interrupted = key.starts_with(LIVE);
    let in_use = || {
        File::open(path.with_extension("lock"))
            .is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
    };
    let metadata = fs::metadata(path)
        .ok()
        .filter(|metadata| metadata.is_file() && metadata.len() < 2 << 20)?;
    if !(interrupted && !in_use() || key.starts_with(SHELF)) {
        return None;
    }
    let work = Unsaved::from_record(&fs::read_to_string(path).ok()?)?;
    Some(Leftover { key: key.into(), work, written: metadata.modified().ok()?, interrupted })
}

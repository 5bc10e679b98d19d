//! Hears from the system when a file is written, so that nothing is polled.

use std::{
    fs,
    path::PathBuf,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use notify::{RecursiveMode, Watcher as _};

use super::{Outbox, Reply};

/// Editors save in several steps. The file is read once they have paused for this long.
const QUIET: Duration = Duration::from_millis(120);

/// It stops when it is dropped.
pub struct Watcher {
    _listener: Mutex<notify::RecommendedWatcher>,
}

impl Watcher {
    /// `None` where the system cannot watch. Saving still notices a change.
    pub fn start(path: PathBuf, outbox: Outbox) -> Option<Self> {
        // Editors replace a file by renaming, which only its folder sees.
        let target = fs::canonicalize(&path).ok()?;
        let (name, (sender, events)) = (target.file_name()?.to_owned(), mpsc::channel());
        let mut listener =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let is_ours = |event: notify::Event| {
                    !event.kind.is_access()
                        && event.paths.iter().any(|path| path.file_name() == Some(&name))
                };
                if event.is_ok_and(is_ours) {
                    let _ = sender.send(());
                }
            })
            .ok()?;
        listener.watch(target.parent()?, RecursiveMode::NonRecursive).ok()?;
        thread::spawn(move || {
            while events.recv().is_ok() {
                while events.recv_timeout(QUIET).is_ok() {}
                outbox.send(match super::has_vanished(&path) {
                    true => Reply::Vanished(path.clone()),
                    false => Reply::Changed(path.clone(), super::open(&path)),
                });
            }
        });
        Some(Self { _listener: listener.into() })
    }
}

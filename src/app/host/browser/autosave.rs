//! Unsaved work in the browser's storage.
//!
//! Each tab writes its own `live-` key, so one whose tab is not open was left behind. A value is a
//! line with its time in milliseconds, and then the text of a desktop's autosave.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, SystemTime},
};

use wasm_bindgen::prelude::*;

use super::{
    announce,
    page::{now, page, wake},
    send,
};
use crate::app::host::{
    Leftover, Reply, Unsaved,
    record::{LIVE, MOST_SHELVED, SHELF},
};

thread_local! {
    /// What the next flush writes, so that a drag does not write on every frame.
    static WAITING: RefCell<Option<Unsaved>> = RefCell::default();
    static IS_FAILING: Cell<bool> = const { Cell::new(false) };
}

fn own_key() -> String {
    format!("{LIVE}{}", page().storage().tab())
}

/// An embedded lab is a page's illustration: it leaves no work behind, and offers none.
fn is_wanted() -> bool {
    !page().is_embedded()
}

pub fn start() {
    if is_wanted() {
        let storage = page().storage();
        report(storage.write(&own_key(), "").map_or(Ok(()), Err));
        storage.remove(&own_key());
        // Tabs are closed without saving far more often than windows are killed.
        for old in leftovers().iter().filter(|leftover| leftover.interrupted).skip(1) {
            rename_to_shelf(&old.key);
        }
        list();
    }
}

pub fn update(unsaved: Option<Unsaved>) {
    let storage = page().storage();
    storage.set_at_risk(unsaved.is_some() && IS_FAILING.get());
    match unsaved {
        Some(_) => storage.flush_soon(),
        None => storage.remove(&own_key()),
    }
    WAITING.set(unsaved.filter(|_| is_wanted()));
}

#[wasm_bindgen]
pub fn flush() {
    if let Some(unsaved) = WAITING.take() {
        report(write(&own_key(), &unsaved));
        page().storage().set_at_risk(IS_FAILING.get());
    }
}

/// Another tab has shelved some work, or has gone.
#[wasm_bindgen(js_name = hearStorage)]
pub fn hear_storage() {
    if is_wanted() {
        list();
        wake();
    }
}

fn report(written: Result<(), String>) {
    if let (false, Err(cause)) = (IS_FAILING.replace(written.is_err()), written) {
        announce(Reply::AutosaveFailed(cause));
    }
}

pub fn shelve(unsaved: &Unsaved) {
    if is_wanted() {
        let key = format!("{SHELF}{}-{}", page().storage().tab(), now());
        send(Reply::Shelved(write(&key, unsaved)));
        list();
    }
}

pub fn move_to_shelf(key: &str) {
    rename_to_shelf(key);
    list();
}

pub fn forget(key: &str) {
    page().storage().remove(key);
    list();
}

fn rename_to_shelf(key: &str) {
    let storage = page().storage();
    if let Some((tab, text)) = key.strip_prefix(LIVE).zip(storage.read(key)) {
        // Storage may have no room for both at once.
        storage.remove(key);
        if storage.write(&format!("{SHELF}{tab}"), &text).is_some() {
            storage.write(key, &text);
        }
    }
}

fn write(key: &str, unsaved: &Unsaved) -> Result<(), String> {
    let text = format!("{}\n{}", now(), unsaved.record()?);
    page().storage().write(key, &text).map_or(Ok(()), Err)
}

fn list() {
    let (mut found, mut shelved) = (leftovers(), 0);
    found.retain(|leftover| {
        shelved += usize::from(!leftover.interrupted);
        let is_kept = leftover.interrupted || shelved <= MOST_SHELVED;
        if !is_kept {
            page().storage().remove(&leftover.key);
        }
        is_kept
    });
    send(Reply::Leftovers(found));
}

fn leftovers() -> Vec<Leftover> {
    let mut found: Vec<_> = page().storage().keys().into_iter().filter_map(read).collect();
    found.sort_by_key(|leftover| std::cmp::Reverse(leftover.written));
    found
}

/// `None` for a value that is damaged, is not work, or belongs to an open tab.
fn read(key: String) -> Option<Leftover> {
    let storage = page().storage();
    let interrupted = key.strip_prefix(LIVE).is_some_and(|tab| !storage.is_open(tab));
    let text = storage.read(&key).filter(|_| interrupted || key.starts_with(SHELF))?;
    let (time, record) = text.split_once('\n')?;
    let written = SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(time.parse().ok()?))?;
    Some(Leftover { key, work: Unsaved::from_record(record)?, written, interrupted })
}

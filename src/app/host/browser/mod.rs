//! The host in a browser: files are chosen and downloaded, and the rest is in its storage.

mod autosave;
mod page;

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use wasm_bindgen::prelude::*;

pub use page::{Page, connect, page, wake};

use super::{Machine, Place, Purpose, Reply, Request, naming::file_name};
use crate::scene::{Attachment, file::SceneFile};

const SETTINGS: &str = "settings";

thread_local! {
    static REPLIES: RefCell<Vec<Reply>> = RefCell::default();
}

fn send(reply: Reply) {
    REPLIES.with_borrow_mut(|replies| replies.push(reply));
}

/// A reply that no request is waiting for.
fn announce(reply: Reply) {
    send(reply);
    wake();
}

#[wasm_bindgen(js_name = hearFile)]
pub fn hear_file(name: String, bytes: &[u8], failure: Option<String>) {
    let read = || SceneFile::read_in(bytes, Path::new("")).map_err(|error| error.to_string());
    let file = failure.map_or_else(read, Err).map_err(|cause| format!("{name}: {cause}"));
    announce(Reply::of_file(name.clone().into(), file, |kind| {
        Attachment::received(kind, &name, bytes)
    }));
}

#[wasm_bindgen(js_name = hearLink)]
pub fn hear_link(link: String) {
    announce(Reply::Followed(link));
}

#[wasm_bindgen(js_name = hearCopyingFailed)]
pub fn hear_copying_failed() {
    announce(Reply::CopyingFailed);
}

#[wasm_bindgen(js_name = hearPastingFailed)]
pub fn hear_pasting_failed() {
    announce(Reply::PastingFailed);
}

#[wasm_bindgen(js_name = hearLeftFullScreen)]
pub fn hear_left_full_screen() {
    announce(Reply::LeftFullScreen);
}

pub struct Browser;

impl Browser {
    /// `wake` makes a sleeping lab draw a frame, so that it hears a reply.
    pub fn new(wake: impl Fn() + 'static) -> Self {
        page::wake_with(wake);
        autosave::start();
        Self
    }
}

fn download(path: &Path, bytes: &[u8]) {
    page().download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
}

impl Machine for Browser {
    fn request(&mut self, request: Request) {
        match request {
            Request::Choose(Purpose::Open, ..) => page().choose_file(),
            // The browser asks where a download goes, if its user wants to be asked.
            Request::Choose(purpose, name, _) => {
                send(Reply::Chosen(purpose, file_name(&name, purpose.ending()).into()))
            }
            Request::Save { path, file, .. } => {
                download(&path, file.source.as_bytes());
                send(Reply::Downloaded(path, file));
            }
            Request::Export(path, bytes) => {
                download(&path, &bytes);
                send(Reply::Exported(path, Ok(())));
            }
            Request::SaveWebPage(name, link) => {
                let name = file_name(&name, "html");
                page().download_page(&name, &link);
                send(Reply::Exported(PathBuf::from(name), Ok(())));
            }
            Request::ShowAddress { link, is_own } => page().show_address(&link, is_own),
            Request::ShowTranscript(json) => page().show_transcript(&json),
            Request::Paste => page().paste(),
            // Settings that cannot be kept still apply until the tab closes.
            Request::StoreSettings(text) => drop(page().storage().write(SETTINGS, &text)),
            Request::Autosave(unsaved) => autosave::update(unsaved),
            Request::Shelve(unsaved) => autosave::shelve(&unsaved),
            Request::StopOffering(key) => autosave::move_to_shelf(&key),
            Request::Forget(key) => autosave::forget(&key),
            Request::Open(_) | Request::Watch(_) | Request::Close => {}
        }
    }

    fn replies(&mut self) -> Vec<Reply> {
        REPLIES.take()
    }

    fn place(&self) -> Place {
        let page = page();
        Place {
            is_browser: true,
            is_embedded: page.is_embedded(),
            is_touched: page.is_touched(),
            is_apple: page.is_apple(),
            site: page.site(),
        }
    }

    fn settings(&self) -> Option<String> {
        page().storage().read(SETTINGS)
    }

    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_millis(page::now() as u64)
    }

    fn random(&mut self) -> u32 {
        rand::TryRng::try_next_u32(&mut rand::rngs::SysRng).unwrap_or_default()
    }
}

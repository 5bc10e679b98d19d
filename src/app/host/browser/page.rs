//! What the page's script offers the lab. `assets/web/page.js` is the other side.

use std::cell::OnceCell;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    /// The link that the page was opened on, from its `?` or `#`.
    #[wasm_bindgen(method)]
    pub fn link(this: &Page) -> String;
    /// The link to the user's own scene, as this tab last had it.
    #[wasm_bindgen(method, js_name = ownLink)]
    pub fn own_link(this: &Page) -> Option<String>;
    #[wasm_bindgen(method, js_name = showAddress)]
    pub fn show_address(this: &Page, link: &str, is_own: bool);
    #[wasm_bindgen(method, js_name = showTranscript)]
    pub fn show_transcript(this: &Page, json: &str);
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Page) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = isEmbedded)]
    pub fn is_embedded(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = isTouched)]
    pub fn is_touched(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = isApple)]
    pub fn is_apple(this: &Page) -> bool;
    /// The canvas's width and height, in CSS pixels.
    #[wasm_bindgen(method)]
    pub fn size(this: &Page) -> Vec<u32>;
    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Page, is_wanted: bool);
    #[wasm_bindgen(method, getter, js_name = prefersDark)]
    pub fn prefers_dark(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    pub fn ready(this: &Page);
    #[wasm_bindgen(method, js_name = setTitle)]
    pub fn set_title(this: &Page, title: &str);

    #[wasm_bindgen(method, js_name = chooseFile)]
    pub fn choose_file(this: &Page);
    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = downloadPage)]
    pub fn download_page(this: &Page, name: &str, link: &str);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Page);
    #[wasm_bindgen(method, js_name = setTyping)]
    pub fn set_typing(this: &Page, is_typing: bool, is_over_field: bool);

    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Page) -> Storage;

    /// The browser's storage, which every tab of the site shares.
    pub type Storage;

    /// This tab's name, which is new each time that it is loaded.
    #[wasm_bindgen(method, getter)]
    pub fn tab(this: &Storage) -> String;
    #[wasm_bindgen(method, js_name = isOpen)]
    pub fn is_open(this: &Storage, tab: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn keys(this: &Storage) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn read(this: &Storage, key: &str) -> Option<String>;
    /// Gives why it failed, if it did.
    #[wasm_bindgen(method)]
    pub fn write(this: &Storage, key: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn remove(this: &Storage, key: &str);
    /// Has `flush` called in a moment, or before the page goes if that is sooner.
    #[wasm_bindgen(method, js_name = flushSoon)]
    pub fn flush_soon(this: &Storage);
    /// Has the browser ask before the page goes.
    #[wasm_bindgen(method, setter, js_name = isAtRisk)]
    pub fn set_at_risk(this: &Storage, is_at_risk: bool);

    /// Milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;
}

thread_local! {
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
    static WAKE: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

pub fn connect(page: Page) {
    PAGE.with(|cell| drop(cell.set(page)));
}

pub fn page() -> Page {
    PAGE.with(|cell| cell.get().expect("the page is connected first").clone())
}

pub(super) fn wake_with(wake: impl Fn() + 'static) {
    WAKE.with(|cell| drop(cell.set(Box::new(wake))));
}

/// Makes a sleeping lab draw a frame.
pub fn wake() {
    WAKE.with(|cell| cell.get().map(|wake| wake()));
}

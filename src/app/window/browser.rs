//! What only a browser's canvas needs.
//!
//! Keys and text come from the page's script. It must decide at once which keys the browser keeps,
//! and only a real text field raises a phone's keyboard.

use std::cell::RefCell;

use bevy::{prelude::*, render::settings::Backends, window::WindowResolution};
use bevy_egui::{
    EguiInput, EguiOutput, EguiPostUpdateSet,
    egui::{Event, Key, Modifiers, OutputCommand},
};
use wasm_bindgen::prelude::*;

use super::{
    bridge::{Typing, meant_key},
    engine::plugins,
    startup::has_shown_picture,
};
use crate::{
    app::{
        host::{
            Host,
            browser::{Browser, page, wake},
        },
        settings::SystemTheme,
        view::Viewer,
        widgets::Focus,
    },
    style::palette::Theme,
};

pub fn app() -> Result<App, String> {
    let size = page().size();
    let window = Window {
        // The usual size, times a phone's pixel ratio, is more than its graphics can hold.
        resolution: WindowResolution::new(size[0].max(1), size[1].max(1)),
        canvas: Some("#lab".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        // Taking the focus would scroll a page that the lab is set into.
        focused: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(plugins(window, Backends::GL))
        .add_systems(Startup, learn_theme)
        .add_systems(Update, hear_page.in_set(Typing))
        .add_systems(PostUpdate, tell_page.after(EguiPostUpdateSet::ProcessOutput))
        .add_systems(
            Last,
            (|| page().ready())
                .run_if(has_shown_picture.and_then(run_once))
                .after(super::startup::redraw_until_whole),
        );
    Ok(app)
}

pub fn host(wake: impl Fn() + 'static) -> Host {
    Host(Box::new(Browser::new(wake)))
}

fn learn_theme(mut theme: ResMut<SystemTheme>) {
    theme.0 = if page().prefers_dark() { Theme::Dark } else { Theme::Light };
}

#[derive(Default)]
struct Heard {
    events: Vec<Event>,
    modifiers: Modifiers,
    is_focused: bool,
}

thread_local! {
    static HEARD: RefCell<Heard> = RefCell::default();
}

fn hear(event: Event) {
    HEARD.with_borrow_mut(|heard| heard.events.push(event));
    wake();
}

#[wasm_bindgen(js_name = hearModifiers)]
pub fn hear_modifiers(alt: bool, ctrl: bool, shift: bool, mac_cmd: bool, command: bool) {
    let modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command };
    if HEARD.with_borrow_mut(|heard| std::mem::replace(&mut heard.modifiers, modifiers))
        != modifiers
    {
        hear(Event::ModifiersChanged(modifiers));
    }
}

/// `name` is what the key means, and `place` where it is, both as the browser says them.
#[wasm_bindgen(js_name = hearKey)]
pub fn hear_key(name: &str, place: &str, pressed: bool) {
    let physical_key = Key::from_name(place.trim_start_matches("Key"));
    let modifiers = HEARD.with_borrow(|heard| heard.modifiers);
    if let Some(key) = meant_key(Key::from_name(name), name, physical_key, modifiers) {
        match key {
            Key::C if pressed && modifiers.command => hear(Event::Copy),
            Key::X if pressed && modifiers.command => hear(Event::Cut),
            _ => hear(Event::Key { key, physical_key, pressed, repeat: false, modifiers }),
        }
    }
}

#[wasm_bindgen(js_name = hearText)]
pub fn hear_text(text: String) {
    hear(Event::Text(text));
}

#[wasm_bindgen(js_name = hearPaste)]
pub fn hear_paste(text: &str) {
    hear(Event::Paste(text.replace("\r\n", "\n")));
}

#[wasm_bindgen(js_name = hearFocus)]
pub fn hear_focus(is_focused: bool) {
    HEARD.with_borrow_mut(|heard| heard.is_focused = is_focused);
    hear(Event::WindowFocused(is_focused));
}

/// The canvas never has the focus, so Bevy knows neither that nor the modifiers.
fn hear_page(mut input: Single<&mut EguiInput>) {
    HEARD.with_borrow_mut(|heard| {
        input.events.retain(|event| !matches!(event, Event::ModifiersChanged(_)));
        for event in &mut input.events {
            if let Event::PointerButton { modifiers, .. } | Event::MouseWheel { modifiers, .. } =
                event
            {
                *modifiers = heard.modifiers;
            }
        }
        input.events.append(&mut heard.events);
        input.focused = heard.is_focused;
    });
}

fn tell_page(
    output: Single<&EguiOutput>,
    window: Single<Ref<Window>>,
    focus: Res<Focus>,
    viewer: Res<Viewer>,
) {
    let (page, output) = (page(), &output.platform_output);
    for command in &output.commands {
        if let OutputCommand::CopyText(text) = command {
            page.copy(text);
        }
    }
    if window.is_changed() {
        page.set_title(&window.title);
    }
    page.set_full_screen(viewer.presenting);
    page.set_typing(focus.has_field(), output.mutable_text_under_cursor);
}

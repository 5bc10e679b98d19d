//! The keyboard, the clipboard and the screen reader's requests, as egui's events.

use bevy::{
    a11y::ActionRequest,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiClipboard, EguiInput,
    egui::{self, Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::app::window::bridge::meant_key;

pub fn hear(
    mut input: Single<&mut EguiInput>,
    mut window_events: MessageReader<WindowEvent>,
    mut actions: MessageReader<ActionRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    mut held: Local<Modifiers>,
) {
    input
        .events
        .extend(actions.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
    for event in window_events.read() {
        match event {
            WindowEvent::WindowFocused(focus) => {
                input.events.push(Event::WindowFocused(focus.focused))
            }
            WindowEvent::KeyboardFocusLost(_) => *held = Modifiers::NONE,
            WindowEvent::KeyboardInput(key) => {
                track_modifiers(key, &mut held);
                input.events.extend(key_events(key, *held, || clipboard.get_text()));
            }
            _ => {}
        }
    }
}

fn track_modifiers(key: &KeyboardInput, held: &mut Modifiers) {
    let down = key.state.is_pressed();
    match key.logical_key {
        Key::Shift => held.shift = down,
        Key::Control => held.ctrl = down,
        Key::Alt => held.alt = down,
        Key::Super | Key::Meta => held.mac_cmd = down && cfg!(target_os = "macos"),
        _ => {}
    }
    held.command = if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl };
}

/// What one key means to egui, with the modifiers of its own moment.
fn key_events(
    input: &KeyboardInput,
    modifiers: Modifiers,
    clipboard: impl FnOnce() -> Option<String>,
) -> Vec<Event> {
    let (pressed, physical_key) =
        (input.state.is_pressed(), bevy_to_egui_physical_key(&input.key_code));
    let text = if let Key::Character(text) = &input.logical_key { text } else { "" };
    let key = meant_key(bevy_to_egui_key(&input.logical_key), text, physical_key, modifiers);
    // On Windows, AltGr arrives as Ctrl with Alt.
    let is_shortcut = (modifiers.command || modifiers.ctrl) && !modifiers.alt;
    let content = match key {
        _ if !pressed => None,
        Some(egui::Key::C) if is_shortcut && modifiers.command => Some(Event::Copy),
        Some(egui::Key::X) if is_shortcut && modifiers.command => Some(Event::Cut),
        Some(egui::Key::V) if is_shortcut && modifiers.command => {
            clipboard().map(|text| Event::Paste(text.replace("\r\n", "\n")))
        }
        // The text, unlike the key, includes a dead key such as the ^ of 2^3.
        _ => input
            .text
            .as_ref()
            .filter(|text| !is_shortcut && !text.contains(char::is_control))
            .map(|text| Event::Text(text.to_string())),
    };
    key.map(|key| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
        .into_iter()
        .chain(content)
        .collect()
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    fn events(key_code: KeyCode, logical: &str, text: &str, modifiers: Modifiers) -> Vec<Event> {
        let input = KeyboardInput {
            key_code,
            logical_key: Key::Character(logical.into()),
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        key_events(&input, modifiers, || Some("a\r\nb".into()))
    }

    fn typed(key_code: KeyCode, logical: &str, text: &str, modifiers: Modifiers) -> Event {
        events(key_code, logical, text, modifiers).pop().unwrap()
    }

    #[test]
    fn a_foreign_letter_is_the_key_in_its_place_and_a_sign_is_not() {
        let key = |key_code, text, modifiers| match events(key_code, text, text, modifiers)[0] {
            Event::Key { key, .. } => Some(key),
            _ => None,
        };
        assert_eq!(key(KeyCode::KeyR, "к", Modifiers::NONE), Some(egui::Key::R));
        assert_eq!(key(KeyCode::Digit9, "(", Modifiers::SHIFT), None);
        // A French keyboard's Ctrl+1.
        assert_eq!(key(KeyCode::Digit1, "&", Modifiers::COMMAND), Some(egui::Key::Num1));
    }

    #[test]
    fn a_key_pastes_or_types_by_the_modifiers_of_its_own_moment() {
        assert_eq!(typed(KeyCode::KeyV, "v", "v", Modifiers::COMMAND), Event::Paste("a\nb".into()));
        assert!(matches!(typed(KeyCode::KeyS, "s", "s", Modifiers::COMMAND), Event::Key { .. }));
        assert_eq!(typed(KeyCode::Digit3, "3", "^3", Modifiers::NONE), Event::Text("^3".into()));
        assert_eq!(
            typed(KeyCode::Digit8, "[", "[", Modifiers::CTRL | Modifiers::ALT),
            Event::Text("[".into())
        );
    }
}

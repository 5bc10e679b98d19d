//! The list of controls, whose keys come from the commands themselves, and the licences.

use std::sync::LazyLock;

use bevy_egui::egui::{Grid, KeyboardShortcut, ScrollArea, Ui};

use super::{command::Command, dialog::Dialog, widgets};

const MOUSE: [(&str, &str); 12] = [
    ("Drag a ringed point", "Move it"),
    ("Click it", "Select, and show its arrows"),
    ("Shift+click", "Pair it with the last"),
    ("Drag the shaft of n or v", "Turn it, at the same length"),
    ("Drag the selected plane", "Slide it along n"),
    ("Drag a slider", "It snaps to its marks"),
    ("X, Y, Z in a drag", "That axis; Shift for the others"),
    ("Ctrl, Shift in a drag", "Snap; ten times finer"),
    ("Esc in a drag", "Cancel"),
    ("Right-drag, drag space", "Orbit"),
    ("Middle, Shift+right-drag", "Pan"),
    ("Wheel, pinch", "Zoom"),
];

const TOUCH: [(&str, &str); 8] = [
    ("Drag a ringed point", "Move it"),
    ("Tap it", "Select, and show its arrows"),
    ("⋯ beside an object", "Pair it, hide it or remove it"),
    ("Drag the shaft of n or v", "Turn it"),
    ("Drag the selected plane", "Slide it along n"),
    ("Drag a slider", "It snaps to its marks"),
    ("Drag empty space", "Orbit"),
    ("Two fingers", "Pan, and pinch to zoom"),
];

type Group = (&'static str, Vec<(String, &'static str)>);

/// Neighbours with the same words share a row.
fn rows(ui: &Ui, commands: &[Command]) -> Vec<(String, &'static str)> {
    let row = |alike: &[Command]| {
        let mut shortcuts: Vec<KeyboardShortcut> =
            alike.iter().flat_map(Command::shortcuts).collect();
        let mut seen = Vec::new();
        shortcuts.retain(|own| {
            !seen.contains(own) && {
                seen.push(*own);
                true
            }
        });
        let name = |shortcut: &KeyboardShortcut| {
            shortcut.logical_key.symbol_or_name().replace("Page", "Pg")
        };
        let mut keys: Vec<_> = shortcuts.iter().map(name).collect();
        if keys.len() > 6 {
            keys = vec![format!("{} to {}", keys[0], keys[keys.len() - 1])];
        }
        let held = ui.ctx().format_modifiers(shortcuts[0].modifiers);
        (
            format!("{held}{}{}", if held.is_empty() { "" } else { "+" }, keys.join(" ")),
            alike[0].label(),
        )
    };
    let alike = commands.chunk_by(|a, b| a.label() == b.label());
    alike.filter(|alike| alike[0].shortcuts().next().is_some()).map(row).collect()
}

pub fn show(ui: &mut Ui, dialog: &mut Dialog) {
    let [objects, view, teaching, files, interface] =
        Command::keyed().map(|(title, commands)| (title, rows(ui, &commands)));
    let (title, gestures): (_, &[_]) = if widgets::style::is_for_fingers(ui.style()) {
        ("Touch", &TOUCH)
    } else {
        ("Mouse", &MOUSE)
    };
    let mouse: Group =
        (title, gestures.iter().map(|(action, effect)| (action.to_string(), *effect)).collect());
    let close = |ui: &mut Ui| ui.button("Close").clicked().then(|| ui.close());
    if !widgets::has_width(ui, 960.0) {
        close(ui);
    }
    ui.scope(|ui| {
        widgets::style::size_text(ui.style_mut(), 0.93);
        widgets::side_by_side(ui, 960.0, |ui| {
            for (index, column) in
                [[mouse, view], [objects, teaching], [files, interface]].into_iter().enumerate()
            {
                Grid::new(("help", index)).spacing([10.0, 2.0]).min_row_height(0.0).show(
                    ui,
                    |ui| {
                        for (title, rows) in column {
                            widgets::heading(ui, title);
                            ui.end_row();
                            for (keys, effect) in rows.into_iter().chain([(String::new(), "")]) {
                                ui.label(widgets::strong(keys));
                                ui.label(effect);
                                ui.end_row();
                            }
                        }
                    },
                );
                ui.add_space(12.0);
            }
        });
    });
    widgets::aside(
        ui,
        "Tab and Enter reach and press any control. Fields take 1/3, sqrt(2)/2 and cos(20°), or a whole vector such as (1, 2, 3).",
    );
    ui.horizontal(|ui| {
        close(ui);
        if ui.button("Licences").clicked() {
            *dialog = Dialog::Licences;
        }
    });
}

pub fn licences(ui: &mut Ui) {
    let room = ui.ctx().content_rect().size() - [90.0, 170.0].into();
    ui.set_width(room.x.clamp(1.0, 680.0));
    widgets::heading(ui, concat!("planelab ", env!("CARGO_PKG_VERSION"), " and its licences"));
    ScrollArea::vertical().auto_shrink([false, true]).max_height(room.y.max(40.0)).show(ui, |ui| {
        let (opening, notices) = &*NOTICES;
        ui.label(opening);
        for (place, (title, text)) in notices.iter().enumerate() {
            ui.push_id(place, |ui| ui.collapsing(title, |ui| ui.small(*text)));
        }
    });
    ui.button("Close").clicked().then(|| ui.close());
}

/// The opening words, and then each licence's title and text.
static NOTICES: LazyLock<(String, Vec<(String, &str)>)> = LazyLock::new(|| {
    let mut parts = crate::NOTICES.split("\n== ");
    let opening = parts.next().unwrap_or_default().replace('\n', " ");
    let notices = parts.filter_map(|part| part.split_once(" ==\n"));
    (opening, notices.map(|(title, text)| (with_users(title, text), text.trim())).collect())
});

/// Many crates have a text of their own under the same title.
fn with_users(title: &str, text: &str) -> String {
    let users = text.lines().skip(2).take_while(|line| line.starts_with("  "));
    let mut users: Vec<_> = users.filter_map(|line| line.split_whitespace().next()).collect();
    users.dedup();
    match users[..] {
        _ if !text.starts_with("\nUsed by:") => title.into(),
        [first, _, _, ..] => format!("{first} and {} more: {title}", users.len() - 1),
        _ => format!("{}: {title}", users.join(" and ")),
    }
}

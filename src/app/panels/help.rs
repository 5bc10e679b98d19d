//! The list of controls.

use bevy_egui::egui::{Grid, Ui};

use crate::app::widgets;

type Group = (&'static str, &'static [(&'static str, &'static str)]);

const COLUMNS: [[Group; 2]; 2] = [
    [
        (
            "Mouse",
            &[
                ("Drag a ringed point", "move it; its arrows move it on one axis"),
                ("Drag the plane", "slide it along n"),
                ("X, Y, Z while dragging", "lock to that axis"),
                ("Ctrl, Shift while dragging", "snap to the grid; ten times finer"),
                ("Esc while dragging", "cancel"),
                ("Right-drag, or drag space", "orbit"),
                ("Middle or Shift+right-drag", "pan"),
                ("Wheel or touchpad", "zoom"),
            ],
        ),
        (
            "Without a mouse",
            &[
                ("H, Shift+H", "pick the next or previous handle"),
                ("Arrows, Page Up, Page Down", "move it; finer with Shift; Esc lets go"),
                ("W, A, S, D", "orbit; pan with Shift"),
                ("+, −", "zoom"),
                ("F, V, O", "frame all; next view; orthographic"),
                ("Tab, Enter", "reach and press any control"),
            ],
        ),
    ],
    [
        (
            "Teaching",
            &[
                ("L, then 1 to 8", "start a lesson"),
                ("Arrows, Page keys", "next and previous step"),
                ("Space", "play or pause the ball"),
                ("Comma, full stop", "scrub the ball, or slide k"),
                ("N", "flip n, or the winding"),
                ("R", "hide or reveal answers"),
                ("F5", "present"),
                ("P", "hide or show the panels"),
            ],
        ),
        (
            "Files (Cmd on macOS)",
            &[
                ("Ctrl+N, O, S", "new, open, save"),
                ("Ctrl+E", "export a figure"),
                ("Ctrl+Z", "undo"),
                ("Ctrl+Y, Ctrl+Shift+Z", "redo"),
                ("Ctrl+R", "reset the scene"),
                ("Ctrl+plus, minus, 0", "scale the interface"),
            ],
        ),
    ],
];

pub fn show(ui: &mut Ui) {
    ui.horizontal_top(|ui| {
        for (index, column) in COLUMNS.into_iter().enumerate() {
            Grid::new(("help", index)).spacing([14.0, 3.0]).min_row_height(0.0).show(ui, |ui| {
                for (title, rows) in column {
                    widgets::heading(ui, title);
                    ui.end_row();
                    for (keys, effect) in rows {
                        ui.label(widgets::strong(*keys));
                        ui.label(*effect);
                        ui.end_row();
                    }
                    ui.label("");
                    ui.end_row();
                }
            });
            ui.add_space(18.0);
        }
    });
    widgets::aside(
        ui,
        "Fields take 1/3, sqrt(2)/2 and cos(20°). Paste a whole vector, such as (1, 2, 3) or Vec3(1.0, 2.0, 3.0), into any one of the three.",
    );
}

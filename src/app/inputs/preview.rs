//! What stands under the entry line: what Enter would do, or why it would not.

use bevy_egui::egui::Ui;

use super::list::title;
use crate::{
    app::widgets::{self, field::show_error},
    notation::excerpt,
    scene::{Kind, Object, Style, typed::Typed},
    solution::describe::sentence,
    style::palette::Role,
};

/// The most readings, and the most refusals, that are listed.
const MOST_LISTED: usize = 6;

/// An empty scene has room to say what can be typed.
pub fn examples(ui: &mut Ui, style: Style) {
    const SCHOOL: &[(&str, &[&str])] = &[
        ("For example:", &["A(1, 2, 3)", "E: 2x - y + 2z = 4", "g: r = (1, 0, 2) + t(1, 1, 0)"]),
        (
            "Then ask about them:",
            &["F = foot(A, E)", "angle(g, E)", "line(A, F) perpendicular to E?"],
        ),
        ("With an unknown:", &["k = 1", "B(k, 2, 1)", "solve k: B on E"]),
        ("Solids and spheres:", &["cube ABCDEFGH", "x² + y² + z² - 2x = 8"]),
    ];
    const GAMES: &[(&str, &[&str])] = &[
        (
            "A wall, a point and a ray:",
            &["floor: y = 0", "Q(1, 2, 3)", "from (0, 3, 0) along (2, -4, 0)"],
        ),
        ("To make the ray a ball:", &["radius = 0.25", "gravity = (0, -0.1, 0)", "steps = 60"]),
        ("Or paste or drop your game's log, or an OBJ mesh.", &[]),
    ];
    for (lead, lines) in if style == Style::School { SCHOOL } else { GAMES } {
        widgets::aside(ui, [&[*lead], *lines].concat().join("\n    "));
    }
}

fn reading(object: &Object, is_new: bool, shows_answers: bool) -> String {
    let (title, numbers) = (title(object), object.summary());
    match (object.follower(), is_new) {
        (Some(_), _) => {
            let line = if is_new { title } else { format!("{} becomes {numbers}", object.name) };
            if object.is_slider() {
                format!("Slider {}", object.line())
            } else if shows_answers && !object.hides_answer() {
                format!("{line}\n    {}", widgets::readable(&object.answer()))
            } else {
                line
            }
        }
        (None, false) => format!("{title} becomes {numbers}"),
        _ if object.kind() == Some(Kind::Point) => format!("{title} = {numbers}"),
        _ => format!("{title}: {numbers}"),
    }
}

/// Half-typed text is not yet a mistake, so one line's fault is said quietly, or a `hint` is given in its place.
pub fn show(ui: &mut Ui, typed: &Typed, shows_answers: bool, hint: Option<String>) {
    let readings = typed
        .objects
        .iter()
        .filter_map(|(id, is_new)| Some(reading(typed.scene.object(*id)?, *is_new, shows_answers)));
    let mut lines: Vec<_> = readings.take(MOST_LISTED).collect();
    lines.extend(more(typed.objects.len()));
    if !lines.is_empty() {
        widgets::callout(ui, Role::Plane, &lines.join("\n"));
        typed.remarks.iter().take(MOST_LISTED).for_each(|remark| drop(widgets::aside(ui, remark)));
        widgets::aside(
            ui,
            if typed.refused.is_empty() {
                "Press Enter to use this."
            } else {
                "Enter uses these, and leaves the rest."
            },
        );
    }
    match &typed.refused[..] {
        [(_, cause)] if typed.objects.is_empty() => {
            drop(widgets::aside(ui, hint.unwrap_or_else(|| sentence(cause))))
        }
        refused => refused
            .iter()
            .take(MOST_LISTED)
            .for_each(|(line, cause)| show_error(ui, format!("{}: {cause}.", excerpt(line)))),
    }
    more(typed.refused.len()).into_iter().for_each(|line| show_error(ui, line));
}

fn more(count: usize) -> Option<String> {
    (count > MOST_LISTED).then(|| format!("and {} more", count - MOST_LISTED))
}

//! The entry line, where any object is typed or pasted, and the menu beside it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, TextEdit, Ui};

use crate::{
    app::{
        command::Command,
        document::Document,
        frame::{EditEnded, Input},
        objects::{Snapshot, restore_with},
        view::{Aim, Viewer},
        widgets::{self, field::show_error},
    },
    figure::Viewpoint,
    notation::{MAX_CHARACTERS, excerpt},
    scene::{
        Kind, link,
        typed::{self, MAX_LINES, Typed},
    },
    solution::describe::sentence,
    style::palette::Role,
};

/// The most readings, and the most refusals, that are listed under the line.
const MOST_LISTED: usize = 6;
const NAME: &str = "Entry line";

pub fn plugin(app: &mut App) {
    app.init_resource::<EntryLine>().add_observer(obey);
}

#[derive(Resource, Default)]
pub struct EntryLine {
    text: String,
    /// What Enter would do; `None` when that has to be worked out again.
    reading: Option<Typed>,
    wants_focus: bool,
    /// The frame in which that was last asked for.
    asked_in: Option<u64>,
}

impl EntryLine {
    /// Takes text that was pasted with no field to receive it.
    pub fn paste(&mut self, text: &str) {
        let text = if self.text.trim().is_empty() {
            text.into()
        } else {
            format!("{}\n{text}", self.text)
        };
        (self.text, self.reading) = (text, None);
    }

    /// Whether it has just been asked for, and does not have the keyboard yet.
    pub fn is_opening(&self, ctx: &egui::Context) -> bool {
        self.asked_in == Some(ctx.cumulative_frame_nr())
    }

    /// Takes what is typed meanwhile.
    pub fn type_ahead(&mut self, text: &str) {
        (self.text, self.reading) = (std::mem::take(&mut self.text) + text, None);
    }
}

fn obey(command: On<Command>, input: Res<Input>, mut line: ResMut<EntryLine>) {
    // Text that could be used may have been typed for the new scene.
    if matches!(*command, Command::New)
        && line.reading.as_ref().is_some_and(|typed| typed.objects.is_empty())
    {
        *line = default();
    }
    if matches!(*command, Command::Type | Command::New) {
        (line.wants_focus, line.asked_in) = (true, Some(input.ctx.cumulative_frame_nr()));
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    snapshot: Res<Snapshot>,
    document: Res<Document>,
    mut line: ResMut<EntryLine>,
    mut viewer: ResMut<Viewer>,
    mut send: MessageWriter<Command>,
    mut commands: Commands,
) {
    let EntryLine { text, reading, wants_focus, .. } = &mut *line;
    let row = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = ui.available_width() - ui.spacing().interact_size.x - 6.0;
        let edit = TextEdit::multiline(text).desired_rows(1).desired_width(width);
        let edit = edit.hint_text("Type a point, line or plane").margin(widgets::field_margin(ui));
        let edit = edit
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .char_limit(MAX_LINES * MAX_CHARACTERS);
        let area =
            egui::ScrollArea::vertical().id_salt(NAME).max_height(130.0).min_scrolled_height(130.0);
        let field = ui.vertical(|ui| {
            ui.set_max_width(width);
            area.show(ui, |ui| widgets::text_field(ui, NAME, edit)).inner
        });
        ui.horizontal(|ui| add_menu(ui, &snapshot, &mut send));
        field.inner
    });
    // Asked for only now, so that the key which asked is not typed into the line.
    if std::mem::take(wants_focus) {
        widgets::select(ui.ctx(), row.inner.id, [text.chars().count(); 2]);
        row.inner.request_focus();
        row.inner.scroll_to_me(None);
        ui.ctx().request_repaint();
    }
    let entered = widgets::entered(&row.inner);
    if row.inner.changed() || snapshot.is_changed() {
        *reading = None;
    }
    if text.trim().is_empty() {
        return examples(ui, snapshot.scene.is_empty());
    }
    if link::is_link(text) {
        widgets::aside(ui, "Press Enter to open this link.");
        send.write_batch(entered.then(|| Command::OpenLink(std::mem::take(text))));
        return;
    }
    let typed = reading.get_or_insert_with(|| typed::read(text, &snapshot.scene));
    preview(ui, typed);
    let is_example = document.path.is_none() && document.file.scene == snapshot.scene;
    if is_example && !snapshot.scene.is_empty() && typed.objects.iter().any(|(_, is_new)| *is_new) {
        widgets::aside(ui, "It joins this scene. File ▸ New starts an empty one.");
    }
    if entered && !typed.objects.is_empty() {
        commands.trigger(EditEnded);
        let grown = Snapshot { scene: typed.scene.clone(), selection: snapshot.selection };
        restore_with(&mut commands, grown, typed.objects.iter().map(|(id, _)| *id));
        commands.queue(crate::app::command::end_edit);
        // A new plane may be edge-on from here, and a new line end-on.
        let flats = typed
            .scene
            .planes()
            .map(|plane| plane.id)
            .chain(typed.scene.lines().map(|line| line.id));
        let has_flat = flats.into_iter().any(|id| typed.objects.contains(&(id, true)));
        let is_start = snapshot.scene.names().nth(2).is_none();
        viewer.aim(if has_flat || is_start { Aim::Look(Viewpoint::Overview) } else { Aim::Reveal });
        *text = typed.refused.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join("\n");
        *reading = None;
    }
}

fn add_menu(ui: &mut Ui, snapshot: &Snapshot, send: &mut MessageWriter<Command>) {
    let menu = ui.menu_button("+", |ui| {
        for kind in Kind::ALL {
            let command = Command::Add(kind);
            if ui
                .add_enabled(snapshot.scene.has_room(kind, 1), egui::Button::new(command.label()))
                .clicked()
            {
                send.write(command);
            }
        }
        if ui.button(Command::AddBox.label()).clicked() {
            send.write(Command::AddBox);
        }
    });
    widgets::named(menu.response, "Add an object").on_hover_text("Add an object");
}

/// An empty scene has room to say what can be typed.
fn examples(ui: &mut Ui, is_wanted: bool) {
    if is_wanted {
        widgets::aside(
            ui,
            "For example:\n    E: 2x - y + 2z = 4\n    A(1, 2, 3)\n    g: r = (1, 0, 2) + t(1, 1, 0)\n    (x - 1)/2 = y/3 = z + 4\n    P(0, 1, 0), n = (1, 2, 2)\n    plane through (1,0,0) (0,1,0) (0,0,1)\n    from (0, 3, 0) along (2, -4, 0)\nor paste lines from a game's log.",
        );
    }
}

fn preview(ui: &mut Ui, typed: &Typed) {
    let readings = typed.objects.iter().filter_map(|(id, is_new)| {
        let object = typed.scene.object(*id)?;
        let (kind, numbers) = (object.kind()?, object.summary());
        let title = super::list::title(object);
        Some(match (is_new, kind) {
            (true, Kind::Point) => format!("{title} = {numbers}"),
            (true, _) => format!("{title}: {numbers}"),
            (false, _) => format!("{title} becomes {numbers}"),
        })
    });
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
    let is_one_line = typed.objects.len() + typed.refused.len() == 1;
    for (line, cause) in typed.refused.iter().take(MOST_LISTED) {
        // Half-typed text is not yet a mistake.
        match is_one_line {
            true => drop(widgets::aside(ui, sentence(cause))),
            false => show_error(ui, format!("{}: {cause}.", excerpt(line))),
        }
    }
    more(typed.refused.len()).into_iter().for_each(|line| show_error(ui, line));
}

fn more(count: usize) -> Option<String> {
    (count > MOST_LISTED).then(|| format!("and {} more", count - MOST_LISTED))
}

//! The entry line, where any object is typed or pasted, and the menu beside it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, TextEdit, Ui};

use super::{
    completion::{self, Completions},
    preview,
};
use crate::{
    app::{
        command::Command,
        document::{IsAdopted, Own},
        frame::{EditEnded, Input, SceneReplaced},
        notice::Notice,
        objects::{Active, Snapshot, restore_with},
        view::{Aim, Viewer},
        widgets,
    },
    notation::MAX_CHARACTERS,
    scene::{
        self, Attachment, Refusal, Scene, Style, Viewpoint, link,
        typed::{self, MAX_LINES, Typed},
    },
    solution::describe,
};

const NAME: &str = "Entry line";

pub fn plugin(app: &mut App) {
    app.init_resource::<EntryLine>()
        .add_observer(obey)
        .add_observer(make)
        .add_observer(|_: On<SceneReplaced>, mut line: ResMut<EntryLine>| line.replaced = None);
}

#[derive(Resource, Default)]
pub struct EntryLine {
    text: String,
    /// What Enter would do; `None` when that has to be worked out again.
    reading: Option<Typed>,
    /// Whether that is to start a scene, in place of the sample.
    starts_afresh: bool,
    /// Whether the text was fetched from an object, to change it.
    is_redefining: bool,
    /// The line with no name that the text is to take the place of.
    replaced: Option<scene::Id>,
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

fn obey(
    command: On<Command>,
    input: Res<Input>,
    (snapshot, active): (Res<Snapshot>, Res<Active>),
    mut line: ResMut<EntryLine>,
) {
    if let Command::Redefine(id) = *command
        && let Some(object) = id.or(active.0).and_then(|id| snapshot.scene.object(id))
        && object.attachment().is_none()
    {
        // A line that was fetched before, and not changed, is no loss.
        if snapshot.scene.objects.iter().any(|object| object.line() == line.text) {
            line.text.clear();
        }
        line.paste(&object.line());
        line.is_redefining = true;
        line.replaced = Some(object.id).filter(|_| object.own_name().is_none());
    }
    // Text that could be used may have been typed for the new scene.
    if matches!(*command, Command::New)
        && line.reading.as_ref().is_some_and(|typed| typed.objects.is_empty())
    {
        *line = default();
    }
    if matches!(*command, Command::Type | Command::New | Command::Redefine(_)) {
        (line.wants_focus, line.asked_in) = (true, Some(input.ctx.cumulative_frame_nr()));
    }
}

fn make(
    command: On<Command>,
    snapshot: Res<Snapshot>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let Command::Make(line) = &*command {
        let typed = read(line, &snapshot.scene, None);
        match typed.refused.first() {
            Some((_, cause)) => notice.report(Err(Refusal::Unreadable(cause.clone()))),
            None => enter(&typed, &snapshot, &mut commands),
        }
    }
}

fn enter(typed: &Typed, before: &Snapshot, commands: &mut Commands) {
    let grown = Snapshot { scene: typed.scene.clone(), selection: before.selection };
    restore_with(commands, grown, typed.objects.iter().map(|(id, _)| *id));
    let (now, then) = (&typed.scene, &before.scene);
    let aim = match then.is_empty() || now.is_flat_game() != then.is_flat_game() {
        true => Aim::Look(Viewpoint::Overview),
        false => {
            let is_second = then.objects.len() == 1 && now.objects.len() > 1;
            Aim::Welcome { is_beginning: is_second || now.has_solids() && !then.has_solids() }
        }
    };
    commands.queue(move |world: &mut World| world.resource_mut::<Viewer>().aim(aim));
}

fn read(text: &str, scene: &Scene, replaced: Option<scene::Id>) -> Typed {
    let mut typed = typed::read(text, scene);
    // A ray is in both styles, but only a game has a ball.
    let brings_ball = typed.scene.has_ball() && !scene.has_ball();
    typed.scene.style = if brings_ball { Style::Games } else { scene.style };
    if let (Some(old), Some((new, true))) =
        (replaced.and_then(|id| scene.object(id)), typed.objects.last())
    {
        typed.scene.replace(old.id, *new);
        typed.remarks.push(format!("It takes the place of `{}`.", old.line()));
    }
    typed
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (snapshot, own): (Res<Snapshot>, Own),
    mut line: ResMut<EntryLine>,
    mut send: MessageWriter<Command>,
    mut commands: Commands,
) {
    let EntryLine { text, reading, starts_afresh, is_redefining, replaced, wants_focus, .. } =
        &mut *line;
    let completions = Completions::of(text, &snapshot.scene);
    let has_keyboard = ui.memory(|memory| memory.has_focus(egui::Id::new(NAME)));
    if let Some(completed) = completions.first(text).filter(|_| {
        has_keyboard && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab))
    }) {
        (*text, *reading) = (completed, None);
        widgets::select(ui.ctx(), egui::Id::new(NAME), [text.chars().count(); 2]);
    }
    // A whole log is too long for a field, and needs no preview.
    let mut take_attachment = |event: &egui::Event| {
        let egui::Event::Paste(pasted) = event else { return false };
        Attachment::pasted(pasted).map(|own| send.write(Command::Attach(own))).is_some()
    };
    ui.input_mut(|input| input.events.retain(|event| !(has_keyboard && take_attachment(event))));
    let keeps_tab = !Completions::of(text, &snapshot.scene).is_empty();
    let row = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = ui.available_width() - ui.spacing().interact_size.x - 6.0;
        let edit =
            TextEdit::multiline(text).desired_rows(1).desired_width(width).lock_focus(keeps_tab);
        let edit = edit
            .hint_text(match snapshot.scene.style {
                Style::Games => "Type a wall, or paste a log",
                _ if own.instead_of_sample().is_some() => "Such as F: x + 2y - z = 3",
                _ if snapshot.scene.objects.len() < 2 => "Type a point, line or plane",
                _ => "Type a point or a formula",
            })
            .margin(widgets::field_margin(ui));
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
    let mut entered = widgets::entered(&row.inner);
    if row.inner.changed() || snapshot.is_changed() {
        *reading = None;
    }
    if text.trim().is_empty() {
        (*replaced, *is_redefining) = (None, false);
        return if snapshot.scene.is_empty() {
            preview::examples(ui, snapshot.scene.style)
        };
    }
    if link::is_link(text) {
        widgets::aside(ui, "Press Enter to open this link.");
        send.write_batch(entered.then(|| Command::OpenLink(std::mem::take(text))));
        return;
    }
    let completions = Completions::of(text, &snapshot.scene);
    if let Some(completed) = (!completions.is_empty()).then(|| completions.show(ui, text)).flatten()
    {
        (*text, *reading, *wants_focus) = (completed, None, true);
    }
    let typed = reading.get_or_insert_with(|| {
        // What builds on the sample's objects cannot be read without them, and so joins them.
        let fresh = own.instead_of_sample().map(|empty| read(text, &empty, None));
        let joined = read(text, &snapshot.scene, *replaced);
        let is_own = |fresh: &Typed| fresh.refused.len() <= joined.refused.len() && !*is_redefining;
        let fresh = fresh.filter(is_own);
        *starts_afresh = fresh.is_some();
        fresh.unwrap_or(joined)
    });
    if completions.is_empty() || !typed.objects.is_empty() {
        preview::show(ui, typed, own.view().answers, completion::hint(text, &snapshot.scene));
    }
    if !typed.undeclared.is_empty() {
        let letters = describe::listed(&typed.undeclared);
        let label = if typed.undeclared.len() == 1 {
            format!("Make a slider for {letters}")
        } else {
            format!("Make sliders for {letters}")
        };
        if ui.add(widgets::primary_button(ui, &label)).clicked() {
            let declared: String =
                typed.undeclared.iter().map(|letter| format!("{letter} = 1\n")).collect();
            let fresh = own.instead_of_sample().filter(|_| *starts_afresh);
            let scene = fresh.as_ref().unwrap_or(&snapshot.scene);
            *typed = read(&(declared + text.as_str()), scene, *replaced);
            (entered, *wants_focus) = (true, true);
        }
    }
    if *starts_afresh && !typed.objects.is_empty() {
        widgets::aside(ui, "It starts a scene of your own.");
        if ui.add(widgets::small_button(ui, "Add it to this one instead")).clicked() {
            commands.insert_resource(IsAdopted(true));
            (*typed, *starts_afresh) = (read(text, &snapshot.scene, *replaced), false);
            (entered, *wants_focus) = (true, true);
        }
    }
    if entered && !typed.objects.is_empty() {
        commands.trigger(EditEnded);
        let empty = Snapshot::default();
        enter(typed, if *starts_afresh { &empty } else { &snapshot }, &mut commands);
        commands.queue(crate::app::command::end_edit);
        *text = typed.refused.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join("\n");
        (*reading, *replaced, *is_redefining) = (None, None, false);
    }
}

fn add_menu(ui: &mut Ui, snapshot: &Snapshot, send: &mut MessageWriter<Command>) {
    let menu = ui.menu_button("+", |ui| {
        for command in Command::additions(snapshot.scene.style) {
            let has_room =
                !matches!(command, Command::Add(kind) if !snapshot.scene.has_room(kind, 1));
            if ui.add_enabled(has_room, egui::Button::new(command.label())).clicked() {
                send.write(command);
            }
        }
        for (label, line) in [
            ("Add a cube", typed::fresh_cube(&snapshot.scene)),
            ("Add a sphere", typed::fresh_sphere(&snapshot.scene)),
        ] {
            if snapshot.scene.style == Style::School
                && ui.button(label).on_hover_text(&line).clicked()
            {
                send.write(Command::Make(line));
            }
        }
    });
    widgets::named(menu.response, "Add an object").on_hover_text("Add an object");
}

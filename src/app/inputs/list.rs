//! The list of objects. The pair, and the ray with its plane, are open with their numbers.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, Button, Key, Layout, RichText, Sense, Ui, WidgetInfo, WidgetType,
};

use super::numbers;
use crate::{
    app::{
        answers::Answers,
        command::Command,
        frame::SceneReplaced,
        notice::Notice,
        objects::{Active, Id, Name, Numbers, Select, Snapshot},
        stage::Highlight,
        widgets::{
            self, Focus, LeaveField,
            field::{Fields, show_error},
        },
    },
    notation,
    scene::{self, Kind, Object, Refusal},
    solution::{describe, pair::usual_role},
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Renaming>()
        .add_observer(start_renaming)
        .add_observer(|_: On<SceneReplaced>, mut renaming: ResMut<Renaming>| renaming.0 = None);
}

/// The object whose name is being typed, the text so far, and whether its field has appeared.
#[derive(Resource, Default)]
pub struct Renaming(Option<(scene::Id, String, bool)>);

fn start_renaming(
    command: On<Command>,
    (active, snapshot): (Res<Active>, Res<Snapshot>),
    mut renaming: ResMut<Renaming>,
) {
    if let Command::Rename(wanted) = *command {
        // After a removal nothing has been chosen, but the new name must still find a field.
        let [first, last] = snapshot.selection.pair;
        let any = || snapshot.scene.names().next().map(|(id, _)| id);
        let id = wanted.or(active.0).or(last).or(first).or_else(any);
        let found = snapshot.scene.names().find(|(named, _)| Some(*named) == id);
        renaming.0 = found.map(|(id, name)| (id, name.to_string(), false));
    }
}

/// `Plane Π`, `Point A`, or just `Ray`.
pub fn title(object: &Object) -> String {
    let Some(kind) = object.kind() else { return object.name.to_string() };
    if kind == Kind::Ray && object.name == kind.letter() {
        kind.heading().into()
    } else {
        format!("{} {}", kind.heading(), object.name)
    }
}

#[derive(SystemParam)]
pub struct Rows<'w, 's> {
    snapshot: Res<'w, Snapshot>,
    answers: Res<'w, Answers>,
    active: Res<'w, Active>,
    names: Query<'w, 's, (&'static Id, &'static mut Name)>,
    renaming: ResMut<'w, Renaming>,
    highlight: ResMut<'w, Highlight>,
    send: MessageWriter<'w, Command>,
    commands: Commands<'w, 's>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut rows: Rows,
    mut all: Numbers,
    mut focus: ResMut<Focus>,
    mut notice: ResMut<Notice>,
    mut last_active: Local<Option<scene::Id>>,
) {
    let is_newly_active = std::mem::replace(&mut *last_active, rows.active.0) != rows.active.0;
    let (snapshot, mut was_open, mut last_kind) = (rows.snapshot.clone(), true, None);
    for object in snapshot.scene.givens() {
        let kind = object.input.kind();
        let is_open = !object.hidden && snapshot.selection.features(object.id, &snapshot.scene);
        let is_set_apart =
            std::mem::replace(&mut was_open, is_open) | (last_kind.replace(kind) != Some(kind));
        ui.add_space(if is_set_apart { 3.0 } else { -4.0 });
        let top = ui.cursor().top();
        ui.push_id(object.id, |ui| rows.heading(ui, &object, is_open));
        if is_open {
            let mut input = object.input.clone();
            let fields = &mut Fields {
                focus: &mut focus,
                input: &mut input,
                salt: egui::Id::new(object.id),
            };
            let edited = numbers::show(
                ui,
                fields,
                (&object.name, rows.role(&object)),
                &rows.answers.letters,
            );
            if input != *object.input || edited.is_err() {
                notice.report(edited.and_then(|()| all.set(object.id, input)));
            }
            if let Some(cause) = rows.obstacle(&object) {
                widgets::callout(ui, Role::Wrong, &cause);
            }
        }
        // Above a phone's keyboard there is room only for the field that is being typed in.
        let is_tight = widgets::style::is_for_fingers(ui.style()) && ui.ctx().text_edit_focused();
        if is_newly_active && rows.active.0 == Some(object.id) && !is_tight {
            ui.scroll_to_rect(ui.cursor().with_max_y(ui.cursor().top()).with_min_y(top), None);
        }
    }
}

impl Rows<'_, '_> {
    fn role(&self, object: &Object) -> Role {
        let usual = object.kind().map_or(Role::Closest, usual_role);
        self.answers.paired().and_then(|paired| paired.role(object.id)).unwrap_or(usual)
    }

    /// Why an object does not exist.
    fn obstacle(&self, object: &Object) -> Option<String> {
        object.value().reason().map(String::from)
    }

    fn heading(&mut self, ui: &mut Ui, object: &Object, is_open: bool) {
        if self.renaming.0.as_ref().is_some_and(|(id, ..)| *id == object.id) {
            return self.rename(ui, object);
        }
        let has_others = object.kind().is_none_or(|kind| self.snapshot.scene.count(kind) > 1);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.spacing_mut().button_padding.x =
                    if widgets::style::is_for_fingers(ui.style()) { 11.0 } else { 4.0 };
                let icon = |ui: &Ui, text: &str| {
                    Button::new(RichText::new(text).color(widgets::tint(ui, Role::Muted)))
                        .frame_when_inactive(false)
                };
                let (more, _) = egui::containers::menu::MenuButton::from_button(icon(ui, "⋯"))
                    .ui(ui, |ui| self.menu(ui, object));
                widgets::named(more, &format!("Actions for {}", object.name));
                if has_others || object.hidden {
                    let verb = if object.hidden { "Show" } else { "Hide" };
                    let eye =
                        widgets::named(ui.add(icon(ui, "👁")), &format!("{verb} {}", object.name))
                            .on_hover_text(verb);
                    if object.hidden {
                        let stroke = egui::Stroke::new(1.5, widgets::tint(ui, Role::Muted));
                        ui.painter().line_segment(
                            [egui::vec2(-6.0, 6.0), egui::vec2(6.0, -6.0)]
                                .map(|arm| eye.rect.center() + arm),
                            stroke,
                        );
                    }
                    if eye.clicked() {
                        self.send.write(Command::ToggleHidden(Some(object.id)));
                    }
                }
                self.name(ui, object, is_open, is_open && has_others);
            });
        });
    }

    /// The title, and for a closed row as much of the numbers as fits.
    fn name(&mut self, ui: &mut Ui, object: &Object, is_open: bool, is_marked: bool) {
        let (rect, response) = ui.allocate_exact_size(
            egui::vec2(ui.available_width().max(1.0), ui.spacing().interact_size.y),
            Sense::click(),
        );
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, title(object)));
        let role = self.role(object);
        if is_marked || response.hovered() || response.has_focus() {
            let fill =
                widgets::tint(ui, if is_marked { role } else { Role::Muted }).gamma_multiply(0.11);
            ui.painter().rect_filled(rect.with_min_x(rect.left() - 4.0), 4, fill);
        }
        if ui.is_rect_visible(rect) {
            let mut job = egui::text::LayoutJob {
                wrap: egui::text::TextWrapping::truncate_at_width(rect.width()),
                ..default()
            };
            let title =
                if is_open { widgets::strong(title(object)) } else { RichText::new(title(object)) };
            let (summary, shade) = match self.obstacle(object) {
                _ if is_open => (String::new(), Role::Muted),
                Some(_) => ("  ⚠ does not exist".into(), Role::Wrong),
                _ => (
                    format!("  {}", object.summary().chars().take(60).collect::<String>()),
                    Role::Muted,
                ),
            };
            for (text, role) in [
                (title, if object.hidden { Role::Muted } else { Role::Ink }),
                (RichText::new(summary).small(), shade),
            ] {
                text.color(widgets::tint(ui, role)).append_to(
                    &mut job,
                    ui.style(),
                    default(),
                    Align::Center,
                );
            }
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(
                rect.left_center() - egui::vec2(0.0, galley.size().y / 2.0),
                galley,
                egui::Color32::PLACEHOLDER,
            );
        }
        if response.hovered() {
            self.highlight.row = Some(object.id);
        }
        if response.double_clicked() {
            self.send.write(Command::Rename(Some(object.id)));
        } else if response.clicked() {
            let beside = ui.input(|input| input.modifiers.shift);
            self.commands.trigger(LeaveField);
            self.commands.trigger(Select { object: object.id, beside });
        }
        response.context_menu(|ui| self.menu(ui, object));
    }

    fn menu(&mut self, ui: &mut Ui, object: &Object) {
        let (id, kind) = (Some(object.id), object.kind());
        let last = self.snapshot.selection.pair[1].or(self.snapshot.selection.pair[0]);
        let partner = self
            .snapshot
            .scene
            .names()
            .find(|(other, _)| Some(*other) == last && Some(*other) != id);
        if let Some((_, name)) =
            partner.filter(|_| kind.is_some_and(|kind| kind != Kind::Ray) && !object.hidden)
            && ui.button(format!("Pair with {name}")).clicked()
        {
            self.commands.trigger(Select { object: object.id, beside: true });
        }
        for command in [
            Command::Rename(id),
            Command::Duplicate(id),
            Command::ToggleHidden(id),
            Command::Remove(id),
        ] {
            let (label, is_possible) = match command {
                Command::ToggleHidden(_) => (if object.hidden { "Show" } else { "Hide" }, true),
                Command::Duplicate(_) => (
                    command.label(),
                    kind.is_some_and(|kind| {
                        object.follower().is_none() && self.snapshot.scene.has_room(kind, 1)
                    }),
                ),
                _ => (command.label(), true),
            };
            if widgets::named(ui.add_enabled(is_possible, command.item(ui, label)), label).clicked()
            {
                self.send.write(command);
            }
        }
    }

    /// Enter, or leaving the field, keeps a good name. Escape keeps the old one.
    fn rename(&mut self, ui: &mut Ui, object: &Object) {
        let Some((id, text, has_appeared)) = &mut self.renaming.0 else { return };
        let edit = widgets::one_line(ui, text)
            .desired_width(f32::INFINITY)
            .char_limit(notation::MAX_CHARACTERS);
        let field = widgets::text_field(ui, "New name", edit);
        let is_taken =
            |name: &notation::Name| *name != object.name && self.snapshot.scene.has_name(name);
        let name = text.parse().map_err(Refusal::from).and_then(|name| match is_taken(&name) {
            true => Err(Refusal::Impossible("another object has that name")),
            false => Ok(name),
        });
        if let Err(refusal) = &name {
            show_error(ui, describe::sentence(&refusal.to_string()));
        }
        let [entered, escaped] =
            [Key::Enter, Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
        if !std::mem::replace(has_appeared, true) || entered && name.is_err() {
            widgets::select(ui.ctx(), field.id, [0, text.chars().count()]);
            field.request_focus();
            field.scroll_to_me(None);
        } else if entered || field.clicked_elsewhere() || !field.has_focus() {
            if field.has_focus() {
                self.commands.trigger(LeaveField);
            }
            let slot = self.names.iter_mut().find(|(found, _)| found.0 == *id);
            if let (Ok(name), Some((_, mut slot)), false) = (name, slot, escaped) {
                slot.set_if_neq(Name(name));
            }
            self.renaming.0 = None;
            ui.ctx().request_repaint();
        }
    }
}

/// A problem's objects, which can be read and not changed.
pub fn givens(InMut(ui): InMut<Ui>, snapshot: Res<Snapshot>) {
    widgets::heading(ui, "Given");
    for object in snapshot.scene.givens() {
        ui.add_space(3.0);
        ui.label(widgets::strong(title(&object)));
        ui.label(widgets::prose(&object.input.summary()));
    }
    ui.separator();
    widgets::aside(
        ui,
        "A problem's numbers are fixed. Drag the picture to see it from another side.",
    );
}

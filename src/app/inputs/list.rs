//! The list. A given that is selected is open with its numbers, and a follower shows its value.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align, Button, Layout, RichText, Sense, Ui, WidgetInfo, WidgetType};

use super::{numbers, rename::Renaming};
use crate::{
    app::{
        answers::Answers,
        command::Command,
        notice::Notice,
        objects::{Active, Numbers, Select, Snapshot},
        stage::Highlight,
        view::Viewer,
        widgets::{self, Focus, LeaveField, field::Fields},
    },
    scene::{self, Input, Kind, Object},
    solution::{describe, pair::usual_role},
    style::palette::Role,
    value::{Setting, Value},
};

/// The room for a follower's value, under its line.
const SECOND_LINE: f32 = 15.0;
/// Keeps a title clear of the bar that marks a parent.
const INDENT: f32 = 3.0;

/// `Plane Π`, `Point A`, just `Ray`, or a follower's line.
pub fn title(object: &Object) -> String {
    let Some(kind) = object.typed().map(Input::kind) else {
        return object.line();
    };
    if matches!(kind, Kind::Ray | Kind::Trace) && object.name == kind.letter() {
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
    viewer: Res<'w, Viewer>,
    renaming: ResMut<'w, Renaming>,
    highlight: ResMut<'w, Highlight>,
    send: MessageWriter<'w, Command>,
    commands: Commands<'w, 's>,
}

/// The rows, and all that editing their numbers takes.
type Editor<'w, 's> = (
    Rows<'w, 's>,
    Numbers<'w, 's>,
    ResMut<'w, Focus>,
    ResMut<'w, Notice>,
    Local<'s, Option<scene::Id>>,
);

/// The ray's row, which comes before all others once it is a ball.
pub fn ball(InMut(ui): InMut<Ui>, editor: Editor) {
    rows(ui, editor, true)
}

pub fn show(InMut(ui): InMut<Ui>, editor: Editor) {
    rows(ui, editor, false)
}

fn rows(
    ui: &mut Ui,
    (mut rows, mut all, mut focus, mut notice, mut last_active): Editor,
    of_ball: bool,
) {
    let is_newly_active = std::mem::replace(&mut *last_active, rows.active.0) != rows.active.0;
    let (snapshot, mut was_open, mut last_kind) = (rows.snapshot.clone(), true, None);
    let (names, has_ball) = (snapshot.scene.number_names(), snapshot.scene.has_ball());
    let is_listed = |object: &&Object| of_ball == (has_ball && object.kind() == Some(Kind::Ray));
    for object in snapshot.scene.listed().into_iter().filter(is_listed) {
        // A ball's walls stay closed until they are chosen, and a log has its own start.
        let stays_closed = match object.kind() {
            Some(Kind::Plane) => rows.answers.is_mere_wall(object.id),
            Some(Kind::Ray) => rows.answers.verdict.is_some(),
            _ => object.attachment().is_some(),
        };
        let is_open = (!object.hidden || object.follower().is_some())
            && !stays_closed
            && (snapshot.selection.features(object.id, &snapshot.scene)
                || object.input().is_none()
                    && object.is_bound()
                    && rows.active.0 == Some(object.id));
        let given = object.typed();
        let kind = given.map(Input::kind);
        let is_set_apart =
            std::mem::replace(&mut was_open, is_open) | (last_kind.replace(kind) != Some(kind));
        ui.add_space(if is_set_apart { 3.0 } else { -4.0 });
        let top = ui.cursor().top();
        let is_sought = is_newly_active && rows.active.0 == Some(object.id);
        if !(is_open || is_sought || rows.renaming.is_of(object) || widgets::is_near_sight(ui)) {
            ui.allocate_space(egui::vec2(1.0, rows.height(ui, object)));
            continue;
        }
        ui.push_id(object.id, |ui| rows.heading(ui, object, is_open));
        if let Some(given) = given.filter(|_| is_open) {
            let mut input = given.clone();
            let fields = &mut Fields {
                focus: &mut focus,
                input: &mut input,
                names: &names,
                salt: egui::Id::new(object.id),
            };
            let edited =
                numbers::show(ui, fields, (&object.name, rows.role(object)), &rows.answers.letters);
            if input != *given || edited.is_err() {
                notice.report(edited.and_then(|()| all.set(object.id, input)));
            }
            if let Some(cause) = object.value().reason() {
                widgets::callout(ui, Role::Wrong, cause);
            }
        }
        // Above a phone's keyboard there is room only for the field that is being typed in.
        let is_tight = widgets::style::is_for_fingers(ui.style()) && ui.ctx().text_edit_focused();
        if is_sought && !is_tight {
            ui.scroll_to_rect(ui.cursor().with_max_y(ui.cursor().top()).with_min_y(top), None);
        }
    }
}

impl Rows<'_, '_> {
    fn role(&self, object: &Object) -> Role {
        self.answers.role_of(object.id).unwrap_or(object.kind().map_or(Role::Closest, usual_role))
    }

    /// Whether it is a ball's wall, whose corners are of no interest.
    fn is_wall(&self, object: &Object) -> bool {
        self.answers.has_ball && self.snapshot.scene.is_obstacle(object)
    }

    /// A cube's corners take a short row each, as givens do.
    fn is_stated(&self, object: &Object) -> bool {
        object.value().point().is_some() && self.snapshot.scene.is_made_corner(object)
    }

    /// Whether its value has a line of its own.
    fn follows(&self, object: &Object) -> bool {
        object.follower().is_some()
            && !(object.is_slider() || self.is_stated(object) || self.is_wall(object))
    }

    fn height(&self, ui: &Ui, object: &Object) -> f32 {
        ui.spacing().interact_size.y + if self.follows(object) { SECOND_LINE } else { 0.0 }
    }

    fn heading(&mut self, ui: &mut Ui, object: &Object, is_open: bool) {
        if self.renaming.is_of(object) {
            return self.renaming.show(ui, object, &self.snapshot, &mut self.commands);
        }
        let has_others = self.snapshot.scene.has_followers()
            || object.kind().is_some_and(|kind| self.snapshot.scene.count(kind) > 1);
        ui.horizontal_top(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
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

    /// What stands after a closed given's title, or under a follower's.
    fn detail(&self, object: &Object, is_open: bool) -> (String, Role) {
        let start = |text: String| text.chars().take(160).collect::<String>();
        match (object.follower(), object.value().reason()) {
            (None, _) if is_open => (String::new(), Role::Muted),
            (Some(_), _) if object.is_slider() || self.is_wall(object) => {
                (String::new(), Role::Muted)
            }
            (None, Some(_)) if object.is_bound() => ("does not exist just now".into(), Role::Muted),
            (None, Some(_)) if object.attachment().is_some() => {
                (format!("⚠ {}", object.summary()), Role::Wrong)
            }
            (None, Some(_)) => ("⚠ does not exist".into(), Role::Wrong),
            (None, _) if object.kind() == Some(Kind::Ray) && self.answers.verdict.is_some() => {
                ("follows the log".into(), Role::Muted)
            }
            (None, _) => (self.answers.letters.hand.respell(&start(object.summary())), Role::Muted),
            _ if self.snapshot.scene.keeps_back(object, self.viewer.answers) => {
                ("?".into(), Role::Muted)
            }
            (_, Some(reason)) => (start(reason.into()), Role::Muted),
            _ => {
                let answer = match object.value() {
                    Value::Solved(solved) => solved.text(Setting::briefly_stated),
                    _ => object.answer(),
                };
                let answer = self.answers.letters.hand.respell(&answer);
                (widgets::readable(&start(answer)).replace('\u{a0}', " "), Role::Muted)
            }
        }
    }

    /// The title, and as much of the numbers as fits.
    fn name(&mut self, ui: &mut Ui, object: &Object, is_open: bool, is_marked: bool) {
        let (is_stated, follows) = (self.is_stated(object), self.follows(object));
        let unit = ui.spacing().interact_size.y;
        let title = |object: &Object| match title(object) {
            _ if is_stated => format!("Point {}", object.name),
            title if self.answers.has_ball && object.kind() == Some(Kind::Ray) => {
                title.replacen("Ray", "Ball", 1)
            }
            title => title,
        };
        let size = egui::vec2(ui.available_width().max(1.0), self.height(ui, object));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let spoken = || {
            if follows {
                format!("{}: {}", title(object), self.detail(object, is_open).0)
            } else {
                title(object)
            }
        };
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, spoken()));
        let (role, frame) = (self.role(object), rect.with_min_x(rect.left() - 4.0));
        if is_marked || response.hovered() || response.has_focus() {
            let fill =
                widgets::tint(ui, if is_marked { role } else { Role::Muted }).gamma_multiply(0.11);
            ui.painter().rect_filled(frame, 4, fill);
        }
        if self
            .answers
            .shown()
            .zip(object.own_name())
            .is_some_and(|(shown, name)| shown.parents().contains(name))
        {
            let bar = frame.shrink2(egui::vec2(0.0, 3.0));
            ui.painter().rect_filled(bar.with_max_x(bar.left() + 2.5), 1, widgets::tint(ui, role));
        }
        if ui.is_rect_visible(rect) {
            let title = widgets::with_roots(&title(object));
            let title = if is_open { widgets::strong(title) } else { RichText::new(title) };
            let is_greyed = object.hidden
                || follows
                    && self.viewer.answers
                    && !object.hides_answer()
                    && object.value().reason().is_some();
            let (title, (detail, shade)) = (
                (title, if is_greyed { Role::Muted } else { Role::Ink }),
                self.detail(object, is_open),
            );
            let (first, width) =
                (rect.left_top() + egui::vec2(INDENT, unit / 2.0), rect.width() - INDENT);
            if follows {
                paint_line(ui, first, width, [title]);
                // The buttons take room from the first line only.
                let (second, width) = (first + egui::vec2(8.0, SECOND_LINE + 1.0), width + 30.0);
                let is_one_value = object.shape.searched.is_none();
                let detail = if is_one_value { fitting(ui, &detail, width) } else { detail };
                let detail = RichText::new(detail).small();
                paint_line(ui, second, width, [(detail, shade)]);
            } else {
                paint_line(
                    ui,
                    first,
                    width,
                    [title, (RichText::new(format!("  {detail}")).small(), shade)],
                );
            }
        }
        if response.hovered() {
            self.highlight.row = Some(object.id);
        }
        if response.double_clicked() {
            self.send.write(if object.follower().is_some() {
                Command::Redefine
            } else {
                Command::Rename
            }(Some(object.id)));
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
            partner.filter(|_| kind.is_some_and(Kind::is_flat) && !object.hidden)
            && ui.button(format!("Pair with {name}")).clicked()
        {
            self.commands.trigger(Select { object: object.id, beside: true });
        }
        let (follows, has_room) = (
            object.follower().is_some(),
            kind.is_some_and(|kind| self.snapshot.scene.has_room(kind, 1))
                && object.attachment().is_none(),
        );
        let followers = describe::names(&self.snapshot.scene.descendants(object.id));
        let remove =
            followers.map_or("Remove".into(), |followers| format!("Remove, with {followers}"));
        let items = [
            (Command::Rename(id), None, true),
            (Command::Redefine(id), None, object.attachment().is_none()),
            if follows || object.is_bound() {
                (Command::SetFree(id), None, object.can_be_set_free())
            } else {
                (Command::Duplicate(id), None, has_room)
            },
            (
                Command::ToggleAnswerOf(object.id),
                Some(if object.hides_answer() { "Show its answer" } else { "Hide its answer" }),
                true,
            ),
            (Command::ToggleHidden(id), Some(if object.hidden { "Show" } else { "Hide" }), true),
            (Command::Remove(id), Some(&remove), true),
        ];
        for (command, label, is_possible) in items.into_iter().filter(|(command, ..)| {
            follows && !object.is_slider() || !matches!(command, Command::ToggleAnswerOf(_))
        }) {
            let label = label.unwrap_or(command.label());
            if widgets::named(ui.add_enabled(is_possible, command.item(ui, label)), label).clicked()
            {
                self.send.write(command);
            }
        }
    }
}

/// A value with both its forms if they fit. Otherwise it is the first that fits by itself.
fn fitting(ui: &Ui, value: &str, width: f32) -> String {
    let fits = |text: &&str| {
        let font = egui::TextStyle::Small.resolve(ui.style());
        ui.painter().layout_no_wrap((*text).into(), font, default()).size().x <= width
    };
    let sign = value.find(" ≈ ").or(value.find(") = ").map(|at| at + 1));
    let forms = sign.into_iter().flat_map(|at| [&value[..at], &value[at + 1..]]);
    [value].into_iter().chain(forms).find(fits).unwrap_or(value).into()
}

/// Texts side by side, cut short at this width.
fn paint_line<const N: usize>(
    ui: &Ui,
    left_centre: egui::Pos2,
    width: f32,
    texts: [(RichText, Role); N],
) {
    let mut job = egui::text::LayoutJob {
        wrap: egui::text::TextWrapping::truncate_at_width(width),
        ..default()
    };
    for (text, role) in texts {
        text.color(widgets::tint(ui, role)).append_to(
            &mut job,
            ui.style(),
            default(),
            Align::Center,
        );
    }
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        left_centre - egui::vec2(0.0, galley.size().y / 2.0),
        galley,
        egui::Color32::PLACEHOLDER,
    );
}

/// A problem's objects, which can be read and not changed.
pub fn givens(InMut(ui): InMut<Ui>, snapshot: Res<Snapshot>) {
    widgets::heading(ui, "Given");
    for object in snapshot.scene.typed() {
        ui.add_space(3.0);
        ui.label(widgets::strong(title(&object)));
        ui.label(widgets::prose(&object.input.summary()));
    }
    let scene = &snapshot.scene;
    let is_given = |own: &&Object| scene.is_setting(own) || matches!(own.value(), Value::Sphere(_));
    for object in scene.constructions().filter(is_given) {
        ui.label(widgets::prose(&scene.as_given(object)));
    }
    ui.separator();
    widgets::aside(
        ui,
        "A problem's numbers are fixed. Drag the picture to see it from another side.",
    );
}

//! The hint line, and the messages that float over the 3D view.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, Align2, Layout, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType,
    accesskit::Live, vec2,
};

use super::{
    activity::Activity,
    answers::Answers,
    command::Command,
    document::Leftovers,
    drawer::{Drawer, Shape},
    frame::panel,
    host::{Host, Place, Request},
    notice::Notice,
    objects::Snapshot,
    pointer::Pointer,
    settings::Settings,
    sliders::Sliders,
    stage::Stage,
    view::Viewer,
    widgets::{self, SMALLEST_SIDE},
};
use crate::{
    figure::{Grip, Handle, Lock},
    math::Real,
    notation::print,
    scene::edit::Part,
    solution::{describe, notes::cautions},
    style::palette::Role,
};

/// Says what the pointer and the keys would do.
#[derive(SystemParam)]
pub struct Hints<'w> {
    pointer: Res<'w, Pointer>,
    snapshot: Res<'w, Snapshot>,
    answers: Res<'w, Answers>,
    activity: Res<'w, State<Activity>>,
    place: Res<'w, Place>,
    sliders: Res<'w, Sliders>,
}

impl Hints<'_> {
    fn name(&self, handle: Handle) -> String {
        let object = self.snapshot.scene.names().find(|(id, _)| *id == handle.object);
        object.map_or(String::new(), |(_, name)| handle.part.name(name, &self.answers.letters))
    }

    /// All that a newcomer needs, in few enough words for a phone.
    fn invitation(&self) -> String {
        let first = if self.activity.allows_edits() { "Drag a ringed point   ·   " } else { "" };
        let zoom = if self.place.is_touched { "Pinch to zoom" } else { "Scroll to zoom" };
        format!("{first}Drag space to orbit   ·   {zoom}")
    }

    fn hint(&self) -> String {
        if self.place.is_touched {
            return self.invitation();
        }
        let parts: Vec<String> = match (self.pointer.grip(), self.pointer.picked) {
            (Some(grip), _) => self.gripping(grip),
            (None, _) if let Some(follower) = self.hovered_follower() => {
                vec![follower, "Click for its working".into(), "Drag to orbit".into()]
            }
            (None, _) if self.sliders.is_moving() => {
                ["The slider stops exactly at each mark", "Shift is finer", "Esc cancels a drag"]
                    .map(String::from)
                    .into()
            }
            (None, _) if self.pointer.is_over_choice() => {
                vec![
                    "Click to select".into(),
                    "Shift+click pairs it with the last".into(),
                    "Drag to orbit".into(),
                ]
            }
            (None, Some(handle)) => return self.picked(handle),
            (None, None) => {
                let first = if self.activity.allows_edits() {
                    "Drag a ringed point to move it"
                } else {
                    "Type your answer on the right"
                };
                [first, "Drag empty space to orbit", "Scroll to zoom", "F1 shows all controls"]
                    .map(String::from)
                    .into()
            }
        };
        parts.join("   ·   ")
    }

    /// `F follows S and E`.
    fn hovered_follower(&self) -> Option<String> {
        let scene = &self.snapshot.scene;
        let object =
            scene.object(self.pointer.hovered()?).filter(|own| own.follower().is_some())?;
        let parents: Vec<_> =
            object.parents().iter().filter_map(|name| scene.named(name.as_str())).collect();
        Some(format!("{} follows {}", object.name, describe::names(&parents)?))
    }

    fn gripping(&self, Grip { handle, lock, is_moving, cue }: Grip) -> Vec<String> {
        let (name, turns) = (self.name(handle), handle.part.turns());
        let way = lock.map_or(String::new(), |lock| match lock {
            Lock::Axis(_) if turns => format!(" round {}", lock.letters()),
            Lock::Axis(_) => format!(" along {}", lock.letters()),
            Lock::Plane(_) => format!(" in {}", lock.letters()),
        });
        let cue = cue.map_or(String::new(), |cue| format!(": exactly {cue}"));
        let (first, rest): (String, &[&str]) = match (is_moving, handle.part) {
            (true, _) if turns => (
                format!("Turning {name}{way}"),
                &[
                    "X, Y or Z picks the axis",
                    "Ctrl snaps to about 15°",
                    "Shift is finer",
                    "Esc cancels",
                ],
            ),
            (true, _) => (
                format!("Moving {name}{way}{cue}"),
                &[
                    "X, Y or Z locks an axis",
                    "Ctrl snaps to the grid",
                    "Shift is finer",
                    "Esc cancels",
                ],
            ),
            (false, Part::Surface | Part::Wall) => {
                (format!("Drag to slide {name} along n"), &["Right-drag to orbit"])
            }
            (false, _) if turns => (format!("Drag to turn {name}, keeping its length"), &[]),
            (false, Part::OnLine | Part::OnPlane) => (format!("Drag to slide {name}"), &[]),
            (false, part) if part.is_free() && self.pointer.picked != Some(handle) => {
                (format!("Drag to move {name}"), &["Click for its axis arrows"])
            }
            (false, _) => (format!("Drag to move {name}{way}"), &[]),
        };
        [first].into_iter().chain(rest.iter().map(|part| part.to_string())).collect()
    }

    fn picked(&self, handle: Handle) -> String {
        let (name, verb) = (self.name(handle), if handle.part.turns() { "turn" } else { "move" });
        match self.pointer.is_picked_by_key || *self.activity != Activity::Lesson {
            true => format!(
                "Arrows, Page Up and Page Down {verb} {name}   ·   Shift is finer   ·   H picks the next   ·   Esc lets go"
            ),
            false => format!("Drag an arrow or a square to {verb} {name}   ·   Esc lets go"),
        }
    }
}

pub fn hint_line(InMut(ui): InMut<Ui>, hints: Hints, viewer: Res<Viewer>, settings: Res<Settings>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let spacing = Real::power_of_ten(viewer.projector().grid_exponent());
            let hand =
                if viewer.camera.convention.is_left_handed() { "Left-handed   ·   " } else { "" };
            let usual = hints.snapshot.scene.style.convention(settings.convention);
            let is_overruled = viewer.camera.convention.up() != usual.up();
            let up = if is_overruled { "Axes as this scene needs   ·   " } else { "" };
            widgets::aside(ui, format!("{up}{hand}Grid: {}", print::significant(&spacing, 1)));
            let hint = egui::Label::new(
                RichText::new(hints.hint()).small().color(widgets::tint(ui, Role::Muted)),
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(hint.truncate()));
        });
    });
}

/// Notes, notices and the offer of recovered work, and the sentence that a screen reader says.
pub fn over_view(ui: &mut Ui, world: &mut World) {
    panel(world, ui, speak);
    if ui.available_rect_before_wrap().size().min_elem() >= SMALLEST_SIDE {
        panel(world, ui, notes);
        panel(world, ui, notices);
    }
}

fn speak(InMut(ui): InMut<Ui>, hints: Hints, viewer: Res<Viewer>) {
    let mut sentence = match hints.answers.pairing.members.first() {
        Some(_) if !viewer.answers => "The answers are hidden.".into(),
        _ => describe::scene(&hints.answers, viewer.show),
    };
    if let Some(handle) = hints.pointer.picked {
        sentence = format!("Selected: {}. {sentence}", hints.name(handle));
    }
    let picture = ui.interact(ui.available_rect_before_wrap(), "3D view".into(), Sense::hover());
    picture.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &sentence));
    ui.ctx().accesskit_node_builder(picture.id, |node| node.set_live(Live::Polite));
}

/// Notes come and go during a drag. Here they move nothing that the eye is following.
fn notes(
    InMut(ui): InMut<Ui>,
    hints: Hints,
    viewer: Res<Viewer>,
    (drawer, stage): (Res<Drawer>, Res<Stage>),
    mut send: MessageWriter<Command>,
) {
    let has_panels = viewer.panels && !viewer.presenting;
    let solved = (viewer.answers && has_panels).then(|| hints.answers.without_ball()).flatten();
    let notes = solved.iter().flat_map(|(subject, solution)| cautions(subject, solution));
    let mut lines: Vec<_> = notes.map(|note| note.message).collect();
    lines.extend(
        hints
            .pointer
            .picked
            .filter(|_| !has_panels && hints.pointer.is_picked_by_key)
            .map(|handle| hints.picked(handle)),
    );
    if stage.now.is_held_back {
        lines.push("The picture comes with the answer.".into());
    }
    let has_hint_line = drawer.shape == Shape::Wide && !hints.place.is_embedded;
    let is_new_here = !hints.pointer.has_dragged && ui.input(|input| input.time) < 60.0;
    if has_panels && !has_hint_line && is_new_here {
        lines.push(hints.invitation());
    }
    match (!viewer.panels && !viewer.presenting && !hints.place.is_embedded, hints.place.is_touched)
    {
        (true, true) => float(ui, "panels", Align2::LEFT_TOP, true, |ui| {
            send.write_batch(
                ui.button("Show the panels").clicked().then_some(Command::TogglePanels),
            );
        }),
        (true, false) => lines.push("P shows the panels".into()),
        (false, _) => {}
    }
    if !lines.is_empty() {
        float(ui, "notes", Align2::RIGHT_BOTTOM, false, |ui| {
            lines.into_iter().for_each(|line| drop(widgets::aside(ui, line)))
        });
    }
}

fn notices(
    InMut(ui): InMut<Ui>,
    leftovers: Res<Leftovers>,
    notice: Res<Notice>,
    mut host: ResMut<Host>,
    mut send: MessageWriter<Command>,
) {
    if let Some(text) = notice.text.clone() {
        float(ui, "notice", Align2::CENTER_TOP, notice.is_warning(), |ui| {
            let label = ui.label(RichText::new(widgets::with_quotes(&text)).color(widgets::tint(
                ui,
                if notice.is_warning() { Role::Wrong } else { Role::Ink },
            )));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
            if notice.is_warning() && ui.button("Dismiss").clicked() {
                send.write(Command::DismissNotice);
            }
        });
    } else if let Some(leftover) = leftovers.iter().find(|leftover| leftover.interrupted) {
        float(ui, "recovery", Align2::CENTER_TOP, true, |ui| {
            ui.label(format!("Unsaved work was found: {}.", leftover.label(&host)));
            ui.horizontal(|ui| {
                let restore = Command::Recover(leftover.clone().into());
                if ui.add(widgets::primary_button(ui, restore.label())).clicked() {
                    send.write(restore);
                }
                if ui.button("Not now").on_hover_text("It stays under File ▸ Recover").clicked() {
                    host.request(Request::StopOffering(leftover.key.clone()));
                }
            });
        });
    }
}

fn float(ui: &Ui, name: &str, corner: Align2, interactive: bool, contents: impl FnOnce(&mut Ui)) {
    let view: Rect = ui.available_rect_before_wrap();
    let place = corner.pos_in_rect(&view.shrink(8.0));
    let area = egui::Area::new(egui::Id::new(name))
        .pivot(corner)
        .fixed_pos(place)
        .interactable(interactive)
        .fade_in(false);
    area.show(ui.ctx(), |ui| {
        let frame =
            egui::Frame::popup(ui.style()).shadow(egui::Shadow::NONE).inner_margin(vec2(9.0, 5.0));
        frame.show(ui, |ui| {
            ui.set_max_width((view.width() - 40.0).min(560.0));
            contents(ui);
        });
    });
}

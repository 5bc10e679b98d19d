//! The strip under the picture that holds the sliders.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Button, EventFilter, Frame, Key, Layout, Margin, Panel, Rangef, Rect, Response,
    Sense, TextStyle, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{
    Held, Mover,
    track::{self, Track},
};
use crate::{
    app::{
        frame::panel,
        objects::Snapshot,
        widgets::{self, Focus, LeaveField, field::show_error, formula, readable},
    },
    notation::{MAX_CHARACTERS, print},
    scene::{Id, Object, Refusal, Slider},
    solution::describe::sentence,
    style::palette::Role,
};

/// The most of the picture's height that the sliders take. Past it they scroll.
const MOST_SHARE: f32 = 0.36;
/// In a dock with less than so many lines of width, the track has a row to itself.
const NARROW: f32 = 30.0;

/// A field's text while it is being typed, or was left invalid.
#[derive(Clone)]
struct Draft {
    text: String,
    before: Slider,
    fault: Option<String>,
}

/// `scale` is that of the text.
pub fn show(ui: &mut Ui, world: &mut World, scale: f32) {
    let room = ui.available_rect_before_wrap();
    if world.resource::<Snapshot>().scene.sliders().all(|slider| slider.hidden)
        || room.size().min_elem() < 60.0
    {
        return;
    }
    let frame = Frame::new().inner_margin(Margin::symmetric(10, 4));
    Panel::bottom("sliders").frame(frame).resizable(false).show(ui, |ui| {
        widgets::style::size_text(ui.style_mut(), scale);
        let most = (MOST_SHARE * room.height()).max(84.0 * scale).min(room.height() - 30.0);
        egui::ScrollArea::vertical()
            .max_height(most)
            .min_scrolled_height(most)
            .show(ui, |ui| panel(world, ui, rows));
    });
}

fn rows(InMut(ui): InMut<Ui>, mut mover: Mover, mut focus: ResMut<Focus>, mut commands: Commands) {
    let scene = &mover.snapshot.scene;
    let shown = scene.sliders().filter(|own| !own.hidden).map(|own| {
        (own.clone(), scene.objects.iter().any(|other| other.parents().contains(&own.name)))
    });
    for (object, is_followed) in shown.collect::<Vec<_>>() {
        let Some(slider) = object.slider() else { continue };
        let mut row =
            Row { mover: &mut mover, focus: &mut focus, object: &object, slider, fault: None };
        if ui.push_id(object.id, |ui| row.show(ui, is_followed)).inner {
            commands.trigger(LeaveField);
        }
    }
}

struct Row<'a, 'w, 's> {
    mover: &'a mut Mover<'w, 's>,
    focus: &'a mut Focus,
    object: &'a Object,
    slider: Slider,
    fault: Option<String>,
}

impl Row<'_, '_, '_> {
    /// Gives whether its knob was taken just now. Its height never changes in a drag.
    fn show(&mut self, ui: &mut Ui, is_followed: bool) -> bool {
        let (id, unit) = (self.object.id, ui.spacing().interact_size.y);
        let line = 1.34 * TextStyle::Small.resolve(ui.style()).size;
        let Some(ends) = self.mover.ruler(id).map(|ruler| ruler.ends) else { return false };
        let (width, above) = (
            ui.available_width().max(1.0),
            if is_followed { (1.65 * line).max(unit / 2.0) } else { unit / 2.0 },
        );
        let is_narrow = width < NARROW * line;
        let (whole, _) = ui.allocate_exact_size(
            vec2(width, 2.0 * above + if is_narrow { unit } else { 0.0 }),
            Sense::hover(),
        );
        if !ui.is_rect_visible(whole)
            && self.mover.sliders.held.is_none()
            && !self.focus.has_field()
        {
            return false;
        }
        let y = whole.bottom() - above;
        let bar = Rect::from_x_y_ranges(
            whole.x_range(),
            if is_narrow {
                whole.top()..=whole.top() + unit
            } else {
                y - unit / 2.0..=y + unit / 2.0
            },
        );
        let mut left = ui
            .new_child(UiBuilder::new().max_rect(bar).layout(Layout::left_to_right(Align::Center)));
        left.spacing_mut().item_spacing.x = 4.0;
        self.play_button(&mut left);
        let (name, text) = (self.object.name.clone(), self.slider.text.clone());
        formula::inline(&mut left, &format!("{}=", name.tex()), "");
        let typed = self.slider.ends.clone().unwrap_or(ends.map(|end| {
            print::significant_float(end, 9) + if self.slider.is_angle { "°" } else { "" }
        }));
        self.field(&mut left, &format!("Value of {name}"), &text, 6.4 * line, |slider, text| {
            slider.text = text.into()
        });
        let mut right = ui
            .new_child(UiBuilder::new().max_rect(bar).layout(Layout::right_to_left(Align::Center)));
        for (end, word) in [(1, "Highest"), (0, "Lowest")] {
            let ui = if end == 1 || is_narrow { &mut right } else { &mut left };
            ui.style_mut().visuals.text_edit_bg_color = Some(egui::Color32::TRANSPARENT);
            (ui.style_mut().override_text_style, ui.visuals_mut().override_text_color) =
                (Some(TextStyle::Small), Some(widgets::tint(ui, Role::Muted)));
            self.field(
                ui,
                &format!("{word} value of {name}"),
                &typed[end],
                2.0 * line,
                |slider, text| slider.ends.get_or_insert(typed.clone())[end] = text.into(),
            );
            if is_narrow {
                ui.label(["from", "to"][end]);
            }
        }
        let room = if is_narrow {
            whole.x_range()
        } else {
            Rangef::new(left.min_rect().right() + 2.0, right.min_rect().left() - 2.0)
        };
        let area = Rect::from_x_y_ranges(
            room.min..=room.max.max(room.min + 30.0),
            y - above..=whole.bottom(),
        );
        let is_taken = self.track(ui, area, line);
        self.fault.take().into_iter().for_each(|fault| show_error(ui, fault));
        let gap = self
            .mover
            .ruler(id)
            .and_then(|ruler| ruler.scale?.gap.clone())
            .filter(|_| is_followed && !self.slider.is_angle);
        if let Some(gap) = gap {
            let corner = if is_narrow { area.right_bottom() } else { whole.left_bottom() };
            let align =
                if is_narrow { egui::Align2::RIGHT_BOTTOM } else { egui::Align2::LEFT_BOTTOM };
            let words = ui.painter().text(
                corner,
                align,
                "⚠ marks may be missing",
                TextStyle::Small.resolve(ui.style()),
                widgets::tint(ui, Role::Muted),
            );
            widgets::named(ui.interact(words, ui.id().with("gap"), Sense::hover()), &gap)
                .on_hover_text(gap);
        }
        is_taken
    }

    fn play_button(&mut self, ui: &mut Ui) {
        let (id, unit) = (self.object.id, ui.spacing().interact_size.y);
        let is_playing =
            self.mover.sliders.playing.as_ref().is_some_and(|playing| playing.id == id);
        let (sign, verb) = if is_playing { ("⏸", "Pause") } else { ("▶", "Play") };
        ui.spacing_mut().button_padding.x = 2.0;
        let button = ui.add_sized([1.2 * unit, unit], Button::new(sign));
        if widgets::named(button, &format!("{verb} {}", self.object.name))
            .on_hover_text(verb)
            .clicked()
        {
            self.mover.toggle_play(id);
            ui.ctx().request_repaint();
        }
    }

    /// While the text is invalid, the slider is as it was before the typing began.
    fn field(
        &mut self,
        ui: &mut Ui,
        name: &str,
        current: &str,
        width: f32,
        change: impl Fn(&mut Slider, &str),
    ) {
        let (id, key) = (self.object.id, egui::Id::new((name, self.object.id)));
        let has_focus = ui.memory(|memory| memory.has_focus(key));
        let mut draft = ui
            .data(|data| data.get_temp::<Draft>(key))
            .filter(|_| has_focus || ui.input(|input| input.key_pressed(Key::Escape)));
        let mut restored = draft
            .take_if(|_| ui.input(|input| input.key_pressed(Key::Escape)))
            .map(|draft| draft.before);
        let shown =
            || if has_focus { current.into() } else { readable(current).replace('\u{a0}', " ") };
        let mut text = draft.as_ref().map_or_else(shown, |draft| draft.text.clone());
        let is_wrong = draft.as_ref().is_some_and(|draft| draft.fault.is_some());
        let edit = widgets::one_line(ui, &mut text)
            .id(key)
            .desired_width(width)
            .char_limit(MAX_CHARACTERS + 1);
        let field = widgets::named(
            ui.add(edit.text_color_opt(is_wrong.then(|| widgets::tint(ui, Role::Wrong)))),
            name,
        );
        if field.gained_focus() || widgets::entered(&field) && !is_wrong {
            widgets::select(ui.ctx(), key, [0, current.chars().count().max(text.chars().count())]);
            self.mover.sliders.playing = None;
        }
        if field.changed() {
            let before = draft.map_or(self.slider.clone(), |draft| draft.before);
            let mut typed = before.clone();
            change(&mut typed, &text);
            let fault = self.define(id, &typed).err().map(|refusal| sentence(&refusal.to_string()));
            restored = fault.is_some().then(|| before.clone());
            draft = Some(Draft { text, before, fault });
        }
        if let Some(before) = restored {
            let outcome = self.define(id, &before);
            self.mover.notice.report(outcome);
        }
        let draft = draft
            .filter(|draft| draft.fault.is_some() || field.changed() || self.focus.is_mid_edit);
        self.fault = self.fault.take().or(draft.as_ref().and_then(|draft| draft.fault.clone()));
        ui.data_mut(|data| match draft {
            Some(draft) => drop(data.insert_temp(key, draft)),
            None => data.remove::<Draft>(key),
        });
    }

    fn define(&mut self, id: Id, slider: &Slider) -> Result<(), Refusal> {
        let definition = self.mover.snapshot.scene.slid(id, slider)?;
        self.mover.numbers.define(id, definition)
    }

    fn track(&mut self, ui: &mut Ui, area: Rect, line: f32) -> bool {
        let (id, value) = (self.object.id, self.slider.value.to_f64());
        let response = ui.interact(area, egui::Id::new(("slider", id)), Sense::click_and_drag());
        let is_held = self.mover.sliders.held.as_ref().is_some_and(|held| held.id == id);
        let Some(ruler) = self.mover.ruler(id) else { return false };
        let is_lit = is_held || response.hovered() || response.has_focus();
        let track = Track {
            ruler,
            value,
            across: area.x_range().shrink(0.6 * line),
            y: area.center().y,
            line,
            is_lit,
        };
        track.paint(ui, area.x_range());
        if response.has_focus() {
            ui.painter().rect_stroke(
                area,
                4,
                ui.visuals().widgets.active.bg_stroke,
                egui::StrokeKind::Inside,
            );
        }
        let here = ruler
            .marks()
            .find(|mark| mark.value.to_f64() == value)
            .map(|mark| mark.labels.join(", "));
        let spoken = [format!("{} slider", self.object.name)]
            .into_iter()
            .chain(here)
            .collect::<Vec<_>>()
            .join(", ");
        response.widget_info(|| WidgetInfo::slider(true, value, &spoken));
        let reach =
            if widgets::style::is_for_fingers(ui.style()) { 0.75 * line } else { 0.45 * line };
        let near = |x: f32| {
            ruler
                .marks()
                .filter(|mark| (track.x(mark.value.to_f64()) - x).abs() < reach)
                .map(track::named)
                .collect::<Vec<_>>()
        };
        let names =
            response.hover_pos().map(|at| near(at.x)).filter(|names| !names.is_empty() && !is_held);
        let (knob, across) = (track.x(value), track.across);
        let response = response.on_hover_cursor(if is_held {
            egui::CursorIcon::Grabbing
        } else {
            egui::CursorIcon::Grab
        });
        names
            .into_iter()
            .for_each(|names| drop(response.clone().on_hover_text_at_pointer(names.join("\n"))));
        self.keys(ui, &response);

        let is_pressed = ui.input(|input| input.pointer.primary_pressed())
            && (response.is_pointer_button_down_on() || response.clicked());
        let Some(at) = response.interact_pointer_pos().filter(|_| is_pressed && !is_held) else {
            return false;
        };
        // A press on the knob moves nothing, and one elsewhere brings the knob there.
        let offset = Some(at.x - knob).filter(|offset| offset.abs() <= 1.4 * reach);
        let before = self.object.definition.clone();
        self.mover.sliders.held = Some(Held {
            id,
            before,
            track: across,
            offset: offset.unwrap_or(0.0),
            reach,
            last_x: at.x,
        });
        (self.mover.sliders.playing, self.mover.sliders.last) = (None, Some(id));
        if offset.is_none() {
            self.mover.drag_to(at.x, false);
        }
        true
    }

    fn keys(&mut self, ui: &Ui, track: &Response) {
        if !track.has_focus() {
            return;
        }
        self.focus.on_slider = true;
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                track.id,
                EventFilter { horizontal_arrows: true, ..default() },
            )
        });
        let (id, now) = (self.object.id, self.slider.value.to_f64());
        let way = |[back, on]: [Key; 2]| {
            ui.input(|input| {
                f64::from(i8::from(input.key_pressed(on)) - i8::from(input.key_pressed(back)))
            })
        };
        let [step, leap, end] = [
            [Key::ArrowLeft, Key::ArrowRight],
            [Key::PageDown, Key::PageUp],
            [Key::Home, Key::End],
        ]
        .map(way);
        if step != 0.0 {
            self.mover.step(id, step, ui.input(|input| input.modifiers.shift));
        } else if let Some(ruler) = self.mover.ruler(id).filter(|_| leap != 0.0 || end != 0.0) {
            let stop = if leap != 0.0 { ruler.leap(now, leap) } else { ruler.end(end) };
            self.mover.sliders.playing = None;
            self.mover.move_to(id, stop);
        } else if ui.input(|input| input.key_pressed(Key::Space)) {
            self.mover.toggle_play(id);
        }
    }
}

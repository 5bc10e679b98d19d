//! On a small screen, the one panel that stands for both: under the picture, or beside it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Margin, Panel, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{activity::Activity, command::Command, widgets};
use crate::style::palette::Role;

pub fn plugin(app: &mut App) {
    app.insert_resource(Drawer {
        shows_inputs: false,
        shape: Shape::Wide,
        share: STOPS[1],
        window: egui::Vec2::ZERO,
    })
    .add_systems(OnEnter(Activity::Lesson), turn_to_mathematics)
    .add_systems(OnEnter(Activity::Practice), turn_to_mathematics)
    .add_observer(obey);
}

/// The heights that a tap on the grip goes round, as shares of the room.
const STOPS: [f32; 3] = [0.0, 0.46, 0.8];

#[derive(Resource)]
pub struct Drawer {
    pub shows_inputs: bool,
    pub shape: Shape,
    share: f32,
    /// The window's, when it was last fitted.
    window: egui::Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// There is room for a panel on each side.
    Wide,
    Upright,
    Sideways,
}

impl Drawer {
    /// A phone's keyboard shortens the window, and its field must not be taken from under it.
    /// Gives whether the window has just had that room back.
    pub fn fit(&mut self, window: egui::Vec2, keyboard_is_up: bool) -> bool {
        let before = std::mem::replace(&mut self.window, window);
        if before.x != window.x || !keyboard_is_up {
            self.shape = match window.y > window.x {
                true if window.x < 1100.0 => Shape::Upright,
                false if window.x < 900.0 => Shape::Sideways,
                _ => Shape::Wide,
            };
        }
        before.x == window.x && window.y > 1.25 * before.y
    }

    /// Brings it back if it was folded away.
    pub fn raise(&mut self) {
        if self.share < 0.2 {
            self.share = STOPS[1];
        }
    }
}

fn turn_to_mathematics(mut drawer: ResMut<Drawer>) {
    drawer.shows_inputs = false;
    drawer.raise();
}

fn obey(command: On<Command>, mut drawer: ResMut<Drawer>) {
    match *command {
        Command::New | Command::Type | Command::Rename(_) | Command::Add(_) => {
            drawer.shows_inputs = true
        }
        Command::ShowLessons | Command::AddPage => drawer.shows_inputs = false,
        _ => return,
    }
    drawer.raise();
}

pub fn show(ui: &mut Ui, world: &mut World, contents: impl FnOnce(&mut Ui, &mut World)) {
    let (room, drawer) = (ui.available_size(), world.resource::<Drawer>());
    let is_upright = drawer.shape == Shape::Upright;
    let row = ui.spacing().interact_size.y;
    // With a keyboard up, a field and what it says matter more than the picture.
    let least = if ui.ctx().text_edit_focused() { 300.0 } else { row + 28.0 };
    let panel = match is_upright {
        true => Panel::bottom("drawer")
            .exact_size((drawer.share * room.y).max(least).min(0.85 * room.y)),
        false => Panel::right("side drawer").exact_size((0.48 * room.x).min(372.0)),
    };
    let frame = Frame::new().inner_margin(Margin { left: 12, right: 2, top: 0, bottom: 0 });
    panel.resizable(false).frame(frame).show(ui, |ui| {
        if is_upright {
            grip(ui, &mut world.resource_mut::<Drawer>().share, room.y);
        }
        contents(ui, world);
    });
}

fn grip(ui: &mut Ui, share: &mut f32, room: f32) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, "Resize the panel"));
    let bar = egui::Rect::from_center_size(rect.center() + vec2(-5.0, 1.0), vec2(44.0, 5.0));
    ui.painter().rect_filled(bar, 3, widgets::tint(ui, Role::Muted).gamma_multiply(0.55));
    *share = match response.clicked() {
        true => STOPS.into_iter().find(|stop| *stop > *share + 0.05).unwrap_or(STOPS[0]),
        false => (*share - response.drag_delta().y / room).clamp(STOPS[0], STOPS[2]),
    };
}

#[test]
fn a_keyboard_keeps_the_shape_and_turning_the_phone_does_not() {
    let mut drawer =
        Drawer { shows_inputs: false, shape: Shape::Wide, share: 0.5, window: egui::Vec2::ZERO };
    drawer.fit(vec2(390.0, 844.0), false);
    drawer.fit(vec2(390.0, 380.0), true);
    assert_eq!(drawer.shape, Shape::Upright);
    drawer.fit(vec2(844.0, 390.0), true);
    assert_eq!(drawer.shape, Shape::Sideways);
}

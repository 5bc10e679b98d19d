//! Which dialog is open over the window, and the frame that it is shown in.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Key, Modal, ScrollArea, Ui};

use super::{command::Command, host::Host};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_observer(obey);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Help,
    Licences,
    Export,
    Worksheet,
    /// The size of a new box.
    Box,
    /// The site that links open on.
    Site,
    Quit,
    /// The open file and the window have both changed.
    Conflict,
}

fn obey(command: On<Command>, mut dialog: ResMut<Dialog>) {
    match *command {
        Command::Help => {
            *dialog = if *dialog == Dialog::Help { Dialog::None } else { Dialog::Help }
        }
        Command::Export => *dialog = Dialog::Export,
        Command::Worksheet => *dialog = Dialog::Worksheet,
        _ => {}
    }
}

pub fn is_open(world: &World) -> bool {
    *world.resource::<Dialog>() != Dialog::None || world.resource::<Host>().is_choosing()
}

/// Shows the open dialog. Escape, a click outside it and `Ui::close` close it.
pub fn show(ctx: &egui::Context, world: &mut World, contents: impl FnOnce(&mut Ui, &mut World)) {
    let open = *world.resource::<Dialog>();
    let room = ctx.content_rect().size() - egui::Vec2::splat(50.0);
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16);
    let shown = Modal::new(Id::new(open)).frame(frame).show(ctx, |ui| {
        ScrollArea::both()
            .max_width(room.x)
            .max_height(room.y)
            .min_scrolled_width(room.x)
            .min_scrolled_height(room.y)
            .show(ui, |ui| {
                turn_page(ui, room.y);
                contents(ui, world);
            });
    });
    if shown.should_close() {
        world.insert_resource(Dialog::None);
    }
}

/// Page Up and Page Down scroll the dialog's own list, or all of it if it has none.
fn turn_page(ui: &Ui, height: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        // A list is shorter than its dialog, and no line may be skipped.
        ui.scroll_with_delta(egui::vec2(0.0, pages * height / 2.0));
    }
}

//! Pointer and keyboard, turned into edits and camera moves.

mod drag;
pub mod keyboard;
mod magnet;
mod motion;
pub mod pointer;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Event, Modifiers, Order, Pos2};
use glam::DVec2;

use super::lab::Lab;

/// What the user did since the last frame.
#[derive(Resource)]
pub struct Input {
    pub ctx: egui::Context,
    pub events: Vec<Event>,
    pub modifiers: Modifiers,
    pub time: f64,
    pub pointer_down: bool,
    /// Whether a menu or a dialog has the keyboard and the pointer.
    pub blocked: bool,
}

impl Input {
    pub fn gather(ctx: &egui::Context, lab: &Lab) -> Self {
        let blocked = lab.dialogs.is_open() || egui::Popup::is_any_open(ctx);

        ctx.input(|input| Self {
            ctx: ctx.clone(),
            events: input.raw.events.clone(),
            modifiers: input.modifiers,
            time: input.time,
            pointer_down: input.pointer.any_down(),
            blocked,
        })
    }

    pub fn is_typing(&self) -> bool {
        self.ctx.text_edit_focused()
    }

    /// Whether a position is in the 3D view, with nothing floating over it.
    fn is_in_view(&self, at: Pos2, lab: &Lab) -> bool {
        let uncovered =
            self.ctx.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background);
        // The margin leaves the panels' edges free to be resized.
        let clear_of_edges = [-5.0, 5.0]
            .iter()
            .all(|margin| lab.viewer.page.contains(on_page(at) + DVec2::X * *margin));
        !self.blocked && uncovered && clear_of_edges
    }
}

fn on_page(at: Pos2) -> DVec2 {
    DVec2::new(at.x.into(), at.y.into())
}

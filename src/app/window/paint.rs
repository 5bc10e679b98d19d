//! What the mesh of fills and the gizmo of strokes share. egui paints the rest of the picture.

use bevy::prelude::*;
use bevy_egui::EguiContext;
use glam::DVec2;

use crate::{
    app::settings::Look,
    figure::Paint,
    style::palette::{Role, Theme},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, clear_to_theme.in_set(Painting));
}

/// Runs once the frame's picture is made.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Painting;

/// From egui's points to the 2D camera's world, which has its origin at the window's centre.
pub struct Canvas {
    centre: Vec2,
    zoom: f32,
    pub pixels_per_point: f32,
}

impl Canvas {
    pub fn new(window: &Window, context: &mut EguiContext) -> Self {
        let pixels_per_point = context.get_mut().pixels_per_point();
        Self {
            centre: window.size() / 2.0,
            zoom: pixels_per_point / window.scale_factor(),
            pixels_per_point,
        }
    }

    pub fn place(&self, point: DVec2) -> Vec2 {
        (point.as_vec2() * self.zoom - self.centre) * Vec2::new(1.0, -1.0)
    }
}

pub fn colour(theme: Theme, paint: Paint) -> Srgba {
    Srgba::from_u8_array_no_alpha(theme.colour(paint.role)).with_alpha(paint.opacity as f32)
}

fn clear_to_theme(look: Look, mut clear: ResMut<ClearColor>) {
    clear.0 = colour(look.theme(), Role::Background.into()).into();
}

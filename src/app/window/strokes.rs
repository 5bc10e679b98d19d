//! Lines, drawn as one gizmo.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::paint::{Canvas, Painting, colour};
use crate::app::{settings::Look, stage::Drawn};

pub fn plugin(app: &mut App) {
    // Smoothing edges in the shader costs far less than multisampling, and lets each line have its own width.
    let shader = include_bytes!("../../../assets/shaders/smooth_lines.wgsl");
    super::engine::replace_shader(app, "bevy_gizmos_render/lines.wgsl", shader);
    app.add_systems(Startup, spawn_gizmo).add_systems(Update, draw_strokes.in_set(Painting));
}

/// The gizmo is a retained one because immediate gizmos reach the screen a frame late.
fn spawn_gizmo(mut commands: Commands, mut assets: ResMut<Assets<GizmoAsset>>) {
    commands.spawn(Gizmo { handle: assets.add(GizmoAsset::new()), ..default() });
}

fn draw_strokes(
    drawn: Res<Drawn>,
    look: Look,
    window: Single<&Window>,
    mut context: Single<&mut EguiContext>,
    gizmo: Single<&Gizmo>,
    mut assets: ResMut<Assets<GizmoAsset>>,
) {
    let Some(mut lines) = assets.get_mut(&gizmo.handle) else { return };
    let canvas = Canvas::new(&window, &mut context);
    lines.clear();
    for run in drawn.picture.strokes.chunk_by(|a, b| a.paint == b.paint) {
        // Our shader passes the channels straight through, so they must not be converted on the way.
        let colour = LinearRgba::from_f32_array(colour(look.theme(), run[0].paint).to_f32_array());
        for stroke in run {
            let [from, to] = stroke
                .ends
                .map(|end| canvas.place(end).extend(stroke.width as f32 * canvas.pixels_per_point));
            lines.line(from, to, colour);
        }
    }
}

//! Dots, arrowheads and labels, painted by egui over the gizmos.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Pos2, Shape, Stroke};
use glam::DVec2;

use super::Drawn;
use crate::{
    app::{
        settings::Look,
        widgets::{colour, formula},
    },
    figure::Paint,
};

pub fn paint(InMut(ui): InMut<egui::Ui>, drawn: Res<Drawn>, look: Look) {
    let (picture, page, theme) = (&drawn.picture, drawn.projector.page, look.theme());
    let place = |point: DVec2| Pos2::new(point.x as f32, point.y as f32);
    let painter = ui.painter().with_clip_rect(egui::Rect::from_min_max(
        place(page.corner),
        place(page.corner + page.size),
    ));
    let tint = |paint: Paint| colour(theme, paint.role).gamma_multiply(paint.opacity as f32);
    for disc in &picture.discs {
        let (centre, radius) = (place(disc.centre), disc.radius as f32);
        match disc.ring.map(|width| width as f32) {
            // egui strokes a circle on its outside.
            Some(width) => painter.circle_stroke(
                centre,
                radius - width / 2.0,
                Stroke::new(width, tint(disc.paint)),
            ),
            None => painter.circle_filled(centre, radius, tint(disc.paint)),
        };
    }
    for (corners, paint) in &picture.heads {
        painter.add(Shape::convex_polygon(
            corners.iter().copied().map(place).collect(),
            tint(*paint),
            Stroke::NONE,
        ));
    }
    for text in &picture.texts {
        formula::paint(&painter, &text.formula, place(text.corner), text.em as f32, |_| {
            tint(text.paint)
        });
    }
}

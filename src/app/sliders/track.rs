//! Paints a slider's track: its marks and their names above, and its bands beneath.

use bevy_egui::egui::{
    self, Align2, Color32, Rangef, Rect, Stroke, TextStyle, Ui, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::Ruler;
use crate::{
    app::widgets::{self, readable},
    notation::print,
    scene::ScaleMark,
    style::palette::Role,
};

/// Bands that say different things take these colours in turn.
const BAND_ROLES: [Role; 4] = [Role::Plane, Role::Ray, Role::Reflected, Role::Query];

pub struct Track<'a> {
    pub ruler: Ruler<'a>,
    pub value: f64,
    /// From end to end.
    pub across: Rangef,
    pub y: f32,
    /// The height of a line of small text.
    pub line: f32,
    pub is_lit: bool,
}

pub fn named(mark: &ScaleMark) -> String {
    readable(&format!("{}: {}", mark.text(), mark.labels.join(", ")))
}

impl Track<'_> {
    pub fn x(&self, value: f64) -> f32 {
        self.across.min + self.across.span() * self.ruler.share(value).clamp(0.0, 1.0) as f32
    }

    fn is_on(&self, mark: &ScaleMark) -> bool {
        mark.value.to_f64() == self.value
    }

    fn text(
        &self,
        ui: &Ui,
        text: String,
        colour: Color32,
        width: f32,
        is_strong: bool,
    ) -> std::sync::Arc<egui::Galley> {
        let mut font = TextStyle::Small.resolve(ui.style());
        if is_strong {
            font.family = widgets::style::semibold();
        }
        let mut job = LayoutJob::simple_singleline(text, font, colour);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    }

    /// `room` is how far its words may reach on either side.
    pub fn paint(&self, ui: &Ui, room: Rangef) {
        let (painter, unit) = (ui.painter(), self.line / 16.0);
        let rail = Rect::from_x_y_ranges(self.across, self.y - 2.0 * unit..=self.y + 2.0 * unit);
        painter.rect_filled(rail, 2.0 * unit, widgets::tint(ui, Role::Muted).gamma_multiply(0.4));
        self.bands(ui);
        let ink = widgets::tint(ui, Role::Ink);
        for x in self.ruler.marks().map(|mark| self.x(mark.value.to_f64())) {
            painter.vline(
                x,
                self.y - 0.6 * self.line..=self.y + 1.65 * self.line,
                Stroke::new(1.5 * unit, ink),
            );
        }
        self.names(ui, room);
        let (knob, is_on_a_mark) =
            (pos2(self.x(self.value), self.y), self.ruler.marks().any(|mark| self.is_on(mark)));
        let (colour, radius) =
            (widgets::tint(ui, Role::Query), if self.is_lit { 8.0 } else { 7.0 } * unit);
        // It is ringed, as all is that can be dragged.
        painter.circle(
            knob,
            radius,
            widgets::tint(ui, Role::Background),
            Stroke::new(1.6 * unit, colour),
        );
        painter.circle_filled(
            knob,
            if is_on_a_mark { radius - 2.0 * unit } else { 3.5 * unit },
            colour,
        );
    }

    fn bands(&self, ui: &Ui) {
        let Some(scale) = self.ruler.scale else { return };
        let cuts: Vec<_> = [f64::NEG_INFINITY]
            .into_iter()
            .chain(scale.marks.iter().map(|mark| mark.value.to_f64()))
            .chain([f64::INFINITY])
            .collect();
        let mut sorts: Vec<&str> = Vec::new();
        for (band, ends) in
            scale.bands.iter().zip(cuts.windows(2)).filter(|(band, _)| !band.is_empty())
        {
            let sort = sorts
                .iter()
                .position(|known| known == band)
                .unwrap_or_else(|| (sorts.push(band), sorts.len() - 1).1);
            let rect = Rect::from_x_y_ranges(
                self.x(ends[0])..=self.x(ends[1]),
                self.y + 0.6 * self.line..=self.y + 1.65 * self.line,
            );
            let (is_here, colour) = (
                ends[0] < self.value && self.value < ends[1],
                widgets::tint(ui, BAND_ROLES[sort % BAND_ROLES.len()]),
            );
            ui.painter().rect_filled(
                rect,
                0,
                colour.gamma_multiply(if is_here { 0.22 } else { 0.09 }),
            );
            let words = self.text(
                ui,
                readable(band),
                widgets::tint(ui, if is_here { Role::Ink } else { Role::Muted }),
                rect.width() - 6.0,
                false,
            );
            if !words.elided || rect.width() > 5.0 * self.line {
                ui.painter().galley(rect.center() - words.size() / 2.0, words, colour);
            }
        }
    }

    /// The mark nearest the knob is named first. Where there is no room, a mark has only its value, or no words.
    fn names(&self, ui: &Ui, room: Rangef) {
        let mut marks: Vec<_> =
            self.ruler.marks().map(|mark| (self.x(mark.value.to_f64()), mark)).collect();
        let places: Vec<_> = marks.iter().map(|(x, _)| *x).collect();
        marks.sort_by_key(|(_, mark)| !self.is_on(mark));
        let mut taken: Vec<Rangef> = Vec::new();
        for (x, mark) in marks {
            let is_on = self.is_on(mark);
            let colour = widgets::tint(ui, if is_on { Role::Query } else { Role::Ink });
            // Its own share reaches halfway to each neighbour.
            let halfway = |side: f32, edge: f32| {
                places
                    .iter()
                    .filter(|own| (**own - x) * side > 0.0 && !is_on)
                    .map(|own| (own + x) / 2.0)
                    .fold(edge, |edge, own| if (own - edge) * side < 0.0 { own } else { edge })
            };
            let share = Rangef::new(
                halfway(-1.0, room.min - 4.0) + 4.0,
                halfway(1.0, room.max + 4.0) - 4.0,
            );
            let first = readable(&format!("{}: {}", mark.text(), mark.labels[0]));
            let near = format!("≈{}", readable(&print::significant(&mark.value, 3)));
            let some = readable(&format!(
                "{}: {}",
                mark.text(),
                mark.labels[..mark.labels.len().min(3)].join(", ")
            ));
            let texts = [some, first, readable(&mark.text()), near];
            let placed = texts.into_iter().find_map(|text| {
                let words = self.text(ui, text, colour, share.span().max(1.0), is_on);
                let left =
                    (x - words.size().x / 2.0).min(share.max - words.size().x).max(share.min);
                let span = Rangef::new(left, left + words.size().x);
                ((is_on || !words.elided)
                    && taken.iter().all(|other| !other.expand(6.0).intersects(span)))
                .then_some((span, words))
            });
            if let Some((span, words)) = placed {
                let corner = Align2::LEFT_BOTTOM.anchor_size(
                    pos2(span.min, self.y - 0.6 * self.line),
                    vec2(0.0, words.size().y),
                );
                ui.painter().galley(corner.min, words, colour);
                taken.push(span);
            }
        }
    }
}

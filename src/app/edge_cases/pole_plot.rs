//! k against the ray's angle, with its pole at parallel.

use bevy_egui::egui::{self, Ui};
use egui_plot::{HLine, Line, LineStyle, Plot, Points, Polygon, VLine};

use crate::{app::widgets, game::precision::Sweep, style::palette::Role};

pub fn show(ui: &mut Ui, sweep: &Sweep, epsilon: f64) {
    let limit = (6.0 * sweep.k(0.0)).clamp(2.0, 1e15);
    let [curve, wrong, marker, muted] =
        [Role::Ray, Role::Wrong, Role::Query, Role::Muted].map(|role| widgets::tint(ui, role));
    let branch = |from: f64| {
        (0..=180)
            .map(|step| from + (90.0 - from) * f64::from(step) / 180.5)
            .map(|degrees| [degrees, sweep.k(degrees).clamp(-2.0 * limit, 2.0 * limit)])
            .collect::<Vec<_>>()
    };
    let band = sweep.guarded_degrees(epsilon);
    let plot = Plot::new("k against angle").height(150.0).show_grid(false).y_axis_label("k");
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false);
    let plot = plot.x_grid_spacer(|_| {
        [0.0, 45.0, 90.0, 135.0, 180.0]
            .map(|value| egui_plot::GridMark { value, step_size: 90.0 })
            .into()
    });
    let response = plot
        .x_axis_formatter(|mark, _| format!("{}°", mark.value))
        .sense(egui::Sense::hover())
        .show(ui, |plot| {
            plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
                [-4.0, -limit],
                [194.0, limit],
            ));
            let corners =
                vec![[90.0 - band, 0.0], [90.0, 0.0], [90.0, limit], [90.0 - band, limit]];
            plot.polygon(
                Polygon::new("", corners).fill_color(wrong.gamma_multiply(0.2)).width(0.0),
            );
            plot.hline(HLine::new("", 0.0).color(muted).width(1.0));
            plot.vline(VLine::new("", 90.0).color(muted).style(LineStyle::dashed_dense()));
            plot.line(Line::new("", branch(0.0)).color(curve).width(2.0));
            plot.line(Line::new("", branch(180.0)).color(curve).style(LineStyle::dashed_dense()));
            plot.points(
                Points::new("", vec![[sweep.degrees, sweep.k(sweep.degrees).clamp(-limit, limit)]])
                    .color(marker)
                    .radius(5.0),
            );
        });
    widgets::named(response.response, "Plot of k against the ray's angle");
    widgets::aside(
        ui,
        "k as v turns from head-on (0°), through its pole at parallel (90°), to pointing away. The dot is this ray; the guard loses the shaded hits.",
    );
}

//! The plots of a ball's height and speed, and the buttons that step through time.

use bevy_egui::egui::{Align2, Sense, Shape, Stroke, TextStyle, Ui, pos2, vec2};

use super::{
    ball::Ball,
    widgets::{self, with_minus_signs},
};
use crate::{notation::print, style::palette::Role};

/// Two times this close, in steps, are the same moment.
pub const INSTANT: f64 = 1e-6;

/// Values, each after its time.
pub type Series<'a> = &'a [(f64, f64)];

/// Buttons that go to the neighbouring times of each kind, and the time that one of them asks for.
pub fn jumps(
    ui: &mut Ui,
    ball: &mut Ball,
    now: f64,
    (unit, steps): (&str, usize),
    (noun, times): (&str, &[f64]),
) -> Option<f64> {
    let whole = [(now - INSTANT).ceil() - 1.0, (now + INSTANT).floor() + 1.0]
        .map(|time| Some(time).filter(|time| (0.0..=steps as f64).contains(time)));
    let others = [
        times.iter().copied().rfind(|time| *time < now - INSTANT),
        times.iter().copied().find(|time| *time > now + INSTANT),
    ];
    let mut wanted = None;
    ui.horizontal_wrapped(|ui| {
        for (noun, [before, after]) in [(unit, whole), (noun, others)] {
            for (label, way, time) in
                [(format!("‹ {noun}"), "Previous", before), (format!("{noun} ›"), "Next", after)]
            {
                let button = ui.add_enabled(time.is_some(), widgets::small_button(ui, label));
                if widgets::named(button, &format!("{way} {noun}")).clicked() {
                    wanted = time;
                }
            }
        }
        let verb = if ball.has_large_plots { "Shrink" } else { "Enlarge" };
        let button =
            ui.add(widgets::small_button(ui, verb)).on_hover_text(format!("{verb} the plots"));
        ball.has_large_plots ^= widgets::named(button, &format!("{verb} the plots")).clicked();
    });
    wanted
}

/// The heights with what a bug makes of them, and the speeds. Pressing on one gives the time there.
pub fn both(
    ui: &mut Ui,
    is_large: bool,
    now: f64,
    heights: [Series; 2],
    speeds: Series,
) -> Option<f64> {
    let (of_height, of_speed) = (("height", Role::Reflected), ("speed", Role::Ray));
    ui.add_space(4.0);
    let [a, b] = match is_large {
        true => [
            plot(ui, of_height, heights, (now, 170.0)),
            plot(ui, of_speed, [speeds, &[]], (now, 170.0)),
        ],
        false => ui.columns(2, |columns| {
            [
                plot(&mut columns[0], of_height, heights, (now, 58.0)),
                plot(&mut columns[1], of_speed, [speeds, &[]], (now, 58.0)),
            ]
        }),
    };
    a.or(b)
}

/// A value against the step, and under it what a bug makes of it. Pressing on it gives the time there.
fn plot(
    ui: &mut Ui,
    (name, role): (&str, Role),
    [points, wrong]: [&[(f64, f64)]; 2],
    (now, height): (f64, f32),
) -> Option<f64> {
    let (start, end) = (points.first()?.0, points.last()?.0);
    (end > start).then_some(())?;
    let values = || points.iter().map(|(_, value)| *value);
    let (low, high) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
    // A finger taps it, and scrolls the panel by a swipe.
    let is_touched = widgets::style::is_for_fingers(ui.style());
    let sense = if is_touched { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    let response = widgets::named(response, &format!("Plot of {name} against the step"));
    let frame = area.with_min_y(area.top() + 18.0).shrink(2.0);
    let place = |(time, value): (f64, f64)| {
        let share = if high > low { (value - low) / (high - low) } else { 0.0 };
        pos2(
            frame.left() + frame.width() * ((time - start) / (end - start)) as f32,
            frame.bottom() - frame.height() * share as f32,
        )
    };
    let (painter, muted) = (ui.painter(), widgets::tint(ui, Role::Muted));
    let [from, to] = [low, high].map(|value| with_minus_signs(&print::significant_float(value, 3)));
    let font = TextStyle::Small.resolve(ui.style());
    painter.text(area.left_top(), Align2::LEFT_TOP, format!("{name}, {from} to {to}"), font, muted);
    painter.hline(
        frame.x_range(),
        place((start, 0.0)).y,
        Stroke::new(1.0_f32, muted.gamma_multiply(0.5)),
    );
    for (points, role) in [(wrong, Role::Wrong), (points, role)] {
        let mut line: Vec<_> =
            points.iter().copied().map(place).take_while(|at| at.y.abs() < 1e6).collect();
        line.dedup_by(|next, last| next.distance(*last) < 0.5);
        let stroke =
            Stroke::new(if role == Role::Wrong { 1.0_f32 } else { 1.5 }, widgets::tint(ui, role));
        // egui trims the ends of a level segment, and a very short one would vanish.
        let segments = line.windows(2).map(|pair| Shape::line(pair.to_vec(), stroke));
        painter.with_clip_rect(frame.expand(2.0).intersect(ui.clip_rect())).extend(segments);
    }
    painter.vline(place((now, 0.0)).x, frame.y_range(), Stroke::new(1.0_f32, muted));
    let pressed = response.interact_pointer_pos().filter(|_| !is_touched || response.clicked())?;
    Some(
        start
            + f64::from((pressed.x - frame.left()) / frame.width()).clamp(0.0, 1.0) * (end - start),
    )
}

//! The precision lens: exact, f64 and f32 side by side, and an epsilon guard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, RichText, Slider, Ui};

use super::pole_plot;
use crate::{
    app::{
        answers::Answers,
        frame::SceneReplaced,
        notice::Notice,
        objects::{Restore, Snapshot},
        stage::Stage,
        view::Viewer,
        widgets::{self, Focus, with_minus_signs},
    },
    math::Scalar,
    notation::print,
    scene::{Letters, edit},
    solution::{Quantity, Solution, side_name},
    style::palette::Role,
    teach::precision::{Lens, Sweep, approach, guard_rejects},
};

const COMPARED: [Quantity; 6] = [
    Quantity::Distance,
    Quantity::ClosestPoint,
    Quantity::Steps,
    Quantity::HitPoint,
    Quantity::Reflected,
    Quantity::EndPoint,
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Precision>().add_observer(
        |_: On<SceneReplaced>, mut precision: ResMut<Precision>| *precision = default(),
    );
}

#[derive(Resource)]
pub struct Precision {
    /// How far the lens moves the scene along each axis.
    pub shift: f64,
    epsilon: f64,
    /// The scene through the lens, while that is open.
    lens: Option<Lens>,
}

impl Default for Precision {
    fn default() -> Self {
        Self { shift: 0.0, epsilon: 1e-6, lens: None }
    }
}

impl Precision {
    pub fn close(&mut self) {
        self.lens = None;
    }

    /// The shift, to two significant digits.
    fn rounded_shift(&self) -> i64 {
        let step = 10_f64.powf((self.shift.max(10.0).log10() - 1.0).floor());
        ((self.shift / step).round() * step) as i64
    }
}

/// Draws where f32 puts R and I.
pub fn stage(precision: Res<Precision>, viewer: Res<Viewer>, mut stage: ResMut<Stage>) {
    let Some(lens) = precision.lens.as_ref().filter(|_| viewer.panels && !viewer.presenting) else {
        return;
    };
    let pixel = viewer.projector().pixel_at(viewer.camera.target);
    for quantity in [Quantity::ClosestPoint, Quantity::HitPoint] {
        // An error under a pixel would only clutter the true point.
        let shows = lens
            .reading(&lens.single, quantity)
            .is_some_and(|reading| reading.error.is_none_or(|error| error > pixel));
        stage.now.add_ghost(
            quantity,
            lens.single_point(quantity).filter(|_| shows).as_deref(),
            "f32",
        );
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (answers, snapshot): (Res<Answers>, Res<Snapshot>),
    mut precision: ResMut<Precision>,
    (mut focus, mut viewer, mut notice): (ResMut<Focus>, ResMut<Viewer>, ResMut<Notice>),
    mut commands: Commands,
) {
    let Some(subject) = answers.subject() else { return };
    ui.spacing_mut().slider_width = (ui.available_width() - 4.0).max(20.0);
    ui.label(match precision.rounded_shift() {
        0 => "Move the scene away from the origin".into(),
        shift => format!("Moved by {} along each axis", power_or_plain(shift as f64)),
    });
    let slider =
        Slider::new(&mut precision.shift, 0.0..=1e9).logarithmic(true).smallest_positive(10.0);
    widgets::slider(ui, &mut focus, "Distance from the origin", slider);
    precision.close();
    let lens = match Lens::new(subject, precision.rounded_shift()) {
        Ok(lens) => lens,
        Err(refusal) => return widgets::field::show_error(ui, refusal.to_string()),
    };
    table(ui, &lens, &subject.letters);
    for note in lens.disagreements() {
        widgets::callout(ui, Role::Wrong, &note.message);
    }
    let keep = |ui: &mut Ui| {
        ui.button("Keep the scene out there")
            .on_hover_text("Then a saved copy gives these numbers with solve --float")
    };
    if precision.rounded_shift() != 0 && keep(ui).clicked() {
        notice.report(edit::shifted(&snapshot.scene, &lens.offset).map(|scene| {
            precision.shift = 0.0;
            viewer.steer().target += glam::DVec3::from(lens.offset.to_f64());
            commands.trigger(Restore(Snapshot { scene, selection: snapshot.selection }));
        }));
    }
    if let Some(sweep) = Sweep::new(&lens.exact) {
        ui.separator();
        guard(ui, &mut precision.epsilon, &mut focus, &lens.exact);
        pole_plot::show(ui, &sweep, precision.epsilon);
    }
    precision.lens = Some(lens);
}

fn power_or_plain(value: f64) -> String {
    with_minus_signs(&if (1e-3..1e5).contains(&value) || value == 0.0 {
        print::significant_float(value, 2)
    } else {
        format!("{value:.1e}").replace(".0e", "e")
    })
}

fn table(ui: &mut Ui, lens: &Lens, letters: &Letters) {
    let width = ((ui.available_width() - 46.0) / 3.0 - 6.0).max(10.0);
    let cell = |ui: &mut Ui, text: String, role: Role| {
        let label = egui::Label::new(
            RichText::new(with_minus_signs(&text)).size(11.5).color(widgets::tint(ui, role)),
        )
        .truncate();
        ui.allocate_ui_with_layout(
            [width, 14.0].into(),
            egui::Layout::top_down(egui::Align::Max),
            |ui| ui.add(label),
        );
    };
    Grid::new("lens")
        .striped(true)
        .spacing([6.0, 4.0])
        .min_col_width(0.0)
        .min_row_height(0.0)
        .show(ui, |ui| {
            ui.label("");
            ["exact", "f64", "f32"].into_iter().for_each(|name| cell(ui, name.into(), Role::Muted));
            ui.end_row();
            let verdicts = [verdicts(&lens.exact), verdicts(&lens.double), verdicts(&lens.single)];
            for (row, name) in ["side", "status"]
                .into_iter()
                .enumerate()
                .filter(|(row, _)| verdicts[0][*row].is_some())
            {
                widgets::aside(ui, name);
                for verdict in verdicts.map(|column| column[row]) {
                    let is_wrong = verdict != verdicts[0][row];
                    cell(
                        ui,
                        format!(
                            "{}{}",
                            if is_wrong { "⚠ " } else { "" },
                            verdict.unwrap_or_default()
                        ),
                        if is_wrong { Role::Wrong } else { Role::Ink },
                    );
                }
                ui.end_row();
            }
            for quantity in COMPARED {
                let exact = lens.exact.value(quantity).map(|value| {
                    value.rationals().iter().map(|number| print::significant(number, 11)).collect()
                });
                let floats =
                    [lens.reading(&lens.double, quantity), lens.reading(&lens.single, quantity)];
                if exact.is_none() && floats.iter().all(Option::is_none) {
                    continue;
                }
                widgets::formula::symbol(ui, &quantity.tex(letters), quantity.role(), 30.0);
                let columns = [(exact, None)].into_iter().chain(
                    floats.into_iter().zip([11, 8]).map(|(reading, digits)| {
                        let named = |number: &f64| {
                            if number.is_finite() {
                                print::significant_float(*number, digits)
                            } else {
                                number.to_string()
                            }
                        };
                        reading.map_or((None, None), |reading| {
                            (
                                Some(reading.numbers.iter().map(named).collect::<Vec<_>>()),
                                reading.error,
                            )
                        })
                    }),
                );
                for (numbers, error) in columns {
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        numbers
                            .unwrap_or(vec!["none".into()])
                            .into_iter()
                            .for_each(|number| cell(ui, number, Role::Ink));
                        let remark = error.map_or(" ".into(), |error| {
                            if error == 0.0 {
                                "no error".into()
                            } else {
                                format!("off by {}", power_or_plain(error))
                            }
                        });
                        cell(
                            ui,
                            remark,
                            if error.is_some_and(|error| error > 1e-3) {
                                Role::Wrong
                            } else {
                                Role::Muted
                            },
                        );
                    });
                }
                ui.end_row();
            }
        });
}

fn verdicts<T: Scalar>(solution: &Solution<T>) -> [Option<&'static str>; 2] {
    [
        solution.query.as_ref().map(|query| side_name(query.side)),
        solution.ray.as_ref().map(|ray| ray.intersection.status()),
    ]
}

fn guard(ui: &mut Ui, epsilon: &mut f64, focus: &mut Focus, solution: &Solution) {
    ui.label(format!("A guard calls it parallel if |v·n|/‖n‖ < {}", power_or_plain(*epsilon)));
    widgets::slider(ui, focus, "Epsilon", Slider::new(epsilon, 1e-12..=1.0).logarithmic(true));
    let size = power_or_plain(approach(solution).unwrap_or_default());
    let hits = solution.ray.as_ref().is_some_and(|ray| ray.intersection.hit().is_some());
    match (hits, guard_rejects(solution, *epsilon)) {
        (true, true) => widgets::callout(
            ui,
            Role::Wrong,
            &format!("Here it is {size}: the guard throws this real hit away."),
        ),
        (true, false) => {
            drop(widgets::aside(ui, format!("Here it is {size}: this hit gets past the guard.")))
        }
        (false, _) => {
            drop(widgets::aside(ui, format!("Here it is {size}, and there is no hit to lose.")))
        }
    }
}

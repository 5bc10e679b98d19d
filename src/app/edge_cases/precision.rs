//! The precision lens: exact, f64 and f32 side by side, and an epsilon guard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, RichText, Slider, Ui};

use super::pole_plot;
use crate::{
    app::{
        answers::Answers,
        document::Relocate,
        frame::SceneReplaced,
        notice::Notice,
        objects::Snapshot,
        stage::Stage,
        view::Viewer,
        widgets::{self, Focus, with_minus_signs},
    },
    game::precision::{Lens, PathLens, Reading, Sweep, approach, guard_rejects},
    math::{Real, Scalar, Vector},
    notation::print,
    questions::Question,
    scene::{Letters, Scene, edit},
    solution::{Solution, side_name},
    style::palette::Role,
};

const COMPARED: [Question; 6] = [
    Question::SignedDistance,
    Question::ClosestPoint,
    Question::Steps,
    Question::HitPoint,
    Question::Reflected,
    Question::EndPoint,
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
    /// The ball through it, with the scene and the offset that that was worked for.
    path: Option<(Scene, Vector<Real>, PathLens)>,
}

impl Default for Precision {
    fn default() -> Self {
        Self { shift: 0.0, epsilon: 1e-6, lens: None, path: None }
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
    for question in [Question::ClosestPoint, Question::HitPoint] {
        // An error under a pixel would only clutter the true point.
        let shows = lens
            .reading(&lens.single, question)
            .is_some_and(|reading| reading.error.is_none_or(|error| error > pixel));
        stage.now.add_ghost(
            question,
            lens.single_point(question).filter(|_| shows).as_deref(),
            "f32",
        );
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (answers, snapshot): (Res<Answers>, Res<Snapshot>),
    mut precision: ResMut<Precision>,
    (mut focus, mut notice): (ResMut<Focus>, ResMut<Notice>),
    mut commands: Commands,
) {
    let Some((subject, _)) = &answers.without_ball() else { return };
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
    // A path is slow to work three ways, so that is done only when it changes.
    let known = precision
        .path
        .take()
        .filter(|(scene, offset, _)| (scene, offset) == (&snapshot.scene, &lens.offset));
    precision.path = known.or_else(|| {
        let path = answers.ball().and_then(|_| PathLens::new(&snapshot.scene, &lens.offset))?;
        Some((snapshot.scene.clone(), lens.offset.clone(), path))
    });
    table(ui, &lens, precision.path.as_ref().map(|(.., path)| path), &subject.letters);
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
            commands.trigger(Relocate { scene, by: lens.offset.to_f64().into() });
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

fn table(ui: &mut Ui, lens: &Lens, path: Option<&PathLens>, letters: &Letters) {
    let table = Table { width: ((ui.available_width() - 56.0) / 3.0 - 6.0).max(10.0) };
    let grid =
        Grid::new("lens").striped(true).spacing([6.0, 4.0]).min_col_width(0.0).min_row_height(0.0);
    grid.show(ui, |ui| {
        ui.label("");
        ["exact", "f64", "f32"].into_iter().for_each(|name| table.cell(ui, name, Role::Muted));
        ui.end_row();
        let verdicts = [verdicts(&lens.exact), verdicts(&lens.double), verdicts(&lens.single)];
        for (row, name) in ["side", "status"].into_iter().enumerate() {
            if verdicts[0][row].is_some() {
                table.words(
                    ui,
                    name,
                    verdicts.map(|column| column[row].unwrap_or_default().into()),
                );
            }
        }
        for question in COMPARED {
            let exact = lens.truth(question);
            let floats =
                [lens.reading(&lens.double, question), lens.reading(&lens.single, question)];
            if exact.is_some() || floats.iter().any(Option::is_some) {
                widgets::formula::symbol(ui, &question.tex(letters), question.role(), 30.0);
                table.numbers(ui, exact.as_deref(), floats);
            }
        }
        let Some(PathLens { exact, double, single }) = path else { return };
        let contacts =
            [exact.path.contacts.len(), double.path.contacts.len(), single.path.contacts.len()];
        table.words(ui, "contacts", contacts.map(|count| count.to_string()));
        let end = &exact.path.position().0;
        let floats = [double.path.position().to_f64(), single.path.position().to_f64()];
        widgets::aside(ui, "ends at");
        table.numbers(
            ui,
            Some(end),
            floats.map(|numbers| Some(Reading::of(numbers.into(), Some(end)))),
        );
    });
    if let Some(step) = path.and_then(|path| path.exact.path.rounded_from) {
        widgets::aside(ui, format!("From step {step} on, the first column is worked in f64 too."));
    }
}

struct Table {
    width: f32,
}

impl Table {
    fn cell(&self, ui: &mut Ui, text: &str, role: Role) {
        let text = RichText::new(with_minus_signs(text)).size(11.5).color(widgets::tint(ui, role));
        let layout = egui::Layout::top_down(egui::Align::Max);
        ui.allocate_ui_with_layout([self.width, 14.0].into(), layout, |ui| {
            ui.add(egui::Label::new(text).truncate())
        });
    }

    fn words(&self, ui: &mut Ui, name: &str, verdicts: [String; 3]) {
        widgets::aside(ui, name);
        for verdict in &verdicts {
            match *verdict == verdicts[0] {
                true => self.cell(ui, verdict, Role::Ink),
                false => self.cell(ui, &format!("⚠ {verdict}"), Role::Wrong),
            }
        }
        ui.end_row();
    }

    fn numbers(&self, ui: &mut Ui, exact: Option<&[Real]>, floats: [Option<Reading>; 2]) {
        let exact =
            exact.map(|exact| exact.iter().map(|number| print::significant(number, 11)).collect());
        self.column(ui, exact, None);
        for (reading, digits) in floats.into_iter().zip([11, 8]) {
            let named = |number: &f64| match number.is_finite() {
                true => print::significant_float(*number, digits),
                false => number.to_string(),
            };
            let numbers =
                reading.as_ref().map(|reading| reading.numbers.iter().map(named).collect());
            self.column(ui, numbers, reading.and_then(|reading| reading.error));
        }
        ui.end_row();
    }

    fn column(&self, ui: &mut Ui, numbers: Option<Vec<String>>, error: Option<f64>) {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            numbers
                .unwrap_or(vec!["none".into()])
                .iter()
                .for_each(|number| self.cell(ui, number, Role::Ink));
            let remark = match error {
                None => " ".into(),
                Some(0.0) => "no error".into(),
                Some(error) => format!("off by {}", power_or_plain(error)),
            };
            self.cell(ui, &remark, if error > Some(1e-3) { Role::Wrong } else { Role::Muted });
        });
    }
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

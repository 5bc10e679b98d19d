//! The fields for each kind of object's numbers.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Slider, Ui};

use crate::{
    app::{
        notice::Notice,
        objects::{Numbers, Snapshot},
        widgets::{
            self, Focus,
            field::{Fields, show_feedback},
        },
    },
    math::Real,
    notation::{Entry, Equation, Name},
    scene::{
        BallInput, Id, Input, Letters, LineForm, LineInput, MAX_STEPS, MAX_VERTICES, PlaneForm,
        PlaneInput, Refusal, edit, floats::position, typed,
    },
    style::palette::Role,
};

/// Fails if a button asks for what cannot be done.
pub fn show(
    ui: &mut Ui,
    fields: &mut Fields,
    (name, role): (&Name, Role),
    letters: &Letters,
) -> Result<(), Refusal> {
    match fields.input.clone() {
        Input::Line(line) => return self::line(ui, fields, &line, role),
        Input::Plane(plane) => return self::plane(ui, fields, plane, letters),
        Input::Attached(_) => {}
        Input::Point(_) => {
            // A word would not fit the column, and the row's title has it already.
            let tex = if name.as_str().chars().count() > 3 { String::new() } else { name.tex() };
            fields.vector(ui, (name.as_str(), &tex, role), |input| match input {
                Input::Point(input) => Some(&mut input.point),
                _ => None,
            });
        }
        Input::Ray(_) => {
            for (index, (name, tex)) in
                [("V₀", "V_0"), ("v", r"\mathbf{v}")].into_iter().enumerate()
            {
                fields.vector(ui, (name, tex, Role::Ray), |input| match input {
                    Input::Ray(ray) => [&mut ray.origin, &mut ray.vector].into_iter().nth(index),
                    _ => None,
                });
            }
        }
    }
    Ok(())
}

fn choose_form<Form: PartialEq>(ui: &mut Ui, mut form: Form, forms: [(Form, String); 3]) -> Form {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        forms.into_iter().for_each(|(each, name)| drop(ui.selectable_value(&mut form, each, name)));
    });
    form
}

fn line(ui: &mut Ui, fields: &mut Fields, line: &LineInput, role: Role) -> Result<(), Refusal> {
    let forms = [
        (LineForm::PointDirection, "a and u"),
        (LineForm::Equation, "Equation"),
        (LineForm::Through, "Points"),
    ];
    let form = choose_form(ui, line.form(), forms.map(|(form, name)| (form, name.into())));
    if let LineInput::Equation(equation) = line {
        let feedback = fields.text(
            ui,
            "line equation",
            equation.text(),
            ui.available_width(),
            |input, text| {
                let reading = typed::line(text).map_err(Refusal::Unreadable)?;
                *input = Input::Line(match reading.value {
                    equation @ LineInput::Equation(_) => equation,
                    other => LineInput::of_form(LineForm::Equation, other.point_and_direction()?)?,
                });
                Ok(reading.remarks)
            },
        );
        show_feedback(ui, feedback);
    } else {
        let second = if line.form() == LineForm::Through { "b" } else { "u" };
        for (index, name) in ["a", second].into_iter().enumerate() {
            fields.vector(ui, (name, &format!(r"\mathbf{{{name}}}"), role), |input| match input {
                Input::Line(line) => line.vectors_mut().into_iter().nth(index),
                _ => None,
            });
        }
    }
    if form != line.form() {
        let is_wanted = |input: &Input| matches!(input, Input::Line(line) if line.form() == form);
        let converted = || Ok(Input::Line(LineInput::of_form(form, line.point_and_direction()?)?));
        change_form(ui, fields, is_wanted, converted)?;
    }
    Ok(())
}

fn plane(
    ui: &mut Ui,
    fields: &mut Fields,
    plane: PlaneInput,
    letters: &Letters,
) -> Result<(), Refusal> {
    let point = letters.get("P");
    let forms = [
        (PlaneForm::PointNormal, format!("{point} and n")),
        (PlaneForm::Equation, "Equation".into()),
        (PlaneForm::Vertices, if letters.is_school { "Points" } else { "Vertices" }.into()),
    ];
    let form = choose_form(ui, plane.form(), forms);
    let mut edited = None;
    match &plane {
        PlaneInput::PointNormal { .. } => {
            let symbols =
                [(point.as_str(), &*point.tex(), Role::Plane), ("n", r"\mathbf{n}", Role::Normal)]
                    .map(|(name, tex, role)| (name, tex.to_owned(), role));
            for (index, (name, tex, role)) in symbols.into_iter().enumerate() {
                fields.vector(ui, (name, &tex, role), |input| match input {
                    Input::Plane(PlaneInput::PointNormal { point, normal }) => {
                        [point, normal].into_iter().nth(index)
                    }
                    _ => None,
                });
            }
        }
        PlaneInput::Equation(equation) => {
            let feedback = fields.text(
                ui,
                "plane equation",
                &letters.hand.respell(equation.text()),
                ui.available_width(),
                |input, text| {
                    let reading = Equation::read(text)?;
                    *input = Input::Plane(PlaneInput::Equation(reading.value));
                    Ok(reading.remarks)
                },
            );
            show_feedback(ui, feedback);
        }
        PlaneInput::Vertices(list) => {
            for (index, name) in (0..list.len()).map(|index| (index, letters.vertex(index))) {
                fields.vector(ui, (name.as_str(), &name.tex(), Role::Plane), |input| match input {
                    Input::Plane(PlaneInput::Vertices(vertices)) => vertices.get_mut(index),
                    _ => None,
                });
            }
            ui.horizontal_wrapped(|ui| {
                if list.len() < MAX_VERTICES && ui.button("Add vertex").clicked() {
                    edited = Some(edit::with_another_vertex(list));
                }
                if list.len() > 3 && ui.button("Remove last").clicked() {
                    edited = Some(Ok(PlaneInput::Vertices(list[..list.len() - 1].into())));
                }
            });
        }
    }
    if let Some(plane) = edited {
        *fields.input = Input::Plane(plane?);
    } else if form != plane.form() {
        let is_wanted =
            |input: &Input| matches!(input, Input::Plane(plane) if plane.form() == form);
        change_form(ui, fields, is_wanted, || plane.converted(form).map(Input::Plane))?;
    }
    Ok(())
}

/// Going back to a form gives the text that it had, unless the object has been edited since.
fn change_form(
    ui: &Ui,
    fields: &mut Fields,
    is_wanted: impl Fn(&Input) -> bool,
    converted: impl FnOnce() -> Result<Input, Refusal>,
) -> Result<(), Refusal> {
    if fields.input.is_bound() {
        return Err(Refusal::Impossible(
            "with a slider in its numbers, it keeps its form: set it free first, or type it afresh",
        ));
    }
    let key = fields.salt.with("forms");
    let seen =
        ui.data(|data| data.get_temp::<Vec<Input>>(key)).filter(|seen| seen.contains(fields.input));
    let mut seen = seen.unwrap_or(vec![fields.input.clone()]);
    *fields.input =
        seen.iter().find(|input| is_wanted(input)).cloned().map_or_else(converted, Ok)?;
    seen.retain(|input| !is_wanted(input));
    seen.push(fields.input.clone());
    ui.data_mut(|data| data.insert_temp(key, seen));
    Ok(())
}

/// Sliders with fields, which the left panel and the lessons share.
#[derive(SystemParam)]
pub struct Sliders<'w, 's> {
    snapshot: Res<'w, Snapshot>,
    numbers: Numbers<'w, 's>,
    focus: ResMut<'w, Focus>,
    notice: ResMut<'w, Notice>,
}

impl Sliders<'_, '_> {
    /// The slider moves in so many parts of 1.
    fn number(
        &mut self,
        ui: &mut Ui,
        id: Id,
        name: &str,
        (range, parts): (RangeInclusive<f64>, i64),
        place: fn(&mut Input) -> Option<&mut Entry>,
    ) {
        let Some(before) = self.numbers.get(id) else { return };
        let mut input = before.clone();
        let Some(entry) = place(&mut input).cloned() else { return };
        let scene = &self.snapshot.scene;
        let mut now = scene.object(id).and_then(|object| object.input()).cloned();
        let mut value = now
            .as_mut()
            .and_then(place)
            .filter(|_| entry.is_bound())
            .map_or(entry.value(), |now| now.value())
            .to_f64();
        value = if value.is_nan() { *range.start() } else { value };
        let row = ui.horizontal(|ui| {
            let unit = ui.spacing().interact_size.y;
            let label = ui.label(name).rect.width();
            ui.add_space((3.9 * unit - label).max(0.0));
            ui.spacing_mut().slider_width =
                (ui.available_width() - 2.3 * unit - 8.0).clamp(20.0, 8.0 * unit);
            if widgets::slider(
                ui,
                &mut self.focus,
                &format!("{name} slider"),
                Slider::new(&mut value, range)
                    .clamping(egui::SliderClamping::Edits)
                    .step_by(1.0 / parts as f64),
            ) && !entry.is_bound()
            {
                let slid = Entry::spell(
                    Real::from_f64(value).unwrap_or_default().round_to(&Real::new(1, parts)),
                );
                place(&mut input).zip(slid.ok()).into_iter().for_each(|(slot, slid)| *slot = slid);
            }
            // A lesson may show the same number as the left panel.
            let mut fields = Fields {
                focus: &mut self.focus,
                input: &mut input,
                names: &scene.number_names(),
                salt: egui::Id::new((id, ui.id())),
            };
            fields.text(ui, name, entry.text(), 2.3 * unit, |input, text| {
                let reading = Entry::read_unlabelled(text)?;
                place(input).into_iter().for_each(|slot| *slot = reading.value.clone());
                Ok(reading.remarks)
            })
        });
        show_feedback(ui, row.inner);
        if input != before {
            self.notice.report(self.numbers.set(id, input));
        }
    }
}

pub fn reach(InMut(ui): InMut<Ui>, mut sliders: Sliders) {
    let Some(id) = sliders.snapshot.selection.point else { return };
    let Some(Input::Point(mut point)) = sliders.numbers.get(id) else { return };
    let mut wanted = point.reach.is_some();
    if ui.checkbox(&mut wanted, "Test a reach sphere").changed() {
        point.reach = wanted.then(|| Entry::whole(2));
        sliders.notice.report(sliders.numbers.set(id, Input::Point(point)));
    }
    sliders.number(ui, id, "Radius", (0.0..=6.0, 100), |input| match input {
        Input::Point(point) => point.reach.as_mut(),
        _ => None,
    });
}

pub fn surface(InMut(ui): InMut<Ui>, mut sliders: Sliders) {
    let Some(id) = sliders.snapshot.scene.ray().map(|ray| ray.id) else { return };
    sliders.number(ui, id, "Restitution e", (0.0..=1.0, 100), |input| match input {
        Input::Ray(ray) => Some(&mut ray.restitution),
        _ => None,
    });
    sliders.number(ui, id, "Friction μ", (0.0..=1.0, 100), |input| match input {
        Input::Ray(ray) => Some(&mut ray.friction),
        _ => None,
    });
}

pub fn ball(InMut(ui): InMut<Ui>, mut sliders: Sliders) {
    fn of(input: &mut Input) -> Option<&mut BallInput> {
        if let Input::Ray(ray) = input { Some(&mut ray.ball) } else { None }
    }
    let Some(id) = sliders.snapshot.scene.ray().map(|ray| ray.id) else { return };
    let Some(before) = sliders.numbers.get(id) else { return };
    let mut input = before.clone();
    let mut fields = Fields {
        focus: &mut sliders.focus,
        input: &mut input,
        names: &sliders.snapshot.scene.number_names(),
        salt: egui::Id::new((id, ui.id())),
    };
    fields.vector(ui, ("gravity", r"\mathbf{g}", Role::Ray), |input| Some(&mut of(input)?.gravity));
    let dt = of(fields.input).and_then(|ball| ball.dt.clone());
    let row = ui.horizontal(|ui| {
        let width = 2.3 * ui.spacing().interact_size.y;
        ui.label("dt");
        let feedback =
            fields.text(ui, "dt", dt.as_ref().map_or("1", Entry::text), width, |input, text| {
                let reading = Entry::read_unlabelled(text)?;
                of(input).into_iter().for_each(|ball| {
                    ball.dt = Some(reading.value.clone()).filter(|dt| dt.text() != "1")
                });
                Ok(reading.remarks)
            });
        widgets::aside(
            ui,
            if dt.is_some() { "v and g are per second" } else { "v and g are per step" },
        );
        feedback
    });
    show_feedback(ui, row.inner);
    if input != before {
        sliders.notice.report(sliders.numbers.set(id, input));
    }
    // A game in pixels or centimetres has larger numbers all round.
    let start =
        sliders.snapshot.scene.ray().map(|ray| position(&ray.input.origin.value()).length());
    let unit = if start.is_some_and(|start| start > 50.0) { 25.0 } else { 1.0 };
    let (has_log, most) =
        (sliders.snapshot.scene.shows_log(), if dt.is_some() { MAX_STEPS } else { 300 });
    sliders.number(ui, id, "Ball's radius", (0.0..=2.0 * unit, 100), |input| {
        Some(&mut of(input)?.radius)
    });
    if !has_log {
        sliders
            .number(ui, id, "Steps", (1.0..=most as f64, 1), |input| Some(&mut of(input)?.steps));
        sliders.number(ui, id, "Rest speed", (0.0..=unit, 100), |input| {
            Some(&mut of(input)?.rest_speed)
        });
    }
}

//! The left panel: the scene's title and notes, and every input.

use bevy_egui::egui::{Align, Button, Layout, RichText, TextEdit, Ui};

use super::{Desk, controls};
use crate::{
    app::widgets::{
        self,
        field::{Fields, show_errors},
    },
    figure::{Camera, vertex_tex},
    math::{Rational, Vector},
    notation::VectorEntry,
    scene::{
        MAX_VERTICES, PlaneForm, PlaneInput, QueryInput, RayInput, Refusal, Scene, edit,
        vertex_name,
    },
    solution::describe,
    style::palette::Role,
};

/// The most characters of the notes that the panel shows.
const NOTES_SHOWN: usize = 2000;

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    caption(ui, desk.scene);
    plane(ui, desk);
    let camera = desk.lab.viewer.camera;
    if part_heading(ui, "Point", "point", desk.scene.query.is_some()) {
        desk.lab.edit(desk.scene, |scene| {
            scene.query = if scene.query.is_some() {
                None
            } else {
                Some(QueryInput::at(in_view(&camera, [-0.2, 0.25])?))
            };
            Ok(())
        });
    }
    desk.fields()
        .vector(ui, ("Q", "Q", Role::Query), |scene| Some(&mut scene.query.as_mut()?.point));

    if part_heading(ui, "Ray", "ray", desk.scene.ray.is_some()) {
        desk.lab.edit(desk.scene, |scene| {
            let (origin, tip) = (in_view(&camera, [0.0, 0.3])?, in_view(&camera, [0.3, -0.1])?);
            let vector = VectorEntry::spell(&(&tip.value() - &origin.value()))?;
            scene.ray = scene.ray.is_none().then(|| RayInput::new(origin, vector));
            Ok(())
        });
    }
    desk.fields()
        .vector(ui, ("V₀", "V_0", Role::Ray), |scene| Some(&mut scene.ray.as_mut()?.origin));
    desk.fields()
        .vector(ui, ("v", r"\mathbf{v}", Role::Ray), |scene| Some(&mut scene.ray.as_mut()?.vector));

    ui.add_space(4.0);
    ui.separator();
    if desk.scene.query.is_some() {
        widgets::section(ui, "Reach", |ui| controls::reach(ui, desk));
    }
    if desk.scene.ray.is_some() {
        widgets::section(ui, "Bounce", |ui| {
            controls::surface(ui, desk);
            ui.checkbox(&mut desk.lab.tools.ball.shown, "Show a ball");
            if desk.lab.tools.ball.shown {
                controls::ball(ui, desk);
            }
        });
    }
    widgets::section(ui, "Title and notes", |ui| edit_caption(ui, desk.scene));
}

impl Desk<'_> {
    pub(super) fn fields(&mut self) -> Fields<'_> {
        Fields { focus: &mut self.lab.focus, scene: self.scene }
    }
}

fn caption(ui: &mut Ui, scene: &Scene) {
    let start = |text: &str, most: usize| {
        let start: String = text.trim().chars().take(most).collect();
        if start.len() < text.trim().len() { start + "…" } else { start }
    };
    if !scene.title.trim().is_empty() {
        widgets::heading(ui, &start(&scene.title, 200));
    }
    if !scene.notes.trim().is_empty() {
        ui.label(start(&scene.notes, NOTES_SHOWN));
    }
    if !(scene.title.trim().is_empty() && scene.notes.trim().is_empty()) {
        ui.separator();
    }
}

fn edit_caption(ui: &mut Ui, scene: &mut Scene) {
    const LONGEST: usize = 20_000;
    for (name, text, rows) in [("Title", &mut scene.title, 1), ("Notes", &mut scene.notes, 4)] {
        if text.len() > 4 * LONGEST {
            widgets::aside(ui, format!("{name}: too long to edit here. Use a text editor."));
            continue;
        }
        let mut edited = text.to_string();
        let edit = if rows == 1 {
            TextEdit::singleline(&mut edited)
        } else {
            TextEdit::multiline(&mut edited).desired_rows(rows)
        };
        let edit = edit.hint_text(name).char_limit(LONGEST).desired_width(f32::INFINITY);
        // Its place in the panel moves as the caption above it grows.
        if widgets::named(ui.add(edit.id(name.into())), name).changed() {
            *text = edited.into();
        }
    }
}

/// A heading with an Add or Remove button. Gives whether that was clicked.
fn part_heading(ui: &mut Ui, title: &str, noun: &str, present: bool) -> bool {
    ui.add_space(6.0);
    let row = ui.horizontal(|ui| {
        ui.label(widgets::strong(title));
        let verb = if present { "Remove" } else { "Add" };
        let text = RichText::new(verb)
            .small()
            .color(widgets::tint(ui, if present { Role::Muted } else { Role::Plane }));
        let button = Button::new(text).frame_when_inactive(!present);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::named(ui.add(button), &format!("{verb} {noun}")).clicked()
        })
        .inner
    });
    row.inner
}

/// A point with round coordinates, these shares of the view to the right of and above its centre.
fn in_view(camera: &Camera, [across, above]: [f64; 2]) -> Result<VectorEntry, Refusal> {
    let [right, up, _] = camera.basis();
    let step = Rational::power_of_ten((camera.span() / 8.0).log10().floor() as i32);
    let point = camera.target + (right * across + up * above) * camera.span();
    Ok(VectorEntry::spell(&Vector(
        point.to_array().map(|c| Rational::from_f64(c).unwrap_or_default().round_to(&step)),
    ))?)
}

fn plane(ui: &mut Ui, desk: &mut Desk) {
    ui.label(widgets::strong("Plane"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (form, name) in [
            (PlaneForm::PointNormal, "P and n"),
            (PlaneForm::Equation, "Equation"),
            (PlaneForm::Vertices, "Vertices"),
        ] {
            if ui.selectable_label(desk.scene.plane.form() == form, name).clicked() {
                desk.lab.edit(desk.scene, |scene| {
                    scene.plane.converted(form).map(|plane| scene.plane = plane)
                });
            }
        }
    });
    match desk.scene.plane.clone() {
        PlaneInput::PointNormal { .. } => {
            desk.fields().vector(ui, ("P", "P", Role::Plane), |scene| match &mut scene.plane {
                PlaneInput::PointNormal { point, .. } => Some(point),
                _ => None,
            });
            desk.fields().vector(ui, ("n", r"\mathbf{n}", Role::Normal), |scene| match &mut scene
                .plane
            {
                PlaneInput::PointNormal { normal, .. } => Some(normal),
                _ => None,
            });
        }
        PlaneInput::Equation(equation) => {
            let error = desk.fields().text(
                ui,
                "plane equation",
                equation.text(),
                ui.available_width(),
                |scene, text| {
                    scene.plane = PlaneInput::Equation(text.parse()?);
                    Ok(())
                },
            );
            show_errors(ui, error);
        }
        PlaneInput::Vertices(list) => vertices(ui, desk, list.len()),
    }
    if let Err(error) = desk.outcome {
        widgets::callout(ui, Role::Wrong, &describe::sentence(&error.to_string()));
    }
}

fn vertices(ui: &mut Ui, desk: &mut Desk, count: usize) {
    for index in 0..count {
        desk.fields().vector(ui, (&vertex_name(index), &vertex_tex(index), Role::Plane), |scene| {
            match &mut scene.plane {
                PlaneInput::Vertices(vertices) => vertices.get_mut(index),
                _ => None,
            }
        });
    }
    ui.horizontal_wrapped(|ui| {
        if count < MAX_VERTICES && ui.button("Add vertex").clicked() {
            desk.lab.edit(desk.scene, edit::add_vertex);
        }
        if count > 3 && ui.button("Remove last").clicked() {
            desk.lab.edit(desk.scene, |scene| {
                scene.plane = PlaneInput::Vertices(
                    scene.plane.vertices().split_last().map_or(&[][..], |(_, rest)| rest).to_vec(),
                );
                Ok(())
            });
        }
    });
}

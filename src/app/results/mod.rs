//! The Answers tab: each part's sentence, its results under it, and their working.

mod forms;
mod line;
mod make;
mod pace;
mod pair;
mod row;
mod search;
mod working;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

pub use pace::Pace;
pub use working::Working;

use super::{
    answers::Answers,
    check,
    frame::panel,
    objects::{Restore, Select, Snapshot},
    widgets::{self, with_minus_signs},
};
use crate::{
    math::{self, Real, Relation},
    notation::{Entry, print},
    questions::Question,
    scene::{
        Input,
        floats::{direction, position},
    },
    solution::{describe, notes::non_unit_normal},
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((pace::plugin, pair::plugin));
}

pub fn show(ui: &mut Ui, world: &mut World) {
    if world.resource::<Answers>().shown().is_none() {
        let answers = world.resource::<Answers>();
        line::sliders_behind(
            ui,
            &answers.scene,
            &answers.selection.pair.into_iter().flatten().collect::<Vec<_>>(),
        );
        of_selection(ui, world);
        ui.separator();
        return check::section(ui, world);
    }
    let is_hidden = panel(world, ui, line::show);
    if is_hidden {
        ui.label(widgets::strong(check::HEADING));
        check::any_question(ui, world);
    } else {
        ui.separator();
        check::section(ui, world);
    }
    ui.separator();
    panel(world, ui, pair::choose);
    panel(world, ui, make::menu);
}

pub fn of_selection(ui: &mut Ui, world: &mut World) {
    panel(world, ui, pair::choose);
    if !panel(world, ui, |InMut(ui): InMut<Ui>, mut working: Working| working.is_open(ui)) {
        return;
    }
    let answers = world.resource::<Answers>();
    let (is_bookwork, is_paired) = (answers.bookwork().is_some(), answers.paired().is_some());
    let has_ray = answers.solution().is_some_and(|solution| solution.ray.is_some());
    let book = |ui: &mut Ui, world: &mut World| {
        panel(world, ui, pair::show);
        panel(world, ui, forms::show);
        panel(world, ui, make::menu);
    };
    panel(world, ui, offer_path);
    if !has_ray {
        panel(world, ui, through_points);
    }
    if is_bookwork || !is_paired && !has_ray {
        book(ui, world);
        if has_ray {
            ui.separator();
            panel(world, ui, against_plane);
        } else if world.resource::<Answers>().selection.plane.is_some() && !is_paired {
            widgets::section(ui, "Its normal and constant", |ui| panel(world, ui, against_plane));
        }
    } else {
        panel(world, ui, against_plane);
        ui.separator();
        widgets::section(
            ui,
            if is_paired { "Mirror image, and other forms" } else { "Other forms" },
            |ui| book(ui, world),
        );
    }
}

/// One plane's bounce is not where the ray goes if another plane is in its way.
fn offer_path(
    InMut(ui): InMut<Ui>,
    answers: Res<Answers>,
    snapshot: Res<Snapshot>,
    mut commands: Commands,
) {
    let trajectory =
        answers.trajectory.as_ref().filter(|_| !answers.has_ball && !answers.letters.is_school);
    let crowd = trajectory.zip(answers.letters.plane_name());
    let Some(warning) = crowd.and_then(|(trajectory, name)| trajectory.meets_another(name)) else {
        return;
    };
    widgets::callout(ui, Role::Muted, &warning);
    if ui.add(widgets::primary_button(ui, "Bounce it off every plane")).clicked() {
        let mut followed = snapshot.clone();
        if let Some((id, mut ray)) = snapshot.scene.ray().map(|ray| (ray.id, ray.input.clone())) {
            ray.ball.steps = Entry::whole(5);
            let _ = followed.scene.set(id, Input::Ray(ray));
        }
        commands.trigger(Restore(followed));
    }
    ui.separator();
}

/// How a plane's equation comes from its three points. It starts open while there is no other question.
fn through_points(InMut(ui): InMut<Ui>, answers: Res<Answers>, mut working: Working) {
    let is_triangle = answers.subject().is_some_and(|subject| subject.plane.vertices().len() == 3);
    let plane = answers.selection.plane.filter(|id| is_triangle && answers.selection.pairs(*id));
    let Some(plane) = plane.filter(|_| answers.bookwork().is_some() || answers.paired().is_none())
    else {
        return;
    };
    let is_wanted = answers.paired().is_none_or(|paired| paired.pair.relation == Relation::On);
    let title = format!("The equation of {}, from its points", answers.letters.plane());
    let header = egui::CollapsingHeader::new(widgets::strong(title)).id_salt((plane, is_wanted));
    header.default_open(is_wanted).show_unindented(ui, |ui| {
        for derivation in answers.whole_working(Question::PlaneThrough).iter() {
            working.show(ui, derivation, usize::MAX);
        }
    });
    ui.separator();
}

/// The point and the ray against the selected plane, and that plane itself.
fn against_plane(
    InMut(ui): InMut<Ui>,
    mut working: Working,
    answers: Res<Answers>,
    snapshot: Res<Snapshot>,
    mut commands: Commands,
) {
    let Ok((subject, solution)) = answers.solved() else { return };
    let (show, is_school) = (working.viewer.show, answers.letters.is_school);
    let mut group = |ui: &mut Ui, sentence: &str, questions: &[Question]| {
        ui.label(widgets::strong(widgets::with_roots(sentence)));
        for asked in questions
            .iter()
            .filter(|question| solution.lists(**question))
            .filter_map(|question| answers.ask(*question))
        {
            row::show(
                ui,
                &mut working,
                &asked,
                !is_school
                    && matches!(asked.question, Question::SignedDistance | Question::Reflected),
            );
        }
    };
    if let Some(sentence) =
        describe::query(subject, solution).filter(|_| show.distance() && !is_school)
    {
        group(
            ui,
            &sentence,
            &[Question::SignedDistance, Question::ClosestPoint, Question::NormalsAway],
        );
        other_points(ui, &snapshot, &solution.plane, &mut commands);
        ui.separator();
    }
    if let Some(sentence) =
        describe::ray(subject, solution).filter(|_| show.reflection() && !answers.has_ball)
    {
        group(ui, &sentence, &Vec::from_iter(answers.ray_questions()));
        if is_school {
            return;
        }
        ui.separator();
    }
    let equation = describe::equation(subject, solution);
    let name =
        subject.letters.plane_name().map_or("The plane".into(), |name| format!("The plane {name}"));
    let stated = describe::equation_and_simplest(subject, solution);
    group(ui, &format!("{name} is {}", with_minus_signs(&stated)), &Question::OF_PLANE);
    if let Some(note) = non_unit_normal(subject, solution).filter(|_| !is_school) {
        widgets::aside(ui, note.message);
    }
    let all = || {
        Question::of_subject()
            .filter(|question| solution.lists(*question))
            .filter_map(|question| answers.ask(question)?.working())
            .collect::<Vec<_>>()
    };
    ui.menu_button("Copy…", |ui| {
        widgets::copy_button(ui, "Copy the equation", || equation);
        row::copy_steps(ui, "all the steps", false, all);
    });
}

/// The signed distances of the points that are not selected. A click works one in full.
fn other_points(
    ui: &mut Ui,
    snapshot: &Snapshot,
    plane: &math::Plane<Real>,
    commands: &mut Commands,
) {
    let points: Vec<_> = snapshot
        .scene
        .points()
        .filter(|point| !point.hidden && !snapshot.selection.has(point.id))
        .collect();
    if points.is_empty() {
        return;
    }
    let rounded_distance = rounded_distance_from(plane);
    ui.horizontal_wrapped(|ui| {
        widgets::aside(ui, "s for the other points:");
        for point in points {
            let distance = with_minus_signs(&rounded_distance(&point.input.point.value()));
            if ui.add(widgets::small_button(ui, format!("{}  {distance}", point.name))).clicked() {
                commands.trigger(Select::of(point.id));
            }
        }
    });
}

/// To three places. Hundreds of exact distances would slow a drag, so floats give those that they are sure of.
fn rounded_distance_from(plane: &math::Plane<Real>) -> impl Fn(&math::Vector<Real>) -> String {
    let (on, normal) = (position(plane.point()), direction(plane.normal()));
    move |point| {
        let at = position(point);
        let (rough, error) = (normal.dot(at - on), 1e-12 * (at.length() + on.length()));
        let [low, high] = [rough - error, rough + error].map(|bound| format!("{bound:.3}"));
        match low == high && (0.011..1e9).contains(&rough.abs()) {
            true => low,
            false => print::rounded(&plane.signed_distance(point), 3),
        }
    }
}

#[test]
fn a_distance_that_floats_cannot_round_is_rounded_exactly() {
    let plane = math::Plane::from_coefficients(math::Vector::real([0, 0, 2]), 0.into()).unwrap();
    let hair = Real::power_of_ten(-30);
    for (height, shown) in [
        (Real::new(-4, 3), "-1.333"),
        (Real::new(10_005, 10_000) - &hair, "1.000"),
        (Real::new(10_005, 10_000) + &hair, "1.001"),
        (hair, "1.000e-30"),
    ] {
        assert_eq!(rounded_distance_from(&plane)(&[0.into(), 0.into(), height].into()), shown);
    }
}

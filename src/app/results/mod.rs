//! The Answers tab: each part's sentence, its results under it, and their working.

mod forms;
mod line;
mod make;
mod pair;
mod row;
mod search;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui};

use super::{
    answers::Answers,
    check,
    command::Command,
    frame::panel,
    objects::{Restore, Select, Snapshot},
    stage::Highlight,
    view::Viewer,
    widgets::{
        self,
        formula::{self, Lighting},
        readable, with_minus_signs,
    },
};
use crate::{
    math::{self, Real, Relation},
    notation::{Entry, print},
    questions::Question,
    scene::Input,
    solution::{describe, notes::non_unit_normal},
    style::{
        markup::{self, Piece},
        palette::Role,
    },
    working::Derivation,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(pair::plugin);
}

/// Shows working, with its terms lit together with the picture.
#[derive(SystemParam)]
pub struct Working<'w> {
    pub answers: Res<'w, Answers>,
    pub viewer: Res<'w, Viewer>,
    pub send: MessageWriter<'w, Command>,
    highlight: ResMut<'w, Highlight>,
}

impl Working<'_> {
    /// Whether there are answers that may be shown. Otherwise it says why not, in place.
    pub fn is_open(&mut self, ui: &mut Ui) -> bool {
        let pairing = &self.answers.pairing;

        let solved = match (self.answers.solved(), &pairing.obstacle) {
            _ if self.answers.bookwork().is_some() => Ok(()),
            (_, Some(obstacle)) if !self.answers.selection.is_point_and_plane() => {
                Err(obstacle.clone())
            }
            (_, None) if !pairing.members.is_empty() && self.answers.worked.is_none() => Ok(()),
            (solved, _) => solved.map(drop),
        };
        match solved {
            Ok(_) if self.viewer.answers => return true,
            Ok(_) => {
                ui.label("The answers are hidden.");
                if ui.button("Show answers").clicked() {
                    self.send.write(Command::ToggleAnswers);
                }
            }
            Err(obstacle) => widgets::callout(
                ui,
                if pairing.obstacle.is_some() { Role::Wrong } else { Role::Muted },
                &widgets::prose(&obstacle),
            ),
        }
        false
    }

    pub fn formula(&mut self, ui: &mut Ui, tex: String) {
        let Highlight { lit, term, .. } = &mut *self.highlight;
        formula::fixed(ui, tex, &mut Lighting { lit: *lit, hovered: term });
    }

    /// Text with formulas in it.
    pub fn words(&mut self, ui: &mut Ui, pieces: &[Piece]) {
        let spoken = markup::plain(pieces);
        let response = match pieces {
            [Piece::Text(text)] => ui.label(readable(text)),
            _ => {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
                    ui.spacing_mut().interact_size.y = 0.0;
                    for (index, piece) in pieces.iter().enumerate() {
                        let attached = match pieces.get(index + 1) {
                            Some(Piece::Text(next)) => next.split(char::is_whitespace).next(),
                            _ => None,
                        };
                        match piece {
                            Piece::Text(text) => drop(ui.label(readable(text))),
                            Piece::Math(tex) => formula::inline(ui, tex, attached.unwrap_or("")),
                        }
                    }
                })
                .response
            }
        };
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_live(egui::accesskit::Live::Polite);
            if pieces.len() > 1 {
                node.set_label(spoken);
            }
        });
    }

    /// When the path's contact comes, and how the ball leaves it.
    pub fn of_contact(&self, index: usize) -> Vec<Derivation> {
        let ask = |question| self.answers.ask_at(question, Some(index))?.working();
        [Question::ContactTime, Question::ContactBounce].into_iter().filter_map(ask).collect()
    }

    /// Shows up to `links` links of a derivation, and gives how many it has.
    pub fn show(&mut self, ui: &mut Ui, derivation: &Derivation, mut links: usize) -> usize {
        let Highlight { lit, term, .. } = &mut *self.highlight;
        let is_whole = links >= derivation.link_count();
        // A slide has no room for the steps that lead up to one formula. A book's method is all steps.
        let is_one_formula = derivation.lines.iter().all(|line| line.lead.is_none());
        let skipped = if self.viewer.presenting && is_one_formula && derivation.lines.len() > 2 {
            derivation.lines.len() - 1
        } else {
            0
        };
        for line in &derivation.lines[skipped..] {
            if links > 0 {
                line.lead.iter().for_each(|lead| drop(widgets::aside(ui, readable(lead))));
                formula::line(ui, line, links, &mut Lighting { lit: *lit, hovered: term });
            }
            links = links.saturating_sub(line.links.len());
        }
        if let Some(remark) = derivation.remark.as_ref().filter(|_| is_whole) {
            // A method's last word is its answer.
            if is_one_formula {
                widgets::aside(ui, readable(remark))
            } else {
                ui.label(readable(remark))
            };
        }
        derivation.link_count()
    }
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
        panel(world, ui, make::menu);
        panel(world, ui, pair::show);
        panel(world, ui, forms::show);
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
        row::copy_steps(ui, "all the steps", all);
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
    ui.horizontal_wrapped(|ui| {
        widgets::aside(ui, "s for the other points:");
        for point in points {
            let distance = with_minus_signs(&print::rounded(
                &plane.signed_distance(point.input.point.value()),
                3,
            ));
            if ui.add(widgets::small_button(ui, format!("{}  {distance}", point.name))).clicked() {
                commands.trigger(Select::of(point.id));
            }
        }
    });
}

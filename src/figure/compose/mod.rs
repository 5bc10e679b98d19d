//! Turns a scene and its answers into marks. What is selected is drawn in full, and the rest quietly.

mod ball;
mod bodies;
mod explanations;
mod floor;
mod followers;
mod ghosts;
mod interaction;
mod level;
mod line;
mod marks;
mod pair;
mod pane;
mod pen;
mod plane;
mod query;
mod ray;
mod surfaces;
mod texture;
mod trace;

use super::{Figure, Projector, Staging};
use crate::{
    scene::{Kind, Scene},
    solution::Answers,
};
pub(super) use bodies::all as all_bodies;
use pen::Pen;

pub fn compose(
    scene: &Scene,
    answers: &Answers,
    staging: &Staging,
    projector: &Projector,
) -> Figure {
    let revealed = (!staging.unrevealed.is_empty()).then(|| {
        let mut revealed = scene.clone();
        revealed
            .objects
            .iter_mut()
            .for_each(|object| object.hidden |= staging.unrevealed.contains(&object.id));
        revealed
    });
    let scene = revealed.as_ref().unwrap_or(scene);
    let mut pen = Pen::new(answers, staging, projector);
    let (solution, is_featured) = (answers.solution(), |id| answers.selection.features(id, scene));
    bodies::find_corners(&mut pen, scene);
    floor::draw(&mut pen);
    if staging.is_held_back {
        return pen.figure;
    }
    surfaces::draw(&mut pen, scene, answers);
    let sections = bodies::draw(&mut pen, scene);
    level::draw(&mut pen, scene);
    for plane in scene.planes().filter(|plane| {
        answers.selection.has(plane.id)
            && is_featured(plane.id)
            && plane.follower().is_none()
            && !answers.is_mere_wall(plane.id)
    }) {
        plane::draw(&mut pen, plane, solution);
    }
    followers::draw(&mut pen, scene);
    for point in scene.points().filter(|point| !point.hidden && point.follower().is_none()) {
        match is_featured(point.id) || pen.lit_role(point.id).is_some() {
            true => query::draw(&mut pen, point, answers),
            false => query::quiet(&mut pen, point, scene.count(Kind::Point)),
        }
    }
    line::draw(&mut pen, scene);
    pair::draw(&mut pen);
    query::explain(&mut pen);
    marks::of_shown_line(&mut pen, scene);
    sections.iter().for_each(|section| marks::draw(&mut pen, section, ""));
    explanations::draw(&mut pen);
    answers.verdict.iter().for_each(|verdict| trace::draw(&mut pen, verdict));
    for ray in scene.ray().into_iter().filter(|ray| !ray.hidden && answers.verdict.is_none()) {
        if answers.has_ball {
            ball::draw(&mut pen, ray, answers.ball());
        }
        ray::draw(&mut pen, ray, solution.filter(|_| !answers.has_ball));
        ball::stray(&mut pen, ray.input);
    }
    if let Some(solution) = solution {
        ghosts::draw(&mut pen, solution);
    }
    ghosts::guess(&mut pen);
    interaction::draw(&mut pen);
    pen.figure
}

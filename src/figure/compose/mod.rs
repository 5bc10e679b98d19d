//! Turns a scene and its answers into marks. What is selected is drawn in full, and the rest quietly.

mod ball;
mod explanations;
mod floor;
mod ghosts;
mod interaction;
mod line;
mod pair;
mod pen;
mod plane;
mod query;
mod ray;
mod surfaces;
mod texture;

use super::{Figure, Projector, Staging};
use crate::{
    scene::{Kind, Scene},
    solution::Answers,
};
use pen::Pen;

pub fn compose(
    scene: &Scene,
    answers: &Answers,
    staging: &Staging,
    projector: &Projector,
) -> Figure {
    let mut pen = Pen::new(answers, staging, projector);
    let (solution, is_featured) = (answers.solution(), |id| answers.selection.features(id, scene));
    floor::draw(&mut pen);
    surfaces::draw(&mut pen, scene, answers);
    for plane in
        scene.planes().filter(|plane| answers.selection.has(plane.id) && is_featured(plane.id))
    {
        plane::draw(&mut pen, plane, solution);
    }
    for point in scene.points().filter(|point| !point.hidden) {
        match is_featured(point.id) {
            true => query::draw(&mut pen, point, answers),
            false => query::quiet(&mut pen, point, scene.count(Kind::Point)),
        }
    }
    line::draw(&mut pen, scene);
    pair::draw(&mut pen);
    explanations::draw(&mut pen);
    for ray in scene.ray().into_iter().filter(|ray| !ray.hidden) {
        if answers.has_ball {
            ball::draw(&mut pen, ray, answers.ball());
        }
        ray::draw(&mut pen, ray, solution.filter(|_| !answers.has_ball));
        ball::stray(&mut pen, &ray.input);
    }
    if let Some(solution) = solution {
        ghosts::draw(&mut pen, solution);
    }
    ghosts::guess(&mut pen);
    interaction::draw(&mut pen);
    pen.figure
}

//! Turns a scene and its solution into marks.

mod floor;
mod overlays;
mod pen;
mod plane;
mod query;
mod ray;

use glam::DVec3;

use super::{Figure, Handle, Layers, Projector};
use crate::{
    scene::Scene,
    solution::{Outcome, Quantity},
    style::palette::Role,
};
use pen::Pen;

/// Everything besides the scene that decides what is drawn.
#[derive(Clone, Debug, Default)]
pub struct Staging {
    pub layers: Layers,
    /// The layers that are still appearing, and how far they have come, from 0 to 1.
    pub entering: (Layers, f64),
    /// Whether the direction of n is itself a hidden answer.
    pub conceal_normal: bool,
    /// Whether labels leave their numbers out, so that a shape can be shown without its answer.
    pub conceal_values: bool,
    /// Whether it is for paper, where nothing can be dragged and so nothing is ringed.
    pub printed: bool,
    pub highlight: Option<Role>,
    pub ghosts: Vec<Ghost>,
    /// k for the point that runs along the ray.
    pub runner: f64,
    /// How much of its step the ball has travelled, from 0 to 1.
    pub ball: f64,
    /// Holds the drawn length of n steady while its tip is dragged.
    pub normal_scale: Option<f64>,
    /// The handle that is hovered, held or selected.
    pub active: Option<Handle>,
    /// Whether to draw the active handle's axis arrows, and which of them is lit.
    pub axis_arrows: Option<Option<usize>>,
    /// The edge case that the active handle has snapped to.
    pub snap_cue: Option<&'static str>,
}

impl Staging {
    pub fn of(layers: Layers) -> Self {
        Self { layers, ..Self::default() }
    }

    /// Leaves only what a question would state. A polygon's normal is one of the answers.
    pub fn hide_answers(&mut self, scene: &Scene) {
        self.layers = self.layers.without_answers();
        self.conceal_normal = !scene.plane.vertices().is_empty();
        self.ghosts.clear();
    }
}

/// A wrong or rounded answer, drawn beside the right one.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub quantity: Quantity,
    pub numbers: Vec<f64>,
    /// A word or two of plain ASCII.
    pub caption: String,
}

pub fn compose(
    scene: &Scene,
    outcome: &Outcome,
    staging: &Staging,
    projector: &Projector,
) -> Figure {
    let solution = outcome.as_ref().ok();
    let mut pen = Pen::new(
        staging,
        projector,
        solution.map_or(DVec3::ZERO, |solution| super::direction(solution.plane.normal())),
    );
    floor::draw(&mut pen);
    plane::draw(&mut pen, scene, solution);
    query::draw(&mut pen, scene, solution);
    ray::draw(&mut pen, scene, solution);
    if let Some(solution) = solution {
        overlays::ghosts(&mut pen, solution);
    }
    overlays::interaction(&mut pen);
    pen.figure
}

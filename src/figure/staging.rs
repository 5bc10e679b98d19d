//! Everything besides the scene and its answers that decides what is drawn.

use std::sync::Arc;

use glam::DVec3;

use super::{Handle, Layer, Layers, Lock, Patch};
use crate::{
    game::trace::Verdict,
    questions::{Claim, Question},
    scene::{Aids, Facet, Id},
    style::palette::Role,
};

#[derive(Clone, Debug, Default)]
pub struct Staging {
    pub layers: Layers,
    pub aids: Aids,
    /// The layers that are still appearing, and how far they have come, from 0 to 1.
    pub entering: (Layers, f64),
    /// Whether a polygon's normal, the sections and the point that is asked for are hidden, as answers.
    pub conceal_sought: bool,
    /// Whether labels leave their numbers out, so that a shape can be shown without its answer.
    pub conceal_values: bool,
    /// Whether it is for paper, where nothing can be dragged and so nothing is ringed.
    pub printed: bool,
    /// Whether only the floor is drawn, since the picture would answer the question.
    pub is_held_back: bool,
    /// LaTeX for under an exported figure.
    pub formula: Option<String>,
    pub highlight: Option<Role>,
    /// The object that the pointer is on, in the picture or in the list.
    pub hovered: Option<Id>,
    /// The edge or the face that was clicked, and then the one that the pointer is on.
    pub facets: [Option<(Id, Facet)>; 2],
    pub ghosts: Vec<Ghost>,
    /// A wrong point, line or plane.
    pub guess: Option<Claim>,
    /// The followers that a class has not come to yet.
    pub unrevealed: Vec<Id>,
    pub stray: Option<Arc<Stray>>,
    /// The contact that is drawn with its vectors, by its place in the path.
    pub contact: Option<usize>,
    /// k for the point that runs along the ray.
    pub runner: f64,
    /// How much of its step, or of its whole path, the ball has travelled, from 0 to 1.
    pub ball: f64,
    /// Holds the drawn length of one object's n or direction steady while it is dragged.
    pub held_scale: Option<(Id, f64)>,
    /// Patches that keep their place, and only grow, while their plane and the zoom stay the same.
    pub held_patches: Vec<(Id, Patch)>,
    /// The handle that was clicked, whose arrows stay out.
    pub picked: Option<Handle>,
    pub grip: Option<Grip>,
}

/// A handle that is held, or that a press would take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    pub handle: Handle,
    pub lock: Option<Lock>,
    pub is_moving: bool,
    /// The edge case that it has snapped to.
    pub cue: Option<&'static str>,
}

/// A wrong or rounded answer, drawn beside the right one.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub question: Question,
    pub numbers: Vec<f64>,
    /// A word or two of plain ASCII.
    pub caption: String,
}

/// Where a faulty program takes the ball.
#[derive(Clone, Debug)]
pub struct Stray {
    /// The centre's corners, each with its time in steps.
    pub timeline: Vec<(f64, DVec3)>,
    /// The first step that ends in the wrong place.
    pub step: usize,
    /// The last time that it is on the true path.
    pub parts_at: f64,
}

impl Stray {
    pub fn at(&self, time: f64) -> Option<DVec3> {
        let passed = self.timeline.partition_point(|(then, _)| *then <= time);
        let (then, from) = *self.timeline[..passed].last()?;
        Some(
            self.timeline
                .get(passed)
                .map_or(from, |(next, to)| from.lerp(*to, (time - then) / (next - then))),
        )
    }

    /// `None` once its numbers have overflowed.
    pub fn after(&self, step: usize) -> Option<DVec3> {
        let passed = self.timeline.partition_point(|(time, _)| *time <= step as f64);
        let mut corners = self.timeline[..passed].iter().filter(|(time, _)| *time == step as f64);
        corners.next_back().map(|(_, at)| *at)
    }
}

impl Staging {
    pub fn of(layers: Layers) -> Self {
        Self { layers, ..Self::default() }
    }

    /// The place in a log that is shown, which may be between two frames.
    pub fn frame(&self, verdict: &Verdict) -> f64 {
        match self.layers.has(Layer::Ball) {
            true => self.ball * (verdict.log.frames.len() - 1) as f64,
            false => verdict.usual_frame() as f64,
        }
    }

    /// Draws a wrong or rounded answer, if there is one and what it is about is shown.
    pub fn add_ghost(&mut self, question: Question, numbers: Option<&[f64]>, caption: &str) {
        let is_shown =
            question == Question::Normal || self.layers.has(question.rules().about.layer());
        let numbers = numbers.filter(|_| is_shown);
        self.ghosts.extend(numbers.map(|numbers| Ghost {
            question,
            numbers: numbers.into(),
            caption: caption.into(),
        }));
    }

    /// Leaves only what a question would state.
    pub fn hide_answers(&mut self) {
        self.layers = self.layers.without_answers();
        self.conceal_sought = true;
        self.ghosts.clear();
        (self.stray, self.contact, self.formula) = (None, None, None);
    }
}

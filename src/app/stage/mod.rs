//! What is to be drawn, and the picture of it. Each feature adds its own part to the staging.

pub mod overlay;

use bevy::prelude::*;

use super::{
    answers::Answers,
    frame::{Input, Present, Presenting},
    objects::Snapshot,
};
use crate::{
    figure::{self, Camera, Figure, LabelMemory, Page, Picture, Projector, Staging},
    scene::Id,
    style::palette::Role,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Highlight>()
        .init_resource::<Drawn>()
        .add_systems(Present, settle.in_set(Presenting::Aim))
        .add_systems(Present, (light, draw).chain().in_set(Presenting::Draw));
}

#[derive(Resource, Default)]
pub struct Stage {
    /// This frame's staging, as far as it has got.
    pub now: Staging,
    /// The same at rest, with no hover or animation: what is framed and exported.
    pub settled: Staging,
}

/// What is lit in both the picture and the formulas.
#[derive(Resource, Default)]
pub struct Highlight {
    /// As of the last picture.
    pub lit: Option<Role>,
    /// The role of the formula's term under the pointer.
    pub term: Option<Role>,
    /// The object whose row in the list is under the pointer.
    pub row: Option<Id>,
}

/// This frame's figure, in the world and on the page.
#[derive(Resource)]
pub struct Drawn {
    pub projector: Projector,
    pub figure: Figure,
    pub picture: Picture,
    labels: LabelMemory,
}

impl Default for Drawn {
    fn default() -> Self {
        let page = Page::new(glam::DVec2::ZERO, glam::DVec2::splat(640.0), 1.0);
        Self {
            projector: Projector::new(Camera::default(), page),
            figure: default(),
            picture: default(),
            labels: default(),
        }
    }
}

fn settle(mut stage: ResMut<Stage>) {
    stage.settled = stage.now.clone();
}

fn light(input: Res<Input>, mut highlight: ResMut<Highlight>, mut stage: ResMut<Stage>) {
    let staging = &mut stage.now;
    (staging.highlight, staging.hovered) =
        (highlight.term.take().or(staging.highlight), highlight.row.take().or(staging.hovered));
    if std::mem::replace(&mut highlight.lit, staging.highlight) != staging.highlight {
        input.ctx.request_repaint();
    }
}

fn draw(
    snapshot: Res<Snapshot>,
    answers: Res<Answers>,
    stage: Res<Stage>,
    input: Res<Input>,
    mut drawn: ResMut<Drawn>,
    mut was_held_back: Local<bool>,
) {
    let Drawn { projector, figure, picture, labels } = &mut *drawn;
    if std::mem::replace(&mut *was_held_back, stage.now.is_held_back) != *was_held_back {
        // The note about it was laid out before this.
        input.ctx.request_repaint();
    }
    *figure = figure::compose(&snapshot.scene, &answers, &stage.now, projector);
    *picture = figure::flatten(figure, projector, labels);
}

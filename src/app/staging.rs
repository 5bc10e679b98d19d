//! What the lab's state means for the picture.

use super::lab::{Activity, Lab, Tab};
use crate::{
    figure::{Ghost, Layer, Layers, Staging},
    scene::Scene,
    solution::{Outcome, Quantity, Solution},
    teach::{
        mistakes::{Claim, MISTAKES},
        precision::Lens,
    },
};

/// The picture at rest, with no hover or animation: what is framed and exported.
pub fn settled(lab: &Lab, scene: &Scene, outcome: &Outcome) -> Staging {
    let mut staging = Staging::of(match &lab.activity {
        Activity::Lesson(place) => place.step().layers(),
        _ => Layers::standard(lab.viewer.show)
            .with(Layer::Ball, lab.tools.ball.shown && lab.viewer.show.reflection()),
    });
    if !lab.viewer.answers {
        staging.hide_answers(scene);
    }
    (staging.runner, staging.ball) = (lab.tools.runner, lab.tools.ball.time);
    if let Ok(solution) = outcome {
        add_checked_answer(&mut staging, lab, scene, solution);
        if lab.tools.tab == Tab::Lab
            && lab.viewer.answers
            && matches!(lab.activity, Activity::Exploring)
        {
            add_lab_ghosts(&mut staging, lab, scene, solution);
        }
    }
    let layers = staging.layers;
    staging.ghosts.retain(|ghost| match ghost.quantity {
        Quantity::Normal => true,
        quantity => layers.has(if Quantity::OF_QUERY.contains(&quantity) {
            Layer::Query
        } else {
            Layer::Ray
        }),
    });
    staging
}

pub fn live(lab: &Lab, scene: &Scene, outcome: &Outcome) -> Staging {
    let mut staging = settled(lab, scene, outcome);
    if let Activity::Lesson(place) = &lab.activity {
        staging.entering =
            (staging.layers.without(place.previous_layers), super::lab::ease(place.progress));
    }
    lab.pointer.decorate(&mut staging);
    staging.highlight = lab.lit_role();
    staging
}

fn ghost(quantity: Quantity, claim: Option<Claim>, caption: &str) -> Option<Ghost> {
    let Claim::Numbers(numbers) = claim? else { return None };
    Some(Ghost { quantity, numbers, caption: caption.into() })
}

/// A wrong answer is drawn beside the right one, whose numbers stay hidden if they were.
fn add_checked_answer(staging: &mut Staging, lab: &Lab, scene: &Scene, solution: &Solution) {
    let check = &lab.tools.check;
    let Some(Ok(judgement)) = check.judgement(scene, solution) else { return };
    if judgement.is_wrong() {
        staging.ghosts.extend(ghost(check.quantity, Some(judgement.given), "yours"));
    } else if !judgement.is_right() {
        return;
    }
    staging.conceal_values = !lab.viewer.answers;
    let (answer, question) = match check.quantity {
        Quantity::Normal | Quantity::Constant => return staging.conceal_normal = false,
        Quantity::Distance | Quantity::NormalsAway | Quantity::ClosestPoint => {
            (Layer::Perpendicular, Layer::Query)
        }
        Quantity::Steps | Quantity::HitPoint => (Layer::Hit, Layer::Ray),
        Quantity::Reflected | Quantity::Bounced => (Layer::Reflected, Layer::Ray),
        Quantity::EndPoint => (Layer::End, Layer::Ray),
        Quantity::Angle => (Layer::Angles, Layer::Ray),
    };
    staging.layers = staging.layers.with(answer, staging.layers.has(question));
}

fn add_lab_ghosts(staging: &mut Staging, lab: &Lab, scene: &Scene, solution: &Solution) {
    let several = lab.tools.mistakes.len() > 1;
    for (order, mistake) in lab.tools.mistakes.iter().map(|index| &MISTAKES[*index]).enumerate() {
        let caption = if several { format!("wrong {}", order + 1) } else { "wrong".into() };
        staging.ghosts.extend(ghost(mistake.quantity, mistake.claim(scene, solution), &caption));
    }
    if let Some(lens) =
        lab.tools.lens_open.then(|| Lens::new(scene, lab.tools.shift()).ok()).flatten()
    {
        let pixel = lab.viewer.projector().pixel_at(lab.viewer.camera.target);
        for quantity in [Quantity::ClosestPoint, Quantity::HitPoint] {
            // An error under a pixel would only clutter the true point.
            let shows = lens
                .reading(&lens.single, quantity)
                .is_some_and(|reading| reading.error.is_none_or(|error| error > pixel));
            staging.ghosts.extend(ghost(
                quantity,
                lens.single_point(quantity).filter(|_| shows).map(Claim::Numbers),
                "f32",
            ));
        }
    }
}

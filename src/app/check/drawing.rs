//! Draws the right answer, and beside it a wrong one.

use crate::{
    figure::Staging,
    judge::Judgement,
    math::Side,
    questions::{About, Asked, Question},
    scene::Layer,
    solution::Answers,
    value::Value,
};

pub fn stage(asked: &Asked, judgement: &Judgement, answers: &Answers, staging: &mut Staging) {
    let wrong = Some(&judgement.given).filter(|_| judgement.is_wrong());
    let is_a_line = asked.text.is_some();
    // A game's distance with no sign is drawn on the point's own side.
    let is_unsigned =
        asked.question == Question::Distance && !is_a_line && answers.bookwork().is_none();
    let question = if is_unsigned { Question::SignedDistance } else { asked.question };
    let rules = question.rules();
    if rules.about.is_of_subject() && !rules.symbol[0].is_empty() && !is_a_line {
        let is_behind = answers
            .solution()
            .and_then(|solution| solution.query.as_ref())
            .is_some_and(|query| query.side == Side::Back);
        let ghost = wrong.map(|wrong| {
            wrong.clone().map(|number| if is_unsigned && is_behind { -number } else { number })
        });
        staging.add_ghost(question, ghost.as_ref().and_then(|ghost| ghost.numbers()), "yours");
        match rules.layers.first() {
            Some(Layer::Normal) | None => staging.conceal_sought = false,
            Some(own) => {
                staging.layers = staging.layers.with(*own, staging.layers.has(rules.about.layer()))
            }
        }
        staging.layers = staging.layers.with(Layer::Gap, staging.layers.has(Layer::Perpendicular));
    } else if rules.about != About::Path {
        let has_a_place =
            !matches!(asked.value, Value::Vector(_) | Value::Number(_) | Value::Angle(_));
        // A section's corners and radius mean nothing without the section.
        staging.conceal_sought &= !asked.has_body();
        staging.guess = wrong.filter(|_| has_a_place).cloned();
        let own = if is_a_line {
            Layer::Marks
        } else {
            rules.layers.first().copied().unwrap_or(Layer::Meet)
        };
        staging.layers = staging.layers.with(own, true);
    }
}

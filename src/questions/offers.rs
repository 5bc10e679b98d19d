//! What Make offers for the selected pair: each construction's label, and the line that it stands for.

use super::Question;
use crate::{
    notation::{Formula, Name},
    scene::{Kind, Letters, Object, Scene, Selection},
    solution::pair::Paired,
    value::Value,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub line: String,
}

/// What the pair alone can make, then what it can with each further point. Only what exists is offered.
pub fn offers(scene: &Scene, paired: &Paired) -> Vec<Offer> {
    /// With more points than this, only the last ones are offered as a third.
    const MOST_THIRDS: usize = 8;
    let pair: Vec<_> = paired.members.iter().filter_map(|member| scene.object(member.id)).collect();
    let thirds: Vec<_> = scene
        .points()
        .filter(|point| !point.hidden && pair.iter().all(|own| own.id != point.id))
        .collect();
    let with_third = thirds[thirds.len().saturating_sub(MOST_THIRDS)..].iter().map(|third| {
        let mut three = [&pair[..], &[third.object]].concat();
        // Three points are taken in the list's order, whichever two are the pair.
        if paired.kinds() == [Kind::Point; 2] {
            three.sort_by_key(|point| scene.objects.iter().position(|own| own.id == point.id));
        }
        three
    });
    [pair.clone()]
        .into_iter()
        .chain(with_third)
        .flat_map(|objects| offers_of(scene, &objects))
        .collect()
}

fn offers_of(scene: &Scene, objects: &[&Object]) -> Vec<Offer> {
    let kinds: String = objects
        .iter()
        .filter_map(|object| Some(['E', 'L', 'P', ' '][object.kind()? as usize]))
        .collect();
    let fill = |template: &str, spell: fn(&Object) -> String| {
        Letters::default()
            .fill_with(template, |hole| Some(spell(objects.get(hole.parse::<usize>().ok()?)?)))
    };
    let reference = |object: &Object| {
        object.own_name().map_or_else(|| format!("({})", object.summary()), Name::in_formula)
    };
    let offer = |(question, [_, label, formula]): (Question, &[&str; 3])| {
        let formula = Formula::read(&fill(formula, reference), &scene.vocabulary()).ok()?;
        let name = match scene.try_formula(&formula).ok()? {
            Value::Nothing(_) => return None,
            Value::Number(_) | Value::Angle(_) | Value::Word(_) | Value::Truth(_) => None,
            value => Some(Letters::of(scene, Selection::default()).for_result(
                question,
                &value,
                &objects[0].name,
            )),
        };
        Some(Offer {
            label: fill(label, |object| object.name.to_string()),
            line: formula.line(name.as_ref()),
        })
    };
    let all = Question::ALL
        .iter()
        .flat_map(|question| question.rules().offers.iter().map(|offer| (*question, offer)));
    all.filter(|(_, [wanted, ..])| wanted.split(' ').any(|wanted| wanted == kinds))
        .filter_map(offer)
        .collect()
}

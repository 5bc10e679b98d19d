//! What Make offers for the selected pair, a body, an edge or a face: each construction's label, and the line that it stands for.

use super::{Question, bodies};
use crate::{
    notation::{Formula, Name},
    scene::{Facet, Kind, Letters, Object, Scene, Selection},
    solution::{
        describe::{capitalised, listed},
        pair::Paired,
    },
    value::Value,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub line: String,
}

/// With more objects than this, only the last ones are offered as a further operand.
const MOST_THIRDS: usize = 8;

/// What the pair alone can make, then what it can with each further point. Only what exists is offered.
pub fn offers(scene: &Scene, paired: &Paired) -> Vec<Offer> {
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

/// What a body alone can make, then what it can with each other object.
pub fn offers_for(scene: &Scene, body: &Object) -> Vec<Offer> {
    let is_partner = |other: &&Object| {
        other.id != body.id && !other.hidden && !body.parents().contains(&other.name)
    };
    let partners =
        scene.objects.iter().rev().filter(is_partner).map(|other| offers_of(scene, &[body, other]));
    let mut partners: Vec<_> =
        partners.filter(|offers| !offers.is_empty()).take(MOST_THIRDS).collect();
    partners.extend([offers_of(scene, &[body]), Vec::from_iter(named_corners(scene, body))]);
    partners.into_iter().rev().flatten().collect()
}

/// A line for each corner that is no point of the figure yet, in the letter that the working gives it.
fn named_corners(scene: &Scene, body: &Object) -> Option<Offer> {
    let asked = scene.asked_by(body.id).pop()?;
    let is_new = |(_, name): &(usize, Name)| !scene.has_name(name);
    let (numbers, names): (Vec<_>, Vec<_>) =
        (1..).zip(bodies::names(&asked, body.value())).filter(is_new).unzip();
    let lines: Vec<_> = names
        .iter()
        .zip(numbers)
        .map(|(name, number)| format!("{name} = corner({}, {number})", reference(body)))
        .collect();
    (!lines.is_empty())
        .then(|| Offer { label: format!("The points {}", listed(&names)), line: lines.join("\n") })
}

/// What an edge or a face is called, and what it can be used as.
pub fn offers_on(scene: &Scene, solid: &Object, facet: Facet) -> Option<(String, Vec<Offer>)> {
    let (noun, number, places, uses) = match facet {
        Facet::Edge(place) => (
            "edge",
            place + 1,
            solid.value().edges().get(place)?.to_vec(),
            [Question::Segment, Question::Line],
        ),
        Facet::Face(place) => (
            "face",
            place + 1,
            solid.value().faces().get(place)?.clone(),
            [Question::Polygon, Question::Plane],
        ),
    };
    let letters = Letters::of(scene, Selection::default());
    let names: Option<Vec<_>> =
        places.iter().map(|place| letters.at(&solid.value().corners()[*place])).collect();
    let title =
        names.as_ref().map_or(number.to_string(), |names| names.iter().map(Name::as_str).collect());
    let line = |(place, question): (usize, Question)| {
        let part = format!("{noun}({}, {number})", reference(solid));
        let text = match &names {
            Some(names) => format!(
                "{}({})",
                question.key(),
                names.iter().map(Name::in_formula).collect::<Vec<_>>().join(", ")
            ),
            None if place == 0 => part,
            None => format!("{}({part})", question.key()),
        };
        offer(scene, question, format!("a {}", question.key()), &text, &solid.name)
    };
    Some((
        format!("{} {title}", capitalised(noun)),
        uses.into_iter().enumerate().filter_map(line).collect(),
    ))
}

fn reference(object: &Object) -> String {
    object.own_name().map_or_else(|| format!("({})", object.summary()), Name::in_formula)
}

/// `None` if it does not exist. What is no measure gets a free name, which may come `from` another.
fn offer(
    scene: &Scene,
    question: Question,
    label: String,
    text: &str,
    from: &Name,
) -> Option<Offer> {
    let formula = Formula::read(text, &scene.vocabulary()).ok()?;
    let name = match scene.try_formula(&formula).ok()? {
        Value::Nothing(_) => return None,
        Value::Number(_) | Value::Angle(_) | Value::Word(_) | Value::Truth(_) => None,
        value => Some(Letters::of(scene, Selection::default()).for_result(question, &value, from)),
    };
    Some(Offer { label, line: formula.line(name.as_ref()) })
}

fn offers_of(scene: &Scene, objects: &[&Object]) -> Vec<Offer> {
    let kind = |object: &&Object| match object.value() {
        Value::Polygon(_) => 'F',
        Value::Circle(_) => 'C',
        Value::Solid(_) => 'S',
        Value::Sphere(_) => 'K',
        _ => match object.kind() {
            Some(Kind::Plane) => 'E',
            Some(Kind::Line) => 'L',
            Some(Kind::Point) => 'P',
            _ => ' ',
        },
    };
    let kinds: String = objects.iter().map(kind).collect();
    let fill = |template: &str, spell: fn(&Object) -> String| {
        Letters::default()
            .fill_with(template, |hole| Some(spell(objects.get(hole.parse::<usize>().ok()?)?)))
    };
    let all = Question::ALL
        .iter()
        .flat_map(|question| question.rules().offers.iter().map(|offer| (*question, offer)));
    all.filter(|(_, [wanted, ..])| wanted.split(' ').any(|wanted| wanted == kinds))
        .filter_map(|(question, [_, label, formula])| {
            offer(
                scene,
                question,
                fill(label, |object| object.name.to_string()),
                &fill(formula, reference),
                &objects[0].name,
            )
        })
        .collect()
}

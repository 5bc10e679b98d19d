//! Reads an answer about points, lines and planes, with how far its digits may be rounded.

use super::{
    Question,
    flats::{Answer, Asked},
    given::{Given, padded},
    phrases,
};
use crate::{
    math::{Flat, Rational},
    notation::{
        Equation, excerpt,
        statements::{self, Statement},
    },
    scene::{Input, PlaneInput, PointInput, typed},
    solution::{Quantity, pair::Aspect},
};

const RELATIONS: [(&str, &str); 7] = [
    ("crossing", "crossing cross intersect intersecting meet secant secants sécantes"),
    ("parallel", "parallel parallèles paralelas"),
    ("skew", "skew windschief"),
    ("same", "same identical coincident equal coincide identisch"),
    ("on", "on in contained"),
    ("apart", "apart off"),
    ("none", "none no null never nothing"),
];

/// An answer, and the same with each of its decimals moved by half its last digit.
pub struct Typed {
    pub answer: Answer,
    pub variants: Vec<Answer>,
}

pub fn read(asked: Asked, text: &str, truth: &Answer) -> Result<Typed, String> {
    let word = text.trim().trim_matches(['"', '.']).to_lowercase();
    let word =
        word.trim_start_matches("the ").trim_start_matches("they ").trim_start_matches("are ");
    // After its first word, only one that adds no claim may follow.
    let word = [
        "lines",
        "planes",
        "line",
        "plane",
        "point",
        "intersection",
        "solution",
        "the plane",
        "it",
    ]
    .iter()
    .fold(word, |word, noun| word.strip_suffix(noun).map_or(word, str::trim_end));
    let word = word.trim_end_matches(" the").trim_start_matches("lies ");
    if let Some((name, _)) = RELATIONS
        .iter()
        .find(|(_, words)| words.split(' ').any(|known| known == word))
        .filter(|_| !text.contains(char::is_numeric))
    {
        let is_nothing =
            asked != Asked::OfPair(Aspect::Relation) && ["skew", "parallel"].contains(name);
        return Ok(Typed {
            answer: Answer::Word(if is_nothing { "none" } else { name }),
            variants: Vec::new(),
        });
    }
    let number = |question| {
        let given = Given::read(question, text)?;
        let value = padded(given.claim.numbers().unwrap_or_default()).x;
        Ok(Typed {
            answer: Answer::Number(value),
            variants: vec![Answer::Number(value + given.rounding.x)],
        })
    };
    match asked {
        Asked::OfPair(Aspect::Relation) => Err(format!(
            "{} is not one of: same, apart, on, crossing, parallel, skew, perpendicular, coplanar",
            excerpt(text)
        )),
        Asked::OfPair(Aspect::Distance) => number(Question::Distance),
        // One decimal of a degree is what books ask for.
        Asked::OfPair(Aspect::Angle) => {
            number(Question::Value(Quantity::Angle)).map(|mut typed: Typed| {
                if let (Answer::Number(value), true) = (
                    &typed.answer,
                    phrases::angle(text).is_none()
                        && text
                            .trim_end_matches(|c: char| !c.is_ascii_digit())
                            .rsplit_once('.')
                            .is_some_and(|(_, end)| end.len() == 1),
                ) {
                    typed.variants = vec![Answer::Number(value + 0.05)];
                }
                typed
            })
        }
        _ => read_objects(text, truth)
            .or_else(|cause| number(Question::Distance).map_err(|_: String| cause)),
    }
}

fn read_objects(text: &str, truth: &Answer) -> Result<Typed, String> {
    let as_line = || typed::line(text).map(|line| vec![Input::Line(line.value)]);
    let as_plane = || {
        Equation::read(text)
            .map(|plane| vec![Input::Plane(PlaneInput::Equation(plane.value))])
            .map_err(|error| error.to_string())
    };
    let as_points = || match statements::read(text).map_err(|error| error.to_string())? {
        Statement::Vectors(list) => Ok(list
            .into_iter()
            .map(|point| Input::Point(PointInput::at(point.reading.value)))
            .collect()),
        _ => Err("expected a point".to_owned()),
    };
    let any = |cause| as_plane().or_else(|_| as_points()).or_else(|_| as_line()).map_err(|_| cause);
    let inputs: Vec<Input> = match truth {
        Answer::Line(..) => as_line(),
        Answer::Plane(..) => as_plane(),
        _ => as_points(),
    }
    .or_else(any)?;
    let answer_of = |inputs: &[Input]| {
        let flat = |input: &Input| match input {
            Input::Point(point) => Ok(Flat::Point(point.point.value())),
            Input::Line(line) => {
                line.exact().map(Flat::<Rational>::Line).map_err(|error| error.to_string())
            }
            Input::Plane(plane) => {
                plane.exact().map(Flat::Plane).map_err(|error| error.to_string())
            }
            Input::Ray(_) => Err("expected a point, a line or a plane".to_owned()),
        };
        let answers = inputs
            .iter()
            .map(|input| Ok(Answer::of(&flat(input)?)))
            .collect::<Result<Vec<_>, String>>()?;
        let joined = answers.into_iter().reduce(|all, next| match (all, next) {
            (Answer::Points(all), Answer::Points(next)) => Answer::Points([all, next].concat()),
            (all, _) => all,
        });
        joined.ok_or("nothing is typed".to_owned())
    };
    let mut variants = Vec::new();
    for (which, input) in inputs.iter().enumerate() {
        let places: Vec<_> = input
            .groups()
            .into_iter()
            .flatten()
            .map(|entry| entry.decimal_precision().map_or(0, |(_, place)| place))
            .collect();
        // A short decimal beside a longer one has lost its trailing zeros.
        let finest = places.iter().copied().min().filter(|place| (-200..=-2).contains(place));
        for index in (0..places.len()).filter(|index| finest.is_some() && places[*index] < 0) {
            let mut moved = inputs.clone();
            let place = if places[index] > -2 { finest.unwrap_or_default() } else { places[index] };
            moved[which].entries_mut()[index]
                .nudge(Rational::power_of_ten(place as i32) * Rational::new(1, 2));
            variants.extend(answer_of(&moved));
        }
    }
    Ok(Typed { answer: answer_of(&inputs)?, variants })
}

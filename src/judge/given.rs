//! An answer as it was typed, and how far its own digits let it be from the truth.

use super::{phrases, spread::padded};
use crate::{
    math::Real,
    notation::{
        Entry, Equation, VectorEntry, clean, excerpt,
        statements::{self, Statement},
    },
    questions::{About, Asked, Claim, Form, Question},
    scene::{Input, PlaneInput, Scene, Shape, typed},
    value::Value,
};

/// A decimal counts as rounded honestly with this many significant digits, or this many places.
const FEWEST_DIGITS: usize = 3;
const FEWEST_PLACES: i64 = 2;

const WORDS_FOR_NO_HIT: [&str; 9] =
    ["no hit", "no_hit", "none", "null", "miss", "never", "parallel", "behind", "false"];
const SYNONYMS: [(&str, &str); 6] = [
    ("in front", "front"),
    ("behind", "back"),
    ("yes", "true"),
    ("no", "false"),
    ("in plane", "in_plane"),
    ("zero vector", "zero_vector"),
];

pub struct Given {
    pub claim: Claim,
    /// The same with each of its numbers in turn moved by what rounding may have changed it by.
    pub variants: Vec<Claim>,
    /// The same again, had any number of digits been enough.
    pub coarse_variants: Vec<Claim>,
    /// How the text was read, where it could have been meant another way.
    pub remarks: Vec<String>,
    /// Whether it is an expression, whose value its writer may not know.
    pub is_worked_out: bool,
}

/// Whether "no hit" can be the answer.
pub fn may_miss(asked: &Asked) -> bool {
    matches!(asked.question, Question::HitPoint | Question::Steps)
}

impl Given {
    pub fn read(asked: &Asked, text: &str) -> Result<Self, String> {
        let word =
            text.rsplit('=').next().unwrap_or(text).trim().trim_matches(['"', '.']).to_lowercase();
        let rules = asked.question.rules();
        if may_miss(asked) && WORDS_FOR_NO_HIT.contains(&word.as_str()) {
            return Ok(Self::exactly(Claim::Nothing));
        }
        if let Some(claim) = phrases::word(text, asked)
            .filter(|_| !rules.about.is_of_subject() && rules.about != About::Path)
        {
            return Ok(Self::exactly(claim));
        }
        if let Some(given) = Self::corners(text, asked)
            .filter(|_| asked.question == Question::Meet && asked.has_body())
        {
            return Ok(given);
        }
        let words = |words: &[&'static str]| {
            let synonym = SYNONYMS.iter().find(|(other, _)| *other == word).map(|(_, word)| *word);
            let found = words.iter().find(|known| **known == word || Some(**known) == synonym);
            found
                .map(|word| Self::exactly(Claim::Word(word)))
                .ok_or_else(|| format!("{} is not one of: {}", excerpt(text), words.join(", ")))
        };
        match (rules.form, &asked.value) {
            (Form::Words(known), _) => words(known),
            (Form::Angle, _) | (_, Value::Angle(_)) => Self::angle(text),
            (Form::Number, _) | (_, Value::Number(_)) => Self::number(text),
            (Form::Point | Form::Vector | Form::Direction, _) => Self::vector(text, asked),
            (_, Value::Word(_)) if asked.has_body() => Err(format!(
                "{} is not one of: apart, touching, crossing, inside, same, on, parallel",
                excerpt(text)
            )),
            // What may have a centre is read so whatever it is now, so that a refusal gives nothing away.
            _ if asked.value.round().is_some()
                || asked.operands.iter().any(|operand| operand.round().is_some()) =>
            {
                Self::round(text).or_else(|cause| Self::object(text, asked).map_err(|_| cause))
            }
            (_, Value::Word(_)) => Err(format!(
                "{} is not one of: same, apart, on, crossing, parallel, skew, perpendicular, coplanar",
                excerpt(text)
            )),
            _ => Self::object(text, asked).or_else(|cause| Self::number(text).map_err(|_| cause)),
        }
    }

    pub fn exactly(claim: Claim) -> Self {
        Self {
            claim,
            variants: Vec::new(),
            coarse_variants: Vec::new(),
            remarks: Vec::new(),
            is_worked_out: false,
        }
    }

    pub fn number(text: &str) -> Result<Self, String> {
        let reading = Entry::read(without_metres(text)).map_err(|error| error.to_string())?;
        Ok(Self { remarks: reading.remarks, ..Self::of(&[reading.value]) })
    }

    fn angle(text: &str) -> Result<Self, String> {
        if let Some((degrees, slack)) = phrases::angle(text) {
            let variants = vec![(degrees + slack).into()];
            return Ok(Self {
                coarse_variants: variants.clone(),
                variants,
                is_worked_out: true,
                ..Self::exactly(degrees.into())
            });
        }
        let reading = Entry::read(&without_degrees(text)).map_err(|error| error.to_string())?;
        // One decimal of a degree is what books ask for.
        let is_to_a_tenth = reading.value.decimal_precision().is_some_and(|(_, place)| place == -1);
        let given = Self { remarks: reading.remarks, ..Self::of(&[reading.value]) };
        Ok(if is_to_a_tenth {
            Self { variants: given.coarse_variants.clone(), ..given }
        } else {
            given
        })
    }

    fn vector(text: &str, asked: &Asked) -> Result<Self, String> {
        let reading = VectorEntry::read(text).map_err(|error| error.to_string())?;
        let Self { claim, variants, coarse_variants, is_worked_out, .. } =
            Self::of(&reading.value.0);
        // A book's direction may point either way. Only a game's plane has a front.
        let is_opposed = asked
            .value
            .vector()
            .is_some_and(|truth| truth.dot(&reading.value.value()).is_negative());
        let is_turned =
            is_opposed && asked.text.is_some() && asked.question.rules().form == Form::Direction;
        let adapted =
            |claim: Claim| asked.adapted(claim.map(|part| if is_turned { -part } else { part }));
        let [variants, coarse_variants] =
            [variants, coarse_variants].map(|all| all.into_iter().map(adapted).collect());
        let is_worked_out = is_worked_out && asked.question.rules().form != Form::Direction;
        Ok(Self {
            claim: adapted(claim),
            variants,
            coarse_variants,
            remarks: reading.remarks,
            is_worked_out,
        })
    }

    /// Points, a line or a plane. What the answer should be is tried first.
    fn object(text: &str, asked: &Asked) -> Result<Self, String> {
        let as_line = || typed::line(text).and_then(|line| Self::flat(Input::Line(line.value)));
        let as_plane = || {
            Equation::read(text)
                .map_err(|error| error.to_string())
                .and_then(|plane| Self::flat(Input::Plane(PlaneInput::Equation(plane.value))))
        };
        let as_points = || {
            let Statement::Vectors(mut list) =
                statements::read(text).map_err(|error| error.to_string())?
            else {
                return Err("expected a point".to_owned());
            };
            // The point itself may be given before its foot.
            if list.len() == 2
                && asked.value.point().is_some()
                && asked.operands.first().and_then(|first| first.point())
                    == Some(&list[0].reading.value.value())
            {
                list.remove(0);
            }
            Ok(Self::of(
                &list.into_iter().flat_map(|point| point.reading.value.0).collect::<Vec<_>>(),
            ))
        };
        let likeliest = match asked.value {
            Value::Line(_) => as_line(),
            Value::Plane(_) => as_plane(),
            _ => as_points(),
        };
        likeliest.or_else(|cause| {
            as_plane().or_else(|_| as_points()).or_else(|_| as_line()).map_err(|_| cause)
        })
    }

    /// A section by the letters of the figure's points, or with its name before its corners.
    fn corners(text: &str, asked: &Asked) -> Option<Self> {
        let named = text
            .trim()
            .split_once(' ')
            .filter(|(word, _)| Value::polygon_name(&word.to_lowercase()).is_some());
        let list = named.map_or(text, |(_, list)| list);
        match asked.letters.points_in(list) {
            Some(points) => Some(Self::exactly(Claim::Numbers(
                points.into_iter().flat_map(|point| point.to_f64()).collect(),
            ))),
            None => named.and_then(|_| Self::object(list, asked).ok()),
        }
    }

    /// A sphere's equation, or a centre and then a radius.
    fn round(text: &str) -> Result<Self, String> {
        const WANTED: &str =
            "expected an equation, or a centre and a radius, as in M(1, 2, 3), r = 4";
        let lower = text.to_ascii_lowercase();
        let word = ["radius", "r =", "r=", "ρ =", "ρ="]
            .iter()
            .find_map(|word| Some((lower.rfind(word)?, word.len())));
        let apart = word.and_then(|(at, length)| {
            let centre =
                text[..at].trim_end().trim_end_matches("and").trim_end_matches([',', ';', ' ']);
            let radius =
                text[at + length..].trim_start_matches([' ', '=', ':']).split(", in ").next()?;
            Some((VectorEntry::read(centre).ok()?.value, Entry::read(radius).ok()?.value))
        });
        if let Some((centre, radius)) = apart {
            let Self { claim, variants, coarse_variants, .. } =
                Self::of(&[&centre.0[..], &[radius]].concat());
            let round = |claim: Claim| {
                claim
                    .numbers()
                    .map_or(Claim::Nothing, |numbers| Claim::Round(padded(numbers), numbers[3]))
            };
            let [variants, coarse_variants] =
                [variants, coarse_variants].map(|all| all.into_iter().map(round).collect());
            return Ok(Self { variants, coarse_variants, ..Self::exactly(round(claim)) });
        }
        let typed = typed::read(text, &Scene::default());
        match &typed.scene.objects[..] {
            [only] if only.value().round().is_some() => Ok(Self::exactly(Claim::of(only.value()))),
            _ => Err(WANTED.into()),
        }
    }

    /// Any equation of the right line or plane is right.
    fn flat(input: Input) -> Result<Self, String> {
        let claim = |input: Input| match Shape::given(input, false).value {
            Value::Nothing(reason) => Err(reason.trim_end_matches('.').to_owned()),
            value => Ok(Claim::of(&value)),
        };
        let places: Vec<_> = input
            .groups()
            .into_iter()
            .flatten()
            .map(|entry| entry.decimal_precision().map_or(0, |(_, place)| place))
            .collect();
        // A short decimal beside a longer one has lost its trailing zeros.
        let finest = places
            .iter()
            .copied()
            .min()
            .filter(|place| (-200..=-2).contains(place) && input.notation().has_decimals);
        let variant = |(index, place): (usize, &i64)| {
            let (mut moved, place) =
                (input.clone(), if *place > -2 { finest? } else { finest.and(Some(*place))? });
            moved.entries_mut()[index].nudge(Real::power_of_ten(place as i32) * Real::new(1, 2));
            claim(moved).ok()
        };
        let variants: Vec<_> = places
            .iter()
            .enumerate()
            .filter(|(_, place)| **place < 0)
            .filter_map(variant)
            .collect();
        Ok(Self {
            coarse_variants: variants.clone(),
            variants,
            ..Self::exactly(claim(input.clone())?)
        })
    }

    pub fn of(entries: &[Entry]) -> Self {
        let half = |place: i64| 0.5 * 10_f64.powi(place.clamp(-300, 300) as i32);
        let honest = |entry: &Entry| {
            let (digits, place) = entry.decimal_precision()?;
            // The last zero of 1230 may only hold a place.
            let zeros = if place == 0 {
                entry.text().len() - entry.text().trim_end_matches('0').len()
            } else {
                0
            };
            (digits >= FEWEST_DIGITS || place <= -FEWEST_PLACES)
                .then(|| place + zeros.min(digits.saturating_sub(FEWEST_DIGITS)) as i64)
        };
        // Logs drop trailing zeros, so a short number is as precise as the finest beside it.
        let finest = entries.iter().filter_map(honest).min().filter(|place| *place < 0);
        // That is not so where all have as many significant digits, as in (170, 152, 85.3).
        let digits = |entry: &Entry| entry.decimal_precision().map(|(digits, _)| digits);
        let most_digits = entries.iter().filter_map(digits).max();
        let rounding = |entry: &Entry| {
            let place = honest(entry)
                .filter(|place| *place < 0 || finest.is_none() || digits(entry) == most_digits)
                .or(entry.decimal_precision().and(finest));
            place.map_or(0.0, half)
        };
        let coarse = |entry: &Entry| {
            let precision =
                entry.decimal_precision().filter(|(digits, place)| *place < 0 || *digits > 1);
            precision.map_or(rounding(entry), |(_, place)| half(place))
        };
        let numbers: Vec<_> = entries.iter().map(|entry| entry.value().to_f64()).collect();
        let variants = |slack: &dyn Fn(&Entry) -> f64| {
            let moved = |(index, entry)| {
                let mut moved = numbers.clone();
                moved[index] += slack(entry);
                Claim::Numbers(moved)
            };
            entries.iter().enumerate().map(moved).collect()
        };
        let is_worked_out = entries.iter().any(|entry| entry.decimal_precision().is_none());
        Self {
            variants: variants(&rounding),
            coarse_variants: variants(&coarse),
            is_worked_out,
            ..Self::exactly(Claim::Numbers(numbers.clone()))
        }
    }
}

/// The answer is in degrees already, and the notation would turn `35°` into radians.
fn without_degrees(text: &str) -> String {
    let text = clean(text).unwrap_or(text.into()).replace(['°', 'º'], "");
    let bare = ["degrees", "deg"].into_iter().find_map(|unit| text.strip_suffix(unit));
    bare.unwrap_or(&text).into()
}

/// A scene has no unit, so the answer's is taken to be the one that its inputs were in.
fn without_metres(text: &str) -> &str {
    [" mm", " cm", " m", " km"]
        .iter()
        .find_map(|unit| text.trim().strip_suffix(unit))
        .unwrap_or(text)
}

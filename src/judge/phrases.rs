//! Answers in a book's words: how things lie, and angles in their exact forms.

use crate::{
    math::{Flat, Relation},
    notation::Entry,
    questions::{Asked, Claim, Form, Question},
    scene::Kind,
    solution::{
        pair::Paired,
        plane_system::{Arrangement, PlaneSystem},
    },
    value::Value,
};

/// Each one-word answer, and its other spellings.
const WORDS: [(&str, &str); 9] = [
    ("touching", "touching touch touches tangent tangential"),
    ("inside", "inside within"),
    ("crossing", "crossing cross cuts intersect intersecting meet secant secants sécantes"),
    ("parallel", "parallel parallèles paralelas"),
    ("skew", "skew windschief"),
    ("same", "same identical coincident equal coincide identisch"),
    ("on", "on in contained"),
    ("apart", "apart off outside misses miss"),
    ("none", "none no null never nothing"),
];

/// How some claims in words stand to the truth.
pub enum Claims {
    Enough,
    /// They are true, and leave another case open.
    TooFew,
    False,
}

/// A relation, or that there is none, in one word.
pub fn word(text: &str, asked: &Asked) -> Option<Claim> {
    let word = text.trim().trim_matches(['"', '.']).to_lowercase();
    let word =
        word.trim_start_matches("the ").trim_start_matches("they ").trim_start_matches("are ");
    // After its first word, only one that adds no claim may follow.
    let nouns = [
        "lines",
        "planes",
        "line",
        "plane",
        "point",
        "intersection",
        "solution",
        "the plane",
        "it",
    ];
    let word =
        nouns.iter().fold(word, |word, noun| word.strip_suffix(noun).map_or(word, str::trim_end));
    let word = word.trim_end_matches(" the").trim_start_matches("lies ");
    let (name, _) = WORDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word))?;
    match (*name, asked.question) {
        _ if matches!(asked.question.rules().form, Form::Words(_)) => None,
        ("on", Question::Relation)
            if matches!(asked.value, Value::Word("touching"))
                && asked.operands[0].point().is_some() =>
        {
            Some(Claim::Word("touching"))
        }
        (name, Question::Relation) if name != "none" => Some(Claim::Word(name)),
        ("none" | "skew" | "parallel", _) => Some(Claim::Nothing),
        (name, _) => Some(Claim::Word(name)),
    }
}

const FILLERS: &str = "the they are is it a an lines line planes plane form forms there lies lie runs run each other to";

/// The claims in a text, without the words that say nothing.
fn clauses(text: &str) -> Vec<String> {
    let text = text
        .to_lowercase()
        .replace(" at right angles", " and perpendicular")
        .replace(" and ", ",")
        .replace(" but ", ",")
        .replace("non-", "not ");
    let clause = |clause: &str| {
        let words = clause
            .split([' ', '"', '.'])
            .filter(|word| !word.is_empty() && !FILLERS.split(' ').any(|filler| filler == *word));
        words.collect::<Vec<_>>().join(" ").replace("do not", "not").replace("does not", "not")
    };
    text.split([',', ';']).map(clause).filter(|clause| !clause.is_empty()).collect()
}

/// Whether every claim is true. `None` if one of them is not understood.
fn all_hold(text: &str, holds: impl Fn(&str) -> Option<bool>) -> Option<bool> {
    let verdict = |clause: &String| {
        clause
            .strip_prefix("not ")
            .map_or(holds(clause), |denied| holds(denied).map(|holds| !holds))
    };
    let verdicts: Option<Vec<_>> = clauses(text).iter().map(verdict).collect();
    verdicts.filter(|verdicts| !verdicts.is_empty()).map(|verdicts| !verdicts.contains(&false))
}

/// `None` if the question takes no such words, or one of them is not understood.
pub fn judge(text: &str, asked: &Asked) -> Option<Claims> {
    let (is_true, is_enough) = match (asked.question, asked.paired()) {
        // The name of what is shared tells how they lie. Of the thing itself, it is only half.
        (question, _) if asked.has_body() => {
            let word = clauses(text).pop()?.split(' ').next_back()?.to_owned();
            let name = Value::polygon_name(&word).or(["circle", "point", "points", "segment"]
                .into_iter()
                .find(|name| *name == word))?;
            let is_relation = question == Question::Relation;
            let shared =
                if is_relation { &asked.as_question(Question::Meet)?.value } else { &asked.value };
            (name == shared.shape_name(), is_relation)
        }
        (Question::Relation, Some(paired)) => of_pair(text, &paired)?,
        (Question::Relation | Question::Common | Question::Meet, None) => of_planes(
            text,
            &PlaneSystem::of(asked.members()?)?,
            asked.question == Question::Relation,
        )?,
        _ => return None,
    };
    Some(if !is_true {
        Claims::False
    } else if is_enough {
        Claims::Enough
    } else {
        Claims::TooFew
    })
}

/// Whether the claims are true, and whether they would be false of every other relation.
fn of_pair(text: &str, paired: &Paired) -> Option<(bool, bool)> {
    use Relation::*;
    // As in "g lies in E".
    let is_a_name = |word: &&str| {
        paired.names().iter().any(|name| name.to_string() == word.trim_end_matches('.'))
    };
    let text = &Vec::from_iter(text.split(' ').filter(|word| !is_a_name(word))).join(" ");
    let holds_for = |relation: Relation| {
        all_hold(text, |claim| {
            Some(match claim {
                "perpendicular" | "orthogonal" => {
                    paired.is_square() && matches!(relation, Crossing | Skew)
                }
                "coplanar" if paired.kinds() == [Kind::Line; 2] => relation != Skew,
                "crossing" | "cross" | "crosses" | "intersect" | "intersects" | "intersecting"
                | "meet" | "meets" => relation == Crossing,
                "in" | "contained" | "contained in" if paired.kinds()[1] == Kind::Plane => {
                    relation == On
                }
                "distinct" => !matches!(relation, Same | On),
                "parallel" | "skew" | "same" | "on" => relation.name() == claim,
                _ => return None,
            })
        })
    };
    let cases: &[Relation] = match paired.kinds() {
        [Kind::Point, Kind::Point] => &[Same, Apart],
        [Kind::Point, _] => &[On, Apart],
        [Kind::Line, Kind::Line] => &[Same, Parallel, Crossing, Skew],
        [Kind::Line, _] => &[On, Parallel, Crossing],
        _ => &[Same, Parallel, Crossing],
    };
    // "Not parallel" is commonly meant to rule out what is the same too.
    let is_denied = |case: &Relation| {
        matches!(case, Same | On) && clauses(text).contains(&"not parallel".into())
    };
    let mut others = cases.iter().filter(|case| **case != paired.pair.relation && !is_denied(case));
    Some((holds_for(paired.pair.relation)?, others.all(|case| holds_for(*case) == Some(false))))
}

/// The same for planes. What they share takes fewer words than their arrangement does.
fn of_planes(text: &str, common: &PlaneSystem, is_arrangement: bool) -> Option<(bool, bool)> {
    let is_true = all_hold(text, |claim| {
        Some(match claim {
            "prism" | "triangular prism" => common.arrangement() == Some(Arrangement::Prism),
            "inconsistent" | "no solution" | "no solutions" => common.shared.is_none(),
            "consistent" => common.shared.is_some(),
            "unique solution" | "one point" | "one common point" => {
                matches!(common.shared, Some(Flat::Point(_)))
            }
            "infinitely many" | "infinitely many solutions" => {
                matches!(common.shared, Some(Flat::Line(_) | Flat::Plane(_)))
            }
            _ => {
                common.arrangement()
                    == Some(Arrangement::ALL.into_iter().find(|known| known.names().0 == claim)?)
            }
        })
    })?;
    let is_vague = |claim: &String| {
        let counts = claim.starts_with("in") || claim.starts_with("no ");
        claim == "consistent"
            || claim.starts_with("not ") && claim != "not consistent"
            || is_arrangement && counts
    };
    Some((is_true, !clauses(text).iter().all(is_vague)))
}

/// The degrees in `arccos(1/3)`, `π/3`, `0.955 rad` or `54°44'`, and how far they may be rounded.
pub fn angle(text: &str) -> Option<(f64, f64)> {
    let number = |text: &str| {
        let entry = Entry::read_unlabelled(text.trim()).ok()?.value;
        let place = entry.decimal_precision().map(|(_, place)| place).filter(|place| *place <= -2);
        Some((entry.value().to_f64(), place.map_or(0.0, |place| 0.5 * 10_f64.powi(place as i32))))
    };
    let through = |text: &str, function: fn(f64) -> f64| {
        let (value, slack) = number(text)?;
        let [here, low, high] =
            [value, value - slack, value + slack].map(|value| function(value).to_degrees());
        here.is_finite().then_some((here, (low - here).abs().max((high - here).abs())))
    };
    let text = &crate::notation::clean(text).ok()?;
    let text = text.split_once(['=', '≈']).map_or(&**text, |(_, value)| value).trim();
    for (name, function) in
        [("cos", f64::acos as fn(f64) -> f64), ("sin", f64::asin), ("tan", f64::atan)]
    {
        let spellings = [
            format!("arc{name}"),
            format!("a{name}"),
            format!("{name}^{{-1}}"),
            format!("{name}^-1"),
            format!("{name}^(-1)"),
        ];
        if let Some(argument) = spellings.iter().find_map(|spelling| text.strip_prefix(spelling)) {
            return through(argument, function);
        }
    }
    if let Some((degrees, minutes)) =
        text.strip_suffix(['\'', '′']).and_then(|text| text.split_once('°'))
    {
        return Some((number(degrees)?.0 + number(minutes)?.0 / 60.0, 0.5 / 60.0));
    }
    let has_pi = (text.contains('π') || text.contains("pi")) && !text.contains('°');
    let radians =
        text.strip_suffix("radians").or(text.strip_suffix("rad")).or(has_pi.then_some(text))?;
    through(radians, |radians| radians)
}

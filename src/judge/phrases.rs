//! Answers in a book's words: how things lie, and angles in their exact forms.

use crate::{
    math::{Flat, Relation},
    notation::Entry,
    scene::Kind,
    solution::{
        common::{Arrangement, Common},
        pair::{Member, Paired},
    },
};

const FILLERS: &str =
    "the they are is it a an lines line planes plane form forms there lies lie each other to";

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

pub fn of_pair(text: &str, members: &[Member]) -> Option<bool> {
    let paired = Paired::of(<[Member; 2]>::try_from(members.to_vec()).ok()?);
    let relation = paired.pair.relation;
    all_hold(text, |claim| {
        Some(match claim {
            "perpendicular" | "orthogonal" => {
                paired.is_angle_whole() && paired.pair.angle_degrees.map(f64::round) == Some(90.0)
            }
            "coplanar" if paired.kinds() == [Kind::Line; 2] => relation != Relation::Skew,
            "crossing" | "cross" | "intersect" | "intersecting" | "meet" => {
                relation == Relation::Crossing
            }
            "distinct" => !matches!(relation, Relation::Same | Relation::On),
            "parallel" | "skew" | "same" | "on" => relation.name() == claim,
            _ => return None,
        })
    })
}

pub fn of_planes(text: &str, members: &[Member]) -> Option<bool> {
    let common = Common::of(members.into())?;
    all_hold(text, |claim| {
        Some(match claim {
            "prism" | "triangular prism" => common.arrangement() == Some(Arrangement::Prism),
            "sheaf" => common.arrangement() == Some(Arrangement::Sheaf),
            "inconsistent" | "no solution" | "no solutions" => common.shared.is_none(),
            "consistent" => common.shared.is_some(),
            "unique solution" | "one point" => matches!(common.shared, Some(Flat::Point(_))),
            "infinitely many" | "infinitely many solutions" => {
                matches!(common.shared, Some(Flat::Line(_) | Flat::Plane(_)))
            }
            _ => return None,
        })
    })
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

//! Whole lines that stand for one call, such as `r = A + t u`. The list shows that call.

use super::{Vocabulary, vocabulary::word};
use crate::notation::{binding, brackets, literal::MINUS_SIGNS};

/// What an equation calls its running point.
const RUNNING: [&str; 4] = ["r", "x", "X", "OX"];
const PARAMETERS: [char; 6] = ['t', 's', 'r', 'λ', 'μ', 'ν'];
const DOTS: [char; 5] = ['·', '⋅', '.', '*', '∘'];

/// An equation whose points and vectors are given by name.
pub fn equation(text: &str, vocabulary: &Vocabulary) -> Option<String> {
    let (left, right) = text.split_once('=').map(|(left, right)| (left.trim(), right.trim()))?;
    match right {
        _ if let Some(sphere) = sphere(left, right) => Some(sphere),
        "0" => normal_form(left, vocabulary),
        _ => parametric(right, vocabulary).filter(|_| RUNNING.contains(&left)),
    }
}

/// `A + t u`, or `OA + r·AB + s·AC`.
fn parametric(sum: &str, vocabulary: &Vocabulary) -> Option<String> {
    let mut terms = split(sum, &['+']);
    let mut ways = Vec::new();
    while let Some(way) = terms.last().and_then(|term| after_parameter(term, vocabulary)) {
        ways.insert(0, vector(way, vocabulary));
        terms.pop();
    }
    let function = ["line", "plane"].get(ways.len().checked_sub(1)?)?;
    let start = Some(terms.join(" + ")).filter(|start| !start.is_empty())?;
    // OA is where A is.
    let tip = start.strip_prefix('O').filter(|tip| vocabulary.exactly(tip).is_some());
    let start = tip.filter(|_| vocabulary.exactly("O").is_none()).unwrap_or(&start);
    let is_vector =
        vocabulary.exactly(start).is_some_and(|name| !vocabulary.points.contains(&name));
    let origin = match (is_vector, vocabulary.exactly("O")) {
        (false, _) => "",
        (_, None) => "O + ",
        _ => "(0, 0, 0) + ",
    };
    Some(format!("{function}({origin}{start}, {})", ways.join(", ")))
}

fn after_parameter<'a>(term: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let rest = term.strip_prefix(PARAMETERS)?;
    let is_own_word = word(rest).is_empty() || vocabulary.run(word(rest)).is_some();
    Some(rest.trim_start().trim_start_matches(DOTS).trim_start())
        .filter(|way| is_own_word && !way.is_empty() && vocabulary.exactly(term).is_none())
}

/// `(X - A)·n`, either way round.
fn normal_form(product: &str, vocabulary: &Vocabulary) -> Option<String> {
    let [first, second] = split(product, &DOTS)[..] else { return None };
    [[first, second], [second, first]].into_iter().find_map(|[way, normal]| {
        let (running, point) = way.strip_prefix('(')?.strip_suffix(')')?.split_once(MINUS_SIGNS)?;
        let is_plain = RUNNING.contains(&running.trim())
            && brackets::top_level(point).all(|(_, c)| c != '+' && !MINUS_SIGNS.contains(&c));
        is_plain.then(|| {
            format!("perpendicular_plane({}, {})", point.trim(), vector(normal, vocabulary))
        })
    })
}

/// `|X - M| = 3`, or `(X - M)² = 9`.
fn sphere(left: &str, right: &str) -> Option<String> {
    let base = left.strip_suffix('²').or(left.strip_suffix("^2"));
    let way = base.unwrap_or(left);
    let bars = way.strip_prefix(['|', '‖']).and_then(|way| way.strip_suffix(['|', '‖']));
    let way = bars.or(base
        .and(brackets::first_group(way))
        .filter(|(_, rest)| rest.is_empty())
        .map(|(inside, _)| inside))?;
    let (running, centre) = way.split_once(MINUS_SIGNS).unwrap_or((way, "(0, 0, 0)"));
    let is_plain = RUNNING.contains(&running.trim())
        && brackets::top_level(centre).all(|(_, c)| c != '+' && !MINUS_SIGNS.contains(&c));
    let radius = if base.is_some() { format!("sqrt({right})") } else { right.into() };
    // A sum of i, j and k is a vector, and here it is the centre's position.
    let origin = if binding::has_units(centre) { "(0, 0, 0) + " } else { "" };
    (is_plain && (bars.is_some() || way != running))
        .then(|| format!("sphere({origin}{}, {radius})", centre.trim()))
}

/// `are A, B and C collinear?`
pub fn of_points(text: &str) -> Option<String> {
    let (list, last) = text.strip_suffix('?')?.trim_end().rsplit_once(' ')?;
    let list = list.trim_start_matches("are ").trim_start_matches("Are ").trim_end_matches(" are");
    let is_list = ["collinear", "coplanar"].contains(&last) && split(list, &[',']).len() > 1;
    is_list.then(|| format!("{last}({})?", list.replace(", and ", ", ").replace(" and ", ", ")))
}

/// A direction, so spelled that it cannot be a point.
fn vector(text: &str, vocabulary: &Vocabulary) -> String {
    let is_vector = match vocabulary.exactly(text) {
        Some(name) => !vocabulary.points.contains(&name),
        None => vocabulary.run(text).is_some(),
    };
    match brackets::first_group(text) {
        _ if is_vector => text.into(),
        Some((inside, "")) if text.starts_with('(') => format!("vector({inside})"),
        _ => format!("vector({text})"),
    }
}

/// The parts between those of the signs that stand outside all brackets.
fn split<'a>(text: &'a str, signs: &[char]) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, sign) in brackets::top_level(text).filter(|(_, c)| signs.contains(c)) {
        parts.push(text[start..at].trim());
        start = at + sign.len_utf8();
    }
    parts.push(text[start..].trim());
    parts
}

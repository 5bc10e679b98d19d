//! Tells a given that uses sliders from a formula, and finds the letters that are not declared.

use super::{Rules, read_once, statement};
use crate::{
    notation::{
        self, AXES, Formula, Name, Node,
        binding::{self, OWN_LETTERS},
        label,
        statements::Statement,
    },
    scene::{Scene, setting},
    solution::describe,
};

/// The line with its numbers' names marked, if it is a given that has any.
pub fn marked(line: &str, scene: &Scene) -> Option<String> {
    let names = Some(scene.number_names()).filter(|names| !names.is_empty())?;
    let plain = if line.contains('"') { line.into() } else { notation::clean(line).ok()? };
    let all = Some(binding::marked(&plain, &names)).filter(|all| binding::is_bound(all))?;
    if scene.typed_ray().is_some() && setting::read(&all, scene).is_some() {
        return Some(all);
    }
    let is_flat = |text: &String| {
        matches!(statement(text, &mut Vec::new()), Ok(Statement::Plane(_) | Statement::Line(_)))
    };
    if let Ok((name, formula)) = Formula::read_line(line, &scene.vocabulary()) {
        let has_only_numbers = formula.parents().iter().all(|parent| names.contains(&parent));
        let is_numbers = is_given(name, &formula) && statement(&all, &mut Vec::new()).is_ok();
        if !has_only_numbers || !is_numbers && !is_flat(&all) {
            return None;
        }
    }
    let (left, _) = plain.split_once('=').unwrap_or_default();
    let may_be_flat = !left.is_empty()
        && (left.contains([':', '≡'])
            || plain.matches('=').count() > 1
            || ["r", "x", "X"].contains(&left.trim()));
    if !may_be_flat || is_flat(&all) {
        return Some(all);
    }
    // A line or a plane needs letters of its own, and takes them back from the sliders.
    let mut used = Vec::new();
    binding::add_names(&all, &mut used);
    used.sort_by_key(|name| !OWN_LETTERS.contains(&name.as_str()));
    let without = |left_out: &[Name]| {
        binding::marked(
            &plain,
            &used.iter().filter(|name| !left_out.contains(name)).collect::<Vec<_>>(),
        )
    };
    let fewer = used.chunks(1).take(4).chain(used.get(..2)).map(without).find(is_flat);
    Some(fewer.unwrap_or(all))
}

/// `P(k, 1, 2)` and `z = k` are numbers that could be dragged, though they read as formulas too.
fn is_given(name: Option<Name>, formula: &Formula) -> bool {
    let is_plain = |node: &Node| {
        matches!(node, Node::Number(..) | Node::Name(_) | Node::Unary(..) | Node::Chain(..))
    };
    let parts = formula.tree().parts();
    let is_point = matches!(formula.tree().node, Node::Coordinates(_));
    parts[usize::from(is_point)..].iter().all(|part| is_plain(&part.node))
        && (is_point || name.is_some_and(|name| AXES.contains(&name.as_str())))
}

/// The k in `r = (2, k, 4) + t(1, 0, 2)`, which would pass for a plane's second parameter.
pub fn stray_letter(line: &str) -> Option<Name> {
    let (_, body) = line.split_once('=').filter(|_| !binding::has_units(line))?;
    let letters = || body.split(|c: char| !c.is_alphabetic());
    let is_factor = |letter: &str| {
        body.split(letter)
            .skip(1)
            .any(|after| after.trim_start_matches([' ', '*', '·']).starts_with(['(', '[']))
    };
    letters().find(|letter| OWN_LETTERS.contains(letter))?;
    letters().find(|own| ["k", "l", "m", "n"].contains(own) && !is_factor(own)).map(Name::known)
}

/// The letters that would make a line readable if they were sliders.
pub fn undeclared(line: &str, scene: &Scene) -> Vec<Name> {
    const MOST_LETTERS: usize = 5;
    let plain = notation::clean(line).unwrap_or_default();
    let is_word = |word: &str| {
        // A longer product, such as abx, has an axis in it.
        word.chars().count() > 2 + usize::from(word.ends_with(['x', 'y', 'z']))
            || label::mentions(word, "on in of to is pi ray")
    };
    let mut letters: Vec<Name> = Vec::new();
    for c in
        plain.split(|c: char| !c.is_alphabetic()).filter(|word| !is_word(word)).flat_map(str::chars)
    {
        let name = Name::known(&c.to_string());
        if c.is_lowercase()
            && !"xyzijπ".contains(c)
            && !scene.has_name(&name)
            && !letters.contains(&name)
        {
            letters.push(name);
        }
    }
    let reads = |letters: &[Name]| {
        let text: String = letters.iter().map(|letter| format!("{letter} = 1\n")).collect();
        let typed = read_once(&(text + line), scene, Rules { is_trial: true, ..Rules::default() });
        let last = typed.objects.last().and_then(|(id, _)| typed.scene.object(*id));
        typed.refused.is_empty()
            && last.is_some_and(|last| last.parents().iter().any(|own| letters.contains(own)))
    };
    let has_sign = plain.contains(|c: char| !c.is_alphabetic() && !c.is_whitespace());
    if !has_sign || !(1..=MOST_LETTERS).contains(&letters.len()) {
        return Vec::new();
    }
    // The line's own name and its own parameter are among them, and are better left out.
    let mut doubtful = letters.clone();
    doubtful.sort_by_key(|letter| !OWN_LETTERS.contains(&letter.as_str()));
    for letter in doubtful {
        let others: Vec<_> = letters.iter().filter(|other| **other != letter).cloned().collect();
        if reads(&others) {
            letters = others;
        }
    }
    if reads(&letters) { letters } else { Vec::new() }
}

pub fn advice(letters: &[Name]) -> String {
    let listed = |print: fn(&Name) -> String| {
        describe::listed(&letters.iter().map(print).collect::<Vec<_>>())
    };
    let (names, lines) =
        (listed(|letter| format!("`{letter}`")), listed(|letter| format!("`{letter} = 1`")));
    match letters {
        [_] => format!("{names} is not declared: to make it a slider, enter {lines} first"),
        _ => format!("{names} are not declared: to make them sliders, enter {lines} first"),
    }
}

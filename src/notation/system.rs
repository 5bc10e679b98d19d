//! The statement of a line or a plane with its trimmings off: one vector, or several equations.

use super::{
    Fault, NotationError, brackets,
    clean::with_axis_letters,
    label, list,
    parametric::{Family, Token, tokens},
};

/// The ways to write the point that runs over a line or a plane.
const RUNNERS: [&str; 12] =
    ["r", "x", "X", "OX", "OP", "OM", "p", "P", "v", "(x,y,z)", "(x1,x2,x3)", "(x₁,x₂,x₃)"];

pub(super) struct System {
    pub label: String,
    /// What is left, as it is kept and saved.
    pub text: String,
}

impl System {
    /// For text that is clean.
    pub fn of(text: &str) -> Self {
        let (label, body) = label::split_plane(label::without_numbering(text));
        let mut system = Self {
            label: label.into(),
            text: without_range(without_brace(body)).replace('\n', "; "),
        };
        system.text = uncrossed(&system.text).unwrap_or(system.text);
        // In `ℓ1(t) = …` and `L = …`, the left side is the name.
        if let [left, right] = brackets::split(&system.text, |_, c| c == '=')[..] {
            let called = brackets::last_group(left).filter(|(name, inside)| {
                !name.is_empty() && inside.chars().all(|c| c.is_alphabetic() || ", ".contains(c))
            });
            let name = called.map_or(left, |(name, _)| name);
            let is_name = name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || "_'′ ".contains(c));
            if is_name && has_vector(right) && (called.is_some() || !is_runner(name)) {
                let label =
                    if system.label.is_empty() && !is_runner(name) { name } else { &system.label };
                system = Self { label: label.into(), text: format!("r = {right}") };
            }
        }
        system
    }

    /// `r = a + t·d`, `a + t·d`, or `x = …, y = …, z = …`. `None` for any other form.
    pub fn family(&self) -> Option<Result<Family, NotationError>> {
        match brackets::split(&self.text, |_, c| c == '=')[..] {
            [vector] if has_vector(vector) => return Some(Family::of_vector(vector)),
            [left, vector] if is_runner(left) && has_vector(vector) => {
                return Some(Family::of_vector(vector));
            }
            _ => {}
        }
        let equations = self.equations();
        let side = |axis: usize| {
            let sides = equations.iter().filter_map(|equation| list::axis_label(equation));
            let (_, side) = sides
                .into_iter()
                .find(|(found, side)| *found == axis && !side.contains(['=', 'x', 'y', 'z']))?;
            Some(
                super::ambiguity::check(side.trim())
                    .map_err(|error| error.fault)
                    .and_then(|()| tokens(side, false)),
            )
        };
        let [x, y, z] = [side(0)?, side(1)?, side(2).filter(|_| equations.len() == 3)?];
        let family = || Family::of(&[Token::Vector([x?, y?, z?])]);
        Some(family().map_err(|fault: Fault| NotationError::within(fault, &self.text)))
    }

    /// Its equations, in x, y and z.
    pub fn equations(&self) -> Vec<String> {
        let text = with_axis_letters(&self.text).unwrap_or(self.text.clone());
        let text = [" and ", " et ", " und ", "∧", "∩"]
            .iter()
            .fold(text, |text, word| text.replace(word, ";"));
        let is_equation = |part: &&str| part.contains('=');
        let plain_comma =
            |at: usize, c: char| c == ',' && !super::ambiguity::is_between_digits(&text, at);
        let starts_equation = |at: usize, c: char| {
            c == ' ' && list::is_gap(&text, at, c) && list::axis_label(&text[at..]).is_some()
        };
        let cuts: [&dyn Fn(usize, char) -> bool; 3] =
            [&|at, c| c == ';' || plain_comma(at, c), &|_, c| c == ',', &starts_equation];
        let ways = cuts.into_iter().map(|cut| {
            let mut parts = brackets::split(&text, cut);
            parts.retain(|part| !part.is_empty());
            parts
        });
        let parts = ways.into_iter().find(|parts| parts.len() > 1 && parts.iter().all(is_equation));
        parts.unwrap_or(vec![&text]).into_iter().map(str::to_owned).collect()
    }
}

pub(super) fn is_runner(text: &str) -> bool {
    let plain: String = text.chars().filter(|c| !c.is_whitespace() && *c != '_').collect();
    let plain = plain.trim_end_matches("^T").trim_end_matches('ᵀ');
    let plain =
        plain.replace([';', '|'], ",").replace(['<', '⟨', '['], "(").replace(['>', '⟩', ']'], ")");
    RUNNERS.contains(&plain.as_str())
}

/// Whether it has a bracketed list, or i, j and k.
pub(super) fn has_vector(text: &str) -> bool {
    let holds_list = |inside: &str| {
        list::components(inside, &mut Vec::new()).is_ok_and(|parts| parts.len() == 3)
            && !inside.contains('=')
    };
    super::parametric::has_unit_vectors(text)
        || brackets::groups(text)
            .into_iter()
            .map(|group| brackets::inside(&text[group]))
            .any(|inside| holds_list(inside) || has_vector(inside))
}

/// `(r - a) × d = 0` as `r = a + t·d`.
fn uncrossed(text: &str) -> Option<String> {
    let (offset, rest) =
        brackets::first_group(text.strip_suffix('0')?.trim_end().strip_suffix('=')?)?;
    let (runner, point) = offset.split_once('-')?;
    let is_one_group = |text: &str| {
        brackets::first_group(text.trim()).is_some_and(|(_, rest)| rest.trim().is_empty())
    };
    let direction = rest.trim().strip_prefix('×')?.trim();
    (is_runner(runner) && is_one_group(point) && is_one_group(direction))
        .then(|| format!("r = {} + t{direction}", point.trim()))
}

/// Takes off the brace that gathers a system, which may have no partner.
fn without_brace(text: &str) -> &str {
    let text = text.trim();
    match brackets::first_group(text)
        .filter(|(inside, rest)| inside.contains('=') && !rest.contains('='))
    {
        Some((inside, rest)) if without_range(rest).is_empty() => inside.trim(),
        _ => text
            .strip_prefix('{')
            .filter(|_| brackets::unclosed(text).is_some())
            .unwrap_or(text)
            .trim(),
    }
}

/// Takes off `, t ∈ ℝ` and its kin, which say that a parameter may be any number.
fn without_range(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ",;.".contains(c));
    let is_range = |tail: &str| {
        let tail: String =
            tail.chars().filter(|c| !c.is_whitespace() && !"()".contains(*c)).collect();
        let tail = ["where", "with", "for", "avec", "mit", "con", "∀"]
            .iter()
            .fold(tail.as_str(), |tail, word| tail.strip_prefix(word).unwrap_or(tail));
        let ends = [
            "∈ℝ",
            "∈R",
            "∈IR",
            "inR",
            "inℝ",
            "isreal",
            "real",
            "réel",
            "isascalar",
            "isaparameter",
            "arescalars",
            "areparameters",
        ];
        let between_infinities = || {
            let (low, high) = tail
                .split_once('<')
                .zip(tail.rsplit_once('<'))
                .map(|((low, _), (_, high))| (low, high))?;
            let letter = tail.get(low.len() + 1..tail.len().checked_sub(high.len() + 1)?)?;
            (low.trim_start_matches(['-', '−']) == "∞" && high.trim_start_matches('+') == "∞")
                .then_some(letter)
        };
        let letters =
            ends.iter().find_map(|end| tail.strip_suffix(end)).or_else(between_infinities);
        letters.is_some_and(|letters| {
            letters.replace("and", ",").split([',', ';']).all(|letter| {
                letter.trim_end_matches(['\'', '′']).chars().count() == 1
                    && letter.starts_with(char::is_alphabetic)
            })
        })
    };
    let starts = text.char_indices().filter(|(at, c)| *at == 0 || " ,;(".contains(*c));
    // The last term's own parameter may stand just before the range, as in `z = t, t ∈ ℝ`.
    let follows_value = |at: usize| {
        !text[..at].trim_end().ends_with(|c: char| super::expression::is_operator(c) || c == '=')
    };
    let is_set_apart = |at: usize| {
        let tail = text[at..].trim_start_matches([' ', ',', ';']);
        at == 0
            || text[at..].starts_with([',', ';', '('])
            || !tail.contains([',', ';'])
            || tail.starts_with(['w', 'f', 'a', 'm', 'c', '('])
                && tail.contains(' ')
                && !tail[1..].starts_with([',', ';', ' '])
    };
    let found = starts.map(|(at, _)| at).find(|at| {
        follows_value(*at)
            && is_set_apart(*at)
            && is_range(text[*at..].trim_start_matches([' ', ',', ';']))
    });
    found.map_or(text, |at| without_range(&text[..at]))
}

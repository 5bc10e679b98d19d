//! Vectors that hold parameters, such as `(1|0|2) + t(1|1|0)` or `(1 + 2t)i - tj`.
//!
//! Each is rewritten as three expressions, one for each axis, which the plain grammar then reads.

use super::{
    Entry, Fault, Measured, NotationError, VectorEntry, ambiguity, brackets, excerpt,
    expression::{Reader, is_function, is_operator},
    linear::Linear,
    list,
};
use crate::math::Vector;

const PARAMETERS: &str = "tsruvwklmnλμαβντ";

/// A point, and the vector that each parameter multiplies.
pub(super) struct Family {
    pub point: VectorEntry,
    pub vectors: Vec<(String, VectorEntry)>,
}

#[derive(Clone, Debug)]
pub(super) enum Token {
    Text(String),
    Parameter(String),
    /// x, y or z.
    Axis(usize),
    /// A list, or i, j or k, as its three components.
    Vector([Vec<Token>; 3]),
}

fn unit(axis: usize) -> Token {
    Token::Vector([0, 1, 2].map(|index| vec![Token::Text(u8::from(index == axis).to_string())]))
}

/// Whether k is a unit vector here, and not a parameter as in French books.
pub(super) fn has_unit_vectors(text: &str) -> bool {
    let words = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| word.chars().count() < 3 && *word != "pi");
    words.into_iter().any(|word| word.contains(['i', 'j', 'î', 'ĵ'])) || text.contains("k\u{302}")
}

pub(super) fn tokens(text: &str, has_units: bool) -> Result<Vec<Token>, Fault> {
    let (mut all, mut rest) = (Vec::new(), text);
    while let Some(c) = rest.chars().next() {
        if let Some((inside, after)) = brackets::first_group(rest) {
            all.extend(group(inside, has_units)?);
            rest = ["^T", "^{T}", "ᵀ"]
                .iter()
                .find_map(|sign| after.strip_prefix(sign))
                .unwrap_or(after);
            continue;
        }
        let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let follows_digit = text[..text.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit());
        let is_kept = word.is_empty()
            || is_function(word)
            || ["pi", "π", "deg"].contains(&word)
            || follows_digit && ["e", "E"].contains(&word);
        if is_kept {
            let (kept, after) = rest.split_at(word.len().max(c.len_utf8()));
            all.push(Token::Text(kept.into()));
            rest = after;
            continue;
        }
        let after = rest[c.len_utf8()..].trim_start_matches('\u{302}');
        let units = ["iî", "jĵ", "k"].iter().position(|letters| letters.contains(c));
        let token;
        (token, rest) = match (units.filter(|_| has_units), "xyz".find(c.to_ascii_lowercase())) {
            _ if word.chars().count() > 2 => return Err(Fault::UnknownWord(excerpt(word))),
            (Some(axis), _) => (unit(axis), after),
            (_, Some(axis)) => (Token::Axis(axis), after),
            _ if PARAMETERS.contains(c) => {
                // A digit straight after the letter is its index, as in t1.
                let end = after.trim_start_matches(|c: char| "'′_₁₂12".contains(c));
                (Token::Parameter(rest[..rest.len() - end.len()].into()), end)
            }
            _ => return Err(Fault::UnknownParameter(c.into())),
        };
        all.push(token);
    }
    Ok(all)
}

fn group(inside: &str, has_units: bool) -> Result<Vec<Token>, Fault> {
    let is_sum = has_units && (has_unit_vectors(inside) || inside.contains('k'));
    let mut parts = match is_sum {
        true => Vec::new(),
        false => list::components(inside, &mut Vec::new()).map_err(|error| error.fault)?,
    };
    // Spaces alone do not cut `(2 t + 1)`.
    if !inside.contains([',', ';', '|', '\t'])
        && inside.contains(|c: char| PARAMETERS.contains(c) || "xyz".contains(c))
    {
        parts.clear();
    }
    let component = |part: &String| {
        ambiguity::check(part).map_err(|error| error.fault)?;
        tokens(part, false)
    };
    match &parts[..] {
        [x, y, z] => Ok(vec![Token::Vector([component(x)?, component(y)?, component(z)?])]),
        [] | [_] => Ok([
            vec![Token::Text("(".into())],
            tokens(inside, has_units)?,
            vec![Token::Text(")".into())],
        ]
        .concat()),
        _ => Err(Fault::ComponentCount(parts.len())),
    }
}

pub(super) fn parameters(tokens: &[Token], found: &mut Vec<String>) {
    for token in tokens {
        match token {
            Token::Parameter(name) if !found.contains(name) => found.push(name.clone()),
            Token::Vector(parts) => parts.iter().for_each(|part| parameters(part, found)),
            _ => {}
        }
    }
}

/// The tokens as one expression. `name` gives the text for all but the plain ones.
fn written(tokens: &[Token], name: &dyn Fn(&Token) -> String) -> String {
    let mut text = String::new();
    for token in tokens {
        if let Token::Text(plain) = token {
            text += plain;
            continue;
        }
        // An explicit product keeps 1/2(1, 2, 3) from having two readings.
        if text.trim_end().ends_with(|c: char| !is_operator(c) && c != '(') {
            text.push('*');
        }
        text += &format!("({})", name(token));
    }
    text
}

/// One axis of a vector, or a number, with these parameters as x and y, or else with its own axes.
pub(super) fn projected(tokens: &[Token], axis: usize, names: &[String]) -> String {
    written(tokens, &|token| match token {
        Token::Vector(parts) => projected(&parts[axis], axis, names),
        Token::Parameter(name) => {
            super::AXES[names.iter().position(|known| known == name).unwrap_or(0).min(2)].into()
        }
        Token::Axis(axis) => super::AXES[*axis].into(),
        Token::Text(text) => text.clone(),
    })
}

pub(super) fn linear(text: &str) -> Result<Linear, Fault> {
    let pointed = ambiguity::decimal_points(text, ambiguity::has_sure_decimal_comma(text))
        .map_err(|error| error.fault)?;
    Reader::new(&pointed, 0..pointed.len(), &['x', 'y', 'z']).whole().map_err(|error| error.fault)
}

pub(super) fn has_axes(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| match token {
        Token::Vector(parts) => parts.iter().any(|part| has_axes(part)),
        other => matches!(other, Token::Axis(_)),
    })
}

/// Refuses a sum in which some term is not one vector times numbers.
pub(super) fn check_is_vector(tokens: &[Token]) -> Result<(), Fault> {
    // Any number will do for a parameter, so long as no book's terms cancel at it.
    let shape = written(tokens, &|token| {
        if matches!(token, Token::Vector(_)) { "x" } else { "7919" }.into()
    });
    let sum = linear(&shape).map_err(|fault| match fault {
        Fault::NotLinear(_) => Fault::Expected("+ or - between the vectors"),
        other => other,
    })?;
    match sum.coefficients.is_some() && sum.constant.measured.is_exact_zero() {
        true => Ok(()),
        false => Err(Fault::Expected("a vector, or i, j or k, on every term")),
    }
}

impl Family {
    pub fn of_vector(text: &str) -> Result<Self, NotationError> {
        let read = || {
            let tokens = tokens(text, has_unit_vectors(text))?;
            check_is_vector(&tokens)?;
            Self::of(&tokens)
        };
        read().map_err(|fault| NotationError::within(fault, text))
    }

    pub fn of(tokens: &[Token]) -> Result<Self, Fault> {
        let mut names = Vec::new();
        parameters(tokens, &mut names);
        if names.len() > 2 || has_axes(tokens) {
            return Err(Fault::Expected(
                "only numbers and one parameter for a line, or two for a plane",
            ));
        }
        let sums = [0, 1, 2].map(|axis| linear(&projected(tokens, axis, &names)));
        let [x, y, z] = sums;
        let sums = Vector([x?, y?, z?]);
        let spell = |part: Vector<Measured>| {
            Vector::try_from_fn(|axis| Entry::spell(part[axis].clone()))
                .map_err(|error| error.fault)
        };
        let vector = |(index, name): (usize, &String)| {
            Ok((name.clone(), spell(sums.map(|sum| sum.parts().0[index].clone()))?))
        };
        let vectors = names.iter().enumerate().map(vector).collect::<Result<_, Fault>>()?;
        Ok(Self { point: spell(sums.map(|sum| sum.parts().1))?, vectors })
    }
}

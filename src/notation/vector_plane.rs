//! A plane in vector form, as the plain equation that it comes to.

use super::{
    Fault, NotationError, VectorEntry, brackets,
    literal::is_sign,
    parametric::{self, Family, Token},
    system::{System, has_vector, is_runner},
};

const DOTS: [char; 7] = ['·', '⋅', '∙', '•', '∘', '*', '.'];

/// A plane's point, and the two vectors that its parameters multiply.
pub(super) fn spanning(system: &System) -> Option<Result<[VectorEntry; 3], NotationError>> {
    let read = |Family { point, vectors }| match <[_; 2]>::try_from(vectors) {
        Ok([(_, u), (_, v)]) => Ok([point, u, v]),
        Err(vectors) => {
            let wanted = if vectors.is_empty() {
                "two parameters: with none, this is a point"
            } else {
                "two parameters: with one, this is a line"
            };
            Err(NotationError::within(Fault::Expected(wanted), &system.text))
        }
    };
    system.family().map(|family| family.and_then(read))
}

/// `r·n = d` or `(r − a)·n = 0`, with each scalar product written out in x, y and z.
pub(super) fn written_out(text: &str) -> Result<String, NotationError> {
    let has_units = parametric::has_unit_vectors(text);
    let side = |side: &str| {
        let is_cut = |at: usize, c: char| {
            is_sign(c)
                && side[..at]
                    .trim_end()
                    .ends_with(|c: char| !super::expression::is_operator(c) && !DOTS.contains(&c))
        };
        let mut starts: Vec<_> =
            brackets::top_level(side).filter(|(at, c)| is_cut(*at, *c)).map(|(at, _)| at).collect();
        starts.push(side.len());
        let mut from = 0;
        starts
            .into_iter()
            .map(|to| term(&side[std::mem::replace(&mut from, to)..to], has_units))
            .collect::<Result<String, _>>()
    };
    let sides: Result<Vec<_>, _> =
        brackets::split(text, |_, c| c == '=').into_iter().map(side).collect();
    sides.map(|sides| sides.join(" = ")).map_err(|fault| NotationError::within(fault, text))
}

fn term(text: &str, has_units: bool) -> Result<String, Fault> {
    let is_vector = |text: &str| {
        has_vector(text) || runner_in(text).is_some() || has_units && text.contains('k')
    };
    if !is_vector(text) {
        super::ambiguity::check(text.trim()).map_err(|error| error.fault)?;
        return Ok(text.into());
    }
    let dots = brackets::top_level(text).filter(|(_, c)| DOTS.contains(c));
    let mut operands = dots.map(|(at, dot)| [&text[..at], &text[at + dot.len_utf8()..]]);
    let [left, right] = operands
        .find(|operands| operands.iter().all(|operand| is_vector(operand)))
        .ok_or(Fault::Expected("a scalar product, as in r·(2, -1, 2) = 4"))?;
    let [left, right] = [operand(left, has_units)?, operand(right, has_units)?];
    let products = [0, 1, 2].map(|axis| {
        [&left, &right]
            .map(|side| format!("({})", parametric::projected(side, axis, &[])))
            .join("*")
    });
    Ok(format!(" + {}", products.join(" + ")))
}

/// Where the running point's own letter stands.
fn runner_in(text: &str) -> Option<std::ops::Range<usize>> {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| is_runner(word));
    let word = words.next()?;
    let at = word.as_ptr().addr() - text.as_ptr().addr();
    Some(at..at + word.len())
}

fn operand(text: &str, has_units: bool) -> Result<Vec<Token>, Fault> {
    let is_spelled_out = text.contains('y');
    let mut text = text.to_owned();
    if let Some(runner) = runner_in(&text).filter(|_| !is_spelled_out) {
        text.replace_range(runner, "(x, y, z)");
    }
    let (tokens, mut names) = (parametric::tokens(&text, has_units)?, Vec::new());
    parametric::parameters(&tokens, &mut names);
    if let Some(name) = names.pop() {
        return Err(Fault::UnknownVariable(name));
    }
    // In xi + yj + zk, the coordinates are factors.
    parametric::check_is_vector(&tokens).map(|()| tokens)
}

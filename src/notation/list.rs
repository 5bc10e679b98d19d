//! Cuts a list into its components, whichever way they are separated.

use winnow::{
    Parser,
    ascii::space0,
    combinator::{alt, delimited, opt, terminated},
    error::EmptyError,
    token::{one_of, take_while},
};

use super::{
    Fault, NotationError, ambiguity, brackets,
    expression::{is_function, is_operator},
    literal::{is_sign, literal},
};

/// The components, with any decimal commas turned into points.
pub(super) fn components(
    text: &str,
    remarks: &mut Vec<String>,
) -> Result<Vec<String>, NotationError> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ";,".contains(c)).trim_start();
    let at = |separator: char| brackets::split(text, |_, c| c == separator);
    let with_points = |parts: Vec<&str>| {
        let sure = ambiguity::has_sure_decimal_comma(text);
        let pointed = |part: &str| ambiguity::decimal_points(part.trim_end_matches(','), sure);
        parts.into_iter().map(pointed).collect()
    };
    let refuse = |why| Err(NotationError::within(Fault::Ambiguous(why), text));

    if let Some(parts) = [at(';'), at('|')].into_iter().find(|parts| parts.len() > 1) {
        return with_points(parts);
    }
    let (by_commas, mut by_tabs) = (at(','), at('\t'));
    // Tabs also come as indentation, and after the commas of pasted code.
    by_tabs.retain(|part| !part.is_empty());
    if by_tabs.len() == 3 || by_tabs.len() > 1 && by_commas.len() == 1 {
        return with_points(by_tabs);
    }
    let by_spaces = at_gaps(text);
    let mut commas = brackets::top_level(text).filter(|(_, c)| *c == ',');
    if by_commas.len() > 1
        && by_spaces.len() == 3
        && commas.all(|(at, _)| ambiguity::is_between_digits(text, at))
    {
        remarks.push("The commas are read as decimal points.".into());
        return with_points(by_spaces);
    }
    let parts = if by_commas.len() > 1 {
        if by_commas
            .iter()
            .any(|part| at_gaps(part).iter().skip(1).any(|piece| piece.starts_with(is_sign)))
        {
            return refuse(
                "both commas and spaces separate numbers here: put ; between the components",
            );
        }
        by_commas
    } else if by_spaces.len() > 1 {
        if by_spaces[0].contains(['*', '×', '·', '⋅']) && by_spaces[0].contains(char::is_whitespace)
        {
            return refuse(
                "the factor may be for one component or all: use commas, as in 2*(1, 2, 3)",
            );
        }
        by_spaces
    } else {
        // German books write P(5/9/12).
        let is_literal = |part: &&str| literal.parse(part.trim_start_matches(is_sign)).is_ok();
        Some(at('/'))
            .filter(|parts| parts.len() == 3 && parts.iter().all(is_literal))
            .unwrap_or(by_spaces)
    };
    ambiguity::check_thousands(text, &parts)?;
    Ok(parts.into_iter().map(str::to_owned).collect())
}

/// Cuts at the spaces that separate components: `1 -2 3` has two, and `1 - 2` has none.
pub(super) fn at_gaps(text: &str) -> Vec<&str> {
    brackets::split(text, |at, space| space.is_whitespace() && is_gap(text, at, space))
}

pub(super) fn is_gap(text: &str, at: usize, space: char) -> bool {
    let (before, after) = (text[..at].trim_end(), &text[at + space.len_utf8()..]);
    let last_word = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let mut next = after.chars();
    let starts_component = match (next.next(), next.next()) {
        (Some(sign), Some(then)) if is_operator(sign) => is_sign(sign) && !then.is_whitespace(),
        (first, _) => {
            first.is_some_and(|c| !c.is_whitespace() && !is_operator(c) && !"=:°".contains(c))
        }
    };
    starts_component
        && !before.ends_with(|c| is_operator(c) || "=:√≈".contains(c))
        && !is_function(last_word)
}

/// A leading `x =`, `Y:` or `"z":`, as its axis and what follows it.
pub(super) fn axis_label(part: &str) -> Option<(usize, &str)> {
    let quote = || opt(one_of(['"', '\'']));
    let axis = alt((
        one_of(['x', 'X']).value(0),
        one_of(['y', 'Y']).value(1),
        one_of(['z', 'Z']).value(2),
    ));
    let start = (take_while(0.., char::is_whitespace), opt('.'), quote());
    let mut rest = part;
    let found: Result<usize, EmptyError> =
        terminated(delimited(start, axis, quote()), (space0, one_of(['=', ':'])))
            .parse_next(&mut rest);
    found.ok().map(|axis| (axis, rest))
}

/// How many components outside brackets have such a label.
pub(super) fn axis_labels(text: &str) -> usize {
    let starts = brackets::top_level(text).filter(|(at, c)| {
        !c.is_whitespace()
            && (*at == 0 || text[..*at].ends_with(|c: char| c.is_whitespace() || ",;".contains(c)))
    });
    starts.filter(|(at, _)| axis_label(&text[*at..]).is_some()).count()
}

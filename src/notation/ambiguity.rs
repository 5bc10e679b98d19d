//! Spellings that the grammar could read, and that people mean in more than one way.

use super::{
    Fault, NotationError, brackets, excerpt,
    expression::is_operator,
    literal::{MINUS_SIGNS, is_sign},
};

const THOUSANDS: Fault = Fault::Ambiguous(
    "this may be a thousands separator: write 1000 without one, or 1.000 for a decimal",
);

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The digits that text starts with.
fn digits(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_digit).len()]
}

/// Whether the separator at `at` could be the one in `12,500` or `12 500`.
pub(super) fn may_group_thousands(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let stem = before.trim_end_matches(is_digit);
    let leading = &before[stem.len()..];
    let following = digits(&after[after.chars().next().map_or(0, char::len_utf8)..]);
    (1..=3).contains(&leading.len())
        && leading != "0"
        && !stem.ends_with('.')
        && following.len() == 3
}

pub(super) fn is_between_digits(text: &str, comma: usize) -> bool {
    text[..comma].ends_with(is_digit) && text[comma + 1..].starts_with(is_digit)
}

/// Whether some comma can only be a decimal one, which settles the others.
pub(super) fn has_sure_decimal_comma(text: &str) -> bool {
    let mut commas = text.match_indices(',').map(|(at, _)| at);
    commas.any(|at| is_between_digits(text, at) && !may_group_thousands(text, at))
}

/// Turns the commas in one expression into points. `sure` says that the writer uses decimal commas.
pub(super) fn decimal_points(text: &str, sure: bool) -> Result<String, NotationError> {
    let mut pointed = text.to_owned();
    for (at, _) in text.match_indices(',').filter(|(at, _)| is_between_digits(text, *at)) {
        if !sure && may_group_thousands(text, at) {
            return Err(NotationError::at(THOUSANDS, text, at));
        }
        pointed.replace_range(at..=at, ".");
    }
    Ok(pointed)
}

/// Refuses a list in which `000` or `050` stands alone, or `1,500` stands beside `, `.
pub(super) fn check_thousands(list: &str, parts: &[&str]) -> Result<(), NotationError> {
    let is_padded = |part: &&str| part.starts_with('0') && digits(part).len() == 3;
    let commas = || brackets::top_level(list).filter(|(_, c)| *c == ',').map(|(at, _)| at);
    let is_mixed = commas().any(|at| list[at + 1..].starts_with(char::is_whitespace))
        && commas().any(|at| may_group_thousands(list, at));
    if parts.iter().skip(1).any(is_padded) || is_mixed {
        return Err(NotationError::within(THOUSANDS, list));
    }
    Ok(())
}

/// Whether a whole text could be one number with its thousands set apart, as `2 500 300` could.
pub(super) fn may_be_one_number(text: &str) -> bool {
    let unsigned = text.trim().trim_start_matches(is_sign);
    let whole = unsigned.split_once('.').filter(|(_, end)| digits(end) == *end);
    let whole = whole.map_or(unsigned, |(whole, _)| whole);
    let mut separators = whole.char_indices().filter(|(_, c)| !is_digit(*c)).peekable();
    separators.peek().is_some()
        && separators
            .all(|(at, c)| (c == ',' || c.is_whitespace()) && may_group_thousands(whole, at))
}

/// `2`, `2.1` or `1/2`: what could number an equation, or end a mixed number.
fn is_bare_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| is_digit(c) || "./".contains(c))
}

/// Why `c` may be part of one number as somebody prints it, where the grammar would see arithmetic.
fn foreign_number(before: &str, c: char, after: &str) -> Option<&'static str> {
    let is_exponent = after.strip_prefix(is_sign).is_some_and(|rest| rest.starts_with(is_digit));
    let is_power_of_ten =
        after.strip_prefix("10").is_some_and(|rest| rest.starts_with(['^', '²', '³']));
    let follows_times_ten =
        before.strip_suffix("10").is_some_and(|stem| stem.trim_end().ends_with(['×', '·', '⋅']));
    match c {
        '·' | '∙'
            if before.ends_with(is_digit) && after.starts_with(is_digit) && !is_power_of_ten =>
        {
            Some("a raised dot may be a decimal point or a times sign: write . or *")
        }
        'd' | 'D' | 'f' if before.ends_with(|c| is_digit(c) || c == '.') && is_exponent => {
            Some("this letter may start an exponent: write e, as in 1.5e-3")
        }
        _ if MINUS_SIGNS.contains(&c) && follows_times_ten && after.starts_with(is_digit) => Some(
            "this may be an exponent that was copied flat: write 10^-3, or put spaces round the minus",
        ),
        _ => None,
    }
}

/// Refuses an expression that has two readings.
pub(super) fn check(text: &str) -> Result<(), NotationError> {
    let refuse = |why, at| Err(NotationError::at(Fault::Ambiguous(why), text, at));
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        if c == '.'
            && before.ends_with(is_digit)
            && after.starts_with(char::is_whitespace)
            && !after.trim().is_empty()
        {
            return refuse(
                "a number with a full stop may number the line: leave it out, or drop the stop",
                at,
            );
        }
        if let Some(why) = foreign_number(before, c, after) {
            return refuse(why, at);
        }
        let group = "([".contains(c).then(|| brackets::first_group(&text[at..])).flatten();
        let Some((number, rest)) = group.filter(|(inside, _)| is_bare_number(inside)) else {
            continue;
        };
        let stem = before.trim_end_matches(is_digit);
        if digits(number) == number && stem.ends_with('.') {
            return refuse(
                "this may be a repeating decimal: write a fraction such as 1/3, or use *",
                at,
            );
        }
        let last = before.trim_end().chars().next_back();
        let word =
            before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let follows_a_value = last.is_some_and(|c| !is_operator(c) && !"=([{√≈,".contains(c))
            && !super::expression::is_function(word);
        let opens_the_line =
            last.is_none() && rest.starts_with(char::is_whitespace) && !number.contains('/');
        if follows_a_value && before.ends_with(char::is_whitespace)
            || opens_the_line && !rest.trim().is_empty()
        {
            return refuse(
                "this may be a label or a mixed number: leave it out, or join it with * or +",
                at,
            );
        }
    }
    Ok(())
}

/// Refuses what is ambiguous only where there are variables.
pub(super) fn check_equation(text: &str) -> Result<(), NotationError> {
    let refuse = |why, at| Err(NotationError::at(Fault::Ambiguous(why), text, at));
    for (at, c) in text.char_indices() {
        let after = &text[at + c.len_utf8()..];
        let next = after.trim_start().chars().next();
        if c == '×' && next.is_none_or(|next| is_sign(next) || next == '=') {
            return refuse(
                "× is the times sign: type the letter x, or bracket a negative factor",
                at,
            );
        }
        let stem = text[..at].trim_end_matches(is_digit);
        let is_suffix = "dDfF".contains(c) && stem.len() < at && !stem.ends_with('.');
        if is_suffix && !after.starts_with(char::is_alphanumeric) {
            return Err(NotationError::at(Fault::UnknownVariable(c.into()), text, at));
        }
    }
    match brackets::last_group(text) {
        Some((before, number))
            if is_bare_number(number) && !number.contains('/') && before.ends_with(MINUS_SIGNS) =>
        {
            refuse(
                "this may be the equation's number: leave it out, or drop its brackets",
                before.len(),
            )
        }
        _ => check(text),
    }
}

/// Refuses `120 (1, 2, 3)`, given what stands before the vector. A log's count looks just so.
pub(super) fn check_factor(before: &str, text: &str) -> Result<(), NotationError> {
    let number = before.trim().trim_start_matches(is_sign);
    if before.ends_with(char::is_whitespace) && is_bare_number(number) && !number.contains('/') {
        let why = "the number before the vector may be a label or a factor: leave it out, or join it with *";
        return Err(NotationError::within(Fault::Ambiguous(why), text));
    }
    Ok(())
}

/// Says how the accepted spellings that trip people up were read.
pub(super) fn remarks(text: &str) -> Vec<String> {
    let lower = text.to_ascii_lowercase();
    let mut remarks = Vec::new();
    for (at, name) in ["sin", "cos", "tan"].iter().flat_map(|name| lower.match_indices(name)) {
        let angle =
            brackets::first_group(text[at + 3..].trim_start()).map(|(angle, _)| angle.trim());
        let is_large = |angle: &&str| angle.parse::<f64>().is_ok_and(|angle| angle.abs() > 7.0);
        remarks.extend(angle.filter(is_large).map(excerpt).map(|angle| {
            format!("{name}({angle}) is read in radians. For degrees, write {name}({angle}°).")
        }));
    }
    for (at, _) in text.match_indices('/') {
        let (below, after) = text[at + 1..].split_at(digits(&text[at + 1..]).len());
        if let Some(letter) =
            after.chars().next().filter(|c| "xyzijk".contains(*c) && !below.is_empty())
        {
            let below = excerpt(below);
            remarks.push(format!("In /{below}{letter}, only {below} is below the line."));
        }
    }
    remarks.dedup();
    remarks
}

//! The notation as it is printed for reading.

/// Hyphens as true minus signs, for reading.
pub fn with_minus_signs(text: &str) -> String {
    text.replace('-', "−")
}

/// The notation's `2*sqrt(6)/3` as `2√6/3`.
pub fn with_roots(text: &str) -> String {
    let mut parts = text.split("sqrt(");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |before, part| match part.split_once(')') {
        Some((radicand, rest)) if radicand.bytes().all(|digit| digit.is_ascii_digit()) => {
            format!("{}√{radicand}{rest}", before.trim_end_matches('*'))
        }
        _ => format!("{before}√({part}"),
    })
}

/// The same as [`prose`], with root signs.
pub fn readable(text: &str) -> String {
    let text = prose(&with_roots(text));
    text.strip_prefix('-').map_or(text.clone(), |rest| format!("−{rest}"))
}

/// A sentence with mathematics in it: true minus signs, and no line break inside `d = −2` or `(1, 2, 3)`.
pub fn prose(text: &str) -> String {
    let mut text = text.replace(" -", " −").replace("(-", "(−");
    for sign in ["=", "≈", "+", "−"] {
        text = text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    }
    let mut depth = 0;
    let keep_together = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if c == ' ' && depth > 0 { '\u{a0}' } else { c }
    };
    text.chars().map(keep_together).collect()
}

//! The notation as it is printed for reading.

/// The most characters that are kept on one line.
const LONGEST_RUN: usize = 34;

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
        _ => format!("{}√({part}", before.trim_end_matches('*')),
    })
}

/// The notation's `abs(k - 1)` as `|k - 1|`, and `k^2` as `k²`.
fn with_bars_and_powers(text: &str) -> String {
    let (mut shown, mut closers, mut rest) = (String::new(), Vec::new(), text);
    while let Some(c) = rest.chars().next() {
        let is_bars = rest.starts_with("abs(") && !shown.ends_with(char::is_alphabetic);
        let power = ["^2", "^3", "^4", "^5", "^6", "^7", "^8", "^9"].iter().position(|power| {
            rest.strip_prefix(power)
                .is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
        });
        let (sign, length) = match (c, power) {
            (_, Some(power)) => (['²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][power], 2),
            _ if is_bars => ('|', 4),
            (')', _) => (closers.pop().unwrap_or(')'), 1),
            _ => (c, c.len_utf8()),
        };
        closers.extend((is_bars || c == '(').then_some(if is_bars { '|' } else { ')' }));
        if is_bars && shown.ends_with('*') {
            shown.pop();
        }
        shown.push(sign);
        rest = &rest[length..];
    }
    shown
}

/// A message's `` `quoted text` `` in a reader's quotation marks.
pub fn with_quotes(text: &str) -> String {
    let (mut shown, mut rest) = (String::new(), text);
    while let Some((before, (quoted, after))) =
        rest.split_once('`').and_then(|(before, after)| Some((before, after.split_once('`')?)))
    {
        (shown, rest) = (format!("{shown}{before}“{quoted}”"), after);
    }
    shown + rest
}

/// The same as [`prose`], with root signs.
pub fn readable(text: &str) -> String {
    let text = prose(&with_bars_and_powers(&with_roots(text)));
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
    let text: String = text.chars().map(keep_together).collect();
    // A run that is too long for a line would be broken anywhere, even inside a number.
    [["\u{a0}≈", " ≈"], ["\u{a0}=", " ="], [",\u{a0}", ", "], ["\u{a0}", " "]].iter().fold(
        text,
        |text, [tight, loose]| {
            let loosen = |run: &str| match run.chars().count() > LONGEST_RUN {
                true => run.replace(tight, loose),
                false => run.into(),
            };
            text.split(' ').map(loosen).collect::<Vec<_>>().join(" ")
        },
    )
}

#[test]
fn a_long_answer_may_break_before_its_sign_and_after_its_commas_and_a_short_one_nowhere() {
    let shown = |text| prose(text).replace('\u{a0}', "~");
    assert_eq!(shown("so R = (1, -2, 3) here"), "so R~=~(1,~−2,~3) here");
    assert_eq!(
        shown("(2879/2450, -297/1225, -198/1225) ≈ (1.1751, -0.24245, -0.16163)"),
        "(2879/2450,~−297/1225,~−198/1225) ≈~(1.1751,~−0.24245,~−0.16163)"
    );
    assert_eq!(
        shown("(12879/24500, -1297/12250, -1198/12250)"),
        "(12879/24500, −1297/12250, −1198/12250)"
    );
}

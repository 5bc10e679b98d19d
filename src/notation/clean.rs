//! Rewrites what comes from books, web pages and LaTeX in the plain notation. No value changes.

use unicode_normalization::UnicodeNormalization;

use super::{Fault, NotationError, brackets, code::plain_code, excerpt};
use crate::style::latex;

const SUPERSCRIPTS: [char; 12] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻', '⁺'];

pub fn clean(text: &str) -> Result<String, NotationError> {
    NotationError::check_limits(text)?;
    // A large file is nearly all such numbers.
    if text.bytes().all(|byte| matches!(byte, b'-'..=b'9')) {
        return Ok(text.into());
    }
    let letters = plain_code(&plain_letters(text.trim()));
    let is_latex = letters.starts_with('$') && letters.trim_end_matches([',', '.']).ends_with('$')
        || ["{,}", "&=", "_{"].iter().any(|mark| letters.contains(mark))
        || has_commands(&letters);
    let plain = match is_latex {
        true => from_latex(&letters).map_err(|fault| NotationError::within(fault, text))?,
        false => letters,
    };
    let plain = spelled_parameters(&bracketed_roots(&powers(plain.trim())));
    NotationError::check_limits(&plain).map(|()| plain)
}

/// A keyboard has no λ or μ, so after an equals sign they may be spelled out.
fn spelled_parameters(text: &str) -> String {
    let Some((left, right)) = text.split_once('=') else { return text.into() };
    let letter = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic() && c != '_');
        [("lambda", "λ"), ("mu", "μ")]
            .iter()
            .find(|(name, _)| *name == word)
            .map_or(piece.into(), |(_, letter)| format!("{letter}{}", &piece[word.len()..]))
    };
    format!(
        "{left}={}",
        right
            .split_inclusive(|c: char| !c.is_alphabetic() && c != '_')
            .map(letter)
            .collect::<String>()
    )
}

/// A Windows path in a log line has backslashes too, inside its square brackets.
fn has_commands(text: &str) -> bool {
    let tag =
        brackets::first_group(text).filter(|(tag, _)| text.starts_with('[') && tag.contains(':'));
    tag.map_or(text, |(_, rest)| rest).contains('\\')
}

pub(super) fn plain_letters(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '″' => plain.push_str("′′"),
            // Marks with no width, and the arrows over vectors.
            '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{2062}'
            | '\u{feff}'
            | '\u{20d1}'
            | '\u{20d7}' => {}
            '\u{1d400}'..='\u{1d7ff}' | '\u{ff01}'..='\u{ff5e}' => plain.extend(c.nfkc()),
            '\u{2329}' | '\u{3008}' => plain.push('⟨'),
            '\u{232a}' | '\u{3009}' => plain.push('⟩'),
            '\u{2011}' | '—' => plain.push('-'),
            '∣' | '│' => plain.push('|'),
            'µ' => plain.push('μ'),
            'ı' => plain.push('i'),
            'ȷ' => plain.push('j'),
            '∛' => plain.push_str("cbrt"),
            _ => plain.push(c),
        }
    }
    plain
}

/// An equation in x₁, x₂ and x₃ as one in x, y and z. `None` unless those are all its variables.
pub(super) fn with_axis_letters(text: &str) -> Option<String> {
    let mut pieces = text.split('x');
    let (mut plain, mut is_sure, mut seen) = (pieces.next()?.to_owned(), false, [false; 3]);
    for piece in pieces {
        let index = piece.strip_prefix('_').unwrap_or(piece);
        let (axis, rest) = (0..3).find_map(|axis| {
            Some((axis, index.strip_prefix([['1', '₁'], ['2', '₂'], ['3', '₃']][axis])?))
        })?;
        if rest.starts_with(|c: char| c.is_numeric() || c == '.') {
            return None;
        }
        // A lone x2 could be a square that was copied flat.
        (is_sure, seen[axis]) = (is_sure || !piece.starts_with(|c: char| c.is_ascii_digit()), true);
        plain += &format!("{}{rest}", super::AXES[axis]);
    }
    let is_sure = is_sure || seen.iter().filter(|seen| **seen).count() > 1;
    (is_sure && !text.contains(['y', 'z', 'X', 'Y', 'Z'])).then_some(plain)
}

/// `10⁻³` as `10^-3`. The grammar knows a lone ² or ³.
fn powers(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let raised = |c: &char| SUPERSCRIPTS.iter().position(|known| known == c);
    let runs = characters.chunk_by(|a, b| raised(a).is_some() && raised(b).is_some());
    let mut runs = runs.peekable();
    let mut plain = String::new();
    while let Some(run) = runs.next() {
        if raised(&run[0]).is_none() || matches!(run, ['²' | '³']) {
            plain.extend(run);
            continue;
        }
        let exponent: String =
            run.iter().filter_map(raised).map(|index| char::from(b"0123456789-+"[index])).collect();
        // In 10⁴2, the 2 must not join the exponent.
        let runs_on = runs.peek().is_some_and(|next| next[0].is_ascii_digit() || next[0] == '.');
        let needs_brackets = runs_on || exponent.chars().skip(1).any(|c| !c.is_ascii_digit());
        plain += &if needs_brackets { format!("^({exponent})") } else { format!("^{exponent}") };
    }
    plain
}

/// `sqrt2` as `sqrt(2)`.
fn bracketed_roots(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    let lower = |rest: &str| rest.to_ascii_lowercase();
    while let Some(at) = ["sqrt", "cbrt"].iter().filter_map(|name| lower(rest).find(name)).min() {
        let (name, after) = rest.split_at(at + 4);
        let radicand = after.trim_start_matches(' ');
        let tail = radicand.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        plain += name;
        rest = after;
        // In sqrt2e3, where the root ends is anybody's guess.
        if tail.len() < radicand.len() && !tail.starts_with(['e', 'E']) {
            plain += &format!("({})", &radicand[..radicand.len() - tail.len()]);
            rest = tail;
        }
    }
    plain + rest
}

fn from_latex(mut rest: &str) -> Result<String, Fault> {
    let mut plain = String::new();
    while let Some(c) = rest.chars().next() {
        if let Some(after) =
            ["^\\circ", "^{\\circ}"].iter().find_map(|sign| rest.strip_prefix(sign))
        {
            plain.push('°');
            rest = after;
            continue;
        }
        if let Some(after) = rest.strip_prefix("{,}") {
            plain.push(',');
            rest = after;
            continue;
        }
        rest = &rest[c.len_utf8()..];
        match c {
            '\\' => command(&mut rest, &mut plain)?,
            '_' => plain += &format!("_{}", argument(&mut rest)?),
            '&' if rest.trim_start().starts_with('=') => {}
            '&' => plain += "; ",
            '$' => {}
            _ => plain.push(c),
        }
    }
    Ok(plain)
}

/// `{…}`, or the one character that LaTeX would take in its place.
fn argument(rest: &mut &str) -> Result<String, Fault> {
    let text = rest.trim_start();
    let single = text.chars().next().filter(|c| c.is_alphanumeric()).map(char::len_utf8);
    let found = match text.starts_with('{') {
        true => brackets::first_group(text),
        false => single.map(|width| text.split_at(width)),
    };
    let inside;
    (inside, *rest) = found.ok_or(Fault::Expected("a {…} after the LaTeX command"))?;
    from_latex(inside).map(|inside| inside.trim().to_owned())
}

fn command(rest: &mut &str, plain: &mut String) -> Result<(), Fault> {
    let letters = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).len();
    let name;
    (name, *rest) = rest.split_at(rest.ceil_char_boundary(letters.max(1).min(rest.len())));
    let unknown = |name: &str| Fault::Latex(excerpt(name));
    let text = match name {
        "frac" | "dfrac" | "tfrac" => {
            let [above, below] = [argument(rest)?, argument(rest)?].map(|part| {
                if part.chars().all(|c| c.is_ascii_digit()) { part } else { format!("({part})") }
            });
            // The space marks 1\frac{1}{2} as a possible mixed number.
            let gap = if plain.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
            format!("{gap}({above}/{below})")
        }
        "sqrt" => {
            let cube = rest.strip_prefix("[3]").inspect(|after| *rest = after);
            format!("{}({})", if cube.is_some() { "cbrt" } else { "sqrt" }, argument(rest)?)
        }
        "begin" | "end" => {
            let kind = argument(rest)?;
            if !["pmatrix", "bmatrix", "matrix", "smallmatrix", "array", "cases", "aligned"]
                .contains(&kind.as_str())
            {
                return Err(unknown(&format!("{name}{{{kind}}}")));
            }
            if (name, kind.as_str()) == ("begin", "array") {
                argument(rest)?;
            }
            // A space means nothing in LaTeX, so a number before the matrix is a factor.
            plain.truncate(plain.trim_end().len());
            if name == "begin" { "(" } else { ")" }.into()
        }
        "vec" | "hat" | "bar" | "widehat" | "overline" | "underline" | "overrightarrow" | "bm"
        | "mathbf" | "boldsymbol" | "textbf" | "mathrm" | "mathit" | "mathbb" | "mathcal"
        | "text" | "operatorname" => {
            // A bar over digits makes them repeat.
            let is_over_digit =
                rest.trim_start_matches([' ', '{']).starts_with(|c: char| c.is_ascii_digit());
            if is_over_digit && ["bar", "overline"].contains(&name) {
                return Err(Fault::Ambiguous(
                    "this may be a repeating decimal: write a fraction such as 1/3",
                ));
            }
            if rest.trim_start().starts_with('\\') { String::new() } else { argument(rest)? }
        }
        "left" | "right" | "displaystyle" | "(" | ")" | "[" | "]" | "!" => String::new(),
        "," | ";" | ":" | " " | "quad" | "qquad" => " ".into(),
        "sin" | "cos" | "tan" | "arcsin" | "arccos" | "arctan" | "{" | "}" => name.into(),
        "degree" => "°".into(),
        "imath" | "jmath" => name[..1].into(),
        "\\" => "; ".into(),
        "cdot" => "⋅".into(),
        "times" => "×".into(),
        "approx" => "≈".into(),
        "colon" => ":".into(),
        "ell" => "ℓ".into(),
        "in" => " ∈ ".into(),
        "equiv" => "≡".into(),
        "circ" | "bullet" => "∘".into(),
        "mid" => "|".into(),
        "langle" => "⟨".into(),
        "rangle" => "⟩".into(),
        _ => latex::greek_letter(name).ok_or_else(|| unknown(name))?.into(),
    };
    *plain += &text;
    Ok(())
}

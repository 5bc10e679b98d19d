//! A user's own formulas. Only commands that set symbols are let through to the layout.

use std::ops::Range;

use super::{
    latex,
    palette::Role,
    typeset::{tinted, try_typeset},
};
use crate::notation::excerpt;

const COMMANDS: &str = "frac tfrac dfrac sqrt vec hat bar overline underline overrightarrow mathbf mathrm mathbb text textbf operatorname \
    left right big Big begin end quad qquad cdot times circ pm mp div le leq ge geq ne neq approx equiv sim perp parallel angle triangle \
    in notin subset cap cup emptyset infty to rightarrow Rightarrow Leftrightarrow iff implies lVert rVert lvert rvert langle rangle \
    sin cos tan arcsin arccos arctan det min max sum ldots cdots dots phi epsilon therefore prime";
const ENVIRONMENTS: [&str; 5] = ["{pmatrix}", "{bmatrix}", "{vmatrix}", "{cases}", "{aligned}"];
const LONGEST: usize = 500;
const DEEPEST: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// LaTeX, without its dollar signs.
    Math(String),
}

/// A page's words for a screen reader: each formula is the characters that it is set in.
pub fn spoken(pieces: &[Piece]) -> String {
    let said = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Math(tex) => try_typeset(tex).iter().flat_map(|own| own.characters()).collect(),
    };
    pieces.iter().map(said).collect()
}

pub fn is_command(name: &str) -> bool {
    COMMANDS.split_whitespace().any(|known| known == name) || latex::greek_letter(name).is_some()
}

/// The formula with its `@role{…}` marks as colours, or why it cannot be set.
pub fn checked(tex: &str) -> Result<String, String> {
    if tex.chars().count() > LONGEST {
        return Err(format!("a formula is limited to {LONGEST} characters"));
    }
    let (mut rest, mut nesting) = (tex, 0);
    while let Some((_, after)) = rest.split_once('\\') {
        let name = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_known = match name {
            "" => after.starts_with([',', ';', ' ', '!', '\\', '|', '{', '}', '%', '$']),
            "begin" | "end" => {
                ENVIRONMENTS.iter().any(|known| after[name.len()..].starts_with(known))
            }
            _ => is_command(name),
        };
        if !is_known {
            return Err(format!("`\\{}` is not a command that planelab sets", excerpt(name)));
        }
        // These take what follows them even without braces.
        nesting += usize::from(
            ["left", "begin"].contains(&name)
                || name.ends_with("frac")
                || name == "sqrt" && !after[4..].starts_with('{'),
        );
        rest = &after[name.len().max(1)..];
    }
    let deepest = tex.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
        Some(*depth)
    });
    if deepest.max().unwrap_or(0).max(nesting) > DEEPEST {
        return Err("the formula is nested too deeply".into());
    }
    let mark = |tex: String, role: &Role| {
        tex.replace(&format!("@{role:?}{{").to_lowercase(), tinted(*role, "").trim_end_matches('}'))
    };
    let tex = Role::ALL.iter().fold(with_percent_signs(tex), mark);
    Some(tex)
        .filter(|tex| can_be_set(tex))
        .ok_or("the formula is incomplete: check its braces".into())
}

/// Alone, and as part of a longer formula.
pub fn can_be_set(tex: &str) -> bool {
    try_typeset(tex).is_some() && try_typeset(&format!("{{{tex}}}")).is_some()
}

/// To LaTeX a bare `%` starts a comment, which would swallow the rest.
fn with_percent_signs(tex: &str) -> String {
    let (mut escaped, mut follows_backslash) = (String::new(), false);
    for c in tex.chars() {
        escaped.extend((c == '%' && !follows_backslash).then_some('\\').into_iter().chain([c]));
        follows_backslash = c == '\\' && !follows_backslash;
    }
    escaped
}

/// Where the formulas are, each with its dollar signs. `\$` is a dollar, and so are those of prices.
pub fn formulas(text: &str) -> Vec<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let signs = text.match_indices('$').map(|(at, _)| at).filter(|at| !text[..*at].ends_with('\\'));
    let (mut found, mut open) = (Vec::new(), None::<usize>);
    for at in signs {
        let (before, after) = (&text[..at], &text[at + 1..]);
        // In `$5 and $7` the second sign starts a price too, and in `$5 or $x$` a formula.
        let starts_anew = |start: &usize| {
            let is_spaced = before.ends_with(char::is_whitespace)
                && after.starts_with(|c: char| c.is_alphabetic() || c == '\\');
            text[start + 1..].starts_with(is_digit) && (after.starts_with(is_digit) || is_spaced)
        };
        let ends_price = before.ends_with(is_digit)
            && after.chars().next().is_none_or(|c| " .,;:!?)".contains(c));
        match open.take().filter(|start| !starts_anew(start)) {
            Some(start) => found.push(start..at + 1),
            None => open = (!ends_price).then_some(at),
        }
    }
    found
}

/// Cuts a text at its formulas, none of which is checked yet.
pub fn pieces(text: &str) -> Vec<Piece> {
    let words = |words: &str| Piece::Text(words.replace(r"\$", "$"));
    let (mut pieces, mut end) = (Vec::new(), 0);
    for formula in formulas(text) {
        pieces.push(words(&text[std::mem::replace(&mut end, formula.end)..formula.start]));
        pieces.push(Piece::Math(text[formula.start + 1..formula.end - 1].into()));
    }
    pieces.push(words(&text[end..]));
    pieces
}

/// Whether braces after this LaTeX hold a command's argument, or a raised or lowered part.
pub fn awaits_argument(tex: &str) -> bool {
    const WITH_ARGUMENTS: &str = "frac tfrac dfrac sqrt vec hat bar overline underline overrightarrow mathbf mathrm \
        mathbb text textbf operatorname begin end";
    let stem = tex.trim_end().trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let word = &tex.trim_end()[stem.len()..];
    tex.ends_with(['^', '_', '}', ']', '\\'])
        || stem.ends_with('@')
        || stem.ends_with('\\') && WITH_ARGUMENTS.split_whitespace().any(|known| known == word)
}

/// For a screen reader.
#[cfg(test)]
pub fn plain(pieces: &[Piece]) -> String {
    pieces.iter().map(|(Piece::Text(text) | Piece::Math(text))| text.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_known_commands_in_a_whole_formula_pass() {
        assert!(checked(r"\vec{n} \cdot \begin{pmatrix}1\\2\end{pmatrix} = \$5").is_ok());
        assert!(checked(r"\def\x{\x}\x").unwrap_err().contains(r"`\def`"));
        assert!(checked(r"\frac{1").unwrap_err().contains("braces"));
        assert!(checked(&"{".repeat(200)).unwrap_err().contains("deeply"));
    }

    #[test]
    fn prices_and_escaped_dollars_are_text() {
        let marked = |piece: Piece| match piece {
            Piece::Text(text) => text,
            Piece::Math(tex) => format!("[{tex}]"),
        };
        for (text, expected) in [
            ("a drink is $5 and a meal $7", "a drink is $5 and a meal $7"),
            ("5$ or 7$, so $x$ is 2", "5$ or 7$, so [x] is 2"),
            ("$5 buys $x$ and $2y$", "$5 buys [x] and [2y]"),
            (r"\$a and \$b, $ 2 + 3 $", "$a and $b, [ 2 + 3 ]"),
            ("$x^2$, or $3$.", "[x^2], or [3]."),
        ] {
            assert_eq!(pieces(text).into_iter().map(marked).collect::<String>(), expected);
        }
    }

    #[test]
    fn a_percent_sign_is_no_comment() {
        assert_eq!(checked(r"e = 50% = 50\%").as_deref(), Ok(r"e = 50\% = 50\%"));
    }

    proptest! {
        #![proptest_config(crate::checks::testing::seeded(600))]

        #[test]
        fn whatever_passes_has_a_size(tokens in proptest::collection::vec(token(), 0..12)) {
            if let Ok(tex) = checked(&tokens.concat()) {
                let formula = super::super::typeset::typeset(&format!("{{{tex}}}"));
                prop_assert!(formula.width.is_finite() && formula.height().is_finite());
            }
        }
    }

    fn token() -> impl Strategy<Value = String> {
        let commands =
            COMMANDS.split_whitespace().map(|name| format!("\\{name} ")).collect::<Vec<_>>();
        let others = [
            "{",
            "}",
            "{x}",
            "^",
            "_",
            "&",
            r"\\",
            "(",
            ")",
            "é",
            "平",
            "#",
            "%",
            "@ray{",
            r"\begin{cases}",
            r"\end{cases}",
            "1",
        ]
        .map(String::from);
        prop_oneof![proptest::sample::select(commands), proptest::sample::select(others.to_vec())]
    }
}

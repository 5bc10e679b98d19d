//! A user's own formulas. Only commands that set symbols are let through to the layout.

use super::{
    latex,
    palette::Role,
    typeset::{tinted, try_typeset},
};
use crate::notation::excerpt;

const COMMANDS: &str = "frac tfrac dfrac sqrt vec hat bar overline overrightarrow mathbf mathrm mathbb text textbf operatorname \
    left right big Big begin end quad qquad cdot times circ pm mp div le leq ge geq ne neq approx equiv sim perp parallel angle triangle \
    in notin subset cap cup emptyset infty to rightarrow Rightarrow Leftrightarrow iff implies lVert rVert lvert rvert langle rangle \
    sin cos tan arcsin arccos arctan det min max sum ldots cdots dots phi epsilon therefore prime";
const ENVIRONMENTS: [&str; 5] = ["{pmatrix}", "{bmatrix}", "{vmatrix}", "{cases}", "{aligned}"];
const LONGEST: usize = 500;
const DEEPEST: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// LaTeX that is known to lay out.
    Math(String),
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
            "" => after.starts_with([',', ';', ' ', '!', '\\', '|', '{', '}', '%']),
            "begin" | "end" => {
                ENVIRONMENTS.iter().any(|known| after[name.len()..].starts_with(known))
            }
            _ => {
                COMMANDS.split_whitespace().any(|known| known == name)
                    || latex::greek_letter(name).is_some()
            }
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

/// Cuts a text at its dollar signs. A formula that cannot be set stays as it was typed, and its
/// fault is listed.
pub fn pieces(text: &str) -> (Vec<Piece>, Vec<String>) {
    let (mut pieces, mut faults, mut rest) = (Vec::new(), Vec::new(), text);
    while let Some((before, (tex, after))) =
        rest.split_once('$').and_then(|(before, after)| Some((before, after.split_once('$')?)))
    {
        pieces.push(Piece::Text(before.into()));
        pieces.push(checked(tex).map_or_else(
            |fault| {
                faults.push(fault);
                Piece::Text(format!("${tex}$"))
            },
            Piece::Math,
        ));
        rest = after;
    }
    pieces.push(Piece::Text(rest.into()));
    (pieces, faults)
}

/// For a screen reader.
pub fn plain(pieces: &[Piece]) -> String {
    pieces.iter().map(|(Piece::Text(text) | Piece::Math(text))| text.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn formulas_are_set_and_anything_else_stays_text() {
        let (pieces, faults) = pieces(
            r"so $\vec{n} \cdot \begin{pmatrix}1\\2\end{pmatrix}$, $\def\x{\x}\x$ $\frac{1$ costs $5",
        );
        assert_eq!(pieces.iter().filter(|piece| matches!(piece, Piece::Math(_))).count(), 1);
        assert!(plain(&pieces).ends_with(r"$\def\x{\x}\x$ $\frac{1$ costs $5"));
        assert!(faults[0].contains(r"`\def`") && faults[1].contains("braces"));
        assert!(checked(&"{".repeat(200)).unwrap_err().contains("deeply"));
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

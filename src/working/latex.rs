//! Derivations as a whole LaTeX document, which plain pdfLaTeX compiles.

use unicode_normalization::char::decompose_canonical;

use super::{Derivation, Line, Markup, prose};
use crate::style::{latex, typeset::typeset};

/// The room beside a line's subject, in ems, with this document's margins and 10 point type.
const ROOM: f32 = 36.0;
/// An equation with a left side this wide is aligned by itself, and past the second it is shrunk.
const WIDE_SUBJECT: f32 = 7.0;
const WIDEST_SUBJECT: f32 = 32.0;

/// The accents that plain LaTeX has, by their combining characters.
const ACCENTS: [(char, &str); 13] = [
    ('\u{300}', "`"),
    ('\u{301}', "'"),
    ('\u{302}', "^"),
    ('\u{303}', "~"),
    ('\u{304}', "="),
    ('\u{306}', "u"),
    ('\u{307}', "."),
    ('\u{308}', "\""),
    ('\u{30a}', "r"),
    ('\u{30b}', "H"),
    ('\u{30c}', "v"),
    ('\u{323}', "d"),
    ('\u{327}', "c"),
];

const SYMBOLS: &str = r"²^2 ³^3 ¹^1 ⁴^4 ₀_0 ₁_1 ₂_2 ₃_3 ₄_4 ₅_5 ₆_6 ₇_7 ₈_8 ₉_9 ᵣ_r ′' −- √\surd ≤\le ≥\ge ≠\ne ·\cdot
    ×\times ±\pm ≈\approx ∥\parallel ⊥\perp ‖\| ∞\infty →\to ∈\in ∩\cap ∠\angle ∡\angle ∢\angle ⊂\subset ⊆\subseteq ⟂\perp ∧\wedge ⊗\otimes •\cdot ∘\circ ⋅\cdot ⟨\langle ⟩\rangle °^\circ ½\frac12 ℓ\ell οo ς\varsigma";

/// Fonts with these letters are not in every installation, so each is used only where it is found.
const PREAMBLE: &str = r"\documentclass{article}
\usepackage[margin=2.5cm]{geometry}
\usepackage{amsmath,graphicx}
\allowdisplaybreaks
% \letter{x}{text} sets a letter beyond plain LaTeX, or the text where no font has it.
\ifdefined\Umathchar
  \usepackage{fontspec}
  \IfFontExistsTF{DejaVu Serif}{\newfontfamily\widefont{DejaVu Serif}}{\let\widefont\relax}
  \DeclareRobustCommand\letter[2]{{\widefont\iffontchar\font`#1 #1\else#2\fi}}
  \let\cyrillic\letter
\else
  \DeclareRobustCommand\letter[2]{#2}
  \IfFileExists{t2aenc.def}{\usepackage[T2A,OT1]{fontenc}%
    \DeclareRobustCommand\cyrillic[2]{{\fontencoding{T2A}\selectfont##1}}}{\let\cyrillic\letter}
\fi
\begin{document}
";

pub fn as_latex(title: &str, derivations: &[Derivation]) -> String {
    let mut tex = String::from(PREAMBLE);
    if !title.trim().is_empty() {
        tex += &format!("\\section*{{{}}}\n", text(title));
    }
    for derivation in derivations {
        tex += &format!("\\subsection*{{{}}}\n", text(&derivation.heading));
        for lines in derivation.lines.chunk_by(|last, next| {
            next.lead.is_none()
                && [last, next].iter().all(|line| subject_width(line) < WIDE_SUBJECT)
        }) {
            let rows: Vec<_> = lines.iter().flat_map(rows).collect();
            tex.extend(lines[0].lead.iter().map(|lead| sentence(lead)));
            tex += &format!("\\begin{{align*}}\n{}\n\\end{{align*}}\n", rows.join(" \\\\\n"));
        }
        tex.extend(derivation.remark.iter().map(|remark| sentence(remark)));
    }
    tex + "\\end{document}\n"
}

fn subject_width(line: &Line) -> f32 {
    typeset(&line.subject.print(Markup::TintedLatex)).width
}

/// A sum wraps between its terms, and a term that is too wide by itself is shrunk.
fn rows(line: &Line) -> Vec<String> {
    let (mut subject, mut rows) = (line.subject.print(Markup::Latex), Vec::<String>::new());
    if subject_width(line) > WIDEST_SUBJECT {
        subject = format!(r"\resizebox{{{WIDEST_SUBJECT}em}}{{!}}{{$\displaystyle {subject}$}}");
    }
    for link in &line.links {
        rows.push(format!("  {} &{}", std::mem::take(&mut subject), link.relation(Markup::Latex)));
        let mut used = 0.0;
        for (term, shown) in
            link.expr.terms(Markup::Latex).into_iter().zip(link.expr.terms(Markup::TintedLatex))
        {
            let width = typeset(&shown).width + 0.5;
            if used > 0.0 && used + width > ROOM {
                rows.push(r"  &\quad".into());
                used = 0.0;
            }
            used += width;
            let term = if width > ROOM {
                format!(r"\resizebox{{{ROOM}em}}{{!}}{{$\displaystyle {term}$}}")
            } else {
                term
            };
            rows.last_mut().into_iter().for_each(|row| *row += &format!(" {term}"));
        }
    }
    rows
}

fn sentence(sentence: &str) -> String {
    let of = |(words, tex): (_, Option<_>)| {
        tex.map_or_else(|| text(words), |tex| format!("${}$", in_formula(tex)))
    };
    prose::stretches(sentence).map(of).collect::<String>() + "\n"
}

/// The user's text, which LaTeX prints and never obeys.
fn text(text: &str) -> String {
    in_formula(&latex::escaped(&text.chars().take(500).collect::<String>()))
}

/// Spells out what lies beyond ASCII. In a formula, that is only ever inside `\text`.
pub(super) fn in_formula(tex: &str) -> String {
    tex.chars().map(letter).collect()
}

fn letter(c: char) -> String {
    if c.is_ascii() || "–—‘’“”ßæÆøØłŁœŒ¿¡".contains(c) {
        return c.into();
    }
    let symbol =
        SYMBOLS.split_whitespace().find_map(|entry| entry.strip_prefix(c)).map(str::to_owned);
    if let Some(symbol) = latex::greek(c).map(|command| format!("\\{command}")).or(symbol) {
        return format!("${{}}{symbol}$");
    }
    let mut parts = Vec::new();
    decompose_canonical(c, |part| parts.push(part));
    let accent = parts.get(1).and_then(|mark| ACCENTS.iter().find(|(known, _)| known == mark));
    match (&parts[..], accent) {
        ([base, _], Some((_, accent))) if base.is_ascii() => format!("\\{accent}{{{base}}}"),
        _ if ('А'..='я').contains(&c) || "ЁёЄєІіЇїҐґЎў".contains(c) => {
            format!(r"\cyrillic{{{c}}}{{{}}}", romanised(c))
        }
        // Such as ą, whose mark plain LaTeX lacks.
        ([base, _, ..], _) if base.is_ascii() => format!(r"\letter{{{c}}}{{{base}}}"),
        _ => format!(r"\letter{{{c}}}{{[U+{:04X}]}}", u32::from(c)),
    }
}

fn romanised(c: char) -> String {
    const LETTERS: &str = "аa бb вv гg дd еe ёyo жzh зz иi йy кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh \
        щshch ъ'' ыy ь' эe юyu яya єye іi їyi ґg ўw";
    let small = c.to_lowercase().next().unwrap_or(c);
    let spelled =
        LETTERS.split_whitespace().find_map(|entry| entry.strip_prefix(small)).unwrap_or("?");
    if small == c { spelled.into() } else { spelled[..1].to_uppercase() + &spelled[1..] }
}

//! Each result as its formula, then the scene's numbers, then the answer.
//!
//! One derivation feeds the panels, `--steps` and `--latex`.

mod expr;
mod formulas;

pub use expr::{Expr, Markup};
pub use formulas::derive;

use crate::{
    scene::Scene,
    solution::{Quantity, Solution},
};

#[derive(Clone, Debug)]
pub struct Derivation {
    pub quantity: Quantity,
    pub lines: Vec<Line>,
    /// Why it stops short, or takes another form than usual.
    pub remark: Option<&'static str>,
}

/// `subject = link = link ≈ link`.
#[derive(Clone, Debug)]
pub struct Line {
    pub subject: Expr,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug)]
pub struct Link {
    /// Whether it equals what stands before it, rather than being near it.
    pub exact: bool,
    pub expr: Expr,
}

impl Link {
    pub fn relation(&self, markup: Markup) -> &'static str {
        match markup {
            _ if self.exact => "=",
            Markup::Text => "≈",
            _ => r"\approx",
        }
    }
}

impl Derivation {
    /// Every derivation of a scene, in the order of a worked solution.
    pub fn all(scene: &Scene, solution: &Solution) -> Vec<Self> {
        Quantity::all()
            .filter(|quantity| solution.lists(*quantity))
            .filter_map(|quantity| derive(quantity, scene, solution))
            .collect()
    }

    pub fn link_count(&self) -> usize {
        self.lines.iter().map(|line| line.links.len()).sum()
    }
}

/// Derivations as plain text.
pub fn as_text(derivations: &[Derivation]) -> String {
    let blocks = derivations.iter().map(|derivation| {
        let mut text = derivation.quantity.heading() + "\n";
        for line in &derivation.lines {
            let mut subject = line.subject.print(Markup::Text);
            for link in &line.links {
                text += &format!(
                    "  {subject} {} {}\n",
                    link.relation(Markup::Text),
                    link.expr.print(Markup::Text)
                );
                subject = " ".repeat(subject.chars().count());
            }
        }
        text + &derivation.remark.map_or_else(String::new, |remark| format!("  {remark}\n"))
    });
    blocks.collect::<Vec<_>>().join("\n")
}

/// Derivations as a whole LaTeX document.
pub fn as_latex(title: &str, derivations: &[Derivation]) -> String {
    let mut tex = String::from(
        "\\documentclass{article}\n\\usepackage{amsmath}\n\\allowdisplaybreaks\n\\begin{document}\n",
    );
    if !title.trim().is_empty() {
        tex += &format!("\\section*{{{}}}\n", latex_text(title));
    }
    for derivation in derivations {
        let mut rows = Vec::new();
        for line in &derivation.lines {
            let mut subject = line.subject.print(Markup::Latex);
            for link in &line.links {
                let terms = link.expr.terms(Markup::Latex);
                let wrapped: Vec<_> = terms.chunks(3).map(|row| row.join(" ")).collect();
                let relation = link.relation(Markup::Latex);
                rows.push(format!(
                    "  {} &{relation} {}",
                    std::mem::take(&mut subject),
                    wrapped.join(" \\\\\n  &\\quad ")
                ));
            }
        }
        tex += &format!("\\subsection*{{{}}}\n", derivation.quantity.heading());
        if !rows.is_empty() {
            tex += &format!("\\begin{{align*}}\n{}\n\\end{{align*}}\n", rows.join(" \\\\\n"));
        }
        tex += &derivation.remark.map_or_else(String::new, |remark| latex_text(remark) + "\n");
    }
    tex + "\\end{document}\n"
}

/// Text that LaTeX prints and never obeys. A character that plain LaTeX has no glyph for is named
/// by its code point, so that the document still compiles.
fn latex_text(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' | '>' | '|' => format!("${c}$"),
        '₀' => "$_0$".into(),
        'ᵣ' => "$_r$".into(),
        'θ' => r"$\theta$".into(),
        '≤' => r"$\le$".into(),
        '·' => r"$\cdot$".into(),
        '−' => "$-$".into(),
        _ if c.is_whitespace() || c.is_control() => " ".into(),
        _ if c.is_ascii()
            || "°–—‘’“”".contains(c)
            || ('À'..='ÿ').contains(&c) && !"ÐÞðþ".contains(c) =>
        {
            c.into()
        }
        _ => format!("[U+{:04X}]", u32::from(c)),
    };
    text.chars().take(500).map(escape).collect()
}

#[cfg(test)]
mod tests;

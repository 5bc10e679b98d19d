//! Each result as its formula, then the scene's numbers, then the answer.
//!
//! One derivation feeds the panels, `--steps` and `--latex`.

mod contact;
mod equations;
mod expr;
mod found;
mod latex;
mod methods;
pub mod prose;
mod sheet;
mod spelling;
mod spheres;
mod stated;
mod vectors;

pub use contact::derive_contact;
pub use expr::{Expr, Function, Markup};
pub use found::Found;
pub use latex::as_latex;
pub use sheet::{Sheet, Term, both};
pub use stated::{Face, Stated, Track};
pub use vectors::{Known, Letter, unknown};

use crate::scene::{Hand, Vectors};

#[derive(Clone, Debug)]
pub struct Derivation {
    pub heading: String,
    pub lines: Vec<Line>,
    /// Why it stops short, or takes another form than usual.
    pub remark: Option<String>,
}

/// `subject = link = link ≈ link`.
#[derive(Clone, Debug)]
pub struct Line {
    /// A sentence that leads up to it, which may hold [formulas](prose).
    pub lead: Option<String>,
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
    /// One with no formulas.
    pub fn in_words(heading: &str, words: &str) -> Self {
        Self { heading: heading.into(), lines: Vec::new(), remark: Some(words.into()) }
    }

    /// Its last line in brief, as LaTeX: the formula and the answer.
    pub fn gist(&self) -> Option<String> {
        let line = self.lines.iter().rfind(|line| line.links.len() > 1).or(self.lines.last())?;
        let answers = line
            .links
            .iter()
            .enumerate()
            .filter(|(index, _)| *index == 0 || index + 1 == line.links.len());
        let is_exact = line.links.iter().all(|link| link.exact);
        let links = answers.map(|(index, link)| {
            format!(
                " {} {}",
                if index == 0 || is_exact { link.relation(Markup::Latex) } else { r"\approx" },
                link.expr.print(Markup::TintedLatex)
            )
        });
        Some(line.subject.print(Markup::TintedLatex) + &links.collect::<String>())
    }

    fn in_hand(mut self, hand: Hand) -> Self {
        let sentences = self.lines.iter_mut().map(|line| &mut line.lead).chain([&mut self.remark]);
        sentences.flatten().for_each(|sentence| *sentence = prose::respelled(sentence, hand));
        self.exprs().for_each(|expr| expr.put_in(hand));
        self
    }

    /// The same with its vectors as columns, if they are wanted.
    pub fn with_columns(mut self, are_wanted: bool) -> Self {
        let hand = Hand { vectors: Vectors::Columns, ..Hand::default() };
        self.exprs().filter(|_| are_wanted).for_each(|expr| expr.put_in(hand));
        self
    }

    fn exprs(&mut self) -> impl Iterator<Item = &mut Expr> {
        self.lines.iter_mut().flat_map(|Line { subject, links, .. }| {
            [subject].into_iter().chain(links.iter_mut().map(|link| &mut link.expr))
        })
    }

    pub fn link_count(&self) -> usize {
        self.lines.iter().map(|line| line.links.len()).sum()
    }
}

/// Derivations as plain text.
pub fn as_text(derivations: &[Derivation]) -> String {
    let blocks = derivations.iter().map(|derivation| {
        let mut text = format!("{}\n", derivation.heading);
        for line in &derivation.lines {
            text.extend(line.lead.iter().map(|lead| format!("  {}\n", prose::plain(lead))));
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
        text + &derivation
            .remark
            .as_ref()
            .map_or_else(String::new, |remark| format!("  {}\n", prose::plain(remark)))
    });
    blocks.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
pub mod tests;

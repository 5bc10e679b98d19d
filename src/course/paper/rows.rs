//! Words and working, broken into rows of a given width.

use glam::DVec2;

use super::words;
use crate::{
    figure::{Picture, Text},
    style::{bidi, palette::Role, typeset::typeset},
    working::{Derivation, Line, Markup},
};

/// Its texts lie on a baseline at height 0.
#[derive(Default)]
pub struct Row {
    texts: Vec<Text>,
    ascent: f64,
    pub height: f64,
}

impl Row {
    pub fn paint(self, corner: DVec2, page: &mut Picture) {
        let moved =
            |text: Text| Text { corner: text.corner + corner + DVec2::Y * self.ascent, ..text };
        page.texts.extend(self.texts.into_iter().map(moved));
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub em: f64,
    pub width: f64,
    pub role: Role,
}

impl Style {
    pub fn paragraph(self, words: &[String]) -> Vec<Row> {
        self.rows(words, 0.32 * self.em, 0.0)
    }

    pub fn working(self, derivation: &Derivation) -> Vec<Row> {
        let aside = |text: &String| {
            Self { em: 0.92 * self.em, role: Role::Muted, ..self }
                .paragraph(&words::of_working(text))
        };
        let line = |line: &Line| {
            line.lead
                .iter()
                .flat_map(aside)
                .chain(self.rows(&self.pieces(line), 0.0, 1.4 * self.em))
                .collect::<Vec<_>>()
        };
        derivation
            .lines
            .iter()
            .flat_map(line)
            .chain(derivation.remark.iter().flat_map(aside))
            .collect()
    }

    /// A line breaks before a relation where it can, and within a sum where it must.
    fn pieces(self, line: &Line) -> Vec<String> {
        let mut pieces = vec![line.subject.print(Markup::TintedLatex)];
        for link in &line.links {
            let mut terms: Vec<_> = link
                .expr
                .terms(Markup::TintedLatex)
                .into_iter()
                .map(|term| format!("{{}}{term}"))
                .collect();
            terms[0] = format!("{{}}{} {}", link.relation(Markup::Latex), &terms[0][2..]);
            let width: f32 = terms.iter().map(|term| typeset(term).width).sum();
            pieces.extend(if f64::from(width) * self.em < 0.9 * self.width {
                vec![terms.concat()]
            } else {
                terms
            });
        }
        pieces
    }

    /// Puts each row's words in the order that they are seen, where some run from right to left.
    fn reorder(self, rows: &mut [Vec<Text>], space: f64) {
        let words = bidi::Words::of(rows.iter().flatten().map(|word| word.formula.characters()));
        let mut start = 0;
        for row in rows {
            let width: f64 = row.iter().map(|word| word.size().x + space).sum();
            let mut x = if words.runs_leftwards() { self.width + space - width } else { 0.0 };
            for place in words.order(start..start + row.len()) {
                row[place].corner.x = x;
                x += row[place].size().x + space;
            }
            start += row.len();
        }
    }

    /// A piece that is too wide by itself is shrunk, and an empty one ends its row.
    fn rows(self, pieces: &[String], space: f64, indent: f64) -> Vec<Row> {
        let (mut rows, mut x) = (vec![Vec::new()], 0.0);
        for piece in pieces {
            let formula = typeset(piece);
            let em = self.em.min((self.width - indent) / f64::from(formula.width.max(0.01)));
            let width = em * f64::from(formula.width);
            if piece.is_empty() || x > 0.0 && x + width > self.width {
                rows.push(Vec::new());
                x = indent;
            }
            let text = Text {
                corner: DVec2::new(x, -em * f64::from(formula.ascent)),
                em,
                formula,
                paint: self.role.into(),
            };
            rows.last_mut().into_iter().for_each(|row| row.push(text.clone()));
            x += if piece.is_empty() { 0.0 } else { width + space };
        }
        if pieces.iter().any(|piece| piece.contains(bidi::runs_leftwards)) && space > 0.0 {
            self.reorder(&mut rows, space);
        }
        let row = |texts: Vec<Text>| {
            let ascent = texts.iter().map(|text| -text.corner.y).fold(0.78 * self.em, f64::max);
            let descent = texts
                .iter()
                .map(|text| text.corner.y + text.size().y)
                .fold(0.26 * self.em, f64::max);
            Row { texts, ascent, height: ascent + descent + 0.36 * self.em }
        };
        rows.into_iter().filter(|texts| !texts.is_empty()).map(row).collect()
    }
}

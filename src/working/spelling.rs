//! A formula in the user's own hand: their vectors, their coordinates and their bars.

use super::{Expr, Function, Markup, expr::bracket, unknown};
use crate::{
    scene::{Hand, Vectors},
    style::palette::Role,
};

impl Expr {
    pub(super) fn put_in(&mut self, hand: Hand) {
        match self {
            Self::Symbol { text, .. } => {
                if let Some(axis) = hand.axis(text) {
                    *self = unknown(axis).untinted().clone();
                }
            }
            Self::Number { .. } => {}
            Self::Vector(parts, way) => {
                *way = hand.vectors;
                parts.iter_mut().for_each(|part| part.put_in(hand));
            }
            Self::Tinted(_, inner) => inner.put_in(hand),
            Self::Binary(_, parts) => parts.iter_mut().for_each(|part| part.put_in(hand)),
            Self::Unary(function, inner) => {
                if *function == Function::Norm && hand.has_single_bars {
                    *function = Function::Length;
                }
                inner.put_in(hand);
            }
        }
    }
}

pub(super) fn print_triple(parts: &[Expr; 3], way: Vectors, markup: Markup) -> String {
    let joined = |mark| parts.each_ref().map(|part| part.print(markup)).join(mark);
    match (way, markup) {
        (Vectors::Units, _) => in_units(parts).print(markup),
        (Vectors::Bars, Markup::Text) => bracket(&joined(" | "), markup),
        (Vectors::Bars, _) => bracket(&joined(r"\,|\,"), markup),
        (Vectors::Columns, Markup::Latex | Markup::TintedLatex) => column(parts, markup),
        _ => bracket(&joined(", "), markup),
    }
}

fn column(parts: &[Expr; 3], markup: Markup) -> String {
    // A stacked fraction would be too small to read here.
    let cells = parts.each_ref().map(|part| match part {
        Expr::Number { shown, .. } if shown.contains('/') => shown.clone(),
        _ => part.print(markup),
    });
    match markup == Markup::Latex || cells.iter().any(|cell| cell.contains(r"\frac")) {
        true => format!(r"\begin{{pmatrix}}{}\end{{pmatrix}}", cells.join(r"\\")),
        // Set this close, it fits the font's largest brackets.
        false => {
            format!(r"\Biggl(\begin{{matrix}}{}\end{{matrix}}\Biggr)", cells.join(r"\\[-0.25em]"))
        }
    }
}

/// `2i − j`, with no term that is zero.
pub(super) fn in_units(parts: &[Expr; 3]) -> Expr {
    let bold = |letter: &str| {
        Expr::symbol(letter, &format!(r"\mathbf{{{letter}}}"), Role::Ink).untinted().clone()
    };
    let terms = parts.iter().zip(["i", "j", "k"].map(bold)).filter_map(|(part, unit)| {
        let Expr::Number { shown, rounded } = part.untinted() else {
            return Some((false, part.clone() * unit));
        };
        let size = shown.trim_start_matches('-');
        let term = match size {
            "0" => return None,
            "1" => unit,
            _ => Expr::Number { shown: size.into(), rounded: *rounded } * unit,
        };
        Some((size.len() < shown.len(), term))
    });
    let sum = terms.fold(None, |sum, (is_negative, term)| {
        Some(match (sum, is_negative) {
            (None, false) => term,
            (None, true) => term.apply(Function::Negate),
            (Some(sum), false) => sum + term,
            (Some(sum), true) => sum - term,
        })
    });
    sum.unwrap_or_else(|| bold("0"))
}

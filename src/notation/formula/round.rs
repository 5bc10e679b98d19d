//! A sphere's equation in x, y and z, as a formula. Its tree keeps both sides as they were typed.

use super::vocabulary::word;
use crate::notation::{
    Node, Operator, Tree,
    expression::{Read, Reader, is_function},
};

/// Whether a variable is raised to a power, or multiplied by another.
fn is_curved(tree: &Tree) -> bool {
    let Node::Chain(first, rest) = &tree.node else { return false };
    first.has_variables() && matches!(rest[..], [(Operator::Power, ..)])
        || !matches!(rest[0].0, Operator::Plus | Operator::Minus)
            && tree.children().into_iter().filter(|factor| factor.has_variables()).count() > 1
}

/// The axis that a text starts with, the length of its spelling, and whether that has an index.
fn axis_at(text: &str) -> Option<(usize, usize, bool)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let axis = "xyz".find(&letter.to_ascii_lowercase())?;
    let index = rest.strip_prefix('_').unwrap_or(rest);
    let indexed = (0..3).find_map(|own| {
        Some((own, index.strip_prefix([['1', '₁'], ['2', '₂'], ['3', '₃']][own])?))
    });
    Some(
        indexed
            .filter(|_| axis == 0)
            .map_or((axis, 1, false), |(axis, rest)| (axis, text.len() - rest.len(), true)),
    )
}

impl Reader<'_> {
    /// It takes nothing, unless an equation of the second degree in all three comes next.
    pub(super) fn sphere_equation(&mut self) -> Option<Tree> {
        let (at, before) = (self.skip_space(), self.rest);
        (self.variables.is_empty() && before.contains('=')).then_some(())?;
        (self.variables, self.rest) =
            (&['x', 'y', 'z'], before.strip_prefix("sphere ").unwrap_or(before));
        let mut sides =
            || Some(vec![self.sum().ok()?, self.take('=').and_then(|_| self.sum().ok())?]);
        let tree = sides().map(|sides| self.tree(at, Node::Call("sphere_equation", sides)));
        let axes: Vec<_> =
            self.mentions.drain(..).filter_map(|(_, span)| axis_at(&self.text[span])).collect();
        // x2 beside y may be a square that was copied flat.
        let is_plain = (0..3).all(|axis| axes.iter().any(|own| own.0 == axis))
            && axes.iter().all(|own| own.2 == axes[0].2);
        let tree = tree.filter(|tree| is_plain && tree.parts().into_iter().any(is_curved));
        (self.variables, self.rest) = (&[], if tree.is_some() { self.rest } else { before });
        tree
    }

    /// In such an equation, a word may be several factors, as 2kx is. This takes the first.
    pub(super) fn factor_of_equation(&mut self) -> Read<Option<Tree>> {
        let (at, word) = (self.offset(), word(self.rest));
        let Some(vocabulary) =
            self.vocabulary.filter(|_| !self.variables.is_empty() && !is_function(word))
        else {
            return Ok(None);
        };
        let is_name = vocabulary.name_at(self.rest).is_some() && !["x", "y", "z"].contains(&word);
        if let Some((axis, length, _)) = axis_at(word).filter(|_| !is_name) {
            self.mentions.push((axis, at..at + length));
            return Ok(Some(self.leaf(length, Node::Variable(axis))));
        }
        let is_factor = |(_, length): &(_, usize)| word.get(*length..).and_then(axis_at).is_some();
        let first = vocabulary.prefixes(word).into_iter().find(is_factor).filter(|_| !is_name);
        first.map(|(name, length)| self.name(name, length)).transpose()
    }
}

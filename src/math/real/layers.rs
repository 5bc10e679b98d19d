//! Arithmetic on two numbers of any layers. The higher one decides, and the other is a coefficient in it.

use std::{
    cmp::Ordering,
    sync::{Arc, OnceLock},
};

use super::{Nested, Radicals, Real, Repr};
use crate::math::{
    Rational,
    unknown::{Function, Obstacle, Unknown},
};

pub(super) enum Layer {
    Radicals(Radicals),
    Nested(Nested),
    Function(Function),
    /// What is left once a search has given up. It spreads like a NaN, and counts as the largest number.
    Lost,
}

pub(super) struct Node {
    pub layer: Layer,
    /// The innermost unknown in it, and how many roots deep it lies above that.
    unknown: Option<Arc<Unknown>>,
    depth: usize,
    varies: bool,
    weight: u64,
    pub approximation: OnceLock<(Rational, f64)>,
}

impl Node {
    pub fn is_zero(&self) -> bool {
        // What has one value was tested as it was made.
        self.varies
            && match &self.layer {
                Layer::Nested(nested) => nested.is_zero(),
                Layer::Function(function) => function.is_zero(),
                Layer::Radicals(_) | Layer::Lost => false,
            }
    }

    pub fn sign(&self) -> Ordering {
        match &self.layer {
            Layer::Radicals(sum) => sum.sign(),
            Layer::Nested(nested) => nested.sign(),
            Layer::Function(function) => function.sign(),
            Layer::Lost => Ordering::Greater,
        }
    }
}

/// What a fraction costs to work with, in products of machine words.
fn weight_of(rational: &Rational) -> u64 {
    if rational.small_parts().is_some() { 1 } else { 3 + rational.bits() / 64 }
}

impl Real {
    pub(super) fn of(layer: Layer) -> Self {
        let total = |parts: &[&Self]| {
            (parts.iter().any(|part| part.varies()), parts.iter().map(|part| part.weight()).sum())
        };
        let (unknown, depth, (varies, weight)) = match &layer {
            Layer::Radicals(sum) => (
                None,
                0,
                (false, sum.terms.iter().map(|term| 2 + weight_of(&term.coefficient)).sum()),
            ),
            Layer::Nested(Nested { plain, factor, radicand }) => {
                let (varies, weight): (_, u64) = total(&[plain, factor, radicand]);
                // With no unknown to count its steps, a tower of roots must be paid for in advance.
                let is_tower = radicand.unknown().is_none()
                    && [plain, factor, radicand].iter().any(|part| part.depth() > 0);
                let weight = if is_tower { (8 * weight).min(1 << 20) } else { weight };
                (radicand.unknown().cloned(), radicand.depth() + 1, (varies, weight))
            }
            Layer::Function(function) => {
                let (varies, weight) = total(&function.coefficients().collect::<Vec<_>>());
                (Some(function.unknown.clone()), 0, (varies || function.unknown.varies(), weight))
            }
            Layer::Lost => (None, 0, (true, 1)),
        };
        let node = Node { layer, unknown, depth, varies, weight, approximation: OnceLock::new() };
        Self(Repr::Other(node.into()))
    }

    pub(in crate::math) fn lost() -> Self {
        Self::of(Layer::Lost)
    }

    pub(super) fn node(&self) -> Option<&Node> {
        if let Repr::Other(node) = &self.0 { Some(node) } else { None }
    }

    pub(super) fn layer(&self) -> Option<&Layer> {
        self.node().map(|node| &node.layer)
    }

    pub(in crate::math) fn function(&self) -> Option<&Function> {
        if let Layer::Function(function) = self.layer()? { Some(function) } else { None }
    }

    pub(in crate::math) fn unknown(&self) -> Option<&Arc<Unknown>> {
        self.node()?.unknown.as_ref()
    }

    pub(super) fn depth(&self) -> usize {
        self.node().map_or(0, |node| node.depth)
    }

    pub(crate) fn weight(&self) -> u64 {
        match &self.0 {
            Repr::Rational(rational) => weight_of(rational),
            Repr::Other(node) => node.weight,
        }
    }

    /// Whether it depends on an unknown, and so has no one value.
    pub(crate) fn varies(&self) -> bool {
        self.node().is_some_and(|node| node.varies)
    }

    /// Whether square roots can write it. The other numbers are roots of a higher degree, or vary.
    pub(crate) fn is_constructible(&self) -> bool {
        self.unknown().is_none() && !self.is_lost()
    }

    /// Whether it is in terms of a letter that may have any value.
    pub(crate) fn is_letter(&self) -> bool {
        self.unknown().is_some_and(|unknown| unknown.is_letter())
    }

    pub(crate) fn is_lost(&self) -> bool {
        matches!(self.layer(), Some(Layer::Lost))
    }

    /// Its value with a number for each letter. `None` where it has none.
    pub(crate) fn substituted(&self, value_of: &dyn Fn(&str) -> Option<Self>) -> Option<Self> {
        match self.layer().filter(|_| self.varies()) {
            Some(Layer::Nested(Nested { plain, factor, radicand })) => {
                let [plain, factor, radicand] =
                    [plain, factor, radicand].map(|own| own.substituted(value_of));
                Some(plain? + factor? * radicand?.sqrt()?)
            }
            Some(Layer::Function(Function { unknown, above, below })) => {
                let x = value_of(&unknown.name)?;
                let [above, below] = [above, below].map(|own| {
                    own.0.iter().rev().try_fold(Self::from(0), |sum, next| {
                        Some(sum * &x + next.substituted(value_of)?)
                    })
                });
                Some(above? / below.filter(|below| !below.is_zero())?)
            }
            _ => Some(self.clone()).filter(|own| !own.is_lost()),
        }
    }

    /// Ends the search that its unknown belongs to.
    pub(crate) fn give_up(&self, obstacle: Obstacle) -> Self {
        self.unknown().into_iter().for_each(|unknown| unknown.search.give_up(obstacle));
        Self::lost()
    }

    /// Of a number that is not zero. The unknowns do not note that it was divided by.
    pub(in crate::math) fn reciprocal(&self) -> Self {
        match (self.rational(), self.layer()) {
            (Some(rational), _) => (Rational::from(1) / rational).into(),
            (_, Some(Layer::Radicals(sum))) => sum.reciprocal(),
            (_, Some(Layer::Nested(nested))) => nested.reciprocal(),
            (_, Some(Layer::Function(function))) => function.reciprocal(),
            _ => Self::lost(),
        }
    }

    pub(crate) fn has_form_of(&self, other: &Self) -> bool {
        by_form(self, other).is_eq()
    }

    fn rank(&self) -> (Option<(usize, &str)>, usize) {
        (self.unknown().map(|unknown| unknown.key()), self.depth())
    }
}

/// An order of forms and not of values, which is free of tests.
pub(super) fn by_form(a: &Real, b: &Real) -> Ordering {
    let in_turn = |a: &[&Real], b: &[&Real]| {
        let orders = a.iter().zip(b).map(|(a, b)| by_form(a, b));
        a.len().cmp(&b.len()).then_with(|| orders.fold(Ordering::Equal, Ordering::then))
    };
    a.rank().cmp(&b.rank()).then_with(|| match (a.layer(), b.layer()) {
        (Some(a), Some(b)) if std::ptr::eq(a, b) => Ordering::Equal,
        (Some(Layer::Radicals(a)), Some(Layer::Radicals(b))) => a.parts().cmp(b.parts()),
        (Some(Layer::Nested(a)), Some(Layer::Nested(b))) => {
            in_turn(&[&a.radicand, &a.plain, &a.factor], &[&b.radicand, &b.plain, &b.factor])
        }
        (Some(Layer::Function(a)), Some(Layer::Function(b))) => {
            let [own, other] = [a, b].map(|function| function.coefficients().collect::<Vec<_>>());
            a.above.degree().cmp(&b.above.degree()).then_with(|| in_turn(&own, &other))
        }
        _ => (a.is_lost(), a.rational()).cmp(&(b.is_lost(), b.rational())),
    })
}

/// Two numbers in one layer's terms.
enum Both {
    Radicals,
    Nested([Nested; 2]),
    Functions([Function; 2]),
    /// The same two, with one root put in terms of the other.
    Again([Real; 2]),
    Lost,
}

fn both(a: &Real, b: &Real) -> Both {
    let order = match (a.layer(), b.layer()) {
        _ if a.is_lost() || b.is_lost() => return Both::Lost,
        (Some(Layer::Nested(own)), Some(Layer::Nested(other))) if a.rank() == b.rank() => {
            let order = by_form(&own.radicand, &other.radicand);
            let again = match order {
                Ordering::Less => other.in_terms_of(&own.radicand).map(|b| [a.clone(), b]),
                Ordering::Greater => own.in_terms_of(&other.radicand).map(|a| [a, b.clone()]),
                Ordering::Equal => None,
            };
            if let Some(again) = again {
                return Both::Again(again);
            }
            order
        }
        _ => a.rank().cmp(&b.rank()),
    };
    let (top, sides) =
        (if order.is_lt() { b } else { a }, [(a, order.is_ge()), (b, order.is_le())]);
    if top.unknown().is_some_and(|unknown| !unknown.search.spend(a.weight() * b.weight())) {
        return Both::Lost;
    }
    match top.layer() {
        Some(Layer::Nested(Nested { radicand, .. })) => {
            Both::Nested(sides.map(|(side, is_top)| match side.layer() {
                Some(Layer::Nested(own)) if is_top => own.clone(),
                _ => Nested { plain: side.clone(), factor: 0.into(), radicand: radicand.clone() },
            }))
        }
        Some(Layer::Function(Function { unknown, .. })) => {
            Both::Functions(sides.map(|(side, is_top)| {
                let own = side.function().filter(|_| is_top).cloned();
                own.unwrap_or_else(|| Function::constant(unknown, side))
            }))
        }
        _ => Both::Radicals,
    }
}

pub(super) fn sum(a: &Real, b: &Real) -> Real {
    if a.is_always_zero() || b.is_always_zero() {
        return if a.is_always_zero() { b } else { a }.clone();
    }
    match both(a, b) {
        Both::Radicals => Radicals::sum(a, b),
        Both::Nested([a, b]) => a.plus(&b),
        Both::Functions([a, b]) => a.plus(&b),
        Both::Again([a, b]) => a + b,
        Both::Lost => Real::lost(),
    }
}

pub(super) fn product(a: &Real, b: &Real) -> Real {
    match (a.small_parts(), b.small_parts()) {
        (Some((0, _)), _) | (_, Some((1, 1))) => return a.clone(),
        (_, Some((0, _))) | (Some((1, 1)), _) => return b.clone(),
        _ => {}
    }
    match both(a, b) {
        Both::Radicals => Radicals::product(a, b),
        Both::Nested([a, b]) => a.times(&b),
        Both::Functions([a, b]) => a.times(&b),
        Both::Again([a, b]) => a * b,
        Both::Lost => Real::lost(),
    }
}

pub(super) fn quotient(a: &Real, b: &Real) -> Real {
    // The test tells an unknown where this quotient would not exist.
    assert!(!b.is_zero(), "division by zero");
    a * b.reciprocal()
}

pub(super) fn are_equal(a: &Real, b: &Real) -> bool {
    by_form(a, b).is_eq() || a.clearly_compared(b).is_none() && (a - b).is_zero()
}

pub(super) fn compare(a: &Real, b: &Real) -> Ordering {
    match a.is_lost() || b.is_lost() {
        true => a.is_lost().cmp(&b.is_lost()),
        false if b.is_always_zero() => a.sign(),
        false => a.clearly_compared(b).unwrap_or_else(|| (a - b).sign()),
    }
}

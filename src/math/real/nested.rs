//! a + b√r, where r is irrational or varies.
//!
//! Nothing here relies on √r being independent of a and b: a² − b²r settles every close case.

use std::cmp::Ordering;

use super::{Field, Layer, Real};
use crate::math::{Rational, Surd, unknown::Function};

/// `plain` and `factor` lie in lower layers than this root.
#[derive(Clone)]
pub(super) struct Nested {
    pub plain: Real,
    pub factor: Real,
    pub radicand: Real,
}

impl Nested {
    pub fn root(square: &Real) -> Real {
        if square.is_lost() {
            return square.clone();
        }
        if let Some(root) = denested(square) {
            return root;
        }
        if let Some(outside) = square.function().and_then(Function::positive_square_factor) {
            return (square * outside.squared().reciprocal()).square_root() * outside;
        }
        // With its squares moved out, one root has one form.
        let scale = Some(square.content_factor()).filter(|scale| scale.bits() <= 64);
        let outside = scale.map_or(1.into(), |scale| {
            Real::from(Surd::scaled_root(1.into(), Rational::from(1) / scale).simplified().0)
        });
        Self { plain: 0.into(), radicand: square / outside.squared(), factor: outside }.number()
    }

    fn number(self) -> Real {
        let parts = [&self.plain, &self.factor, &self.radicand];
        if parts.iter().any(|part| part.is_lost()) {
            Real::lost()
        } else if self.factor.is_always_zero() {
            self.plain
        } else if !parts.iter().any(|part| part.varies()) && self.sign().is_eq() {
            0.into()
        } else {
            Real::of(Layer::Nested(self))
        }
    }

    fn with(&self, plain: Real, factor: Real) -> Real {
        Self { plain, factor, radicand: self.radicand.clone() }.number()
    }

    pub fn plus(&self, other: &Self) -> Real {
        self.with(&self.plain + &other.plain, &self.factor + &other.factor)
    }

    pub fn times(&self, other: &Self) -> Real {
        self.with(
            &self.plain * &other.plain + &self.factor * &other.factor * &self.radicand,
            &self.plain * &other.factor + &self.factor * &other.plain,
        )
    }

    /// (a + b√r)(a − b√r).
    pub fn norm(&self) -> Real {
        self.plain.squared() - self.factor.squared() * &self.radicand
    }

    pub fn reciprocal(&self) -> Real {
        let norm = self.norm();
        // It is not zero itself, so a zero norm means that its two terms are equal.
        if norm.is_zero() {
            return (&self.plain + &self.plain).reciprocal();
        }
        let share = norm.reciprocal();
        self.with(&self.plain * &share, -&self.factor * share)
    }

    pub fn is_zero(&self) -> bool {
        match self.plain.is_always_zero() {
            true => self.factor.is_zero() || self.radicand.is_zero(),
            false => self.norm().is_zero() && self.sign().is_eq(),
        }
    }

    pub fn sign(&self) -> Ordering {
        let plain = self.plain.sign();
        let root = if self.radicand.is_zero() { Ordering::Equal } else { self.factor.sign() };
        if plain == root || plain.is_eq() || root.is_eq() {
            return plain.then(root);
        }
        let rough =
            self.plain.rough().abs() / (self.factor.rough() * self.radicand.rough().sqrt()).abs();
        let is_clear = rough.is_normal() && (rough - 1.0).abs() > 1e-9;
        match if is_clear { rough.total_cmp(&1.0) } else { self.norm().sign() } {
            Ordering::Greater => plain,
            Ordering::Less => root,
            Ordering::Equal => Ordering::Equal,
        }
    }

    /// The same number by another root, if the product of the two roots is not nested.
    pub fn in_terms_of(&self, other: &Real) -> Option<Real> {
        let is_plain = self.radicand.is_constructible() && self.radicand.depth() == 0;
        let product = denested(&is_plain.then(|| &self.radicand * other)?)?;
        let root = Self { plain: 0.into(), factor: product / other, radicand: other.clone() };
        Some(&self.plain + &self.factor * root.number())
    }

    /// Like [`Real::approximation`].
    pub fn approximation(&self) -> Rational {
        let root = Surd::scaled_root(self.factor.approximation(), self.radicand.approximation());
        let (plain, root) = (self.plain.approximation(), root.approximation());
        if plain.is_zero() || plain.is_negative() == root.is_negative() {
            return plain + root;
        }
        // Dividing the norm by the conjugate loses no digits to cancellation.
        self.norm().approximation() / (plain - root)
    }
}

/// The root of a positive number, if it can be written with no deeper nesting than the number has.
fn denested(square: &Real) -> Option<Real> {
    // Each step doubles the length of the numbers, so a long one is left as it is.
    const MOST_BITS: u64 = 40_000;
    let field = Field::of([square]).filter(|_| square.is_constructible())?;
    (square.bits() << field.count() <= MOST_BITS).then_some(())?;
    denested_within(square, field.count())
}

/// √(a + b) = u + b/2u, where u² = (a ± √(a² − b²))/2. Each step removes one root.
fn denested_within(square: &Real, roots: usize) -> Option<Real> {
    let conjugate = match square.layer() {
        _ if square.is_negative() => return None,
        None => return Some(square.square_root()),
        Some(Layer::Radicals(sum)) => sum.conjugate(),
        Some(Layer::Nested(nested)) => nested.with(nested.plain.clone(), -&nested.factor),
        Some(_) => return None,
    };
    let (roots, half) = (roots.checked_sub(1)?, Real::new(1, 2));
    let (plain, norm) = ((square + &conjugate) * &half, square * conjugate);
    let gap = denested_within(&norm, roots).filter(|gap| gap.is_in_field_of(square))?;
    [&plain + &gap, &plain - &gap].into_iter().find_map(|twice| {
        let first = denested_within(&(twice * &half), roots).filter(|first| !first.is_zero())?;
        Some((&first + (square - &plain) * &half / &first).abs())
    })
}

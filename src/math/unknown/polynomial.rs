//! Polynomials whose coefficients are exact numbers, which may hold other unknowns.

use std::cmp::Ordering;

use super::Search;
use crate::math::{Rational, Real, gcd::whole_factor, lowest_terms_factor};

/// Its coefficients from the constant up. The last is not zero.
#[derive(Clone, Debug, Default)]
pub(crate) struct Polynomial(pub(in crate::math) Vec<Real>);

impl Polynomial {
    pub(super) fn new(mut coefficients: Vec<Real>) -> Self {
        while coefficients.pop_if(|last| last.is_always_zero()).is_some() {}
        Self(coefficients)
    }

    pub(super) fn one() -> Self {
        Self(vec![1.into()])
    }

    /// x − root.
    pub(super) fn with_root(root: &Real) -> Self {
        Self(vec![-root, 1.into()])
    }

    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn leading(&self) -> Real {
        self.0.last().cloned().unwrap_or_default()
    }

    pub fn coefficients(&self) -> &[Real] {
        &self.0
    }

    pub fn varies(&self) -> bool {
        self.0.iter().any(Real::varies)
    }

    pub(super) fn weight(&self) -> u64 {
        self.0.iter().map(Real::weight).sum()
    }

    pub fn has_form_of(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(|(a, b)| a.has_form_of(b))
    }

    pub fn at(&self, x: &Real) -> Real {
        self.0.iter().rev().fold(0.into(), |value: Real, coefficient| value * x + coefficient)
    }

    /// With whole coefficients this needs no fractions, whose cancelling would be most of the work.
    pub(super) fn sign_at(&self, x: &Rational) -> Ordering {
        let [top, bottom] = <[_; 2]>::from(x.parts()).map(Real::from_integer);
        let (mut value, mut scale) = (Real::from(0), Real::from(1));
        for coefficient in self.0.iter().rev() {
            (value, scale) = (value * &top + coefficient * &scale, scale * &bottom);
        }
        value.sign()
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        let part = |own: &Self, power: usize| own.0.get(power).cloned().unwrap_or_default();
        let powers = 0..self.0.len().max(other.0.len());
        Self::new(powers.map(|power| part(self, power) + part(other, power)).collect())
    }

    pub(super) fn scaled(&self, factor: &Real) -> Self {
        Self::new(self.0.iter().map(|coefficient| coefficient * factor).collect())
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        let mut product = vec![Real::default(); (self.0.len() + other.0.len()).saturating_sub(1)];
        for (i, a) in self.0.iter().enumerate() {
            for (j, b) in other.0.iter().enumerate() {
                product[i + j] = &product[i + j] + a * b;
            }
        }
        Self::new(product)
    }

    /// The quotient and the remainder, for a divisor that is not zero.
    pub(super) fn divided(&self, divisor: &Self) -> (Self, Self) {
        let (share, mut rest) = (divisor.leading().reciprocal(), self.0.clone());
        let mut quotient = vec![Real::default(); (rest.len() + 1).saturating_sub(divisor.0.len())];
        for power in (0..quotient.len()).rev() {
            quotient[power] = rest.pop().unwrap_or_default() * &share;
            for (own, part) in rest[power..].iter_mut().zip(&divisor.0) {
                *own = &*own - &quotient[power] * part;
            }
        }
        (Self::new(quotient), Self::new(rest))
    }

    pub(in crate::math) fn is_multiple_of(&self, divisor: &Self) -> bool {
        self.divided(divisor).1.0.is_empty()
    }

    pub(super) fn monic(&self) -> Self {
        let Some((leading, rest)) = self.0.split_last() else { return self.clone() };
        let share = leading.reciprocal();
        Self(rest.iter().map(|own| own * &share).chain([1.into()]).collect())
    }

    /// `None` once the search has given up.
    pub(super) fn remainder(&self, divisor: &Self, search: &Search) -> Option<Self> {
        let rounds = (self.0.len() + 1).saturating_sub(divisor.0.len()) as u64;
        // Each round lengthens the coefficients by those of the divisor.
        let mean = |own: &Self| own.weight() / own.0.len().max(1) as u64;
        search
            .spend(rounds * (mean(self) + rounds * mean(divisor)) * divisor.weight())
            .then_some(())?;
        let rest = self.divided(divisor).1;
        // Each root in a number doubles the length of its reciprocal.
        let growth = rest.leading().fractions().len() as u64;
        search.spend(growth * rest.leading().weight() * rest.weight()).then_some(rest)
    }

    /// It leads with 1. Euclid's numbers grow fast, so each step is paid for, and it is 1 once the search has given up.
    pub(super) fn gcd(&self, other: &Self, search: &Search) -> Self {
        let (mut a, mut b) = (self.clone(), other.monic());
        while b.degree() > 0 {
            let Some(rest) = a.remainder(&b, search) else { return Self::one() };
            (a, b) = (b, rest.monic());
        }
        if b.0.is_empty() { a.monic() } else { b }
    }

    pub(super) fn derivative(&self) -> Self {
        let slope = |(power, own): (usize, &Real)| own * Real::from(power as i64);
        Self::new(self.0.iter().enumerate().skip(1).map(slope).collect())
    }

    /// The same roots, once each.
    pub(super) fn square_free(&self, search: &Search) -> Self {
        self.divided(&self.gcd(&self.derivative(), search)).0
    }

    /// The polynomial whose square it is a multiple of, if there is one.
    pub fn square_root(&self, search: &Search) -> Option<Self> {
        let parts = (!self.varies()).then(|| self.by_multiplicity(search))?;
        let halves = parts.iter().flat_map(|(part, times)| vec![part; times / 2]);
        let root = halves.fold(Self::one(), |all, part| all.times(part));
        (2 * root.degree() == self.degree()).then_some(root)
    }

    /// The factor that it holds once, the one that it holds twice, and so on. Each leads with 1.
    pub(in crate::math) fn by_multiplicity(&self, search: &Search) -> Vec<(Self, usize)> {
        let (mut parts, mut rest) = (Vec::new(), self.monic());
        let mut distinct = rest.square_free(search);
        for times in 1..=self.degree() {
            rest = rest.divided(&distinct).0;
            let more = distinct.gcd(&rest, search);
            parts.push((distinct.divided(&more).0, times));
            distinct = more;
        }
        parts.retain(|(part, _)| part.degree() > 0);
        parts
    }

    /// A positive multiple in the smallest whole numbers.
    pub fn in_whole_numbers(&self) -> Self {
        let fractions: Vec<_> = self.0.iter().flat_map(Real::fractions).collect();
        self.scaled(&whole_factor(&fractions).into())
    }

    /// The same roots, in the simplest numbers and with a positive one in front.
    pub fn tidied(&self) -> Self {
        let factor = lowest_terms_factor(&self.0);
        self.scaled(&if self.leading().is_negative() { -factor } else { factor })
    }

    /// The factors that some of its roots give, with how often it holds each, and what is left.
    pub fn factorised(&self, roots: &[&Rational]) -> (Vec<(Self, usize)>, Self) {
        let (mut factors, mut rest) = (Vec::new(), self.clone());
        for root in roots {
            let (factor, mut times) =
                (Self::with_root(&(*root).clone().into()).in_whole_numbers(), 0);
            while rest.degree() > 0 && rest.is_multiple_of(&factor) {
                (rest, times) = (rest.divided(&factor).0, times + 1);
            }
            factors.extend((times > 0).then_some((factor, times)));
        }
        factors.sort_by_key(|(factor, _)| !factor.0[0].is_zero());
        (factors, rest)
    }

    /// The polynomial whose value at x is this one's at x + `by`.
    pub(super) fn shifted(&self, by: &Real) -> Self {
        let step = Self::with_root(&-by);
        let constant = |own: &Real| Self::new(vec![own.clone()]);
        self.0.iter().rev().fold(Self::default(), |sum, own| sum.times(&step).plus(&constant(own)))
    }
}

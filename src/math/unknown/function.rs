//! One polynomial in an unknown over another.

use std::{
    cmp::Ordering,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use super::{MOST_DEGREE, Obstacle, Place, Polynomial, Unknown};
use crate::math::{Rational, Real};

/// In lowest terms, and `below` leads with 1.
#[derive(Clone)]
pub(in crate::math) struct Function {
    pub unknown: Arc<Unknown>,
    pub above: Polynomial,
    pub below: Polynomial,
}

impl Function {
    pub fn constant(unknown: &Arc<Unknown>, value: &Real) -> Self {
        Self {
            unknown: unknown.clone(),
            above: Polynomial::new(vec![value.clone()]),
            below: Polynomial::one(),
        }
    }

    pub fn coefficients(&self) -> impl Iterator<Item = &Real> {
        self.above.0.iter().chain(&self.below.0)
    }

    pub(super) fn is_in_one_unknown_with(&self, other: &Self) -> bool {
        self.unknown.key() == other.unknown.key() && !self.coefficients().any(Real::varies)
    }

    pub(super) fn number(self) -> Real {
        let degree = self.above.degree().max(self.below.degree());
        if degree > MOST_DEGREE {
            self.unknown.search.give_up(Obstacle::Degree);
        }
        if degree > MOST_DEGREE || self.coefficients().any(Real::is_lost) {
            return Real::lost();
        }
        match &self.unknown.place {
            _ if degree == 0 || self.above.0.is_empty() => self.above.leading(),
            Place::At(root) if !self.above.varies() && root.sign_of(&self.above).is_eq() => {
                0.into()
            }
            _ => self.into(),
        }
    }

    fn with(&self, above: Polynomial, below: Polynomial) -> Real {
        Self { unknown: self.unknown.clone(), above, below }.number()
    }

    /// The two, each divided by what they share.
    fn cancelled(&self, a: &Polynomial, b: &Polynomial) -> [Polynomial; 2] {
        if a.degree().min(b.degree()) == 0 {
            return [a.clone(), b.clone()];
        }
        let common = a.gcd(b, &self.unknown.search);
        [a, b].map(|own| own.divided(&common).0)
    }

    pub fn plus(&self, other: &Self) -> Real {
        let [own, others] = match self.below.has_form_of(&other.below) {
            true => [Polynomial::one(), Polynomial::one()],
            false => self.cancelled(&self.below, &other.below),
        };
        let above = self.above.times(&others).plus(&other.above.times(&own));
        // Only what the denominators shared can cancel.
        let [above, shared] = self.cancelled(&above, &self.below.divided(&own).0);
        self.with(above, shared.times(&own).times(&others))
    }

    pub fn times(&self, other: &Self) -> Real {
        let [a, d] = self.cancelled(&self.above, &other.below);
        let [c, b] = self.cancelled(&other.above, &self.below);
        self.with(a.times(&c), b.times(&d))
    }

    pub fn reciprocal(&self) -> Real {
        self.with(self.below.scaled(&self.above.leading().reciprocal()), self.above.monic())
    }

    /// A factor that is always positive and whose square it holds, if it has one.
    pub fn positive_square_factor(&self) -> Option<Real> {
        let of = |polynomial: &Polynomial| {
            let is_worth_it = polynomial.degree() >= 4 && !polynomial.varies();
            let parts = is_worth_it.then(|| polynomial.by_multiplicity(&self.unknown.search));
            let squares = parts
                .into_iter()
                .flatten()
                .filter(|(part, times)| *times > 1 && part.is_never_zero(&self.unknown.search));
            squares
                .flat_map(|(part, times)| vec![part; times / 2])
                .fold(Polynomial::one(), |all, part| all.times(&part))
        };
        let [above, below] = [&self.above, &self.below].map(of);
        (above.degree() + below.degree() > 0).then(|| self.with(above, below))
    }

    /// An unknown that varies is never at a root, so this only notes where the answer would be yes.
    pub fn is_zero(&self) -> bool {
        match &self.unknown.place {
            Place::Anywhere => false,
            Place::At(_) => self.sign().is_eq(),
            _ => {
                self.unknown.note(&self.above, false);
                false
            }
        }
    }

    pub fn sign(&self) -> Ordering {
        let of = |polynomial: &Polynomial| match &self.unknown.place {
            Place::Anywhere => {
                if !polynomial.is_never_zero(&self.unknown.search) {
                    self.unknown.search.has_branched.store(true, Relaxed);
                }
                polynomial.leading().sign()
            }
            Place::At(_) if polynomial.varies() => {
                self.unknown.search.give_up(Obstacle::Elimination);
                Ordering::Greater
            }
            Place::At(root) => root.sign_of(polynomial),
            Place::FarLeft => {
                self.unknown.note(polynomial, true);
                let sign = polynomial.leading().sign();
                if polynomial.degree() % 2 == 1 { sign.reverse() } else { sign }
            }
            Place::JustAfter(root) => {
                self.unknown.note(polynomial, true);
                let slopes = std::iter::successors(Some(polynomial.clone()), |own| {
                    (own.degree() > 0).then(|| own.derivative())
                });
                slopes
                    .map(|own| root.sign_of(&own, &self.unknown.search))
                    .find(|sign| sign.is_ne())
                    .unwrap_or(Ordering::Greater)
            }
        };
        if of(&self.below).is_lt() { of(&self.above).reverse() } else { of(&self.above) }
    }

    /// Its value at an isolated root.
    pub fn approximation(&self) -> Rational {
        let Place::At(root) = &self.unknown.place else { return 0.into() };
        root.value_of(&self.above) / root.value_of(&self.below)
    }
}

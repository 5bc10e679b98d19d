//! Real roots, each caught alone between two fractions by Sturm's theorem.

use std::{cmp::Ordering, sync::Arc};

use super::{Polynomial, Search};
use crate::math::{Rational, Real};

/// The one root of a square-free polynomial that is above `low`, and at most `high`. Once its search
/// has given up, every loop here ends at once, with an answer that nobody will use.
#[derive(Clone, Debug)]
pub(crate) struct Isolated {
    polynomial: Polynomial,
    low: Rational,
    high: Rational,
    search: Arc<Search>,
}

/// A square-free polynomial, its derivative, and the opposites of Euclid's remainders.
struct Chain(Vec<Polynomial>);

impl Chain {
    fn of(polynomial: &Polynomial, search: &Search) -> Self {
        let mut chain =
            vec![polynomial.in_whole_numbers(), polynomial.derivative().in_whole_numbers()];
        while let [.., before, last] = &chain[..]
            && last.degree() > 0
            && let Some(rest) = before.remainder(last, search)
        {
            chain.push(rest.scaled(&(-1).into()).in_whole_numbers());
        }
        Self(chain)
    }

    /// From one place to a higher one, this falls by the number of roots.
    fn sign_changes(&self, x: &Rational, search: &Search) -> usize {
        if !self.0.iter().all(|own| search.spend(own.work_at(x))) {
            return 0;
        }
        let mut signs: Vec<_> =
            self.0.iter().map(|own| own.sign_at(x)).filter(|sign| sign.is_ne()).collect();
        signs.dedup();
        signs.len()
    }

    fn has_root_in(&self, root: &Isolated) -> bool {
        self.sign_changes(&root.low, &root.search) > self.sign_changes(&root.high, &root.search)
    }
}

/// A power of two that is larger than any root, by Cauchy's bound.
fn bound(polynomial: &Polynomial) -> Rational {
    let leading = polynomial.leading().approximation();
    let sizes = polynomial.0.iter().map(|own| (own.approximation() / &leading).round().bits());
    Rational::from_integer(num_bigint::BigInt::from(4) << sizes.max().unwrap_or_default())
}

impl Polynomial {
    /// The real roots of a square-free polynomial whose coefficients do not vary, rising.
    pub(super) fn isolated(&self, search: &Arc<Search>) -> Vec<Isolated> {
        let (chain, bound) = (Chain::of(self, search), bound(self));
        let end = |x: Rational| (chain.sign_changes(&x, search), x);
        let (mut roots, mut open) = (Vec::new(), vec![(end(-&bound), end(bound))]);
        while let Some((low, high)) = open.pop().filter(|_| search.check().is_ok()) {
            match low.0.saturating_sub(high.0) {
                0 => {}
                1 => roots.push(Isolated {
                    polynomial: chain.0[0].clone(),
                    low: low.1,
                    high: high.1,
                    search: search.clone(),
                }),
                _ => {
                    let middle = end((&low.1 + &high.1) / Rational::from(2));
                    open.extend([(middle.clone(), high), (low, middle)]);
                }
            }
        }
        roots
    }

    /// What it takes to find its sign there.
    fn work_at(&self, x: &Rational) -> u64 {
        self.weight() * (2 + x.bits() * self.degree() as u64 / 128)
    }

    /// `false` if that would take another unknown to tell.
    pub(in crate::math) fn is_never_zero(&self, search: &Arc<Search>) -> bool {
        !self.varies()
            && (self.degree() == 0
                || self.degree().is_multiple_of(2)
                    && self.square_free(search).isolated(search).is_empty())
    }
}

impl Isolated {
    pub(super) fn near(&self) -> &Rational {
        &self.high
    }

    fn width(&self) -> Rational {
        &self.high - &self.low
    }

    /// Halves the interval for as long as it is too wide.
    pub(super) fn narrow_while(&mut self, is_too_wide: impl Fn(&Rational, &Rational) -> bool) {
        let mut at_high = self.polynomial.sign_at(&self.high);
        while is_too_wide(&self.width(), &self.high)
            && self.search.spend(self.polynomial.work_at(&self.high))
        {
            let middle = (&self.low + &self.high) / Rational::from(2);
            match self.polynomial.sign_at(&middle) {
                sign if sign.is_eq() || sign == at_high => (self.high, at_high) = (middle, sign),
                _ => self.low = middle,
            }
        }
    }

    /// For a root that is not zero: until its ends agree in so many leading bits.
    pub(super) fn narrow_to(&mut self, bits: u32) {
        let scale = Rational::from_integer(num_bigint::BigInt::from(1) << bits);
        self.narrow_while(|width, high| width * &scale > high.abs());
    }

    /// Narrow enough for most values to be taken at it.
    pub(super) fn narrowed(mut self) -> Self {
        self.narrow_to(120);
        self
    }

    fn goes_on(&self) -> bool {
        self.search.check().is_ok()
    }

    fn narrow_further(&mut self) {
        let wanted = self.width() / Rational::from(1 << 40);
        self.narrow_while(|width, _| *width > wanted);
    }

    pub(super) fn is_root_of(&self, polynomial: &Polynomial) -> bool {
        let common = polynomial.gcd(&self.polynomial, &self.search);
        common.degree() > 0 && Chain::of(&common, &self.search).has_root_in(self)
    }

    pub(super) fn sign_of(&self, polynomial: &Polynomial) -> Ordering {
        let (x, width) = (self.high.to_f64(), self.width().to_f64());
        let (value, size) = polynomial.0.iter().rev().fold((0.0, 0.0), |(value, size), own| {
            (value * x + own.rough(), size * x.abs() + own.rough().abs())
        });
        if width < 1e-14 * x.abs() && size > 1e-200 && f64::abs(value) > 1e-9 * size {
            return f64::total_cmp(&value, &0.0);
        }
        if polynomial.degree() == 0 {
            return polynomial.leading().sign();
        }
        if self.is_root_of(polynomial) {
            return Ordering::Equal;
        }
        let (chain, mut root) =
            (Chain::of(&polynomial.square_free(&self.search), &self.search), self.clone());
        while chain.has_root_in(&root) && self.goes_on() {
            root.narrow_further();
        }
        polynomial.sign_at(&root.high).then(Ordering::Greater)
    }

    /// The value of a polynomial that is not zero here, to a part in 2¹⁰⁰.
    pub(super) fn value_of(&self, polynomial: &Polynomial) -> Rational {
        let mut root = self.clone();
        // Unlike a sign, a value needs fractions, and these are dearer.
        while self.search.spend(16 * polynomial.work_at(&root.high)) {
            let [low, high] =
                [&root.low, &root.high].map(|x| polynomial.at(&Real::from(x.clone())));
            if !high.is_zero() && ((&high - low) / &high).to_f64().abs() < 1e-30 {
                return high.approximation();
            }
            root.narrow_further();
        }
        1.into()
    }

    pub(super) fn compared(&self, other: &Self) -> Ordering {
        let side = |x: &Rational| self.sign_of(&Polynomial::with_root(&x.clone().into()));
        let mut other = other.clone();
        loop {
            if side(&other.low).is_le() {
                return Ordering::Less;
            } else if side(&other.high).is_gt() {
                return Ordering::Greater;
            } else if self.is_root_of(&other.polynomial) || !self.goes_on() {
                return Ordering::Equal;
            }
            other.narrow_further();
        }
    }
}

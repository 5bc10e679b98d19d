//! Sums of square roots of fractions.
//!
//! Roots that are no rational multiples of each other are linearly independent. So a sum with like
//! terms collected is zero only if it has no terms, and no radicand need ever be factorised.

use std::{borrow::Cow, cmp::Ordering, sync::OnceLock};

use num_bigint::BigInt;
use num_traits::Signed;

use super::{Layer, Real};
use crate::math::{
    Rational, Surd,
    gcd::{gcd, small_gcd, whole_factor},
};

pub(super) struct Radicals {
    /// By rising radicand. At least one is irrational.
    pub terms: Vec<Surd>,
    form: Form,
    generators: OnceLock<Vec<Rational>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// One root, just as it was taken. Most lengths are only drawn and printed.
    Raw,
    /// The radicands are whole, but may hide the square of a large prime.
    Whole,
    SquareFree,
}

/// Trial division takes every square out of a radicand of this length.
const SQUARE_FREE_BITS: u64 = 39;
/// A radicand of this length is simplified at once, since that costs next to nothing.
const QUICK_BITS: u64 = 10;

/// √a·√b for whole radicands, as a factor and a radicand.
fn product_of_roots(a: &Rational, b: &Rational) -> (Rational, Rational) {
    let shared = match a.small_parts().zip(b.small_parts()) {
        Some(((a, _), (b, _))) => Rational::from(small_gcd(a as u128, b as u128) as i64),
        None => Rational::from_integer(gcd(&a.parts().0, &b.parts().0)),
    };
    let rest = a / &shared * (b / &shared);
    (shared, rest)
}

/// Every product of some roots, but for rational factors. It doubles with each independent root.
#[derive(Clone, Debug)]
pub(super) struct Span(Vec<Rational>);

impl Default for Span {
    fn default() -> Self {
        Self(vec![1.into()])
    }
}

impl Span {
    pub fn rank(&self) -> usize {
        self.0.len().ilog2() as usize
    }

    fn place(&self, radicand: &Rational) -> Option<usize> {
        let is_like = |own: &Rational| (own * radicand).exact_root().is_some();
        self.0.iter().position(|own| own == radicand).or_else(|| self.0.iter().position(is_like))
    }

    /// Gives whether the root is a new one.
    pub fn add(&mut self, radicand: &Rational) -> bool {
        let is_new = self.place(radicand).is_none();
        for place in (0..self.0.len()).filter(|_| is_new) {
            self.0.push(product_of_roots(&self.0[place], radicand).1);
        }
        is_new
    }
}

impl Radicals {
    pub fn root(square: &Rational) -> Real {
        let raw = || {
            let raw = Self::of(vec![Surd::scaled_root(1.into(), square.clone())], Form::Raw);
            if square.bits() > QUICK_BITS {
                return raw;
            }
            let (terms, form) = terms_of(&raw);
            Self::of(terms.into_owned(), form)
        };
        square.exact_root().map_or_else(raw, Real::from)
    }

    fn of(terms: Vec<Surd>, form: Form) -> Real {
        match &terms[..] {
            [] => 0.into(),
            [only] if only.radicand == 1.into() => only.coefficient.clone().into(),
            _ => Real::of(Layer::Radicals(Self { terms, form, generators: OnceLock::new() })),
        }
    }

    fn collected(mut terms: Vec<Surd>, form: Form) -> Real {
        terms.sort_by(|a, b| a.radicand.cmp(&b.radicand));
        terms.dedup_by(|next, kept| {
            let is_like = next.radicand == kept.radicand;
            if is_like {
                kept.coefficient = &kept.coefficient + &next.coefficient;
            }
            is_like
        });
        if form != Form::SquareFree {
            let mut unlike = vec![Surd::from(Rational::from(0))];
            for term in terms {
                let ratio = |(place, own): (usize, &Surd)| {
                    Some((place, (&term.radicand * &own.radicand).exact_root()? / &own.radicand))
                };
                match unlike.iter().enumerate().find_map(ratio) {
                    Some((place, ratio)) => {
                        unlike[place].coefficient =
                            &unlike[place].coefficient + term.coefficient * ratio
                    }
                    None => unlike.push(term),
                }
            }
            terms = unlike;
        }
        terms.retain(|term| !term.coefficient.is_zero());
        Self::of(terms, form)
    }

    pub fn only(&self) -> Option<&Surd> {
        if let [only] = &self.terms[..] { Some(only) } else { None }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Rational> {
        self.terms.iter().flat_map(|term| [&term.radicand, &term.coefficient])
    }

    /// Each term's coefficient and its whole radicand, with the squares moved out.
    pub fn simplified(&self) -> Vec<(Rational, Rational)> {
        let simplified = |term: &Surd| match self.form {
            Form::SquareFree => (term.coefficient.clone(), term.radicand.clone()),
            _ => {
                let (coefficient, radicand) = term.simplified();
                (coefficient, Rational::from_integer(radicand))
            }
        };
        self.terms.iter().map(simplified).collect()
    }

    pub fn sum(a: &Real, b: &Real) -> Real {
        let ((a, own), (b, other)) = (terms_of(a), terms_of(b));
        Self::collected([&a[..], &b[..]].concat(), own.min(other))
    }

    pub fn product(a: &Real, b: &Real) -> Real {
        if let (Some(factor), _, _, Some(Layer::Radicals(sum)))
        | (_, Some(Layer::Radicals(sum)), Some(factor), _) =
            (a.rational(), a.layer(), b.rational(), b.layer())
        {
            return Self::of(scaled(&sum.terms, factor), sum.form);
        }
        let ((a, own), (b, other)) = (terms_of(a), terms_of(b));
        // Whole coefficients spare a search for a divisor in every term.
        let factors =
            [&a, &b].map(|terms| whole_factor(terms.iter().map(|term| &term.coefficient)));
        let (a, b) = (scaled(&a, &factors[0]), scaled(&b, &factors[1]));
        let products = a.iter().flat_map(|a| {
            b.iter().map(move |b| {
                let (factor, radicand) = product_of_roots(&a.radicand, &b.radicand);
                Surd { coefficient: &a.coefficient * &b.coefficient * factor, radicand }
            })
        });
        Self::collected(products.collect(), own.min(other)) / Real::from(&factors[0] * &factors[1])
    }

    /// Independent roots, whose products give all of its own.
    pub fn generators(&self) -> &[Rational] {
        self.generators.get_or_init(|| {
            let (mut span, (terms, _)) = (Span::default(), self.whole_terms());
            let radicands = terms.iter().map(|term| term.radicand.clone());
            radicands.filter(|radicand| span.add(radicand)).collect()
        })
    }

    /// The same with the sign of its last independent root changed. Their product is free of that root.
    pub fn conjugate(&self) -> Real {
        let mut span = Span::default();
        for radicand in self.generators().iter().rev().skip(1) {
            span.add(radicand);
        }
        self.turned_outside(&span)
    }

    /// The same with the opposite sign on each term whose root is not in a span.
    pub fn turned_outside(&self, span: &Span) -> Real {
        let (terms, form) = self.whole_terms();
        let turned = |term: &Surd| match span.place(&term.radicand) {
            Some(_) => term.clone(),
            None => Surd { coefficient: -&term.coefficient, ..term.clone() },
        };
        Self::of(terms.iter().map(turned).collect(), form)
    }

    pub fn reciprocal(&self) -> Real {
        let whole = Self::of(self.terms.clone(), self.form);
        match self.only() {
            Some(only) => whole / Real::from(only.squared()),
            None => {
                let conjugate = self.conjugate();
                (whole * &conjugate).reciprocal() * conjugate
            }
        }
    }

    pub fn sign(&self) -> Ordering {
        let rough = self.terms.iter().map(|term| {
            let parts = [&term.coefficient, &term.radicand].map(Rational::to_f64);
            if parts.iter().all(|part| part.is_normal()) {
                parts[0] * parts[1].sqrt()
            } else {
                f64::NAN
            }
        });
        let (sum, size) =
            rough.fold((0.0, 0.0), |(sum, size), term| (sum + term, size + term.abs()));
        match self.only() {
            Some(only) => only.coefficient.cmp(&0.into()),
            None if size > 1e-200 && f64::abs(sum) > 1e-9 * size => f64::total_cmp(&sum, &0.0),
            None => self.approximation().cmp(&0.into()),
        }
    }

    /// A fraction within one part in 2¹⁰⁰ of it. It is not zero, so enough digits outlast any cancellation.
    pub fn approximation(&self) -> Rational {
        if let Some(only) = self.only() {
            return only.approximation();
        }
        let factor = whole_factor(self.terms.iter().map(|term| &term.coefficient));
        let (terms, mut places) = (scaled(&self.terms, &factor), 128_usize);
        loop {
            let floored = |term: &Surd| {
                let whole = term.coefficient.parts().0;
                ((&whole * &whole * term.radicand.parts().0) << (2 * places)).sqrt()
                    * whole.signum()
            };
            let total: BigInt = terms.iter().map(floored).sum();
            if total.bits() > 102 + u64::from(terms.len().ilog2()) {
                return Rational::from_parts(total, BigInt::from(1) << places) / factor;
            }
            places *= 2;
        }
    }

    fn whole_terms(&self) -> (Cow<'_, [Surd]>, Form) {
        let (Form::Raw, Some(only)) = (self.form, self.only()) else {
            return (Cow::Borrowed(&self.terms), self.form);
        };
        let (coefficient, radicand) = match only.radicand.bits() {
            ..=64 => only.simplified(),
            _ => {
                let (top, bottom) = only.radicand.parts();
                (&only.coefficient / Rational::from_integer(bottom.clone()), top * bottom)
            }
        };
        let form = if radicand.bits() <= SQUARE_FREE_BITS { Form::SquareFree } else { Form::Whole };
        (vec![Surd { coefficient, radicand: Rational::from_integer(radicand) }].into(), form)
    }
}

/// The terms of a fraction or of a sum, with whole radicands.
fn terms_of(number: &Real) -> (Cow<'_, [Surd]>, Form) {
    match number.layer() {
        Some(Layer::Radicals(sum)) => sum.whole_terms(),
        _ => (number.rational().cloned().map(Surd::from).into_iter().collect(), Form::SquareFree),
    }
}

fn scaled(terms: &[Surd], factor: &Rational) -> Vec<Surd> {
    let scaled = |term: &Surd| Surd { coefficient: &term.coefficient * factor, ..term.clone() };
    terms.iter().map(scaled).collect()
}

//! A number as a book would write it, for plain text and for LaTeX alike.

use std::{fmt, sync::Arc};

use super::{Layer, Nested, Real};
use crate::math::unknown::Search;
use crate::math::{Rational, Surd, gcd::whole_factor, unknown::Polynomial};

#[derive(Clone, Debug)]
pub(crate) enum Written {
    /// It is not negative.
    Whole(Rational),
    Letter(Arc<str>),
    Negated(Box<Written>),
    Sum(Vec<Written>),
    Product(Vec<Written>),
    Over(Box<[Written; 2]>),
    Root(Box<Written>),
    Abs(Box<Written>),
    Power(Box<Written>, usize),
}

/// A coefficient, and the roots and letters that it multiplies.
type Term = (Rational, Vec<Written>);

impl Real {
    pub(crate) fn written(&self) -> Written {
        if let Some(length) = self.as_length() {
            return length;
        }
        let below = Self::common_denominator([self]);
        fraction(terms(&(self * &below)), terms(&below))
    }

    /// Whether it is written with a minus in front. Asking is no test of an unknown.
    pub(crate) fn is_led_by_minus(&self) -> bool {
        self.rational()
            .map_or_else(|| matches!(self.written(), Written::Negated(_)), Rational::is_negative)
    }

    /// b√r in one letter, with the squares taken out of r and the root left below the line: |k − 2|/√(k² + 5).
    fn as_length(&self) -> Option<Written> {
        let Layer::Nested(Nested { plain, factor, radicand }) = self.layer()? else { return None };
        let square = radicand.function().filter(|_| plain.is_always_zero())?;
        let unknown = &square.unknown;
        let is_in_it = factor.rational().is_some()
            || factor.function().is_some_and(|own| own.unknown.key() == unknown.key());
        let coefficients = square
            .coefficients()
            .chain(factor.function().into_iter().flat_map(|own| own.coefficients()));
        (is_in_it && coefficients.into_iter().all(|part| part.rational().is_some()))
            .then_some(())?;

        let (mut outside, mut scale) = (factor.clone(), square.above.leading().rational()?.clone());
        // Its own search has bounded its size already, and printing must not be cut short.
        let (search, mut lines) = (Search::new(u64::MAX, false), [Vec::new(), Vec::new()]);
        let mut inside = [Self::from(1), Self::from(1)];
        for (side, polynomial) in [&square.above, &square.below].into_iter().enumerate() {
            for (part, times) in polynomial.by_multiplicity(&search) {
                let (whole, is_positive) = (part.in_whole_numbers(), part.is_never_zero(&search));
                let size = whole.leading().rational()?.clone();
                (0..times)
                    .for_each(|_| scale = if side == 0 { &scale / &size } else { &scale * &size });
                let whole = unknown.polynomial(whole);
                let (mut side, mut pairs) = (side, times / 2);
                if times % 2 == 1 {
                    // √r/r is 1/√r.
                    let cancels = side == 0
                        && outside.function().is_some_and(|own| own.below.is_multiple_of(&part));
                    if cancels && pairs == 0 {
                        (outside, side) = (outside * &whole, 1);
                    }
                    inside[side] = &inside[side] * &whole;
                }
                if pairs % 2 == 1 && !is_positive {
                    lines[side].push(Written::Abs(whole.written().into()));
                    pairs -= 1;
                }
                let power = whole.power(pairs);
                outside = outside * if side == 0 { power } else { power.reciprocal() };
            }
        }
        let (size, radicand) = Surd::scaled_root(1.into(), scale.abs()).simplified();
        let (mut size, radicand) = (size, Rational::from_integer(radicand));
        let side = usize::from(inside[0].rational().is_some() && inside[1].rational().is_none());
        if side == 1 {
            size = size * &radicand;
        }
        let sign = Self::from(if scale.is_negative() { -1 } else { 1 });
        inside[side] = &inside[side] * Self::from(radicand) * sign;
        for (line, inside) in
            lines.iter_mut().zip(inside).filter(|(_, own)| own.small_parts() != Some((1, 1)))
        {
            line.insert(
                if inside.rational().is_some() { 0 } else { line.len() },
                Written::Root(inside.written().into()),
            );
        }
        let below = Self::common_denominator([&outside]);
        let [above, below] = [(outside * &below * Self::from(size), 0), (below, 1)]
            .map(|(plain, side)| times(terms(&plain), std::mem::take(&mut lines[side])));
        Some(fraction(above, below))
    }
}

impl Polynomial {
    /// Its terms from the highest power down.
    fn terms(&self, letter: &Arc<str>) -> Vec<Term> {
        let of = |(power, coefficient): (usize, &Real)| {
            let letter = Written::Letter(letter.clone());
            let factor = if power > 1 { Written::Power(letter.into(), power) } else { letter };
            let mut terms = terms(coefficient);
            terms.iter_mut().filter(|_| power > 0).for_each(|term| term.1.push(factor.clone()));
            terms
        };
        self.0.iter().enumerate().rev().flat_map(of).collect()
    }
}

/// Of a number with no unknown below the line.
fn terms(number: &Real) -> Vec<Term> {
    let root = |radicand: Written| Written::Root(radicand.into());
    match number.layer() {
        None => number
            .rational()
            .filter(|own| !own.is_zero())
            .map(|own| (own.clone(), Vec::new()))
            .into_iter()
            .collect(),
        Some(Layer::Radicals(sum)) => {
            let mut all = sum.simplified();
            all.sort_by(|a, b| a.1.cmp(&b.1));
            let factors =
                |radicand: Rational| (radicand != 1.into()).then(|| root(Written::Whole(radicand)));
            all.into_iter()
                .map(|(coefficient, radicand)| {
                    (coefficient, factors(radicand).into_iter().collect())
                })
                .collect()
        }
        Some(Layer::Nested(Nested { plain, factor, radicand })) => {
            let scale = factor.surd().filter(|_| radicand.is_constructible()).map(Surd::simplified);
            // A book has √(10 + 2√5), and not √2·√(5 + √5).
            let own = match scale {
                Some((size, inside)) => {
                    vec![(size, vec![root((radicand * Real::from_integer(inside)).written())])]
                }
                None => times(terms(factor), vec![square_root(radicand)]),
            };
            [terms(plain), own].concat()
        }
        Some(Layer::Function(function)) => function.above.terms(&function.unknown.name),
        Some(Layer::Lost) => vec![(1.into(), vec![Written::Letter("?".into())])],
    }
}

fn square_root(radicand: &Real) -> Written {
    let root = Real::of(Layer::Nested(Nested {
        plain: 0.into(),
        factor: 1.into(),
        radicand: radicand.clone(),
    }));
    root.as_length().unwrap_or_else(|| Written::Root(radicand.written().into()))
}

/// A sum times some factors, with the sum in brackets if it must be.
fn times(mut terms: Vec<Term>, factors: Vec<Written>) -> Vec<Term> {
    if terms.len() > 1 && !factors.is_empty() {
        let scale = whole_factor(terms.iter().map(|term| &term.0));
        terms = vec![(Rational::from(1) / &scale, vec![sum(terms, &scale)])];
    }
    terms.iter_mut().for_each(|term| term.1.extend(factors.iter().cloned()));
    terms
}

/// In whole numbers above and below the line, with the sign of a single term in front.
fn fraction(mut above: Vec<Term>, below: Vec<Term>) -> Written {
    let scale = whole_factor(above.iter().chain(&below).map(|term| &term.0));
    let below = sum(below, &scale);
    if matches!(&below, Written::Whole(one) if *one == 1.into()) {
        return sum(above, &scale);
    }
    let is_negative = above.iter().all(|term| term.0.is_negative());
    above.iter_mut().filter(|_| is_negative).for_each(|term| term.0 = term.0.abs());
    let size = Written::Over([sum(above, &scale), below].into());
    if is_negative { Written::Negated(size.into()) } else { size }
}

fn sum(mut terms: Vec<Term>, scale: &Rational) -> Written {
    // √3 − 1, and not −1 + √3.
    if matches!(&terms[..], [first, second] if first.0.is_negative() && !second.0.is_negative()) {
        terms.swap(0, 1);
    }
    let term = |(coefficient, mut factors): Term| {
        let size = coefficient.abs() * scale;
        if size != 1.into() || factors.is_empty() {
            factors.insert(0, Written::Whole(size));
        }
        let size = if factors.len() == 1 { factors.remove(0) } else { Written::Product(factors) };
        if coefficient.is_negative() { Written::Negated(size.into()) } else { size }
    };
    let mut terms: Vec<_> = terms.into_iter().map(term).collect();
    match terms.len() {
        0 => Written::Whole(0.into()),
        1 => terms.remove(0),
        _ => Written::Sum(terms),
    }
}

impl Written {
    /// The length of its longest whole number, in bits.
    pub fn longest(&self) -> u64 {
        let of = |parts: &[Self]| parts.iter().map(Self::longest).max().unwrap_or_default();
        match self {
            Self::Whole(whole) => whole.bits(),
            Self::Letter(_) => 0,
            Self::Sum(parts) | Self::Product(parts) => of(parts),
            Self::Over(parts) => of(&parts[..]),
            Self::Negated(inner) | Self::Root(inner) | Self::Abs(inner) | Self::Power(inner, _) => {
                inner.longest()
            }
        }
    }
    fn as_factor(&self) -> String {
        match self {
            Self::Sum(_) | Self::Negated(_) | Self::Over(_) => format!("({self})"),
            _ => self.to_string(),
        }
    }
}

/// In the notation, so that it can be typed in again.
impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(whole) => write!(f, "{whole}"),
            Self::Letter(name) => f.write_str(name),
            Self::Negated(size) if matches!(**size, Self::Sum(_)) => write!(f, "-({size})"),
            Self::Negated(size) => write!(f, "-{size}"),
            Self::Sum(terms) => terms.iter().enumerate().try_for_each(|term| match term {
                (0, first) => write!(f, "{first}"),
                (_, Self::Negated(size)) => write!(f, " - {size}"),
                (_, term) => write!(f, " + {term}"),
            }),
            Self::Product(factors) => {
                let texts: Vec<_> = factors.iter().map(Self::as_factor).collect();
                // 2k needs no sign. In 2e or 2f, the letter would pass for part of the number.
                let is_joined = matches!(
                    factors[..],
                    [Self::Whole(_), Self::Letter(_) | Self::Power(..) | Self::Sum(_), ..]
                ) && !texts[1].starts_with(['d', 'e', 'f', 'D', 'E', 'F']);
                write!(
                    f,
                    "{}{}{}",
                    texts[0],
                    if is_joined { "" } else { "*" },
                    texts[1..].join("*")
                )
            }
            Self::Over(parts) => match &parts[1] {
                below @ Self::Product(_) => write!(f, "{}/({below})", parts[0].as_factor()),
                below => write!(f, "{}/{}", parts[0].as_factor(), below.as_factor()),
            },
            Self::Root(square) => write!(f, "sqrt({square})"),
            Self::Abs(inner) => write!(f, "abs({inner})"),
            Self::Power(base, times) => write!(f, "{}^{times}", base.as_factor()),
        }
    }
}

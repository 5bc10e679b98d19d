//! The square roots that some numbers are made of, which is what working with them costs.

use super::{Layer, Real, layers::by_form, radicals::Span};
use crate::math::{Rational, gcd::whole_factor};

/// The most independent square roots that the lab keeps exact together.
pub(crate) const MOST_ROOTS: usize = 6;

/// Counting stops past this, since it takes twice as long with each root.
const MOST_COUNTED: usize = MOST_ROOTS + 2;

/// The fractions, with some square roots added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    plain: Span,
    nested: Vec<Real>,
}

impl Field {
    /// `None` if there are too many to count.
    pub(super) fn of<'a>(numbers: impl IntoIterator<Item = &'a Real>) -> Option<Self> {
        let mut field = Self::default();
        numbers.into_iter().all(|number| field.add(number)).then_some(field)
    }

    /// Whether these are within the limit together.
    pub fn holds<'a>(numbers: impl IntoIterator<Item = &'a Real>) -> bool {
        let mut irrational =
            numbers.into_iter().filter(|number| number.node().is_some()).peekable();
        irrational.peek().is_none() || Self::default().admits(irrational)
    }

    /// Takes in their roots, unless that would pass the limit.
    pub fn admits<'a>(&mut self, numbers: impl IntoIterator<Item = &'a Real>) -> bool {
        let mut wider = self.clone();
        let fits =
            numbers.into_iter().all(|number| wider.add(number) && wider.count() <= MOST_ROOTS);
        if fits {
            *self = wider;
        }
        fits
    }

    pub(super) fn count(&self) -> usize {
        self.plain.rank() + self.nested.len()
    }

    /// A search has a budget of its own, so what holds an unknown is not counted.
    fn add(&mut self, number: &Real) -> bool {
        match number.layer().filter(|_| number.is_constructible()) {
            Some(Layer::Radicals(sum)) => sum.generators().iter().all(|radicand| {
                self.plain.add(radicand);
                self.count() <= MOST_COUNTED
            }),
            Some(Layer::Nested(nested)) => {
                let radicand = &nested.radicand;
                if self.nested.iter().all(|known| by_form(known, radicand).is_ne()) {
                    self.nested.push(radicand.clone());
                }
                self.count() <= MOST_COUNTED
                    && [radicand, &nested.plain, &nested.factor].iter().all(|part| self.add(part))
            }
            _ => true,
        }
    }
}

impl Real {
    /// The length of its longest fraction. What holds an unknown has none, since its search bounds it.
    pub(crate) fn bits(&self) -> u64 {
        match self.layer().filter(|_| self.is_constructible()) {
            Some(Layer::Radicals(sum)) => {
                sum.terms.iter().map(|term| term.bits()).max().unwrap_or_default()
            }
            Some(Layer::Nested(own)) => {
                own.plain.bits().max(own.factor.bits()).max(own.radicand.bits() / 2)
            }
            _ => self.rational().map_or(0, Rational::bits),
        }
    }

    /// Whether it needs no root that the other lacks.
    pub(in crate::math) fn is_in_field_of(&self, other: &Self) -> bool {
        let count =
            |numbers: &[&Self]| Field::of(numbers.iter().copied()).map(|field| field.count());
        count(&[other]).is_some_and(|own| Some(own) == count(&[other, self]))
    }

    /// Whether it could be short enough to read, which is quicker to tell than to write. One root
    /// is measured by its square.
    pub(crate) fn is_within(&self, bits: u64) -> bool {
        match self.term_count() {
            _ if !self.is_constructible() => true,
            ..=1 => self.squared().bits() <= bits,
            terms => terms <= 8 && 2 * self.bits() <= bits,
        }
    }

    /// How many terms it has when it is written out.
    pub(crate) fn term_count(&self) -> usize {
        match self.layer() {
            None => usize::from(!self.is_zero()),
            Some(Layer::Radicals(sum)) => sum.terms.len(),
            Some(Layer::Nested(own)) => {
                own.plain.term_count() + own.factor.term_count() * own.radicand.term_count()
            }
            Some(Layer::Function(own)) => {
                own.coefficients().map(Self::term_count).sum::<usize>() - 1
            }
            Some(Layer::Lost) => 1,
        }
    }

    /// The fractions that multiply its roots and its letters, above the line.
    pub(in crate::math) fn fractions(&self) -> Vec<Rational> {
        match self.layer() {
            Some(Layer::Radicals(sum)) => sum.simplified().into_iter().map(|term| term.0).collect(),
            Some(Layer::Nested(own)) => [own.plain.fractions(), own.factor.fractions()].concat(),
            Some(Layer::Function(own)) => own.above.0.iter().flat_map(Self::fractions).collect(),
            _ => self.rational().cloned().into_iter().collect(),
        }
    }

    /// The positive factor that makes those fractions whole, with no divisor in common.
    pub(super) fn content_factor(&self) -> Rational {
        whole_factor(&self.fractions())
    }

    /// A polynomial that stands below the line somewhere in it.
    pub(crate) fn divisor(&self) -> Option<Self> {
        match self.layer()? {
            Layer::Nested(own) => own.plain.divisor().or_else(|| own.factor.divisor()),
            Layer::Function(own) if own.below.degree() > 0 => {
                let below = own.unknown.polynomial(own.below.clone());
                Some(Self::common_denominator([&below]) * below)
            }
            Layer::Function(own) => own.above.0.iter().find_map(Self::divisor),
            _ => None,
        }
    }

    /// What clears these numbers of unknowns below the line.
    pub(in crate::math) fn common_denominator<'a>(
        numbers: impl IntoIterator<Item = &'a Self>,
    ) -> Self {
        numbers.into_iter().filter(|number| number.unknown().is_some()).fold(
            1.into(),
            |common, number| {
                let next = |common: &Self| Some((number * common).divisor()? * common);
                std::iter::successors(Some(common), next).last().unwrap_or_default()
            },
        )
    }

    /// These numbers with the sign of one and the same plain root changed. `None` if they have none,
    /// or have other roots too.
    pub(in crate::math) fn conjugates(numbers: &[Self]) -> Option<Vec<Self>> {
        let (mut span, mut lower) = (Span::default(), None);
        for number in numbers.iter().filter_map(Self::layer) {
            let Layer::Radicals(sum) = number else { return None };
            for radicand in sum.generators() {
                let before = span.clone();
                if span.add(radicand) {
                    lower = Some(before);
                }
            }
        }
        let lower = lower?;
        let turned = |number: &Self| match number.layer() {
            Some(Layer::Radicals(sum)) => sum.turned_outside(&lower),
            _ => number.clone(),
        };
        Some(numbers.iter().map(turned).collect())
    }
}

//! The simplest multiple of a direction, or of an equation.

use super::{Real, Vector, gcd::whole_factor};

/// The positive factor that makes these numbers whole, with no divisor in common. It takes out a
/// root too, if that leaves fewer of them, and clears letters from below the line.
pub(crate) fn lowest_terms_factor<'a>(numbers: impl IntoIterator<Item = &'a Real>) -> Real {
    let numbers: Vec<_> = numbers.into_iter().collect();
    if let Some(fractions) = numbers.iter().map(|own| own.rational()).collect::<Option<Vec<_>>>() {
        return whole_factor(fractions).into();
    }
    let is_simple = |own: &&&Real| own.is_constructible() && (1..=2).contains(&own.term_count());
    let by_one = numbers.iter().filter(is_simple).map(|own| own.abs().reciprocal());
    let scaled = |factor: &Real| numbers.iter().map(|own| *own * factor).collect::<Vec<_>>();
    let cost = |own: &Real| own.term_count() + usize::from(own.rational().is_none());
    let factors = [Real::common_denominator(numbers.iter().copied())].into_iter().chain(by_one);
    let best = factors
        .min_by_key(|factor| scaled(factor).iter().map(cost).sum::<usize>())
        .unwrap_or_default();
    let fractions: Vec<_> = scaled(&best).iter().flat_map(Real::fractions).collect();
    best * Real::from(whole_factor(&fractions))
}

/// The same direction in the smallest whole numbers.
pub(crate) fn in_lowest_terms(vector: &Vector<Real>) -> Vector<Real> {
    vector.scaled(&lowest_terms_factor(&vector.0))
}

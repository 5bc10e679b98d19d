//! The real roots of a polynomial. Those that square roots can plainly write are exact.

use std::{cmp::Ordering, sync::Arc};

use super::{Isolated, MOST_DEGREE, Obstacle, Place, Polynomial, Search, Unknown};
use crate::math::{Rational, Real};

/// Past the second degree, the degree times the length of the coefficients is bounded by this.
const MOST_BITS: u64 = 3000;

#[derive(Clone, Debug)]
pub(crate) enum Root {
    Exact(Real),
    Isolated(Isolated),
}

impl Root {
    pub(super) fn sign_of(&self, polynomial: &Polynomial, search: &Search) -> Ordering {
        match self {
            Self::Exact(root) => polynomial.at(root).sign(),
            Self::Isolated(root) if !polynomial.varies() => root.sign_of(polynomial),
            Self::Isolated(_) => {
                search.give_up(Obstacle::Elimination);
                Ordering::Greater
            }
        }
    }

    pub(super) fn compared(&self, other: &Self, search: &Search) -> Ordering {
        match (self, other) {
            (Self::Exact(own), Self::Exact(other)) => own.cmp(other),
            (Self::Isolated(own), Self::Isolated(other)) => own.compared(other),
            (_, Self::Exact(other)) => self.sign_of(&Polynomial::with_root(other), search),
            _ => other.compared(self, search).reverse(),
        }
    }

    /// An isolated root becomes an unknown that stays where it is, and so is exact in every test.
    pub(super) fn number(&self, search: &Arc<Search>, name: &str, rank: usize) -> Real {
        match self {
            Self::Exact(root) => root.clone(),
            Self::Isolated(root) => {
                Unknown::new(search, name, rank, Place::At(root.clone().narrowed())).number()
            }
        }
    }
}

impl Polynomial {
    /// Each once, in no order. An outer unknown in the coefficients notes where they would be others.
    pub(super) fn roots(&self, search: &Arc<Search>) -> Result<Vec<Root>, Obstacle> {
        let mut own = self.clone();
        for divisor in own.0.iter().filter_map(Real::divisor) {
            divisor.is_zero();
        }
        while own.0.pop_if(|leading| leading.is_zero()).is_some() {}
        search.spend(4 * own.weight().pow(2));
        search.check()?;
        if own.degree() > 2 {
            own = own.square_free(search);
        }
        let mut exact = Vec::new();
        if own.degree() > 2 && !own.varies() {
            for factor in own.small_factors(search)? {
                let common = own.gcd(&factor, search);
                exact.extend(common.by_formula().into_iter().flatten());
                own = own.divided(&common).0;
            }
        }
        let rest = match own.by_formula() {
            Some(roots) => roots.into_iter().map(Root::Exact).collect(),
            None if own.varies() => return Err(Obstacle::Elimination),
            None => {
                own.narrowly_isolated(search)?.into_iter().map(Root::Isolated).collect::<Vec<_>>()
            }
        };
        search.check().map(|()| exact.into_iter().map(Root::Exact).chain(rest).collect())
    }

    /// Up to the second degree, and for a quadratic in a square.
    fn by_formula(&self) -> Option<Vec<Real>> {
        Some(match &self.0[..] {
            [] | [_] => Vec::new(),
            [constant, slope] => vec![-constant / slope],
            [c, b, a] => {
                let middle = -b / (a + a);
                either_way(&middle, &(middle.squared() - c / a))
            }
            [.., b, a] if self.degree() == 4 => {
                let middle = -b / (a * Real::from(4));
                let [e, d, c, _, a] = &self.shifted(&middle).0[..] else { return None };
                let squares = Self(vec![e.clone(), c.clone(), a.clone()]);
                let squares = d.is_always_zero().then(|| squares.by_formula())??;
                squares.iter().flat_map(|square| either_way(&middle, square)).collect()
            }
            _ => return None,
        })
    }

    fn check_length(&self, search: &Search) -> Result<(), Obstacle> {
        let bits = self.in_whole_numbers().0.iter().map(Real::bits).max().unwrap_or_default();
        if (bits + 8) * self.degree() as u64 > MOST_BITS {
            return Err(Obstacle::Work);
        }
        search.check()
    }

    fn narrowly_isolated(&self, search: &Arc<Search>) -> Result<Vec<Isolated>, Obstacle> {
        self.check_length(search)?;
        // Zero has no leading bits to narrow to, and is a small factor wherever those are sought.
        if self.0[0].is_zero() {
            return Err(Obstacle::Work);
        }
        let mut roots = self.isolated(search);
        roots.iter_mut().for_each(|root| root.narrow_to(56));
        Ok(roots)
    }

    /// Rational polynomials of degree 1 and 2 that hold all its real roots of those degrees.
    ///
    /// With whole coefficients that lead with L, such a factor is whole when it leads with L too. So
    /// each root, and each two, give just one candidate, which a division then tests.
    fn small_factors(&self, search: &Arc<Search>) -> Result<Vec<Self>, Obstacle> {
        let mut factors = vec![Self::with_root(&0.into())];
        let mut whole = self.monic();
        // The product of all its conjugates has fractions for coefficients.
        while let Some(conjugate) =
            Real::conjugates(&whole.0).filter(|_| 2 * whole.degree() <= MOST_DEGREE)
        {
            search.spend(whole.weight().pow(2));
            search.check()?;
            whole = whole.times(&Self(conjugate));
        }
        if whole.0.iter().any(|own| own.rational().is_none()) {
            return Ok(factors);
        }
        let whole = whole.square_free(search).in_whole_numbers();
        whole.check_length(search)?;
        let (leading, mut roots) = (whole.leading().approximation(), whole.isolated(search));
        roots.iter_mut().for_each(|root| root.narrow_while(|width, _| *width > 1.into()));
        let reach = roots.iter().map(|root| root.near().abs()).max().unwrap_or_default();
        let scale = (reach + Rational::from(2)) * &leading * Rational::from(8);
        roots.iter_mut().for_each(|root| root.narrow_while(|width, _| width * &scale > 1.into()));
        search.check()?;
        let near = |number: Rational| Real::from_integer((number * &leading).round());
        for (place, root) in roots.iter().map(Isolated::near).enumerate() {
            let with = |other: &Isolated| {
                vec![near(root * other.near()), near(-(root + other.near())), whole.leading()]
            };
            let candidates = [vec![near(-root), whole.leading()]]
                .into_iter()
                .chain(roots[..place].iter().map(with));
            factors.extend(candidates.map(Self).filter(|factor| whole.is_multiple_of(factor)));
        }
        factors.sort_by_key(Self::degree);
        Ok(factors)
    }
}

/// The numbers whose distance from `middle` has this square.
fn either_way(middle: &Real, square: &Real) -> Vec<Real> {
    match square.sign() {
        Ordering::Less => Vec::new(),
        Ordering::Equal => vec![middle.clone()],
        Ordering::Greater => {
            let root = square.square_root();
            vec![middle - &root, middle + root]
        }
    }
}

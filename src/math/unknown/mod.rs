//! Unknowns, which turn any calculation into the list of its own special cases.
//!
//! An unknown is a [`Real`] like any other, so the same formulas run on it. Each test of a sign or
//! for zero that they make is a polynomial, which the unknown notes. The answer can change only at
//! the roots of those polynomials, and [`sweep`] works it out at each of them and between them.

mod function;
mod isolated;
mod polynomial;
mod roots;
mod sweep;

use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::Real;
pub(super) use function::Function;
use isolated::Isolated;
pub(crate) use polynomial::Polynomial;
pub(crate) use roots::Root;
pub(crate) use sweep::{Special, sweep};

/// The highest power of an unknown, in any number on the way.
pub(crate) const MOST_DEGREE: usize = 24;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Degree,
    /// The numbers are too long, or there are too many cases.
    Work,
    /// The figure has too many square roots to stay exact.
    Roots,
    /// With several unknowns, an equation is of degree 3 or more in the one that is to go first.
    Elimination,
    /// The unknown is somewhere that no polynomial describes. This says where.
    Beyond(&'static str),
}

/// What the unknowns of one question share.
#[derive(Debug)]
pub(crate) struct Search {
    spent: AtomicU64,
    budget: u64,
    /// Whether a free choice, such as which point of a line to give, can reach the answer.
    minds_choices: bool,
    obstacle: OnceLock<Obstacle>,
    has_branched: AtomicBool,
}

impl Search {
    /// The budget counts products of machine words, so that every machine gives the same answer.
    pub fn new(budget: u64, minds_choices: bool) -> Arc<Self> {
        Arc::new(Self {
            spent: AtomicU64::new(0),
            budget,
            minds_choices,
            obstacle: OnceLock::new(),
            has_branched: AtomicBool::new(false),
        })
    }

    /// Gives whether the search goes on.
    pub fn spend(&self, work: u64) -> bool {
        if self.spent.fetch_add(work, Relaxed).saturating_add(work) > self.budget {
            self.give_up(Obstacle::Work);
        }
        self.obstacle.get().is_none()
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn give_up(&self, obstacle: Obstacle) {
        self.obstacle.get_or_init(|| obstacle);
    }

    pub fn check(&self) -> Result<(), Obstacle> {
        self.obstacle.get().map_or(Ok(()), |obstacle| Err(*obstacle))
    }

    /// Whether something hung on the sign of a letter, so that no one formula holds for all its values.
    pub fn has_branched(&self) -> bool {
        self.has_branched.load(Relaxed)
    }

    /// A number that may have any value. Letters of one name are one letter.
    pub fn letter(self: &Arc<Self>, name: &str) -> Real {
        Unknown::new(self, name, 0, Place::Anywhere).number()
    }
}

/// Where an unknown is, when a sign is asked for. Only `At` is ever a root of anything.
enum Place {
    Anywhere,
    FarLeft,
    JustAfter(Root),
    At(Isolated),
}

/// A polynomial that a calculation compared with zero.
#[derive(Clone)]
struct Test {
    polynomial: Polynomial,
    /// Otherwise it was only asked whether it is zero.
    is_of_sign: bool,
}

pub(super) struct Unknown {
    pub name: Arc<str>,
    /// One of a higher rank has the lower ones in its coefficients.
    rank: usize,
    place: Place,
    pub search: Arc<Search>,
    tests: Mutex<Vec<Test>>,
}

impl Unknown {
    fn new(search: &Arc<Search>, name: &str, rank: usize, place: Place) -> Arc<Self> {
        Self { name: name.into(), rank, place, search: search.clone(), tests: Mutex::default() }
            .into()
    }

    fn number(self: &Arc<Self>) -> Real {
        self.polynomial(Polynomial(vec![0.into(), 1.into()]))
    }

    pub fn polynomial(self: &Arc<Self>, polynomial: Polynomial) -> Real {
        Function { unknown: self.clone(), above: polynomial, below: Polynomial::one() }.number()
    }

    pub fn key(&self) -> (usize, &str) {
        (self.rank, &self.name)
    }

    pub fn varies(&self) -> bool {
        !matches!(self.place, Place::At(_))
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.place, Place::Anywhere)
    }

    fn note(&self, polynomial: &Polynomial, is_of_sign: bool) {
        let Ok(mut tests) = self.tests.lock() else { return };
        let known = tests.iter().position(|test| test.polynomial.has_form_of(polynomial));
        let was_of_sign = known.is_some_and(|place| tests.remove(place).is_of_sign);
        tests.push(Test { polynomial: polynomial.clone(), is_of_sign: is_of_sign || was_of_sign });
    }

    /// In the order in which they were last made.
    fn take_tests(&self) -> Vec<Test> {
        self.tests.lock().map(|mut tests| std::mem::take(&mut *tests)).unwrap_or_default()
    }
}

impl Real {
    /// What stands for it when the largest of some numbers is picked only to be safe to divide by.
    /// One that varies counts as small, so that the choice adds no cases.
    pub(crate) fn for_choice(&self) -> Self {
        let is_free = self.varies() && self.unknown().is_some_and(|own| !own.search.minds_choices);
        match is_free {
            true if self.function().is_none() && self.is_zero() => 0.into(),
            true => Self::power_of_ten(-18),
            false => self.clone(),
        }
    }

    /// Whether all are zero. Where they vary, it is noted as the one test that says so.
    pub(crate) fn are_zero(numbers: &[Self]) -> bool {
        if numbers.iter().any(|number| !number.varies() && !number.is_zero()) {
            return false;
        }
        let varying: Vec<_> = numbers.iter().filter(|number| number.varies()).collect();
        let functions: Option<Vec<_>> = varying.iter().map(|number| number.function()).collect();
        match functions
            .filter(|all| all.len() > 1 && all.iter().all(|own| own.is_in_one_unknown_with(all[0])))
        {
            Some(all) => {
                let common = all.iter().fold(Polynomial::default(), |common, own| {
                    common.gcd(&own.above, &own.unknown.search)
                });
                all[0].unknown.polynomial(common).is_zero()
            }
            // One that is not zero is enough, and the simplest has the fewest roots to try.
            None => {
                let mut simplest = varying;
                simplest.sort_by_key(|number| number.weight());
                simplest.into_iter().all(Self::is_zero)
            }
        }
    }
}

#[cfg(test)]
mod tests;

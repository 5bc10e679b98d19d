//! A calculation's answer for every value of an unknown, from −∞ to +∞.

use std::sync::Arc;

use super::{Obstacle, Place, Polynomial, Root, Search, Unknown};
use crate::math::Real;

/// A value at which some test comes out otherwise than beside it.
#[derive(Clone, Debug)]
pub(crate) struct Special<A> {
    pub value: Real,
    pub answer: A,
    /// The place of the last test that has this root.
    pub equation: usize,
    root: Root,
}

/// A stretch on which no sign changes. Its answer is the same all along, but at some single values.
struct Stretch<A> {
    answer: A,
    inside: Vec<Special<A>>,
    end: Option<Special<A>>,
}

pub(crate) struct Sweep<A> {
    stretches: Vec<Stretch<A>>,
    equations: Vec<Polynomial>,
    search: Arc<Search>,
}

/// `between` has one answer more than `at`.
#[derive(Clone, Debug)]
pub(crate) struct Cases<A> {
    pub at: Vec<Special<A>>,
    pub between: Vec<A>,
    /// Each polynomial that was compared with zero.
    pub equations: Vec<Polynomial>,
}

/// `answer` may sweep another unknown in turn, which then has the next `rank`.
pub(crate) fn sweep<A>(
    search: &Arc<Search>,
    name: &str,
    rank: usize,
    answer: &mut dyn FnMut(&Real) -> Result<A, Obstacle>,
) -> Result<Sweep<A>, Obstacle> {
    let mut answer = |value: &Real| {
        let answer = answer(value);
        search.check().and(answer)
    };
    let (mut stretches, mut start) = (Vec::new(), None::<Root>);
    let mut solved: Vec<(Polynomial, Vec<Root>)> = Vec::new();
    loop {
        let unknown = Unknown::new(
            search,
            name,
            rank,
            start.clone().map_or(Place::FarLeft, Place::JustAfter),
        );
        let usual = answer(&unknown.number())?;
        let (mut ends, mut inside) = (Vec::new(), Vec::new());
        for test in unknown.take_tests() {
            let known = solved.iter().position(|(own, _)| own.has_form_of(&test.polynomial));
            if known.is_none() {
                solved.push((test.polynomial.clone(), test.polynomial.roots(search)?));
            }
            let place = known.unwrap_or(solved.len() - 1);
            let is_ahead = |root: &&Root| {
                start.as_ref().is_none_or(|start| root.compared(start, search).is_gt())
            };
            let roots = solved[place].1.iter().filter(is_ahead).map(|root| (root.clone(), place));
            if test.is_of_sign { &mut ends } else { &mut inside }.extend(roots);
        }
        let mut end = ends.into_iter().rev().min_by(|a, b| a.0.compared(&b.0, search));
        let mut tried: Vec<(Root, usize)> = Vec::new();
        for (root, place) in inside.into_iter().rev() {
            // Roots that hold an outer unknown are not compared, since that would give it more cases.
            let is_same = |(other, _): &(Root, usize)| match (&root, other) {
                (Root::Exact(a), Root::Exact(b)) if a.varies() || b.varies() => a.has_form_of(b),
                _ => root.compared(other, search).is_eq(),
            };
            match &mut end {
                Some(end) if is_same(end) => end.1 = end.1.max(place),
                Some(end) if root.compared(&end.0, search).is_ge() => {}
                _ if tried.iter().any(is_same) => {}
                _ => tried.push((root, place)),
            }
        }
        let mut special = |(root, equation): (Root, usize)| {
            let value = root.number(search, name, rank);
            Ok(Special { answer: answer(&value)?, value, equation, root })
        };
        let inside = tried.into_iter().map(&mut special).collect::<Result<_, Obstacle>>()?;
        start = end.as_ref().map(|(root, _)| root.clone());
        stretches.push(Stretch { answer: usual, inside, end: end.map(special).transpose()? });
        if start.is_none() {
            let equations = solved.into_iter().map(|(equation, _)| equation).collect();
            return search.check().map(|()| Sweep { stretches, equations, search: search.clone() });
        }
    }
}

impl<A: Clone> Sweep<A> {
    /// In no order.
    pub fn special(&self) -> impl Iterator<Item = &Special<A>> {
        self.stretches.iter().flat_map(|stretch| stretch.inside.iter().chain(&stretch.end))
    }

    pub fn equations(&self) -> &[Polynomial] {
        &self.equations
    }

    /// For an unknown that has no outer one which varies.
    pub fn in_order(self) -> Cases<A> {
        let (mut at, mut between) = (Vec::new(), Vec::new());
        for Stretch { answer, inside, end } in self.stretches {
            let mut rising: Vec<Special<A>> = Vec::new();
            for special in inside {
                let place = rising
                    .partition_point(|own| own.root.compared(&special.root, &self.search).is_lt());
                rising.insert(place, special);
            }
            between.extend(std::iter::repeat_n(answer, rising.len() + 1));
            at.extend(rising.into_iter().chain(end));
        }
        Cases { at, between, equations: self.equations }
    }
}

impl<A: Clone> Cases<A> {
    /// Without the values at which the answer is the same as on both sides.
    pub fn merged(&self, is_same: impl Fn(&A, &A) -> bool) -> Self {
        let (mut at, mut between) = (Vec::new(), self.between[..1].to_vec());
        for (special, sides) in self.at.iter().zip(self.between.windows(2)) {
            if !sides.iter().all(|side| is_same(side, &special.answer)) {
                at.push(special.clone());
                between.push(sides[1].clone());
            }
        }
        Self { at, between, equations: self.equations.clone() }
    }
}

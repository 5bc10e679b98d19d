//! What three or more planes share, and the name of their arrangement.

use super::pair::Member;
use crate::math::{Flat, Plane, Real, Relation, Scalar};

#[derive(Clone, Debug)]
pub struct PlaneSystem<T = Real> {
    pub members: Vec<Member<T>>,
    pub shared: Option<Flat<T>>,
}

/// The eight ways that three planes can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    OnePoint,
    Sheaf,
    Prism,
    TwoParallel,
    ThreeParallel,
    TwoSameCrossed,
    TwoSameParallel,
    AllSame,
}

impl Arrangement {
    pub const ALL: [Self; 8] = [
        Self::OnePoint,
        Self::Sheaf,
        Self::Prism,
        Self::TwoParallel,
        Self::ThreeParallel,
        Self::TwoSameCrossed,
        Self::TwoSameParallel,
        Self::AllSame,
    ];

    /// Its name in the JSON, and in a sentence.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::OnePoint => ("point", "meet in one point"),
            Self::Sheaf => ("sheaf", "form a sheaf: they share one line"),
            Self::Prism => (
                "prism",
                "form a triangular prism: each two meet, in three parallel lines, and no point is on all three",
            ),
            Self::TwoParallel => {
                ("two_parallel", "share no point: two are parallel, and the third crosses both")
            }
            Self::ThreeParallel => ("parallel", "are all parallel, and share no point"),
            Self::TwoSameCrossed => (
                "two_same_crossed",
                "share one line: two are the same plane, and the third crosses it",
            ),
            Self::TwoSameParallel => (
                "two_same_parallel",
                "share no point: two are the same plane, and the third is parallel to it",
            ),
            Self::AllSame => ("same", "are all the same plane"),
        }
    }
}

impl<T: Scalar> PlaneSystem<T> {
    /// `None` with fewer than three planes.
    pub fn of(members: Vec<Member<T>>) -> Option<Self> {
        let mut common = Self { members, shared: None };
        common.shared = Flat::common(&common.planes());
        (common.members.len() > 2).then_some(common)
    }

    pub fn planes(&self) -> Vec<Plane<T>> {
        let plane = |member: &Member<T>| {
            if let Flat::Plane(plane) = &member.flat { Some(plane.clone()) } else { None }
        };
        self.members.iter().filter_map(plane).collect()
    }

    /// `None` unless there are just three.
    pub fn arrangement(&self) -> Option<Arrangement> {
        let [a, b, c] = &self.members[..] else { return None };
        let relations =
            [(a, b), (b, c), (a, c)].map(|(one, other)| one.flat.pair(&other.flat).relation);
        let count = |wanted| relations.iter().filter(|relation| **relation == wanted).count();
        Some(match (count(Relation::Same), count(Relation::Parallel), &self.shared) {
            (0, 0, Some(Flat::Point(_))) => Arrangement::OnePoint,
            (0, 0, Some(_)) => Arrangement::Sheaf,
            (0, 0, None) => Arrangement::Prism,
            (0, 1, _) => Arrangement::TwoParallel,
            (0, ..) => Arrangement::ThreeParallel,
            (1, 0, _) => Arrangement::TwoSameCrossed,
            (1, ..) => Arrangement::TwoSameParallel,
            _ => Arrangement::AllSame,
        })
    }

    /// `point`, `line`, `plane` or `none`.
    pub fn kind(&self) -> &'static str {
        match self.shared {
            Some(Flat::Point(_)) => "point",
            Some(Flat::Line(_)) => "line",
            Some(Flat::Plane(_)) => "plane",
            None => "none",
        }
    }

    pub fn is_rounded(&self) -> bool {
        self.members.iter().any(Member::is_rounded)
    }

    pub fn sentence(&self) -> String {
        match (&self.members[..], self.arrangement(), self.kind()) {
            ([a, b, c], Some(arrangement), _) => {
                format!("{}, {} and {} {}.", a.name, b.name, c.name, arrangement.names().1)
            }
            (all, _, "none") => format!("No point is on all {} planes.", all.len()),
            (all, _, kind) => format!("All {} planes share one {kind}.", all.len()),
        }
    }
}

//! How far a result can move while each decimal input stays within half its last digit.
//!
//! Each input is nudged alone, which gives the result's slope for it. The slopes together sweep
//! out a solid round the result, and an answer inside that solid is right for some unrounded inputs.

use glam::DVec3;

use super::given::padded;
use crate::{
    judge::mistakes::Claim,
    math::Rational,
    notation::Entry,
    scene::Subject,
    solution::{Solution, SolvedPlane},
};

/// The faces of the solid are found from this many of the steepest slopes.
const STEEPEST: usize = 9;

pub type Formula<'a> = &'a dyn Fn(&Subject, &Solution) -> Option<Claim>;

type Solved = Option<(Subject, Solution)>;

pub struct Rounding<'a> {
    subject: &'a Subject,
    solution: &'a Solution,
    /// For each entry, how far it may be from the number that it stands for.
    slack: Vec<Rational>,
    /// For each entry that has slack: its index, and the scene with it lowered and raised.
    nudged: Vec<(usize, [Solved; 2])>,
}

/// The values that one formula can take.
pub struct Spread {
    pub centre: DVec3,
    pub slopes: Vec<DVec3>,
    /// How far the formula strays from what its slopes foretell.
    pub bend: f64,
}

/// Whole numbers and fractions carry no rounding. One decimal, as in (1.5, 2, 3), is a book's exact
/// number or has lost a trailing zero, unless the whole vector is printed so, as a log would, and is not all halves.
pub(super) fn slacks(group: Vec<&Entry>) -> Vec<Rational> {
    let place = |entry: &Entry| entry.decimal_precision().map(|(_, place)| place);
    let is_logged = group.len() > 1
        && group.iter().all(|entry| place(entry) == Some(-1))
        && !group.iter().all(|entry| entry.text().ends_with('5'));
    let slack = |entry: &Entry| match place(entry) {
        Some(-1) if !is_logged => Rational::new(1, 200),
        Some(place @ -200..0) => Rational::power_of_ten(place as i32) * Rational::new(1, 2),
        _ => Rational::from_f64(entry.measured().error).unwrap_or_default(),
    };
    group.into_iter().map(slack).collect()
}

impl<'a> Rounding<'a> {
    pub fn of(subject: &'a Subject, solution: &'a Solution) -> Self {
        let slack = subject.groups().into_iter().flat_map(slacks).collect();
        let mut rounding = Self { subject, solution, slack, nudged: Vec::new() };
        let loose = (0..rounding.slack.len()).filter(|index| !rounding.slack[*index].is_zero());
        let alone = |index| [-1, 1].map(|sign| rounding.moved(|at| sign * i64::from(at == index)));
        rounding.nudged = loose.map(|index| (index, alone(index))).collect();
        rounding
    }

    /// The scene with each entry moved by its slack, times -1, 0 or 1.
    fn moved(&self, sign: impl Fn(usize) -> i64) -> Solved {
        let mut subject = self.subject.clone();
        for (index, entry) in subject.entries_mut().enumerate() {
            entry.nudge(&self.slack[index] * Rational::from(sign(index)));
        }
        let solution = SolvedPlane::however_bent(&subject.plane)?.solve(&subject);
        Some((subject, solution))
    }

    /// `None` where the formula gives no numbers. It is probed hardest towards `aim`.
    pub fn spread(&self, formula: Formula, aim: DVec3) -> Option<Spread> {
        let value = |subject: &Subject, solution: &Solution| {
            formula(subject, solution)?.numbers().map(padded).filter(|value| value.is_finite())
        };
        let centre = value(self.subject, self.solution)?;
        let change = |solved: &Solved| {
            solved.as_ref().and_then(|(subject, solution)| Some(value(subject, solution)? - centre))
        };
        let (mut slopes, mut bend) = (vec![DVec3::ZERO; self.slack.len()], 0.0);
        for (index, [lower, higher]) in &self.nudged {
            let (down, up) = (change(lower), change(higher));
            let up = up.or(down.map(|down| -down)).unwrap_or_default();
            let down = down.unwrap_or(-up);
            slopes[*index] = (up - down) / 2.0;
            bend += (up + down).length() / 2.0;
        }
        let mut worst: f64 = 0.0;
        let probes = DVec3::AXES.into_iter().chain([aim - centre]).flat_map(|way| [way, -way]);
        for way in probes.filter(|_| !self.nudged.is_empty()) {
            let sign = |index: usize| if slopes[index].dot(way) < 0.0 { -1 } else { 1 };
            let foretold: DVec3 = (0..slopes.len()).map(|at| slopes[at] * sign(at) as f64).sum();
            let strayed = change(&self.moved(sign)).map_or(0.0, |moved| moved.distance(foretold));
            worst = worst.max(strayed);
        }
        slopes.retain(|slope| *slope != DVec3::ZERO);
        Some(Spread { centre, slopes, bend: bend + 1.5 * worst })
    }

    /// Whether rounding hides the sign of a number.
    pub fn may_be_zero(&self, number: impl Fn(&Subject, &Solution) -> Option<f64>) -> bool {
        let formula = |subject: &Subject, solution: &Solution| {
            number(subject, solution).map(|number| Claim::Numbers(vec![number]))
        };
        self.spread(&formula, DVec3::ZERO)
            .is_some_and(|spread| spread.reach() > 0.0 && spread.holds(DVec3::ZERO, &[]))
    }
}

impl Spread {
    pub fn none(centre: DVec3) -> Self {
        Self { centre, slopes: Vec::new(), bend: 0.0 }
    }

    fn reach(&self) -> f64 {
        self.slopes.iter().map(|slope| slope.length()).sum::<f64>() + self.bend
    }

    /// Whether the formula jumps so much, next to its distance from `truth`, that it could explain
    /// any answer.
    pub fn is_erratic(&self, truth: Option<DVec3>) -> bool {
        self.bend > self.reach() / 2.0
            && truth.is_some_and(|truth| self.bend > truth.distance(self.centre) / 2.0)
    }

    /// Whether a value is within the solid, once that is grown along each of `more`.
    pub fn holds(&self, value: DVec3, more: &[DVec3]) -> bool {
        let gap = value - self.centre;
        let mut edges = [&self.slopes, more].concat();
        edges.sort_by(|a, b| b.length_squared().total_cmp(&a.length_squared()));
        let steepest = edges.iter().take(STEEPEST).filter_map(|edge| edge.try_normalize());
        let spanning: Vec<_> = steepest.chain(DVec3::AXES).collect();
        let faces = spanning.iter().flat_map(|a| spanning.iter().map(|b| a.cross(*b)));
        gap.is_finite()
            && faces.chain([gap]).filter_map(DVec3::try_normalize).all(|way| {
                let extent: f64 = edges.iter().map(|edge| edge.dot(way).abs()).sum();
                gap.dot(way).abs() <= extent + self.bend
            })
    }
}

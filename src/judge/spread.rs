//! Whether an answer is one of the values that a result can take.
//!
//! A claim is compared as one or two vectors. Each rounded digit, of an input or of the answer, moves
//! such a vector along a slope. The slopes together sweep out a solid, and an answer inside it is right.

use glam::DVec3;

use super::given::Given;
use crate::questions::{self, Asked, Claim, Form};

/// A few roundings of an f32 calculation.
const F32_TOLERANCE: f64 = 4.0 * f32::EPSILON as f64;
/// The faces of the solid are found from this many of the steepest slopes.
const STEEPEST: usize = 9;

pub struct Spread {
    pub centre: Claim,
    /// For each of the claim's vectors: its slopes, and how far it strays from what they foretell.
    pub parts: Vec<(Vec<DVec3>, f64)>,
}

/// One number as (x, 0, 0), so that numbers and vectors are compared alike.
pub fn padded(numbers: &[f64]) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|axis| numbers.get(axis).copied().unwrap_or_default()))
}

/// A claim's vectors, which are equal to those of `beside` if the two are one. `None` for another kind.
pub fn vectors(claim: &Claim, beside: &Claim) -> Option<Vec<DVec3>> {
    let sign = |a: &DVec3, b: &DVec3| if a.dot(*b) < 0.0 { -1.0 } else { 1.0 };
    Some(match (claim, beside) {
        (Claim::Numbers(own), Claim::Numbers(other)) if own.len() == other.len() => {
            let [mut own, other] =
                [own, other].map(|numbers| numbers.chunks(3).map(padded).collect::<Vec<_>>());
            // Points may come in any order, so two change places wherever that brings them nearer.
            for (a, b) in (0..own.len()).flat_map(|a| (a + 1..other.len()).map(move |b| (a, b))) {
                let cost = |first: usize, second: usize| {
                    own[first].distance(other[a]) + own[second].distance(other[b])
                };
                if cost(b, a) < cost(a, b) - 1e-12
                    || own[b].distance(other[a]) < 0.1 * own[a].distance(other[a])
                {
                    own.swap(a, b);
                }
            }
            own
        }
        (Claim::Line(point, along), Claim::Line(near, way)) => {
            vec![along * sign(along, way), point + along * along.dot(near - point)]
        }
        (Claim::Plane(normal, constant), Claim::Plane(way, _)) => {
            [*normal, DVec3::X * constant].map(|part| part * sign(normal, way)).into()
        }
        (Claim::Round(centre, radius), Claim::Round(..)) => vec![*centre, DVec3::X * radius],
        _ => return None,
    })
}

/// The angle between the directions of an answer and a result, if a direction is what was asked.
pub fn turn(given: &Claim, result: &Claim, asked: &Asked) -> Option<f64> {
    let is_direction = given.is_flat() || asked.question.rules().form == Form::Direction;
    let [a, b] = [vectors(given, given)?[0], vectors(result, given)?[0]];
    is_direction.then(|| a.cross(b).length().atan2(a.dot(b)))
}

/// How far an answer is from a result, as a share of that result. Near zero, the share is of ½.
pub fn share_off(given: &Given, result: &Claim) -> f64 {
    let parts = vectors(&given.claim, &given.claim).zip(vectors(result, &given.claim));
    let share = |(given, result): (DVec3, DVec3)| given.distance(result) / result.length().max(0.5);
    parts
        .into_iter()
        .flat_map(|(given, result)| given.into_iter().zip(result))
        .map(share)
        .fold(0.0, f64::max)
}

impl Spread {
    pub fn none(centre: &Claim) -> Self {
        Self { centre: centre.clone(), parts: Vec::new() }
    }

    pub fn reach(&self) -> f64 {
        self.parts
            .iter()
            .map(|(slopes, bend)| slopes.iter().map(|slope| slope.length()).sum::<f64>() + bend)
            .sum()
    }

    /// Whether the formula jumps so much, next to its distance from the truth, that it could explain
    /// any answer.
    pub fn is_erratic(&self, truth: &Claim) -> bool {
        let bend: f64 = self.parts.iter().map(|(_, bend)| bend).sum();
        let firsts = vectors(truth, truth).zip(vectors(&self.centre, truth));
        bend > self.reach() / 2.0
            && firsts.is_some_and(|(truth, own)| bend > truth[0].distance(own[0]) / 2.0)
    }

    /// Whether an answer is within the solid, once that is grown by the answer's own rounding.
    pub fn holds(&self, given: &Given, asked: &Asked) -> bool {
        let Some((values, centres)) =
            vectors(&given.claim, &given.claim).zip(vectors(&self.centre, &given.claim))
        else {
            return given.claim == self.centre;
        };
        let variants: Vec<_> =
            given.variants.iter().filter_map(|variant| vectors(variant, &given.claim)).collect();
        let is_curved = given.claim.is_flat() || asked.question.rules().form == Form::Direction;
        let size = centres.iter().map(|centre| centre.abs().max_element()).fold(0.0, f64::max);
        let floor = questions::noise(asked) + if asked.notation.is_rounded { 1e-12 } else { 0.0 };
        values.iter().zip(centres).enumerate().all(|(index, (value, centre))| {
            let (mut edges, bend) = self.parts.get(index).cloned().unwrap_or_default();
            let own: Vec<_> =
                variants.iter().map(|variant| (variant[index] - value) * (1.0 + 1e-9)).collect();
            let reach: f64 = own.iter().map(|edge| edge.length()).sum();
            // A component that should be 0 comes out of f32 as noise on the scale of the others.
            let noise = if is_curved {
                size.max(1.0)
            } else if size == 0.0 {
                1.0
            } else {
                size.min(16.0)
            };
            let tolerance = F32_TOLERANCE * centre.abs().max(DVec3::splat(noise)) + floor;
            edges.extend(own.into_iter().chain(DVec3::AXES.map(|axis| axis * tolerance)));
            is_within(
                value - centre,
                edges,
                bend + if is_curved { reach * (0.02 + reach.min(0.5)) } else { 0.0 },
            )
        })
    }
}

fn is_within(gap: DVec3, mut edges: Vec<DVec3>, bend: f64) -> bool {
    edges.sort_by(|a, b| b.length_squared().total_cmp(&a.length_squared()));
    let steepest = edges.iter().take(STEEPEST).filter_map(|edge| edge.try_normalize());
    let spanning: Vec<_> = steepest.chain(DVec3::AXES).collect();
    let faces = spanning.iter().flat_map(|a| spanning.iter().map(|b| a.cross(*b)));
    gap.is_finite()
        && faces.chain([gap]).filter_map(DVec3::try_normalize).all(|way| {
            let extent: f64 = edges.iter().map(|edge| edge.dot(way).abs()).sum();
            gap.dot(way).abs() <= extent + bend
        })
}

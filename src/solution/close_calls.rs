//! The verdicts that irrational inputs, rounded to f64, leave open.

use crate::{
    math::{Real, Vector},
    notation::{Measured, VectorEntry},
    scene::{Letters, Subject},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseCall {
    PlaneExists,
    PointOnPlane,
    WithinReach,
    Parallel,
    OriginOnPlane,
    EndsOnPlane,
    InsidePolygon,
}

impl CloseCall {
    pub fn sentence(self, letters: &Letters) -> String {
        let (plane, point) = (letters.plane(), letters.get("Q"));
        let question = match self {
            Self::PlaneExists => format!("{plane} exists"),
            Self::PointOnPlane => format!("{point} is on {plane}"),
            Self::WithinReach => format!("{point} is within reach"),
            Self::Parallel => format!("v is parallel to {plane}"),
            Self::OriginOnPlane => format!("V₀ is on {plane}"),
            Self::EndsOnPlane => format!("the step reaches {plane}"),
            Self::InsidePolygon => format!("{} is inside the polygon", letters.get("I")),
        };
        format!("Too close to call: the inputs' rounding hides whether {question}.")
    }
}

pub fn close_calls(subject: &Subject) -> Vec<CloseCall> {
    if !subject.entries().any(|entry| entry.measured().is_rounded()) {
        return Vec::new();
    }
    let (normal, constant) = subject.plane.measured();
    let gap = |point: &Vector<Measured>| normal.dot(point) - constant.clone();
    let mut tests = vec![(CloseCall::PlaneExists, may_be_zero(&normal))];
    if let Some(query) = &subject.query {
        let gap = gap(&query.point.measured());
        let spare = |reach: Measured| {
            reach.clone() * reach * normal.length_squared() - gap.clone() * gap.clone()
        };
        let at_limit = query
            .reach
            .as_ref()
            .is_some_and(|reach| spare(reach.measured().clone()).sign_is_in_doubt());
        tests.extend([
            (CloseCall::PointOnPlane, gap.sign_is_in_doubt()),
            (CloseCall::WithinReach, at_limit),
        ]);
    }
    if let Some(ray) = &subject.ray {
        let (origin, v) = (ray.origin.measured(), ray.vector.measured());
        let crosses = !v.dot(&normal).value.is_zero();
        let vertices: Vec<_> = subject.plane.vertices().iter().map(VectorEntry::measured).collect();
        tests.extend([
            (CloseCall::Parallel, v.dot(&normal).sign_is_in_doubt()),
            (CloseCall::OriginOnPlane, gap(&origin).sign_is_in_doubt()),
            (CloseCall::EndsOnPlane, crosses && gap(&(&origin + &v)).sign_is_in_doubt()),
            (CloseCall::InsidePolygon, crosses && may_cross_an_edge(&origin, &v, &vertices)),
        ]);
    }
    tests.into_iter().filter(|(_, is_open)| *is_open).map(|(doubt, _)| doubt).collect()
}

fn may_be_zero(vector: &Vector<Measured>) -> bool {
    vector.0.iter().all(|component| component.value.is_zero() || component.sign_is_in_doubt())
}

/// Seen along v, the ray's line is a point. This asks whether it may lie on one of the edges.
fn may_cross_an_edge(
    origin: &Vector<Measured>,
    v: &Vector<Measured>,
    vertices: &[Vector<Measured>],
) -> bool {
    let seen: Vec<_> =
        vertices.iter().map(|vertex| ((vertex - origin).cross(v), vertex - origin)).collect();
    seen.iter().zip(seen.iter().cycle().skip(1)).any(|((a, _), (b, to_b))| {
        let opposed = a.dot(b);
        a.dot(to_b).sign_is_in_doubt()
            && (opposed.value <= Real::from(0) || opposed.sign_is_in_doubt())
    })
}

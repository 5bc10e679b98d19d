//! A plane's results as floats, so that a run in f32 or f64 can be set beside the truth.

use super::Solution;
use crate::{math::Scalar, questions::Question};

impl<T: Scalar> Solution<T> {
    /// The one or three numbers of a game's question. `None` where the scene has no such result.
    pub fn floats(&self, question: Question) -> Option<Vec<f64>> {
        let (query, ray) = (self.query.as_ref(), self.ray.as_ref());
        Some(match question {
            Question::Normal => self.plane.normal().to_f64().into(),
            Question::Constant => vec![self.plane.constant().to_f64()],
            Question::SignedDistance => vec![T::length_to_f64(&query?.signed_distance)],
            Question::NormalsAway => vec![query?.normals_away.to_f64()],
            Question::ClosestPoint => query?.closest_point.to_f64().into(),
            Question::Steps => vec![self.crossing()?.k.to_f64()],
            Question::HitPoint => self.crossing()?.point.to_f64().into(),
            Question::Reflected => ray?.reflected.to_f64().into(),
            Question::Bounced => ray?.bounced.to_f64().into(),
            Question::EndPoint => ray?.end_point.to_f64().into(),
            Question::Incidence => vec![ray?.incidence_degrees?],
            _ => return None,
        })
    }
}

/// The shortest digits that identify each number as a `T`, with `inf` and `NaN` named as such.
pub fn float_text<T>(numbers: &[f64]) -> String {
    let is_single = size_of::<T>() == size_of::<f32>();
    let digits = |number: &f64| {
        if is_single {
            format!("{:?}", *number as f32 + 0.0)
        } else {
            format!("{:?}", number + 0.0)
        }
    };
    let text = numbers
        .iter()
        .map(|number| digits(number).trim_end_matches(".0").to_owned())
        .collect::<Vec<_>>()
        .join(", ");
    if numbers.len() == 1 { text } else { format!("({text})") }
}

//! Turns a vector and keeps its length exactly.
//!
//! Short decimals seldom lie on a given sphere, but fractions lie all over it. So the vector lands
//! on the simplest fractions near where it is wanted, whatever its own were, and digits do not pile up.

use glam::DVec3;
use num_traits::ToPrimitive;

use crate::{
    math::{Real, Surd, Vector},
    notation::{Entry, Measured, NotationError, VectorEntry},
    scene::floats::direction,
};

/// How many lattice points are tried before a reflection is used instead.
const EFFORT: usize = 1_500_000;

/// The vector of the same length whose direction is within `tolerance` radians of the unit vector
/// `wanted`. A component of `wanted` that is exactly zero stays so.
pub fn turned(
    vector: &VectorEntry,
    wanted: DVec3,
    tolerance: f64,
) -> Result<VectorEntry, NotationError> {
    let value = vector.value();
    if value.is_zero() || direction(&value).distance(wanted) <= tolerance {
        return Ok(vector.clone());
    }
    match (!vector.is_rounded()).then(|| simplest(&value, wanted, tolerance)).flatten() {
        Some(simplest) => vector.moved_to(&simplest),
        None => VectorEntry::spell(&reflected(vector, wanted, tolerance)),
    }
}

/// With the length written c·√r, this seeks whole x, y and z with x² + y² + z² = r·D², for D = 1, 2, …
fn simplest(vector: &Vector<Real>, wanted: DVec3, tolerance: f64) -> Option<Vector<Real>> {
    let (scale, radicand) = Surd::sqrt(vector.length_squared().rational()?.clone())?.simplified();
    let scale = Real::from(scale);
    let radicand = radicand.to_f64()?;
    let main = wanted.abs().max_position();
    let others = [(main + 1) % 3, (main + 2) % 3];
    let mut effort = 0;
    for denominator in 1_i64.. {
        let square = radicand * (denominator * denominator) as f64;
        let radius = square.sqrt();
        let window = |axis: usize| {
            let slack = if wanted[axis] == 0.0 { 0.0 } else { tolerance };
            ((wanted[axis] - slack) * radius).ceil() as i64
                ..=((wanted[axis] + slack) * radius).floor() as i64
        };
        let [first, second] = others.map(window);
        effort += 1 + first.size_hint().0.saturating_mul(second.size_hint().0).min(EFFORT);
        // Past 2⁵³, floats would no longer count every whole number.
        if effort > EFFORT || square > 9e15 {
            break;
        }
        let on_sphere =
            first.flat_map(|a| second.clone().map(move |b| (a, b))).filter_map(|(a, b)| {
                let rest = square - (a * a + b * b) as f64;
                let root = rest.sqrt() as i64;
                let mut point = [0; 3];
                (point[others[0]], point[others[1]], point[main]) =
                    (a, b, root * wanted[main].signum() as i64);
                ((root * root) as f64 == rest).then_some(point)
            });
        let miss = |point: &[i64; 3]| {
            (DVec3::from(point.map(|part| part as f64)) / radius).distance(wanted)
        };
        if let Some(point) = on_sphere
            .filter(|point| miss(point) <= tolerance)
            .min_by(|a, b| miss(a).total_cmp(&miss(b)))
        {
            return Some(Vector::real(point) * (scale / Real::from(denominator)));
        }
    }
    None
}

/// The mirror image in a plane with a whole-number normal, which has the same length for any digits.
fn reflected(vector: &VectorEntry, wanted: DVec3, tolerance: f64) -> Vector<Measured> {
    let across = (direction(&vector.value()) - wanted).normalize_or(DVec3::X) * 2.0 / tolerance;
    let normal = Vector::real(across.round().to_array().map(|part| part as i64));
    let twice = Measured::from(Real::from(2) / normal.length_squared());
    // With roots in them, the digits of one turn after another would soon be past reading.
    let vector = vector.map(Entry::without_roots).measured();
    let normal = normal.map(|part| Measured::from(part.clone()));
    &vector - normal.scaled(&(vector.dot(&normal) * twice))
}

#[cfg(test)]
mod tests {
    use glam::DQuat;

    use super::*;

    #[test]
    fn turning_again_and_again_keeps_the_length_and_short_fractions() {
        for text in
            ["(0, 1, 0)", "(-0.5, 2, 0.5)", "(3.17, -4.52, 1.09)", "(5, -3.5, 0)", "(1/3, 1e-3, 7)"]
        {
            let start = VectorEntry::parse(text).unwrap();
            let mut vector = start.clone();
            for round in 0..40 {
                let wanted = DQuat::from_axis_angle(DVec3::AXES[round % 3], 0.7)
                    * direction(&vector.value());
                vector = turned(&vector, wanted, 0.008).unwrap();
                assert_eq!(vector.value().length_squared(), start.value().length_squared());
                assert!(
                    direction(&vector.value()).distance(wanted) < 0.0081
                        && vector.text().len() < 56,
                    "{}",
                    vector.text()
                );
            }
        }
    }

    #[test]
    fn a_flat_vector_stays_flat_and_finds_the_three_four_five_triangle() {
        let up = VectorEntry::parse("(0, 5, 0)").unwrap();
        assert_eq!(turned(&up, DVec3::new(0.603, 0.798, 0.0), 0.008).unwrap().text(), "(3, 4, 0)");
    }

    #[test]
    fn long_numbers_keep_their_length_and_rounded_ones_stay_rounded() {
        let long = VectorEntry::parse("(0.123456789012345, 1.234567890123457, 0)").unwrap();
        let after = turned(&long, DVec3::X, 0.008).unwrap().value();
        assert!(
            after.length_squared() == long.value().length_squared()
                && direction(&after).distance(DVec3::X) < 0.008
        );
        let root = turned(&VectorEntry::parse("(0, pi, 0)").unwrap(), DVec3::X, 0.008).unwrap();
        assert!(
            root.is_rounded()
                && (root.value().length_squared().to_f64() - 9.869_604_401_089_358).abs() < 1e-13
        );
    }
}

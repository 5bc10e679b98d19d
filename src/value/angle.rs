//! An angle that remembers its exact cosine, so that `cos` and `sin` of it are exact too.

use crate::{
    math::{Real, Scalar, Vector, exact_sine, unknown::Obstacle},
    notation::Number,
};

#[derive(Clone, Debug)]
pub struct Angle {
    /// `None` while the cosine varies with an unknown.
    degrees: Option<Number>,
    /// Known only for an angle from 0° to 180°.
    pub cosine: Option<Real>,
    /// Whether a book would give it by its sine, as between a line and a plane.
    pub is_by_sine: bool,
}

/// For an angle from 0° to 180°, if square roots can plainly write it.
fn exact_cosine(degrees: &Real) -> Option<Real> {
    let short = Real::from(90) - Real::from(degrees.rational()?.clone());
    let size = exact_sine(&short.abs())?;
    Some(if short.is_negative() { -size } else { size })
}

impl Angle {
    pub fn of_degrees(degrees: Number) -> Self {
        Self {
            cosine: degrees.exact().and_then(exact_cosine),
            degrees: Some(degrees),
            is_by_sine: false,
        }
    }

    /// A number beside an angle is in degrees, unless it is a multiple of π.
    pub fn of_number(number: &Number) -> Self {
        Self::of_degrees(
            number.half_turns().map_or(number.clone(), |turns| (turns * Real::from(180)).into()),
        )
    }

    /// No polynomial gives the degrees of an angle that varies, so asking for them ends that search.
    pub fn degrees(&self) -> Number {
        self.degrees.clone().unwrap_or_else(|| {
            let place = Obstacle::Beyond("arithmetic with an angle");
            self.cosine.clone().unwrap_or_default().give_up(place).into()
        })
    }

    /// Its degrees, if they are exact.
    pub fn exact_degrees(&self) -> Option<&Real> {
        self.degrees.as_ref()?.exact()
    }

    /// The number that it is made of: its degrees, or a cosine that varies.
    pub fn number(&self) -> Real {
        self.degrees
            .as_ref()
            .map(Number::value)
            .or(self.cosine.as_ref())
            .cloned()
            .unwrap_or_default()
    }

    /// `whole` less this angle, where that is 90° or 180° and so the cosine stays known.
    pub fn less_from(&self, whole: &Self) -> Option<Self> {
        match whole.exact_degrees()?.small_parts()? {
            (90, 1) if !self.cosine.as_ref()?.is_negative() => self.complement(),
            (180, 1) => Some(Self::of_cosine(-self.cosine.clone()?)),
            _ => None,
        }
    }

    /// For a cosine from −1 to 1.
    pub fn of_cosine(cosine: Real) -> Self {
        let degrees = (!cosine.varies()).then(|| {
            let acute = Real::acute_angle(cosine.clone(), [1.into(), 1.into()]);
            let near = if cosine.is_negative() { 180.0 - acute } else { acute };
            let round = Real::new((2.0 * near).round() as i64, 2);
            match (near - round.to_f64()).abs() < 1e-9
                && exact_cosine(&round).as_ref() == Some(&cosine)
            {
                true => round.into(),
                false => Number::near(near).unwrap_or(Real::from(0).into()),
            }
        });
        Self { degrees, cosine: Some(cosine), is_by_sine: false }
    }

    /// From 0° to 180°, for vectors that are not zero.
    pub fn between(a: &Vector<Real>, b: &Vector<Real>) -> Self {
        Self::of_cosine(a.dot(b).over_root(a.length_squared() * b.length_squared()))
    }

    pub fn sine(&self) -> Option<Real> {
        Some((Real::from(1) - self.cosine.as_ref()?.squared()).square_root())
    }

    /// It, or its supplement if that is smaller.
    pub fn acute(self) -> Self {
        match &self.cosine {
            Some(cosine) if cosine.varies() || cosine.is_negative() => {
                Self::of_cosine(cosine.abs())
            }
            _ => self,
        }
    }

    /// 90° less an acute angle, if its cosine is known.
    pub fn complement(&self) -> Option<Self> {
        Some(Self { is_by_sine: !self.is_by_sine, ..Self::of_cosine(self.sine()?) })
    }
}

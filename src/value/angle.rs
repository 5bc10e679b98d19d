//! An angle that remembers its exact cosine, so that `cos` and `sin` of it are exact too.

use crate::{
    math::{Rational, Scalar, Surd, Vector},
    notation::Number,
};

#[derive(Clone, Debug)]
pub struct Angle {
    pub degrees: Number,
    /// Known only for an angle from 0° to 180°.
    pub cosine: Option<Surd>,
    /// Whether a book would give it by its sine, as between a line and a plane.
    pub is_by_sine: bool,
}

impl Angle {
    pub fn of_degrees(degrees: Number) -> Self {
        Self { degrees, cosine: None, is_by_sine: false }
    }

    /// A number beside an angle is in degrees, unless it is a multiple of π.
    pub fn of_number(number: &Number) -> Self {
        Self::of_degrees(
            number
                .half_turns()
                .map_or(number.clone(), |turns| (turns * Rational::from(180)).into()),
        )
    }

    /// `whole` less this angle, where that is 90° or 180° and so the cosine stays known.
    pub fn less_from(&self, whole: &Self) -> Option<Self> {
        match whole.degrees.rational()?.small_parts()? {
            (90, 1) => self.complement(),
            (180, 1) => {
                Some(Self::of_cosine(self.cosine.as_ref()?.times(&Rational::from(-1).into())))
            }
            _ => None,
        }
    }

    /// For a cosine from −1 to 1.
    pub fn of_cosine(cosine: Surd) -> Self {
        let square = cosine.squared();
        let is_obtuse = cosine != cosine.abs();
        // A rational square of the cosine gives a rational number of degrees only at these angles.
        let whole = (0..5)
            .find(|quarters| square == Rational::new(*quarters as i64, 4))
            .map(|quarters: usize| [90, 60, 45, 30, 0][quarters]);
        let degrees = match whole {
            Some(acute) => Rational::from(if is_obtuse { 180 - acute } else { acute }).into(),
            None => {
                let acute = Rational::acute_angle(square.clone(), [square, 1.into()]);
                Number::near(if is_obtuse { 180.0 - acute } else { acute })
                    .unwrap_or(Rational::from(0).into())
            }
        };
        Self { degrees, cosine: Some(cosine), is_by_sine: false }
    }

    /// From 0° to 180°, for vectors that are not zero.
    pub fn between(a: &Vector<Rational>, b: &Vector<Rational>) -> Self {
        Self::of_cosine(a.dot(b).over_root(a.length_squared() * b.length_squared()))
    }

    pub fn sine(&self) -> Option<Surd> {
        Surd::sqrt(Rational::from(1) - self.cosine.as_ref()?.squared())
    }

    /// It, or its supplement if that is smaller.
    pub fn acute(self) -> Self {
        match &self.cosine {
            Some(cosine) if *cosine != cosine.abs() => Self::of_cosine(cosine.abs()),
            _ => self,
        }
    }

    /// 90° less an acute angle whose cosine is known.
    pub fn complement(&self) -> Option<Self> {
        let is_acute = self.cosine.as_ref().is_some_and(|cosine| *cosine == cosine.abs());
        Some(Self {
            is_by_sine: !self.is_by_sine,
            ..Self::of_cosine(self.sine().filter(|_| is_acute)?)
        })
    }
}

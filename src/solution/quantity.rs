//! The named results, so that panels, derivations and checks can treat them alike.

use serde::Deserialize;

use super::{RayAnswer, Solution};
use crate::{
    math::{Rational, Scalar, Surd, Vector},
    notation::print,
    scene::{Letters, Subject},
    style::palette::Role,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    Normal,
    Constant,
    Distance,
    NormalsAway,
    ClosestPoint,
    Steps,
    HitPoint,
    Reflected,
    Bounced,
    EndPoint,
    Angle,
}

/// What a quantity is a result about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Plane,
    Point,
    Ray,
    /// The ray, with its restitution and friction.
    Bounce,
}

struct Facts {
    symbol: &'static str,
    tex: &'static str,
    name: &'static str,
    heading: &'static str,
    role: Role,
    about: About,
}

impl Quantity {
    pub const OF_PLANE: [Self; 2] = [Self::Normal, Self::Constant];
    pub const OF_QUERY: [Self; 3] = [Self::Distance, Self::NormalsAway, Self::ClosestPoint];
    pub const OF_RAY: [Self; 6] =
        [Self::Steps, Self::HitPoint, Self::Reflected, Self::Bounced, Self::EndPoint, Self::Angle];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::OF_PLANE.into_iter().chain(Self::OF_QUERY).chain(Self::OF_RAY)
    }

    #[rustfmt::skip]
    fn facts(self) -> Facts {
        let (symbol, tex, name, heading, role, about) = match self {
            Self::Normal => ("n", r"\mathbf{n}", "normal", "Normal", Role::Normal, About::Plane),
            Self::Constant => ("d", "d", "plane constant", "Plane constant", Role::Plane, About::Plane),
            Self::Distance => ("s", "s", "signed distance", "Signed distance", Role::Closest, About::Point),
            Self::NormalsAway => ("t", "t", "normals from the plane", "Normals from the plane", Role::Closest, About::Point),
            Self::ClosestPoint => ("R", "R", "closest point", "Closest point", Role::Closest, About::Point),
            Self::Steps => ("k", "k", "steps to the plane", "Steps to the plane", Role::Hit, About::Ray),
            Self::HitPoint => ("I", "I", "hit point", "Hit point", Role::Hit, About::Ray),
            Self::Reflected => ("vᵣ", r"\mathbf{v}_r", "reflected vector", "Reflected vector", Role::Reflected, About::Ray),
            Self::Bounced => ("v′", r"\mathbf{v}'", "imperfect bounce", "Imperfect bounce", Role::Reflected, About::Bounce),
            Self::EndPoint => ("E", "E", "end of the step", "End of the step", Role::Reflected, About::Bounce),
            Self::Angle => ("θ", r"\theta", "angle to the normal", "Angle to the normal", Role::Angle, About::Ray),
        };
        Facts { symbol, tex, name, heading, role, about }
    }

    pub fn symbol(self, letters: &Letters) -> String {
        letters.prose(self.facts().symbol)
    }

    pub fn tex(self, letters: &Letters) -> String {
        letters.formula(self.facts().tex)
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn heading(self) -> &'static str {
        self.facts().heading
    }

    pub fn role(self) -> Role {
        self.facts().role
    }

    pub fn about(self) -> About {
        self.facts().about
    }

    /// Whether it depends on an input that was rounded, so that no exact form may be claimed.
    pub fn is_rounded(self, subject: &Subject) -> bool {
        match self.about() {
            About::Plane => subject.plane.is_rounded(),
            About::Point => subject.query_is_rounded(),
            About::Ray => subject.ray_is_rounded(),
            About::Bounce => subject.bounce_is_rounded(),
        }
    }
}

/// One result.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<T: Scalar = Rational> {
    Number(T),
    Length(T::Length),
    Vector(Vector<T>),
    Degrees(f64),
}

impl<T: Scalar> Solution<T> {
    /// `None` where the scene has no such result.
    pub fn value(&self, quantity: Quantity) -> Option<Value<T>> {
        let (query, ray) = (self.query.as_ref(), self.ray.as_ref());
        Some(match quantity {
            Quantity::Normal => Value::Vector(self.plane.normal().clone()),
            Quantity::Constant => Value::Number(self.plane.constant().clone()),
            Quantity::Distance => Value::Length(query?.signed_distance.clone()),
            Quantity::NormalsAway => Value::Number(query?.normals_away.clone()),
            Quantity::ClosestPoint => Value::Vector(query?.closest_point.clone()),
            Quantity::Steps => Value::Number(self.crossing()?.k.clone()),
            Quantity::HitPoint => Value::Vector(self.crossing()?.point.clone()),
            Quantity::Reflected => Value::Vector(ray?.reflected.clone()),
            Quantity::Bounced => Value::Vector(ray?.bounced.clone()),
            Quantity::EndPoint => Value::Vector(ray?.end_point.clone()),
            Quantity::Angle => Value::Degrees(ray?.incidence_degrees?),
        })
    }
}

impl Solution {
    /// Whether so many decimals show the whole of a result.
    pub fn is_whole_at(&self, quantity: Quantity, places: u32) -> bool {
        let Some(RayAnswer { ray, .. }) = self.ray.as_ref().filter(|_| quantity == Quantity::Angle)
        else {
            return self.value(quantity).is_some_and(|value| value.ends_within(places));
        };
        // A rational direction makes a rational number of degrees only at 0, 30, 45, 60 and 90.
        let (v, n) = (&ray.vector, self.plane.normal());
        let is_near = |degrees: f64| (degrees - degrees.round()).abs() < 1e-9;
        self.value(quantity).is_some_and(|angle| is_near(angle.floats()[0])) && {
            let (dot, squares) = (v.dot(n), v.length_squared() * n.length_squared());
            (0..=4).any(|quarters| &dot * &dot == &squares * Rational::new(quarters, 4))
        }
    }

    /// The results worth listing: v′ is left out while it equals vᵣ by construction.
    pub fn lists(&self, quantity: Quantity) -> bool {
        quantity != Quantity::Bounced || self.ray.as_ref().is_some_and(RayAnswer::is_imperfect)
    }
}

impl<T: Scalar> Value<T> {
    /// The one or three numbers, as the nearest `f64`s.
    pub fn floats(&self) -> Vec<f64> {
        match self {
            Self::Number(number) => vec![number.to_f64()],
            Self::Length(length) => vec![T::length_to_f64(length)],
            Self::Vector(vector) => vector.to_f64().into(),
            Self::Degrees(degrees) => vec![*degrees],
        }
    }

    /// The shortest digits that identify each float, with `inf` and `NaN` named as such.
    pub fn float_text(&self) -> String {
        let is_single = size_of::<T>() == size_of::<f32>();
        let digits = |number: f64| {
            if is_single {
                format!("{:?}", number as f32 + 0.0)
            } else {
                format!("{:?}", number + 0.0)
            }
        };
        self.enclose(
            self.floats()
                .into_iter()
                .map(|number| digits(number).trim_end_matches(".0").to_owned())
                .collect(),
        )
    }

    fn enclose(&self, numbers: Vec<String>) -> String {
        let numbers = numbers.join(", ");
        match self {
            Self::Vector(_) => format!("({numbers})"),
            Self::Degrees(_) => format!("{numbers}°"),
            _ => numbers,
        }
    }
}

impl Value {
    /// The one or three numbers; a root or an angle is close enough to round from.
    pub fn rationals(&self) -> Vec<Rational> {
        match self {
            Self::Number(number) => vec![number.clone()],
            Self::Length(length) => vec![length.approximation()],
            Self::Vector(vector) => vector.0.to_vec(),
            Self::Degrees(degrees) => vec![Rational::from_f64(*degrees).unwrap_or_default()],
        }
    }

    /// Prints each number, with the brackets or the degree sign that it needs.
    pub fn text_with(&self, print: impl Fn(&Rational) -> String) -> String {
        self.enclose(self.rationals().iter().map(print).collect())
    }

    /// The exact form in the notation, with fractions unless decimals are wanted. An angle has none.
    pub fn exact_text(&self, decimals: bool) -> Option<String> {
        match self {
            Self::Length(length) if length.simplified().1 != 1.into() => Some(length.to_string()),
            Self::Degrees(_) => None,
            _ => Some(self.text_with(|number| {
                print::terminating(number, if decimals { 6 } else { 0 })
                    .unwrap_or_else(|| number.to_string())
            })),
        }
    }

    /// Whether its numbers fit machine words, so that its exact form is quick to write out.
    pub fn is_small(&self) -> bool {
        match self {
            Self::Length(length) => length.squared().small_parts().is_some(),
            _ => self.rationals().iter().all(|number| number.small_parts().is_some()),
        }
    }

    /// Whether `places` decimals show the whole of it.
    pub fn ends_within(&self, places: u32) -> bool {
        let ends = |number: &Rational| print::terminating(number, places).is_some();
        !matches!(self, Self::Degrees(_)) && self.rationals().iter().all(ends)
    }
}

impl From<Surd> for Value {
    fn from(length: Surd) -> Self {
        Self::Length(length)
    }
}

//! Keeps the work on a long chain of constructions within bounds.

use super::{Angle, Notation, Value};
use crate::{
    math::{
        Circle, Field, Line, Plane, Polygon, Real, Sphere, Vector, in_lowest_terms,
        unknown::Obstacle,
    },
    notation::Number,
    scene::floats::{direction, exactly, position},
};

/// A result is exact up to this length, which is about 1,200 digits. Past it a drag would crawl.
const MOST_BITS: u64 = 4000;
/// A direction that is longer than this is cut down to its lowest terms.
const MOST_UNCUT_BITS: u64 = 200;

fn longest(numbers: &[Real]) -> u64 {
    numbers.iter().map(Real::bits).max().unwrap_or_default()
}

impl Value {
    /// Itself, or else rounded if it is too long or has too many roots.
    pub fn bounded(self, notation: Notation) -> (Self, Notation) {
        if !self.numbers().iter().all(Real::is_constructible) {
            return (self, notation);
        }
        let value = match self {
            Self::Line(line) if longest(&line.direction().0) > MOST_UNCUT_BITS => {
                Self::Line(Line::along(line.point().clone(), in_lowest_terms(line.direction())))
            }
            Self::Plane(plane) if longest(&plane.normal().0) > MOST_UNCUT_BITS => {
                Self::Plane(Plane::through(plane.point().clone(), in_lowest_terms(plane.normal())))
            }
            other => other,
        };
        let fits = match &value {
            Self::Number(_) | Self::Angle(_) => longest(&value.numbers()) / 4 <= MOST_BITS,
            _ => {
                let numbers = value.numbers();
                longest(&numbers) <= MOST_BITS && Field::holds(&numbers)
            }
        };
        if fits {
            (value, notation)
        } else {
            (value.rounded(), Notation { is_rounded: true, ..notation })
        }
    }

    /// In the digits of floats.
    pub fn rounded(&self) -> Self {
        let near = |vector: &Vector<Real>| {
            Some(exactly(position(vector))).filter(|_| position(vector).length() < 1e100)
        };
        // An axis keeps its length if it can, since a sliding point's place counts in it.
        let axis = |axis: &Vector<Real>| {
            near(axis)
                .filter(|_| position(axis).length() > 1e-100)
                .unwrap_or_else(|| exactly(direction(axis)))
        };
        let round = |sphere: &Sphere<Real>| {
            let square = Some(sphere.radius_squared().to_f64())
                .filter(|square| (1e-200..1e200).contains(square));
            Some(Sphere::around(near(sphere.centre())?, Real::from_f64(square?)?))
        };
        let rounded = || {
            Some(match self {
                Self::Point(point) => Self::Point(near(point)?),
                Self::Vector(vector) => Self::Vector(near(vector)?),
                Self::Segment([a, b]) => {
                    Self::Segment(Some([near(a)?, near(b)?]).filter(|[a, b]| a != b)?)
                }
                Self::Points([a, b]) => Self::Points([near(a)?, near(b)?]),
                Self::Line(line) => {
                    Self::Line(Line::along(near(line.point())?, axis(line.direction())))
                }
                Self::Plane(plane) => {
                    Self::Plane(Plane::through(near(plane.point())?, axis(plane.normal())))
                }
                Self::Polygon(polygon) => {
                    let polygon = Polygon::unchecked(
                        polygon.vertices().iter().map(near).collect::<Option<_>>()?,
                    );
                    Self::Polygon(
                        Some(polygon).filter(|polygon| !polygon.plane().normal().is_zero())?,
                    )
                }
                Self::Solid(solid) => {
                    solid.vertices().iter().try_for_each(|vertex| near(vertex).map(drop))?;
                    let solid = solid.mapped(|vertex| exactly(position(vertex)));
                    Self::Solid(Some(solid).filter(|solid| {
                        solid.walls().iter().all(|wall| !wall.normal().is_zero())
                    })?)
                }
                Self::Sphere(sphere) => Self::Sphere(round(sphere)?),
                Self::Circle(circle) => {
                    Self::Circle(Circle::of(round(circle.sphere())?, axis(circle.plane().normal())))
                }
                Self::Angle(angle) => {
                    Self::Angle(Angle::of_degrees(Number::near(angle.number().to_f64()).ok()?))
                }
                other => Self::Number(Number::near(*other.floats().first()?).ok()?),
            })
        };
        match self.numbers().iter().find(|own| own.varies()) {
            Some(varying) => varying.give_up(Obstacle::Roots).into(),
            None => rounded().unwrap_or(Self::nothing("Its numbers are too large to work with.")),
        }
    }
}

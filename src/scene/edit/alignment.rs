//! The one-click ways to put two objects exactly into an edge case.

use super::{along_normal, length, near_foot, parallel_vector, shift, short_multiple};
use crate::{
    math::{Flat, Line, Plane, Real, Vector},
    notation::{Name, VectorEntry},
    scene::{Input, Kind, PlaneInput, Refusal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    /// On it, in it, or the same as it.
    Coincide,
    /// Two lines that just meet.
    Meet,
    Parallel,
    Perpendicular,
}

impl Alignment {
    /// Those that one kind of object can be brought into with another, which is no smaller.
    pub fn between(moved: Kind, fixed: Kind) -> &'static [Self] {
        match (moved, fixed) {
            (Kind::Point, _) => &[Self::Coincide],
            (Kind::Line, Kind::Line) => {
                &[Self::Meet, Self::Parallel, Self::Perpendicular, Self::Coincide]
            }
            _ => &[Self::Parallel, Self::Perpendicular, Self::Coincide],
        }
    }

    pub fn label(self, moved: &Name, fixed: &Name) -> String {
        match self {
            Self::Coincide => format!("Put {moved} on {fixed}"),
            Self::Meet => format!("Make {moved} meet {fixed}"),
            Self::Parallel => format!("Make {moved} ∥ {fixed}"),
            Self::Perpendicular => format!("Make {moved} ⊥ {fixed}"),
        }
    }

    pub fn apply(self, input: &mut Input, fixed: &Flat<Real>) -> Result<(), Refusal> {
        let gone = || Refusal::Impossible("that object does not exist");
        match input {
            Input::Point(input) => {
                input.point = input.point.moved_to(&near(fixed, &input.point.value()))?
            }
            Input::Line(line) => {
                let [point, direction] = line.point_and_direction()?;
                let (at, along) = (point.value(), direction.value());
                let turned = self.turned(&along, fixed, matches!(fixed, Flat::Line(_)));
                let at = match (self, fixed) {
                    (Self::Coincide, _) => near(fixed, &at),
                    (Self::Meet, Flat::Line(other)) => {
                        let both =
                            Plane::from_point_normal(other.point(), along.cross(other.direction()));
                        near_foot(
                            &both.map_err(|_| {
                                Refusal::Impossible(
                                    "parallel lines cannot be slid to meet: turn one first",
                                )
                            })?,
                            &at,
                        )
                    }
                    _ => at,
                };
                *line = line.moved_to([point.moved_to(&at)?, direction.moved_to(&turned)?])?;
            }
            Input::Plane(plane) => {
                let (point, normal) = plane.point_and_normal()?;
                let turned = self.turned(&normal.value(), fixed, true);
                if !turned.cross(&normal.value()).is_zero() {
                    let upright = PlaneInput::PointNormal {
                        point: point.clone(),
                        normal: VectorEntry::spell(&turned)?,
                    };
                    *plane = upright.converted(plane.form())?;
                }
                if self == Self::Coincide {
                    let at = plane.exact().map_err(|_| gone())?.point().clone();
                    shift(input, &(near(fixed, &at) - at))?;
                }
            }
            Input::Ray(_) | Input::Attached(_) => return Err(gone()),
        }
        Ok(())
    }

    /// A direction or a normal after the turn. It `is_alike` if parallel objects have parallel vectors.
    fn turned(self, vector: &Vector<Real>, fixed: &Flat<Real>, is_alike: bool) -> Vector<Real> {
        let other = match fixed {
            Flat::Line(line) if self != Self::Meet => line.direction(),
            Flat::Plane(plane) => plane.normal(),
            _ => return vector.clone(),
        };
        match (self != Self::Perpendicular) == is_alike {
            true if vector.cross(other).is_zero() && !vector.is_zero() => vector.clone(),
            true => {
                let size = if vector.is_zero() { 1.0 } else { length(vector) };
                let size = if vector.dot(other).is_negative() { -size } else { size };
                short_multiple(other, size).unwrap_or_else(|| along_normal(other, size))
            }
            false => parallel_vector(&Plane::through(Vector::default(), other.clone()), vector),
        }
    }
}

/// A point exactly on a line, with short digits, next to the closest one.
pub(super) fn near_on_line(line: &Line<Real>, point: &Vector<Real>) -> Vector<Real> {
    let step = Real::power_of_ten(
        -2 - length(line.direction()).log10().clamp(-300.0, 300.0).floor() as i32,
    );
    let foot = line.closest_point(point);
    if foot == *point { foot } else { line.at(&line.parameter_of(point).round_to(&step)) }
}

fn near(flat: &Flat<Real>, point: &Vector<Real>) -> Vector<Real> {
    match flat {
        Flat::Point(other) => other.clone(),
        Flat::Line(line) => near_on_line(line, point),
        Flat::Plane(plane) => near_foot(plane, point),
    }
}

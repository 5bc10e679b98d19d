//! The three ways to give a line, and the ways between them.

use super::Refusal;
use crate::{
    math::{Line, LineError, Real},
    notation::{LineEquation, VectorEntry},
};

#[derive(Clone, Debug, PartialEq)]
pub enum LineInput {
    PointDirection { point: VectorEntry, direction: VectorEntry },
    Equation(LineEquation),
    Through([VectorEntry; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineForm {
    PointDirection,
    Equation,
    Through,
}

impl LineInput {
    pub fn form(&self) -> LineForm {
        match self {
            Self::PointDirection { .. } => LineForm::PointDirection,
            Self::Equation(_) => LineForm::Equation,
            Self::Through(_) => LineForm::Through,
        }
    }

    /// Its point, then its direction or its second point.
    pub fn vectors(&self) -> [&VectorEntry; 2] {
        match self {
            Self::PointDirection { point, direction }
            | Self::Equation(LineEquation { point, direction, .. }) => [point, direction],
            Self::Through([a, b]) => [a, b],
        }
    }

    /// An equation's text does not follow, so it is only for nudging an entry.
    pub fn vectors_mut(&mut self) -> [&mut VectorEntry; 2] {
        match self {
            Self::PointDirection { point, direction }
            | Self::Equation(LineEquation { point, direction, .. }) => [point, direction],
            Self::Through([a, b]) => [a, b],
        }
    }

    pub fn exact(&self) -> Result<Line<Real>, LineError> {
        let [point, second] = self.vectors().map(VectorEntry::value);
        match self {
            Self::Through(_) => Line::through(point, second),
            _ => Line::from_point_direction(point, second),
        }
    }

    pub fn point_and_direction(&self) -> Result<[VectorEntry; 2], Refusal> {
        let [point, second] = self.vectors();
        let direction = match self {
            Self::Through(_) => VectorEntry::spell(&(second.measured() - point.measured()))?,
            _ => second.clone(),
        };
        Ok([point.clone(), direction])
    }

    /// The same line, with the same point and direction, in a form.
    pub fn of_form(form: LineForm, [point, direction]: [VectorEntry; 2]) -> Result<Self, Refusal> {
        Ok(match form {
            LineForm::PointDirection => Self::PointDirection { point, direction },
            LineForm::Equation => Self::Equation(
                LineEquation::read(&format!("r = {} + t{}", point.text(), direction.text()))?.value,
            ),
            LineForm::Through => {
                let second = VectorEntry::spell(&(point.measured() + direction.measured()))?;
                Self::Through([point, second])
            }
        })
    }

    /// With another point or direction. An equation keeps its form until something really moves.
    pub fn moved_to(&self, vectors: [VectorEntry; 2]) -> Result<Self, Refusal> {
        match self.form() {
            _ if vectors == self.point_and_direction()? => Ok(self.clone()),
            LineForm::Through => Self::of_form(LineForm::Through, vectors),
            _ => Self::of_form(LineForm::PointDirection, vectors),
        }
    }

    /// The letter of its parameter, if the user chose one.
    pub fn parameter(&self) -> Option<&str> {
        if let Self::Equation(equation) = self { equation.parameter.as_deref() } else { None }
    }
}

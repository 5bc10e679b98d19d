//! The three ways to give a plane, and the ways between them.

use num_bigint::BigInt;
use num_integer::Integer;

use super::Refusal;
use crate::{
    math::{Plane, PlaneError, Real, Vector, polygon_normal},
    notation::{Entry, Equation, Measured, VectorEntry},
};

pub const MAX_VERTICES: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum PlaneInput {
    PointNormal { point: VectorEntry, normal: VectorEntry },
    Equation(Equation),
    Vertices(Vec<VectorEntry>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaneForm {
    PointNormal,
    Equation,
    Vertices,
}

impl PlaneInput {
    pub fn form(&self) -> PlaneForm {
        match self {
            Self::PointNormal { .. } => PlaneForm::PointNormal,
            Self::Equation(_) => PlaneForm::Equation,
            Self::Vertices(_) => PlaneForm::Vertices,
        }
    }

    /// The vertices; none in the other two forms.
    pub fn vertices(&self) -> &[VectorEntry] {
        if let Self::Vertices(vertices) = self { vertices } else { &[] }
    }

    pub fn exact(&self) -> Result<Plane<Real>, PlaneError> {
        match self {
            Self::PointNormal { point, normal } => {
                Plane::from_point_normal(point.value(), normal.value())
            }
            Self::Equation(equation) => Plane::from_coefficients(
                equation.normal().value(),
                equation.constant().value().clone(),
            ),
            Self::Vertices(vertices) => {
                Plane::from_vertices(vertices.iter().map(VectorEntry::value))
            }
        }
    }

    /// n and d, with the doubt that rounded inputs leave in them.
    pub fn measured(&self) -> (Vector<Measured>, Measured) {
        match self {
            Self::PointNormal { point, normal } => {
                (normal.measured(), normal.measured().dot(&point.measured()))
            }
            Self::Equation(equation) => {
                (equation.normal().measured(), equation.constant().measured().clone())
            }
            Self::Vertices(vertices) => {
                let vertices: Vec<_> = vertices.iter().map(VectorEntry::measured).collect();
                let normal = polygon_normal(&vertices);
                let constant = normal.dot(&vertices[0]);
                (normal, constant)
            }
        }
    }

    /// Every number that was typed.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.groups().into_iter().flatten()
    }

    /// Its numbers, with those together that were written together.
    pub(super) fn groups(&self) -> Vec<Vec<&Entry>> {
        match self {
            Self::PointNormal { point, normal } => {
                vec![point.0.iter().collect(), normal.0.iter().collect()]
            }
            Self::Equation(equation) => {
                vec![equation.normal().0.iter().chain([equation.constant()]).collect()]
            }
            Self::Vertices(vertices) => {
                vertices.iter().map(|vertex| vertex.0.iter().collect()).collect()
            }
        }
    }

    pub(super) fn entries_mut(&mut self) -> Vec<&mut Entry> {
        match self {
            Self::PointNormal { point, normal } => {
                point.0.iter_mut().chain(&mut normal.0).collect()
            }
            Self::Equation(equation) => equation.entries_mut().collect(),
            Self::Vertices(vertices) => {
                vertices.iter_mut().flat_map(|vertex| &mut vertex.0).collect()
            }
        }
    }

    pub fn is_rounded(&self) -> bool {
        self.entries().any(|entry| entry.measured().is_rounded())
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let Self::Vertices(vertices) = self else { return Ok(()) };
        if !(3..=MAX_VERTICES).contains(&vertices.len()) {
            return Err(Refusal::VertexCount(vertices.len()));
        }
        let mut common = BigInt::from(1);
        for fraction in vertices
            .iter()
            .flat_map(|vertex| &vertex.0)
            .filter(|entry| !entry.measured().is_rounded())
            .filter_map(|entry| entry.value().rational())
        {
            let denominator = fraction.parts().1;
            if !common.is_multiple_of(&denominator) {
                common = common.lcm(&denominator);
            }
            if !Measured::fits(&common) {
                return Err(Refusal::CommonDenominator);
            }
        }
        Ok(())
    }

    /// P and n as entries, whatever the form. A zero equation gives the origin and a zero normal.
    pub fn point_and_normal(&self) -> Result<(VectorEntry, VectorEntry), Refusal> {
        Ok(match self {
            Self::PointNormal { point, normal } => (point.clone(), normal.clone()),
            Self::Equation(equation) => {
                let point = self.exact().map(|plane| plane.point().clone()).unwrap_or_default();
                (self.spell_derived(&point)?, equation.normal().clone())
            }
            Self::Vertices(vertices) => {
                (vertices[0].clone(), VectorEntry::spell(&self.measured().0)?)
            }
        })
    }

    /// The same plane, with the same front, in another form.
    pub fn converted(&self, form: PlaneForm) -> Result<Self, Refusal> {
        if form == self.form() {
            return Ok(self.clone());
        }
        let (point, normal) = self.point_and_normal()?;
        Ok(match form {
            PlaneForm::PointNormal => Self::PointNormal { point, normal },
            PlaneForm::Equation => {
                Self::Equation(Equation::spell(&normal, &Entry::spell(self.measured().1)?)?)
            }
            PlaneForm::Vertices => {
                let plane = self
                    .exact()
                    .map_err(|_| Refusal::Impossible("a zero normal gives no vertices"))?;
                let [along, across] = spanning_edges(plane.normal());
                let corner = |edge| self.spell_derived(&(plane.point() + edge));
                Self::Vertices(vec![point, corner(&along)?, corner(&across)?])
            }
        })
    }

    /// Spells a point worked out from this plane, which is no more exact than the plane is.
    pub fn spell_derived(&self, point: &Vector<Real>) -> Result<VectorEntry, Refusal> {
        let doubt = |value: &Real| {
            if self.is_rounded() { value.to_f64().abs() * f64::EPSILON } else { 0.0 }
        };
        Ok(VectorEntry::spell(
            &point.map(|value| Measured { value: value.clone(), error: doubt(value) }),
        )?)
    }
}

/// Two edges a few units long, with digits as short as n's, whose cross product points along n.
fn spanning_edges(normal: &Vector<Real>) -> [Vector<Real>; 2] {
    let main = normal.dominant_axis();
    let size = normal[main].abs();
    let decade = Real::power_of_ten(-(size.to_f64().log10().clamp(-300.0, 300.0).floor() as i32));
    let stretch = match (&size * &decade).to_f64() {
        ..1.5 => Real::from(3),
        ..2.2 => Real::from(2),
        ..4.5 => Real::from(1),
        _ => Real::new(1, 2),
    };
    let edge = |axis: usize| {
        let mut edge = Vector::<Real>::default();
        (edge.0[axis], edge.0[main]) = (normal[main].clone(), -&normal[axis]);
        edge.scaled(&(&decade * &stretch))
    };
    let (first, second) = (edge((main + 1) % 3), edge((main + 2) % 3));
    if normal[main].is_negative() { [second, first] } else { [first, second] }
}

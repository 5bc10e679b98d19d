//! What a line of the list, or any question, comes to.

mod angle;
mod body;
mod bounded;
mod printed;
mod solved;

use std::sync::Arc;

pub use angle::Angle;
pub use printed::{DIGITS, Notation, Printed};
pub use solved::{Case, Extent, Nature, Setting, Solved};

use crate::{
    math::{Circle, Flat, Line, Plane, Polygon, Real, Solid, Sphere, Vector},
    notation::Number,
};

type Point = Vector<Real>;

#[derive(Clone, Debug)]
pub enum Value {
    Point(Point),
    Vector(Point),
    Line(Line<Real>),
    Segment([Point; 2]),
    Plane(Plane<Real>),
    Points([Point; 2]),
    Polygon(Polygon<Real>),
    Solid(Solid<Real>),
    Sphere(Sphere<Real>),
    Circle(Circle<Real>),
    /// The game's ray. Its numbers are in its input.
    Ray,
    /// A mesh or a trace, whose content is in its input.
    Attached(crate::scene::Kind),
    Number(Number),
    Angle(Angle),
    Truth(bool),
    /// How things lie, or what a ray does, as the JSON names it.
    Word(&'static str),
    Solved(Arc<Solved>),
    /// It does not exist just now, for the reason in this sentence.
    Nothing(Arc<str>),
}

impl Value {
    pub fn nothing(reason: impl Into<Arc<str>>) -> Self {
        Self::Nothing(reason.into())
    }

    /// Its kind, as `results` names it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Point(_) => "point",
            Self::Vector(_) => "vector",
            Self::Line(_) => "line",
            Self::Segment(_) => "segment",
            Self::Plane(_) => "plane",
            Self::Points(_) => "points",
            Self::Polygon(_) => "polygon",
            Self::Solid(_) => "solid",
            Self::Sphere(_) => "sphere",
            Self::Circle(_) => "circle",
            Self::Ray => "ray",
            Self::Attached(kind) => kind.noun(),
            Self::Number(_) | Self::Angle(_) => "number",
            Self::Truth(_) => "truth",
            Self::Word(_) => "relation",
            Self::Solved(solved) if matches!(solved.extent, Extent::Only | Extent::AllBut) => {
                "solutions"
            }
            Self::Solved(_) => "cases",
            Self::Nothing(_) => "nothing",
        }
    }

    /// Its kind, for a sentence.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Point(_) => "a point",
            Self::Vector(_) => "a vector",
            Self::Line(_) => "a line",
            Self::Segment(_) => "a segment",
            Self::Plane(_) => "a plane",
            Self::Points(_) => "two points",
            Self::Polygon(_) => "a polygon",
            Self::Solid(_) => "a solid",
            Self::Sphere(_) => "a sphere",
            Self::Circle(_) => "a circle",
            Self::Ray => "a ray",
            Self::Attached(crate::scene::Kind::Mesh) => "a mesh",
            Self::Attached(_) => "a trace",
            Self::Number(_) => "a number",
            Self::Angle(_) => "an angle",
            Self::Truth(_) => "a statement",
            Self::Word(_) => "a relation",
            Self::Solved(_) => "a search",
            Self::Nothing(_) => "nothing",
        }
    }

    /// Its place among operands that are sorted.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Point(_) => 0,
            Self::Line(_) | Self::Segment(_) => 1,
            Self::Vector(_) => 2,
            Self::Polygon(_) => 4,
            Self::Circle(_) => 5,
            Self::Solid(_) => 6,
            Self::Sphere(_) => 7,
            _ => 3,
        }
    }

    pub fn reason(&self) -> Option<&str> {
        if let Self::Nothing(reason) = self { Some(reason) } else { None }
    }

    /// A number, or the degrees of an angle.
    pub fn size(&self) -> Option<Real> {
        match self {
            Self::Number(number) => Some(number.value().clone()),
            Self::Angle(angle) => Some(angle.number()),
            _ => None,
        }
    }

    pub fn point(&self) -> Option<&Point> {
        if let Self::Point(point) = self { Some(point) } else { None }
    }

    /// A vector, or a point's position vector.
    pub fn vector(&self) -> Option<&Point> {
        if let Self::Point(vector) | Self::Vector(vector) = self { Some(vector) } else { None }
    }

    /// The way that a vector, a line or a segment runs.
    pub fn direction(&self) -> Option<Point> {
        match self {
            Self::Vector(vector) => Some(vector.clone()),
            Self::Line(line) => Some(line.direction().clone()),
            Self::Segment([from, to]) => Some(to - from),
            _ => None,
        }
    }

    /// Its direction, or a plane's normal.
    pub fn axis(&self) -> Option<Point> {
        if let Self::Plane(plane) = self { Some(plane.normal().clone()) } else { self.direction() }
    }

    /// A point, a line or a plane. A segment gives its whole line.
    pub fn flat(&self) -> Option<Flat<Real>> {
        Some(match self {
            Self::Point(point) => Flat::Point(point.clone()),
            Self::Line(line) => Flat::Line(line.clone()),
            Self::Segment([from, to]) => Flat::Line(Line::along(from.clone(), to - from)),
            Self::Plane(plane) => Flat::Plane(plane.clone()),
            _ => return None,
        })
    }

    /// A point of it.
    pub fn anchor(&self) -> Option<&Point> {
        match self {
            Self::Point(point) | Self::Segment([point, _]) => Some(point),
            Self::Line(line) => Some(line.point()),
            Self::Plane(plane) => Some(plane.point()),
            _ => None,
        }
    }

    /// The numbers that it is made of.
    pub fn numbers(&self) -> Vec<Real> {
        let of = |vectors: &[&Point]| vectors.iter().flat_map(|vector| vector.0.clone()).collect();
        match self {
            Self::Point(vector) | Self::Vector(vector) => of(&[vector]),
            Self::Segment([a, b]) | Self::Points([a, b]) => of(&[a, b]),
            Self::Line(line) => of(&[line.point(), line.direction()]),
            Self::Plane(plane) => of(&[plane.point(), plane.normal()]),
            Self::Polygon(_) | Self::Solid(_) => of(&self.corners().iter().collect::<Vec<_>>()),
            Self::Sphere(sphere) => {
                [of(&[sphere.centre()]), vec![sphere.radius_squared().clone()]].concat()
            }
            Self::Circle(circle) => [
                of(&[circle.centre(), circle.plane().normal()]),
                vec![circle.radius_squared().clone()],
            ]
            .concat(),
            Self::Number(number) => vec![number.value().clone()],
            Self::Angle(angle) => vec![angle.number()],
            Self::Ray
            | Self::Attached(_)
            | Self::Truth(_)
            | Self::Word(_)
            | Self::Solved(_)
            | Self::Nothing(_) => Vec::new(),
        }
    }

    /// The same of what stands in the picture. A measure has none.
    pub fn coordinates(&self) -> Vec<Real> {
        if matches!(self, Self::Number(_) | Self::Angle(_)) { Vec::new() } else { self.numbers() }
    }

    pub fn floats(&self) -> Vec<f64> {
        self.numbers().iter().map(Real::to_f64).collect()
    }
}

impl From<Flat<Real>> for Value {
    fn from(flat: Flat<Real>) -> Self {
        match flat {
            Flat::Point(point) => Self::Point(point),
            Flat::Line(line) => Self::Line(line),
            Flat::Plane(plane) => Self::Plane(plane),
        }
    }
}

impl From<Real> for Value {
    fn from(number: Real) -> Self {
        Self::Number(number.into())
    }
}

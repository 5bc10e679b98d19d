//! The numbers of a point and of a ray, and the limits that no single number can check.

use super::{Attachment, BallInput, Kind, LineInput, PlaneInput, Refusal, ball::check_shares};
use crate::{
    math::{self, Real},
    notation::{Entry, VectorEntry, binding},
    value::Notation,
};

/// The numbers of any one object: what an edit works on.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Plane(PlaneInput),
    Line(LineInput),
    Point(PointInput),
    Ray(RayInput),
    Attached(Attachment),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PointInput {
    pub point: VectorEntry,
    pub reach: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RayInput {
    pub origin: VectorEntry,
    pub vector: VectorEntry,
    pub restitution: Entry,
    pub friction: Entry,
    pub ball: Box<BallInput>,
}

impl Input {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Plane(_) => Kind::Plane,
            Self::Line(_) => Kind::Line,
            Self::Point(_) => Kind::Point,
            Self::Ray(_) => Kind::Ray,
            Self::Attached(attachment) => attachment.kind,
        }
    }

    /// A bound number is checked when it has a value.
    pub fn validate(&self) -> Result<(), Refusal> {
        if self.all_entries().any(Entry::is_bound) {
            let mut rest = self.clone();
            rest.all_entries_mut()
                .into_iter()
                .filter(|entry| entry.is_bound())
                .for_each(|entry| *entry = Entry::whole(1));
            return rest.validate();
        }
        match self {
            Self::Plane(plane) => plane.validate(),
            Self::Point(PointInput { reach: Some(reach), .. }) if reach.value().is_negative() => {
                Err(Refusal::Negative("reach"))
            }
            Self::Point(_) | Self::Line(_) | Self::Attached(_) => Ok(()),
            Self::Ray(ray) => {
                check_shares(Some(&ray.restitution), Some(&ray.friction)).and(ray.ball.validate())
            }
        }
    }

    /// The numbers that place it, with those together that were written together.
    pub fn groups(&self) -> Vec<Vec<&Entry>> {
        let vectors = match self {
            Self::Plane(plane) => return plane.groups(),
            Self::Line(line) => line.vectors().into(),
            Self::Point(point) => vec![&point.point],
            Self::Ray(ray) => vec![&ray.origin, &ray.vector],
            Self::Attached(_) => Vec::new(),
        };
        vectors.into_iter().map(|vector| vector.0.iter().collect()).collect()
    }

    /// An equation's own text says whether it has decimals: 3/2 in it is kept as 1.5.
    pub fn notation(&self) -> Notation {
        let entries = || self.groups().into_iter().flatten();
        let is_decimal = |text: &str| {
            text.as_bytes().windows(2).any(|pair| pair[0] == b'.' && pair[1].is_ascii_digit())
                || text.as_bytes().windows(3).any(|three| {
                    three[1] == b',' && three[0].is_ascii_digit() && three[2].is_ascii_digit()
                })
        };
        let has_decimals = entries().any(Entry::has_decimals)
            && match self {
                Self::Plane(PlaneInput::Equation(_)) | Self::Line(LineInput::Equation(_)) => {
                    is_decimal(&self.summary())
                }
                _ => true,
            };
        Notation { is_rounded: entries().any(|entry| entry.measured().is_rounded()), has_decimals }
    }

    /// The same numbers in the same order, for [`Entry::nudge`].
    pub fn entries_mut(&mut self) -> Vec<&mut Entry> {
        let vectors = match self {
            Self::Plane(plane) => return plane.entries_mut(),
            Self::Line(line) => line.vectors_mut().into(),
            Self::Point(point) => vec![&mut point.point],
            Self::Ray(ray) => vec![&mut ray.origin, &mut ray.vector],
            Self::Attached(_) => Vec::new(),
        };
        vectors.into_iter().flat_map(|vector| &mut vector.0).collect()
    }

    /// Every number in it that has a field of its own, in the order of the next.
    pub fn all_entries(&self) -> impl Iterator<Item = &Entry> {
        let others = match self {
            Self::Point(point) => point.reach.iter().collect(),
            Self::Ray(RayInput { restitution, friction, ball, .. }) => {
                let numbers = [restitution, friction, &ball.radius, &ball.steps, &ball.rest_speed];
                ball.gravity.0.iter().chain(numbers).chain(&ball.dt).collect()
            }
            _ => Vec::new(),
        };
        self.groups().into_iter().flatten().chain(others)
    }

    /// Every number in it, also those that do not place it.
    pub fn all_entries_mut(&mut self) -> Vec<&mut Entry> {
        match self {
            Self::Plane(PlaneInput::Equation(equation)) => equation.all_entries_mut(),
            Self::Line(LineInput::Equation(equation)) => equation.all_entries_mut(),
            Self::Point(PointInput { point, reach }) => point.0.iter_mut().chain(reach).collect(),
            Self::Ray(RayInput { origin, vector, restitution, friction, ball }) => {
                let BallInput { radius, gravity, steps, rest_speed, dt } = &mut **ball;
                let vectors = [origin, vector, gravity].into_iter().flat_map(|own| &mut own.0);
                vectors
                    .chain([restitution, friction, radius, steps, rest_speed])
                    .chain(dt)
                    .collect()
            }
            _ => self.entries_mut(),
        }
    }

    /// Its numbers on one line, as they were typed.
    pub fn summary(&self) -> String {
        binding::unmarked(&self.marked_summary()).into()
    }

    fn marked_summary(&self) -> String {
        match self {
            Self::Plane(PlaneInput::Equation(equation)) => equation.text().into(),
            Self::Plane(PlaneInput::PointNormal { point, normal }) => {
                format!("through {} with normal {}", point.text(), normal.text())
            }
            Self::Plane(PlaneInput::Vertices(vertices)) => {
                format!(
                    "through {}",
                    vertices.iter().map(VectorEntry::text).collect::<Vec<_>>().join(", ")
                )
            }
            Self::Line(LineInput::Equation(equation)) => equation.text().into(),
            Self::Line(LineInput::PointDirection { point, direction }) => {
                format!("r = {} + t{}", point.text(), direction.text())
            }
            Self::Line(LineInput::Through([a, b])) => {
                format!("through {} and {}", a.text(), b.text())
            }
            Self::Point(point) => point.point.text(),
            Self::Ray(ray) => format!("from {} along {}", ray.origin.text(), ray.vector.text()),
            Self::Attached(attachment) => attachment.summary(),
        }
    }
}

impl PointInput {
    pub fn at(point: VectorEntry) -> Self {
        Self { point, reach: None }
    }
}

impl RayInput {
    /// A ray that bounces perfectly.
    pub fn new(origin: VectorEntry, vector: VectorEntry) -> Self {
        Self {
            origin,
            vector,
            restitution: Entry::whole(1),
            friction: Entry::whole(0),
            ball: Box::default(),
        }
    }

    pub fn exact(&self) -> math::Ray<Real> {
        math::Ray::new(self.origin.value(), self.vector.value())
    }
}

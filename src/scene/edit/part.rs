//! The parts of an object that can be taken hold of.

use crate::{notation::Name, scene::Letters};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Point,
    /// A point that slides on a line or a segment.
    OnLine,
    /// One that slides on a plane, a polygon, a circle or a sphere.
    OnPlane,
    /// The rim of a sphere whose radius is a number.
    Radius,
    /// The tip of a vector that is given in numbers.
    VectorTip,
    /// The rim of the reach sphere.
    Reach,
    Origin,
    /// The tip of v.
    Tip,
    /// The shaft of v, by which it turns.
    Shaft,
    /// The tip of the arrow for gravity.
    Gravity,
    /// The point that carries a line.
    LinePoint,
    DirectionTip,
    DirectionShaft,
    /// One of the two points that a line passes through.
    Through(usize),
    PlanePoint,
    NormalTip,
    NormalShaft,
    Vertex(usize),
    /// The plane itself, which slides along n.
    Surface,
    /// The knob by which a bounded wall does.
    Wall,
    /// The knob by which a box, a polygon or a segment of plain numbers moves whole.
    Body,
}

impl Part {
    /// What it is called, in the object of this name.
    pub fn name(self, object: &Name, letters: &Letters) -> String {
        match self {
            Self::Point | Self::OnLine | Self::OnPlane => object.to_string(),
            Self::VectorTip => format!("the tip of {object}"),
            Self::Reach => "the reach".into(),
            Self::Radius => format!("the radius of {object}"),
            Self::Origin => "V₀".into(),
            Self::Tip => "the tip of v".into(),
            Self::Shaft => "v".into(),
            Self::Gravity => "gravity".into(),
            Self::LinePoint => object.to_string(),
            Self::DirectionTip | Self::DirectionShaft => format!("the direction of {object}"),
            Self::Through(_) => format!("a point of {object}"),
            Self::PlanePoint => letters.get("P").to_string(),
            Self::NormalTip => "the tip of n".into(),
            Self::NormalShaft => "n".into(),
            Self::Vertex(index) => letters.vertex(index).to_string(),
            Self::Surface if letters.plane_name().is_none() => letters.plane().into(),
            Self::Surface | Self::Wall | Self::Body => object.to_string(),
        }
    }

    /// Whether it moves in three dimensions, rather than along one line or round one circle.
    pub fn is_free(self) -> bool {
        !matches!(self, Self::OnLine | Self::Reach | Self::Radius | Self::Surface | Self::Wall)
            && !self.turns()
    }

    pub fn turns(self) -> bool {
        matches!(self, Self::Shaft | Self::NormalShaft | Self::DirectionShaft)
    }
}

//! The parts of the construction that can be shown or left out.

use serde::Deserialize;

use crate::{
    scene::Show,
    solution::{Quantity, pair::Aspect},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    /// The grid, the axes and the drop lines.
    Floor,
    Plane,
    /// P and n, or the vertices and n.
    Normal,
    Query,
    /// R, and the perpendicular with its length.
    Perpendicular,
    Reach,
    Ray,
    /// I, and the dashed way to it.
    Hit,
    Reflected,
    End,
    Angles,
    Ball,
    /// Q as a free point X, with X − P.
    FreePoint,
    /// The plane's distance from the origin.
    PlaneOffset,
    /// Q − P.
    Offset,
    /// Q − P projected on n.
    Projection,
    UnitNormal,
    /// Copies of n laid from R to Q.
    NormalSteps,
    /// The polygon's outline and vertices.
    Vertices,
    Edges,
    /// AB × BC.
    CornerNormal,
    /// The triangles whose cross products add up to n.
    Fan,
    /// v split along and across n.
    Split,
    /// v less its projection, once.
    Slide,
    /// v less its projection, twice.
    Twice,
    /// v and vᵣ drawn again elsewhere.
    FreeVectors,
    /// w = P − V₀.
    Towards,
    /// w and v projected on n.
    Heights,
    /// The point V₀ + k·v for a chosen k.
    Runner,
    /// The scene's lines.
    Line,
    /// The pair as a book draws it, with no front or back, and no sign to its distance.
    Book,
    /// The shortest way between the pair.
    Gap,
    Meet,
    PairAngle,
    /// That angle where it is beside the point: for skew lines, or two planes among more.
    SideAngle,
    Mirror,
    /// The plane that holds both of the pair.
    Span,
    /// The numbers of each named point.
    Coordinates,
}

impl Layer {
    /// The layer that draws an answer about the pair.
    pub fn of_aspect(aspect: Aspect) -> Self {
        match aspect {
            Aspect::Relation | Aspect::Meet => Self::Meet,
            Aspect::Distance | Aspect::ClosestPoints => Self::Gap,
            Aspect::Angle => Self::PairAngle,
            Aspect::Mirror => Self::Mirror,
            Aspect::Span => Self::Span,
        }
    }

    /// The layer that draws a result, and the one that draws what it is about.
    pub fn of(quantity: Quantity) -> [Self; 2] {
        match quantity {
            Quantity::Normal | Quantity::Constant => [Self::Normal, Self::Plane],
            Quantity::Distance | Quantity::NormalsAway | Quantity::ClosestPoint => {
                [Self::Perpendicular, Self::Query]
            }
            Quantity::Steps | Quantity::HitPoint => [Self::Hit, Self::Ray],
            Quantity::Reflected | Quantity::Bounced => [Self::Reflected, Self::Ray],
            Quantity::EndPoint => [Self::End, Self::Ray],
            Quantity::Angle => [Self::Angles, Self::Ray],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers(u64);

impl Layers {
    /// What the lab shows outside a lesson.
    pub fn standard(show: Show) -> Self {
        use Layer::*;
        let groups = [
            (true, &[Floor, Plane, Normal, Vertices, Line, Book, Meet, PairAngle][..]),
            (show.distance(), &[Query, Reach, Perpendicular, Gap]),
            (show.reflection(), &[Ray, Hit, Reflected, End, Angles]),
        ];
        groups
            .into_iter()
            .filter(|(shown, _)| *shown)
            .flat_map(|(_, layers)| layers)
            .copied()
            .collect()
    }

    /// Only what a question would state.
    pub(super) fn without_answers(self) -> Self {
        use Layer::*;
        let given = [
            Floor,
            Plane,
            Normal,
            Vertices,
            Edges,
            Query,
            FreePoint,
            Offset,
            Reach,
            Ray,
            Towards,
            Line,
            Book,
            Coordinates,
        ];
        Self(self.0 & Self::from_iter(given).0)
    }

    pub fn has(self, layer: Layer) -> bool {
        self.0 >> layer as u8 & 1 == 1
    }

    pub fn with(self, layer: Layer, shown: bool) -> Self {
        Self(self.0 & !(1 << layer as u8) | u64::from(shown) << layer as u8)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Layer> for Layers {
    fn from_iter<I: IntoIterator<Item = Layer>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), |all, layer| all.with(layer, true))
    }
}

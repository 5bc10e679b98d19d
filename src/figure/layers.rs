//! Which layer draws which answer.

use crate::{
    scene::Layer,
    solution::{Quantity, pair::Aspect},
};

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

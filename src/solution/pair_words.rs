//! How a pair lies, in a sentence.

use super::pair::Paired;
use crate::{
    math::{Flat, Relation, Side, Vector},
    scene::Kind,
    value::Value,
};

impl Paired {
    pub fn sentence(&self) -> String {
        let ([a, b], kinds) = (self.names(), self.kinds());
        if self.is_too_close_to_call() {
            return format!("Too close to call: the inputs' rounding hides how {a} and {b} lie.");
        }
        let distance = Value::from(self.pair.distance.clone()).printed(self.notation()).in_units();
        match (self.pair.relation, kinds) {
            (Relation::Same, [kind, _]) => format!("{a} and {b} are the same {}.", kind.noun()),
            (Relation::On, [Kind::Point, _]) if !self.pair.distance.squared().is_zero() => {
                format!("{a} is in the plane of {b}, and {distance} from its polygon.")
            }
            (Relation::On, [Kind::Point, _]) => format!("{a} lies on {b}."),
            (Relation::On, _) => format!("{a} lies in {b}."),
            (Relation::Apart, [_, Kind::Plane]) => {
                format!("{a} is {distance} from {b}{}.", self.side())
            }
            (Relation::Apart, _) => format!("{a} is {distance} from {b}."),
            (Relation::Parallel, _) => format!("{a} and {b} are parallel, {distance} apart."),
            (Relation::Skew, _) => {
                format!("{a} and {b} are skew: they are not parallel, and never meet.")
            }
            (_, [Kind::Plane, _]) if self.is_square() => {
                format!("{a} and {b} cross in a line, at right angles.")
            }
            (_, [Kind::Plane, _]) => format!("{a} and {b} cross in a line."),
            _ if self.is_square() => format!("{a} and {b} cross at one point, at right angles."),
            _ => format!("{a} and {b} cross at one point."),
        }
    }

    /// Books speak of the origin's side, where the origin has one.
    fn side(&self) -> &'static str {
        let Flat::Plane(plane) = &self.members[1].flat else { return "" };
        match (plane.side(self.members[0].anchor()), plane.side(Vector::default())) {
            // The list may print a follower with its normal turned round.
            (_, Side::On) if !self.members[1].is_given => "",
            (Side::Front, Side::On) => ", on the side that its normal points to",
            (_, Side::On) => ", on the side away from its normal",
            (own, origin) if own == origin => ", on the same side as the origin",
            _ => ", on the other side from the origin",
        }
    }
}

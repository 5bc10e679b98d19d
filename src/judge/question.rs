//! What an answer can be an answer to.

use glam::DVec3;

use crate::{
    judge::mistakes::{Claim, Mistake},
    scene::{Letters, Subject},
    solution::{About, Quantity, Solution, side_name},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Value(Quantity),
    /// |s|, which is what books mean by the distance.
    Distance,
    UnitNormal,
    Side,
    WithinReach,
    Status,
    InsidePolygon,
}

impl Question {
    /// Each field of `solve --json` that holds an answer, with the object that it stands in.
    pub const FIELDS: [(&str, &str, Self); 16] = [
        ("plane", "normal", Self::Value(Quantity::Normal)),
        ("plane", "unit_normal", Self::UnitNormal),
        ("plane", "d", Self::Value(Quantity::Constant)),
        ("query", "signed_distance", Self::Value(Quantity::Distance)),
        ("query", "distance", Self::Distance),
        ("query", "side", Self::Side),
        ("query", "closest_point", Self::Value(Quantity::ClosestPoint)),
        ("query", "within_reach", Self::WithinReach),
        ("ray", "status", Self::Status),
        ("ray", "k", Self::Value(Quantity::Steps)),
        ("ray", "hit_point", Self::Value(Quantity::HitPoint)),
        ("ray", "reflected", Self::Value(Quantity::Reflected)),
        ("ray", "bounced", Self::Value(Quantity::Bounced)),
        ("ray", "end_point", Self::Value(Quantity::EndPoint)),
        ("ray", "incidence_degrees", Self::Value(Quantity::Angle)),
        ("ray", "inside_polygon", Self::InsidePolygon),
    ];

    /// The question behind `k`, or `ray.k`.
    pub fn of_field(path: &str) -> Option<Self> {
        let names = |object, field| path == field || path.split_once('.') == Some((object, field));
        let found = Self::FIELDS.into_iter().find(|(object, field, _)| names(*object, *field));
        found.map(|(.., question)| question)
    }

    /// The result that it is, or is read from.
    pub fn quantity(self) -> Quantity {
        match self {
            Self::Value(quantity) => quantity,
            Self::Distance | Self::Side | Self::WithinReach => Quantity::Distance,
            Self::UnitNormal => Quantity::Normal,
            Self::Status | Self::InsidePolygon => Quantity::HitPoint,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Value(quantity) => quantity.name(),
            Self::Distance => "distance",
            Self::UnitNormal => "unit normal",
            Self::Side => "side",
            Self::WithinReach => "test of reach",
            Self::Status => "ray's status",
            Self::InsidePolygon => "polygon test",
        }
    }

    pub fn symbol(self, letters: &Letters) -> String {
        self.barred(self.quantity().symbol(letters))
    }

    pub fn tex(self, letters: &Letters) -> String {
        self.barred(self.quantity().tex(letters))
    }

    fn barred(self, symbol: String) -> String {
        if self == Self::Distance { format!("|{symbol}|") } else { symbol }
    }

    /// The words that answer it, if numbers do not.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Side => &["front", "back", "on"],
            Self::WithinReach | Self::InsidePolygon => &["true", "false"],
            Self::Status => &["hit", "behind", "parallel", "in_plane", "zero_vector"],
            Self::Value(_) | Self::Distance | Self::UnitNormal => &[],
        }
    }

    pub fn is_vector(self) -> bool {
        use Quantity::{ClosestPoint, EndPoint, HitPoint};
        self.is_direction() || matches!(self, Self::Value(ClosestPoint | HitPoint | EndPoint))
    }

    pub fn is_direction(self) -> bool {
        use Quantity::{Bounced, Normal, Reflected};
        matches!(self, Self::UnitNormal | Self::Value(Normal | Reflected | Bounced))
    }

    /// The right answer, or what the scene lacks for there to be one.
    pub fn truth(self, solution: &Solution) -> Result<Claim, &'static str> {
        let (query, ray) = (solution.query.as_ref(), solution.ray.as_ref());
        let word = |is_so| Claim::Word(if is_so { "true" } else { "false" });
        let truth = match self {
            Self::Side => query.map(|query| Claim::Word(side_name(query.side))),
            Self::WithinReach => query.and_then(|query| query.within_reach).map(word),
            Self::Status => ray.map(|ray| Claim::Word(ray.intersection.status())),
            Self::InsidePolygon => ray.and_then(|ray| ray.inside_polygon).map(word),
            Self::Value(Quantity::Steps) if ray.is_some() && solution.crossing().is_none() => {
                Some(Claim::NoHit)
            }
            _ => Claim::truth(self.quantity(), solution).map(|claim| self.adapted(claim)),
        };
        truth.ok_or(match (self, self.quantity().about()) {
            (_, About::Point) if query.is_none() => "it has no point",
            (_, About::Ray | About::Bounce) if ray.is_none() => "it has no ray",
            (Self::WithinReach, _) => "its point has no reach",
            (Self::InsidePolygon, _) if solution.polygon.is_none() => "its plane has no vertices",
            (Self::InsidePolygon, _) => "its ray does not cross the plane",
            _ => "v is zero",
        })
    }

    /// The right numbers, which for I go on smoothly where a hit becomes a miss.
    pub(super) fn numbers(self, solution: &Solution) -> Option<Claim> {
        Some(self.adapted(Claim::Numbers(solution.value(self.quantity())?.floats())))
    }

    /// What a mistake answers, if it bears on this question.
    pub(super) fn mistaken(
        self,
        mistake: &Mistake,
        subject: &Subject,
        solution: &Solution,
    ) -> Option<Claim> {
        let is_reflection = self == Self::Value(Quantity::Bounced)
            && solution.ray.as_ref().is_some_and(|ray| !ray.is_imperfect());
        let quantity = if is_reflection { Quantity::Reflected } else { self.quantity() };
        let bears = mistake.quantity == quantity && self.words().is_empty();
        bears.then(|| mistake.claim(subject, solution)).flatten().map(|claim| self.adapted(claim))
    }

    /// Turns an answer to the quantity into one to this question.
    pub(super) fn adapted(self, claim: Claim) -> Claim {
        match (self, claim) {
            (Self::Distance, Claim::Numbers(numbers)) => {
                Claim::Numbers(numbers.iter().map(|number| number.abs()).collect())
            }
            (Self::UnitNormal | Self::Value(Quantity::Normal), Claim::Numbers(numbers)) => {
                let vector = DVec3::from_slice(&numbers);
                let unit = (vector / vector.abs().max_element()).normalize_or_zero();
                Claim::Numbers(unit.to_array().into())
            }
            (_, claim) => claim,
        }
    }
}

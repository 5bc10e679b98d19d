//! Everything that can be asked about some objects, with a file for each question.
//!
//! A question's file holds its [`Rules`]: its value, its working, its mistakes and its marks.

mod asked;
mod bodies;
mod claim;
mod constructions;
mod edges;
mod game;
mod measures;
mod offers;
mod rules;
mod searches;
mod segments;
mod selected;
mod shared;
mod statements;

use std::sync::LazyLock;

use crate::{scene::Letters, style::palette::Role};

pub use asked::{Asked, Operand, TOO_CLOSE};
pub use claim::{Claim, Mistake};
pub use constructions::{arithmetic, point_on, sphere_equation};
pub use edges::{Edge, edges};
pub use game::{end_with, noise};
pub use offers::{Offer, offers, offers_for, offers_on};
pub use rules::{About, Form, Mark, Rules};
pub use selected::Target;

macro_rules! questions {
    ($($variant:ident => $($module:ident)::+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Question { $($variant),* }

        impl Question {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn rules(self) -> &'static Rules {
                match self { $(Self::$variant => &$($module)::+::RULES),* }
            }
        }
    };
}

questions! {
    Arithmetic => constructions::arithmetic,
    Slider => constructions::slider,
    Vector => constructions::vector,
    Cross => constructions::cross,
    Direction => constructions::direction,
    Midpoint => constructions::midpoint,
    Centroid => constructions::centroid,
    Foot => constructions::foot,
    PointOn => constructions::point_on,
    Line => constructions::line,
    Segment => constructions::segment,
    Perpendicular => constructions::perpendicular,
    Plane => constructions::plane,
    ParallelPlane => constructions::parallel_plane,
    PerpendicularPlane => constructions::perpendicular_plane,
    Bisector => constructions::bisector,
    OtherBisector => constructions::other_bisector,
    Polygon => constructions::polygon,
    Solid => constructions::solids::solid,
    Tetrahedron => constructions::solids::tetrahedron,
    Pyramid => constructions::solids::pyramid,
    Prism => constructions::solids::prism,
    Cuboid => constructions::solids::cuboid,
    Cube => constructions::solids::cube,
    Corner => constructions::parts::corner,
    Edge => constructions::parts::edge,
    Face => constructions::parts::face,
    Sphere => constructions::sphere,
    SphereEquation => constructions::sphere_equation,
    Centre => constructions::centre,
    Tangent => constructions::tangent,
    Meet => constructions::meet,
    Common => constructions::common,
    Mirror => constructions::mirror,
    Span => constructions::span,
    Equation => constructions::equation,
    PlaneThrough => constructions::plane_through,
    Distance => measures::distance,
    ClosestPoints => measures::closest_points,
    Angle => measures::angle,
    Dihedral => measures::dihedral,
    Dot => measures::dot,
    Relation => measures::relation,
    Radius => measures::radius,
    Perimeter => measures::perimeter,
    Area => measures::area,
    Volume => measures::volume,
    IsOn => statements::is_on,
    IsParallel => statements::is_parallel,
    IsPerpendicular => statements::is_perpendicular,
    Meets => statements::meets,
    Collinear => statements::collinear,
    Coplanar => statements::coplanar,
    Equals => statements::equals,
    Differs => statements::comparisons::differs,
    IsLess => statements::comparisons::is_less,
    IsAtMost => statements::comparisons::is_at_most,
    IsGreater => statements::comparisons::is_greater,
    IsAtLeast => statements::comparisons::is_at_least,
    Touches => statements::places::touches,
    IsInside => statements::places::is_inside,
    IsOutside => statements::places::is_outside,
    IsSkew => statements::is_skew,
    And => statements::and,
    Or => statements::or,
    Not => statements::not,
    Solve => searches::solve,
    Cases => searches::cases,
    Normal => game::normal,
    UnitNormal => game::unit_normal,
    CornerNormal => game::corner_normal,
    Constant => game::constant,
    SignedDistance => game::signed_distance,
    NormalsAway => game::normals_away,
    ClosestPoint => game::closest_point,
    Side => game::side,
    WithinReach => game::within_reach,
    Status => game::status,
    Steps => game::steps,
    HitPoint => game::hit_point,
    Reflected => game::reflected,
    Bounced => game::bounced,
    EndPoint => game::end_point,
    Incidence => game::incidence,
    InsidePolygon => game::inside_polygon,
    FirstEnd => game::first_end,
    Position => game::position,
    Velocity => game::velocity,
    ContactTime => game::contact_time,
    ContactBounce => game::contact_bounce,
}

impl Question {
    /// A pair's questions, in the order of a worked solution.
    pub const OF_PAIR: [Self; 7] = [
        Self::Relation,
        Self::Distance,
        Self::Meet,
        Self::ClosestPoints,
        Self::Angle,
        Self::Mirror,
        Self::Span,
    ];
    pub const OF_PLANE: [Self; 2] = [Self::Normal, Self::Constant];
    pub const OF_QUERY: [Self; 3] = [Self::SignedDistance, Self::NormalsAway, Self::ClosestPoint];
    pub const OF_RAY: [Self; 6] = [
        Self::Steps,
        Self::HitPoint,
        Self::Reflected,
        Self::Bounced,
        Self::EndPoint,
        Self::Incidence,
    ];

    /// The results of a plane with its point and its ray, in the order of a worked solution.
    pub fn of_subject() -> impl Iterator<Item = Self> {
        Self::OF_PLANE.into_iter().chain(Self::OF_QUERY).chain(Self::OF_RAY)
    }

    pub fn key(self) -> &'static str {
        self.rules().key
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|question| question.key() == key)
    }

    /// Those that a lesson's page can name, by their keys.
    pub fn of_pages() -> Vec<(&'static str, Self)> {
        let is_worked = |question: &&Self| question.rules().is_on_pages;
        let mut all: Vec<_> = Self::ALL
            .iter()
            .filter(is_worked)
            .map(|question| (question.key(), *question))
            .collect();
        all.sort_by_key(|(_, question)| {
            Self::OF_PAIR.iter().position(|own| own == question).unwrap_or(Self::OF_PAIR.len())
        });
        all
    }

    /// The questions behind a field of `solve --json`, such as `k` or `ray.k`.
    pub fn of_field(path: &str) -> impl Iterator<Item = Self> {
        let names = move |field: &str| {
            field == path || field.split_once('.').is_some_and(|(_, last)| last == path)
        };
        Self::ALL
            .iter()
            .copied()
            .filter(move |question| question.rules().fields.iter().any(|field| names(field)))
    }

    /// Each spelling of a function, and its key.
    pub fn spellings() -> &'static [(&'static str, &'static str)] {
        static SPELLINGS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
            let of = |question: &Question| {
                question
                    .rules()
                    .spellings
                    .split_whitespace()
                    .map(|word| (word, question.key()))
                    .collect::<Vec<_>>()
            };
            Question::ALL.iter().flat_map(of).collect()
        });
        &SPELLINGS
    }

    pub fn is_search(self) -> bool {
        matches!(self, Self::Solve | Self::Cases)
    }

    /// How things lie, as a reader would say it.
    pub fn in_words(relation: &'static str) -> &'static str {
        measures::relation::in_words(relation)
    }

    /// Its letter in a game's formulas, as text.
    pub fn symbol(self, letters: &Letters) -> String {
        letters.fill(self.rules().symbol[0])
    }

    pub fn tex(self, letters: &Letters) -> String {
        letters.formula(self.rules().symbol[1])
    }

    pub fn role(self) -> Role {
        self.rules().role
    }
}

#[cfg(test)]
mod tests;

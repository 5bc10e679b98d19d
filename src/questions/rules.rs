//! All that the program knows about one question.

use glam::DVec3;

use super::{Asked, Mistake};
use crate::{
    math::{Real, Vector},
    notation::Name,
    scene::{
        Layer,
        floats::{direction, position},
    },
    solution::pair::Paired,
    style::palette::Role,
    value::Value,
    working::Sheet,
};

pub struct Rules {
    /// Its name in formulas and in a lesson's file.
    pub key: &'static str,
    /// The words that call it in a formula, if any do.
    pub spellings: &'static str,
    /// What a formula may give it, to follow the word "takes".
    pub takes: &'static str,
    /// Whether its operands are put in order first: points, lines, vectors, planes and then bodies.
    pub is_sorted: bool,
    /// Whether ABCD among its operands is those points, and not their plane.
    pub takes_corners: bool,
    /// Whether a polygon's edges count in it, so that its whole plane must not stand in.
    pub minds_edges: bool,
    /// Its fields in `solve --json`, which `check` knows too.
    pub fields: &'static [&'static str],
    pub is_on_pages: bool,
    pub about: About,
    /// What its answer is called in a sentence.
    pub name: &'static str,
    /// Its heading, where that is more than its name.
    pub heading: fn(&Asked) -> Option<String>,
    /// Its letter in a game's formulas, as text and as LaTeX.
    pub symbol: [&'static str; 2],
    /// The letter that a book would give a point that it makes.
    pub letter: &'static str,
    pub role: Role,
    /// `None` if the operands are not of kinds that it takes. They all exist.
    pub value: fn(&Asked) -> Option<Value>,
    /// Whether it is worth a row when nobody asked for it.
    pub is_news: fn(&Asked) -> bool,
    /// It gives `None` where there is nothing to work.
    pub work: fn(&mut Sheet, &Asked) -> Option<()>,
    pub form: Form,
    pub mistakes: fn(&Asked) -> Option<Vec<Mistake>>,
    /// The layers that draw it for the selection, with its own first.
    pub layers: &'static [Layer],
    /// What is drawn for it as a line of the list.
    pub marks: fn(&Asked) -> Option<Vec<Mark>>,
    /// What Make offers: the operands' kinds, a label, and the formula. The kinds are P, L and E for a point,
    /// a line and a plane, and F, C, S and K for a polygon, a circle, a solid and a sphere.
    pub offers: &'static [[&'static str; 3]],
}

impl Rules {
    /// What a question has unless its file says more.
    pub const PLAIN: Self = Self {
        key: "",
        spellings: "",
        takes: "",
        is_sorted: true,
        takes_corners: false,
        minds_edges: false,
        fields: &[],
        is_on_pages: false,
        about: About::Operands,
        name: "",
        heading: |_| None,
        symbol: ["", ""],
        letter: "P",
        role: Role::Closest,
        value: |_| None,
        is_news: |asked| asked.value.reason().is_none(),
        work: |_, _| None,
        form: Form::ByValue,
        mistakes: |_| None,
        layers: &[],
        marks: |_| None,
        offers: &[],
    };
}

/// What a question is about when no formula gives it operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    /// Only a formula can ask it.
    Operands,
    /// The selected plane.
    Plane,
    /// The selected point, against that plane.
    Point,
    Ray,
    /// The ray, with its restitution and friction.
    Bounce,
    Pair,
    /// All the planes that are shown.
    Planes,
    /// The ball among all the walls.
    Path,
}

impl About {
    /// Whether it is a game's question about one plane.
    pub fn is_of_subject(self) -> bool {
        matches!(self, Self::Plane | Self::Point | Self::Ray | Self::Bounce)
    }

    /// The layer that draws what it is about.
    pub fn layer(self) -> Layer {
        match self {
            Self::Point => Layer::Query,
            Self::Ray | Self::Bounce | Self::Path => Layer::Ray,
            _ => Layer::Plane,
        }
    }
}

/// How an answer is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As whatever it looks like, so that a refusal gives nothing away.
    ByValue,
    Number,
    Angle,
    Point,
    Vector,
    /// A vector of any length.
    Direction,
    Words(&'static [&'static str]),
}

/// What explains an answer in the picture.
#[derive(Clone, Debug)]
pub enum Mark {
    /// The length that is measured.
    Length([DVec3; 2]),
    /// Where things meet.
    Spot(DVec3),
    /// A dashed line that leads to the answer.
    Guide([DVec3; 2]),
    /// A corner, and the ways along its two arms.
    RightAngle(DVec3, [DVec3; 2]),
    /// The angle that is measured: its corner, and the ways along its two arms.
    Angle(DVec3, [DVec3; 2]),
    /// The same between two lines or planes.
    PairAngle(Box<Paired>),
    Face(Vec<DVec3>),
    /// A solid that some points span, or the circle that shows how a sphere is crossed.
    Body(Box<Value>),
    /// A point that the working names.
    Named(DVec3, Name),
    /// A length that the working uses.
    Ruler([DVec3; 2], Name, Real),
    /// The same, from a point to the rim of a sphere or a circle. It ends where it is best seen.
    Spoke(DVec3, Box<Value>, Name, Real),
    /// Where the answer is written.
    Caption(DVec3),
}

impl Mark {
    pub fn guide(ends: [&Vector<Real>; 2]) -> Self {
        Self::Guide(ends.map(position))
    }

    /// The answer, in the middle of a polygon or a solid, or beside the centre of something round.
    pub fn caption(body: &Value) -> Option<Self> {
        let centre = body.round().map(|round| round.centre().clone());
        let middle =
            centre.or_else(|| body.is_body().then(|| super::bodies::mean(body.corners())))?;
        // A solid's height runs through its middle, and has its own label.
        let aside = if let Value::Solid(solid) = body { &solid.vertices()[0] } else { &middle };
        Some(Self::Caption(position(&middle).lerp(position(aside), 0.35)))
    }

    /// The height of a point over a line or a plane, with its right angle.
    pub fn height(from: &Vector<Real>, over: &Value, name: Name) -> Option<Vec<Self>> {
        let [_, foot] = super::segments::nearest(&Value::Point(from.clone()), over)?;
        let ruler = Self::Ruler([from, &foot].map(position), name, (from - &foot).length());
        Some([ruler].into_iter().chain(Self::upright(&foot, from, over)).collect())
    }

    /// The right angle at `foot`, where the way to `from` stands on a line or a plane.
    pub fn upright(foot: &Vector<Real>, from: &Vector<Real>, on: &Value) -> Option<Self> {
        let (axis, up) = (on.axis()?, from - foot);
        let (is_square, arm) = match on {
            Value::Plane(plane) => (
                up.cross(&axis).is_zero(),
                direction(&(plane.point() - foot))
                    .try_normalize()
                    .unwrap_or(direction(&axis).any_orthonormal_vector()),
            ),
            _ => (up.dot(&axis).is_zero(), direction(&axis)),
        };
        (is_square && !up.is_zero()).then(|| Self::RightAngle(position(foot), [position(&up), arm]))
    }
}

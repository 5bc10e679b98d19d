//! An answer that someone or something gave, and the mistakes that give wrong ones.

use std::borrow::Cow;

use glam::DVec3;

use crate::{
    math::{Real, Vector},
    notation::print,
    scene::{
        Bug,
        floats::{direction, position},
    },
    value::{DIGITS, Value},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// A number, a vector or a point, or several points in any order.
    Numbers(Vec<f64>),
    /// A point and a unit direction.
    Line(DVec3, DVec3),
    /// A unit normal and its constant.
    Plane(DVec3, f64),
    /// The centre and the radius of a sphere or a circle.
    Round(DVec3, f64),
    /// A relation, a side, a status, or true or false.
    Word(&'static str),
    /// "There is none", or "the ray does not hit".
    Nothing,
}

impl Claim {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::Line(line) => Self::Line(position(line.point()), direction(line.direction())),
            Value::Plane(plane) => Self::Plane(
                direction(plane.normal()),
                -plane.signed_distance(Vector::default()).to_f64(),
            ),
            _ if let Some(round) = value.round() => {
                Self::Round(position(round.centre()), round.radius().to_f64())
            }
            Value::Truth(is_true) => Self::Word(if *is_true { "true" } else { "false" }),
            Value::Word(word) => Self::Word(word),
            Value::Nothing(_) | Value::Ray | Value::Attached(_) | Value::Solved(_) => Self::Nothing,
            _ => Self::Numbers(value.floats()),
        }
    }

    pub fn numbers(&self) -> Option<&[f64]> {
        if let Self::Numbers(numbers) = self { Some(numbers) } else { None }
    }

    /// Whether it is a line or a plane, whose first vector is a direction.
    pub fn is_flat(&self) -> bool {
        matches!(self, Self::Line(..) | Self::Plane(..))
    }

    /// Applies a function to each of its numbers, if it is numbers.
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        if let Self::Numbers(numbers) = self {
            Self::Numbers(numbers.into_iter().map(change).collect())
        } else {
            self
        }
    }

    /// A vector at length 1.
    pub fn normalised(self) -> Self {
        match self.numbers() {
            Some(&[x, y, z]) => {
                (DVec3::new(x, y, z) / x.abs().max(y.abs()).max(z.abs())).normalize_or_zero().into()
            }
            _ => self,
        }
    }

    pub fn text(&self) -> String {
        let printed = |numbers: &[f64]| {
            let text = numbers
                .iter()
                .map(|number| print::significant_float(*number, DIGITS))
                .collect::<Vec<_>>()
                .join(", ");
            if numbers.len() == 1 { text } else { format!("({text})") }
        };
        match self {
            Self::Numbers(numbers) => {
                numbers.chunks(3).map(printed).collect::<Vec<_>>().join(" and ")
            }
            Self::Line(point, along) => {
                format!("r = {} + t{}", printed(&point.to_array()), printed(&along.to_array()))
            }
            Self::Plane(normal, constant) => {
                format!("r·{} = {}", printed(&normal.to_array()), printed(&[*constant]))
            }
            Self::Round(centre, radius) => {
                format!("centre {}, radius {}", printed(&centre.to_array()), printed(&[*radius]))
            }
            Self::Word(word) => (*word).into(),
            Self::Nothing => "no hit".into(),
        }
    }
}

impl From<f64> for Claim {
    fn from(number: f64) -> Self {
        Self::Numbers(vec![number])
    }
}

impl From<DVec3> for Claim {
    fn from(vector: DVec3) -> Self {
        Self::Numbers(vector.to_array().into())
    }
}

impl From<Vector<Real>> for Claim {
    fn from(vector: Vector<Real>) -> Self {
        Self::Numbers(vector.to_f64().into())
    }
}

/// A wrong way that people really take, and where it leads in one scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Only one that a program can make has a name, and code.
    pub name: &'static str,
    /// What the answer is instead, in a whole sentence.
    pub diagnosis: Cow<'static, str>,
    pub why: &'static str,
    /// The faulty line, and the right one.
    pub code: [&'static str; 2],
    pub bug: Option<Bug>,
    /// Whether the answer is right by another convention.
    pub is_convention: bool,
    /// `None` where the scene has nothing for it to work on.
    pub claim: Option<Claim>,
}

impl Mistake {
    pub const PLAIN: Self = Self {
        name: "",
        diagnosis: Cow::Borrowed(""),
        why: "",
        code: ["", ""],
        bug: None,
        is_convention: false,
        claim: None,
    };

    /// A student's mistake.
    pub fn slip(diagnosis: &'static str, claim: impl Into<Claim>) -> Self {
        Self { diagnosis: diagnosis.into(), claim: Some(claim.into()), ..Self::PLAIN }
    }

    pub fn convention(diagnosis: &'static str, claim: impl Into<Claim>) -> Self {
        Self { is_convention: true, ..Self::slip(diagnosis, claim) }
    }

    /// The same mistake in another question, whose answer comes from this one's so.
    pub fn carried(self, change: impl Fn(Claim) -> Claim) -> Self {
        Self { claim: self.claim.map(change), ..self }
    }

    /// A cross product with the wrong sign in the middle, which is given to `claim`.
    pub fn middle_sign(product: DVec3, claim: impl FnOnce(DVec3) -> Claim) -> Self {
        let diagnosis =
            "The middle component of your cross product has the wrong sign. It is a₃b₁ − a₁b₃.";
        Self::slip(diagnosis, claim(product * DVec3::new(1.0, -1.0, 1.0)))
    }

    pub fn parameter(value: f64) -> Self {
        Self::slip("That is the parameter. Put it back into the line to get the point.", value)
    }

    pub fn not_parallel(claim: impl Into<Claim>) -> Self {
        Self::slip(
            "In space, lines that are not parallel need not meet. Check your parameters in the third equation.",
            claim,
        )
    }

    pub fn one_parameter(claim: impl Into<Claim>) -> Self {
        Self::slip(
            "Each line needs its own parameter. With one letter for both, you ask that they reach the point at the same time.",
            claim,
        )
    }

    /// Those of any plane whose normal is a cross product, and whose constant comes from one of these points.
    pub fn of_plane(plane: &Value, through: impl IntoIterator<Item = DVec3>) -> Vec<Self> {
        let Claim::Plane(normal, constant) = Claim::of(plane) else { return Vec::new() };
        let mut all: Vec<_> = through
            .into_iter()
            .take(4)
            .map(|point| Self::middle_sign(normal, |wrong| Claim::Plane(wrong, wrong.dot(point))))
            .collect();
        all.extend([
            Self::slip(
                "The constant d is left out, so your plane passes through the origin.",
                Claim::Plane(normal, 0.0),
            ),
            Self::slip(
                "The constant has the wrong sign. It changes sign when it crosses the equals sign.",
                Claim::Plane(normal, -constant),
            ),
        ]);
        all
    }
}

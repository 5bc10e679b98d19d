//! The one way to print a value: its exact form first, and its decimal after.

use super::{Setting, Value};
use crate::{
    math::{Circle, Flat, Line, Plane, Real, Vector},
    notation::{Number, forms, print},
};

/// The significant digits of every rounded answer.
pub const DIGITS: u32 = 5;

/// A longer exact form says less than its decimal does.
const LONGEST_EXACT: usize = 56;

/// How the inputs behind a value were written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Notation {
    /// Whether an irrational number was rounded on the way, so that no exact form may be claimed.
    pub is_rounded: bool,
    /// Whether some input has a decimal point, so that results should too.
    pub has_decimals: bool,
}

impl FromIterator<Self> for Notation {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::default(), |a, b| Self {
            is_rounded: a.is_rounded || b.is_rounded,
            has_decimals: a.has_decimals || b.has_decimals,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Printed {
    /// Unless it was rounded, or is too long to read.
    pub exact: Option<String>,
    /// Unless the exact form says as much.
    pub decimal: Option<String>,
    /// Whether the decimal has lost no digit.
    is_decimal_whole: bool,
}

impl Printed {
    pub fn words(words: &str) -> Self {
        Self { exact: Some(words.into()), decimal: None, is_decimal_whole: false }
    }

    /// The same with its decimal, if it has one, in so many places.
    pub fn in_places(self, value: &Value, places: Option<u32>) -> Self {
        let Some(places) = places.filter(|_| self.decimal.is_some()) else { return self };
        let is_whole = |number: &Real| print::terminating(number, places).is_some();
        Self {
            decimal: Some(value.text_with(|number| print::rounded(number, places))),
            is_decimal_whole: self.is_decimal_whole && value.numbers().iter().all(is_whole),
            ..self
        }
    }

    /// `13/3 ≈ 4.3333`, `3/2 = 1.5`, `5`, or `≈ 1.2345`.
    pub fn text(&self) -> String {
        match (&self.exact, &self.decimal) {
            (Some(exact), Some(decimal)) if self.is_decimal_whole => format!("{exact} = {decimal}"),
            (Some(exact), Some(decimal)) => format!("{exact} ≈ {decimal}"),
            (Some(exact), None) => exact.clone(),
            (None, decimal) => format!("≈ {}", decimal.as_deref().unwrap_or_default()),
        }
    }

    /// One form alone, to stand among others: `13/3`, or `≈1.2345`.
    pub fn short(&self) -> String {
        self.exact
            .clone()
            .unwrap_or_else(|| format!("≈{}", self.decimal.as_deref().unwrap_or_default()))
    }

    /// The same after a symbol: `= 5`, or `≈ 1.2345`.
    pub fn stated(&self) -> String {
        if self.exact.is_some() { format!("= {}", self.text()) } else { self.text() }
    }

    /// The same as a length in a sentence: `1 unit`, or `about 1.2345 units`.
    pub fn in_units(&self) -> String {
        match (self.exact.as_deref(), &self.decimal) {
            (Some("1"), _) => "1 unit".into(),
            (None, Some(decimal)) => format!("about {decimal} units"),
            _ => format!("{} units", self.text()),
        }
    }
}

impl Value {
    pub fn printed(&self, notation: Notation) -> Printed {
        if let Self::Solved(solved) = self {
            return Printed::words(&solved.text(Setting::stated));
        }
        // Its corners are in the list already.
        if let Self::Solid(_) = self {
            let counts = [self.corners().len(), self.edges().len(), self.faces().len()];
            return Printed::words(&format!(
                "{} corners, {} edges, {} faces",
                counts[0], counts[1], counts[2]
            ));
        }
        let is_equation = matches!(self, Self::Line(_) | Self::Plane(_)) || self.is_body();
        let count =
            if self.is_body() { self.corners().len().max(2) } else { self.corners().len().max(1) };
        let numbers = self.numbers();
        if numbers.iter().any(Real::varies) {
            return Printed::words(&self.exact_text(Notation::default()).unwrap_or_default());
        }
        let terms: usize =
            numbers.iter().filter(|own| own.rational().is_none()).map(Real::term_count).sum();
        let is_single_root = terms == 1 && matches!(self, Self::Number(_)) && !numbers[0].varies();
        let longest = match self {
            _ if terms > 0 && !is_single_root => {
                (count * LONGEST_EXACT).max(24 * terms.min(4 * count))
            }
            Self::Number(Number::OfPi { .. }) => 32,
            Self::Number(_) => 21,
            Self::Angle(_) => {
                if notation.has_decimals {
                    10
                } else {
                    30
                }
            }
            _ if notation.has_decimals => count * LONGEST_EXACT / 2 + 12 * usize::from(is_equation),
            _ => count * LONGEST_EXACT,
        };
        let exact = self
            .is_short()
            .then(|| self.exact_text(notation))
            .flatten()
            .filter(|exact| exact.len() <= longest);
        // An equation with a fraction in it is no clearer in decimals.
        let is_enough = |exact: &String| {
            is_equation || !exact.contains(['/', 'q', 'π']) && !exact.starts_with("arc")
        };
        let decimal = exact.as_ref().is_none_or(|exact| !is_enough(exact));
        Printed {
            is_decimal_whole: exact.as_ref().is_some_and(|exact| !exact.contains(['q', 'c', 'π']))
                && numbers.iter().all(|number| print::significant_and_exact(number, DIGITS).1),
            exact,
            decimal: decimal
                .then(|| self.steady().text_with(|number| print::significant(number, DIGITS))),
        }
    }

    /// Whether its exact form could be short enough to read, which is quicker to tell than to write.
    fn is_short(&self) -> bool {
        match self {
            Self::Number(Number::OfPi { times, .. }) => times.is_within(128),
            Self::Number(number) => number.value().is_within(128),
            Self::Angle(angle) => angle.cosine.as_ref().is_none_or(|cosine| cosine.is_within(64)),
            _ => self.numbers().iter().all(|number| number.is_within(512)),
        }
    }

    /// The value in the notation, however long. `None` if it was rounded.
    pub fn exact_text(&self, Notation { is_rounded, has_decimals }: Notation) -> Option<String> {
        let number = |number: &Real| {
            print::terminating(number, if has_decimals { 6 } else { 0 })
                .unwrap_or_else(|| number.to_string())
        };

        match self {
            Self::Truth(_) | Self::Word(_) | Self::Nothing(_) | Self::Ray | Self::Attached(_) => {
                Some(self.text_with(number))
            }
            Self::Solved(solved) => solved.exact_text(),
            _ if is_rounded => None,
            Self::Number(Number::OfPi { times, .. }) => Some(print::times_pi(&number(times))),
            Self::Number(value) => value.exact().map(number),
            Self::Angle(angle) if let Some(degrees) = angle.exact_degrees() => {
                let text = number(degrees);
                Some(if degrees.rational().is_some() { text } else { print::factor(&text) } + "°")
            }
            Self::Angle(angle) if angle.is_by_sine => Some(format!("arcsin({})", angle.sine()?)),
            Self::Angle(angle) => Some(format!("arccos({})", angle.cosine.as_ref()?)),
            Self::Line(_) | Self::Plane(_) => {
                Some(forms::usual_with(&forms::tidy(&self.flat()?), number))
            }
            Self::Circle(circle) => {
                let normal = forms::tidy_plane(&circle.plane()).normal().clone();
                Some(Self::Circle(Circle::of(circle.sphere().clone(), normal)).text_with(number))
            }
            _ => Some(self.text_with(number)),
        }
    }

    /// Prints each of its numbers so, with the brackets and signs that it needs.
    pub fn text_with(&self, number: impl Fn(&Real) -> String + Copy) -> String {
        let triple = |vector| print::triple(vector, number);
        match self {
            Self::Point(vector) | Self::Vector(vector) => triple(vector),
            Self::Segment([from, to]) => format!("segment({}, {})", triple(from), triple(to)),
            Self::Points([first, second]) => format!("{} and {}", triple(first), triple(second)),
            Self::Line(line) => forms::usual_with(&Flat::Line(line.clone()), number),
            Self::Plane(plane) => forms::usual_with(&Flat::Plane(plane.clone()), number),
            Self::Polygon(_) | Self::Solid(_) | Self::Sphere(_) | Self::Circle(_) => {
                self.body_text(number)
            }
            Self::Number(value) => number(value.value()),
            Self::Angle(angle) => number(&angle.number()) + "°",
            Self::Truth(is_true) => is_true.to_string(),
            Self::Word(word) => (*word).into(),
            Self::Solved(solved) => solved.text(Setting::stated),
            Self::Ray | Self::Attached(_) | Self::Nothing(_) => self.kind().into(),
        }
    }

    /// A line or a plane in the numbers that lose least by rounding.
    fn steady(&self) -> Self {
        let shortened = |vector: &Vector<Real>| vector / vector[vector.dominant_axis()].abs();
        match self {
            Self::Line(line) => {
                Self::Line(Line::along(forms::steady_point(line), shortened(line.direction())))
            }
            Self::Plane(plane) => {
                Self::Plane(Plane::through(plane.point().clone(), shortened(plane.normal())))
            }
            Self::Circle(circle) => Self::Circle(Circle::of(
                circle.sphere().clone(),
                shortened(circle.plane().normal()),
            )),
            other => other.clone(),
        }
    }
}

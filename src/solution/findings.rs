//! A pair's answers in words and numbers: exact first, and the decimal after.

use super::pair::{Aspect, Paired};
use crate::{
    math::{Flat, Line, Plane, Rational, Relation, Side, Surd, Vector},
    notation::{Entry, Name, VectorEntry, forms, print},
    scene::{Kind, Letters},
};

/// A longer exact form says less than its decimal does.
const LONGEST_EXACT: usize = 56;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// In the notation, unless an input was rounded or it is too long to read.
    pub exact: Option<String>,
    /// Unless the exact form is the decimal already.
    pub decimal: Option<String>,
}

impl Finding {
    pub fn of(exact: Option<String>, decimal: String) -> Self {
        let exact = exact.filter(|exact| exact.len() <= LONGEST_EXACT);
        let is_the_same =
            |exact: &String| match (VectorEntry::parse(exact), VectorEntry::parse(&decimal)) {
                (Ok(exact), Ok(decimal)) => exact.value() == decimal.value(),
                _ => exact.parse::<Entry>().is_ok_and(|exact| {
                    decimal.parse::<Entry>().is_ok_and(|decimal| exact.value() == decimal.value())
                }),
            };
        let says_more =
            exact.as_ref().is_none_or(|exact| exact.contains(['/', 'q']) && !is_the_same(exact));
        Self { exact, decimal: says_more.then_some(decimal) }
    }

    pub fn of_length(length: &Surd, is_rounded: bool, has_decimals: bool) -> Self {
        let is_small = length
            .squared()
            .small_parts()
            .is_some_and(|(top, bottom)| top.max(bottom) < 1_000_000_000);
        let exact = (!is_rounded && is_small)
            .then(|| super::Value::Length(length.clone()).exact_text(has_decimals));
        Self::of(exact.flatten().filter(|exact| exact.len() < 22), decimal(&length.approximation()))
    }

    pub fn of_flat(flat: &Flat<Rational>, is_rounded: bool, has_decimals: bool) -> Self {
        let print = |number: &Rational| {
            print::terminating(number, if has_decimals { 6 } else { 0 })
                .unwrap_or_else(|| number.to_string())
        };
        let exact = (!is_rounded).then(|| forms::usual_with(&forms::tidy(flat), print));
        let exact = exact.filter(|exact| {
            !has_decimals
                || exact.len()
                    <= LONGEST_EXACT / 2 + 12 * usize::from(!matches!(flat, Flat::Point(_)))
        });
        let largest = |vector: &Vector<Rational>| vector[vector.dominant_axis()].abs();
        let scaled = match flat {
            Flat::Point(_) => flat.clone(),
            Flat::Line(line) => Flat::Line(Line::along(
                forms::steady_point(line),
                line.direction() / largest(line.direction()),
            )),
            Flat::Plane(plane) => Flat::Plane(Plane::through(
                plane.point().clone(),
                plane.normal() / largest(plane.normal()),
            )),
        };
        let finding = Self::of(exact, forms::usual_with(&scaled, decimal));
        // An equation with a fraction in it is no clearer in decimals.
        let is_enough = finding.exact.is_some() && !matches!(flat, Flat::Point(_));
        Self { decimal: finding.decimal.filter(|_| !is_enough), ..finding }
    }

    /// `13/3 ≈ 4.3333`, `5`, or `≈ 1.2345`.
    pub fn text(&self) -> String {
        match (&self.exact, &self.decimal) {
            (Some(exact), Some(decimal)) => format!("{exact} ≈ {decimal}"),
            (Some(exact), None) => exact.clone(),
            (None, decimal) => format!("≈ {}", decimal.as_deref().unwrap_or_default()),
        }
    }
}

fn decimal(number: &Rational) -> String {
    print::significant(number, 5)
}

impl Paired {
    pub fn names(&self) -> [&Name; 2] {
        self.members.each_ref().map(|member| &member.name)
    }

    /// What the first one's image is called.
    pub fn image_name(&self, letters: &Letters) -> Name {
        letters.get(&format!(
            "{}′",
            self.members[0].name.as_str().chars().take(20).collect::<String>()
        ))
    }

    /// What the nearest points are called. A point is its own.
    pub fn nearest_names(&self, letters: &Letters) -> [Name; 2] {
        match self.kinds() {
            [Kind::Point, _] => [self.members[0].name.clone(), letters.get("R")],
            _ => ["R₁", "R₂"].map(|letter| letters.get(letter)),
        }
    }

    pub fn heading(&self, aspect: Aspect, letters: &Letters) -> String {
        match (aspect, self.kinds()) {
            (Aspect::Relation, _) => "How they lie".into(),
            (Aspect::Distance, _) => "Distance".into(),
            (Aspect::Meet, [Kind::Plane, _]) => "Line of intersection".into(),
            (Aspect::Meet, _) => format!("Point of intersection {}", letters.get("S")),
            (Aspect::ClosestPoints, [Kind::Point, _]) if self.members[1].polygon.is_some() => {
                format!("Closest point {} of the polygon", letters.get("R"))
            }
            (Aspect::ClosestPoints, [Kind::Point, _]) => {
                format!("Foot of the perpendicular {}", letters.get("R"))
            }
            (Aspect::ClosestPoints, _) => {
                let [first, second] = self.nearest_names(letters);
                format!("Closest points {first} and {second}")
            }
            (Aspect::Angle, [Kind::Line, Kind::Plane]) => "Angle to the plane".into(),
            (Aspect::Angle, _) => "Angle".into(),
            (Aspect::Mirror, _) => format!("Mirror image {}", self.image_name(letters)),
            (Aspect::Span, _) => "Plane that holds both".into(),
        }
    }

    /// `None` where it does not apply.
    pub fn finding(&self, aspect: Aspect) -> Option<Finding> {
        let (pair, is_rounded, has_decimals) = (&self.pair, self.is_rounded(), self.has_decimals());
        let of_flat = |flat: &Flat<Rational>| Finding::of_flat(flat, is_rounded, has_decimals);
        Some(match aspect {
            Aspect::Relation => Finding { exact: Some(self.relation_word().into()), decimal: None },
            Aspect::Distance => Finding::of_length(&pair.distance, is_rounded, has_decimals),
            Aspect::Meet => of_flat(pair.meet.as_ref()?),
            Aspect::Mirror => of_flat(pair.mirror.as_ref()?),
            Aspect::Span => of_flat(&Flat::Plane(pair.span.clone()?)),
            Aspect::Angle => {
                let degrees = format!("{}°", print::significant_float(pair.angle_degrees?, 5));
                Finding::of(self.is_angle_whole().then(|| degrees.clone()), degrees)
            }
            Aspect::ClosestPoints => {
                let [first, second] =
                    pair.closest_points.clone()?.map(|point| of_flat(&Flat::Point(point)));
                if self.kinds()[0] == Kind::Point {
                    return Some(second);
                }
                let both =
                    |a: Option<String>, b: Option<String>| Some(format!("{} and {}", a?, b?));
                let rough = |finding: &Finding| finding.decimal.clone().or(finding.exact.clone());
                let decimal = both(rough(&first), rough(&second))
                    .filter(|_| first.decimal.is_some() || second.decimal.is_some());
                Finding { exact: both(first.exact, second.exact), decimal }
            }
        })
    }

    fn relation_word(&self) -> &'static str {
        match (self.pair.relation, self.kinds()) {
            (Relation::Crossing, _)
                if self.pair.angle_degrees == Some(90.0) && self.is_angle_whole() =>
            {
                "crossing at right angles"
            }
            (Relation::On, [Kind::Line, _]) => "in the plane",
            (Relation::On, _) => "on it",
            (Relation::Same, _) => "the same",
            (other, _) => other.name(),
        }
    }

    pub fn sentence(&self) -> String {
        let ([a, b], kinds) = (self.names(), self.kinds());
        if self.is_in_doubt() {
            return format!("Too close to call: the inputs' rounding hides how {a} and {b} lie.");
        }
        let distance = self.finding(Aspect::Distance).map_or_else(String::new, |finding| {
            finding.text().replacen("≈ ", if finding.exact.is_some() { "≈ " } else { "about " }, 1)
        });
        let distance = match distance.as_str() {
            "0" => distance,
            "1" => "1 unit".into(),
            _ => distance + " units",
        };
        let square =
            if self.relation_word().ends_with("angles") { ", at right angles" } else { "" };
        match (self.pair.relation, kinds) {
            (Relation::Same, [kind, _]) => format!("{a} and {b} are the same {}.", kind.noun()),
            (Relation::On, [Kind::Point, _]) if distance != "0" => {
                format!("{a} is in the plane of {b}, and {distance} from its polygon.")
            }
            (Relation::On, [Kind::Point, _]) => format!("{a} lies on {b}."),
            (Relation::On, _) => format!("{a} lies in {b}."),
            (Relation::Apart, [_, Kind::Plane]) => {
                format!("{a} is {distance} from {b}, {}.", self.side())
            }
            (Relation::Apart, _) => format!("{a} is {distance} from {b}."),
            (Relation::Parallel, _) => format!("{a} and {b} are parallel, {distance} apart."),
            (Relation::Skew, _) => {
                format!("{a} and {b} are skew: they are not parallel, and never meet.")
            }
            (_, [Kind::Plane, _]) => format!("{a} and {b} cross in a line{square}."),
            _ => format!("{a} and {b} cross at one point{square}."),
        }
    }

    /// Books speak of the origin's side, where the origin has one.
    fn side(&self) -> &'static str {
        let Flat::Plane(plane) = &self.members[1].flat else { return "" };
        match (plane.side(self.members[0].anchor()), plane.side(Vector::default())) {
            (Side::Front, Side::On) => "on the side that its normal points to",
            (_, Side::On) => "on the side away from its normal",
            (own, origin) if own == origin => "on the same side as the origin",
            _ => "on the other side from the origin",
        }
    }
}

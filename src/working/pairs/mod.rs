//! The working for a pair, and for what is made from one, by a book's methods.

mod make;
mod methods;

pub use make::Recipe;

use super::{
    Derivation, Expr,
    expr::Function,
    sheet::{Sheet, both},
    vectors::{Known, Letter, unknown},
};
use crate::{
    math::{Flat, Rational, Relation, Scalar, in_lowest_terms},
    notation::{Entry, Name, VectorEntry},
    scene::{Input, Letters, PlaneInput, Subject},
    solution::{
        Value,
        common::Common,
        findings::Finding,
        pair::{Aspect, Member, Paired},
    },
    style::palette::Role,
};

/// A line as r = a + t·u.
#[derive(Clone)]
struct Track {
    name: Name,
    point: Known,
    along: Known,
    parameter: String,
}

/// A plane as r·n = d.
#[derive(Clone)]
struct Face {
    name: Name,
    normal: Known,
    constant: Rational,
}

#[derive(Clone)]
enum Given {
    Point(Known),
    Line(Track),
    Plane(Face),
}

use Given::{Line, Plane, Point};

impl Given {
    /// `index` tells the first of a kind from the second.
    fn of(member: &Member, index: &str, role: Role, taken: Option<&str>) -> Self {
        let (name, letter) = (member.name.clone(), |letter: &str, role| {
            Letter::bold(&format!("{letter}{index}"), role)
        });
        match (&member.flat, &member.input) {
            (Flat::Point(point), _) => Point(Letter::point(&name, role).is(point.clone())),
            (Flat::Line(line), input) => {
                let own = if let Input::Line(line) = input { line.parameter() } else { None };
                let spare =
                    if matches!(taken, Some("λ" | "μ")) { ["μ", "λ"] } else { ["t", "s"] };
                let parameter = own
                    .into_iter()
                    .chain(spare)
                    .find(|letter| Some(*letter) != taken)
                    .unwrap_or_default();
                let (point, along) = (
                    letter("a", role).is(line.point().clone()),
                    letter("u", role).is(line.direction().clone()),
                );
                Line(Track { name, point, along, parameter: parameter.into() })
            }
            (Flat::Plane(plane), input) => {
                // A normal that came from a cross product is cut down first, as anyone would.
                let is_as_typed = matches!(input, Input::Plane(PlaneInput::PointNormal { .. }))
                    || matches!(input, Input::Plane(PlaneInput::Equation(equation)) if equation.spanning().is_none());
                let normal = if is_as_typed || member.is_rounded() || member.has_decimals() {
                    plane.normal().clone()
                } else {
                    in_lowest_terms(plane.normal())
                };
                let role = if index.is_empty() { Role::Normal } else { role };
                Plane(Face {
                    name,
                    constant: normal.dot(plane.point()),
                    normal: letter("n", role).is(normal),
                })
            }
        }
    }

    fn both(paired: &Paired) -> [Self; 2] {
        let [a, b] = &paired.members;
        let indices = paired
            .indices()
            .map_or(["", ""], |indices| indices.map(|index| ["₁", "₂", "₃"][index - 1]));
        let role = |member: &Member| paired.role(member.id).unwrap_or(Role::Ink);
        let one = Self::of(a, indices[0], role(a), None);
        let taken = if let Line(line) = &one { Some(line.parameter.as_str()) } else { None };
        let other = Self::of(b, indices[1], role(b), taken);
        [one, other]
    }

    /// What its letters stand for.
    fn legend(&self) -> Option<String> {
        match self {
            Point(_) => None,
            Line(line) => Some(format!(
                "{} is r = {} + {}{}",
                line.name,
                line.point.name(),
                line.parameter,
                line.along.name()
            )),
            Plane(plane) => Some(format!("{} has the normal {}", plane.name, plane.normal.name())),
        }
    }
}

fn sheet_for(paired: &Paired, givens: &[Given]) -> Sheet {
    let mut sheet = Sheet::new(paired.is_rounded(), paired.has_decimals());
    sheet.is_angle_whole = paired.is_angle_whole();
    let legends: Vec<_> = givens.iter().filter_map(Given::legend).collect();
    if !legends.is_empty() {
        sheet.say(legends.join(", and ") + ".");
    }
    sheet
}

/// A book's method, on the polygon's first three vertices.
pub fn derive_plane_through(subject: &Subject) -> Option<Derivation> {
    let vertices = subject.plane.vertices().first_chunk::<3>()?;
    let names = [0, 1, 2].map(|index| subject.letters.vertex(index));
    let [a, b, c] =
        [0, 1, 2].map(|at| Letter::point(&names[at], Role::Plane).is(vertices[at].value()));
    if (&b.value - &a.value).cross(&(&c.value - &a.value)).is_zero() {
        return None;
    }
    let mut sheet = Sheet::new(
        vertices.iter().any(VectorEntry::is_rounded),
        vertices.iter().flat_map(|vertex| &vertex.0).any(Entry::has_decimals),
    );
    sheet.plane_through([&a, &b, &c]);
    Some(
        sheet.finish_exactly(&format!("Plane through {}, {} and {}", names[0], names[1], names[2])),
    )
}

fn way() -> Letter {
    Letter::bold("w", Role::Closest)
}

fn across() -> Letter {
    Letter::bold("n", Role::Normal)
}

pub fn derive_pair(paired: &Paired, aspect: Aspect, letters: &Letters) -> Derivation {
    let givens = Given::both(paired);
    let mut sheet = sheet_for(paired, &givens);
    let working = Working { sheet: &mut sheet, paired, letters, givens: &givens };
    match aspect {
        Aspect::Relation => working.relation(),
        Aspect::Distance => working.distance(),
        Aspect::Meet => working.meet(),
        Aspect::ClosestPoints => working.closest_points(),
        Aspect::Angle => working.angle(),
        Aspect::Mirror => working.mirror(),
        Aspect::Span => working.span(),
    }
    sheet.finish_exactly(&paired.heading(aspect, letters))
}

struct Working<'a> {
    sheet: &'a mut Sheet,
    paired: &'a Paired,
    letters: &'a Letters,
    givens: &'a [Given; 2],
}

impl Working<'_> {
    fn foot_letter(&self) -> Letter {
        Letter::point(&self.letters.get("R"), Role::Closest)
    }

    fn relation(self) {
        let (sheet, relation) = (self.sheet, self.paired.pair.relation);
        let touches = matches!(relation, Relation::On | Relation::Same);
        match self.givens {
            [Point(point), Line(line)] => sheet.test_on_line(point, line, touches),
            [Point(point), Plane(plane)] => sheet.test_on_plane(point, plane),
            [Line(first), Line(second)] => {
                let normal = sheet.cross(&across(), &first.along, &second.along);
                if normal.value.is_zero() {
                    sheet.say("That is zero, so their directions are parallel.");
                    return sheet.test_on_line(&second.point, first, touches);
                }
                sheet.say("That is not zero, so they are not parallel. They meet only if w, from one to the other, is perpendicular to n.");
                let gap = sheet.difference(&way(), &second.point, &first.point);
                let is_zero = sheet.dot(&gap, &normal).is_zero();
                sheet.conclude(if is_zero { "That is zero, so they meet." } else { "That is not zero, so they are skew." });
            }
            [Line(line), Plane(plane)] => match sheet.dot(&line.along, &plane.normal).is_zero() {
                false => sheet.conclude("That is not zero, so the line is not parallel to the plane, and crosses it once."),
                true => {
                    sheet.say("So the line runs along the plane. It lies in it if one of its points does.");
                    sheet.test_on_plane(&line.point, plane);
                }
            },
            [Plane(first), Plane(second)] if relation == Relation::Crossing => {
                sheet.cross(&Letter::bold("u", Role::Hit), &first.normal, &second.normal);
                sheet.conclude("That is not zero, so the normals are not parallel, and the planes cross.");
            }
            [Plane(first), Plane(second)] => {
                sheet.matched(first, second);
                sheet.conclude(if touches { "The constants agree, so it is one plane." } else { "The constants differ, so they are parallel." });
            }
            _ => {}
        }
    }

    fn distance(self) {
        let letter = self.foot_letter();
        let sheet = self.sheet;
        match (self.givens, &self.paired.pair.closest_points) {
            ([Point(point), Plane(_)], Some([_, nearest]))
                if self.paired.members[1].polygon.is_some() =>
            {
                sheet
                    .say("The plane ends at its polygon, so measure to the nearest point of that.");
                let gap = sheet.difference(&way(), &letter.is(nearest.clone()), point);
                sheet.length(&gap);
            }
            ([Point(from), Point(to)], _) => {
                let gap = sheet.difference(&way(), to, from);
                sheet.length(&gap);
            }
            ([Point(point), Line(line)], _) => sheet.distance_to_line(point, line, &letter),
            ([Point(point), Plane(plane)], _) => sheet.distance_to_plane(point, plane),
            ([Line(first), Line(second)], None) => {
                sheet.say(format!(
                    "They are parallel, so every point of {} is as far from {} as {} is.",
                    second.name,
                    first.name,
                    second.point.name()
                ));
                sheet.distance_to_line(&second.point, first, &letter);
            }
            ([Line(first), Line(second)], Some(_)) => {
                sheet.say("n is perpendicular to both lines, and w joins them. The distance is the part of w along n.");
                let normal = sheet.cross(&across(), &first.along, &second.along);
                let gap = sheet.difference(&way(), &second.point, &first.point);
                let formula = gap.term.symbol.clone().dot(normal.term.symbol.clone());
                sheet.over_length(
                    [formula, gap.products(&normal)],
                    gap.value.dot(&normal.value),
                    &normal,
                );
            }
            ([Line(line), Plane(plane)], _) => {
                sheet.say(format!(
                    "They are parallel, so every point of {} is as far from it as a is.",
                    line.name
                ));
                sheet.distance_to_plane(&line.point, plane);
            }
            ([Plane(first), Plane(second)], _) => {
                let constant = sheet.matched(first, second);
                let formula = unknown("d₁") - unknown("d₂");
                sheet.over_length(
                    [formula, Expr::number(&first.constant) - Expr::number(&constant)],
                    &first.constant - constant,
                    &first.normal,
                );
            }
            _ => {}
        }
    }

    fn meet(self) {
        let (sheet, letter) = (self.sheet, Letter::point(&self.letters.get("S"), Role::Hit));
        match (self.givens, &self.paired.pair.meet) {
            ([Line(line), Plane(plane)], Some(_)) => drop(sheet.pierce(line, plane, &letter)),
            ([Line(first), Line(second)], Some(_)) => drop(sheet.crossing(first, second, &letter)),
            ([Plane(first), Plane(second)], Some(Flat::Line(line))) => {
                let line = sheet.common_line(first, second, line.point());
                sheet.state_line(&line.point, &line.along);
            }
            _ => {}
        }
    }

    fn closest_points(self) {
        let letter = self.foot_letter();
        match (self.givens, &self.paired.pair.closest_points) {
            ([_, Plane(_)], Some([_, nearest])) if self.paired.members[1].polygon.is_some() => {
                self.sheet.say("It is the foot if that is inside the polygon, and otherwise the nearest point of an edge.");
                self.sheet.vector(&letter, Vec::new(), nearest.clone());
            }
            ([Point(point), onto], _) => drop(self.sheet.foot(point, onto, &letter)),
            ([Line(first), Line(second)], Some(_)) => {
                let names = self
                    .paired
                    .nearest_names(self.letters)
                    .map(|name| Letter::point(&name, Role::Closest));
                self.sheet.nearest_points(first, second, &names);
            }
            _ => {}
        }
    }

    fn angle(self) {
        let (a, b, (name, tex), function) = match self.givens {
            [Line(a), Line(b)] => (&a.along, &b.along, ("θ", r"\theta"), Function::Cosine),
            [Plane(a), Plane(b)] => (&a.normal, &b.normal, ("θ", r"\theta"), Function::Cosine),
            [Line(line), Plane(plane)] => {
                (&line.along, &plane.normal, ("φ", r"\varphi"), Function::Sine)
            }
            _ => return,
        };
        let (sheet, symbol) = (self.sheet, Expr::symbol(name, tex, Role::Angle));
        let size = sheet.dot(a, b).abs();
        let [first, second] = [a, b].map(|vector| vector.term.norm(&vector.value));
        let above = [
            a.term.symbol.clone().dot(b.term.symbol.clone()).apply(Function::Abs),
            Expr::number(&size),
        ];
        let steps = above
            .into_iter()
            .zip(both([&first, &second], |[a, b]| a * b))
            .map(|(above, below)| above / below);
        let ratio = size.over_root(a.value.length_squared() * b.value.length_squared());
        sheet.line(symbol.clone().apply(function), steps.collect(), &ratio.into(), Role::Ink);
        sheet.work(
            symbol,
            Vec::new(),
            &Value::Degrees(self.paired.pair.angle_degrees.unwrap_or_default()),
            Role::Angle,
        );
        sheet.conclude(match function {
            Function::Sine => "It is a sine, because φ is measured from the plane. The angle to the normal is θ = 90° − φ.",
            _ => "The absolute value picks the acute one of the two angles that they make.",
        });
    }

    fn mirror(self) {
        let (foot, image) = (
            self.foot_letter(),
            Letter::point(&self.paired.image_name(self.letters), Role::Reflected),
        );
        match self.givens {
            [Point(point), onto] => drop(self.sheet.mirrored(point, onto, [&foot, &image])),
            [Line(line), Plane(plane)] => {
                let [point, along] = self.sheet.mirrored_line(line, plane, &foot);
                self.sheet.state_line(&point, &along);
            }
            _ => {}
        }
    }

    fn span(self) {
        if let Some([point, normal]) = self.sheet.spanned(self.givens) {
            self.sheet.state_plane(&point, &normal);
        }
    }
}

/// For three planes: the line of two of them, put into the third.
pub fn derive_common(common: &Common, letters: &Letters) -> Derivation {
    let mut sheet =
        Sheet::new(common.is_rounded(), common.members.iter().any(Member::has_decimals));
    let face = |index: usize| match Given::of(
        &common.members[index],
        ["₁", "₂", "₃"][index],
        Role::Normal,
        None,
    ) {
        Plane(face) => Some(face),
        _ => None,
    };
    let crossing = [[0, 1, 2], [0, 2, 1], [1, 2, 0]]
        .into_iter()
        .filter(|_| common.members.len() == 3)
        .find_map(|order| {
            let Flat::Line(line) =
                common.members[order[0]].flat.pair(&common.members[order[1]].flat).meet?
            else {
                return None;
            };
            Some((line, [face(order[0])?, face(order[1])?, face(order[2])?]))
        });
    match crossing {
        Some((line, [first, second, third])) => {
            sheet.say(format!("First find where {} meets {}.", first.name, second.name));
            let line = sheet.common_line(&first, &second, line.point());
            if line.along.value.dot(&third.normal.value).is_zero() {
                sheet.dot(&line.along, &third.normal);
                sheet.say(format!(
                    "So their line runs along {}. It lies in it if one of its points does.",
                    third.name
                ));
                sheet.test_on_plane(&line.point, &third);
            } else {
                sheet.pierce(&line, &third, &Letter::point(&letters.get("S"), Role::Hit));
            }
        }
        None if common.members.len() == 3 => {
            sheet.conclude("All three normals are parallel, so no two of them cross.")
        }
        None => {
            let shared = common
                .shared
                .as_ref()
                .map(|shared| Finding::of_flat(shared, common.is_rounded(), false).text());
            sheet.conclude(format!(
                "Each plane in turn cuts down what the ones before it share, which leaves {}.",
                shared.unwrap_or("nothing".into())
            ));
        }
    }
    sheet.finish_exactly("What they all share")
}

#[cfg(test)]
mod tests;

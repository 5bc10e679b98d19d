//! New objects that can be made from a pair, each with its working.

use super::{Face, Given, Line, Plane, Point, Track, across, sheet_for, way};
use crate::{
    math::{self, Flat, Rational, Relation, Scalar},
    notation::{Entry, Equation, Measured, Name, VectorEntry, forms},
    scene::{Input, Kind, Letters, LineForm, LineInput, PlaneInput, PointInput, Refusal},
    solution::{
        Value,
        findings::Finding,
        pair::{Member, Paired},
    },
    style::palette::Role,
    working::{
        Derivation, Expr,
        sheet::{Sheet, both},
        vectors::{Known, Letter, unknown},
    },
};

type Steps = Box<dyn Fn(&mut Sheet) -> Flat<Rational>>;

pub struct Recipe {
    pub label: String,
    /// What a book would call the result.
    pub name: Option<Name>,
    sheet: Sheet,
    steps: Steps,
}

struct Recipes<'a> {
    paired: &'a Paired,
    givens: [Given; 2],
    letters: &'a Letters,
    third: Option<&'a Member>,
    all: Vec<Recipe>,
}

impl Recipe {
    /// What the pair alone can make, or what it can with one more point.
    pub fn all(paired: &Paired, third: Option<&Member>, letters: &Letters) -> Vec<Self> {
        let mut recipes =
            Recipes { paired, givens: Given::both(paired), letters, third, all: Vec::new() };
        match (recipes.givens.clone(), third.map(|third| Given::of(third, "", Role::Ink, None))) {
            (givens, Some(Point(third))) => recipes.with_third(givens, third),
            ([Point(a), Point(b)], _) => recipes.two_points(a, b),
            ([Point(point), other], _) => recipes.point_and(point, other),
            ([Line(first), Line(second)], _) => recipes.two_lines(first, second),
            ([Line(line), Plane(plane)], _) => recipes.line_and_plane(line, plane),
            ([Plane(first), Plane(second)], _) => recipes.two_planes(first, second),
            _ => {}
        }
        recipes.all
    }

    /// An ordinary object, which keeps no tie to those that it came from.
    pub fn make(mut self) -> Result<(Input, Derivation), Refusal> {
        let flat = (self.steps)(&mut self.sheet);
        let is_rounded = self.sheet.rounded_inputs;
        let measured = |value: &Rational| Measured {
            value: value.clone(),
            error: if is_rounded { value.to_f64().abs() * f64::EPSILON } else { 0.0 },
        };
        let entries = |vector: &math::Vector<Rational>| VectorEntry::spell(&vector.map(measured));
        let tidy =
            Some(forms::tidy(&flat)).filter(|tidy| !is_rounded && forms::usual(tidy).len() <= 48);
        let input = match tidy.unwrap_or(flat) {
            Flat::Point(point) => Input::Point(PointInput::at(entries(&point)?)),
            Flat::Line(line) => Input::Line(LineInput::of_form(
                LineForm::Equation,
                [entries(line.point())?, entries(line.direction())?],
            )?),
            Flat::Plane(plane) => {
                let constant = Entry::spell(measured(plane.constant()))?;
                Input::Plane(PlaneInput::Equation(Equation::spell(
                    &entries(plane.normal())?,
                    &constant,
                )?))
            }
        };
        Ok((input, self.sheet.finish_exactly(&self.label)))
    }
}

fn direction() -> Letter {
    Letter::bold("u", Role::Ray)
}

impl Recipes<'_> {
    fn add(
        &mut self,
        label: String,
        name: Option<Name>,
        steps: impl Fn(&mut Sheet) -> Flat<Rational> + 'static,
    ) {
        let mut sheet = sheet_for(self.paired, &self.givens);
        sheet.rounded_inputs |= self.third.is_some_and(Member::is_rounded);
        self.all.push(Recipe { label, name, sheet, steps: Box::new(steps) });
    }

    fn add_line(&mut self, label: String, point: &Known, along: &Known) {
        let (point, along) = (point.clone(), along.clone());
        self.add(label, None, move |sheet| sheet.state_line(&point, &along));
    }

    fn add_plane(&mut self, label: String, point: &Known, normal: &Known) {
        let (point, normal) = (point.clone(), normal.clone());
        self.add(label, None, move |sheet| sheet.state_plane(&point, &normal));
    }

    /// A line along a × b or a plane across it, unless that is zero.
    fn add_crossed(&mut self, kind: Kind, label: String, [point, a, b]: [&Known; 3]) {
        let [point, a, b] = [point, a, b].map(Known::clone);
        if !a.value.cross(&b.value).is_zero() {
            self.add(label, None, move |sheet| {
                let letter = if kind == Kind::Line { "v" } else { "m" };
                sheet.say(format!(
                    "Its {} {letter} is perpendicular to {} and to {}.",
                    if kind == Kind::Line { "direction" } else { "normal" },
                    a.name(),
                    b.name()
                ));
                let crossed = sheet.cross(&Letter::bold(letter, Role::Normal), &a, &b);
                if kind == Kind::Line {
                    sheet.state_line(&point, &crossed)
                } else {
                    sheet.state_plane(&point, &crossed)
                }
            });
        }
    }

    fn add_span(&mut self) {
        let ([a, b], givens) = (self.paired.names(), self.givens.clone());
        if let Some(span) = self.paired.pair.span.clone() {
            self.add(format!("Plane that holds {a} and {b}"), None, move |sheet| {
                sheet.spanned(&givens).map_or(Flat::Plane(span.clone()), |[point, normal]| {
                    sheet.state_plane(&point, &normal)
                })
            });
        }
    }

    fn point_letter(&self, letter: &str, role: Role) -> (Option<Name>, Letter) {
        let name = self.letters.get(letter);
        (Some(name.clone()), Letter::point(&name, role))
    }

    fn two_points(&mut self, a: Known, b: Known) {
        let ((name, middle), [first, second]) =
            (self.point_letter("M", Role::Closest), self.paired.names());
        let ends = [a.clone(), b.clone()];
        let midpoint = move |sheet: &mut Sheet| {
            let [a, b] = &ends;
            let steps =
                both([&a.term, &b.term], |[a, b]| Expr::number(&Rational::new(1, 2)) * (a + b));
            sheet.vector(&middle, steps, (&a.value + &b.value) / Rational::from(2))
        };
        if a.value != b.value {
            let (from, to, halfway) = (a.clone(), b.clone(), midpoint.clone());
            self.add(
                format!("Line through {first} and {second}"),
                format!("{first}{second}").parse().ok(),
                move |sheet| {
                    let along = sheet.difference(&direction(), &to, &from);
                    sheet.state_line(&from, &along)
                },
            );
            self.add(
                format!("Plane that bisects {first}{second} at right angles"),
                None,
                move |sheet| {
                    let (point, normal) = (halfway(sheet), sheet.difference(&across(), &b, &a));
                    sheet.state_plane(&point, &normal)
                },
            );
        }
        self.add(format!("Midpoint of {first} and {second}"), name, move |sheet| {
            Flat::Point(midpoint(sheet).value)
        });
    }

    fn point_and(&mut self, point: Known, other: Given) {
        let ([a, b], is_apart) =
            (self.paired.names(), self.paired.pair.relation == Relation::Apart);
        let ((foot_name, foot), image) =
            (self.point_letter("R", Role::Closest), self.paired.image_name(self.letters));
        match &other {
            Plane(plane) => {
                self.add_line(
                    format!("Line through {a}, perpendicular to {b}"),
                    &point,
                    &plane.normal,
                );
                self.add_plane(
                    format!("Plane through {a}, parallel to {b}"),
                    &point,
                    &plane.normal,
                );
            }
            Line(line) => {
                self.add_line(format!("Line through {a}, parallel to {b}"), &point, &line.along);
                self.add_plane(
                    format!("Plane through {a}, perpendicular to {b}"),
                    &point,
                    &line.along,
                );
                self.add_span();
            }
            Point(_) => {}
        }
        if !is_apart {
            return;
        }
        let parts = (point, other, foot);
        if let (point, other @ Line(_), foot) = parts.clone() {
            self.add(format!("Line through {a}, perpendicular to {b}"), None, move |sheet| {
                let foot = sheet.foot(&point, &other, &foot);
                let along = sheet.difference(&way(), &foot, &point);
                sheet.state_line(&point, &along)
            });
        }
        let (point, other, foot) = parts.clone();
        self.add(format!("Foot of the perpendicular from {a}"), foot_name, move |sheet| {
            Flat::Point(sheet.foot(&point, &other, &foot).value)
        });
        let ((point, other, foot), letter) = (parts, Letter::point(&image, Role::Reflected));
        self.add(format!("Mirror image of {a} in {b}"), Some(image), move |sheet| {
            Flat::Point(sheet.mirrored(&point, &other, [&foot, &letter]).value)
        });
    }

    fn two_lines(&mut self, first: Track, second: Track) {
        let ((name, letter), lines) =
            (self.point_letter("S", Role::Hit), [first.clone(), second.clone()]);
        self.add_span();
        match self.paired.pair.relation {
            Relation::Crossing => self.add("Point of intersection".into(), name, move |sheet| {
                Flat::Point(sheet.crossing(&first, &second, &letter).value)
            }),
            Relation::Skew => {
                for (held, other) in [(&first, &second), (&second, &first)] {
                    self.add_crossed(
                        Kind::Plane,
                        format!("Plane that holds {}, parallel to {}", held.name, other.name),
                        [&held.point, &first.along, &second.along],
                    );
                }
                let letters = self
                    .paired
                    .nearest_names(self.letters)
                    .map(|name| Letter::point(&name, Role::Closest));
                self.add("Common perpendicular".into(), None, move |sheet| {
                    let [from, to] = sheet.nearest_points(&lines[0], &lines[1], &letters);
                    let along = sheet.difference(&way(), &to, &from);
                    sheet.state_line(&from, &along)
                });
            }
            _ => {}
        }
    }

    fn line_and_plane(&mut self, line: Track, plane: Face) {
        let ([a, b], relation) = (self.paired.names(), self.paired.pair.relation);
        let ((name, meet), (_, foot)) =
            (self.point_letter("S", Role::Hit), self.point_letter("R", Role::Closest));
        if relation == Relation::Crossing {
            let (line, plane) = (line.clone(), plane.clone());
            self.add("Point of intersection".into(), name, move |sheet| {
                Flat::Point(sheet.pierce(&line, &plane, &meet).value)
            });
        }
        self.add_crossed(
            Kind::Plane,
            format!("Plane that holds {a}, perpendicular to {b}"),
            [&line.point, &line.along, &plane.normal],
        );
        if relation == Relation::On {
            return;
        }
        if !line.along.value.cross(&plane.normal.value).is_zero() {
            let (line, plane, foot) = (line.clone(), plane.clone(), foot.clone());
            self.add(format!("Projection of {a} onto {b}"), None, move |sheet| {
                let point = sheet.foot(&line.point, &Plane(plane.clone()), &foot);
                sheet.say("The direction loses its part along n.");
                let along =
                    sheet.less_normal_part(&Letter::bold("u′", Role::Closest), &line, &plane, 1);
                sheet.state_line(&point, &along)
            });
        }
        self.add(
            format!("Mirror image of {a} in {b}"),
            Some(self.paired.image_name(self.letters)),
            move |sheet| {
                let [point, along] = sheet.mirrored_line(&line, &plane, &foot);
                sheet.state_line(&point, &along)
            },
        );
    }

    fn two_planes(&mut self, first: Face, second: Face) {
        let planes = [first, second];
        match (self.paired.pair.meet.clone(), self.paired.pair.relation) {
            (Some(Flat::Line(line)), _) => {
                let [first, second] = planes.clone();
                let is_acute = !first.normal.value.dot(&second.normal.value).is_negative();
                self.add("Line of intersection".into(), None, move |sheet| {
                    let line = sheet.common_line(&first, &second, line.point());
                    sheet.state_line(&line.point, &line.along)
                });
                for (label, adds) in [
                    ("Plane that bisects their acute angle", is_acute),
                    ("Plane that bisects their other angle", !is_acute),
                ] {
                    let planes = planes.clone();
                    self.add(label.into(), None, move |sheet| sheet.bisector(&planes, adds));
                }
            }
            (_, Relation::Parallel) => {
                self.add("Plane midway between them".into(), None, move |sheet| {
                    let [first, second] = &planes;
                    let constant =
                        (sheet.matched(first, second) + &first.constant) / Rational::from(2);
                    sheet.line(
                        unknown("d"),
                        vec![(unknown("d₁") + unknown("d₂")) / Expr::whole(2)],
                        &Value::Number(constant.clone()),
                        Role::Plane,
                    );
                    sheet.conclude_plane(math::Plane::with_constant(
                        first.normal.value.clone(),
                        constant,
                    ))
                })
            }
            _ => {}
        }
    }

    fn with_third(&mut self, givens: [Given; 2], third: Known) {
        let ([a, b], c) = (self.paired.names(), third.name());
        match givens {
            [Point(first), Point(second)]
                if !(&second.value - &first.value)
                    .cross(&(&third.value - &first.value))
                    .is_zero() =>
            {
                self.add(
                    format!("Plane through {a}, {b} and {c}"),
                    format!("{a}{b}{c}").parse().ok(),
                    move |sheet| sheet.plane_through([&first, &second, &third]),
                );
            }
            [Line(first), Line(second)] => {
                self.add_crossed(
                    Kind::Line,
                    format!("Line through {c}, perpendicular to {a} and {b}"),
                    [&third, &first.along, &second.along],
                );
                self.add_crossed(
                    Kind::Plane,
                    format!("Plane through {c}, parallel to {a} and {b}"),
                    [&third, &first.along, &second.along],
                );
            }
            [Line(line), Plane(plane)] => {
                self.add_crossed(
                    Kind::Plane,
                    format!("Plane through {c}, parallel to {a} and perpendicular to {b}"),
                    [&third, &line.along, &plane.normal],
                );
            }
            [Plane(first), Plane(second)] => {
                self.add_crossed(
                    Kind::Line,
                    format!("Line through {c}, parallel to {a} and {b}"),
                    [&third, &first.normal, &second.normal],
                );
                self.add_crossed(
                    Kind::Plane,
                    format!("Plane through {c}, perpendicular to {a} and {b}"),
                    [&third, &first.normal, &second.normal],
                );
            }
            _ => {}
        }
    }
}

impl Sheet {
    pub(super) fn plane_through(&mut self, [first, second, third]: [&Known; 3]) -> Flat<Rational> {
        self.say("Two directions in the plane are");
        let [u, v] = [("u", second), ("v", third)]
            .map(|(letter, to)| self.difference(&Letter::bold(letter, Role::Ray), to, first));
        let normal = self.cross(&across(), &u, &v);
        self.state_plane(first, &normal)
    }

    fn conclude_plane(&mut self, plane: math::Plane<Rational>) -> Flat<Rational> {
        let plane = Flat::Plane(plane);
        self.conclude(format!(
            "The plane is {}.",
            Finding::of_flat(&plane, self.rounded_inputs, self.has_decimals()).text()
        ));
        plane
    }

    /// The points as far from one plane as from the other, on like sides or on unlike ones.
    fn bisector(&mut self, [first, second]: &[Face; 2], adds: bool) -> Flat<Rational> {
        let (ratio, is_rational) =
            (first.normal.value.length_squared() / second.normal.value.length_squared()).root();
        self.say("Its points are equally far from both. So scale the second equation by c until the normals are equally long, and add.");
        let [above, below] =
            [first, second].map(|plane| plane.normal.term.norm(&plane.normal.value));
        let sign = |expr: Expr| {
            if adds { expr } else { expr.apply(crate::working::expr::Function::Negate) }
        };
        let factor = if adds { ratio } else { -ratio };
        self.rounded_inputs |= !is_rational;
        self.line(
            unknown("c"),
            both([&above, &below], |[a, b]| sign(a / b)),
            &Value::Number(factor.clone()),
            Role::Ink,
        );
        let c =
            crate::working::sheet::Term { symbol: unknown("c"), numbers: Expr::number(&factor) };
        let steps = both([&first.normal.term, &c, &second.normal.term], |[a, c, b]| a + c * b);
        let normal = self.vector(
            &across(),
            steps,
            &first.normal.value + second.normal.value.scaled(&factor),
        );
        let constant = &first.constant + &factor * &second.constant;
        let sum = Expr::number(&first.constant) + c.numbers * Expr::number(&second.constant);
        self.work(unknown("d"), vec![sum], &Value::Number(constant.clone()), Role::Plane);
        // Planes that all but coincide leave nothing to the rounded difference of their normals.
        let normal = if normal.value.is_zero() { first.normal.value.clone() } else { normal.value };
        self.conclude_plane(math::Plane::with_constant(normal, constant))
    }
}

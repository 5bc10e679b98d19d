//! A book's methods for lines and planes, each written out on a sheet.

use super::{
    Expr, Face, Function, Known, Letter, Markup, Sheet, Stated, Term, Track, both, unknown,
};
use crate::{
    math::{self, Real, Scalar, Vector, in_lowest_terms},
    notation::{AXES, Name, forms},
    style::palette::Role,
    value::Value,
};

impl Track {
    /// One coordinate of its running point, such as 1 + 2t.
    pub(super) fn coordinate(&self, axis: usize) -> Expr {
        Expr::sum([
            (&self.point.value[axis], None),
            (&self.along.value[axis], Some(unknown(&self.parameter))),
        ])
        .tinted(self.point.role)
    }
}

impl Face {
    /// The left side of its equation, with these for x, y and z.
    pub fn left(&self, coordinate: impl Fn(usize) -> Expr) -> Expr {
        Expr::sum((0..3).map(|axis| (&self.normal.value[axis], Some(coordinate(axis)))))
    }
}

impl Sheet {
    pub(super) fn point_at(
        &mut self,
        letter: &Letter,
        line: &Track,
        (parameter, value): &(Term, Real),
    ) -> Known {
        let steps = both([&line.point.term, parameter, &line.along.term], |[point, t, along]| {
            point + t * along
        });
        self.vector(letter, steps, &line.point.value + line.along.value.scaled(value))
    }

    pub fn test_on_line(&mut self, point: &Known, line: &Track, is_on: bool) {
        self.say(format!(
            "{} is on {} only if the way to it runs along {}.",
            point.name(),
            line.name,
            line.along.name()
        ));
        let gap = self.difference(&self.way(), point, &line.point);
        self.cross(&self.bold("c", Role::Ink), &gap, &line.along);
        self.conclude(match is_on {
            true => format!("That is zero, so {} is on {}.", point.name(), line.name),
            false => format!("That is not zero, so {} is not on {}.", point.name(), line.name),
        });
    }

    pub fn test_on_plane(&mut self, point: &Known, plane: &Face) {
        self.say(format!("Put {} into the equation of {}.", point.name(), plane.name));
        let product = self.dot(&plane.normal, point);
        if product.varies() || plane.constant.varies() {
            self.say("That must be its constant.");
            return self.equation(Expr::number(&product), Expr::number(&plane.constant));
        }
        let is_on = product == plane.constant;
        let (claim, point, plane) =
            (self.claim([&product, &plane.constant]), point.name(), &plane.name);
        self.conclude(match is_on {
            true => format!("{claim} is true, so {point} is on {plane}."),
            false => format!("{claim} is false, so {point} is not on {plane}."),
        });
    }

    /// `12 = 6`.
    pub fn claim(&self, sides: [&Real; 2]) -> String {
        sides.map(|side| self.styled(Expr::number(side)).print(Markup::Text)).join(" = ")
    }

    /// How a line lies to a plane, from the number of its points that fit the plane's equation.
    pub fn test_line_on_plane(&mut self, line: &Track, plane: &Face) {
        let [slope, start] = self.substitute(line, plane);
        let (t, g, e) = (&line.parameter, &line.name, &plane.name);
        if !slope.is_zero() {
            self.solve(t, [&slope, &start, &plane.constant]);
            return self.conclude(format!("Just one {t} fits, so {g} crosses {e} at one point."));
        }
        self.say(format!("The terms in {t} cancel."));
        self.equation(Expr::number(&start), Expr::number(&plane.constant));
        let claim = self.claim([&start, &plane.constant]);
        self.conclude(match start == plane.constant {
            true => format!("{claim} is true for every {t}, so {g} lies in {e}."),
            false => format!("{claim} is false, so {g} is parallel to {e}."),
        });
    }

    /// Puts a line into a plane's equation, and gives the factor of t and the rest of the left side.
    fn substitute(&mut self, line: &Track, plane: &Face) -> [Real; 2] {
        self.say(format!("Put the line's x, y and z into the equation of {}.", plane.name));
        self.equation(plane.left(|axis| line.coordinate(axis)), Expr::number(&plane.constant));
        [&line.along, &line.point].map(|vector| vector.value.dot(&plane.normal.value))
    }

    /// Writes two parallel planes with one normal, and gives the second's constant then.
    pub fn matched(&mut self, first: &Face, second: &Face) -> Real {
        let axis = first.normal.value.dominant_axis();
        let factor = &first.normal.value[axis] / &second.normal.value[axis];
        let shown = Expr::number(&factor).with_fractions().print(Markup::Text);
        self.say(match factor == 1.into() {
            true => "Their normals are equal, so their constants d₁ and d₂ can be compared.".into(),
            false => format!("Multiply the equation of {} by {shown}, so that the normals are equal and the constants d₁ and d₂ can be compared.", second.name),
        });
        let constant = factor * &second.constant;
        // Two that contradict each other are told apart by their names, not by their unknowns.
        for (name, constant) in [("d₁", &first.constant), ("d₂", &constant)] {
            self.work(unknown(name), Vec::new(), &constant.clone().into(), Role::Plane);
        }
        constant
    }

    /// distance = |something| / ‖n‖, given the something in symbols, in numbers and worked out.
    pub fn over_length(
        &mut self,
        symbol: Expr,
        [formula, numbers]: [Expr; 2],
        value: Real,
        normal: &Known,
    ) {
        let norm = normal.term.norm(&normal.value);
        let steps = vec![
            formula.apply(Function::Abs) / norm.symbol,
            numbers.apply(Function::Abs) / normal.root_of_squares(),
            Expr::number(&value.abs()) / norm.numbers,
        ];
        let distance = value.abs().over_root(normal.value.length_squared());
        self.line(symbol, steps, &distance.into(), Role::Closest);
    }

    pub fn distance_to_plane(&mut self, symbol: Expr, point: &Known, plane: &Face) {
        self.say(format!("Put {} into its equation, take away the constant d, and divide by the normal's length.", point.name()));
        let formula = plane.normal.term.symbol.clone().dot(point.term.symbol.clone())
            - Expr::symbol("d", "d", Role::Plane);
        let numbers =
            plane.normal.products(point) - Expr::number(&plane.constant).tinted(Role::Plane);
        self.over_length(
            symbol,
            [formula, numbers],
            plane.normal.value.dot(&point.value) - &plane.constant,
            &plane.normal,
        );
    }

    pub fn distance_to_line(&mut self, point: &Known, line: &Track, letter: &Letter) {
        let foot = self.foot(point, &Stated::Line(line.clone()), letter);
        let gap = self.difference(&self.way(), &foot, point);
        self.length(&gap);
    }

    /// Where a line that is not parallel to a plane meets it.
    pub fn pierce(&mut self, line: &Track, plane: &Face, letter: &Letter) -> Known {
        let [slope, start] = self.substitute(line, plane);
        let parameter = self.solve(&line.parameter, [&slope, &start, &plane.constant]);
        self.point_at(letter, line, &parameter)
    }

    /// A foot that an earlier line found keeps the name that it has there.
    pub fn foot(&mut self, point: &Known, onto: &Stated, letter: &Letter) -> Known {
        let (name, value) = match onto {
            Stated::Point(other) | Stated::Vector(other) => return other.clone(),
            Stated::Line(Track { name, point: start, along, .. }) => {
                let line = math::Line::along(start.value.clone(), along.value.clone());
                (name, line.closest_point(&point.value))
            }
            Stated::Plane(Face { name, normal, constant }) => {
                let plane = math::Plane::with_constant(normal.value.clone(), constant.clone());
                (name, plane.closest_point(&point.value))
            }
        };
        let (formula, is_result) = (
            format!("the foot of {} on {name}", point.name()),
            self.result.as_ref().is_some_and(|result| result.as_str() == letter.to_string()),
        );
        let named = self.found.get(&formula, &value).filter(|(foot, line)| foot.name() == *line);
        if let Some((foot, line)) = named.filter(|_| !is_result) {
            self.say(format!("{line} is {formula}."));
            return foot;
        }
        if self.recalls(&formula, &value) {
            return self.vector(letter, Vec::new(), value);
        }
        let foot = self.dropped(point, onto, letter);
        self.found.note(formula, &foot);
        foot
    }

    fn dropped(&mut self, point: &Known, onto: &Stated, letter: &Letter) -> Known {
        match onto {
            Stated::Point(other) | Stated::Vector(other) => other.clone(),
            Stated::Plane(plane) => {
                let equation = self.line_in_words(point, "λ", &plane.normal);
                self.say(format!("The perpendicular is the line {equation}."));
                let line = Track {
                    name: Name::known(""),
                    point: point.clone(),
                    along: plane.normal.clone(),
                    parameter: "λ".into(),
                };
                self.pierce(&line, plane, letter)
            }
            Stated::Line(line) => {
                self.say(format!(
                    "The way from {} to the foot is perpendicular to {}.",
                    point.name(),
                    line.along.name()
                ));
                let offset = Track {
                    point: self.bold("w", Role::Closest).is(&line.point.value - &point.value),
                    ..line.clone()
                };
                let gap = Expr::triple([0, 1, 2].map(|axis| offset.coordinate(axis)));
                self.equation(gap.dot(line.along.term.numbers.clone()), Expr::whole(0));
                let start = offset.point.value.dot(&line.along.value);
                let parameter = self.solve(
                    &line.parameter,
                    [&line.along.value.length_squared(), &start, &0.into()],
                );
                self.point_at(letter, line, &parameter)
            }
        }
    }

    pub fn mirrored(&mut self, point: &Known, onto: &Stated, [foot, image]: [&Letter; 2]) -> Known {
        let foot = self.foot(point, onto, foot);
        self.say(format!(
            "{} is halfway to the image.",
            if let Stated::Point(_) = onto { foot.name() } else { "The foot".into() }
        ));
        let steps = both([&foot.term, &point.term], |[foot, point]| Expr::whole(2) * foot - point);
        self.vector(image, steps, &foot.value + &foot.value - &point.value)
    }

    /// The image of a direction or a normal.
    pub fn mirrored_vector(&mut self, letter: &Letter, vector: &Known, mirror: &Stated) -> Known {
        let axis = mirror.axis();
        match mirror {
            Stated::Plane(_) => {
                self.say(format!("The direction keeps its part along the plane, and its part along {} turns round.", axis.name()));
                self.less_normal_part(letter, vector, axis, 2)
            }
            Stated::Line(_) => {
                self.say(format!(
                    "The direction keeps its part along {}, and the rest turns round.",
                    axis.name()
                ));
                let opposite = self.less_normal_part(&self.bold("v", Role::Ink), vector, axis, 2);
                self.vector(
                    letter,
                    vec![opposite.term.symbol.apply(Function::Negate)],
                    -opposite.value,
                )
            }
            _ => {
                self.say("A mirror image in a point turns every direction round.");
                self.vector(
                    letter,
                    vec![vector.term.symbol.clone().apply(Function::Negate)],
                    -&vector.value,
                )
            }
        }
    }

    pub fn midpoint(&mut self, letter: &Letter, a: &Known, b: &Known) -> Known {
        let steps = both([&a.term, &b.term], |[a, b]| Expr::number(&Real::new(1, 2)) * (a + b));
        self.vector(letter, steps, (&a.value + &b.value) / Real::from(2))
    }

    /// An angle from a scalar product, whose sign is dropped if it `is_acute`. `None` if there is no angle.
    pub fn angle(
        &mut self,
        symbol: Expr,
        [a, b]: [&Known; 2],
        value: &Value,
        is_acute: bool,
    ) -> Option<()> {
        let Value::Angle(angle) = value else { return None };
        let (product, formula) = (self.dot(a, b), a.term.symbol.clone().dot(b.term.symbol.clone()));
        let (product, formula) = if is_acute {
            (product.abs(), formula.apply(Function::Abs))
        } else {
            (product, formula)
        };
        let [first, second] = [a, b].map(|vector| vector.term.norm(&vector.value));
        let steps = [formula, Expr::number(&product)]
            .into_iter()
            .zip(both([&first, &second], |[a, b]| a * b));
        // One that varies is shorter as the angle has it, under one root.
        let own = if angle.is_by_sine { angle.sine() } else { angle.cosine.clone() };
        let ratio = own.filter(Real::varies).unwrap_or_else(|| {
            product.over_root(a.value.length_squared() * b.value.length_squared())
        });
        let function = if angle.is_by_sine { Function::Sine } else { Function::Cosine };
        self.line(
            symbol.clone().apply(function),
            steps.map(|(above, below)| above / below).collect(),
            &ratio.into(),
            Role::Ink,
        );
        if !angle.number().varies() {
            self.work(symbol, Vec::new(), value, Role::Angle);
        }
        Some(())
    }

    /// u − times·(u·n)/(n·n)·n.
    pub fn less_normal_part(&mut self, letter: &Letter, u: &Known, n: &Known, times: i64) -> Known {
        let [above, below] = [u, n].map(|vector| Term {
            symbol: vector.term.symbol.clone().dot(n.term.symbol.clone()),
            numbers: Expr::number(&vector.value.dot(&n.value)),
        });
        let steps = both([&u.term, &above, &below, &n.term], |[u, above, below, n]| {
            u - if times == 1 { above / below } else { Expr::whole(times) * (above / below) } * n
        });
        let share = u.value.dot(&n.value) / n.value.length_squared() * Real::from(times);
        self.vector(letter, steps, &u.value - n.value.scaled(&share))
    }

    /// Where two lines that cross do so.
    pub fn crossing(&mut self, first: &Track, second: &Track, letter: &Letter) -> Known {
        self.say("At a common point x, y and z all agree. Each line has its own parameter.");
        (0..3).for_each(|axis| self.equation(first.coordinate(axis), second.coordinate(axis)));
        let normal = first.along.value.cross(&second.along.value);
        let spare = (0..3).rfind(|axis| !normal[*axis].is_zero()).unwrap_or_default();
        let axes = [(spare + 1) % 3, (spare + 2) % 3];
        let axes = [axes[0].min(axes[1]), axes[0].max(axes[1])];
        self.say(format!("Take the {} and {} equations.", AXES[axes[0]], AXES[axes[1]]));
        let row = |axis: usize| {
            [
                first.along.value[axis].clone(),
                -&second.along.value[axis],
                &second.point.value[axis] - &first.point.value[axis],
            ]
        };
        let [parameter, _] = self.solve_two([&first.parameter, &second.parameter], axes.map(row));
        self.say(format!("These fit the {} equation too, so the lines do meet.", AXES[spare]));
        self.point_at(letter, first, &parameter)
    }

    /// The ends of two skew lines' common perpendicular.
    pub fn nearest_points(
        &mut self,
        first: &Track,
        second: &Track,
        letters: &[Letter; 2],
    ) -> [Known; 2] {
        self.say(format!("{} is the way from a point of the first to a point of the second. It is shortest where it is perpendicular to both.", self.way()));
        let (gap, back) = (&second.point.value - &first.point.value, -&first.along.value);
        let [t, s] = [first, second].map(|line| unknown(&line.parameter));
        let part = |axis: usize| {
            Expr::sum([
                (&gap[axis], None),
                (&back[axis], Some(t.clone())),
                (&second.along.value[axis], Some(s.clone())),
            ])
        };
        self.equation(self.way().is(gap.clone()).term.symbol, Expr::triple([0, 1, 2].map(part)));
        self.say(format!(
            "Write out {0}·{1} = 0 and {0}·{2} = 0.",
            self.way(),
            first.along.name(),
            second.along.name()
        ));
        let row = |line: &Track| {
            [
                back.dot(&line.along.value),
                second.along.value.dot(&line.along.value),
                -gap.dot(&line.along.value),
            ]
        };
        let [t, s] =
            self.solve_two([&first.parameter, &second.parameter], [first, second].map(row));
        [self.point_at(&letters[0], first, &t), self.point_at(&letters[1], second, &s)]
    }

    /// The line of two planes that cross, given its point that has a zero coordinate.
    pub fn common_line(&mut self, first: &Face, second: &Face, point: &Vector<Real>) -> Track {
        self.say("The line is perpendicular to both normals.");
        let along = self.cross(&self.bold("u", Role::Hit), &first.normal, &second.normal);
        let mut axes = [math::axis_to_zero(&along.value), 2, 1, 0].into_iter();
        let fixed = axes
            .find(|axis| point[*axis].is_zero() && !along.value[*axis].is_zero())
            .unwrap_or(along.value.dominant_axis());
        self.say(format!(
            "For one point {} of it, set {} = 0 in both equations.",
            self.bold("a", Role::Hit),
            AXES[fixed]
        ));
        let [p, q] = [[1, 2], [0, 2], [0, 1]][fixed];
        let row = |plane: &Face| {
            [plane.normal.value[p].clone(), plane.normal.value[q].clone(), plane.constant.clone()]
        };
        self.solve_two([AXES[p], AXES[q]], [first, second].map(row));
        let point = self.vector(&self.bold("a", Role::Hit), Vec::new(), point.clone());
        Track { name: Name::known(""), point, along, parameter: "t".into() }
    }

    /// It says nothing for a direction that is zero.
    pub fn state_line(&mut self, point: &Known, along: &Known) {
        let Ok(line) = math::Line::from_point_direction(&point.value, &along.value) else { return };
        let scaled = if in_lowest_terms(&along.value) == along.value {
            ""
        } else {
            ", or any multiple of it"
        };
        let (name, line) = (
            self.result.as_ref().map_or("The line", Name::as_str),
            Value::Line(line).printed(self.notation()).text(),
        );
        self.conclude(format!(
            "{name} passes through {} along {}{scaled}: {line}.",
            point.name(),
            along.name()
        ));
    }

    /// It says nothing for a normal that is zero.
    pub fn state_plane(&mut self, point: &Known, normal: &Known) {
        let Ok(plane) = math::Plane::from_point_normal(&point.value, &normal.value) else { return };
        self.say(format!("The constant comes from the point {}.", point.name()));
        let constant = self.dot(normal, point);
        let axis = normal.value.dominant_axis();
        let divisor = &normal.value[axis] / &forms::tidy_plane(&plane).normal()[axis];
        let plane = Value::Plane(plane);
        if divisor != 1.into() && plane.printed(self.notation()).exact.is_some() {
            let left =
                Expr::sum((0..3).map(|axis| (&normal.value[axis], Some(unknown(AXES[axis])))));
            self.equation(left, Expr::number(&constant));
            self.say(match divisor.abs() < 1.into() {
                true => format!("Multiply it by {}.", Real::from(1) / divisor),
                false => format!("Divide it by {divisor}."),
            });
        }
        self.conclude_plane(&plane);
    }

    pub fn conclude_plane(&mut self, plane: &Value) {
        let equation = plane.printed(self.notation()).text();
        self.conclude(format!(
            "In its simplest form, {} is {equation}.",
            self.result.as_ref().map_or("the plane", Name::as_str)
        ));
    }
}

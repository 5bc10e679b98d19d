//! A book's methods for lines and planes, each written out on a sheet.

use super::{Face, Given, Line, Plane, Point, Track, across, way};
use crate::{
    math::{self, Flat, Rational, Scalar, Vector, in_lowest_terms},
    notation::{AXES, Name},
    solution::{Value, findings::Finding},
    style::palette::Role,
    working::{
        Expr,
        expr::Function,
        sheet::{Sheet, Term, both},
        vectors::{Known, Letter, unknown},
    },
};

impl Track {
    /// One coordinate of its running point, such as 1 + 2t.
    fn coordinate(&self, axis: usize) -> Expr {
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
    fn point_at(
        &mut self,
        letter: &Letter,
        line: &Track,
        (parameter, value): &(Term, Rational),
    ) -> Known {
        let steps = both([&line.point.term, parameter, &line.along.term], |[point, t, along]| {
            point + t * along
        });
        self.vector(letter, steps, &line.point.value + line.along.value.scaled(value))
    }

    pub(super) fn test_on_line(&mut self, point: &Known, line: &Track, is_on: bool) {
        self.say(format!(
            "{} is on {} only if the way to it runs along {}.",
            point.name(),
            line.name,
            line.along.name()
        ));
        let gap = self.difference(&way(), point, &line.point);
        self.cross(&Letter::bold("c", Role::Ink), &gap, &line.along);
        self.conclude(if is_on {
            "That is zero, so it is."
        } else {
            "That is not zero, so it is not."
        });
    }

    pub(super) fn test_on_plane(&mut self, point: &Known, plane: &Face) {
        self.say(format!("Put {} into the equation of {}.", point.name(), plane.name));
        let is_on = self.dot(&plane.normal, point) == plane.constant;
        let constant = Expr::number(&plane.constant).print(crate::working::Markup::Text);
        self.conclude(match is_on {
            true => format!("That is its constant, so {} is on it.", point.name()),
            false => format!("Its constant is {constant}, so {} is not on it.", point.name()),
        });
    }

    /// Writes two parallel planes with one normal, and gives the second's constant then.
    pub(super) fn matched(&mut self, first: &Face, second: &Face) -> Rational {
        let axis = first.normal.value.dominant_axis();
        let factor = &first.normal.value[axis] / &second.normal.value[axis];
        let shown = Expr::number(&factor).with_fractions().print(crate::working::Markup::Text);
        self.say(match factor == 1.into() {
            true => "Their normals are equal, so their constants d₁ and d₂ can be compared.".into(),
            false => format!("Multiply the equation of {} by {shown}, so that the normals are equal and the constants d₁ and d₂ can be compared.", second.name),
        });
        let constant = factor * &second.constant;
        // Two that contradict each other are told apart by their names, not by their unknowns.
        for (name, constant) in [("d₁", &first.constant), ("d₂", &constant)] {
            self.work(unknown(name), Vec::new(), &Value::Number(constant.clone()), Role::Plane);
        }
        constant
    }

    /// distance = |something| / ‖n‖, given the something in symbols, in numbers and worked out.
    pub(super) fn over_length(
        &mut self,
        [formula, numbers]: [Expr; 2],
        value: Rational,
        normal: &Known,
    ) {
        let norm = normal.term.norm(&normal.value);
        let steps = vec![
            formula.apply(Function::Abs) / norm.symbol,
            numbers.apply(Function::Abs) / normal.root_of_squares(),
            Expr::number(&value.abs()) / norm.numbers,
        ];
        let distance = value.abs().over_root(normal.value.length_squared());
        self.line(Expr::symbol("D", "D", Role::Closest), steps, &distance.into(), Role::Closest);
    }

    pub(super) fn distance_to_plane(&mut self, point: &Known, plane: &Face) {
        self.say(format!("Put {} into its equation, take away the constant d, and divide by the normal's length.", point.name()));
        let formula = plane.normal.term.symbol.clone().dot(point.term.symbol.clone())
            - Expr::symbol("d", "d", Role::Plane);
        let numbers =
            plane.normal.products(point) - Expr::number(&plane.constant).tinted(Role::Plane);
        self.over_length(
            [formula, numbers],
            plane.normal.value.dot(&point.value) - &plane.constant,
            &plane.normal,
        );
    }

    pub(super) fn distance_to_line(&mut self, point: &Known, line: &Track, letter: &Letter) {
        let foot = self.foot(point, &Line(line.clone()), letter);
        let gap = self.difference(&way(), &foot, point);
        self.length(&gap);
    }

    /// Where a line that is not parallel to a plane meets it.
    pub(super) fn pierce(&mut self, line: &Track, plane: &Face, letter: &Letter) -> Known {
        self.say(format!("Put the line's x, y and z into the equation of {}.", plane.name));
        self.equation(plane.left(|axis| line.coordinate(axis)), Expr::number(&plane.constant));
        let [slope, start] =
            [&line.along, &line.point].map(|vector| vector.value.dot(&plane.normal.value));
        let parameter = self.solve(&line.parameter, [&slope, &start, &plane.constant]);
        self.point_at(letter, line, &parameter)
    }

    pub(super) fn foot(&mut self, point: &Known, onto: &Given, letter: &Letter) -> Known {
        match onto {
            Point(other) => other.clone(),
            Plane(plane) => {
                self.say(format!(
                    "The perpendicular is the line r = {} + λ{}.",
                    point.name(),
                    plane.normal.name()
                ));
                let line = Track {
                    name: Name::known(""),
                    point: point.clone(),
                    along: plane.normal.clone(),
                    parameter: "λ".into(),
                };
                self.pierce(&line, plane, letter)
            }
            Line(line) => {
                self.say(format!(
                    "The way from {} to the foot is perpendicular to {}.",
                    point.name(),
                    line.along.name()
                ));
                let offset = Track {
                    point: Letter::bold("w", Role::Closest).is(&line.point.value - &point.value),
                    ..line.clone()
                };
                let gap = Expr::Vector([0, 1, 2].map(|axis| offset.coordinate(axis)).into());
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

    pub(super) fn mirrored(
        &mut self,
        point: &Known,
        onto: &Given,
        [foot, image]: [&Letter; 2],
    ) -> Known {
        let foot = self.foot(point, onto, foot);
        self.say("The foot is halfway to the image.");
        let steps = both([&foot.term, &point.term], |[foot, point]| Expr::whole(2) * foot - point);
        self.vector(image, steps, &foot.value + &foot.value - &point.value)
    }

    /// A point and the direction of a line's image.
    pub(super) fn mirrored_line(
        &mut self,
        line: &Track,
        plane: &Face,
        foot: &Letter,
    ) -> [Known; 2] {
        self.say("First mirror one point.");
        let point = self.mirrored(
            &line.point,
            &Plane(plane.clone()),
            [foot, &Letter::bold("a′", Role::Reflected)],
        );
        self.say("The direction keeps its part along the plane, and its part along n turns round.");
        [point, self.less_normal_part(&Letter::bold("u′", Role::Reflected), line, plane, 2)]
    }

    /// u − times·(u·n)/(n·n)·n.
    pub(super) fn less_normal_part(
        &mut self,
        letter: &Letter,
        line: &Track,
        plane: &Face,
        times: i64,
    ) -> Known {
        let (u, n) = (&line.along, &plane.normal);
        let [above, below] = [u, n].map(|vector| Term {
            symbol: vector.term.symbol.clone().dot(n.term.symbol.clone()),
            numbers: Expr::number(&vector.value.dot(&n.value)),
        });
        let steps = both([&u.term, &above, &below, &n.term], |[u, above, below, n]| {
            u - if times == 1 { above / below } else { Expr::whole(times) * (above / below) } * n
        });
        let share = u.value.dot(&n.value) / n.value.length_squared() * Rational::from(times);
        self.vector(letter, steps, &u.value - n.value.scaled(&share))
    }

    /// Where two lines that cross do so.
    pub(super) fn crossing(&mut self, first: &Track, second: &Track, letter: &Letter) -> Known {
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
    pub(super) fn nearest_points(
        &mut self,
        first: &Track,
        second: &Track,
        letters: &[Letter; 2],
    ) -> [Known; 2] {
        self.say("w is the way from a point of the first to a point of the second. It is shortest where it is perpendicular to both.");
        let (gap, back) = (&second.point.value - &first.point.value, -&first.along.value);
        let [t, s] = [first, second].map(|line| unknown(&line.parameter));
        let part = |axis: usize| {
            Expr::sum([
                (&gap[axis], None),
                (&back[axis], Some(t.clone())),
                (&second.along.value[axis], Some(s.clone())),
            ])
        };
        self.equation(way().is(gap.clone()).term.symbol, Expr::Vector([0, 1, 2].map(part).into()));
        self.say("Write out w·u₁ = 0 and w·u₂ = 0.");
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
    pub(super) fn common_line(
        &mut self,
        first: &Face,
        second: &Face,
        point: &Vector<Rational>,
    ) -> Track {
        self.say("The line is perpendicular to both normals.");
        let along = self.cross(&Letter::bold("u", Role::Hit), &first.normal, &second.normal);
        let fixed = crate::math::axis_to_zero(&along.value);
        self.say(format!("For one point a of it, set {} = 0 in both equations.", AXES[fixed]));
        let [p, q] = [[1, 2], [0, 2], [0, 1]][fixed];
        let row = |plane: &Face| {
            [plane.normal.value[p].clone(), plane.normal.value[q].clone(), plane.constant.clone()]
        };
        self.solve_two([AXES[p], AXES[q]], [first, second].map(row));
        let point = self.vector(&Letter::bold("a", Role::Hit), Vec::new(), point.clone());
        Track { name: Name::known(""), point, along, parameter: "t".into() }
    }

    /// A point and a normal of the one plane that holds two things.
    pub(super) fn spanned(&mut self, givens: &[Given; 2]) -> Option<[Known; 2]> {
        let (line, other) = match givens {
            [Line(first), Line(second)]
                if !first.along.value.cross(&second.along.value).is_zero() =>
            {
                (first, second.along.clone())
            }
            [Line(line), Line(Track { point, .. })] | [Point(point), Line(line)] => {
                (line, self.difference(&way(), point, &line.point))
            }
            _ => return None,
        };
        self.say("Its normal is perpendicular to two directions in it.");
        Some([line.point.clone(), self.cross(&across(), &line.along, &other)])
    }

    fn stated(&self, flat: &Flat<Rational>) -> String {
        Finding::of_flat(flat, self.rounded_inputs, self.has_decimals()).text()
    }

    /// For a direction that is not zero.
    pub(super) fn state_line(&mut self, point: &Known, along: &Known) -> Flat<Rational> {
        let line = Flat::Line(math::Line::along(point.value.clone(), along.value.clone()));
        let scaled = if in_lowest_terms(&along.value) == along.value {
            ""
        } else {
            ", or any multiple of it"
        };
        self.conclude(format!(
            "The line passes through {} along {}{scaled}: {}.",
            point.name(),
            along.name(),
            self.stated(&line)
        ));
        line
    }

    /// For a normal that is not zero.
    pub(super) fn state_plane(&mut self, point: &Known, normal: &Known) -> Flat<Rational> {
        self.say(format!("The constant comes from the point {}.", point.name()));
        self.dot(normal, point);
        let plane = Flat::Plane(math::Plane::through(point.value.clone(), normal.value.clone()));
        self.conclude(format!("In its simplest form, the plane is {}.", self.stated(&plane)));
        plane
    }
}

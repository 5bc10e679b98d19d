//! A book's methods for a sphere's equation.

use super::{Expr, Function, Known, Letter, Sheet, Term, Track, unknown};
use crate::{
    math::{Real, Sphere, Vector},
    notation::{AXES, Name},
    style::palette::Role,
};

/// The sum of the squares of three things.
fn squares(part: impl Fn(usize) -> Expr) -> Expr {
    let [x, y, z] = [0, 1, 2].map(|axis| part(axis).apply(Function::Power(2)));
    x + y + z
}

fn about(centre: &Vector<Real>) -> Expr {
    squares(|axis| Expr::sum([(&1.into(), Some(unknown(AXES[axis]))), (&-&centre[axis], None)]))
}

impl Sheet {
    pub fn state_sphere(&mut self, sphere: &Sphere<Real>) {
        self.equation(about(sphere.centre()), Expr::number(sphere.radius_squared()));
    }

    /// From x² + y² + z² + ax + by + cz = d, for the sphere that this would be, whatever the sign of its r².
    pub fn complete_squares(&mut self, sphere: &Sphere<Real>) {
        let (centre, one) = (sphere.centre(), Real::from(1));
        let (linear, constant) =
            (centre.scaled(&(-2).into()), sphere.radius_squared() - centre.length_squared());
        let terms = |axis: usize| {
            let letter = unknown(AXES[axis]);
            [(&one, Some(letter.clone().apply(Function::Power(2)))), (&linear[axis], Some(letter))]
        };
        self.equation(Expr::sum((0..3).flat_map(terms)), Expr::number(&constant));
        let added = centre.0.iter().filter(|part| part.small_parts() != Some((0, 1)));
        let right =
            added.fold(Expr::number(&constant), |sum, part| sum + Expr::number(&part.squared()));
        self.say("Complete each square: halve the coefficient, and add the square of that to both sides.");
        self.equation(about(centre), right);
        self.state_sphere(sphere);
    }

    /// Where a line meets the sphere with this centre and r², given those points and their names.
    pub fn pierce_sphere(
        &mut self,
        line: &Track,
        (centre, square): (&Known, &Real),
        points: &[(Vector<Real>, Name)],
    ) {
        let (way, along, letter) =
            (&line.point.value - &centre.value, &line.along.value, unknown(&line.parameter));
        let from_centre = Track {
            point: Letter::point(&line.name, line.point.role).is(way.clone()),
            ..line.clone()
        };
        self.say("Put the line's x, y and z into the sphere's equation.");
        self.equation(squares(|axis| from_centre.coordinate(axis)), Expr::number(square));
        let [a, b, c] =
            [along.length_squared(), way.dot(along) * Real::from(2), way.length_squared() - square];
        let terms = [
            (&a, Some(letter.clone().apply(Function::Power(2)))),
            (&b, Some(letter.clone())),
            (&c, None),
        ];
        self.equation(Expr::sum(terms), Expr::whole(0));
        self.quadratic([&a, &b, &c], &Name::known(&line.parameter));
        for (point, name) in points {
            let value = (point - &line.point.value).dot(along) / &a;
            self.work(letter.clone(), Vec::new(), &value.clone().into(), Role::Ink);
            let parameter = Term { symbol: letter.clone(), numbers: Expr::number(&value) };
            self.point_at(&Letter::point(name, Role::Reflected), line, &(parameter, value));
        }
    }
}

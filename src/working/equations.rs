//! An equation in one unknown, as a book solves it.

use super::{Expr, Function, Letter, Sheet, unknown};
use crate::{
    math::{Real, unknown::Polynomial},
    notation::Name,
    style::palette::Role,
    value::{Setting, Value},
};

fn written(polynomial: &Polynomial, letter: &Name) -> Expr {
    let power = |times: usize| match times {
        0 => None,
        1 => Some(unknown(letter.as_str())),
        _ => Some(unknown(letter.as_str()).apply(Function::Power(times))),
    };
    let terms = polynomial.coefficients().iter().enumerate().rev();
    Expr::sum(terms.map(|(times, coefficient)| (coefficient, power(times))))
}

impl Sheet {
    /// The equation, its factors or the formula where those help, and these of its roots.
    pub fn solve_polynomial(&mut self, polynomial: &Polynomial, letter: &Name, roots: &[&Setting]) {
        let is_rounded = roots.iter().any(|root| !root.is_exact) && polynomial.degree() < 3;
        let before = std::mem::replace(&mut self.rounded_inputs, is_rounded);
        // The equation k = 0 is its own solution.
        if !matches!(polynomial.coefficients(), [constant, _] if constant.is_zero() && !roots.is_empty())
        {
            self.equation(written(polynomial, letter), Expr::whole(0));
        }
        self.rounded_inputs = before;
        let rational: Vec<_> = roots
            .iter()
            .filter(|root| root.is_exact)
            .filter_map(|root| root.number.rational())
            .collect();
        let (factors, rest) = polynomial.factorised(&rational);
        let whole = factors.iter().map(|(factor, times)| match written(factor, letter) {
            factor if *times > 1 => factor.apply(Function::Power(*times)),
            factor => factor,
        });
        let product =
            whole.chain((rest.degree() > 0).then(|| written(&rest, letter))).reduce(|a, b| a * b);
        if let Some(product) = product.filter(|_| polynomial.degree() > 1 && !factors.is_empty()) {
            self.equation(product, Expr::whole(0));
        }
        match rest.coefficients() {
            [c, b, a] if !is_rounded => self.quadratic([a, b, c], letter),
            [_, _, _, _, ..] if roots.iter().any(|root| !root.is_exact) => {
                self.say("Where square roots cannot write a root, it is trapped between fractions, and rounded.")
            }
            [_, _, _, _, ..] if roots.is_empty() => self.say("That has no real root."),
            _ => {}
        }
        for root in roots {
            let before = std::mem::replace(&mut self.rounded_inputs, !root.is_exact);
            self.work(
                unknown(letter.as_str()),
                Vec::new(),
                &root.number.clone().into(),
                Role::Closest,
            );
            self.rounded_inputs = before;
        }
    }

    pub(super) fn quadratic(&mut self, [a, b, c]: [&Real; 3], letter: &Name) {
        let (letter, discriminant) =
            (unknown(letter.as_str()), b.squared() - Real::from(4) * a * c);
        if discriminant.is_negative() {
            return self.say(format!("The discriminant of the quadratic is {discriminant}, which is negative, so it has no real root."));
        }
        if b.is_zero() {
            return self.equation(letter.apply(Function::Power(2)), Expr::number(&(-c / a)));
        }
        let above =
            Expr::number(&-b).plus_or_minus(Expr::number(&discriminant).apply(Function::Root));
        self.equation(letter, above / Expr::number(&(a + a)));
    }

    /// Where a sliding point is at one of its special places.
    pub fn state_setting(&mut self, name: &Name, setting: &Setting) {
        let Value::Point(point) = &setting.value else { return };
        let before = std::mem::replace(&mut self.rounded_inputs, !setting.is_exact);
        self.vector(&Letter::point(name, Role::Closest), Vec::new(), point.clone());
        self.rounded_inputs = before;
    }
}

//! The page that a derivation is written on, line by line.

use super::{Derivation, Expr, Line, Link, Markup, expr::Function};
use crate::{
    math::{Rational, Vector},
    notation::Name,
    solution::Value,
    style::palette::Role,
};

/// The significant digits of a rounded answer.
const ANSWER_DIGITS: u32 = 5;

/// A named input: its symbol for the formula, and its numbers for the line below.
#[derive(Clone)]
pub(super) struct Term {
    pub symbol: Expr,
    pub numbers: Expr,
}

impl Term {
    pub fn vector(text: &str, tex: &str, role: Role, value: &Vector<Rational>) -> Self {
        Self { symbol: Expr::symbol(text, tex, role), numbers: Expr::vector(value).tinted(role) }
    }

    pub fn number(text: &str, tex: &str, role: Role, value: &Rational) -> Self {
        Self { symbol: Expr::symbol(text, tex, role), numbers: Expr::number(value).tinted(role) }
    }

    pub fn point(name: &Name, role: Role, value: &Vector<Rational>) -> Self {
        Self::vector(name.as_str(), &name.tex(), role, value)
    }

    /// ‖v‖, whose number is the root of v·v.
    pub fn norm(&self, value: &Vector<Rational>) -> Self {
        Self {
            symbol: self.symbol.clone().apply(Function::Norm),
            numbers: Expr::number(&value.length_squared()).apply(Function::Root),
        }
    }
}

/// Writes a formula once, and gives it in symbols and with the numbers put in.
pub(super) fn both<const N: usize>(
    terms: [&Term; N],
    formula: impl Fn([Expr; N]) -> Expr,
) -> Vec<Expr> {
    vec![
        formula(terms.map(|term| term.symbol.clone())),
        formula(terms.map(|term| term.numbers.clone())),
    ]
}

pub(super) struct Sheet {
    pub rounded_inputs: bool,
    /// Whether 0.5 is written as 1/2, as it is unless the inputs have decimals.
    fractions: bool,
    /// Whether an angle is a whole number of degrees exactly.
    pub is_angle_whole: bool,
    pub lines: Vec<Line>,
    pub remark: Option<String>,
    lead: Option<String>,
    /// The lines that end in an exact answer and then its decimal.
    with_decimals: Vec<usize>,
}

impl Sheet {
    pub fn new(rounded_inputs: bool, has_decimals: bool) -> Self {
        Self {
            rounded_inputs,
            fractions: !has_decimals,
            is_angle_whole: false,
            lines: Vec::new(),
            remark: None,
            lead: None,
            with_decimals: Vec::new(),
        }
    }

    pub fn has_decimals(&self) -> bool {
        !self.fractions
    }

    /// A book carries exact values on, and gives a decimal only at the end.
    pub fn finish_exactly(mut self, heading: &str) -> Derivation {
        let early = self.lines.len().saturating_sub(1);
        for index in self.with_decimals.iter().filter(|index| **index < early) {
            self.lines[*index].links.pop();
        }
        self.finish(heading)
    }

    pub fn finish(self, heading: &str) -> Derivation {
        Derivation { heading: heading.into(), lines: self.lines, remark: self.remark }
    }

    /// Adds `subject = steps = answer`. A first step is a formula in symbols, so it is exact.
    pub fn line(&mut self, subject: Expr, steps: Vec<Expr>, value: &Value, role: Role) {
        let has_formula = !steps.is_empty();
        let (mut links, answers): (Vec<Link>, _) = (Vec::new(), self.answers(value));
        self.with_decimals.extend((answers.len() == 2).then_some(self.lines.len()));
        for expr in steps
            .into_iter()
            .map(|step| self.styled(step))
            .chain(answers.into_iter().map(|answer| answer.tinted(role)))
        {
            let previous = links.last().map(|link| &link.expr);
            if previous
                .is_some_and(|previous| previous.print(Markup::Text) == expr.print(Markup::Text))
            {
                continue;
            }
            let is_formula = has_formula && previous.is_none();
            let exact = is_formula
                || !(self.rounded_inputs
                    || expr.is_rounded()
                    || previous.is_some_and(Expr::is_rounded));
            links.push(Link { exact, expr });
        }
        self.lines.push(Line { lead: self.lead.take(), subject, links });
    }

    /// A sentence for before the next line.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.lead =
            Some(self.lead.take().map_or(String::new(), |before| before + " ") + &sentence.into());
    }

    /// The last word, with any sentence that found no line to lead to.
    pub fn conclude(&mut self, sentence: impl Into<String>) {
        self.say(sentence);
        self.remark = self.lead.take();
    }

    /// Adds `left = right`, which has unknowns in it.
    pub fn equation(&mut self, left: Expr, right: Expr) {
        let [subject, expr] = [left, right].map(|side| self.styled(side));
        let exact = !(self.rounded_inputs || subject.is_rounded() || expr.is_rounded());
        let is_repeat = |last: &Line| {
            [&last.subject, &last.links[0].expr].map(|side| side.print(Markup::Text))
                == [&subject, &expr].map(|side| side.print(Markup::Text))
        };
        if !self.lines.last().is_some_and(is_repeat) {
            self.lines.push(Line {
                lead: self.lead.take(),
                subject,
                links: vec![Link { exact, expr }],
            });
        }
    }

    /// Like `line`, where the first step has numbers in it already.
    pub fn work(&mut self, subject: Expr, steps: Vec<Expr>, value: &Value, role: Role) {
        self.line(subject, steps, value, role);
        if let Some(first) = self.lines.last_mut().and_then(|line| line.links.first_mut()) {
            first.exact = !self.rounded_inputs && !first.expr.is_rounded();
        }
    }

    pub fn styled(&self, expr: Expr) -> Expr {
        if self.fractions && !self.rounded_inputs { expr.with_fractions() } else { expr }
    }

    /// The exact form if there is a readable one, then the decimal if that says more.
    fn answers(&self, value: &Value) -> Vec<Expr> {
        let decimals: Vec<_> =
            value.rationals().iter().map(|number| Expr::decimal(number, ANSWER_DIGITS)).collect();
        let decimal = <[Expr; 3]>::try_from(decimals)
            .map_or_else(|mut single| single.remove(0), |parts| Expr::Vector(parts.into()));
        let exact = match value {
            Value::Number(number) => Some(Expr::number(number)),
            Value::Vector(vector) => Some(Expr::vector(vector)),
            Value::Length(length) => Expr::surd(length),
            Value::Degrees(_) => {
                let shown = decimal.print(Markup::Text);
                return vec![
                    Expr::Number { shown, rounded: !self.is_angle_whole }.apply(Function::Degrees),
                ];
            }
        };
        match exact
            .filter(|exact| !exact.is_rounded() && !self.rounded_inputs)
            .map(|exact| self.styled(exact))
        {
            Some(exact) if value.ends_within(8) => vec![exact],
            Some(exact) => vec![exact, decimal],
            None => vec![decimal],
        }
    }

    /// Adds a line for an intermediate vector, and gives it back as a term.
    pub fn helper(
        &mut self,
        (text, tex, role): (&str, &str, Role),
        steps: Vec<Expr>,
        value: Vector<Rational>,
    ) -> Term {
        let term = Term::vector(text, tex, role, &value);
        self.line(term.symbol.clone(), steps, &Value::Vector(value), role);
        term
    }
}

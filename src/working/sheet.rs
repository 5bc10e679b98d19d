//! The page that a derivation is written on, line by line.

use super::{Derivation, Expr, Found, Letter, Line, Link, Markup, expr::Function};
use crate::{
    math::{Real, Vector},
    notation::{Name, Number, print},
    questions::Operand,
    scene::Letters,
    style::palette::Role,
    value::{DIGITS, Notation, Value},
};

/// A named input: its symbol for the formula, and its numbers for the line below.
#[derive(Clone)]
pub struct Term {
    pub symbol: Expr,
    pub numbers: Expr,
}

impl Term {
    pub fn vector(text: &str, tex: &str, role: Role, value: &Vector<Real>) -> Self {
        Self { symbol: Expr::symbol(text, tex, role), numbers: Expr::vector(value).tinted(role) }
    }

    pub fn number(text: &str, tex: &str, role: Role, value: &Real) -> Self {
        Self { symbol: Expr::symbol(text, tex, role), numbers: Expr::number(value).tinted(role) }
    }

    pub fn point(name: &Name, role: Role, value: &Vector<Real>) -> Self {
        Self::vector(name.as_str(), &name.tex(), role, value)
    }

    /// An operand of arithmetic.
    pub fn of(operand: &Operand, role: Role) -> Option<Self> {
        let Some(vector) = operand.vector().cloned().or(operand.direction()) else {
            let rounded = || Some(Expr::decimal(operand.numbers().first()?, DIGITS + 2));
            let numbers = match (Expr::exact(operand), &**operand) {
                (None, Value::Angle(_)) => rounded()?.apply(Function::Degrees),
                (exact, _) => exact.or_else(rounded)?,
            };
            return Some(Self {
                symbol: Expr::symbol(operand.name.as_str(), &operand.name.tex(), Role::Closest),
                numbers,
            });
        };
        let letter = if operand.point().is_some() {
            Letter::point(&operand.name, role)
        } else {
            Letter::vector(&operand.name, role)
        };
        Some(letter.is(vector).term)
    }

    /// ‖v‖, whose number is the root of v·v.
    pub fn norm(&self, value: &Vector<Real>) -> Self {
        Self {
            symbol: self.symbol.clone().apply(Function::Norm),
            numbers: Expr::number(&value.length_squared()).apply(Function::Root),
        }
    }
}

/// Writes a formula once, and gives it in symbols and with the numbers put in.
pub fn both<const N: usize>(terms: [&Term; N], formula: impl Fn([Expr; N]) -> Expr) -> Vec<Expr> {
    vec![
        formula(terms.map(|term| term.symbol.clone())),
        formula(terms.map(|term| term.numbers.clone())),
    ]
}

pub struct Sheet {
    pub rounded_inputs: bool,
    /// Whether 0.5 is written as 1/2, as it is unless the inputs have decimals.
    fractions: bool,
    /// The scene's names, which the working's own letters give way to.
    pub letters: Letters,
    /// What the line or the plane that is being made is called.
    pub result: Option<Name>,
    /// The letter of a line's running point. It is the user's, unless a radius has that.
    pub running: &'static str,
    pub lines: Vec<Line>,
    pub remark: Option<String>,
    pub found: Found,
    lead: Option<String>,
    /// The lines that end in an exact answer and then its decimal.
    with_decimals: Vec<usize>,
}

impl Sheet {
    pub fn new(notation: Notation, letters: Letters) -> Self {
        Self {
            rounded_inputs: notation.is_rounded,
            fractions: !notation.has_decimals,
            running: letters.hand.running,
            letters,
            result: None,
            lines: Vec::new(),
            remark: None,
            found: Found::default(),

            lead: None,
            with_decimals: Vec::new(),
        }
    }

    pub fn notation(&self) -> Notation {
        Notation { is_rounded: self.rounded_inputs, has_decimals: !self.fractions }
    }

    /// Goes on from working that was written elsewhere.
    pub fn take_over(&mut self, written: Derivation) {
        (self.lines, self.remark) = (written.lines, written.remark);
    }

    /// Goes on with the lines of other working, without their conclusions.
    pub fn take_lines(&mut self, workings: Vec<Derivation>) {
        for mut line in workings.into_iter().flat_map(|own| own.lines) {
            line.lead.take().into_iter().for_each(|lead| self.say(lead));
            self.lines.push(Line { lead: self.lead.take(), ..line });
        }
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
        let working =
            Derivation { heading: heading.into(), lines: self.lines, remark: self.remark };
        working.in_hand(self.letters.hand)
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
        self.lines.extend((!links.is_empty()).then(|| Line {
            lead: self.lead.take(),
            subject,
            links,
        }));
    }

    /// A sentence for before the next line.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.lead =
            Some(self.lead.take().map_or(String::new(), |before| before + " ") + &sentence.into());
    }

    /// The last word, with any sentence that found no line to lead to.
    pub fn conclude(&mut self, sentence: impl Into<String>) {
        self.say(sentence);
        self.remark = self
            .remark
            .take()
            .into_iter()
            .chain(self.lead.take())
            .reduce(|before, last| format!("{before} {last}"));
    }

    /// Makes the last word lead on to the next line instead.
    pub fn go_on(&mut self) {
        self.remark.take().into_iter().for_each(|remark| self.say(remark));
    }

    pub fn conclude_truth(&mut self, truth: &Value) {
        if let Value::Truth(is_true) = truth {
            self.conclude(format!("So the statement is {is_true}."));
        }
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
        let numbers = value.numbers();
        if numbers.iter().any(Real::varies) {
            return Expr::exact(value).into_iter().collect();
        }
        let decimal = match &numbers
            .iter()
            .map(|number| Expr::decimal(number, DIGITS))
            .collect::<Vec<_>>()[..]
        {
            [only] => only.clone(),
            [x, y, z] => Expr::triple([x, y, z].map(Expr::clone)),
            _ => return Vec::new(),
        };
        let inexact = || Expr::Number { shown: decimal.print(Markup::Text), rounded: true };
        match (
            value,
            Expr::exact(value).filter(|exact| !exact.is_rounded() && !self.rounded_inputs),
        ) {
            (Value::Angle(_), None) => vec![inexact().apply(Function::Degrees)],
            (Value::Number(Number::Rounded(_)), _) => vec![inexact()],
            (_, Some(exact))
                if numbers.iter().all(|number| print::terminating(number, 8).is_some()) =>
            {
                vec![self.styled(exact)]
            }
            (_, Some(exact)) => vec![self.styled(exact), decimal],
            (_, None) => vec![decimal],
        }
    }
}

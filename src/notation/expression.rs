//! The grammar of one expression, evaluated as it is read.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed | power }     so 1/2x is x/2
//! signed  = { "+" | "-" } power                       so -2^2 is -4
//! power   = atom { "°" | "²" | "³" } [ "^" signed ]
//! atom    = literal | name | function bracket | "√" atom | bracket
//! ```

use std::ops::Range;

use winnow::{
    Parser,
    ascii::{Caseless, space0},
    combinator::{alt, opt, preceded, repeat, terminated},
    error::EmptyError,
    token::{one_of, take_while},
};

use super::{
    Fault, MAX_DEPTH, NotationError,
    constant::Constant,
    excerpt,
    linear::Linear,
    literal::{MINUS_SIGNS, is_sign, literal},
};
use crate::math::Rational;

const TIMES_SIGNS: [char; 6] = ['*', '×', '·', '⋅', '∙', '∗'];
const DIVISION_SIGNS: [char; 4] = ['/', '÷', '⁄', '∕'];
const FRACTIONS: [(char, i64, i64); 5] =
    [('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4)];

type Function = fn(&Constant) -> Result<Constant, Fault>;

const FUNCTIONS: [(&str, Function); 6] = [
    ("sqrt", |x| x.root(2)),
    ("cbrt", |x| x.root(3)),
    ("sin", Constant::sin),
    ("cos", Constant::cos),
    ("tan", Constant::tan),
    ("abs", Constant::abs),
];

pub(super) fn is_operator(c: char) -> bool {
    c == '+'
        || c == '^'
        || MINUS_SIGNS.contains(&c)
        || TIMES_SIGNS.contains(&c)
        || DIVISION_SIGNS.contains(&c)
}

pub(super) fn is_function(name: &str) -> bool {
    FUNCTIONS.iter().any(|(function, _)| function.eq_ignore_ascii_case(name))
}

/// Reads part of a text, and reports places in the whole of it.
pub(super) struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    end: usize,
    /// The letters that stand for the three axes here, if any do.
    variables: &'static [char],
    depth: usize,
    /// Whether what has two readings is refused. The first release took one of them.
    pub strict: bool,
    /// How many degree signs have been read, outside the arguments of finished functions.
    degree_signs: usize,
    /// Each variable met so far: its axis and its bytes.
    pub mentions: Vec<(usize, Range<usize>)>,
}

type Read<T = Linear> = Result<T, NotationError>;

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, part: Range<usize>, variables: &'static [char]) -> Self {
        Self {
            text,
            end: part.end,
            rest: &text[part],
            variables,
            depth: 0,
            strict: true,
            degree_signs: 0,
            mentions: Vec::new(),
        }
    }

    /// Reads all that is left as one expression.
    pub fn whole(&mut self) -> Read {
        let value = self.sum()?;
        let at = self.skip_space();
        match self.rest.chars().next() {
            None => Ok(value),
            Some(',') => Err(self.fault(
                at,
                Fault::Ambiguous("this comma is neither in a decimal nor between components"),
            )),
            Some(')' | ']' | '}') => {
                Err(self.fault(at, Fault::Ambiguous("this bracket closes nothing")))
            }
            Some(_) => Err(self.fault(at, Fault::Expected("an operator such as + or *"))),
        }
    }

    fn sum(&mut self) -> Read {
        let (mut total, mut unit) = self.term()?;
        loop {
            let at = self.skip_space();
            if !self.rest.starts_with(is_sign) {
                return Ok(total);
            }
            let (term, next_unit) = self.term()?;
            let is_mixed = unit.zip(next_unit).is_some_and(|(a, b)| a != b);
            self.refuse_if(
                is_mixed,
                at,
                "° is on only part of this sum: write (90 - 30)° or 90° - 30°",
            )?;
            (total, unit) = (self.check(at, total.plus(&term))?, unit.or(next_unit));
        }
    }

    /// A product, and whether it is in degrees. Zero and other multiples of π go with either kind.
    fn term(&mut self) -> Read<(Linear, Option<bool>)> {
        let before = self.degree_signs;
        let term = self.product()?;
        let in_degrees = self.degree_signs > before;
        let is_neutral = !in_degrees && term.constant.half_turns().is_some();
        Ok((term, (!is_neutral).then_some(in_degrees)))
    }

    fn product(&mut self) -> Read {
        let mut total = self.signed()?;
        let mut has_divided = false;
        loop {
            let (at, degree_signs) = (self.skip_space(), self.degree_signs);
            let next = if self.take(one_of(TIMES_SIGNS)).is_some() {
                has_divided = false;
                total.times(&self.signed()?)
            } else if self.take(one_of(DIVISION_SIGNS)).is_some() {
                let divisor = self.signed()?;
                let is_angle = self.degree_signs > degree_signs;
                self.refuse_if(is_angle, at, "this divides by an angle: write (60/2)° or 60°/2")?;
                has_divided = true;
                total.over(&divisor)
            } else if self.rest.starts_with(|c: char| c.is_alphabetic() || "([{√".contains(c)) {
                let factor = self.power()?;
                // A variable cannot be below the line, so 1/2x has only one reading.
                let is_unclear = std::mem::take(&mut has_divided) && factor.coefficients.is_none();
                self.refuse_if(
                    is_unclear,
                    at,
                    "this may be above or below the line: write (1/2)√3 or 1/(2√3)",
                )?;
                total.times(&factor)
            } else {
                return Ok(total);
            };
            total = self.check(at, next)?;
        }
    }

    fn signed(&mut self) -> Read {
        let at = self.skip_space();
        let sign = alt((one_of(MINUS_SIGNS).value(true), '+'.value(false)));
        let signs = repeat(0.., preceded(take_while(0.., char::is_whitespace), sign));
        let negative = self.take(signs.fold(|| false, |odd, minus| odd != minus));
        let value = self.power()?;
        if negative == Some(true) { self.check(at, value.negated()) } else { Ok(value) }
    }

    fn power(&mut self) -> Read {
        let start = self.rest.trim_start().get(..3).map(str::to_ascii_lowercase);
        let is_ratio = start.is_some_and(|name| ["sin", "cos", "tan"].contains(&name.as_str()));
        let mut value = self.atom()?;
        loop {
            let at = self.skip_space();
            let next = if self.take(alt(("°", "º", Caseless("degrees"), Caseless("deg")))).is_some()
            {
                self.refuse_if(is_ratio, at, "° belongs inside the bracket, as in sin(30°)")?;
                self.degree_signs += 1;
                value
                    .only_constant("a variable is an angle")
                    .and_then(Constant::degrees)
                    .map(Linear::from)
            } else if let Some(exponent) = self.take(alt(('²'.value(2), '³'.value(3)))) {
                value.power(&Constant::whole(exponent).into())
            } else if self.take(alt(("^", "**"))).is_some() {
                value.power(&self.nested(at, Self::signed)?)
            } else {
                return Ok(value);
            };
            value = self.check(at, next)?;
        }
    }

    fn atom(&mut self) -> Read {
        let at = self.skip_space();
        let constant = if let Some(literal) = self.take(literal) {
            literal.value().and_then(Constant::new)
        } else if let Some(&(_, top, bottom)) =
            FRACTIONS.iter().find(|entry| self.take(entry.0).is_some())
        {
            Constant::new(Rational::new(top, bottom))
        } else if self.take(alt(("π", Caseless("pi")))).is_some() {
            Constant::pi_times(1.into())
        } else if let Some(function) = self
            .take(alt(('√'.value(FUNCTIONS[0].1), '≈'.value(Constant::approximate as Function))))
        {
            let argument =
                if self.at_bracket() { self.bracket()? } else { self.nested(at, Self::atom)? };
            argument.only_constant("a variable is under a root").and_then(function)
        } else if let Some((_, function)) =
            FUNCTIONS.iter().find(|entry| self.take(Caseless(entry.0)).is_some())
        {
            let outside = self.degree_signs;
            let argument = self.argument()?;
            self.degree_signs = outside;
            argument.only_constant("a variable is inside a function").and_then(function)
        } else if self.at_bracket() {
            return self.bracket();
        } else {
            return self.variable(at);
        };
        self.check(at, constant).map(Linear::from)
    }

    fn variable(&mut self, at: usize) -> Read {
        let unhatted = |c: char| match c {
            'î' => 'i',
            'ĵ' => 'j',
            other => other.to_ascii_lowercase(),
        };
        let axis_of = |c| self.variables.iter().position(|letter| *letter == unhatted(c));
        let word = self.rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let Some(first) = word.chars().next() else {
            return Err(self.fault(at, Fault::Expected("a number")));
        };
        let Some(axis) = axis_of(first) else {
            let unknown = if self.variables.contains(&'x') {
                Fault::UnknownVariable
            } else {
                Fault::UnknownName
            };
            return Err(self.fault(at, unknown(excerpt(word))));
        };
        self.take((first, opt('\u{302}')));
        self.mentions.push((axis, at..self.end - self.rest.len()));
        Ok(Linear::variable(axis))
    }

    /// `cos 20°` needs no brackets. Anything else does, since `cos pi/3` could mean two things.
    fn argument(&mut self) -> Read {
        let at = self.skip_space();
        let Some(angle) = self.take(terminated(literal, (space0, '°'))) else {
            return self.bracket();
        };
        self.check(at, angle.value().and_then(Constant::new).and_then(|angle| angle.degrees()))
            .map(Linear::from)
    }

    fn at_bracket(&mut self) -> bool {
        self.skip_space();
        self.rest.starts_with(['(', '[', '{'])
    }

    fn bracket(&mut self) -> Read {
        let at = self.skip_space();
        let Some(closer) = self.take(alt(('('.value(')'), '['.value(']'), '{'.value('}')))) else {
            return Err(self.fault(at, Fault::Expected("a bracket after the function's name")));
        };
        let value = self.nested(at, Self::sum)?;
        let end = self.skip_space();
        self.take(closer).map(|_| value).ok_or_else(|| self.fault(end, Fault::Unclosed(closer)))
    }

    fn nested(&mut self, at: usize, read: fn(&mut Self) -> Read) -> Read {
        // Brackets were counted beforehand. This bounds chains of powers and roots as well.
        if self.depth == 4 * MAX_DEPTH {
            return Err(self.fault(at, Fault::TooDeep));
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    /// Runs a token's parser, and consumes nothing if it does not match.
    fn take<T>(&mut self, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        opt(parser).parse_next(&mut self.rest).ok().flatten()
    }

    /// Gives the offset of the next token.
    fn skip_space(&mut self) -> usize {
        self.rest = self.rest.trim_start();
        self.end - self.rest.len()
    }

    fn fault(&self, at: usize, fault: Fault) -> NotationError {
        NotationError::at(fault, self.text, at)
    }

    fn refuse_if(&self, is_ambiguous: bool, at: usize, advice: &'static str) -> Read<()> {
        if self.strict && is_ambiguous {
            Err(self.fault(at, Fault::Ambiguous(advice)))
        } else {
            Ok(())
        }
    }

    fn check<T>(&self, at: usize, result: Result<T, Fault>) -> Read<T> {
        result.map_err(|fault| self.fault(at, fault))
    }
}

//! The grammar of one expression, which is read into a tree.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed | power }     so 1/2x is x/2
//! signed  = { "+" | "-" } power                       so -2^2 is -4
//! power   = atom { "°" | "²" | "³" } [ "^" signed ]
//! atom    = literal | name | function bracket | "√" atom | bracket
//! ```
//!
//! With a vocabulary, it is a formula, and has the further atoms of `formula/`.

use std::ops::Range;

use winnow::{
    Parser,
    ascii::{Caseless, space0},
    combinator::{alt, opt, peek, preceded, repeat, terminated},
    error::EmptyError,
    token::{one_of, take_while},
};

use super::{
    Fault, MAX_DEPTH, NotationError, binding,
    constant::Constant,
    excerpt,
    formula::Vocabulary,
    linear::Linear,
    literal::{MINUS_SIGNS, literal},
    tree::{Node, Operator, Tree, Unary},
};
use crate::math::Real;

const TIMES_SIGNS: [char; 6] = ['*', '×', '·', '⋅', '∙', '∗'];
const DIVISION_SIGNS: [char; 4] = ['/', '÷', '⁄', '∕'];
const FRACTIONS: [(char, i64, i64); 5] =
    [('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4)];

pub(super) fn is_operator(c: char) -> bool {
    c == '+'
        || c == '^'
        || MINUS_SIGNS.contains(&c)
        || TIMES_SIGNS.contains(&c)
        || DIVISION_SIGNS.contains(&c)
}

pub(super) fn is_function(name: &str) -> bool {
    Unary::FUNCTIONS.iter().any(|(function, _)| function.eq_ignore_ascii_case(name))
}

/// Reads part of a text, and reports places in the whole of it.
pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub rest: &'a str,
    end: usize,
    /// The letters that stand for the three axes here, if any do.
    pub variables: &'static [char],
    depth: usize,
    /// Whether what has two readings is refused. The first release took one of them.
    pub strict: bool,
    /// How many degree signs have been read, outside the arguments of finished functions.
    degree_signs: usize,
    /// Each variable met so far: its axis and its bytes.
    pub mentions: Vec<(usize, Range<usize>)>,
    /// The names and functions of a formula.
    pub vocabulary: Option<&'a Vocabulary<'a>>,
    pub inside: Inside,
}

/// What the reader is in the middle of, which decides what a bar, a comma or a space means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Inside {
    Line,
    Brackets,
    Bars,
    Phrase,
}

pub(super) type Read<T = Tree> = Result<T, NotationError>;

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
            vocabulary: None,
            inside: Inside::Line,
        }
    }

    /// The value of all that is left, which names no object.
    pub fn whole(&mut self) -> Read<Linear> {
        let (start, mut tree) = (self.offset(), self.sum()?);
        if binding::is_bound(self.text) {
            tree = tree.with_letters().map_err(|fault| self.fault(start, fault))?;
        }
        let value = Linear::of(&tree).map_err(|(at, fault)| self.fault(at, fault))?;
        self.finish().map(|()| value)
    }

    pub fn finish(&mut self) -> Read<()> {
        let at = self.skip_space();
        let fault = match self.rest.chars().next() {
            None => return Ok(()),
            Some(',') => {
                Fault::Ambiguous("this comma is neither in a decimal nor between components")
            }
            Some(')' | ']' | '}') => Fault::Ambiguous("this bracket closes nothing"),
            Some(_) => Fault::Expected("an operator such as + or *"),
        };
        Err(self.fault(at, fault))
    }

    /// A node whose text runs from `start` to here.
    pub fn tree(&self, start: usize, node: Node) -> Tree {
        let end = self.text[..self.offset()].trim_end().len();
        Tree { span: start..end.max(start), node }
    }

    fn chain(&self, start: usize, first: Tree, rest: Vec<(Operator, usize, Tree)>) -> Tree {
        if rest.is_empty() { first } else { self.tree(start, Node::Chain(first.into(), rest)) }
    }

    pub fn sum(&mut self) -> Read {
        let (start, mut rest) = (self.skip_space(), Vec::new());
        let (first, mut is_in_degrees) = self.term()?;
        let mut are_in_degrees = vec![is_in_degrees];
        loop {
            let at = self.skip_space();
            let sign = alt((one_of(MINUS_SIGNS).value(Operator::Minus), '+'.value(Operator::Plus)));
            let Some(operator) = self.take(sign) else { break };
            let term;
            (term, is_in_degrees) = self.term()?;
            rest.push((operator, at, term));
            are_in_degrees.push(is_in_degrees);
        }
        if are_in_degrees.contains(&true) && self.vocabulary.is_none() {
            // Zero and other multiples of π go with either kind.
            let is_neutral = |term: &Tree| {
                binding::is_bound(&self.text[term.span.clone()])
                    || Linear::of(term).is_ok_and(|term| term.constant.half_turns().is_some())
            };
            let mut terms =
                [&first].into_iter().chain(rest.iter().map(|(.., term)| term)).zip(are_in_degrees);
            let is_mixed = terms.any(|(term, is_in_degrees)| !is_in_degrees && !is_neutral(term));
            let at = rest.first().map_or(start, |(_, at, _)| *at);
            self.refuse_if(
                is_mixed,
                at,
                "° is on only part of this sum: write (90 - 30)° or 90° - 30°",
            )?;
        }
        Ok(self.chain(start, first, rest))
    }

    /// A product, and whether it is in degrees.
    fn term(&mut self) -> Read<(Tree, bool)> {
        let before = self.degree_signs;
        Ok((self.product()?, self.degree_signs > before))
    }

    fn product(&mut self) -> Read {
        let (start, first) = (self.skip_space(), self.signed()?);
        let mut rest: Vec<(Operator, usize, Tree)> = Vec::new();
        loop {
            let (at, degree_signs) = (self.skip_space(), self.degree_signs);
            let last = rest.last().map_or(&first, |(.., last)| last);
            let (operator, factor) = if let Some(operator) = self.times_sign() {
                (operator, self.signed()?)
            } else if self.take(one_of(DIVISION_SIGNS)).is_some() {
                if self.vocabulary.is_some() && self.rest.starts_with('/') {
                    self.rest = &self.text[at..self.end];
                    break;
                }
                let divisor = self.signed()?;
                let is_angle = self.degree_signs > degree_signs && self.vocabulary.is_none();
                self.refuse_if(is_angle, at, "this divides by an angle: write (60/2)° or 60°/2")?;
                (Operator::Over, divisor)
            } else if self.at_factor(last) {
                let factor = self.power()?;
                // A variable cannot be below the line, so 1/2x has only one reading.
                let is_constant = |tree: &Tree| {
                    tree.parts().iter().all(|part| {
                        matches!(part.node, Node::Number(..) | Node::Unary(..) | Node::Chain(..))
                    })
                };
                let is_unclear = matches!(rest.last(), Some((Operator::Over, ..)))
                    && (is_constant(&factor)
                        || self.vocabulary.is_some() && !is_constant(last)
                        || self.vocabulary.is_none()
                            && binding::is_bound(&self.text[factor.span.clone()]));
                self.refuse_if(
                    is_unclear,
                    at,
                    "this may be above or below the line: write (1/2)√3 or 1/(2√3)",
                )?;
                let is_capital = |tree: &Tree| matches!(&tree.node, Node::Name(name) if name.as_str().starts_with(char::is_uppercase));
                self.refuse_if(self.vocabulary.is_some() && is_capital(last) && is_capital(&factor), at, "write AB with no space for a vector, plane ABC for a plane, or A·B for a product")?;
                (Operator::Times, factor)
            } else {
                break;
            };
            rest.push((operator, at, factor));
        }
        Ok(self.chain(start, first, rest))
    }

    fn times_sign(&mut self) -> Option<Operator> {
        let operator = |sign| match sign {
            '×' => Operator::Cross,
            '*' | '∗' => Operator::Times,
            _ => Operator::Dot,
        };
        self.take(one_of(TIMES_SIGNS)).map(operator).or_else(|| self.keyboard_product())
    }

    /// Whether a factor follows with no sign before it.
    fn at_factor(&self, last: &Tree) -> bool {
        match self.vocabulary {
            Some(_) => self.at_formula_factor(last),
            None => self.rest.starts_with(|c: char| {
                c.is_alphabetic() || "([{√".contains(c) || binding::is_mark(c)
            }),
        }
    }

    fn signed(&mut self) -> Read {
        let at = self.skip_space();
        let sign = alt((one_of(MINUS_SIGNS).value(true), '+'.value(false)));
        let signs = repeat(0.., preceded(take_while(0.., char::is_whitespace), sign));
        let negative = self.take(signs.fold(|| false, |odd, minus| odd != minus));
        let value = self.power()?;
        Ok(if negative == Some(true) {
            self.tree(at, Node::Unary(Unary::Negate, value.into()))
        } else {
            value
        })
    }

    fn power(&mut self) -> Read {
        let start = self.skip_space();
        let mut value = self.atom()?;
        let is_ratio = matches!(value.node, Node::Unary(Unary::Sin | Unary::Cos | Unary::Tan, _))
            && value.span.start == start;
        for _ in 0..MAX_DEPTH {
            let at = self.skip_space();
            let exponent =
                if self.take(alt(("°", "º", Caseless("degrees"), Caseless("deg")))).is_some() {
                    self.refuse_if(is_ratio, at, "° belongs inside the bracket, as in sin(30°)")?;
                    self.degree_signs += 1;
                    value = self.tree(start, Node::Unary(Unary::Degrees, value.into()));
                    continue;
                } else if let Some(times) = self.take(alt(('²'.value(2), '³'.value(3)))) {
                    self.tree(at, Node::Number(Constant::whole(times), times.to_string().into()))
                } else if self.take(alt(("^", "**"))).is_some() {
                    self.nested(at, Self::signed)?
                } else {
                    return Ok(value);
                };
            value = self.chain(start, value, vec![(Operator::Power, at, exponent)]);
        }
        Err(self.fault(start, Fault::TooDeep))
    }

    pub fn atom(&mut self) -> Read {
        let at = self.skip_space();
        if let Some(tree) = self.formula_atom()? {
            return Ok(tree);
        }
        if let Some((name, length)) =
            binding::name_at(self.rest).filter(|_| self.vocabulary.is_none())
        {
            self.rest = &self.rest[length..];
            return Ok(self.tree(at, Node::Name(name)));
        }
        let number = if let Some(literal) = self.coefficient().or_else(|| self.take(literal)) {
            literal.value().and_then(Constant::new)
        } else if let Some(&(_, top, bottom)) =
            FRACTIONS.iter().find(|entry| self.take(entry.0).is_some())
        {
            Constant::new(Real::new(top, bottom))
        } else if self.take(alt(("π", Caseless("pi")))).is_some() {
            Constant::pi_times(1.into())
        } else if let Some(function) =
            self.take(alt(('√'.value(Unary::Sqrt), '≈'.value(Unary::Approximate))))
        {
            let argument =
                if self.at_bracket() { self.bracket()? } else { self.nested(at, Self::atom)? };
            return Ok(self.tree(at, Node::Unary(function, argument.into())));
        } else if let Some(&(_, function)) =
            Unary::FUNCTIONS.iter().find(|entry| self.take(Caseless(entry.0)).is_some())
        {
            let outside = self.degree_signs;
            let argument = self.argument()?;
            self.degree_signs = outside;
            return Ok(self.tree(at, Node::Unary(function, argument.into())));
        } else if self.at_bracket() {
            return self.bracket();
        } else {
            return self.variable(at);
        };
        self.number(at, number)
    }

    /// A number whose text runs from `at` to here.
    fn number(&self, at: usize, value: Result<Constant, Fault>) -> Read {
        let value = value.map_err(|fault| self.fault(at, fault))?;
        Ok(self.tree(at, Node::Number(value, self.text[at..self.offset()].into())))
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
            let wanted = if self.vocabulary.is_some() { "a name or a number" } else { "a number" };
            return Err(self.fault(at, Fault::Expected(wanted)));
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
        self.mentions.push((axis, at..self.offset()));
        Ok(self.tree(at, Node::Variable(axis)))
    }

    /// `cos 20°` needs no brackets, nor does `cos α`. Anything else does, since `cos pi/3` could mean two things.
    fn argument(&mut self) -> Read {
        let at = self.skip_space();
        if let Some(angle) = self.take(terminated(literal, peek((space0, '°')))) {
            let angle = self.number(at, angle.value().and_then(Constant::new))?;
            self.take((space0, '°'));
            return Ok(self.tree(at, Node::Unary(Unary::Degrees, angle.into())));
        }
        match self.at_bracket() {
            true => self.bracket(),
            false if self.rest.starts_with(binding::is_mark) => self.atom(),
            false => self.formula_atom()?.map_or_else(|| self.bracket(), Ok),
        }
    }

    fn at_bracket(&mut self) -> bool {
        self.skip_space();
        self.rest.starts_with(['(', '[', '{'])
    }

    fn bracket(&mut self) -> Read {
        if self.vocabulary.is_some() && self.at_bracket() {
            return self.formula_bracket(false);
        }
        let closer = self.open_bracket()?;
        let value = self.nested(self.offset(), Self::sum)?;
        self.close(closer).map(|()| value)
    }

    /// Gives the bracket that closes it.
    pub fn open_bracket(&mut self) -> Read<char> {
        let at = self.skip_space();
        let closer = self.take(alt(('('.value(')'), '['.value(']'), '{'.value('}'))));
        closer.ok_or_else(|| self.fault(at, Fault::Expected("a bracket after the function's name")))
    }

    pub fn close(&mut self, closer: char) -> Read<()> {
        let end = self.skip_space();
        self.take(closer).map(drop).ok_or_else(|| self.fault(end, Fault::Unclosed(closer)))
    }

    pub fn nested(&mut self, at: usize, read: impl FnOnce(&mut Self) -> Read) -> Read {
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
    pub fn take<T>(&mut self, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        opt(parser).parse_next(&mut self.rest).ok().flatten()
    }

    /// Gives the offset of the next token.
    pub fn skip_space(&mut self) -> usize {
        self.rest = self.rest.trim_start();
        self.offset()
    }

    pub fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    pub fn fault(&self, at: usize, fault: Fault) -> NotationError {
        NotationError::at(fault, self.text, at)
    }

    fn refuse_if(&self, is_ambiguous: bool, at: usize, advice: &'static str) -> Read<()> {
        if self.strict && is_ambiguous {
            Err(self.fault(at, Fault::Ambiguous(advice)))
        } else {
            Ok(())
        }
    }
}

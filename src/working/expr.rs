//! A formula as a tree, printed as plain text or as LaTeX.

use std::ops;

use super::spelling::{in_units, print_triple};
use crate::{
    math::{Rational, Real, Vector, Written},
    notation::{Name, Number, print},
    scene::Vectors,
    style::{
        palette::Role,
        typeset::{number_tex, tinted},
    },
    value::Value,
};

#[derive(Clone, Debug)]
pub enum Expr {
    Symbol {
        text: String,
        tex: String,
    },
    /// A number as it is shown, such as `0.25`, `1/3` or `1.2e-7`.
    Number {
        shown: String,
        rounded: bool,
    },
    Vector(Box<[Expr; 3]>, Vectors),
    Tinted(Role, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Unary(Function, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    PlusOrMinus,
    Times,
    Dot,
    Cross,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Negate,
    Root,
    Power(usize),
    Norm,
    /// The same, between single bars.
    Length,
    Abs,
    Cosine,
    Sine,
    Degrees,
}

/// How an expression is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Text,
    Latex,
    /// LaTeX with roles, for the window.
    TintedLatex,
}

/// Numbers that are rounded because they are too long to read keep this many digits.
const WORKING_DIGITS: u32 = 7;

impl Expr {
    pub fn symbol(text: &str, tex: &str, role: Role) -> Self {
        Self::Symbol { text: text.into(), tex: tex.into() }.tinted(role)
    }

    pub fn pi() -> Self {
        Self::Symbol { text: "π".into(), tex: r"\pi".into() }
    }

    pub fn whole(value: i64) -> Self {
        Self::Number { shown: value.to_string(), rounded: false }
    }

    /// The exact number if it is short enough to read, and a rounded one if not.
    pub fn number(value: &Real) -> Self {
        if value.rational().is_none() {
            return Self::written(value).unwrap_or_else(|| Self::decimal(value, WORKING_DIGITS));
        }
        let decimal = print::terminating(value, 8).filter(|decimal| decimal.len() <= 16);
        let is_short =
            |(top, bottom): (i64, i64)| top.unsigned_abs().max(bottom.unsigned_abs()) < 10_000_000;
        match decimal
            .or_else(|| value.small_parts().is_some_and(is_short).then(|| value.to_string()))
        {
            Some(shown) => Self::Number { shown, rounded: false },
            None => Self::decimal(value, WORKING_DIGITS),
        }
    }

    pub fn decimal(value: &Real, digits: u32) -> Self {
        let (shown, exact) = print::significant_and_exact(value, digits);
        Self::Number { shown, rounded: !exact }
    }

    pub fn vector(vector: &Vector<Real>) -> Self {
        Self::triple(vector.map(Self::number).0)
    }

    pub fn triple(parts: [Self; 3]) -> Self {
        Self::Vector(parts.into(), Vectors::Commas)
    }

    /// `1 + 2t − s`, from its terms' coefficients. `None` stands for the constant term's factor.
    pub fn sum<'a>(terms: impl IntoIterator<Item = (&'a Real, Option<Self>)>) -> Self {
        let terms = terms.into_iter().filter(|(coefficient, _)| !coefficient.is_zero());
        let total = terms.fold(None, |total: Option<Self>, (coefficient, factor)| {
            // A sum keeps its own signs, in brackets.
            let is_negative = coefficient.term_count() == 1 && coefficient.is_led_by_minus();
            let size = if is_negative { -coefficient } else { coefficient.clone() };
            let size = match factor {
                Some(factor) if size.small_parts() == Some((1, 1)) => factor,
                Some(factor) => Self::number(&size) * factor,
                None => Self::number(&size),
            };
            Some(match (total, is_negative) {
                (None, false) => size,
                (None, true) => size.apply(Function::Negate),
                (Some(total), false) => total + size,
                (Some(total), true) => total - size,
            })
        });
        total.unwrap_or(Self::whole(0))
    }

    /// A number with roots or letters, if it is short enough to read.
    fn written(value: &Real) -> Option<Self> {
        const BITS: u64 = 24;
        // Simplifying a long root is slow, and leaves it long.
        let written = value.is_within(3 * BITS).then(|| value.written())?;
        (value.varies() || written.longest() <= BITS).then(|| Self::from(&written))
    }

    /// A number, a vector or a whole angle, if it has an exact form.
    pub fn exact(value: &Value) -> Option<Self> {
        match value {
            Value::Number(Number::OfPi { times, .. }) => {
                Some(Self::sum([(times, Some(Self::pi()))]))
            }
            Value::Number(number) => {
                let exact = number.exact()?;
                if exact.rational().is_some() {
                    Some(Self::number(exact))
                } else {
                    Self::written(exact)
                }
            }
            Value::Angle(angle) => {
                Some(Self::number(angle.exact_degrees()?).apply(Function::Degrees))
            }
            _ => value.vector().map(Self::vector),
        }
    }

    pub fn tinted(self, role: Role) -> Self {
        Self::Tinted(role, self.into())
    }

    pub fn apply(self, function: Function) -> Self {
        Self::Unary(function, self.into())
    }

    pub fn dot(self, other: Self) -> Self {
        Self::Binary(Operator::Dot, [self, other].into())
    }

    pub fn plus_or_minus(self, other: Self) -> Self {
        Self::Binary(Operator::PlusOrMinus, [self, other].into())
    }

    pub fn cross(self, other: Self) -> Self {
        Self::Binary(Operator::Cross, [self, other].into())
    }

    /// The same, with each short exact decimal written as a fraction.
    pub fn with_fractions(self) -> Self {
        match self {
            Self::Number { shown, rounded: false } => {
                let fraction = shown.parse::<Rational>().map(|value| value.to_string());
                Self::Number {
                    shown: fraction.ok().filter(|text| text.len() < 16).unwrap_or(shown),
                    rounded: false,
                }
            }
            Self::Vector(parts, way) => Self::Vector(parts.map(Self::with_fractions).into(), way),
            Self::Binary(operator, parts) => {
                Self::Binary(operator, parts.map(Self::with_fractions).into())
            }
            Self::Tinted(role, inner) => inner.with_fractions().tinted(role),
            Self::Unary(function, inner) => inner.with_fractions().apply(function),
            other => other,
        }
    }

    /// Whether any number in it is shown rounded.
    pub fn is_rounded(&self) -> bool {
        match self {
            Self::Symbol { .. } => false,
            Self::Number { rounded, .. } => *rounded,
            Self::Vector(parts, _) => parts.iter().any(Self::is_rounded),
            Self::Binary(_, parts) => parts.iter().any(Self::is_rounded),
            Self::Tinted(_, inner) | Self::Unary(_, inner) => inner.is_rounded(),
        }
    }

    /// Whether it has a root or an absolute value of something that is no plain number.
    pub fn has_root(&self) -> bool {
        match self {
            Self::Symbol { .. } | Self::Number { .. } => false,
            Self::Vector(parts, _) => parts.iter().any(Self::has_root),
            Self::Binary(_, parts) => parts.iter().any(Self::has_root),
            Self::Unary(Function::Root | Function::Abs, inner) => {
                !matches!(inner.untinted(), Self::Number { .. })
            }
            Self::Tinted(_, inner) | Self::Unary(_, inner) => inner.has_root(),
        }
    }

    pub(super) fn untinted(&self) -> &Self {
        if let Self::Tinted(_, inner) = self { inner.untinted() } else { self }
    }

    /// How tightly it holds together: 0 for a sum or a leading minus, up to 3 for a single thing.
    fn tightness(&self, markup: Markup) -> u8 {
        let stacked = if markup == Markup::Text { 1 } else { 2 };
        match self.untinted() {
            Self::Binary(Operator::Plus | Operator::Minus | Operator::PlusOrMinus, _)
            | Self::Unary(Function::Negate, _) => 0,
            Self::Number { shown, .. } if shown.starts_with('-') => 0,
            Self::Vector(parts, Vectors::Units) => in_units(parts).tightness(markup),
            Self::Number { shown, .. } if shown.contains('e') => 1,
            Self::Number { shown, .. } if shown.contains('/') => stacked,
            Self::Binary(Operator::Over, _) => stacked,
            Self::Binary(..) => 1,
            _ => 3,
        }
    }

    /// Whether it needs a dot after this factor, as in k·k.
    fn would_run_into(&self, before: &Self) -> bool {
        match (self, self.untinted()) {
            // A root that was put in for a letter is a factor of its own: 0·√2.
            (Self::Tinted(..), Self::Unary(Function::Root, _)) => {
                matches!(before.untinted(), Self::Number { .. })
            }
            (_, Self::Symbol { text, .. }) => {
                let before = before.print(Markup::Text);
                before.ends_with(text.as_str()) || ["0", "1"].contains(&before.as_str())
            }
            _ => false,
        }
    }

    fn starts_with_digit(&self) -> bool {
        match self.untinted() {
            Self::Number { .. } | Self::Binary(Operator::Over, _) => true,
            Self::Binary(_, parts) => parts[0].starts_with_digit(),
            Self::Vector(parts, Vectors::Units) => in_units(parts).starts_with_digit(),
            _ => false,
        }
    }

    fn bracketed_below(&self, tightness: u8, markup: Markup) -> String {
        match self.print(markup) {
            inner if self.tightness(markup) >= tightness => inner,
            inner => bracket(&inner, markup),
        }
    }

    pub fn print(&self, markup: Markup) -> String {
        let text = markup == Markup::Text;
        match self {
            Self::Symbol { text: name, .. } | Self::Number { shown: name, .. } if text => {
                name.clone()
            }
            Self::Symbol { tex, .. } if markup == Markup::Latex => super::latex::in_formula(tex),
            Self::Symbol { tex, .. } => tex.clone(),
            Self::Number { shown, .. } => match shown.split_once('/') {
                Some((top, bottom)) => {
                    let size = top.trim_start_matches('-');
                    format!(r"{}\frac{{{size}}}{{{bottom}}}", &top[..top.len() - size.len()])
                }
                None => number_tex(shown),
            },
            Self::Vector(parts, way) => print_triple(parts, *way, markup),
            Self::Tinted(role, inner) if markup == Markup::TintedLatex => {
                format!("{{{}}}", tinted(*role, &inner.print(markup)))
            }
            Self::Tinted(_, inner) => inner.print(markup),
            Self::Binary(Operator::Plus | Operator::Minus | Operator::PlusOrMinus, _) => {
                self.terms(markup).join(" ")
            }
            Self::Binary(Operator::Over, parts) if text => {
                format!(
                    "{}/{}",
                    parts[0].bracketed_below(3, markup),
                    parts[1].bracketed_below(3, markup)
                )
            }
            Self::Binary(Operator::Over, parts) => {
                format!(r"\frac{{{}}}{{{}}}", parts[0].print(markup), parts[1].print(markup))
            }
            Self::Binary(operator, parts) => {
                let [left, right] = &**parts;
                let sign = match (operator, text) {
                    (Operator::Cross, true) => " × ",
                    (Operator::Cross, false) => r" \times ",
                    (Operator::Dot, true) => "·",
                    (_, true) => " * ",
                    _ if *operator == Operator::Dot
                        || right.would_run_into(left)
                        || right.starts_with_digit()
                            && (matches!(left.untinted(), Self::Number { .. })
                                || right.tightness(markup) >= 2) =>
                    {
                        r" \cdot "
                    }
                    _ => r"\,",
                };
                format!(
                    "{}{sign}{}",
                    left.bracketed_below(1, markup),
                    right.bracketed_below(2, markup)
                )
            }
            Self::Unary(function, inner) => {
                let plain = || inner.print(markup);
                match (function, text) {
                    (Function::Negate, _) => format!("-{}", inner.bracketed_below(1, markup)),
                    (Function::Root, true) => format!("sqrt({})", plain()),
                    (Function::Root, false) => format!(r"\sqrt{{{}}}", plain()),
                    (Function::Power(times @ 10..), false) => {
                        format!("{}^{{{times}}}", inner.bracketed_below(3, markup))
                    }
                    (Function::Power(times), _) => {
                        format!("{}^{times}", inner.bracketed_below(3, markup))
                    }
                    (Function::Norm, true) => format!("‖{}‖", plain()),
                    (Function::Norm, false) => format!(r"\lVert {}\rVert ", plain()),
                    (Function::Abs | Function::Length, true) => format!("|{}|", plain()),
                    (Function::Abs | Function::Length, false) => {
                        format!(r"\lvert {}\rvert ", plain())
                    }
                    (Function::Cosine, true) => format!("cos {}", plain()),
                    (Function::Cosine, false) => format!(r"\cos {}", plain()),
                    (Function::Sine, true) => format!("sin {}", plain()),
                    (Function::Sine, false) => format!(r"\sin {}", plain()),
                    (Function::Degrees, true) => format!("{}°", plain()),
                    (Function::Degrees, false) => format!(r"{{{}}}^\circ", plain()),
                }
            }
        }
    }

    /// The terms of a sum with their signs: the places where a long line may wrap.
    pub fn terms(&self, markup: Markup) -> Vec<String> {
        let Self::Binary(
            operator @ (Operator::Plus | Operator::Minus | Operator::PlusOrMinus),
            parts,
        ) = self
        else {
            return vec![self.print(markup)];
        };
        let mut terms = parts[0].terms(markup);
        terms.push(format!(
            "{} {}",
            match (operator, markup) {
                (Operator::Plus, _) => "+",
                (Operator::Minus, _) => "-",
                (_, Markup::Text) => "±",
                _ => r"\pm",
            },
            parts[1].bracketed_below(1, markup)
        ));
        terms
    }
}

impl From<&Written> for Expr {
    fn from(written: &Written) -> Self {
        let joined = |parts: &[Written], join: fn(Self, &Written) -> Self| {
            parts[1..].iter().fold(Self::from(&parts[0]), join)
        };
        match written {
            Written::Whole(whole) => Self::Number { shown: whole.to_string(), rounded: false },
            Written::Letter(name) => {
                Self::Symbol { text: name.to_string(), tex: Name::known(name).tex() }
            }
            Written::Negated(size) => Self::from(&**size).apply(Function::Negate),
            Written::Sum(terms) => joined(terms, |sum, term| match term {
                Written::Negated(size) => sum - Self::from(&**size),
                _ => sum + term.into(),
            }),
            Written::Product(factors) => joined(factors, |product, factor| product * factor.into()),
            Written::Over(parts) => Self::from(&parts[0]) / Self::from(&parts[1]),
            Written::Root(square) => Self::from(&**square).apply(Function::Root),
            Written::Abs(inner) => Self::from(&**inner).apply(Function::Abs),
            Written::Power(base, times) => Self::from(&**base).apply(Function::Power(*times)),
        }
    }
}

pub(super) fn bracket(inner: &str, markup: Markup) -> String {
    if markup != Markup::Text && [r"\frac", r"\begin"].iter().any(|tall| inner.contains(tall)) {
        format!(r"\left({inner}\right)")
    } else {
        format!("({inner})")
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $operator:ident),*) => {$(
        impl ops::$name for Expr {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self::Binary(Operator::$operator, [self, other].into())
            }
        }
    )*};
}

operators!(Add add Plus, Sub sub Minus, Mul mul Times, Div div Over);

//! a·x + b·y + c·z + constant: the value of any expression that the notation accepts.

use super::{
    Fault, Measured,
    constant::Constant,
    tree::{Node, Operator, Tree, Unary},
};
use crate::math::Vector;

#[derive(Clone, Debug, Default)]
pub(super) struct Linear {
    /// `None` until a variable is mentioned, so that `0x` still counts as a variable term.
    pub coefficients: Option<Box<[Constant; 3]>>,
    pub constant: Constant,
}

type Outcome = Result<Linear, Fault>;

impl Linear {
    /// The value of a tree that names no object. A fault comes with its place in the text.
    pub fn of(tree: &Tree) -> Result<Self, (usize, Fault)> {
        let value = match &tree.node {
            Node::Number(number, _) => Ok(number.clone().into()),
            Node::Variable(axis) => Ok(Self::variable(*axis)),
            Node::Unary(Unary::Negate, inner) => Self::of(inner)?.negated(),
            Node::Unary(function, inner) => {
                let why = match function {
                    Unary::Degrees => "a variable is an angle",
                    Unary::Sqrt | Unary::Approximate => "a variable is under a root",
                    _ => "a variable is inside a function",
                };
                Self::of(inner)?
                    .only_constant(why)
                    .and_then(|number| function.of(number))
                    .map(Self::from)
            }
            Node::Chain(first, rest) => {
                return rest.iter().try_fold(Self::of(first)?, |total, (operator, at, next)| {
                    total.apply(*operator, &Self::of(next)?).map_err(|fault| (*at, fault))
                });
            }
            _ => Err(Fault::Expected("a number")),
        };
        value.map_err(|fault| (tree.span.start, fault))
    }

    fn apply(&self, operator: Operator, other: &Self) -> Outcome {
        match operator {
            Operator::Plus => self.plus(other),
            Operator::Minus => self.plus(&other.negated()?),
            Operator::Times | Operator::Dot | Operator::Cross => self.times(other),
            Operator::Over => self.over(other),
            Operator::Power => self.power(other),
        }
    }

    pub fn variable(axis: usize) -> Self {
        let coefficients = [0, 1, 2].map(|i| Constant::whole((i == axis).into()));
        Self { coefficients: Some(coefficients.into()), constant: Constant::default() }
    }

    /// The three coefficients, and the constant.
    pub fn parts(&self) -> (Vector<Measured>, Measured) {
        let coefficients = self.coefficients.clone().unwrap_or_default();
        (Vector(coefficients.map(|term| term.measured)), self.constant.measured.clone())
    }

    fn map(&self, f: impl Fn(&Constant) -> Result<Constant, Fault>) -> Outcome {
        let coefficients = match self.coefficients.as_deref() {
            Some([a, b, c]) => Some([f(a)?, f(b)?, f(c)?].into()),
            None => None,
        };
        Ok(Self { coefficients, constant: f(&self.constant)? })
    }

    /// The constant, or else why a variable may not stand here.
    pub fn only_constant(&self, why: &'static str) -> Result<&Constant, Fault> {
        if self.coefficients.is_none() { Ok(&self.constant) } else { Err(Fault::NotLinear(why)) }
    }

    pub fn negated(&self) -> Outcome {
        self.map(|term| Ok(term.negated()))
    }

    pub fn plus(&self, other: &Self) -> Outcome {
        let coefficients = match (&self.coefficients, &other.coefficients) {
            (Some(a), Some(b)) => {
                Some([a[0].plus(&b[0])?, a[1].plus(&b[1])?, a[2].plus(&b[2])?].into())
            }
            (a, b) => a.clone().or_else(|| b.clone()),
        };
        Ok(Self { coefficients, constant: self.constant.plus(&other.constant)? })
    }

    pub fn times(&self, other: &Self) -> Outcome {
        let (scaled, factor) =
            if self.coefficients.is_some() { (self, other) } else { (other, self) };
        let factor = factor.only_constant("two variables are multiplied")?;
        scaled.map(|term| term.times(factor))
    }

    pub fn over(&self, other: &Self) -> Outcome {
        let divisor = other.only_constant("it divides by a variable")?;
        self.map(|term| term.over(divisor))
    }

    pub fn power(&self, other: &Self) -> Outcome {
        let exponent = other.only_constant("a variable is in an exponent")?;
        if exponent.measured == Constant::whole(1).measured {
            return Ok(self.clone());
        }
        self.only_constant("a variable is raised to a power")?.power(exponent).map(Self::from)
    }
}

impl From<Constant> for Linear {
    fn from(constant: Constant) -> Self {
        Self { coefficients: None, constant }
    }
}

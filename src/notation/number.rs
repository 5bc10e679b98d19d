//! A number in a formula. It stays exact while it is a fraction times one square root.

use super::{Fault, Measured, Operator, Unary, constant::Constant};
use crate::math::{Rational, Scalar, Surd};

#[derive(Clone, Debug)]
pub enum Number {
    /// It is free of the limit on typed digits.
    Exact(Surd),
    Rounded(Constant),
}

type Outcome = Result<Number, Fault>;

impl Number {
    /// The nearest `f64`, marked as rounded.
    pub fn near(value: f64) -> Outcome {
        Ok(Self::Rounded(Constant::new(Measured::rounded(value, 0.0)?)?))
    }

    pub fn exact(&self) -> Option<&Surd> {
        if let Self::Exact(surd) = self { Some(surd) } else { None }
    }

    /// Its value, if that is a fraction.
    pub fn rational(&self) -> Option<Rational> {
        self.exact()?.rational()
    }

    /// Its value, or a fraction that is close enough to round from.
    pub fn approximation(&self) -> Rational {
        match self {
            Self::Exact(surd) => surd.rational().unwrap_or_else(|| surd.approximation()),
            Self::Rounded(constant) => constant.measured.value.clone(),
        }
    }

    pub fn to_f64(&self) -> f64 {
        self.approximation().to_f64()
    }

    /// q, if it is exactly q·π and not zero.
    pub fn half_turns(&self) -> Option<Rational> {
        if let Self::Rounded(constant) = self { constant.half_turns() } else { None }
    }

    fn constant(&self) -> Result<Constant, Fault> {
        match (self, self.rational()) {
            (Self::Rounded(constant), _) => Ok(constant.clone()),
            (_, Some(value)) if value.is_short() => Constant::new(value),
            _ => Constant::new(Measured::rounded(self.to_f64(), 0.0)?),
        }
    }

    pub fn apply(&self, operator: Operator, other: &Self) -> Outcome {
        if let Some(exact) =
            self.exact().zip(other.exact()).and_then(|(a, b)| exactly(a, operator, b))
        {
            return Ok(Self::Exact(exact));
        }
        let (a, b) = (self.constant()?, other.constant()?);
        let value = match operator {
            Operator::Plus => a.plus(&b),
            Operator::Minus => a.plus(&b.negated()),
            Operator::Times | Operator::Dot | Operator::Cross => a.times(&b),
            Operator::Over => a.over(&b),
            Operator::Power => a.power(&b),
        };
        value.map(Self::from)
    }

    pub fn of(&self, function: Unary) -> Outcome {
        let exact = self.exact().and_then(|surd| match function {
            Unary::Negate => Some(surd.times(&Rational::from(-1).into())),
            Unary::Abs => Some(surd.abs()),
            Unary::Sqrt => Surd::sqrt(surd.rational()?),
            _ => None,
        });
        exact.map_or_else(
            || function.of(&self.constant()?).map(Self::from),
            |exact| Ok(Self::Exact(exact)),
        )
    }
}

fn exactly(a: &Surd, operator: Operator, b: &Surd) -> Option<Surd> {
    match operator {
        Operator::Plus => a.plus(b),
        Operator::Minus => a.plus(&b.times(&Rational::from(-1).into())),
        Operator::Times | Operator::Dot | Operator::Cross => Some(a.times(b)),
        Operator::Over => Some(a.times(&b.reciprocal()?)),
        Operator::Power => {
            let times = (2..=4).find(|times| b.rational() == Some((*times).into()))?;
            Some((1..times).fold(a.clone(), |product, _| product.times(a)))
                .filter(|power| power.bits() < 40_000)
        }
    }
}

impl From<Constant> for Number {
    fn from(constant: Constant) -> Self {
        if constant.measured.is_rounded() {
            Self::Rounded(constant)
        } else {
            constant.measured.value.into()
        }
    }
}

impl From<Rational> for Number {
    fn from(value: Rational) -> Self {
        Self::Exact(value.into())
    }
}

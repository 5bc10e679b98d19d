//! A number in a formula. It is exact while + − × ÷ and √ make it, within the limit on roots.

use super::{Fault, Measured, Operator, Unary, constant::Constant};
use crate::math::{
    Field, Real, Scalar,
    unknown::{MOST_DEGREE, Obstacle},
};

#[derive(Clone, Debug)]
pub enum Number {
    /// It is free of the limit on typed digits.
    Exact(Real),
    /// Exactly so many times π. Its `value` is rounded.
    OfPi {
        times: Real,
        value: Real,
    },
    Rounded(Constant),
}

type Outcome = Result<Number, Fault>;

const NO_ROOT: Fault = Fault::Undefined("a negative number has no real root or power of this kind");

impl Number {
    /// The nearest `f64`, marked as rounded.
    pub fn near(value: f64) -> Outcome {
        Ok(Self::Rounded(Constant::new(Measured::rounded(value, 0.0)?)?))
    }

    pub fn pi_times(times: Real) -> Self {
        if times.small_parts() == Some((0, 1)) {
            return times.into();
        }
        let product = &times * super::constant::pi();
        let near = Some(product.to_f64()).filter(|near| near.is_normal()).and_then(Real::from_f64);
        Self::OfPi { times, value: near.unwrap_or(product) }
    }

    pub fn exact(&self) -> Option<&Real> {
        if let Self::Exact(exact) = self { Some(exact) } else { None }
    }

    /// Its value, or what that was rounded to.
    pub fn value(&self) -> &Real {
        match self {
            Self::Exact(value) | Self::OfPi { value, .. } => value,
            Self::Rounded(constant) => &constant.measured.value,
        }
    }

    pub fn to_f64(&self) -> f64 {
        self.value().to_f64()
    }

    /// q, if it is exactly q·π and not zero.
    pub fn half_turns(&self) -> Option<Real> {
        if let Self::OfPi { times, .. } = self { Some(times.clone()) } else { None }
    }

    fn constant(&self) -> Result<Constant, Fault> {
        match self {
            Self::Rounded(constant) => Ok(constant.clone()),
            Self::OfPi { times, .. } => Constant::pi_times(times.clone()),
            Self::Exact(exact) if exact.rational().is_none() || exact.is_short() => {
                Constant::new(exact.clone())
            }
            _ => Constant::new(Measured::rounded(self.to_f64(), 0.0)?),
        }
    }

    /// Ends the search for an unknown that cannot be rounded, and has no exact way on.
    fn beyond(numbers: &[&Self], place: &'static str) -> Option<Outcome> {
        let varying = numbers.iter().map(|number| number.value()).find(|value| value.varies())?;
        Some(Ok(varying.give_up(Obstacle::Beyond(place)).into()))
    }

    pub fn apply(&self, operator: Operator, other: &Self) -> Outcome {
        if let Some(exact) =
            self.exact().zip(other.exact()).and_then(|(a, b)| exactly(a, operator, b))
        {
            return exact.map(Self::Exact);
        }
        if let Some(exact) = self.apply_with_pi(operator, other) {
            return exact;
        }
        let place = match operator {
            Operator::Power => "a power that is not a small whole number or a half",
            _ => "arithmetic with a rounded number, such as π",
        };
        if let Some(lost) = Self::beyond(&[self, other], place) {
            return lost;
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

    /// `None` where the result is neither a multiple of π nor free of it.
    fn apply_with_pi(&self, operator: Operator, other: &Self) -> Option<Outcome> {
        use {Number::*, Operator::*};
        let (a, b, number): (_, _, fn(Real) -> Self) = match (self, operator, other) {
            (OfPi { times: a, .. }, Over, OfPi { times: b, .. }) => (a, b, Exact),
            (OfPi { times: a, .. }, Plus | Minus, OfPi { times: b, .. })
            | (OfPi { times: a, .. }, Times | Dot | Cross | Over, Exact(b))
            | (Exact(a), Times | Dot | Cross, OfPi { times: b, .. }) => (a, b, Self::pi_times),
            _ => return None,
        };
        Some(exactly(a, operator, b)?.map(number))
    }

    pub fn of(&self, function: Unary) -> Outcome {
        let place = match (self.exact(), function) {
            (Some(exact), Unary::Negate) => return Ok((-exact).into()),
            (Some(exact), Unary::Abs) => return Ok(exact.abs().into()),
            (Some(exact), Unary::Sqrt) => return exact.sqrt().map(Self::Exact).ok_or(NO_ROOT),
            (_, Unary::Cbrt) => "a cube root",
            (_, Unary::Approximate) => "a rounded number",
            _ => "a sine, a cosine or a tangent",
        };
        Self::beyond(&[self], place)
            .unwrap_or_else(|| function.of(&self.constant()?).map(Self::from))
    }
}

fn exactly(a: &Real, operator: Operator, b: &Real) -> Option<Result<Real, Fault>> {
    Field::holds([a, b]).then_some(())?;
    let over =
        |a: &Real, b: &Real| if b.is_zero() { Err(Fault::DivisionByZero) } else { Ok(a / b) };
    Some(match operator {
        Operator::Plus => Ok(a + b),
        Operator::Minus => Ok(a - b),
        Operator::Times | Operator::Dot | Operator::Cross => Ok(a * b),
        Operator::Over => over(a, b),
        Operator::Power => {
            let (times, degree @ (1 | 2)) = b.small_parts()? else { return None };
            let count = usize::try_from(times.unsigned_abs()).ok()?;
            if a.varies() && count > MOST_DEGREE {
                return Some(Ok(a.give_up(Obstacle::Degree)));
            }
            let is_small = (1..=4).contains(&count) && a.bits() * (count as u64) < 40_000;
            (is_small || a.varies()).then_some(())?;
            match if degree == 2 { a.sqrt() } else { Some(a.clone()) } {
                None => Err(NO_ROOT),
                // 0⁰ has no value, and an unknown must note that.
                Some(base) if times == 0 => over(&base, &base),
                Some(base) if times < 0 => over(&1.into(), &base.power(count)),
                Some(base) => Ok(base.power(count)),
            }
        }
    })
}

impl From<Constant> for Number {
    fn from(constant: Constant) -> Self {
        match (constant.measured.is_rounded(), constant.half_turns()) {
            (false, _) => constant.measured.value.into(),
            (_, Some(times)) => Self::OfPi { times, value: constant.measured.value },
            _ => Self::Rounded(constant),
        }
    }
}

impl From<Real> for Number {
    fn from(value: Real) -> Self {
        Self::Exact(value)
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::Exact(0.into())
    }
}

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
    Rounded(Constant),
}

type Outcome = Result<Number, Fault>;

const NO_ROOT: Fault = Fault::Undefined("a negative number has no real root or power of this kind");

impl Number {
    /// The nearest `f64`, marked as rounded.
    pub fn near(value: f64) -> Outcome {
        Ok(Self::Rounded(Constant::new(Measured::rounded(value, 0.0)?)?))
    }

    pub fn exact(&self) -> Option<&Real> {
        if let Self::Exact(exact) = self { Some(exact) } else { None }
    }

    /// Its value, or what that was rounded to.
    pub fn value(&self) -> &Real {
        match self {
            Self::Exact(exact) => exact,
            Self::Rounded(constant) => &constant.measured.value,
        }
    }

    pub fn to_f64(&self) -> f64 {
        self.value().to_f64()
    }

    /// q, if it is exactly q·π and not zero.
    pub fn half_turns(&self) -> Option<Real> {
        if let Self::Rounded(constant) = self { constant.half_turns() } else { None }
    }

    fn constant(&self) -> Result<Constant, Fault> {
        match self {
            Self::Rounded(constant) => Ok(constant.clone()),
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
        if constant.measured.is_rounded() {
            Self::Rounded(constant)
        } else {
            constant.measured.value.into()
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

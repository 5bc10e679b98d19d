//! The operations of a formula's arithmetic. Each gives `None` for kinds that it does not join.

use super::scalar;
use crate::{
    math::{Field, Real, Vector},
    notation::{Fault, Number, Operator, Unary},
    questions::Asked,
    value::{Angle, Value},
};

#[derive(Clone)]
pub enum Quantity {
    Number(Number),
    Angle(Angle),
    Vector(Vector<Real>, Weights),
}

/// How many times a sum holds a named point, and a point in numbers.
#[derive(Clone, Default)]
pub struct Weights([Real; 2]);

impl Weights {
    pub fn point(is_named: bool) -> Self {
        Self([is_named, !is_named].map(|is_so| i64::from(is_so).into()))
    }
}

type Outcome = Option<Result<Quantity, Fault>>;

impl Quantity {
    /// A segment stands for the vector between its ends.
    pub fn new(value: &Value, is_named: bool) -> Option<Self> {
        Some(match value {
            Value::Number(number) => Self::Number(number.clone()),
            Value::Angle(angle) => Self::Angle(angle.clone()),
            Value::Point(point) => Self::Vector(point.clone(), Weights::point(is_named)),
            Value::Vector(_) | Value::Segment(_) => {
                Self::Vector(value.direction()?, Weights::default())
            }
            _ => return None,
        })
    }

    /// Points whose weights add to 1 make a point. In `A + (1, 0, 0)`, the numbers can only be a step.
    pub fn value(self) -> Value {
        match self {
            Self::Number(number) => Value::Number(number),
            Self::Angle(angle) => Value::Angle(angle),
            Self::Vector(vector, Weights([named, plain])) => match &named + &plain {
                total if total == 1.into() || named == 1.into() && !total.is_zero() => {
                    Value::Point(vector)
                }
                _ => Value::Vector(vector),
            },
        }
    }

    fn numbers(&self) -> &[Real] {
        match self {
            Self::Number(number) => std::slice::from_ref(number.value()),
            Self::Angle(_) => &[],
            Self::Vector(vector, _) => &vector.0,
        }
    }

    /// A number rounds itself, when it is worked with another that has too many roots.
    fn without_roots(self, asked: &Asked) -> Self {
        let Self::Vector(vector, weights) = self else { return self };
        asked.round_if(true);
        Self::Vector(vector.map(Real::without_roots), weights)
    }

    pub fn of(self, function: Unary) -> Outcome {
        let number = |number: Result<Number, Fault>| Some(number.map(Self::Number));
        match (self, function) {
            (Self::Number(degrees), Unary::Degrees) => {
                Some(Ok(Self::Angle(Angle::of_degrees(degrees))))
            }
            (Self::Number(value), _) => number(value.of(function)),
            (Self::Angle(angle), Unary::Negate | Unary::Abs | Unary::Approximate) => Some(
                angle.degrees().of(function).map(|degrees| Self::Angle(Angle::of_degrees(degrees))),
            ),
            (Self::Angle(angle), Unary::Sin | Unary::Cos | Unary::Tan) => {
                let [sine, cosine] =
                    [angle.sine(), angle.cosine.clone()].map(|ratio| ratio.map(Number::Exact));
                number(match (sine.zip(cosine), function) {
                    (Some((sine, _)), Unary::Sin) => Ok(sine),
                    (Some((_, cosine)), Unary::Cos) => Ok(cosine),
                    (Some((sine, cosine)), _) => sine.apply(Operator::Over, &cosine),
                    (None, _) => {
                        angle.degrees().of(Unary::Degrees).and_then(|radians| radians.of(function))
                    }
                })
            }
            (Self::Vector(vector, weights), Unary::Negate) => {
                Some(Ok(Self::Vector(-vector, Weights(weights.0.map(|weight| -weight)))))
            }
            (Self::Vector(vector, _), Unary::Abs) => number(Ok(vector.length().into())),
            _ => None,
        }
    }

    pub fn apply(self, operator: Operator, other: Self, asked: &Asked) -> Outcome {
        use Operator::*;
        let angle = |degrees: Result<Number, Fault>| {
            Some(degrees.map(|degrees| Self::Angle(Angle::of_degrees(degrees))))
        };
        let vector = |vector, weights| Some(Ok(Self::Vector(vector, weights)));
        let fits = Field::holds(self.numbers().iter().chain(other.numbers()));
        let [own, other] =
            [self, other].map(|side| if fits { side } else { side.without_roots(asked) });
        match (own, operator, other) {
            (Self::Number(a), _, Self::Number(b)) => Some(a.apply(operator, &b).map(Self::Number)),
            (Self::Number(a), Plus | Minus, b @ Self::Angle(_)) => {
                Self::Angle(Angle::of_number(&a)).apply(operator, b, asked)
            }
            (a @ Self::Angle(_), Plus | Minus, Self::Number(b)) => {
                a.apply(operator, Self::Angle(Angle::of_number(&b)), asked)
            }
            (Self::Angle(a), Minus, Self::Angle(b)) if b.less_from(&a).is_some() => {
                b.less_from(&a).map(Self::Angle).map(Ok)
            }
            (Self::Angle(a), Plus | Minus, Self::Angle(b)) => {
                angle(a.degrees().apply(operator, &b.degrees()))
            }
            (Self::Angle(a), Over, Self::Angle(b)) => {
                Some(a.degrees().apply(Over, &b.degrees()).map(Self::Number))
            }
            (Self::Angle(a), Times | Dot | Cross | Over, Self::Number(b))
            | (Self::Number(b), Times | Dot | Cross, Self::Angle(a)) => {
                angle(a.degrees().apply(operator, &b))
            }
            (Self::Vector(a, Weights([p, q])), Plus, Self::Vector(b, Weights([r, s]))) => {
                vector(a + b, Weights([p + r, q + s]))
            }
            (a @ Self::Vector(..), Minus, b @ Self::Vector(..)) => {
                a.apply(Plus, b.of(Unary::Negate)?.ok()?, asked)
            }
            (Self::Vector(a, _), Cross, Self::Vector(b, _)) => {
                vector(a.cross(&b), Weights::default())
            }
            (Self::Vector(a, _), Dot | Times, Self::Vector(b, _)) => {
                Some(Ok(Self::Number(a.dot(&b).into())))
            }
            (Self::Vector(a, _), Power, Self::Number(b)) if b.exact() == Some(&2.into()) => {
                Some(Ok(Self::Number(a.length_squared().into())))
            }
            (a @ Self::Vector(..), Over, Self::Number(b)) => {
                match Number::from(Real::from(1)).apply(Over, &b) {
                    Ok(share) => a.apply(Times, Self::Number(share), asked),
                    Err(fault) => Some(Err(fault)),
                }
            }
            (Self::Vector(a, weights), Times | Dot | Cross, Self::Number(b))
            | (Self::Number(b), Times | Dot | Cross, Self::Vector(a, weights)) => {
                let factor = scalar(asked, &Value::Number(b))?;
                vector(a.scaled(&factor), Weights(weights.0.map(|weight| weight * &factor)))
            }
            _ => None,
        }
    }
}

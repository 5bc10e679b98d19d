//! Whether something touches a sphere or a solid, is inside it, or is outside it.

use crate::{
    math::Real,
    questions::{
        Asked, Rules,
        bodies::{self, Against},
    },
    value::Value,
};

macro_rules! place {
    ($key:ident, $value:expr) => {
        pub mod $key {
            use super::*;

            pub const RULES: Rules = Rules {
                key: stringify!($key),
                spellings: stringify!($key),
                takes: "an object, and a sphere or a solid",
                value: |asked| {
                    let holds = $value(asked)?;
                    Some(asked.close_call().unwrap_or(Value::Truth(holds)))
                },
                ..crate::questions::statements::is_on::RULES
            };
        }
    };
}

place!(touches, touch);
place!(is_inside, inside);
place!(is_outside, outside);

fn relation(asked: &Asked) -> Option<&'static str> {
    bodies::relation(asked)
        .filter(|_| asked.operands.len() == 2 && asked.values().into_iter().any(Value::has_inside))
}

/// Where it can, this asks for no sign, so that its working holds for every value of an unknown.
fn touch(asked: &Asked) -> Option<bool> {
    match (Against::of(asked), &asked.values()[..]) {
        (Some(against), [first, second])
            if first.corners().len() < 2 && second.corners().len() < 2 =>
        {
            Some(against.clearances().iter().any(Real::is_zero) && !first.is_same_body(second))
        }
        _ => Some(relation(asked)? == "touching"),
    }
}

fn inside(asked: &Asked) -> Option<bool> {
    let is_within = relation(asked)? == "inside";
    Some(match asked.values()[..] {
        [Value::Sphere(own), Value::Sphere(other)] => {
            is_within && own.radius_squared() < other.radius_squared()
        }
        [Value::Sphere(own), Value::Solid(solid)] => solid
            .walls()
            .iter()
            .all(|wall| wall.evaluate(own.centre()).is_negative() && own.section(wall).is_none()),
        [own, other] => is_within && own.rank() < other.rank(),
        _ => false,
    })
}

fn outside(asked: &Asked) -> Option<bool> {
    Some(relation(asked)? == "apart")
}

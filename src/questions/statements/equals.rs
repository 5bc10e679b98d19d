//! Whether two values are the same.

use crate::{
    math::{Real, Relation, unknown::Obstacle},
    notation::Number,
    questions::{Asked, Form, Rules, TOO_CLOSE},
    scene::floats::position,
    style::palette::Role,
    value::{Angle, DIGITS, Value},
    working::{Expr, Function, Sheet},
};

pub const RULES: Rules = Rules {
    key: "equals",
    spellings: "equals areequal",
    takes: "two things of one kind",
    is_sorted: false,
    minds_edges: true,
    name: "answer",
    role: Role::Ink,
    form: Form::Words(&["true", "false"]),
    value,
    work: |sheet, asked| work(sheet, asked, "The condition is"),
    ..Rules::PLAIN
};

fn value(asked: &Asked) -> Option<Value> {
    let [first, second] = asked.values()[..] else { return None };
    Some(match (first, second) {
        (Value::Number(a), Value::Number(b)) => numbers(asked, a, b),
        (Value::Angle(_), _) | (_, Value::Angle(_)) => match (angle(first)?, angle(second)?) {
            (Angle { cosine: Some(a), .. }, Angle { cosine: Some(b), .. }) => {
                numbers(asked, &Number::Exact(a), &Number::Exact(b))
            }
            (a, b) => match [[&a, &b], [&b, &a]].into_iter().find(|[own, _]| own.number().varies())
            {
                Some([own, other]) if let Some(cosine) = &own.cosine => {
                    asked.round_if(true);
                    reaches(cosine, other.degrees())
                }
                _ => numbers(asked, &a.degrees(), &b.degrees()),
            },
        },
        // A point that touches a sphere is on it.
        (Value::Word("touching"), Value::Word("on")) => Value::Truth(true),
        (Value::Word(a), Value::Word(b)) => Value::Truth(a == b),
        _ if first.is_body() && first.kind() == second.kind() => match asked.notation.is_rounded {
            true => Value::nothing(TOO_CLOSE),
            false => Value::Truth(first.is_same_body(second)),
        },
        (Value::Truth(a), Value::Truth(b)) => Value::Truth(a == b),
        (Value::Segment([a, b]), Value::Segment([c, d])) => {
            Value::Truth([a, b] == [c, d] || [a, b] == [d, c])
        }
        (Value::Line(_), Value::Line(_)) | (Value::Plane(_), Value::Plane(_)) => {
            asked.close_call().unwrap_or(Value::Truth(asked.pair()?.relation == Relation::Same))
        }
        _ => asked.truth_of_zero(
            &(first.vector()? - second.vector()?).0,
            position(first.vector()?).length(),
        ),
    })
}

pub(super) fn angle(value: &Value) -> Option<Angle> {
    match value {
        Value::Angle(angle) => Some(angle.clone()),
        Value::Number(number) => Some(Angle::of_number(number)),
        _ => None,
    }
}

pub(super) fn numbers(asked: &Asked, a: &Number, b: &Number) -> Value {
    let exact = a.exact().cloned().zip(b.exact().cloned()).or(a.half_turns().zip(b.half_turns()));
    match exact.filter(|_| !asked.notation.is_rounded) {
        Some((a, b)) => Value::Truth(a == b),
        None => {
            asked.round_if(a.value().varies() || b.value().varies());
            let mut rounded = asked.clone();
            rounded.notation.is_rounded = true;
            rounded.truth_of_zero(&[a.value() - b.value()], a.to_f64().abs().max(1.0))
        }
    }
}

/// Whether a cosine that varies is that of so many degrees, where no square roots give that.
fn reaches(cosine: &Real, degrees: Number) -> Value {
    if degrees.value().varies() {
        degrees.value().give_up(Obstacle::Beyond("a number of degrees"));
    }
    let degrees = degrees.to_f64();
    let wanted =
        Real::from_f64(degrees.to_radians().cos()).filter(|_| (0.0..=180.0).contains(&degrees));
    Value::Truth(wanted.is_some_and(|wanted| *cosine == wanted))
}

/// The two sides as an equation, where an unknown is in one. Angles are compared by their cosines.
fn equate(sheet: &mut Sheet, asked: &Asked, lead: &str) -> Option<()> {
    let has_angle = asked.values().iter().any(|own| matches!(own, Value::Angle(_)));
    let side = |value: &Value| angle(value).filter(|_| has_angle);
    let is_by_sine = asked.values().into_iter().filter_map(side).any(|angle| angle.is_by_sine);
    let written = |value: &Value| match side(value) {
        Some(angle) => match if is_by_sine { angle.sine() } else { angle.cosine.clone() } {
            Some(ratio) => Some(Expr::number(&ratio)),
            None => {
                Some(Expr::number(&angle.number()).apply(Function::Degrees).apply(if is_by_sine {
                    Function::Sine
                } else {
                    Function::Cosine
                }))
            }
        },
        None => Expr::exact(value).or_else(|| Some(Expr::decimal(&value.size()?, DIGITS))),
    };
    let [left, right] = [0, 1].map(|place| written(&asked.operands[place]));
    let (left, right) = (left?, right?);
    sheet.say(lead);
    sheet.equation(left, right);
    Some(())
}

/// `lead` stands before the equation, if there is an unknown in it.
pub(super) fn work(sheet: &mut Sheet, asked: &Asked, lead: &str) -> Option<()> {
    if asked.values().iter().flat_map(|value| value.numbers()).any(|number| number.varies()) {
        return equate(sheet, asked, lead);
    }
    let [left, right] =
        [0, 1].map(|side| asked.operands[side].printed(asked.operands[side].shape.notation).text());
    sheet.say(format!("The left side is {left}, and the right side is {right}."));
    sheet.conclude_truth(&asked.value);
    Some(())
}

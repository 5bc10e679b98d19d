//! What the field says about its question. It goes by kinds alone, and so gives no answer away.

use crate::{
    questions::{Asked, Form, Question, Target},
    solution::Answers,
    value::Value,
};

const POINT: &str = "such as (1, 2/3, 0)";
const LINE: &str = "such as r = (1, 0, 2) + t(1, 1, 0)";
const PLANE: &str = "such as 2x - y + 2z = 4";
const ROUND: &str = "such as M(1, 2, 3), r = 4";
const NUMBER: &str = "such as sqrt(6)/6 or 0.408";
const ANGLE: &str = "in degrees, such as 35.3";

/// A word or a symbol for a target's button, and its name in full.
pub fn names(target: &Target, answers: &Answers) -> [String; 2] {
    let is_of_point = answers.pairing.members.first().is_some_and(|first| first.axis().is_none());
    let name = match *target {
        Target::About(Question::ClosestPoints, _) if is_of_point => "foot".into(),
        Target::About(question, _) if question != Question::Equation => {
            let (symbol, name) = (question.symbol(&answers.letters), question.rules().name);
            return [if symbol.is_empty() { name.into() } else { symbol }, name.into()];
        }
        _ => format!(
            "equation of {}",
            target
                .ids()
                .first()
                .and_then(|id| answers.scene.object(*id))
                .map_or("", |object| object.name.as_str())
        ),
    };
    [name.clone(), name]
}

pub fn example(asked: &Asked) -> &'static str {
    let are_planes = asked.values().iter().all(|value| matches!(value, Value::Plane(_)));
    let has = |kind: &str| asked.values().iter().any(|value| value.kind() == kind);
    match (asked.question, asked.question.rules().form, &asked.value) {
        (Question::Sphere, ..) => "such as (x - 1)^2 + y^2 + z^2 = 16",
        (Question::SphereEquation, ..) => ROUND,
        (Question::Meet, ..) if has("sphere") && !has("line") && !has("segment") => ROUND,
        (Question::Meet, ..) if asked.has_body() => "its points, such as (1, 0, 2), (3, 1, 0), …",
        (Question::Relation, ..) if asked.has_body() => "such as apart, touching or crossing",
        (Question::Solve, ..) => "such as 1 or -2/3, some points, or none",
        (Question::Cases, ..) => "such as k = 1: sheaf; otherwise: point",
        (Question::HitPoint, ..) => "such as (1, 2/3, 0), or no hit",
        (Question::Meet, ..) if asked.operands.len() == 2 && are_planes => LINE,
        (Question::Meet, ..) if asked.operands.len() == 2 => "such as (1, 2/3, 0), or none",
        (Question::Meet | Question::Common, ..) => "a point, a line, or none",
        (Question::ClosestPoints, ..)
            if asked.operands.iter().all(|operand| operand.point().is_none()) =>
        {
            "such as (1, 0, 2) and (3, 1, 0)"
        }
        (Question::Span, ..) | (.., Value::Plane(_)) => PLANE,
        (_, Form::Angle, _) | (.., Value::Angle(_)) => ANGLE,
        (_, Form::Number, _) | (.., Value::Number(_)) => NUMBER,
        (.., Value::Line(_)) => LINE,
        (.., Value::Truth(_)) => "true or false",
        (.., Value::Word(_)) if has("line") && has("plane") => "crossing, parallel or in it",
        (.., Value::Word(_)) => "such as crossing, parallel or skew",
        _ => POINT,
    }
}

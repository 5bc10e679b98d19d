//! Every line of the list with its value, in `solve`'s JSON and in its report.

use serde_json::json;

use super::json::{number, vector};
use crate::{
    notation::Name,
    scene::{Input, Object, Scene},
    value::{Notation, Value},
};

pub fn json(scene: &Scene) -> serde_json::Value {
    let result = |object: &Object| {
        let (value, name) = (object.value(), object.own_name().map(Name::as_str));
        let exact = value
            .exact_text(Notation { has_decimals: false, ..object.shape.notation })
            .filter(|_| !matches!(value, Value::Nothing(_) | Value::Ray));
        let mut entry = json!({"name": name, "text": object.line(), "kind": value.kind(), "value": numbers(object), "exact": exact});
        value.reason().into_iter().for_each(|reason| entry["reason"] = reason.into());
        entry
    };
    scene.objects.iter().map(result).collect()
}

fn numbers(object: &Object) -> serde_json::Value {
    match (object.value(), object.input()) {
        (Value::Point(at) | Value::Vector(at), _) => vector(at),
        (Value::Segment(points) | Value::Points(points), _) => points.iter().map(vector).collect(),
        (Value::Line(line), _) => {
            json!({"point": vector(line.point()), "direction": vector(line.direction())})
        }
        (Value::Plane(plane), _) => {
            json!({"normal": vector(plane.normal()), "d": number(plane.constant().to_f64())})
        }
        (_, Some(Input::Ray(ray))) => {
            json!({"origin": vector(&ray.origin.value()), "vector": vector(&ray.vector.value())})
        }
        (Value::Truth(is_true), _) => (*is_true).into(),
        (Value::Word(word), _) => (*word).into(),
        (other, _) => other.floats().pop().map(number).into(),
    }
}

pub fn report(scene: &Scene) -> String {
    let row = |object: &Object| match (object.follower(), object.value()) {
        (None, _) => format!("{}\n", object.line()),
        (_, Value::Nothing(reason)) => format!("{}\n  nothing: {reason}\n", object.line()),
        _ => format!("{}\n  {}\n", object.line(), object.answer()),
    };
    scene.objects.iter().map(row).collect()
}

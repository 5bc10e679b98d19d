//! Every line of the list with its value, in `solve`'s JSON and in its report.

use serde_json::json;

use super::json::{number, vector};
use crate::{
    notation::Name,
    scene::{General, Input, Object, Scale, Scene},
    value::{Case, Extent, Nature, Notation, Setting, Solved, Value},
};

pub fn json(scene: &Scene) -> serde_json::Value {
    let result = |object: &Object| {
        let (value, name) = (object.value(), object.own_name().map(Name::as_str));
        let exact = value
            .exact_text(Notation { has_decimals: false, ..object.shape.notation })
            .filter(|_| !matches!(value, Value::Nothing(_) | Value::Ray | Value::Attached(_)));
        let mut entry = json!({"name": name, "text": object.line(), "kind": value.kind(), "value": numbers(object), "exact": exact});
        value.reason().into_iter().for_each(|reason| entry["reason"] = reason.into());
        if let Some((_, formula)) = General::of(scene, object).text(scene, object) {
            entry["in_terms"] = formula.into();
        }
        if let Some(Scale { marks, bands, gap, .. }) = scale(scene, object) {
            let marks = marks.iter().map(|mark| {
                json!({"value": number(mark.value.to_f64()), "exact": mark.is_exact.then(|| mark.value.to_string()), "labels": mark.labels})
            });
            entry["marks"] =
                json!({"at": marks.collect::<Vec<_>>(), "between": bands, "missing": gap});
        }
        entry
    };
    scene.objects.iter().map(result).collect()
}

fn numbers(object: &Object) -> serde_json::Value {
    match (object.value(), object.input()) {
        (Value::Point(at) | Value::Vector(at), _) => vector(at),
        (value @ (Value::Segment(_) | Value::Points(_) | Value::Polygon(_)), _) => {
            value.corners().iter().map(vector).collect()
        }
        (Value::Solid(solid), _) => {
            json!({"vertices": solid.vertices().iter().map(vector).collect::<Vec<_>>(), "faces": solid.faces()})
        }
        (Value::Sphere(sphere), _) => {
            json!({"centre": vector(sphere.centre()), "radius": number(sphere.radius().to_f64())})
        }
        (Value::Circle(circle), _) => {
            let (radius, plane) = (number(circle.radius().to_f64()), circle.plane());
            json!({"centre": vector(circle.centre()), "radius": radius, "normal": vector(plane.normal())})
        }
        (Value::Line(line), _) => {
            json!({"point": vector(line.point()), "direction": vector(line.direction())})
        }
        (Value::Plane(plane), _) => {
            json!({"normal": vector(plane.normal()), "d": number(plane.constant().to_f64())})
        }
        (_, Some(Input::Ray(ray))) => {
            json!({"origin": vector(&ray.origin.value()), "vector": vector(&ray.vector.value())})
        }
        (Value::Attached(_), Some(Input::Attached(own))) => match own.mesh() {
            Some(mesh) => json!({"triangles": mesh.triangles().len()}),
            None => json!({"frames": own.log().map(|log| log.frames.len())}),
        },
        (Value::Truth(is_true), _) => (*is_true).into(),
        (Value::Word(word), _) => (*word).into(),
        (Value::Solved(solved), _) => of_search(solved),
        (other, _) => other.floats().pop().map(number).into(),
    }
}

fn of_search(solved: &Solved) -> serde_json::Value {
    let one = |own: &Setting| own.value.point().map_or_else(|| number(own.number.to_f64()), vector);
    let values = |case: &Case| match &case.settings[..] {
        [only] => one(only),
        several => several.iter().map(one).collect(),
    };
    let answer = |nature: &Nature| match nature.word {
        _ if solved.extent == Extent::Stretches => json!(nature.holds()),
        "true" | "false" => json!(nature.holds()),
        word => json!(word),
    };
    let listed: Vec<_> = solved.at.iter().map(values).collect();
    match solved.extent {
        Extent::Only => json!({"only": listed}),
        Extent::AllBut => json!({"all_but": listed}),
        Extent::Stretches | Extent::Cases => {
            let at = solved
                .at
                .iter()
                .map(|case| json!({"value": values(case), "answer": answer(&case.nature)}));
            json!({"at": at.collect::<Vec<_>>(), "between": solved.between.iter().map(answer).collect::<Vec<_>>()})
        }
    }
}

pub fn report(scene: &Scene) -> String {
    let row = |object: &Object| {
        if scene.is_made_corner(object) && object.value().point().is_some() {
            return scene.as_given(object) + "\n";
        }
        let mut lines = vec![object.line()];
        match (object.follower(), object.value()) {
            (_, Value::Nothing(reason)) => lines.push(format!("nothing: {reason}")),
            (Some(_), _) if !object.is_slider() || object.summary() != object.answer() => {
                lines.push(object.answer())
            }
            _ => {}
        }
        let general = General::of(scene, object);
        lines.extend(
            general
                .text(scene, object)
                .map(|(letters, formula)| format!("in terms of {letters}: {formula}")),
        );
        if let Some(Scale { marks, gap, .. }) = scale(scene, object) {
            lines.extend(
                marks
                    .iter()
                    .map(|mark| format!("at {}: {}", mark.text(), mark.labels.join(", ")))
                    .chain(gap),
            );
        }
        lines.join("\n  ") + "\n"
    };
    scene.objects.iter().map(row).collect()
}

fn scale(scene: &Scene, object: &Object) -> Option<Scale> {
    scene.has_marks(object).then(|| Scale::of(scene, object.id))
}

//! `solve --json`. Scripts depend on these names: add to them, and never rename one.

use serde_json::{Map, Value, json};

use crate::{
    math::{Real, Scalar, Vector},
    scene::{Kind, Scene, Subject, file::SceneFile},
    solution::{
        Solution,
        notes::{self, Note},
        side_name,
    },
};

type Object = Map<String, Value>;

/// Adds the list of objects, and how their text was read, to the first subject's answers.
pub fn whole(file: &SceneFile, mut object: Object) -> Object {
    let mut notes = object
        .shift_remove("notes")
        .and_then(|notes| notes.as_array().cloned())
        .unwrap_or_default();
    notes.extend(super::parts::readings(&file.remarks).map(|note| json!(note)));
    let listed = file
        .scene
        .givens()
        .map(|object| json!({"name": object.name.as_str(), "kind": object.input.kind().noun()}));
    object.extend([("objects".into(), listed.collect()), ("notes".into(), notes.into())]);
    object
}

/// Adds the path, whose first step is where `ray.end_point` is.
pub fn add_path(object: &mut Object, scene: &Scene, mut path: Value, notes: Vec<Note>) {
    if let Some(ray) = object.get_mut("ray") {
        match scene.has_ball() || scene.count(Kind::Plane) > 1 {
            true => ray["end_point"] = path["positions"][1].clone(),
            // One plane's bounce is the plain formula, with no guard against a float's rounding.
            false => {
                (path["positions"][1], path["position"]) =
                    (ray["end_point"].clone(), ray["end_point"].clone())
            }
        }
    }
    object.insert("path".into(), path);
    if let Value::Array(all) = object.entry("notes").or_insert(json!([])) {
        all.extend(
            notes
                .iter()
                .filter(|_| scene.has_ball() || scene.count(Kind::Plane) > 1)
                .map(|note| json!(note)),
        );
    }
}

pub fn exact(subject: &Subject, solution: &Solution) -> Object {
    let mut notes = notes::notes(subject, solution);
    notes.extend(notes::not_finite(
        solution,
        "These lie beyond f64, and have only their exact forms",
    ));
    let mut object = numbers(solution, &notes);

    let vector = |vector: &Vector<Real>| vector.map(Real::to_string).0;
    if let Some(query) = solution.query.as_ref().filter(|_| !subject.query_is_rounded()) {
        object["query"]["exact"] = json!({
            "signed_distance": query.signed_distance.to_string(),
            "closest_point": vector(&query.closest_point),
        });
    }
    if let Some(ray) = solution.ray.as_ref().filter(|_| !subject.ray_is_rounded()) {
        object["ray"]["exact"] = json!({
            "k": solution.crossing().map(|crossing| crossing.k.to_string()),
            "hit_point": solution.crossing().map(|crossing| vector(&crossing.point)),
            "reflected": vector(&ray.reflected),
        });
    }
    object
}

pub fn float<T: Scalar>(subject: &Subject, exact: &Solution, name: &str) -> Object {
    let float = Solution::<T>::rounded(subject);
    numbers(&float, &notes::for_float(subject, exact, &float, name))
}

/// `null` for what is not finite, and never `-0.0`.
pub fn number(value: f64) -> Value {
    (value + 0.0).into()
}

pub fn vector<T: Scalar>(vector: &Vector<T>) -> Value {
    vector.to_f64().into_iter().map(number).collect()
}

fn numbers<T: Scalar>(solution: &Solution<T>, notes: &[Note]) -> Object {
    let plane = &solution.plane;
    let mut object = Object::new();
    let unit_normal = plane.unit_normal().map(|component| number(T::length_to_f64(component))).0;
    object.insert(
        "plane".into(),
        json!({"normal": vector(plane.normal()), "unit_normal": unit_normal, "d": number(plane.constant().to_f64())}),
    );
    if let Some(query) = &solution.query {
        let distance = T::length_to_f64(&query.signed_distance);
        let has_side = !plane.evaluate(&query.point).to_f64().is_nan();
        let answer = json!({
            "signed_distance": number(distance),
            "distance": number(distance.abs()),
            "side": has_side.then(|| side_name(query.side)),
            "closest_point": vector(&query.closest_point),
            "within_reach": query.within_reach,
            "exact": null,
        });
        object.insert("query".into(), answer);
    }
    if let Some(ray) = &solution.ray {
        let answer = json!({
            "status": ray.intersection.status(),
            "k": solution.crossing().map(|crossing| number(crossing.k.to_f64())),
            "hit_point": solution.crossing().map(|crossing| vector(&crossing.point)),
            "reflected": vector(&ray.reflected),
            "bounced": vector(&ray.bounced),
            "end_point": vector(&ray.end_point),
            "incidence_degrees": ray.incidence_degrees.map(number),
            "inside_polygon": ray.inside_polygon,
            "exact": null,
        });
        object.insert("ray".into(), answer);
    }
    object.insert("notes".into(), json!(notes));
    object
}

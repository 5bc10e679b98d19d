//! A scene as a short, guarded program. The programs themselves are in `assets/programs`.

use crate::{
    math::{Rational, Vector},
    solution::Solution,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// With glam.
    Rust,
    /// Plain C++17.
    Cpp,
}

/// Only numbers are put into the program, never the user's text. `None` if one is beyond f64.
pub fn program(language: Language, solution: &Solution) -> Option<String> {
    let number = |value: &Rational| {
        Some(value.to_f64()).filter(|value| value.is_finite()).map(|value| format!("{value:?}"))
    };
    let vector = |vector: &Vector<Rational>| {
        let list = vector.0.iter().map(number).collect::<Option<Vec<_>>>()?.join(", ");
        Some(match language {
            Language::Rust => format!("DVec3::new({list})"),
            Language::Cpp => format!("Vec3{{{list}}}"),
        })
    };
    let (template, binding) = match language {
        Language::Rust => (include_str!("../../assets/programs/scene.rs.in"), "let"),
        Language::Cpp => (include_str!("../../assets/programs/scene.cpp.in"), "const Vec3"),
    };
    let mut body = vec![
        format!("{binding} p = {};", vector(solution.plane.point())?),
        format!("{binding} n = {};", vector(solution.plane.normal())?),
    ];
    if let Some(query) = &solution.query {
        body.push(format!("{binding} q = {};", vector(&query.point)?));
        body.push("closest_point(p, n, q);".into());
    }
    if let Some(answer) = &solution.ray {
        body.push(format!("{binding} v0 = {};", vector(&answer.ray.origin)?));
        body.push(format!("{binding} v = {};", vector(&answer.ray.vector)?));
        body.push(format!(
            "bounce(p, n, v0, v, {}, {});",
            number(&answer.surface.restitution)?,
            number(&answer.surface.friction)?
        ));
    }
    // The template's paragraphs are whole functions, so one that is never called can be left out.
    let polygon = solution.polygon.as_ref().filter(|_| solution.ray.is_some());
    let is_unused = |paragraph: &&str| {
        solution.query.is_none() && paragraph.contains(" closest_point(")
            || solution.ray.is_none() && paragraph.contains("restitution")
            || polygon.is_none() && paragraph.contains("@VERTICES@")
    };
    let template = template.replace("\r\n", "\n");
    let kept: Vec<_> = template.split("\n\n").filter(|paragraph| !is_unused(paragraph)).collect();
    let kept = kept.join("\n\n");
    let lines = kept.lines().filter(|line| polygon.is_some() || !line.contains("in_polygon("));
    let vertices = polygon.iter().flat_map(|polygon| polygon.vertices()).map(vector);
    let vertices = vertices.collect::<Option<Vec<_>>>()?.join(", ");
    let program: String = lines.map(|line| format!("{line}\n")).collect();
    Some(program.replace("@VERTICES@", &vertices).replace("@SCENE@", &body.join("\n    ")))
}

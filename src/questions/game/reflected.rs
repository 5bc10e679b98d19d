//! A ray's vector, mirrored in a plane.

use super::terms::{Terms, on, ray, vector};
use crate::{
    math::{Real, Vector},
    questions::{About, Asked, Form, Mistake, Rules},
    scene::Layer,
    solution::Solution,
    style::palette::Role,
    value::Value,
    working::{Expr, Sheet, Term, both},
};

pub const RULES: Rules = Rules {
    key: "reflected",
    spellings: "reflected",
    takes: "a ray and a plane",
    fields: &["ray.reflected"],
    is_on_pages: true,
    about: About::Ray,
    name: "reflected vector",
    symbol: ["vᵣ", r"\mathbf{v}_r"],
    role: Role::Reflected,
    form: Form::Vector,
    value: |asked| Some(Value::Vector(ray(asked)?.reflected.clone())),
    work,
    mistakes,
    layers: &[Layer::Reflected, Layer::Hit],
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let mut terms = Terms::new(sheet, asked)?;
    let ((_, [_, v]), approach, n) = (terms.ray()?, terms.approach()?, &terms.n);
    let [v_n, n_n] = [(&v, approach), (n, terms.solution.plane.normal().length_squared())].map(
        |(term, value)| Term {
            symbol: term.symbol.clone().dot(n.symbol.clone()),
            numbers: Expr::number(&value),
        },
    );
    let steps = both([&v, &v_n, &n_n, n], |[v, v_n, n_n, n]| v - Expr::whole(2) * (v_n / n_n) * n);
    terms.answer(steps)
}

/// v − times·v⊥.
fn subtract_projection(times: Real, solution: &Solution) -> Option<Vector<Real>> {
    let v = &solution.ray.as_ref()?.ray.vector;
    Some(v - &solution.plane.normal_part(v).scaled(&times))
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    Some(vec![
        Mistake {
            name: "Subtracting V₀ from vᵣ",
            diagnosis: "That is vᵣ with the position V₀ subtracted.".into(),
            why: "vᵣ is already a direction. Where the ray starts plays no part in it.",
            code: ["vr = reflect(v, n) - v0", "vr = reflect(v, n)"],
            claim: on(asked, |_, s| {
                s.ray.as_ref().and_then(|answer| vector(&answer.reflected - &answer.ray.origin))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Reflecting with a non-unit n",
            diagnosis: "That is v − 2(v·n)n, with no division by n·n.".into(),
            why: "Engines' reflect functions expect a unit normal; any other length changes the speed.",
            code: ["vr = v - 2 * dot(v, n) * n", "vr = v - 2 * dot(v, n) / dot(n, n) * n"],
            claim: on(asked, |_, s| {
                vector(subtract_projection(s.plane.normal().length_squared() * Real::from(2), s)?)
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Mirroring about the normal's line",
            diagnosis: "That is v mirrored about the normal's line, which is −vᵣ.".into(),
            why: "That formula is for lighting, where the vector points away from the surface. Godot's reflect gives it too: its bounce gives vᵣ.",
            code: ["vr = 2 * project(v, n) - v", "vr = v - 2 * project(v, n)"],
            claim: on(asked, |_, s| vector(-&s.ray.as_ref()?.reflected)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Giving −v for the reflection",
            diagnosis: "That is −v, straight back the way it came.".into(),
            why: "Only the part along n turns round. The part along the plane is kept.",
            code: ["vr = -v", "vr = v - 2 * project(v, n)"],
            claim: on(asked, |_, s| vector(-&s.ray.as_ref()?.ray.vector)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Adding the projection",
            diagnosis: "That is v + 2(v·n)n, with a plus for the minus.".into(),
            why: "v·n is already negative for a ray that comes in. Adding it sends the ray on into the plane, three times as fast.",
            code: ["vr = v + 2 * project(v, n)", "vr = v - 2 * project(v, n)"],
            claim: on(asked, |_, s| vector(subtract_projection((-2).into(), s)?)),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Subtracting the projection once",
            diagnosis: "That is a slide: the projection subtracted only once.".into(),
            why: "Once removes the motion into the plane. Twice turns it round.",
            code: ["vr = v - project(v, n)", "vr = v - 2 * project(v, n)"],
            claim: on(asked, |_, s| vector(subtract_projection(1.into(), s)?)),
            ..Mistake::PLAIN
        },
    ])
}

//! A plane's normal, at the length that its definition gives it.

use super::terms::{Terms, on, vector};
use crate::{
    math::{Vector, corner_normal},
    questions::{About, Asked, Form, Mistake, Rules},
    scene::{Layer, PlaneInput, floats::direction},
    style::palette::Role,
    value::Value,
    working::{Expr, Letter, Sheet, Term},
};

pub const RULES: Rules = Rules {
    key: "normal",
    spellings: "normal normalvector perpendicularvector",
    takes: "a plane",
    fields: &["plane.normal"],
    is_on_pages: true,
    about: About::Plane,
    name: "normal",
    symbol: ["n", r"\mathbf{n}"],
    role: Role::Normal,
    form: Form::Direction,
    value: |asked| Some(Value::Vector(asked.solution()?.plane.normal().clone())),
    work,
    mistakes,
    layers: &[Layer::Normal],
    ..Rules::PLAIN
};

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    if asked.text.is_some() {
        sheet.say(asked.say(
            "It is the normal that {0} was given or made with. Any multiple of it will do as well.",
        ));
        sheet.vector(&asked.result(), Vec::new(), asked.value.vector()?.clone());
        return Some(());
    }
    let terms = Terms::new(sheet, asked)?;
    let (vertices, letters) = (
        terms.solution.polygon.as_ref().map_or(&[][..], |polygon| polygon.vertices()),
        &asked.letters,
    );
    let edge = |from: usize| {
        let [start, end] = [from, from + 1].map(|index| letters.vertex(index));
        Letter::named(&format!("{start}{end}"), &(start.tex() + &end.tex()), Role::edge(from))
            .is(&vertices[from + 1] - &vertices[from])
    };
    let factors = match (&terms.subject.plane, vertices) {
        (_, [_, _, _]) => Some([0, 1].map(edge)),
        (PlaneInput::Equation(equation), _) => equation.spanning().map(|[_, u, v]| {
            [("u", u, 0), ("v", v, 1)].map(|(name, vector, index)| {
                Letter::bold(name, Role::edge(index)).is(vector.value())
            })
        }),
        _ => None,
    };
    if let Some([a, b]) = factors {
        terms.sheet.cross(&Letter::bold("n", Role::Normal), &a, &b);
        return terms.answer(Vec::new());
    }
    let symbol =
        |index: usize| Term::point(&letters.vertex(index), Role::Plane, &vertices[index]).symbol;
    let sum = |term: &dyn Fn(usize, usize) -> Expr| {
        (0..vertices.len()).map(|i| term(i, (i + 1) % vertices.len())).reduce(|a, b| a + b)
    };
    let steps = [
        sum(&|i, j| symbol(i).cross(symbol(j))),
        sum(&|i, j| Expr::vector(&vertices[i].cross(&vertices[j]))),
    ];
    terms.answer(steps.into_iter().flatten().collect())
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    const BACK: &str = "That is perpendicular to the plane too, but points to its back. The scene's n points the other way.";
    let (back, has_winding) =
        (-direction(asked.solution()?.plane.normal()), asked.solution()?.polygon.is_some());
    Some(vec![
        Mistake {
            name: "The middle sign of a cross product",
            diagnosis: "That is a cross product with the wrong sign in the middle.".into(),
            why: "The y component is a₃b₁ − a₁b₃. In a determinant, that is the minus before j.",
            code: ["n.y = a.x * b.z - a.z * b.x", "n.y = a.z * b.x - a.x * b.z"],
            claim: on(asked, |_, s| {
                let [x, y, z] = s.polygon.as_ref()?.plane().normal().0.clone();
                vector(Vector([x, -y, z]))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Reversed winding",
            diagnosis: "That is the normal of the reversed winding.".into(),
            why: "Swapping the order of a cross product flips it, and front becomes back. Godot's Plane(a, b, c) winds this way.",
            code: ["n = cross(c - a, b - a)", "n = cross(b - a, c - a)"],
            claim: on(asked, |_, s| vector(-s.polygon.as_ref()?.plane().normal())),
            ..Mistake::PLAIN
        },
        Mistake {
            name: "Trusting the first corner",
            diagnosis: "That is the first corner's AB × BC alone.".into(),
            why: "A straight first corner gives zero, and a concave one points backwards. Sum round the polygon.",
            code: ["n = cross(b - a, c - b)", "n = sum of cross(p[i], p[i + 1])"],
            claim: on(asked, |_, s| {
                vector(corner_normal(s.polygon.as_ref()?.vertices().first_chunk()?.each_ref()))
            }),
            ..Mistake::PLAIN
        },
        Mistake {
            claim: Some(back.into()).filter(|_| !has_winding),
            ..Mistake::convention(BACK, back)
        },
    ])
}

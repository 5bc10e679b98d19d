//! Problems 10,000 to 19,999, on points, lines and planes. The last digit gives the topic. They
//! are built backwards from whole answers, and never change.

use crate::{
    dice::{Dice, Whole},
    math::{Flat, Line, Plane, Vector, in_lowest_terms},
    notation::forms,
    questions::Question,
    scene::{Input, ObjectOf, PlaneInput, Scene, typed},
    solution::describe,
};

pub(super) fn point(name: &str, at: Whole) -> String {
    format!("{name}{}", forms::triple(&Vector::real(at.0)))
}

pub(super) fn line(name: &str, through: Whole, along: Whole) -> String {
    let line = Line::along(Vector::real(through.0), in_lowest_terms(&Vector::real(along.0)));
    let text = format!("{name}: {}", forms::usual(&Flat::Line(line)));
    if name == "h" { text.replace("+ t(", "+ s(") } else { text }
}

pub(super) fn plane(name: &str, through: Whole, normal: Whole) -> String {
    format!(
        "{name}: {}",
        forms::usual(&Flat::Plane(Plane::through(Vector::real(through.0), Vector::real(normal.0))))
    )
}

pub(super) fn scene(number: u32) -> Scene {
    let dice = &mut Dice(number.into());
    let square = dice.pick(&[9, 9, 9, 6, 3]);
    let n = dice.vector(|n| n.length_squared() == square && n.0.iter().all(|part| *part != 0));
    let is_across = |a: &Whole, b: &Whole| a.cross(b).length_squared() > 0;
    let at = dice.vector(|at| {
        at.dot(&n) != 0 && at.length_squared() <= 14 && at.0.iter().all(|part| *part > -2)
    });
    let u = dice.vector(|u| u.dot(&n) == 0 && (2..=9).contains(&u.length_squared()));
    let v = dice.vector(|v| v.dot(&n) == 0 && is_across(&u, v) && v.length_squared() <= 18);
    let slanted = dice.vector(|way| {
        way.dot(&n).abs() >= 2 && is_across(way, &n) && (2..=9).contains(&way.length_squared())
    });
    let (times, off) = (dice.pick(&[-2, -1, 2]), n.scaled(&dice.pick(&[-1, 1, 1, 2])));
    let lines = match number % 10 {
        1 => vec![format!(
            "plane E through {}, {}, {}",
            point("", at),
            point("", at + u),
            point("", at + v)
        )],
        2 | 7 => vec![plane("E", at, n), line("g", at - slanted.scaled(&times), slanted)],
        0 | 3 => vec![plane("E", at, n), point("A", at + off)],
        4 | 8 => {
            // The book's method sets z = 0, so the line has a whole point there.
            let other = dice.vector(|other| {
                n.cross(other)[2] != 0
                    && other[0] * other[1] != 0
                    && (2..=9).contains(&other.length_squared())
            });
            let at = Vector([at[0], at[1], 0]);
            vec![plane("E", at, n), plane("F", at, other)]
        }
        5 => vec![line("g", at + u, u), line("h", at + off - v, v)],
        6 => vec![line("g", at - u.scaled(&times), u), point("A", at + off)],
        _ => match dice.pick(&["skew", "skew", "crossing", "crossing", "parallel", "same"]) {
            "skew" => vec![line("g", at + u, u), line("h", at + n - v, v)],
            "crossing" => vec![line("g", at + u, u), line("h", at - v, v)],
            "parallel" => vec![line("g", at, u), line("h", at + slanted, -u)],
            _ => vec![line("g", at, u), line("h", at + u.scaled(&times), -u)],
        },
    };
    typed::read(&lines.join("\n"), &Scene::default()).scene
}

pub(super) fn question(ask: Question, scene: &Scene) -> String {
    let named = |object: ObjectOf<Input>| match object.input {
        Input::Point(_) => format!("the point {}{}", object.name, object.input.summary()),
        Input::Plane(PlaneInput::Vertices(vertices)) => {
            let points = vertices
                .iter()
                .zip("ABCD".chars())
                .map(|(vertex, letter)| format!("{letter}{}", vertex.text()));
            format!("the plane {} through {}", object.name, points.collect::<Vec<_>>().join(", "))
        }
        input => format!("the {} {}:\u{a0}{}", input.kind().noun(), object.name, input.summary()),
    };
    let mut objects: Vec<_> = scene.givens().collect();
    if ask == Question::Equation {
        let is_point = |own: &ObjectOf<Input>| matches!(own.input, Input::Point(_));
        let (points, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(is_point);
        let points =
            Vec::from_iter(points.iter().map(|own| format!("{}{}", own.name, own.input.summary())));
        let noun = if points.len() == 1 { "point" } else { "points" };
        let points =
            (!points.is_empty()).then(|| format!("the {noun} {}", describe::listed(&points)));
        let all: Vec<_> = others.into_iter().map(named).chain(points).collect();
        return format!("You are given {}.", describe::listed(&all));
    }
    objects.sort_by_key(|object| std::cmp::Reverse(object.input.kind() as u8));
    let mut phrases = objects.into_iter().map(named).chain(std::iter::repeat("(removed)".into()));
    let [a, b] = [(); 2].map(|()| phrases.next().unwrap_or_default());
    match ask {
        Question::PlaneThrough => format!("Find an equation of {a}."),
        Question::Meet if scene.lines().next().is_none() => {
            format!("Find an equation of the line in which {a} meets {b}.")
        }
        Question::Meet => format!("Find the point where {a} meets {b}."),
        Question::Mirror => format!("Find the mirror image of {a} in {b}."),
        Question::Angle => format!("Find the angle between {a} and {b}, to a tenth of a degree."),
        Question::Relation if scene.planes().next().is_some() => {
            format!("Does {a} cross {b}, run parallel to it, or lie in it?")
        }
        Question::Relation => format!("Are {a} and {b} the same, parallel, crossing or skew?"),
        _ => format!("Find the distance between {a} and {b}."),
    }
}

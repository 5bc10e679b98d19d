//! Problems 20,000 to 20,999, which ask for an unknown. The number's remainder by 5 gives the topic.
//! They are built backwards from whole answers, and never change.

use super::pairs::{line, plane, point};
use crate::{
    dice::{Dice, Whole},
    math::{Real, Vector},
    notation::print,
    scene::{Object, Scene, typed},
    style::prose::with_roots,
};

pub const FIRST_PROBLEM: u32 = 20_000;

/// A vector's components, with k in the place of one.
fn with_k(vector: Whole, axis: usize) -> Vector<String> {
    let mut parts = vector.map(i64::to_string);
    parts.0[axis] = "k".into();
    parts
}

fn triple_with_k(vector: Whole, axis: usize) -> String {
    print::triple(&with_k(vector, axis), String::clone)
}

pub(super) fn scene(number: u32) -> Scene {
    let dice = &mut Dice(number.into());
    let is_full = |way: &Whole| way.0.iter().all(|part| *part != 0);
    let n = dice.vector(|n| n.length_squared() == 9 && is_full(n));
    let at = dice.vector(|at| (2..=14).contains(&at.length_squared()));
    let u = dice.vector(|u| u.dot(&n) == 0 && (2..=9).contains(&u.length_squared()));
    let v = dice
        .vector(|v| v.dot(&n) == 0 && u.cross(v).length_squared() > 0 && v.length_squared() <= 18);
    let (axis, times) = (dice.pick(&[0, 1, 2]), dice.pick(&[1, 2]));
    // Each topic's value of k, which the slider must not start at.
    let (answer, lines) = match number % 5 {
        0 => {
            let start = at - v.scaled(&times);
            let h = format!("h: r = {} + s{}", triple_with_k(start, axis), point("", v));
            (start[axis], vec![line("g", at + u, u), h, "solve k: g meets h".into()])
        }
        1 => {
            let g = format!("g: r = {} + t{}", point("", at + n), triple_with_k(v, axis));
            (v[axis], vec![plane("E", at, n), g, "solve k: g ∥ E".into()])
        }
        2 => {
            let distance = n[axis].abs() * times;
            let a = format!("A{}", triple_with_k(at + u, axis));
            (
                (at + u)[axis] + 3 * times,
                vec![plane("E", at, n), a, format!("solve k: distance(A, E) = {distance}")],
            )
        }
        3 => {
            // The foot of A is `at`, and the two points are as far from it on either side.
            let square = n.length_squared() + u.length_squared() * times * times;
            let distance = Real::from(square).square_root();
            let lines = [
                line("g", at - u.scaled(&(times + 1)), u),
                point("A", at + n),
                "P = point on g".into(),
                format!("solve P: |AP| = {distance}"),
            ];
            return typed::read(&lines.join("\n"), &Scene::default()).scene;
        }
        _ => {
            // Every normal across n is a sum of u and v, so the three planes then share a line along n.
            let third = u + v.scaled(&times);
            let other = dice.pick(&[-2, -1, 1, 2]) * i64::from(number.is_multiple_of(2));
            let start = Vector([0, 1, 2].map(|own| if own == axis { 0 } else { at[own] }));
            let g = format!(
                "G: {} = {}",
                print::linear_sum(&with_k(third, axis)),
                third.dot(&start) + other
            );
            (
                third[axis],
                vec![
                    plane("E", start, u),
                    plane("F", start, v),
                    g,
                    "cases k: relation(E, F, G)".into(),
                ],
            )
        }
    };
    let start = if answer > 0 { answer - 2 } else { answer + 2 };
    typed::read(&format!("k = {start}\n{}", lines.join("\n")), &Scene::default()).scene
}

pub(super) fn question(number: u32, scene: &Scene) -> String {
    let [a, b, c] = [0, 1, 2].map(|place| {
        let mut givens = scene.objects.iter().filter(|object| object.typed().is_some());
        givens.nth(place).map_or("(removed)".into(), |given| {
            given.line().replace(": -", ": −").replace(": ", ":\u{a0}")
        })
    });
    let last = scene.objects.last().map(Object::line).unwrap_or_default();
    let distance = with_roots(last.rsplit("= ").next().unwrap_or_default());
    match number % 5 {
        0 => format!("For which k do the lines {a} and {b} meet?"),
        1 => format!("For which k is the line {b} parallel to the plane {a}?"),
        2 => format!(
            "For which values of k is the point {b} at the distance {distance} from the plane {a}?"
        ),
        3 => {
            format!("Find the points of the line {a} that are at the distance {distance} from {b}.")
        }
        _ => format!(
            "For which k do the planes {a}, {b} and {c} not meet in one point, and do they then form a sheaf or a prism?"
        ),
    }
}

//! Problems 21,000 to 21,999, on solids and spheres. The number's remainder by 5 gives the topic.
//! They are built backwards from friendly answers, and never change.

use super::pairs::{plane, point};
use crate::{
    dice::{Dice, Whole},
    math::{Real, Vector},
    notation::print,
    scene::{Scene, typed},
    solution::describe,
    style::prose::with_roots,
};

pub const FIRST_PROBLEM: u32 = 21_000;

/// A problem's lines, and its question in words.
fn problem(number: u32) -> (Vec<String>, String) {
    let dice = &mut Dice(number.into());
    let n = dice.vector(|n| n.length_squared() == 9 && !n.0.contains(&0));
    let at = dice.vector(|at| (2..=14).contains(&at.length_squared()));
    let (centre, times) = (point("M", at), dice.pick(&[1, 2]));
    let unbroken = |line: &str| line.replace(": -", ": −").replace(": ", ":\u{a0}");
    match number % 5 {
        0 => {
            let terms = print::linear_sum(&at.map(|part| (-2 * part).to_string()));
            let terms =
                terms.strip_prefix('-').map_or(format!("+ {terms}"), |terms| format!("- {terms}"));
            let radius = dice.pick(&[2, 3, 4, 5, 6]);
            let sphere =
                format!("K: x² + y² + z² {terms} = {}", radius * radius - at.length_squared());
            let words =
                format!("Find the centre and the radius of the sphere {}.", unbroken(&sphere));
            (vec![sphere], words)
        }
        1 => {
            // The plane is 3 or 6 from the centre.
            let circle = dice.pick(&[[4, 2, 3, 4], [8, 8, 4, 6]][times as usize - 1]);
            let (radius, plane) = (
                Real::from(9 * times * times + circle * circle).square_root(),
                plane("E", at + n.scaled(&times), n),
            );
            let words = format!(
                "The plane {} cuts the sphere that has the centre {centre} and the radius {}. Find the radius of the circle.",
                unbroken(&plane),
                with_roots(&radius.to_string())
            );
            (
                vec![
                    plane,
                    centre,
                    format!("K = sphere(M, {})", with_roots(&radius.to_string())),
                    "k = meet(K, E)".into(),
                    "radius(k)".into(),
                ],
                words,
            )
        }
        2 => {
            let on_it = point("P", at + n.scaled(&times));
            let words = format!(
                "A sphere has the centre {centre}, and passes through {on_it}. Find the plane that touches it at P."
            );
            (
                vec![
                    centre,
                    on_it,
                    format!("K = sphere(M, {})", 3 * times),
                    "E = tangent(P, K)".into(),
                ],
                words,
            )
        }
        3 => {
            let is_level =
                |way: &Whole| way.dot(&n) == 0 && (5..=18).contains(&way.length_squared());
            let u = dice.vector(is_level);
            let v = dice.vector(|v| is_level(v) && u.cross(v).length_squared() >= 36);
            let (is_square, up) = (number.is_multiple_of(2), n.scaled(&(times * n[2].signum())));
            let base = if is_square {
                vec![at, at + u, at + u + v, at + v]
            } else {
                vec![at, at + u, at + v]
            };
            let mut lines: Vec<_> = ["A", "B", "C", "D"]
                .into_iter()
                .zip(base)
                .map(|(name, corner)| point(name, corner))
                .collect();
            let (listed, letters) = (describe::listed(&lines), &"ABCD"[..lines.len()]);
            // The height ends on the whole point that is nearest to the middle of the base.
            let share = if is_square { 2 } else { 3 };
            let foot = (0..729)
                .map(|place| Vector([1, 9, 81].map(|step| place / step % 9 - 4)))
                .filter(|way: &Whole| way.dot(&n) == 0)
                .min_by_key(|way| (way.scaled(&share) - u - v).length_squared())
                .unwrap_or(u);
            let apex = point("S", at + foot + up);
            let words = format!(
                "A pyramid has the apex {apex}, and its base has the corners {listed}. Find its volume."
            );
            lines.extend([apex, format!("p = pyramid {letters}S"), "volume(p)".into()]);
            (lines, words)
        }
        _ => {
            let normal = Vector(dice.pick(&[
                [1, 1, 1],
                [1, 2, 2],
                [2, 1, 2],
                [2, 2, 1],
                [1, 1, 0],
                [0, 1, 2],
                [1, 1, 2],
            ]));
            let (side, sum) = (dice.pick(&[4, 6]), normal.0.iter().sum::<i64>());
            // It is between the middle of the cube and the corner that a picture has in front.
            let constant = side * sum - 2 * dice.pick(&Vec::from_iter(2..=(side * sum / 4).max(2)));
            let plane =
                format!("p: {} = {constant}", print::linear_sum(&normal.map(i64::to_string)));
            let words = format!(
                "A cube has opposite corners at (0, 0, 0) and ({side}, {side}, {side}), and its edges run along the axes. Find the area of its section by the plane {}.",
                unbroken(&plane)
            );
            (
                vec![
                    plane,
                    format!("c = cube ABCDEFGH side {side}"),
                    "s = meet(c, p)".into(),
                    "area(s)".into(),
                ],
                words,
            )
        }
    }
}

pub(super) fn scene(number: u32) -> Scene {
    typed::read(&problem(number).0.join("\n"), &Scene::default()).scene
}

pub(super) fn question(number: u32) -> String {
    problem(number).1
}

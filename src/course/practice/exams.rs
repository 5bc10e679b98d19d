//! Problems 22,000 to 22,999, which are whole questions in parts, and 23,000 to 23,999, on how a line
//! and a plane lie. They are built backwards from friendly answers, and never change.

use super::pairs::{line, plane, point};
use crate::{
    dice::{Dice, Whole},
    math::Vector,
    scene::{Scene, typed},
};

pub const FIRST_PROBLEM: u32 = 22_000;
pub const FIRST_OF_LINE_AND_PLANE: u32 = 23_000;

pub(super) fn scene(number: u32) -> Scene {
    let dice = &mut Dice(number.into());
    let n = dice.vector(|n| n.length_squared() == 9 && !n.0.contains(&0));
    let is_across = |a: &Whole, b: &Whole| a.cross(b).length_squared() > 0;
    let at = dice.vector(|at| {
        at.dot(&n) != 0 && at.length_squared() <= 14 && at.0.iter().all(|part| *part > -2)
    });
    let is_level = |way: &Whole| way.dot(&n) == 0 && (2..=18).contains(&way.length_squared());
    let u = dice.vector(|u| is_level(u) && (5..=9).contains(&u.length_squared()));
    let v = dice.vector(|v| is_level(v) && u.cross(v).length_squared() >= 36);
    let slanted = dice.vector(|way| {
        way.dot(&n).abs() >= 2 && is_across(way, &n) && (2..=9).contains(&way.length_squared())
    });
    let up = n.scaled(&(dice.pick(&[1, 2]) * n[2].signum()));
    let (givens, parts): (Vec<String>, &[&str]) = match number % 5 {
        _ if number >= FIRST_OF_LINE_AND_PLANE => {
            let [through, along] =
                dice.pick(&[[at + v, u], [at + slanted, u], [at - slanted, slanted]]);
            (vec![plane("E", at, n), line("g", through, along)], &[])
        }
        0 => (
            vec![
                point("A", at),
                point("B", at + u),
                point("C", at + v),
                point("S", at + u + v + up),
            ],
            &["E = plane(A, B, C)", "F = foot(S, E)", "area(A, B, C)", "volume(A, B, C, S)"],
        ),
        1 => {
            let outside = at + u + up;
            (
                vec![plane("E", at, n), line("g", outside, u + up), point("A", outside)],
                &["S = meet(g, E)", "angle(g, E)", "B = mirror(A, E)", "h = line(S, B)"],
            )
        }
        2 => (
            vec![line("g", at + u, u), line("h", at + up - v, v)],
            &["relation(g, h)", "angle(g, h)", "E = plane(g, h)", "distance(g, h)"],
        ),
        3 => {
            let centre = at + n;
            let way = dice.vector(|way| (11..=22).contains(&way.length_squared()));
            (
                vec![plane("E", at, n), point("M", centre), point("P", centre + way)],
                &["K = sphere(M, P)", "F = foot(M, E)", "distance(M, E)", "T = tangent(P, K)"],
            )
        }
        _ => {
            // The book's method sets z = 0, so the line has a whole point there.
            let other = dice.vector(|other| n.cross(other)[2] != 0 && other.length_squared() <= 9);
            let at = Vector([at[0], at[1], 0]);
            (
                vec![plane("E", at, n), plane("F", at, other), point("A", at + u + up)],
                &[
                    "angle(E, F)",
                    "g = meet(E, F)",
                    "distance(A, E)",
                    "G = perpendicular_plane(A, g)",
                ],
            )
        }
    };
    typed::read(&[givens.join("\n"), parts.join("\n")].join("\n"), &Scene::default()).scene
}

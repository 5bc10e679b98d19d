//! Problems 1 to 9999, on one plane with a point or a ray. They never change.

use crate::{
    dice::{Dice, Whole},
    notation::{Entry, Equation, VectorEntry},
    questions::Question,
    scene::{PlaneInput, PointInput, RayInput, Subject},
};

/// Problem 1 asks for the first of these, problem 2 for the second, and so on round. Changing
/// this list would renumber the problems, so a new topic needs numbers of its own.
const TOPICS: [Question; 5] = [
    Question::SignedDistance,
    Question::ClosestPoint,
    Question::Normal,
    Question::HitPoint,
    Question::Reflected,
];
pub const LAST_PROBLEM: u32 = 9999;

pub(super) fn subject(number: u32) -> Subject {
    let asks = TOPICS[(number as usize - 1) % TOPICS.len()];
    let dice = &mut Dice(number.into());
    let square = dice.pick(&[9, 9, 9, 6, 3, 2]);
    let n = dice
        .vector(|n| n.length_squared() == square && n[1] > 0 && n.0.iter().all(|c| c.abs() < 3));
    let p = dice.vector(|p| p.dot(&n) != 0 && p.length_squared() <= 9);
    let along = dice.vector(|u| u.dot(&n) == 0 && (2..=14).contains(&u.length_squared()));
    let entry = |vector: Whole| VectorEntry::whole(vector.0);

    let equation = Equation::spell(&entry(n), &Entry::whole(n.dot(&p)))
        .ok()
        .filter(|_| dice.pick(&[true, false]));
    let mut subject = Subject::of_plane(equation.map_or(
        PlaneInput::PointNormal { point: entry(p), normal: entry(n) },
        PlaneInput::Equation,
    ));
    match asks {
        Question::SignedDistance => {
            let offset = dice.vector(|offset| {
                offset.dot(&n).abs() > 2 && !offset.cross(&n).0.iter().all(|c| *c == 0)
            });
            subject.query = Some(PointInput::at(entry(p + offset)));
        }
        Question::ClosestPoint => {
            subject.query =
                Some(PointInput::at(entry((p + along) + n.scaled(&dice.pick(&[-1, 1, 1, 2])))))
        }
        Question::Normal => {
            let across =
                dice.vector(|edge| edge.dot(&n) == 0 && along.cross(edge).length_squared() > 0);
            subject.plane =
                PlaneInput::Vertices([p, p + along, (p + along) + across].map(entry).into());
        }
        Question::HitPoint => {
            let v = dice.vector(|v| {
                v.dot(&n) < -1 && v.length_squared() <= 9 && v.cross(&n).length_squared() > 0
            });
            subject.ray =
                Some(RayInput::new(entry((p + along) - v.scaled(&dice.pick(&[2, 3]))), entry(v)));
        }
        _ => {
            let v = along - n;
            let hit = p + dice.vector(|u| u.dot(&n) == 0 && (1..=14).contains(&u.length_squared()));
            subject.ray = Some(RayInput::new(entry(hit - v), entry(v)));
        }
    }
    subject
}

/// The question in words.
pub fn question(asks: Question, subject: &Subject) -> String {
    let plane = match &subject.plane {
        PlaneInput::PointNormal { point, normal } => {
            format!("the plane through P = {} with normal n = {}", point.text(), normal.text())
        }
        PlaneInput::Equation(equation) => format!("the plane {}", equation.text()),
        PlaneInput::Vertices(vertices) => {
            let named = vertices
                .iter()
                .enumerate()
                .map(|(i, vertex)| format!("{} = {}", subject.letters.vertex(i), vertex.text()));
            format!("the plane through {}", named.collect::<Vec<_>>().join(", "))
        }
    };
    let missing = || String::from("(removed)");
    let q = subject.query.as_ref().map_or_else(missing, |query| query.point.text());
    let [v0, v] = subject
        .ray
        .as_ref()
        .map_or_else(|| [missing(), missing()], |ray| [ray.origin.text(), ray.vector.text()]);
    match asks {
        Question::SignedDistance => format!("Find the signed distance s of Q = {q} from {plane}."),
        Question::ClosestPoint => format!("Find the point R closest to Q = {q} on {plane}."),
        Question::Normal => format!(
            "Find a normal n of {plane}. Seen from its tip, they must run counter-clockwise."
        ),
        Question::HitPoint => {
            format!("Find the point I where the ray from V₀ = {v0} along v = {v} hits {plane}.")
        }
        _ => format!(
            "A ray from V₀ = {v0} along v = {v} bounces off {plane}. Find the reflected vector vᵣ."
        ),
    }
}

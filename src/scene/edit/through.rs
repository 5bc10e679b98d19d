//! Pulls a drag exactly onto an edge case of something that follows it.
//!
//! Each case is some numbers that are zero just there. They are measured a step away along each axis,
//! the step that would make them zero is solved for in fractions, and the figure is worked out there.
//! It snaps only if they are then exactly zero, so it never lands on a guess.

use super::moved::Moved;
use crate::{
    math::{Real, Vector},
    questions::{Edge, Question, edges},
    scene::{Definition, Id, Object, Scene, floats::position},
    value::Value,
};

/// Only so many followers are watched, and so many other lines and planes.
const MOST_WATCHED: usize = 24;
/// A follower with longer numbers is slow to try, and its cases lie where no short coordinate can go.
const MOST_BITS: u64 = 1000;

pub struct Puller<'a> {
    pub scene: &'a Scene,
    pub id: Id,
    /// The coordinates that the drag may change.
    pub axes: [bool; 3],
    pub reach: f64,
}

/// An edge case, with what tells it from the others as the numbers change.
type Case = ((Id, usize, usize), Edge);

impl Puller<'_> {
    /// `define` gives the dragged object's definition at some coordinates.
    pub fn pull(
        &self,
        start: &Vector<Real>,
        define: impl Fn(&Vector<Real>) -> Option<Definition>,
    ) -> Option<Moved> {
        let watched: Vec<_> = self
            .scene
            .descendants(self.id)
            .iter()
            .filter(|object| is_short(object))
            .take(MOST_WATCHED)
            .map(|object| object.id)
            .collect();
        watched.first()?;
        let others = self
            .scene
            .objects
            .iter()
            .filter(|object| !object.hidden && object.value().axis().is_some() && is_short(object))
            .take(MOST_WATCHED);
        let needed: Vec<_> =
            watched.iter().copied().chain(others.map(|object| object.id)).collect();
        let scene = Scene {
            objects: self.scene.with_ancestors(&needed).into_iter().cloned().collect(),
            ..Scene::default()
        };
        let cases_at = |point: &Vector<Real>| {
            let mut moved = scene.clone();
            moved
                .put(Object { definition: define(point)?, ..scene.object(self.id)?.clone() })
                .ok()?;
            Some(cases(&moved, &watched))
        };
        let step = Real::power_of_ten(self.reach.log10().clamp(-60.0, 60.0).floor() as i32);
        let beside = |axis: usize, steps: &Real| {
            let mut point = start.clone();
            point.0[axis] = &start[axis] + &step * steps;
            point
        };
        let is_locked = self.axes.iter().filter(|free| **free).count() == 1;
        let (here, near) = (
            cases_at(start)?,
            [0, 1, 2].map(|axis| {
                (self.axes[axis] || !is_locked)
                    .then(|| cases_at(&beside(axis, &1.into())))
                    .flatten()
            }),
        );
        let numbers = |cases: &[Case], (key, Edge(cue, _)): &Case| {
            cases
                .iter()
                .find(|(own, edge)| own == key && edge.0 == *cue)
                .map(|(_, edge)| edge.1.clone())
        };
        let mut ordered: Vec<_> = here.iter().collect();
        ordered.sort_by_key(|(_, edge)| std::cmp::Reverse(edge.1.len()));
        ordered.into_iter().find_map(|case @ (_, Edge(cue, now))| {
            let slopes = near.each_ref().map(|cases| {
                Some(
                    numbers(cases.as_ref()?, case)?
                        .iter()
                        .zip(now)
                        .map(|(then, now)| then - now)
                        .collect::<Vec<_>>(),
                )
            });
            let steps = self.solved(now, &slopes)?;
            let holds_at = |point: Vector<Real>| {
                let is_near = position(&(&point - start)).length() <= self.reach;
                (is_near && numbers(&cases_at(&point)?, case)?.iter().all(Real::is_zero))
                    .then(|| Some((define(&point)?, Some(*cue))))?
            };
            (position(&steps.scaled(&step)).length() <= 1.5 * self.reach).then_some(())?;
            holds_at(start + steps.scaled(&step)).or_else(|| {
                // Through a meeting the number is one linear function over another, and at a sphere
                // it is a quadratic. Three values fix the zero of either.
                let axis =
                    (0..3).find(|axis| !steps[*axis].is_zero()).filter(|_| now.len() == 1)?;
                let (a, b, c) = (
                    &now[0],
                    &now[0] + &slopes[axis].as_ref()?[0],
                    numbers(&cases_at(&beside(axis, &2.into()))?, case)?.pop()?,
                );
                let below = a * &b + &b * &c - a * &c * Real::from(2);
                let of_ratio = (!below.is_zero()).then(|| a * (&b - &c) * Real::from(2) / below);
                of_ratio
                    .and_then(|zero| holds_at(beside(axis, &zero)))
                    .or_else(|| holds_at(beside(axis, &nearest_root([a, &b, &c])?)))
            })
        })
    }

    /// The steps along the axes that make these numbers zero, if they change by these slopes. It moves
    /// as few coordinates as it can, and the free ones first. `None` if no step changes them.
    fn solved(&self, numbers: &[Real], slopes: &[Option<Vec<Real>>; 3]) -> Option<Vector<Real>> {
        let slope = |axis: usize, row: usize| {
            slopes[axis].as_ref().map_or_else(Real::default, |slopes| slopes[row].clone())
        };
        let mut rows: Vec<_> = numbers
            .iter()
            .enumerate()
            .map(|(row, number)| (Vector([0, 1, 2].map(|axis| slope(axis, row))), number.clone()))
            .collect();
        let mut pivots = Vec::new();
        loop {
            let entries = rows.iter().enumerate().flat_map(|(row, (slopes, _))| {
                (0..3).map(move |axis| (row, axis, slopes[axis].abs()))
            });
            let best = entries
                .filter(|(.., size)| !size.is_zero())
                .max_by_key(|(_, axis, size)| (self.axes[*axis], size.clone()));
            let Some((row, axis, _)) = best else { break };
            let (pivot, number) = rows.swap_remove(row);
            for (slopes, own) in &mut rows {
                let share = &slopes[axis] / &pivot[axis];
                (*slopes, *own) = (&*slopes - pivot.scaled(&share), &*own - &number * share);
            }
            pivots.push((axis, pivot, number));
        }
        pivots.first()?;
        Some(pivots.into_iter().rev().fold(
            Vector::default(),
            |mut steps, (axis, pivot, number)| {
                steps.0[axis] = -(number + pivot.dot(&steps)) / &pivot[axis];
                steps
            },
        ))
    }
}

fn is_short(object: &Object) -> bool {
    object.value().numbers().iter().all(|number| number.bits() <= MOST_BITS)
}

/// The zero nearest to 0 of the quadratic that has these values at 0, 1 and 2.
fn nearest_root([a, b, c]: [&Real; 3]) -> Option<Real> {
    let square = Some((a + c) / Real::from(2) - b)
        .filter(|square| !square.is_zero() && square.is_within(256))?;
    let slope = b - a - &square;
    let root = (slope.squared() - a * &square * Real::from(4)).sqrt()?;
    Some((if slope.is_negative() { -root } else { root } - slope) / (square * Real::from(2)))
}

/// The edge cases of what each watched line asks, and where one that is drawn turns parallel to another.
fn cases(scene: &Scene, watched: &[Id]) -> Vec<Case> {
    let mut all = Vec::new();
    for object in watched.iter().filter_map(|id| scene.object(*id)) {
        let steps = scene.asked_by(object.id);
        for (place, step) in steps
            .iter()
            .enumerate()
            .filter(|(_, step)| !matches!(step.question, Question::Arithmetic | Question::PointOn))
        {
            all.extend(
                edges(&step.values())
                    .into_iter()
                    .enumerate()
                    .map(|(number, edge)| ((object.id, place, number), edge)),
            );
        }
        let is_drawn = |object: &Object| {
            !object.hidden
                && matches!(object.value(), Value::Line(_) | Value::Segment(_) | Value::Plane(_))
        };
        for (place, other) in scene
            .objects
            .iter()
            .enumerate()
            .filter(|(_, other)| is_drawn(object) && is_drawn(other) && other.id != object.id)
        {
            let parallel = edges(&[object.value(), other.value()])
                .into_iter()
                .filter(|edge| edge.0 == "parallel");
            all.extend(parallel.map(|edge| ((object.id, usize::MAX - place, 0), edge)));
        }
    }
    all
}

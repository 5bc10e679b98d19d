//! A scene run by a faulty program, and where that parts from the truth.

mod descriptions;
mod game;

use std::sync::Arc;

use glam::DVec3;

use crate::{
    figure::{Staging, Stray},
    math::corner_normal,
    notation::print,
    questions::{Claim, Question},
    scene::{Bug, Scene, floats::position},
    solution::{Answers, Solution, float_text, level::Level, trajectory::Trajectory},
};

pub use descriptions::{Description, description};

pub struct Trial {
    pub bug: Bug,
    /// The faulty path, if it differs.
    pub stray: Option<Arc<Stray>>,
    /// A faulty result for the selected plane, if it differs.
    ghost: Option<(Question, Vec<f64>)>,
    /// What goes wrong here. `None` where the scene hides the bug.
    pub failure: Option<String>,
    pub description: Description,
}

impl Trial {
    pub fn of(bug: Bug, scene: &Scene, answers: &Answers) -> Self {
        let (stray, of_path) = answers
            .trajectory
            .clone()
            .or_else(|| Trajectory::exact(scene).map(Arc::new))
            .and_then(|trajectory| stray(bug, scene, &trajectory))
            .unzip();
        let (ghost, of_result) = wrong_result(bug, answers).unzip();
        let mut description = description(bug);
        if let (Some((Question::SignedDistance, numbers)), None) = (&ghost, &stray) {
            (description.why, description.code) = match numbers[0].is_finite() {
                true => (
                    "f32 keeps about 7 digits, and large coordinates use them up before the subtraction.",
                    ["s = dot(f32(q), n) - f32(d)", "s = dot(f32(q - p), n)"],
                ),
                false => (
                    "n·n lies outside the sizes that f32 can hold, which are 1e-38 to 3e38.",
                    ["n = n / length(n)", "n = normalize(n / max(abs(n)))"],
                ),
            };
        }
        let failure = of_path.into_iter().chain(of_result).reduce(|a, b| format!("{a} {b}"));
        Self { bug, stray: stray.map(Arc::new), ghost, failure, description }
    }

    /// The faulty path alone, if it differs from this true one.
    pub fn stray(bug: Bug, scene: &Scene, trajectory: &Trajectory) -> Option<Stray> {
        stray(bug, scene, trajectory).map(|(stray, _)| stray)
    }

    pub fn verdict(&self) -> &str {
        self.failure
            .as_deref()
            .unwrap_or("This scene hides the bug: it gives the right answer here.")
    }

    /// The verdict, and why the bug fails wherever it does.
    pub fn explanation(&self) -> String {
        let lead = if self.failure.is_some() { "" } else { " Elsewhere, it fails like this." };
        format!("{}{lead} {}", self.verdict(), self.description.why)
    }

    pub fn stage(&self, staging: &mut Staging) {
        staging.stray = self.stray.clone();
        if let Some((question, numbers)) = &self.ghost {
            staging.add_ghost(
                *question,
                Some(numbers),
                if self.bug == Bug::PlainF32 { "f32" } else { "bug" },
            );
        }
    }
}

fn trail(bug: Bug, is_mended: bool, scene: &Scene) -> Option<game::Trail> {
    Some(match bug {
        Bug::PlainF32 => game::run::<f32>(bug, is_mended, Level::rounded(scene)?),
        _ => game::run::<f64>(bug, is_mended, Level::rounded(scene)?),
    })
}

fn stray(bug: Bug, scene: &Scene, trajectory: &Trajectory) -> Option<(Stray, String)> {
    scene.ray().filter(|ray| !ray.hidden && bug != Bug::FirstCorner)?;
    // f32 is always a little off, so it must be off by enough to see.
    let (timeline, share) =
        (trail(bug, false, scene)?, if bug == Bug::PlainF32 { 1e-3 } else { 1e-6 });
    let truth: Vec<_> = trajectory.path.positions.iter().map(position).collect();
    let extent = truth.iter().map(|at| at.distance(truth[0])).fold(0.0, f64::max);
    let tolerance = share * extent + 1e-12 * truth[0].length();
    let mut stray = Stray { timeline, step: 0, parts_at: 0.0 };
    let gap = |step: usize| stray.after(step).map_or(f64::INFINITY, |at| at.distance(truth[step]));
    let step = (1..truth.len()).find(|step| gap(*step) > tolerance)?;
    let furthest = (step..truth.len()).map(gap).fold(0.0, f64::max);
    let outcome = match furthest.is_finite() {
        true => format!("strays by up to {}", print::significant_float(furthest, 2)),
        false => "its numbers overflow".into(),
    };
    let corners = trajectory
        .timeline()
        .into_iter()
        .filter(|(time, _)| (step as f64 - 1.0..step as f64).contains(time));
    let shared = corners.take_while(|(time, at)| {
        stray.at(*time).is_some_and(|own| own.distance((*at).into()) <= tolerance)
    });
    (stray.parts_at, stray.step) = (shared.last().map_or(0.0, |(time, _)| time), step);
    Some((stray, format!("The ball parts from the truth in step {step}, and {outcome}.")))
}

fn wrong_result(bug: Bug, answers: &Answers) -> Option<((Question, Vec<f64>), String)> {
    let (subject, solution) = answers.solved().ok()?;
    let (question, wrong, text) = match bug {
        Bug::PlainF32 => {
            let wrong = Solution::<f32>::rounded(subject).floats(Question::SignedDistance)?;
            (Question::SignedDistance, wrong.clone(), float_text::<f32>(&wrong))
        }
        Bug::FirstCorner => {
            let corner =
                corner_normal(solution.polygon.as_ref()?.vertices().first_chunk()?.each_ref());
            if !corner.dot(solution.plane.normal()).is_negative() && !corner.is_zero() {
                return None;
            }
            (Question::Normal, corner.to_f64().into(), Claim::from(corner).text())
        }
        _ => return None,
    };
    let truth = solution.floats(question)?;
    let (right, symbol) = (truth[0], question.symbol(&subject.letters));
    let is_close = question == Question::SignedDistance
        && (wrong[0] - right).abs() <= 1e-3 * right.abs().max(1e-2);
    let truth = Claim::Numbers(truth).text();
    (!is_close).then(|| {
        ((question, wrong), format!("It gives {symbol} = {text}, where the truth is {truth}."))
    })
}

/// The faulty path's start, then the end of each step.
pub fn positions(stray: &Stray) -> impl Iterator<Item = DVec3> {
    (0..).map_while(|step| stray.after(step))
}

#[cfg(test)]
mod tests;

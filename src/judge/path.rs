//! Judges where a ball ends, and names the faulty loops that end there.

use glam::DVec3;

use super::{
    Question,
    given::{Given, padded},
};
use crate::{
    game::bugs::{self, Trial},
    notation::print,
    scene::{Bug, Scene, Selection, floats::position},
    solution::{Answers, Quantity, flight::Flight},
};

/// What a step of f32 may add to the error, as a share of the path's size.
const PER_STEP: f64 = 8.0 * f32::EPSILON as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathQuestion {
    FirstEnd,
    Position,
    Velocity,
}

impl PathQuestion {
    pub fn of_field(path: &str) -> Option<Self> {
        match path {
            "end_point" | "ray.end_point" => Some(Self::FirstEnd),
            "position" | "path.position" => Some(Self::Position),
            "velocity" | "path.velocity" => Some(Self::Velocity),
            _ => None,
        }
    }
}

/// A scene's true path, for answers to be held against.
pub struct PathJudge<'a> {
    scene: &'a Scene,
    answers: Answers,
    flight: Flight,
}

impl<'a> PathJudge<'a> {
    /// `None` without a ray.
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let answers = Answers::of(scene, Selection::default());
        let flight = Flight::of(scene, |plane| answers.plane(plane.id).cloned())?;
        Some(Self { scene, answers, flight })
    }

    pub fn truth(&self, question: PathQuestion) -> DVec3 {
        let path = &self.flight.path;
        position(match question {
            PathQuestion::FirstEnd => &path.positions[1],
            PathQuestion::Position => path.position(),
            PathQuestion::Velocity => path.velocity(),
        })
    }

    /// Whether an answer, whose digits may hide `rounding`, is this result as f32 would find it.
    pub fn is(&self, given: DVec3, rounding: DVec3, result: DVec3) -> bool {
        let path = &self.flight.path;
        let size = path
            .positions
            .iter()
            .chain(&path.velocities)
            .map(|at| position(at).length())
            .fold(0.0, f64::max);
        let events = (self.flight.steps() + path.contacts.len()) as f64;
        (given - result).abs().cmple(rounding + PER_STEP * events * size).all()
    }

    /// A faulty program's answer, if its path differs.
    pub fn end_with(&self, bug: Bug, question: PathQuestion) -> Option<DVec3> {
        let stray = Trial::of(bug, self.scene, &self.answers).stray?;
        match question {
            PathQuestion::FirstEnd => stray.after(1),
            PathQuestion::Position => bugs::positions(&stray).last(),
            PathQuestion::Velocity => None,
        }
    }

    /// Every bug that gives this wrong answer.
    pub fn suspects(&self, question: PathQuestion, given: DVec3, rounding: DVec3) -> Vec<Bug> {
        Bug::all()
            .filter(|bug| {
                self.end_with(*bug, question).is_some_and(|end| self.is(given, rounding, end))
            })
            .collect()
    }
}

/// The verdict, and whether the answer is right. The scene's numbers are taken as exact.
pub fn judge_path(
    question: PathQuestion,
    text: &str,
    scene: &Scene,
    name: impl Fn(Bug) -> String,
) -> Result<(String, bool), String> {
    let scene = scene.all_shown();
    let judge = PathJudge::of(&scene).ok_or("the scene has no path: it has no ray")?;
    let given = Given::read(Question::Value(Quantity::EndPoint), text)?;
    let (value, truth) = (padded(given.claim.numbers().unwrap_or_default()), judge.truth(question));
    if judge.is(value, given.rounding, truth) {
        return Ok(("Right.".into(), true));
    }
    let causes = judge
        .suspects(question, value, given.rounding)
        .into_iter()
        .map(|bug| format!("\nThis bug ends there: {}. {}", name(bug), bugs::facts(bug).why));
    let off = print::significant_float(value.distance(truth), 2);
    Ok((format!("Not right. It is off by {off}.{}", causes.collect::<String>()), false))
}

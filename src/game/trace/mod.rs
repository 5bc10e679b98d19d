//! A game's own run, judged frame by frame by what every sound loop obeys.
//!
//! Each step starts from the log's own frame before, so no method is taken for the right one, and
//! one fault does not make all that follows wrong.

mod bounce;
mod cause;
mod flight;
mod log;
mod radius;
mod run;
mod sinking;
mod surface;

use std::sync::Arc;

use glam::DVec3;

use crate::{
    scene::Scene,
    solution::{describe::counted, level::Level},
};
pub use cause::Cause;
pub use flight::Settings;
pub use log::Log;
use run::Run;

/// Past so many wrong frames, more would say nothing new.
const MOST_WRONG: usize = 20_000;
/// The most times that a frame is tried against a wall, which takes some seconds.
const MOST_TESTS: usize = 50_000_000;
/// Wrong frames of one kind that are this close are one fault.
const SAME_FAULT: usize = 10;

#[derive(Debug)]
pub struct Verdict {
    pub log: Arc<Log>,
    pub level: Level<f64>,
    /// In order of time.
    pub faults: Vec<Fault>,
    /// What the log looks like, if it disagrees with the scene from the start.
    pub settings: Option<Settings>,
    /// A radius that fits the log better than the scene's, and the first frame that is wrong even then.
    pub radius: Option<(f64, Option<usize>)>,
    pub remarks: Vec<String>,
    /// How many frames were judged, which is all of them unless a limit was reached.
    judged: usize,
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// The places in the log of its first frame and its last.
    pub frames: [usize; 2],
    pub cause: Cause,
    /// What happens, as the end of a sentence about its frame.
    what: String,
    /// The wall that it happens at, and the unit normal there.
    pub wall: Option<(usize, DVec3)>,
}

impl Fault {
    fn new(frame: usize, cause: Cause, what: String) -> Self {
        Self { frames: [frame; 2], cause, what, wall: None }
    }

    fn at(self, near: &run::Near) -> Self {
        Self { wall: Some((near.wall, near.normal)), ..self }
    }
}

impl Verdict {
    /// `None` without a log and a ray.
    pub fn of(scene: &Scene) -> Option<Self> {
        let (log, level) = (scene.log()?.clone(), Level::rounded(scene)?);
        let run = Run::new(&log, &level);
        let mut remarks = log.remarks.clone();
        let ((faults, judged), settings) = match flight::mismatch(&run) {
            Some((fault, settings)) => ((vec![fault], log.frames.len()), settings),
            None => (judge(&run, &mut remarks), None),
        };
        let blur = log
            .frames
            .iter()
            .take(100)
            .map(|own| log.rounding[0].of(own.position))
            .fold(0.0, f64::max);
        if run.radius > 0.0 && blur > 0.1 * run.radius {
            remarks.push("The log's digits are coarse beside the radius, and may hide a fault. Print more of them.".into());
        }
        let first = faults.first().filter(|_| settings.is_none());
        let radius = first.and_then(|fault| radius::better(&run, fault.frames[0]));
        Some(Self { log, level, faults, settings, radius, remarks, judged })
    }

    /// A frame's number in the log.
    pub fn number(&self, frame: usize) -> i64 {
        self.log.frames[frame].number
    }

    pub fn message(&self, fault: &Fault) -> String {
        let [first, last] = fault.frames.map(|frame| self.number(frame));
        // A ball goes through a wall once. The frames after that only show what came of it.
        let until = if last > first && !fault.cause.is_passage() {
            format!(" That goes on until frame {last}.")
        } else {
            String::new()
        };
        match self.settings {
            Some(_) => format!("From frame {first} on, {}.", fault.what),
            None => format!("In frame {first} {}.{until}", fault.what),
        }
    }

    pub fn sentence(&self) -> String {
        let count = self.log.frames.len();
        match self.faults.first() {
            Some(_) if self.lacks_dt() => "The scene does not have the log's numbers yet.".into(),
            Some(_) if self.settings.is_some() => {
                "The log disagrees with the scene from the start.".into()
            }
            Some(_) if self.lacks_walls() => {
                "The ball bounces, and the scene has no walls yet.".into()
            }
            Some(fault) => {
                format!("Frame {} is the first wrong one.", self.number(fault.frames[0]))
            }
            None if self.judged < count => format!(
                "No frame is wrong among the first {}, and the rest are not judged.",
                self.judged
            ),
            None => format!("No frame is wrong, of the {} in the log.", counted(count, "frame")),
        }
    }

    /// Why a fault happens, and the faulty line beside the right one, unless the scene is the likelier culprit.
    pub fn advice(&self, fault: &Fault) -> Option<(&'static str, [&'static str; 2])> {
        fault.cause.advice().filter(|_| self.radius.is_none() && !self.lacks_radius())
    }

    pub fn doubt_about_radius(&self) -> Option<String> {
        let Some((radius, wrong)) = self.radius else {
            let advice =
                "The scene's ball has radius 0. If the game's has a radius, give it that one.";
            return self.lacks_radius().then(|| advice.into());
        };
        let outcome = wrong.map_or("no frame is wrong".into(), |frame| {
            format!("the first wrong frame is {}", self.number(frame))
        });
        Some(format!(
            "The log looks like radius {radius}, and the scene has {}. With {radius}, {outcome}.",
            self.level.ball.radius
        ))
    }

    /// Whether the log has a dt, and the scene has not been given one.
    pub fn lacks_dt(&self) -> bool {
        self.level.ball.dt == 1.0 && self.settings.as_ref().is_some_and(|own| own.dt.is_some())
    }

    fn lacks_radius(&self) -> bool {
        let turns = self.faults.first().is_some_and(|own| own.cause == Cause::TurnsInMidAir);
        turns && self.level.ball.radius == 0.0 && !self.level.is_empty()
    }

    pub fn lacks_walls(&self) -> bool {
        self.level.is_empty() && self.turns_in_mid_air()
    }

    fn turns_in_mid_air(&self) -> bool {
        self.faults.iter().take(10).any(|own| own.cause == Cause::TurnsInMidAir)
    }

    /// The frame that is shown until the log is played: the first wrong one, or else the last.
    pub fn usual_frame(&self) -> usize {
        self.faults.first().map_or(self.log.frames.len() - 1, |fault| fault.frames[0])
    }

    /// The fault that a frame is in, or comes just before or after.
    pub fn fault_at(&self, frame: usize) -> Option<&Fault> {
        let gap = |fault: &&Fault| {
            fault.frames[0].saturating_sub(frame) + frame.saturating_sub(fault.frames[1])
        };
        self.faults.iter().filter(|fault| gap(fault) <= 2).min_by_key(gap)
    }

    /// The centre's places in these frames, each with its place in the log, less those that are no numbers.
    pub fn places(&self, frames: std::ops::Range<usize>) -> impl Iterator<Item = (f64, DVec3)> {
        let all = self.log.frames.iter().enumerate().take(frames.end).skip(frames.start);
        all.map(|(place, own)| (place as f64, own.position)).filter(|(_, at)| run::is_in_range(*at))
    }

    /// Enough of its way to frame it by. After a fault it may go anywhere.
    pub fn way(&self) -> Vec<DVec3> {
        let is_in_doubt = self.settings.is_some() || self.turns_in_mid_air();
        // Until there are walls, only the way shows how large the game is.
        let least = if self.level.is_empty() { 900 } else { 120 };
        let end = (self.usual_frame() + 4).max(if is_in_doubt { least } else { 0 });
        self.places(0..end)
            .step_by(end.min(self.log.frames.len()) / 1000 + 1)
            .map(|(_, at)| at)
            .collect()
    }
}

/// The faults, and how many frames were judged.
fn judge(run: &Run, remarks: &mut Vec<String>) -> (Vec<Fault>, usize) {
    let (mut faults, mut watch) = (Vec::new(), sinking::Watch::new(run));
    let mut bounces = surface::Bounces::default();
    remarks.extend(watch.remark());
    let (mut tests, mut judged) = (0, 0);
    for (index, frame) in run.frames().iter().enumerate() {
        if faults.len() >= MOST_WRONG || tests > MOST_TESTS {
            let why = if tests > MOST_TESTS {
                "at the limit on its work"
            } else {
                "since so many are wrong"
            };
            remarks.push(format!("The judge stops before frame {}, {why}.", frame.number));
            break;
        }
        judged += 1;
        if !run.is_finite(index) {
            let what = "the ball's position or velocity is not a number, or has overflowed";
            faults.push(Fault::new(index, Cause::NotANumber, what.into()));
            continue;
        }
        let walls = run.walls_round(index);
        tests += walls.len();
        if let Some(step) = run.step(index).filter(|step| !step.is_free()) {
            let near = run.near(&step, &walls);
            bounces.see(run, &step, &near);
            faults.extend(bounce::judge(run, &step, &near));
        }
        faults.extend(watch.see(index, &walls));
    }
    faults.extend(watch.end());
    remarks.extend(bounces.remarks());
    (merged(faults), judged)
}

/// One fault for each stretch of wrong frames, and none for what only follows from another.
fn merged(mut faults: Vec<Fault>) -> Vec<Fault> {
    faults.sort_by_key(|fault| fault.frames[0]);
    faults.dedup_by(|next, last| {
        let [own, other] = [&next, &last].map(|fault| fault.wall.map(|(_, normal)| normal));
        let is_same_wall = own.zip(other).is_some_and(|(a, b)| a.dot(b) > 0.9);
        let is_same = next.frames[0] <= last.frames[1] + SAME_FAULT
            && !next.cause.is_passage()
            && (is_same_wall || next.cause == last.cause && (own.is_none() || other.is_none()));
        if is_same {
            last.frames[1] = last.frames[1].max(next.frames[1]);
        }
        is_same
    });
    faults
}

#[cfg(test)]
mod tests;

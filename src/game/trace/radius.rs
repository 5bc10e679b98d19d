//! A scene's radius that is not the game's makes every bounce look wrong.

use super::{flight::shortest, judge, run::Run};
use crate::solution::level::Level;

/// So many bounces, among so many frames, tell how far from the walls the ball turns.
const SAMPLE: [usize; 2] = [60, 5000];

/// A radius that explains more of the log than the scene's does, and its first wrong frame if it has one.
pub(super) fn better(run: &Run, first_wrong: usize) -> Option<(f64, Option<usize>)> {
    let steps = (1..run.frames().len()).take(SAMPLE[1]).filter_map(|index| run.step(index));
    let distance = |step| {
        Some(
            run.nearest_gap(&step, 20.0 * (run.skin + step.travel()) + 4.0 * run.radius)?.0
                + run.radius,
        )
    };
    let mut distances: Vec<_> =
        steps.filter(|step| !step.falls_rightly()).take(SAMPLE[0]).filter_map(distance).collect();
    distances.sort_by(f64::total_cmp);
    // A bounce ends up to a step clear of its wall, so the nearer ones say most, unless they are the bug.
    [5, 2].into_iter().find_map(|share| {
        let seen = *distances.get(distances.len() / share)?;
        tried(run, shortest(seen, 0.015 * seen), first_wrong)
    })
}

fn tried(run: &Run, radius: f64, first_wrong: usize) -> Option<(f64, Option<usize>)> {
    // With next to none, it is the game that has forgotten its radius.
    ((radius - run.radius).abs() > 0.04 * run.radius && radius > 0.2 * run.radius).then_some(())?;
    let mut level: Level<f64> = run.level.clone();
    level.ball.radius = radius;
    let wrong =
        judge(&Run::new(run.log, &level), &mut Vec::new()).0.first().map(|fault| fault.frames[0]);
    wrong.is_none_or(|frame| frame > first_wrong + 3).then_some((radius, wrong))
}

//! What the questions about a ball's path share.

use crate::{
    game::bugs::{self, Trial},
    math::{Contact, Real},
    questions::{Asked, Claim, Mistake, Question},
    scene::{Bug, floats::position},
    solution::trajectory::Trajectory,
    working::Sheet,
};

pub fn trajectory(asked: &Asked) -> Option<&Trajectory> {
    asked.path.as_ref().map(|(_, trajectory, _)| &**trajectory)
}

/// How far from the true answer f32 may have strayed, over all the steps. It is 0 without a path.
pub fn noise(asked: &Asked) -> f64 {
    /// What a step may add, as a share of the path's size.
    const PER_STEP: f64 = 8.0 * f32::EPSILON as f64;
    let Some(trajectory @ Trajectory { path, .. }) = trajectory(asked) else { return 0.0 };
    let size = path
        .positions
        .iter()
        .chain(&path.velocities)
        .map(|at| position(at).length())
        .fold(0.0, f64::max);
    PER_STEP * (trajectory.steps() + path.contacts.len()) as f64 * size
}

/// A faulty program's answer, if its path differs.
pub fn end_with(bug: Bug, asked: &Asked) -> Option<Claim> {
    let (scene, trajectory, _) = asked.path.as_ref()?;
    let stray = Trial::stray(bug, scene, trajectory)?;
    if asked.question == Question::FirstEnd {
        stray.after(1)
    } else {
        bugs::positions(&stray).last()
    }
    .map(Claim::from)
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let mistake = |bug| {
        let description = bugs::description(bug);
        let diagnosis = format!("This bug ends there: {}.", description.title).into();
        Mistake {
            name: description.title,
            diagnosis,
            why: description.why,
            code: description.code,
            bug: Some(bug),
            is_convention: false,
            claim: end_with(bug, asked),
        }
    };
    Some(Bug::all().map(mistake).collect())
}

/// The working for a contact: the first part says when it comes, and the second how the ball leaves.
pub fn work_contact(sheet: &mut Sheet, asked: &Asked, part: usize) -> Option<()> {
    let (_, trajectory, index) = asked.path.as_ref()?;
    trajectory.path.contacts.get(*index)?;
    sheet.take_over(
        crate::working::derive_contact(trajectory, *index, asked.notation.has_decimals)
            .into_iter()
            .nth(part)?,
    );
    Some(())
}

pub fn contact(asked: &Asked) -> Option<Option<&Contact<Real>>> {
    asked.path.as_ref().map(|(_, trajectory, index)| trajectory.path.contacts.get(*index))
}

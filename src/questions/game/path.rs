//! What the questions about a ball's path share.

use crate::{
    game::bugs::{self, Trial},
    math::{Contact, Rational},
    questions::{Asked, Claim, Mistake, Question},
    scene::{Bug, floats::position},
    solution::flight::Flight,
    working::Sheet,
};

pub fn flight(asked: &Asked) -> Option<&Flight> {
    asked.path.as_ref().map(|(_, flight, _)| &**flight)
}

/// How far from the true answer f32 may have strayed, over all the steps. It is 0 without a path.
pub fn noise(asked: &Asked) -> f64 {
    /// What a step may add, as a share of the path's size.
    const PER_STEP: f64 = 8.0 * f32::EPSILON as f64;
    let Some(flight @ Flight { path, .. }) = flight(asked) else { return 0.0 };
    let size = path
        .positions
        .iter()
        .chain(&path.velocities)
        .map(|at| position(at).length())
        .fold(0.0, f64::max);
    PER_STEP * (flight.steps() + path.contacts.len()) as f64 * size
}

/// A faulty program's answer, if its path differs.
pub fn end_with(bug: Bug, asked: &Asked) -> Option<Claim> {
    let (scene, flight, _) = asked.path.as_ref()?;
    let stray = Trial::stray(bug, scene, flight)?;
    if asked.question == Question::FirstEnd {
        stray.after(1)
    } else {
        bugs::positions(&stray).last()
    }
    .map(Claim::from)
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let mistake = |bug| {
        let facts = bugs::facts(bug);
        let diagnosis = format!("This bug ends there: {}.", facts.title).into();
        Mistake {
            name: facts.title,
            diagnosis,
            why: facts.why,
            code: facts.code,
            bug: Some(bug),
            is_convention: false,
            claim: end_with(bug, asked),
        }
    };
    Some(Bug::all().map(mistake).collect())
}

/// The working for a contact: the first part says when it comes, and the second how the ball leaves.
pub fn work_contact(sheet: &mut Sheet, asked: &Asked, part: usize) -> Option<()> {
    let (_, flight, index) = asked.path.as_ref()?;
    flight.path.contacts.get(*index)?;
    sheet.take_over(
        crate::working::derive_contact(flight, *index, asked.notation.has_decimals)
            .into_iter()
            .nth(part)?,
    );
    Some(())
}

pub fn contact(asked: &Asked) -> Option<Option<&Contact<Rational>>> {
    asked.path.as_ref().map(|(_, flight, index)| flight.path.contacts.get(*index))
}

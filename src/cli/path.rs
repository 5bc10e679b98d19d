//! The ball's path, in `solve`'s JSON and in its report.

use serde_json::{Value, json};

use super::json::{number, vector};
use crate::{
    game::bugs::{self, Trial},
    math::{Real, Scalar, Vector},
    notation::print,
    scene::Scene,
    solution::{SolvedPlane, trajectory::Trajectory},
    working::{Derivation, derive_contact},
};

/// The report leaves the rest to `--json`.
const MOST_LISTED: usize = 20;

/// For a scene whose planes all exist.
pub fn trajectory<T: Scalar>(scene: &Scene) -> Option<Trajectory<T>> {
    Trajectory::of(scene, |plane| Some(SolvedPlane::rounded(plane.input)))
}

pub fn exact(trajectory: &Trajectory) -> Value {
    let text = |vector: &Vector<Real>| vector.map(Real::to_string).0;
    let (position, velocity) = (text(trajectory.path.position()), text(trajectory.path.velocity()));
    let mut object = numbers(trajectory);
    object["exact"] = json!(
        trajectory
            .is_exact_at(trajectory.steps())
            .then(|| json!({"position": position, "velocity": velocity}))
    );
    object
}

pub fn numbers<T: Scalar>(trajectory: &Trajectory<T>) -> Value {
    let path = &trajectory.path;
    let contacts = path.contacts.iter().map(|contact| {
        json!({
            "step": contact.step,
            "k": number(contact.k.to_f64()),
            "planes": trajectory.names(contact),
            "point": vector(&contact.point),
            "velocity": vector(&contact.velocity),
        })
    });
    json!({
        "status": path.status.name(),
        "positions": path.positions.iter().map(vector).collect::<Value>(),
        "position": vector(path.position()),
        "velocity": vector(path.velocity()),
        "contacts": contacts.collect::<Value>(),
        "exact": null,
    })
}

/// With numbers to seven digits.
pub fn report<T: Scalar>(trajectory: &Trajectory<T>) -> String {
    let short = |number: &T| print::significant_float(number.to_f64(), 7);
    let (path, triple) = (&trajectory.path, |vector| print::triple(vector, short));
    let mut lines = vec![trajectory.sentence()];
    let stretches = trajectory.stretches();
    lines.extend(stretches.iter().take(MOST_LISTED).map(|stretch| {
        let (contact, last) = (&stretch[0], stretch[stretch.len() - 1].step);
        let (walls, k) = (trajectory.names(contact).join(" and "), short(&contact.k));
        let (point, velocity) = (triple(&contact.point), triple(&contact.velocity));
        let rest = if last > contact.step {
            format!(", and stays on it until step {last}")
        } else {
            String::new()
        };
        format!(
            "  step {}, k ≈ {k}: {walls}, with the centre at {point} and v′ ≈ {velocity}{rest}",
            contact.step
        )
    }));
    let unlisted = stretches.len().saturating_sub(MOST_LISTED);
    lines.extend((unlisted > 0).then(|| format!("  and {unlisted} more, which --json lists")));
    lines.push(format!(
        "  it ends at {} with v ≈ {}",
        triple(path.position()),
        triple(path.velocity())
    ));
    lines.extend(trajectory.notes().iter().map(|note| format!("Note: {}", note.message)));
    lines.join("\n") + "\n"
}

pub fn bug(trial: &Trial) -> Value {
    let positions =
        |stray| bugs::positions(stray).map(|at| vector(&Vector(at.into()))).collect::<Value>();
    json!({
        "name": trial.bug.name(),
        "message": trial.verdict(),
        "step": trial.stray.as_ref().map(|stray| stray.step),
        "positions": trial.stray.as_deref().map(positions),
    })
}

pub fn bug_report(trial: &Trial) -> String {
    let bugs::Description { title, code, .. } = trial.description;
    format!("\nWith a bug: {title}\n  {}\n{}\n", trial.explanation(), wrong_and_right(code))
}

/// A faulty line above the right one.
pub fn wrong_and_right(code: [&str; 2]) -> String {
    let [wrong, right] = code.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    format!("  wrong: {wrong}\n  right: {right}")
}

/// The working for each contact that the report lists.
pub fn derivations(scene: &Scene) -> Vec<Derivation> {
    let Some(trajectory) = scene.has_ball().then(|| Trajectory::exact(scene)).flatten() else {
        return Vec::new();
    };
    let has_decimals = scene.objects.iter().any(|object| object.shape.notation.has_decimals);
    let (mut all, mut index) = (Vec::new(), 0);
    for stretch in trajectory.stretches().into_iter().take(MOST_LISTED) {
        let place =
            format!("step {}, {}", stretch[0].step, trajectory.names(&stretch[0]).join(" and "));
        let parts = derive_contact(&trajectory, index, has_decimals);
        all.extend(
            parts.map(|own| Derivation { heading: format!("{} ({place})", own.heading), ..own }),
        );
        index += stretch.len();
    }
    all
}

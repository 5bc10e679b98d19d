//! The ball's path, in `solve`'s JSON and in its report.

use serde_json::{Value, json};

use super::json::{number, vector};
use crate::{
    game::bugs::{self, Trial},
    math::{Rational, Scalar, Vector},
    notation::print,
    scene::Scene,
    solution::{SolvedPlane, flight::Flight},
};

/// The report leaves the rest to `--json`.
const MOST_LISTED: usize = 20;

/// For a scene whose planes all exist.
pub fn flight<T: Scalar>(scene: &Scene) -> Option<Flight<T>> {
    Flight::of(scene, |plane| Some(SolvedPlane::rounded(&plane.input)))
}

pub fn exact(flight: &Flight) -> Value {
    let text = |vector: &Vector<Rational>| vector.map(Rational::to_string).0;
    let (position, velocity) = (text(flight.path.position()), text(flight.path.velocity()));
    let mut object = numbers(flight);
    object["exact"] = json!(
        flight
            .is_exact_at(flight.steps())
            .then(|| json!({"position": position, "velocity": velocity}))
    );
    object
}

pub fn numbers<T: Scalar>(flight: &Flight<T>) -> Value {
    let path = &flight.path;
    let contacts = path.contacts.iter().map(|contact| {
        json!({
            "step": contact.step,
            "k": number(contact.k.to_f64()),
            "planes": flight.names(contact),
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
pub fn report<T: Scalar>(flight: &Flight<T>) -> String {
    let short = |number: &T| print::significant_float(number.to_f64(), 7);
    let (path, triple) = (&flight.path, |vector| print::triple(vector, short));
    let mut lines = vec![String::new(), flight.sentence()];
    lines.extend(flight.fresh_contacts().into_iter().take(MOST_LISTED).map(|contact| {
        let (walls, k) = (flight.names(contact).join(" and "), short(&contact.k));
        let (point, velocity) = (triple(&contact.point), triple(&contact.velocity));
        format!(
            "  step {}, k ≈ {k}: {walls}, with the centre at {point} and v′ ≈ {velocity}",
            contact.step
        )
    }));
    let unlisted = path.contacts.len() - flight.fresh_contacts().len().min(MOST_LISTED);
    lines.extend((unlisted > 0).then(|| format!("  and {unlisted} more, which --json lists")));
    lines.push(format!(
        "  it ends at {} with v ≈ {}",
        triple(path.position()),
        triple(path.velocity())
    ));
    lines.extend(flight.notes().iter().map(|note| format!("Note: {}", note.message)));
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
    let bugs::Facts { title, code, .. } = trial.facts;
    let [wrong, right] = code.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    format!(
        "\nWith a bug: {title}\n  {}\n  wrong: {wrong}\n  right: {right}\n",
        trial.explanation()
    )
}

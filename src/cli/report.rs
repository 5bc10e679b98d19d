//! `solve`, for a person to read.

use crate::{
    math::Scalar,
    notation::print,
    scene::Scene,
    solution::{
        Quantity, Solution, describe,
        notes::{self, Note},
        side_name,
    },
};

/// A longer exact form is left to `--json`.
const LONGEST_EXACT_FORM: usize = 80;

pub fn exact(scene: &Scene, solution: &Solution) -> String {
    let result = |quantity: Quantity| {
        let value = solution.value(quantity)?;
        let decimal = value.text_with(|number| print::significant(number, 7));
        Some(
            match value
                .exact_text()
                .filter(|exact| !quantity.is_rounded(scene) && exact.len() <= LONGEST_EXACT_FORM)
            {
                Some(exact) if value.ends_within(6) => format!("= {exact}"),
                Some(exact) => format!("= {exact} ≈ {decimal}"),
                None if quantity == Quantity::Angle
                    && solution.is_whole_at(quantity, 0)
                    && !quantity.is_rounded(scene) =>
                {
                    format!("= {decimal}")
                }
                None => format!("≈ {decimal}"),
            },
        )
    };
    let headings = [
        Some(format!("Plane: {}", describe::equation(&solution.plane, scene.plane.is_rounded()))),
        solution.query.as_ref().map(describe::query),
        solution.ray.as_ref().map(|ray| describe::ray(&solution.plane, ray)),
    ];
    layout(scene, solution, headings, result, &notes::notes(scene, solution))
}

pub fn float<T: Scalar>(scene: &Scene, exact: &Solution, name: &str) -> String {
    let float = Solution::<T>::rounded(scene);
    let result = |quantity| Some(format!("= {}", float.value(quantity)?.float_text()));
    let headings = [
        Some(format!("Plane, in {name}")),
        float.query.as_ref().map(|query| format!("Side: {}", side_name(query.side))),
        float.ray.as_ref().map(|ray| format!("Status: {}", ray.intersection.status())),
    ];
    layout(scene, exact, headings, result, &notes::for_float(scene, exact, &float, name))
}

fn layout(
    scene: &Scene,
    solution: &Solution,
    headings: [Option<String>; 3],
    result: impl Fn(Quantity) -> Option<String>,
    notes: &[Note],
) -> String {
    // A title is the user's text, and must not reach a terminal as control codes.
    let title: String = scene.title.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    let mut blocks: Vec<String> =
        (!title.trim().is_empty()).then(|| title + "\n").into_iter().collect();
    for (heading, quantities) in
        headings.into_iter().zip([&Quantity::OF_PLANE[..], &Quantity::OF_QUERY, &Quantity::OF_RAY])
    {
        let row = |quantity: &Quantity| {
            Some(format!(
                "  {:<24}{:>2} {}\n",
                quantity.name(),
                quantity.symbol(),
                result(*quantity)?
            ))
        };
        let rows: String = quantities
            .iter()
            .filter(|quantity| solution.lists(**quantity))
            .filter_map(row)
            .collect();
        blocks.extend(heading.map(|heading| format!("{heading}\n{rows}")));
    }
    blocks.extend(
        (!notes.is_empty()).then(|| {
            notes.iter().map(|note| format!("Note: {}\n", note.message)).collect::<String>()
        }),
    );
    blocks.join("\n")
}

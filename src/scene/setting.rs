//! The ball's own numbers, as the entry line takes them: `radius = 0.25`.

use super::{Input, RayInput, Refusal, Scene};
use crate::notation::{Entry, MAX_CHARACTERS, VectorEntry, label};

const KEYS: [&str; 7] =
    ["gravity", "radius", "steps", "rest speed", "rest_speed", "restitution", "friction"];

/// `pos=(0, 1, 0) vel=(1, 0, 0) radius=0.25` as the ray's line, and a line for each setting.
pub(super) fn split_off(line: &str) -> Vec<String> {
    if line.len() > 4 * MAX_CHARACTERS {
        return vec![line.into()];
    }
    let lower = line.to_ascii_lowercase();
    let keys = KEYS.iter().flat_map(|key| lower.match_indices(key));
    let starts = keys.filter(|(at, key)| {
        let (before, after) = (&line[..*at], &line[at + key.len()..]);
        before.ends_with([' ', ',', ';'])
            && after.trim_start().starts_with(['=', ':'])
            && before.matches(['(', '[', '{']).count() == before.matches([')', ']', '}']).count()
            && before.contains(|c: char| c.is_ascii_digit())
            && label::mentions(before, "v vel velocity along dir direction from")
    });
    let mut cuts: Vec<_> = starts.map(|(at, _)| at).take(KEYS.len()).collect();
    if cuts.is_empty() {
        return vec![line.into()];
    }
    cuts.extend([0, line.len()]);
    cuts.sort_unstable();
    cuts.windows(2)
        .map(|cut| line[cut[0]..cut[1]].trim_end_matches([' ', ',', ';']).into())
        .collect()
}

/// The ray with one of its settings changed. `None` if the text names none.
pub(super) fn read(text: &str, scene: &Scene) -> Option<Result<Input, Refusal>> {
    let (key, value) = text.split_once(['=', ':'])?;
    let number: Option<fn(&mut RayInput) -> &mut Entry> =
        match key.trim().to_lowercase().replace('_', " ").as_str() {
            "gravity" => None,
            "radius" => Some(|ray| &mut ray.flight.radius),
            "steps" => Some(|ray| &mut ray.flight.steps),
            "rest speed" => Some(|ray| &mut ray.flight.rest_speed),
            "restitution" => Some(|ray| &mut ray.restitution),
            "friction" => Some(|ray| &mut ray.friction),
            _ => return None,
        };
    let changed = || {
        let no_ray = Refusal::Impossible(
            "that belongs to the ray, which comes first: from (0, 1, 0) along (1, -1, 0)",
        );
        let mut ray = scene.ray.as_ref().ok_or(no_ray)?.input.clone();
        match number {
            Some(place) => *place(&mut ray) = Entry::read_unlabelled(value)?.value,
            None => ray.flight.gravity = VectorEntry::read(value)?.value,
        }
        Ok(Input::Ray(ray))
    };
    Some(changed())
}

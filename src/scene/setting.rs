//! The ball's own numbers, as the entry line takes them: `radius = 0.25`.

use super::{Input, RayInput, Refusal, Scene};
use crate::notation::{Entry, VectorEntry};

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

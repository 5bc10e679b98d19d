//! One bounce off every wall that a ball touches, whatever their order: Moreau's impact law.

use super::slack::Slack;
use crate::math::{Scalar, Surface, Vector};

/// After this many rounds of one bounce, e is 0, and then no further round is needed.
const ELASTIC_ROUNDS: usize = 16;

pub(super) struct Touched<'a, T> {
    pub wall: usize,
    pub normal: Vector<T>,
    pub surface: &'a Surface<T>,
}

/// v′, and the walls that pushed, in order.
pub(super) fn bounce<T: Scalar>(
    mut velocity: Vector<T>,
    touched: &[Touched<T>],
    rest_speed: &T,
    slack: Slack,
) -> (Vector<T>, Vec<usize>) {
    let normals: Vec<_> = touched.iter().map(|touched| &touched.normal).collect();
    let mut walls = Vec::new();
    for round in 0..=ELASTIC_ROUNDS {
        if !normals.iter().any(|normal| slack.is_against(&velocity, normal)) {
            break;
        }
        let (along, pushing) = slide(&velocity, &normals, slack);
        let across = &velocity - &along;
        let mut surface = Surface::<T>::perfect();
        for touched in pushing.into_iter().map(|index| &touched[index]) {
            walls.push(touched.wall);
            if touched.surface.restitution < surface.restitution {
                surface.restitution = touched.surface.restitution.clone();
            }
            if touched.surface.friction > surface.friction {
                surface.friction = touched.surface.friction.clone();
            }
        }
        if round == ELASTIC_ROUNDS || slack.is_within(&across, rest_speed.clone()) {
            surface.restitution = T::from_whole(0);
        }
        velocity = along * (T::from_whole(1) - surface.friction) - across * surface.restitution;
    }
    walls.sort_unstable();
    walls.dedup();
    (velocity, walls)
}

/// v∥, the nearest vector to v that points into none of the walls, and those that push to make it.
///
/// It lies along one wall, or along the crease of two, or is zero. Where walls are redundant, each
/// one that could do the pushing counts, so that their order cannot matter.
fn slide<T: Scalar>(
    v: &Vector<T>,
    normals: &[&Vector<T>],
    slack: Slack,
) -> (Vector<T>, Vec<usize>) {
    let (zero, count) = (T::from_whole(0), normals.len());
    let is_free = |along: &Vector<T>| !normals.iter().any(|normal| slack.is_against(along, normal));
    let (mut found, mut pushes) = (None, vec![false; count]);
    for (i, n) in normals.iter().enumerate().filter(|(_, n)| slack.is_against(v, n)) {
        let along = v - n.scaled(&(v.dot(n) / n.length_squared()));
        if is_free(&along) {
            (found, pushes[i]) = (Some(along), true);
        }
    }
    let pairs = || (0..count).flat_map(|i| (0..i).map(move |j| (i, j)));
    for (i, j) in pairs() {
        let (a, b, crease) = (normals[i], normals[j], normals[i].cross(normals[j]));
        // Each pushes if sliding along the other alone would lead into it.
        let leads_into = |wall: &Vector<T>, other: &Vector<T>| {
            slack.is_against(&(v - other.scaled(&(v.dot(other) / other.length_squared()))), wall)
        };
        let is_known = pushes[i] && pushes[j];
        if !is_known && !crease.is_zero() && leads_into(a, b) && leads_into(b, a) {
            let along = crease.scaled(&(v.dot(&crease) / crease.length_squared()));
            if is_free(&along) {
                (found, pushes[i], pushes[j]) = (found.or(Some(along)), true, true);
            }
        }
    }
    let along = found.filter(|along| !slack.is_within(along, zero.clone()));
    if along.is_none() {
        for (i, j, k) in pairs().flat_map(|(i, j)| (0..j).map(move |k| (i, j, k))) {
            if pushes[i] && pushes[j] && pushes[k] {
                continue;
            }
            // Each pushes if v, along the crease of the other two, leads into it.
            let is_needed = |[wall, a, b]: [usize; 3]| {
                let crease = normals[a].cross(normals[b]);
                !crease.is_zero()
                    && slack.is_against(
                        &crease.scaled(&(v.dot(&crease) / crease.length_squared())),
                        normals[wall],
                    )
            };
            if [[i, j, k], [j, k, i], [k, i, j]].into_iter().all(is_needed) {
                (pushes[i], pushes[j], pushes[k]) = (true, true, true);
            }
        }
    }
    // Should rounding leave no wall standing out, all of them push.
    let is_clear = pushes.contains(&true);
    let pushing = (0..count).filter(|index| pushes[*index] || !is_clear).collect();
    (along.unwrap_or_else(|| v.scaled(&zero)), pushing)
}

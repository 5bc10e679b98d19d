//! One bounce off every wall that a ball touches, whatever their order: Moreau's impact law.

use super::slack::Slack;
use crate::math::{Scalar, Surface, Vector};

/// After this many rounds of one bounce, e is 0, and then no further round is needed.
const ELASTIC_ROUNDS: usize = 16;

pub(super) struct Touched<'a, T> {
    pub wall: usize,
    pub normal: Vector<T>,
    pub surface: &'a Surface<T>,
    pub velocity: &'a Vector<T>,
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

/// A vector without its part along a normal.
pub(super) fn flattened<T: Scalar>(v: &Vector<T>, normal: &Vector<T>) -> Vector<T> {
    v - normal.scaled(&(v.dot(normal) / normal.length_squared()))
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
        let along = flattened(v, n);
        if is_free(&along) {
            (found, pushes[i]) = (Some(along), true);
        }
    }
    let pairs = || (0..count).flat_map(|i| (0..i).map(move |j| (i, j)));
    // For each two, which way round v passes them.
    let mut turns = vec![vec![None; count]; count];
    for (i, j) in pairs() {
        let (a, b, crease) = (normals[i], normals[j], normals[i].cross(normals[j]));
        let run = v.dot(&crease);
        turns[i][j] = run.partial_cmp(&zero);
        // Each pushes if sliding along the other alone would lead into it.
        let leads_into = |wall, other| slack.is_against(&flattened(v, other), wall);
        let is_known = pushes[i] && pushes[j];
        if !is_known && !crease.is_zero() && leads_into(a, b) && leads_into(b, a) {
            let mut along = crease.scaled(&(run / crease.length_squared()));
            // In floats, a shallow crease points a little out of its own walls.
            if slack.is_against(&along, a) || slack.is_against(&along, b) {
                along = flattened(&along, a);
            }
            if is_free(&along) {
                (found, pushes[i], pushes[j]) = (found.or(Some(along)), true, true);
            }
        }
    }
    let along = found.filter(|along| !slack.is_within(along, zero.clone()));
    if along.is_none() {
        for (i, j, k) in pairs().flat_map(|(i, j)| (0..j).map(move |k| (i, j, k))) {
            let surround_v = turns[i][j] == turns[j][k] && turns[i][j] != turns[i][k];
            if !surround_v || pushes[i] && pushes[j] && pushes[k] {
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

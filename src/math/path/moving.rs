//! A bounce off walls that move, which is an ordinary bounce in a frame that moves with them.

use super::{
    corner::{self, Touched},
    fence::{self, Fence},
    slack::Slack,
    wall::{squared, zero},
};
use crate::math::{Scalar, Vector};

/// v′, and the walls that pushed. `None` if no velocity keeps the ball out of them all.
pub(super) fn bounce<T: Scalar>(
    velocity: &Vector<T>,
    mut touched: Vec<Touched<T>>,
    rest_speed: &T,
    slack: Slack,
) -> Option<(Vector<T>, Vec<usize>)> {
    if touched.iter().any(|own| own.velocity != touched[0].velocity) {
        let needs =
            touched.iter().map(|own| (&own.normal, (own.velocity - velocity).dot(&own.normal)));
        let free = velocity + way_clear(needs)?;
        let loose = slack.times(64.0);
        touched.retain(|own| !loose.is_against(&(own.velocity - &free), &own.normal));
    }
    Some(match common_frame(&touched).filter(|frame| !frame.is_zero()) {
        None => corner::bounce(velocity.clone(), &touched, rest_speed, slack),
        Some(frame) => {
            let (seen, walls) = corner::bounce(velocity - &frame, &touched, rest_speed, slack);
            (seen + frame, walls)
        }
    })
}

/// A velocity at which no wall seems to advance. Along their crease it is that of the roughest.
fn common_frame<T: Scalar>(touched: &[Touched<T>]) -> Option<Vector<T>> {
    let roughest = touched
        .iter()
        .reduce(|a, b| if b.surface.friction > a.surface.friction { b } else { a })?;
    let (mut frame, mut settled) = (roughest.velocity.clone(), Vec::<Vector<T>>::new());
    if touched.iter().all(|own| *own.velocity == frame) {
        return Some(frame);
    }
    for Touched { normal, velocity, .. } in touched {
        let fresh = settled.iter().fold(normal.clone(), |rest, way| corner::flattened(&rest, way));
        if fresh.length_squared() > T::near(T::EPSILON) * normal.length_squared() {
            frame += fresh.scaled(&((*velocity - &frame).dot(normal) / fresh.dot(normal)));
            settled.push(fresh);
        }
    }
    Some(frame)
}

/// The shortest vector whose product with each normal is at least the number beside it, if there is one.
pub(crate) fn way_clear<'a, T: Scalar + 'a>(
    needs: impl IntoIterator<Item = (&'a Vector<T>, T)>,
) -> Option<Vector<T>> {
    let needs: Vec<_> = needs.into_iter().collect();
    let length = |normal: &Vector<T>| normal.length_squared().to_f64().sqrt();
    let sizes = needs.iter().map(|(normal, least)| least.to_f64().abs() / length(normal));
    let size = sizes.fold(0.0, f64::max);
    let fence = |(normal, least): (&Vector<T>, T)| {
        let clearance = T::near(64.0 * T::EPSILON * size * length(normal));
        let depth = least - clearance.clone();
        Fence { normal: normal.clone(), is_crossed: depth > zero(), depth, clearance }
    };
    let fences: Vec<_> = needs.into_iter().map(fence).collect();
    let way = fence::way_out(&fences);
    // Walls that only rounding keeps from being parallel leave a way out that is absurdly long.
    let is_sound = way.length_squared() * T::near(T::EPSILON) <= squared(T::near(size));
    (is_sound && fences.iter().all(|fence| way.dot(&fence.normal) >= fence.depth)).then_some(way)
}

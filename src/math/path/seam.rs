//! Walls that join are one surface, so an edge pushes only where that surface is convex.
//!
//! No list of neighbours is kept. An edge is an inner one, for this ball, if another wall leads
//! from it towards the ball. That holds for tiles that only overlap, or meet in a T, as well.

use glam::DVec3;

use super::wall::{Approach, Wall, squared, zero};
use crate::math::{Polygon, Scalar, Vector};

impl<T: Scalar> Wall<T> {
    /// Whether a point of this wall's rim lies inside the surface that it makes with those that move as it does.
    pub(crate) fn is_covered<'a>(
        &'a self,
        walls: impl IntoIterator<Item = &'a Self>,
        rim: &Vector<T>,
        centre: &Vector<T>,
        gap: &T,
    ) -> bool {
        walls.into_iter().any(|other| {
            !std::ptr::eq(other, self)
                && other.velocity == self.velocity
                && other.covers(rim, centre, gap)
        })
    }

    /// Whether this wall passes through a point of another's rim, and from there comes nearer to the centre.
    fn covers(&self, rim: &Vector<T>, centre: &Vector<T>, gap: &T) -> bool {
        let rough = DVec3::from(rim.to_f64());
        let margin = gap.to_f64() + 1e-9 * rough.abs().max_element();
        if !self.may_reach([rough - margin, rough + margin])
            || self.is_one_sided && self.height(centre) < zero()
        {
            return false;
        }
        let are_one =
            |a: &Vector<T>, b: &Vector<T>| (a - b).length_squared() <= squared(gap.clone());
        let holds = |point: &Vector<T>| are_one(&self.closest_point(point), point);
        holds(rim) && {
            let nearest = self.closest_point(centre);
            // In a concave polygon, the nearest point may lie across a notch.
            !are_one(&nearest, rim) && holds(&((&nearest + rim) / T::from_whole(2)))
        }
    }

    /// Whether the ball's way from a point of the rim is no normal of the whole surface.
    pub(super) fn is_seam(&self, rim: &Vector<T>, ball: Approach<T>) -> bool {
        let gap = ball.slack.skin::<T>();
        let aside = (ball.position - rim).cross(self.plane.normal()).length_squared();
        // Straight over the rim, it is the face that pushes.
        aside > squared(gap.clone()) * self.normal_squared.clone()
            && self.is_covered(ball.beside.iter().map(|(_, wall)| *wall), rim, ball.position, &gap)
    }

    /// When the centre comes over the face, across each edge. A sunk ball that a seam has let by meets the wall then.
    pub(super) fn crossings<'a>(
        &'a self,
        polygon: &'a Polygon<T>,
        ball: Approach<'a, T>,
    ) -> impl Iterator<Item = T> + 'a {
        polygon.edges().filter_map(move |(start, end)| {
            let inwards = self.plane.normal().cross(&(end - start));
            let rate = Some(ball.velocity.dot(&inwards)).filter(|rate| *rate > zero())?;
            Some((start - ball.position).dot(&inwards) / rate)
        })
    }
}

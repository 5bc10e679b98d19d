//! When a moving ball first touches a wall.

use super::wall::{Approach, Wall, squared, zero};
use crate::math::{Polygon, Scalar, Side, Vector};

/// A time, and whether it is exact.
pub(super) type Moment<T> = (T, bool);

fn earliest<T: Scalar>(moments: impl IntoIterator<Item = Moment<T>>) -> Option<Moment<T>> {
    moments.into_iter().reduce(|first, next| if next.0 < first.0 { next } else { first })
}

impl<T: Scalar> Approach<'_, T> {
    pub(super) fn at(&self, time: &T) -> Vector<T> {
        self.position + self.velocity.scaled(time)
    }
}

impl<T: Scalar> Wall<T> {
    /// The first contact from now until `until`.
    pub(super) fn first_contact(&self, ball: Approach<T>, until: &T) -> Option<Moment<T>> {
        let Some(polygon) = &self.polygon else { return self.face_contact(ball, until) };
        if self.stays_clear(ball, until) {
            return None;
        }
        let has_size = *ball.radius > ball.slack.skin();
        // Rounding can sink a small ball, so in floats its centre is swept as well.
        let of_centre = (!has_size || T::EPSILON > 0.0)
            .then(|| self.point_contact(polygon, Approach { radius: &zero(), ..ball }, until));
        let of_ball = has_size.then(|| self.ball_contact(polygon, ball, until));
        earliest([of_ball, of_centre].into_iter().flatten().flatten())
    }

    fn is_moving_in(&self, ball: Approach<T>, time: &T, is_sure: bool) -> bool {
        let normals = self.normals(Approach { position: &ball.at(time), ..ball }, is_sure);
        normals.iter().any(|normal| ball.slack.is_against(ball.velocity, normal))
    }

    fn point_contact(
        &self,
        polygon: &Polygon<T>,
        point: Approach<T>,
        until: &T,
    ) -> Option<Moment<T>> {
        let touches = |(time, _): &Moment<T>| {
            zero::<T>() <= *time && time <= until && self.is_moving_in(point, time, false)
        };
        let crossing = self.face_contact(point, until)?;
        if touches(&crossing) {
            return Some(crossing);
        }
        // In floats it may cross each of two planes just beside that plane's polygon. It cannot do
        // so without coming within rounding of the edge that they share.
        let hair =
            Some(point.slack.skin::<T>() / T::from_whole(2)).filter(|hair| *hair > zero())?;
        let near_rim =
            rim_contacts(polygon, Approach { radius: &hair, ..point }, hair.clone(), until);
        let has_kept_side = |(time, _): &Moment<T>| {
            self.side_of(&point.at(time), point.side, point.slack) == point.side
        };
        earliest(near_rim.into_iter().chain([(zero(), true)]).filter(touches).filter(has_kept_side))
    }

    fn ball_contact(
        &self,
        polygon: &Polygon<T>,
        ball: Approach<T>,
        until: &T,
    ) -> Option<Moment<T>> {
        if self.is_moving_in(ball, &zero(), false) {
            return Some((zero(), true));
        }
        // Each of these may be the first; the nearest points of the whole polygon decide.
        let mut moments = Vec::from_iter(self.emergence(ball).map(|time| ((time, true), false)));
        let on_face = self.face_contact(ball, until);
        let on_face = on_face.filter(|(time, _)| polygon.contains(ball.at(time)));
        let on_rim = rim_contacts(polygon, ball, ball.radius.clone() - self.gap(ball.slack), until);
        moments.extend(on_face.into_iter().chain(on_rim).map(|moment| (moment, true)));
        if ball.beside.len() > 1 {
            moments.extend(self.crossings(polygon, ball).map(|time| ((time, true), false)));
        }
        moments.retain(|((time, _), _)| zero::<T>() <= *time && time <= until);
        moments.sort_by(|a, b| a.0.0.partial_cmp(&b.0.0).unwrap_or(std::cmp::Ordering::Equal));
        // A time that is only near may fall just short of a second lip, while the first is touched.
        let is_at_rim = |at: Vector<T>| {
            self.facing(self.side_of(&at, ball.side, ball.slack)).is_some()
                && !polygon.contains(&at)
                && !self.normals(Approach { position: &at, ..ball }, true).is_empty()
        };
        let is_contact = |((time, is_exact), is_sure): &(Moment<T>, bool)| {
            self.is_moving_in(ball, time, *is_sure) || !is_exact && is_at_rim(ball.at(time))
        };
        moments.into_iter().find(is_contact).map(|(moment, _)| moment)
    }

    /// When the ball reaches the whole plane. No root is taken unless it does.
    fn face_contact(&self, ball: Approach<T>, until: &T) -> Option<Moment<T>> {
        let normal = self.facing(ball.side)?;
        let closing = -ball.velocity.dot(&normal);
        if !ball.slack.is_closing(&closing, &self.normal_squared) {
            return None;
        }
        let height = (ball.position - self.plane.point()).dot(&normal);
        let reach = squared(ball.radius.clone()) * self.normal_squared.clone();
        let is_within = |height: T| height <= zero() || squared(height) <= reach;
        if !is_within(
            height.clone() - closing.clone() * until.clone() - self.height_gap(ball.slack),
        ) {
            return None;
        }
        if is_within(height.clone()) {
            return Some((zero(), true));
        }
        let (offset, is_exact) = reach.root();
        let time = (height - offset) / closing;
        Some((if time > *until { until.clone() } else { time }, is_exact))
    }

    /// Whether the whole move keeps more than a radius from the plane, or rolls or lifts off it.
    fn stays_clear(&self, ball: Approach<T>, until: &T) -> bool {
        let (start, rising) = (self.height(ball.position), ball.velocity.dot(self.plane.normal()));
        let (start, rising) = if start < zero() { (-start, -rising) } else { (start, rising) };
        let reach = self.reach_squared(ball) * self.normal_squared.clone();
        if rising >= zero() {
            return start > zero() && squared(start) >= reach;
        }
        let end = start + rising * until.clone();
        end > zero() && squared(end) > reach
    }

    /// When a centre comes out in front of a one-sided wall, which is solid from then on.
    fn emergence(&self, ball: Approach<T>) -> Option<T> {
        let rising = ball.velocity.dot(self.plane.normal());
        (self.is_one_sided && ball.side == Side::Back && rising > zero())
            .then(|| -self.height(ball.position) / rising)
    }
}

/// When the centre comes within a radius of each corner, and of each edge between its corners. A
/// move that would pass no nearer than `grazing` does not count.
fn rim_contacts<T: Scalar>(
    polygon: &Polygon<T>,
    ball: Approach<T>,
    grazing: T,
    until: &T,
) -> Vec<Moment<T>> {
    let grazing = squared(grazing);
    // The first time that ‖offset + time·velocity‖ is the radius.
    let entry = |offset: Vector<T>, velocity: Vector<T>| {
        let speed = Some(velocity.length_squared()).filter(|speed| *speed > zero())?;
        let nearest = -offset.dot(&velocity) / speed.clone();
        // An exact root is slow, so none is taken for a time that is past or too late.
        let is_outside = |time: &T| (&offset + velocity.scaled(time)).length_squared() > grazing;
        let has_passed = || offset.length_squared() < grazing;
        if T::EPSILON == 0.0 && (nearest > *until && is_outside(until) || has_passed()) {
            return None;
        }
        let miss = (offset + velocity.scaled(&nearest)).length_squared();
        (nearest > zero() && miss < grazing).then(|| {
            let (half, is_exact) = ((squared(ball.radius.clone()) - miss) / speed).root();
            (nearest - half, is_exact)
        })
    };
    let on_edge_and_corner = |(start, end): (&Vector<T>, &Vector<T>)| {
        let (edge, offset) = (end - start, ball.position - start);
        let length = Some(edge.length_squared()).filter(|length| *length > zero());
        let on_edge = length.and_then(|length| {
            let share = |vector: &Vector<T>| vector.dot(&edge) / length.clone();
            let across = |vector: &Vector<T>| vector - edge.scaled(&share(vector));
            entry(across(&offset), across(ball.velocity)).filter(|(time, _)| {
                let share = share(&(&offset + ball.velocity.scaled(time)));
                zero::<T>() <= share && share <= T::from_whole(1)
            })
        });
        on_edge.into_iter().chain(entry(offset, ball.velocity.clone()))
    };
    polygon.edges().flat_map(on_edge_and_corner).collect()
}

//! A wall, and when a moving ball first touches it.

use super::{distant::RoughPlane, slack::Slack};
use crate::math::{Plane, Polygon, Ray, Scalar, Side, Surface, Vector};

/// A plane or a polygon that stops a ball. It starts two-sided, with a perfect surface.
///
/// ```
/// use planelab::math::{Polygon, Ray, Wall};
///
/// let top = Polygon::new([[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 1.0], [1.0, 0.0, 0.0]])?;
/// let brick = Wall::polygon(top);
/// let falling = Ray::new([4.0, 6.0, 0.5], [0.0, -4.0, 0.0]);
/// assert!(brick.sweep(&falling, 1.0).is_none());
/// // A larger ball clips the edge x = 1.
/// let touch = brick.sweep(&falling, 5.0).unwrap();
/// assert_eq!((touch.k, touch.normal.0), (0.5, [3.0, 4.0, 0.0]));
/// # Ok::<(), planelab::math::PlaneError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Wall<T> {
    plane: Plane<T>,
    polygon: Option<Polygon<T>>,
    pub(super) is_one_sided: bool,
    pub(super) surface: Surface<T>,
    normal_squared: T,
}

/// Where a swept ball first meets a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch<T> {
    /// How far through the step, from 0 to 1.
    pub k: T,
    /// The ball's centre.
    pub point: Vector<T>,
    /// From the wall towards the centre, of any length.
    pub normal: Vector<T>,
    /// Whether k is irrational, so that a [`Rational`](crate::math::Rational) only comes near it.
    pub is_rounded: bool,
}

/// A ball against one wall, at one moment.
pub(super) struct Approach<'a, T> {
    pub position: &'a Vector<T>,
    pub velocity: &'a Vector<T>,
    pub radius: &'a T,
    /// The side that the centre is on, or came from.
    pub side: Side,
    pub slack: Slack,
}

impl<T> Clone for Approach<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Approach<'_, T> {}

/// A time, and whether it is exact.
pub(super) type Moment<T> = (T, bool);

fn zero<T: Scalar>() -> T {
    T::from_whole(0)
}

fn squared<T: Scalar>(number: T) -> T {
    number.clone() * number
}

impl<T: Scalar> Wall<T> {
    /// A whole plane.
    pub fn plane(plane: Plane<T>) -> Self {
        let normal_squared = plane.normal().length_squared();
        Self {
            plane,
            polygon: None,
            is_one_sided: false,
            surface: Surface::perfect(),
            normal_squared,
        }
    }

    /// A polygon, with its edges and corners.
    pub fn polygon(polygon: Polygon<T>) -> Self {
        Self { polygon: Some(polygon.flattened()), ..Self::plane(polygon.plane().clone()) }
    }

    /// Solid from the front only: a ball whose centre is behind it passes freely.
    #[must_use]
    pub fn one_sided(self) -> Self {
        Self { is_one_sided: true, ..self }
    }

    /// With this restitution and friction.
    #[must_use]
    pub fn with_surface(self, surface: Surface<T>) -> Self {
        Self { surface, ..self }
    }

    /// The first moment of a step at which a ball is within its radius of the wall and moving into
    /// it. The ray is the ball's centre. k = 0 and k = 1 both count.
    pub fn sweep(&self, ray: &Ray<T>, radius: T) -> Option<Touch<T>> {
        let slack = Slack::around(&ray.origin, &ray.vector);
        let side = self.side_of(&ray.origin, Side::On, slack);
        let ball =
            Approach { position: &ray.origin, velocity: &ray.vector, radius: &radius, side, slack };
        let (k, is_exact) = self.first_contact(ball, &T::from_whole(1))?;
        let point = ray.at(&k);
        let normal =
            self.normals(Approach { position: &point, ..ball }, true).into_iter().next()?;
        Some(Touch { k, point, normal, is_rounded: !is_exact })
    }

    pub(super) fn rough(&self) -> Option<RoughPlane> {
        RoughPlane::of(&self.plane)
    }

    /// The same wall in f64, with its normal scaled so that no product overflows.
    pub(super) fn in_f64(&self) -> Wall<f64> {
        let (normal, point) = (self.plane.normal(), Vector(self.plane.point().to_f64()));
        let largest = normal[normal.dominant_axis()].clone();
        let size = if largest < zero() { -largest } else { largest };
        let plane = Plane::through(point, Vector((normal / size).to_f64()));
        let vertices = |polygon: &Polygon<T>| {
            polygon.vertices().iter().map(|vertex| Vector(vertex.to_f64())).collect()
        };
        Wall {
            polygon: self
                .polygon
                .as_ref()
                .map(|polygon| Polygon::in_plane(vertices(polygon), plane)),
            is_one_sided: self.is_one_sided,
            surface: Surface::new(
                self.surface.restitution.to_f64(),
                self.surface.friction.to_f64(),
            ),
            ..Wall::plane(plane)
        }
    }

    /// n·(X − P), which is ‖n‖ times the signed distance.
    fn height(&self, point: &Vector<T>) -> T {
        (point - self.plane.point()).dot(self.plane.normal())
    }

    /// How far rounding may have moved a centre against this wall.
    fn gap(&self, slack: Slack) -> T {
        slack.gap_near(self.plane.point())
    }

    /// The same, as a height.
    fn height_gap(&self, slack: Slack) -> T {
        Slack::times_root(self.gap(slack), &self.normal_squared)
    }

    /// The side that a centre is on, given the side that it was on.
    pub(super) fn side_of(&self, position: &Vector<T>, before: Side, slack: Slack) -> Side {
        let is_held = before == Side::Front || before == Side::Back && !self.is_one_sided;
        if is_held && self.polygon.is_none() {
            return before;
        }
        let (height, gap) = (self.height(position), self.height_gap(slack));
        match height {
            height if height > gap => Side::Front,
            height if height < -gap => Side::Back,
            _ if self.is_one_sided => Side::Front,
            _ => before,
        }
    }

    /// The normal of the face that is solid to a centre on this side.
    fn facing(&self, side: Side) -> Option<Vector<T>> {
        match side {
            Side::Front => Some(self.plane.normal().clone()),
            Side::Back if !self.is_one_sided => Some(-self.plane.normal()),
            _ => None,
        }
    }

    /// The way out for a centre that rounding has left just inside the wall.
    pub(super) fn way_out(
        &self,
        position: &Vector<T>,
        side: Side,
        slack: Slack,
    ) -> Option<Vector<T>> {
        let normal = self.facing(side)?;
        let depth = -(position - self.plane.point()).dot(&normal);
        let gap = self.height_gap(slack);
        (depth > zero() && (self.polygon.is_none() || depth <= gap))
            .then(|| normal * ((depth + gap / T::from_whole(32)) / self.normal_squared.clone()))
    }

    /// The normals where the ball touches: two if it sits in a polygon's notch. With `is_sure`, it is
    /// known to touch, whatever rounding says of the distance.
    pub(super) fn normals(&self, ball: Approach<T>, is_sure: bool) -> Vec<Vector<T>> {
        let gap = self.gap(ball.slack);
        let reach = squared(ball.radius.clone() + gap.clone());
        let height = self.height(ball.position);
        let height = if ball.side == Side::Back { -height } else { height };
        let is_near = height <= zero() && self.polygon.is_none()
            || squared(height) <= reach.clone() * self.normal_squared.clone();
        if !(is_sure || is_near) {
            return Vec::new();
        }
        let side = match self.polygon.is_some() || self.is_one_sided {
            true => self.side_of(ball.position, ball.side, ball.slack),
            false => ball.side,
        };
        let face = self.facing(side).into_iter().collect();
        let Some(polygon) =
            self.polygon.as_ref().filter(|polygon| !polygon.contains(ball.position))
        else {
            return face;
        };
        let offsets: Vec<_> =
            polygon.nearest_on_edges(ball.position).map(|on| ball.position - on).collect();
        let least =
            offsets.iter().map(Vector::length_squared).reduce(|a, b| if b < a { b } else { a });
        let Some(least) = least.filter(|least| is_sure || *least <= reach) else {
            return Vec::new();
        };
        if *ball.radius == zero() || least <= squared(gap.clone()) {
            return face;
        }
        if self.is_one_sided && side == Side::Back {
            return Vec::new();
        }
        // Only a tie counts: a point that is nearly as close lies on the same convex stretch.
        let mut normals: Vec<_> =
            offsets.into_iter().filter(|offset| offset.length_squared() == least).collect();
        normals.dedup();
        normals
    }

    /// The first contact from now until `until`.
    pub(super) fn first_contact(&self, ball: Approach<T>, until: &T) -> Option<Moment<T>> {
        let at = |time: &T| ball.position + ball.velocity.scaled(time);
        let is_moving_in = |time: &T, is_sure| {
            let normals = self.normals(Approach { position: &at(time), ..ball }, is_sure);
            normals.iter().any(|normal| ball.slack.is_against(ball.velocity, normal))
        };
        let on_face = || self.face_contact(ball, until);
        let Some(polygon) = &self.polygon else { return on_face() };
        if *ball.radius == zero() {
            return on_face().filter(|(time, _)| is_moving_in(time, false));
        }
        if self.stays_clear(ball, until) {
            return None;
        }
        if is_moving_in(&zero(), false) {
            return Some((zero(), true));
        }
        // Each of these may be the first; the nearest point of the whole polygon decides.
        let mut moments = Vec::from_iter(self.emergence(ball).map(|time| ((time, true), false)));
        moments
            .extend(on_face().filter(|(time, _)| polygon.contains(at(time))).map(|at| (at, true)));
        moments.extend(self.rim_contacts(polygon, ball).map(|moment| (moment, true)));
        moments.retain(|((time, _), _)| zero::<T>() <= *time && time <= until);
        moments.sort_by(|a, b| a.0.0.partial_cmp(&b.0.0).unwrap_or(std::cmp::Ordering::Equal));
        moments
            .into_iter()
            .find(|((time, _), is_sure)| is_moving_in(time, *is_sure))
            .map(|(at, _)| at)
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
        let reach =
            squared(ball.radius.clone() + self.gap(ball.slack)) * self.normal_squared.clone();
        if rising >= zero() {
            return squared(start) >= reach;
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

    /// When the centre comes within a radius of each corner, and of each edge between its corners.
    fn rim_contacts(
        &self,
        polygon: &Polygon<T>,
        ball: Approach<T>,
    ) -> impl Iterator<Item = Moment<T>> {
        let grazing = squared(ball.radius.clone() - self.gap(ball.slack));
        // The first time that ‖offset + time·velocity‖ is the radius.
        let entry = move |offset: Vector<T>, velocity: Vector<T>| {
            let speed = Some(velocity.length_squared()).filter(|speed| *speed > zero())?;
            let nearest = -offset.dot(&velocity) / speed.clone();
            let miss = (offset + velocity.scaled(&nearest)).length_squared();
            (nearest > zero() && miss < grazing).then(|| {
                let (half, is_exact) = ((squared(ball.radius.clone()) - miss) / speed).root();
                (nearest - half, is_exact)
            })
        };
        polygon.edges().flat_map(move |(start, end)| {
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
        })
    }
}

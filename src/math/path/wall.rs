//! A wall, the side of it that a ball is on, and the normals where the ball touches it.

use glam::DVec3;

use super::{
    distant::RoughPlane,
    fence::Fence,
    slack::{self, Slack},
};
use crate::math::{Bounds, Plane, Polygon, Ray, Scalar, Side, Surface, Vector, bounds};

/// A plane or a polygon that stops a ball. It starts two-sided and still, with a perfect surface.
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
    pub(crate) plane: Plane<T>,
    pub(crate) polygon: Option<Polygon<T>>,
    /// The polygon as it was given, if its vertices had to be moved onto the plane.
    bent: Option<Polygon<T>>,
    pub(crate) is_one_sided: bool,
    pub(crate) surface: Surface<T>,
    pub(crate) velocity: Vector<T>,
    /// The box that holds its polygon.
    bounds: Option<Bounds>,
    pub(super) rough: Option<RoughPlane>,
    pub(super) normal_squared: T,
    /// How far rounding may have moved any part of it.
    pub(super) blur: f64,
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

/// A wall, and its place among all of them.
pub(super) type Near<'a, T> = (usize, &'a Wall<T>);

/// A ball against one wall, at one moment, as seen from that wall.
pub(super) struct Approach<'a, T> {
    pub position: &'a Vector<T>,
    pub velocity: &'a Vector<T>,
    pub radius: &'a T,
    /// The side that the centre is on, or came from.
    pub side: Side,
    pub slack: Slack,
    /// The walls round it, which may join this one.
    pub beside: &'a [Near<'a, T>],
}

impl<T> Clone for Approach<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Approach<'_, T> {}

pub(super) fn zero<T: Scalar>() -> T {
    T::from_whole(0)
}

pub(super) fn squared<T: Scalar>(number: T) -> T {
    number.clone() * number
}

impl<T: Scalar> Wall<T> {
    /// A whole plane.
    pub fn plane(plane: Plane<T>) -> Self {
        Self {
            normal_squared: plane.normal().length_squared(),
            blur: slack::blur(plane.point()),
            rough: RoughPlane::of(&plane),
            velocity: Vector([zero(), zero(), zero()]),
            bounds: None,
            plane,
            polygon: None,
            bent: None,
            is_one_sided: false,
            surface: Surface::perfect(),
        }
    }

    /// A polygon, with its edges and corners. Polygons that share their edges leave no gap.
    pub fn polygon(polygon: Polygon<T>) -> Self {
        let flat = polygon.steadied().flattened();
        let whole = Self::plane(flat.plane().clone());
        let blur = flat.vertices().iter().map(slack::blur).fold(0.0, f64::max);
        let bounds = Some(bounds(flat.vertices().iter().map(|at| DVec3::from(at.to_f64()))));
        let bent = (!polygon.is_flat()).then_some(polygon);
        Self { polygon: Some(flat), bent, blur, bounds, ..whole }
    }

    /// The walls that stand for it, if its polygon is so bent that this ball would find a crack
    /// between it and its neighbours.
    pub(super) fn facets(&self, radius: &T) -> Option<Vec<Self>> {
        let facet = |triangle| Self {
            is_one_sided: self.is_one_sided,
            surface: self.surface.clone(),
            velocity: self.velocity.clone(),
            ..Self::polygon(triangle)
        };
        Some(self.bent.as_ref()?.facets(radius)?.into_iter().map(facet).collect())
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

    /// Moving steadily, in the units of the ball's own velocity. It is where it was given when the ball starts.
    ///
    /// ```
    /// use planelab::math::{Ball, Plane, Wall};
    ///
    /// let bat = Wall::plane(Plane::from_coefficients([1.0, 0.0, 0.0], 0.0)?).moving([3.0, 0.0, 0.0]);
    /// let path = Ball::new([2.0, 0.0, 0.0], [-1.0, 0.0, 0.0]).path(&[bat], 1);
    /// assert_eq!((path.contacts[0].k, path.velocity().0), (0.5, [7.0, 0.0, 0.0]));
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[must_use]
    pub fn moving(self, velocity: impl Into<Vector<T>>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// The first moment of a step at which a ball is within its radius of the wall and moving into
    /// it. The ray is the ball's centre. k = 0 and k = 1 both count.
    pub fn sweep(&self, ray: &Ray<T>, radius: T) -> Option<Touch<T>> {
        if let Some(facets) = self.facets(&radius) {
            let touches = facets.iter().filter_map(|facet| facet.sweep(ray, radius.clone()));
            return touches.reduce(|first, next| if next.k < first.k { next } else { first });
        }
        let velocity = &(&ray.vector - &self.velocity);
        let slack = Slack::around(&ray.origin, velocity).among(self.blur);
        let side = self.side_of(&ray.origin, Side::On, slack);
        let ball =
            Approach { position: &ray.origin, velocity, radius: &radius, side, slack, beside: &[] };
        let (k, is_exact) = self.first_contact(ball, &T::from_whole(1))?;
        let position = &ball.at(&k);
        let normal = self.normals(Approach { position, ..ball }, true).into_iter().next()?;
        Some(Touch { point: ray.at(&k), k, normal, is_rounded: !is_exact })
    }

    /// Its nearest point, where it starts.
    pub(crate) fn closest_point(&self, point: &Vector<T>) -> Vector<T> {
        match &self.polygon {
            Some(polygon) => polygon.closest_point(point),
            None => self.plane.closest_point(point),
        }
    }

    /// False only if it is certainly outside this box.
    pub(super) fn may_reach(&self, [low, high]: Bounds) -> bool {
        !self.bounds.is_some_and(|own| own[0].cmpgt(high).any() || own[1].cmplt(low).any())
    }

    /// The same wall in f64, with its normal scaled so that no product overflows.
    pub(super) fn in_f64(&self) -> Wall<f64> {
        let (normal, point) = (self.plane.normal(), Vector(self.plane.point().to_f64()));
        let largest = normal[normal.dominant_axis()].clone();
        let size = if largest < zero() { -largest } else { largest };
        let plane = Plane::through(point, Vector((normal / size).to_f64()));
        let bounded = |polygon: &Polygon<T>| {
            let vertices = polygon.vertices().iter().map(|vertex| Vector(vertex.to_f64()));
            Wall::polygon(Polygon::in_plane(vertices.collect(), plane))
        };
        Wall {
            is_one_sided: self.is_one_sided,
            surface: self.surface.in_f64(),
            velocity: Vector(self.velocity.to_f64()),
            ..self.polygon.as_ref().map_or_else(|| Wall::plane(plane), bounded)
        }
    }

    /// Its face and its edges, each of which a sweep may have to try.
    pub(super) fn parts(&self) -> usize {
        1 + self.polygon.as_ref().map_or(0, |polygon| polygon.vertices().len())
    }

    /// n·(X − P), which is ‖n‖ times the signed distance.
    pub(super) fn height(&self, point: &Vector<T>) -> T {
        (point - self.plane.point()).dot(self.plane.normal())
    }

    /// How far rounding may have moved a centre against this wall.
    pub(super) fn gap(&self, slack: Slack) -> T {
        slack.gap_beside(self.blur)
    }

    /// The same, as a height.
    pub(super) fn height_gap(&self, slack: Slack) -> T {
        Slack::times_root(self.gap(slack), &self.normal_squared)
    }

    fn height_of_skin(&self, slack: Slack) -> T {
        Slack::times_root(slack.skin(), &self.normal_squared)
    }

    /// The side that a centre is on, given the side that it was on.
    pub(super) fn side_of(&self, position: &Vector<T>, before: Side, slack: Slack) -> Side {
        let is_held = before == Side::Front || before == Side::Back && !self.is_one_sided;
        if is_held && self.polygon.is_none() {
            return before;
        }
        let gap = match self.polygon.is_some() && !self.is_one_sided {
            true => self.height_of_skin(slack) / T::from_whole(16),
            false => self.height_gap(slack),
        };
        match self.height(position) {
            height if height > gap => Side::Front,
            height if height < -gap => Side::Back,
            _ if self.is_one_sided => Side::Front,
            _ => before,
        }
    }

    /// The normal of the face that is solid to a centre on this side.
    pub(super) fn facing(&self, side: Side) -> Option<Vector<T>> {
        match side {
            Side::Front => Some(self.plane.normal().clone()),
            Side::Back if !self.is_one_sided => Some(-self.plane.normal()),
            _ => None,
        }
    }

    /// What keeps a centre on its side, if it is within rounding of the wall or has got behind it.
    pub(super) fn fence(&self, position: &Vector<T>, side: Side, slack: Slack) -> Option<Fence<T>> {
        let normal = self.facing(side)?;
        let depth = -(position - self.plane.point()).dot(&normal);
        let Some(polygon) = &self.polygon else {
            let gap = self.height_gap(slack);
            let (is_crossed, clearance) = (depth > zero(), gap.clone() / T::from_whole(32));
            return (depth > -gap).then_some(Fence { normal, depth, clearance, is_crossed });
        };
        let skin = self.height_of_skin(slack);
        let is_beside = || {
            let offset = position - polygon.closest_point(position);
            offset.length_squared() <= squared(slack.skin::<T>() * T::from_whole(2))
        };
        let (is_crossed, clearance) =
            (depth > -skin.clone() / T::from_whole(8), skin.clone() / T::from_whole(4));
        (depth > -skin && is_beside()).then_some(Fence { normal, depth, clearance, is_crossed })
    }

    /// The square of the distance within which a centre touches.
    pub(super) fn reach_squared(&self, ball: Approach<T>) -> T {
        let reach = ball.radius.clone() + self.gap(ball.slack);
        let skin = self.polygon.as_ref().map(|_| ball.slack.skin()).filter(|skin| *skin > reach);
        squared(skin.unwrap_or(reach))
    }

    /// The normals where the ball touches: two if it sits in a polygon's notch. With `is_sure`, it is
    /// known to touch, whatever rounding says of the distance.
    pub(super) fn normals(&self, ball: Approach<T>, is_sure: bool) -> Vec<Vector<T>> {
        let reach = self.reach_squared(ball);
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
        let nearest: Vec<_> = polygon.nearest_on_edges(ball.position).collect();
        let squares: Vec<_> =
            nearest.iter().map(|on| (ball.position - on).length_squared()).collect();
        let least = squares.iter().reduce(|a, b| if b < a { b } else { a });
        let Some(least) = least.filter(|least| is_sure || **least <= reach) else {
            return Vec::new();
        };
        let skin = ball.slack.skin::<T>();
        if *ball.radius <= skin || *least <= squared(skin) {
            return face;
        }
        if self.is_one_sided && side == Side::Back {
            return Vec::new();
        }
        // A lip looks towards the centre, and the rim comes no nearer on either side of it.
        let is_lip = |index: usize, (start, end): (&Vector<T>, &Vector<T>)| {
            let [before, on, after] =
                [nearest.len() - 1, 0, 1].map(|by| &nearest[(index + by) % nearest.len()]);
            let is_outside =
                || (end - start).cross(&(ball.position - on)).dot(self.plane.normal()) <= zero();
            (on != start || on == before) && (on != end || on == after) && is_outside()
        };
        let touches = |(index, edge): &(usize, _)| {
            squares[*index] == *least || squares[*index] <= reach && is_lip(*index, *edge)
        };
        let touched = polygon.edges().enumerate().filter(touches);
        let lips = touched.map(|(index, _)| &nearest[index]).filter(|on| !self.is_seam(on, ball));
        let mut normals: Vec<_> = lips.map(|on| ball.position - on).collect();
        normals.dedup();
        normals
    }
}

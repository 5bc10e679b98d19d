//! A sphere against points, lines, planes and other spheres.

use std::cmp::Ordering;

use super::{Flat, Line, Plane, Scalar, Vector};

/// The points at one distance from a centre. It keeps r², so fractions decide every case.
///
/// ```
/// use planelab::math::{Flat, Plane, Sphere, SphereRelation, Vector};
///
/// let sphere = Sphere::new(Vector::exact([0, 0, 3]), 5.into())?;
/// let floor = Plane::from_coefficients(Vector::exact([0, 0, 1]), 0.into()).unwrap();
/// assert_eq!(sphere.section(&floor).unwrap().radius().to_string(), "4");
/// assert_eq!(sphere.relation(&Flat::Plane(floor)), SphereRelation::Crossing);
/// # Ok::<(), planelab::math::SphereError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere<T> {
    centre: Vector<T>,
    radius_squared: T,
}

/// Where a sphere meets a plane or another sphere. Its radius is zero where they only touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle<T> {
    sphere: Sphere<T>,
    normal: Vector<T>,
}

/// Why some numbers do not define a sphere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SphereError {
    /// The radius, or its square, is zero or negative.
    #[error("the radius is not positive")]
    NoRadius,
    /// The four points are in one plane.
    #[error("the four points are in one plane, so no single sphere passes through them")]
    Coplanar,
}

/// How something lies to a sphere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SphereRelation {
    /// Each is outside the other.
    Apart,
    /// They share one point, as a point on the sphere does.
    Touching,
    /// They share two points or a circle.
    Crossing,
    /// One is within the other, and they share no point.
    Inside,
    /// They are one sphere.
    Same,
}

impl SphereRelation {
    /// Its name in the JSON of `solve`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Apart => "apart",
            Self::Touching => "touching",
            Self::Crossing => "crossing",
            Self::Inside => "inside",
            Self::Same => "same",
        }
    }
}

fn sign<T: Scalar>(number: &T) -> Ordering {
    number.partial_cmp(&T::from_whole(0)).unwrap_or(Ordering::Greater)
}

/// The root of a number that is not negative.
fn root<T: Scalar>(square: &T) -> T::Length {
    let below = if *square == T::from_whole(0) { T::from_whole(1) } else { square.clone() };
    square.clone().over_root(below)
}

impl<T: Scalar> Sphere<T> {
    /// The sphere with this centre and radius.
    pub fn new(centre: impl Into<Vector<T>>, radius: T) -> Result<Self, SphereError> {
        let sphere = (radius > T::from_whole(0))
            .then(|| Self::around(centre.into(), radius.clone() * radius));
        sphere.ok_or(SphereError::NoRadius)
    }

    /// The same from r², which may be a fraction where r is not.
    pub fn from_radius_squared(
        centre: impl Into<Vector<T>>,
        square: T,
    ) -> Result<Self, SphereError> {
        (square > T::from_whole(0))
            .then(|| Self::around(centre.into(), square))
            .ok_or(SphereError::NoRadius)
    }

    /// The sphere through four points.
    pub fn through(points: [impl Into<Vector<T>>; 4]) -> Result<Self, SphereError> {
        let [first, others @ ..] = points.map(Into::into);
        let [u, v, w] = others.map(|other| other - &first);
        let triple = u.cross(&v).dot(&w);
        if triple == T::from_whole(0) {
            return Err(SphereError::Coplanar);
        }
        // Cramer's rule, for the three planes that bisect the edges from the first point.
        let term = |a: &Vector<T>, b: &Vector<T>, c: &Vector<T>| b.cross(c) * a.length_squared();
        let way =
            (term(&u, &v, &w) + term(&v, &w, &u) + term(&w, &u, &v)) / (triple.clone() + triple);
        Ok(Self::around(first + &way, way.length_squared()))
    }

    /// For a square that is known not to be negative.
    pub(crate) fn around(centre: Vector<T>, radius_squared: T) -> Self {
        Self { centre, radius_squared }
    }

    /// M.
    pub fn centre(&self) -> &Vector<T> {
        &self.centre
    }

    /// r².
    pub fn radius_squared(&self) -> &T {
        &self.radius_squared
    }

    /// r.
    pub fn radius(&self) -> T::Length {
        root(&self.radius_squared)
    }

    /// ‖X − M‖² − r², which is negative inside the sphere.
    pub(crate) fn power(&self, point: &Vector<T>) -> T {
        (point - &self.centre).length_squared() - self.radius_squared.clone()
    }

    /// It compares the centre's distance from a point, a line or a plane with the radius.
    pub fn relation(&self, flat: &Flat<T>) -> SphereRelation {
        let foot = match flat {
            Flat::Point(point) => point.clone(),
            Flat::Line(line) => line.closest_point(&self.centre),
            Flat::Plane(plane) => plane.closest_point(&self.centre),
        };
        match (sign(&self.power(&foot)), flat) {
            (Ordering::Greater, _) => SphereRelation::Apart,
            (Ordering::Equal, _) => SphereRelation::Touching,
            (_, Flat::Point(_)) => SphereRelation::Inside,
            _ => SphereRelation::Crossing,
        }
    }

    /// (d² − (r₁ + r₂)²)(d² − (r₁ − r₂)²) with no roots, and the sum of those two factors, halved.
    pub(crate) fn clearance(&self, other: &Self) -> [T; 2] {
        let middle = self.power(&other.centre) - other.radius_squared.clone();
        let product = T::from_whole(4) * self.radius_squared.clone() * other.radius_squared.clone();
        [middle.clone() * middle.clone() - product, middle]
    }

    /// It compares the distance between the centres with the sum and the difference of the radii.
    pub fn relation_to_sphere(&self, other: &Self) -> SphereRelation {
        let [product, middle] = self.clearance(other);
        match sign(&product) {
            Ordering::Less => SphereRelation::Crossing,
            Ordering::Equal if self.centre == other.centre => SphereRelation::Same,
            Ordering::Equal => SphereRelation::Touching,
            _ if sign(&middle).is_gt() => SphereRelation::Apart,
            _ => SphereRelation::Inside,
        }
    }

    /// The circle that a plane cuts from it. `None` if the plane misses.
    pub fn section(&self, plane: &Plane<T>) -> Option<Circle<T>> {
        let centre = plane.closest_point(&self.centre);
        let square = -self.power(&centre);
        sign(&square)
            .is_ge()
            .then(|| Circle::of(Self::around(centre, square), plane.normal().clone()))
    }

    /// What is left when one sphere's equation is taken from the other's. `None` if they have one centre.
    pub(crate) fn radical_plane(&self, other: &Self) -> Option<Plane<T>> {
        let way = Some(&other.centre - &self.centre).filter(|way| !way.is_zero())?;
        let above = other.power(&self.centre) + self.radius_squared.clone();
        let share = above / (T::from_whole(2) * way.length_squared());
        Some(Plane::through(&self.centre + way.scaled(&share), way))
    }

    /// The circle that two spheres share. `None` if they share no point, or all.
    pub fn meet(&self, other: &Self) -> Option<Circle<T>> {
        self.section(&self.radical_plane(other)?)
    }

    /// The plane that touches it at a point. `None` unless the point is exactly on it.
    pub fn tangent(&self, point: impl Into<Vector<T>>) -> Option<Plane<T>> {
        let point = point.into();
        let normal = &point - &self.centre;
        (self.power(&point) == T::from_whole(0)).then(|| Plane::through(point, normal))
    }
}

impl<T: Scalar<Length = T>> Sphere<T> {
    /// Where a line enters and leaves it. The two are one point if it only touches.
    /// This takes a root, so it is for [`Real`](super::Real) and floats.
    ///
    /// ```
    /// use planelab::math::{Line, Sphere};
    ///
    /// let line = Line::from_point_direction([0.0, 3.0, 0.0], [2.0, 0.0, 0.0]).unwrap();
    /// let [entry, exit] = Sphere::new([0.0; 3], 5.0)?.chord(&line).unwrap();
    /// assert_eq!((entry.0, exit.0), ([-4.0, 3.0, 0.0], [4.0, 3.0, 0.0]));
    /// # Ok::<(), planelab::math::SphereError>(())
    /// ```
    pub fn chord(&self, line: &Line<T>) -> Option<[Vector<T>; 2]> {
        let foot = line.closest_point(&self.centre);
        let square = Some(-self.power(&foot)).filter(|square| sign(square).is_ge())?;
        let half = line.direction().scaled(&root(&(square / line.direction().length_squared())));
        Some([&foot - &half, foot + half])
    }
}

impl<T: Scalar> Circle<T> {
    /// The great circle of a sphere, across a normal that is not zero.
    pub(crate) fn of(sphere: Sphere<T>, normal: Vector<T>) -> Self {
        Self { sphere, normal }
    }

    /// The sphere that has its centre and its radius.
    pub(crate) fn sphere(&self) -> &Sphere<T> {
        &self.sphere
    }

    /// Its centre.
    pub fn centre(&self) -> &Vector<T> {
        &self.sphere.centre
    }

    /// The square of its radius.
    pub fn radius_squared(&self) -> &T {
        &self.sphere.radius_squared
    }

    /// Its radius.
    pub fn radius(&self) -> T::Length {
        self.sphere.radius()
    }

    /// The plane that it lies in.
    pub fn plane(&self) -> Plane<T> {
        Plane::through(self.centre().clone(), self.normal.clone())
    }
}

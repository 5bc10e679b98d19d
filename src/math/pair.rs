//! How any two of the points, lines and planes lie, and what several planes share.

use super::{Line, Plane, Scalar, Vector};

/// A point, a line or a plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flat<T> {
    /// A point.
    Point(Vector<T>),
    /// A line.
    Line(Line<T>),
    /// A plane.
    Plane(Plane<T>),
}

/// How two flats lie. It is decided with no epsilon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relation {
    /// Two of a kind that are one.
    Same,
    /// A point that is not on the other.
    Apart,
    /// A point on a line or a plane, or a line in a plane.
    On,
    /// They meet in a point, or two planes in a line.
    Crossing,
    /// They run alike and never meet.
    Parallel,
    /// Two lines that neither meet nor are parallel.
    Skew,
}

/// All that two flats have to do with each other. Whatever does not apply is `None`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pair<T: Scalar> {
    /// How they lie.
    pub relation: Relation,
    /// The least distance between them, which is 0 where they meet.
    pub distance: T::Length,
    /// One on each, in the order given, where one is a point or they are skew lines.
    pub closest_points: Option<[Vector<T>; 2]>,
    /// From 0 to 90. Between a line and a plane, it is measured from the plane.
    pub angle_degrees: Option<f64>,
    /// Where they cross.
    pub meet: Option<Flat<T>>,
    /// A point's image in a line or a plane, or a line's in a plane.
    pub mirror: Option<Flat<T>>,
    /// The one plane that holds a point and a line, or two lines.
    pub span: Option<Plane<T>>,
}

impl Relation {
    /// `same`, `apart`, `on`, `crossing`, `parallel` or `skew`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Apart => "apart",
            Self::On => "on",
            Self::Crossing => "crossing",
            Self::Parallel => "parallel",
            Self::Skew => "skew",
        }
    }
}

impl<T: Scalar> Flat<T> {
    /// How this and another lie. Their order matters only to `closest_points`.
    ///
    /// ```
    /// use planelab::math::{Flat, Line, Relation, Vector};
    ///
    /// let line = |point, along| Line::from_point_direction(Vector::exact(point), Vector::exact(along));
    /// let (low, high) = (line([0, 0, 0], [1, 0, 0])?, line([5, 2, 2], [0, 1, -1])?);
    /// let pair = Flat::Line(low).pair(&Flat::Line(high));
    /// assert_eq!((pair.relation, pair.angle_degrees), (Relation::Skew, Some(90.0)));
    /// assert_eq!(pair.distance.to_string(), "2*sqrt(2)");
    /// # Ok::<(), planelab::math::LineError>(())
    /// ```
    pub fn pair(&self, other: &Self) -> Pair<T> {
        match (self, other) {
            (Self::Point(a), Self::Point(b)) => Pair::with_foot(a, b.clone(), Relation::Same),
            (Self::Point(point), Self::Line(line)) => Pair {
                span: plane_of(line, point - line.point()),
                ..Pair::with_foot(point, line.closest_point(point), Relation::On).mirrored()
            },
            (Self::Point(point), Self::Plane(plane)) => {
                Pair::with_foot(point, plane.closest_point(point), Relation::On).mirrored()
            }
            (Self::Line(a), Self::Line(b)) => two_lines(a, b),
            (Self::Line(line), Self::Plane(plane)) => line_and_plane(line, plane),
            (Self::Plane(a), Self::Plane(b)) => two_planes(a, b),
            (Self::Line(_) | Self::Plane(_), _) => {
                let pair = other.pair(self);
                Pair { closest_points: pair.closest_points.map(|[a, b]| [b, a]), ..pair }
            }
        }
    }

    /// What all of these planes share, if anything.
    ///
    /// ```
    /// use planelab::math::{Flat, Plane};
    ///
    /// let planes = [[1.0, 0.0, 0.0], [0.0, 2.0, 0.0], [1.0, 1.0, 1.0]].map(|n| Plane::from_coefficients(n, 2.0).unwrap());
    /// assert_eq!(Flat::common(&planes), Some(Flat::Point([2.0, 1.0, -1.0].into())));
    /// ```
    pub fn common(planes: &[Plane<T>]) -> Option<Self> {
        let mut planes = planes.iter().cloned().map(Self::Plane);
        let first = planes.next()?;
        planes.try_fold(first, |shared, plane| match shared.pair(&plane) {
            Pair { relation: Relation::Same | Relation::On, .. } => Some(shared),
            pair => pair.meet,
        })
    }
}

impl<T: Scalar> Pair<T> {
    /// `gap` is the shortest way between them, and they are `touching` if it is zero.
    fn across(gap: &Vector<T>, touching: Relation, otherwise: Relation) -> Self {
        let (square, meets) = (gap.length_squared(), gap.is_zero());
        Self {
            relation: if meets { touching } else { otherwise },
            distance: square.clone().over_root(if square == T::from_whole(0) {
                T::from_whole(1)
            } else {
                square
            }),
            closest_points: None,
            angle_degrees: None,
            meet: None,
            mirror: None,
            span: None,
        }
    }

    fn crossing(meet: Flat<T>) -> Self {
        let nothing = Vector([0; 3].map(T::from_whole));
        Self { meet: Some(meet), ..Self::across(&nothing, Relation::Crossing, Relation::Crossing) }
    }

    fn with_foot(point: &Vector<T>, foot: Vector<T>, touching: Relation) -> Self {
        let pair = Self::across(&(point - &foot), touching, Relation::Apart);
        Self { closest_points: Some([point.clone(), foot]), ..pair }
    }

    fn mirrored(self) -> Self {
        let image = self.closest_points.as_ref().map(|[point, foot]| foot + (foot - point));
        Self { mirror: image.map(Flat::Point), ..self }
    }
}

/// The plane that holds a line and runs along another vector too.
fn plane_of<T: Scalar>(line: &Line<T>, other: Vector<T>) -> Option<Plane<T>> {
    Plane::from_point_normal(line.point(), line.direction().cross(&other)).ok()
}

fn angle<T: Scalar>(a: &Vector<T>, b: &Vector<T>) -> Option<f64> {
    Some(T::acute_angle(a.dot(b), [a.length_squared(), b.length_squared()]))
}

fn two_lines<T: Scalar>(a: &Line<T>, b: &Line<T>) -> Pair<T> {
    let (across, gap) = (a.direction().cross(b.direction()), b.point() - a.point());
    if across.is_zero() {
        let pair = Pair::across(
            &(b.point() - a.closest_point(b.point())),
            Relation::Same,
            Relation::Parallel,
        );
        return Pair { angle_degrees: Some(0.0), span: plane_of(a, gap), ..pair };
    }
    let ([s, t], angle_degrees) = (a.nearest_parameters(b), angle(a.direction(), b.direction()));
    if gap.dot(&across) == T::from_whole(0) {
        let span = plane_of(a, b.direction().clone());
        return Pair { angle_degrees, span, ..Pair::crossing(Flat::Point(a.at(&s))) };
    }
    let shortest = across.scaled(&(gap.dot(&across) / across.length_squared()));
    let pair = Pair::across(&shortest, Relation::Skew, Relation::Skew);
    Pair { angle_degrees, closest_points: Some([a.at(&s), b.at(&t)]), ..pair }
}

fn line_and_plane<T: Scalar>(line: &Line<T>, plane: &Plane<T>) -> Pair<T> {
    let (along, normal) = (line.direction(), plane.normal());
    let rise = normal.scaled(&plane.normals_away(line.point()));
    let mirror = Some(Flat::Line(Line::along(line.point() - &rise - &rise, plane.reflect(along))));
    if along.dot(normal) == T::from_whole(0) {
        let pair = Pair::across(&rise, Relation::On, Relation::Parallel);
        return Pair { angle_degrees: Some(0.0), mirror, ..pair };
    }
    // The angle to the line's own shadow keeps its digits where 90° − θ would cancel.
    let shadow = normal.cross(&along.cross(normal));
    let angle_degrees = if shadow.is_zero() { Some(90.0) } else { angle(along, &shadow) };
    let meet = line.at(&(-plane.evaluate(line.point()) / along.dot(normal)));
    Pair { angle_degrees, mirror, ..Pair::crossing(Flat::Point(meet)) }
}

/// The coordinate that a book would set to 0, for a point of a line with this direction: the last
/// that the line does not keep fixed, or so nearly fixed that the point would be far away.
pub(crate) fn axis_to_zero<T: Scalar>(along: &Vector<T>) -> usize {
    let (along, square) = (along.map(T::for_choice), |part: T| part.clone() * part);
    let largest = square(along[along.dominant_axis()].clone());
    (1..3).rfind(|axis| square(along[*axis].clone() * T::from_whole(100)) >= largest).unwrap_or(0)
}

fn two_planes<T: Scalar>(a: &Plane<T>, b: &Plane<T>) -> Pair<T> {
    let along = a.normal().cross(b.normal());
    if along.is_zero() {
        let gap = a.normal().scaled(&a.normals_away(b.point()));
        return Pair {
            angle_degrees: Some(0.0),
            ..Pair::across(&gap, Relation::Same, Relation::Parallel)
        };
    }
    let axis = if T::EPSILON == 0.0 { axis_to_zero(&along) } else { along.dominant_axis() };
    let unit = Vector([0, 1, 2].map(|index| T::from_whole((index == axis).into())));
    let point = (b.normal().cross(&unit).scaled(a.constant())
        + unit.cross(a.normal()).scaled(b.constant()))
        / along[axis].clone();
    Pair {
        angle_degrees: angle(a.normal(), b.normal()),
        ..Pair::crossing(Flat::Line(Line::along(point, along)))
    }
}

//! Bodies: the polygons, solids, spheres and circles, which end where lines and planes do not.

use super::{Point, Value};
use crate::{
    math::{Flat, Plane, Polygon, Real, Sphere},
    notation::{AXES, forms, print},
};

/// From three corners up.
const POLYGONS: [&str; 6] =
    ["triangle", "quadrilateral", "pentagon", "hexagon", "heptagon", "octagon"];

impl Value {
    /// A polygon of these corners, which may have shrunk to a segment or a point. `None` if there are none.
    pub fn of_corners(corners: Vec<Point>) -> Option<Self> {
        Some(match &corners[..] {
            [] => return None,
            [only] => Self::Point(only.clone()),
            [from, to] if from == to => Self::Point(from.clone()),
            [from, to] => Self::Segment([from.clone(), to.clone()]),
            _ => Self::Polygon(Polygon::unchecked(corners)),
        })
    }

    pub fn is_body(&self) -> bool {
        matches!(self, Self::Polygon(_) | Self::Solid(_) | Self::Sphere(_) | Self::Circle(_))
    }

    /// Whether it is a solid or a sphere.
    pub fn has_inside(&self) -> bool {
        matches!(self, Self::Solid(_) | Self::Sphere(_))
    }

    /// The points that it is made of, if it is straight and ends.
    pub fn corners(&self) -> &[Point] {
        match self {
            Self::Point(point) => std::slice::from_ref(point),
            Self::Segment(ends) | Self::Points(ends) => ends,
            Self::Polygon(polygon) => polygon.vertices(),
            Self::Solid(solid) => solid.vertices(),
            _ => &[],
        }
    }

    /// Whether no corner of it is outside the plane z = 0.
    pub fn is_in_z_0(&self) -> bool {
        self.corners().iter().all(|corner| corner[2].is_zero())
    }

    /// A polygon's or a solid's edges, as places among its corners.
    pub fn edges(&self) -> Vec<[usize; 2]> {
        let count = self.corners().len();
        match self {
            Self::Polygon(_) => (0..count).map(|from| [from, (from + 1) % count]).collect(),
            Self::Solid(solid) => solid.edges(),
            _ => Vec::new(),
        }
    }

    /// A solid's faces, as places among its corners, in the order that a book would name them.
    pub fn faces(&self) -> Vec<Vec<usize>> {
        let Self::Solid(solid) = self else { return Vec::new() };
        let mut faces = solid.rings();
        faces[0].sort_unstable();
        faces
    }

    /// The polygon or the segment on these of its corners.
    pub fn part(&self, places: &[usize]) -> Option<Self> {
        Self::of_corners(places.iter().map(|place| self.corners()[*place].clone()).collect())
    }

    /// The plane that a polygon or a circle lies in.
    pub fn carrier(&self) -> Option<Plane<Real>> {
        match self {
            Self::Polygon(polygon) => Some(polygon.plane().clone()),
            Self::Circle(circle) => Some(circle.plane()),
            _ => None,
        }
    }

    /// The centre and the radius of a sphere or a circle.
    pub fn round(&self) -> Option<&Sphere<Real>> {
        match self {
            Self::Sphere(sphere) => Some(sphere),
            Self::Circle(circle) => Some(circle.sphere()),
            _ => None,
        }
    }

    /// `hexagon` or `pyramid`, and for anything else its kind.
    pub fn shape_name(&self) -> &'static str {
        match self {
            Self::Polygon(polygon) => {
                POLYGONS.get(polygon.vertices().len() - 3).unwrap_or(&"polygon")
            }
            Self::Solid(solid) if solid.vertices().len() == 4 => "tetrahedron",
            Self::Solid(solid) if solid.apex().is_some() => "pyramid",
            Self::Solid(_) => "solid",
            other => other.kind(),
        }
    }

    /// The name of the polygon that a word is.
    pub fn polygon_name(word: &str) -> Option<&'static str> {
        POLYGONS.into_iter().find(|name| *name == word)
    }

    /// Whether two bodies, or two sets of corners, are one.
    pub fn is_same_body(&self, other: &Self) -> bool {
        let (own, others) = (self.corners(), other.corners());
        let normals = self.carrier().zip(other.carrier());
        self.kind() == other.kind()
            && own.len() == others.len()
            && own.iter().all(|corner| others.contains(corner))
            && self.round() == other.round()
            && normals.is_none_or(|(own, other)| own.normal().cross(other.normal()).is_zero())
    }

    /// A body in the notation, with each number printed so.
    pub(super) fn body_text(&self, number: impl Fn(&Real) -> String + Copy) -> String {
        let corners: Vec<_> =
            self.corners().iter().map(|corner| print::triple(corner, number)).collect();
        match self {
            Self::Sphere(sphere) => {
                let square = |axis: usize| match print::signed(&number(&sphere.centre()[axis])) {
                    (_, size) if size == "0" => format!("{}²", AXES[axis]),
                    (is_negative, size) => {
                        format!("({} {} {size})²", AXES[axis], if is_negative { '+' } else { '-' })
                    }
                };
                format!(
                    "{} = {}",
                    [0, 1, 2].map(square).join(" + "),
                    number(sphere.radius_squared())
                )
            }
            Self::Circle(circle) => format!(
                "centre {}, radius {}, in {}",
                print::triple(circle.centre(), number),
                number(&circle.radius()),
                forms::usual_with(&Flat::Plane(circle.plane()), number)
            ),
            Self::Solid(_) => format!("{}({})", self.shape_name(), corners.join(", ")),
            _ => format!("{} {}", self.shape_name(), corners.join(", ")),
        }
    }
}

//! A plane given by vertices, and whether a point lies inside them.

use std::ops::{Add, Mul, Sub};

use glam::{DVec2, DVec3};

use super::{Plane, PlaneError, Scalar, Vector};

/// Three or more vertices in one plane, counter-clockwise seen from the front.
///
/// ```
/// use planelab::math::Polygon;
///
/// let square = Polygon::new([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 1.0, 0.0]])?;
/// assert_eq!(*square.plane().normal(), [0.0, 0.0, 2.0]);
/// assert!(square.contains([1.0, 0.5, 0.0]));
/// assert!(!square.contains([1.5, 0.5, 0.0]));
/// # Ok::<(), planelab::math::PlaneError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon<T> {
    vertices: Vec<Vector<T>>,
    plane: Plane<T>,
    flat: bool,
}

impl<T: Scalar> Polygon<T> {
    /// For three vertices n = AB × BC; for more, n is the sum of the cross products round the
    /// polygon (Newell's method). P is the first vertex.
    ///
    /// Vertices may be off the plane by up to 1/1000 of the greatest distance between two of them.
    pub fn new(
        vertices: impl IntoIterator<Item = impl Into<Vector<T>>>,
    ) -> Result<Self, PlaneError> {
        let vertices: Vec<Vector<T>> = vertices.into_iter().map(Into::into).collect();
        if vertices.len() < 3 {
            return Err(PlaneError::TooFewVertices);
        }
        let mut polygon = Self::unchecked(vertices);
        let (vertices, normal) = (&polygon.vertices, polygon.plane.normal());
        if normal.is_zero() {
            return Err(
                spanning_triple(vertices).map_or(PlaneError::Collinear, |_| PlaneError::EdgesCross)
            );
        }
        let offsets = vertices.iter().map(|vertex| normal.dot(&(vertex - &vertices[0])));
        let (vertex, worst) = greatest(offsets.map(|offset| offset.clone() * offset));
        let hundred = T::from_whole(100);
        let million = hundred.clone() * hundred.clone() * hundred;
        polygon.flat = vertices.len() == 3 || worst == T::from_whole(0);
        if !polygon.flat && worst * million > width_squared(vertices) * normal.length_squared() {
            return Err(PlaneError::NonPlanar { vertex });
        }
        Ok(polygon)
    }

    /// For three or more vertices that are known to be sound before rounding.
    pub(crate) fn unchecked(vertices: Vec<Vector<T>>) -> Self {
        let plane = Plane::through(vertices[0].clone(), polygon_normal(&vertices));
        Self { flat: vertices.len() == 3, vertices, plane }
    }

    /// For vertices that lie in this plane, but for rounding.
    pub(super) fn in_plane(vertices: Vec<Vector<T>>, plane: Plane<T>) -> Self {
        Self { vertices, plane, flat: true }
    }

    /// With any vertex that is off the plane moved onto it.
    pub(super) fn flattened(&self) -> Self {
        Self::in_plane(self.vertices.iter().map(|at| self.onto(at)).collect(), self.plane.clone())
    }

    fn onto(&self, vertex: &Vector<T>) -> Vector<T> {
        if self.flat { vertex.clone() } else { self.plane.closest_point(vertex) }
    }

    /// In floats a thin triangle's normal leans, so that its plane misses its far end. This tips it back.
    pub(super) fn steadied(&self) -> Self {
        if T::EPSILON == 0.0 || self.vertices.len() > 3 {
            return self.clone();
        }
        let (point, normal) = (self.plane.point(), self.plane.normal());
        let (far, square) = greatest(self.vertices.iter().map(|at| (at - point).length_squared()));
        let chord = &self.vertices[far] - point;
        let lean = chord.dot(normal) / square;
        let plane = Plane::through(point.clone(), normal - chord.scaled(&lean));
        if plane.normal().length_squared() > T::from_whole(0) {
            Self { plane, ..self.clone() }
        } else {
            self.clone()
        }
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (&Vector<T>, &Vector<T>)> {
        self.vertices.iter().zip(self.vertices.iter().cycle().skip(1))
    }

    /// The nearest point of each edge.
    pub(super) fn nearest_on_edges(&self, point: &Vector<T>) -> impl Iterator<Item = Vector<T>> {
        self.edges().map(move |(start, end)| nearest_on_edge(start, end, point))
    }

    /// The nearest point of the polygon itself: of its face, an edge or a corner. Of two that are
    /// equally near, it is the one on the earlier edge.
    ///
    /// ```
    /// use planelab::math::Polygon;
    ///
    /// let obtuse = Polygon::new([[0.0, 0.0, 0.0], [4.0, 0.0, 0.0], [-3.0, 1.0, 0.0]])?;
    /// assert_eq!(obtuse.closest_point([1.0, -2.0, 5.0]), [1.0, 0.0, 0.0]);
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    #[inline]
    pub fn closest_point(&self, point: impl Into<Vector<T>>) -> Vector<T> {
        let point = point.into();
        let on_rim = match &self.vertices[..] {
            [a, b, c] => nearest_on_triangles_rim([a, b, c], self.plane.normal(), &point),
            _ => self.nearest_on_rim(&point),
        };
        on_rim.unwrap_or_else(|| self.plane.closest_point(point))
    }

    /// `None` for a point over the face. Inlined, it would slow a triangle's query.
    #[inline(never)]
    fn nearest_on_rim(&self, point: &Vector<T>) -> Option<Vector<T>> {
        let rough = self.rough_edges(point).unwrap_or_default();
        if self.surrounds(point, &rough) {
            return None;
        }
        let least = rough.iter().map(RoughEdge::distance).fold(f64::INFINITY, f64::min);
        let nearest = |(place, (start, end)): (usize, _)| match rough.get(place) {
            Some(edge) if edge.distance() > least + MARGIN => None,
            Some(edge) if edge.is_clearly_behind_start() => Some(self.onto(start)),
            Some(RoughEdge([a, b])) if RoughEdge([*b, *a]).is_clearly_behind_start() => {
                Some(self.onto(end))
            }
            _ => Some(nearest_on_edge(&self.onto(start), &self.onto(end), point)),
        };
        let mut nearest: Vec<_> = self.edges().enumerate().filter_map(nearest).collect();
        if nearest.iter().all(|on| !rough.is_empty() && *on == nearest[0]) {
            return nearest.pop();
        }
        let measured = nearest.into_iter().map(|on| ((point - &on).length_squared(), on));
        measured.reduce(|best, next| if next.0 < best.0 { next } else { best }).map(|(_, on)| on)
    }

    /// The infinite plane that the polygon lies in.
    pub fn plane(&self) -> &Plane<T> {
        &self.plane
    }

    /// The vertices, as given.
    pub fn vertices(&self) -> &[Vector<T>] {
        &self.vertices
    }

    /// Half the length of its normal.
    ///
    /// ```
    /// use planelab::math::{Polygon, Vector};
    ///
    /// let triangle = Polygon::new([[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(Vector::exact))?;
    /// assert_eq!(triangle.area().to_string(), "sqrt(3)/2");
    /// # Ok::<(), planelab::math::PlaneError>(())
    /// ```
    pub fn area(&self) -> T::Length {
        let square = self.plane.normal().length_squared() / T::from_whole(4);
        square.clone().over_root(square)
    }

    /// Whether every vertex is exactly in the plane, rather than within the tolerance.
    pub fn is_flat(&self) -> bool {
        self.flat
    }

    /// Whether a point is inside by the even-odd rule, once it and the vertices are projected onto
    /// the plane. Edges count as inside.
    pub fn contains(&self, point: impl Into<Vector<T>>) -> bool {
        let point = point.into();
        self.surrounds(&point, &self.rough_edges(&point).unwrap_or_default())
    }

    fn surrounds(&self, point: &Vector<T>, rough: &[RoughEdge]) -> bool {
        // Fractions are slow, and floats decide for a point that is well clear of every edge.
        if !rough.is_empty() && rough.iter().all(|edge| edge.distance() > MARGIN) {
            return rough.iter().filter(|edge| edge.crosses_ray()).count() % 2 == 1;
        }
        let normal = self.plane.normal();
        // Two directions across n give plane coordinates with no division and no root.
        let axis = (normal.dominant_axis() + 1) % 3;
        let across = normal.cross(&Vector([0, 1, 2].map(|i| T::from_whole((i == axis).into()))));
        let up = normal.cross(&across);
        let flatten = |vertex: &Vector<T>| {
            let offset = vertex - self.plane.point();
            (offset.dot(&across), offset.dot(&up))
        };
        let (x, y) = flatten(point);

        let (mut inside, mut end) = (false, flatten(&self.vertices[self.vertices.len() - 1]));
        for vertex in &self.vertices {
            let start = std::mem::replace(&mut end, flatten(vertex));
            let ((ax, ay), (bx, by)) = (&start, &end);
            let between = |v: &T, a: &T, b: &T| (a <= v && v <= b) || (b <= v && v <= a);
            if !between(&y, ay, by) {
                continue;
            }
            let left = (bx.clone() - ax.clone()) * (y.clone() - ay.clone());
            let right = (by.clone() - ay.clone()) * (x.clone() - ax.clone());
            if left == right && between(&x, ax, bx) {
                return true;
            }
            inside ^= (*ay > y) != (*by > y) && (left > right) == (by > ay);
        }
        inside
    }

    /// `None` for floats, which gain nothing by it, and for numbers that f64 cannot hold.
    fn rough_edges(&self, point: &Vector<T>) -> Option<Vec<RoughEdge>> {
        let rough = |vector: &Vector<T>| DVec3::from(vector.to_f64());
        let normal = (T::EPSILON == 0.0).then(|| rough(self.plane.normal()))?;
        let normal = Some(normal).filter(|n| n.length_squared().is_normal())?.normalize();
        let (point, corners) = (rough(point), Vec::from_iter(self.vertices.iter().map(rough)));
        let size = corners.iter().fold(point.length(), |size, corner| size.max(corner.length()));
        let (across, up) = normal.any_orthonormal_pair();
        let flatten = |corner: &DVec3| {
            let offset = (corner - point) / size;
            Some(DVec2::new(offset.dot(across), offset.dot(up)))
                .filter(|at| at.is_finite() && (1e-100..1e150).contains(&size))
        };
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        edges.map(|(a, b)| Some(RoughEdge([flatten(a)?, flatten(b)?]))).collect()
    }
}

/// Each coordinate of a [`RoughEdge`] is out by about 1e-15.
const MARGIN: f64 = 1e-6;

/// An edge in its plane, as seen from a point's foot, in units of the largest coordinate.
struct RoughEdge([DVec2; 2]);

impl RoughEdge {
    fn distance(&self) -> f64 {
        let [a, b] = self.0;
        a.lerp(b, (a.dot(a - b) / a.distance_squared(b).max(1e-30)).clamp(0.0, 1.0)).length()
    }

    /// Whether it crosses the ray that runs from the foot along +x.
    fn crosses_ray(&self) -> bool {
        let [a, b] = self.0;
        (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > a.y)
    }

    /// Whether its start is certainly its nearest point.
    fn is_clearly_behind_start(&self) -> bool {
        let [a, b] = self.0;
        a.dot(b - a) > MARGIN
    }
}

fn nearest_on_edge<T: Scalar>(start: &Vector<T>, end: &Vector<T>, point: &Vector<T>) -> Vector<T> {
    let edge = end - start;
    match ((point - start).dot(&edge), edge.length_squared()) {
        (along, _) if along <= T::from_whole(0) => start.clone(),
        (along, length) if along >= length => end.clone(),
        (along, length) => start + edge * (along / length),
    }
}

/// `None` for a point over the face. Otherwise it lies beyond one corner or one edge, so no
/// distances are compared. Neighbours share the test between them, and rounding leaves no gap.
#[inline]
fn nearest_on_triangles_rim<T: Scalar>(
    corners: [&Vector<T>; 3],
    normal: &Vector<T>,
    point: &Vector<T>,
) -> Option<Vector<T>> {
    let (zero, [a, b, c]) = (T::from_whole(0), corners);
    let (edges, offsets) = ([b - a, c - b, a - c], [point - a, point - b, point - c]);
    let past_start = |edge: usize| offsets[edge].dot(&edges[edge]);
    let past_end = |edge: usize| offsets[(edge + 1) % 3].dot(&edges[edge]);
    for edge in 0..3 {
        let along = past_start(edge);
        if along <= zero {
            if past_end((edge + 2) % 3) >= zero {
                return Some(corners[edge].clone());
            }
        } else if past_end(edge) < zero && edges[edge].cross(&offsets[edge]).dot(normal) < zero {
            return Some(corners[edge] + &edges[edge] * (along / edges[edge].length_squared()));
        }
    }
    None
}

/// AB × BC.
pub(crate) fn corner_normal<T>([a, b, c]: [&Vector<T>; 3]) -> Vector<T>
where
    T: Clone + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    (b - a).cross(&(c - b))
}

/// The normal of three or more vertices; its length is twice the polygon's area.
pub(crate) fn polygon_normal<T>(vertices: &[Vector<T>]) -> Vector<T>
where
    T: Clone + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    if let [a, b, c] = vertices {
        return corner_normal([a, b, c]);
    }
    // From the first vertex, so that floats far from the origin keep their digits.
    let term = |i: usize| (&vertices[i] - &vertices[0]).cross(&(&vertices[i + 1] - &vertices[0]));
    (2..vertices.len() - 1).fold(term(1), |sum, i| &sum + &term(i))
}

/// The indices of the first three vertices that are not collinear.
pub(crate) fn spanning_triple<T: Scalar>(vertices: &[Vector<T>]) -> Option<[usize; 3]> {
    let first = vertices.first()?;
    let second = vertices.iter().position(|vertex| vertex != first)?;
    let third = vertices
        .iter()
        .position(|vertex| !corner_normal([first, &vertices[second], vertex]).is_zero())?;
    Some([0, second, third])
}

/// The greatest squared distance between two vertices.
fn width_squared<T: Scalar>(vertices: &[Vector<T>]) -> T {
    // Floats rule out most pairs, and the rest are measured in T.
    let rough: Vec<_> =
        vertices.iter().map(|vertex| Vector((vertex - &vertices[0]).to_f64())).collect();
    let pairs = || (0..vertices.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    let rough_square = |(i, j): (usize, usize)| (rough[i] - rough[j]).length_squared();
    let cutoff = pairs().map(rough_square).fold(0.0, f64::max) * (1.0 - 1e-6);
    let is_out = |pair| cutoff.is_normal() && rough_square(pair) < cutoff;
    let contenders = pairs().filter(|&pair| !is_out(pair));
    greatest(contenders.map(|(i, j)| (&vertices[i] - &vertices[j]).length_squared())).1
}

/// The place and value of the greatest of some non-negative numbers.
fn greatest<T: Scalar>(values: impl Iterator<Item = T>) -> (usize, T) {
    values
        .enumerate()
        .fold((0, T::from_whole(0)), |best, next| if next.1 > best.1 { next } else { best })
}

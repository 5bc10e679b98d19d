//! A convex pyramid or prism, and what a plane or a line cuts from it.

use super::{Line, Plane, Polygon, Scalar, Vector, corner_normal, polygon_normal};

/// A convex solid with flat faces: a pyramid or a prism. A tetrahedron is the one, and a box the other.
///
/// ```
/// use planelab::math::{Plane, Solid, Vector};
///
/// let cube = Solid::cuboid(Vector::exact([0, 0, 0]), Vector::exact([2, 2, 2]))?;
/// assert_eq!(cube.volume(), 8.into());
///
/// let slant = Plane::from_coefficients(Vector::exact([1, 1, 1]), 3.into()).unwrap();
/// assert_eq!(cube.section(&slant).len(), 6);
/// # Ok::<(), planelab::math::SolidError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Solid<T> {
    vertices: Vec<Vector<T>>,
    /// So many of the vertices are the base.
    sides: usize,
}

/// Why some points do not make a solid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolidError {
    /// The base has fewer than three vertices.
    #[error("a base needs three vertices")]
    TooFewVertices,
    /// It has no volume.
    #[error("it is flat")]
    Flat,
    /// Some vertices should be a face, and are not in one plane.
    #[error("a face is bent")]
    Bent {
        /// Their places among the vertices.
        face: Vec<usize>,
    },
    /// It has a dent, or a vertex that is no corner, or its vertices are out of order.
    #[error("it is not convex")]
    NotConvex,
}

impl<T: Scalar> Solid<T> {
    /// The base is given in order round its edge, either way.
    pub fn pyramid(
        base: impl IntoIterator<Item = impl Into<Vector<T>>>,
        apex: impl Into<Vector<T>>,
    ) -> Result<Self, SolidError> {
        Self::with_top(base.into_iter().map(Into::into).collect(), vec![apex.into()])
    }

    /// Its top is the base, moved by `way`.
    pub fn prism(
        base: impl IntoIterator<Item = impl Into<Vector<T>>>,
        way: impl Into<Vector<T>>,
    ) -> Result<Self, SolidError> {
        let (base, way): (Vec<Vector<T>>, _) =
            (base.into_iter().map(Into::into).collect(), way.into());
        let top = base.iter().map(|vertex| vertex + &way).collect();
        Self::with_top(base, top)
    }

    /// The box on two opposite corners, square to the axes.
    pub fn cuboid(
        corner: impl Into<Vector<T>>,
        opposite: impl Into<Vector<T>>,
    ) -> Result<Self, SolidError> {
        let ends = [corner.into(), opposite.into()];
        let level = |z| {
            let vertex = |[x, y]: [usize; 2]| Vector([&ends[x][0], &ends[y][1], z].map(T::clone));
            [[0, 0], [1, 0], [1, 1], [0, 1]].map(vertex).into()
        };
        Self::with_top(level(&ends[0][2]), level(&ends[1][2]))
    }

    /// The top is an apex, or has a vertex over each of the base's.
    pub(crate) fn with_top(base: Vec<Vector<T>>, top: Vec<Vector<T>>) -> Result<Self, SolidError> {
        let solid = Self { sides: base.len(), vertices: [base, top].concat() };
        if solid.sides < 3 {
            return Err(SolidError::TooFewVertices);
        }
        if let Some(face) = solid.rings().into_iter().find(|ring| !is_flat(&solid.corners(ring))) {
            return Err(SolidError::Bent { face });
        }
        let base = solid.base();
        match (super::spanning_triple(base), T::are_zero(&[solid.lift()])) {
            (None, _) => Err(SolidError::Flat),
            _ if !is_convex(base) => Err(SolidError::NotConvex),
            (_, true) => Err(SolidError::Flat),
            _ if solid.apex().is_some() || solid.way().is_some() || solid.has_no_dent() => {
                Ok(solid)
            }
            _ => Err(SolidError::NotConvex),
        }
    }

    fn has_no_dent(&self) -> bool {
        self.faces().iter().zip(self.walls()).all(|(face, wall)| {
            let mut others = (0..self.vertices.len()).filter(|place| !face.contains(place));
            others.all(|place| wall.evaluate(&self.vertices[place]) < T::from_whole(0))
        })
    }

    /// The base in order, and then the apex or the top.
    pub fn vertices(&self) -> &[Vector<T>] {
        &self.vertices
    }

    pub(crate) fn base(&self) -> &[Vector<T>] {
        &self.vertices[..self.sides]
    }

    pub(crate) fn apex(&self) -> Option<&Vector<T>> {
        self.vertices.last().filter(|_| self.vertices.len() == self.sides + 1)
    }

    /// What moves the base onto the top, if anything does.
    pub(crate) fn way(&self) -> Option<Vector<T>> {
        let mut ways =
            self.vertices[self.sides..].iter().zip(self.base()).map(|(top, foot)| top - foot);
        ways.next().filter(|first| self.apex().is_none() && ways.all(|way| (way - first).is_zero()))
    }

    /// The same faces on other vertices, for a change that keeps it convex.
    pub(crate) fn mapped(&self, change: impl FnMut(&Vector<T>) -> Vector<T>) -> Self {
        Self { vertices: self.vertices.iter().map(change).collect(), sides: self.sides }
    }

    /// Positive if the base runs counter-clockwise, seen from the top.
    fn lift(&self) -> T {
        polygon_normal(self.base()).dot(&(&self.vertices[self.sides] - &self.vertices[0]))
    }

    /// The faces, all turning alike. Which way that is takes a sign, which an unknown may not have.
    pub(crate) fn rings(&self) -> Vec<Vec<usize>> {
        let (sides, has_apex) = (self.sides, self.apex().is_some());
        let side = |from: usize| match (from + 1) % sides {
            to if has_apex => vec![from, to, sides],
            to => vec![from, to, to + sides, from + sides],
        };
        let base = [0].into_iter().chain((1..sides).rev()).collect();
        let top = (!has_apex).then(|| (sides..2 * sides).collect());
        [base].into_iter().chain(top).chain((0..sides).map(side)).collect()
    }

    /// Each face as places among the vertices, counter-clockwise seen from outside. The base is first.
    pub fn faces(&self) -> Vec<Vec<usize>> {
        let mut faces = self.rings();
        if self.lift() < T::from_whole(0) {
            faces.iter_mut().for_each(|face| face[1..].reverse());
        }
        faces
    }

    /// Each edge as two places among the vertices: the base's edges, the rising ones, and then the top's.
    pub fn edges(&self) -> Vec<[usize; 2]> {
        let (sides, last) = (self.sides, self.vertices.len() - 1);
        let base = (0..sides).map(|from| [from, (from + 1) % sides]);
        let rising = (0..sides).map(|from| [from, last.min(from + sides)]);
        let top = base.clone().filter(|_| last > sides).map(|ends| ends.map(|end| end + sides));
        base.chain(rising).chain(top).collect()
    }

    pub(crate) fn corners(&self, places: &[usize]) -> Vec<Vector<T>> {
        places.iter().map(|place| self.vertices[*place].clone()).collect()
    }

    /// The faces' planes, with their normals outwards.
    pub(crate) fn walls(&self) -> Vec<Plane<T>> {
        let wall = |face: &Vec<usize>| Polygon::unchecked(self.corners(face)).plane().clone();
        self.faces().iter().map(wall).collect()
    }

    /// The volume, or its negative.
    pub(crate) fn signed_volume(&self) -> T {
        let cone = |ring: &Vec<usize>| {
            polygon_normal(&self.corners(ring)).dot(&(&self.vertices[ring[0]] - &self.vertices[0]))
        };
        self.rings().iter().map(cone).fold(T::from_whole(0), T::add) / T::from_whole(6)
    }

    /// The space that it fills.
    pub fn volume(&self) -> T {
        let volume = self.signed_volume();
        if volume < T::from_whole(0) { -volume } else { volume }
    }

    /// Whether a point is inside it, or on its surface.
    pub fn contains(&self, point: impl Into<Vector<T>>) -> bool {
        let point = point.into();
        self.walls().iter().all(|wall| wall.evaluate(&point) <= T::from_whole(0))
    }

    /// Where a line enters and leaves it. The two are one point if it only touches.
    pub fn chord(&self, line: &Line<T>) -> Option<[Vector<T>; 2]> {
        chord(line, &self.walls())
    }

    /// The corners of what a plane cuts from it, counter-clockwise round the plane's normal.
    /// There are none if it misses, one if it touches a corner, and two if it touches an edge.
    pub fn section(&self, plane: &Plane<T>) -> Vec<Vector<T>> {
        self.cuts(plane).into_iter().map(|(_, point)| point).collect()
    }

    /// The same, each with the edge that it is on. A vertex is an edge from itself to itself.
    pub(crate) fn cuts(&self, plane: &Plane<T>) -> Vec<([usize; 2], Vector<T>)> {
        let heights: Vec<_> = self.vertices.iter().map(|vertex| plane.evaluate(vertex)).collect();
        let sign = |height: &T| height.partial_cmp(&T::from_whole(0)).map_or(0, |sign| sign as i8);
        let (signs, rings): (Vec<_>, _) = (heights.iter().map(sign).collect(), self.rings());
        let edges = match rings.iter().find(|ring| ring.iter().all(|place| signs[*place] == 0)) {
            Some(face) => face.iter().map(|place| [*place; 2]).collect(),
            None => {
                let touched =
                    (0..signs.len()).filter(|place| signs[*place] == 0).map(|place| [place; 2]);
                let crossed = self.edges().into_iter().filter(|[a, b]| signs[*a] * signs[*b] < 0);
                in_order(touched.chain(crossed).collect(), &rings)
            }
        };
        let cut = |[a, b]: [usize; 2]| match (&self.vertices[a], &self.vertices[b]) {
            (vertex, _) if a == b => vertex.clone(),
            (from, to) => {
                from + (to - from)
                    * (heights[a].clone() / (heights[a].clone() - heights[b].clone()))
            }
        };
        let mut cuts: Vec<_> = edges.into_iter().map(|edge| (edge, cut(edge))).collect();
        if let [(_, a), (_, b), (_, c), ..] = &cuts[..]
            && corner_normal([a, b, c]).dot(plane.normal()) < T::from_whole(0)
        {
            cuts[1..].reverse();
        }
        cuts
    }
}

/// Two corners of a section are neighbours just when they are on one face.
fn in_order(mut edges: Vec<[usize; 2]>, faces: &[Vec<usize>]) -> Vec<[usize; 2]> {
    for place in 1..edges.len() {
        let is_next = |next: &[usize; 2]| {
            faces
                .iter()
                .any(|face| next.iter().chain(&edges[place - 1]).all(|end| face.contains(end)))
        };
        let next = edges[place..].iter().position(is_next).unwrap_or_default();
        edges.swap(place, place + next);
    }
    edges
}

/// Floats get a polygon's tolerance.
fn is_flat<T: Scalar>(corners: &[Vector<T>]) -> bool {
    let Some([a, b, c]) = super::spanning_triple(corners).filter(|_| corners.len() > 3) else {
        return true;
    };
    let plane =
        Plane::through(corners[a].clone(), corner_normal([a, b, c].map(|place| &corners[place])));
    T::are_zero(&corners.iter().map(|corner| plane.evaluate(corner)).collect::<Vec<_>>())
        || T::EPSILON > 0.0 && Polygon::new(corners).is_ok()
}

/// Whether a flat polygon turns the same way at every corner, and goes round once.
pub(crate) fn is_convex<T: Scalar>(corners: &[Vector<T>]) -> bool {
    let (count, normal) = (corners.len(), polygon_normal(corners));
    let is_inside = |from: usize, ahead: usize| {
        let turn = corner_normal([0, 1, ahead].map(|step| &corners[(from + step) % count]));
        turn.dot(&normal) > T::from_whole(0)
    };
    // These two need no signs, so they stay convex for every value of an unknown.
    match corners {
        [_, _, _] => true,
        [a, b, c, d] if (b - a - (c - d)).is_zero() => true,
        _ => (0..count).all(|from| (2..count).all(|ahead| is_inside(from, ahead))),
    }
}

/// The stretch of a line that is behind all of these planes, if it has two ends.
pub(crate) fn chord<T: Scalar>(line: &Line<T>, walls: &[Plane<T>]) -> Option<[Vector<T>; 2]> {
    let (zero, mut ends) = (T::from_whole(0), [None, None]);
    for wall in walls {
        let (height, slope) = (wall.evaluate(line.point()), wall.normal().dot(line.direction()));
        if slope == zero {
            (height <= zero).then_some(())?;
            continue;
        }
        let (is_exit, at) = (slope > zero, -height / slope);
        let end = &mut ends[usize::from(is_exit)];
        if end.as_ref().is_none_or(|end| (at < *end) == is_exit) {
            *end = Some(at);
        }
    }
    let [Some(entry), Some(exit)] = ends else { return None };
    (entry <= exit).then(|| [line.at(&entry), line.at(&exit)])
}

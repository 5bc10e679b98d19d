//! The parts of the construction that can be shown or left out.

use super::Show;

keyed! {
    Layer {
        /// The grid, the axes and the drop lines.
        Floor "floor",
        Plane "plane",
        /// P and n, or the vertices and n.
        Normal "normal",
        Query "query",
        /// R, and the perpendicular with its length.
        Perpendicular "perpendicular",
        Reach "reach",
        Ray "ray",
        /// I, and the dashed way to it.
        Hit "hit",
        Reflected "reflected",
        End "end",
        Angles "angles",
        Ball "ball",
        /// Q as a free point X, with X − P.
        FreePoint "free_point",
        /// The plane's distance from the origin.
        PlaneOffset "plane_offset",
        /// Q − P.
        Offset "offset",
        /// Q − P projected on n.
        Projection "projection",
        UnitNormal "unit_normal",
        /// Copies of n laid from R to Q.
        NormalSteps "normal_steps",
        /// The polygon's outline and vertices.
        Vertices "vertices",
        Edges "edges",
        /// AB × BC.
        CornerNormal "corner_normal",
        /// The triangles whose cross products add up to n.
        Fan "fan",
        /// v split along and across n.
        Split "split",
        /// v less its projection, once.
        Slide "slide",
        /// v less its projection, twice.
        Twice "twice",
        /// v and vᵣ drawn again elsewhere.
        FreeVectors "free_vectors",
        /// w = P − V₀.
        Towards "towards",
        /// w and v projected on n.
        Heights "heights",
        /// The point V₀ + k·v for a chosen k.
        Runner "runner",
        /// The scene's lines.
        Line "line",
        /// The pair as a book draws it, with no front or back, and no sign to its distance.
        Book "book",
        /// The shortest way between the pair.
        Gap "gap",
        Meet "meet",
        PairAngle "pair_angle",
        /// That angle where it is beside the point: for skew lines, or two planes among more.
        SideAngle "side_angle",
        Mirror "mirror",
        /// The plane that holds both of the pair.
        Span "span",
        /// The numbers of each named point.
        Coordinates "coordinates",
        /// The edges from A that span a polygon's plane.
        Spanning "spanning",
        /// The point V₀ + vᵣ.
        VectorTip "vector_tip",
        /// Two planes' normals, and their cross product along the common line.
        BothNormals "both_normals",
        /// w, from a given point of the first of the pair to one of the second.
        Between "between",
        /// The whole line through a point at right angles to a plane.
        Plumb "plumb",
        /// What explains the line of the list that is shown, with its value.
        Marks "marks",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers(u64);

impl Layers {
    /// What the lab shows outside a lesson.
    pub fn standard(show: Show) -> Self {
        use Layer::*;
        let groups = [
            (true, &[Floor, Plane, Normal, Vertices, Line, Book, Meet, PairAngle, Marks][..]),
            (show.distance(), &[Query, Reach, Perpendicular, Gap]),
            (show.reflection(), &[Ray, Hit, Reflected, End, Angles]),
        ];
        groups
            .into_iter()
            .filter(|(shown, _)| *shown)
            .flat_map(|(_, layers)| layers)
            .copied()
            .collect()
    }

    /// Only what a question would state.
    pub fn without_answers(self) -> Self {
        use Layer::*;
        let given = [
            Floor,
            Plane,
            Normal,
            Vertices,
            Edges,
            Query,
            FreePoint,
            Offset,
            Reach,
            Ray,
            Towards,
            Line,
            Book,
            Coordinates,
        ];
        Self(self.0 & Self::from_iter(given).0)
    }

    pub fn has(self, layer: Layer) -> bool {
        self.0 >> layer as u8 & 1 == 1
    }

    pub fn with(self, layer: Layer, shown: bool) -> Self {
        Self(self.0 & !(1 << layer as u8) | u64::from(shown) << layer as u8)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Layer> for Layers {
    fn from_iter<I: IntoIterator<Item = Layer>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), |all, layer| all.with(layer, true))
    }
}

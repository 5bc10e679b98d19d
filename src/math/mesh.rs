//! A level's triangles, in a bounding-volume tree.

use glam::DVec3;
use rstar::{
    AABB, RTree, RTreeObject, SelectionFunction,
    primitives::{GeomWithData, Rectangle},
};

use super::{Polygon, Rational, Scalar, Vector};

/// The lowest and the highest corner of a box.
pub(crate) type Bounds = [DVec3; 2];

pub(crate) fn bounds(points: impl IntoIterator<Item = DVec3>) -> Bounds {
    let empty = [DVec3::INFINITY, DVec3::NEG_INFINITY];
    points.into_iter().fold(empty, |[low, high], point| [low.min(point), high.max(point)])
}

type Leaf = GeomWithData<Rectangle<[f64; 3]>, usize>;

/// Selects what meets a box. The tree's own test is slow unless the build is fully optimised.
struct Meeting(Bounds);

impl SelectionFunction<Leaf> for Meeting {
    fn should_unpack_parent(&self, other: &AABB<[f64; 3]>) -> bool {
        let [low, high] = self.0;
        low.cmple(other.upper().into()).all() && high.cmpge(other.lower().into()).all()
    }

    fn should_unpack_leaf(&self, leaf: &Leaf) -> bool {
        self.should_unpack_parent(&leaf.envelope())
    }
}

#[derive(Debug)]
pub(crate) struct Mesh {
    triangles: Vec<[DVec3; 3]>,
    tree: RTree<Leaf>,
    bounds: Bounds,
}

impl Mesh {
    /// Every coordinate must be finite, and every triangle must have an area.
    pub fn new(triangles: Vec<[DVec3; 3]>) -> Self {
        let leaf = |(index, corners): (usize, &[DVec3; 3])| {
            let [low, high] = bounds(*corners);
            GeomWithData::new(Rectangle::from_corners(low.into(), high.into()), index)
        };
        let tree = RTree::bulk_load(triangles.iter().enumerate().map(leaf).collect());
        Self { tree, bounds: bounds(triangles.iter().flatten().copied()), triangles }
    }

    pub fn triangles(&self) -> &[[DVec3; 3]] {
        &self.triangles
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The triangles whose own boxes meet this one, in no order.
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = usize> {
        self.tree.locate_with_selection_function(Meeting(bounds)).map(|leaf| leaf.data)
    }

    /// In an exact type, a coordinate is the decimal that its file had: 0.1 is 1/10.
    pub fn polygon<T: Scalar>(&self, index: usize) -> Polygon<T> {
        let number = |value: &f64| match T::EPSILON {
            0.0 => T::from_exact(&value.to_string().parse::<Rational>().unwrap_or_default()),
            _ => T::near(*value),
        };
        Polygon::unchecked(self.triangles[index].map(|at| Vector(at.into()).map(number)).into())
    }
}

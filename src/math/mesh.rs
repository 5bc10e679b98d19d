//! A level's triangles, in a bounding-volume tree.

use glam::DVec3;
use rstar::{
    AABB, RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::{Polygon, Rational, Scalar, Vector};

/// The lowest and the highest corner of a box.
pub(crate) type Bounds = [DVec3; 2];

pub(crate) fn bounds(points: impl IntoIterator<Item = DVec3>) -> Bounds {
    let empty = [DVec3::INFINITY, DVec3::NEG_INFINITY];
    points.into_iter().fold(empty, |[low, high], point| [low.min(point), high.max(point)])
}

#[derive(Debug)]
pub(crate) struct Mesh {
    triangles: Vec<[DVec3; 3]>,
    tree: RTree<GeomWithData<Rectangle<[f64; 3]>, usize>>,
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
    pub fn near(&self, [low, high]: Bounds) -> impl Iterator<Item = usize> {
        let envelope = AABB::from_corners(low.into(), high.into());
        self.tree.locate_in_envelope_intersecting(envelope).map(|leaf| leaf.data)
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

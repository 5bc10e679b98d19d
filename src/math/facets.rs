//! A bent polygon as triangles.
//!
//! A wall is its polygon pressed flat. That opens cracks between a bent polygon and its neighbours,
//! and a small enough ball would fall through them. Triangles keep the true edges.

use glam::DVec3;

use super::{Polygon, Scalar, Vector};

impl<T: Scalar> Polygon<T> {
    /// `None` if pressing it flat does for a ball of this radius, or if its edges cross.
    pub(crate) fn facets(&self, radius: &T) -> Option<Vec<Self>> {
        if self.is_flat() {
            return None;
        }
        let rough = |vector: &Vector<T>| DVec3::from(vector.to_f64());
        let corners: Vec<_> = self.vertices().iter().map(rough).collect();
        let size = corners.iter().map(|at| at.length()).fold(0.0, f64::max);
        // Exact distances are slow, and floats can tell that a ball is far too large to fall through.
        let (point, normal) = (rough(self.plane().point()), rough(self.plane().normal()));
        let is_far_smaller = |normal: DVec3| {
            corners
                .iter()
                .all(|at| 5.0 * ((at - point).dot(normal).abs() + 1e-6 * size) < radius.to_f64())
        };
        if normal.try_normalize().is_some_and(is_far_smaller) {
            return None;
        }
        let bend = |vertex| T::length_to_f64(&self.plane().signed_distance(vertex)).abs();
        let bend = self.vertices().iter().map(bend).fold(0.0, f64::max);
        // A wall allows for a bend that is only rounding.
        (bend > 4.0 * T::EPSILON * size && radius.to_f64() <= 4.0 * bend).then_some(())?;
        self.triangles()
    }

    /// Clips ears. Any way of cutting it keeps its edges, so floats may choose.
    pub(crate) fn triangles(&self) -> Option<Vec<Self>> {
        let rough = |vertex: &Vector<T>| DVec3::from((vertex - self.plane().point()).to_f64());
        let mut left: Vec<_> =
            self.vertices().iter().map(|at: &Vector<T>| (at, rough(at))).collect();
        left.dedup_by(|a, b| a.0 == b.0);
        left.pop_if(|(last, _)| *last == self.plane().point());
        let normal = DVec3::from(self.plane().normal().to_f64()).try_normalize()?;
        // The sine of the turn, within which three corners count as being in a row.
        const STRAIGHT: f64 = 1e-9;
        let turn = |a: DVec3, b: DVec3, c: DVec3| {
            (b - a).normalize_or_zero().cross((c - b).normalize_or_zero()).dot(normal)
        };
        let mut triangles = Vec::new();
        while left.len() > 2 {
            let corners = |first: usize| [0, 1, 2].map(|by| left[(first + by) % left.len()]);
            let is_ear = |first: &usize| {
                let [a, b, c] = corners(*first).map(|(_, at)| at);
                let is_in_the_way = |at: DVec3| {
                    ![a, b, c].contains(&at)
                        && [(a, b), (b, c), (c, a)]
                            .iter()
                            .all(|(p, q)| turn(*p, *q, at) > -STRAIGHT)
                };
                turn(a, b, c) > STRAIGHT && !left.iter().any(|(_, at)| is_in_the_way(*at))
            };
            let ear = (0..left.len()).find(is_ear)?;
            triangles.push(Self::unchecked(corners(ear).map(|(at, _)| at.clone()).into()));
            left.remove((ear + 1) % left.len());
        }
        Some(triangles)
    }
}

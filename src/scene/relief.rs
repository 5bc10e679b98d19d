//! A mesh as it is drawn: flat regions, and the edges where it ends or bends.

use std::collections::{BTreeMap, HashMap};

use glam::DVec3;

use crate::math::Mesh;

/// With more regions or edges than this a drag would crawl, so the mesh is drawn coarser.
const MOST_DRAWN: usize = 2500;
/// Filling an outline takes the square of its corners.
const MOST_CORNERS: usize = 160;
/// With more regions than this, a gentle bend is taken for part of a curve.
const MOST_FLAT: usize = 100;
/// The cosine of the least bend that is then drawn as a line.
const CREASE: f64 = 0.85;

#[derive(Debug, Default)]
pub struct Relief {
    /// Each one's unit normal, and its outline for the even-odd rule.
    pub regions: Vec<(DVec3, Vec<DVec3>)>,
    pub creases: Vec<[DVec3; 2]>,
    /// An edge that bends only gently, and the far corner on each side. It shows where it is on the outline.
    pub gentle: Vec<([DVec3; 2], [DVec3; 2])>,
}

type Key = [u64; 3];

fn key(point: DVec3) -> Key {
    (point + 0.0).to_array().map(f64::to_bits)
}

fn point(key: Key) -> DVec3 {
    key.map(f64::from_bits).into()
}

fn normal([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a).normalize_or_zero()
}

/// Each edge with its ends in a fixed order, and the corner across from it.
fn edges(corners: [DVec3; 3]) -> [([Key; 2], DVec3); 3] {
    [0, 1, 2].map(|at| {
        let [a, b] = [corners[at], corners[(at + 1) % 3]].map(key);
        ([a.min(b), a.max(b)], corners[(at + 2) % 3])
    })
}

impl Relief {
    pub fn of(mesh: &Mesh) -> Self {
        let (mut relief, mut cells) = (Self::of_triangles(mesh.triangles()), 64.0);
        while relief.regions.len().max(relief.creases.len()) > MOST_DRAWN && cells > 2.0 {
            (relief, cells) = (Self::of_triangles(&coarsened(mesh, cells)), 0.75 * cells);
        }
        relief
    }

    fn of_triangles(triangles: &[[DVec3; 3]]) -> Self {
        let mut sides = BTreeMap::<_, Vec<_>>::new();
        for (place, corners) in triangles.iter().enumerate() {
            edges(*corners)
                .into_iter()
                .for_each(|(edge, across)| sides.entry(edge).or_default().push((place, across)));
        }
        let (mut relief, mut is_taken) = (Self::default(), vec![false; triangles.len()]);
        let is_level =
            |a: usize, b: usize| normal(triangles[a]).cross(normal(triangles[b])).length() < 1e-4;
        for first in 0..triangles.len() {
            let (mut members, mut waiting) = (Vec::new(), vec![first]);
            while let Some(place) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[place], true) {
                    members.push(triangles[place]);
                    let pairs = edges(triangles[place])
                        .into_iter()
                        .map(|(edge, _)| &sides[&edge])
                        .filter(|own| own.len() == 2);
                    waiting.extend(
                        pairs
                            .flatten()
                            .map(|(other, _)| *other)
                            .filter(|other| is_level(first, *other)),
                    );
                }
            }
            let outlines = match Some(outline(&members))
                .filter(|own| (3..=MOST_CORNERS).contains(&own.len()))
            {
                Some(outline) => vec![outline],
                None => members.iter().map(|corners| corners.to_vec()).collect(),
            };
            relief
                .regions
                .extend(outlines.into_iter().map(|outline| (normal(triangles[first]), outline)));
        }
        let is_curved = relief.regions.len() > MOST_FLAT;
        for (edge, sides) in sides {
            let ends = edge.map(point);
            let across = |corner: DVec3| {
                (corner - ends[0]).reject_from(ends[1] - ends[0]).normalize_or_zero()
            };
            match sides[..] {
                [(a, near), (b, far)]
                    if is_level(a, b) || is_curved && across(near).dot(across(far)) < -CREASE =>
                {
                    relief.gentle.extend((!is_level(a, b)).then_some((ends, [near, far])))
                }
                _ => relief.creases.push(ends),
            }
        }
        relief
    }
}

/// The rim of some triangles as one closed way. It goes to each hole and back along one line.
fn outline(triangles: &[[DVec3; 3]]) -> Vec<DVec3> {
    let mut rim = BTreeMap::<Key, Vec<Key>>::new();
    let toggle = |rim: &mut BTreeMap<Key, Vec<Key>>, [a, b]: [Key; 2]| {
        for (from, to) in [(a, b), (b, a)] {
            let ways = rim.entry(from).or_default();
            match ways.iter().position(|own| *own == to) {
                Some(place) => drop(ways.swap_remove(place)),
                None => ways.push(to),
            }
        }
    };
    triangles
        .iter()
        .flat_map(|corners| edges(*corners))
        .for_each(|(edge, _)| toggle(&mut rim, edge));
    let mut whole = Vec::new();
    for start in Vec::from_iter(rim.keys().copied()) {
        let (mut way, mut at) = (vec![point(start)], start);
        while let Some(next) = rim[&at].last().copied() {
            toggle(&mut rim, [at, next]);
            let is_straight = |[a, b]: &[DVec3; 2]| {
                (b - a).normalize().distance((point(next) - b).normalize()) < 1e-4
            };
            way.truncate(way.len() - usize::from(way.last_chunk().is_some_and(is_straight)));
            way.push(point(next));
            at = next;
        }
        if way.len() > 1 {
            way.extend(whole.first().copied());
            whole.extend(way);
        }
    }
    whole.pop();
    whole
}

/// With the corners in each cell of a grid drawn together.
fn coarsened(mesh: &Mesh, cells: f64) -> Vec<[DVec3; 3]> {
    let [low, high] = mesh.bounds();
    let cell = |at: DVec3| key(((at - low) / (high - low).max_element() * cells).round());
    let mut sums = HashMap::<_, (DVec3, f64)>::new();
    for corner in mesh.triangles().iter().flatten() {
        let (sum, count) = sums.entry(cell(*corner)).or_default();
        (*sum, *count) = (*sum + corner, *count + 1.0);
    }
    let mut kept: Vec<_> = mesh.triangles().iter().map(|corners| corners.map(cell)).collect();
    kept.iter_mut().for_each(|cells| cells.sort_unstable());
    kept.retain(|[a, b, c]| a != b && b != c);
    kept.sort_unstable();
    kept.dedup();
    kept.into_iter().map(|cells| cells.map(|cell| sums[&cell].0 / sums[&cell].1)).collect()
}

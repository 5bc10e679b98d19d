//! What the planes hide. Points are relative to the camera's target.

use glam::DVec3;

use super::{Figure, Projector, projector::HalfSpace};

/// The space behind each patch; `None` for one that is seen edge-on.
pub(super) struct Shadows(Vec<Option<[HalfSpace; 5]>>);

impl Shadows {
    pub fn of(figure: &Figure, projector: &Projector) -> Self {
        Self(figure.patches.iter().map(|(_, patch)| patch.shadow(projector)).collect())
    }

    /// Cuts a segment into stretches, and says of each whether it is hidden.
    pub fn stretches(&self, [a, b]: [DVec3; 2]) -> Vec<([DVec3; 2], bool)> {
        let from_start = |point: DVec3| (point - a).dot(b - a);
        let mut hidden: Vec<_> =
            self.0.iter().flatten().filter_map(|shadow| HalfSpace::clip(shadow, [a, b])).collect();
        hidden.sort_by(|first, second| from_start(first[0]).total_cmp(&from_start(second[0])));
        let (mut stretches, mut reached): (Vec<([DVec3; 2], bool)>, _) = (Vec::new(), a);
        for [from, to] in hidden {
            if from_start(to) <= from_start(reached) {
                continue;
            }
            match stretches.last_mut().filter(|_| from_start(from) <= from_start(reached)) {
                Some(([_, end], _)) => *end = to,
                None => stretches.extend([([reached, from], false), ([from, to], true)]),
            }
            reached = to;
        }
        stretches.push(([reached, b], false));
        stretches.retain(|([from, to], _)| from != to);
        stretches
    }

    /// The pieces of a polygon in one patch that the other patches leave in view.
    pub fn seen(&self, polygon: Vec<DVec3>, own: usize) -> Vec<Vec<DVec3>> {
        let others = self.0.iter().enumerate().filter(|(index, _)| *index != own);
        others.filter_map(|(_, shadow)| shadow.as_ref()).fold(vec![polygon], |pieces, shadow| {
            pieces.into_iter().flat_map(|piece| outside(piece, shadow)).collect()
        })
    }
}

fn outside(polygon: Vec<DVec3>, shadow: &[HalfSpace; 5]) -> Vec<Vec<DVec3>> {
    let is_clear = |half: &HalfSpace| polygon.iter().all(|corner| half.height(*corner) < 0.0);
    if shadow.iter().any(is_clear) {
        return vec![polygon];
    }
    let (mut pieces, mut inside) = (Vec::new(), polygon.clone());
    for half in shadow {
        pieces.extend(Some(half.opposite().clip_polygon(&inside)).filter(|piece| piece.len() >= 3));
        inside = half.clip_polygon(&inside);
    }
    // Where nothing turns out to be hidden, the cuts were for nothing.
    if inside.len() < 3 { vec![polygon] } else { pieces }
}

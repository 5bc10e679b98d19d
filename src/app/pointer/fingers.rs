//! Two fingers on the picture. One finger arrives as a mouse does.

use bevy_egui::egui::{TouchId, TouchPhase};
use glam::DVec2;

/// Those that came down in the 3D view, in the order that they did.
#[derive(Default)]
pub struct Fingers(Vec<(TouchId, DVec2)>);

/// How two fingers have moved.
pub struct Pinch {
    pub shift: DVec2,
    pub factor: f64,
}

impl Fingers {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The middle of the first two, and how far apart they are.
    fn spread(&self) -> Option<(DVec2, f64)> {
        let [(_, first), (_, second)] = *self.0.first_chunk()?;
        // Fingers that touch would zoom without bound.
        Some((first.midpoint(second), first.distance(second).max(20.0)))
    }

    pub fn follow(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        at: DVec2,
        is_in_view: bool,
    ) -> Option<Pinch> {
        if phase != TouchPhase::Move {
            self.0.retain(|(known, _)| *known != id);
            self.0.extend((phase == TouchPhase::Start && is_in_view).then_some((id, at)));
            return None;
        }
        let before = self.spread();
        self.0.iter_mut().find(|(known, _)| *known == id)?.1 = at;
        let ((from, was), (to, is)) = before.zip(self.spread())?;
        Some(Pinch { shift: to - from, factor: is / was })
    }
}

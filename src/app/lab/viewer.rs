//! The camera, and the rest of the `[view]` table.

use glam::DVec2;

use super::ease;
use crate::{
    figure::{Camera, Framing, Page, Projector, Staging, Viewpoint},
    scene::{Scene, Show, View},
    solution::Outcome,
};

pub struct Viewer {
    pub camera: Camera,
    pub page: Page,
    pub panels: bool,
    pub show: Show,
    pub answers: bool,
    /// The standard view that was last asked for.
    pub viewpoint: Viewpoint,
    wish: Option<Wish>,
    flight: Option<Flight>,
}

/// A camera move that waits for the scene to be solved and the panels to be laid out.
#[derive(Clone, Copy)]
pub enum Wish {
    FromFile(View),
    Look(Viewpoint),
    FrameAll,
}

struct Flight {
    from: Camera,
    to: Camera,
    progress: f64,
}

impl Viewer {
    pub fn new(view: View) -> Self {
        Self {
            camera: Camera { up: view.up, ..Camera::default() },
            page: Page::new(DVec2::ZERO, DVec2::new(640.0, 640.0), 1.0),
            panels: view.panels,
            show: view.show,
            answers: view.answers,
            viewpoint: Viewpoint::Overview,
            wish: Some(Wish::FromFile(view)),
            flight: None,
        }
    }

    pub fn set_view(&mut self, view: View) {
        *self = Self {
            page: self.page,
            camera: Camera { up: view.up, ..self.camera },
            ..Self::new(view)
        };
    }

    /// The view as it would be saved.
    pub fn view(&self) -> View {
        let camera = self.flight.as_ref().map_or(self.camera, |flight| flight.to);
        let (pose, orthographic) = match self.wish {
            Some(Wish::FromFile(view)) => (view.pose, view.orthographic),
            _ => (camera.pose(), camera.orthographic),
        };
        View {
            pose,
            orthographic,
            up: camera.up,
            panels: self.panels,
            show: self.show,
            answers: self.answers,
        }
    }

    pub fn projector(&self) -> Projector {
        Projector::new(self.camera, self.page)
    }

    /// The camera, for moving by hand; any flight stops where it is.
    pub fn steer(&mut self) -> &mut Camera {
        self.flight = None;
        &mut self.camera
    }

    pub fn wish(&mut self, wish: Wish) {
        if let Wish::Look(viewpoint) = wish {
            self.viewpoint = viewpoint;
        }
        self.wish = Some(wish);
    }

    pub fn has_wish(&self) -> bool {
        self.wish.is_some()
    }

    pub fn grant_wish(
        &mut self,
        scene: &Scene,
        outcome: &Outcome,
        staging: &Staging,
        animate: bool,
    ) {
        let framing = Framing { scene, outcome, staging, page: self.page };
        let (to, flies) = match self.wish.take() {
            Some(Wish::FromFile(view)) => (framing.as_saved(&view), false),
            Some(Wish::Look(viewpoint)) => (framing.look(self.camera, viewpoint), animate),
            Some(Wish::FrameAll) => (framing.fitted(self.camera), animate),
            None => return,
        };
        // A flight to somewhere far away would show nothing but empty space.
        let is_near =
            to.target.distance(self.camera.target) < 10.0 * to.distance.max(self.camera.distance);
        self.flight = Some(Flight { from: self.camera, to, progress: 0.0 });
        self.fly(if flies && is_near { 0.0 } else { 1.0 });
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    pub fn fly(&mut self, share: f64) {
        if let Some(flight) = &mut self.flight {
            flight.progress = (flight.progress + share).min(1.0);
            self.camera = flight.from.towards(&flight.to, ease(flight.progress));
        }
        self.flight.take_if(|flight| flight.progress >= 1.0);
    }
}

//! Lessons and practice, which borrow the window and work on a scratch scene.

use std::mem::replace;

use super::{Check, Document, Lab, Wish, Work};
use crate::{
    figure::{Layer, Layers},
    scene::{Scene, View, file::SceneFile},
    solution::Quantity,
    teach::{
        lessons::{LESSONS, Lesson, Step},
        practice::Problem,
    },
};

pub enum Activity {
    Exploring,
    Lesson(Place),
    Practice(Attempt),
}

/// A step of a lesson.
pub struct Place {
    pub lesson_index: usize,
    pub step_index: usize,
    pub previous_layers: Layers,
    /// How far the step's new layers have appeared, from 0 to 1.
    pub progress: f64,
}

pub struct Attempt {
    pub number: u32,
    pub asks: Quantity,
    /// How many lines of the derivation have been given away.
    pub hints: usize,
}

pub(super) struct Parked {
    scene: Scene,
    work: Work,
    view: View,
}

impl Place {
    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson_index]
    }

    pub fn step(&self) -> &'static Step {
        &self.lesson().steps[self.step_index]
    }
}

impl Lab {
    /// The user's own scene, document and view, whatever is on the screen.
    pub fn own<'a>(&'a self, scene: &'a Scene) -> (&'a Scene, &'a Document, View) {
        match &self.parked {
            Some(parked) => (&parked.scene, &parked.work.document, parked.view),
            None => (scene, &self.work.document, self.viewer.view()),
        }
    }

    pub(super) fn own_document_mut(&mut self) -> &mut Document {
        self.parked.as_mut().map_or(&mut self.work.document, |parked| &mut parked.work.document)
    }

    fn borrow_window(&mut self, scene: &mut Scene, scratch: SceneFile) {
        self.work.settle(scene);
        let view = self.viewer.view();
        self.viewer.set_view(View { panels: view.panels, ..scratch.view });
        let scene = replace(scene, scratch.scene.clone());
        let work = replace(&mut self.work, Work::new(Document::new(scratch, None)));
        self.parked.get_or_insert(Parked { scene, work, view });
        self.forget_old_scene();
    }

    /// Drops whatever referred to the scene that has just been replaced.
    pub(super) fn forget_old_scene(&mut self) {
        self.pointer = Default::default();
        self.tools.check = Check::of(self.tools.check.quantity);
        self.tools.ball.playing = false;
        self.notice = None;
    }

    /// Ends a lesson or a problem, and gives the user's scene back as it was.
    pub fn leave_activity(&mut self, scene: &mut Scene) {
        self.activity = Activity::Exploring;
        if let Some(parked) = self.parked.take() {
            (*scene, self.work) = (parked.scene, parked.work);
            self.viewer.set_view(parked.view);
            self.forget_old_scene();
        }
    }

    pub fn start_lesson(&mut self, scene: &mut Scene, lesson_index: usize) {
        self.borrow_window(scene, LESSONS[lesson_index].file());
        self.activity = Activity::Lesson(Place {
            lesson_index,
            step_index: 0,
            previous_layers: Layers::default(),
            progress: 1.0,
        });
        self.enter_step(0, true);
    }

    /// Carries on with the lesson on a copy of the user's own scene.
    pub fn teach_own_scene(&mut self, scene: &mut Scene) {
        let own = self.own(scene).0.clone();
        self.replace_scene(scene, own);
        self.viewer.wish(Wish::Look(self.viewer.viewpoint));
    }

    /// Goes to the next or the previous step; at either end it stays.
    pub fn turn_page(&mut self, forwards: bool) {
        let Activity::Lesson(place) = &self.activity else { return };
        let index = place.step_index.checked_add_signed(if forwards { 1 } else { -1 });
        if let Some(index) = index.filter(|index| *index < place.lesson().steps.len()) {
            self.enter_step(index, false);
        }
    }

    fn enter_step(&mut self, index: usize, is_first: bool) {
        let Activity::Lesson(place) = &mut self.activity else { return };
        if !is_first {
            place.previous_layers = place.step().layers();
        }
        (place.step_index, place.progress) =
            (index, if self.settings.animation { 0.0 } else { 1.0 });
        let step = place.step();
        let ball = &mut self.tools.ball;
        ball.playing = self.settings.animation && step.layers().has(Layer::Ball);
        ball.time = if ball.playing { 0.0 } else { 1.0 };
        self.viewer.wish(Wish::Look(step.camera));
    }

    pub fn start_problem(&mut self, scene: &mut Scene, number: u32) {
        let Problem { number, asks, scene: problem } = Problem::new(number);
        self.borrow_window(
            scene,
            SceneFile {
                scene: problem,
                view: View { answers: false, ..View::default() },
                source: "".into(),
            },
        );
        self.activity = Activity::Practice(Attempt { number, asks, hints: 0 });
        self.tools.check = Check::of(asks);
        self.tools.problem_number = number.to_string();
    }
}

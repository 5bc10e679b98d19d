//! The settings of the tools on the right. None of them is part of the scene.

use crate::{
    notation::NotationError,
    scene::Scene,
    solution::{Quantity, Solution},
    teach::judge::{Judgement, judge},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Answers,
    Lessons,
    Practice,
    Lab,
}

pub struct Tools {
    pub tab: Tab,
    pub check: Check,
    pub ball: Ball,
    /// k for the point that runs along the ray.
    pub runner: f64,
    /// The problem number being typed.
    pub problem_number: String,
    /// The mistakes that are switched on, as indices in the order they were chosen.
    pub mistakes: Vec<usize>,
    pub lens_open: bool,
    /// How far the lens moves the scene along each axis.
    pub shift: f64,
    pub epsilon: f64,
}

pub struct Check {
    pub quantity: Quantity,
    pub text: String,
    /// Whether the text has been handed in. Typing takes it back.
    pub submitted: bool,
}

#[derive(Default)]
pub struct Ball {
    pub shown: bool,
    pub playing: bool,
    /// The share of the step that it has travelled.
    pub time: f64,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tab: Tab::Answers,
            check: Check::of(Quantity::Distance),
            ball: Ball::default(),
            runner: 1.5,
            problem_number: "1".into(),
            mistakes: Vec::new(),
            lens_open: false,
            shift: 0.0,
            epsilon: 1e-6,
        }
    }
}

impl Tools {
    /// The lens's shift, to two significant digits.
    pub fn shift(&self) -> i64 {
        let step = 10_f64.powf((self.shift.max(10.0).log10() - 1.0).floor());
        ((self.shift / step).round() * step) as i64
    }
}

impl Check {
    pub fn of(quantity: Quantity) -> Self {
        Self { quantity, text: String::new(), submitted: false }
    }

    pub fn judgement(
        &self,
        scene: &Scene,
        solution: &Solution,
    ) -> Option<Result<Judgement, NotationError>> {
        self.submitted.then(|| judge(self.quantity, &self.text, scene, solution))
    }
}

impl Ball {
    pub fn toggle(&mut self) {
        self.playing = !self.playing;
        if self.playing && self.time >= 1.0 {
            self.time = 0.0;
        }
    }

    pub fn roll(&mut self, seconds: f64) {
        const SECONDS_PER_STEP: f64 = 2.5;
        if self.playing {
            self.time = (self.time + seconds / SECONDS_PER_STEP).min(1.0);
            self.playing = self.time < 1.0;
        }
    }
}

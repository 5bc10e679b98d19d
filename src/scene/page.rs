//! One page of a lesson: a scene, how it is shown, and what is said about it.

use std::sync::Arc;

use super::{Layers, Scene, View, Viewpoint};
use crate::questions::Question;

pub const MAX_PAGES: usize = 100;
/// The most characters in a page's text or formula.
pub const MAX_TEXT: usize = 2000;
/// The highest number of a practice problem.
pub const LAST_PROBLEM: u32 = 23_999;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// A name in braces stands for that live value, and LaTeX stands between dollar signs.
    pub text: Arc<str>,
    /// LaTeX on a line of its own, where `@query{Q}` gives a term its object's colour.
    pub formula: Arc<str>,
    pub working: Option<Question>,
    /// It has no pages of its own.
    pub scene: Arc<Scene>,
    pub view: View,
    /// Whether the picture waits with the answers, where those are hidden at first.
    pub holds_picture: bool,
    /// Where to look from, if the view has no camera.
    pub look: Viewpoint,
    /// `None` is what the lab usually shows.
    pub show: Option<Layers>,
    pub needs: Vec<Need>,
    pub controls: Vec<Control>,
    /// A contact of the path, counted from 1, drawn with its vectors.
    pub contact: Option<usize>,
    /// A practice problem, which brings its own scene.
    pub problem: Option<u32>,
}

keyed! {
    /// What a page's words take for granted.
    Need {
        Query "query",
        Reach "reach",
        Vertices "vertices",
        Ray "ray",
        Crossing "crossing",
        Bounce "bounce",
        /// That the pair cross.
        Meeting "meeting",
        /// That the pair do not touch.
        Gap "gap",
        Skew "skew",
    }
}

keyed! {
    /// A widget that a page offers.
    Control {
        Reach "reach",
        Flip "flip",
        Runner "runner",
        Ball "ball",
        Surface "surface",
    }
}

//! Which commands make sense just now. Menus grey out the rest, and keys pass them by.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    activity::{Activity, Tab},
    answers::Answers,
    command::Command,
    document::{History, OwnStyle},
    host::Place,
    lessons::Player,
    notice::Notice,
    objects::{Active, Snapshot},
    pointer::Pointer,
    results::Pace,
    view::Viewer,
    widgets::Focus,
};
use crate::scene::{Id, Kind, MAX_OBJECTS, MAX_PAGES, Object, Selection};

#[derive(SystemParam)]
pub struct Situation<'w> {
    pub activity: Res<'w, State<Activity>>,
    pub answers: Res<'w, Answers>,
    snapshot: Res<'w, Snapshot>,
    active: Res<'w, Active>,
    history: Res<'w, History>,
    pointer: Res<'w, Pointer>,
    notice: Res<'w, Notice>,
    tab: Res<'w, Tab>,
    player: Res<'w, Player>,
    pace: Res<'w, Pace>,
    pub place: Res<'w, Place>,
    pub style: Res<'w, OwnStyle>,
}

impl Situation<'_> {
    pub fn allows(&self, command: &Command) -> bool {
        let (scene, edits, in_lesson) = (
            &self.snapshot.scene,
            self.activity.allows_edits(),
            *self.activity == Activity::Lesson,
        );
        let chosen = |id: &Option<Id>| scene.object(id.or(self.active.0)?);
        // Moving an object brings it no nearer to one that follows it.
        let can_move = |id: Option<Id>, towards: Option<Id>| {
            id.and_then(|id| scene.object(id)).is_some_and(|moved| {
                moved.follower().is_none()
                    && !moved.is_bound()
                    && scene
                        .descendants(moved.id)
                        .iter()
                        .all(|follower| Some(follower.id) != towards)
            })
        };
        let Selection { plane, point, .. } = self.answers.selection;
        match command {
            Command::Undo => self.history.can_undo(&self.snapshot),
            Command::Redo => self.history.can_redo(&self.snapshot),
            Command::Align(_) => {
                edits
                    && self
                        .answers
                        .moved_and_fixed()
                        .is_some_and(|[moved, fixed]| can_move(Some(moved.id), Some(fixed.id)))
            }
            Command::SetFree(id) => edits && chosen(id).is_some_and(Object::can_be_set_free),
            Command::Duplicate(id) => {
                edits
                    && chosen(id).is_some_and(|object| {
                        object.follower().is_none()
                            && object.attachment().is_none()
                            && object.kind().is_some_and(|kind| scene.has_room(kind, 1))
                    })
            }
            Command::Make(_)
            | Command::ToggleAnswerOf(_)
            | Command::Type
            | Command::PickNext
            | Command::PickPrevious => edits,
            Command::AddBox => edits && scene.objects.len() < MAX_OBJECTS,
            Command::OpenLogOrMesh | Command::Attach(_) => edits && !self.place.is_embedded,
            Command::Redefine(id) => {
                edits && chosen(id).is_some_and(|own| own.attachment().is_none())
            }
            Command::Add(kind) => edits && scene.has_room(*kind, 1),
            Command::Rename(_) => edits && !scene.is_empty(),
            Command::ToggleHidden(id) | Command::Remove(id) => edits && chosen(id).is_some(),
            Command::Apply(action) => {
                let solution = self.answers.solution();
                edits
                    && match action.kind() {
                        Kind::Plane => self.answers.worked.is_some() && can_move(plane, None),
                        Kind::Line | Kind::Mesh | Kind::Trace => false,
                        Kind::Point => {
                            solution.is_some_and(|solution| solution.query.is_some())
                                && can_move(point, plane)
                        }
                        // These put a point, and not a ball, on a whole plane.
                        Kind::Ray => {
                            !self.answers.has_ball
                                && solution.is_some_and(|solution| solution.ray.is_some())
                        }
                    }
            }
            // A teacher who has just clicked a point still turns the page with the arrows.
            Command::Nudge(_) | Command::NudgeFinely(_) => {
                self.pointer.picked.is_some() && (self.pointer.is_picked_by_key || !in_lesson)
            }
            Command::UseStyle(_) => *self.activity == Activity::Exploring,
            Command::TurnOver => scene.is_flat_game(),
            Command::LetGo => self.pointer.picked.is_some(),
            Command::DismissNotice => self.notice.text.is_some(),
            Command::NextStep | Command::PreviousStep => *self.activity != Activity::Practice,
            Command::NextLine => self.pace.has_more(),
            Command::AddPage => {
                *self.activity == Activity::Exploring && scene.pages.len() < MAX_PAGES
            }
            // An embedded lab shows what its page put there, and nothing else.
            Command::ShowLessons
            | Command::StartLesson(_)
            | Command::StartOfCourse(_)
            | Command::New
            | Command::Open
            | Command::OpenLink(_) => !self.place.is_embedded,
            Command::Leave => *self.activity != Activity::Exploring && !self.place.is_embedded,
            _ => true,
        }
    }

    /// The same for a key, which a focused widget may need, or which may have no meaning here.
    pub fn allows_key(&self, command: &Command, viewer: &Viewer, focus: &Focus) -> bool {
        let has_meaning = match command {
            Command::Nudge(_) | Command::NudgeFinely(_) => !focus.on_slider,
            Command::NextLine | Command::NextStep | Command::PreviousStep => {
                !focus.on_slider && (viewer.presenting || *self.activity == Activity::Lesson)
            }
            Command::PlayOrPause | Command::LetGo | Command::DismissNotice | Command::Leave => {
                !focus.on_widget
            }
            Command::StopPresenting => viewer.presenting && !focus.on_widget,
            // Beside a question, a digit is more likely its answer.
            Command::StartOfCourse(_) => match self.activity.get() {
                Activity::Exploring => *self.tab == Tab::Lessons || viewer.presenting,
                Activity::Lesson => {
                    viewer.presenting && (viewer.answers || self.player.page().problem.is_none())
                }
                Activity::Practice => false,
            },
            Command::Type | Command::Rename(_) | Command::Redefine(_) => {
                viewer.panels && !viewer.presenting && !self.place.is_embedded
            }
            _ => true,
        };
        has_meaning && self.allows(command)
    }
}
